import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{bytesOf,ownLogin,prepareLocalRun,stateFolder}from"./shared.commands.library.pr.js";import{NO_HISTORY,NO_PATCH,SUBMODULE_MODE,Transcript,Watcher,checkAttempt,checkCitations,
checksAhead,createTimeout,diffTrees,eachLine,entriesAfter,entriesIn,exportFiles,filesNamed,findLogin,hashFiles,isAllowed,isBeyondLink,isCache,isFileError,isFileOrLink,
isFix,isSameEntry,isWorthResuming,locate,mergeOnto,observeAttempt,ownCodexHome,rawPath,readCheckout,readSettings,readable,resolveCommit,resultOf,retryPrompt,reviewedFiles,
reworkFinding,saveResult,stampOf,statOf,stoppedResult,traceEvents,treeOf,treeWith,walk,wasIgnored,wasUntracked,whyCodexCannotRun,whyStopped,withEnvironment,withObstacles,
writeBlob}from"./shared.commands.index.library.pr.js";import{Attempt,EvidenceDirectory,Report,SYSTEM_PATH,Settings,Usage,_enum,array,blocks,classify,counted,countedChanges,
cut,digestOf,exitOf,findEvidence,foldersOf,isInside,keyword,lastAttempt,object,objectionsOf,oneLine,parseInputs,parseJson,printableOf,readEvidence,realPath,reason,
reasonNaming,refusePlatformWithoutWatch,refuseUnsupportedPlatform,secretsInVariables,sendSignal,string,text,tuple,unobservedAttempt,usageSince,withOutage,withUnixLineEnds,
worstOf}from"./shared.audit.commands.index.library.pr.js";import{Problem,isSystemError,messageOf}from"./shared.audit.cli.commands.index.library.pr.js";import{__callDispose,__using}from"./shared.js";import fs from"node:fs";import path from"node:path";var DEEPEST_ROOT=50,REFUSALS={rollout:["one of Codex's rollout files, which cannot be judged","Give what `codex exec --json` prints instead."],old_json:["the `-\
-json` of an old Codex, which cannot be judged","Update Codex, and run `codex exec --json` again."],unknown:["not a Codex log","Give the output of `codex exec -\
-json`, one event a line, in UTF-8."]};async function readLog(bytes,file,log){let transcript=new Transcript;await eachLine(bytes,line=>transcript.read(line));let{
firstBrokenLine,firstQuotingLine,otherFormat}=transcript;if(firstBrokenLine&&!otherFormat&&log(`Line ${firstBrokenLine} of ${file} is cut off or is not JSON, so\
 its event counts as missing.`),firstQuotingLine&&log(`Line ${firstQuotingLine} of ${file} has other words before its event than the log's first has, so it can \
only count against the run.`),!transcript.isCodexLog){let[what,remedy]=REFUSALS[otherFormat??"unknown"];throw new Problem(`${file} is ${what}.`,remedy)}return transcript}
function evidenceIn(transcript,exitCode,given,cwd){let{turn,error,edits}=transcript,attempt=transcript.toAttempt(withOutage({exitCode,signal:null,stopped:null,turn,
error})),diff=given??[],report=attempt.report&&{...attempt.report,changed_files:namedIn(attempt.report.changed_files,diff,cwd)};return{secondOpinionOnFixes:"nev\
er",attempts:[{...attempt,report,diff,diffAssumed:given===void 0,trace:{...attempt.trace,edits}}],obstacles:[]}}function namedIn(entries,diff,cwd){let changed=new Set(
diff.map(({path:path10})=>path10)),parts=entries.find(entry=>entry.startsWith("/"))?.split("/",DEEPEST_ROOT)??[],roots=[cwd,...parts.slice(1).map((_,depth)=>parts.
slice(0,depth+1).join("/")||"/")],matches=files=>files.filter(file=>changed.has(file)).length;return roots.map(root=>filesNamed(entries,[...changed],{root,directory:root})).
reduce((best,other)=>matches(other)>matches(best)?other:best)}function parsePatch(uniDiff){let diffstr=uniDiff.split(/\n/),list=[];diffstr[diffstr.length-1]==""&&diffstr.pop();let isWindowsPatch=diffstr.length>0&&diffstr.every(
line=>line.endsWith("\r")),i=0;function isGitDiffHeader(line){return/^diff --git /.test(line)}function isDiffHeader(line){return isGitDiffHeader(line)||/^Index:\s/.
test(line)||/^diff(?: -r \w+)+\s/.test(line)}function isFileHeader(line){return/^(---|\+\+\+)\s/.test(line)}function isHunkHeader(line){return/^@@\s/.test(line)}
function isEmailSignatureSeparator(line){return line==="-- "}function parseIndex(){var _a;let index={};index.hunks=[],list.push(index);let seenDiffHeader=!1;for(;i<
diffstr.length;){let line=diffstr[i];if(isFileHeader(line)||isHunkHeader(line))break;if(isGitDiffHeader(line)){if(seenDiffHeader)return;seenDiffHeader=!0,index.
isGit=!0;let paths=parseGitDiffHeader(line);for(paths&&(index.oldFileName=paths.oldFileName,index.newFileName=paths.newFileName),i++;i<diffstr.length;){let extLine=diffstr[i];
if(isFileHeader(extLine)||isHunkHeader(extLine)||isDiffHeader(extLine))break;let renameFromMatch=/^rename from (.*)/.exec(extLine);renameFromMatch&&(index.oldFileName=
"a/"+unquoteIfQuoted(renameFromMatch[1]),index.isRename=!0);let renameToMatch=/^rename to (.*)/.exec(extLine);renameToMatch&&(index.newFileName="b/"+unquoteIfQuoted(
renameToMatch[1]),index.isRename=!0);let copyFromMatch=/^copy from (.*)/.exec(extLine);copyFromMatch&&(index.oldFileName="a/"+unquoteIfQuoted(copyFromMatch[1]),
index.isCopy=!0);let copyToMatch=/^copy to (.*)/.exec(extLine);copyToMatch&&(index.newFileName="b/"+unquoteIfQuoted(copyToMatch[1]),index.isCopy=!0);let newFileModeMatch=/^new file mode (\d+)/.
exec(extLine);newFileModeMatch&&(index.isCreate=!0,index.newMode=newFileModeMatch[1]);let deletedFileModeMatch=/^deleted file mode (\d+)/.exec(extLine);deletedFileModeMatch&&
(index.isDelete=!0,index.oldMode=deletedFileModeMatch[1]);let oldModeMatch=/^old mode (\d+)/.exec(extLine);oldModeMatch&&(index.oldMode=oldModeMatch[1]);let newModeMatch=/^new mode (\d+)/.
exec(extLine);newModeMatch&&(index.newMode=newModeMatch[1]),/^Binary files /.test(extLine)&&(index.isBinary=!0),i++}continue}else if(isDiffHeader(line)){if(seenDiffHeader)
return;seenDiffHeader=!0;let headerMatch=/^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);headerMatch&&(index.index=unquoteIfQuoted(line.substring(headerMatch[0].length).
trim()))}i++}if(parseFileHeader(index),parseFileHeader(index),index.oldFileName===void 0!=(index.newFileName===void 0))throw new Error("Missing "+(index.oldFileName!==
void 0?'"+++ ..."':'"--- ..."')+" file header for "+((_a=index.oldFileName)!==null&&_a!==void 0?_a:index.newFileName));for(;i<diffstr.length;){let line=diffstr[i];
if(isDiffHeader(line)||isFileHeader(line)||/^===================================================================/.test(line))break;isHunkHeader(line)?index.hunks.
push(parseHunk()):i++}}function parseGitDiffHeader(line){let rest=line.substring(11);if(rest.startsWith('"')){let oldPath=parseQuotedFileName(rest);if(oldPath===
null)return null;let afterOld=rest.substring(oldPath.rawLength+1),newFileName;if(afterOld.startsWith('"')){let newPath=parseQuotedFileName(afterOld);if(newPath===
null)return null;newFileName=newPath.fileName}else newFileName=afterOld;return{oldFileName:oldPath.fileName,newFileName}}let quoteIdx=rest.indexOf('"');if(quoteIdx>
0){let oldFileName=rest.substring(0,quoteIdx-1),newPath=parseQuotedFileName(rest.substring(quoteIdx));return newPath===null?null:{oldFileName,newFileName:newPath.
fileName}}if(rest.startsWith("a/")){let splits=[],idx=0;for(;idx=rest.indexOf(" b/",idx+1),idx!==-1;)splits.push(idx);if(splits.length>0){let mid=splits[Math.floor(
splits.length/2)];return{oldFileName:rest.substring(0,mid),newFileName:rest.substring(mid+1)}}}return null}function unquoteIfQuoted(s){if(s.startsWith('"')){let parsed=parseQuotedFileName(
s);if(parsed)return parsed.fileName}return s}function parseQuotedFileName(s){if(!s.startsWith('"'))return null;let result="",j=1;for(;j<s.length;){if(s[j]==='"')
return{fileName:result,rawLength:j+1};if(s[j]==="\\"&&j+1<s.length)switch(j++,s[j]){case"a":result+="\x07";break;case"b":result+="\b";break;case"f":result+="\f";
break;case"n":result+=`
`;break;case"r":result+="\r";break;case"t":result+="	";break;case"v":result+="\v";break;case"\\":result+="\\";break;case'"':result+='"';break;case"0":case"1":case"\
2":case"3":case"4":case"5":case"6":case"7":{if(j+2>=s.length||s[j+1]<"0"||s[j+1]>"7"||s[j+2]<"0"||s[j+2]>"7")return null;let bytes=[parseInt(s.substring(j,j+3),
8)];for(j+=3;s[j]==="\\"&&s[j+1]>="0"&&s[j+1]<="7";){if(j+3>=s.length||s[j+2]<"0"||s[j+2]>"7"||s[j+3]<"0"||s[j+3]>"7")return null;bytes.push(parseInt(s.substring(
j+1,j+4),8)),j+=4}result+=new TextDecoder("utf-8",{ignoreBOM:!0}).decode(new Uint8Array(bytes));continue}default:return null}else result+=s[j];j++}return null}function parseFileHeader(index){
let fileHeaderMatch=/^(---|\+\+\+)\s+/.exec(diffstr[i]);if(fileHeaderMatch){let prefix=fileHeaderMatch[1],data=diffstr[i].substring(3).trim().split("	",2),header=(data[1]||
"").trim(),fileName=data[0];fileName.startsWith('"')?fileName=unquoteIfQuoted(fileName):fileName=fileName.replace(/\\\\/g,"\\"),prefix==="---"?(index.oldFileName=
fileName,index.oldHeader=header):(index.newFileName=fileName,index.newHeader=header),i++}}function parseHunk(){var _a;let chunkHeaderIndex=i,chunkHeaderLine=diffstr[i++],
chunkHeader=chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/),hunk={oldStart:+chunkHeader[1],oldLines:typeof chunkHeader[2]>"u"?1:+chunkHeader[2],
newStart:+chunkHeader[3],newLines:typeof chunkHeader[4]>"u"?1:+chunkHeader[4],lines:[]};hunk.oldLines===0&&(hunk.oldStart+=1),hunk.newLines===0&&(hunk.newStart+=
1);let addCount=0,removeCount=0;for(;i<diffstr.length&&(removeCount<hunk.oldLines||addCount<hunk.newLines||!((_a=diffstr[i])===null||_a===void 0)&&_a.startsWith(
"\\"));i++){let operation=diffstr[i]===""||isWindowsPatch&&diffstr[i]==="\r"?" ":diffstr[i][0];if(operation==="+"||operation==="-"||operation===" "||operation===
"\\")hunk.lines.push(diffstr[i]),operation==="+"?addCount++:operation==="-"?removeCount++:operation===" "&&(addCount++,removeCount++);else throw new Error(`Hunk\
 at line ${chunkHeaderIndex+1} contained invalid line ${diffstr[i]}`)}if(!addCount&&hunk.newLines===1&&(hunk.newLines=0),!removeCount&&hunk.oldLines===1&&(hunk.
oldLines=0),addCount!==hunk.newLines)throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex+1}; expected ${hunk.newLines} but got ${addCount}`);
if(removeCount!==hunk.oldLines)throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex+1}; expected ${hunk.oldLines} but got ${removeCount}`);
if(i<diffstr.length&&diffstr[i]&&/^[+ -]/.test(diffstr[i])&&!isFileHeader(diffstr[i])&&!isEmailSignatureSeparator(diffstr[i]))throw new Error("Hunk at line "+(chunkHeaderIndex+
1)+" has more lines than expected (expected "+hunk.oldLines+" old lines and "+hunk.newLines+" new lines)");return hunk}for(;i<diffstr.length;)parseIndex();return list}function changesIn(text2){let patch=withUnixLineEnds(text2).replace(/^\ufeff/,"");if(patch.trim()==="")return[];let notAPatch=detail=>new Problem(`The diff is n\
ot a patch${detail}.`,"Give the output of `git diff`, in UTF-8."),changes=(()=>{try{return parsePatch(patch)}catch(error){throw notAPatch(` (${messageOf(error).
slice(0,100)})`)}})().flatMap(({oldFileName,newFileName,isCreate,isDelete,isCopy})=>{let pathOf=name=>name==="/dev/null"?void 0:name?.replace(/^[ab]\//,""),[from,
to]=[isCreate||isCopy?void 0:pathOf(oldFileName),isDelete?void 0:pathOf(newFileName)],change=(path10,kind)=>path10?[{path:path10,kind,generated:!1}]:[];return from===
to?change(to,"modified"):[...change(from,"deleted"),...change(to,"added")]});if(changes.length===0)throw notAPatch("");return changes}function verdictOf(evidence,evidenceDir){let{diff,trace}=lastAttempt(evidence);return{...printableOf(evidence),diff,trace,evidenceDir}}async function classifyLog({cwd,env,secrets,log,cancel},options,{"exit-code":exitCode=0}){secrets.add(...secretsInVariables(env));let diff=options.diff===void 0?
void 0:changesIn(options.diff),[source,name]=typeof options.log=="string"?[path.resolve(cwd,options.log),options.log]:[options.log,"the input"],transcript=await readLog(
bytesOf(source,name,cancel),name,log);return diff===void 0&&transcript.edits.length>0&&log("Without --diff, Codex's edits count as taken back. Give the `git dif\
f` that the run left."),verdictOf(evidenceIn(transcript,exitCode,diff,cwd),null)}function replay({cwd},evidenceDir){let root=path.resolve(cwd,evidenceDir),findings=(fs.
statSync(root,{throwIfNoEntry:!1})?.isDirectory()?findEvidence(root):[]).map(directory=>verdictOf(readEvidence(directory),directory)),worst=worstOf(findings);if(!worst)
throw new Problem(`${root} holds no evidence.json.`,"Give a directory that `rework-gate` or the Action wrote.");return findings.length>1?{...worst,findings}:worst}var LINES="Give a line from 1, or a range such as 3-7.",COMMON=["cwd","env","signal","onProgress"],ReworkFlags=object({path:text,line:keyword.regex(/^\d+(\s*-\s*\d+)?$/,
LINES).transform(range=>({start:Number(range.split("-")[0]),end:Number(range.split("-").at(-1))})).refine(({start,end})=>start>=1&&end>=start,LINES).optional(),
base:text,"evidence-dir":text,...Settings.shape}),WatchFlags=ReworkFlags.omit({instructions:!0,"prepare-command":!0,"max-attempts":!0}),ReplayFlags=object({"evi\
dence-dir":string("Give an evidence directory, or a `log`.")}),ExitCodeFlag=object({"exit-code":keyword.regex(/^-?\d{1,10}$/,"Give the number that Codex exited \
with.").transform(Number).optional()});function optionName(flag){return flag.replace(/-(\w)/g,(_,letter)=>letter.toUpperCase())}function parseOptions(schema,options,others){
let given=new Map(Object.entries(options).filter(([,value])=>value!=null)),known=[...Object.keys(schema.shape).map(optionName),...others,...COMMON],unknown=[...given.
keys()].find(name=>!known.includes(name));if(unknown)throw new Problem(`There is no option ${JSON.stringify(unknown)}.`,`Use: ${known.join(", ")}.`);return parseInputs(
schema,flag=>asTyped(given.get(optionName(flag))),flag=>`\`${optionName(flag)}\``)}function asTyped(value){return Array.isArray(value)?value.join(`
`):typeof value!="object"||value===null?String(value??""):"start"in value&&"end"in value?`${value.start}-${value.end}`:JSON.stringify(value)}import{randomUUID}from"node:crypto";import fs3 from"node:fs";import path3 from"node:path";import fs2 from"node:fs";import path2 from"node:path";function replaceFiles({root,directory},writes,staging,log){let removed=writes.filter(({after})=>!after);fs2.mkdirSync(staging,{recursive:!0});try{for(let[index,
{raw,after}]of[...removed,...writes.filter(delta=>delta.after)].entries()){let[source,target]=[locate(path2.join(staging,"new"),raw),locate(root,raw)],backup=locate(
staging,String(index));after&&makeWayFor(root,raw,log);let old=statOf(target);old&&duplicate(target,backup),log.add(...old?["mv","-fT",backup,target]:["rm","-f",
target]),after?move(withPermissionsOf(old,source),target):fs2.rmSync(target,{force:!0})}log.commit()}catch(error){throw log.undo(),error}for(let{raw}of removed)
removeEmptyFolders(root,raw,directory)}function makeWayFor(root,raw,log){for(let folder of foldersOf(raw).map(each=>locate(root,each)))statOf(folder)||(log.add(
"rmdir",folder),fs2.mkdirSync(folder));let target=locate(root,raw),stats=statOf(target);if(stats?.isDirectory()){for(let name of fs2.readdirSync(target,"latin1"))
makeWayFor(root,`${raw}/${name}`,log);log.add("mkdir","-m",(stats.mode&0o7777n).toString(8),target),fs2.rmdirSync(target)}}function withPermissionsOf(old,file){
let fresh=statOf(file);if(!old?.isFile()||!fresh?.isFile())return file;let executable=fresh.mode&0o100n?old.mode&0o111n||(old.mode&0o444n)>>2n:0n;fs2.chmodSync(
file,Number(old.mode&0o666n|executable));try{fs2.chownSync(file,process.getuid?.()===0?Number(old.uid):-1,Number(old.gid))}catch{}return file}function duplicate(source,target){
try{fs2.linkSync(source,target)}catch{statOf(source)?.isSymbolicLink()?fs2.symlinkSync(fs2.readlinkSync(source,"buffer"),target):fs2.copyFileSync(source,target)}}
function move(source,target){try{fs2.renameSync(source,target)}catch(error){if(error.code!=="EXDEV")throw error;let beside=Buffer.concat([target,Buffer.from(`.r\
ework-gate-${process.pid}`)]);try{duplicate(source,beside),fs2.renameSync(beside,target)}finally{fs2.rmSync(beside,{force:!0})}}}function removeEmptyFolders(root,raw,directory){
for(let folder of foldersOf(raw).reverse()){if(isInside(path2.join(root,readable(folder)),directory))return;try{fs2.rmdirSync(locate(root,folder))}catch{return}}}async function writeFix(checkout,fix,scratch){let{store,repository:{root}}=checkout,[deltas,originals]=await Promise.all([diffTrees(store.git,fix),diffTrees(store.
git,{from:checkout.tree,to:fix.from})]),movedIn=originals.filter(({raw})=>!wasUntracked(checkout,raw));if(movedIn.length>0)return movedIn.map(delta=>delta.path);
let stamps=()=>deltas.map(({raw})=>stampOf(statOf(locate(root,raw)))).join(),stampsRead=stamps(),onDisk=deltas.map(({raw})=>raw).filter(raw=>isFileOrLink(statOf(
locate(root,raw)))&&!isBeyondLink(root,raw)),hashed=await hashFiles(store,onDisk,new Map(deltas.map(({raw,before})=>[raw,before]))),isSparse=checkout.repository.
config.findLast(([key])=>key==="core.sparsecheckout")?.[1]==="true",current=new Map(deltas.map(({raw,before})=>[raw,hashed.get(raw)??(isSparse?before:null)])),now=await treeWith(
store,fix.from,current),{tree,conflicts}=await mergeOnto(store,now,fix);if(tree===null)return conflicts;let writes=await diffTrees(store.git,{from:now,to:tree}),
staging=path3.join(root,`.rework-gate-${randomUUID()}`);scratch.removeLater(staging);try{if(await exportFiles(store,entriesAfter(writes),path3.join(staging,"new")),
stamps()!==stampsRead)return await writeFix(checkout,fix,scratch);let blocked=writes.filter(delta=>delta.after&&isInTheWay(root,delta.raw,writes));return blocked.
length>0?blocked.map(delta=>delta.path):(replaceFiles(checkout.repository,writes,staging,scratch.undoLog),[])}finally{fs3.rmSync(staging,{recursive:!0,force:!0})}}
function isInTheWay(root,raw,writes){let stays=file=>{let stats=statOf(locate(root,file));if(!stats?.isDirectory())return stats!==void 0&&!writes.some(delta=>delta.
raw===file&&!delta.after);let names=fs3.readdirSync(locate(root,file),"latin1");return names.length===0||names.some(name=>stays(`${file}/${name}`))},firstFile=foldersOf(
raw).find(folder=>!statOf(locate(root,folder))?.isDirectory());return firstFile!==void 0?stays(firstFile):statOf(locate(root,raw))?.isDirectory()===!0&&stays(raw)}import{once}from"node:events";import fs4 from"node:fs";import net from"node:net";import{setTimeout as sleep}from"node:timers/promises";var PAUSE_MS=20;async function lockFolder(folder,signal){let{dev,ino}=fs4.statSync(folder,{bigint:!0});for(;;){let server=net.createServer(connection=>connection.
destroy());try{return await once(server.listen({path:`\0rework-gate-${dev}-${ino}`,exclusive:!0}),"listening"),server}catch(error){if(!isSystemError(error)||error.
code!=="EADDRINUSE")throw error}if(signal.aborted)return null;await sleep(PAUSE_MS)}}async function branchOf({store}){return String((await store.git.attempt(["symbolic-ref","--quiet","HEAD"])).stdout)}async function whatHasChanged(checkout,branch,{
evidence}){let{repository,store,head}=checkout,hasLeftCommit=async()=>head!==null&&(await store.git.attempt(["merge-base","--is-ancestor",head,"HEAD"])).code!==
0;if(await branchOf(checkout)!==branch||branch===""&&await hasLeftCommit())return[reason("checkout_changed","The checkout was switched to another branch during \
the run.")];if(isFix(evidence))return[];let{tree}=await readCheckout(repository,store,!0),{citations,secondOpinion}=lastAttempt(evidence),quotes=tree===checkout.
tree?[]:citations??secondOpinion?.citations??[],lost=(await checkCitations(checkout,repository,tree,quotes)).filter(({found})=>!found);return reasonNaming(lost.
map(({path:path10})=>path10),"checkout_changed",list=>`The code that Codex cites is no longer in ${list}.`)}var LONGEST_WAIT_MS=6e4;function reworkInCheckout(run2){return withLocalRework(run2,async rework=>{let{environment,checkout,directory}=rework,branch=await branchOf(
checkout),judged=await reworkFinding(rework);if(!classify(judged.evidence).proceed)return judged;let result=withObstacles(judged,...await whatHasChanged(checkout,
branch,judged));return!isFix(result.evidence)||!classify(result.evidence).proceed?result:(saveResult(withObstacles(result,notWritten("the run ended first.")),directory),
writeOrHold(result,checkout,environment.sandbox.layout.scratch,environment.cancel))})}function withLocalRework({finding,filesUnderReview,...request},work){let{machine,
secrets,settings}=request,directory=new EvidenceDirectory(machine.evidence,secrets);return withEnvironment({...request,maxParallel:1},async(environment,checkout)=>{
let result=await work({environment,checkout,timeout:createTimeout(settings["timeout-minutes"],machine.cancel),log:machine.log,finding,start:checkout.tree,areLinesIntact:!0,
filesUnderReview,deferred:[],directory});return saveResult(result,directory),result})}async function writeOrHold(result,checkout,scratch,cancel){try{var _stack=[];
try{let waitEnds=AbortSignal.any([cancel,AbortSignal.timeout(LONGEST_WAIT_MS)]);let lock=__using(_stack,await lockFolder(checkout.repository.root,waitEnds),!0);
if(!lock)return withObstacles(result,notWritten("another run was still writing to it."));let collisions=reasonNaming(await writeFix(checkout,result.change,scratch),
"checkout_changed",list=>`The fix collides with what ${list} now holds in the checkout.`);return withObstacles(result,...collisions)}catch(_){var _error=_,_hasError=!0}finally{
var _promise=__callDispose(_stack,_error,_hasError);_promise&&await _promise}}catch(error){if(!isFileError(error))throw error;return withObstacles(result,notWritten(
error.message))}}function notWritten(cause){return{code:"checkout_not_written",message:`The fix was not written to the checkout: ${cause}`}}async function reworkFor(caller,finding,flags){let{env}=caller;refuseUnsupportedPlatform();let run2=await prepareLocalRun(caller,finding,flags),login=ownLogin(env,
flags["responses-api-endpoint"]),{evidence}=await reworkInCheckout({...run2,login});return verdictOf(evidence,run2.machine.evidence)}import fs11 from"node:fs";import path9 from"node:path";import path4 from"node:path";var REMEDY="The second opinion needs one: set OPENAI_API_KEY, or run `codex login` with its credentials stored in a file.";function loginBesideOwnCodex(env,endpoint){
let key=env.OPENAI_API_KEY?.trim()||env.CODEX_API_KEY?.trim();if(endpoint)return{login:findLogin(key,endpoint,env,REMEDY)};let settings=readSettings(path4.join(
ownCodexHome(env),"config.toml")),{model_provider:provider="openai",model_providers:providers}=settings,variable=providers?.[provider]?.env_key;if(variable&&!env[variable])
throw new Problem(`${variable} is not set, and Codex's provider ${provider} takes its key from it.`,"The second opinion needs it: set it for the gate too.");if(provider!==
"openai")return{login:findLogin(void 0,void 0,env,REMEDY)};let baseUrl=settings.openai_base_url??env.OPENAI_BASE_URL,ownEndpoint=key&&baseUrl?`${baseUrl.replace(
/\/+$/,"")}/responses`:void 0;return{login:findLogin(key,ownEndpoint,env,REMEDY),model:settings.model}}var HOW_TO_REPORT=`A report is a last message of nothing but JSON, with paths from the repository's root:
{"status": "completed" | "no_change_required" | "needs_input" | "incomplete", "summary": "\u2026", "changed_files": ["\u2026"], "evidence": [{"path": "\u2026", "line": 1, "quo\
te": "\u2026"}]}`;function retryPromptForOwnThread({evidence,commandOutput}){return blocks(retryPrompt(evidence,commandOutput),HOW_TO_REPORT)}import fs10 from"node:fs";import{execFile,spawn,spawnSync}from"node:child_process";import{once as once2}from"node:events";import fs5 from"node:fs";import net2 from"node:net";import path5 from"node:path";
import{PassThrough}from"node:stream";import{setTimeout as sleep2}from"node:timers/promises";import{promisify}from"node:util";var SIGNAL_GRACE_MS=1e4,LEFTOVER_GRACE_MS=1e3,NotStarted=class extends Problem{};async function startCommand(command,scratch,signal){let{words,cwd,env,stdin}=command,
[program,...args]=words,[stdout,stderr]=await openPipes(scratch),sharesGroup=hasTerminal();try{signal.throwIfAborted();let child=spawn(program,args,{cwd,env,detached:!sharesGroup,
stdio:[typeof stdin=="string"?stdin:"pipe",stdout.descriptor,stderr.descriptor]}),exited=new Promise(resolve=>child.once("exit",(code,name)=>resolve(exitOf(code,
name))));await once2(child,"spawn"),typeof stdin!="string"&&child.stdin?.on("error",()=>{}).end(stdin.text);let pid=Number(child.pid);scratch.killWithGate(sharesGroup?
pid:-pid);let ended=supervise({pid,sharesGroup,exited},signal).finally(()=>{scratch.killWithGate(null);for(let{close}of[stdout,stderr])setTimeout(close,LEFTOVER_GRACE_MS).
unref()});return{stdout:stdout.output,stderr:stderr.output,ended}}catch(error){for(let{close}of[stdout,stderr])close();throw signal.aborted?error:new NotStarted(
`${JSON.stringify(program)} cannot be started (${messageOf(error)}).`,"Give a program on PATH with each argument as a word of its own, or a script as `sh -c SCR\
IPT`.")}finally{for(let{descriptor}of[stdout,stderr])fs5.closeSync(descriptor)}}async function supervise({pid,sharesGroup,exited},signal){let done=new AbortController,
hasExited=ms=>Promise.race([exited.then(()=>!0),sleep2(ms,!1,{signal:done.signal})]);try{if(signal.aborted||await Promise.race([exited,once2(signal,"abort",{signal:done.
signal})]),!signal.aborted)return await exited;let targets=sharesGroup?withDescendants(pid):[-pid],send=name=>{for(let target of targets)sendSignal(target,name)},
first=signal.reason==="SIGINT"||signal.reason==="SIGHUP"?signal.reason:"SIGTERM";for(let name of new Set([first,"SIGTERM","SIGKILL"]))if(name==="SIGINT"&&sharesGroup||
send(name),await hasExited(SIGNAL_GRACE_MS))break;for(let waited=0;waited<LEFTOVER_GRACE_MS&&targets.some(isAlive);waited+=20)await sleep2(20);return send("SIGK\
ILL"),await exited}finally{done.abort()}}async function openPipes(scratch){let files=[path5.join(scratch.path,"stdout"),path5.join(scratch.path,"stderr")];await promisify(
execFile)("mkfifo",files,{env:{PATH:SYSTEM_PATH}});let open=file=>{let fd=fs5.openSync(file,fs5.constants.O_RDONLY|fs5.constants.O_NONBLOCK),descriptor=fs5.openSync(
file,"w"),source=new net2.Socket({fd,readable:!0,writable:!1}),output=source.pipe(new PassThrough),close=()=>{source.unpipe().destroy(),output.end()};return source.
on("error",close),{descriptor,output,close}};return[open(files[0]),open(files[1])]}function hasTerminal(){try{return fs5.closeSync(fs5.openSync("/dev/tty","r")),
!0}catch{return!1}}function withDescendants(pid){let{stdout}=spawnSync("ps",["-A","-o","pid=","-o","ppid="],{encoding:"latin1",env:{PATH:SYSTEM_PATH}}),pairs=[...(stdout??
"").matchAll(/(\d+) +(\d+)/g)].map(([,child,parent])=>[Number(child),Number(parent)]),found=new Set([pid]);for(let known of found)for(let[child,parent]of pairs)
parent===known&&found.add(child);return[...found]}function isAlive(pid){try{return process.kill(pid,0)}catch{return!1}}function wordsOf({messages}){return oneLine(messages.map(({text:text2})=>text2).join(" "))}async function earlierAttempts(held,live,{finding,threadId}){let words=wordsOf(
finding),saved=[],originals=new Map;for(let each of held){let left=await editsLeftBy(each,live),isResumed=each.thread?.id===threadId&&(words.includes(each.finding)||
each.finding.includes(words));left.size===0&&!isResumed||(saved.push(each),originals=new Map([...each.attempts.length>0?each.originals:left,...originals]))}return{
saved,attempts:saved.flatMap(({attempts})=>attempts),originals,newIgnoredFiles:saved.flatMap(({newIgnoredFiles})=>newIgnoredFiles),abandoned:saved.findLast(({abandoned})=>abandoned)?.
abandoned??""}}async function editsLeftBy({attempts,originals},live){let known=new Map([...attempts.length>0?[]:(await live.dirt()).inHead,...originals]),found=await live.
atStart([...known.keys()]);return new Map(known.entries().filter(([raw,original])=>!isSameEntry(original,found.get(raw))))}import{randomUUID as randomUUID2}from"node:crypto";import fs6 from"node:fs";import path6 from"node:path";import{pipeline}from"node:stream/promises";var HeldAttempts=object({head:string().nullable(),base:string().nullable(),finding:string(),thread:object({id:string(),usage:Usage}).nullable(),attempts:array(Attempt),
originals:array(tuple([string(),object({mode:string(),id:string()}).nullable()])),newIgnoredFiles:array(string()),abandoned:string()});function folderOf(heldFolder,{
repository}){return path6.join(heldFolder,digestOf(repository.root))}async function loadHeld(heldFolder,checkout){let folder=folderOf(heldFolder,checkout);fs6.mkdirSync(
folder,{recursive:!0,mode:448});let all=[];for(let name of fs6.readdirSync(folder).filter(each=>each.endsWith(".json")).sort()){let file=path6.join(folder,path6.
basename(name,".json")),held=parseJson(HeldAttempts,fs6.readFileSync(`${file}.json`,"utf8"));held?.head===checkout.head&&fs6.existsSync(`${file}.pack`)?(await checkout.
store.git.bytes(["unpack-objects","-q"],fs6.readFileSync(`${file}.pack`)),all.push({...held,file})):forgetHeld({file})}return all}async function saveHeld(heldFolder,checkout,held){
let file=path6.join(folderOf(heldFolder,checkout),`${Date.now()}-${randomUUID2()}`),ids=held.originals.flatMap(([,entry])=>entry?`${entry.id}
`:[]);return await pipeline(checkout.store.git.stream(["pack-objects","-q","--stdout"],ids.join("")),fs6.createWriteStream(`${file}.pack`)),fs6.writeFileSync(`${file}\
.new`,JSON.stringify({...held,attempts:held.attempts.map(withOnlyAVeto)})),fs6.renameSync(`${file}.new`,`${file}.json`),{...held,file}}function forgetHeld({file}){
for(let extension of["json","pack"])fs6.rmSync(`${file}.${extension}`,{force:!0})}function withOnlyAVeto(attempt){return(attempt.secondOpinion?objectionsOf(attempt.
secondOpinion):[]).some(({code})=>code==="second_opinion_vetoed")?attempt:{...attempt,secondOpinion:null}}import fs8 from"node:fs";import path7 from"node:path";import fs7 from"node:fs";var LARGEST_KEPT=4*2**20,MOST_KEPT={files:2e3,bytes:64*2**20},STAND_IN=Buffer.from(`(This untracked file was too large, or one of too many, for its content to b\
e kept.)
`);async function keepUntracked(checkout,wanted){let{repository,store,untracked,submodules}=checkout,stats=filesAtOrBelow(checkout,[...untracked,...submodules]),
chosen=[...stats.keys()].filter(raw=>wanted.has(raw)),room=MOST_KEPT.bytes;for(let[raw,{size}]of[...stats].sort(([,a],[,b])=>Number(a.size-b.size)).slice(0,MOST_KEPT.
files))room-=Number(size),size<=LARGEST_KEPT&&room>=0&&!wanted.has(raw)&&chosen.push(raw);let kept=await hashFiles(store,chosen.filter(raw=>stats.get(raw)?.isSymbolicLink()||
isReadable(locate(repository.root,raw))),new Map),isLost=raw=>stats.has(raw)&&!kept.has(raw);return{stats,originals:async paths=>{let standIn=paths.some(isLost)?
{mode:"100644",id:await writeBlob(store.git,STAND_IN)}:null;return new Map(paths.filter(raw=>stats.has(raw)).map(raw=>[raw,kept.get(raw)??standIn]))},isLost}}function filesAtOrBelow(checkout,paths){
return filesIn(checkout,paths,raw=>wasIgnored(checkout,raw)||isCache(readable(raw)))}function ignoredFilesAt(checkout,paths){return new Set(filesIn(checkout,paths,
raw=>isCache(readable(raw))).keys())}function filesIn({repository:{root}},paths,isLeftOut){let skips=folder=>isLeftOut(`${folder}/`)||!isReadable(locate(root,folder)),
entries=paths.map(raw=>raw.replace(/\/$/,"")).flatMap(raw=>{let stats=statOf(locate(root,raw));return stats?.isDirectory()?skips(raw)?[]:[...walk(root,raw,skips)]:
stats?[[raw,stats]]:[]});return new Map(entries.filter(([raw,stats])=>isFileOrLink(stats)&&!isLeftOut(raw)))}function isReadable(file){return isAllowed(file,fs7.
constants.R_OK)}var LiveCheckout=class _LiveCheckout{stamps=new Map;checkout;watcher;untracked;reflogs;ignoredAtStart;constructor(checkout,watcher,untracked,reflogs,ignoredAtStart,underReview){
this.checkout=checkout,this.watcher=watcher,this.untracked=untracked,this.reflogs=reflogs,this.ignoredAtStart=ignoredAtStart;for(let[raw,stats]of untracked.stats)
this.stamps.set(raw,stampOf(stats));for(let raw of underReview)this.stamps.set(raw,this.stampAt(raw))}static async open(checkout,underReview,wanted){let reviewed=underReview.
map(rawPath),untracked=await keepUntracked(checkout,new Set([...reviewed,...wanted])),skips=folder=>checkout.ignored.has(rawPath(`${folder}/`))||isCache(`${folder}\
/`),watcher=new Watcher(checkout.repository.root,skips,[...new Set(underReview.flatMap(foldersOf))]);return new _LiveCheckout(checkout,watcher,untracked,copyReflogs(
checkout),ignoredFilesAt(checkout,[...checkout.ignored]),reviewed)}async atStart(paths){let{store,tree}=this.checkout;return new Map([...await entriesIn(store,tree,
paths),...await this.untracked.originals(paths)])}async dirt(){let{store,head,tree}=this.checkout,tracked=(await diffTrees(store.git,{from:head??await store.git.
text(["mktree"],""),to:tree})).filter(({before,after})=>![before?.mode,after?.mode].includes(SUBMODULE_MODE)),inHead=new Map([...this.untracked.stats.keys().map(
raw=>[raw,null]),...tracked.map(({raw,before})=>[raw,before])]);return{inHead,now:await this.atStart([...inHead.keys()])}}async newIgnoredFiles(){let listed=await this.
checkout.index.fields(["ls-files","--others","--ignored","--exclude-standard","--directory","-z"]),isNew=raw=>!this.ignoredAtStart.has(raw)&&!this.untracked.stats.
has(raw);return[...ignoredFilesAt(this.checkout,listed)].filter(isNew)}async against(earlier){let{repository,store,tree}=this.checkout,{root,directory,gitDir}=repository,
tracked=await entriesIn(store,tree,[...earlier.keys()]),untracked=async paths=>{let kept=await this.untracked.originals(paths.filter(raw=>!earlier.has(raw)));return new Map(
[...kept,...paths.flatMap(raw=>earlier.get(raw)?[[raw,earlier.get(raw)??null]]:[])])};return{start:await treeWith(store,tree,new Map(earlier.entries().filter(([
raw])=>tracked.get(raw)))),worktree:{root,directory,upper:root,upperGitDir:gitDir,gitFor:git=>git,writes:()=>this.writes([...earlier.keys()]),kept:{untracked,gitDir:this.
reflogs}}}}async movedOn(files,tree){let{store}=this.checkout,stale=files.map(rawPath).filter(raw=>this.stamps.get(raw)!==this.stampAt(raw)),judged=await entriesIn(
store,tree,stale),now=await hashFiles(store,stale.filter(raw=>this.stampAt(raw)),judged);return stale.filter(raw=>!isSameEntry(judged.get(raw),now.get(raw))).map(
readable)}async writes(earlier){let{repository,index,submodules,readAt}=this.checkout,statAt=raw=>statOf(locate(repository.root,raw)),[tracked,others]=await Promise.
all([index.fields(["diff-files","--name-only","-z","--no-renames","--ignore-submodules=all"]),index.fields(["ls-files","--others","--exclude-standard","--direct\
ory","-z"])]),found=filesAtOrBelow(this.checkout,[...others,...submodules,...tracked]),watched=[...this.watcher.files.keys()].map(rawPath).filter(raw=>(statAt(raw)?.
ctimeMs??0)>=readAt),differing=[...new Set([...this.stamps.keys(),...found.keys(),...watched])].filter(raw=>(this.stamps.get(raw)??"")!==this.stampAt(raw)),all=[
...new Set([...earlier,...tracked,...differing])].filter(raw=>!isOwnOutput(statAt(raw)));for(let raw of all)this.stamps.set(raw,this.stampAt(raw));let isThere=raw=>!!this.
stamps.get(raw)&&!isBeyondLink(repository.root,raw);return{written:all.filter(isThere),removed:all.filter(raw=>!isThere(raw))}}stampAt(raw){let stats=statOf(locate(
this.checkout.repository.root,raw));return isFileOrLink(stats)?stampOf(stats):""}};function isOwnOutput(stats){return[1,2].some(descriptor=>{let{dev,ino}=fs8.fstatSync(
descriptor,{bigint:!0});return stats?.dev===dev&&stats.ino===ino})}function copyReflogs({repository:{gitDir,commonDir},store}){let folder=path7.join(store.folder,
"reflogs");fs8.mkdirSync(path7.join(folder,"logs/refs"),{recursive:!0});for(let[from,log]of[[gitDir,"logs/HEAD"],[commonDir,"logs/refs/stash"]])fs8.existsSync(path7.
join(from,log))&&fs8.copyFileSync(path7.join(from,log),path7.join(folder,log));return folder}async function obstaclesTo(result,watched){let{evidence,change}=result,{live}=watched,attempt=lastAttempt(evidence),changes=countedChanges(attempt),files=changes.
map(each=>each.path),cited=(attempt.citations??attempt.secondOpinion?.citations??[]).map(({path:path10})=>path10),isAllUnknown=changes.every(each=>each.kind==="\
modified"&&live.untracked.isLost(rawPath(each.path)));return[...reasonNaming(isAllUnknown?files:[],"original_not_kept",list=>`${list} was written, but its origi\
nal was not kept, so it may hold what it held before.`),...reasonNaming(await notAsCommitted(result,watched),"not_committed",list=>`The command committed, but i\
ts commits lack ${list}, or have it otherwise than the checkout.`),...reasonNaming(await live.movedOn([...files.length>0?files:cited,...evidence.path===null?[]:
[evidence.path]],change.to),"checkout_changed",list=>`${list} changed again after the command had ended, so the checkout no longer holds what was judged.`)]}async function notAsCommitted({
change},{checkout,live,base,isGenerated}){let{store}=checkout,head=await resolveCommit(store.git,"HEAD");if(head===null||head===base)return[];let committed=await treeOf(
store.git,head),[judged,inCommits]=await Promise.all([diffTrees(store.git,change),diffTrees(store.git,{from:base??change.from,to:committed})]),paths=[...judged,
...inCommits.filter(({raw})=>!live.untracked.stats.has(raw))].map(({raw})=>raw),[checked,shown]=await Promise.all([entriesIn(store,change.to,paths),entriesIn(store,
committed,paths)]);return paths.filter(raw=>!isSameEntry(checked.get(raw),shown.get(raw))).map(readable).filter(file=>!isGenerated(file))}import fs9 from"node:fs";import path8 from"node:path";import{stripVTControlCharacters}from"node:util";var LONGEST_TAIL=2**18,LONGEST_MESSAGE=4e3,Admission=object({status:_enum(["incomplete","needs_input"]),summary:string().catch("")}).transform(admission=>({...admission,
changed_files:[],evidence:[]}));async function readOutput(running,request){let{secrets,directory,onOutput,onEvent}=request,transcript=new Transcript,[tail,lastComplaint]=[
"",""],read=async(stream,name,onLine)=>{var _stack=[];try{async function*passedOn(){for await(let chunk of running[stream])onOutput(chunk,stream),yield chunk}let log=__using(
_stack,directory.openLog(name));await eachLine(passedOn(),line=>{let clean=line&&secrets.redact(line);log.write(clean??"{ (a line too long to keep)"),onLine(clean)})}catch(_){
var _error=_,_hasError=!0}finally{__callDispose(_stack,_error,_hasError)}};return await Promise.all([read("stdout","events.jsonl",line=>{let event=transcript.read(
line);event&&onEvent(event,transcript),tail+=`${line??""}
`,tail.length>2*LONGEST_TAIL&&(tail=tail.slice(-LONGEST_TAIL))}),read("stderr","stderr.log",line=>{transcript.readStderr(line??""),line?.trim()&&(lastComplaint=
line)})]),isCodex(transcript)||fs9.renameSync(path8.join(directory.path,"events.jsonl"),path8.join(directory.path,"stdout.log")),{transcript,tail:stripVTControlCharacters(
tail).trim(),lastComplaint}}function attemptIn({transcript,tail,lastComplaint},exit){let complaint=exit.exitCode?cut(oneLine(stripVTControlCharacters(lastComplaint)),
400):"";if(!isCodex(transcript)){let lastMessage=tail.length>LONGEST_MESSAGE?`\u2026${tail.slice(-LONGEST_MESSAGE)}`:tail;return{...unobservedAttempt({...exit,turn:"\
completed",error:complaint}),...claimIn(tail),lastMessage,isOtherCommand:!0}}let{turn,error,finalMessage}=transcript;return{...transcript.toAttempt(withOutage({
...exit,turn,error:turn==="failed"?error:complaint})),...claimIn(finalMessage),lastMessage:bothEndsOf(finalMessage)}}function bothEndsOf(message){let half=LONGEST_MESSAGE/
2;return message.length>LONGEST_MESSAGE?`${message.slice(0,half)}\u2026${message.slice(-half)}`:message}function isCodex({isCodexLog,threadId}){return isCodexLog||
threadId!==""}function claimIn(message){let text2=message.trim().replace(/\s*```$/,""),report=(text2.endsWith("}")?[...text2.matchAll(/(?<=^|\n|```\w*)[ \t]*\{/g)].
slice(-200):[]).map(({index})=>parseJson(Report.or(Admission),text2.slice(index))).find(Boolean);return report?{report}:{report:null,isProse:!0}}function watchInCheckout(run2,command,heldFolder){return withLocalRework(run2,async rework=>{rework.environment.cancel.throwIfAborted();let noSandbox=whyCodexCannotRun(
rework.environment),result=noSandbox===null?await watchAndRemember(rework,command,heldFolder):stoppedResult(rework,"sandbox",noSandbox);return{...result,evidence:{
...result.evidence,model:null}}})}async function watchAndRemember(rework,command,heldFolder){let{finding,environment,checkout}=rework,held=await loadHeld(heldFolder,
checkout),wanted=held.flatMap(({attempts,originals:originals2})=>attempts.length>0?originals2.map(([raw])=>raw):[]),live=await LiveCheckout.open(checkout,reviewedFiles(
rework),wanted),begun={head:checkout.head,base:checkout.head,finding:wordsOf(finding),thread:null,abandoned:""},originals=[...(await live.dirt()).now],unfinished=await saveHeld(
heldFolder,checkout,{...begun,attempts:[],originals,newIgnoredFiles:[]}),{unchecked,earlier}=await attemptBy(command,rework,live,held).catch(error=>{throw error instanceof
NotStarted&&forgetHeld(unfinished),error}).finally(()=>live.watcher.close()),{change}=unchecked,isShared=environment.settings["verify-command"]!==void 0,newIgnoredFiles=[
...earlier.newIgnoredFiles,...await live.newIgnoredFiles()],changed={...checkout,tree:change.to,readAt:Date.now(),isShared,leftOut:newIgnoredFiles},checked=await checkAttempt(
{...rework,start:change.from,checkout:changed},unchecked,checkout.repository),{base}=earlier.saved[0]??begun,result=classify(checked.evidence).proceed?withObstacles(
checked,...await obstaclesTo(checked,{checkout,live,base,isGenerated:environment.isGenerated})):checked;if(!classify(result.evidence).proceed){let{git}=checkout.
store;await saveHeld(heldFolder,checkout,{head:await resolveCommit(git,"HEAD"),base,finding:begun.finding,thread:result.thread,attempts:result.evidence.attempts,
originals:(await diffTrees(git,change)).map(({raw,before})=>[raw,before]),newIgnoredFiles,abandoned:result.abandoned.preview})}let idle=held.filter(({attempts})=>attempts.
length===0);for(let each of[unfinished,...idle,...earlier.saved])forgetHeld(each);return result}async function attemptBy(command,rework,live,held){let{checkout,
log}=rework,{watcher}=live,startedAt=performance.now(),patchCounts=new Map,{output,printed}=await run(command,rework,traceEvents(watcher,checkout.repository.root,
patchCounts));await watcher.drain(),watcher.close();let{transcript}=output,earlier=await earlierAttempts(held,live,{finding:rework.finding,threadId:transcript.threadId}),
{attempts}=earlier,directory=renumbered(rework.directory,attempts.length+1);attempts.length>0?log(`Judging this together with ${counted(attempts.length,"held at\
tempt")}`):earlier.saved.length>0&&log("Judging this together with what an interrupted attempt has left");let{worktree,start}=await live.against(earlier.originals);
directory.writeJson("git-before.json",{head:checkout.head,tree:start});let commands=printed.isOtherCommand?[command.words.join(" ")]:transcript.commands,{seen,...trees}=await observeAttempt(
rework,{workspace:worktree,made:{from:start,to:start},watcher,directory},{transcript,report:printed.report,commands,patchCounts}),resumed=held.findLast(({thread:thread2})=>thread2?.
id===transcript.threadId)?.thread,attempt={...printed,...seen,usage:resumed?usageSince(resumed.usage,printed.usage):printed.usage,...checksAhead(rework),durationMs:Math.
round(performance.now()-startedAt)},thread=transcript.threadId?{id:transcript.threadId,home:"",usage:printed.usage}:null,abandoned=trees.abandoned.preview?trees.
abandoned:{...NO_PATCH,preview:earlier.abandoned};return{earlier,unchecked:{...resultOf(rework,{...NO_HISTORY,attempts,thread},attempt),...trees,abandoned}}}function run(command,{
environment:{sandbox,secrets},timeout,directory},onEvent){return timeout(async signal=>{let failed=new AbortController,running=await startCommand(command,sandbox.
layout.scratch,AbortSignal.any([signal,failed.signal]));try{let request={secrets,onEvent,onOutput:command.onOutput,directory:directory.attempt(1)},[exit,output]=await Promise.
all([running.ended,readOutput(running,request)]);return{output,printed:attemptIn(output,{...exit,stopped:signal.aborted?whyStopped(signal):null})}}finally{failed.
abort(),await running.ended}})}function renumbered(directory,number){let numbered=directory.attempt(number);return fs10.renameSync(directory.attempt(1).path,numbered.
path),numbered}var THREAD_ID=/^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;async function watchFor(caller,options,flags){let command=commandOf(caller,options);refusePlatformWithoutWatch();
let run2=await prepareLocalRun(caller,options.finding,{...flags,"max-attempts":1}),{login,model}=loginBesideOwnCodex(caller.env,flags["responses-api-endpoint"]),
settings={...run2.settings,model:flags.model??model},heldFolder=heldFolderFor(caller,run2.repository.root),publicText=[run2.publicText,...command.words.filter(word=>THREAD_ID.
test(word))].join(`
`),result=await watchInCheckout({...run2,settings,login,publicText},command,heldFolder),verdict=verdictOf(result.evidence,run2.machine.evidence);return{...verdict,
threadId:result.thread?.id??null,retryPrompt:verdict.proceed?null:retryPromptForOwnThread(result),worthRetrying:isWorthResuming(result.evidence)}}function commandOf({
cwd,env},{command,stdin,onOutput}){let[program,...args]=Array.isArray(command)?command.map(String):[];if(!program)throw new Problem("There is no command to watc\
h.",'Give its words as a list, such as ["codex", "exec", "--json"].');if(stdin&&stdin!=="inherit"&&typeof stdin.text!="string")throw new Problem("`stdin` is nei\
ther of its two forms.",'Give "inherit", or { text: "\u2026" }.');return{words:[program,...args],cwd,env,stdin:stdin??"ignore",onOutput:onOutput??(()=>{})}}function heldFolderFor({
cwd,env},root){let folder=realPath(path9.resolve(cwd,stateFolder(env),"held")),problem=why=>new Problem(`Held attempts cannot be kept in ${folder}: ${why}.`,"Po\
int XDG_STATE_HOME at another folder.");if(isInside(root,folder))throw problem("it lies inside the checkout");try{fs11.mkdirSync(folder,{recursive:!0,mode:448}),
fs11.accessSync(folder,fs11.constants.W_OK)}catch(error){throw problem(messageOf(error))}return folder}export{classifyLog,replay,ReworkFlags,WatchFlags,ReplayFlags,ExitCodeFlag,parseOptions,reworkFor,watchFor};
