import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{GATE_NAME,LONGEST_BODY,PullRequestNumber,PullRequestState,RemoteBranch,ReviewSettings,canBeRequested,capNotice,causeAndRemedy,commandAnswer,commandComment,
commitAndPush,commitLink,commitStyleOf,commitTrees,commitsOf,dropNotice,findPullRequest,fixMessage,getsReply,headline,heldIn,latestRun,missingReplies,newResults,
packedPatch,partsOf,pathList,pendingCount,policyOf,publicDetails,publishResults,publishWaiting,readCommits,readResults,recordOf,refuseUnlessPushable,resultOf,reviewersDue,
roomToSave,runComment,runReport,sort,stillWanted,threadReply,undoMessage,whyOnlyOffered,work,workInto,writeResults}from"./shared.index.pr.js";import{AUDIT_FORMATS,
auditOf,scanRepository}from"./shared.audit.index.js";import{Forbidden,MARK,NO_RETRY,REACTIONS,RateLimited,TRAILERS,bullets,carriedOver,code,commandRecord,commitFor,
context,createClient,explainingFailure,isBot,isOffered,isSamePerson,kindOf,link,plain,postIdOf,postsOf,reactionChanges,require_tunnel,require_undici,runIdOf,sourceIdOf,
statusOf,table,trailersIn}from"./shared.audit.index.pr.js";import{cancellation}from"./shared.commands.index.pr.js";import{createEmptyRepository,createObjectStore,createScratch,
diffTrees,entriesAfter,findCodex,findLogin,isInCheckout,mergeOnto,openRepository,pathsChanged,readCommit,treeOf,treeWith,withPatch}from"./shared.commands.index.library.pr.js";
import{AuditSettings,SYSTEM_PATH,Secrets,Settings,blocks,classify,cut,lastAttempt,logLine,object,oneLine,oneOf,parseInputs,refuseUnsupportedPlatform,string,text,
totalUsage,worstOf}from"./shared.audit.commands.index.library.pr.js";import{Problem,explain}from"./shared.audit.cli.commands.index.library.pr.js";import{__callDispose,__toESM,__using}from"./shared.js";import*as os from"os";function toCommandValue(input){return input==null?"":typeof input=="string"||input instanceof String?input:JSON.stringify(input)}function toCommandProperties(annotationProperties){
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
issueCommand("warning",toCommandProperties(properties),message instanceof Error?message.toString():message)}function info(message){process.stdout.write(message+os4.EOL)}import fs3 from"node:fs";import path2 from"node:path";import fs2 from"node:fs";import os5 from"node:os";import path from"node:path";function inWorkspace(file="."){return path.resolve(process.env.GITHUB_WORKSPACE||process.cwd(),file)}function runnerTemp(){return process.env.RUNNER_TEMP||os5.tmpdir()}
function outputDirectory(name){return fs2.mkdirSync(runnerTemp(),{recursive:!0}),fs2.mkdtempSync(path.join(runnerTemp(),`rework-gate-${name}-`))}function openCheckout({
inputs,secrets:secrets2}){return openRepository(inWorkspace(inputs["working-directory"]),secrets2.toolEnvironment(),{missing:"Add actions/checkout before this s\
tep, or correct `working-directory`.",credential:"Set `persist-credentials: false` on actions/checkout."})}function runnerMachine(login,log,cancel){return{env:process.
env,scratchParent:runnerTemp(),toolCache:process.env.RUNNER_TOOL_CACHE||path.join(runnerTemp(),"tools"),prefersInstalledCodex:login.kind==="own",isEvidenceShared:!0,
log,cancel}}async function auditRepository({inputs,client,log,warn}){let history=await scanRepository(client,{since:inputs.since??null,recordAuthors:inputs["record-authors"],
log}),audit=auditOf(history),directory=outputDirectory("audit");for(let{extension,render}of Object.values(AUDIT_FORMATS))fs3.writeFileSync(path2.join(directory,
`audit.${extension}`),render(audit,history));if(process.env.GITHUB_STEP_SUMMARY&&await summary.addRaw(AUDIT_FORMATS.markdown.render(audit,history)).write(),setOutput(
"report-dir",directory),setOutput("held-rate-rising",audit.trend.rising),setOutput("trend",audit.trend.sentence),(audit.trend.rising?warn:log)(audit.trend.sentence),
audit.cutShort)throw new Problem(`The scan was cut short, so the report is partial. ${audit.cutShort}`,"A shorter period, set with `since`, needs fewer requests\
.")}var ActionInputs=object({mode:oneOf("rework","work","publish","gate","audit").default("rework"),"github-token":string("Leave it out to use the job's own token."),
"push-token":text,"sign-commits":oneOf("true","false").default("false"),"resolve-threads":oneOf("none","bots","all").default("none"),"openai-api-key":text,"pr-n\
umber":PullRequestNumber.optional(),"working-directory":text,"results-dir":text,...ReviewSettings.shape,...AuditSettings.shape});function readInputs(){let label=name=>`\
The input \`${name}\``,inputs=parseInputs(ActionInputs,getInput,label);if(inputs.mode==="publish"&&!inputs["results-dir"])throw new Problem(`${label("results-di\
r")} is missing.`,"Set it to the folder that `mode: work` gave.");return{...inputs,settings:parseInputs(Settings,getInput,label)}}import{setTimeout as sleep}from"node:timers/promises";var CHECK_NAME="Codex rework",PULL_REQUESTS="`pull-requests: write`";async function once(create,find){for(let tries=1;;tries++)try{return await create()}catch(error2){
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
`set the ${GATE_NAME} status`,"`statuses: write`",()=>octokit.rest.repos.createCommitStatus({...repo,sha,context:GATE_NAME,state,description,target_url:url}))}async function react({
graphql},changes){let mutation=`mutation { ${changes.flatMap(({post,remove,add})=>{let field=(name,content)=>`${name}(input: { subjectId: ${JSON.stringify(post.
nodeId??post.id)}, content: ${content} }) { clientMutationId }`;return[...remove.map(content=>field("removeReaction",content)),field("addReaction",add)]}).map((field,index)=>`\
r${index}: ${field}`).join(`
`)} }`;await explainingFailure("write to the pull request",PULL_REQUESTS,()=>graphql(mutation,{}))}function requestReview(client,number,reviewers){return explainingFailure(
"request review",PULL_REQUESTS,async()=>{try{return reviewers.length>0&&await client.octokit.rest.pulls.requestReviewers({...client.repo,pull_number:number,reviewers}),
[]}catch(error2){if(statusOf(error2)!==422)throw error2;return reviewers.length===1?reviewers:(await Promise.all(reviewers.map(login=>requestReview(client,number,
[login])))).flat()}})}async function resolveThreads({graphql},threads){let fields=threads.map((id,index)=>`t${index}: resolveReviewThread(input: { threadId: ${JSON.
stringify(id)} }) { clientMutationId }`);await explainingFailure("resolve threads","`contents: write`",()=>graphql(`mutation { ${fields.join(`
`)} }`,{}))}var MOST_WRITES=5;async function announceGate(writer,state){state.view.pull.status?.state!==state.view.gate.state&&await write(writer,state)}async function settleGate(writer,state){
if(!(!state.hasPosted&&!state.target.queueCommit&&shows(state.view,state.view.pull.head,state.view.pull.status)))for(let writes=0;writes<MOST_WRITES;writes++){let{
pull,gate}=state.view;if(await write(writer,state),await state.refresh(),shows(state.view,pull.head,gate))return}}function shows({pull,gate},head,status){return pull.
head===head&&gate.state===status?.state&&gate.description===status.description}function write({client,runUrl},{view,target}){let{pull,gate,assessment}=view;return setGate(
client,target.queueCommit??pull.head,gate,[...assessment.offered,...assessment.flags].at(-1)?.url??runUrl)}import{randomUUID as randomUUID2}from"node:crypto";var MOST_ANNOTATIONS=50;function checkRun(run){let{findings}=run.record,held=heldIn(run),annotations=findings.toSorted((a,b)=>Number(a.proceed)-Number(b.proceed)).
flatMap(entry=>{if(entry.path===null)return[];let details=run.details.get(entry.id),start=Math.max(1,details?.lines?.start??1),reasons=details?classify(details.
evidence).reasons.map(({message})=>message):entry.reasons;return[{path:entry.path,start_line:start,end_line:Math.max(start,details?.lines?.end??1),annotation_level:held.
includes(entry)?"failure":"notice",title:resultOf(entry,details),message:cut(oneLine(reasons.join(" ")),2e3)}]});return{conclusion:held.length>0?"failure":findings.
every(({proceed})=>proceed)?"success":"neutral",output:{title:headline(run),summary:runReport(run,LONGEST_BODY),annotations:annotations.slice(0,MOST_ANNOTATIONS)}}}function orWarn({warn},request){return request.catch(error2=>{if(!(error2 instanceof Problem)||error2 instanceof RateLimited)throw error2;warn(error2.message)})}var REPLIES_AT_ONCE=20,BODY=`${MARK}replies -->`,PERMISSION="`pull-requests: write`";function postAsReview({graphql},pullRequest,replies){return explainingFailure(
"post the replies as one review",PERMISSION,async()=>{let{addPullRequestReview}=await graphql(`mutation($pullRequest: ID!, $body: String!) {
        addPullRequestReview(input: { pullRequestId: $pullRequest, body: $body }) { pullRequestReview { id } } }`,{pullRequest,body:BODY,...NO_RETRY}),review=addPullRequestReview.
pullRequestReview.id;for(let from=0;from<replies.length;from+=REPLIES_AT_ONCE){let some=replies.slice(from,from+REPLIES_AT_ONCE),fields=some.map(({thread},index)=>`\
r${index}: addPullRequestReviewThreadReply(input: { pullRequestReviewId: $review,
          pullRequestReviewThreadId: ${JSON.stringify(thread)}, body: $body${index} }) { clientMutationId }`);from+some.length===replies.length&&fields.push("su\
bmitPullRequestReview(input: { pullRequestReviewId: $review, event: COMMENT }) { clientMutationId }");let parameters=some.map((_,index)=>`$body${index}: String!`).
join(", "),bodies=Object.fromEntries(some.map(({body},index)=>[`body${index}`,body]));await graphql(`mutation($review: ID!, ${parameters}) { ${fields.join(`
`)} }`,{review,...bodies,...NO_RETRY})}})}async function deletePendingReview({graphql},review){await explainingFailure("delete its own pending review",PERMISSION,
()=>graphql("mutation($review: ID!) { deletePullRequestReview(input: { pullRequestReviewId: $review }) { clientMutationId } }",{review}))}async function reply({client,secrets:secrets2,warn},{view},to,body){let isPosted=await postReply(client,view.pull.number,to,secrets2.redact(body));return isPosted||
warn(`GitHub takes no reply to ${to.url}.`),isPosted}async function replyInThreads(context2,state,run,part,overview){let{client,secrets:secrets2}=context2,due=()=>missingReplies(
state.view.pull,part).map(({entry,to})=>({to,thread:sourceIdOf(entry.id),body:secrets2.redact(threadReply(run,entry,overview.url))}));if(due().length>1){let posting=postAsReview(
client,state.view.pull.nodeId,due()).then(()=>!0);if(await orWarn(context2,posting))return;await state.refresh(),await clearPendingReplies(context2,state)}for(let{
to,body}of due())await orWarn(context2,reply(context2,state,to,body))}async function clearPendingReplies(context2,{view}){let{pendingReplies}=view.pull;pendingReplies&&
await orWarn(context2,deletePendingReview(context2.client,pendingReplies))}async function resolveProceeded(context2,{view:{pull,assessment}},{findings}){let{client,
resolves}=context2,open=[...assessment.waiting.map(({origin})=>origin),...assessment.unsorted].map(({id})=>sourceIdOf(id)),threads=pull.threads.filter(({id,comments:[
first],resolvedBy,isResolvedByGate})=>(resolves==="all"||resolves==="bots"&&isBot(first?.author??""))&&findings.some(entry=>entry.proceed&&!entry.claim?.isRepeat&&
sourceIdOf(entry.id)===id)&&!open.includes(id)&&resolvedBy===void 0&&!isResolvedByGate).map(({id})=>id);threads.length>0&&await orWarn(context2,resolveThreads(client,
threads))}var MOST_AT_ONCE=10,MOST_REACTIONS=50,Publisher=class{run;hasReacted=!1;context;state;constructor(context2,state){this.context=context2,this.state=state}async rememberSortings(){
let{client}=this.context,{pull}=this.state.view,changes=reactionChanges(postsOf(pull),client.isPersonal?[]:pull.sortings??[]),isRequest=({add})=>+(add===REACTIONS.
request),first=changes.toSorted((a,b)=>isRequest(a)-isRequest(b)).slice(0,MOST_REACTIONS);if(first.length===0)return;let reacting=react(client,first).then(()=>!0);
this.hasReacted=await orWarn(this.context,reacting)??!1}async acknowledge([first]){let{pull}=this.state.view,id=postIdOf(first?.origin.id??""),thread=pull.threads.
find(each=>each.id===id),post=thread?.comments[0]??postsOf(pull).find(each=>each.id===id);!post||this.hasReacted||await react(this.context.client,[{post,remove:[],
add:REACTIONS.request}]).catch(error2=>{if(thread&&error2 instanceof Forbidden)throw error2})}async tellCaps(){let{capped,dropped,history}=this.state.view.assessment;
for(let each of capped.filter(({notice})=>!history.answered.has(notice)))await this.comment(capNotice(each));for(let flag of dropped){let notice=`dropped ${flag.
id}`;history.answered.has(notice)||await this.comment(dropNotice(notice,flag))}}async recordWaivers(){let unrecorded=this.state.view.assessment.unrecordedWaivers;
for(let from=0;from<unrecorded.length;from+=MOST_AT_ONCE)await this.recordCommands({waivers:unrecorded.slice(from,from+MOST_AT_ONCE)})}async recordCommands(commands){
let{number,head}=this.state.view.pull,place={id:randomUUID2(),pullRequest:number,base:head,head},nothing={model:null,codexVersion:null,findings:[],waiting:[],waivers:[]};
await this.comment(commandComment({version:1,...place,...nothing,...commands}))}async answerCommands(){for(let{to,text:text2}of this.state.view.assessment.answers.
slice(-MOST_AT_ONCE))await this.answer(to,text2,{to:to.id})}async withdrawResolved(started){let{pull,assessment}=this.state.view;for(let finding of started.filter(
each=>!stillWanted(each,assessment))){let{id}=finding.origin,first=pull.threads.find(thread=>thread.id===sourceIdOf(id))?.comments[0];first&&assessment.waiting.
some(({origin,isResolved})=>origin.id===id&&isResolved&&!finding.isResolved)&&await this.answer(first,"The thread was resolved meanwhile, so nothing was pushed.",
{to:id,withdrawn:id})}}async answer(to,text2,marker){let first=this.state.view.pull.threads.find(({comments})=>comments.some(({id})=>id===to.id))?.comments[0];if(!first)
return void await this.comment(commandAnswer(marker,text2,to.url));let body=commandAnswer(marker,text2,null);await reply(this.context,this.state,first,body)&&await this.
state.noteReply(first,body)}async requestReviewOf(findings){let{pull,assessment}=this.state.view,due=reviewersDue(findings.map(finding=>({...finding,proceed:!0})),
pull,assessment);await requestReview(this.context.client,pull.number,due.filter(login=>canBeRequested(login,pull)))}async publish(record,details,{isLast}){let parts=partsOf(
record),batch={...this.runOf(record,parts,details),isGoingOn:!isLast},earlier=this.run&&runIdOf(this.run.record)===runIdOf(record)?this.run:void 0;this.run={...batch,
record:{...record,findings:[...earlier?.record.findings??[],...record.findings]},details:new Map([...earlier?.details??[],...batch.details])};for(let part of parts){
let post=await this.comment(runComment(batch,parts,part));part===parts.at(-1)&&record.findings.length>0&&await this.followUp(this.run,post,!1),await replyInThreads(
this.context,this.state,batch,part,post),await resolveProceeded(this.context,this.state,part)}isLast||await announceGate(this.context,this.state)}async catchUp(){
let{pull,assessment,gate}=this.state.view,latest=latestRun(assessment),isGateBehind=pull.status?.state!==gate.state&&latest?.record.head===pull.head&&latest.record.
findings.every(finding=>kindOf(finding)!=="thread"||!getsReply(finding));if(latest&&(isGateBehind||missingReplies(pull,latest.record).length>0)){let run=this.runOf(
latest.record,[],new Map);await this.followUp(run,latest.post,!0),await replyInThreads(this.context,this.state,run,latest.record,latest.post),await resolveProceeded(
this.context,this.state,latest.record)}for(let record of assessment.history.unpublished)await this.publish(record,new Map,{isLast:!0})}runOf(record,parts,details){
let{pull,assessment}=this.state.view,due=reviewersDue(record.findings,pull,assessment),reviewers={requested:due.filter(login=>canBeRequested(login,pull)),unreachable:due.
filter(login=>!canBeRequested(login,pull))},{secrets:secrets2,trigger,fixes,runUrl}=this.context,published=parts.flatMap(part=>part.findings.flatMap(entry=>{let known=details.
get(entry.id);return known?[[entry.id,publicDetails(entry,known,secrets2,roomToSave(entry,part))]]:[]})),takesReplies=trigger!=="command"&&!pull.isDraft;return{
record,details:new Map(published),reviewers,takesReplies,makesFixes:fixes!=="none",runUrl}}async comment(body){let post=await postComment(this.context.client,this.
state.view.pull.number,this.context.secrets.redact(body));return await this.state.noteComment(post),post}async followUp(run,post,isRepeat){let{client,secrets:secrets2,
warn}=this.context,{record,reviewers}=run,{pull}=this.state.view,hasReviewedSince=login=>pull.reviews.some(({author,at,isOwn})=>!isOwn&&isSamePerson(author,login)&&
at>post.at),due=reviewers.requested.filter(login=>!hasReviewedSince(login)),[refused=[]]=await Promise.all([orWarn(this.context,requestReview(client,pull.number,
due)),orWarn(this.context,postCheckRun(client,record.head,record.id,secrets2.redactAll(checkRun(run)),isRepeat))]);for(let login of refused)warn(`Review cannot \
be re-requested from ${login}, who is no collaborator.`)}};var Cancelled=class extends Problem{constructor(){super("The job was cancelled, and its findings go on waiting.","Comment `/rework` to continue.")}};async function doOutstanding(context2,state,steps){
let publisher=new Publisher(context2,state);try{await publisher.recordWaivers(),steps.applyAndUndo&&(await clearPendingReplies(context2,state),await publisher.catchUp()),
await steps.publishResults?.(publisher);let{toApply,toUndo}=state.view.assessment;return toApply.length+toUndo.length>0&&await steps.applyAndUndo?.(publisher),steps.
reworkWaiting&&state.view.assessment.waiting.length>0&&await state.readAfterPush(),await steps.sort?.(),await publisher.rememberSortings(),await publisher.answerCommands(),
await publisher.tellCaps(),steps.reworkWaiting&&state.view.assessment.waiting.length>0&&(await announceGate(context2,state),await steps.reworkWaiting(publisher)),
await settleGate(context2,state),publisher.run}catch(error2){throw error2 instanceof Cancelled||await state.refresh().then(()=>settleGate(context2,state)).catch(
()=>{}),error2}}var LONGEST_REPORT=2**19,MOST_ROWS=700,ORDER=["Flagged","Waiting","Reworked","Confirmed","Cleared","Left alone"];function stepSummary({pull,assessment,gate},run){
let{standings,ignoredCommands,unlistedBots}=assessment,rows=standings.toSorted((a,b)=>ORDER.indexOf(a.state)-ORDER.indexOf(b.state)).slice(0,MOST_ROWS).map(({url,
path:path4,author,state,detail})=>[link(path4===null?"post":code(cut(path4,200)),url),code(author??""),state,detail]),commands=ignoredCommands.slice(-20).map(({
url,why})=>`${link("Command",url)}: ${why}`);return blocks(`### ${code(GATE_NAME)}: ${gate.state}`,`${gate.description}.`,rows.length>0&&table(["Source","By","S\
tate","Detail"],rows),unlistedBots.length>0&&`Bots that were passed over: ${unlistedBots.map(code).join(", ")}. To hear one, put that login in \`allow-bot-users\`\
.`,commands.length>0&&blocks("Commands without effect:",bullets(commands)),tokens(pull.sortingUsage,run),run&&runReport(run,LONGEST_REPORT,run.record.findings,void 0,
{hasOverview:!1}))}function tokens(sorting,run){let attempts=run?.record.findings.flatMap(finding=>finding.attempts)??[],line=(what,{inputTokens,cachedInputTokens,
cacheWriteInputTokens=0,outputTokens})=>{let[input,cached,written,output]=[inputTokens,cachedInputTokens,cacheWriteInputTokens,outputTokens].map(count=>count.toLocaleString(
"en-US"));return`${what}: ${input} input tokens, of which ${cached} were cached and ${written} written to the cache; ${output} output tokens.`},model=run?.record.
model?` with ${code(run.record.model)}`:"",lines=[...sorting?[line("Sorting",sorting)]:[],...attempts.length>0?[line(`Reworks and checks${model}`,totalUsage(attempts.
map(({usage})=>usage)))]:[]];return lines.length>0&&bullets(lines)}async function targetOfEvent({inputs,client,log}){let{eventName,payload}=context,{pull_request,issue:issue2,merge_group,workflow_run}=payload,queued=/\/pr-(\d+)-[0-9a-f]+$/.
exec(merge_group?.head_ref??"")?.[1],number=(inputs["pr-number"]??pull_request?.number??(issue2?.pull_request?issue2.number:queued&&Number(queued)))||workflow_run&&
await findPullRequest(client,{owner:workflow_run.head_repository?.owner?.login,branch:workflow_run.head_branch,sha:workflow_run.head_sha});if(number)return{number,
author:(pull_request??issue2)?.user?.login,queueCommit:merge_group?.head_sha};let problem=new Problem(`This ${eventName} event has no open pull request.`,"Run t\
he step on a pull request's event, or set `pr-number`.");if(!issue2&&!workflow_run)throw problem;log(problem.message)}function hasReadOnlyToken(isFork){return context.
eventName.startsWith("pull_request")&&isFork}import fs4 from"node:fs";import path3 from"node:path";function outcomesText(command,outcomes){return blocks(...new Set(outcomes.map(command==="apply"?ofApply:ofUndo)))}function ofApply(outcome){switch(outcome.kind){case"\
pushed":return`\u2611\uFE0F Applied${commitLink(outcome.commit)}, with no further check. The flag is lifted.`;case"empty":return"The branch has that change alre\
ady, so nothing was pushed. `/rework waive <reason>` lifts the flag.";case"conflict":return`Not applied: the patch ${collides(outcome.paths)}. \`/rework\` has Cod\
ex make the fix again.`;case"refused":return`Not applied. ${plain(cut(outcome.why,600))}

Once that is mended, write \`/rework apply\` again.`}}function ofUndo(outcome){switch(outcome.kind){case"pushed":return`\u21A9\uFE0F Undone${commitLink(outcome.
commit)}. This thread is left to people until the next \`/rework\`.`;case"empty":return"That fix is no longer in the branch, so nothing was pushed.";case"confli\
ct":return`Not undone: the revert ${collides(outcome.paths)}. Revert it by hand.`;case"refused":return`Not undone. ${plain(cut(outcome.why,600))}

Once that is mended, write \`/rework undo\` again.`}}function collides(paths){return paths.length>0?`collides with later changes to ${pathList(paths)}`:"no long\
er fits the branch"}function commandedChanges(view){return[...undoings(view),...view.assessment.toApply.map(toApply=>application(toApply,view))]}function application({command,flag},{
pull,assessment}){let{id,url,saved}=flag,record=assessment.history.posted.findLast(({record:record2})=>record2.findings.some(each=>each.id===id))?.record,finding=record?.
findings.find(each=>each.id===id)??{id,url},build=async({store,remote,style},tree)=>{let from=(record&&await fetchedTree({store,remote},record.head,pull))??tree;
if(!saved?.patch)return null;let to=await withPatch(store,from,saved.patch);if(to||([from,to]=[tree,await withPatch(store,tree,saved.patch)]),!to)return null;let files=await diffTrees(
store.git,{from,to}),report2={subject:saved.subject,summary:isOffered(flag)?saved.summary:""};return{from,to,message:fixMessage({findings:[finding],report:report2,
files,appliedBy:command.post},style)}};return{command,findings:[id],pushedAs:commitBy(command,TRAILERS.finding,id,pull),build}}function undoings({pull,assessment:{
toUndo,history}}){let positionOf=commit=>pull.commits.findIndex(({sha})=>sha===commit);return toUndo.filter(({commit},index)=>index===toUndo.findIndex(other=>other.
commit===commit)).map(({commit,finding,command})=>({command,findings:[...new Set([finding,...history.verdicts.filter(each=>each.commit===commit).map(({id})=>id)])],
sha:positionOf(commit)<0?commitFor(finding,pull)??commit:commit})).toReversed().toSorted((a,b)=>positionOf(b.sha)-positionOf(a.sha)).map(({command,findings,sha})=>({
command,findings,pushedAs:commitBy(command,TRAILERS.undoes,findings[0]??"",pull),build:async({store,remote,style})=>{let from=await fetchedTree({store,remote},sha,
pull);if(!from)return null;let{parents:[parent],message}=await readCommit(store.git,sha);if(!parent)return null;await remote.fetch(parent);let to=await treeOf(store.
git,parent);return{from,to,message:undoMessage({sha,message,findings},command.post,style)}}}))}function commitBy({post},trailer,finding,{commits}){return commits.
find(({message})=>trailersIn(message,TRAILERS.command).includes(post.id)&&trailersIn(message,trailer).includes(finding))?.sha}async function fetchedTree({store,
remote},commit,{commits}){if(!/^[0-9a-f]{40,64}$/.test(commit))return null;try{await remote.fetch(commit)}catch(error2){if(!(error2 instanceof Problem)||commits.
some(({sha})=>sha===commit))throw error2;return await remote.head(),null}return treeOf(store.git,commit)}var MOST_PUSHES=3;async function applyAndUndo({state,publisher,destination},store){let{pull,assessment}=state.view,changes=commandedChanges(state.view),tried=changes.
flatMap(change=>change.pushedAs?[{change,outcome:{kind:"pushed",commit:change.pushedAs}}]:[]),source={store,remote:destination.remote,style:commitStyleOf(destination,
pull)},unpushed=changes.filter(({pushedAs})=>!pushedAs);tried.push(...await push(unpushed,source,destination,state));let[undone,applied]=[commitsOf2("undo",tried),
commitsOf2("apply",tried)],waiting=carriedOver(assessment.waiting);undone.length>0&&await publisher.recordCommands({undone,waiting}),applied.length>0&&await publisher.
recordCommands({applied,waiting});for(let command of new Set(changes.map(({command:command2})=>command2))){let outcomes=tried.filter(({change})=>change.command===
command).map(({outcome})=>outcome),isInThread=pull.threads.some(({comments})=>comments.includes(command.post)),told=outcomes.filter(({kind})=>isInThread||kind!==
"pushed");told.length>0&&await publisher.answer(command.post,outcomesText(command.kind,told),{to:command.post.id,isFinal:!0})}await publisher.requestReviewOf(assessment.
toApply.filter(({flag})=>applied.some(({findings,by})=>findings.includes(flag.id)&&by!==flag.reviewer)).map(({flag})=>flag))}async function push(changes,source,destination,state){
let base=state.view.pull.head;for(let pushes=1;;pushes++){await source.remote.fetch(base);let{plans,failed}=await plan(changes,source,await treeOf(source.store.
git,base));if(plans.length===0)return failed;let result=await commitAndPush(destination,source.store,base,plans);if(result.kind==="pushed"){let commits=plans.map(
({change,message},index)=>({change,message,sha:result.commits[index]??""}));return await state.notePush(base,commits.map(({sha,message})=>({sha,message}))),[...commits.
map(({change,sha})=>({change,outcome:{kind:"pushed",commit:sha}})),...failed]}if(result.kind==="refused"||pushes===MOST_PUSHES){let why=result.kind==="refused"?
result.why:"Someone kept moving the branch.";return[...plans.map(({change})=>({change,outcome:{kind:"refused",why}})),...failed]}base=result.to,await state.refresh()}}
async function plan(changes,source,baseTree){let plans=[],failed=[];for(let change of changes){let onto=plans.at(-1)?.tree??baseTree,built=await change.build(source,
onto),{tree,conflicts}=built?await mergeOnto(source.store,onto,built):{tree:null,conflicts:[]};built&&tree&&tree!==onto?plans.push({change,tree,message:built.message}):
failed.push({change,outcome:tree?{kind:"empty"}:{kind:"conflict",paths:conflicts}})}if(plans.length===0||failed.length===0)return{plans,failed};let later=await plan(
failed.map(({change})=>change),source,plans.at(-1)?.tree??baseTree);return{plans:[...plans,...later.plans],failed:later.failed}}function commitsOf2(kind,tried){
return tried.flatMap(({change:{command,findings},outcome})=>command.kind===kind&&outcome.kind==="pushed"?[{...commandRecord(command,findings),commit:outcome.commit}]:
[])}async function checkAccess({state,publisher,destination:{remote}},fixes){let{pull,assessment}=state.view;await remote.fetch(pull.head);let mayPush=fixes==="push"&&
assessment.waiting.some(({finding})=>!finding.claim);await Promise.all([mayPush&&refuseUnlessPushable(remote,pull.head),publisher.acknowledge(assessment.waiting)])}
function createDeliver(request,log){let{state}=request,leftBehind=new Set;return async batch=>{await state.refresh();let{pull,assessment}=state.view,{base,commits,
findings}=batch.results,isWanted=finding=>stillWanted(finding,assessment)!==void 0,unwanted=findings.filter(finding=>!isWanted(finding)).map(({origin})=>origin.
id);for(let id of unwanted)log(`Leaving out finding ${id}, which is no longer wanted as it was.`);let head=leftBehind.has(pull.head)?base:pull.head,dependsOnHead=findings.
some(({evidence})=>classify(evidence).proceed&&!lastAttempt(evidence).claim),isOutdated=head!==base&&dependsOnHead||commits.some(({finding})=>unwanted.includes(
finding)),publication=pull.isOpen&&isOutdated?{kind:"moved",head}:await publishResults(request,batch);return publication.kind==="published"?{...publication,kind:"\
taken",isWanted}:(publication.head!==base&&leftBehind.add(base),{kind:"outdated",head:publication.head,isWanted})}}async function offersFor(store,results,policy){let commits=await commitsOf(results,store),offers=[];for(let{id,change}of commits){let obstacles=whyOnlyOffered(await pathsChanged(
store.git,change),policy);if(obstacles.length===0)continue;let packed=await packedPatch(store,commits[0]?.change.from??change.from,change),patch=packed===null?null:
{onto:results.base,packed};for(let finding of results.findings.filter(({commit})=>commit===id))offers.push({...finding,commit:null,patch,evidence:{...finding.evidence,
obstacles}})}return offers}async function withoutUnwanted(store,results,isWanted){let commits=await Promise.all((await commitsOf(results,store)).map(async each=>({...each,deltas:await diffTrees(
store.git,each.change)}))),isKept=({finding})=>findings.some(({origin})=>origin.id===finding),findings=results.findings.filter(isWanted);if(commits.every(isKept))
return{...results,findings};for(let count=-1;count!==findings.length;){count=findings.length;let lost=new Set(commits.flatMap(each=>isKept(each)?[]:each.deltas.
map(({path:path4})=>path4))),isAffected=({evidence,checkedFiles,commit})=>lastAttempt(evidence).verify!=="not_set"||checkedFiles.some(file=>lost.has(file))||commits.
some(({id,deltas})=>id===commit&&deltas.some(({path:path4})=>lost.has(path4)));findings=findings.filter(finding=>!classify(finding.evidence).proceed||lastAttempt(
finding.evidence).claim||!isAffected(finding))}let kept=commits.filter(isKept),trees=[await treeOf(store.git,results.base)];for(let{deltas}of kept)trees.push(await treeWith(
store,trees.at(-1)??null,entriesAfter(deltas)));let ids=await commitTrees(store,results.base,trees.slice(1)),rebuilt=id=>ids[kept.findIndex(commit=>commit.id===
id)]??null;return{...results,commits:kept.map(({id,finding})=>({id:rebuilt(id)??id,finding})),findings:findings.map(finding=>({...finding,commit:rebuilt(finding.
commit)})),waiting:[...results.waiting,...results.findings.map(({origin})=>origin.id)]}}async function publishFolder(request,folder,results){let{state,publisher,destination,store,policy,log}=request,leaveWaiting=async()=>{log("The branch has moved \
since the results were made, so their findings go on waiting."),await publishWaiting(request,results)},{posted}=state.view.assessment.history;if(posted.some(({record})=>runIdOf(
record)===results.runId))return log("The results are published already.");if(state.view.pull.head!==results.base)return leaveWaiting();await destination.remote.
fetch(results.base),await readCommits(folder,results,store);let isWanted=finding=>stillWanted(finding,state.view.assessment)!==void 0,offers=await offersFor(store,
results,policy),isOffered2=({origin})=>offers.some(offer=>offer.origin.id===origin.id),rest=await withoutUnwanted(store,results,finding=>isWanted(finding)&&!isOffered2(
finding)),wanted={...rest,findings:[...rest.findings,...offers.filter(isWanted)]};if(wanted.findings.length===0&&results.findings.some(isWanted))return publisher.
publish(recordOf(results,[],state.view.assessment),new Map,{isLast:!0});let{kind}=await publishResults(request,{results:wanted,store,isLast:!0});kind!=="publish\
ed"&&(await state.refresh(),await leaveWaiting())}function loginOf({inputs}){return findLogin(inputs["openai-api-key"],inputs.settings["responses-api-endpoint"],process.env,"Set `openai-api-key` to a secret tha\
t this event can read.")}async function sortForGate(context2,state){let sources=state.view.assessment.unsorted.filter(({isKnownRequest})=>!isKnownRequest);if(sources.
length===0)return;let outage=await sortInto(state,sources,loginOf(context2),context2);outage&&context2.warn(`The new posts could not be sorted, and count as pen\
ding. ${outage.message}`)}async function sortForWork(context2,state){let{inputs,secrets:secrets2,log}=context2,{unsorted}=state.view.assessment;if(unsorted.length===
0)return null;let login=loginOf(context2),needless=new AbortController,machine=runnerMachine(login,log,needless.signal),installing=findCodex({settings:inputs.settings,
secrets:secrets2,machine},inWorkspace()).catch(()=>{}),isNeeded=!1;try{let outage=await sortInto(state,unsorted,login,context2);return isNeeded=!outage&&state.view.
assessment.waiting.length>0,outage}finally{isNeeded||needless.abort(),await installing}}async function sortInto(state,sources,login,{inputs:{settings},secrets:secrets2,
log}){let{model,effort}=settings,request={login,model,effort,sources,author:state.view.pull.author,secrets:secrets2,log},{sortings,usage,outage}=await sort(request);
return await state.noteSortings(sortings,usage),outage}async function prepareWork(context2,pull,waiting){let{inputs,secrets:secrets2,log}=context2,{settings}=inputs;refuseUnsupportedPlatform();let login=loginOf(context2),
repository=await openCheckout(context2);return{repository,run:(empty,deliver)=>{let evidence=outputDirectory("evidence");setOutput("evidence-dir",evidence);let cancel=cancellation(),
machine={...runnerMachine(login,log,cancel),evidence},request={empty,pull,waiting,repository,access:{serverUrl:context.serverUrl,token:inputs["github-token"]},settings,
login,secrets:secrets2,publicText:JSON.stringify([pull,context.payload,context.sha,context2.runUrl]),policy:policyOf(inputs),machine,maxParallel:inputs["max-par\
allel"],maxTokens:inputs["max-tokens"],movesCheckout:inputs.mode==="rework"};return work(request,deliver).catch(error2=>{throw cancel.aborted?new Cancelled:error2})}}}function stepsOf(context2,state,onOutage){let{inputs}=context2;return inputs.mode==="gate"||state.target.queueCommit?inputs["openai-api-key"]?{sort:()=>sortForGate(
context2,state)}:{}:{applyAndUndo:publisher=>withStore(context2,state,(destination,store)=>applyAndUndo({state,publisher,destination},store)),...inputs.mode==="\
publish"?publishSteps(context2,state,onOutage):reworkSteps(context2,state,onOutage)}}function reworkSteps(context2,state,onOutage){let outage=null;return{sort:async()=>{
outage=await sortForWork(context2,state),onOutage(outage)},reworkWaiting:async publisher=>{let{pull,assessment}=state.view,empty=newResults(context2.repository,
pull,assessment.waiting);if(outage)return publishWaiting({state,publisher},{...empty,outage});let waiting=assessment.waiting.filter(({isUnsorted})=>!isUnsorted);
if(waiting.length===0)return;let workHalf=await prepareWork(context2,pull,waiting),request={state,publisher,destination:destinationOf(context2,workHalf.repository,
pull.branch)};await checkAccess(request,context2.inputs.fixes);let deliver=createDeliver(request,context2.log);await workHalf.run(empty,batch=>(onOutage(batch.results.
outage),deliver(batch))),await publisher.withdrawResolved(waiting)}}}function publishSteps(context2,state,onOutage){let{inputs,repository,log}=context2;return{publishResults:async publisher=>{
let folder=inWorkspace(inputs["results-dir"]),results=readResults(folder,{repository,pullRequest:state.view.pull.number});await state.noteSortings(results.sortings,
results.sortingUsage),onOutage(results.outage),results.findings.length+results.waiting.length!==0&&(await withStore(context2,state,(destination,store)=>publishFolder(
{state,publisher,destination,store,policy:policyOf(inputs),log},folder,results)),await publisher.withdrawResolved(results.findings))}}}function destinationOf({inputs,
repository,log},local,branch){let token=inputs["push-token"]??inputs["github-token"];return{remote:new RemoteBranch(local,branch,{serverUrl:context.serverUrl,token}),
author:inputs["commit-author"],signsOff:inputs.signoff==="true",signer:inputs["sign-commits"]==="true"?createClient(token,repository,context,log):void 0}}async function withStore(context2,{
view},step){var _stack=[];try{let{inputs,repository,secrets:secrets2}=context2;let scratch=__using(_stack,createScratch(runnerTemp(),SYSTEM_PATH),!0);let usesCheckout=inputs.
mode!=="publish"||isInCheckout(inWorkspace(inputs["working-directory"]));let empty=()=>fs4.mkdtempSync(path3.join(scratch.path,"repository-"));let local=usesCheckout?
await openCheckout(context2):await createEmptyRepository(empty(),`${context.serverUrl}/${repository}.git`,secrets2.toolEnvironment());await step(destinationOf(context2,
local,view.pull.branch),createObjectStore(local,path3.join(scratch.path,"git")))}catch(_){var _error=_,_hasError=!0}finally{var _promise=__callDispose(_stack,_error,
_hasError);_promise&&await _promise}}async function workIntoFolder(context2,state){let folder=outputDirectory("results");await writeResults(folder,newResults(context2.repository,state.view.pull,[])),
setOutput("results-dir",folder);let outage=await sortForWork(context2,state),{pull,assessment}=state.view,results={...newResults(context2.repository,pull,assessment.
waiting),outage};await writeResults(folder,results);let waiting=toRework(assessment);if(outage||waiting.length===0)return results;let{run}=await prepareWork(context2,
pull,waiting);return workInto(folder,results,deliver=>run(results,deliver))}function toRework({waiting,toApply,toUndo}){let commanded=[...toApply.map(({flag})=>flag.
id),...toUndo.map(({finding})=>finding)].map(sourceIdOf);return waiting.filter(({origin,isUnsorted})=>!isUnsorted&&!commanded.includes(sourceIdOf(origin.id)))}async function wakeUp(context2){let{inputs,client,log}=context2,policy=policyOf(inputs),target=await targetOfEvent(context2),withFiles=inputs.mode==="gate"?inputs["\
openai-api-key"]!==void 0:!0,state=target&&await PullRequestState.open({client,policy},target,{withFiles});if(!state?.view.pull.isOpen)return state&&log("The pu\
ll request is closed. There is nothing to do."),setOutputs(void 0,[]);try{let outage=await(inputs.mode==="work"?workAlone(context2,state):writeToGitHub(context2,
state));if(outage)throw setOutput("outcome","process_failed"),new Problem(causeAndRemedy(outage),"The findings go on waiting.")}catch(error2){if(!(error2 instanceof
Forbidden&&hasReadOnlyToken(state.view.pull.isFork)))throw setOutput("proceed",!1),error2;log("This event's token is read-only. A workflow on `workflow_run` can\
 set the gate: see docs/required-status.md."),setOutputs(void 0,[])}}async function workAlone(context2,state){let results=await workIntoFolder(context2,state),{
view}=state;return setOutputs(view,recordOf(results,results.findings,view.assessment).findings),results.outage}async function writeToGitHub(context2,state){let{
inputs,client,secrets:secrets2,warn,runUrl}=context2,outage=null,steps=stepsOf(context2,state,met=>{outage=met}),run=await doOutstanding({client,trigger:inputs.
trigger,fixes:inputs.fixes,resolves:inputs["resolve-threads"],secrets:secrets2,warn,runUrl},state,steps);return await report(context2,state.view,run),outage}async function report({
log,secrets:secrets2},view,run){let{assessment,gate}=view;for(let{url,why}of assessment.leftAlone)log(`Left alone: ${url} ${why}`);for(let{url,why}of assessment.
ignoredCommands)log(`Command without effect: ${url} ${why}`);for(let bot of assessment.unlistedBots)log(`Passed over: ${bot} is not in \`allow-bot-users\`.`);log(
`${GATE_NAME}: ${gate.state}. ${gate.description}.`),setOutputs(view,run?.record.findings??[]),process.env.GITHUB_STEP_SUMMARY&&await summary.addRaw(secrets2.redact(
stepSummary(view,run)),!0).write()}function setOutputs(view,findings){let worst=worstOf(findings);setOutput("outcome",worst?.outcome??"skipped"),setOutput("proc\
eed",worst?.proceed??!1),setOutput("records",findings),setOutput("head-sha",view?.pull.head??""),setOutput("pending",view&&!view.pull.isFork?pendingCount(view.pull,
view.assessment):0)}var secrets=new Secrets(process.env),safe=text2=>logLine(secrets.redact(text2));function createContext(){let inputs=readInputs(),repository=process.env.GITHUB_REPOSITORY;
if(!repository)throw new Problem("GITHUB_REPOSITORY is not set.","Run this in a workflow, or use the `rework-gate` command.");secrets.add(inputs["github-token"],
inputs["push-token"],inputs["openai-api-key"]);let log=line=>info(safe(line));return{inputs,secrets,log,repository,warn:line=>warning(safe(line)),client:createClient(
inputs["github-token"],repository,context,log),runUrl:context.runId?`${context.serverUrl}/${repository}/actions/runs/${context.runId}`:null}}try{let context2=createContext();
await(context2.inputs.mode==="audit"?auditRepository(context2):wakeUp(context2))}catch(error2){setFailed(safe(explain(error2)))}
