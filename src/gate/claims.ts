// Anyone's "fixed" is a claim. This says which one is due to be checked against the branch.
import { isBot } from "./people.ts";
import { sourceIdOf } from "./record.ts";
import { isOffered, type RecordedVerdict } from "./record-history.ts";
import { closuresOf, type FindingSource, type GateInput, OUTDATED, RESOLVED, signsOfClaim } from "./source.ts";
import type { FindingState } from "./state.ts";

/** A bot that answers each flag with a push would never stop. */
const MOST_CHECKS_FOR_A_BOT = 5;

/** `id` is its finding's. It has the head in it, because the same claim is checked again after a push. */
export type DueClaim = { id: string; by: string; at: string; how: "reply" | "resolution" | "push" };

export function dueClaim(source: FindingSource, state: FindingState, input: GateInput): DueClaim | null {
  const { conversation, history, people } = input;
  const { flag } = state;
  const claim = source.thread && !state.isStopped ? claimIn(source, state, input) : null;
  if (!claim || conversation.head === undefined || flag?.claim?.head === conversation.head) return null;
  if (!flag && closuresOf(source, source.opening?.author ?? "", people).length > 0) return null;

  const failed = history.verdicts.filter(
    ({ id, held, claim: made }) => held && sourceIdOf(id) === source.id && made?.by === claim.by,
  );
  if (flag && isBot(claim.by) && failed.length >= MOST_CHECKS_FOR_A_BOT) return null;
  return { ...claim, id: `${source.id}@${claim.key}@${conversation.head.slice(0, 12)}` };
}

function claimIn(
  source: FindingSource,
  state: FindingState,
  input: GateInput,
): (Omit<DueClaim, "id"> & { key: string }) | null {
  const { claim, flag, doubted, idle } = state;
  const { conversation, fixes } = input;
  if (claim?.author) return { key: claim.id, by: claim.author, at: claim.at, how: "reply" };
  const checked = flag ?? doubted;
  if (checked?.claim) {
    const key = checked.id.split("@")[1] ?? "";
    const how = key === "resolution" || key === "push" ? key : "reply";
    return { key, by: checked.claim.by, at: checked.askedAt, how };
  }

  const signs = signsOfClaim(source, input).filter((sign) => !flag?.closedAlready.includes(sign));
  const byAuthor = { by: conversation.author ?? "", at: flag?.at ?? idle?.post.at ?? "" };
  if (signs.includes(RESOLVED) && (flag || (idle && fixes === "none")))
    return { ...byAuthor, key: "resolution", how: "resolution" };
  // Whoever changes the lines for which a fix is offered may have made it by hand.
  return flag && isOffered(flag) && signs.includes(OUTDATED) && hasOthersCommitsSince(flag, input)
    ? { ...byAuthor, key: "push", how: "push" }
    : null;
}

function hasOthersCommitsSince({ head }: RecordedVerdict, { conversation: { commits }, history }: GateInput): boolean {
  const own = new Set([...history.verdicts, ...history.applied, ...history.undone].map(({ commit }) => commit));
  return commits.slice(commits.findIndex(({ sha }) => sha === head) + 1).some(({ sha }) => !own.has(sha));
}
