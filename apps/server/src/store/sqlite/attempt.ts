/** The driver is synchronous; this turns what it throws into a rejection. */
export const attempt = <Value>(work: () => Value) =>
  new Promise<Value>((resolve) => resolve(work()));
