import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{ExitCodeFlag,ReworkFlags,WatchFlags,classifyLog,replay,reworkFor,watchFor}from"./shared.commands.library.js";import{findingFile,judge,readBytes}from"./shared.commands.pr.js";
import{package_default}from"./shared.commands.index.pr.js";import{call}from"./shared.commands.library.pr.js";import"./shared.commands.index.library.pr.js";import"./shared.cli.commands.library.pr.js";
import{log,parseArguments,printVerdict,usageProblem}from"./shared.audit.commands.pr.js";import{text}from"./shared.audit.commands.index.library.pr.js";import{explain}from"./shared.audit.cli.commands.index.library.pr.js";
import"./shared.js";import fs from"node:fs";var LONGEST_PATCH_KIB=64*1024;async function main(args){let{options,json,positionals}=parseArguments(args,ExitCodeFlag.extend({diff:text})),{diff:patchFile,"exi\
t-code":exitCode}=options,[source]=positionals;if(source===void 0||positionals.length>1)throw usageProblem("`classify` takes one evidence directory or one log.");
if(fs.statSync(source,{throwIfNoEntry:!1})?.isDirectory()){if(patchFile!==void 0||exitCode!==void 0)throw usageProblem("An evidence directory holds its own diff\
 and exit code.");return printVerdict(await call({},async caller=>replay(caller,source)),json)}let diff=patchFile&&new TextDecoder().decode(await readBytes(patchFile,
"patch",LONGEST_PATCH_KIB)),given={log:source==="-"?process.stdin:source,diff},verdict=await call({onProgress:log},caller=>classifyLog(caller,given,options));return printVerdict(
verdict,json)}async function main2(args){let{options,json,positionals}=parseArguments(args,ReworkFlags.extend({finding:findingFile}));if(positionals.length>0)throw usageProblem(
`\`run\` takes no argument such as ${JSON.stringify(positionals[0])}: the finding goes in --finding.`);return judge(options.finding,json,(caller,finding)=>reworkFor(
caller,finding,options))}var USAGE=`rework-gate: run Codex on a review finding, and hold the reworks that failed.

Usage
  rework-gate pr NUMBER [--repo OWNER/NAME] [options]
  rework-gate run --finding FILE|- [options]
  rework-gate watch --finding FILE|- [options] -- COMMAND...
  rework-gate classify EVIDENCE_DIR [--json]
  rework-gate classify EVENTS.jsonl [--exit-code N] [--diff PATCH] [--json]
  rework-gate audit (--repo OWNER/NAME | EVIDENCE_DIR...) [options]

pr: shows what the Action would do on a pull request, and leaves the fixes on the local branch
  rework/pr-NUMBER. It needs GITHUB_TOKEN, and writes nothing to GitHub. It works in a fresh
  checkout, so --verify-command has to install what it needs. It takes run's options from
  --evidence-dir on, and these inputs of the Action:
  --repo OWNER/NAME               Default: that of the remote origin
  --fixes WHAT                    push (default), offer or none
  --trigger WHAT                  command, changes-requested or review-comments (default)
  --allow-users LOGINS            Reviewers without write access, or the author
  --allow-bot-users LOGINS        Review bots, or * for all
  --protect-paths PATTERNS        Fixes to these are shown, and not committed
  --commit-author AUTHOR          As Name <address>
  --signoff true|false            Default false
  --max-parallel N                Default 8
  --max-tokens N                  For the whole run

run: reworks one finding in this checkout. A fix that proceeds is left uncommitted.
  --finding FILE|-                The reviewer's text, from a file or standard input
  --path FILE                     The file that it is about
  --line N|N-M                    Its line or lines in that file
  --base REF                      The pull request's base: files changed since are traced closely
  --evidence-dir DIR              A new or empty folder outside the checkout
  --json                          Print the verdict as one JSON object
  --verify-command COMMAND        Must pass, in the sandbox, for the rework to proceed
  --prepare-command COMMAND       Runs before that, and what it changes is kept in the fix
  --second-opinion WHEN           On fixes: always (default) or in-doubt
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

watch: runs your own command in this checkout and judges it. The gate changes nothing there.
  It takes run's options, except --prepare-command, --instructions and --max-attempts.
  Those for Codex apply to the second opinion. With --json, the command's output goes to stderr.

classify: replays saved evidence, or judges a bare \`codex exec --json\` log.
  --exit-code N                   How Codex exited; default 0
  --diff PATCH                    The git diff that the run left; default none

audit: reports on a repository's records (with GITHUB_TOKEN) or on evidence directories.
  --since DATE|SPAN               Such as 2026-01-31, 30d or 12w
  --format FORMAT                 markdown (default), json, csv or html
  --record-authors LOGINS         Other identities whose records count

Exit codes: 0 proceed, 1 held (audit: cut short), 2 bad usage or input, 130 interrupted.
`;var LINE_FEED=10;async function main3(args){let end=args.indexOf("--"),command=args.slice(end+1);if(end===-1||command.length===0)throw usageProblem("`watch` nee\
ds your command after `--`, as in: watch --finding FILE -- codex exec --json PROMPT.");let{options,json,positionals}=parseArguments(args.slice(0,end),WatchFlags.
extend({finding:findingFile}));if(positionals.length>0)throw usageProblem(`${JSON.stringify(positionals[0])} is no flag, and stands before \`--\`.`);let streams={
stdout:json?process.stderr:process.stdout,stderr:process.stderr},isLineOpen=!1,onOutput=(chunk,stream)=>{streams[stream]===process.stdout&&(isLineOpen=chunk.at(
-1)!==LINE_FEED),streams[stream].write(chunk)};return judge(options.finding,json,async(caller,finding)=>{let verdict=await watchFor(caller,{finding,command,stdin:"\
inherit",onOutput},options);return isLineOpen&&process.stdout.write(`
`),verdict})}var COMMANDS=new Map([["run",main2],["watch",main3],["classify",main],["pr",async args=>(await import("./pr.js")).main(args)],["audit",async args=>(await import("./audit.js")).
main(args)]]),HELP=["--help","-h"];function runCommand(words){return dispatch(words).catch(error=>(log(`rework-gate: ${explain(error)}`),2))}async function dispatch([
name="",...args]){let request=COMMANDS.has(name.toLowerCase())&&args.length===1?String(args[0]):name;if(name==="help"||HELP.includes(request)||request==="--vers\
ion")return process.stdout.write(request==="--version"?`${package_default.version}
`:USAGE),0;let command=COMMANDS.get(name.toLowerCase());if(!command)throw usageProblem(`${name?`There is no command ${JSON.stringify(name)}`:"A command is missi\
ng"}: use pr, run, watch, classify or audit.`);return command(args)}export{runCommand};
