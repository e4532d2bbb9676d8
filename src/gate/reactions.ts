// A reaction remembers what a post means, and notifies nobody.
import { type Post, versionOf } from "./pull-request.ts";
import { MEANINGS, type Meaning, type Sorting } from "./record.ts";

/** These are stored on pull requests: never change one. 👀 has always meant that a finding is taken up. */
export const REACTIONS: Record<Meaning, string> = {
  request: "EYES",
  minor: "LAUGH",
  fixed: "ROCKET",
  settled: "HOORAY",
  for_people: "THUMBS_UP",
  nothing: "HEART",
};

export type ReactionChange = { post: Post; remove: string[]; add: string };

/** Null for a post that has not been sorted since it last changed. Of several, a request wins. */
export function meaningInReactions({ reactions = [], editedAt }: Post): Meaning | null {
  const current = reactions.filter(({ at }) => editedAt === undefined || (at !== null && at > editedAt));
  return MEANINGS.find((meaning) => current.some(({ content }) => content === REACTIONS[meaning])) ?? null;
}

/** What it takes for the posts to show their sortings. A post that has changed since gets none. */
export function reactionChanges(posts: Post[], sortings: Sorting[]): ReactionChange[] {
  return sortings.flatMap(({ post: id, version, meaning, isUnanswered }) => {
    const post = posts.find((each) => each.id === id);
    if (!post || isUnanswered || versionOf(post) !== version || meaningInReactions(post) === meaning) return [];
    return [{ post, remove: post.reactions?.map(({ content }) => content) ?? [], add: REACTIONS[meaning] }];
  });
}
