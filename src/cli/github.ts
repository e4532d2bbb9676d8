// How the command line reaches GitHub.
import * as z from "zod";
import { type Client, createClient } from "../github/client.ts";
import { Problem } from "../problem.ts";
import { log } from "./output.ts";

export const RepositoryName = z
  .string()
  .normalize("NFKC")
  .regex(/^[\w.-]+\/[\w.-]+$/, "Give it as OWNER/NAME.");

export function connect(repository: string): { client: Client; token: string; serverUrl: string } {
  const { GITHUB_TOKEN, GITHUB_API_URL: apiUrl, GITHUB_GRAPHQL_URL: graphqlUrl, GITHUB_SERVER_URL } = process.env;
  const token = GITHUB_TOKEN?.trim();
  if (!token) {
    throw new Problem(
      "GITHUB_TOKEN is not set.",
      "Set it to a token that can read the repository and its pull requests, such as the one from `gh auth token`.",
    );
  }
  const serverUrl = GITHUB_SERVER_URL || new URL(apiUrl || "https://github.com").origin.replace("//api.", "//");
  return { client: createClient(token, repository, { apiUrl, graphqlUrl }, log), token, serverUrl };
}
