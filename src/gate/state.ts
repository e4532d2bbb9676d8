import type { PostedCommand } from "./command.ts";
import type { FindingEvent } from "./events.ts";
import { isSamePerson } from "./people.ts";
import { requestId } from "./record.ts";
import type { RecordedVerdict } from "./record-history.ts";

/** A request for a rework. Its id is the finding's. */
export type ReworkRequest = { id: string; at: string; command: PostedCommand | null };

/** A commit that the Action pushed for a finding. */
export type PushedFix = { finding: string; commit: string };

type EventOf<Kind extends FindingEvent["kind"]> = Extract<FindingEvent, { kind: Kind }>;

const DISCUSSED = "It is under discussion.";
const UNDONE = "Its fix was undone.";

/** Where one source stands after its events. */
export class FindingState {
  /** It outlasts a stop, and waits again on `/rework resume`. */
  request: ReworkRequest | null = null;
  flag: RecordedVerdict | null = null;
  isStopped = false;
  /** Why the last thing that its reviewer said starts no rework. */
  whyLeftAlone: string | null = null;
  toApply: { command: PostedCommand; flag: RecordedVerdict } | null = null;
  toUndo: (PushedFix & { command: PostedCommand })[] = [];
  /** The findings that each command took effect on. */
  readonly effects: { command: PostedCommand; findings: string[] }[] = [];

  private reviewer: string | null = null;
  /** What asked for the last rework, if a command did. */
  private lastCommand: PostedCommand | null = null;
  private hasVerdict = false;
  /** Why the reviewer's replies are not meant for the Action. */
  private leftToPeople: typeof DISCUSSED | typeof UNDONE | null = null;
  /** The reviewer's replies that no rework has read. */
  private unread: ReworkRequest[] = [];
  private fixes: PushedFix[] = [];
  /** A rework that was under way when its finding was waived or approved raises no flag when it ends. */
  private readonly excused = new Set<string>();

  constructor(
    private readonly sourceId: string,
    events: FindingEvent[],
  ) {
    for (const event of events) {
      this.take(event);
      if (this.toApply?.flag !== this.flag) this.toApply = null;
    }
  }

  private take(event: FindingEvent): void {
    switch (event.kind) {
      case "opened":
        this.reviewer = event.reviewer;
        this.whyLeftAlone = event.whyIgnored;
        if (!event.whyIgnored) this.request = { id: this.sourceId, at: event.at, command: null };
        break;
      case "reply":
        this.hear(event);
        break;
      case "discussion":
        this.leftToPeople ??= DISCUSSED;
        this.dropUncommanded(DISCUSSED);
        break;
      case "command":
        this.obey(event);
        break;
      case "verdict":
        this.judge(event);
        break;
      case "dropped":
        this.request ??= {
          id: `${this.sourceId}@${event.commit.slice(0, 12)}`,
          at: event.at,
          command: this.lastCommand,
        };
        break;
      case "waived":
        this.excuse(event.findings);
        break;
      case "withdrawn":
        if (this.request?.id === event.finding) this.request = null;
        break;
      case "applied":
        this.fixes.push(event);
        if (this.flag?.id === event.finding) this.flag = null;
        break;
      case "undone":
        this.fixes = this.fixes.filter(({ finding }) => finding !== event.finding);
        this.leaveAfterUndo();
        break;
      case "approval":
        if (isSamePerson(event.by, this.flag?.reviewer)) this.flag = null;
        if (!isSamePerson(event.by, this.reviewer)) break;
        if (this.request?.command === null) this.excused.add(this.request.id);
        this.dropUncommanded("Its reviewer has approved.");
        this.excuse([this.sourceId]);
    }
  }

  private hear({ id, at, whyIgnored }: EventOf<"reply">): void {
    const whyNot = whyIgnored ?? this.leftToPeople;
    if (whyNot) {
      this.whyLeftAlone = whyNot;
    } else if (this.request || this.hasVerdict) {
      this.unread.push({ id, at, command: null });
      this.request ??= { id, at, command: null };
    }
  }

  private judge({ verdict, isClosedSince }: EventOf<"verdict">): void {
    const { request } = this;
    this.lastCommand = request?.command ?? null;
    if (request && (request.id === verdict.id || request.command === null || request.at < verdict.askedAt))
      this.request = null;
    // A reply that came while Codex was working gets a rework of its own.
    this.unread = this.unread.filter(({ at }) => at > (verdict.readUpTo ?? verdict.at));
    this.request ??= this.unread[0] ?? null;

    this.hasVerdict = true;
    this.whyLeftAlone = null;
    if (this.leftToPeople === DISCUSSED) this.leftToPeople = null;
    if (verdict.commit) this.fixes.push({ finding: verdict.id, commit: verdict.commit });
    if (!verdict.held) this.flag = null;
    else if (!this.excused.has(verdict.id) && !isClosedSince) this.flag = verdict;
  }

  private obey({ command, isForAll, at }: EventOf<"command">): void {
    const findings = [...new Set([this.flag?.id, this.request?.id])].filter((id) => id !== undefined);
    switch (command.kind) {
      case "rework":
        if (isForAll && findings.length === 0) return;
        this.leftToPeople = null;
        // A bare `/rework` in the conversation only wakes what waits: a new identity would rework it twice.
        if (!(isForAll && this.request && command.text === ""))
          this.request = { id: requestId(this.sourceId, command.post), at, command };
        break;
      case "waive":
        if (findings.length === 0) return;
        this.excuse(findings);
        break;
      case "stop":
        this.toApply = null;
        if (this.isStopped) return;
        this.isStopped = true;
        break;
      case "resume":
        if (!this.isStopped) return;
        this.isStopped = false;
        break;
      case "apply":
        if (this.flag?.saved?.patch) this.toApply ??= { command, flag: this.flag };
        return;
      case "undo":
        if (this.fixes.length === 0) return;
        this.toUndo.push(...this.fixes.splice(0).map((fix) => ({ ...fix, command })));
        this.leaveAfterUndo();
        return;
      case "help":
        return;
    }
    this.effects.push({ command, findings });
  }

  private excuse(findings: string[]): void {
    for (const id of findings) this.excused.add(id);
    if (this.flag && this.excused.has(this.flag.id)) this.flag = null;
    if (this.request && this.excused.has(this.request.id)) {
      this.request = null;
      this.unread = [];
      this.whyLeftAlone = null;
    }
  }

  /** What a command asked for, only a command takes back. */
  private dropUncommanded(why: string): void {
    this.unread = [];
    if (this.request?.command !== null) return;
    this.request = null;
    this.whyLeftAlone = why;
  }

  private leaveAfterUndo(): void {
    this.request = null;
    this.unread = [];
    this.leftToPeople = UNDONE;
    this.whyLeftAlone = UNDONE;
  }
}
