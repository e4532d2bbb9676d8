import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{FORK_GATE,GATE_NAME,canBeRequested,findPullRequest,gateOf,hasWriteAccess,latestRun,missingReplies,pendingCount,readPullRequest,reviewersDue,scanRepository}from"./chunk-4F5D4OCU.js";
import{Forbidden,context,createClient,require_tunnel,require_undici,statusOf,toDo}from"./chunk-PNXHK3P5.js";import{Workshop,cancellation,checkCitations,diffTrees,
haltsTheRun,hunksOf,obstruct,putBack,readBlobs,rework,stage,suggestionIn}from"./chunk-E6UJ4QE3.js";import"./chunk-4WSFTSQU.js";import{AUDIT_FORMATS,
auditOf,blocks,bullets,code,folded,foldedCode,link,plain,table}from"./chunk-5HJJ4FVZ.js";import{TRIGGERS,assess,commitMessage,hideReceipt,hideRecord,isSamePerson,
subjectOf}from"./chunk-TMNKCLUL.js";import{EvidenceDirectory}from"./chunk-SCEMBHZ7.js";import{AuditSettings,RemoteBranch,Secrets,Settings,adviceFor,
cost,findLogin,headline,logLine,logins,oneOf,openRepository,parseInputs,refuseUnsupportedPlatform,text,threeFacts,verdictText,whatHappened,wholeNumber}from"./chunk-D6SYTZU7.js";
import{byteLength,classify,counted,cut,firstFew,lastAttempt,object,oneLine,reason,string,summarise,worstOf}from"./chunk-UULIS4NK.js";import{Problem,__toESM,
explain,messageOf}from"./chunk-O5WZZHPF.js";import*as os from"os";function toCommandValue(input){return input==null?"":typeof input=="string"||input instanceof String?input:JSON.stringify(input)}function toCommandProperties(annotationProperties){
return Object.keys(annotationProperties).length?{title:annotationProperties.title,file:annotationProperties.file,line:annotationProperties.startLine,endLine:annotationProperties.
endLine,col:annotationProperties.startColumn,endColumn:annotationProperties.endColumn}:{}}function issueCommand(command,properties,message){let cmd=new Command(command,properties,message);process.stdout.write(cmd.toString()+os.EOL)}var CMD_STRING="::",Command=class{constructor(command,properties,message){command||(command="missing.command"),this.command=command,this.properties=properties,this.
message=message}toString(){let cmdStr=CMD_STRING+this.command;if(this.properties&&Object.keys(this.properties).length>0){cmdStr+=" ";let first=!0;for(let key in this.
properties)if(this.properties.hasOwnProperty(key)){let val=this.properties[key];val&&(first?first=!1:cmdStr+=",",cmdStr+=`${key}=${escapeProperty(val)}`)}}return cmdStr+=
`${CMD_STRING}${escapeData(this.message)}`,cmdStr}};function escapeData(s){return toCommandValue(s).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}
function escapeProperty(s){return toCommandValue(s).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}import*as crypto from"crypto";import*as fs from"fs";import*as os2 from"os";function issueFileCommand(command,message){let filePath=process.env[`GITHUB_${command}`];if(!filePath)throw new Error(`Unable to find environment variable for f\
ile command ${command}`);if(!fs.existsSync(filePath))throw new Error(`Missing file at path: ${filePath}`);fs.appendFileSync(filePath,`${toCommandValue(message)}${os2.EOL}`,
{encoding:"utf8"})}function prepareKeyValueMessage(key,value){let delimiter=`ghadelimiter_${crypto.randomUUID()}`,convertedValue=toCommandValue(value);if(key.includes(
delimiter))throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);if(convertedValue.includes(delimiter))throw new Error(`Unex\
pected input: value should not contain the delimiter "${delimiter}"`);return`${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`}import*as os4 from"os";var tunnel=__toESM(require_tunnel(),1),import_undici=__toESM(require_undici(),1);var HttpCodes;(function(HttpCodes2){HttpCodes2[HttpCodes2.OK=200]="OK",HttpCodes2[HttpCodes2.MultipleChoices=300]="MultipleChoices",HttpCodes2[HttpCodes2.MovedPermanently=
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
P?value:new P(function(resolve){resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){
reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).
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
let element=this.wrap("a",text2,{href});return this.addRaw(element).addEOL()}},_summary=new Summary;var summary=_summary;import os3 from"os";var platform=os3.platform(),arch=os3.arch();var ExitCode;(function(ExitCode2){ExitCode2[ExitCode2.Success=0]="Success",ExitCode2[ExitCode2.Failure=1]="Failure"})(ExitCode||(ExitCode={}));function getInput(name,options){let val=process.env[`INPUT_${name.replace(/ /g,"_").toUpperCase()}`]||"";if(options&&options.required&&!val)throw new Error(`Inp\
ut required and not supplied: ${name}`);return options&&options.trimWhitespace===!1?val:val.trim()}function setOutput(name,value){if(process.env.GITHUB_OUTPUT||"")return issueFileCommand("OUTPUT",prepareKeyValueMessage(name,value));process.stdout.write(os4.EOL),
issueCommand("set-output",{name},toCommandValue(value))}function setFailed(message){process.exitCode=ExitCode.Failure,error(message)}function error(message,properties={}){issueCommand("error",toCommandProperties(properties),message instanceof Error?message.toString():message)}function warning(message,properties={}){
issueCommand("warning",toCommandProperties(properties),message instanceof Error?message.toString():message)}function info(message){process.stdout.write(message+os4.EOL)}import fs3 from"node:fs";import path2 from"node:path";import fs2 from"node:fs";import os5 from"node:os";import path from"node:path";function workspace(){return process.env.GITHUB_WORKSPACE||process.cwd()}function runnerTemp(){
return process.env.RUNNER_TEMP||os5.tmpdir()}function outputDirectory(name){return fs2.mkdirSync(runnerTemp(),{recursive:!0}),fs2.mkdtempSync(path.join(runnerTemp(),
`rework-gate-${name}-`))}function runnerHost(options,evidenceDirectory){return{...options,scratchParent:runnerTemp(),toolCache:process.env.RUNNER_TOOL_CACHE||path.
join(runnerTemp(),"tools"),evidence:evidenceDirectory,readOnly:[runnerTemp(),path.join(runnerTemp(),"../_actions")]}}async function auditRepository({inputs,client,log,warn}){let history=await scanRepository(client,{since:inputs.since??null,recordAuthors:inputs["record-authors"],
log}),audit=auditOf(history),directory=outputDirectory("audit");for(let{extension,render}of Object.values(AUDIT_FORMATS))fs3.writeFileSync(path2.join(directory,
`audit.${extension}`),render(audit,history));if(process.env.GITHUB_STEP_SUMMARY&&await summary.addRaw(AUDIT_FORMATS.markdown.render(audit,history)).write(),setOutput(
"report-dir",directory),setOutput("held-rate-rising",audit.trend.rising),setOutput("trend",audit.trend.sentence),(audit.trend.rising?warn:log)(audit.trend.sentence),
audit.cutShort)throw new Problem(`The scan was cut short, so the report is partial. ${audit.cutShort}`,"A shorter period, set with `since`, needs fewer requests\
.")}var Inputs=object({mode:oneOf("rework","gate","audit").default("rework"),"github-token":string("Leave it out to use the job's own token."),"push-token":text,"si\
gn-commits":oneOf("true","false").default("false"),"openai-api-key":text,trigger:oneOf(...TRIGGERS).default("review-comments"),"allow-users":logins,"allow-bot-u\
sers":logins,"pr-number":string().transform(number=>number.replace(/^[#＃]/,"")).pipe(wholeNumber(2**31-1)).optional(),"working-directory":text,...Settings.shape,
...AuditSettings.shape});function readInputs(){return parseInputs(Inputs,getInput,name=>`The input \`${name}\``)}var MOST_LISTED=10;function findingLink({path:path5,url},details){let line=details?.lines?`:${details.lines.start}`:"";return link(path5===null?"the review":code(
cut(path5,200)+line),url)}function commitLink(commit2){return commit2!==null&&/^[0-9a-f]+$/.test(commit2)?` in ${commit2}`:""}function findingBody(entry,details,room){
let advice=!entry.proceed&&`**Next:** ${adviceFor(entry.reasons)}`;if(!details)return blocks(`**Reasons:** ${entry.reasons.map(code).join(", ")}`,advice);let{reasons,
facts}=classify(details.evidence),{report:report2,lastMessage,citations,diff,trace}=lastAttempt(details.evidence),claim=cut(report2?.summary??lastMessage,Math.min(
room,3e3)),said=claim.trim()!==""&&`**Codex ${entry.proceed?"says":"claimed"}:** ${plain(claim)}`,files=(label,paths)=>paths.length>0&&`${label} ${firstFew(paths,
MOST_LISTED,path5=>code(cut(path5,200)))}`,untouched=files("Rewritten with the same content, or temporary:",[...trace.touched,...entry.proceed?trace.transient:[]]),
footnote=`<sub>${code(entry.outcome)} \xB7 ${threeFacts(facts)}</sub>`;if(entry.outcome==="valid_zero_change"){let quotes=(citations??[]).slice(0,MOST_LISTED).map(
({path:path5,line,quote})=>`${code(`${path5}:${line}`)} has ${code(cut(quote,200))}`);return blocks(said,"**Checked against the code, and a second opinion agree\
s:**",bullets(quotes),untouched,footnote)}return entry.proceed?blocks(said,files(`**Changed**${commitLink(entry.commit)}:`,diff?.map(({path:path5})=>path5)??[]),
footnote):blocks(said,"**What was seen:**",bullets(reasons.map(reason2=>`${code(reason2.code)}: ${plain(reason2.message)}`)),untouched,foldedCode("The abandoned\
 attempt",details.abandoned,"diff",room),foldedCode("The edits that were held back",details.patch,"diff",room),advice,footnote)}var LONGEST_BODY=65535,markOf=({proceed})=>proceed?"\u2705":"\u{1F6A9}";function runComment(run){let hidden=`${hideRecord(run.record)}
`;return hidden+runReport(run,LONGEST_BODY-byteLength(hidden))}function runReport(run,bytes){let{findings}=run.record,title=`### ${markOf({proceed:findings.every(
({proceed})=>proceed)})} ${headline(findings)}`;for(let room of[16e3,4e3,1e3,200]){let report2=blocks(title,overview(run),...sections(run,room),closing(run));if(byteLength(
report2)<=bytes)return report2}let pointer="The details are too long for GitHub. They are in the evidence.",brief=blocks(title,overview(run),pointer,closing(run));
return byteLength(brief)<=bytes?brief:blocks(title,pointer,closing(run))}function overview({record:{findings},details}){let rows=findings.map(entry=>[markOf(entry),
findingLink(entry,details.get(entry.id)),code(entry.reviewer),whatHappened(entry)+commitLink(entry.commit)]),[only]=rows;return only&&rows.length===1?`On ${only[1]}\
, raised by ${only[2]}.`:table(["","Finding","Reviewer","Result"],rows)}function sections({record:{findings},details},room){let body=entry=>findingBody(entry,details.
get(entry.id),room);if(findings.length===1)return findings.map(body);let titled=entry=>blocks(`#### ${markOf(entry)} ${findingLink(entry,details.get(entry.id))}\
: ${whatHappened(entry)}`,body(entry)),ready=findings.filter(({proceed})=>proceed);return[...findings.filter(({proceed})=>!proceed).map(titled),ready.length>0?folded(
`${counted(ready.length,"finding")} ready for review`,blocks(...ready.map(titled))):""]}function closing({record,details,reviewers,runUrl}){let names=logins2=>logins2.
map(code).join(", "),footnote=[cost(record.findings.flatMap(({attempts})=>attempts)),record.codexVersion&&`Codex ${plain(record.codexVersion)}`,details.size===0&&
"recovered from the pushed commits",runUrl&&link("log and evidence",runUrl)];return blocks(record.findings.some(({proceed})=>!proceed)&&"**To go on,** reply `/r\
ework <guidance>` to try again, or `/rework waive <reason>` to lift the flag. It also lifts when the reviewer resolves the thread or approves.",record.waiting.length>
0&&`\u23F3 Still waiting: ${counted(record.waiting.length,"finding")}. Comment \`/rework\` to continue.`,reviewers.requested.length>0&&`This goes back to ${names(
reviewers.requested)} for review.`,reviewers.unreachable.length>0&&`Review cannot be re-requested from ${names(reviewers.unreachable)}: GitHub allows it neither\
 for bots nor for the author.`,`<sub>${footnote.filter(Boolean).join(" \xB7 ")}</sub>`)}function threadReply(record,entry,commentUrl){let receipt=hideReceipt({record:record.
id,finding:entry.id,proceed:entry.proceed}),next=entry.proceed?"":" Reply `/rework <guidance>` or `/rework waive <reason>`.";return`${receipt}
${markOf(entry)} ${entry.proceed?"":"Held: "}${whatHappened(entry)}${commitLink(entry.commit)}. ${link("Details",commentUrl)}.${next}`}function waiverComment(record){
let lines=record.waivers.map(({by,url,reason:reason2,findings})=>`${code(by)} ${link("waived",url)} ${counted(new Set(findings.map(subjectOf)).size,"finding")}:\
 ${plain(reason2)}`);return`${hideRecord(record)}
${blocks("### \u2611\uFE0F Waiver recorded. Nothing more to do for it.",bullets(lines))}`}var LONGEST_REPORT=2**19,MOST_NOTES=500;function stepSummary(gate,{flags,leftAlone,ignoredCommands},run){let notes=(title,label,items)=>items.length>0&&blocks(`\
#### ${title}`,bullets(items.slice(0,MOST_NOTES).map(({url,why})=>`${link(label,url)}: ${why}`)));return blocks(run&&runReport(run,LONGEST_REPORT),`### ${code(GATE_NAME)}\
: ${gate.state}`,`${gate.description}.`,notes("Flagged","Verdict",flags.map(({url,reviewer})=>({url,why:`on a finding by ${code(reviewer)}.`}))),notes("Left alo\
ne","Finding",leftAlone),notes("Commands without effect","Command",ignoredCommands))}async function wakeUpOf({inputs,client,log}){let{eventName,payload}=context,{pull_request,issue:issue2,merge_group,workflow_run}=payload,queued=/\/pr-(\d+)-[0-9a-f]+$/.
exec(merge_group?.head_ref??"")?.[1],number=(inputs["pr-number"]??pull_request?.number??(issue2?.pull_request?issue2.number:queued&&Number(queued)))||workflow_run&&
await findPullRequest(client,{owner:workflow_run.head_repository?.owner?.login,branch:workflow_run.head_branch,sha:workflow_run.head_sha});if(number)return{number,
queueCommit:merge_group?.head_sha};let problem=new Problem(`This ${eventName} event has no open pull request.`,"Run the step on a pull request's event, or set `\
pr-number`.");if(!issue2&&!workflow_run)throw problem;log(problem.message)}function hasReadOnlyToken(isFork){return context.eventName.startsWith("pull_request")&&
(isFork||context.actor==="dependabot[bot]")}import{setTimeout as sleep}from"node:timers/promises";var CHECK_NAME="Codex rework",PULL_REQUESTS="`pull-requests: write`",NO_RETRY={request:{retries:0}};async function once(create,find){for(let tries=1;;tries++)try{
return await create()}catch(error2){if((statusOf(error2)??500)<500)throw error2;await sleep(tries*1e3);let stored=await find();if(stored!==void 0)return stored;
if(tries===3)throw error2}}function sameAs(body){let[firstLine=""]=body.split(`
`,1);return comment=>comment.body?.startsWith(firstLine)??!1}async function postComment({octokit,repo},number,body){let target={...repo,issue_number:number},comment=await toDo(
"comment on the pull request",PULL_REQUESTS,()=>once(async()=>(await octokit.rest.issues.createComment({...target,body,...NO_RETRY})).data,async()=>(await octokit.
paginate(octokit.rest.issues.listComments,{...target,per_page:100})).find(sameAs(body))));return{id:comment.node_id,url:comment.html_url,author:comment.user?.login??
null,editor:void 0,body,at:comment.created_at,isOwn:!0}}async function postReply({octokit,repo},number,to,body){let target={...repo,pull_number:number};return toDo(
"reply in a review thread",PULL_REQUESTS,()=>once(()=>octokit.rest.pulls.createReplyForReviewComment({...target,comment_id:Number(to.id),body,...NO_RETRY}),async()=>(await octokit.
paginate(octokit.rest.pulls.listReviewComments,{...target,per_page:100})).find(sameAs(body))).then(()=>!0,error2=>{if(statusOf(error2)===404||statusOf(error2)===
422)return!1;throw error2}))}async function postCheckRun({octokit,repo},sha,id,check,mayExist){let find=async()=>{let{data}=await octokit.rest.checks.listForRef(
{...repo,ref:sha,check_name:CHECK_NAME,filter:"all",per_page:100});return data.check_runs.find(({external_id})=>external_id===id)},create=()=>octokit.rest.checks.
create({...repo,name:CHECK_NAME,head_sha:sha,external_id:id,status:"completed",...check,...NO_RETRY});await toDo("create the check run","`checks: write` (a pers\
onal token never has it)",async()=>mayExist&&await find()||once(create,find))}async function setGate({octokit,repo},sha,{state,description},url){await toDo(`set\
 the ${GATE_NAME} status`,"`statuses: write`",()=>octokit.rest.repos.createCommitStatus({...repo,sha,context:GATE_NAME,state,description,target_url:url}))}async function acknowledge({
octokit,repo,graphql},thread,reviewId){await toDo("write to the pull request",PULL_REQUESTS,()=>thread?octokit.rest.reactions.createForPullRequestReviewComment(
{...repo,comment_id:Number(thread.comments[0]?.id),content:"eyes"}):graphql("mutation($id: ID!) { addReaction(input: { subjectId: $id, content: EYES }) { client\
MutationId } }",{id:reviewId})).catch(error2=>{if(error2 instanceof Forbidden)throw error2})}function requestReview(client,number,reviewers){return toDo("reques\
t review",PULL_REQUESTS,async()=>{try{return reviewers.length>0&&await client.octokit.rest.pulls.requestReviewers({...client.repo,pull_number:number,reviewers}),
[]}catch(error2){if(statusOf(error2)!==422)throw error2;return reviewers.length===1?reviewers:(await Promise.all(reviewers.map(login=>requestReview(client,number,
[login])))).flat()}})}var MOST_WRITES=5,Gatekeeper=class _Gatekeeper{constructor(context2,wakeUp2){this.context=context2;this.wakeUp=wakeUp2}context;wakeUp;view;access=new Map;posted=[];pushed;static async open(context2,wakeUp2){
let keeper=new _Gatekeeper(context2,wakeUp2);return await keeper.refresh({withFiles:context2.inputs.mode==="rework"}),keeper}async refresh({withFiles=!1}={}){await this.
take(await readPullRequest(this.context.client,this.wakeUp.number,{withFiles}))}async notePush(from,commits){this.pushed={from,commits},await this.take(this.view.
pull)}async noteComment(post){this.posted.push(post),await this.take(this.view.pull)}async announce(){this.view.pull.status?.state!==this.view.gate.state&&await this.
write()}async settle(){let shows=({pull,gate},head,status)=>pull.head===head&&gate.state===status?.state&&gate.description===status.description;if(!(this.posted.
length===0&&!this.wakeUp.queueCommit&&shows(this.view,this.view.pull.head,this.view.pull.status)))for(let writes=0;writes<MOST_WRITES;writes++){let{pull,gate}=this.
view;if(await this.write(),await this.refresh(),shows(this.view,pull.head,gate))return}}write(){let{pull,gate,assessment}=this.view,url=assessment.flags.at(-1)?.
url??this.context.runUrl;return setGate(this.context.client,this.wakeUp.queueCommit??pull.head,gate,url)}async take(read){let unseen=this.posted.filter(({url})=>!read.
comments.some(comment=>comment.url===url)),pushed=this.pushed?.from===read.head?this.pushed.commits:[],head=pushed.at(-1)?.sha,pull={...read,comments:[...read.comments,
...unseen],...head&&{head,status:null,commits:[...read.commits,...pushed]}},assessment=await this.assess(pull.isFork?{...pull,comments:[],reviews:[],threads:[],
commits:[]}:pull);this.view={pull,assessment,gate:pull.isFork?FORK_GATE:gateOf(assessment)}}async assess(pull){let{inputs,client}=this.context,policy={trigger:inputs.
trigger,allowed:{users:inputs["allow-users"],bots:inputs["allow-bot-users"]}};for(let login of pull.writers)this.access.set(login,!0);let unknown=new Set,assessment=assess(
pull,policy,login=>(this.access.has(login)||unknown.add(login),this.access.get(login)??!1));for(let login of unknown)this.access.set(login,await hasWriteAccess(
client,login));return unknown.size>0?this.assess(pull):assessment}};import{randomUUID as randomUUID2}from"node:crypto";var MOST_ANNOTATIONS=50;function checkRun(run){let{findings}=run.record,annotations=findings.toSorted((a,b)=>Number(a.proceed)-Number(b.proceed)).flatMap(entry=>{
if(entry.path===null)return[];let details=run.details.get(entry.id),start=Math.max(1,details?.lines?.start??1),reasons=details?classify(details.evidence).reasons.
map(({message})=>message):entry.reasons;return[{path:entry.path,start_line:start,end_line:Math.max(start,details?.lines?.end??1),annotation_level:entry.proceed?
"notice":"failure",title:whatHappened(entry),message:cut(oneLine(reasons.join(" ")),2e3)}]});return{conclusion:findings.every(({proceed})=>proceed)?"success":"f\
ailure",output:{title:headline(findings),summary:runReport(run,LONGEST_BODY),annotations:annotations.slice(0,MOST_ANNOTATIONS)}}}var WAIVERS_PER_COMMENT=10,Publisher=class{constructor(context2,keeper){this.context=context2;this.keeper=keeper}context;keeper;run;async recordWaivers(){let{pull,
assessment}=this.keeper.view,unrecorded=assessment.unrecordedWaivers;for(let from=0;from<unrecorded.length;from+=WAIVERS_PER_COMMENT){let record={version:1,id:randomUUID2(),
pullRequest:pull.number,base:pull.head,head:pull.head,model:null,codexVersion:null,findings:[],waiting:[],waivers:unrecorded.slice(from,from+WAIVERS_PER_COMMENT)};
await this.comment(waiverComment(record))}}async publish(record,details){this.run=this.runOf(record,details);let post=await this.comment(runComment(this.run));await this.
followUp(this.run,post,!1)}async catchUp(){let{pull,assessment,gate}=this.keeper.view,latest=latestRun(assessment),isGateBehind=pull.status?.state!==gate.state&&
latest?.record.head===pull.head&&latest.record.findings.every(({path:path5})=>path5===null);latest&&(isGateBehind||missingReplies(pull,latest.record).length>0)&&
await this.followUp(this.runOf(latest.record,new Map),latest.post,!0);for(let record of assessment.ledger.unpublished)await this.publish(record,new Map)}runOf(record,details){
let{pull,assessment}=this.keeper.view,due=reviewersDue(record,assessment),reviewers={requested:due.filter(login=>canBeRequested(login,pull)),unreachable:due.filter(
login=>!canBeRequested(login,pull))};return{record,details,reviewers,runUrl:this.context.runUrl}}async comment(body){let post=await postComment(this.context.client,
this.keeper.view.pull.number,this.context.secrets.redact(body));return await this.keeper.noteComment(post),post}async followUp(run,post,isRepeat){let{client,secrets:secrets2,
warn}=this.context,{record}=run,{pull}=this.keeper.view,hasReviewedSince=login=>pull.reviews.some(({author,at,isOwn})=>!isOwn&&isSamePerson(author,login)&&at>post.
at),check=JSON.parse(secrets2.redact(JSON.stringify(checkRun(run)))),[refused]=await allOrFirstError([requestReview(client,pull.number,run.reviewers.requested.filter(
login=>!hasReviewedSince(login))),postCheckRun(client,record.head,record.id,check,isRepeat).catch(error2=>{if(!(error2 instanceof Forbidden))throw error2;warn(error2.
message)})]);for(let login of refused)warn(`Review cannot be re-requested from ${login}, who is no collaborator.`);for(let{entry,to}of missingReplies(pull,record))
await postReply(client,pull.number,to,threadReply(record,entry,post.url))||warn(`GitHub takes no reply to ${to.url}.`)}};async function allOrFirstError(promises2){
return await Promise.allSettled(promises2),Promise.all(promises2)}function mapLines(lines,hunks){let{start,end}=lines,shift=0,growth=0;for(let{oldStart,oldLines,newLines}of hunks){let oldEnd=oldStart+oldLines-1;oldEnd<lines.start?
shift+=newLines-oldLines:oldStart<=lines.end&&(start=Math.min(start,oldStart),end=Math.max(end,oldEnd),growth+=newLines-oldLines)}return{start:start+shift,end:end+
shift+growth}}var STARTING_WINDOW_MS=40*6e4,LONGEST_ENTRIES=3e4;function fixesAmong(done){return done.filter(({rework:rework2})=>rework2.deltas.length>0)}function entryOf({origin,
rework:rework2}){return{...origin,...summarise(rework2.evidence),commit:null}}async function findingIn(tree,finding,{worktree,reviewed}){return finding.path===null||
finding.lines===null?finding:{...finding,lines:mapLines(finding.lines,await hunksOf(worktree.git,reviewed,tree,finding.path))}}async function reworkEach({workshop,
pull,base,waiting,evidence,startBy}){let{log,cancel}=workshop.host,[{worktree,start},baseTree]=await Promise.all([workshop.openWorktree(),workshop.repository.git.
text(["rev-parse",`${base}^{tree}`])]),uncommittable=new Set((await diffTrees(worktree.git,baseTree,start.tree)).map(({path:path5})=>path5)),batch={workshop,worktree,
base,reviewed:pull.head,baseTree,start,done:[]},before=start;for(let[index,next]of waiting.entries()){let isFull=byteLength(JSON.stringify(batch.done.map(entryOf)))>
LONGEST_ENTRIES;if(before===null||cancel.aborted||isFull||Date.now()>startBy)break;log(`Finding ${index+1} of ${waiting.length}: ${next.origin.url}`);let finding=await findingIn(
before.tree,next.finding,batch),directory=evidence.folder(`finding-${String(index+1).padStart(2,"0")}`),result=await rework({workshop,worktree,before,finding,filesUnderReview:pull.
files,uncommittable,directory});log(verdictText(result.evidence)),batch.done.push({...next,rework:result}),before=haltsTheRun(result.evidence)?null:result.after}
return{...batch,left:waiting.slice(batch.done.length)}}import{randomUUID as randomUUID3}from"node:crypto";var CONTENTS="`contents: write`";function createSignedCommits({octokit,repo},base,steps,contentOf){return toDo("create the commits",CONTENTS,async()=>{let commits=[];
for(let[index,{deltas,tree,message}]of steps.entries()){let entries=[];for(let delta of deltas){let isGone=delta.kind==="deleted",blob=isGone?null:await octokit.
rest.git.createBlob({...repo,content:(await contentOf(delta)).toString("base64"),encoding:"base64"});entries.push({path:delta.path,mode:(isGone?delta.before:delta.
after).mode,type:"blob",sha:blob?.data.sha??null})}if((await octokit.rest.git.createTree({...repo,base_tree:steps[index-1]?.tree??base.tree,tree:entries})).data.
sha!==tree)throw new Problem("GitHub built a tree that is not the one that was verified.","Switch `sign-commits` off.");commits.push((await octokit.rest.git.createCommit(
{...repo,message,tree,parents:[commits.at(-1)??base.commit]})).data.sha)}return commits})}async function fastForward({octokit,repo},branch,sha){await toDo("move\
 the branch",CONTENTS,()=>octokit.rest.git.updateRef({...repo,ref:`heads/${branch}`,sha,force:!1}))}import path3 from"node:path";var AUTHOR={name:"github-actions[bot]",email:"41898282+github-actions[bot]@users.noreply.github.com"};async function treeWith(git,parent,deltas,scratch){let building=git.
with({env:{GIT_INDEX_FILE:path3.join(scratch,"commit-index")}});return await building.bytes(["read-tree",parent]),await stage(building,deltas),building.text(["w\
rite-tree"])}async function commitSteps(git,base,steps){let authored=git.with({config:{"user.name":AUTHOR.name,"user.email":AUTHOR.email}}),commits=[];for(let{tree,
message}of steps)commits.push(await authored.text(["commit-tree","--no-gpg-sign","-p",commits.at(-1)??base,tree],message));return commits}async function recheckOn(tree,batch){for(let done of batch.done){let{outcome,proceed}=classify(done.rework.evidence);outcome==="valid_zero_change"&&!await isStillProven(
tree,done,batch)?obstruct(done.rework,reason("citation_outdated","The code that Codex cited is not in the branch as this run leaves it.")):outcome==="changed"&&
proceed&&await isUndone(tree,done,batch)&&obstruct(done.rework,reason("fix_undone","A later fix in this run took this one back."))}}async function isStillProven(tree,{
finding,rework:rework2},batch){let citations=await checkCitations(batch,tree,lastAttempt(rework2.evidence).citations??[]),suggestion=await suggestionIn(tree,{worktree:batch.
worktree,finding:await findingIn(tree,finding,batch)});return citations.every(({found})=>found)&&suggestion!=="not_applied"}async function isUndone(tree,done,{worktree,
done:all}){let{deltas,after}=done.rework;if(after===null||fixesAmong(all).at(-1)===done)return!1;let since=await diffTrees(worktree.git,after.tree,tree);return deltas.
every(({raw,before})=>since.some(later=>later.raw===raw&&later.after.id===before.id&&later.after.mode===before.mode))}var MOST_CARRIED_OVER=300;async function deliver(batch,destination){let{pull,remote}=destination,fixes=fixesAmong(batch.done),trees=await treesOf(fixes,batch);await recheckOn(
trees.at(-1)??batch.baseTree,batch);let undelivered=movedTo=>({record:recordOf(batch,pull),commits:[],movedTo}),hold=(obstacle,affected,movedTo)=>{for(let{rework:rework2}of affected)
classify(rework2.evidence).proceed&&obstruct(rework2,obstacle);return undelivered(movedTo)},moved=to=>hold(reason("branch_moved","Someone moved the branch while\
 Codex was working."),batch.done,to);if(fixes.length===0&&!batch.done.some(({rework:rework2})=>classify(rework2.evidence).proceed))return undelivered();if(!pull.
isOpen)return hold(reason("pull_request_closed","The pull request was closed while Codex was working."),batch.done);if(pull.head!==batch.base&&pull.head!==batch.
reviewed)return moved(pull.head);let[firstFix]=fixes;if(!firstFix)return undelivered();let record=recordOf(batch,pull),steps=fixes.map((fix,index)=>{let message=commitMessage(
entryOf(fix),index===fixes.length-1?record:null);return{deltas:fix.rework.deltas,tree:trees[index]??"",message}}),commits=[];try{commits=await commit(steps,batch,
destination),await push(commits.at(-1)??batch.base,batch.base,destination)}catch(error2){let head=await remote.head().catch(()=>batch.base);if(head!==null&&head!==
batch.base&&head!==commits.at(-1))return moved(head);if(head===null||head===batch.base){let why=head===null?"The branch was deleted.":batch.workshop.secrets.redact(
messageOf(error2));return hold(reason("push_refused",`The fix could not be pushed. ${why}`),batch.done.slice(batch.done.indexOf(firstFix)))}}let commitOf=id=>commits[fixes.
findIndex(({origin})=>origin.id===id)]??null;return{record:{...record,head:commits.at(-1)??batch.base,findings:record.findings.map(entry=>({...entry,commit:commitOf(
entry.id)}))},commits:commits.map((sha,index)=>({sha,message:steps[index]?.message??""})),pushedTree:trees.at(-1),movedTo:void 0}}function recordOf({workshop,base,
done,left},{number}){return{version:1,id:randomUUID3(),pullRequest:number,base,head:base,model:workshop.model,codexVersion:workshop.codexVersion,findings:done.map(
entryOf),waiting:left.slice(0,MOST_CARRIED_OVER).map(({origin})=>origin.id),waivers:[]}}async function treesOf(fixes,{workshop,baseTree,start}){let trees=[];for(let{
rework:rework2}of fixes){let snapshot=start.tree===baseTree?rework2.after?.tree:void 0;trees.push(snapshot??await treeWith(workshop.repository.git,trees.at(-1)??
baseTree,rework2.deltas,workshop.scratch))}return trees}function commit(steps,{workshop,base,baseTree},{signer}){let{git}=workshop.repository;return signer?createSignedCommits(
signer,{commit:base,tree:baseTree},steps,async({after})=>(await readBlobs(git,[after.id]))[0]??Buffer.alloc(0)):commitSteps(git,base,steps)}async function push(head,base,{
pull,remote,signer}){if(!signer)return remote.push(head,base);if(await remote.head()!==base)throw new Problem("The branch is no longer where it was.","");return fastForward(
signer,pull.branch,head)}import path4 from"node:path";async function setUp({inputs,client,secrets:secrets2,log},{pull,assessment},cancel){refuseUnsupportedPlatform();let login=findLogin(inputs["openai-api-key"],inputs["\
responses-api-endpoint"],"Set `openai-api-key` to a secret that this event can read."),directory=path4.resolve(workspace(),inputs["working-directory"]??"."),repository=await openRepository(
directory,secrets2.toolEnvironment(),{missing:"Add actions/checkout before this step, or correct `working-directory`.",credential:"Set `persist-credentials: fal\
se` on actions/checkout."}),evidence=new EvidenceDirectory(outputDirectory("evidence"),secrets2);setOutput("evidence-dir",evidence.path);let host=runnerHost({log,
cancel,prefersInstalledCodex:login.kind==="own"},evidence.path),pushToken=inputs["push-token"]??inputs["github-token"],access2={serverUrl:context.serverUrl,token:pushToken},
remote=new RemoteBranch(repository,pull.branch,access2);await remote.fetch(pull.head);let first=assessment.waiting[0]?.origin,thread=pull.threads.find(({id})=>id===
subjectOf(first?.id??"")),checks=Promise.all([remote.refuseUnlessPushable(pull.head),acknowledge(client,thread,first?.reviewId??null)]),[opened]=await Promise.allSettled(
[Workshop.open({repository,settings:inputs,login,secrets:secrets2,host}),checks]);if(opened.status==="rejected")throw opened.reason;let workshop=opened.value;await checks.
catch(async error2=>{throw await workshop.close(),error2});let signer=inputs["sign-commits"]==="true"?createClient(pushToken,`${client.repo.owner}/${client.repo.
repo}`,log):void 0;return{workshop,remote:new RemoteBranch(workshop.repository,pull.branch,access2),signer,evidence}}var Cancelled=class extends Problem{constructor(){super("The job was cancelled, and its findings go on waiting.","Comment `/rework` to continue.")}};async function reworkWaiting(context2,keeper,publisher){
let cancel=cancellation(),site;try{site=await setUp(context2,keeper.view,cancel),await site.remote.checkOut(keeper.view.pull.head);let startBy=Date.now()+STARTING_WINDOW_MS,
{batch,delivery}=await reworkFrom(keeper.view.pull.head,{keeper,site,startBy},site.evidence),base=delivery.movedTo;await followBranch(site,batch,delivery,context2)&&
base&&Date.now()<startBy&&(context2.log("The branch moved while Codex was working. Starting again from its new head."),await keeper.refresh({withFiles:!0}),await site.
remote.fetch(keeper.view.pull.head),{batch,delivery}=await reworkFrom(base,{keeper,site,startBy},site.evidence.folder("restart")),await followBranch(site,batch,
delivery,context2)),delivery.record.findings.length>0&&await publisher.publish(delivery.record,await detailsOf(batch,delivery))}catch(error2){throw cancel.aborted?
new Cancelled:error2}finally{await site?.workshop.close()}}async function reworkFrom(base,{keeper,site,startBy},evidence){let{workshop,remote,signer}=site,batch=await reworkEach(
{workshop,pull:keeper.view.pull,base,waiting:keeper.view.assessment.waiting,evidence,startBy});workshop.host.cancel.throwIfAborted(),await keeper.refresh();let delivery=await deliver(
batch,{pull:keeper.view.pull,remote,signer});return delivery.commits.length>0&&await keeper.notePush(base,delivery.commits),{batch,delivery}}async function followBranch({
remote,evidence},batch,{commits,movedTo},{warn}){let pushed=commits.at(-1)?.sha,hasFixes=fixesAmong(batch.done).length>0;try{return pushed?await remote.adopt(pushed):
hasFixes&&await putBack({worktree:batch.worktree,directory:evidence},batch.start),movedTo&&await remote.checkOut(movedTo),!0}catch(error2){if(!(error2 instanceof
Problem))throw error2;return warn(error2.message),!1}}async function detailsOf(batch,{pushedTree}){let{secrets:secrets2}=batch.workshop,details=new Map;for(let{
origin,finding,rework:rework2}of batch.done){let{lines}=await findingIn(pushedTree??batch.base,finding,batch);details.set(origin.id,{evidence:rework2.evidence,lines,
patch:secrets2.redact(String(rework2.patch)),abandoned:secrets2.redact(rework2.abandoned)})}return details}async function wakeUp(context2){let target=await wakeUpOf(context2),keeper=target&&await Gatekeeper.open(context2,target);if(!target||!keeper?.view.pull.isOpen){
keeper&&context2.log("The pull request is closed. There is nothing to do."),setOutputs(void 0,void 0);return}let publisher=new Publisher(context2,keeper);try{await doOutstanding(
context2,target,keeper,publisher),await keeper.settle()}catch(error2){if(error2 instanceof Forbidden&&hasReadOnlyToken(keeper.view.pull.isFork)){context2.log("T\
his event's token is read-only. A workflow on `workflow_run` can set the gate: see docs/workflows.md."),setOutputs(void 0,void 0);return}throw error2 instanceof
Cancelled||await keeper.refresh().then(()=>keeper.settle()).catch(()=>{}),setOutput("proceed",!1),error2}await report(context2,keeper.view,publisher.run)}async function doOutstanding(context2,{
queueCommit},keeper,publisher){await publisher.recordWaivers(),!(context2.inputs.mode!=="rework"||queueCommit)&&(await publisher.catchUp(),keeper.view.assessment.
waiting.length!==0&&(await keeper.announce(),await reworkWaiting(context2,keeper,publisher)))}async function report({log,secrets:secrets2},view,run){let{assessment,
gate}=view;for(let{url,why}of assessment.leftAlone)log(`Left alone: ${url} ${why}`);for(let{url,why}of assessment.ignoredCommands)log(`Command without effect: ${url}\
 ${why}`);log(`${GATE_NAME}: ${gate.state}. ${gate.description}.`),setOutputs(view,run),process.env.GITHUB_STEP_SUMMARY&&await summary.addRaw(secrets2.redact(stepSummary(
gate,assessment,run)),!0).write()}function setOutputs(view,run){let findings=run?.record.findings??[],worst=worstOf(findings);setOutput("outcome",worst?.outcome??
"skipped"),setOutput("proceed",worst?.proceed??!1),setOutput("records",findings),setOutput("head-sha",view?.pull.head??""),setOutput("pending",view&&!view.pull.
isFork?pendingCount(view.pull,view.assessment):0)}var secrets=new Secrets(process.env),safe=text2=>logLine(secrets.redact(text2));function createContext(){let inputs=readInputs(),repository=process.env.GITHUB_REPOSITORY;
if(!repository)throw new Problem("GITHUB_REPOSITORY is not set.","Run this in a workflow, or use the `rework-gate` command.");secrets.add(inputs["github-token"],
inputs["push-token"],inputs["openai-api-key"]);let log=line=>info(safe(line));return{inputs,secrets,log,warn:line=>warning(safe(line)),client:createClient(inputs["\
github-token"],repository,log),runUrl:context.runId?`${context.serverUrl}/${repository}/actions/runs/${context.runId}`:null}}try{let context2=createContext();await(context2.
inputs.mode==="audit"?auditRepository(context2):wakeUp(context2))}catch(error2){setFailed(safe(explain(error2)))}
