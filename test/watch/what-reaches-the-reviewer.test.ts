import fs from "node:fs";
import { expect, test } from "vitest";
import { CART, SED_FIX } from "../support/project.ts";
import { until } from "../support/reviews.ts";
import { FINDING, FIXED, held, openOrchestrator, script } from "../support/watch.ts";

const GUT = ": > tools/stamp.sh";
const pathsIn = ({ verdict }) => verdict.diff.map(({ path }) => path);

test("a commit that forgets a new file is held until that is committed too", async () => {
  const desk = await openOrchestrator();
  const forgetful = await desk.watch(script(`${SED_FIX}; echo 1 > src/new.js; git commit -qam Fix`));
  const idle = await desk.watch(script("echo Done"));
  expect([forgetful.gist, idle.gist]).toEqual([held("changed", "not_committed"), held("changed", "not_committed")]);
  expect((await desk.watch(script("git add -A; git commit -qm More"))).gist).toEqual(FIXED);
});

test("a commit that holds more than the checkout is held", async () => {
  const desk = await openOrchestrator();
  const command = script(`${SED_FIX}; echo A=1 > .env; git add -f .env; git commit -qam Fix`);
  expect((await desk.watch(command)).gist).toEqual(held("changed", "not_committed"));
});

test.each(["", "mkdir out; echo 1 > out/old.js"])(
  "verify-command does not see a new ignored file, on a retry either, after %j",
  async (before) => {
    const desk = await openOrchestrator({ before });
    const flags = {
      "verify-command": `${before && "test -e out/old.js && "}{ ! grep -q ', 0)' ${CART} || test -e out/new.js; }`,
    };
    for (const text of [`${SED_FIX}; mkdir -p out; echo 1 > out/new.js`, "echo Done"])
      expect((await desk.watch(script(text), { flags })).gist).toEqual(held("changed", "verify_failed"));
  },
);

test("what a held attempt left counts although the finding has one more sentence", async () => {
  const desk = await openOrchestrator();
  await desk.watch(script(`${GUT}; exit 1`));
  fs.writeFileSync(`${desk.root}/finding.txt`, `Please look again. ${FINDING.toLowerCase()}`);
  expect(pathsIn(await desk.watch(script("echo It already copes.")))).toEqual(["tools/stamp.sh"]);
});

test("what the command left counts although the gate was killed, and the user's own edits do not", async () => {
  const desk = await openOrchestrator({ before: "echo mine >> src/tax.js; echo mine > notes.txt; echo old > old.txt" });
  const { child, finished } = desk.launch(script(`${GUT}; echo 1 > new.js; rm old.txt; touch ../begun; sleep 600`));
  await until(() => fs.existsSync(`${desk.root}/begun`));
  child.kill("SIGKILL");
  await finished;
  expect(pathsIn(await desk.watch(script("echo It already copes.")))).toEqual(["new.js", "old.txt", "tools/stamp.sh"]);
});

test("a command that could not be started leaves nothing to count", async () => {
  const desk = await openOrchestrator();
  await desk.watch(["no-such-program"]);
  desk.sh("echo mine >> src/tax.js");
  expect(pathsIn(await desk.watch(script(SED_FIX)))).toEqual([CART]);
});
