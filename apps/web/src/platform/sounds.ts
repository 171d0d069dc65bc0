import { soundStore } from './preferences';

/** Each sound is a run of pitches in hertz, `step` seconds apart. */
const SOUNDS = {
  key: { wave: 'triangle', step: 0.03, pitches: [520] },
  flip: { wave: 'square', step: 0.045, pitches: [190, 160, 200, 150, 180] },
  refuse: { wave: 'sawtooth', step: 0.1, pitches: [150, 120] },
  tick: { wave: 'sine', step: 0.12, pitches: [660] },
  start: { wave: 'sine', step: 0.35, pitches: [990] },
  solve: { wave: 'triangle', step: 0.11, pitches: [523, 659, 784, 1047] },
  fail: { wave: 'triangle', step: 0.18, pitches: [392, 330, 262] },
  podium: { wave: 'triangle', step: 0.14, pitches: [523, 523, 659, 784, 659, 784, 1047] },
} as const;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

/** Plays a short sound if the player has turned sounds on. */
export function playSound(sound: Sound): void {
  if (!soundStore.get()) return;
  const audio = (context ??= new AudioContext());
  void audio.resume();
  const { wave, step, pitches } = SOUNDS[sound];
  pitches.forEach((frequency, index) => {
    const start = audio.currentTime + index * step;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + step * 1.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + step * 1.6);
  });
}
