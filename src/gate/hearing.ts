// Who is heard, and when a post may start a rework without a command. None of this depends on what it says.
import { isBot } from "./people.ts";
import type { Post } from "./pull-request.ts";
import type { RecordedVerdict } from "./record-history.ts";
import { closuresOf, type FindingSource, type GateInput, isOrdinary } from "./source.ts";

const OUTDATED = "It is outdated.";

/** Why the source's first post starts no rework; null when it may. */
export function whyOpeningIsIgnored(source: FindingSource, input: GateInput): string | null {
  const { id, thread, review, opening } = source;
  const { trigger, people, history } = input;
  if (!opening?.author) return "Its first comment, or its author's account, is gone.";
  if (!isOrdinary(opening)) return "Its first comment is gone, or is a command that starts no rework.";
  const whyNot = whyOnlyCommandsCount(source, input);
  if (whyNot) return whyNot;

  if (review?.state === "DISMISSED") return "Its review was dismissed.";
  if (review?.state === "APPROVED") return "Its reviewer has approved.";
  if (trigger === "changes-requested" && review?.state !== "CHANGES_REQUESTED")
    return "Its review does not request changes.";
  if (!people.mayReview(opening.author)) return whyNotAReviewer(opening.author, input);
  if (!people.isUntampered(opening)) return "Someone unauthorised edited it.";
  return thread?.isOutdated && !history.carriedOver.has(id) ? OUTDATED : null;
}

/** Why a reply that is heard starts no rework; null when it may. `earlier` is the last verdict before it. */
export function whyReplyIsIgnored(
  post: Post & { author: string },
  source: FindingSource,
  earlier: RecordedVerdict | undefined,
  input: GateInput,
): string | null {
  const { trigger, people } = input;
  const whyNot = whyOnlyCommandsCount(source, input);
  if (whyNot) return whyNot;
  if (trigger === "changes-requested" && !earlier && source.review?.state !== "CHANGES_REQUESTED")
    return "Its review does not request changes.";
  if (isBot(post.author) && earlier?.reasons.includes("needs_input")) return "Codex's question is for a person.";
  // The author can take up a reviewer's point, but has none of their own.
  const hasReviewer = (): boolean =>
    source.thread?.comments.some(
      (other) => other.at <= post.at && isOrdinary(other) && people.mayReview(other.author),
    ) ?? false;
  return people.mayReview(post.author) || earlier || hasReviewer() ? null : whyNotAReviewer(post.author, input);
}

/** Whether it would be reworked, were it not for `fixes`, a push that changed its lines, or its author's resolving it. */
export function mayBeClaimed(
  source: FindingSource,
  whyIgnored: (open: FindingSource, input: GateInput) => string | null,
  input: GateInput,
): boolean {
  const { thread, opening } = source;
  if (!thread || closuresOf(source, opening?.author ?? "", input.people).length > 0) return false;
  const open = { ...source, thread: { ...thread, isOutdated: false, resolvedBy: undefined } };
  return whyIgnored(open, { ...input, fixes: "push" }) === null;
}

function whyOnlyCommandsCount({ thread }: FindingSource, { conversation, trigger, fixes }: GateInput): string | null {
  if (trigger === "command") return "`trigger` is `command`.";
  if (conversation.isDraft) return "The pull request is a draft.";
  if (fixes === "none") return "`fixes` is `none`.";
  return thread?.resolvedBy === undefined ? null : "It is resolved.";
}

function whyNotAReviewer(login: string, { people }: GateInput): string {
  if (isBot(login)) return `\`${login}\` is not in \`allow-bot-users\`.`;
  return people.isAuthor(login)
    ? "It is by the pull request's author."
    : "Its author has no write access and is on no allow-list.";
}
