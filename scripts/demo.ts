// Plays a mixed review through dist/index.js, the real Codex CLI and real git, and then answers the gate.
import { recordIn } from "../src/gate/record.ts";
import { swap } from "../test/support/model.ts";
import { report } from "../test/support/project.ts";
import { playMixedReview } from "./mixed-review.ts";

function show({ author, body }: { author: string; body: string }): void {
  const visible = body.replace(/^(?:<!--.*-->\n)+/, "").replace(/\n+/g, "\n");
  console.log(`  ${author}:\n${visible.replace(/^/gm, "    | ")}`);
}

function expectGate(expected: string): void {
  const { state, description } = github.gateOn(pull.head);
  console.log(`\n== rework-gate: ${state}. ${description} ==`);
  if (state !== expected) throw new Error(`The gate should be at ${expected}.`);
}

console.log("The model is scripted and GitHub is a stand-in, both on loopback. The Action, Codex and git are real.");
const { pull, github, model, threads, start, wake, push, close } = await playMixedReview();
try {
  for (const { path, line, comments } of threads) {
    console.log(`\n== ${path}:${line} ==`);
    comments.forEach(show);
  }
  console.log("\n== The conversation ==");
  pull.comments.forEach(show);
  expectGate("failure");

  const heldFor = (reason: string) => {
    const id = recordIn(pull.comments[0].body)?.findings.find(({ reasons }) => reasons.includes(reason))?.id;
    return threads.find((thread) => thread.id === id);
  };
  const answers = [
    [heldFor("needs_input"), "reviewer", "60."],
    [heldFor("verify_failed"), "maintainer", "/rework waive The form allows no more than 100%."],
    [heldFor("edit_reverted"), "author", "/rework waive I will raise it together with the invoices."],
  ];
  push("sed -i 's/4\\.9/FEE/; 2a const FEE = 4.9;' src/shipping.js");
  const raised = { subject: "Ship for free from 60", summary: "It is 60 now.", changed_files: ["src/shipping.js"] };
  model.play({
    work: [swap("src/shipping.js", "const FREE_FROM = 50;", "const FREE_FROM = 60;"), report("completed", raised)],
  });
  for (const [thread, author, body] of answers) pull.reply(thread, author, body);
  await wake();
  for (const [{ path, line, comments }] of answers) {
    console.log(`\n== ${path}:${line}, later ==`);
    comments.slice(2).forEach(show);
  }
  console.log("\n== The conversation, later ==");
  pull.comments.slice(1).forEach(show);
  console.log(`\n== The commits ==\n${github.git(`log --reverse --format='  %h %s' ${start}..${pull.head}`)}`);
  expectGate("success");
} finally {
  close();
}
console.log("\nThose were scripted situations. They say nothing about how often a real model fails.");
