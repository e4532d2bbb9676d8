import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findLogin,homeOf,openRepository,readable,readingsOf,resolveCommit}from"./shared.commands.index.library.pr.js";import{refuseOldNode}from"./shared.cli.commands.library.pr.js";import{
Secrets,byteLength,isInside,realPath,withUnixLineEnds}from"./shared.audit.commands.index.library.pr.js";import{Problem,messageOf}from"./shared.audit.cli.commands.index.library.pr.js";import path from"node:path";async function call(options,job){refuseOldNode();let env=options.env??process.env,secrets=new Secrets(env),cancel=AbortSignal.any(options.signal?[options.signal]:
[]),log=line=>options.onProgress?.(secrets.redact(line));try{return cancel.throwIfAborted(),secrets.redactAll(await job({cwd:path.resolve(options.cwd??"."),env:{
...env},secrets,cancel,log}))}catch(error){throw cancel.throwIfAborted(),error}}import fs from"node:fs";import{addAbortSignal,Readable}from"node:stream";async function*bytesOf(source,name,signal){try{let stream=typeof source=="string"?fs.createReadStream(source):Readable.from(source,{objectMode:!1});yield*signal?
addAbortSignal(signal,stream):stream}catch(error){throw new Problem(`${name} cannot be read (${messageOf(error)}).`,"Check the path.")}}import fs2 from"node:fs";import path2 from"node:path";var LONGEST_FINDING_KIB=256;async function findingOf(given,flags,repository,filesUnderReview){if(flags.line&&!flags.path)throw new Problem("--line needs --path.",
"Give the file that the line is in.");let file=flags.path===void 0?null:await locate(flags.path,repository,filesUnderReview),words=typeof given=="string"?withUnixLineEnds(
given).trim():"";if(words==="")throw new Problem("The finding is empty.","Give the reviewer's text.");if(byteLength(words)>LONGEST_FINDING_KIB*1024)throw new Problem(
`The finding is larger than ${LONGEST_FINDING_KIB} KiB.`,"Give a shorter one.");return{messages:[{author:null,text:words}],context:"",guidance:"",path:file,lines:flags.
line??null,placement:null,diffHunk:""}}async function locate(written,repository,filesUnderReview){let{root,directory,git}=repository,readings=[...readingsOf(path2.
resolve(directory,written),repository),...readingsOf(written,repository)].filter(file2=>file2!==""),present=readings.find(file2=>fs2.existsSync(path2.join(root,
file2))||filesUnderReview.includes(file2)),[tracked]=present||readings.length===0?[]:await git.fields(["--literal-pathspecs","ls-files","-z","--",...readings]),
file=present??(tracked&&readable(tracked));if(!file)throw new Problem(`--path names ${written}, which is not in this checkout.`,"Correct it, or give --base if t\
he pull request deletes that file.");return file}async function filesChangedSince(base,{git}){if(base===void 0)return[];let commit=await resolveCommit(git,base);
if(!commit)throw new Problem(`--base names ${base}, which is no commit in this checkout.`,"Fetch it first.");let ancestor=(await git.attempt(["merge-base",commit,
"HEAD"])).stdout.toString().trim()||commit;return(await git.fields(["diff-tree","-r","-z","--name-only","--no-renames",ancestor,"HEAD"])).map(readable)}import{randomBytes}from"node:crypto";import fs3 from"node:fs";import path3 from"node:path";async function prepareLocalRun(caller,words,flags){let{cwd,secrets}=caller,repository=await openRepository(cwd,secrets.toolEnvironment(),{missing:"Run this insi\
de the checkout that the finding is about.",credential:"Remove it (with actions/checkout, set `persist-credentials: false`), and sign in by a credential helper \
or SSH."}),filesUnderReview=await filesChangedSince(flags.base,repository),finding=await findingOf(words,flags,repository,filesUnderReview);return{repository,secrets,
finding,filesUnderReview,publicText:words,...onOwnMachine(caller,flags,repository)}}function onOwnMachine(caller,flags,repository){let{cwd,env,log,cancel}=caller,
codex=flags["codex-path"],settings={...flags,"codex-path":codex?.includes("/")?path3.resolve(cwd,codex):codex},machine={env,scratchParent:path3.resolve(cwd,env.
TMPDIR||"/var/tmp"),toolCache:path3.join(userFolder(env,"XDG_CACHE_HOME",".cache"),"tools"),prefersInstalledCodex:!0,isEvidenceShared:!1,evidence:evidencePathFor(
caller,flags["evidence-dir"],repository.root),log,cancel};return{settings,machine}}function ownLogin(env,endpoint){return findLogin(env.OPENAI_API_KEY?.trim(),endpoint,
env,"Set OPENAI_API_KEY, or run `codex login` with its credentials stored in a file.")}function stateFolder(env){return userFolder(env,"XDG_STATE_HOME",".local/\
state")}function userFolder(env,variable,fallback){return path3.join(env[variable]||path3.join(homeOf(env),fallback),"rework-gate")}function evidencePathFor({cwd,
env},given,root){let name=`${new Date().toISOString().replace(/[:.]/g,"-")}-${randomBytes(3).toString("hex")}`,directory=realPath(path3.resolve(cwd,given??path3.
join(stateFolder(env),name)));if(isInside(root,directory))throw new Problem(`The evidence would lie inside the checkout, at ${directory}.`,"Give an --evidence-d\
ir outside it.");if(fs3.existsSync(directory)&&!(fs3.statSync(directory).isDirectory()&&fs3.readdirSync(directory).length===0))throw new Problem(`${directory} i\
s not an empty folder, and may hold an earlier run's saved edits.`,"Give a new --evidence-dir.");return directory}export{call,bytesOf,LONGEST_FINDING_KIB,prepareLocalRun,onOwnMachine,ownLogin,stateFolder};
