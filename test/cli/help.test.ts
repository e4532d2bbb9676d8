import { expect, test } from "vitest";
import * as z from "zod";
import { parseArguments } from "../../src/cli/arguments.ts";
import { cli } from "../support/desk.ts";

test.each(["--help", "-h", "help", "help run", "--help run", "run --help", "classify -h"])(
  "`%s` prints the usage and exits 0",
  async (words) => {
    expect(await cli(words.split(" "))).toMatchObject({ code: 0, stdout: expect.stringContaining("Usage") });
  },
);

test.each([
  ["run --finding x --instructions -h", /--instructions=-XYZ/],
  ["run --finding x --verify-command --version", /--verify-command=-XYZ/],
  ["run --finding x --verify-command make --help", /--help judges nothing/],
  ["classify log -h", /--help judges nothing/],
  ["classify log --version", /Unknown option '--version'/],
  ["classify -- --help", /--help cannot be read/],
  ["rerun --help", /no command "rerun"/],
])("`%s` judges nothing, and so does not exit 0", async (words, complaint) => {
  expect(await cli(words.split(" "))).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(complaint) });
});

test("words after -- are passed on untouched", () => {
  const words = ["codex", "--help", "--json", "--", "", "-h"];
  expect(parseArguments(["--", ...words], z.object({}))).toEqual({ options: {}, json: false, positionals: words });
});
