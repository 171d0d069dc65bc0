/** Asks now, and then regularly and on each return while the page is in sight. Returns what stops it. */
export function askWhileSeen(ask: () => Promise<void>, everyMs: number): () => void {
  function askIfSeen() {
    if (!document.hidden) void ask();
  }
  void ask();
  const timer = setInterval(askIfSeen, everyMs);
  document.addEventListener('visibilitychange', askIfSeen);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', askIfSeen);
  };
}
