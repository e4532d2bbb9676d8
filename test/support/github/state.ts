// What the stand-in for GitHub remembers, and what people do to it.
import { sh } from "../system.ts";

export const REPOSITORY = "example/shop";
export const BRANCH = "feature";
export const ACTIONS_BOT = "github-actions[bot]";
export const TOKEN = "ghs_canaryJobToken0123456789";
export const EVERYTHING = ["contents", "pull-requests", "checks", "statuses"];

export class GitHubState {
  /** Who each token is, and what it may write. */
  tokens = { [TOKEN]: { login: ACTIONS_BOT, writes: EVERYTHING } };
  access = { author: "write", reviewer: "write", maintainer: "admin", reader: "read" };
  pulls = [];
  statuses = [];
  checkRuns = [];
  pushes = [];
  /** Each with the `subject`'s node id, `content`, `login` and time. */
  reactions = [];
  // Past 2^31, as GitHub's own ids are.
  lastId = 3_000_000_000;
  clock = Date.parse("2026-03-02T09:00:00Z");
  remote;

  constructor(remote = "") {
    this.remote = remote;
  }

  git(args, input?) {
    return sh(`git ${args}`, this.remote, input);
  }

  now() {
    this.clock += 1000;
    return new Date(this.clock).toISOString().replace(".000", "");
  }

  openPull(fields = {}) {
    const pull = new Pull(this, this.pulls.length + 1);
    this.pulls.push(Object.assign(pull, fields));
    return pull;
  }

  reactionsTo(post) {
    return this.reactions.filter(({ subject }) => subject === post.nodeId).map(({ content }) => content);
  }

  gateOn(sha) {
    return this.statuses.findLast((status) => status.sha === sha && status.context === "rework-gate");
  }
}

class Pull {
  author = "author";
  title = "Add subtotal";
  body = "";
  editor = null;
  lastEditedAt = null;
  isDraft = false;
  state = "OPEN";
  mergedAt = null;
  updatedAt = "";
  isFork = false;
  comments = [];
  reviews = [];
  threads = [];
  /** For a pull request without a repository behind it. */
  commits = [];
  requestedReviewers = [];

  lastHead = "";
  github;
  number;

  constructor(github, number) {
    this.github = github;
    this.number = number;
    this.updatedAt = github.now();
  }

  get url() {
    return `https://github.com/${REPOSITORY}/pull/${this.number}`;
  }

  get head() {
    this.lastHead = this.github.git(`rev-parse -q --verify refs/heads/${BRANCH} || true`) || this.lastHead;
    return this.lastHead;
  }

  get gate() {
    return this.github.gateOn(this.head)?.state;
  }

  get ownComments() {
    return this.comments.filter(({ body }) => body.startsWith("<!-- rework-gate:record"));
  }

  post(kind, author, body) {
    const id = ++this.github.lastId;
    this.updatedAt = this.github.now();
    return {
      id,
      nodeId: `${kind}_${id}`,
      url: `${this.url}#${kind}-${id}`,
      author,
      body,
      createdAt: this.updatedAt,
      editor: null,
      lastEditedAt: null,
      createdViaEmail: false,
    };
  }

  comment(author, body) {
    this.comments.push(this.post("issuecomment", author, body));
    return this.comments.at(-1);
  }

  review(author, state, body = "", threads = []) {
    const review = { ...this.post("pullrequestreview", author, body), state };
    this.reviews.push(review);
    review.threads = threads.map(({ body, ...place }) => {
      const comment = { ...this.post("discussion", author, body), review };
      const thread = {
        id: `thread_${comment.id}`,
        path: "src/cart.js",
        line: 3,
        side: "RIGHT",
        commit: this.github.remote && this.head,
        resolvedBy: null,
        ...place,
        comments: [comment],
      };
      this.threads.push(thread);
      return thread;
    });
    return review;
  }

  thread(author, body, place = {}) {
    return this.review(author, "COMMENTED", "", [{ body, ...place }]).threads[0];
  }

  reply(thread, author, body) {
    const review = this.review(author, "COMMENTED");
    thread.comments.push({ ...this.post("discussion", author, body), review });
    return thread.comments.at(-1);
  }

  pendingReviewOf(login) {
    return this.reviews.find(({ author, state }) => author === login && state === "PENDING");
  }

  /** Each comment and each submitted review by `login` sends one, as does a request for review. */
  notificationsFrom(login) {
    const posts = [...this.comments, ...this.reviews].filter(
      ({ author, state }) => author === login && state !== "PENDING",
    );
    return posts.length + Math.sign(this.requestedReviewers.length);
  }

  edit(post, editor, body) {
    Object.assign(post, { editor, body, lastEditedAt: this.github.now() });
  }
}
