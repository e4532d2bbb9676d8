// What a job that reworks reads besides the conversation, in the same request.
import type { PullRequestDetails } from "../gate/pull-request.ts";
import { ACTOR, type Actor, loginOf } from "./nodes.ts";

export const DETAILS = `title body lastEditedAt editor ${ACTOR} baseRefName
  baseRef { target { ... on Commit { tree { entries { name } } history(first: 20) { nodes { messageHeadline } } } } }`;
export const WRITERS = "collaborators(query: $author, first: 100) { edges { permission node { login } } }";

export type DetailsNode = {
  title: string;
  body: string;
  lastEditedAt: string | null;
  editor: Actor;
  baseRefName: string;
  baseRef: {
    target: { tree: { entries: { name: string }[] | null }; history: { nodes: { messageHeadline: string }[] } };
  } | null;
};
export type WritersNode = { collaborators?: { edges: { permission: string; node: { login: string } }[] } | null };

export function toDetails({
  title,
  body,
  lastEditedAt,
  editor,
  baseRefName,
  baseRef,
}: DetailsNode): PullRequestDetails {
  return {
    title,
    description: body,
    editor: lastEditedAt ? loginOf(editor) : undefined,
    baseBranch: baseRefName,
    // A squash merge adds the pull request's number, which is no convention for a commit to follow.
    commitSubjects:
      baseRef?.target.history.nodes.map(({ messageHeadline }) => messageHeadline.replace(/ \(#\d+\)$/, "")) ?? [],
    usesCommitlint: baseRef?.target.tree.entries?.some(({ name }) => /^\.?commitlint/.test(name)) ?? false,
  };
}

export function writersIn({ collaborators }: WritersNode): string[] {
  return (collaborators?.edges ?? [])
    .filter(({ permission }) => ["WRITE", "MAINTAIN", "ADMIN"].includes(permission))
    .map(({ node }) => node.login);
}

/** Not every token may list collaborators. GitHub then answers the rest of the query, and that will do. */
export function withoutWriters<Data>(error: unknown): Data {
  const { data, errors } = error as { data?: Data; errors?: { path?: unknown[] }[] };
  if (data && errors?.every(({ path }) => path?.includes("collaborators"))) return data;
  throw error;
}
