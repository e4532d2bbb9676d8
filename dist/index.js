import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{cancellation}from"./shared.cli.index.js";import{GitError,askSecondOpinion,checkCitations,checkSuggestion,createObjectStore,createScratch,createTimeout,
diffTrees,entriesAfter,hunksOf,isFix,isReadyToIntegrate,isSameEntry,isWorthResuming,learn,lfsFilesAmong,linesLost,mergeOnto,openRepository,outageOf,readBlobs,readUntilOver,
recheckPrompt,resolveCommit,reworkFinding,saveResult,temporaryFile,treeWith,verifyChange,withEnvironment,withObstacles,withTexts,withVerification}from"./shared.cli.index.library.js";
import{AUDIT_FORMATS,FORK_GATE,Forbidden,GATE_NAME,LARGEST_SAVED_PATCH,NO_RETRY,TRAILERS,TRIGGERS,ZERO_WIDTH_SPACE,assess,auditOf,bullets,canBeRequested,carriedOver,
code,commandRecord,commitFor,context,createClient,escaped,explainingFailure,findPullRequest,folded,foldedCode,gateOf,hasWriteAccess,hideAnswerMarker,hideRecord,
hideReplyMarker,hideSavedRework,isNews,isSamePerson,isStillWanted,latestRun,link,missingReplies,pendingCount,plain,readPullRequest,recordTrailers,require_tunnel,
require_undici,reviewersDue,scanRepository,sharedGate,sourceIdOf,statusOf,table,trailersIn}from"./shared.audit.index.js";import{AuditSettings,EvidenceDirectory,
MEANINGS_AND_ADVICE,Problem,Secrets,Settings,adviceFor,allOrFirstError,basicCredential,blocks,byteLength,classify,cost,costOf,counted,cut,endingFaults,explain,fenced,
findLogin,firstFew,isQuestion,lastAttempt,logLine,logins,messageOf,object,objectionsOf,oneLine,oneOf,parseInputs,printable,reason,reasonNaming,refuseUnsupportedPlatform,
string,summarise,text,threeFacts,totalUsage,verdictText,whatHappened,wholeNumber,withUnixLineEnds,worstOf}from"./shared.audit.cli.index.library.js";import{__toESM}from"./shared.js";import*as os from"os";function toCommandValue(input){return input==null?"":typeof input=="string"||input instanceof String?input:JSON.stringify(input)}function toCommandProperties(annotationProperties){
return Object.keys(annotationProperties).length?{title:annotationProperties.title,file:annotationProperties.file,line:annotationProperties.startLine,endLine:annotationProperties.
endLine,col:annotationProperties.startColumn,endColumn:annotationProperties.endColumn}:{}}function issueCommand(command,properties,message2){let cmd=new Command(command,properties,message2);process.stdout.write(cmd.toString()+os.EOL)}function issue(name,message2=""){
issueCommand(name,{},message2)}var CMD_STRING="::",Command=class{constructor(command,properties,message2){command||(command="missing.command"),this.command=command,
this.properties=properties,this.message=message2}toString(){let cmdStr=CMD_STRING+this.command;if(this.properties&&Object.keys(this.properties).length>0){cmdStr+=
" ";let first=!0;for(let key in this.properties)if(this.properties.hasOwnProperty(key)){let val=this.properties[key];val&&(first?first=!1:cmdStr+=",",cmdStr+=`${key}\
=${escapeProperty(val)}`)}}return cmdStr+=`${CMD_STRING}${escapeData(this.message)}`,cmdStr}};function escapeData(s){return toCommandValue(s).replace(/%/g,"%25").
replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function escapeProperty(s){return toCommandValue(s).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(
/:/g,"%3A").replace(/,/g,"%2C")}import*as crypto from"crypto";import*as fs from"fs";import*as os2 from"os";function issueFileCommand(command,message2){let filePath=process.env[`GITHUB_${command}`];if(!filePath)throw new Error(`Unable to find environment variable for \
file command ${command}`);if(!fs.existsSync(filePath))throw new Error(`Missing file at path: ${filePath}`);fs.appendFileSync(filePath,`${toCommandValue(message2)}${os2.EOL}`,
{encoding:"utf8"})}function prepareKeyValueMessage(key,value){let delimiter2=`ghadelimiter_${crypto.randomUUID()}`,convertedValue=toCommandValue(value);if(key.includes(
delimiter2))throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter2}"`);if(convertedValue.includes(delimiter2))throw new Error(`U\
nexpected input: value should not contain the delimiter "${delimiter2}"`);return`${key}<<${delimiter2}${os2.EOL}${convertedValue}${os2.EOL}${delimiter2}`}import*as os5 from"os";var tunnel=__toESM(require_tunnel(),1),import_undici=__toESM(require_undici(),1);var HttpCodes;(function(HttpCodes2){HttpCodes2[HttpCodes2.OK=200]="OK",HttpCodes2[HttpCodes2.MultipleChoices=300]="MultipleChoices",HttpCodes2[HttpCodes2.MovedPermanently=
301]="MovedPermanently",HttpCodes2[HttpCodes2.ResourceMoved=302]="ResourceMoved",HttpCodes2[HttpCodes2.SeeOther=303]="SeeOther",HttpCodes2[HttpCodes2.NotModified=
304]="NotModified",HttpCodes2[HttpCodes2.UseProxy=305]="UseProxy",HttpCodes2[HttpCodes2.SwitchProxy=306]="SwitchProxy",HttpCodes2[HttpCodes2.TemporaryRedirect=307]=
"TemporaryRedirect",HttpCodes2[HttpCodes2.PermanentRedirect=308]="PermanentRedirect",HttpCodes2[HttpCodes2.BadRequest=400]="BadRequest",HttpCodes2[HttpCodes2.Unauthorized=
401]="Unauthorized",HttpCodes2[HttpCodes2.PaymentRequired=402]="PaymentRequired",HttpCodes2[HttpCodes2.Forbidden=403]="Forbidden",HttpCodes2[HttpCodes2.NotFound=
404]="NotFound",HttpCodes2[HttpCodes2.MethodNotAllowed=405]="MethodNotAllowed",HttpCodes2[HttpCodes2.NotAcceptable=406]="NotAcceptable",HttpCodes2[HttpCodes2.ProxyAuthenticationRequired=
407]="ProxyAuthenticationRequired",HttpCodes2[HttpCodes2.RequestTimeout=408]="RequestTimeout",HttpCodes2[HttpCodes2.Conflict=409]="Conflict",HttpCodes2[HttpCodes2.
Gone=410]="Gone",HttpCodes2[HttpCodes2.TooManyRequests=429]="TooManyRequests",HttpCodes2[HttpCodes2.InternalServerError=500]="InternalServerError",HttpCodes2[HttpCodes2.
NotImplemented=501]="NotImplemented",HttpCodes2[HttpCodes2.BadGateway=502]="BadGateway",HttpCodes2[HttpCodes2.ServiceUnavailable=503]="ServiceUnavailable",HttpCodes2[HttpCodes2.
GatewayTimeout=504]="GatewayTimeout"})(HttpCodes||(HttpCodes={}));var Headers;(function(Headers2){Headers2.Accept="accept",Headers2.ContentType="content-type"})(
Headers||(Headers={}));var MediaTypes;(function(MediaTypes2){MediaTypes2.ApplicationJson="application/json"})(MediaTypes||(MediaTypes={}));var HttpRedirectCodes=[HttpCodes.MovedPermanently,HttpCodes.ResourceMoved,HttpCodes.SeeOther,HttpCodes.TemporaryRedirect,HttpCodes.PermanentRedirect],HttpResponseRetryCodes=[
HttpCodes.BadGateway,HttpCodes.ServiceUnavailable,HttpCodes.GatewayTimeout];import{EOL as EOL3}from"os";import{constants,promises}from"fs";var __awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof
P?value:new P(function(resolve2){resolve2(value)})}return new(P||(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){
reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).
then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},{access,appendFile,writeFile}=promises,SUMMARY_ENV_VAR="GITHUB_STEP\
_SUMMARY";var Summary=class{constructor(){this._buffer=""}filePath(){return __awaiter(this,void 0,void 0,function*(){if(this._filePath)return this._filePath;let pathFromEnv=process.
env[SUMMARY_ENV_VAR];if(!pathFromEnv)throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports jo\
b summaries.`);try{yield access(pathFromEnv,constants.R_OK|constants.W_OK)}catch{throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the \
file has correct read/write permissions.`)}return this._filePath=pathFromEnv,this._filePath})}wrap(tag,content,attrs={}){let htmlAttrs=Object.entries(attrs).map(
([key,value])=>` ${key}="${value}"`).join("");return content?`<${tag}${htmlAttrs}>${content}</${tag}>`:`<${tag}${htmlAttrs}>`}write(options){return __awaiter(this,
void 0,void 0,function*(){let overwrite=!!options?.overwrite,filePath=yield this.filePath();return yield(overwrite?writeFile:appendFile)(filePath,this._buffer,{
encoding:"utf8"}),this.emptyBuffer()})}clear(){return __awaiter(this,void 0,void 0,function*(){return this.emptyBuffer().write({overwrite:!0})})}stringify(){return this.
_buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){return this._buffer="",this}addRaw(text2,addEOL=!1){return this._buffer+=text2,addEOL?this.
addEOL():this}addEOL(){return this.addRaw(EOL3)}addCodeBlock(code2,lang){let attrs=Object.assign({},lang&&{lang}),element=this.wrap("pre",this.wrap("code",code2),
attrs);return this.addRaw(element).addEOL()}addList(items,ordered=!1){let tag=ordered?"ol":"ul",listItems=items.map(item=>this.wrap("li",item)).join(""),element=this.
wrap(tag,listItems);return this.addRaw(element).addEOL()}addTable(rows){let tableBody=rows.map(row=>{let cells=row.map(cell=>{if(typeof cell=="string")return this.
wrap("td",cell);let{header,data,colspan,rowspan}=cell,tag=header?"th":"td",attrs=Object.assign(Object.assign({},colspan&&{colspan}),rowspan&&{rowspan});return this.
wrap(tag,data,attrs)}).join("");return this.wrap("tr",cells)}).join(""),element=this.wrap("table",tableBody);return this.addRaw(element).addEOL()}addDetails(label,content){
let element=this.wrap("details",this.wrap("summary",label)+content);return this.addRaw(element).addEOL()}addImage(src,alt,options){let{width,height}=options||{},
attrs=Object.assign(Object.assign({},width&&{width}),height&&{height}),element=this.wrap("img",null,Object.assign({src,alt},attrs));return this.addRaw(element).
addEOL()}addHeading(text2,level){let tag=`h${level}`,allowedTag=["h1","h2","h3","h4","h5","h6"].includes(tag)?tag:"h1",element=this.wrap(allowedTag,text2);return this.
addRaw(element).addEOL()}addSeparator(){let element=this.wrap("hr",null);return this.addRaw(element).addEOL()}addBreak(){let element=this.wrap("br",null);return this.
addRaw(element).addEOL()}addQuote(text2,cite){let attrs=Object.assign({},cite&&{cite}),element=this.wrap("blockquote",text2,attrs);return this.addRaw(element).addEOL()}addLink(text2,href){
let element=this.wrap("a",text2,{href});return this.addRaw(element).addEOL()}},_summary=new Summary;var summary=_summary;import os4 from"os";import{StringDecoder}from"string_decoder";import*as os3 from"os";import*as events from"events";import*as child from"child_process";import*as path3 from"path";import*as path2 from"path";import*as fs2 from"fs";import*as path from"path";var __awaiter2=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(
function(resolve2){resolve2(value)})}return new(P||(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(
e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(
fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},{chmod,copyFile,lstat,mkdir,open,readdir,rename,rm,rmdir,stat,symlink,unlink}=fs2.promises,
IS_WINDOWS=process.platform==="win32";var READONLY=fs2.constants.O_RDONLY;function exists(fsPath){return __awaiter2(this,void 0,void 0,function*(){try{yield stat(fsPath)}catch(err){if(err.code==="EN\
OENT")return!1;throw err}return!0})}function isRooted(p){if(p=normalizeSeparators(p),!p)throw new Error('isRooted() parameter "p" cannot be empty');return IS_WINDOWS?p.startsWith("\\")||/^[A-Z]:/i.
test(p):p.startsWith("/")}function tryGetExecutablePath(filePath,extensions){return __awaiter2(this,void 0,void 0,function*(){let stats;try{stats=yield stat(filePath)}catch(err){
err.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`)}if(stats&&stats.isFile()){if(IS_WINDOWS){
let upperExt=path.extname(filePath).toUpperCase();if(extensions.some(validExt=>validExt.toUpperCase()===upperExt))return filePath}else if(isUnixExecutable(stats))
return filePath}let originalFilePath=filePath;for(let extension of extensions){filePath=originalFilePath+extension,stats=void 0;try{stats=yield stat(filePath)}catch(err){
err.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`)}if(stats&&stats.isFile()){if(IS_WINDOWS){
try{let directory=path.dirname(filePath),upperName=path.basename(filePath).toUpperCase();for(let actualName of yield readdir(directory))if(upperName===actualName.
toUpperCase()){filePath=path.join(directory,actualName);break}}catch(err){console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}\
': ${err}`)}return filePath}else if(isUnixExecutable(stats))return filePath}}return""})}function normalizeSeparators(p){return p=p||"",IS_WINDOWS?(p=p.replace(/\//g,
"\\"),p.replace(/\\\\+/g,"\\")):p.replace(/\/\/+/g,"/")}function isUnixExecutable(stats){return(stats.mode&1)>0||(stats.mode&8)>0&&process.getgid!==void 0&&stats.
gid===process.getgid()||(stats.mode&64)>0&&process.getuid!==void 0&&stats.uid===process.getuid()}var __awaiter3=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve2){resolve2(value)})}return new(P||
(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.
throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.
apply(thisArg,_arguments||[])).next())})};function which(tool,check){return __awaiter3(this,void 0,void 0,function*(){if(!tool)throw new Error("parameter 'tool' is required");if(check){let result=yield which(
tool,!1);if(!result)throw IS_WINDOWS?new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found wi\
thin a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`):new Error(`Unable to locate ex\
ecutable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also c\
heck the file mode to verify the file is executable.`);return result}let matches=yield findInPath(tool);return matches&&matches.length>0?matches[0]:""})}function findInPath(tool){
return __awaiter3(this,void 0,void 0,function*(){if(!tool)throw new Error("parameter 'tool' is required");let extensions=[];if(IS_WINDOWS&&process.env.PATHEXT)for(let extension of process.
env.PATHEXT.split(path2.delimiter))extension&&extensions.push(extension);if(isRooted(tool)){let filePath=yield tryGetExecutablePath(tool,extensions);return filePath?
[filePath]:[]}if(tool.includes(path2.sep))return[];let directories=[];if(process.env.PATH)for(let p of process.env.PATH.split(path2.delimiter))p&&directories.push(
p);let matches=[];for(let directory of directories){let filePath=yield tryGetExecutablePath(path2.join(directory,tool),extensions);filePath&&matches.push(filePath)}
return matches})}import{setTimeout as setTimeout2}from"timers";var __awaiter4=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(
function(resolve2){resolve2(value)})}return new(P||(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(
e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(
fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},IS_WINDOWS2=process.platform==="win32",ToolRunner=class extends events.EventEmitter{constructor(toolPath,args,options){
if(super(),!toolPath)throw new Error("Parameter 'toolPath' cannot be null or empty.");this.toolPath=toolPath,this.args=args||[],this.options=options||{}}_debug(message2){
this.options.listeners&&this.options.listeners.debug&&this.options.listeners.debug(message2)}_getCommandString(options,noPrefix){let toolPath=this._getSpawnFileName(),
args=this._getSpawnArgs(options),cmd=noPrefix?"":"[command]";if(IS_WINDOWS2)if(this._isCmdFile()){cmd+=toolPath;for(let a of args)cmd+=` ${a}`}else if(options.windowsVerbatimArguments){
cmd+=`"${toolPath}"`;for(let a of args)cmd+=` ${a}`}else{cmd+=this._windowsQuoteCmdArg(toolPath);for(let a of args)cmd+=` ${this._windowsQuoteCmdArg(a)}`}else{cmd+=
toolPath;for(let a of args)cmd+=` ${a}`}return cmd}_processLineBuffer(data,strBuffer,onLine){try{let s=strBuffer+data.toString(),n=s.indexOf(os3.EOL);for(;n>-1;){
let line=s.substring(0,n);onLine(line),s=s.substring(n+os3.EOL.length),n=s.indexOf(os3.EOL)}return s}catch(err){return this._debug(`error processing line. Faile\
d with error ${err}`),""}}_getSpawnFileName(){return IS_WINDOWS2&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(options){if(IS_WINDOWS2&&
this._isCmdFile()){let argline=`/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;for(let a of this.args)argline+=" ",argline+=options.windowsVerbatimArguments?
a:this._windowsQuoteCmdArg(a);return argline+='"',[argline]}return this.args}_endsWith(str,end){return str.endsWith(end)}_isCmdFile(){let upperToolPath=this.toolPath.
toUpperCase();return this._endsWith(upperToolPath,".CMD")||this._endsWith(upperToolPath,".BAT")}_windowsQuoteCmdArg(arg){if(!this._isCmdFile())return this._uvQuoteCmdArg(
arg);if(!arg)return'""';let cmdSpecialChars=[" ","	","&","(",")","[","]","{","}","^","=",";","!","'","+",",","`","~","|","<",">",'"'],needsQuotes=!1;for(let char of arg)
if(cmdSpecialChars.some(x2=>x2===char)){needsQuotes=!0;break}if(!needsQuotes)return arg;let reverse='"',quoteHit=!0;for(let i2=arg.length;i2>0;i2--)reverse+=arg[i2-
1],quoteHit&&arg[i2-1]==="\\"?reverse+="\\":arg[i2-1]==='"'?(quoteHit=!0,reverse+='"'):quoteHit=!1;return reverse+='"',reverse.split("").reverse().join("")}_uvQuoteCmdArg(arg){
if(!arg)return'""';if(!arg.includes(" ")&&!arg.includes("	")&&!arg.includes('"'))return arg;if(!arg.includes('"')&&!arg.includes("\\"))return`"${arg}"`;let reverse='\
"',quoteHit=!0;for(let i2=arg.length;i2>0;i2--)reverse+=arg[i2-1],quoteHit&&arg[i2-1]==="\\"?reverse+="\\":arg[i2-1]==='"'?(quoteHit=!0,reverse+="\\"):quoteHit=
!1;return reverse+='"',reverse.split("").reverse().join("")}_cloneExecOptions(options){options=options||{};let result={cwd:options.cwd||process.cwd(),env:options.
env||process.env,silent:options.silent||!1,windowsVerbatimArguments:options.windowsVerbatimArguments||!1,failOnStdErr:options.failOnStdErr||!1,ignoreReturnCode:options.
ignoreReturnCode||!1,delay:options.delay||1e4};return result.outStream=options.outStream||process.stdout,result.errStream=options.errStream||process.stderr,result}_getSpawnOptions(options,toolPath){
options=options||{};let result={};return result.cwd=options.cwd,result.env=options.env,result.windowsVerbatimArguments=options.windowsVerbatimArguments||this._isCmdFile(),
options.windowsVerbatimArguments&&(result.argv0=`"${toolPath}"`),result}exec(){return __awaiter4(this,void 0,void 0,function*(){return!isRooted(this.toolPath)&&
(this.toolPath.includes("/")||IS_WINDOWS2&&this.toolPath.includes("\\"))&&(this.toolPath=path3.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),
this.toolPath=yield which(this.toolPath,!0),new Promise((resolve2,reject)=>__awaiter4(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),
this._debug("arguments:");for(let arg of this.args)this._debug(`   ${arg}`);let optionsNonNull=this._cloneExecOptions(this.options);!optionsNonNull.silent&&optionsNonNull.
outStream&&optionsNonNull.outStream.write(this._getCommandString(optionsNonNull)+os3.EOL);let state=new ExecState(optionsNonNull,this.toolPath);if(state.on("deb\
ug",message2=>{this._debug(message2)}),this.options.cwd&&!(yield exists(this.options.cwd)))return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
let fileName=this._getSpawnFileName(),cp=child.spawn(fileName,this._getSpawnArgs(optionsNonNull),this._getSpawnOptions(this.options,fileName)),stdbuffer="";cp.stdout&&
cp.stdout.on("data",data=>{this.options.listeners&&this.options.listeners.stdout&&this.options.listeners.stdout(data),!optionsNonNull.silent&&optionsNonNull.outStream&&
optionsNonNull.outStream.write(data),stdbuffer=this._processLineBuffer(data,stdbuffer,line=>{this.options.listeners&&this.options.listeners.stdline&&this.options.
listeners.stdline(line)})});let errbuffer="";if(cp.stderr&&cp.stderr.on("data",data=>{state.processStderr=!0,this.options.listeners&&this.options.listeners.stderr&&
this.options.listeners.stderr(data),!optionsNonNull.silent&&optionsNonNull.errStream&&optionsNonNull.outStream&&(optionsNonNull.failOnStdErr?optionsNonNull.errStream:
optionsNonNull.outStream).write(data),errbuffer=this._processLineBuffer(data,errbuffer,line=>{this.options.listeners&&this.options.listeners.errline&&this.options.
listeners.errline(line)})}),cp.on("error",err=>{state.processError=err.message,state.processExited=!0,state.processClosed=!0,state.CheckComplete()}),cp.on("exit",
code2=>{state.processExitCode=code2,state.processExited=!0,this._debug(`Exit code ${code2} received from tool '${this.toolPath}'`),state.CheckComplete()}),cp.on(
"close",code2=>{state.processExitCode=code2,state.processExited=!0,state.processClosed=!0,this._debug(`STDIO streams have closed for tool '${this.toolPath}'`),state.
CheckComplete()}),state.on("done",(error2,exitCode)=>{stdbuffer.length>0&&this.emit("stdline",stdbuffer),errbuffer.length>0&&this.emit("errline",errbuffer),cp.removeAllListeners(),
error2?reject(error2):resolve2(exitCode)}),this.options.input){if(!cp.stdin)throw new Error("child process missing stdin");cp.stdin.end(this.options.input)}}))})}};
function argStringToArray(argString){let args=[],inQuotes=!1,escaped2=!1,arg="";function append(c){escaped2&&c!=='"'&&(arg+="\\"),arg+=c,escaped2=!1}for(let i2=0;i2<
argString.length;i2++){let c=argString.charAt(i2);if(c==='"'){escaped2?append(c):inQuotes=!inQuotes;continue}if(c==="\\"&&escaped2){append(c);continue}if(c==="\\"&&
inQuotes){escaped2=!0;continue}if(c===" "&&!inQuotes){arg.length>0&&(args.push(arg),arg="");continue}append(c)}return arg.length>0&&args.push(arg.trim()),args}var ExecState=class _ExecState extends events.EventEmitter{constructor(options,toolPath){
if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,this.delay=1e4,this.done=!1,this.timeout=
null,!toolPath)throw new Error("toolPath must not be empty");this.options=options,this.toolPath=toolPath,options.delay&&(this.delay=options.delay)}CheckComplete(){
this.done||(this.processClosed?this._setResult():this.processExited&&(this.timeout=setTimeout2(_ExecState.HandleTimeout,this.delay,this)))}_debug(message2){this.
emit("debug",message2)}_setResult(){let error2;this.processExited&&(this.processError?error2=new Error(`There was an error when attempting to execute the proces\
s '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?error2=
new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.failOnStdErr&&(error2=new Error(`The \
process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.
done=!0,this.emit("done",error2,this.processExitCode)}static HandleTimeout(state){if(!state.done){if(!state.processClosed&&state.processExited){let message2=`Th\
e STDIO streams did not close within ${state.delay/1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited \
the STDIO streams and has not yet exited.`;state._debug(message2)}state._setResult()}}};var __awaiter5=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve2){resolve2(value)})}return new(P||
(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.
throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.
apply(thisArg,_arguments||[])).next())})};function exec(commandLine,args,options){return __awaiter5(this,void 0,void 0,function*(){let commandArgs=argStringToArray(
commandLine);if(commandArgs.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");let toolPath=commandArgs[0];return args=commandArgs.slice(
1).concat(args||[]),new ToolRunner(toolPath,args,options).exec()})}function getExecOutput(commandLine,args,options){return __awaiter5(this,void 0,void 0,function*(){
var _a,_b;let stdout="",stderr="",stdoutDecoder=new StringDecoder("utf8"),stderrDecoder=new StringDecoder("utf8"),originalStdoutListener=(_a=options?.listeners)===
null||_a===void 0?void 0:_a.stdout,originalStdErrListener=(_b=options?.listeners)===null||_b===void 0?void 0:_b.stderr,stdErrListener=data=>{stderr+=stderrDecoder.
write(data),originalStdErrListener&&originalStdErrListener(data)},stdOutListener=data=>{stdout+=stdoutDecoder.write(data),originalStdoutListener&&originalStdoutListener(
data)},listeners=Object.assign(Object.assign({},options?.listeners),{stdout:stdOutListener,stderr:stdErrListener}),exitCode=yield exec(commandLine,args,Object.assign(
Object.assign({},options),{listeners}));return stdout+=stdoutDecoder.end(),stderr+=stderrDecoder.end(),{exitCode,stdout,stderr}})}var platform=os4.platform(),arch=os4.arch();var ExitCode;(function(ExitCode2){ExitCode2[ExitCode2.Success=0]="Success",ExitCode2[ExitCode2.Failure=1]="Failure"})(ExitCode||(ExitCode={}));function getInput(name,options){let val=process.env[`INPUT_${name.replace(/ /g,"_").toUpperCase()}`]||"";if(options&&options.required&&!val)throw new Error(`Inp\
ut required and not supplied: ${name}`);return options&&options.trimWhitespace===!1?val:val.trim()}function setOutput(name,value){if(process.env.GITHUB_OUTPUT||"")return issueFileCommand("OUTPUT",prepareKeyValueMessage(name,value));process.stdout.write(os5.EOL),
issueCommand("set-output",{name},toCommandValue(value))}function setFailed(message2){process.exitCode=ExitCode.Failure,error(message2)}function error(message2,properties={}){issueCommand("error",toCommandProperties(properties),message2 instanceof Error?message2.toString():message2)}function warning(message2,properties={}){
issueCommand("warning",toCommandProperties(properties),message2 instanceof Error?message2.toString():message2)}function info(message2){process.stdout.write(message2+os5.EOL)}function startGroup(name){issue("group",name)}function endGroup(){issue("endgroup")}import fs4 from"node:fs";import path5 from"node:path";import fs3 from"node:fs";import os6 from"node:os";import path4 from"node:path";function workspace(){return process.env.GITHUB_WORKSPACE||process.cwd()}function runnerTemp(){
return process.env.RUNNER_TEMP||os6.tmpdir()}function outputDirectory(name){return fs3.mkdirSync(runnerTemp(),{recursive:!0}),fs3.mkdtempSync(path4.join(runnerTemp(),
`rework-gate-${name}-`))}function runnerMachine(options){let toolCache=process.env.RUNNER_TOOL_CACHE||path4.join(runnerTemp(),"tools");return{...options,env:process.
env,scratchParent:runnerTemp(),toolCache}}async function auditRepository({inputs,client,log,warn}){let history=await scanRepository(client,{since:inputs.since??null,recordAuthors:inputs["record-authors"],
log}),audit=auditOf(history),directory=outputDirectory("audit");for(let{extension,render}of Object.values(AUDIT_FORMATS))fs4.writeFileSync(path5.join(directory,
`audit.${extension}`),render(audit,history));if(process.env.GITHUB_STEP_SUMMARY&&await summary.addRaw(AUDIT_FORMATS.markdown.render(audit,history)).write(),setOutput(
"report-dir",directory),setOutput("held-rate-rising",audit.trend.rising),setOutput("trend",audit.trend.sentence),(audit.trend.rising?warn:log)(audit.trend.sentence),
audit.cutShort)throw new Problem(`The scan was cut short, so the report is partial. ${audit.cutShort}`,"A shorter period, set with `since`, needs fewer requests\
.")}var ACTIONS_BOT="github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>",LONGEST=85,NAME_AND_ADDRESS=/^([^<>\s][^<>]*?) ?<([^<>\s]+@[^<>\s]+)>$/,
CommitAuthor=string().default(ACTIONS_BOT).transform(text2=>oneLine(text2).replace(/[＜＞＠]/g,character=>character.normalize("NFKC"))).pipe(string().regex(NAME_AND_ADDRESS,
"Write it as `Name <address>`.")).transform(text2=>{let[,name="",email=""]=NAME_AND_ADDRESS.exec(text2)??[];return{name,email}}).refine(author=>identityOf(author).
length<=LONGEST,`Keep it to ${LONGEST} characters.`);function identityOf({name,email}){return`${name} <${email}>`}var Inputs=object({mode:oneOf("rework","gate","audit").default("rework"),"github-token":string("Leave it out to use the job's own token."),"push-token":text,"si\
gn-commits":oneOf("true","false").default("false"),"commit-author":CommitAuthor,signoff:oneOf("true","false").default("false"),"max-parallel":wholeNumber(32).default(
8),"max-tokens":string().transform(number=>number.replace(new RegExp("(?<=\\p{Nd})[,\uFF0C_ ](?=\\p{Nd}{3}(?!\\p{Nd}))","gu"),"")).pipe(wholeNumber(10**12)).optional(),
"openai-api-key":text,trigger:oneOf(...TRIGGERS).default("review-comments"),"allow-users":logins,"allow-bot-users":logins,"pr-number":string().transform(number=>number.
replace(/^[#＃]/,"")).pipe(wholeNumber(2**31-1)).optional(),"working-directory":text,...Settings.shape,...AuditSettings.shape});function readInputs(){return parseInputs(
Inputs,getInput,name=>`The input \`${name}\``)}import{stripVTControlCharacters}from"node:util";var MOST_LISTED=10,LABELS=[["modified","Changed"],["added","Added"],["deleted","Deleted"]];function pathList(paths){return firstFew(paths,MOST_LISTED,path8=>code(
cut(path8,200)))}function changedFiles({diff}){return LABELS.flatMap(([kind,label])=>{let paths=(diff??[]).filter(change=>change.kind===kind).map(({path:path8})=>path8);
return paths.length>0?[`${label} ${pathList(paths)}.`]:[]}).join(" ")}function whatWasChecked(attempt,isFix2){let{verify,proofByTest,suggestion,secondOpinion,isPlainSuggestion}=attempt,
isAgreed=secondOpinion?.opinion?.verdict==="agree",checked=[isFix2?!isPlainSuggestion&&"the changed files are those that Codex reported":"Codex's quotes are in \
the code",suggestion==="applied"&&"the lines read as suggested",verify==="passed"&&"`verify-command` passes",proofByTest==="fails_without_fix"&&"its test fails \
without the fix and passes with it",isAgreed&&"a second opinion agrees"],unchecked=[verify==="not_set"&&isFix2&&"tests, as `verify-command` is not set",proofByTest===
"passes_without_fix"&&"whether its test covers the fix, as it passes without the fix too",proofByTest==="inconclusive"&&"whether its test covers the fix"],sentence=(label,parts)=>parts.
some(Boolean)?`**${label}:** ${parts.filter(Boolean).join("; ")}.`:"";return[sentence("Checked",checked),sentence("Not checked",unchecked),!isAgreed&&"No second\
 opinion was asked."].filter(Boolean).join(`
`)}function leftByVerify({verifyChanged=[]}){let paths=verifyChanged.map(({path:path8})=>path8);return paths.length>0?`\u26A0\uFE0F \`verify-command\` changed ${pathList(
paths)}. Those changes are not committed.`:""}function we(){return{async:!1,breaks:!1,extensions:null,gfm:!0,hooks:null,pedantic:!1,renderer:null,silent:!1,tokenizer:null,walkTokens:null}}var W=we();function ht(i2){
W=i2}var Pe={exec:()=>null};function me(i2){let e=[];return n=>{let t=Math.max(0,Math.min(3,n-1)),r=e[t];return r||(r=i2(t),e[t]=r),r}}var Kt=/(^|[^\[])\^/g;function x(i2,e=""){
let n=typeof i2=="string"?i2:i2.source,t={replace:(r,s)=>{let o=typeof s=="string"?s:s.source;return o=o.replace(Kt,"$1"),n=n.replace(r,o),t},getRegex:()=>new RegExp(
n,e)};return t}var gt=((i2="")=>{try{return!!new RegExp("(?<=1)(?<!1)"+i2)}catch{return!1}})(),Xt=/(?!-[ \t])(?:\|[ \t]*)?:?-+:?[ \t]*(?:\|[ \t]*:?-+:?[ \t]*)*(?:\|[ \t]*)?/,
Vt=x(/^ *([^\n ][^\n]*)\n {0,3}(delimiter)/).replace("delimiter",Xt).getRegex(),ft=/\[[\t\fxX\p{Z}]\]/u,Yt={codeRemoveIndent:/^(?: {0,3}\t| {1,4})/gm,codeTrailingBlankLine:/\n[ \t]+$/,
listInterruptsParagraph:/^ {0,3}(?:[*+-]|0{0,8}1[.)])[ \t]+[^ \t\n]/,indentCodeCompensation:/^( {1,3})(?:`{3}|~{3})/,beginningSpace:/^[ \t]{1,3}/,endingHash:/#$/,
startingSpaceChar:/^ /,endingSpaceChar:/ $/,endingSpaceTabChar:/[ \t]$/,nonSpaceChar:/[^ ]/,newLineCharGlobal:/\n/g,tabCharGlobal:/\t/g,leadingSpaceTab:/^[ \t]+/,
leadingSpaceTabGlobal:/^[ \t]+/gm,multipleSpaceGlobal:/\s+/g,multipleSpaceTabGlobal:/[ \t\r\n]+/g,blankLine:/^[ \t]*$/,doubleBlankLine:/\n[ \t]*\n[ \t]*$/,textIndentedContinuation:/^(?:\n(?: {4}| {0,3}\t)[ \t]*[^ \t\n][^\n]*)+/,
blockquoteStart:/^ {0,3}>/,blockquoteSetextReplace:/\n {0,3}((?:=+|-+)[ \t]*)(?=\n|$)/g,blockquoteSetextReplace2:/^ {0,3}>[ \t]?/gm,blockquoteMarkerWhitespace:/^( {0,3}>)(\t[ \t]*)/gm,
blockquoteFenceOpen:/^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/,blockquoteFenceClose:/^ {0,3}(`{3,}|~{3,})[ \t]*$/,blockquoteListItemStart:/^ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)/,
nestedBlockMarker:/^ {0,3}(?:(?:[*+-]|\d{1,9}[.)])(?: |$)|> ?)/,onlyMarkers:/^[-*+>\d.) \t]*[-*+>.)][ \t]*$/,listSetextUnderline:/^ {0,3}(?:=+|-+)[ \t]*$/,setextContinuationIndent:/\n[ \t]+/g,
listReplaceNesting:/^ {1,4}(?=( {4})*[^ ])/g,listIsTask:x(/^marker[ \t]+\S/,"u").replace("marker",ft).getRegex(),listReplaceTask:x(/^marker[ \t]+/,"u").replace(
"marker",ft).getRegex(),listTaskCheckbox:ft,anyLine:/\n.*\n/,hrefBrackets:/^<([^\n]*)>$/,tableHeader:x(/^header(?:\n|$)/).replace("header",Vt).getRegex(),tableDelimiter:/[:|]/,
tableDelimiterRow:x(/^(?=[- \t]*[:|])[ \t]*delimiter$/).replace("delimiter",Xt).getRegex(),tableContent:/[^ \t\r\n]/,tableRowBlankLine:/\n[ \t]*$/,tableAlignChars:/^\||\|[ \t]*$/g,
tableAlignRight:/^[ \t]*-+:[ \t]*$/,tableAlignCenter:/^[ \t]*:-+:[ \t]*$/,tableAlignLeft:/^[ \t]*:-+[ \t]*$/,startATag:/^<a /i,endATag:/^<\/a>/i,startPreScriptTag:/^<(pre|code|kbd|script)(\s|>)/i,
endPreScriptTag:/^<\/(pre|code|kbd|script)(\s|>)/i,startAngleBracket:/^</,endAngleBracket:/>$/,pedanticHrefTitle:/^([^'"]*[^\s])\s+(['"])(.*)\2/,unicodeAlphaNumeric:/[\p{L}\p{N}\p{M}\p{Cf}]/u,
backtickRunOrEscape:/`+|\\([\p{P}\p{S}])/gu,numericCharacterReference:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));/,numericCharacterReferenceOrAmpersand:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,
escapeTest:/[&<>"']/,escapeReplace:/[&<>"']/g,escapeTestNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/,escapeReplaceNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,
caret:Kt,percentDecode:/%25/g,unchangedUrl:/^[\w\-.!~*'();/?:@&=+$,#%]*$/,findPipe:/\|/g,splitPipe:/ \|/,slashPipe:/\\\|/g,carriageReturn:/\r\n|\r/g,spaceLine:/^ +$/gm,
notSpaceStart:/^\S*/,endingNewline:/\n$/,listItemRegex:i2=>new RegExp(`^( {0,3}${i2})((?:[	 ][^\\n]*)?(?:\\n|$))`),nextBulletRegex:me(i2=>new RegExp(`^ {0,${i2}\
}(?:[*+-]|\\d{1,9}[.)])((?:[ 	][^\\n]*)?(?:\\n|$))`)),hrRegex:me(i2=>new RegExp(`^ {0,${i2}}((?:-[ 	]*){3,}|(?:_[ 	]*){3,}|(?:\\*[ 	]*){3,})(?:\\n+|$)`)),fencesBeginRegex:me(
i2=>new RegExp(`^ {0,${i2}}(?:\`{3,}(?=[^\`\\n]*(?:\\n|$))|~~~)`)),headingBeginRegex:me(i2=>new RegExp(`^ {0,${i2}}#{1,6}(?:[ \\t\\n]|$)`)),pedanticHeadingBeginRegex:me(
i2=>new RegExp(`^ {0,${i2}}#`)),htmlBeginRegex:me(i2=>new RegExp(`^ {0,${i2}}(?:</?(?:${mt})(?:[ \\t]+|\\n|$|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--\
)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`,"i")),blockquoteBeginRegex:me(i2=>new RegExp(`^ {0,${i2}}>`)),nestedContainerMarkers:/^(?: {0,3}(?:(?:[*+-]|\d{1,9}[.)])[ \t]+|>[ \t]?))+/,
nestedListMarkerSpace:/^([*+-]|\d{1,9}[.)])[ \t]+/,listTextInterrupt:/^(?:[><]|#{1,6}(?:[ \t]|$)|```|~~~|(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)|(?:=+|-+)[ \t]*$|(?:[-*_][ \t]*){3,}$)|\|/,
orderedListText:/^ {0,3}\d{1,9}[.)][ \t]+[^ \t\n]/},Kn=/^(?:[ \t]*(?:\n|$))+/,Xn=/^((?: {4}| {0,3}\t)[^\n]+(?:\n(?:[ \t]*(?:\n|$))*)?)+/,Vn=/^ {0,3}(`{3,}(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)(?:\n|$)(?:|([\s\S]*?)(?:\n|$))(?: {0,3}(?:(?=`)\1`*|(?=~)\1~*)[ \t]*(?=\n|$)|$)/,
Ze=/^ {0,3}((?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/,Yn=/^ {0,3}(#{1,6})(?=[ \t\n]|$)([^\n]*)(?:\n+|$)/,pe=/ {0,3}#{1,6}(?:[ \t\n]|$)/,Jt=/ {0,3}(?:[*+-]|\d{1,9}[.)])/,
mt="address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame\
|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|meta|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td\
|tfoot|th|thead|title|tr|track|ul",xt=x(" {0,3}(?:</?(?:tag)(?:[ \\t]+|\\n|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)").
replace("tag",mt).getRegex(),en=/^(?!bull |blockCode|fences|blockquote|heading|html)((?:lineChar|\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html))+?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/,
Se=(i2,e,n=Yt.listInterruptsParagraph)=>x(i2).replace(/listInterrupt/g,n).replace(/bull/g,Jt).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).
replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,e).replace(/hr/g,/ {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/html/g,xt).
getRegex(),Jn=Se(x(en).replace("lineChar",/[^\n]/).getRegex(),pe),er=/^(?!listInterrupt|fences|blockquote|heading|html)((?:[^\n]|\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html))+?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/,
tr=/^(?:bull |blockCode)/,nr=/^(?:[ \t]*(?:\n|$)|listInterrupt|fences|blockquote|heading|hr|html)/,rr=/\n(?:[ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html)/,
w={...Yt,lheadingStartBlocker:Se(tr,pe),lheadingLineInterrupt:Se(nr,pe),lheadingContInterrupt:Se(rr,pe)},tn=/^([^\n]+(?:\n(?!hr|heading|lheading|blockquote|fences|list|html|table|[ \t]+\n)[^\n]+)*)/,
sr=/^[^\n]+/,bt=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\\n]|\n(?![ \t]*\n))+/,ir=x(/^ {0,3}\[(label)\]:[ \t]*(?:\n[ \t]*)?([^<\x00-\x20\x7f][^\x00-\x20\x7f]*|<(?:\\.|[^\n<>\\])*>)(?:(?:[ \t]+(?:\n[ \t]*)?|[ \t]*\n[ \t]*)(title))?[ \t]*(?:\n+|$)/).
replace("label",bt).replace("title",/(?:"(?:\\[^\n]|\\(?=\n)|[^"\\\n]|\n(?![ \t]*\n))*"|'(?:\\[^\n]|\\(?=\n)|[^'\\\n]|\n(?![ \t]*\n))*'|\((?:\\[^\n]|\\(?=\n)|[^()\\\n]|\n(?![ \t]*\n))*\))/).
getRegex(),or=x(/^(bull)([ \t][^\n]*?)?(?:\n|$)/).replace(/bull/g,Jt).getRegex(),Rt=/<!--(?:-?>|[\s\S]*?(?:-->|$))/,nn=/[ \t]+[a-zA-Z:_][\w.:-]*(?:[ \t]*=[ \t]*"[^"\n]*"|[ \t]*=[ \t]*'[^'\n]*'|[ \t]*=[ \t]*[^\s"'=<>`]+)?/,
ar=x("^ {0,3}(?:<(script|pre|style|textarea)(?:[\\s>]|$)[\\s\\S]*?(?:</(?:script|pre|style|textarea)>[^\\n]*\\n*|$)|comment[^\\n]*(\\n+|$)|<(?=\\?)[\\s\\S]*?(?:\\?>[^\\n]*\\\
n*|$)|<![A-Z][\\s\\S]*?(?:>[^\\n]*\\n*|$)|<!\\[CDATA\\[[\\s\\S]*?(?:\\]\\]>[^\\n]*\\n*|$)|</?(tag)(?:[ \\t]+|\\n|/?>|$)[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|<(?!(?:script|pre|style|te\
xtarea)(?![a-z0-9-]))([a-z][a-z0-9-]*)(?:attribute)*?[ \\t]*/?>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|</[a-z][a-z0-9-]*[ \\t]*>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(\
?:(?:\\n[ 	]*)+\\n|$))","i").replace("comment",Rt).replace("tag",mt).replace("attribute",nn).getRegex(),Ue=(i2,e=pe,n=!1)=>x(tn).replace("hr",Ze).replace("headi\
ng",e).replace("|lheading","").replace(n?"table":"|table",n?w.tableHeader:"").replace("blockquote"," {0,3}>").replace("fences"," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$)\
)|~~~)[^\\n]*(?:\\n|$)").replace("list",i2).replace("html",xt).getRegex(),rn=Ue(w.listInterruptsParagraph),sn=Ue(w.listInterruptsParagraph,pe,!0);function on(i2){
return i2===sn?rn:i2}var Ot=/ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|\n|$)/,lr=Ue(Ot),Ut=/ {0,3}> ?(?:(?!blank)(paragraph)|[^\n]*)(?:\n|$)/,an=i2=>x(/^(first)(?:next)*/).
replace("first",x(Ut).replace("blank",/[ \t]*(?:\n|$)| {4}/).getRegex()).replace("next",x(Ut).replace("blank",/[ \t]*(?:\n|$)/).getRegex()).replace(/paragraph/g,
i2).getRegex(),ur=an(lr),Tt={blockquote:ur,code:Xn,def:ir,fences:Vn,heading:Yn,hr:Ze,html:ar,lheading:Jn,lheadingAfterDef:Se(er,pe),list:or,newline:Kn,paragraph:rn,
table:Pe,text:sr},cr=x(/ {0,3}<(?:(?!(?:script|pre|style|textarea)(?![a-z0-9-]))[a-z][a-z0-9-]*(?:attribute)*?[ \t]*\/?|\/[a-z][a-z0-9-]*[ \t]*)>[ \t]*(?:\n|$)/,
"i").replace("attribute",nn).getRegex(),pr=x(/^header(?:\n((?:(?![ \t]*\n|hr|heading|blockquote|code|fences|list|html|tagLine)[^\n]*(?:\n|$))*)\n*|$)/,"i").replace(
"header",Vt).replace("hr",Ze).replace("heading",pe).replace("blockquote"," {0,3}>").replace("code","(?: {4}| {0,3}	)[^\\n]").replace("fences"," {0,3}(?:`{3,}(?=\
[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list",Ot).replace("html",xt).replace("tagLine",cr).getRegex(),dr={...Tt,table:pr,paragraph:sn},ln=/ {0,3}#{1,6}(?:\s|$)/,
hr=Se(x(en).replace("lineChar",/./).getRegex(),ln,/bull /),fr={...Tt,blockquote:an(Ue(Ot,ln)),html:x(`^ *(?:comment(?: *\\n|\\s*$)|<(tag)[\\s\\S]+?</\\1>(?: *\\n{2,}|\
\\s*$)|<tag(?:"[^"]*"|'[^']*'|\\s[^'"/>\\s]*)*?/?>(?: *\\n{2,}|\\s*$))`).replace("comment",Rt).replace(/tag/g,"(?!(?:a|em|strong|small|s|cite|q|dfn|abbr|data|ti\
me|code|var|samp|kbd|sub|sup|i|b|u|mark|ruby|rt|rp|bdi|bdo|span|br|wbr|ins|del|img)\\b)\\w+(?!:|[^\\w\\s@]*@)\\b").getRegex(),def:/^ *\[([^\]]+)\]: *<?([^\s>]+)>?(?: +(["(][^\n]+[")]))? *(?:\n+|$)/,
heading:/^(#{1,6})(.*)(?:\n+|$)/,fences:Pe,lheading:/^(.+?)\n {0,3}(=+|-+) *(?:\n+|$)/,paragraph:x(tn).replace("hr",Ze).replace("heading",` *#{1,6} *[^
]`).replace("|table","").replace("blockquote"," {0,3}>").replace("|fences","").replace("|list","").replace("|html","").replace("lheading",hr).getRegex()},gr=/^\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/,
kr=/^(`+)([^`]|[^`][\s\S]*?[^`])\1(?!`)/,un=/^( {2,}|\\)\n(?![ \t\n]*$)[ \t]*/,mr=/^(`+|[^`])(?:(?= {2,}\n)|[\s\S]*?(?:(?=[\\<!\[`*_]|\b_|$)|[^ ](?= {2,}\n)))/,
le=/[\p{P}\p{S}]/u,ye=/[\s\p{P}\p{S}]/u,Ce=/[^\s\p{P}\p{S}]/u,xr=x(/^((?![*_])punctSpace)/,"u").replace(/punctSpace/g,ye).getRegex(),br=/[\p{Pi}\p{Ps}"']/u,cn=/(?!~)[\p{P}\p{S}]/u,
Rr=/(?!~)[\s\p{P}\p{S}]/u,Or=/(?:[^\s\p{P}\p{S}]|~)/u,Tr=x(/link|precode-code|html/,"g").replace("link",/\[(?:[^\[\]`]|(?<a>`+)[^`]+\k<a>(?!`))*?\]\((?:\\[\s\S]|[^\\\(\)]|\((?:\\[\s\S]|[^\\\(\)])*\))*\)/).
replace("precode-",gt?"(?<!`)()":"(^^|[^`])").replace("code",/(?<b>`+)[^`]+\k<b>(?!`)/).replace("html",/<(?! )(?:[^<>]*?>|(?=[^<>]*<))/).getRegex(),pn=/^(?:\*+(?:((?!\*)punct)|([^\s*]))?)|^_+(?:((?!_)punct)|([^\s_]))?/,
wr=x(pn,"u").replace(/punct/g,le).getRegex(),Pr=x(pn,"u").replace(/punct/g,cn).getRegex(),Sr=/^(?:\*+(?:((?!\*)(?!openQuote)punct)|([^\s*]))?)|^_+(?:((?!_)(?!openQuote)punct)|([^\s_]))?/,
yr=x(Sr,"u").replace(/openQuote/g,br).replace(/punct/g,le).getRegex(),dn="^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpac\
e(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)punctSpace(\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|notPunctSpace(\\*+)(?=notPunctSpace)",
Cr=x(dn,"gu").replace(/notPunctSpace/g,Ce).replace(/punctSpace/g,ye).replace(/punct/g,le).getRegex(),Ir=x(dn,"gu").replace(/\(\?=\[\\s\]\|\$\)/g,"(?=~*(?:[\\s]|$\
))").replace(/\(\?=punctSpace\|\$\)/g,"(?=~*(?:punctSpace|$))").replace(/\(\?=notPunctSpace\)/g,`(?=~*${Ce.source})`).replace(/\(\?=punct\)/g,"(?=~*punct)").replace(
/notPunctSpace/g,Or).replace(/punctSpace/g,Rr).replace(/punct/g,cn).getRegex(),Lr="^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|not\
PunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)[\\s](\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|(?:(?!\\*)punct|notPunctSpace)(\\*\
+)(?!\\*)(?=notPunctSpace)",_r=x(Lr,"gu").replace(/notPunctSpace/g,Ce).replace(/punctSpace/g,ye).replace(/punct/g,le).getRegex(),Ar=x("^[^_*]*?\\*\\*[^_*]*?_[^_*]\
*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)punctSpace(_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(\
_+)(?!_)(?=punct)","gu").replace(/notPunctSpace/g,Ce).replace(/punctSpace/g,ye).replace(/punct/g,le).getRegex(),Er="^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=\
[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)[\\s](_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)|(?:(?!_\
)punct|notPunctSpace)(_+)(?!_)(?=notPunctSpace)",$r=x(Er,"gu").replace(/notPunctSpace/g,Ce).replace(/punctSpace/g,ye).replace(/punct/g,le).getRegex(),Mr=x(/^~~?(?:((?!~)punct)|[^\s~])/,
"u").replace(/punct/g,le).getRegex(),Br="^[^~]+(?=[^~])|(?!~)punct(~~?)(?=[\\s]|$)|notPunctSpace(~~?)(?!~)(?=punctSpace|$)|(?!~)punctSpace(~~?)(?=notPunctSpace)|\
[\\s](~~?)(?!~)(?=punct)|(?!~)punct(~~?)(?!~)(?=punct)|notPunctSpace(~~?)(?=notPunctSpace)",Hr=x(Br,"gu").replace(/notPunctSpace/g,Ce).replace(/punctSpace/g,ye).
replace(/punct/g,le).getRegex(),Dr=/\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/g,zr=x(/(`+)(?:[^`]|[^`][\s\S]*?[^`])\1(?!`)|`+|\\(punct)/,"gu").replace(/punct/g,
le).getRegex(),qr=x(/^<(scheme:[^ \x00-\x1f<>]*|email)>/).replace("scheme",/[a-zA-Z][a-zA-Z0-9+.-]{1,31}/).replace("email",/[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+(@)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)+(?![-_])/).
getRegex(),Fr=x(Rt).replace("(?:-->|$)","-->").getRegex(),jr=x("^comment|^</[a-zA-Z][a-zA-Z0-9-]*\\s*>|^<[a-zA-Z][a-zA-Z0-9-]*(?:attribute)*?\\s*/?>|^<\\?[\\s\\S]*?\\\
?>|^<![a-zA-Z][\\s\\S]*?>|^<!\\[CDATA\\[[\\s\\S]*?\\]\\]>").replace("comment",Fr).replace("attribute",/\s+[a-zA-Z:_][\w.:-]*(?:\s*=\s*"[^"]*"|\s*=\s*'[^']*'|\s*=\s*[^\s"'=<>`]+)?/).
getRegex(),hn=/\[(?:\\[\s\S]|[^\[\]\\])*\]/,Ge=x(/(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\])|[^\[\]\\`])*?/).replace("brack\
ets",hn).getRegex(),Qe=/\\[^ \t\n\x00-\x1f]|\\(?=[ \t\n])|[^ \t\n\x00-\x1f\\()]/,Nr=x(/\((?:char)*\)/).replace("char",Qe).getRegex(),vr=x(/\((?:char|p1)*\)/).replace(
"char",Qe).replace("p1",Nr).getRegex(),Wr=x(/\((?:char|p2)*\)/).replace("char",Qe).replace("p2",vr).getRegex(),Gr=x(/(?!<)(?:char|p3)+/).replace("char",Qe).replace(
"p3",Wr).getRegex(),Zr=x(/^!?\[(label)\]\([ \t\n]*(href)(?:(?:[ \t]+(?:\n[ \t]*)?|\n[ \t]*)(title))?[ \t\n]*\)/).replace("label",Ge).replace("href",x(/<(?:\\.|[^\n<>\\])*>|bareHref|(?=\))/).
replace("bareHref",Gr).getRegex()).replace("title",/"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|\((?:\\[\s\S]|[^()\\])*\)/).getRegex(),Ur=x(/^!?\[(label)\]\[(ref)\]/).
replace("label",Ge).replace("ref",bt).getRegex(),Qr=x(/^!?\[(ref)\](?:\[\])?/).replace("ref",bt).getRegex(),Qt=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\]){1,999}/,Kr=x(/(?:[^\[\]\\`]*(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\]))){0,999}?[^\[\]\\`]*?/).
replace("brackets",hn).getRegex(),Xr=x("reflink|nolink(?!\\()","g").replace("reflink",x(/^!?\[(label)\]\[(ref)\]/).replace("label",Kr).replace("ref",Qt).getRegex()).
replace("nolink",x(/^!?\[(ref)\](?:\[\])?/).replace("ref",Qt).getRegex()).getRegex(),wt=/[hH][tT][tT][pP][sS]?|[fF][tT][pP]/,Vr=/(?:[\w-]|\\[-_])/,Yr=/\\?\.(?=[a-zA-Z0-9])/,
Pt=x(/(?:char+dot)+char*[a-zA-Z0-9](?!char|dot)/).replace(/char/g,Vr).replace(/dot/g,Yr).getRegex(),Jr=x(/(?:[A-Za-z0-9._+-]|\\[._+-])+(@)domain/).replace("doma\
in",Pt).getRegex(),es=x(/(?:mailto:email|xmpp:email(?:\/[A-Za-z0-9@.]+)?)/).replace(/email/g,/(?:[A-Za-z0-9._+-]|\\[._+-])+@domain/).replace(/domain/g,Pt).getRegex(),
St={anyPunctuation:Dr,anyPunctuationOutsideCode:zr,autolink:qr,blockSkip:Tr,br:un,code:kr,del:Pe,delLDelim:Pe,delRDelim:Pe,emStrongLDelim:wr,emStrongRDelimAst:Cr,
emStrongRDelimUnd:Ar,escape:gr,link:Zr,nolink:Qr,punctuation:xr,reflink:Ur,reflinkSearch:Xr,tag:jr,text:mr,url:Pe},ts={...St,emStrongLDelim:yr,emStrongRDelimAst:_r,
emStrongRDelimUnd:$r,link:x(/^!?\[(label)\]\((.*?)\)/).replace("label",Ge).getRegex(),reflink:x(/^!?\[(label)\]\s*\[([^\]]*)\]/).replace("label",Ge).getRegex()},
ns=/(?:[\w-]+\.){0,10}?[a-zA-Z0-9-]*_(?:[\w-]*\.[\w-]+|[\w-]+|(?=[^\s<]))(?!\.?[\w-])/;function fn(i2){return x(/^(?:emailHead[^a-zA-Z0-9](?=emailProtocol)|(`+|~+|[^`~])(?:(?=[`~])|(?= {2,}\n)|emailAhead[\s\S]*?(?:(?=[\\<!\[`*~_]|\b_|protocolStart(?:protocol):\/\/|wwwStart|$)|[^ ](?= {2,}\n)|[^a-zA-Z0-9](?=emailProtocol)emailTail)))/).
replace("emailHead",i2?/[A-Za-z0-9.+-]+(?=@)|/:"").replace("emailAhead",i2?/(?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)|/:"").replace("emailTail",i2?/|[^a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-](?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)/:
"").replace("protocolStart",gt?"(?<![a-zA-Z])":"").replace("protocol",wt).replace(/emailProtocol/g,/(?:mailto|xmpp):/).replace("wwwStart",gt?"(?<![^\\s*_~(])www\\\
.":"www\\.").getRegex()}function gn(i2){return x(i2).replace(/\{2,\}/g,"*").getRegex()}var Ae={...St,emStrongRDelimAst:Ir,emStrongLDelim:Pr,delLDelim:Mr,delRDelim:Hr,
url:x(/^emailProtocol|^((?:protocol):\/\/|www\.)(?!invalidDomain)(?:[a-zA-Z0-9\-]+\.?)+[^\s<]*|^email/).replace("invalidDomain",ns).replace("emailProtocol",es).
replace("protocol",wt).replace("email",Jr).getRegex(),del:/^(~~?)(?=[^\s~])((?:\\[\s\S]|[^\\])*?(?:\\[\s\S]|[^\s~\\]))\1(?=[^~]|$)/,text:fn(!0)},kn={...Ae,br:x(
un).replace("{2,}","*").getRegex(),text:gn(Ae.text)},kt={bare:x(/(^|[^A-Za-z0-9._+\\-]|\\(?![._+-]))(?:[A-Za-z0-9._+-]|\\[._+-])+(?=@domain)/,"g").replace("doma\
in",Pt).getRegex(),urlStart:x(/^(?:(?:protocol):\/\/|www\.[a-zA-Z0-9-]|(?:mailto|xmpp):)/).replace("protocol",wt).getRegex(),text:fn(!1)},rs={...kt,text:gn(kt.text)};
function mn(i2){if(i2.url===Ae.url){if(i2.text===Ae.text)return kt;if(i2.text===kn.text)return rs}}var de={normal:Tt,gfm:dr,pedantic:fr},G={normal:St,gfm:Ae,breaks:kn,
pedantic:ts},ss={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#39;"},xn=i2=>ss[i2];function N(i2,e){if(e){if(w.escapeTest.test(i2))return i2.replace(w.escapeReplace,
xn)}else if(w.escapeTestNoEncode.test(i2))return i2.replace(w.escapeReplaceNoEncode,xn);return i2}function On(i2){return w.numericCharacterReference.test(i2)?i2.
replace(w.numericCharacterReferenceOrAmpersand,(e,n,t)=>{if(n===void 0&&t===void 0)return"&amp;";let r=n===void 0?Number.parseInt(t,16):Number.parseInt(n,10);return r===
0||r>1114111||r>=55296&&r<=57343?"\uFFFD":r===38?"&amp;":String.fromCodePoint(r)}):i2}function yt(i2){if(w.unchangedUrl.test(i2))return i2;try{i2=encodeURI(i2).
replace(w.percentDecode,"%")}catch{return null}return i2}function is(i2){let e=[],n=0;for(let t=i2.indexOf("|");t!==-1;t=i2.indexOf("|",t+1)){let r=t;for(;r>n&&
i2[r-1]==="\\";)r--;(t-r)%2||(e.push(i2.slice(n,t)),n=t+1)}return e.push(i2.slice(n)),e}function Ke(i2,e){let n=i2.includes("\\|"),t=n?is(i2):i2.split("|");if(w.
tableContent.test(t[0])||t.shift(),t.length>0&&!w.tableContent.test(t[t.length-1])&&t.pop(),e)for(t.length>e&&(t.length=e);t.length<e;)t.push("");for(let r=0;r<
t.length;r++){let s=t[r],o=s.search(w.tableContent);if(o===-1){t[r]="";continue}let a=s.length;for(;!w.tableContent.test(s[a-1]);)a--;let l=s.slice(o,a);t[r]=n?
l.replace(w.slashPipe,"|"):l}return t}function Y(i2,e){let n=i2.length;for(;n>0&&i2[n-1]===e;)n--;return i2.slice(0,n)}function xe(i2){let e=i2.length;for(;e>0;){
let n=i2.charCodeAt(e-1);if(n!==32&&n!==9&&n!==10)break;e--}return i2.slice(0,e)}function Ct(i2){let e=i2.length;for(;e>0;){let t=i2.charCodeAt(e-1);if(t!==32&&
t!==9&&t!==10)break;e--}let n=i2.indexOf(`
`,e);return n===-1?i2:e===0?"":i2.indexOf(`
`,n+1)===-1?i2:i2.slice(0,n)}function Ie(i2,e=!1){let n=e?w.multipleSpaceGlobal:w.multipleSpaceTabGlobal,t=i2.trim().replace(n," ").toLowerCase();return t.includes(
"\u0131")?t.split("\u0131").map(r=>r.toUpperCase().toLowerCase()).join("\u0131"):t.toUpperCase().toLowerCase()}function It(i2,e){if(i2.indexOf(e[0])===-1&&i2.indexOf(
e[1])===-1)return-1;let n=0;for(let t=0;t<i2.length;t++)if(i2[t]==="\\")t++;else if(i2[t]===e[0])n++;else if(i2[t]===e[1]&&(n--,n<0))return t;return n>0?-2:-1}var os7=`\
?!.,:*_'"~`;function as(i2){return i2>=48&&i2<=57||i2>=65&&i2<=90||i2>=97&&i2<=122}function bn(i2,e,n,t){let r=0;for(let s=0;s<e;s++)i2[s]===n?r--:i2[s]===t&&r++;
return r}function Tn(i2){let e=i2.length,n,t;for(;e>0;){let r=i2[e-1];if(r===")"){if(n??=bn(i2,e,"(",")"),n<=0)break;n--,e--}else if(r==="]"){if(t??=bn(i2,e,"[",
"]"),t<=0)break;t--,e--}else if(r===";"){let s=e-2;for(;s>=0&&as(i2.charCodeAt(s));)s--;e=s>=0&&s<e-2&&i2[s]==="&"?s:e-1}else if(os7.includes(r))e--;else break}
return e}var ue=new WeakMap,Lt=0;function _t(i2){let e={"*":-1,_:-1},n=-1,t=i2.length;for(let r=0;r<t;r++){let s=i2[r];if(s!=="*"&&s!=="_"&&s!=="~")continue;let o=r===
0?`
`:i2[r-1],a=r+1;for(;a<t&&i2[a]===s;)a++;o!==" "&&o!=="	"&&o!==`
`&&o!=="\r"&&o!=="\f"&&(s==="~"?n=r:e[s]=r),r=a-1}return{maskedSrc:i2,lastPossibleEmStrongCloserIndex:e,lastPossibleDelCloserIndex:n}}function Rn(i2){let e={"*":[],
_:[]},n={"*":[],_:[]},t=i2.length;for(let s=0;s<t;s++){let o=i2[s];if(o!=="*"&&o!=="_")continue;let a=s===0?`
`:i2[s-1],l=s+1;for(;l<t&&i2[l]===o;)l++;a!==" "&&a!=="	"&&a!==`
`&&a!=="\r"&&a!=="\f"&&(e[o].push(s),n[o].push(l-s)),s=l-1}let r={"*":[],_:[]};for(let s of["*","_"]){let o=n[s],a=new Array(o.length),l=0;for(let c=o.length-1;c>=
0;c--)l+=o[c],a[c]=l;r[s]=a}return{closerRunStarts:e,closerCharSuffix:r}}function wn(i2,e,n,t){let r=e===void 0?{}:_t(e);n&&(r.tag=n),t&&(r.code=t,Lt++);let s=ue.
get(i2);s?s.push(r):ue.set(i2,[r])}function Pn(i2){let e=ue.get(i2);e&&(e.pop()?.code&&Lt--,e.length===0&&ue.delete(i2))}function Xe(i2,e,n){let t=ue.get(i2)?.at(
-1);return t?.maskedSrc===e?t.lastPossibleEmStrongCloserIndex[n]:_t(e).lastPossibleEmStrongCloserIndex[n]}function Sn(i2,e,n,t){let r=ue.get(i2)?.at(-1),s;r&&r.
maskedSrc===e?(r.closerRunIndex||(r.closerRunIndex=Rn(e)),s=r.closerRunIndex):s=Rn(e);let o=s.closerRunStarts[n],a=0,l=o.length;for(;a<l;){let c=a+l>>>1;o[c]<t?
a=c+1:l=c}return a<o.length?s.closerCharSuffix[n][a]:0}function Ve(i2,e){let n=ue.get(i2)?.at(-1);return n?.maskedSrc===e?n.lastPossibleDelCloserIndex:_t(e).lastPossibleDelCloserIndex}
function At(i2,e){let n=ue.get(i2)?.at(-1)?.tag;return n&&n.currentSrc===e?n:void 0}function Ee(i2,e){let n=i2.lastGt??=i2.src.lastIndexOf(">");if(n<=e)return!1;
let t=i2.src,r=t.charCodeAt(e+1);return r===63?(i2.lastPiEnd??=t.lastIndexOf("?>"))>=e+2:r===33?t.charCodeAt(e+2)===45&&t.charCodeAt(e+3)===45?(i2.lastCommentEnd??=
t.lastIndexOf("-->"))>=e+2:t.startsWith("<![CDATA[",e)?(i2.lastCdataEnd??=t.lastIndexOf("]]>"))>=e+9:n>=e+3:!0}function yn(i2,e){if(Lt===0)return;let n=ue.get(i2)?.
at(-1)?.code;return n&&n.currentSrc===e?n:void 0}function Ye(i2,e){let n=e;for(;i2.charCodeAt(n)===96;)n++;return n-e}function Je(i2,e,n){for(;(e=i2.indexOf("`",
e))!==-1;){let t=Ye(i2,e);if(t===n)return e;e+=t}return-1}function $e(i2,e=0){let n=e,t="";for(let r of i2)if(r==="	"){let s=4-n%4;t+=" ".repeat(s),n+=s}else t+=
r,n++;return t}function Et(i2,e,n){let t=n.blockquoteFenceClose.exec(i2)?.[1];return t&&t[0]===e[0]&&t.length>=e.length}function Cn(i2,e){let n=0,t=0;for(;i2[t]===
" "||i2[t]==="	";){let r=i2[t]==="	"?4-n%4:1;if(n+r>e)return n<e?" ".repeat(n+r-e)+i2.slice(t+1):i2.slice(t);n+=r,t++}return i2.slice(t)}function In(i2){let e="",
n=0;for(let t=0;t<i2.length;t++){let r=i2[t],s="",o=0,a=0,l=0,c=0,d=0;for(;d<r.length&&l<c+4;d++)if(r[d]===" "||r[d]==="	")l+=r[d]===" "?1:4-l%4;else if(r[d]===
">"&&(!e||o<n))s+=" ".repeat(l-s.length)+">",l++,o++,a=d+1,c=l+ +(r[a]===" "||r[a]==="	");else break;o!==n&&(e="");let p=o?s+" ".repeat(l-s.length)+r.slice(d):r,
f=p.slice(c);if(e){if(!Et(f,e,w)){r[a]==="	"&&s.length%4!==3&&(s+=" ".repeat(4-s.length%4),a++),i2[t]=s+r.slice(a);continue}e=""}else{if(w.blockquoteListItemStart.
test(f))break;e=w.blockquoteFenceOpen.exec(f)?.[1]??"",n=o}i2[t]=p}}var at=G.normal.tag,$t=G.normal.autolink,Dn=G.normal.code,Mt=G.normal.anyPunctuationOutsideCode;
function zn(i2,e,n,t){if(n===Dn){let s=Ye(i2,e);if(!t.has(s)){let o=Je(i2,e+s,s);if(o!==-1)return o+s-1;t.add(s)}return e+s-1}let r=n.exec(i2.slice(e));return r?
e+r[0].length-1:e}function ls(i2,e){if(!i2.includes("\\")||!i2.includes("\\[")&&!i2.includes("\\]"))return i2;let n="",t=0,r;for(let s=0;s<i2.length;s++){if(i2[s]===
"\\"&&i2[s+1]!==void 0){(i2[s+1]==="["||i2[s+1]==="]")&&(n+=i2.slice(t,s)+i2[s+1],t=s+2),s++;continue}i2[s]==="`"&&(s=zn(i2,s,e.inline.code,r??=new Set))}return t===
0?i2:n+i2.slice(t)}function Ln(i2,e,n,t,r){let s=e.href,o=e.title||null,a=ls(i2[1],r),l=i2[0].charAt(0)==="!",c=t.state.inLink,d=t.state.linkEmitted,p=t.state.inRawBlock;
t.state.inLink=!0,t.state.linkEmitted=!1;let f,b=!1,h=!1;try{f=t.inlineTokens(i2[1]),b=t.state.linkEmitted,h=!0}finally{t.state.linkEmitted=d,t.state.inLink=c,(l||
!h)&&(t.state.inRawBlock=p)}if(!l){if(b){t.state.inRawBlock=p;return}t.state.linkEmitted=!0}return{type:l?"image":"link",raw:n,href:s,title:o,text:a,tokens:f}}function us(i2,e,n,t){
let r=n.other.indentCodeCompensation.exec(i2);if(r===null)return e;let s=r[1].length;return e.split(`
`).map(o=>{let a=n.other.beginningSpace.exec(o);if(a===null)return o;let[l]=a,c=l.indexOf("	");if(c!==-1&&c<s){if(t)return" ".repeat(4-s)+o.slice(c+1);if(i2[s]===
"~")return o}return o.slice(Math.min(l.length,s))}).join(`
`)}function et(i2,e,n){return i2.includes("	")?i2.replace(n.leadingSpaceTab,t=>$e(t,e)):i2}function tt(i2){let e=i2.indexOf(`
`);return e<0?i2:i2.slice(0,e)}function nt(i2,e,n){let t=e.listTextInterrupt.exec(i2);return!t||n&&t[0]==="|"}function _n(i2,e,{other:n}){if(i2==="?")return i2;
if(i2)return Et(e,i2,n)?"":i2;let t=0;for(;t<3&&e[t]===" ";)t++;return e[t]==="<"||e[t]===">"||n.blockquoteListItemStart.test(e)?"?":e[t]!=="`"&&e[t]!=="~"?"":n.
blockquoteFenceOpen.exec(e)?.[1]??""}function cs(i2,e,n,t,r){let s=n.split(`
`),o=0,a=0;for(let l of i2){if(!e.startsWith(l.raw,o))return;let c=a,d=l.raw.split(`
`);if(o+=l.raw.length,a+=d.length-1,l.type!=="code"||l.codeBlockStyle==="indented")continue;let p=d.at(-1)?d:d.slice(0,-1),f=r.blockquoteFenceOpen.exec(p[0])?.[1],
b=r.blockquoteFenceClose.exec(p.at(-1))?.[1];if(!f)continue;let h=r.indentCodeCompensation.exec(l.raw)?.[1].length??0,P=s.slice(c+1,c+p.length-(b?.[0]===f[0]&&b.
length>=f.length?1:0));if(!P.some(u=>u.includes("	")))continue;let m=P.map(u=>Cn(u,t+h)).join(`
`);l.text=!m||m.endsWith(`
`)?m+`
`:m}}function An(i2,e,n){let t=i2,r=0,s=i2.startsWith(" >")?1:0,o=!0,a;for(;!e.test(t)&&(a=n.other.nestedBlockMarker.exec(t));){let c=i2.length-t.length+a[0].search(
n.other.nonSpaceChar);o&&(r+=c-s,s=c),o=i2[c]!==">",t=t.slice(a[0].length),o||(s=i2.length-t.length)}let l=i2.search(n.other.nonSpaceChar);return l>1&&i2[l]==="\
>"?[t,-1]:[t,o?r+i2.length-t.length+t.search(n.other.nonSpaceChar)-s:r]}function En(i2,e){return e.orderedListText.test(i2)&&!e.listInterruptsParagraph.test(i2)}
function ps(i2,e,n){let t="",r;for(;r=n.other.nestedListMarkerSpace.exec(i2);){let s=$e(r[0],e);if(t+=s,e+=s.length,i2=i2.slice(r[0].length),s.length-r[1].length>
4)break}return t+i2}function $n(i2,e,n,t,r){if(!e.includes("<"))return!1;let s=t.inline.tag===at,o=t.inline.autolink===$t,a=s||o?At(r,i2)??{src:i2,currentSrc:i2}:
void 0,l=a?a.src.length-i2.length:0,c=a?a.lastGt??=a.src.lastIndexOf(">"):0;if(s&&o&&c<=l+n)return!1;let d;for(let p=0;p<e.length;p++){if(e[p]==="\\"){p++;continue}
if(e[p]==="`"){p=zn(e,p,t.inline.code,d??=new Set);continue}if(e[p]!=="<")continue;let f=l+n+p;if(s&&o&&c<=f)return!1;let b=i2.slice(n+p),h=(!s||Ee(a,f)?t.inline.
tag.exec(b):null)||(!o||c>f?t.inline.autolink.exec(b):null);if(h){if(h[0].length>e.length-p)return!0;p+=h[0].length-1}}return!1}function it(i2){if(!i2)return!1;
let e=i2.length-1;for(;e>=0&&i2[e].type==="space";){if(i2[e].raw.includes(`
`))return!1;e--}let n=i2[e];return!n||n.raw.endsWith(`
`)?!1:n.type==="paragraph"||n.type==="text"||n.type==="def"?!0:n.type==="list"?it(n.items.at(-1)?.tokens):n.type==="blockquote"?it(n.tokens):!1}var Mn=new WeakMap;
function Bn(i2,e){if(i2.ahead&&(i2.ahead.left-=e)<0)throw new Error}function ds(i2,e,n,t){let{state:r,inlineQueue:s,tokens:o}=i2,{links:a}=o;n.left-=e.length,n.
depth++,i2.state={...r,top:!1,lineColumn:t,ahead:n},i2.inlineQueue=[],o.links=Object.create(null);try{return it(i2.blockTokens(e,[]))}catch{return!0}finally{i2.
state=r,i2.inlineQueue=s,o.links=a,n.depth--}}function Hn(i2,e){return i2.includes("	")&&i2.split(`
`).some(n=>e.tableDelimiterRow.test(n.trimStart().replace(e.nestedContainerMarkers,"")))}function rt(i2,e){return e?.lineColumn?.(i2.length-i2.indexOf(`
`)-1)===-1}function st(i2,e){if(!i2||!e.other.tableDelimiter.test(i2[2]))return;let n=Ke(i2[1]),t=Ke(i2[2]);if(n.length===t.length)return[n,t]}var hs=new Set(["\
code","heading","hr","html","table"]),z=class i{options;rules;lexer;constructor(e){this.options=e||W}space(e){let n=this.rules.block.newline.exec(e);if(n&&n[0].
length>0)return{type:"space",raw:n[0]}}code(e){let n=this.lexer?.state.lastToken?.type;if(!this.options.pedantic&&(n==="def"||this.options.gfm&&(n==="paragraph"||
n==="text")))return;let t=this.rules.block.code.exec(e);if(t){let r=this.options.pedantic?t[0]:Ct(t[0]).replace(this.rules.other.codeTrailingBlankLine,""),s=r.replace(
this.rules.other.codeRemoveIndent,"");return{type:"code",raw:r,codeBlockStyle:"indented",text:s}}}fences(e){let n=this.rules.block.fences.exec(e);if(n){let t=n[0],
r=us(t,n[3]||"",this.rules,this.lexer.state.top&&!this.lexer.state.inBlockquote);n[3]!==void 0&&(r===""||r.endsWith(`
`))&&(r+=`
`);let s=n[2];if(s){let o=0,a=s.length;for(;o<a&&(s[o]===" "||s[o]==="	");)o++;for(;a>o&&(s[a-1]===" "||s[a-1]==="	");)a--;s=s.slice(o,a).replace(this.rules.inline.
anyPunctuation,"$1")}return{type:"code",raw:t,lang:s,text:r}}}heading(e){let n=this.rules.block.heading.exec(e);if(n){let t;if(this.options.pedantic)t=n[2].trim(),
this.rules.other.endingHash.test(t)&&(t=Y(t,"#").trim());else{if(t=xe(n[2]),this.rules.other.endingHash.test(t)){let r=Y(t,"#");(!r||this.rules.other.endingSpaceTabChar.
test(r))&&(t=xe(r))}t=t.replace(this.rules.other.leadingSpaceTab,"")}return{type:"heading",raw:Y(n[0],`
`),depth:n[1].length,text:t,tokens:this.lexer.inline(t)}}}hr(e){let n=this.rules.block.hr.exec(e);if(n)return{type:"hr",raw:Y(n[0],`
`)}}blockquote(e){let n=this.rules.block.blockquote.exec(e);if(n){let t=Y(n[0],`
`).split(`
`),r=t.length,s=[],o=[],{pedantic:a,gfm:l}=this.options,c=l&&!a,{state:d}=this.lexer,{other:p}=this.rules,{top:f,lineColumn:b,inBlockquote:h,lastToken:P}=d,m=n[0].
includes("	"),u=b&&m?new Map:void 0,k=0,S=0,y=0,L,O="";Bn(d,n[0].length),d.inBlockquote=!0,d.lineColumn=u&&(g=>u.get(k-1-g)??0);try{for(;S<r;){let g=L?r:S;for(;g<
r&&!p.blockquoteStart.test(t[g])&&!(g>S&&c&&p.tableDelimiterRow.test(t[g]));)g++;for(;g<r&&p.blockquoteStart.test(t[g]);)g++;let _=t.slice(S,g);m&&!L&&f&&!h&&In(
_);let T=y;for(let I=0;I<_.length;I++){let E=_[I];if(E[0]===">"||p.blockquoteStart.test(E)){let Z=E.indexOf(">")+1;E=E.slice(Z);let ee=E[0]===" "||E[0]==="	";if(m){
let A=(b?.(e.length-T)??0)+Z;E[0]==="	"&&L?.type!=="blockquote"&&(E=et(E,A,p)),u?.set(k,A+Number(ee))}ee&&(E=E.slice(1))}else!L&&I&&p.listSetextUnderline.test(E)?
E="    "+E.trimStart():L?.type==="list"&&c&&p.tableDelimiterRow.test(E)&&(E=E.trimStart());T+=t[S+I].length+1,k+=E.length+1,_[I]=E}let R=_.join(`
`);if(L){let I=L.raw+O,E=I+`
`+R;d.lastToken=o.at(-1),d.top=f;let Z=this[L.type](E);o.push(Z);let ee=Z.raw.slice(I.length).split(`
`).length-1;if(L.type==="blockquote"){E.slice(Z.raw.length)===`
`&&(ee=_.length);let A=s.pop();s.push(A.slice(0,Math.max(0,A.length-O.length-L.text.length))+Z.text)}for(let A=0;A<ee;A++){let ie=t[S++];y+=ie.length+1,L.type===
"list"&&s.push(p.blockquoteStart.test(ie)?_[A]:ie)}if(L=void 0,S===r||!p.blockquoteStart.test(t[S]))break;continue}if(S=g,y=T,s.push(R),d.top=!0,d.lastToken=P,this.
lexer.blockTokens(R,o,!0),g===r)break;let C=o.length-1;if(O="",!a)for(;o[C]?.type==="space";)O=o[C--].raw+O;let H=o[C]?.type;if(hs.has(H)||H==="list"&&!a&&!it(o[C].
items.at(-1)?.tokens))break;(H==="blockquote"||H==="list")&&(L=o[C],o.length=C)}}finally{d.lineColumn=b,d.top=f,d.inBlockquote=h,d.lastToken=P}return{type:"bloc\
kquote",raw:e.slice(0,y-1),tokens:o,text:s.join(`
`)}}}list(e){let{block:n,other:t}=this.rules,r=n.list.exec(e);if(r){let{state:s,inlineQueue:o}=this.lexer,{pedantic:a,gfm:l}=this.options,c=l&&!a,d=s.lastToken?.
type;if(!a&&(d==="text"||d==="def")&&!t.listInterruptsParagraph.test(e))return;let p=e,f=r[1].trim(),b=f.length>1,h={type:"list",raw:"",ordered:b,start:b?+f.slice(
0,-1):"",loose:!1,items:[]},P=t.listItemRegex(b?"\\d{1,9}\\"+f.slice(-1):a?"[*+-]":"\\"+f),{lineColumn:m,top:u,ahead:k}=s,S=[],y=!1,L=!this.options.pedantic&&this.
fences===i.prototype.fences&&!this.options.extensions?.block?.length,O=[];for(;e&&(r=P.exec(e))&&!n.hr.test(e);){let T="",R,C=0,H=!1,I=m?.(e.length)??0,E=e;e=e.
slice(r[0].length);let Z=tt(r[2]),ee=r[1].length,A=a?$e(Z,ee):et(Z,I+ee,t),ie=t.blankLine.test(A),D=ie?tt(e):"",ze=ie?1:A.search(t.nonSpaceChar);ze>4&&(ze=1);let U=a?
2:ee+ze;if(a?T=A.replace(t.leadingSpaceTab,""):ie||(A=A.slice(ze),s.top&&!s.inBlockquote&&A.includes("	")&&(A=ps(A,U,this.rules)),T=A),ie&&t.blankLine.test(D))do
e=e.slice(D.length+1),D=tt(e);while(e&&t.blankLine.test(D));else if(e){let qe=t.nextBulletRegex(U),Re=t.hrRegex(U),jt=t.fencesBeginRegex(U),Nt=(a?t.pedanticHeadingBeginRegex:
t.headingBeginRegex)(U),vt=t.htmlBeginRegex(U),Un=t.blockquoteBeginRegex(U),fe=!1,B=a?-2:-1,Oe=0,X=0,Wt=!1,Gt=!0,Fe=0,je="";for(;e;){let pt=tt(e);if(D=a?pt.replace(
t.listReplaceNesting,"  "):pt,qe.test(D)||Un.test(D)||jt.test(D)||Nt.test(D)||vt.test(D)||Re.test(D))break;let ge=a?D:et(D,0,t),Te=ge.search(t.nonSpaceChar);if(Te>=
U||t.blankLine.test(D))T+=`
`+ge.slice(U),fe=!1;else{if(ie)break;let te=c&&t.tableDelimiterRow.test(D);if(!a&&!fe){let V=!1,re="";for(let v of T.slice(Fe).split(`
`)){if(je=_n(je,v,this.rules),B===-2)continue;let F=v.search(t.nonSpaceChar),Le=(B===-1||X<0)&&!Gt;if(Gt=F<0,Fe+=v.length+1,re&&(F<0||F>=B)){re=_n(re,v.slice(B),
this.rules);continue}if(re="",te&&F<0&&B>0&&!Oe){V=!0;continue}if(V&&F>=B+4)continue;if(V=!1,F<0){B=-1;continue}let Q=v.slice(F);if(te&&(X=-1),B>=0){let se=X>=0?
X:B;if(F>=se+4||nt(Q,t,te)||te&&t.blockquoteListItemStart.test(Q)&&!t.listInterruptsParagraph.test(Q)||F>=B&&X===B&&En(Q,t)||Wt&&F>=se&&Q[0]===">"&&En(Q.replace(
t.blockquoteSetextReplace2,""),t))continue}B=-1;let K=te?$e(v,I+U):v,[ae,Zt]=K.includes("	")?[K,F]:An(K,Re,this.rules),We=ae.search(t.nonSpaceChar);if(We<0)continue;
let _e=ae.slice(We);if(We<4&&nt(_e,t,te)){B=K.length-_e.length;let se=K.indexOf(">");te&&se>=0&&se<B&&(B=se),Oe=ae===K?B+4:0,X=Zt,Wt=se===Zt&&K.lastIndexOf(">",
B)===se,(Le&&Q[0]!==">"&&!t.listInterruptsParagraph.test(Q)||n.def.test(_e)||te&&(K.includes("|")||K.includes(">")))&&(X=-1)}else if(te&&ae!==K&&!t.blockquoteStart.
test(K)){if(_e[0]==="<"){let se=ae+T.slice(Fe-1);n.html.exec(se)?.[0]===se&&(re="?")}else re=t.blockquoteFenceOpen.exec(ae)?.[1]??"";B=K.length-ae.length,Oe=0,V=
!0}else We<4&&"`~<".includes(_e[0])&&(B=-2)}if(re||je&&je!=="?")break;if(t.onlyMarkers.test(A)&&(k?k.depth<2:fs5(this))){let v=xe(T),F=2*T.length+100,Le=k?0:Mn.
get(o)??2e4,Q=k??{left:F+Le-C,depth:0};if(v.length<=Q.left){let K=ds(this.lexer,v,Q,R||te||c&&Hn(v,t)?ae=>R?.has(v.length-ae)?-1:I+U:void 0);if(k||(C=F-Math.max(
Q.left-Le,0),Q.left<Le&&Mn.set(o,Math.max(Q.left,0))),!K){H=!!te&&v.includes("	");break}}}V&&(B=-1)}let ke=A;if(!a&&!T.includes(`
`)&&!A.includes("	")&&([ke]=An(A,Re,this.rules),t.blankLine.test(ke)))break;let dt=!fe&&ke.replace(t.tabCharGlobal,"    ").search(t.nonSpaceChar)>=4;if(!fe){if(dt&&
B<0||jt.test(ke)||Nt.test(ke)||vt.test(ke)||Re.test(ke))break;if(!a){let V=A.replace(t.nestedContainerMarkers,"");if(n.fences.test(V)||n.heading.test(V)||n.hr.test(
V))break}}let Qn=!a&&t.listSetextUnderline.test(D)&&(dt||fe||!D.includes("	")&&n.lheading.test(`${A}
${D}`)),Ne=ge.slice(Te),ve=Qn?" ".repeat(dt?Oe:B>=0&&!Oe?0:4)+D.trimStart():D;if(te)(R??=new Set).add(T.length+1),ve=D.trimStart();else if(B>=0&&!Oe&&X>=0&&Te>=
4&&X+4<=Te+U)ve=!l&&B>X&&nt(Ne,t)?Ne:" ".repeat(Math.max(X+4,B>X?Te:0))+Ne;else{let V=!a&&!fe&&ge.startsWith("    ")?n.list.exec(A):null;if(V?.[2]){let re=V[1].
length,v=et(V[2],re,t),F=v.search(t.nonSpaceChar);F>0&&F<=4&&!t.nestedBlockMarker.test(v.slice(F))&&Te>=re+F&&t.listInterruptsParagraph.test(ge.slice(re+F))&&(ve=
`    ${ge}`)}nt(Ne,t)||(X=-1)}T+=`
`+ve,Fe=T.length+1,fe=!0}ie=t.blankLine.test(D),e=e.slice(pt.length+1),A=ge.slice(U)}}let Ft=E.slice(0,E.length-e.length);if(h.loose||(h.loose=y,y=t.doubleBlankLine.
test(Ft)),R||H||c&&Hn(T,t)){let qe=h.items.length;S[qe]=Re=>R?.has(h.items[qe].text.length-Re)?-1:I+U}h.items.push({type:"list_item",raw:Ft,task:!!l&&t.listIsTask.
test(T),loose:!1,text:T,tokens:[]}),L&&O.push(U)}let g=h.items.at(-1);if(g)g.raw=xe(g.raw),g.text=xe(g.text);else return;if(h.raw=xe(p.slice(0,p.length-e.length)),
k&&e)return h;let _=[];for(let T=k?h.items.length-1:0;T<h.items.length;T++){let R=h.items[T];s.top=!1,_.push(o.length),s.lineColumn=S[T];try{Bn(s,R.text.length),
R.tokens=this.lexer.blockTokens(R.text,[])}finally{s.lineColumn=m,s.top=u}if(k)return h;if(L&&R.raw.includes("	")&&R.tokens.some(C=>C.type==="code")&&cs(R.tokens,
R.text,R.raw,O[T],t),!h.loose){for(let C of R.tokens)if(C.type==="space"&&t.anyLine.test(C.raw)){h.loose=!0;break}}}for(let T=0;T<h.items.length;T++){let R=h.items[T],
C=R.tokens[0];if(R.task&&(C?.type==="text"||C?.type==="paragraph")){R.text=R.text.replace(t.listReplaceTask,""),C.raw=C.raw.replace(t.listReplaceTask,""),C.text=
C.text.replace(t.listReplaceTask,"");for(let I=_[T];I<o.length;I++)if(o[I].tokens===C.tokens){o[I].src=o[I].src.replace(t.listReplaceTask,"");break}let H=t.listTaskCheckbox.
exec(R.raw);if(H){let I={type:"checkbox",raw:H[0]+" ",checked:H[0][1]==="x"||H[0][1]==="X"};R.checked=I.checked,h.loose?C.tokens?(C.raw=I.raw+C.raw,C.text=I.raw+
C.text,C.tokens.unshift(I)):R.tokens.unshift({type:"paragraph",raw:I.raw,text:I.raw,tokens:[I]}):R.tokens.unshift(I)}}else R.task&&(R.task=!1);if(h.loose){R.loose=
!0;for(let H of R.tokens)H.type==="text"&&(H.type="paragraph")}}return h}}html(e){let n=this.rules.block.html.exec(e);if(n){let t=this.lexer.state.lastToken?.type;
if(!this.options.pedantic&&(t==="paragraph"||t==="text"||t==="def")&&!this.rules.other.htmlBeginRegex(4).test(e))return;let r=Ct(n[0]),s=r===n[0]?r:r+`
`;return{type:"html",block:!0,raw:r,pre:n[1]==="pre"||n[1]==="script"||n[1]==="style",text:s}}}def(e){let n=this.rules.block.def.exec(e);if(n){if(!this.rules.other.
startAngleBracket.test(n[2])&&It(n[2],"()")!==-1)return;let t=Ie(n[1],this.options.pedantic),r=n[2]?n[2].replace(this.rules.other.hrefBrackets,"$1").replace(this.
rules.inline.anyPunctuation,"$1"):"",s=n[3]?n[3].substring(1,n[3].length-1).replace(this.rules.inline.anyPunctuation,"$1"):n[3];return{type:"def",tag:t,raw:Y(n[0],
`
`),href:r,title:s}}}table(e){let{block:n,other:t}=this.rules,r;if(this.options.gfm&&!this.options.pedantic){let p=e.includes(`
`)&&t.tableHeader.exec(e);if(!p)return;if(r=st(p,this.rules),!r||rt(e,this.lexer?.state)){this.lexer&&(this.lexer.state.rejectedTable=p[0]);return}}let s=n.table.
exec(e);if(!s||(r??=st(s,this.rules),!r))return;let[o,a]=r,l=s[3]&&t.tableContent.test(s[3])?s[3].replace(t.tableRowBlankLine,"").split(`
`):[],c=a.map(p=>t.tableAlignRight.test(p)?"right":t.tableAlignCenter.test(p)?"center":t.tableAlignLeft.test(p)?"left":null),d=(p,f)=>p.map((b,h)=>({text:b,tokens:this.
lexer.inline(b),header:f,align:c[h]}));return{type:"table",raw:Y(s[0],`
`),header:d(o,!0),align:c,rows:l.map(p=>d(Ke(p,o.length),!1))}}lheading(e){let{block:n,other:t}=this.rules,s=(!this.options.pedantic&&this.lexer?.state.lastToken?.
type==="def"?n.lheadingAfterDef:n.lheading).exec(e);if(s){if(this.options.gfm&&!this.options.pedantic&&t.tableDelimiter.test(s[1]))for(let a=0,l;(l=s[1].indexOf(
`
`,a))>=0;a=l+1){let c=t.tableHeader.exec(s[1].slice(a));if(c&&!rt(e.slice(a),this.lexer?.state)){if(st(c,this.rules)){this.lexer&&(this.lexer.state.lheadingTableStop=
e.length-a);return}break}}let o=s[1].trim();return!this.options.pedantic&&o.includes(`
`)&&(o=o.replace(t.setextContinuationIndent,`
`)),{type:"heading",raw:Y(s[0],`
`),depth:s[2].charAt(0)==="="?1:2,text:o,tokens:this.lexer.inline(o)}}}paragraph(e){let{block:n,other:t}=this.rules,r=this.lexer.state.rejectedTable,o=(r&&e.startsWith(
r)?on(n.paragraph):n.paragraph).exec(e);if(o){let a=o[1].endsWith(`
`)?o[1].slice(0,-1):o[1],l=a.indexOf(`
`)===-1&&a.charCodeAt(0)>32?a:a.replace(t.leadingSpaceTabGlobal,"");return{type:"paragraph",raw:o[0],text:l,tokens:this.lexer.inline(l)}}}text(e){let{block:n,other:t}=this.
rules,r=n.text.exec(e);if(r){let s=this.lexer?.state,o=this.options.gfm&&!this.options.pedantic,a=t.textIndentedContinuation.exec(e.slice(r[0].length))?.[0]??"",
l=r[0]+a;if(a&&o){let d=l.lastIndexOf(`
`),p=e.slice(d+1);st(t.tableHeader.exec(p),this.rules)&&!rt(p,s)&&(l=l.slice(0,d))}let c=l;return o&&(a||rt(e,s)||s?.lastToken?.type==="text"&&(s.inBlockquote||
n.code.test(l)))?c=l.replace(t.leadingSpaceTabGlobal,""):a&&(c=r[0]+a.replace(t.codeRemoveIndent,"")),{type:"text",raw:l,text:c,tokens:this.lexer.inline(c)}}}escape(e){
if(e.charCodeAt(0)!==92)return;let n=this.rules.inline.escape.exec(e);if(n)return{type:"escape",raw:n[0],text:n[1]}}tag(e){if(e.charCodeAt(0)!==60)return;if(this.
rules.inline.tag===at){let t=At(this,e);if(t&&!Ee(t,t.src.length-e.length))return}let n=this.rules.inline.tag.exec(e);if(n)return!this.lexer.state.inLink&&this.
rules.other.startATag.test(n[0])?this.lexer.state.inLink=!0:this.lexer.state.inLink&&this.rules.other.endATag.test(n[0])&&(this.lexer.state.inLink=!1),!this.lexer.
state.inRawBlock&&this.rules.other.startPreScriptTag.test(n[0])?this.lexer.state.inRawBlock=!0:this.lexer.state.inRawBlock&&this.rules.other.endPreScriptTag.test(
n[0])&&(this.lexer.state.inRawBlock=!1),{type:"html",raw:n[0],inLink:this.lexer.state.inLink,inRawBlock:this.lexer.state.inRawBlock,block:!1,text:n[0]}}link(e){
if(this.lexer.state.linkParenPossible===!1)return;let n=e.charCodeAt(0);if(n!==91&&n!==33)return;let t=this.rules.inline.link.exec(e);if(t){let r=t[0].charAt(0)===
"!"?2:1;if(!this.options.pedantic&&$n(e,t[1],r,this.rules,this))return;let s=t[2];if(!this.options.pedantic&&this.rules.other.startAngleBracket.test(s)){if(!this.
rules.other.endAngleBracket.test(s))return;let c=Y(s.slice(0,-1),"\\");if((s.length-c.length)%2===0)return}else{let c=It(t[2],"()");if(c===-2)return;if(c>-1){let p=(t[0].
charAt(0)==="!"?5:4)+t[1].length+c;t[2]=t[2].substring(0,c),t[0]=t[0].substring(0,p).trim(),t[3]=""}}let o=Y(t[0].slice(0,-1),"\\");if((t[0].length-o.length)%2===
0)return;let a=t[2],l="";if(this.options.pedantic){let c=this.rules.other.pedanticHrefTitle.exec(a);c&&(a=c[1],l=c[3])}else l=t[3]?t[3].slice(1,-1):"";return this.
options.pedantic&&(a=a.trim()),this.rules.other.startAngleBracket.test(a)&&(this.options.pedantic&&!this.rules.other.endAngleBracket.test(s.trim())?a=a.slice(1):
a=a.slice(1,-1)),Ln(t,{href:a&&a.replace(this.rules.inline.anyPunctuation,"$1"),title:l&&l.replace(this.rules.inline.anyPunctuation,"$1")},t[0],this.lexer,this.
rules)}}reflink(e,n){let t=e.charCodeAt(0);if(t!==91&&t!==33)return;let r;if((r=this.rules.inline.reflink.exec(e))||(r=this.rules.inline.nolink.exec(e))){let s=r[0].
charAt(0)==="!"?2:1;if(!this.options.pedantic&&$n(e,r[1],s,this.rules,this))return;let o=n[Ie(r[2]||r[1],this.options.pedantic)];if(!o){let a=r[0].charAt(0);return this.
lexer.state.inRawBlock?{type:"text",raw:a,text:a,escaped:!0}:{type:"text",raw:a,text:a}}return Ln(r,o,r[0],this.lexer,this.rules)}}emStrong(e,n,t=""){let r=e[0];
if(r!=="*"&&r!=="_")return;let s=n.length-e.length,o=Xe(this,n,r);if(o<=s)return;let a=this.rules.inline.emStrongLDelim.exec(e);if(!a||!a[1]&&!a[2]&&!a[3]&&!a[4])
return;let l=t===r,c=s;for(;!this.options.pedantic&&c>0&&n[c-1]===r;)c--;let d=[...n.slice(Math.max(0,c-2),c)].at(-1)??"",p=d==="*"||d==="_"||this.rules.inline.
punctuation.test(d);c<s&&(t=d);let f=c<s?p:t==="*"||t==="_"||this.rules.inline.punctuation.test(t);if(a[4]&&this.rules.other.unicodeAlphaNumeric.test(t))return;
let b=a[1]||a[3]||"";if(!b||!t||f){let h=[...a[0]].length-1,P,m,u=h,k=0,S=0,y=0,L=0,O=r==="*"?"_":"*",g=s-c+h,_=!this.options.pedantic&&!!d.trim()&&(!!b||r==="*"&&
!p),T=r==="*"?this.rules.inline.emStrongRDelimAst:this.rules.inline.emStrongRDelimUnd,R=s+h;if(o<R)return;n=n.slice(-1*e.length+h);let C=o-R;for(T.lastIndex=0;(a=
T.exec(n))!==null&&!(a.index>C);){if(P=a[1]||a[2]||a[3]||a[4]||a[5]||a[6],!P)continue;m=[...P].length;let H=m>u-h,I=m<=S&&!!((y+m)%3||!(y%3||m%3));if(I){for(;L<
a.index&&n[L]!==O;)L++;I=L>=a.index}if(a[3]||a[4]){u+=m;continue}else if((a[5]||a[6]||_&&H)&&g%3&&!((g+m)%3)){if(l&&(a[5]||a[6]))break;I?(k-=m,S-=m):(k+=m,!this.
options.pedantic&&(a[5]||a[6])&&(S+=m,y=m));continue}if(I&&u<=m){if(m!==S||T.lastIndex>C)break;S=0,k-=m,C=n.indexOf(r,T.lastIndex);continue}if(u-=m,H&&(S=0),u>0)
continue;m=Math.min(m,m+u+k);let E=[...a[0]][0].length,Z=e.slice(0,h+a.index+E+m);if(Math.min(h,m)%2){let A=Z.slice(1,-1);return{type:"em",raw:Z,text:A,tokens:this.
lexer.inlineTokens(A)}}let ee=Z.slice(2,-2);return{type:"strong",raw:Z,text:ee,tokens:this.lexer.inlineTokens(ee)}}}}codespan(e){if(e.charCodeAt(0)!==96)return;
let n=this.rules.inline.code===Dn?yn(this,e):void 0,t=n?Ye(e,0):0;if(n?.unclosed?.has(t))return;let r=this.rules.inline.code.exec(e);if(!r){n&&(n.unclosed??=new Set).
add(t);return}let s=r[2].replace(this.rules.other.newLineCharGlobal," "),o=this.rules.other.nonSpaceChar.test(s),a=this.rules.other.startingSpaceChar.test(s)&&this.
rules.other.endingSpaceChar.test(s);return o&&a&&(s=s.substring(1,s.length-1)),{type:"codespan",raw:r[0],text:s}}br(e){let n=e.charCodeAt(0);if(n!==32&&n!==92&&
n!==10)return;let t=this.rules.inline.br.exec(e);if(t)return{type:"br",raw:t[0]}}del(e,n,t=""){if(e.charCodeAt(0)!==126)return;let r=n.length-e.length,s=Ve(this,
n);if(s<=r)return;let o=this.rules.inline.delLDelim.exec(e);if(o&&(!o[1]||!t||t==="*"||t==="_"||r>0&&n[r-1]==="_"||this.rules.inline.punctuation.test(t))){let l=[
...o[0]].length-1,c,d,p=l,f=this.rules.inline.delRDelim,b=r+l;if(s<b)return;n=n.slice(-1*e.length+l);let h=s-b;for(f.lastIndex=0;(o=f.exec(n))!==null&&!(o.index>
h);){if(c=o[1]||o[2]||o[3]||o[4]||o[5]||o[6],!c||(d=[...c].length,d!==l))continue;if(o[3]||o[4]){p+=d;continue}if(p-=d,p>0)continue;d=Math.min(d,d+p);let P=[...o[0]][0].
length,m=e.slice(0,l+o.index+P+d),u=m.slice(l,-l);return{type:"del",raw:m,text:u,tokens:this.lexer.inlineTokens(u)}}}}autolink(e){if(e.charCodeAt(0)!==60)return;
let n=this.rules.inline.autolink.exec(e);if(n){let t,r;return n[2]==="@"?(t=n[1],r="mailto:"+t):(t=n[1],r=t),{type:"link",raw:n[0],text:t,href:r,autolink:!0,tokens:[
{type:"text",raw:t,text:t}]}}}url(e){let n;if(n=this.rules.inline.url.exec(e)){let t=n[2]==="@",r=t?n[0]:n[0].slice(0,Tn(n[0])),s=!n[1]&&r.includes("\\")?r.replace(
this.rules.inline.anyPunctuation,"$1"):r,o=s;return t?o="mailto:"+s:n[1]==="www."&&(o="http://"+s),{type:"link",raw:r,text:s,href:o,autolink:!0,tokens:[{type:"t\
ext",raw:s,text:s}]}}}inlineText(e){return Bt(e,this.rules.inline.text,this.lexer.state.inRawBlock)}},{prototype:J}=z,ot={space:J.space,code:J.code,fences:J.fences,
heading:J.heading,hr:J.hr,blockquote:J.blockquote,list:J.list,html:J.html,def:J.def,table:J.table,lheading:J.lheading,paragraph:J.paragraph,text:J.text},Me={};function fs5(i2){
let{lexer:e}=i2,n=e.options?.extensions;if(e.tokenizer!==i2||n?.block?.length||n?.startBlock?.length||e.blockTokens!==Me.blockTokens||e.inline!==Me.inline)return!1;
for(let t in ot){let r=t;if(i2[r]!==ot[r])return!1}return!0}function Bt(i2,e,n){let t=e.exec(i2);if(t)return{type:"text",raw:t[0],text:n?t[0]:On(t[0]),escaped:n}}
var qn=9,Fn=10,Be=32,jn=33,gs=35,He=42,ks=43,Nn=45,ms=48,xs=57,lt=60,bs=62,Rs=70,Os=72,ut=91,vn=92,Ht=95,Wn=96,Ts=102,ws=104,Ps=109,Ss=119,ys=120,ct=126,Cs={...de.
normal},Is={...de.gfm},Ls={...de.pedantic},_s={...G.normal},As={...G.gfm},Es={...G.breaks},$s={...G.pedantic},Ms=G.normal.blockSkip,M={...ot,emStrong:z.prototype.
emStrong,del:z.prototype.del,escape:z.prototype.escape,tag:z.prototype.tag,link:z.prototype.link,reflink:z.prototype.reflink,codespan:z.prototype.codespan,br:z.
prototype.br,autolink:z.prototype.autolink,url:z.prototype.url,inlineText:z.prototype.inlineText};function Bs(i2){if(!i2)return!1;for(let e in i2)if(Object.hasOwn(
i2,e))return!0;return!1}function Hs(i2){let{backtickRunOrEscape:e}=w,n=new Set,t="",r=0,s;for(e.lastIndex=0;s=e.exec(i2);){let o=s.index,a=s[0].length;if(s[1])t+=
i2.slice(r,o)+"+".repeat(a),r=o+a;else if(!n.has(a)){let l=Je(i2,o+a,a);l===-1?n.add(a):(t+=i2.slice(r,o+a)+i2.slice(o+a,l).replaceAll("`","+"),r=l,e.lastIndex=
l+a)}}return t+i2.slice(r)}var Dt=new WeakSet;function Gn(i2,e,n){let t=n||W,r=t.tokenizer;if(e&&i2.includes("\r")&&(i2=i2.replace(w.carriageReturn,`
`)),!r&&!t.extensions&&!t.hooks?.emStrongMask){let c=new q(n);return e?c.inlineTokens(i2):c.lex(i2)}let s=r?.lexer,o=r?.options,a=r?.rules,l=new q(n);Dt.add(l);
try{return e?l.inlineTokens(i2):l.lex(i2)}finally{Dt.delete(l),r&&s&&o&&a&&Dt.has(s)&&(r.lexer=s,r.options=o,r.rules=a)}}var q=class{tokens;options;state;inlineQueue;tokenizer;#e;#t=!1;constructor(e){
this.tokens=[],this.tokens.links=Object.create(null),this.options=e||W,this.options.tokenizer=this.options.tokenizer||new z,this.tokenizer=this.options.tokenizer,
this.tokenizer.options=this.options,this.tokenizer.lexer=this,this.inlineQueue=[],this.state={inLink:!1,inRawBlock:!1,linkEmitted:!1,linkParenPossible:!0,top:!0,
inBlockquote:!1};let n={other:w,block:de.normal,inline:G.normal};this.options.pedantic?(n.block=de.pedantic,n.inline=G.pedantic):this.options.gfm&&(n.block=de.gfm,
this.options.breaks?n.inline=G.breaks:n.inline=G.gfm),this.tokenizer.rules=n}#n(e,n){let t=e===this.#e?this.#t:e.raw.endsWith(`
`);e.raw+=(t?"":`
`)+n,this.#e=e,this.#t=n.length>0?n.endsWith(`
`):!0}static get rules(){return{block:de,inline:G}}static lex(e,n){return Gn(e,!1,n)}static lexInline(e,n){return Gn(e,!0,n)}lex(e){e.includes("\r")&&(e=e.replace(
w.carriageReturn,`
`)),this.blockTokens(e,this.tokens);for(let n=0;n<this.inlineQueue.length;n++){let t=this.inlineQueue[n];this.state.inRawBlock=!1,this.state.inLink=!1,this.inlineTokens(
t.src,t.tokens)}return this.inlineQueue=[],this.tokens}blockTokens(e,n=[],t=!1){let r=this.tokenizer;r.lexer=this;let s=this.state.lastToken,o=this.state.top,a=this.
options.pedantic;a&&(e=e.replace(w.tabCharGlobal,"    ").replace(w.spaceLine,""));let l=!1,c=0,d=1/0,p,f=this.options.gfm&&!a,b=f&&r.paragraph===M.paragraph,h=r.
rules.block,P=a?Ls:this.options.gfm?Is:Cs,m=h.newline===P.newline&&h.code===P.code&&h.fences===P.fences&&h.heading===P.heading&&h.hr===P.hr&&h.blockquote===P.blockquote&&
h.list===P.list&&h.html===P.html&&h.def===P.def&&h.table===P.table&&h.lheading===P.lheading&&h.lheadingAfterDef===P.lheadingAfterDef&&h.text===P.text&&r.space===
M.space&&r.code===M.code&&r.fences===M.fences&&r.heading===M.heading&&r.hr===M.hr&&r.blockquote===M.blockquote&&r.list===M.list&&r.html===M.html&&r.def===M.def&&
r.table===M.table&&r.lheading===M.lheading;for(;e;){if(e.length<d)d=e.length;else{this.#r(e.charCodeAt(0));break}this.state.lastToken=n.at(-1);let u;if(this.options.
extensions?.block?.some(g=>(u=g.call({lexer:this},e,n))?(e=e.substring(u.raw.length),n.push(u),l=!1,!0):!1))continue;let k=0,S=0,y=0;if(m)if(S=e.charCodeAt(0),S===
Be){for(k=1;k<4&&e.charCodeAt(k)===Be;)k++;y=k<4?e.charCodeAt(k):Be}else y=S;if((!m||S===Fn||S===Be||S===qn)&&(u=r.space(e))){e=e.substring(u.raw.length);let g=n.
at(-1);u.raw.length===1&&g!==void 0?(g.raw+=u.raw,g===this.#e&&(this.#t=u.raw===`
`)):(n.push(u),l=!1);continue}if((!m||k===4||y===qn)&&(u=r.code(e))){e=e.substring(u.raw.length);let g=n.at(-1);g?.type==="paragraph"||g?.type==="text"?(this.#n(
g,u.raw),g.text+=`
`+Y(u.text,`
`).replace(w.leadingSpaceTabGlobal,""),this.inlineQueue.at(-1).src=g.text,l&&u.raw.includes(`
`)&&w.lheadingContInterrupt.test(u.raw)&&(l=!1)):(n.push(u),l=!1);continue}if((!m||!a&&k<4&&(y===Wn||y===ct))&&(u=r.fences(e))){e=e.substring(u.raw.length),n.push(
u),l=!1;continue}if((!m||k<4&&y===gs)&&(u=r.heading(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||k<4&&(y===Nn||y===Ht||y===He))&&(u=r.hr(e))){
e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||k<4&&y===bs)&&(u=r.blockquote(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||k<4&&
(y===He||y===ks||y===Nn||y>=ms&&y<=xs))&&(u=r.list(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||(a?k===4||y===lt:k<4&&y===lt))&&(u=r.html(e))){
e=e.substring(u.raw.length),n.push(u),l=!1;continue}if((!m||(a?k===4||y===ut:k<4&&y===ut))&&(u=r.def(e))){e=e.substring(u.raw.length);let g=n.at(-1);g?.type==="\
paragraph"||g?.type==="text"?(this.#n(g,u.raw),g.text+=`
`+u.raw.replace(w.leadingSpaceTabGlobal,""),this.inlineQueue.at(-1).src=g.text,l&&u.raw.includes(`
`)&&w.lheadingContInterrupt.test(u.raw)&&(l=!1)):(this.tokens.links[u.tag]||(this.tokens.links[u.tag]={href:u.href,title:u.title}),n.push(u),l=!1);continue}let L;
if((!m||f&&(L=e.indexOf(`
`)!==-1))&&(u=r.table(e))){e=e.substring(u.raw.length),n.push(u),l=!1;continue}if(l&&e.length<c&&(l=!1,c=0),!l&&(!m||(L??e.indexOf(`
`)!==-1))){if(u=r.lheading(e)){e=e.substring(u.raw.length),n.push(u),c=0;continue}this.state.lheadingTableStop?(c=this.state.lheadingTableStop,this.state.lheadingTableStop=
void 0):c=0}let O=e;if(this.options.extensions?.startBlock){let g=1/0,_=e.slice(1),T;this.options.extensions.startBlock.forEach(R=>{T=R.call({lexer:this},_),typeof T==
"number"&&T>=0&&(g=Math.min(g,T))}),g<1/0&&g>=0&&(O=e.substring(0,g+1))}if(this.state.top&&(u=r.paragraph(O))){let g=n.at(-1);(t||g===p&&b)&&g?.type==="paragrap\
h"?(this.#n(g,u.raw),g.text+=`
`+u.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=g.text,p=g):(n.push(u),p=u),t=O.length!==e.length,e=e.substring(u.raw.length),l=!1;continue}if(u=r.text(
e)){e=e.substring(u.raw.length),e.indexOf(`
`,1)!==-1&&!a&&m&&r.text===M.text&&(l?w.lheadingLineInterrupt.test(u.raw)&&(l=!1):!w.lheadingStartBlocker.test(u.raw)&&!w.lheadingLineInterrupt.test(u.raw)&&(l=
!0));let g=n.at(-1);g?.type==="text"?(this.#n(g,u.raw),g.text+=`
`+u.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=g.text):n.push(u);continue}if(e){this.#r(e.charCodeAt(0));break}}return this.state.top=o,this.state.
rejectedTable=void 0,this.state.lastToken=s,n}inline(e,n=[]){return this.inlineQueue.push({src:e,tokens:n}),n}#i(e){if(!e.includes("["))return!1;let n=this.tokenizer.
rules.inline.link;for(let t of e.matchAll(this.tokenizer.rules.inline.blockSkip))if(n.test(t[0])&&e.charAt(t.index-1)!=="!")return!0;for(let t of e.matchAll(this.
tokenizer.rules.inline.reflinkSearch)){let r=t[0],s=r.lastIndexOf("[");if(!(r.charAt(0)==="!"||!Object.hasOwn(this.tokens.links,Ie(r.slice(s+1,-1),this.options.
pedantic)))&&!(s>1&&this.#i(r.slice(1,s-1))))return!0}return!1}inlineTokens(e,n=[]){this.tokenizer.lexer=this;let t=this.state.linkParenPossible;this.state.linkParenPossible=
e.includes(")");try{return this.#a(e,n)}finally{this.state.linkParenPossible=t}}#a(e,n){let t=e.includes("*")||e.includes("_")||e.includes("~"),r=e.indexOf("<"),
s=r!==-1&&e.indexOf("<",r+1)!==-1?{src:e,currentSrc:e}:void 0,o=e.includes("\\`")?{currentSrc:e}:void 0,a=this.tokenizer,l=a.emStrong===M.emStrong&&a.del===M.del,
c=l&&a.escape===M.escape&&a.tag===M.tag&&a.link===M.link&&a.reflink===M.reflink&&a.codespan===M.codespan&&a.br===M.br&&a.autolink===M.autolink,d=a.rules.inline,
p=this.options.pedantic?$s:this.options.gfm?this.options.breaks?Es:As:_s,f=c&&d.escape===p.escape&&d.tag===p.tag&&d.link===p.link&&d.reflink===p.reflink&&d.nolink===
p.nolink&&d.emStrongLDelim===p.emStrongLDelim&&d.code===p.code&&d.br===p.br&&d.delLDelim===p.delLDelim&&d.autolink===p.autolink,b=t||this.options.hooks?.emStrongMask||
!l||d.emStrongLDelim!==p.emStrongLDelim||d.delLDelim!==p.delLDelim?this.#u(e,o!==void 0,s):e;if(!t&&!s&&!o)return this.#o(e,b,n,!1,f);let h=t&&f&&!this.options.
extensions?.inline?.length&&a.url===M.url&&a.inlineText===M.inlineText;wn(a,t?b:void 0,s,o);try{return this.#o(e,b,n,h,f,s,o)}finally{Pn(a)}}#s(e,n){let t=e.at(
-1);t?.type==="text"&&!!t.escaped===this.state.inRawBlock?(t.raw+=n,t.text+=n):e.push({type:"text",raw:n,text:n,escaped:this.state.inRawBlock})}#o(e,n,t,r,s,o,a){
let l=this.tokenizer,c=l.url===M.url&&l.inlineText===M.inlineText&&mn(l.rules.inline),d=e.length,p=c&&e.includes("@")?e.matchAll(c.bare):void 0,f=p?.next().value,
b=!1,h="",P=1/0,m=-1;for(;e;){if(o&&(o.currentSrc=e),a&&(a.currentSrc=e),e.length<P)P=e.length;else{this.#r(e.charCodeAt(0));break}b||(h=""),b=!1;let u;if(this.
options.extensions?.inline?.some(O=>(u=O.call({lexer:this},e,t))?(e=e.substring(u.raw.length),t.push(u),!0):!1))continue;let k=e.charCodeAt(0);if((!s||k===vn)&&
(u=l.escape(e))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===lt)&&(u=l.tag(e))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===ut||k===
jn)&&(u=l.link(e))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===ut||k===jn)&&(u=l.reflink(e,this.tokens.links))){e=e.substring(u.raw.length);let O=t.
at(-1);u.type==="text"&&O?.type==="text"&&!!O.escaped==!!u.escaped?(O.raw+=u.raw,O.text+=u.text):t.push(u);continue}if(r&&(k===He||k===Ht)){let O=k===He?"*":"_",
g=n.length-e.length,_=Xe(l,n,O);if(_<=g||g>=m){let T=!1;if(O==="_"&&p&&!this.state.inLink){for(;f&&f.index+f[0].length<=g;)f=p.next().value;T=!!f&&f.index+f[1].
length<=g}if(!T){let R=1;for(;R<e.length&&e.charCodeAt(R)===k;)R++;if(_<=g){this.#s(t,e.substring(0,R)),e=e.substring(R),h=O,b=!0;continue}if(m=g+R,R>2){let C=Sn(
l,n,O,g+R),H=R-C;if(H>0){this.#s(t,e.slice(0,H)),e=e.slice(H),O!=="_"&&(h=O),b=!0;continue}}}}}else if(r&&k===ct){let O=n.length-e.length;if(Ve(l,n)<=O){let _=1;
for(;_<e.length&&e.charCodeAt(_)===ct;)_++;this.#s(t,e.substring(0,_)),e=e.substring(_),h="~",b=!0;continue}}if((!s||k===He||k===Ht)&&(u=l.emStrong(e,n,h))){e=e.
substring(u.raw.length),t.push(u);continue}if((!s||k===Wn)&&(u=l.codespan(e))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===Be||k===vn||k===Fn)&&(u=
l.br(e))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===ct)&&(u=l.del(e,n,h))){e=e.substring(u.raw.length),t.push(u);continue}if((!s||k===lt)&&(u=l.
autolink(e))){e=e.substring(u.raw.length),t.push(u);continue}let S=1/0,y=1/0;if(p&&!this.state.inLink){let O=d-e.length;for(;f&&f.index+f[0].length<=O;)f=p.next().
value;f&&(S=f.index+f[1].length-O,y=f.index+f[0].length-O)}if(!this.state.inLink&&(!c||S<=0||(k===ws||k===Os||k===Ts||k===Rs||k===Ss||k===Ps||k===ys)&&c.urlStart.
test(e))&&(u=l.url(e))){e=e.substring(u.raw.length),t.push(u);continue}let L=e;if(this.options.extensions?.startInline){let O=1/0,g=e.slice(1),_;this.options.extensions.
startInline.forEach(T=>{_=T.call({lexer:this},g),typeof _=="number"&&_>=0&&(O=Math.min(O,_))}),O<1/0&&O>=0&&(L=e.substring(0,O+1))}if(S>0&&y<L.length&&(L=L.slice(
0,S)),u=c?Bt(L,c.text,this.state.inRawBlock):l.inlineText(L),u){if(e=e.substring(u.raw.length),u.raw.slice(-1)!=="_"){let g=u.raw,_=g.charCodeAt(g.length-1);h=_>=
56320&&_<=57343&&g.length>=2&&g.charCodeAt(g.length-2)>=55296&&g.charCodeAt(g.length-2)<=56319?g.slice(-2):g.slice(-1)}b=!0;let O=t.at(-1);O?.type==="text"&&!!O.
escaped==!!u.escaped?(O.raw+=u.raw,O.text+=u.text):t.push(u);continue}if(e){this.#r(e.charCodeAt(0));break}}return t}#l(e,n,t){let{blockSkip:r,tag:s,autolink:o}=this.
tokenizer.rules.inline,a=s===at,l=o===$t,c=t&&e!==n,d="",p=0,f;for(r.lastIndex=0;f=r.exec(e);){let b=f.index+(f[2]?f[2].length:0),h=f.index+f[0].length,P=f.groups?.
b;if(P&&n[h-P.length-1]==="`"){r.lastIndex=b+P.length;continue}if(e.charAt(b)==="<"){let m=!a||!t||Ee(t,b),u=!l||!t||f[0]!=="<"||c&&(t.lastGt??=n.lastIndexOf(">"))>
b;if(!m&&!u){r.lastIndex=b+1;continue}let k=n.slice(b),S=m&&s.exec(k)||u&&o.exec(k);if(!S){r.lastIndex=b+1;continue}h=b+S[0].length,r.lastIndex=h}d+=e.slice(p,b)+
"["+"a".repeat(h-b-2)+"]",p=h}return d+e.slice(p)}#u(e,n,t){let r=e;if(Bs(this.tokens.links)&&e.includes("[")){let a=this.tokenizer.rules.inline.reflinkSearch,l=c=>{
let d="",p=0,f,b=a.lastIndex;for(a.lastIndex=0;f=a.exec(c);){let h=f[0],P=f.index+(h.charAt(0)==="!"?1:0),m=0;for(;c[P-m-1]==="\\";)m++;if(m%2===1){a.lastIndex=
P+1;continue}let u=h.lastIndexOf("[");if(!Object.hasOwn(this.tokens.links,Ie(h.slice(u+1,-1),this.options.pedantic)))continue;let k="["+"a".repeat(h.length-2)+"\
]";if(u>1&&h.charAt(0)!=="!"){let S=h.slice(1,u-1),y=a.lastIndex;a.lastIndex=0;let L=this.#i(S);a.lastIndex=y,L&&(k="["+l(S)+"]["+"a".repeat(h.length-u-2)+"]",a.
lastIndex=y)}d+=c.slice(p,f.index)+k,p=f.index+h.length}return a.lastIndex=b,d+c.slice(p)};r=l(r)}let s=this.tokenizer.rules.inline,{anyPunctuationOutsideCode:o}=s;
return n&&o===Mt?r=Hs(r):(o!==Mt||r.includes("\\")||r.includes("`"))&&(r=r.replace(o,(a,l,c)=>c?"+".repeat(a.length):l?l+a.slice(l.length,-l.length).replaceAll(
"`","+")+l:a)),(s.blockSkip!==Ms||r.includes("[")||r.includes("`")||r.includes("<"))&&(r=this.#l(r,e,t)),r=this.options.hooks?.emStrongMask?.call({lexer:this},r)??
r,r}#r(e){let n="Infinite loop on byte: "+e;if(this.options.silent)console.error(n);else throw new Error(n)}};Me.blockTokens=q.prototype.blockTokens;Me.inline=q.
prototype.inline;function zt(i2,e=!1){let n;for(let t=0;t<i2.length;t++){let r=i2[t],s=r;if(r.type==="codespan"||r.type==="escape"||e&&r.type==="text"){let o=N(
r.text,!0);o!==r.text&&(s={...r,text:o})}else if(r.type==="link"&&r.autolink){let o=N(r.text,!0),a=r.tokens,l=a&&(a.length===1&&a[0].type==="text"&&a[0].text===
r.text?o!==r.text?[{...a[0],text:o}]:a:zt(a,!0));(o!==r.text||l!==a)&&(s=l!==a?{...r,text:o,tokens:l}:{...r,text:o})}else if("tokens"in r&&r.tokens){let o=zt(r.
tokens,e);o!==r.tokens&&(s={...r,tokens:o})}s!==r?(n||(n=i2.slice(0,t)),n.push(s)):n&&n.push(r)}return n||i2}var oe=class{options;parser;constructor(e){this.options=
e||W}space(e){return""}code({text:e,lang:n,escaped:t}){let r=(n||"").trim().match(w.notSpaceStart)?.[0],s=e?e.replace(w.endingNewline,"")+`
`:"";return r?'<pre><code class="language-'+N(r)+'">'+(t?s:N(s,!0))+`</code></pre>
`:"<pre><code>"+(t?s:N(s,!0))+`</code></pre>
`}blockquote({tokens:e}){return`<blockquote>
${this.parser.parse(e)}</blockquote>
`}html({text:e}){return e}def(e){return""}heading({tokens:e,depth:n}){return`<h${n}>${this.parser.parseInline(e)}</h${n}>
`}hr(e){return`<hr>
`}list(e){let n=e.ordered,t=e.start,r="";for(let a=0;a<e.items.length;a++){let l=e.items[a];r+=this.listitem(l)}let s=n?"ol":"ul",o=n&&t!==1?' start="'+t+'"':"";
return"<"+s+o+`>
`+r+"</"+s+`>
`}listitem(e){return`<li>${this.parser.parse(e.tokens)}</li>
`}checkbox({checked:e}){return"<input "+(e?'checked="" ':"")+'disabled="" type="checkbox"> '}paragraph({tokens:e}){return`<p>${this.parser.parseInline(e)}</p>
`}table(e){let n="",t="";for(let s=0;s<e.header.length;s++)t+=this.tablecell(e.header[s]);n+=this.tablerow({text:t});let r="";for(let s=0;s<e.rows.length;s++){let o=e.
rows[s];t="";for(let a=0;a<o.length;a++)t+=this.tablecell(o[a]);r+=this.tablerow({text:t})}return r&&(r=`<tbody>${r}</tbody>`),`<table>
<thead>
`+n+`</thead>
`+r+`</table>
`}tablerow({text:e}){return`<tr>
${e}</tr>
`}tablecell(e){let n=this.parser.parseInline(e.tokens),t=e.header?"th":"td";return(e.align?`<${t} align="${e.align}">`:`<${t}>`)+n+`</${t}>
`}strong({tokens:e}){return`<strong>${this.parser.parseInline(e)}</strong>`}em({tokens:e}){return`<em>${this.parser.parseInline(e)}</em>`}codespan({text:e}){return`\
<code>${N(e,!0)}</code>`}br(e){return"<br>"}del({tokens:e}){return`<del>${this.parser.parseInline(e)}</del>`}link({href:e,title:n,text:t,tokens:r,autolink:s}){let o=s?
N(t,!0):this.parser.parseInline(r),a=yt(e);if(a===null)return o;e=N(a,s);let l='<a href="'+e+'"';return n&&(l+=' title="'+N(n)+'"'),l+=">"+o+"</a>",l}image({href:e,
title:n,text:t,tokens:r}){r&&(t=this.parser.parseInline(zt(r),this.parser.textRenderer));let s=yt(e);if(s===null)return N(t);e=s;let o=`<img src="${N(e)}" alt="${N(
t)}"`;return n&&(o+=` title="${N(n)}"`),o+=">",o}text(e){return"tokens"in e&&e.tokens?this.parser.parseInline(e.tokens):"escaped"in e&&e.escaped?e.text:N(e.text)}},
ce=class{parser;strong({text:e,tokens:n}){return n?this.parser.parseInline(n,this):e}em({text:e,tokens:n}){return n?this.parser.parseInline(n,this):e}codespan({
text:e}){return e}del({text:e,tokens:n}){return n?this.parser.parseInline(n,this):e}html({text:e}){return e}text({text:e}){return e}link({text:e,tokens:n}){return n?
this.parser.parseInline(n,this):e}image({text:e,tokens:n}){return n?this.parser.parseInline(n,this):e}br(){return`
`}checkbox({raw:e}){return e}},qt=new WeakSet;function Zn(i2,e,n){let t=(n||W).renderer,r=t?.parser,s=t?.options,o=new j(n);if(!t)return e?o.parseInline(i2):o.parse(
i2);qt.add(o);try{return e?o.parseInline(i2):o.parse(i2)}finally{qt.delete(o),r&&s&&qt.has(r)&&(t.parser=r,t.options=s)}}var j=class{options;renderer;textRenderer;constructor(e){
this.options=e||W,this.options.renderer=this.options.renderer||new oe,this.renderer=this.options.renderer,this.renderer.options=this.options,this.renderer.parser=
this,this.textRenderer=new ce,this.textRenderer.parser=this}static parse(e,n){return Zn(e,!1,n)}static parseInline(e,n){return Zn(e,!0,n)}parse(e){this.renderer.
parser=this;let n=this.options.extensions?.renderers,t="";for(let r=0;r<e.length;r++){let s=e[r];if(n&&Object.hasOwn(n,s.type)&&n[s.type]){let a=s,l=n[a.type].call(
{parser:this},a);if(l!==!1||!["space","hr","heading","code","table","blockquote","list","checkbox","html","def","paragraph","text"].includes(a.type)){t+=l===!1?
"":l??"";continue}}let o=s;switch(o.type){case"space":{t+=this.renderer.space(o);break}case"hr":{t+=this.renderer.hr(o);break}case"heading":{t+=this.renderer.heading(
o);break}case"code":{t+=this.renderer.code(o);break}case"table":{t+=this.renderer.table(o);break}case"blockquote":{t+=this.renderer.blockquote(o);break}case"lis\
t":{t+=this.renderer.list(o);break}case"checkbox":{t+=this.renderer.checkbox(o);break}case"html":{t+=this.renderer.html(o);break}case"def":{t+=this.renderer.def(
o);break}case"paragraph":{t+=this.renderer.paragraph(o);break}case"text":{t+=this.renderer.text(o);break}default:{let a='Token with "'+o.type+'" type was not fo\
und.';if(this.options.silent)return console.error(a),"";throw new Error(a)}}}return t}parseInline(e,n=this.renderer){n.parser=this;let t=this.options.extensions?.
renderers,r="";for(let s=0;s<e.length;s++){let o=e[s];if(t&&Object.hasOwn(t,o.type)&&t[o.type]){let l=t[o.type].call({parser:this},o);if(l!==!1||!["escape","htm\
l","link","image","checkbox","strong","em","codespan","br","del","text"].includes(o.type)){r+=l===!1?"":l??"";continue}}let a=o;switch(a.type){case"escape":{r+=
n.text(a);break}case"html":{r+=n.html(a);break}case"link":{r+=n.link(a);break}case"image":{r+=n.image(a);break}case"checkbox":{r+=n.checkbox(a);break}case"stron\
g":{r+=n.strong(a);break}case"em":{r+=n.em(a);break}case"codespan":{r+=n.codespan(a);break}case"br":{r+=n.br(a);break}case"del":{r+=n.del(a);break}case"text":{r+=
n.text(a);break}default:{let l='Token with "'+a.type+'" type was not found.';if(this.options.silent)return console.error(l),"";throw new Error(l)}}}return r}},ne=class{options;block;constructor(e){
this.options=e||W}static passThroughHooks=new Set(["preprocess","postprocess","processAllTokens","emStrongMask"]);static passThroughHooksRespectAsync=new Set(["\
preprocess","postprocess","processAllTokens"]);preprocess(e){return e}postprocess(e){return e}processAllTokens(e){return e}emStrongMask(e){return e}provideLexer(e=this.
block){return e?q.lex:q.lexInline}provideParser(e=this.block){return e?j.parse:j.parseInline}},Ds=new Set(["options","parser"]),zs=new Set(["options","rules","l\
exer"]),qs=new Set(["options","block"]);function he(i2,e){if(Array.isArray(e))for(let n=0;n<e.length;n++)i2.push(e[n]);else i2.push(e)}var De=class{#e=0;defaults=we();options=this.
setOptions;parse=this.#t(!0);parseInline=this.#t(!1);Parser=j;Renderer=oe;TextRenderer=ce;Lexer=q;Tokenizer=z;Hooks=ne;constructor(...e){this.use(...e)}walkTokens(e,n){
return this.walkTokensWithExtensions(e,n,this.defaults.extensions)}walkTokensWithExtensions(e,n,t){let r=[];for(let s of e)switch(he(r,n.call(this,s)),s.type){case"\
table":{let o=s;for(let a of o.header)he(r,this.walkTokensWithExtensions(a.tokens,n,t));for(let a of o.rows)for(let l of a)he(r,this.walkTokensWithExtensions(l.
tokens,n,t));break}case"list":{let o=s;he(r,this.walkTokensWithExtensions(o.items,n,t));break}default:{let o=s,a=t?.childTokens&&Object.hasOwn(t.childTokens,o.type)?
t.childTokens[o.type]:void 0;a?a.forEach(l=>{if(o[l]){let c=o[l].flat(1/0);he(r,this.walkTokensWithExtensions(c,n,t))}}):o.tokens&&he(r,this.walkTokensWithExtensions(
o.tokens,n,t))}}return r}use(...e){return e.forEach(n=>{let t={...n};if(t.async=this.defaults.async||t.async||!1,n.extensions){let r=this.defaults.extensions||{
renderers:Object.create(null),childTokens:Object.create(null)};n.extensions.forEach(s=>{if(!s.name)throw new Error("extension name required");if("renderer"in s&&
s.renderer){let o=s.renderer,a=r.renderers[s.name];a?r.renderers[s.name]=function(...l){let c=o.apply(this,l);return c===!1&&(c=a.apply(this,l)),c}:r.renderers[s.
name]=o}if("tokenizer"in s&&s.tokenizer){if(!s.level||s.level!=="block"&&s.level!=="inline")throw new Error("extension level must be 'block' or 'inline'");let o=r[s.
level];o?o.unshift(s.tokenizer):r[s.level]=[s.tokenizer],s.start&&(s.level==="block"?r.startBlock?r.startBlock.push(s.start):r.startBlock=[s.start]:s.level==="i\
nline"&&(r.startInline?r.startInline.push(s.start):r.startInline=[s.start]))}"childTokens"in s&&s.childTokens&&(r.childTokens[s.name]=s.childTokens)}),t.extensions=
r}else"extensions"in t&&delete t.extensions;if(n.renderer){let r=this.defaults.renderer||new oe(this.defaults);for(let s in n.renderer){if(!(s in r)||s in Object.
prototype)throw new Error(`renderer '${s}' does not exist`);if(Ds.has(s))continue;let o=s,a=n.renderer[o];if(a===void 0)continue;let l=r[o];r[o]=(...c)=>{let d=a.
apply(r,c);return d===!1&&(d=l.apply(r,c)),d===!1?"":d??""}}t.renderer=r}else"renderer"in t&&delete t.renderer;if(n.tokenizer){let r=this.defaults.tokenizer||new z(
this.defaults);for(let s in n.tokenizer){if(!(s in r)||s in Object.prototype)throw new Error(`tokenizer '${s}' does not exist`);if(zs.has(s))continue;let o=s,a=n.
tokenizer[o];if(a===void 0)continue;let l=r[o];r[o]=(...c)=>{let d=a.apply(r,c);return d===!1&&(d=l.apply(r,c)),d}}t.tokenizer=r}else"tokenizer"in t&&delete t.tokenizer;
if(n.hooks){let r=this.defaults.hooks||new ne;for(let s in n.hooks){if(!(s in r)||s in Object.prototype)throw new Error(`hook '${s}' does not exist`);if(qs.has(
s))continue;let o=s,a=n.hooks[o];if(a===void 0)continue;let l=r[o];if(ne.passThroughHooks.has(s)){let c=ne.passThroughHooksRespectAsync.has(s);r[o]=function(d){
let p=(this&&typeof this=="object"?"options"in this&&this.options?this:"lexer"in this?this.lexer?.options?.hooks:void 0:void 0)??r;if(c&&p.options.async)return(async()=>{
let b=await a.call(p,d);return l.call(p,b)})();let f=a.call(p,d);return l.call(p,f)}}else r[o]=function(...c){let d=this&&typeof this=="object"&&this.options?this:
r;if(d.options.async)return(async()=>{let f=await a.apply(d,c);return f===!1&&(f=await l.apply(d,c)),f})();let p=a.apply(d,c);return p===!1&&(p=l.apply(d,c)),p}}
t.hooks=r}else"hooks"in t&&delete t.hooks;if(n.walkTokens){let r=this.defaults.walkTokens,s=n.walkTokens;t.walkTokens=function(o){let a=[];return he(a,s.call(this,
o)),r&&he(a,r.call(this,o)),a}}else"walkTokens"in t&&delete t.walkTokens;this.defaults={...this.defaults,...t}}),this}setOptions(e){return this.defaults={...this.
defaults,...e},this}lexer(e,n){return q.lex(e,n??this.defaults)}parser(e,n){return j.parse(e,n??this.defaults)}#t(e){return(t,r)=>{let s={...r},o={...this.defaults,
...s},a=this.#n(!!o.silent,!!o.async);if(this.defaults.async===!0&&s.async===!1)return a(new Error("marked(): The async option was set to true by an extension. \
Remove async: false from the parse options object to return a Promise."));if(typeof t>"u"||t===null)return a(new Error("marked(): input parameter is undefined o\
r null"));if(typeof t!="string")return a(new Error("marked(): input parameter is of type "+Object.prototype.toString.call(t)+", string expected"));if(o.hooks&&((o.
async||this.#e||o.hooks!==this.defaults.hooks)&&Object.getPrototypeOf(o.hooks)===ne.prototype&&(o.hooks=Object.assign(Object.create(ne.prototype),o.hooks)),o.hooks.
options=o,o.hooks.block=e),o.async)return(async()=>{let c=o.hooks?await o.hooks.preprocess(t):t,p=await(o.hooks?await o.hooks.provideLexer(e):e?q.lex:q.lexInline)(
c,o),f=o.hooks?await o.hooks.processAllTokens(p):p;o.walkTokens&&await Promise.all(this.walkTokensWithExtensions(f,o.walkTokens,o.extensions));let h=await(o.hooks?
await o.hooks.provideParser(e):e?j.parse:j.parseInline)(f,o);return o.hooks?await o.hooks.postprocess(h):h})().catch(a);let l=o.hooks;try{l&&(this.#e++,t=l.preprocess(
t));let d=(o.hooks?o.hooks.provideLexer(e):e?q.lex:q.lexInline)(t,o);o.hooks&&(d=o.hooks.processAllTokens(d)),o.walkTokens&&this.walkTokensWithExtensions(d,o.walkTokens,
o.extensions);let f=(o.hooks?o.hooks.provideParser(e):e?j.parse:j.parseInline)(d,o);return o.hooks&&(f=o.hooks.postprocess(f)),f}catch(c){return a(c)}finally{l&&
this.#e--}}}#n(e,n){return t=>{let r=t instanceof Error?t:new Error(String(t)),s=r.message+`
Please report this to https://github.com/markedjs/marked.`;if(e){let o="<p>An error occurred:</p><pre>"+N(s,!0)+"</pre>";return n?Promise.resolve(o):o}try{r.message=
s}catch{}if(n)return Promise.reject(r);throw r}}},be=new De;function $(i2,e){return be.parse(i2,e)}function Fs(i2,e){return be.parseInline(i2,e)}$.options=$.setOptions=
function(i2){return be.setOptions(i2),$.defaults=be.defaults,ht($.defaults),$};$.getDefaults=we;$.defaults=W;function js(...i2){return be.use(...i2),$.defaults=
be.defaults,ht($.defaults),$}$.use=js;$.walkTokens=function(i2,e){return be.walkTokens(i2,e)};$.parseInline=Fs;$.Parser=j;$.parser=j.parse;$.Renderer=oe;$.TextRenderer=
ce;$.Lexer=q;$.lexer=q.lex;$.Tokenizer=z;$.Hooks=ne;$.parse=$;var Ai=$.options,Ei=$.setOptions,$i=$.walkTokens,Mi=$.parseInline;var Hi=j.parse,Di=q.lex;var ACTIVE_LANGUAGE=/^(?:suggestion|mermaid|math|geojson|topojson|stl)/i,DEEPEST_NESTING=8,TOO_DEEP=new RegExp(`^(?:[ \\t]*(?:>|[-*+][ \\t]|\\d+[.)][ \\t])){${DEEPEST_NESTING}\
}`,"m");function quotedProse(markdown){let text2=printable(withUnixLineEnds(markdown));try{return quoted(TOO_DEEP.test(text2)?fenced(text2):blocksOf(q.lex(text2)))}catch{
return quoted(fenced(text2))}}function quoted(markdown){return markdown&&prefixed(markdown,"> ","> ")}function prefixed(text2,first,others){return text2.split(`\

`).map((line,index)=>index===0?first+line:line?others+line:others.trimEnd()).join(`
`)}function blocksOf(tokens){return blocks(...tokens.map(block))}function block(token){switch(token.type){case"space":case"hr":case"checkbox":return"";case"code":{
let language=/^[\w+#-]{1,20}(?!\S)/.exec(token.lang??"")?.[0]??"";return fenced(token.text,ACTIVE_LANGUAGE.test(language)?"":language)}case"list":return list(token);case"\
blockquote":return quoted(blocksOf(token.tokens));case"table":{let cells=row=>row.map(({tokens})=>inline(tokens));return table(cells(token.header),token.rows.map(
cells))}case"heading":return paragraph(`**${inline(token.tokens)}**`);case"paragraph":case"text":return paragraph(inline(token.tokens??[token]));default:return paragraph(
escaped(token.raw))}}function list({items,ordered,start,loose}){return items.map(({tokens,task,checked},index)=>{let marker=ordered?`${Number(start)+index}. `:"\
- ",box=task?checked?"\u2611 ":"\u2610 ":"",content=blocksOf(tokens).replace(/^(.+)\n\n(?=- |1\. )/,(whole,line)=>loose?whole:`${line}
`);return prefixed(box+content||ZERO_WIDTH_SPACE,marker," ".repeat(marker.length))}).join(loose?`

`:`
`)}function paragraph(text2){return text2.split(`
`).map(line=>line.trim().replace(/^(?=[-+=:]|\d+[.)]|```|\*+(?:\s|$))/,ZERO_WIDTH_SPACE)).filter(Boolean).join(`
`)}function inline(tokens){let spans=[];for(let span of spansOf(tokens)){let last=spans.at(-1);last?.kind==="text"&&span.kind==="text"?last.text+=span.text:last?.
kind==="code"&&span.kind==="code"?spans.push({kind:"text",text:" "},span):spans.push(span)}let render={text:escaped,code:text2=>code(text2)||" ",mark:String};return spans.
map(({kind,text:text2})=>render[kind](text2)).join("")}function spansOf(tokens){let text2=words=>({kind:"text",text:words});return tokens.flatMap(token=>{switch(token.
type){case"codespan":return[{kind:"code",text:token.text}];case"strong":case"em":{let mark=token.type==="em"?"*":"**";return[{kind:"mark",text:mark},...spansOf(
token.tokens),{kind:"mark",text:mark}]}case"link":case"image":{let address={kind:"code",text:token.href};return token.raw.includes("](")||token.raw.startsWith("\
[")?[...spansOf(token.tokens),text2(" ("),address,text2(")")]:[{kind:"code",text:token.text}]}case"br":return[text2(`
`)];case"text":case"escape":return[text2(token.text)];default:return[text2(token.raw)]}})}var LONGEST_ANSWER=8e3,MOST_QUOTES=10,LINES_OF_OUTPUT=20,HELD_CHANGES=new Map([["reported_incomplete","Codex did not finish its change"],["verify_failed","Codex\
's change fails verification"],["second_opinion_vetoed","A second opinion did not accept Codex's change"],["fix_undone","The fix contradicts another one"],["pus\
h_refused","The fix could not be pushed"]]);function markOf(entry){return entry.proceed?"\u2705":isQuestion(entry)?"\u2753":"\u{1F6A9}"}function findingLink({path:path8,
url},details){let line=details?.lines?`:${details.lines.start}`:"";return link(path8===null?"the review":code(cut(path8,200)+line),url)}function commitLink(commit){
return commit!==null&&/^[0-9a-f]+$/.test(commit)?` in ${commit}`:""}function resultOf(entry,details){return entry.proceed&&details&&lastAttempt(details.evidence).
isPlainSuggestion?"The suggestion was applied":entry.outcome==="changed"&&HELD_CHANGES.get(entry.reasons[0]??"")||whatHappened(entry)}function findingReport(entry,details,options){
if(!details)return blocks("The job ended before it could post Codex's answer.",!entry.proceed&&`Held for ${entry.reasons.map(code).join(", ")}.`,!entry.proceed&&
nextSteps(entry,!1,options));let attempt=lastAttempt(details.evidence),said=attempt.isPlainSuggestion?"":attempt.report?.summary??attempt.lastMessage,answer=quotedProse(
cut(said,Math.min(options.room,LONGEST_ANSWER)));if(!entry.proceed)return blocks(answer&&!isQuestion(entry)&&"Codex said:",answer,whyHeld(details,options.room),
!isQuestion(entry)&&`<sub>${code(entry.outcome)} \xB7 ${threeFacts(classify(details.evidence).facts)}</sub>`,nextSteps(entry,details.isPatchSaved,options));let isFix2=entry.
outcome==="changed";return blocks(answer,isFix2?changedFiles(attempt):citedCode(attempt),!isFix2&&rewritten([...attempt.trace.touched,...attempt.trace.transient]),
leftByVerify(attempt),whatWasChecked(attempt,isFix2))}function citedCode({citations}){let quotes=(citations??[]).slice(0,MOST_QUOTES).map(({path:path8,line,quote})=>`${code(
cut(`${path8}:${line}`,200))} has ${code(cut(quote,200))}`);return quotes.length>3?folded("The code that it cites",bullets(quotes)):blocks("The code that it cit\
es:",bullets(quotes))}function rewritten(paths){return paths.length>0?`Rewritten with the same content, or temporary: ${pathList(paths)}.`:""}function whyHeld({
evidence,verifyOutput,abandoned,patch},room){let attempt=lastAttempt(evidence),reasons=classify(evidence).reasons.filter(reason2=>reason2.code!=="needs_input"),
hasFailed=reasons.some(reason2=>/^(?:verify|prepare)_/.test(reason2.code));return blocks(reasons.length>0&&"**Why it is held:**",bullets(reasons.map(reason2=>`${plain(
reason2.message)} (${code(reason2.code)})`)),hasFailed&&lastLines(verifyOutput,Math.min(room,3e3)),leftByVerify(attempt),rewritten(attempt.trace.touched),foldedCode(
"The abandoned attempt",abandoned,"diff",room),foldedCode("The edits that were held back",patch,"diff",room,changedFiles(attempt)))}function lastLines(output,bytes){
let short=printable(stripVTControlCharacters(output)).trimEnd().split(`
`).slice(-LINES_OF_OUTPUT).map(line=>cut(line,300));for(;short.length>1&&byteLength(short.join(`
`))>bytes;)short.shift();return short.join("")===""?"":blocks("The last lines of its output:",fenced(short.join(`
`),"text"))}function nextSteps(entry,isPatchSaved,{takesReplies}){let[what,effect]=isQuestion(entry)?["answer","go on"]:["guidance","try again"];return blocks(`\
**Next:** ${adviceFor(isQuestion(entry)?["needs_input"]:entry.reasons)}`,bullets([`\`/rework <${what}>\` has Codex ${effect}.${takesReplies?` From ${code(entry.
reviewer)}, a plain reply will do.`:""}`,...isPatchSaved?["`/rework apply` pushes the held edits as they are, with no further check."]:[],"`/rework waive <reaso\
n>` lifts the flag."]))}var LONGEST_BODY=65535,ROOMS=[16e3,4e3,1e3,200];function fullestWithin(bytes,tell){for(let room of ROOMS){let text2=tell(room);if(byteLength(text2)<=bytes)return text2}}
function runReport(run,bytes,toldInFull=run.record.findings){let pointer="The details are too long for GitHub. They are in the evidence.";return fullestWithin(bytes,
room=>blocks(title(run),overview(run),...sections(run,toldInFull,room),closing(run,toldInFull)))??fullestWithin(bytes,()=>blocks(title(run),overview(run),pointer,
closing(run,toldInFull)))??blocks(title(run),pointer,closing(run,toldInFull))}function headline({record:{findings,waiting,outage},details}){let held=findings.filter(
({proceed})=>!proceed).length,[first]=findings;if(!first)return`Nothing was reworked: ${outage?"Codex is unavailable":"the run reached its limit of tokens"}.`;if(!held&&
waiting.length>0)return`${counted(findings.length,"finding")} reworked, ${waiting.length} still waiting.`;if(findings.length>1)return held?`Held: ${held} of ${findings.
length} findings. A person must act.`:`All ${findings.length} findings are reworked. Ready for review.`;let result=resultOf(first,details.get(first.id));return isQuestion(
first)?`${result}. A person must answer.`:held?`Held: ${result}. A person must act.`:`${result}. Ready for review.`}function title(run){let{findings,waiting}=run.
record,held=findings.filter(({proceed})=>!proceed);return`### ${held.length>0?held.every(isQuestion)?"\u2753":"\u{1F6A9}":waiting.length>0?"\u23F3":"\u2705"} ${headline(
run)}`}function heldFirst(findings){return findings.toSorted((a,b)=>Number(a.proceed)-Number(b.proceed))}function overview({record:{findings},details}){let[only]=findings;
if(!only)return"";if(findings.length===1){let fixed=only.commit?`The fix is${commitLink(only.commit)}.`:"";return`On ${findingLink(only,details.get(only.id))}, \
raised by ${code(only.reviewer)}. ${fixed}`.trim()}let hasSeveralReviewers=findings.some(({reviewer})=>reviewer!==only.reviewer),rows=heldFirst(findings).map(entry=>{
let known=details.get(entry.id),attempt=known&&lastAttempt(known.evidence),subject=entry.commit&&!attempt?.isPlainSuggestion&&plain(cut(attempt?.report?.subject??
"",100));return[markOf(entry),findingLink(entry,known),...hasSeveralReviewers?[code(entry.reviewer)]:[],subject?`Fixed${commitLink(entry.commit)}: ${subject}`:resultOf(
entry,known)+commitLink(entry.commit)]});return table(["","Finding",...hasSeveralReviewers?["Reviewer"]:[],"Result"],rows)}function sections({record,details,takesReplies},findings,room){
return heldFirst(findings).map(entry=>{let known=details.get(entry.id);return blocks(record.findings.length>1&&`#### ${markOf(entry)} On ${findingLink(entry,known)}\
: ${resultOf(entry,known)}`,findingReport(entry,known,{room,takesReplies:takesReplies&&entry.path!==null}))})}function closing({record,details,reviewers,runUrl},toldInFull){
let{findings,codexVersion}=record,names=logins2=>logins2.map(code).join(", "),inThreads=findings.filter(entry=>!toldInFull.includes(entry)),footnote=[findings.length>
0&&`${cost(findings.flatMap(({attempts})=>attempts))} of work`,codexVersion&&`Codex ${plain(codexVersion)}`,findings.length>0&&details.size===0&&"recovered from\
 the pushed commits",runUrl&&link("log and evidence",runUrl),"`/rework help` lists the commands"],threads=findings.length===1?"The thread has":"Each thread has";
return blocks(inThreads.length>0&&(inThreads.every(({proceed})=>proceed)?`${threads} the answer.`:`${threads} the answer, and how to go on. The reviewer can als\
o lift a flag by resolving its thread.`),stillWaiting(record),reviewers.requested.length>0&&`This goes back to ${names(reviewers.requested)} for review.`,reviewers.
unreachable.length>0&&`Review cannot be re-requested from ${names(reviewers.unreachable)}: GitHub allows it neither for bots nor for the author.`,`<sub>${footnote.
filter(Boolean).join(" \xB7 ")}</sub>`)}function stillWaiting({waiting,outage,stoppedBy}){if(waiting.length===0)return"";let count=`\u23F3 Still waiting: ${counted(
waiting.length,"finding")}.`;return outage?`${count} ${plain(cut(outage.message,1e3))}

That flags nothing. The next event goes on, as does \`/rework\` or a re-run of the job.`:`${count}${stoppedBy?" The run reached `max-tokens`.":""} Comment \`/rew\
ork\` to continue.`}var LONGEST_REPORT=2**19,MOST_NOTES=500;function stepSummary(gate,{flags,leftAlone,ignoredCommands},run){let notes=(title2,label,items)=>items.length>0&&blocks(
`#### ${title2}`,bullets(items.slice(0,MOST_NOTES).map(({url,why})=>`${link(label,url)}: ${why}`)));return blocks(run&&runReport(run,LONGEST_REPORT),`### ${code(
GATE_NAME)}: ${gate.state}`,`${gate.description}.`,notes("Flagged","Verdict",flags.map(({url,reviewer})=>({url,why:`on a finding by ${code(reviewer)}.`}))),notes(
"Left alone","Finding",leftAlone),notes("Commands without effect","Command",ignoredCommands))}import{setTimeout as sleep2}from"node:timers/promises";import{setTimeout as sleep}from"node:timers/promises";var CHECK_NAME="Codex rework",PULL_REQUESTS="`pull-requests: write`";async function once(create,find){for(let tries=1;;tries++)try{return await create()}catch(error2){
if((statusOf(error2)??500)<500)throw error2;await sleep(tries*1e3);let stored=await find();if(stored!==void 0)return stored;if(tries===3)throw error2}}function sameAs(body){
let[firstLine=""]=body.split(`
`,1);return comment=>comment.body?.startsWith(firstLine)??!1}async function postComment({octokit,repo},number,body){let target={...repo,issue_number:number},comment=await explainingFailure(
"comment on the pull request",PULL_REQUESTS,()=>once(async()=>(await octokit.rest.issues.createComment({...target,body,...NO_RETRY})).data,async()=>(await octokit.
paginate(octokit.rest.issues.listComments,{...target,per_page:100})).find(sameAs(body))));return{id:comment.node_id,url:comment.html_url,author:comment.user?.login??
null,editor:void 0,body,at:comment.created_at,isOwn:!0}}async function postReply({octokit,repo},number,to,body){let target={...repo,pull_number:number};return explainingFailure(
"reply in a review thread",PULL_REQUESTS,()=>once(()=>octokit.rest.pulls.createReplyForReviewComment({...target,comment_id:Number(to.id),body,...NO_RETRY}),async()=>(await octokit.
paginate(octokit.rest.pulls.listReviewComments,{...target,per_page:100})).find(sameAs(body))).then(()=>!0,error2=>{if(statusOf(error2)===404||statusOf(error2)===
422)return!1;throw error2}))}async function postCheckRun({octokit,repo},sha,id,check,mayExist){let find=async()=>{let{data}=await octokit.rest.checks.listForRef(
{...repo,ref:sha,check_name:CHECK_NAME,filter:"all",per_page:100});return data.check_runs.find(({external_id})=>external_id===id)},create=()=>octokit.rest.checks.
create({...repo,name:CHECK_NAME,head_sha:sha,external_id:id,status:"completed",...check,...NO_RETRY});await explainingFailure("create the check run","`checks: w\
rite` (a personal token never has it)",async()=>mayExist&&await find()||once(create,find))}async function setGate({octokit,repo},sha,{state,description},url){await explainingFailure(
`set the ${GATE_NAME} status`,"`statuses: write`",()=>octokit.rest.repos.createCommitStatus({...repo,sha,context:GATE_NAME,state,description,target_url:url}))}async function acknowledge({
octokit,repo,graphql},thread,reviewId){await explainingFailure("write to the pull request",PULL_REQUESTS,()=>thread?octokit.rest.reactions.createForPullRequestReviewComment(
{...repo,comment_id:Number(thread.comments[0]?.id),content:"eyes"}):graphql("mutation($id: ID!) { addReaction(input: { subjectId: $id, content: EYES }) { client\
MutationId } }",{id:reviewId})).catch(error2=>{if(thread&&error2 instanceof Forbidden)throw error2})}function requestReview(client,number,reviewers){return explainingFailure(
"request review",PULL_REQUESTS,async()=>{try{return reviewers.length>0&&await client.octokit.rest.pulls.requestReviewers({...client.repo,pull_number:number,reviewers}),
[]}catch(error2){if(statusOf(error2)!==422)throw error2;return reviewers.length===1?reviewers:(await Promise.all(reviewers.map(login=>requestReview(client,number,
[login])))).flat()}})}var MOST_WRITES=5,MOST_READS=6,PullRequestState=class _PullRequestState{constructor(context2,target){this.context=context2;this.target=target}context;target;view;access=new Map;posted=[];replied=[];pushes=new Map;isBehind=!1;static async open(context2,target,options){
let state=new _PullRequestState(context2,target);return await state.refresh(options),state}async refresh({withFiles=!1}={}){let{number,author}=this.target,read=await readPullRequest(
this.context.client,number,{withFiles,author});this.isBehind=this.pushes.has(read.head);let{files=[],details,writers=[]}=withFiles?read:this.view?.pull??read;await this.
take({...read,files,details,writers:[...new Set([...writers,...read.writers??[]])]})}async readAfterPush(){for(let reads=1;this.isBehind;reads++){if(reads>MOST_READS)
throw new Problem("GitHub does not show the commits that were just pushed.","Comment `/rework` to continue.");await sleep2((reads-1)*1e3),await this.refresh({withFiles:!0})}}async notePush(from,commits){
this.pushes.set(from,commits),this.isBehind=!0,await this.take(this.view.pull)}async noteComment(post){this.posted.push(post),await this.take(this.view.pull)}async noteReply(to,body){
let at2=this.view.pull.threads.find(({comments})=>comments[0]?.id===to.id)?.comments.at(-1)?.at??to.at;this.replied.push({to,post:{id:"",url:to.url,author:null,
editor:void 0,body,at:at2,isOwn:!0}}),await this.take(this.view.pull)}async announce(){this.view.pull.status?.state!==this.view.gate.state&&await this.write()}async settle(){
let shows=({pull,gate},head,status)=>pull.head===head&&gate.state===status?.state&&gate.description===status.description;if(!(this.posted.length===0&&!this.target.
queueCommit&&shows(this.view,this.view.pull.head,this.view.pull.status)))for(let writes=0;writes<MOST_WRITES;writes++){let{pull,gate}=this.view;if(await this.write(),
await this.refresh(),shows(this.view,pull.head,gate))return}}write(){let{pull,gate,assessment}=this.view,url=assessment.flags.at(-1)?.url??this.context.runUrl;return setGate(
this.context.client,this.target.queueCommit??pull.head,gate,url)}async take(read){let unseen=this.posted.filter(({url})=>!read.comments.some(comment=>comment.url===
url)),pushed=this.pushedOnto(read.head),head=pushed.at(-1)?.sha,pull={...read,comments:[...read.comments,...unseen],threads:read.threads.map(thread=>({...thread,
comments:[...thread.comments,...this.unseenIn(thread)]})),...head&&{head,status:null,commits:[...read.commits,...pushed]}},assessment=await this.assess(pull),own=pull.
isFork?FORK_GATE:gateOf(assessment);this.view={pull,assessment,gate:sharedGate(own,head?[]:await this.gatesOf(pull.sharesHeadWith))}}async gatesOf(numbers){let gates=[];
for(let number of numbers){let other=await readPullRequest(this.context.client,number,{withFiles:!1});other.isFork||gates.push({number,gate:gateOf(await this.assess(
other))})}return gates}pushedOnto(head){let commits=this.pushes.get(head)??[],last=commits.at(-1);return last?[...commits,...this.pushedOnto(last.sha)]:[]}unseenIn({
comments}){return this.replied.filter(({to,post})=>to.id===comments[0]?.id&&!comments.some(({body})=>body===post.body)).map(({post})=>post)}async assess(pull){let{
policy,client}=this.context;for(let login of pull.writers??[])this.access.set(login,!0);let unknown=new Set,assessment=assess(pull,policy,login=>(this.access.has(
login)||unknown.add(login),this.access.get(login)??!1));for(let login of unknown)this.access.set(login,await hasWriteAccess(client,login));return unknown.size>0?
this.assess(pull):assessment}};import{randomUUID as randomUUID2}from"node:crypto";var MOST_ANNOTATIONS=50;function checkRun(run){let{findings}=run.record,annotations=findings.toSorted((a,b)=>Number(a.proceed)-Number(b.proceed)).flatMap(entry=>{
if(entry.path===null)return[];let details=run.details.get(entry.id),start=Math.max(1,details?.lines?.start??1),reasons=details?classify(details.evidence).reasons.
map(({message:message2})=>message2):entry.reasons;return[{path:entry.path,start_line:start,end_line:Math.max(start,details?.lines?.end??1),annotation_level:entry.
proceed?"notice":"failure",title:resultOf(entry,details),message:cut(oneLine(reasons.join(" ")),2e3)}]});return{conclusion:findings.every(({proceed})=>proceed)?
"success":"failure",output:{title:headline(run),summary:runReport(run,LONGEST_BODY),annotations:annotations.slice(0,MOST_ANNOTATIONS)}}}var ROOM_FOR_WORDS=15e3;function answeredInComment({findings}){return findings.filter(({path:path8})=>path8===null)}function roomToSave(entry,record){let room=LONGEST_BODY-
ROOM_FOR_WORDS,sharing=answeredInComment(record);return sharing.includes(entry)?(room-byteLength(hideRecord(record)))/sharing.length:room}function hiddenLines(...lines){
return`${lines.filter(Boolean).join(`
`)}
`}function runComment(run){let answered=answeredInComment(run.record),hidden=hiddenLines(hideRecord(run.record),...answered.map(({id})=>run.details.get(id)?.hidden));
return hidden+runReport(run,LONGEST_BODY-byteLength(hidden),answered)}function threadReply({record,details,takesReplies},entry,commentUrl){let known=details.get(
entry.id),marker=hideReplyMarker({record:record.id,finding:entry.id,proceed:entry.proceed}),held=entry.proceed||isQuestion(entry)?"":"Held: ",head=`${hiddenLines(
marker,known?.hidden)}${markOf(entry)} **${held}${resultOf(entry,known)}**${commitLink(entry.commit)}`,foot=`<sub>${link("Overview of this run",commentUrl)}</su\
b>`;return fullestWithin(LONGEST_BODY,room=>blocks(head,findingReport(entry,known,{room,takesReplies}),foot))??blocks(head,"The details are too long for GitHub.",
foot)}function commandAnswer(marker,text2,commandUrl){return`${hideAnswerMarker(marker)}
${blocks(text2,commandUrl&&`<sub>In answer to ${link("this command",commandUrl)}</sub>`)}`}function commandComment(record){let{waivers,applied=[],undone=[]}=record,
line=(verb,what,{by,url,reason:reason2})=>`${code(by)} ${link(verb,url)} ${what}${reason2?`: ${plain(reason2)}`:"."}`,findingsOf=({findings})=>counted(new Set(findings.
map(sourceIdOf)).size,"finding"),pushed=(verb,what)=>each=>line(verb,what+commitLink(each.commit),each),title2=applied.length>0?"\u2611\uFE0F Applied as it was held, with\
 no further check":undone.length>0?"\u21A9\uFE0F Undone, and left to people":"\u2611\uFE0F Waiver recorded. Nothing more to do for it.",lines=[...waivers.map(waiver=>line(
"waived",findingsOf(waiver),waiver)),...applied.map(pushed("applied","a held patch")),...undone.map(pushed("undid","a fix"))];return`${hideRecord(record)}
${blocks(`### ${title2}`,bullets(lines))}`}var LONGEST_SAVED_SUMMARY=3e3;function publicDetails({id,proceed},{patch,...rest},redact,room){let details=JSON.parse(JSON.stringify(rest,(_key,value)=>typeof value==
"string"?redact(value):value)),{report:report2,lastMessage,pathsWithSecrets,copiesOfIgnored=[],diff}=lastAttempt(details.evidence),isPrivate=pathsWithSecrets.length+
copiesOfIgnored.length>0,shown=redact(patch.preview),saved={finding:id,summary:cut(report2?.summary??lastMessage,LONGEST_SAVED_SUMMARY),subject:cut(report2?.subject??
"",200),objections:proceed?[]:classify(details.evidence).reasons.map(({message:message2})=>message2)},isWhole=shown===patch.preview&&!diff?.some(({kind})=>kind===
"repository"),mayBeSaved=!proceed&&!isPrivate&&isWhole&&patch.bytes!==null,withPatch2=mayBeSaved?hideSavedRework({...saved,patch:patch.bytes}):"",isPatchSaved=mayBeSaved&&
withPatch2.length<=room,hidden=isPatchSaved?withPatch2:hideSavedRework({...saved,patch:null});return{...details,patch:isPrivate?"":shown,isPatchSaved,hidden:hidden.
length<=room?hidden:""}}var MOST_AT_ONCE=10,Publisher=class{constructor(context2,state){this.context=context2;this.state=state}context;state;run;async recordWaivers(){let unrecorded=this.
state.view.assessment.unrecordedWaivers;for(let from=0;from<unrecorded.length;from+=MOST_AT_ONCE)await this.recordCommands({waivers:unrecorded.slice(from,from+MOST_AT_ONCE)})}async recordCommands(commands){
let{number,head}=this.state.view.pull,place={id:randomUUID2(),pullRequest:number,base:head,head},nothing={model:null,codexVersion:null,findings:[],waiting:[],waivers:[]};
await this.comment(commandComment({version:1,...place,...nothing,...commands}))}async answerCommands(){for(let{to,text:text2}of this.state.view.assessment.answers.
slice(-MOST_AT_ONCE))await this.answer(to,text2,{to:to.id})}async withdrawResolved(started){let{pull,assessment}=this.state.view;for(let finding of started.filter(
each=>!isStillWanted(each,assessment))){let{id}=finding.origin,first=pull.threads.find(thread=>thread.id===sourceIdOf(id))?.comments[0];first&&assessment.waiting.
some(({origin})=>origin.id===id)&&await this.answer(first,"The thread was resolved meanwhile, so nothing was pushed.",{to:id,withdrawn:id})}}async answer(to,text2,marker){
let first=this.state.view.pull.threads.find(({comments})=>comments.some(({id})=>id===to.id))?.comments[0];if(!first)return void await this.comment(commandAnswer(
marker,text2,to.url));let body=commandAnswer(marker,text2,null);await this.reply(first,body)&&await this.state.noteReply(first,body)}async requestReviewOf(findings){
let{pull,assessment}=this.state.view,due=reviewersDue(findings.map(finding=>({...finding,proceed:!0})),pull,assessment);await requestReview(this.context.client,
pull.number,due.filter(login=>canBeRequested(login,pull)))}async publish(record,details){if(!isNews(record,this.state.view.assessment))return;this.run=this.runOf(
record,details);let post=await this.comment(runComment(this.run));record.findings.length>0&&await this.followUp(this.run,post,!1)}async catchUp(){let{pull,assessment,
gate}=this.state.view,latest=latestRun(assessment),isGateBehind=pull.status?.state!==gate.state&&latest?.record.head===pull.head&&latest.record.findings.every(({
path:path8})=>path8===null);latest&&(isGateBehind||missingReplies(pull,latest.record).length>0)&&await this.followUp(this.runOf(latest.record,new Map),latest.post,
!0);for(let record of assessment.history.unpublished)await this.publish(record,new Map)}runOf(record,details){let{pull,assessment}=this.state.view,due=reviewersDue(
record.findings,pull,assessment),reviewers={requested:due.filter(login=>canBeRequested(login,pull)),unreachable:due.filter(login=>!canBeRequested(login,pull))},
{secrets:secrets2,policy,runUrl}=this.context,published=record.findings.flatMap(entry=>{let known=details.get(entry.id),redact=text2=>secrets2.redact(text2);return known?
[[entry.id,publicDetails(entry,known,redact,roomToSave(entry,record))]]:[]}),takesReplies=policy.trigger!=="command"&&!pull.isDraft;return{record,details:new Map(
published),reviewers,takesReplies,runUrl}}async reply(to,body){let{client,secrets:secrets2,warn}=this.context,isPosted=await postReply(client,this.state.view.pull.
number,to,secrets2.redact(body));return isPosted||warn(`GitHub takes no reply to ${to.url}.`),isPosted}async comment(body){let post=await postComment(this.context.
client,this.state.view.pull.number,this.context.secrets.redact(body));return await this.state.noteComment(post),post}async followUp(run,post,isRepeat){let{client,
secrets:secrets2,warn}=this.context,{record}=run,{pull}=this.state.view,hasReviewedSince=login=>pull.reviews.some(({author,at:at2,isOwn})=>!isOwn&&isSamePerson(
author,login)&&at2>post.at),check=JSON.parse(secrets2.redact(JSON.stringify(checkRun(run)))),[refused]=await allOrFirstError([requestReview(client,pull.number,run.
reviewers.requested.filter(login=>!hasReviewedSince(login))),postCheckRun(client,record.head,record.id,check,isRepeat).catch(error2=>{if(!(error2 instanceof Forbidden))
throw error2;warn(error2.message)})]);for(let login of refused)warn(`Review cannot be re-requested from ${login}, who is no collaborator.`);for(let{entry,to}of missingReplies(
pull,record))await this.reply(to,threadReply(run,entry,post.url))}};var Cancelled=class extends Problem{constructor(){super("The job was cancelled, and its findings go on waiting.","Comment `/rework` to continue.")}};async function doOutstanding(context2,state,work){
let publisher=new Publisher(context2,state);try{await publisher.recordWaivers(),work&&await publisher.catchUp();let{toApply,toUndo}=state.view.assessment;work&&
toApply.length+toUndo.length>0&&(await work.applyAndUndo(state,publisher),state.view.assessment.waiting.length>0&&await state.readAfterPush()),await publisher.answerCommands();
let{waiting}=state.view.assessment,outage;return work&&waiting.length>0&&(await state.announce(),{outage}=await work.reworkWaiting(state,publisher),await publisher.
withdrawResolved(waiting)),await state.settle(),{run:publisher.run,outage}}catch(error2){throw error2 instanceof Cancelled||await state.refresh().then(()=>state.
settle()).catch(()=>{}),error2}}async function targetOfEvent({inputs,client,log}){let{eventName,payload}=context,{pull_request,issue:issue2,merge_group,workflow_run}=payload,queued=/\/pr-(\d+)-[0-9a-f]+$/.
exec(merge_group?.head_ref??"")?.[1],number=(inputs["pr-number"]??pull_request?.number??(issue2?.pull_request?issue2.number:queued&&Number(queued)))||workflow_run&&
await findPullRequest(client,{owner:workflow_run.head_repository?.owner?.login,branch:workflow_run.head_branch,sha:workflow_run.head_sha});if(number)return{number,
author:(pull_request??issue2)?.user?.login,queueCommit:merge_group?.head_sha};let problem=new Problem(`This ${eventName} event has no open pull request.`,"Run t\
he step on a pull request's event, or set `pr-number`.");if(!issue2&&!workflow_run)throw problem;log(problem.message)}function hasReadOnlyToken(isFork){return context.
eventName.startsWith("pull_request")&&isFork}async function createCommits(git,base,plans,author){let identity=["author","committer"].flatMap(role=>[[`${role}.name`,author.name],[`${role}.email`,author.email]]),
authored=git.with({config:Object.fromEntries(identity)}),commits=[];for(let{tree,message:message2}of plans)commits.push(await authored.text(["commit-tree","--no\
-gpg-sign","-p",commits.at(-1)??base,tree],message2));return commits}function treeOf(git,commit){return git.text(["rev-parse",`${commit}^{tree}`])}import fs6 from"node:fs";import path6 from"node:path";import{setTimeout as sleep3}from"node:timers/promises";var RemoteBranch=class{constructor(repository,branch,{serverUrl,token}){this.repository=repository;this.branch=branch;this.ref=`refs/heads/${branch}`,this.access=
{[`http.${serverUrl}/.extraheader`]:`Authorization: basic ${basicCredential(token)}`,"credential.helper":"","core.askPass":"","http.lowSpeedLimit":"1","http.low\
SpeedTime":"120"}}repository;branch;access;ref;async head(){let{code:code2,stdout,stderr}=await this.overNetwork(["ls-remote","origin",this.ref]);if(code2!==0)throw new GitError(
["ls-remote"],stderr);return stdout.split(`
`).find(line=>line.endsWith(`	${this.ref}`))?.split("	")[0]??null}async fetch(commit,{followsOn=!1}={}){if(await resolveCommit(this.repository.git,commit))return;
let depth=!followsOn&&fs6.existsSync(path6.join(this.repository.commonDir,"shallow"))?["--depth=1"]:[],{code:code2,stderr}=await this.overNetwork(["fetch","--qu\
iet","--no-tags","--no-recurse-submodules",...depth,"origin",commit]);if(code2!==0)throw new Problem(`The pull request's head cannot be fetched from origin: ${stderr}`,
"Check out this repository with actions/checkout, and grant `contents: write`.")}async checkOut(commit){if(await resolveCommit(this.repository.git,"HEAD")===commit)
return;await this.fetch(commit);let{code:code2,stderr}=await this.repository.git.with({config:this.access}).attempt(["checkout","--quiet","--detach",commit]);if(code2!==
0)throw new Problem(`The checkout cannot move to the pull request's head: ${stderr}`,"Check out `refs/pull/<number>/head`, and keep earlier steps from changing \
tracked files.")}async refuseUnlessPushable(commit){let{code:code2,stdout,stderr}=await this.overNetwork(this.pushArguments(commit,commit,"--dry-run"));if(code2!==
0&&!stdout.includes(this.ref))throw new Problem(`The token cannot push to the pull request's branch: ${stderr}`,"Grant `contents: write`, or set `push-token`.")}async push({
git},commit,expected){let{code:code2,stdout,stderr}=await this.overNetwork(this.pushArguments(commit,expected),git);if(code2!==0)throw new GitError(["push"],`${stderr}\
 ${/^!\t.*\t(.*)/m.exec(stdout)?.[1]??""}`)}async overNetwork(args,git=this.repository.git,tries=1){let options={...git.with({config:this.access}).options,silent:!0,
ignoreReturnCode:!0},{exitCode:code2,stdout,stderr}=await getExecOutput(`"${git.program}"`,args,options);return code2===0||stdout.includes(this.ref)||tries===3?
{code:code2,stdout,stderr}:(await sleep3(tries*1e3),this.overNetwork(args,git,tries+1))}pushArguments(commit,expected,...flags){let lease=`--force-with-lease=${this.
ref}:${expected}`;return["push","--porcelain","--no-verify","--no-follow-tags","--no-signed","--recurse-submodules=no",...flags,lease,"origin",`${commit}:${this.
ref}`]}};function outcomesText(command,outcomes){return blocks(...new Set(outcomes.map(command==="apply"?ofApply:ofUndo)))}function ofApply(outcome){switch(outcome.kind){case"\
pushed":return`\u2611\uFE0F Applied${commitLink(outcome.commit)}, with no further check. The flag is lifted.`;case"empty":return"The branch has that change alre\
ady, so nothing was pushed. `/rework waive <reason>` lifts the flag.";case"conflict":return`Not applied: the patch ${collides(outcome.paths)}. \`/rework\` has Cod\
ex make the fix again.`;case"refused":return`Not applied. ${plain(cut(outcome.why,600))}

Once that is mended, write \`/rework apply\` again.`}}function ofUndo(outcome){switch(outcome.kind){case"pushed":return`\u21A9\uFE0F Undone${commitLink(outcome.
commit)}. This thread is left to people until the next \`/rework\`.`;case"empty":return"That fix is no longer in the branch, so nothing was pushed.";case"confli\
ct":return`Not undone: the revert ${collides(outcome.paths)}. Revert it by hand.`;case"refused":return`Not undone. ${plain(cut(outcome.why,600))}

Once that is mended, write \`/rework undo\` again.`}}function collides(paths){return paths.length>0?`collides with later changes to ${pathList(paths)}`:"no long\
er fits the branch"}var LONGEST_SUBJECT=80,TYPES="build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test",CONVENTIONAL=new RegExp(`^(${TYPES})(?:\\(([\\w./, -]{1,30})\\))?!?: *(\
.*)`,"i"),HAZARDS=[/#|\bGH-\d|:\/\/|\bwww\.|(?<!\w)@/i,/\[[^\]]*(?:skip|\bci\b|no.?(?:ci|actions))|skip-checks|\*\*\*/i,new RegExp("^(?:fixup|squash|amend)!|^me\
rge (?:branch|pull)\\b|BREAKING.CHANGE|^\\p{L}+-[\\p{L}-]+: ","iu"),/[\p{C}\u2028\u2029]/u],VERBS={added:"Add",deleted:"Remove"};function commitSubject(candidates,files,history){
let subject=[...candidates,...subjectsNaming(files)].map(firstSentence).find(isFit)??"Address the review";return followsConventionalCommits(history)||CONVENTIONAL.
test(subject)?conventional(subject,files):subject}function undoSubject(original,history){let undone=firstSentence(original),words=CONVENTIONAL.exec(undone)?.[3]??
undone;return followsConventionalCommits(history)||CONVENTIONAL.test(undone)?`revert: ${isFit(words)?uncapitalised(words):"undo a rework"}`:isFit(undone)?`Rever\
t "${undone}"`:"Revert a rework"}function firstSentence(text2){let[line=""]=text2.trim().split(new RegExp("[\\r\\n]|(?<=\\.)(?<!\\.\\w\\.)\\s+(?=\\p{Lu})|\u3002",
"u"));return oneLine(line).replace(/[\s.!…]+$/,"")}function isFit(subject){let words=CONVENTIONAL.exec(subject)?.[3]??subject,forms=[subject,words].map(text2=>text2.
normalize("NFKC"));return subject.length<=LONGEST_SUBJECT&&new RegExp("\\p{L}{2}","u").test(words)&&!/^(?:done|fix(?:ed)?|ok|completed|updated?|none|n\/a)$/i.test(
words)&&!HAZARDS.some(hazard=>forms.some(text2=>hazard.test(text2)))}function subjectsNaming(files){let[first,second]=files;if(!first)return[];let verb=files.every(
({kind})=>kind===first.kind)&&VERBS[first.kind]||"Update",more=files.length>2?` and ${files.length-1} more files`:second?` and ${second.path}`:"",full=`${verb} ${first.
path}${more}`;return[full,full.replace(/\S*\//g,"")]}function followsConventionalCommits({details,commits}){if(details?.usesCommitlint)return!0;let subjects=[...details?.
commitSubjects??[],...commits.map(({message:message2})=>message2).filter(message2=>!/^Rework-\w+: /m.test(message2))].filter(subject=>!/^(?:Merge |Revert |Initial commit)/.
test(subject));return subjects.length>0&&subjects.filter(subject=>CONVENTIONAL.test(subject)).length*2>=subjects.length}function conventional(subject,files){let[
,type=typeFor(files),scope,words=subject]=CONVENTIONAL.exec(subject)??[];return`${type}${scope?`(${scope})`:""}: `.toLowerCase()+uncapitalised(words)}function typeFor(files){
let areAll=pattern=>files.length>0&&files.every(({path:path8})=>pattern.test(path8));return areAll(/\.(?:md|mdx|rst|adoc)$|^docs?\//i)?"docs":areAll(/(?:^|\/)(?:tests?|spec|__tests__)\/|[._](?:test|spec)\./i)?
"test":"fix"}function uncapitalised(words){return new RegExp("^\\p{Lu}\\p{Ll}*(?![\\p{L}\\p{N}._])","u").test(words)?words.replace(/^./u,letter=>letter.toLowerCase()):
words.replace(/^[\p{Lu}\p{Lt}][^\s`]*/u,"`$&`")}var LONGEST_LINE=100;function fixMessage({findings,report:report2,files,record,appliedBy},style){let candidates=report2?[report2.subject??"",report2.summary]:files.
map(({path:path8})=>`Apply the suggestion to ${path8}`),subject=commitSubject(candidates,files,style.pull),why=appliedBy?`A rework by Codex was held, and ${appliedBy.
author} applied it.`:report2?"Reworked by Codex in answer to a review.":"Applied as the reviewer suggested it.";return message(subject,why,style,[...findings.flatMap(
({id,url})=>[`Rework-Comment: ${url}`,`${TRAILERS.finding}: ${id}`]),...appliedBy?[`${TRAILERS.command}: ${appliedBy.id}`]:[],...record?recordTrailers(record):[]])}
function undoMessage(undone,command,style){let why=`This reverts commit ${undone.sha}.
Asked for by ${command.author}.`;return message(undoSubject(undone.message,style.pull),why,style,[...undone.findings.map(id=>`${TRAILERS.undoes}: ${id}`),`${TRAILERS.
command}: ${command.id}`])}function message(subject,body,{signedOffBy},trailers){let lines=[...trailers,...signedOffBy?[`Signed-off-by: ${signedOffBy}`]:[]];return`${subject}\


${body}

${lines.filter(line=>line.length<=LONGEST_LINE).join(`
`)}
`}async function patchToOffer(checkout,from,result){let{store}=checkout,{change,patch,evidence}=result,{proceed,outcome}=classify(evidence);if(proceed||outcome===
"reverted_or_ambiguous"||!patch.isExact||change.from===change.to||(await lfsFilesAmong(store.git,await diffTrees(store.git,change))).length>0)return null;let{tree}=await mergeOnto(
store,from,change);if(tree===null||tree===from)return null;let diff=store.git.stream(["diff-tree","-r","-p","--binary","--full-index",from,tree]),bytes=await readUntilOver(
diff,LARGEST_SAVED_PATCH);return bytes.length>LARGEST_SAVED_PATCH?null:bytes}async function withPatch(store,tree,patch){let git=store.git.with({env:{GIT_INDEX_FILE:temporaryFile(
store)}});await git.bytes(["read-tree",tree]);let{code:code2}=await git.attempt(["apply","--cached","--whitespace=nowarn","--no-ignore-whitespace"],patch);return code2===
0?git.text(["write-tree"]):null}function commandedChanges(view){return[...undoings(view),...view.assessment.toApply.map(toApply=>application(toApply,view))]}function application({command,flag:{
id,url,saved}},{pull,assessment}){let record=assessment.history.posted.findLast(({record:record2})=>record2.findings.some(each=>each.id===id))?.record,finding=record?.
findings.find(each=>each.id===id)??{id,url},build=async({store,remote,style},tree)=>{let from=(record&&await fetchedTree(store,remote,record.head))??tree,to=saved?.
patch&&await withPatch(store,from,saved.patch);if(!to)return null;let files=await diffTrees(store.git,{from,to}),report2={subject:saved.subject,summary:""};return{
from,to,message:fixMessage({findings:[finding],report:report2,files,appliedBy:command.post},style)}};return{command,findings:[id],pushedAs:commitBy(command,TRAILERS.
finding,id,pull),build}}function undoings({pull,assessment:{toUndo,history}}){let positionOf=commit=>pull.commits.findIndex(({sha})=>sha===commit);return toUndo.
filter(({commit},index)=>index===toUndo.findIndex(other=>other.commit===commit)).map(({commit,finding,command})=>({command,findings:[...new Set([finding,...history.
verdicts.filter(each=>each.commit===commit).map(({id})=>id)])],sha:positionOf(commit)<0?commitFor(finding,pull)??commit:commit})).toReversed().toSorted((a,b)=>positionOf(
b.sha)-positionOf(a.sha)).map(({command,findings,sha})=>({command,findings,pushedAs:commitBy(command,TRAILERS.undoes,findings[0]??"",pull),build:async({store,remote,
style})=>{let from=await fetchedTree(store,remote,sha);if(!from)return null;let[header="",...paragraphs]=(await store.git.text(["cat-file","commit",sha])).split(
`

`),parent=/^parent (\w+)$/m.exec(header)?.[1],to=parent&&await fetchedTree(store,remote,parent),undone={sha,message:paragraphs.join(`

`),findings};return to?{from,to,message:undoMessage(undone,command.post,style)}:null}}))}function commitBy({post},trailer,finding,{commits}){return commits.find(
({message:message2})=>trailersIn(message2,TRAILERS.command).includes(post.id)&&trailersIn(message2,trailer).includes(finding))?.sha}async function fetchedTree({
git},remote,commit){if(!/^[0-9a-f]{40,64}$/.test(commit))return null;try{return await remote.fetch(commit),await treeOf(git,commit)}catch(error2){if(error2 instanceof
Problem)return null;throw error2}}var CONTENTS="`contents: write`";function createSignedCommits({octokit,repo},git,base,plans){let upload=async id=>{let[content=""]=await readBlobs(git,[id],Number.
POSITIVE_INFINITY);return(await octokit.rest.git.createBlob({...repo,content:content.toString("base64"),encoding:"base64"})).data.sha};return explainingFailure(
"create the commits",CONTENTS,async()=>{let commits=[];for(let[index,{tree,message:message2}]of plans.entries()){let from=plans[index-1]?.tree??await treeOf(git,
base),entries=[];for(let{path:path8,before,after}of await diffTrees(git,{from,to:tree}))entries.push({path:path8,mode:(after??before)?.mode,type:"blob",sha:after&&
await upload(after.id)});if((await octokit.rest.git.createTree({...repo,base_tree:from,tree:entries})).data.sha!==tree)throw new Problem("GitHub built a tree th\
at is not the one that was verified.","Switch `sign-commits` off.");let{data}=await octokit.rest.git.createCommit({...repo,message:message2,tree,parents:[commits.
at(-1)??base]});commits.push(data.sha)}return commits})}async function fastForward({octokit,repo},branch,sha){await explainingFailure("move the branch",CONTENTS,
()=>octokit.rest.git.updateRef({...repo,ref:`heads/${branch}`,sha,force:!1}))}async function commitAndPush({remote,author,signer},store,base,plans){let commits=[];try{commits=await(signer?createSignedCommits(signer,store.git,base,plans):createCommits(
store.git,base,plans,author));let head=commits.at(-1)??base;if(!signer)await remote.push(store,head,base);else if(await remote.head()===base)await fastForward(signer,
remote.branch,head);else throw new Problem("The branch is no longer where it was.","");return{kind:"pushed",commits}}catch(error2){let head=await remote.head().
catch(()=>base);return head===null?{kind:"refused",why:"The branch was deleted."}:head===base?{kind:"refused",why:messageOf(error2)}:head===commits.at(-1)?{kind:"\
pushed",commits}:{kind:"moved",to:head}}}var MOST_PUSHES=3;async function applyAndUndo(request,state,publisher){let{repository,access:access2,author,signsOff,scratchParent}=request,{pull,assessment}=state.
view,changes=commandedChanges(state.view),tried=changes.flatMap(change=>change.pushedAs?[{change,outcome:{kind:"pushed",commit:change.pushedAs}}]:[]),scratch=createScratch(
scratchParent,repository.git.options.env.PATH??"");try{let remote=new RemoteBranch(repository,pull.branch,access2),style={pull,signedOffBy:signsOff?identityOf(author):
void 0},source={store:createObjectStore(repository,scratch.path),remote,style};tried.push(...await push(changes.filter(({pushedAs})=>!pushedAs),source,{...request,
remote},state))}finally{await scratch.close()}let[undone,applied]=[commitsOf("undo",tried),commitsOf("apply",tried)],waiting=carriedOver(assessment.waiting);undone.
length>0&&await publisher.recordCommands({undone,waiting}),applied.length>0&&await publisher.recordCommands({applied,waiting});for(let command of new Set(changes.
map(({command:command2})=>command2))){let outcomes=tried.filter(({change})=>change.command===command).map(({outcome})=>outcome),isInThread=pull.threads.some(({comments})=>comments.
includes(command.post)),told=outcomes.filter(({kind})=>isInThread||kind!=="pushed");told.length>0&&await publisher.answer(command.post,outcomesText(command.kind,
told),{to:command.post.id,isFinal:!0})}await publisher.requestReviewOf(assessment.toApply.filter(({flag})=>applied.some(({findings,by})=>findings.includes(flag.
id)&&by!==flag.reviewer)).map(({flag})=>flag))}async function push(changes,source,destination,state){let base=state.view.pull.head;for(let pushes=1;;pushes++){await source.
remote.fetch(base);let{plans,failed}=await plan(changes,source,base);if(plans.length===0)return failed;let result=await commitAndPush(destination,source.store,base,
plans);if(result.kind==="pushed"){let commits=plans.map(({change,message:message2},index)=>({change,message:message2,sha:result.commits[index]??""}));return await state.
notePush(base,commits.map(({sha,message:message2})=>({sha,message:message2}))),[...commits.map(({change,sha})=>({change,outcome:{kind:"pushed",commit:sha}})),...failed]}
if(result.kind==="refused"||pushes===MOST_PUSHES){let why=result.kind==="refused"?result.why:"Someone kept moving the branch.";return[...plans.map(({change})=>({
change,outcome:{kind:"refused",why}})),...failed]}base=result.to,await state.refresh()}}async function plan(changes,source,base){let plans=[],failed=[],baseTree=await treeOf(
source.store.git,base);for(let change of changes){let onto=plans.at(-1)?.tree??baseTree,built=await change.build(source,onto),{tree,conflicts}=built?await mergeOnto(
source.store,onto,built):{tree:null,conflicts:[]};built&&tree&&tree!==onto?plans.push({change,tree,message:built.message}):failed.push({change,outcome:tree?{kind:"\
empty"}:{kind:"conflict",paths:conflicts}})}return{plans,failed}}function commitsOf(kind,tried){return tried.flatMap(({change:{command,findings},outcome})=>command.
kind===kind&&outcome.kind==="pushed"?[{...commandRecord(command,findings),commit:outcome.commit}]:[])}import{randomUUID as randomUUID3}from"node:crypto";async function baseAt({store,head,tree},commit){let clean=await treeOf(store.git,commit);if(commit===head||head===null)return{commit,clean,tree};let[dirt,pushed]=await Promise.
all([diffTrees(store.git,{from:head,to:tree}),diffTrees(store.git,{from:head,to:commit})]),changed=new Set(pushed.map(({raw})=>raw));return{commit,clean,tree:await treeWith(
store,clean,entriesAfter(dirt.filter(({raw})=>!changed.has(raw))))}}async function cleanTreesOf({store},base,steps){if(base.clean===base.tree)return steps.map(({
to})=>to);let trees=[];for(let step of steps)trees.push(await treeWith(store,trees.at(-1)??base.clean,entriesAfter(await diffTrees(store.git,step))));return trees}
async function obstaclesToCommit(checkout,start,{change}){let{git}=checkout.store,[deltas,dirt,untracked]=await Promise.all([diffTrees(git,change),diffTrees(git,
{from:checkout.head??checkout.tree,to:checkout.tree}),diffTrees(git,{from:start,to:change.from})]),dirty=new Set([...dirt,...untracked].map(({raw})=>raw));return[
...reasonNaming(deltas.filter(({raw})=>dirty.has(raw)).map(({path:path8})=>path8),"touches_dirty_file",list2=>`The fix changes ${list2}, which an earlier step h\
ad left dirty.`),...reasonNaming(await lfsFilesAmong(git,deltas),"lfs_file",list2=>`The fix changes ${list2}, which is kept in Git LFS.`)]}async function findFault(store,verify,base,merged){let whole=await verify({from:base,to:merged.at(-1)?.step.to??base});if(isGreen(whole))return{kind:"none",verification:whole};
let fixes=merged.filter(({step})=>step.from!==step.to),blameAll={kind:"failed",culprits:(fixes.length>0?fixes:merged).map(reworked=>({reworked,verification:whole}))};
if(fixes.length<=1)return blameAll;let untouched=await verify({from:base,to:base});if(untouched.verify==="timed_out")return blameAll;let green=0;if(!isGreen(untouched)){
let fix=await findMender(store,verify,base,fixes);if(!fix)return blameAll;if(fix!==fixes[0])return{kind:"mended_by",fix};green=1}let red=fixes.length;for(;red-green>
1;){let half=green+red>>1;isGreen(await verify({from:base,to:fixes[half-1]?.step.to??base}))?green=half:red=half}let culprit=fixes[red-1];return culprit?{kind:"\
failed",culprits:[{reworked:culprit,verification:await verify(culprit.step)}]}:blameAll}async function findMender(store,verify,base,fixes){for(let fix of fixes){
let{tree}=await mergeOnto(store,base,fix.result.change);if(tree!==null&&isGreen(await verify({from:base,to:tree})))return fix}}function isGreen({verify,verifyChanged=[]}){
return verify==="passed"&&!verifyChanged.some(({stale})=>stale)}var MOST_REDOS=4;async function integrate(integrator,base,results,last=[]){let held=[],readyAmong=some=>(held.push(...some.filter(({result})=>!isReadyToIntegrate(
result.evidence))),some.filter(({result})=>isReadyToIntegrate(result.evidence))),[candidates,untouched,failing]=[readyAmong(results),last,[]];for(;;){let{clean,
collided}=await mergeAll(integrator,base,candidates),tree=clean.at(-1)?.step.to??base;if(collided.length>0){let{now,later,never}=planRedos(collided);held.push(...never),
candidates=[...clean,...readyAmong(await integrator.rework(now.map(each=>redoOn(tree,each,null)))),...later];continue}if(untouched.length>0){candidates=[...clean,
...readyAmong(await integrator.rework(untouched.map(task=>({task,start:tree}))))],untouched=[];continue}let{merged,contradiction}=await integrator.recheck(clean),
without=(...some)=>merged.filter(({origin})=>!some.some(other=>other.origin===origin));if(contradiction){let{later,reason:why}=contradiction;why&&held.push({...later,
result:withObstacles(later.result,why)}),candidates=without(later);continue}let{verify,store}=integrator,fault=verify&&merged.length>0?await findFault(store,verify,
base,merged):void 0;if(fault?.kind==="mended_by"){candidates=[fault.fix,...without(fault.fix)];continue}if(fault?.kind==="failed"){failing=[...failing,...fault.
culprits.map(({reworked,verification})=>verified(reworked,verification))],candidates=without(...failing);continue}if(failing.length===0)return{merged:merged.map(
each=>fault?verified(each,fault.verification):each),held};let retries=failing.filter(each=>mayRetry(each,integrator.maxAttempts));held.push(...failing.filter(each=>!retries.
includes(each))),candidates=[...merged,...readyAmong(await integrator.rework(await Promise.all(retries.map(each=>retryOn(store,tree,each)))))],failing=[]}}async function mergeAll({
store,isStillProven},base,candidates){let merged=[],collided=new Set;for(let candidate of candidates){let from=merged.at(-1)?.step.to??base,{evidence,change}=candidate.
result,to=isFix(evidence)?(await mergeOnto(store,from,change)).tree:from;to===null?collided.add(candidate.origin):merged.push({...candidate,step:{from,to}})}let tree=merged.
at(-1)?.step.to??base;for(let each of merged.filter(({result})=>!isFix(result.evidence)))await isStillProven(each,tree)||collided.add(each.origin);return{clean:merged.
filter(({origin})=>!collided.has(origin)),collided:candidates.filter(({origin})=>collided.has(origin))}}function planRedos(collided){let[next,...later]=collided.
filter(({redos})=>redos>0&&redos<MOST_REDOS),never=collided.filter(({redos})=>redos>=MOST_REDOS).map(each=>{let obstacle=isFix(each.result.evidence)?reason("mer\
ge_conflict","The fix collided with other changes each time that it was made."):reason("citation_outdated","The code that Codex cited is not in the branch as th\
is run leaves it.");return{...each,result:withObstacles(each.result,obstacle)}});return{now:collided.filter(each=>each.redos===0||each===next),later,never}}function redoOn(start,{
result,...task},tree){return{task:{...task,redos:task.redos+1},start,redo:{earlier:result,tree}}}function mayRetry({result:{evidence},redos},maxAttempts){return(lastAttempt(
evidence).isPlainSuggestion||evidence.attempts.length<maxAttempts)&&isWorthResuming(evidence)&&redos<MOST_REDOS+maxAttempts}async function retryOn(store,tree,reworked){
let{evidence,change}=reworked.result;return lastAttempt(evidence).isPlainSuggestion?redoOn(tree,reworked,null):redoOn(tree,reworked,isFix(evidence)?(await mergeOnto(
store,tree,change)).tree:tree)}function verified(reworked,verification){let{result,directory}=reworked,{attempts,superseded=[]}=result.evidence,last=directory.attempt(
attempts.length+superseded.length);return{...reworked,result:withVerification(result,verification,last)}}function overlapsLines({oldStart,oldLines},{start,end}){return oldStart+oldLines>start&&oldStart<=end}function mapLines(lines,hunks){let{start,end}=lines,shift=0,
growth=0;for(let hunk of hunks){let{oldStart,oldLines,newLines}=hunk,oldEnd=oldStart+oldLines-1;oldEnd<lines.start?shift+=newLines-oldLines:overlapsLines(hunk,lines)&&
(start=Math.min(start,oldStart),end=Math.max(end,oldEnd),growth+=newLines-oldLines)}return{start:start+shift,end:end+shift+growth}}function createRechecker(request){let opinions=new Map;return async unchecked=>{let merged=new Map(unchecked.map(each=>[each.origin,each]));for(let{earlier,later,
undoesAll}of await overlapsIn(request.environment,unchecked)){let key=[earlier,later].map(({origin,result})=>`${origin.id} ${lastAttempt(result.evidence).diffId}`).
join();if(!undoesAll&&!opinions.has(key)){let{secondOpinion,usage}=await askAgain(request,earlier,later,opinions.size+1),{result}=merged.get(later.origin)??later;
opinions.set(key,secondOpinion),merged.set(later.origin,{...later,result:learn(result,{usage:totalUsage([lastAttempt(result.evidence).usage,usage])})})}let opinion=opinions.
get(key),objection=opinion?objectionsOf(opinion)[0]?.message:"Nothing of that one would be left.";if(objection===void 0)continue;opinion?.isOutage&&request.onOutage(
endingFaults(opinion.ending)[0]);let why=reason("fix_undone",`This fix changes the lines of the one for ${earlier.origin.url}. ${objection}`),contradiction={later:merged.
get(later.origin)??later,reason:opinion?.isOutage?void 0:why};return{merged:[...merged.values()],contradiction}}return{merged:[...merged.values()]}}}async function overlapsIn({
checkout:{store:{git}}},merged){let fixes=merged.filter(({result})=>isFix(result.evidence));if(new Set(fixes.map(({result})=>result.change.from)).size<2)return[];
let withDeltas=[];for(let fix of fixes)withDeltas.push({fix,deltas:await withTexts(git,await diffTrees(git,fix.result.change))});return withDeltas.flatMap(({fix:later,
deltas:theirs},index)=>withDeltas.slice(0,index).filter(({fix})=>fix.result.change.from!==later.result.change.from).filter(({deltas})=>deltas.some(one=>theirs.some(
other=>changesLinesOf(one,other)))).map(({fix:earlier,deltas})=>({earlier,later,undoesAll:deltas.every(one=>theirs.some(({raw,before,after})=>raw===one.raw&&isSameEntry(
before,one.after)&&isSameEntry(after,one.before)))})))}function changesLinesOf(earlier,later){if(earlier.raw!==later.raw)return!1;let changesMode=({before,after})=>before?.
mode!==after?.mode;if(!earlier.text||!later.text||changesMode(earlier)&&changesMode(later))return!0;let share=(ours,theirs)=>{let lines=new Set(ours);return theirs.
some(line=>lines.has(line))},[one,other]=[earlier.text,later.text];return share(linesLost(one.after,one.before),linesLost(other.before,other.after))||share(linesLost(
one.before,one.after),linesLost(other.after,other.before))}async function askAgain({environment,findingIn:findingIn2,log},earlier,later,number){let{settings,cancel}=environment;
log(`Checking ${earlier.title} again, because ${later.title} changes its lines`);let finding=await findingIn2(later.step.to,earlier.finding),prompt=recheckPrompt(
finding,earlier.result.patch.preview,later.result.patch.preview),runner={environment,log,timeout:createTimeout(settings["timeout-minutes"],cancel)};return askSecondOpinion(
runner,later.step,prompt,later.directory.folder(`recheck-${number}`))}var STARTING_WINDOW_MS=40*6e4,LONGEST_RECORD=36e3,USUAL_RECORD_OF_A_FINDING=800;function tasksOf(waiting,evidence){return waiting.map((each,index)=>{let[number,
{path:path8}]=[index+1,each.finding],directory=evidence.folder(`finding-${String(number).padStart(2,"0")}`);return{...each,number,title:`finding ${number}${path8===
null?"":` on ${path8}`}`,directory,redos:0}})}var Scheduler=class{constructor(environment,maxTokens,rework){this.environment=environment;this.maxTokens=maxTokens;
this.rework=rework}environment;maxTokens;rework;outage;isOutOfTokens=!1;startBy=Date.now()+STARTING_WINDOW_MS;finished=new Map;async run(assignments){let running=new Set,
started=[],hasFailed=!1;for(let assignment of assignments){let mayStart=()=>running.size<this.environment.turns.concurrency&&(assignment.redo!==void 0||this.hasRoomBeside(
running.size));for(;running.size>0&&!mayStart();)await Promise.race(running);if(hasFailed||this.outage||this.environment.cancel.aborted||!mayStart())break;let reworking=this.
rework(assignment),ended=reworking.then(reworked=>this.note(reworked),()=>{hasFailed=!0}).finally(()=>running.delete(ended));running.add(ended),started.push(reworking)}
return this.isOutOfTokens||=started.length<assignments.length&&!this.hasTokensFor(1),await Promise.all(running),(await Promise.all(started)).filter(({result})=>!outageOf(
result.evidence))}noteOutage(outage){this.outage??=outage}note(reworked){this.finished.set(reworked.origin.id,reworked),this.noteOutage(outageOf(reworked.result.
evidence))}hasRoomBeside(running){let recorded=[...this.finished.values()].map(({origin,result})=>({...origin,...summarise(result.evidence)}));return byteLength(
JSON.stringify(recorded))+running*USUAL_RECORD_OF_A_FINDING<LONGEST_RECORD&&Date.now()<this.startBy&&this.hasTokensFor(running+1)}hasTokensFor(findings){if(this.
maxTokens===void 0)return!0;let costs=[...this.finished.values()].map(({result})=>costOf(summarise(result.evidence).attempts).tokens),dearest=Math.max(0,...costs);
return dearest===0?findings===1:costs.reduce((total,cost2)=>total+cost2,0)+findings*dearest<=this.maxTokens}};function createIntegrator(review){let{environment,log}=review,{checkout,settings,cancel}=environment,scheduler=new Scheduler(environment,review.maxTokens,assignment=>reworkOne(
review,assignment));return{integrator:{store:checkout.store,maxAttempts:settings["max-attempts"],rework:assignments=>scheduler.run(assignments),verify:settings["\
verify-command"]?async change=>{let verification=await verifyChange({environment,log,timeout:createTimeout(settings["timeout-minutes"],cancel)},change);return cancel.
throwIfAborted(),verification}:void 0,isStillProven:async({finding,result},tree)=>{let citations=await checkCitations(checkout,checkout.repository,tree,lastAttempt(
result.evidence).citations??[]),suggestion=await checkSuggestion(checkout,await findingIn(review,tree,finding),{from:tree,to:tree},[]);return citations.every(({
found})=>found)&&suggestion!=="not_applied"},recheck:createRechecker({environment,log,findingIn:(tree,finding)=>findingIn(review,tree,finding),onOutage:outage=>scheduler.
noteOutage(outage)})},scheduler}}async function findingIn({environment,reviewed},tree,finding){let{path:path8,lines}=finding;if(path8===null||lines===null)return{
...finding,areLinesIntact:!1};let hunks=await hunksOf(environment.checkout.store.git,{from:reviewed,to:tree},path8);return{...finding,lines:mapLines(lines,hunks),
areLinesIntact:!hunks.some(hunk=>overlapsLines(hunk,lines))}}async function reworkOne(review,{task,start,redo}){let{environment,filesUnderReview,isLone}=review,
{title:title2,directory,origin}=task;review.log(`${redo?"Going on with":"Starting"} ${title2}: ${origin.url}`);let lines=[],log=isLone?review.log:line=>{lines.push(
line)};try{let{areLinesIntact,...finding}=await findingIn(review,start,task.finding),reworked=await reworkFinding(environment,{finding,start,areLinesIntact,filesUnderReview,
defersVerify:!isLone,directory,log},redo),isToBeCommitted=isFix(reworked.evidence)&&isReadyToIntegrate(reworked.evidence),result=withObstacles(reworked,...isToBeCommitted?
await obstaclesToCommit(environment.checkout,start,reworked):[]);return saveResult(result,directory),{...task,result}}finally{isLone||review.group(title2,lines)}}function recordOf({id,environment,scheduler},{pull,assessment},base,results){let{outage,isOutOfTokens}=scheduler,findings=inOrder(results).map(({origin,result})=>({
...origin,...summarise(result.evidence),commit:null}));return{version:1,id,pullRequest:pull.number,base,head:base,model:environment.model,codexVersion:environment.
codexVersion,findings,waiting:carriedOver(assessment.waiting.filter(({origin})=>!findings.some(each=>each.id===origin.id))),...isOutOfTokens&&{stoppedBy:"max-to\
kens"},...outage&&{outage:{code:outage.code,message:causeAndRemedy(outage)}},waivers:[]}}function inOrder(results){return results.toSorted((a,b)=>a.number-b.number)}
function causeAndRemedy({code:code2,message:message2}){return`${message2.replace(/\.?$/,".")} ${MEANINGS_AND_ADVICE[code2][1]}`}function commitMessageOf({author,
signsOff},pull,findings,record){let attempt=findings[0]&&lastAttempt(findings[0].result.evidence),report2=attempt?.isPlainSuggestion?null:attempt?.report??null;
return fixMessage({findings:findings.map(({origin})=>origin),report:report2,files:attempt?.diff??[],record},{pull,signedOffBy:signsOff?identityOf(author):void 0})}
async function detailsOf(review,tree,results){let details=results.map(async({origin,finding,result})=>{let{evidence,patch,abandoned,commandOutput}=result,[bytes,
{lines}]=await Promise.all([patchToOffer(review.environment.checkout,tree,result),findingIn(review,tree,finding)]);return[origin.id,{evidence,lines,patch:{preview:patch.
preview,bytes},abandoned:abandoned.preview,verifyOutput:commandOutput}]});return new Map(await Promise.all(details))}var MOST_MOVES=5;async function deliver(request,first,integrated){let{review,integrator,state,destination,run}=request,{checkout,cancel}=review.environment,[base,
{merged,held}]=[first,integrated],leftBehind=new Set,undelivered=(...obstacles)=>{let results=[...held,...merged.map(each=>({...each,result:withObstacles(each.result,
...obstacles)}))];return{results,record:recordOf(run,state.view,base.commit,results),commits:[],tree:base.clean}};for(let moves=0;;){cancel.throwIfAborted(),await state.
refresh();let{pull,assessment}=state.view,isWanted=each=>isStillWanted(each,assessment);for(let{title:title2}of[...held,...merged].filter(each=>!isWanted(each)))
review.log(`Leaving out ${title2}, which is no longer wanted.`);if(held=held.filter(isWanted),!pull.isOpen)return undelivered(reason("pull_request_closed","The \
pull request was closed while Codex was working."));let head=leftBehind.has(pull.head)?base.commit:pull.head;if(head===base.commit&&merged.every(isWanted)){let unpushed=undelivered(),
plans=await planCommits(request,base,merged,unpushed.record);if(plans.length===0)return unpushed;let push2=await commitAndPush(destination,checkout.store,base.commit,
plans);if(push2.kind==="pushed")return withCommits(unpushed,plans,push2.commits);if(push2.kind==="refused")return undelivered(reason("push_refused",`The fix cou\
ld not be pushed. ${push2.why}`));head=push2.to}if(merged=merged.filter(isWanted),merged.length===0)return undelivered();if(head!==base.commit){if(moves++===MOST_MOVES)
return undelivered(reason("branch_moved","Someone moved the branch again and again while Codex was working."));review.log("The branch has moved. Merging the res\
ults onto its new head."),leftBehind.add(base.commit),await destination.remote.fetch(head),base=await baseAt(checkout,head)}let again=await integrate(integrator,
base.tree,merged);[merged,held]=[again.merged,[...held,...again.held]]}}async function planCommits({review,state,destination},base,merged,record){let fixes=merged.
filter(({result})=>isFix(result.evidence)),committed=fixes.filter(({step})=>step.from!==step.to),attemptOf=({result})=>lastAttempt(result.evidence),pathsOf=fix=>attemptOf(
fix).diff?.map(({path:path8})=>path8)??[],ownerOf=fix=>committed.find(other=>attemptOf(other).diffId===attemptOf(fix).diffId)??committed.find(other=>pathsOf(fix).
some(path8=>pathsOf(other).includes(path8))),trees=await cleanTreesOf(review.environment.checkout,base,committed.map(({step})=>step));return committed.map((fix,index)=>{
let findings=[fix,...fixes.filter(other=>!committed.includes(other)&&ownerOf(other)===fix)],message2=commitMessageOf(destination,state.view.pull,findings,fix===
committed.at(-1)?record:void 0);return{findings,tree:trees[index]??"",message:message2}})}function withCommits({results,record,tree},plans,shas){let commitOf=id=>shas[plans.
findIndex(({findings:findings2})=>findings2.some(({origin})=>origin.id===id))]??null,findings=record.findings.map(finding=>({...finding,commit:commitOf(finding.
id)}));return{results,record:{...record,head:shas.at(-1)??record.base,findings},commits:shas.map((sha,index)=>({sha,message:plans[index]?.message??""})),tree:plans.
at(-1)?.tree??tree}}async function reworkReview(request,state,publisher){let{secrets:secrets2,machine,log,group,maxTokens}=request,{pull,assessment}=state.view,branchIn=repository=>new RemoteBranch(
repository,pull.branch,request.access);return await checkAccess(request,branchIn(request.repository),state.view),withEnvironment({...request,checkOut:repository=>branchIn(
repository).checkOut(pull.head)},async environment=>{let base=await baseAt(environment.checkout,pull.head),tasks=tasksOf(assessment.waiting,new EvidenceDirectory(
machine.evidence,secrets2)),review={environment,log,group,maxTokens,reviewed:base.clean,filesUnderReview:pull.files,isLone:tasks.length===1},{integrator,scheduler}=createIntegrator(
review),threads=tasks.filter(({finding})=>finding.path!==null),results=await scheduler.run(threads.map(task=>({task,start:base.tree})));environment.cancel.throwIfAborted();
let bodies=tasks.filter(task=>!threads.includes(task)),integration=await integrate(integrator,base.tree,results,bodies),destination={...request,remote:branchIn(
environment.checkout.repository)},run={id:randomUUID3(),environment,scheduler},{record,tree,...delivery}=await deliver({review,integrator,state,destination,run},
base,integration);delivery.commits.length>0&&await state.notePush(record.base,delivery.commits);for(let{title:title2,result,directory}of inOrder(delivery.results))
saveResult(result,directory),log(`Verdict on ${title2}: ${verdictText(result.evidence)}`);return await publisher.publish(record,await detailsOf(review,tree,delivery.
results)),await followBranch(destination.remote,record.head,request.warn),record})}async function checkAccess({client},remote,{pull,assessment}){let first=assessment.
waiting[0]?.origin,thread=pull.threads.find(({id})=>id===sourceIdOf(first?.id??""));await remote.fetch(pull.head),await Promise.all([remote.refuseUnlessPushable(
pull.head),acknowledge(client,thread,first?.reviewId??null)])}async function followBranch(remote,head,warn){try{await remote.fetch(head,{followsOn:!0}),await remote.
checkOut(head)}catch(error2){if(!(error2 instanceof Problem))throw error2;warn(error2.message)}}import path7 from"node:path";async function openPushAccess({inputs,client,secrets:secrets2,log}){let directory=path7.resolve(workspace(),inputs["working-directory"]??"."),repository=await openRepository(
directory,secrets2.toolEnvironment(),{missing:"Add actions/checkout before this step, or correct `working-directory`.",credential:"Set `persist-credentials: fal\
se` on actions/checkout."}),token=inputs["push-token"]??inputs["github-token"],{owner,repo}=client.repo;return{repository,access:{serverUrl:context.serverUrl,token},
author:inputs["commit-author"],signsOff:inputs.signoff==="true",signer:inputs["sign-commits"]==="true"?createClient(token,`${owner}/${repo}`,context,log):void 0}}function checkoutWork(context2){return{applyAndUndo:async(state,publisher)=>applyAndUndo({...await openPushAccess(context2),scratchParent:runnerTemp()},state,publisher),
reworkWaiting:(state,publisher)=>reworkWaiting(context2,state,publisher)}}async function reworkWaiting(context2,state,publisher){let{inputs,log}=context2;refuseUnsupportedPlatform();
let login=findLogin(inputs["openai-api-key"],inputs["responses-api-endpoint"],process.env,"Set `openai-api-key` to a secret that this event can read."),pushAccess=await openPushAccess(
context2),evidence=outputDirectory("evidence");setOutput("evidence-dir",evidence);let cancel=cancellation(),request={...context2,...pushAccess,login,settings:inputs,
machine:runnerMachine({log,cancel,evidence,prefersInstalledCodex:login.kind==="own"}),maxParallel:inputs["max-parallel"],maxTokens:inputs["max-tokens"]};return reworkReview(
request,state,publisher).catch(error2=>{throw cancel.aborted?new Cancelled:error2})}async function wakeUp(context2){let{inputs,log}=context2,review={...context2,policy:{trigger:inputs.trigger,allowed:{users:inputs["allow-users"],bots:inputs["al\
low-bot-users"]}}},target=await targetOfEvent(context2),reworks=inputs.mode==="rework"&&!target?.queueCommit,state=target&&await PullRequestState.open(review,target,
{withFiles:reworks});if(!state?.view.pull.isOpen)return state&&log("The pull request is closed. There is nothing to do."),setOutputs(void 0,void 0);try{let{run,
outage}=await doOutstanding(review,state,reworks?checkoutWork(context2):null);if(await report(context2,state.view,run),outage)throw setOutput("outcome","process\
_failed"),new Problem(outage.message,"The findings go on waiting.")}catch(error2){if(!(error2 instanceof Forbidden&&hasReadOnlyToken(state.view.pull.isFork)))throw setOutput(
"proceed",!1),error2;log("This event's token is read-only. A workflow on `workflow_run` can set the gate: see docs/workflows.md."),setOutputs(void 0,void 0)}}async function report({
log,secrets:secrets2},view,run){let{assessment,gate}=view;for(let{url,why}of assessment.leftAlone)log(`Left alone: ${url} ${why}`);for(let{url,why}of assessment.
ignoredCommands)log(`Command without effect: ${url} ${why}`);log(`${GATE_NAME}: ${gate.state}. ${gate.description}.`),setOutputs(view,run),process.env.GITHUB_STEP_SUMMARY&&
await summary.addRaw(secrets2.redact(stepSummary(gate,assessment,run)),!0).write()}function setOutputs(view,run){let findings=run?.record.findings??[],worst=worstOf(
findings);setOutput("outcome",worst?.outcome??"skipped"),setOutput("proceed",worst?.proceed??!1),setOutput("records",findings),setOutput("head-sha",view?.pull.head??
""),setOutput("pending",view&&!view.pull.isFork?pendingCount(view.pull,view.assessment):0)}var secrets=new Secrets(process.env),safe=text2=>logLine(secrets.redact(text2));function createContext(){let inputs=readInputs(),repository=process.env.GITHUB_REPOSITORY;
if(!repository)throw new Problem("GITHUB_REPOSITORY is not set.","Run this in a workflow, or use the `rework-gate` command.");secrets.add(inputs["github-token"],
inputs["push-token"],inputs["openai-api-key"]);let log=line=>info(safe(line));return{inputs,secrets,log,group:(title2,lines)=>{startGroup(safe(title2));for(let line of lines)
log(line);endGroup()},warn:line=>warning(safe(line)),client:createClient(inputs["github-token"],repository,context,log),runUrl:context.runId?`${context.serverUrl}\
/${repository}/actions/runs/${context.runId}`:null}}try{let context2=createContext();await(context2.inputs.mode==="audit"?auditRepository(context2):wakeUp(context2))}catch(error2){
setFailed(safe(explain(error2)))}
