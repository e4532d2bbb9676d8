import { cut } from "../text.ts";
import type { Background } from "../verdict/finding.ts";
import { type AllowLists, isSamePerson, People } from "./people.ts";
import type { Conversation } from "./pull-request.ts";
import type { WaitingFinding } from "./waiting.ts";
import type { Words } from "./words.ts";

const LONGEST_DESCRIPTION = 16_000;
const LONGEST_OTHER_FINDING = 600;
const MOST_OTHER_FINDINGS = 30;

/** Adds to each finding what a colleague would know of the pull request. */
export function withBackground(
  waiting: WaitingFinding[],
  { details, author, writers = [] }: Conversation,
  allowed: AllowLists,
  words: Words,
): WaitingFinding[] {
  if (!details) return waiting;
  // Background is not worth a request of its own, so only those count whose access is known already.
  const people = new People(author, allowed, (login) => writers.some((writer) => isSamePerson(writer, login)));
  const isAuthorised = people.mayCommand(author);
  const isUntampered = details.editor === undefined || people.mayCommand(details.editor);
  const shared = {
    baseBranch: details.baseBranch,
    title: isAuthorised ? details.title : "",
    description: isAuthorised && isUntampered ? cut(words.ofDescription(), LONGEST_DESCRIPTION) : "",
    commitSubjects: details.commitSubjects,
  };
  return waiting.map((one) => ({
    ...one,
    finding: { ...one.finding, background: { ...shared, otherFindings: othersOf(one, waiting) } },
  }));
}

/** Of a long review, the nearest: "same here" refers to a neighbour. */
function othersOf(one: WaitingFinding, waiting: WaitingFinding[]): Background["otherFindings"] {
  const review = waiting.filter(
    (other) => other === one || (other.origin.reviewId === one.origin.reviewId && other.finding.path !== null),
  );
  const from = Math.max(0, review.indexOf(one) - MOST_OTHER_FINDINGS / 2);
  return review
    .filter((other) => other !== one)
    .slice(from, from + MOST_OTHER_FINDINGS)
    .map(({ finding: { path, lines, messages, guidance } }) => ({
      path,
      line: lines?.start ?? null,
      text: cut(messages.find(({ isOwn }) => !isOwn)?.text ?? guidance, LONGEST_OTHER_FINDING),
    }));
}
