import type * as z from "zod";
import { cut, parseJson } from "../text.ts";
import { type Attempt, type Edit, type Ending, totalUsage, unobservedAttempt } from "../verdict/evidence.ts";
import { Report } from "../verdict/report.ts";
import { Event, type Item, type OtherFormat, otherFormatOf } from "./events.ts";
import { parseLogLine, wordsIn } from "./log-line.ts";

const MOST_EDITS = 10_000;
const MOST_COMMAND_CHARACTERS = 4 * 2 ** 20;
const FAILED_PATCH = /apply_patch verification failed|patch rejected/;
const PATH_OF_FAILED_PATCH =
  /Failed to (?:find (?:expected lines|context .*) in|read(?: file to update)?|write file|delete file) (\/.*?)(?::|$)/m;

/** What one run's JSONL and stderr say, gathered line by line in bounded memory. */
export class Transcript {
  threadId = "";
  turn: Ending["turn"] = null;
  error = "";
  lastMessage = "";
  commandsSucceeded = 0;
  eventsDropped = false;
  /** Set when `commands` lacks some, for want of room. */
  commandsDropped = false;
  otherFormat: OtherFormat | undefined;
  firstBrokenLine: number | undefined;
  firstQuotingLine: number | undefined;
  usage = totalUsage([]);
  private linesRead = 0;
  /** How many words stand before the log's first event. A line with more only quotes its event, as stderr may. */
  private prefixWords: number | undefined;
  private readonly editsSeen = new Map<string, Edit>();
  private readonly commandsSeen = new Set<string>();
  private commandCharacters = 0;
  private readonly running = new Set<string>();
  /** `--output-schema` shapes progress messages too. One that work followed is no final answer. */
  private lastMessageIsFinal = false;

  get isCodexLog(): boolean {
    return this.prefixWords !== undefined && this.otherFormat === undefined;
  }

  /** Their paths are absolute, as Codex gives them. */
  get edits(): Edit[] {
    return [...this.editsSeen.values()];
  }

  /** Each distinct command that was started, whole and in order. */
  get commands(): string[] {
    return [...this.commandsSeen];
  }

  get isBetweenCommands(): boolean {
    return this.running.size === 0;
  }

  /** The last message, unless work followed it. */
  get finalMessage(): string {
    return this.lastMessageIsFinal ? this.lastMessage : "";
  }

  answer<Schema extends z.ZodType>(schema: Schema): z.output<Schema> | null {
    const json = this.lastMessage.trim().replace(/^```\w*\s*|\s*```$/g, "");
    return this.lastMessageIsFinal ? parseJson(schema, json) : null;
  }

  /** The attempt as far as the log alone tells it. */
  toAttempt(ending: Ending): Attempt {
    const { commandsSucceeded, eventsDropped, usage } = this;
    return {
      ...unobservedAttempt(ending),
      report: this.answer(Report),
      lastMessage: cut(this.lastMessage, 4000),
      commandsSucceeded,
      eventsDropped,
      usage,
    };
  }

  /** Takes a line of the JSONL, or null for one that was too long to read. */
  read(line: string | null): Event | undefined {
    this.linesRead++;
    const parsed = line === null ? ({ kind: "broken", prefix: "", text: "" } as const) : parseLogLine(line);
    if (parsed.kind === "json") return this.readJson(parsed.json, parsed.prefix);
    if (parsed.kind === "broken" && !this.isQuoting(parsed.prefix)) this.noteBrokenLine();
    else this.readStderr(parsed.text);
    return undefined;
  }

  /** A patch that does not apply leaves no event, only this. */
  readStderr(line: string): void {
    if (FAILED_PATCH.test(line)) this.noteEdit("failed_patch", PATH_OF_FAILED_PATCH.exec(line)?.[1] ?? null);
  }

  private isQuoting(prefix: string): boolean {
    return wordsIn(prefix) > (this.prefixWords ?? Number.POSITIVE_INFINITY);
  }

  private readJson(json: unknown, prefix: string): Event | undefined {
    if (prefix !== "") this.readStderr(prefix);
    const event = Event.safeParse(json).data;
    if (this.isQuoting(prefix)) {
      if (event) this.takeQuoted(event);
      return undefined;
    }
    if (event) {
      if (event.type !== "error") this.prefixWords ??= wordsIn(prefix);
      this.take(event);
    } else this.otherFormat ??= otherFormatOf(json);
    return event;
  }

  /** It may be real all the same, so it counts against the run and never for it. */
  private takeQuoted(event: Event): void {
    this.firstQuotingLine ??= this.linesRead;
    const item = "item" in event ? event.item : undefined;
    if (event.type === "turn.failed" || item?.type === "file_change") this.take(event);
    if (item?.type === "agent_message" && item.text !== this.lastMessage) this.lastMessageIsFinal = false;
  }

  private take(event: Event): void {
    switch (event.type) {
      case "thread.started":
        this.threadId = event.thread_id;
        this.turn = null;
        return;
      case "turn.started":
        this.turn = null;
        this.lastMessageIsFinal = false;
        return;
      case "turn.completed": {
        const {
          input_tokens = 0,
          cached_input_tokens = 0,
          cache_write_input_tokens = 0,
          output_tokens = 0,
        } = event.usage ?? {};
        this.turn = "completed";
        this.usage = {
          inputTokens: input_tokens,
          cachedInputTokens: cached_input_tokens,
          outputTokens: output_tokens,
          ...(cache_write_input_tokens > 0 && { cacheWriteInputTokens: cache_write_input_tokens }),
        };
        return;
      }
      case "turn.failed":
        this.turn = "failed";
        this.error = cut(event.error.message, 1000);
        return;
      case "error":
        this.readNotice(event.message);
        return;
      default:
        this.takeItem(event.item, event.type);
    }
  }

  private takeItem(item: Item, stage: "item.started" | "item.updated" | "item.completed"): void {
    switch (item.type) {
      case "agent_message":
        this.lastMessage = item.text;
        this.lastMessageIsFinal = stage === "item.completed";
        return;
      case "error":
        this.readNotice(item.message);
        return;
      case "file_change":
        this.lastMessageIsFinal = false;
        if (item.changes.length === 0) this.noteEdit("patch", null);
        for (const { path } of item.changes) this.noteEdit("patch", path);
        return;
      case "command_execution": {
        this.noteCommand(item.command);
        if (stage === "item.started") {
          this.lastMessageIsFinal = false;
          if (this.running.size < MOST_EDITS) this.running.add(item.id);
        }
        if (stage !== "item.completed") return;
        const wasSeenStarting = this.running.delete(item.id);
        if (!wasSeenStarting && this.eventsDropped) this.lastMessageIsFinal = false;
        // A search that finds nothing exits 1, and `cat a; ls b` has read `a` whatever `ls` makes of `b`.
        if (item.exit_code !== null && item.exit_code < (item.aggregated_output === "" ? 2 : 126))
          this.commandsSucceeded++;
        const failed = item.command.includes("*** Begin Patch")
          ? PATH_OF_FAILED_PATCH.exec(item.aggregated_output)
          : null;
        if (failed) this.noteEdit("failed_patch", failed[1] ?? null);
      }
    }
  }

  private readNotice(message: string): void {
    if (/\bdropped\b.*\bevents?\b|\bevents?\b.*\bdropped\b|stream lagged/i.test(message.slice(0, 1000)))
      this.eventsDropped = true;
  }

  private noteBrokenLine(): void {
    // A log that ends in half a line was cut off, whatever came before.
    this.turn = null;
    this.firstBrokenLine ??= this.linesRead;
    this.eventsDropped = true;
    this.lastMessageIsFinal = false;
  }

  private noteCommand(command: string): void {
    if (command === "" || this.commandsSeen.has(command)) return;
    if (this.commandsSeen.size >= MOST_EDITS || this.commandCharacters + command.length > MOST_COMMAND_CHARACTERS) {
      this.commandsDropped = true;
      return;
    }
    this.commandCharacters += command.length;
    this.commandsSeen.add(command);
  }

  private noteEdit(signal: Edit["signal"], path: string | null): void {
    // Past the limit an edit loses its path, and so cannot be excused as lying outside the worktree.
    const subject = this.editsSeen.size < MOST_EDITS && path !== null ? cut(path, 4096) : null;
    this.editsSeen.set(`${signal} ${subject}`, { signal, subject });
  }
}
