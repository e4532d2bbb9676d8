// Replies that are one review notify once.
import { MARK } from "../gate/record.ts";
import { type Client, explainingFailure, NO_RETRY } from "./client.ts";

/** GitHub gives a request ten seconds. */
const REPLIES_AT_ONCE = 20;
/** By this a later job tells the Action's own pending review from a person's draft. */
const BODY = `${MARK}replies -->`;
const PERMISSION = "`pull-requests: write`";

export type Reply = { thread: string; body: string };

/** If it fails, any of the replies may be there, or in a review that is still pending. */
export function postAsReview({ graphql }: Client, pullRequest: string, replies: Reply[]): Promise<void> {
  return explainingFailure("post the replies as one review", PERMISSION, async () => {
    const { addPullRequestReview } = await graphql<{ addPullRequestReview: { pullRequestReview: { id: string } } }>(
      `mutation($pullRequest: ID!, $body: String!) {
        addPullRequestReview(input: { pullRequestId: $pullRequest, body: $body }) { pullRequestReview { id } } }`,
      { pullRequest, body: BODY, ...NO_RETRY },
    );
    const review = addPullRequestReview.pullRequestReview.id;
    for (let from = 0; from < replies.length; from += REPLIES_AT_ONCE) {
      const some = replies.slice(from, from + REPLIES_AT_ONCE);
      const fields = some.map(
        ({ thread }, index) => `r${index}: addPullRequestReviewThreadReply(input: { pullRequestReviewId: $review,
          pullRequestReviewThreadId: ${JSON.stringify(thread)}, body: $body${index} }) { clientMutationId }`,
      );
      if (from + some.length === replies.length)
        fields.push(
          "submitPullRequestReview(input: { pullRequestReviewId: $review, event: COMMENT }) { clientMutationId }",
        );
      const parameters = some.map((_, index) => `$body${index}: String!`).join(", ");
      const bodies = Object.fromEntries(some.map(({ body }, index) => [`body${index}`, body]));
      await graphql(`mutation($review: ID!, ${parameters}) { ${fields.join("\n")} }`, {
        review,
        ...bodies,
        ...NO_RETRY,
      });
    }
  });
}

/** An identity has one pending review at most, and while it has, GitHub takes no other reply from it. */
export async function deletePendingReview({ graphql }: Client, review: string): Promise<void> {
  await explainingFailure("delete its own pending review", PERMISSION, () =>
    graphql(
      "mutation($review: ID!) { deletePullRequestReview(input: { pullRequestReviewId: $review }) { clientMutationId } }",
      { review },
    ),
  );
}
