#!/usr/bin/env node
import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{log,usageProblem}from"./chunk-CMXEQZAG.js";import"./chunk-D6SYTZU7.js";import"./chunk-UULIS4NK.js";import{explain}from"./chunk-O5WZZHPF.js";var package_default={name:"codex-rework-gate",version:"1.0.0",description:"Runs Codex on a review comment and holds the reworks that were reverted or never prov\
en.",license:"MIT",type:"module",bin:{"rework-gate":"dist/cli.js"},files:["dist","action.yml"],engines:{node:">=20.20"},devDependencies:{"@actions/core":"^3.0.1",
"@actions/exec":"^3.0.0","@actions/github":"^9.1.1","@biomejs/biome":"^2.6.12","@octokit/graphql-schema":"^16.0.0","@octokit/openapi":"^24.0.0","@octokit/plugin\
-retry":"^8.1.1","@octokit/plugin-throttling":"^11.0.5","@octokit/webhooks-examples":"^7.6.1","@openai/codex":"0.177.4","@types/node":"^20.19.43",ajv:"^8.21.0",
"csv-stringify":"^6.9.0",diff:"^10.0.1",esbuild:"^0.28.2","fast-check":"^4.11.1",graphql:"^16.16.0",ignore:"^7.0.19",marked:"^18.4.5","playwright-core":"^1.66.1",
"smol-toml":"^1.9.1",tsx:"^4.23.18",typescript:"^7.1.2",vitest:"^4.1.12",yaml:"^2.9.1",zod:"^4.6.7"},scripts:{build:"tsx scripts/build.ts && tsx scripts/generat\
e-docs.ts",test:"vitest run --project main",lint:"biome check --error-on-warnings",format:"biome check --write",typecheck:"tsc",demo:"tsx scripts/demo.ts",bench:"\
tsx bench/main.ts",pictures:"tsx scripts/pictures.ts","test:system":".ci/offline vitest run --project system"}};var USAGE=`rework-gate: run Codex on a review finding, and hold the reworks that failed.

Usage
  rework-gate run --finding FILE|- [options]
  rework-gate classify EVIDENCE_DIR [--json]
  rework-gate classify EVENTS.jsonl [--exit-code N] [--diff PATCH] [--json]
  rework-gate audit (--repo OWNER/NAME | EVIDENCE_DIR...) [options]

run: reworks one finding in this checkout. A fix that proceeds is left uncommitted.
  --finding FILE|-                The reviewer's text, from a file or standard input
  --path FILE                     The file that it is about
  --line N|N-M                    Its line or lines in that file
  --base REF                      The pull request's base: files changed since are traced closely
  --evidence-dir DIR              A new or empty folder outside the checkout
  --json                          Print the verdict as one JSON object
  --verify-command COMMAND        Must pass, in the sandbox, for the rework to proceed
  --ignore-paths PATTERNS         Generated paths, as in .gitignore; may be repeated
  --instructions TEXT             Added to Codex's prompt
  --max-attempts N                Default 2
  --timeout-minutes N             Default 20
  --model NAME                    Default: Codex's own
  --effort LEVEL                  Reasoning effort, such as low or high
  --sandbox MODE                  workspace-write (default) or danger-full-access
  --codex-path FILE               Default: the codex on PATH, else one is installed
  --codex-version VERSION         Install and use this version
  --responses-api-endpoint URL    Default: OpenAI's
  It uses OPENAI_API_KEY, or else your Codex login.

classify: replays saved evidence, or judges a bare \`codex exec --json\` log.
  --exit-code N                   How Codex exited; default 0
  --diff PATCH                    The git diff that the run left; default none

audit: reports on a repository's records (with GITHUB_TOKEN) or on evidence directories.
  --since DATE|SPAN               Such as 2026-01-31, 30d or 12w
  --format FORMAT                 markdown (default), json, csv or html
  --record-authors LOGINS         Other identities whose records count

Exit codes: 0 proceed, 1 held (audit: cut short), 2 bad usage or input, 130 interrupted.
`;var COMMANDS=new Map([["run",()=>import("./run-MREBPM3T.js")],["classify",()=>import("./classify-Z2HM6JGH.js")],["audit",()=>import("./audit-3FMD5MKG.js")]]);
async function main([name="",...args]){let has=(...flags)=>[name,...args].some(word=>flags.includes(word));if(name==="help"||has("--help","-h","--version"))return process.
stdout.write(has("--version")?`${package_default.version}
`:USAGE),0;let load=COMMANDS.get(name.toLowerCase());if(!load)throw usageProblem(`${name?`There is no command ${JSON.stringify(name)}`:"A command is missing"}: \
use run, classify or audit.`);return(await load()).main(args)}for(let stream of[process.stdout,process.stderr])stream.on("error",()=>{});try{process.exitCode=await main(
process.argv.slice(2))}catch(error){log(`rework-gate: ${explain(error)}`),process.exitCode=2}
