export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** A rounded mean, or null if there is nothing to average. */
export const mean = (values: readonly number[], decimals = 0): number | null =>
  values.length > 0 ? Number((sum(values) / values.length).toFixed(decimals)) : null;
