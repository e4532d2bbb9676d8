// A pull request as the pure gate sees it, and a job that acts on it without Codex or GitHub.
import { assess, commandRecord } from "../../src/gate/assess.ts";
import { gateOf } from "../../src/gate/gate.ts";
import { hideAnswerMarker, hideRecord } from "../../src/gate/record.ts";
import { hideSavedRework } from "../../src/gate/saved-rework.ts";
import { sortingsOf } from "../../src/work/sort.ts";
import { sectionsOf, sortingPrompt } from "../../src/work/sort-prompt.ts";
import { entryOf, FIXED, REVERTED, recordOf } from "./history.ts";
import { answersTo } from "./model.ts";

const WRITERS = ["author", "reviewer", "maintainer"];

export class Conversation {
  number = 1;
  author = "author";
  head = "head0";
  comments = [];
  reviews = [];
  threads = [];
  commits = [];
  sortings = [];
  isDraft = false;
  ticks = 0;
  reworks = [];
  /** The commits of `apply` and `undo`. */
  pushed = [];
  policy;

  constructor(policy = {}) {
    this.policy = policy;
  }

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
    return thread.comments.at(-1);
  }

  get assessment() {
    const { trigger = "review-comments", fixes = "push", users = [], bots = [] } = this.policy;
    return assess(this, { trigger, fixes, allowed: { users, bots } }, (login) => WRITERS.includes(login));
  }

  get gate() {
    return gateOf(this.assessment).state;
  }

  /** `meanings` is as for the scripted model, or gives the answer for each source of the prompt by its index. */
  sort(meanings = {}) {
    const sections = sectionsOf(this.assessment.unsorted, this.author);
    const answers =
      typeof meanings === "function"
        ? sections.map((section, index) => ({ source: index + 1, ...meanings(index, section) }))
        : answersTo(sortingPrompt(sections), meanings);
    this.sortings.push(...sortingsOf(sections, answers));
    return this;
  }

  recordWaivers() {
    const waivers = this.assessment.unrecordedWaivers;
    if (waivers.length > 0) this.comment("self[bot]", hideRecord(recordOf({ waivers })));
  }

  /** Gives what the Action said. */
  answerCommands() {
    const { answers } = this.assessment;
    for (const { to } of answers) this.comment("self[bot]", hideAnswerMarker({ to: to.id }));
    return answers.map(({ text }) => text);
  }

  applyAndUndo() {
    const { toApply, toUndo } = this.assessment;
    const applied = toApply.map(({ command, flag }) => ({
      ...commandRecord(command, [flag.id]),
      commit: `applied ${flag.id}`,
    }));
    const undone = toUndo.map(({ command, finding }) => ({
      ...commandRecord(command, [finding]),
      commit: `undone ${finding}`,
    }));
    this.pushed.push(...[...applied, ...undone].map(({ commit }) => commit));
    if (applied.length + undone.length > 0) this.comment("self[bot]", hideRecord(recordOf({ applied, undone })));
  }

  /** Starts on what waits. The function returned posts the verdicts, with a patch for each that is held. */
  startRework(proceeds, fields = {}) {
    const { waiting } = this.sort().assessment;
    this.reworks.push(...waiting.map(({ origin }) => origin.id));
    const findings = waiting.map(({ origin, finding }) => {
      const claim = finding.claim && { by: finding.claim.by, head: this.head, tree: this.head };
      return proceeds(origin.id)
        ? entryOf(origin.id, [FIXED], { ...origin, claim, commit: claim ? null : `fixed ${origin.id}`, ...fields })
        : entryOf(origin.id, [REVERTED], { ...origin, claim, ...fields });
    });
    const saved = findings.map(({ id, proceed }) =>
      hideSavedRework({
        finding: id,
        summary: "I tried.",
        subject: "",
        objections: proceed ? [] : ["It fails."],
        patch: proceed ? null : Buffer.from("+half\n"),
      }),
    );
    return () =>
      findings.length > 0 && this.comment("self[bot]", [hideRecord(recordOf({ findings })), ...saved].join("\n"));
  }

  rework(proceeds, fields = {}) {
    this.startRework(() => proceeds, fields)();
  }
}
