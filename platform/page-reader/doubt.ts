/** Thrown by any step of the reader that is not sure of what it sees. It never leaves the reader. */
export class Doubt extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
