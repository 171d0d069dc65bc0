import type { Probe, WordTableStats } from '@letreiro/dictionary';

const LONGEST_BAR = 40;

/** One line for each slot that a search visited. */
export function drawTrace(probes: readonly Probe[], found: string | undefined): string[] {
  return probes.map(({ slot, spelling }, at) => {
    const resident =
      spelling === undefined
        ? 'empty'
        : `${spelling} (${spelling === found ? 'found' : 'collision'})`;
    return `probe ${at + 1}: slot ${slot}, ${resident}`;
  });
}

function drawHistogram(probeLengths: readonly number[]): string[] {
  const most = Math.max(...probeLengths);
  return probeLengths.map((words, at) => {
    const bar = '█'.repeat(Math.ceil((LONGEST_BAR * words) / most));
    return `${String(at + 1).padStart(6)}  ${String(words).padStart(8)}  ${bar}`.trimEnd();
  });
}

export function drawStats({
  size,
  capacity,
  loadFactor,
  bytes,
  probeLengths,
}: WordTableStats): string[] {
  const probes = probeLengths.reduce((sum, words, at) => sum + words * (at + 1), 0);
  return [
    `size         ${size} words`,
    `capacity     ${capacity} slots`,
    `load factor  ${loadFactor.toFixed(3)}`,
    `memory       ${bytes} bytes (${(bytes / size).toFixed(1)} per word)`,
    `probes       ${(probes / size).toFixed(2)} on average, ${probeLengths.length} at most`,
    '',
    'probes     words',
    ...drawHistogram(probeLengths),
  ];
}
