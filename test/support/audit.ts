import { expect, onTestFinished } from "vitest";
import { cli } from "./desk.ts";
import { serveGitHub } from "./github/server.ts";
import { GitHubState, REPOSITORY, TOKEN } from "./github/state.ts";

/** A repository with the history that `build` gives it, and the command that audits it. */
export async function auditing(build) {
  const github = new GitHubState();
  build(github);
  const api = await serveGitHub(github);
  onTestFinished(() => {
    api.close();
    expect(api.mistakes).toEqual([]);
  });
  const run = (...args) =>
    cli(["audit", "--repo", REPOSITORY, ...args], { env: { GITHUB_TOKEN: TOKEN, GITHUB_API_URL: api.url } });
  return { github, api, run, json: async (...args) => JSON.parse((await run("--format", "json", ...args)).stdout) };
}
