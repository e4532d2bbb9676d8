// npm run bench [reviews] [small] [large] [huge] [changes] [watch] [requests] [cost] [history] [comments] [classify] [audit] [size]
import os from "node:os";
import { table } from "../src/render/markdown.ts";
import { benchCost } from "./cost.ts";
import { benchHistory } from "./history.ts";
import type { Row } from "./measure.ts";
import { benchAudit, benchClassify, benchComments, benchRequests, benchSize } from "./others.ts";
import { benchReviews } from "./review.ts";
import { benchLargeChanges, benchRework } from "./rework.ts";
import { benchWatch } from "./watch.ts";

const BENCHMARKS: Record<string, () => Promise<Row[]>> = {
  reviews: benchReviews,
  small: () => benchRework(0, 15),
  large: () => benchRework(100_000, 5),
  huge: () => benchRework(1_000_000, 3),
  changes: benchLargeChanges,
  watch: async () => [...(await benchWatch(0, 9)), ...(await benchWatch(100_000, 5))],
  requests: benchRequests,
  cost: benchCost,
  history: benchHistory,
  comments: benchComments,
  classify: benchClassify,
  audit: benchAudit,
  size: benchSize,
};

const chosen =
  process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS).filter((name) => name !== "huge");
const rows: Row[] = [];
for (const name of chosen) {
  if (!BENCHMARKS[name]) throw new Error(`Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
  console.error(`Measuring ${name}`);
  rows.push(...(await BENCHMARKS[name]()));
}
console.log(
  `Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0]?.model}. The model and GitHub are stand-ins on loopback.\n`,
);
console.log(
  table(
    ["What", "Measured", "Target"],
    rows.map(([what, measured, target = ""]) => [what, measured, target]),
  ),
);
