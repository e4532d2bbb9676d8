// What fetching the pull request's history adds to a checkout of depth 1.
import path from "node:path";
import { fetchHistory } from "../src/git/history.ts";
import { RemoteBranch } from "../src/git/remote.ts";
import { openRepository } from "../src/git/repository.ts";
import { BRANCH, TOKEN } from "../test/support/github/state.ts";
import { sh } from "../test/support/system.ts";
import { createWorld } from "../test/support/world.ts";
import { ms, type Row, race } from "./measure.ts";

/** For `git fast-import`. Each commit rewrites one of 2,000 files. */
function commitsOn(branch: string, from: string, count: number): string {
  const commit = (index: number): string => {
    const content = `${branch} ${from} ${index}\n`.repeat(40);
    const file = `M 100644 inline d${index % 40}/f${index % 2000}\ndata ${content.length}\n${content}`;
    return `commit refs/heads/${branch}\ncommitter a <a@example.com> ${1e9 + index} +0000\ndata 0\n${index === 0 ? `from ${from}\n` : ""}${file}`;
  };
  return Array.from({ length: count }, (_, index) => commit(index)).join("\n");
}

export async function benchHistory(): Promise<Row[]> {
  const { github, api, prepareJob, close } = await createWorld();
  try {
    for (const [branch, count] of [
      ["main", 45_000],
      [BRANCH, 200],
      ["main", 5000],
    ] as const)
      github.git("fast-import --quiet --force", commitsOn(branch, github.git("rev-parse main"), count));
    github.git("repack -adq");
    const commits = github.git(`rev-list --reverse main..${BRANCH}`).split("\n");
    const kilobytesOf = (folder: string): number =>
      Number.parseInt(sh("du -sk --apparent-size .git/objects", folder), 10);

    let added = 0;
    const { fetching, cloning } = await race(3, {
      fetching: async () => {
        const { workspace } = prepareJob();
        const repository = await openRepository(
          workspace,
          { PATH: process.env.PATH ?? "" },
          { missing: "", credential: "" },
        );
        const remote = new RemoteBranch(repository, BRANCH, { serverUrl: api.url, token: TOKEN });
        const before = kilobytesOf(workspace);
        return async () => {
          await fetchHistory(repository, remote, { baseBranch: "main", commits });
          added = kilobytesOf(workspace) - before;
        };
      },
      cloning: () => {
        const { workspace } = prepareJob();
        return async () =>
          sh(`git fetch -q --unshallow file://${github.remote} ${BRANCH} main`, path.resolve(workspace));
      },
    });
    return [
      [
        "The history of 200 commits, on a base of 50,000",
        `${ms(fetching)} and ${added} kB, against ${ms(cloning)} for all history`,
      ],
    ];
  } finally {
    close();
  }
}
