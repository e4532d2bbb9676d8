import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{ADVICE,ZodISODate,ZodISODateTime,ZodISODuration,ZodISOTime,_enum,_isoDate,_isoDateTime,_isoDuration,_isoTime,classify,counted,cut,lastAttempt,number,object,
oneLine,printable,string,summarise,totalUsage,union,url,withUnixLineEnds}from"./chunk-ISXMNNOX.js";import{Problem,__export}from"./chunk-IJWDYACD.js";var iso_exports={};__export(iso_exports,{ZodISODate:()=>ZodISODate,ZodISODateTime:()=>ZodISODateTime,ZodISODuration:()=>ZodISODuration,ZodISOTime:()=>ZodISOTime,
date:()=>date,datetime:()=>datetime,duration:()=>duration,time:()=>time});function datetime(params){return _isoDateTime(ZodISODateTime,params)}function date(params){return _isoDate(ZodISODate,params)}function time(params){return _isoTime(
ZodISOTime,params)}function duration(params){return _isoDuration(ZodISODuration,params)}var WHAT_HAPPENED={process_failed:"Codex's run failed",changed:"Codex's change cannot go ahead",reverted_or_ambiguous:"Codex tried an edit and left none of it",
valid_zero_change:"No change is required, and that is proven",no_change_unverified:"Codex changed nothing, without proof that nothing is needed"};function whatHappened({
outcome,proceed}){return outcome==="changed"&&proceed?"Codex made a fix":WHAT_HAPPENED[outcome]}function headline(findings){let held=findings.filter(({proceed})=>!proceed).
length,[only]=findings;return only&&findings.length===1?held?`Held: ${whatHappened(only)}. A person must act.`:`${whatHappened(only)}. Ready for review.`:held?`\
Held: ${held} of ${findings.length} findings. A person must act.`:`All ${findings.length} findings are reworked. Ready for review.`}function threeFacts({process:process2,
diff,task}){return`Process: ${process2} \xB7 Diff: ${diff} \xB7 Codex's report: ${task.replaceAll("_"," ")}`}function duration2(milliseconds){let seconds=Math.round(
milliseconds/1e3);return seconds<120?`${seconds} s`:`${Math.round(seconds/60)} min`}function cost(attempts){let{inputTokens,outputTokens}=totalUsage(attempts.map(
({usage})=>usage)),time2=attempts.reduce((total,{durationMs})=>total+durationMs,0);return`${counted(attempts.length,"attempt")} \xB7 ${counted(inputTokens+outputTokens,
"token")} \xB7 ${duration2(time2)}`}function adviceFor([code=""]){return Object.hasOwn(ADVICE,code)?ADVICE[code]:""}function logLine(text2){return printable(text2).replace(/^(\s*):(?=:)/gm,"$1: ").replaceAll("##[","## [")}function verdictText(evidence){let verdict=classify(evidence),
{reasons,attempts}=summarise(evidence),{report,lastMessage}=lastAttempt(evidence),claim=cut(oneLine(report?.summary??lastMessage),600);return[`${verdict.proceed?
"PROCEED":"HELD"}  ${verdict.outcome}: ${whatHappened(verdict)}.`,...verdict.reasons.map(({code,message})=>`  - ${message} (${code})`),claim&&`  Codex said: ${claim}`,
`  ${threeFacts(verdict.facts)} \xB7 ${cost(attempts)}`,!verdict.proceed&&`  Next: ${adviceFor(reasons)}`].filter(Boolean).join(`
`)}import fs from"node:fs";import path from"node:path";function isInside(directory,file){let relative2=path.relative(directory,file);return relative2!==".."&&!relative2.
startsWith("../")}function realPath(file){let absolute=path.resolve(file);return fs.existsSync(absolute)?fs.realpathSync(absolute):path.join(realPath(path.dirname(
absolute)),path.basename(absolute))}function searchPathOutside(root){return(process.env.PATH??"").split(path.delimiter).filter(entry=>path.isAbsolute(entry)&&!isInside(
root,realPath(entry))).join(path.delimiter)}function findProgram(name,searchPath){return searchPath.split(path.delimiter).map(directory=>path.resolve(directory,
name)).find(file=>fs.existsSync(file)&&fs.statSync(file).isFile())}import fs3 from"node:fs";import path5 from"node:path";import*as os from"os";import*as events from"events";import*as child from"child_process";import*as path4 from"path";import*as path3 from"path";import*as fs2 from"fs";import*as path2 from"path";var __awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(
function(resolve2){resolve2(value)})}return new(P||(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(
e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(
fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},{chmod,copyFile,lstat,mkdir,open,readdir,rename,rm,rmdir,stat,symlink,unlink}=fs2.promises,
IS_WINDOWS=process.platform==="win32";var READONLY=fs2.constants.O_RDONLY;function exists(fsPath){return __awaiter(this,void 0,void 0,function*(){try{yield stat(fsPath)}catch(err){if(err.code==="ENO\
ENT")return!1;throw err}return!0})}function isRooted(p){if(p=normalizeSeparators(p),!p)throw new Error('isRooted() parameter "p" cannot be empty');return IS_WINDOWS?p.startsWith("\\")||/^[A-Z]:/i.
test(p):p.startsWith("/")}function tryGetExecutablePath(filePath,extensions){return __awaiter(this,void 0,void 0,function*(){let stats;try{stats=yield stat(filePath)}catch(err){
err.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`)}if(stats&&stats.isFile()){if(IS_WINDOWS){
let upperExt=path2.extname(filePath).toUpperCase();if(extensions.some(validExt=>validExt.toUpperCase()===upperExt))return filePath}else if(isUnixExecutable(stats))
return filePath}let originalFilePath=filePath;for(let extension of extensions){filePath=originalFilePath+extension,stats=void 0;try{stats=yield stat(filePath)}catch(err){
err.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`)}if(stats&&stats.isFile()){if(IS_WINDOWS){
try{let directory=path2.dirname(filePath),upperName=path2.basename(filePath).toUpperCase();for(let actualName of yield readdir(directory))if(upperName===actualName.
toUpperCase()){filePath=path2.join(directory,actualName);break}}catch(err){console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}\
': ${err}`)}return filePath}else if(isUnixExecutable(stats))return filePath}}return""})}function normalizeSeparators(p){return p=p||"",IS_WINDOWS?(p=p.replace(/\//g,
"\\"),p.replace(/\\\\+/g,"\\")):p.replace(/\/\/+/g,"/")}function isUnixExecutable(stats){return(stats.mode&1)>0||(stats.mode&8)>0&&process.getgid!==void 0&&stats.
gid===process.getgid()||(stats.mode&64)>0&&process.getuid!==void 0&&stats.uid===process.getuid()}var __awaiter2=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve2){resolve2(value)})}return new(P||
(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.
throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.
apply(thisArg,_arguments||[])).next())})};function which(tool,check){return __awaiter2(this,void 0,void 0,function*(){if(!tool)throw new Error("parameter 'tool' is required");if(check){let result=yield which(
tool,!1);if(!result)throw IS_WINDOWS?new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found wi\
thin a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`):new Error(`Unable to locate ex\
ecutable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also c\
heck the file mode to verify the file is executable.`);return result}let matches=yield findInPath(tool);return matches&&matches.length>0?matches[0]:""})}function findInPath(tool){
return __awaiter2(this,void 0,void 0,function*(){if(!tool)throw new Error("parameter 'tool' is required");let extensions=[];if(IS_WINDOWS&&process.env.PATHEXT)for(let extension of process.
env.PATHEXT.split(path3.delimiter))extension&&extensions.push(extension);if(isRooted(tool)){let filePath=yield tryGetExecutablePath(tool,extensions);return filePath?
[filePath]:[]}if(tool.includes(path3.sep))return[];let directories=[];if(process.env.PATH)for(let p of process.env.PATH.split(path3.delimiter))p&&directories.push(
p);let matches=[];for(let directory of directories){let filePath=yield tryGetExecutablePath(path3.join(directory,tool),extensions);filePath&&matches.push(filePath)}
return matches})}import{setTimeout as setTimeout2}from"timers";var __awaiter3=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(
function(resolve2){resolve2(value)})}return new(P||(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(
e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(
fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},IS_WINDOWS2=process.platform==="win32",ToolRunner=class extends events.EventEmitter{constructor(toolPath,args,options){
if(super(),!toolPath)throw new Error("Parameter 'toolPath' cannot be null or empty.");this.toolPath=toolPath,this.args=args||[],this.options=options||{}}_debug(message){
this.options.listeners&&this.options.listeners.debug&&this.options.listeners.debug(message)}_getCommandString(options,noPrefix){let toolPath=this._getSpawnFileName(),
args=this._getSpawnArgs(options),cmd=noPrefix?"":"[command]";if(IS_WINDOWS2)if(this._isCmdFile()){cmd+=toolPath;for(let a of args)cmd+=` ${a}`}else if(options.windowsVerbatimArguments){
cmd+=`"${toolPath}"`;for(let a of args)cmd+=` ${a}`}else{cmd+=this._windowsQuoteCmdArg(toolPath);for(let a of args)cmd+=` ${this._windowsQuoteCmdArg(a)}`}else{cmd+=
toolPath;for(let a of args)cmd+=` ${a}`}return cmd}_processLineBuffer(data,strBuffer,onLine){try{let s=strBuffer+data.toString(),n=s.indexOf(os.EOL);for(;n>-1;){
let line=s.substring(0,n);onLine(line),s=s.substring(n+os.EOL.length),n=s.indexOf(os.EOL)}return s}catch(err){return this._debug(`error processing line. Failed \
with error ${err}`),""}}_getSpawnFileName(){return IS_WINDOWS2&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(options){if(IS_WINDOWS2&&
this._isCmdFile()){let argline=`/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;for(let a of this.args)argline+=" ",argline+=options.windowsVerbatimArguments?
a:this._windowsQuoteCmdArg(a);return argline+='"',[argline]}return this.args}_endsWith(str,end){return str.endsWith(end)}_isCmdFile(){let upperToolPath=this.toolPath.
toUpperCase();return this._endsWith(upperToolPath,".CMD")||this._endsWith(upperToolPath,".BAT")}_windowsQuoteCmdArg(arg){if(!this._isCmdFile())return this._uvQuoteCmdArg(
arg);if(!arg)return'""';let cmdSpecialChars=[" ","	","&","(",")","[","]","{","}","^","=",";","!","'","+",",","`","~","|","<",">",'"'],needsQuotes=!1;for(let char of arg)
if(cmdSpecialChars.some(x=>x===char)){needsQuotes=!0;break}if(!needsQuotes)return arg;let reverse='"',quoteHit=!0;for(let i=arg.length;i>0;i--)reverse+=arg[i-1],
quoteHit&&arg[i-1]==="\\"?reverse+="\\":arg[i-1]==='"'?(quoteHit=!0,reverse+='"'):quoteHit=!1;return reverse+='"',reverse.split("").reverse().join("")}_uvQuoteCmdArg(arg){
if(!arg)return'""';if(!arg.includes(" ")&&!arg.includes("	")&&!arg.includes('"'))return arg;if(!arg.includes('"')&&!arg.includes("\\"))return`"${arg}"`;let reverse='\
"',quoteHit=!0;for(let i=arg.length;i>0;i--)reverse+=arg[i-1],quoteHit&&arg[i-1]==="\\"?reverse+="\\":arg[i-1]==='"'?(quoteHit=!0,reverse+="\\"):quoteHit=!1;return reverse+=
'"',reverse.split("").reverse().join("")}_cloneExecOptions(options){options=options||{};let result={cwd:options.cwd||process.cwd(),env:options.env||process.env,
silent:options.silent||!1,windowsVerbatimArguments:options.windowsVerbatimArguments||!1,failOnStdErr:options.failOnStdErr||!1,ignoreReturnCode:options.ignoreReturnCode||
!1,delay:options.delay||1e4};return result.outStream=options.outStream||process.stdout,result.errStream=options.errStream||process.stderr,result}_getSpawnOptions(options,toolPath){
options=options||{};let result={};return result.cwd=options.cwd,result.env=options.env,result.windowsVerbatimArguments=options.windowsVerbatimArguments||this._isCmdFile(),
options.windowsVerbatimArguments&&(result.argv0=`"${toolPath}"`),result}exec(){return __awaiter3(this,void 0,void 0,function*(){return!isRooted(this.toolPath)&&
(this.toolPath.includes("/")||IS_WINDOWS2&&this.toolPath.includes("\\"))&&(this.toolPath=path4.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),
this.toolPath=yield which(this.toolPath,!0),new Promise((resolve2,reject)=>__awaiter3(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),
this._debug("arguments:");for(let arg of this.args)this._debug(`   ${arg}`);let optionsNonNull=this._cloneExecOptions(this.options);!optionsNonNull.silent&&optionsNonNull.
outStream&&optionsNonNull.outStream.write(this._getCommandString(optionsNonNull)+os.EOL);let state=new ExecState(optionsNonNull,this.toolPath);if(state.on("debu\
g",message=>{this._debug(message)}),this.options.cwd&&!(yield exists(this.options.cwd)))return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
let fileName=this._getSpawnFileName(),cp=child.spawn(fileName,this._getSpawnArgs(optionsNonNull),this._getSpawnOptions(this.options,fileName)),stdbuffer="";cp.stdout&&
cp.stdout.on("data",data=>{this.options.listeners&&this.options.listeners.stdout&&this.options.listeners.stdout(data),!optionsNonNull.silent&&optionsNonNull.outStream&&
optionsNonNull.outStream.write(data),stdbuffer=this._processLineBuffer(data,stdbuffer,line=>{this.options.listeners&&this.options.listeners.stdline&&this.options.
listeners.stdline(line)})});let errbuffer="";if(cp.stderr&&cp.stderr.on("data",data=>{state.processStderr=!0,this.options.listeners&&this.options.listeners.stderr&&
this.options.listeners.stderr(data),!optionsNonNull.silent&&optionsNonNull.errStream&&optionsNonNull.outStream&&(optionsNonNull.failOnStdErr?optionsNonNull.errStream:
optionsNonNull.outStream).write(data),errbuffer=this._processLineBuffer(data,errbuffer,line=>{this.options.listeners&&this.options.listeners.errline&&this.options.
listeners.errline(line)})}),cp.on("error",err=>{state.processError=err.message,state.processExited=!0,state.processClosed=!0,state.CheckComplete()}),cp.on("exit",
code=>{state.processExitCode=code,state.processExited=!0,this._debug(`Exit code ${code} received from tool '${this.toolPath}'`),state.CheckComplete()}),cp.on("c\
lose",code=>{state.processExitCode=code,state.processExited=!0,state.processClosed=!0,this._debug(`STDIO streams have closed for tool '${this.toolPath}'`),state.
CheckComplete()}),state.on("done",(error,exitCode)=>{stdbuffer.length>0&&this.emit("stdline",stdbuffer),errbuffer.length>0&&this.emit("errline",errbuffer),cp.removeAllListeners(),
error?reject(error):resolve2(exitCode)}),this.options.input){if(!cp.stdin)throw new Error("child process missing stdin");cp.stdin.end(this.options.input)}}))})}};
function argStringToArray(argString){let args=[],inQuotes=!1,escaped=!1,arg="";function append(c){escaped&&c!=='"'&&(arg+="\\"),arg+=c,escaped=!1}for(let i=0;i<
argString.length;i++){let c=argString.charAt(i);if(c==='"'){escaped?append(c):inQuotes=!inQuotes;continue}if(c==="\\"&&escaped){append(c);continue}if(c==="\\"&&
inQuotes){escaped=!0;continue}if(c===" "&&!inQuotes){arg.length>0&&(args.push(arg),arg="");continue}append(c)}return arg.length>0&&args.push(arg.trim()),args}var ExecState=class _ExecState extends events.EventEmitter{constructor(options,toolPath){
if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,this.delay=1e4,this.done=!1,this.timeout=
null,!toolPath)throw new Error("toolPath must not be empty");this.options=options,this.toolPath=toolPath,options.delay&&(this.delay=options.delay)}CheckComplete(){
this.done||(this.processClosed?this._setResult():this.processExited&&(this.timeout=setTimeout2(_ExecState.HandleTimeout,this.delay,this)))}_debug(message){this.
emit("debug",message)}_setResult(){let error;this.processExited&&(this.processError?error=new Error(`There was an error when attempting to execute the process '${this.
toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?error=new Error(
`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.failOnStdErr&&(error=new Error(`The process '${this.
toolPath}' failed because one or more lines were written to the STDERR stream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.
emit("done",error,this.processExitCode)}static HandleTimeout(state){if(!state.done){if(!state.processClosed&&state.processExited){let message=`The STDIO streams\
 did not close within ${state.delay/1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO strea\
ms and has not yet exited.`;state._debug(message)}state._setResult()}}};var __awaiter4=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve2){resolve2(value)})}return new(P||
(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.
throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.
apply(thisArg,_arguments||[])).next())})};function exec(commandLine,args,options){return __awaiter4(this,void 0,void 0,function*(){let commandArgs=argStringToArray(
commandLine);if(commandArgs.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");let toolPath=commandArgs[0];return args=commandArgs.slice(
1).concat(args||[]),new ToolRunner(toolPath,args,options).exec()})}var NO_HOOKS={"core.hooksPath":"/dev/null","core.fsmonitor":"false"},THOROUGH={"core.trustctime":"true","core.checkStat":"default","core.ignoreStat":"false","co\
re.untrackedCache":"false","core.splitIndex":"false","core.safecrlf":"false","core.quotePath":"false","submodule.recurse":"false","maintenance.auto":"false","gc\
.auto":"0"},GitError=class extends Problem{constructor(args,stderr){super(`git ${args[0]} failed: ${stderr.trim().slice(-500)}`,"Check the state of the checkout\
.")}};function configAsEnvironment(config){let pairs=Object.entries(config).flatMap(([key,value],index)=>[[`GIT_CONFIG_KEY_${index}`,key],[`GIT_CONFIG_VALUE_${index}`,
value]]);return{GIT_CONFIG_COUNT:String(pairs.length/2),...Object.fromEntries(pairs)}}function readable(raw){return Buffer.from(raw,"latin1").toString()}function rawPath(file){
return Buffer.from(file).toString("latin1")}function nulTerminated(items){return Buffer.from(items.map(item=>`${item}\0`).join(""),"latin1")}var Git=class _Git{constructor(setup){
this.setup=setup}setup;static in(cwd,env){let fixed={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",GIT_NO_REPLACE_OBJECTS:"1",LC_ALL:"C"};return new _Git({cwd,
env:{...env,...fixed},config:{...NO_HOOKS,...THOROUGH}})}with({cwd=this.setup.cwd,env,config}){return new _Git({cwd,env:{...this.setup.env,...env},config:{...this.
setup.config,...config}})}async attempt(args,input){let result=await this.spawn(args,input);return result.code===null?this.spawn(args,input):result}async bytes(args,input){
let{code,stdout,stderr}=await this.attempt(args,input);if(code!==0)throw new GitError(args,stderr);return stdout}async text(args,input){return(await this.bytes(
args,input)).toString().replace(/\n$/,"")}async fields(args,input){return(await this.bytes(args,input)).toString("latin1").split("\0").slice(0,-1)}async spawn(args,input){
let{cwd,env,config}=this.setup,program=findProgram("git",env.PATH??"");if(!program)throw new Problem("git is not on PATH.","Install git 2.31 or later.");let stdout=[],
stderr=[];return{code:await exec(`"${program}"`,args,{cwd,env:{...env,...configAsEnvironment(config)},input:input===void 0?void 0:Buffer.from(input),silent:!0,ignoreReturnCode:!0,
listeners:{stdout:chunk=>stdout.push(chunk),stderr:chunk=>stderr.push(chunk)}}),stdout:Buffer.concat(stdout),stderr:Buffer.concat(stderr).toString()}}};async function openRepository(start,env,remedy){let missing=detail=>new Problem(`There is no git checkout at ${start}${detail}.`,remedy);if(!fs3.existsSync(start)||
!fs3.statSync(start).isDirectory())throw missing("");let directory=fs3.realpathSync(start),root=rootAbove(directory);if(root===void 0)throw missing("");let git=Git.
in(root,{...env,PATH:searchPathOutside(root)}),[located,settings]=await Promise.all([git.attempt(["rev-parse","--path-format=absolute","--git-dir","--git-common\
-dir"]),git.attempt(["config","--list","--show-scope","-z"])]),[gitDir,commonDir]=located.stdout.toString().split(`
`);if(located.code!==0||!gitDir||!commonDir)throw missing(` (${located.stderr.trim()})`);let config=[...settings.stdout.toString().matchAll(/([^\0]*)\0([^\0\n]*)\n?([^\0]*)\0/g)].
filter(([,scope])=>scope!=="command").map(([,,key="",value=""])=>[key,value]);return{root,directory,gitDir,commonDir,config,git:git.with({env:{GIT_DIR:gitDir,GIT_WORK_TREE:root}})}}
function rootAbove(directory){return fs3.existsSync(path5.join(directory,".git"))?directory:directory===path5.dirname(directory)?void 0:rootAbove(path5.dirname(
directory))}async function resolveCommit(git,revision){let{code,stdout}=await git.attempt(["rev-parse","--quiet","--verify","--end-of-options",`${revision}^{com\
mit}`]);return code===0?stdout.toString().trim():null}import fs4 from"node:fs";import path6 from"node:path";import{setTimeout as sleep}from"node:timers/promises";function basicCredential(token){return Buffer.from(`x-access-token:${token}`).toString("base64")}var RemoteBranch=class{constructor(repository,branch,{serverUrl,
token}){this.repository=repository;this.ref=`refs/heads/${branch}`,this.git=repository.git.with({config:{[`http.${serverUrl}/.extraheader`]:`Authorization: basi\
c ${basicCredential(token)}`,"credential.helper":"","core.askPass":"","http.lowSpeedLimit":"1","http.lowSpeedTime":"120"}})}repository;git;ref;async head(){let{
code,stdout,stderr}=await this.overNetwork(["ls-remote","origin",this.ref]);if(code!==0)throw new GitError(["ls-remote"],stderr);return stdout.toString().split(
`
`).find(line=>line.endsWith(`	${this.ref}`))?.split("	")[0]??null}async fetch(commit){if(await resolveCommit(this.git,commit))return;let depth=fs4.existsSync(path6.
join(this.repository.commonDir,"shallow"))?["--depth=1"]:[],{code,stderr}=await this.overNetwork(["fetch","--quiet","--no-tags","--no-recurse-submodules",...depth,
"origin",commit]);if(code!==0)throw new Problem(`The pull request's head cannot be fetched from origin: ${stderr}`,"Check out this repository with actions/check\
out, and grant `contents: write`.")}async checkOut(commit){if(await resolveCommit(this.git,"HEAD")===commit)return;await this.fetch(commit);let{code,stderr}=await this.
git.attempt(["checkout","--quiet","--detach",commit]);if(code!==0)throw new Problem(`The checkout cannot move to the pull request's head: ${stderr}`,"Check out \
`refs/pull/<number>/head`, and keep earlier steps from changing tracked files.")}async adopt(commit){await this.fetch(commit),await this.repository.git.bytes(["\
reset","--quiet","--mixed",commit])}async refuseUnlessPushable(commit){let{code,stdout,stderr}=await this.overNetwork(this.pushArguments(commit,commit,"--dry-ru\
n"));if(code!==0&&!stdout.includes(this.ref))throw new Problem(`The token cannot push to the pull request's branch: ${stderr}`,"Grant `contents: write`, or set \
`push-token`.")}async push(commit,expected){let{code,stdout,stderr}=await this.overNetwork(this.pushArguments(commit,expected));if(code!==0)throw new GitError([
"push"],`${stderr} ${/^!\t.*\t(.*)/m.exec(stdout.toString())?.[1]??""}`)}async overNetwork(args,tries=1){let result=await this.git.attempt(args);return result.code===
0||result.stdout.includes(this.ref)||tries===3?result:(await sleep(tries*1e3),this.overNetwork(args,tries+1))}pushArguments(commit,expected,...flags){let lease=`\
--force-with-lease=${this.ref}:${expected}`;return["push","--porcelain","--no-verify","--no-follow-tags","--no-signed","--recurse-submodules=no",...flags,lease,
"origin",`${commit}:${this.ref}`]}};var SHORTEST_SECRET=8,SECRET_NAME=/(TOKEN|SECRET|PASSWORD|API[_-]KEY|PRIVATE_KEY|ACCESS_KEY)$/i,SHORTEST_GUESSED_SECRET=16,SENSITIVE_NAME=/TOKEN(?!IZER)|SECRET|PASSW|CREDENTIAL|COOKIE|APIKEY|(^|_)(KEY|PAT|PASS|AUTH|DSN|WEBHOOK)(_|$)/i,
STEERING_NAME=/^(INPUT_|STATE_|ACTIONS_|CODEX_|OPENAI_|GIT_(?!SSL_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$))|^(GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|EVENT_PATH)|RUST_LOG)$/,
URL_WITH_PASSWORD=/:\/\/[^/@\s]*:[^/@\s]+@/,Secrets=class{constructor(env){this.env=env;let guessed=Object.entries(env).filter(([name,value=""])=>SECRET_NAME.test(
name)&&value.length>=SHORTEST_GUESSED_SECRET);this.add(...guessed.map(([,value])=>value))}env;forms=[];add(...secrets){let forms=secrets.map(secret=>secret?.trim()??
"").filter(secret=>secret.length>=SHORTEST_SECRET).flatMap(secret=>[secret,JSON.stringify(secret).slice(1,-1),unpadded(Buffer.from(secret).toString("base64")),unpadded(
basicCredential(secret))]);this.forms=[...new Set([...this.forms,...forms])].sort((a,b)=>b.length-a.length)}redact(text2){return this.forms.reduce((clean,form)=>clean.
replaceAll(form,"***"),text2)}appearIn(after,before=""){return this.forms.some(form=>after.includes(form)&&!before.includes(form))}safeEnvironment(){let isSafe=(name,value)=>!SENSITIVE_NAME.
test(name)&&!STEERING_NAME.test(name)&&!URL_WITH_PASSWORD.test(value)&&!this.appearIn(value);return Object.fromEntries(Object.entries(this.env).flatMap(([name,value=""])=>isSafe(
name,value)?[[name,value]]:[]))}};function unpadded(base64){return base64.replace(/=+$/,"")}import fs6 from"node:fs";import{createRequire}from"node:module";import path7 from"node:path";import{spawn as spawn2}from"node:child_process";import{randomInt}from"node:crypto";import fs5 from"node:fs";import{setTimeout as sleep2}from"node:timers/promises";
var PIPE_GRACE_MS=1e3,ProcessTree=class{child;ended;mark=randomInt(2**30,2**31);constructor({command,cwd,env}){let marked=`{ ulimit -x ${this.mark} || ulimit -w\
 ${this.mark}; } 2>/dev/null; exec "$@"`;this.child=spawn2("/bin/sh",["-c",marked,"sh",...command],{cwd,env,detached:!0}),this.child.stdin.on("error",()=>{}),this.
ended=new Promise((resolve2,reject)=>{this.child.once("error",reject).once("exit",(exitCode,signal)=>resolve2({exitCode,signal}))}).then(async exit=>(await this.
endDescendants(),exit))}kill(){this.child.kill("SIGKILL")}endWith(signal){let kill=()=>this.kill();return signal.aborted&&kill(),signal.addEventListener("abort",
kill),this.child.once("exit",()=>signal.removeEventListener("abort",kill)),this}async endDescendants(){this.child.pid&&forceKill(-this.child.pid);for(let round=0,
left=this.descendants();left.length>0&&round<200;round++,left=this.descendants()){for(let pid of left)forceKill(pid);await sleep2(5)}setTimeout(()=>{this.child.
stdout.push(null),this.child.stderr.push(null)},PIPE_GRACE_MS).unref()}descendants(){let isAlive=pid=>!/\) [ZX] /.test(readProc(pid,"stat"));return fs5.readdirSync(
"/proc").filter(name=>/^\d+$/.test(name)).filter(pid=>readProc(pid,"limits").includes(` ${this.mark} `)&&isAlive(pid)).map(Number)}};function readProc(pid,file){
try{return fs5.readFileSync(`/proc/${pid}/${file}`,"latin1")}catch{return""}}function forceKill(pid){try{process.kill(pid,"SIGKILL")}catch{}}async function runToEnd(launch,signal){
let tree=new ProcessTree(launch).endWith(signal);tree.child.stdin.end();let output="",collect=async stream=>{for await(let text2 of stream.setEncoding("utf8"))output=
(output+text2).slice(-(2**18))},[exit]=await Promise.all([tree.ended,collect(tree.child.stdout),collect(tree.child.stderr)]);return{...exit,output}}var PINNED_VERSION="0.177.4",OLDEST_VERSION="0.160.0";function refuseUnsupportedPlatform(platform=process.platform,arch=process.arch){if(!(platform==="linux"&&(arch===
"x64"||arch==="arm64")))throw new Problem(`Reworks cannot run on ${platform} ${arch}.`,"Use Linux on x64 or arm64, such as `runs-on: ubuntu-latest`.")}function isSupported(version){
return version.localeCompare(OLDEST_VERSION,"en",{numeric:!0})>=0}async function obtainBinary(request){let given=request.path?.includes("/")?path7.resolve(request.
path):request.path&&findProgram(request.path,process.env.PATH??"");if(request.path&&!(given&&fs6.existsSync(given)))throw new Problem(`There is no Codex at ${request.
path}.`,"Correct `codex-path`, or leave it out to have Codex installed.");let installed=request.version?void 0:findProgram("codex",request.searchPath),file=nativeBinaryOf(
given||installed||await install(request.version??PINNED_VERSION,request)),version=await versionOf(file,request);if(!isSupported(version))throw new Problem(`Code\
x ${version} is too old: ${OLDEST_VERSION} or later is needed.`,`Upgrade it, or set \`codex-version\` to ${PINNED_VERSION} in place of \`codex-path\`.`);return{
file,version}}function nativeBinaryOf(launcher){let file=fs6.realpathSync(launcher);if(!file.endsWith("/bin/codex.js"))return file;let target=`${process.arch===
"x64"?"x86_64":"aarch64"}-unknown-linux-musl`;try{return createRequire(file).resolve(`@openai/codex-linux-${process.arch}/vendor/${target}/bin/codex`)}catch{return file}}
async function versionOf(file,{env,signal}){let launch={command:[file,"--version"],cwd:"/",env:{...env,CODEX_HOME:"/dev/null"}},{output}=await runToEnd(launch,AbortSignal.
any([signal,AbortSignal.timeout(3e4)])),version=/^codex\S* (\d+\.\d+\.\d+\S*)/m.exec(output)?.[1];if(!version)throw new Problem(`${file} does not answer \`--vers\
ion\` as Codex does: ${output.slice(-200)}`,"Point `codex-path` at the Codex CLI.");return version}async function install(version,{toolCache,env,signal,log}){let home=path7.
join(toolCache,"codex",version,process.arch),launcher=path7.join(home,"node_modules/@openai/codex/bin/codex.js");if(fs6.existsSync(launcher))return launcher;log(
`Installing Codex ${version}`),fs6.mkdirSync(path7.dirname(home),{recursive:!0});let staging=fs6.mkdtempSync(`${home}-`);try{let command=["npm","install","--pre\
fix",staging,"--no-save","--ignore-scripts","--no-audit","--no-fund","--prefer-offline",`@openai/codex@${version}`],{exitCode,output}=await runToEnd({command,cwd:staging,
env},AbortSignal.any([signal,AbortSignal.timeout(6e5)]));if(exitCode!==0)throw new Problem(`npm could not install Codex ${version}: ${output.slice(-300)}`,"Chec\
k `codex-version` and that npm is on PATH, or set `codex-path`.");return fs6.existsSync(launcher)||fs6.renameSync(staging,home),launcher}finally{fs6.rmSync(staging,
{recursive:!0,force:!0})}}var DAY_MS=864e5,Moment=union([iso_exports.date(),iso_exports.datetime({offset:!0})]);function parseSince(input,now){let text2=input.normalize("NFKC").trim().toUpperCase(),
[,amount,unit]=/^(\d{1,4})\s*(D|DAYS?|W|WEEKS?)$/.exec(text2)??[];if(unit)return new Date(now-Number(amount)*(unit.startsWith("W")?7:1)*DAY_MS).toISOString();let[
,year,month="",day=""]=/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text2)??[],{data}=Moment.safeParse(year?`${year}-${month.padStart(2,"0")}-${day.padStart(2,"0")}`:
text2);return data&&Date.parse(data)<=now?new Date(data).toISOString():null}var text=string().optional(),keyword=string().normalize("NFKC").toLowerCase();function oneOf(...choices){return keyword.pipe(_enum(choices,`Use one of: ${choices.
join(", ")}.`))}function wholeNumber(most){let remedy=`Use a whole number from 1 to ${most}.`;return keyword.regex(/^\d+$/,remedy).transform(Number).pipe(number().
min(1,remedy).max(most,remedy))}function listSplitAt(separator){return string().transform(items=>items.split(separator).flatMap(item=>item.trim()||[])).default(
[])}var logins=listSplitAt(/[\s,，、]/),MINUTES="Use a number of minutes above 0 and up to 360, such as 20 or 0.5.",Settings=object({"responses-api-endpoint":url(
{protocol:/^https?$/,error:"Give the whole URL, such as https://example.com/v1/responses."}).optional(),"codex-path":text,"codex-version":keyword.transform(version=>version.
replace(/^v/,"")).refine(version=>/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version)&&isSupported(version),`Give an exact version, ${OLDEST_VERSION} or later.`).optional(),
model:text,effort:keyword.regex(/^[a-z]+$/,"Use one of Codex's levels, such as low, medium or high.").optional(),sandbox:oneOf("workspace-write","danger-full-ac\
cess").default("workspace-write"),instructions:text,"verify-command":text,"ignore-paths":listSplitAt(/[\n,，、]/),"max-attempts":wholeNumber(10).default(2),"t\
imeout-minutes":keyword.transform(Number).pipe(number(MINUTES).positive(MINUTES).max(360,MINUTES)).default(20)}),AuditSettings=object({since:string().transform(
since=>parseSince(since,Date.now())).pipe(string("Give a past date such as 2026-01-31, or a span such as 30d or 12w.")).optional(),"record-authors":logins});function parseInputs(schema,read,label){
let given=Object.fromEntries(Object.keys(schema.shape).map(name2=>[name2,withUnixLineEnds(read(name2)??"").trim()||void 0])),{data,error}=schema.safeParse(given);
if(!error)return data;let[{path:path8,message}]=error.issues,name=String(path8[0]),value=given[name];throw new Problem(value===void 0?`${label(name)} is missing\
.`:`${label(name)} cannot be ${JSON.stringify(cut(value,80))}.`,message)}export{iso_exports,whatHappened,headline,threeFacts,duration2 as duration,cost,adviceFor,logLine,verdictText,isInside,realPath,searchPathOutside,configAsEnvironment,
readable,rawPath,nulTerminated,openRepository,resolveCommit,RemoteBranch,Secrets,DAY_MS,ProcessTree,runToEnd,refuseUnsupportedPlatform,obtainBinary,text,keyword,
oneOf,wholeNumber,logins,Settings,AuditSettings,parseInputs};
