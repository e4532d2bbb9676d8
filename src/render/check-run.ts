import { cut, oneLine } from "../text.ts";
import { classify } from "../verdict/classify.ts";
import { resultOf } from "./finding-report.ts";
import { headline, heldIn, LONGEST_BODY, type Run, runReport } from "./run-report.ts";

const MOST_ANNOTATIONS = 50;

export type Annotation = {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: "failure" | "notice";
  title: string;
  message: string;
};
export type CheckRun = {
  conclusion: "success" | "neutral" | "failure";
  output: { title: string; summary: string; annotations: Annotation[] };
};

export function checkRun(run: Run): CheckRun {
  const { findings } = run.record;
  const held = heldIn(run);
  const heldFirst = findings.toSorted((a, b) => Number(a.proceed) - Number(b.proceed));
  const annotations = heldFirst.flatMap((entry): Annotation[] => {
    if (entry.path === null) return [];
    const details = run.details.get(entry.id);
    const start = Math.max(1, details?.lines?.start ?? 1);
    const reasons = details ? classify(details.evidence).reasons.map(({ message }) => message) : entry.reasons;
    return [
      {
        path: entry.path,
        start_line: start,
        end_line: Math.max(start, details?.lines?.end ?? 1),
        annotation_level: held.includes(entry) ? "failure" : "notice",
        title: resultOf(entry, details),
        message: cut(oneLine(reasons.join(" ")), 2000),
      },
    ];
  });
  return {
    conclusion: held.length > 0 ? "failure" : findings.every(({ proceed }) => proceed) ? "success" : "neutral",
    output: {
      title: headline(run),
      summary: runReport(run, LONGEST_BODY),
      annotations: annotations.slice(0, MOST_ANNOTATIONS),
    },
  };
}
