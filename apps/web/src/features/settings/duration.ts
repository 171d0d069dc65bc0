/** 90 is "1 min 30 s". The symbols are the same in all three languages. */
export function formatDuration(seconds: number): string {
  const parts = {
    h: Math.floor(seconds / 3600),
    min: Math.floor(seconds / 60) % 60,
    s: seconds % 60,
  };
  const named = Object.entries(parts).flatMap(([unit, count]) => (count ? `${count} ${unit}` : []));
  return named.join(' ') || '0 s';
}
