// The record of results, from their evidence and the pull request as it is now.
import type { Assessment } from "../gate/assess.ts";
import { stillWanted } from "../gate/gate.ts";
import { type RunRecord, type Sorting, sourceIdOf } from "../gate/record.ts";
import { carriedOver } from "../gate/waiting.ts";
import type { FindingResult, Results } from "../results/results.ts";
import { byteLength } from "../text.ts";
import { lastAttempt } from "../verdict/evidence.ts";
import { MEANINGS_AND_ADVICE, type Reason, reason } from "../verdict/reasons.ts";
import { summarise } from "../verdict/summary.ts";

const LONGEST_SORTINGS = 20_000;

/** It has those of `findings` that are still wanted. The commits are filled in once they are pushed. */
export function recordOf(results: Results, findings: FindingResult[], assessment: Assessment): RunRecord {
  const { id, runId, pullRequest, base, model, codexVersion, outage, isOutOfTokens } = results;
  const entries = findings.flatMap((result) => {
    const { origin: now, finding } = stillWanted(result, assessment) ?? {};
    const checked = lastAttempt(result.evidence).claim;
    if (!now || !checked !== !finding?.claim) return [];
    // Who asked, and where, is for GitHub to say. Nor can a rework have read what had not been written.
    const { askedAt, readUpTo = askedAt } = result.origin;
    const times = { askedAt: earlier(askedAt, now.askedAt), readUpTo: earlier(readUpTo, now.readUpTo ?? readUpTo) };
    const summary = summarise(result.evidence);
    const by = finding?.claim?.by;
    const flag = assessment.flags.find((each) => sourceIdOf(each.id) === sourceIdOf(now.id));
    const isRepeat = flag?.claim
      ? !summary.proceed &&
        (flag.claim.tree === checked?.tree ||
          [flag, summary].every(({ reasons }) => reasons[0] === "claim_without_change"))
      : summary.proceed && Boolean(finding?.claim?.confirmedOn.length);
    const claim = checked &&
      by !== undefined && { by, head: checked.head, tree: checked.tree, ...(isRepeat && { isRepeat }) };
    return [{ ...now, ...result.origin, ...times, ...summary, commit: null, ...(claim && { claim }) }];
  });

  // What the run took up goes on waiting, even where somebody's push has made it outdated.
  const takenUp = new Set([...results.waiting, ...results.findings.map(({ origin }) => origin.id)].map(sourceIdOf));
  const outdated = assessment.outdated.filter(({ origin }) => takenUp.has(sourceIdOf(origin.id)));
  const left = [...outdated, ...assessment.waiting].filter(
    ({ origin, finding }) =>
      !entries.some(
        (each) =>
          each.id === origin.id || (finding.claim && each.proceed && sourceIdOf(each.id) === sourceIdOf(origin.id)),
      ),
  );
  const sortings = firstWithin(
    assessment.unrecordedSortings.filter(({ isUnanswered }) => !(isUnanswered && outage)),
    LONGEST_SORTINGS,
  );
  return {
    version: 1,
    id,
    ...(runId !== id && { runId }),
    pullRequest,
    base,
    head: base,
    model,
    codexVersion,
    findings: entries,
    waiting: carriedOver(left),
    ...(sortings.length > 0 && { sortings }),
    ...(results.sortingUsage && id === runId && { sortingUsage: results.sortingUsage }),
    ...(isOutOfTokens && { stoppedBy: "max-tokens" }),
    ...(outage && { outage: { code: outage.code, message: causeAndRemedy(outage) } }),
    waivers: [],
  };
}

export function causeAndRemedy({ code, message }: Reason): string {
  return `${reason(code, message).message.replace(/\.?$/, ".")} ${MEANINGS_AND_ADVICE[code][1]}`;
}

/** A body whose sorting does not fit is split again if it has to be. */
function firstWithin(sortings: Sorting[], bytes: number): Sorting[] {
  const kept: Sorting[] = [];
  for (const sorting of sortings) if (byteLength(JSON.stringify([...kept, sorting])) <= bytes) kept.push(sorting);
  return kept;
}

function earlier(one: string, other: string): string {
  return one < other ? one : other;
}
