import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { openDesk } from "../support/desk.ts";
import { done, fix } from "../support/project.ts";
import { ROOT, sh, start } from "../support/system.ts";

async function npm(args, cwd) {
  const { code, stdout, stderr } = await start(["npm", ...args, "--offline"], { cwd }).finished;
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

test.each([
  [
    "npm pack's tarball",
    async (root) => path.join(root, await npm(["pack", "--silent", "--pack-destination", root], ROOT)),
  ],
  [
    "a git URL",
    (root) => {
      sh(
        `mkdir source; git -C ${ROOT} ls-files -z --cached --others --exclude-standard | tar -C ${ROOT} --null --ignore-failed-read -cT - | tar -xC source`,
        root,
      );
      sh("git init -q; git add -A; git commit -qm Source", path.join(root, "source"));
      return `git+file://${root}/source`;
    },
  ],
])("installed from %s, rework-gate run does a rework", async (_, sourceIn) => {
  const desk = await openDesk({ work: [fix, done] });
  const prefix = path.join(desk.root, "global");
  await npm(["install", "--global", "--install-links", "--prefix", prefix, await sourceIn(desk.root)], desk.root);

  const { verdict } = await desk.run({ command: [path.join(prefix, "bin/rework-gate")] });
  expect(verdict).toMatchObject({ outcome: "changed", proceed: true });
  expect(fs.readdirSync(path.join(prefix, "lib/node_modules/codex-rework-gate"))).not.toContain("node_modules");
});
