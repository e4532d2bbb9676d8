// No record tells of a flag that its reviewer has settled with a reply. The Action's reaction to that reply does.
import type { StandingFlag } from "../audit/pull-request-history.ts";
import { isBot, isSamePerson } from "../gate/people.ts";
import { REACTIONS } from "../gate/reactions.ts";
import type { Client } from "./client.ts";
import { ACTOR, type Actor, DEFAULT_IDENTITY, loginOf } from "./nodes.ts";

const THREADS_AT_ONCE = 50;
const REPLIES = `... on PullRequestReviewThread { comments(last: 20) { nodes { createdAt author ${ACTOR}
  reactionGroups { content reactors(first: 5) { nodes { __typename ... on Bot { login } } } } } } }`;

type Reply = {
  createdAt: string;
  author: Actor;
  reactionGroups: { content: string; reactors: { nodes: Actor[] } }[] | null;
};
type Threads = Record<string, { comments: { nodes: Reply[] } } | null>;

export async function withoutSettled(
  client: Client,
  flags: StandingFlag[],
  recordAuthors: string[],
): Promise<StandingFlag[]> {
  const isAction = (actor: Actor): boolean =>
    actor?.__typename === "Bot" &&
    [DEFAULT_IDENTITY, ...recordAuthors].some((own) => isSamePerson(own, loginOf(actor)));
  const settles = ({ item, raisedAt }: StandingFlag, { createdAt, author, reactionGroups }: Reply): boolean =>
    isSamePerson(loginOf(author), item.who) &&
    createdAt > raisedAt &&
    (item.kind === "open_flag" || createdAt <= item.at) &&
    (reactionGroups ?? []).some(
      ({ content, reactors }) => content === REACTIONS.settled && reactors.nodes.some(isAction),
    );

  const inThreads = flags.filter(({ item, thread }) => thread && !isBot(item.who ?? ""));
  const settled = new Set<StandingFlag>();
  for (let from = 0; from < inThreads.length; from += THREADS_AT_ONCE) {
    const some = inThreads.slice(from, from + THREADS_AT_ONCE);
    const fields = some.map(({ thread }, index) => `t${index}: node(id: ${JSON.stringify(thread)}) { ...replies }`);
    const threads = await client.graphql<Threads>(
      `query { ${fields.join(" ")} } fragment replies on Node { ${REPLIES} }`,
      {},
    );
    for (const [index, flag] of some.entries())
      if (threads[`t${index}`]?.comments.nodes.some((reply) => settles(flag, reply))) settled.add(flag);
  }
  return flags.filter((flag) => !settled.has(flag));
}
