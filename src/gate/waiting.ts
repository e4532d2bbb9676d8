import { digestOf } from "../digest.ts";
import { cut, fenced } from "../text.ts";
import type { Finding } from "../verdict/finding.ts";
import type { DueClaim } from "./claims.ts";
import { linesBeside, parseCommands } from "./command.ts";
import { isPlainThanks } from "./events.ts";
import { startOf } from "./parts.ts";
import { isSamePerson } from "./people.ts";
import type { Post } from "./pull-request.ts";
import { type FindingKind, isMarked, type RecordedFinding, sourceIdOf } from "./record.ts";
import type { RecordedVerdict } from "./record-history.ts";
import { closuresOf, type FindingSource, type GateInput, signsOfClaim, sortingOf } from "./source.ts";
import { type FindingState, isByBot, type ReworkRequest } from "./state.ts";

/** A finding that waits, with what its record will need. */
export type WaitingFinding = {
  finding: Finding;
  origin: Pick<
    RecordedFinding,
    "id" | "url" | "path" | "reviewer" | "askedBy" | "reviewId" | "askedAt" | "readUpTo" | "closedAlready"
  > & { kind: FindingKind };
  /** Only a command starts a rework in a resolved thread. */
  isResolved: boolean;
  /** It may turn out to be no request. */
  isUnsorted: boolean;
  /** One for the text of each of its posts, so that an edit shows. */
  digests: string[];
};

/** Something that was said in a source. Without a `post`, it is what an earlier rework said. */
export type Message = { at: string; text: string; post?: Post };

/** It is given to every finding of its review, and what it asks for is reworked by itself. */
const LONGEST_CONTEXT = 4000;
const LONGEST_PATCH_RETOLD = 4000;
/** Keeps a record within a comment. */
const MOST_CARRIED_OVER = 300;

/** For a record's `waiting`, which keeps these findings waiting if the run's push makes them outdated. */
export function carriedOver(waiting: WaitingFinding[]): string[] {
  return waiting.slice(0, MOST_CARRIED_OVER).map(({ origin }) => origin.id);
}

/** Null when no authorised person has said what is wanted. */
export function waitingFinding(
  source: FindingSource,
  request: ReworkRequest,
  state: Pick<FindingState, "guidance" | "unsorted">,
  input: GateInput,
): WaitingFinding | null {
  const { kind, thread, review, opening, part } = source;
  const { people } = input;
  if (!opening) return null;

  // The command that asks for the rework is its guidance, unless it is all that there is.
  const command = request.command?.post === opening ? undefined : request.command?.post;
  const fromConversation = state.guidance.map(({ post }) => messageOf(post, input));
  const messages = [...messagesIn(source, input), ...fromConversation]
    .filter(({ post, text }) => text !== "" && (!post || post !== command))
    .toSorted((a, b) => a.at.localeCompare(b.at));
  const said = messages.flatMap(({ post, text }) => (post ? [{ post, text }] : []));
  const guidance = command && request.command?.text ? messageOf(command, input).text : "";

  // An outsider's approval must not clear a flag, so whoever asks answers for their thread.
  const askedBy = request.by?.author ?? null;
  const reviewer = people.mayReview(opening.author) ? opening.author : (askedBy ?? said.at(-1)?.post.author ?? null);
  if (reviewer === null || (said.length === 0 && guidance === "")) return null;

  const lines = part?.line && part.path !== null ? { start: part.line, end: part.line } : null;
  const { path, placement = null, diffHunk = "" } = thread ?? { path: part?.path ?? null };
  const finding: Finding = {
    messages: messages.map(({ post, text }) =>
      post ? { author: post.author, text, ...(isByBot(post) && { isBot: true }) } : { author: null, text, isOwn: true },
    ),
    context: cut(contextOf(source, input), LONGEST_CONTEXT),
    guidance,
    path,
    lines: thread ? thread.lines : lines,
    placement,
    diffHunk,
    ...(thread?.startsInDeletedLines && { startsInDeletedLines: true }),
    ...(part && { isPlaceGuessed: true }),
  };
  const times = (thread?.comments ?? [opening]).map(({ at }) => at);
  return {
    finding,
    origin: {
      id: request.id,
      kind,
      url: opening.url,
      path,
      reviewer,
      ...(askedBy !== null && !isSamePerson(askedBy, reviewer) && { askedBy }),
      reviewId: review?.id ?? null,
      askedAt: request.at,
      readUpTo: times.sort().at(-1) ?? opening.at,
      closedAlready: [...closuresOf(source, reviewer, people), ...signsOfClaim(source, input)],
    },
    isResolved: thread?.resolvedBy !== undefined,
    isUnsorted: state.unsorted.length > 0,
    digests: [...said.map(({ text }) => text), guidance].filter(Boolean).map(digestOf),
  };
}

/** The finding with a claim to check, in place of a rework to make. */
export function claimedFinding(
  source: FindingSource,
  { id, at, by, how }: DueClaim,
  state: FindingState,
  input: GateInput,
): WaitingFinding | null {
  const waiting = waitingFinding(source, { id, at, command: null, by: null }, state, input);
  if (!waiting) return null;
  const verdicts = input.history.verdicts.filter((verdict) => sourceIdOf(verdict.id) === source.id);
  const { confirmed } = state;
  // A claim that is checked again is still measured from before its fix.
  const isCheckedAgain = ({ claim, askedAt }: RecordedVerdict, index: number): boolean =>
    claim !== undefined && [...confirmed, ...verdicts.slice(index + 1)].some((later) => later.askedAt === askedAt);
  const proceeded = verdicts.findLast((verdict, index) => !verdict.held && !isCheckedAgain(verdict, index));
  const earlier = verdicts.flatMap(({ claim, held, reasons, saved }) =>
    claim && held ? { tree: claim.tree, reasons, objections: saved?.objections ?? [] } : [],
  );
  const since = proceeded?.head ?? source.thread?.commit ?? null;
  const claim = { by, how, since, confirmedOn: confirmed.flatMap(({ claim }) => claim ?? []), earlier };
  return { ...waiting, finding: { ...waiting.finding, claim } };
}

/** What authorised people and earlier reworks have said in the source, oldest first. */
export function messagesIn({ id, thread, opening, part }: FindingSource, input: GateInput): Message[] {
  const posts = (thread?.comments ?? (opening ? [opening] : [])).filter(
    (post) => !isMarked(post.body) && !isPlainThanks(post) && input.people.isHeard(post),
  );
  const earlier = input.history.verdicts
    .filter((verdict) => sourceIdOf(verdict.id) === id)
    .map((verdict): Message => ({ at: verdict.at, text: retold(verdict) }));
  const said = posts.map((post) => (part ? { at: post.at, text: part.text, post } : messageOf(post, input)));
  return [...said, ...earlier].filter(({ text }) => text !== "").toSorted((a, b) => a.at.localeCompare(b.at));
}

/** Of a command, only guidance is for Codex. */
function messageOf(post: Post, { words }: GateInput): Message {
  const commands = parseCommands(post);
  if (commands.length === 0) return { at: post.at, text: words.of(post), post };
  const hasGuidance = commands.some(({ kind, text }) => kind === "rework" && text !== "");
  return { at: post.at, text: hasGuidance ? words.ofLines(post, linesBeside(post, "rework")) : "", post };
}

/** A person's review may say something of all its findings. A bot's is boilerplate around them. */
function contextOf({ thread, review, part }: FindingSource, input: GateInput): string {
  if (!review || isByBot(review) || isMarked(review.body) || !input.people.isHeard(review)) return "";
  const { text } = messageOf(review, input);
  if (thread) return text;
  const [first] = (part && sortingOf(review, input)?.parts) ?? [];
  return first ? text.slice(0, Math.max(0, startOf(first, text))).trim() : "";
}

/** What an earlier rework said, did and was held for. */
function retold({ held, commit, reasons, saved, claim }: RecordedVerdict): string {
  const objections = saved?.objections ?? reasons;
  if (claim)
    return `The claim that it is fixed was checked, and ${held ? `flagged. ${objections.join(" ")}` : "confirmed."}`;
  const patch = saved?.patch && fenced(cut(saved.patch.toString(), LONGEST_PATCH_RETOLD), "diff");
  return [
    saved?.summary,
    held && `That rework was held, and nothing of it was pushed. ${objections.join(" ")}`.trim(),
    held && patch && `Its edits were:\n${patch}`,
    !held && (commit ? `That rework was pushed as commit ${commit}.` : "That rework pushed no commit."),
  ]
    .filter(Boolean)
    .join("\n\n");
}
