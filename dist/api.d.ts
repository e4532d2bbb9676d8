export type Outcome = "process_failed" | "reverted_or_ambiguous" | "no_change_unverified" | "changed" | "valid_zero_change";
/** `code` is one of those in docs/outcomes.md, to which later releases add. `message` may quote the model. */
export type Reason = {
    code: string;
    message: string;
};
export type Citation = {
    path: string;
    line: number;
    quote: string;
};
/** An agent's last message. It is a claim. */
export type Report = {
    status: "completed" | "no_change_required" | "incomplete" | "needs_input";
    summary: string;
    subject?: string | undefined;
    is_answer?: boolean | undefined;
    changed_files: string[];
    evidence: Citation[];
};
export type Change = {
    path: string;
    kind: "added" | "modified" | "deleted" | "repository";
    /** Matched by `ignorePaths`. */
    generated: boolean;
    /** It is generated, but Codex patched it, so the report must name it. */
    isPatched?: boolean | undefined;
    /** The report need not name it. */
    excused?: boolean | undefined;
    role?: "test" | "check" | undefined;
};
/** What happened to files on the way to the diff. */
export type Trace = {
    edits: {
        signal: "patch" | "failed_patch" | "other_content" | "rewritten" | "history";
        subject: string | null;
    }[];
    transient: string[];
    touched: string[];
    takenBack?: string[] | undefined;
};
export type AttemptSummary = {
    outcome: Outcome;
    proceed: boolean;
    reasons: string[];
    exitCode: number | null;
    diff: "changed" | "none" | "unknown";
    usage: {
        inputTokens: number;
        cachedInputTokens: number;
        cacheWriteInputTokens?: number | undefined;
        outputTokens: number;
    };
    durationMs: number;
};
/** What `--json` prints. */
export type Verdict = {
    outcome: Outcome;
    /** Go by this: a `changed` can be held too. */
    proceed: boolean;
    reasons: Reason[];
    facts: {
        process: "ok" | "failed";
        diff: "changed" | "none" | "unknown";
        task: Report["status"] | "unreported";
    };
    /** `other`: a command under `watch` that printed no Codex log. */
    agent: "codex" | "other";
    /** Who said that it is fixed, where the Action checked that claim and made no rework. */
    claimedBy?: string | undefined;
    report: Report | null;
    lastMessage: string;
    /** Null when git could not tell. */
    diff: Change[] | null;
    trace: Trace;
    attempts: AttemptSummary[];
    /** Null for a bare log. */
    evidenceDir: string | null;
};
export type WatchVerdict = Verdict & {
    /** Null unless the command printed Codex's JSONL. */
    threadId: string | null;
    /** What to resume the thread with. Null when the verdict proceeds. */
    retryPrompt: string | null;
    /** False where the agent cannot mend what is wrong: its own question, an outage, a timeout. */
    worthRetrying: boolean;
};
export type ClassifyVerdict = Verdict & {
    /** Each verdict of a directory that holds several. The worst decides. */
    findings?: Verdict[] | undefined;
};
export type CommonOptions = {
    /** Where relative paths start. Default: the current folder. */
    cwd?: string | undefined;
    /** Default: `process.env`. */
    env?: Record<string, string | undefined> | undefined;
    signal?: AbortSignal | undefined;
    /** Gets the gate's log, line by line, without known secrets. */
    onProgress?: ((line: string) => void) | undefined;
};
/** Each is the flag of the same name. */
export type FindingOptions = CommonOptions & {
    /** The reviewer's text. */
    finding: string;
    path?: string | undefined;
    line?: number | {
        start: number;
        end: number;
    } | undefined;
    base?: string | undefined;
    evidenceDir?: string | undefined;
    verifyCommand?: string | undefined;
    secondOpinion?: "always" | "in-doubt" | undefined;
    ignorePaths?: readonly string[] | undefined;
    timeoutMinutes?: number | undefined;
    model?: string | undefined;
    effort?: string | undefined;
    sandbox?: "workspace-write" | "danger-full-access" | undefined;
    codexPath?: string | undefined;
    codexVersion?: string | undefined;
    responsesApiEndpoint?: string | undefined;
};
export type ReworkOptions = FindingOptions & {
    instructions?: string | undefined;
    prepareCommand?: string | undefined;
    maxAttempts?: number | undefined;
};
export type WatchOptions = FindingOptions & {
    /** The program and its arguments. No shell reads them. */
    command: readonly string[];
    /** The command's standard input: this process's own, or a text. Default: none. */
    stdin?: "inherit" | {
        text: string;
    } | undefined;
    /** Gets the command's output as it comes, unchanged. */
    onOutput?: ((chunk: Uint8Array, stream: "stdout" | "stderr") => void) | undefined;
};
export type ClassifyOptions = CommonOptions & ({
    evidenceDir: string;
} | {
    /** What `codex exec --json` printed: a file's path, or its bytes. */
    log: string | AsyncIterable<Uint8Array>;
    /** Default: 0. */
    exitCode?: number | undefined;
    /** The text of the `git diff` that the run left. */
    diff?: string | undefined;
});
