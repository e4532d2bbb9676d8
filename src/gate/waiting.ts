import { withUnixLineEnds } from "../text.ts";
import type { Finding } from "../verdict/finding.ts";
import { parseCommand } from "./command.ts";
import { isSamePerson, type People } from "./people.ts";
import type { Post } from "./pull-request.ts";
import { isMarked, type RecordedFinding } from "./record.ts";
import { closuresOf, type FindingSource } from "./source.ts";
import type { ReworkRequest } from "./state.ts";

/** A finding that waits, with what its record will need. */
export type WaitingFinding = {
  finding: Finding;
  origin: Pick<RecordedFinding, "id" | "url" | "path" | "reviewer" | "reviewId" | "askedAt" | "closedAlready">;
};

/** Null when no authorised person has said what is wanted. */
export function waitingFinding(source: FindingSource, request: ReworkRequest, people: People): WaitingFinding | null {
  const { thread, review, opening } = source;
  if (!opening) return null;
  const commander = request.command?.post.author ?? null;
  const mayBeRead = (post: Post): boolean =>
    !isMarked(post.body) &&
    (isSamePerson(post.author, commander) || people.mayReview(post.author)) &&
    people.isUntampered(post);
  const wordsOf = ({ body, id }: Post): string => {
    const command = parseCommand(body);
    if (!command) return withUnixLineEnds(body).trim();
    return command.kind === "rework" && id !== request.command?.post.id ? command.text : "";
  };

  const messages = (thread?.comments ?? [opening])
    .filter(mayBeRead)
    .map((post) => ({ author: post.author, text: wordsOf(post) }))
    .filter(({ text }) => text !== "");
  const guidance = request.command?.text ?? "";
  // An outsider's approval must not clear a flag, so whoever gave the command answers for their thread.
  const reviewer = people.mayReview(opening.author) ? opening.author : commander;
  if (reviewer === null || (messages.length === 0 && guidance === "")) return null;

  const { path = null, lines = null, placement = null, diffHunk = "" } = thread ?? {};
  const context = thread && review && mayBeRead(review) ? wordsOf(review) : "";
  return {
    finding: { messages, context, guidance, path, lines, placement, diffHunk },
    origin: {
      id: request.id,
      url: opening.url,
      path,
      reviewer,
      reviewId: review?.id ?? null,
      askedAt: request.at,
      closedAlready: closuresOf(source, reviewer, people),
    },
  };
}
