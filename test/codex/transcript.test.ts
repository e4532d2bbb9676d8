import { expect, test } from "vitest";
import { Transcript } from "../../src/codex/transcript.ts";

const command = (stage, text) => ({
  type: `item.${stage}`,
  item: { type: "command_execution", id: "item", command: text, exit_code: 0 },
});

function transcriptOf(...events) {
  const transcript = new Transcript();
  for (const event of events) transcript.read(JSON.stringify(event));
  return transcript;
}

test("each command is kept once, whether or not it ended", () => {
  expect(transcriptOf(command("started", "ls"), command("completed", "ls"), command("started", "make"))).toMatchObject({
    commands: ["ls", "make"],
    commandsDropped: false,
  });
});

test("a command that there is no room for is left out whole, and that is said", () => {
  expect(transcriptOf(command("started", "x".repeat(5 * 2 ** 20)), command("started", "ls"))).toMatchObject({
    commands: ["ls"],
    commandsDropped: true,
  });
});
