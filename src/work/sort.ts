// Asks the model what the heard people mean. What its answer may do is decided in src/gate/state.ts.
import * as z from "zod";
import { endpointOf, type Login, type ModelChoice, secretsOf } from "../codex/login.ts";
import { askModel } from "../codex/responses.ts";
import { partOf, type QuotedFinding, splitAt } from "../gate/parts.ts";
import { type Post, versionOf } from "../gate/pull-request.ts";
import type { Meaning, Sorting } from "../gate/record.ts";
import { isByBot } from "../gate/state.ts";
import type { UnsortedSource } from "../gate/unsorted.ts";
import { withErrorLogged } from "../rework/environment/service-messages.ts";
import type { Secrets } from "../system/secrets.ts";
import { counted } from "../text.ts";
import { endingFaults } from "../verdict/ending.ts";
import type { Usage } from "../verdict/evidence.ts";
import type { Reason } from "../verdict/reasons.ts";
import { type Section, SORTING_INSTRUCTIONS, sectionsOf, sortingPrompt } from "./sort-prompt.ts";

const Answer = z.object({
  sources: z.array(
    z.object({
      source: z.number(),
      kind: z.enum(["request", "fixed", "settled", "for_people", "nothing"]),
      is_minor: z.boolean(),
      findings: z.array(
        z.object({
          quote: z.string(),
          path: z.string().nullable(),
          line: z.number().nullable(),
          is_minor: z.boolean(),
        }),
      ),
    }),
  ),
});
export type SourceAnswer = z.infer<typeof Answer>["sources"][number];

export type SortRequest = ModelChoice & {
  login: Login;
  sources: UnsortedSource[];
  /** The pull request's. */
  author: string | null;
  secrets: Secrets;
  log: (line: string) => void;
};

/** After an outage nothing is sorted. After any other failure everything is a request. */
export async function sort(
  request: SortRequest,
): Promise<{ sortings: Sorting[]; usage?: Usage; outage: Reason | null }> {
  const { login, sources, author, effort, secrets, log } = request;
  secrets.add(...secretsOf(login));
  const [endpoint, model] = [
    endpointOf(login),
    request.model ?? (login.kind === "own" ? login.settings.model : undefined),
  ];
  const sections = sectionsOf(sources, author);
  const prompt = secrets.redact(sortingPrompt(sections));
  const reply = endpoint
    ? await askModel(endpoint, { instructions: SORTING_INSTRUCTIONS, prompt, answer: Answer, model, effort })
    : ({ kind: "failure", outage: undefined, error: "it needs an OpenAI key or a provider" } as const);

  if (reply.kind === "answer") {
    log(
      `Sorted ${counted(sections.flatMap(({ posts }) => posts).length, "post")}, for ${counted(reply.usage.inputTokens + reply.usage.outputTokens, "token")}`,
    );
    return { sortings: sortingsOf(sections, reply.value.sources), usage: reply.usage, outage: null };
  }
  const { outage, error } = reply;
  if (outage) {
    const ending = { exitCode: null, signal: null, stopped: null, turn: "failed", error, outage } as const;
    return { sortings: [], outage: endingFaults(withErrorLogged(ending, log))[0] ?? null };
  }
  log(`The sorting failed, so every new post counts as a request: ${error}`);
  return { sortings: sortingsOf(sections, []).map((sorting) => ({ ...sorting, isUnanswered: true })), outage: null };
}

/** In doubt a post is a request: where the answer leaves it out, contradicts itself, or has not seen all of it. */
export function sortingsOf(sections: Section[], answers: SourceAnswer[]): Sorting[] {
  return sections.flatMap((section, index) => {
    const { source, posts, isCut } = section;
    const [first, ...others] = answers.filter((each) => each.source === index + 1);
    const answer = others.every(({ kind }) => kind === first?.kind) ? first : undefined;
    return posts.map((post): Sorting => {
      const sorting = { post: post.id, version: versionOf(post) };
      if (source.kind !== "thread") return { ...sorting, ...sortingOfBody(source, post, isCut ? undefined : answer) };
      if (post !== posts.at(-1)) return { ...sorting, meaning: "nothing" };
      const isDoubtful =
        !answer || (isCut && answer.kind !== "request" && (!isByBot(post) || post === source.messages[0]?.post));
      return { ...sorting, meaning: isDoubtful ? "request" : meaningOf(answer, posts) };
    });
  });
}

function meaningOf({ kind, is_minor }: SourceAnswer, posts: Post[]): Meaning {
  return kind === "request" && is_minor && posts.every(isByBot) ? "minor" : kind;
}

function sortingOfBody(
  { kind, messages }: UnsortedSource,
  post: Post,
  answer: SourceAnswer | undefined,
): Pick<Sorting, "meaning" | "parts" | "minorParts"> {
  const text = messages.find((message) => message.post === post)?.text ?? "";
  const findings = (answer?.findings ?? []).map((finding) => quotedFinding(finding, post));
  if (answer && findings.length === 0 && meaningOf(answer, [post]) !== "request")
    return { meaning: meaningOf(answer, [post]) };
  if (findings.length > 0 && findings.every(({ isMinor }) => isMinor)) return { meaning: "minor" };

  const split = findings.length > 0 ? splitAt(findings, text) : null;
  if (split) {
    const parts = split.filter(({ isMinor }) => !isMinor).map(({ part }) => part);
    return { meaning: "request", parts, minorParts: split.length - parts.length };
  }
  // Some bots keep one comment and write each review into it, so there the whole is known by its text too.
  return { meaning: "request", ...(kind === "comment" && { parts: [partOf(text, { path: null, line: null })] }) };
}

/** The path goes into git's arguments, and must lie in the repository. */
function quotedFinding({ quote, path, line, is_minor }: SourceAnswer["findings"][number], post: Post): QuotedFinding {
  const names = path?.replace(/^\.\//, "").split("/") ?? [""];
  const isFile = (path?.length ?? 0) <= 300 && names.every((name) => !/^\.{0,2}$|\p{Cc}/u.test(name));
  return {
    quote,
    path: isFile ? names.join("/") : null,
    line: isFile && line !== null && Number.isSafeInteger(line) && line > 0 ? line : null,
    isMinor: is_minor && isByBot(post),
  };
}
