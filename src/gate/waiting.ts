import { cut, fenced, oneLine } from "../text.ts";
import type { Finding } from "../verdict/finding.ts";
import { parseCommands } from "./command.ts";
import { linesOf, ownWords, withTrustedQuotes } from "./own-words.ts";
import { isSamePerson } from "./people.ts";
import type { Post } from "./pull-request.ts";
import { type FindingKind, isMarked, type RecordedFinding, sourceIdOf } from "./record.ts";
import type { RecordedVerdict } from "./record-history.ts";
import { closuresOf, type FindingSource, type GateInput } from "./source.ts";
import type { ReworkRequest } from "./state.ts";

/** A finding that waits, with what its record will need. */
export type WaitingFinding = {
  finding: Finding;
  origin: Pick<
    RecordedFinding,
    "id" | "url" | "path" | "reviewer" | "reviewId" | "askedAt" | "readUpTo" | "closedAlready"
  > & { kind: FindingKind };
  /** Only a command starts a rework in a resolved thread. */
  isResolved: boolean;
};

const ALERT = /^\[!(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]/i;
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
  { people, history }: GateInput,
): WaitingFinding | null {
  const { thread, review, opening } = source;
  if (!opening) return null;
  const { path = null, lines = null, placement = null, diffHunk = "", comments = [opening] } = thread ?? {};
  const commander = request.command?.post.author ?? null;
  const mayBeRead = (post: Post): boolean =>
    !isMarked(post.body) &&
    (isSamePerson(post.author, commander) || people.mayReview(post.author)) &&
    people.isUntampered(post);

  const readable = comments.filter(mayBeRead);
  const earlier = history.verdicts
    .filter(({ id }) => sourceIdOf(id) === source.id)
    .map((verdict) => ({ at: verdict.at, author: null, text: retold(verdict), isOwn: true }));
  const trusted = oneLine(
    [diffHunk, ...earlier.map(({ text }) => text), ...readable.map(({ body }) => ownWords(body))].join(" "),
  );
  const wordsOf = (post: Post): string => {
    const commands = parseCommands(post.body);
    if (commands.length > 0)
      return post === request.command?.post ? "" : (commands.find(({ kind }) => kind === "rework")?.text ?? "");
    // An alert is written like a quote. In a reply it could be one.
    const isReply = post !== opening && post !== review;
    return withTrustedQuotes(linesOf(post.body), (quote) => trusted.includes(quote) || (!isReply && ALERT.test(quote)));
  };

  const said = readable
    .map((post) => ({ at: post.at, author: post.author, text: wordsOf(post) }))
    .filter(({ text }) => text !== "");
  const guidance = request.command?.text ?? "";
  // An outsider's approval must not clear a flag, so whoever gave the command answers for their thread.
  const reviewer = people.mayReview(opening.author) ? opening.author : (commander ?? said.at(-1)?.author ?? null);
  if (reviewer === null || (said.length === 0 && guidance === "")) return null;

  const messages = [...said, ...earlier]
    .toSorted((a, b) => a.at.localeCompare(b.at))
    .map(({ at: _at, ...message }) => message);
  const context = thread && review && mayBeRead(review) ? wordsOf(review) : "";
  return {
    finding: { messages, context, guidance, path, lines, placement, diffHunk },
    origin: {
      id: request.id,
      kind: thread ? "thread" : "body",
      url: opening.url,
      path,
      reviewer,
      reviewId: review?.id ?? null,
      askedAt: request.at,
      readUpTo:
        comments
          .map(({ at }) => at)
          .sort()
          .at(-1) ?? opening.at,
      closedAlready: closuresOf(source, reviewer, people),
    },
    isResolved: thread?.resolvedBy !== undefined,
  };
}

/** What an earlier rework said, did and was held for. */
function retold({ held, commit, reasons, saved }: RecordedVerdict): string {
  const objections = saved?.objections ?? reasons;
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
