import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Workshop,cancellation,readingsOf,rework}from"./chunk-E6UJ4QE3.js";import{readText}from"./chunk-UYBL3DI4.js";import"./chunk-4WSFTSQU.js";
import{EvidenceDirectory}from"./chunk-SCEMBHZ7.js";import{log,parseArguments,printVerdict,secrets,usageProblem}from"./chunk-CMXEQZAG.js";import{Settings,
findLogin,isInside,keyword,openRepository,readable,realPath,refuseUnsupportedPlatform,resolveCommit,text}from"./chunk-D6SYTZU7.js";import{object,string}from"./chunk-UULIS4NK.js";
import{Problem}from"./chunk-O5WZZHPF.js";import fs2 from"node:fs";import os from"node:os";import path2 from"node:path";import fs from"node:fs";import path from"node:path";var LONGEST_FINDING_KIB=256,LINES="Give a line from 1, or a range such as 3-7.",FindingFlags=object({finding:string("Give the file that holds the reviewer's tex\
t, or - for standard input."),path:text,line:keyword.regex(/^\d+(\s*-\s*\d+)?$/,LINES).transform(range=>({start:Number(range.split("-")[0]),end:Number(range.split(
"-").at(-1))})).refine(({start,end})=>start>=1&&end>=start,LINES).optional(),base:text});async function readFinding(flags,repository,filesUnderReview){if(flags.
line&&!flags.path)throw usageProblem("--line needs --path.");let file=flags.path===void 0?null:await locate(flags.path,repository,filesUnderReview),words=(await readText(
flags.finding,"finding",LONGEST_FINDING_KIB)).trim();if(words==="")throw new Problem("The finding is empty.","Give the reviewer's text in --finding.");return{messages:[
{author:null,text:words}],context:"",guidance:"",path:file,lines:flags.line??null,placement:null,diffHunk:""}}async function locate(written,repository,filesUnderReview){
let{root,directory,git}=repository,readings=[...readingsOf(path.resolve(directory,written),repository),...readingsOf(written,repository)].filter(file2=>file2!==
""),present=readings.find(file2=>fs.existsSync(path.join(root,file2))||filesUnderReview.includes(file2)),[tracked]=present||readings.length===0?[]:await git.fields(
["--literal-pathspecs","ls-files","-z","--",...readings]),file=present??(tracked&&readable(tracked));if(!file)throw new Problem(`--path names ${written}, which \
is not in this checkout.`,"Correct it, or give --base if the pull request deletes that file.");return file}async function filesChangedSince(base,{git}){if(base===
void 0)return[];let commit=await resolveCommit(git,base);if(!commit)throw new Problem(`--base names ${base}, which is no commit in this checkout.`,"Fetch it fir\
st.");let ancestor=(await git.attempt(["merge-base",commit,"HEAD"])).stdout.toString().trim()||commit;return(await git.fields(["diff-tree","-r","-z","--name-onl\
y","--no-renames",ancestor,"HEAD"])).map(readable)}var RunFlags=object({...FindingFlags.shape,"evidence-dir":string().optional(),...Settings.shape});async function main(args){let{options,json,positionals}=parseArguments(
args,RunFlags);if(positionals.length>0)throw usageProblem(`\`run\` takes no argument such as ${JSON.stringify(positionals[0])}: the finding goes in --finding.`);
refuseUnsupportedPlatform();let repository=await openRepository(process.cwd(),secrets.toolEnvironment(),{missing:"Run this inside the checkout that the finding \
is about.",credential:"Remove it (with actions/checkout, set `persist-credentials: false`), and sign in by a credential helper or SSH."}),filesUnderReview=await filesChangedSince(
options.base,repository),finding=await readFinding(options,repository,filesUnderReview),login=findLogin(process.env.OPENAI_API_KEY?.trim(),options["responses-ap\
i-endpoint"],"Set OPENAI_API_KEY, or run `codex login` with its credentials stored in a file."),evidencePath=evidencePathFor(options["evidence-dir"],repository.
root),cancel=cancellation(),directory=new EvidenceDirectory(evidencePath,secrets),workshop;try{workshop=await Workshop.open({repository,settings:options,login,secrets,
host:localHost(evidencePath,cancel)});let{worktree,start}=await workshop.openWorktree(),{evidence,after}=await rework({workshop,worktree,before:start,finding,filesUnderReview,
uncommittable:new Set,directory});after===null&&log("The worktree could not be read, so Codex's edits are still in it.");let exitCode=printVerdict({evidence,directory:evidencePath},
json);return cancel.aborted&&exitCode!==0?130:exitCode}catch(error){if(cancel.aborted)return 130;throw error}finally{await workshop?.close()}}function userFolder(variable,fallback){
return path2.join(process.env[variable]||path2.join(os.homedir(),fallback),"rework-gate")}function evidencePathFor(given,root){let name=`${new Date().toISOString().
replace(/[:.]/g,"-")}-${process.pid}`,directory=realPath(given??path2.join(userFolder("XDG_STATE_HOME",".local/state"),name));if(isInside(root,directory))throw new Problem(
`The evidence would lie inside the checkout, at ${directory}.`,"Give an --evidence-dir outside it.");if(fs2.existsSync(directory)&&!(fs2.statSync(directory).isDirectory()&&
fs2.readdirSync(directory).length===0))throw new Problem(`${directory} is not an empty folder, and may hold an earlier run's saved edits.`,"Give a new --evidenc\
e-dir.");return directory}function localHost(evidencePath,cancel){let cache=userFolder("XDG_CACHE_HOME",".cache");return{scratchParent:cache,toolCache:path2.join(
cache,"tools"),prefersInstalledCodex:!0,evidence:evidencePath,readOnly:[],log,cancel}}export{main};
