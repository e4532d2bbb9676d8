/** Something that the user can put right. Its message is one line: the cause, then the remedy. */
export class Problem extends Error {
  constructor(cause: string, remedy: string) {
    super(`${cause} ${remedy}`.replace(/\s+/g, " "));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A problem speaks for itself. Anything else is a bug, and its stack helps whoever reports it. */
export function explain(error: unknown): string {
  return error instanceof Error && !(error instanceof Problem) ? (error.stack ?? error.message) : messageOf(error);
}
