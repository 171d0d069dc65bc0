/** Stops a command for a reason that its user can mend: told in one line, with no stack trace. */
export class Failure extends Error {
  /** Not 1, which `words has` uses to say no. */
  static readonly EXIT_CODE = 2;
}
