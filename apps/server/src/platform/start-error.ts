/** A reason why the server cannot start, as one line that says what to do. */
export class StartError extends Error {
  constructor(
    message: string,
    /** For a caller that can do better than to show the line. */
    readonly reason?: 'folder-in-use' | 'newer-data' | 'unusable-data',
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The `code` of a system or SQLite error. */
export const codeOf = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
