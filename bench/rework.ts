// One fix, by a model that answers at once: bare, through the command line, and through the Action.
import fs from "node:fs";
import path from "node:path";
import { BRANCH } from "../test/support/github/state.ts";
import { CART, done, fix, read, writeFiles } from "../test/support/project.ts";
import { API_KEY, CLI, CODEX, ROOT, sh } from "../test/support/system.ts";
import { createWorld } from "../test/support/world.ts";
import { ms, type Row, race, succeed, times } from "./measure.ts";

const FINDING = "An empty cart should cost 0.";
const NATIVE = fs.realpathSync(sh(`ls node_modules/@openai/codex-linux-${process.arch}/vendor/*/bin/codex`, ROOT));

export function addFiles(root: string, count: number): void {
  for (let index = 0; index < count; index++) {
    const folder = path.join(root, `packages/p${Math.floor(index / 1000)}/m${Math.floor(index / 10) % 100}`);
    if (index % 10 === 0) fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, `f${index % 10}.js`), `export const n = ${index % 5000};\n`);
  }
  sh("git add -A; git -c gc.auto=0 commit -qm 'Add packages'; git repack -adq", root);
}

export async function benchRework(files: number, rounds: number): Promise<Row[]> {
  const world = await createWorld({ latencyMs: 0 });
  try {
    const { model, pull, github, root } = world;
    const desk = path.join(root, "desk");
    if (files > 0) {
      addFiles(desk, files);
      sh(`git -c gc.auto=0 push -q origin ${BRANCH} ${BRANCH}:main`, desk);
    }
    const offline =
      "[features]\nplugins = false\napps = false\napi_key_model_discovery = false\n[analytics]\nenabled = false";
    const config = `[model_providers.bare]\nname = "Bare"\nbase_url = "${model.url.replace("/responses", "")}"\n${offline}`;
    const permissions = `[permissions.work]\nextends = ":workspace"\n[permissions.work.filesystem]\n"${root}/with-key/.ssh" = "deny"`;
    writeFiles(root, {
      "bare/.codex/config.toml": `model_provider = "bare"\nsandbox_mode = "workspace-write"\n${config}`,
      "bare-hiding/.codex/config.toml": `model_provider = "bare"\ndefault_permissions = "work"\n${config}\n${permissions}`,
      "with-key/.ssh/id": "",
    });

    const start = pull.head;

    const reset = (): void => {
      sh(`git checkout -q --detach; git reset -q --hard ${start}; sleep 1; git status -s`, desk);
      model.play({ work: [read, fix, done] });
    };
    const command =
      (words: string[], home = "bare") =>
      () => {
        reset();
        const env = { PATH: process.env.PATH, HOME: path.join(root, home), OPENAI_API_KEY: API_KEY };
        return () => succeed(words, { cwd: desk, input: FINDING, env });
      };
    const exec = ["exec", "--json", "-"];
    const run = [
      ...CLI,
      "run",
      "--finding",
      "-",
      "--path",
      CART,
      "--line",
      "3",
      "--codex-path",
      CODEX,
      "--responses-api-endpoint",
      model.url,
    ];
    const time = await race(rounds, {
      status: command(["git", "status", "--porcelain"]),
      bare: command([CODEX, ...exec]),
      native: command([NATIVE, ...exec]),
      bareNewHome: () => {
        const home = path.basename(fs.mkdtempSync(path.join(root, "new-")));
        fs.cpSync(path.join(root, "bare/.codex/config.toml"), path.join(root, home, ".codex/config.toml"));
        return command([CODEX, ...exec], home)();
      },
      bareHiding: command([CODEX, ...exec], "bare-hiding"),
      cli: command(run, "empty"),
      cliHiding: command(run, "with-key"),
      action: () => {
        reset();
        github.git(`update-ref refs/heads/${BRANCH} ${start}`);
        Object.assign(pull, { comments: [], reviews: [], threads: [] }).thread("reviewer", FINDING);
        const job = world.prepareJob({ checkout: false, inputs: { "working-directory": desk } });
        return async () => {
          const { outputs, log } = await job.begin().finished;
          if (outputs.proceed !== "true") throw new Error(log);
        };
      },
    });

    const size = files === 0 ? "5 files" : `${files.toLocaleString("en-US")} files`;
    const against = (ours: number): string =>
      `${ms(ours)}, ${files === 0 ? `${times(ours / time.bare)} bare` : `bare + ${((ours - time.bare) / time.status).toFixed(1)} \`git status\``}`;
    const target = files === 0 ? "1.5× bare" : "bare + 5";
    return [
      [
        `${size}: bare \`codex exec\``,
        `${ms(time.bare)} (native binary ${ms(time.native)}; \`git status\` ${ms(time.status)})`,
      ],
      [`${size}: the same, in a new Codex home`, against(time.bareNewHome)],
      [`${size}: the same, told to hide one folder`, against(time.bareHiding)],
      [`${size}: \`rework-gate run\`, nothing to hide`, against(time.cli), target],
      [`${size}: \`rework-gate run\`, hiding \`~/.ssh\``, against(time.cliHiding), target],
      [`${size}: the Action, with push and publishing`, against(time.action)],
    ];
  } finally {
    world.close();
  }
}
