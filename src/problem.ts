/** Something that the user can put right. Its message is one line: the cause, then the remedy. */
export class Problem extends Error {
  constructor(cause: string, remedy: string) {
    super(`${cause} ${remedy}`.replace(/\s+/g, " "));
  }
}

export class TooManyFiles extends Problem {
  constructor() {
    super("This process may not open any more files.", "Raise `ulimit -n`, or rework fewer findings at once.");
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether a call to the operating system failed. */
export function isSystemError(error: unknown): error is Error & { code?: string } {
  return error instanceof Error && "syscall" in error;
}

/** A problem speaks for itself, as does the system. Anything else is a bug, and its stack helps whoever reports it. */
export function explain(error: unknown): string {
  if (isSystemError(error) && error.code === "EMFILE") return new TooManyFiles().message;
  if (isSystemError(error)) return `${error.message}. Check that path, its permissions and the free space.`;
  return error instanceof Error && !(error instanceof Problem) ? (error.stack ?? error.message) : messageOf(error);
}

/** Like `Promise.all`, but a failure does not leave the others in flight. */
export async function allOrFirstError<const Promises extends Promise<unknown>[]>(
  promises: Promises,
): Promise<{ -readonly [Index in keyof Promises]: Awaited<Promises[Index]> }> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
