// One finding, with a model that answers at once: bare, through the command line, and through the Action.
import path from "node:path";
import { BRANCH } from "../test/support/github/state.ts";
import { shell } from "../test/support/model.ts";
import { CART, done, fix, gaveUp, read, writeFiles } from "../test/support/project.ts";
import { API_KEY, CLI, CODEX, sh } from "../test/support/system.ts";
import { createWorld } from "../test/support/world.ts";
import { addFiles, ms, type Row, race, succeed, times } from "./measure.ts";

const FINDING = "An empty cart should cost 0.";

function runWith(endpoint: string, ...flags: string[]): string[] {
  const place = ["--finding", "-", "--path", CART, "--line", "3", "--max-attempts", "1"];
  return [...CLI, "run", ...place, "--codex-path", CODEX, "--responses-api-endpoint", endpoint, ...flags];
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
    const provider = `[model_providers.bare]\nname = "Bare"\nbase_url = "${model.url.replace("/responses", "")}"`;
    writeFiles(root, {
      "home/.codex/config.toml": `model_provider = "bare"\nsandbox_mode = "workspace-write"\n${provider}\n${offline}`,
      "home/.ssh/id": "",
    });

    const start = pull.head;
    const reset = (ending: object): void => {
      sh(`git checkout -q --detach; git reset -q --hard ${start}; sleep 1; git status -s; sync`, desk);
      model.play({ work: [read, fix, ending] });
    };
    const command =
      (words: string[], ending = done) =>
      () => {
        reset(ending);
        const env = { PATH: process.env.PATH, HOME: path.join(root, "home"), OPENAI_API_KEY: API_KEY };
        return () => succeed(words, { cwd: desk, input: FINDING, env }, ending === done ? 0 : 1);
      };
    const time = await race(rounds, {
      status: command(["git", "status", "--porcelain"]),
      bare: command([CODEX, "exec", "--json", "-"]),
      held: command(runWith(model.url), gaveUp),
      inDoubt: command(runWith(model.url, "--second-opinion", "in-doubt")),
      always: command(runWith(model.url)),
      action: () => {
        reset(done);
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
      `${ms(ours)}, ${times(ours / time.bare)} bare, ${ms(ours - time.bare)} more`;
    return [
      [`${size}: bare \`codex exec\``, `${ms(time.bare)} (\`git status\` ${ms(time.status)})`],
      [`${size}: \`rework-gate run\`, held`, against(time.held)],
      [`${size}: a fix, with no second opinion`, against(time.inDoubt)],
      [`${size}: a fix, with its second opinion`, against(time.always)],
      [`${size}: the same through the Action, with push and publishing`, against(time.action)],
    ];
  } finally {
    world.close();
  }
}

const LARGE_CHANGES = [
  ["A 2 GB untracked file beside a fix", "head -c 2G /dev/urandom > data.bin", fix],
  ["A 100 MB diff on one line", "", shell("head -c 75M /dev/urandom | base64 -w0 > line.txt")],
] as const;

export async function benchLargeChanges(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [label, before, step] of LARGE_CHANGES) {
    const { root, model, close } = await createWorld({ latencyMs: 0, work: [step, gaveUp] });
    try {
      const cwd = path.join(root, "desk");
      sh(`mkdir ../home; ${before}\nsync`, cwd);
      const env = { PATH: process.env.PATH, HOME: path.join(root, "home"), OPENAI_API_KEY: API_KEY };
      // Python's `getrusage` gives the largest of all the processes below it, git and Codex too.
      const measure =
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:]); print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)";
      const began = performance.now();
      const output = await succeed(["python3", "-c", measure, ...runWith(model.url)], { cwd, input: FINDING, env });
      if (!output.startsWith("HELD  changed")) throw new Error(output);
      const megabytes = Math.round(Number(output.trim().split("\n").at(-1)) * 0.001024);
      rows.push([label, `${ms(performance.now() - began)}, ${megabytes} MB in the largest process`, "seconds, 500 MB"]);
    } finally {
      close();
    }
  }
  return rows;
}
