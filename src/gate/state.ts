import type { PostedCommand } from "./command.ts";
import type { FindingEvent, Said } from "./events.ts";
import { isBot, isSamePerson } from "./people.ts";
import type { Post } from "./pull-request.ts";
import { postIdOf, requestId } from "./record.ts";
import type { RecordedVerdict } from "./record-history.ts";

/** A request for a rework. Its id is the finding's. */
export type ReworkRequest = {
  id: string;
  at: string;
  command: PostedCommand | null;
  /** The post that asks for it: a person's, as soon as there is one. Null where a force-push does. */
  by: Post | null;
};

/** A commit that the Action pushed for a finding. */
export type PushedFix = { finding: string; commit: string };

type EventOf<Kind extends FindingEvent["kind"]> = Extract<FindingEvent, { kind: Kind }>;

const UNDONE = "Its fix was undone.";
const FOR_PEOPLE = "It is left to people, who are deciding or have taken it on.";
const NOTHING = "It asks for nothing.";
const WITHDRAWN = "Its reviewer has settled it.";

/** Where one source stands after its events. */
export class FindingState {
  /** It outlasts a stop, and waits again on `/rework resume`. */
  request: ReworkRequest | null = null;
  /** A request that the sorting keeps from starting. If it has started already, its result is still wanted. */
  setAside: ReworkRequest | null = null;
  /** The post that asks for something which starts no rework, and that somebody may yet say is done. */
  idle: Said | null = null;
  /** A reply that says it is fixed, and that no verdict has answered. */
  claim: Post | null = null;
  /** The checks that have confirmed a claim since anything was last asked, oldest first. */
  confirmed: RecordedVerdict[] = [];
  /** The last of them, where its fix may have left the branch. */
  doubted: RecordedVerdict | null = null;
  flag: RecordedVerdict | null = null;
  /** The latest, whether or not its flag stands. */
  verdict: RecordedVerdict | null = null;
  isStopped = false;
  /** Why the last thing that was said starts no rework. */
  whyLeftAlone: string | null = null;
  /** The posts whose meaning could change any of this, and is not known. Until it is, each counts as a request. */
  unsorted: Post[] = [];
  /** Guidance from the conversation that no rework has read. */
  guidance: PostedCommand[] = [];
  toApply: { command: PostedCommand; flag: RecordedVerdict } | null = null;
  toUndo: (PushedFix & { command: PostedCommand })[] = [];
  /** The findings that each command took effect on. */
  readonly effects: { command: PostedCommand; findings: string[] }[] = [];

  private reviewer: string | null = null;
  private flagBeforeClaim: RecordedVerdict | null = null;
  /** What asked for the last rework, if a command did. */
  private lastCommand: PostedCommand | null = null;
  /** The id of the rework that a force-push last asked for. */
  private redo: string | null = null;
  private now = "";
  /** When it was last waived, approved or settled. */
  private closedAt = "";
  private isUndone = false;
  /** The replies that ask for something, and that no rework has read. */
  private unread: ReworkRequest[] = [];
  private fixes: PushedFix[] = [];
  /** A rework that was under way when its finding was waived, approved or settled raises no flag when it ends. */
  private readonly excused = new Set<string>();
  private readonly sourceId: string;

  constructor(sourceId: string, events: FindingEvent[]) {
    this.sourceId = sourceId;
    for (const event of events) {
      this.now = event.at;
      this.take(event);
      if (this.toApply?.flag !== this.heldRework) this.toApply = null;
    }
  }

  /** A claim that fails takes over the flag, but does not take away the rework's patch. */
  private get heldRework(): RecordedVerdict | null {
    return this.flag?.claim ? this.flagBeforeClaim : this.flag;
  }

  /** Whether all that is open is a fix that has left the branch. */
  private get isOnlyLost(): boolean {
    const { request, flag, claim, setAside, idle } = this;
    return (!request || request.id === this.redo) && (!flag || flag.commit !== null) && !(claim ?? setAside ?? idle);
  }

  /** With `fixes: none`, not even a command has anything edited. */
  leaveEditsToOthers(): void {
    if (this.request) this.whyLeftAlone = "`fixes` is `none`.";
    [this.request, this.setAside, this.toApply, this.toUndo] = [null, null, null, []];
  }

  private take(event: FindingEvent): void {
    switch (event.kind) {
      case "said":
        this.hear(event);
        break;
      case "command":
        this.obey(event);
        break;
      case "verdict":
        this.judge(event);
        break;
      case "dropped":
        this.redoOnce(event);
        break;
      case "doubted":
        if (event.verdict === this.confirmed.at(-1)) this.doubted = event.verdict;
        break;
      case "waived":
        // A body that is waived before it is split is waived with all of its parts.
        this.excuse([...event.findings, ...(event.findings.includes(postIdOf(this.sourceId)) ? [this.sourceId] : [])]);
        break;
      case "withdrawn":
        if (this.request?.id === event.finding) this.request = null;
        break;
      case "applied":
        this.fixes.push(event);
        if (this.heldRework?.id === event.finding) [this.flag, this.claim] = [null, null];
        break;
      case "undone":
        this.fixes = this.fixes.filter(({ finding }) => finding !== event.finding);
        this.leaveAfterUndo();
        break;
      case "approval":
        this.closeBy(event.by, "Its reviewer has approved.");
    }
  }

  /** The table in docs/conversation.md. Whatever the meaning, only the person who raised a finding lifts its flag. */
  private hear(said: Said & { at: string }): void {
    const { post, isOpening, meaning } = said;
    if (isOpening) this.reviewer = post.author;
    const whyNot = said.whyIgnored ?? (this.isUndone ? UNDONE : null);
    const isPerson = !isByBot(post);
    const isFlagsReviewer = isPerson && isSamePerson(post.author, this.flag?.reviewer);
    const isOpen = Boolean(this.request ?? this.setAside ?? this.idle ?? this.flag);
    const couldMatter = said.isGuest ? isOpen : !whyNot || isFlagsReviewer || isOpen;
    if (meaning === null && couldMatter) this.unsorted.push(post);
    if (said.isGuest && meaning !== "fixed") return;

    switch (meaning ?? "request") {
      case "request":
        if (whyNot && said.mayBeClaimed && !this.isUndone) this.idle ??= said;
        if (!whyNot || said.mayBeClaimed) [this.confirmed, this.doubted] = [[], null];
        this.ask(said, whyNot);
        return;
      case "fixed":
        // What a command asked for, only a command takes back.
        if (!isOpen || this.request?.command) break;
        [this.claim, this.setAside, this.request, this.unread] = [post, this.request ?? this.setAside, null, []];
        break;
      case "settled":
        if (isPerson) this.closeBy(post.author, WITHDRAWN);
        // A bot cannot settle, so what it takes back, or a person turns down, is only not started.
        if (isBot(this.reviewer ?? "")) this.leaveToPeople(post);
        break;
      case "for_people":
        this.leaveToPeople(post);
        break;
      case "minor":
      case "nothing":
    }
    if (isOpening)
      this.whyLeftAlone =
        whyNot ??
        (meaning === "minor" ? "Its bot rates it as minor." : meaning === "for_people" ? FOR_PEOPLE : NOTHING);
  }

  private ask({ id, at, post, isOpening }: Said & { at: string }, whyNot: string | null): void {
    if (whyNot) {
      this.whyLeftAlone = whyNot;
      return;
    }
    const request = { id, at, command: null, by: post };
    if (!isOpening) this.unread.push(request);
    this.request = withWordOf(post, this.request ?? request);
    this.setAside = null;
  }

  /** What a command asked for, only a command takes back. A bot takes back only its own. */
  private leaveToPeople(post: Post): void {
    const { request } = this;
    if (request?.command !== null || (isByBot(post) && !isByBot(request.by))) return;
    [this.request, this.setAside, this.unread, this.whyLeftAlone] = [null, request, [], FOR_PEOPLE];
  }

  /** The reviewer no longer wants it. */
  private closeBy(login: string | null, why: string): void {
    if (isSamePerson(login, this.flag?.reviewer)) [this.flag, this.claim, this.whyLeftAlone] = [null, null, why];
    if (!isSamePerson(login, this.reviewer)) return;
    const open = this.request ?? this.setAside;
    this.unread = [];
    [this.idle, this.claim, this.doubted] = [null, null, null];
    this.excuse([this.sourceId, ...(open?.command === null ? [open.id] : [])]);
    this.closedAt = this.now;
    if (open?.command === null) this.whyLeftAlone = why;
  }

  private judge({ verdict, isClosedSince }: EventOf<"verdict">): void {
    const { request } = this;
    const readUpTo = verdict.readUpTo ?? verdict.at;
    this.lastCommand = request?.command ?? null;
    if (request && (request.id === verdict.id || request.command === null || request.at < verdict.askedAt))
      this.request = null;
    // A reply that came while Codex was working gets a rework of its own.
    this.unread = this.unread.filter(({ at }) => at > readUpTo);
    this.unsorted = this.unsorted.filter(({ at }) => at > readUpTo);
    this.guidance = this.guidance.filter(({ post }) => post.at > verdict.askedAt);
    for (const next of this.unread) this.request = withWordOf(next.by, this.request ?? next);

    if (this.claim && (this.claim.at <= readUpTo || !verdict.held)) this.claim = null;
    [this.setAside, this.idle, this.doubted, this.whyLeftAlone] = [null, null, null, null];
    this.verdict = verdict;
    if (!verdict.claim) this.confirmed = [];
    else if (!verdict.held) this.confirmed.push(verdict);
    this.flagBeforeClaim = this.heldRework;
    if (verdict.commit) this.fixes.push({ finding: verdict.id, commit: verdict.commit });
    if (!verdict.held) this.flag = null;
    else if (!this.excused.has(verdict.id) && !isClosedSince && !(verdict.claim && this.closedAt > readUpTo))
      this.flag = verdict;
  }

  /** Whoever drops a fix twice, such as a bot that resets its branch, would drop it for ever. */
  private redoOnce({ verdict, commit, at }: EventOf<"dropped">): void {
    if (verdict.id === this.redo) {
      if (!this.excused.has(verdict.id)) this.flag = { ...verdict, held: true, commit };
    } else if (!this.request) {
      this.redo = `${this.sourceId}@${commit.slice(0, 12)}`;
      this.request = { id: this.redo, at, command: this.lastCommand, by: null };
    }
  }

  private obey({ command, isForAll, isSpent, at }: EventOf<"command">): void {
    const findings = [...new Set([this.flag?.id, this.request?.id])].filter((id) => id !== undefined);
    switch (command.kind) {
      case "rework": {
        if (isForAll && findings.length === 0) return;
        // A bare `/rework` in the conversation only wakes what waits: a new identity would rework it twice.
        const woken = isForAll && command.text === "" ? this.request : null;
        const id = requestId(this.sourceId, command.post);
        this.request = withWordOf(command.post, woken ?? { id, at, command, by: command.post });
        [this.isUndone, this.setAside] = [false, null];
        if (!isForAll) this.unsorted = [];
        else if (!woken) this.guidance.push(command);
        break;
      }
      case "waive":
        // A loss has no time. A waiver that is spent came before it, unless its record names it.
        if (isSpent && this.isOnlyLost) return;
        if (this.doubted) findings.push(this.doubted.id);
        if (this.setAside) findings.push(this.setAside.id);
        if (this.idle && (this.claim || !isForAll)) findings.push(this.idle.id);
        if (findings.length === 0) return;
        this.excuse(findings);
        this.closedAt = at;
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
        if (this.heldRework?.saved?.patch) this.toApply ??= { command, flag: this.heldRework };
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
    if (this.doubted && this.excused.has(this.doubted.id)) this.doubted = null;
    const open = this.request ?? this.setAside ?? this.idle;
    if (open && this.excused.has(open.id)) this.close(null);
    if (!open && !this.flag) this.claim = null;
  }

  private leaveAfterUndo(): void {
    this.isUndone = true;
    this.close(UNDONE);
  }

  private close(why: string | null): void {
    [this.request, this.setAside, this.whyLeftAlone] = [null, null, why];
    [this.idle, this.claim, this.unread, this.unsorted, this.guidance] = [null, null, [], [], []];
  }
}

export function isByBot(post: Post | null): post is Post & { author: string } {
  return typeof post?.author === "string" && isBot(post.author);
}

/** A person's word outranks a bot's. */
function withWordOf(post: Post | null, request: ReworkRequest): ReworkRequest {
  return isByBot(request.by) && post && !isByBot(post) ? { ...request, by: post } : request;
}
