// Root can read any folder, so .ci/run runs these as an ordinary user.
import { expect, test } from "vitest";
import { shell } from "../support/model.ts";
import { completed } from "../support/project.ts";
import { adding, verdictsOf } from "../support/reviews.ts";
import { reviewed } from "../support/test-world.ts";

const FIXED = "change_accounted_for";
const LOCK = "mkdir locked; echo 1 > locked/file; chmod 000 locked";

test.skipIf(process.getuid() === 0).each([
  ["Codex", [shell(`echo 1 > b; ${LOCK}`), completed("b")], {}, "git_error"],
  ["verify-command", adding("b"), { "verify-command": `[ ! -e b ] || { ${LOCK}; }` }, "verify_failed"],
  ["prepare-command", adding("b"), { "prepare-command": `[ ! -e b ] || { ${LOCK}; }` }, "prepare_failed"],
])("when %s leaves a folder of mode 000 for one finding, only that one is held", async (_, script, inputs, code) => {
  const { pull, wake } = await reviewed([adding("a"), script, adding("c")]);
  expect((await wake({ inputs })).code).toBe(0);
  expect(verdictsOf(pull)).toEqual([FIXED, code, FIXED]);
});
