// What `watch` adds to somebody's own `codex exec`, beside what `run` adds to it. Both ask for a second opinion.
import fs from "node:fs";
import path from "node:path";
import { startModel } from "../test/support/model.ts";
import { CART, createProject, done, fix, lenient, read, writeFiles } from "../test/support/project.ts";
import { CLI, CODEX, remove, scratchFolder, sh } from "../test/support/system.ts";
import { codex, FINDING, ownCodexConfig, PROVIDER_KEY } from "../test/support/watch.ts";
import { addFiles, ms, type Row, race, succeed } from "./measure.ts";

export async function benchWatch(files: number, rounds: number): Promise<Row[]> {
  const root = scratchFolder();
  const model = await startModel({ check: lenient, latencyMs: 0 });
  try {
    const [repo, home, finding] = ["repo", "home", "finding.txt"].map((name) => path.join(root, name));
    createProject(repo);
    if (files > 0) addFiles(repo, files);
    writeFiles(home, { ".codex/config.toml": ownCodexConfig(model.url) });
    fs.writeFileSync(finding, FINDING);

    const command = (words: string[]) => () => {
      // git reads again each file that is as new as the index, which no settled checkout has.
      sh("git checkout -q .; sleep 1; git status -s", repo);
      model.play({ work: [read, fix, done] });
      return () => succeed(words, { cwd: repo, env: { PATH: process.env.PATH, HOME: home, OWN_KEY: PROVIDER_KEY } });
    };
    const flags = ["--finding", finding, "--path", CART, "--line", "3", "--codex-path", CODEX];
    const time = await race(rounds, {
      bare: command(codex(FINDING)),
      watch: command([...CLI, "watch", ...flags, "--", ...codex(FINDING)]),
      run: command([...CLI, "run", ...flags]),
    });

    const size = files === 0 ? "5 files" : `${files.toLocaleString("en-US")} files`;
    return [
      [
        `${size}: what \`rework-gate watch\` adds to a \`codex exec\` of ${ms(time.bare)}`,
        ms(time.watch - time.bare),
        `what \`run\` adds: ${ms(time.run - time.bare)}`,
      ],
    ];
  } finally {
    model.close();
    remove(root);
  }
}
