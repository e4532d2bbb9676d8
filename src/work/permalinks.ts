// Codex has no network, so a permalink into this repository is given to it as the lines that it shows.
import querystring from "node:querystring";
import type { WaitingFinding } from "../gate/waiting.ts";
import { readTexts } from "../git/blobs.ts";
import type { Git } from "../git/git.ts";
import type { RemoteBranch } from "../git/remote.ts";
import { Problem } from "../problem.ts";
import { withUnixLineEnds } from "../text.ts";
import type { Finding } from "../verdict/finding.ts";

const MOST_LINKS = 5;
const MOST_LINES = 200;
const PERMALINK = /^\/blob\/([0-9a-f]{7,64})\/([^\s#?<>"]+)(?:\?[^\s#]*)?#L(\d+)(?:C\d+)?(?:-L(\d+))?/;

type Origin = { git: Git; remote: RemoteBranch; serverUrl: string; repository: string };

/** A link that leads nowhere stays a link. */
export async function withPermalinks(waiting: WaitingFinding[], origin: Origin): Promise<WaitingFinding[]> {
  const tried = new Set<string>();
  const all: WaitingFinding[] = [];
  for (const each of waiting) {
    const linked: NonNullable<Finding["linked"]> = [];
    for (const [url = "", commit = "", file = "", first, last = first] of permalinksIn(each, origin).slice(
      0,
      MOST_LINKS,
    )) {
      // Only a whole id can be fetched.
      if (commit.length >= 40 && !tried.has(commit)) await origin.remote.fetch(commit).catch(unlessProblem);
      tried.add(commit);
      const [content] = await readTexts(origin.git, commit, [querystring.unescape(file)]);
      const firstLine = Math.max(1, Number(first));
      const lines = withUnixLineEnds(content ?? "")
        .split("\n")
        .slice(firstLine - 1, Number(last));
      const text = lines.slice(0, MOST_LINES).join("\n");
      if (text !== "" && !text.includes("\0")) linked.push({ url, firstLine, text });
    }
    all.push({ ...each, finding: { ...each.finding, linked } });
  }
  return all;
}

function permalinksIn({ finding, origin }: WaitingFinding, { serverUrl, repository }: Origin): string[][] {
  const homes = [`${serverUrl}/${repository}`, origin.url.replace(/\/pull\/.*/, "")].map((home) => home.toLowerCase());
  const text = [
    ...finding.messages.filter(({ isOwn }) => !isOwn).map((message) => message.text),
    finding.guidance,
  ].join("\n");
  const links = new Set(text.match(/https?:\/\/[^\s<>"]+/g));
  return [...links].flatMap((link) => {
    const home = homes.find((each) => link.toLowerCase().startsWith(`${each}/blob/`));
    const [rest, ...fields] = (home && PERMALINK.exec(link.slice(home.length))) || [];
    return home && rest ? [[link.slice(0, home.length) + rest, ...fields]] : [];
  });
}

function unlessProblem(error: unknown): void {
  if (!(error instanceof Problem)) throw error;
}
