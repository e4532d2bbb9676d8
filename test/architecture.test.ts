import path from "node:path";
import { expect, test } from "vitest";
import { everyFileIn, ROOT } from "./support/system.ts";

/** What each file of the source imports from the others, types included. */
const IMPORTS = new Map(
  Object.entries(everyFileIn(path.join(ROOT, "src"))).map(([file, text]) => [
    file,
    [...text.matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)].map(([, other]) => path.join(file, "..", other)),
  ]),
);

function graphOf(nodeOf) {
  const graph = new Map();
  for (const [file, imports] of IMPORTS) {
    const others = imports.map(nodeOf).filter((other) => other !== nodeOf(file));
    graph.set(nodeOf(file), [...(graph.get(nodeOf(file)) ?? []), ...others]);
  }
  return graph;
}

function reachedFrom(starts, graph) {
  const reached = new Set(starts.flatMap((start) => graph.get(start)));
  for (const node of reached) for (const next of graph.get(node)) reached.add(next);
  return [...reached];
}

test.each([
  ["folders", (file) => path.dirname(file)],
  ["top folders", (file) => path.dirname(file).split("/")[0]],
])("no %s import each other in a cycle", (_, nodeOf) => {
  const graph = graphOf(nodeOf);
  expect(graph.size).toBeGreaterThan(15);
  expect([...graph.keys()].filter((node) => reachedFrom([node], graph).includes(node))).toEqual([]);
});

// The linter sees only what a file imports itself.
test.each([
  ["work/", /^(github|publish)\/|^git\/push/],
  ["publish/", /^(codex|workspace|rework|work)\//],
])("nothing in %s reaches the other half, by any way", (half, other) => {
  const files = [...IMPORTS.keys()].filter((file) => file.startsWith(half));
  const reached = reachedFrom(files, IMPORTS);
  expect(reached).toContain("results/results.ts");
  expect(reached.filter((file) => other.test(file))).toEqual([]);
});
