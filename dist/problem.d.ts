/** Something that the user can put right. Its message is one line: the cause, then the remedy. */
export declare class Problem extends Error {
    constructor(cause: string, remedy: string);
}
export declare class TooManyFiles extends Problem {
    constructor();
}
export declare function messageOf(error: unknown): string;
/** Whether a call to the operating system failed. */
export declare function isSystemError(error: unknown): error is Error & {
    code?: string;
};
/** A problem speaks for itself, as does the system. Anything else is a bug, and its stack helps whoever reports it. */
export declare function explain(error: unknown): string;
/** Like `Promise.all`, but a failure does not leave the others in flight. */
export declare function allOrFirstError<const Promises extends Promise<unknown>[]>(promises: Promises): Promise<{
    -readonly [Index in keyof Promises]: Awaited<Promises[Index]>;
}>;
