import type { Usage } from "../verdict/evidence.ts";
import type { Finding } from "../verdict/finding.ts";
import type { Sorting } from "./record.ts";

/** Something that someone wrote. Bots' logins end in `[bot]`; a deleted account's is null. */
export type Post = {
  id: string;
  url: string;
  author: string | null;
  /** Undefined when it was never edited. */
  editor: string | null | undefined;
  body: string;
  /** When others could first see it, in ISO 8601. */
  at: string;
  /** Written under the Action's identity, which a person shares when the token is theirs. */
  isOwn: boolean;
  editedAt?: string | undefined;
  isEmail?: boolean | undefined;
  /** GraphQL's id, where `id` is REST's. */
  nodeId?: string;
  /** Those of the Action's identity. */
  reactions?: { content: string; at: string | null }[];
};

/** When it last changed. */
export function versionOf({ at, editedAt = at }: Post): string {
  return editedAt > at ? editedAt : at;
}

export type Review = Post & { state: string };

export type Thread = Pick<Finding, "path" | "lines" | "placement" | "startsInDeletedLines" | "diffHunk"> & {
  id: string;
  reviewId: string | null;
  isOutdated: boolean;
  /** Undefined while it is open. */
  resolvedBy: string | null | undefined;
  /** The Action has resolved it. That is nobody's word, so it counts as open. */
  isResolvedByGate?: boolean;
  /** The commit that its first comment was made on. */
  commit?: string | undefined;
  comments: Post[];
};

/** What only a job that reworks needs to know. */
export type PullRequestDetails = Pick<Post, "editor"> & {
  title: string;
  description: string;
  baseBranch: string;
  /** The latest on the base branch, newest first. */
  commitSubjects: string[];
  usesCommitlint: boolean;
};

/** What the gate is a function of. */
export type Conversation = {
  number: number;
  author: string | null;
  head?: string;
  comments: Post[];
  reviews: Review[];
  threads: Thread[];
  commits: { sha: string; message: string }[];
  /** Whether `commits` reach from the base to the head. */
  hasAllCommits?: boolean;
  isDraft?: boolean;
  isFork?: boolean;
  /** People of whom GitHub has already said that they can push. */
  writers?: string[];
  details?: PullRequestDetails | undefined;
  /** What this run's sorting has said, and cost. */
  sortings?: Sorting[];
  sortingUsage?: Usage | undefined;
};

export function postsOf({ comments, reviews, threads }: Conversation): Post[] {
  return [...comments, ...reviews, ...threads.flatMap((thread) => thread.comments)];
}

export type GateStatus = { state: "success" | "pending" | "failure"; description: string };

export type PullRequest = Conversation & {
  isOpen: boolean;
  isFork: boolean;
  branch: string;
  head: string;
  /** Other open pull requests with the same head. A status belongs to a commit, so they share the gate. */
  sharesHeadWith: number[];
  /** The gate as it shows on `head`. */
  status: { state: string; description: string } | null;
  files: string[];
  nodeId: string;
  /** A review of replies that a job began, and did not live to submit. */
  pendingReplies: string | null;
};
