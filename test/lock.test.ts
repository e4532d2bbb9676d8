import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "../src/system/lock.ts";
import { temporaryFolder } from "./support/desk.ts";
import { ROOT } from "./support/system.ts";

const [AT_ONCE, FOR_EVER] = [AbortSignal.abort(), new AbortController().signal];

test("a folder has one lock, by whatever path it is reached, and another folder has its own", async () => {
  const [folder, other] = [temporaryFolder(), temporaryFolder()];
  fs.symlinkSync(folder, `${other}/link`);
  await using first = await lockFolder(folder, AT_ONCE);
  await using others = await lockFolder(other, AT_ONCE);
  expect([first, others]).not.toContain(null);
  expect(await lockFolder(`${other}/link`, AbortSignal.timeout(100))).toBe(null);
});

test("the lock of a process that is killed goes to the one that waits", async () => {
  const folder = temporaryFolder();
  const program = `const { lockFolder } = await import(process.argv[1]);
    await lockFolder(process.argv[2], AbortSignal.abort());
    console.log("locked");`;
  const holder = spawn(process.execPath, ["-e", program, `${ROOT}/src/system/lock.ts`, folder]);
  onTestFinished(() => void holder.kill("SIGKILL"));
  await once(holder.stdout, "data");
  expect(await lockFolder(folder, AT_ONCE)).toBe(null);

  const waiting = lockFolder(folder, FOR_EVER);
  holder.kill("SIGKILL");
  await using lock = await waiting;
  expect(lock).not.toBe(null);
});
