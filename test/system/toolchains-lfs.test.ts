import { expect, test } from "vitest";
import { shell } from "../support/model.ts";
import { CART, completed, SED_FIX } from "../support/project.ts";
import { sh } from "../support/system.ts";
import { FINDING, openWorld } from "../support/test-world.ts";
import { openProject, TOOLCHAIN_PATH } from "../support/toolchains.ts";

const ATTRIBUTES = "*.csv filter=lfs diff=lfs merge=lfs -text\n";

/** As after a clone, no hook is installed, and git has to run the filter to see that the file is unchanged. */
async function openFreshCheckout() {
  const project = await openProject({
    files: { ".gitattributes": ATTRIBUTES, "prices.csv": "tea,1\n" },
    install: "git lfs install --skip-repo",
  });
  project.sh("rm -r .git/hooks .git/lfs/tmp; git config --remove-section lfs; touch prices.csv");
  return project;
}

test("in a fresh LFS checkout git status works, and the gate's own git leaves .git as it is", async () => {
  const project = await openFreshCheckout();
  const result = await project.rework({
    commands: [SED_FIX, "git status --porcelain"],
    changed: [CART],
    flags: { "verify-command": "git status && grep tea prices.csv" },
  });
  expect(result, result.logs).toMatchObject({ proceed: true, written: [CART] });
  expect(result.printed[1]).toBe(` M ${CART}\n\nexit code 0`);
});

test("a fix to an LFS file is verified and written with its content, not its pointer", async () => {
  const project = await openFreshCheckout();
  const result = await project.rework({
    commands: ["echo milk,2 >> prices.csv"],
    changed: ["prices.csv"],
    flags: { "verify-command": "grep milk prices.csv" },
  });
  expect(result, result.logs).toMatchObject({ proceed: true, written: ["prices.csv"] });
  expect(project.sh("cat prices.csv")).toBe("tea,1\nmilk,2");
});

test("a held fix to an LFS file is saved with its content", async () => {
  const project = await openFreshCheckout();
  const result = await project.rework({
    commands: ["echo milk,2 >> prices.csv"],
    changed: ["prices.csv"],
    flags: { "verify-command": "! grep milk prices.csv" },
  });
  expect(result, result.logs).toMatchObject({ codes: ["verify_failed"], written: [] });
  project.sh(`git apply ${result.verdict.evidenceDir}/held.patch`);
  expect(project.sh("cat prices.csv")).toBe("tea,1\nmilk,2");
});

test("the Action holds a fix to an LFS file, whose object the server would lack", async () => {
  const withLfs = `export PATH='${TOOLCHAIN_PATH}'`;
  const world = await openWorld({
    base: {
      ".gitattributes": ATTRIBUTES,
      "prices.csv": `${sh(`${withLfs}; git lfs pointer --file=<(echo tea,1)`, "/")}\n`,
    },
    work: [shell("echo milk,2 >> prices.csv"), completed("prices.csv")],
  });
  const thread = world.pull.thread("reviewer", FINDING);
  const head = world.pull.head;

  const { outputs, log } = await world.wake({
    env: { PATH: TOOLCHAIN_PATH },
    before: `${withLfs}; git lfs install --local --skip-repo; echo tea,1 > prices.csv; git add prices.csv`,
  });
  expect(log).toContain("prices.csv`, which is kept in Git LFS");
  expect(thread.comments.at(-1).body).toContain("Git LFS");
  expect(thread.comments.at(-1).body).not.toContain("/rework apply");
  expect({ proceed: outputs.proceed, gate: world.pull.gate, pushed: world.commitsSince(head) }).toEqual({
    proceed: "false",
    gate: "failure",
    pushed: [],
  });
});
