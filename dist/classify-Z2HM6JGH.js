import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{bytesOf,readBytes}from"./chunk-UYBL3DI4.js";import{Transcript,eachLine,parsePatch}from"./chunk-4WSFTSQU.js";import{findEvidence,readEvidence}from"./chunk-SCEMBHZ7.js";
import{log,parseArguments,printVerdict,usageProblem}from"./chunk-CMXEQZAG.js";import{keyword,text}from"./chunk-D6SYTZU7.js";import{classify,object,withUnixLineEnds,
worstOf}from"./chunk-UULIS4NK.js";import{Problem,messageOf}from"./chunk-O5WZZHPF.js";import fs from"node:fs";var LONGEST_PATCH_KIB=64*1024,ClassifyFlags=object({"exit-code":keyword.regex(/^-?\d{1,10}$/,"Give the number that Codex exited with.").transform(Number).optional(),
diff:text});async function main(args){let{options,json,positionals}=parseArguments(args,ClassifyFlags),[source]=positionals;if(source===void 0||positionals.length>
1)throw usageProblem("`classify` takes one evidence directory or one log.");if(!fs.statSync(source,{throwIfNoEntry:!1})?.isDirectory()){let diff=options.diff===
void 0?[]:await changesIn(options.diff);return printVerdict({evidence:await evidenceInLog(source,options["exit-code"]??0,diff),directory:null},json)}if(options.
diff!==void 0||options["exit-code"]!==void 0)throw usageProblem("An evidence directory holds its own diff and exit code.");let all=findEvidence(source).map(directory=>{
let evidence=readEvidence(directory);return{directory,evidence,...classify(evidence)}}),worst=worstOf(all);if(!worst)throw new Problem(`${source} holds no evide\
nce.json.`,"Give a directory that `rework-gate run` or the Action wrote.");return printVerdict(worst,json,all)}async function evidenceInLog(file,exitCode,diff){
let transcript=new Transcript;if(await eachLine(bytesOf(file),line=>transcript.read(line)),!transcript.isCodexLog)throw new Problem(`${file} is not a Codex log.`,
"Give the output of `codex exec --json`, one event a line, in UTF-8.");transcript.firstBrokenLine&&log(`Line ${transcript.firstBrokenLine} of ${file} is cut off\
 or is not JSON, so its event counts as missing.`);let attempt=transcript.toAttempt({exitCode,signal:null,stopped:null,turn:transcript.turn,error:transcript.error}),
inDiff=written=>diff.find(({path})=>written===path)?.path??diff.find(({path})=>written.endsWith(`/${path}`))?.path??written,report=attempt.report&&{...attempt.report,
changed_files:attempt.report.changed_files.map(inDiff)};return{attempts:[{...attempt,report,diff,trace:{...attempt.trace,edits:transcript.edits}}],obstacles:[]}}
async function changesIn(file){let patch=withUnixLineEnds(new TextDecoder().decode(await readBytes(file,"patch",LONGEST_PATCH_KIB)));if(patch.trim()==="")return[];
let notAPatch=detail=>new Problem(`${file} is not a patch${detail}.`,"Give the output of `git diff`, in UTF-8."),changes=(()=>{try{return parsePatch(patch)}catch(error){
throw notAPatch(` (${messageOf(error).slice(0,100)})`)}})().flatMap(({oldFileName,newFileName,isCreate,isDelete,isCopy})=>{let pathOf=name=>name==="/dev/null"?void 0:
name?.replace(/^[ab]\//,""),[from,to]=[isCreate||isCopy?void 0:pathOf(oldFileName),isDelete?void 0:pathOf(newFileName)],change=(path,kind)=>path?[{path,kind,generated:!1}]:
[];return from===to?change(to,"modified"):[...change(from,"deleted"),...change(to,"added")]});if(changes.length===0)throw notAPatch("");return changes}export{main};
