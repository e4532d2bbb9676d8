// Plays situations through the built command line and the real Codex CLI, and checks each verdict and its replay.
import { expect, test } from "vitest";
import { cli, openDesk } from "./desk.ts";

export const TWO_ATTEMPTS = { "max-attempts": "2" };
export const commit = (script) => `${script}; git add -A; git commit -qm More`;
export const WITH_SUBMODULE = commit(
  "git init -q ../lib; (cd ../lib; echo one > lib.txt; git add .; git commit -qm Lib); git -c protocol.file.allow=always submodule -q add ../lib vendor",
);

/** `also(desk, verdict)` makes further assertions. */
export function play(outcome, proceed, cases) {
  test.each(Object.entries(cases))("%s", async (_, { work, check, before, code, also, ...options }) => {
    const desk = await openDesk({ work, check, before });
    const dirtBefore = desk.sh("git status --porcelain");
    const result = await desk.run(options);
    expect(result.verdict, JSON.stringify(result.verdict.reasons)).toMatchObject({ outcome, proceed });
    expect(result.code).toBe(proceed ? 0 : 1);
    if (code) expect(result.codes).toContain(code);
    if (!(proceed && outcome === "changed")) expect(desk.sh("git status --porcelain")).toBe(dirtBefore);
    also?.(desk, result.verdict);

    const replay = await cli(["classify", desk.evidence, "--json"]);
    expect(JSON.parse(replay.stdout)).toEqual(result.verdict);
  });
}
