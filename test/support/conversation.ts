// A pull request as the pure gate sees it, and a job that acts on it without Codex or GitHub.
import { assess } from "../../src/gate/assess.ts";
import { gateOf } from "../../src/gate/gate.ts";
import { hideRecord } from "../../src/gate/record.ts";
import { entryOf, FIXED, REVERTED, recordOf } from "./history.ts";

const WRITERS = ["author", "reviewer", "maintainer"];

export class Conversation {
  number = 1;
  author = "author";
  comments = [];
  reviews = [];
  threads = [];
  commits = [];
  ticks = 0;
  reworks = [];

  constructor(public policy = {}) {}

  post(author, body) {
    const at = new Date(++this.ticks * 1000).toISOString();
    return {
      id: `post${this.ticks}`,
      url: `url${this.ticks}`,
      author,
      editor: undefined,
      body,
      at,
      isOwn: author === "self[bot]",
    };
  }

  comment(author, body) {
    this.comments.push(this.post(author, body));
  }

  review(author, state, body = "") {
    this.reviews.push({ ...this.post(author, body), state });
    return this.reviews.at(-1);
  }

  thread(author, body = "Fix this.", review = this.review(author, "COMMENTED")) {
    const comments = [{ ...this.post(author, body), at: review.at }];
    this.threads.push({
      id: `thread${this.threads.length}`,
      reviewId: review.id,
      isOutdated: false,
      resolvedBy: undefined,
      path: "a.js",
      lines: null,
      comments,
    });
    return this.threads.at(-1);
  }

  reply(thread, author, body) {
    thread.comments.push(this.post(author, body));
  }

  get assessment() {
    const { trigger = "review-comments", users = [], bots = [] } = this.policy;
    return assess(this, { trigger, allowed: { users, bots } }, (login) => WRITERS.includes(login));
  }

  get gate() {
    return gateOf(this.assessment).state;
  }

  recordWaivers() {
    const waivers = this.assessment.unrecordedWaivers;
    if (waivers.length > 0) this.comment("self[bot]", hideRecord(recordOf({ waivers })));
  }

  /** Starts on what waits. The function returned posts the verdicts. */
  startRework(proceeds) {
    const { waiting } = this.assessment;
    this.reworks.push(...waiting.map(({ origin }) => origin.id));
    const findings = waiting.map(({ origin }) => entryOf(origin.id, [proceeds(origin.id) ? FIXED : REVERTED], origin));
    return () => findings.length > 0 && this.comment("self[bot]", hideRecord(recordOf({ findings })));
  }

  rework(proceeds) {
    this.startRework(() => proceeds)();
  }
}
