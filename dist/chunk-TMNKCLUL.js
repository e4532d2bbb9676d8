import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Summary,array,boolean,cut,literal,number,object,oneLine,parseJson,string,withUnixLineEnds}from"./chunk-UULIS4NK.js";function isBot(login){return login.endsWith("[bot]")}function bareName(login){let name=login.normalize("NFKC").toLowerCase().replace(/^@|\[bot\]$/g,"");return name===
"copilot"?"copilot-pull-request-reviewer":name}function isSamePerson(one,other){return typeof one=="string"&&one.toLowerCase()===other?.toLowerCase()}var People=class{constructor(author,allowed,hasWriteAccess){
this.author=author;this.allowed=allowed;this.hasWriteAccess=hasWriteAccess}author;allowed;hasWriteAccess;isAuthor(login){return isSamePerson(login,this.author)}isWriter(login){
return login!==null&&!isBot(login)&&this.hasWriteAccess(login)}mayCommand(login){return this.isNamed(login)||this.isWriter(login)}mayReview(login){return this.isNamed(
login)||!this.isAuthor(login)&&this.isWriter(login)}isUntampered({author,editor}){return editor===void 0||isSamePerson(editor,author)||this.mayReview(editor)}isNamed(login){
return login===null?!1:isBot(login)?this.allowed.bots.some(name=>bareName(name)===bareName(login)):this.allowed.users.some(name=>name==="*"||bareName(name)===bareName(
login))}};var COMMAND=/^\/rework(?![\w/-])[:,.]?\s*(waive(?![\w-])[:,.]?)?/i;function parseCommand(body){let text=withUnixLineEnds(body).replace(/^[\s\u200b]+/,""),match=COMMAND.
exec(text.replace(/[\uff01-\uff5e]/g,character=>character.normalize("NFKC")));return match&&{kind:match[1]?"waive":"rework",text:text.slice(match[0].length).trim()}}
function commandIn(post,people){let command=parseCommand(post.body);if(!command)return null;let refuse=refusal=>({refusal,post});return command.kind==="rework"?
people.mayCommand(post.author)?people.isUntampered(post)?{...command,post}:refuse("Someone unauthorised edited this command. Write it again."):refuse("`/rework`\
 needs write access, or a place in `allow-users` or `allow-bot-users`."):people.isWriter(post.author)?post.editor!==void 0&&post.editor!==post.author?refuse("So\
meone else edited this waiver. Write it again."):command.text?{...command,post}:refuse("A waiver needs a reason: write `/rework waive <reason>`."):refuse("A wai\
ver needs write access.")}var Entry=Summary.extend({id:string(),url:string(),path:string().nullable(),reviewer:string(),reviewId:string().nullable(),askedAt:string(),closedAlready:array(
string()),commit:string().nullable()}),Waiver=object({commandId:string(),url:string(),by:string(),at:string(),reason:string(),findings:array(string())}),RunRecord=object(
{version:literal(1),id:string(),pullRequest:number(),base:string(),head:string(),model:string().nullable(),codexVersion:string().nullable(),findings:array(Entry),
waiting:array(string()),waivers:array(Waiver)}),Receipt=object({record:string(),finding:string(),proceed:boolean()}),MARK="<!-- rework-gate:";function subjectOf(findingId){
return findingId.replace(/@.*/,"")}function isMarked(body){return body.startsWith(MARK)}function looksLikeRecord(body){return body.startsWith(`${MARK}record`)}function hide(kind,value){
let escaped=character=>`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`;return`${MARK}${kind} ${JSON.stringify(value).replace(/[<>\u2028\u2029]|-(?=-)|(?<!\w)@/g,
escaped)} -->`}function reveal(kind,schema,body){let opening=`${MARK}${kind} `;return body.startsWith(opening)?parseJson(schema,body.slice(opening.length,body.indexOf(
" -->"))):null}var hideRecord=record=>hide("record",record),hideReceipt=receipt=>hide("reply",receipt),recordIn=body=>reveal("record",RunRecord,body),receiptIn=body=>reveal(
"reply",Receipt,body);var TRIGGERS=["command","changes-requested","review-comments"],BOT_ROUNDS=3;function subjectsOf({threads,reviews},{results}){let reviewWith=id=>reviews.find(review=>review.
id===id),subjects=[...threads.map(thread=>({id:thread.id,thread,review:reviewWith(thread.reviewId),opening:thread.comments[0]})),...reviews.filter(({id,body})=>body.
trim()!==""&&!threads.some(({reviewId})=>reviewId===id)).filter(({state,body})=>state==="CHANGES_REQUESTED"||parseCommand(body)?.kind==="rework").map(review=>({
id:review.id,thread:void 0,review,opening:review}))];for(let{id,reviewId}of results)subjects.some(subject=>subject.id===subjectOf(id))||subjects.push({id:subjectOf(
id),thread:void 0,review:reviewWith(reviewId),opening:void 0});return subjects}function whyLeftAlone({id,thread,review,opening},trigger,people,ledger){if(!opening?.
author||isMarked(opening.body))return"Its first comment, or its author's account, is gone.";if(parseCommand(opening.body))return"Its command does not start a re\
work.";if(trigger==="command")return"`trigger` is `command`.";if(review?.state==="DISMISSED")return"Its review was dismissed.";if(trigger==="changes-requested"&&
review?.state!=="CHANGES_REQUESTED")return"Its review does not request changes.";if(thread?.resolvedBy!==void 0)return"It is resolved.";let isCarriedOver=ledger.
carriedOver.has(id);if(thread?.isOutdated&&!isCarriedOver)return"It is outdated.";if(!people.mayReview(opening.author))return people.isAuthor(opening.author)?"I\
t is by the pull request's author.":"Its author has no write access and is on no allow-list.";if(!people.isUntampered(opening))return"Someone unauthorised edite\
d it.";if(thread?.comments.some(reply=>isDiscussion(reply,opening,people)))return"It is under discussion.";let botRounds=ledger.posted.filter(({record})=>record.
findings.some(({reviewer})=>isBot(reviewer))).length;return isBot(opening.author)&&botRounds>=BOT_ROUNDS&&!isCarriedOver?`Bots have had their ${BOT_ROUNDS} roun\
ds.`:null}function isDiscussion({author,body},opening,people){return isSamePerson(author,opening.author)||isMarked(body)||parseCommand(body)?!1:people.isAuthor(
author)||people.mayReview(author)}function closuresOf({thread,review},reviewer,people){let by=thread?.resolvedBy;return[...by&&(isSamePerson(by,reviewer)||isSamePerson(
`${by}[bot]`,reviewer)||!people.isAuthor(by)&&people.isWriter(by))?[`resolved by ${by}`]:[],...review?.state==="DISMISSED"?["dismissed"]:[]]}function waitingFinding(subject,ask,people){let{thread,review,opening}=subject;if(!opening)return null;let commander=ask.command?.post.author??null,mayBeRead=post=>!isMarked(
post.body)&&(isSamePerson(post.author,commander)||people.mayReview(post.author))&&people.isUntampered(post),wordsOf=({body,id})=>{let command=parseCommand(body);
return command?command.kind==="rework"&&id!==ask.command?.post.id?command.text:"":withUnixLineEnds(body).trim()},messages=(thread?.comments??[opening]).filter(mayBeRead).
map(post=>({author:post.author,text:wordsOf(post)})).filter(({text})=>text!==""),guidance=ask.command?.text??"",reviewer=people.mayReview(opening.author)?opening.
author:commander;if(reviewer===null||messages.length===0&&guidance==="")return null;let{path=null,lines=null,placement=null,diffHunk=""}=thread??{},context=thread&&
review&&mayBeRead(review)?wordsOf(review):"";return{finding:{messages,context,guidance,path,lines,placement,diffHunk},origin:{id:ask.id,url:opening.url,path,reviewer,
reviewId:review?.id??null,askedAt:ask.at,closedAlready:closuresOf(subject,reviewer,people)}}}function commitMessage({id,path,url},record){let subject=path!==null&&/^[\p{L}\p{N}_./-]{1,120}$/u.test(path)?`Address review of ${path}`:"Address review",trailers=[
`Rework-Finding: ${id}`,...record?[`Rework-Record: ${Buffer.from(JSON.stringify(record)).toString("base64url")}`]:[]];return`${subject}

Reworked by Codex for ${url}

${trailers.join(`
`)}
`}function trailer(message,name){return new RegExp(`^${name}: (\\S+)$`,"m").exec(message)?.[1]}function recordsInCommits({number:number2,commits}){let commitOf=id=>commits.
findLast(({message})=>trailer(message,"Rework-Finding")===id)?.sha??null;return commits.flatMap(({sha,message})=>{let encoded=trailer(message,"Rework-Record"),record=encoded&&
parseJson(RunRecord,Buffer.from(encoded,"base64url").toString());return!record||record.pullRequest!==number2?[]:[{...record,head:sha,waivers:[],findings:record.
findings.map(entry=>({...entry,commit:commitOf(entry.id)}))}]})}var AFTER_EVERYTHING="9999";function readLedger(conversation,believesTrailer){let all=conversation.comments.flatMap(post=>{let record=post.isOwn?recordIn(post.body):
null;return record?.pullRequest===conversation.number?[{record,post}]:[]}),posted=all.filter(({post})=>post.editor===void 0),results=all.flatMap(({record,post})=>record.
findings.map(entry=>post.editor===void 0?{...entry,held:!entry.proceed,at:post.at,url:post.url}:bareFlag(entry.id,post,conversation))),recorded=new Set(results.
map(({id})=>id)),replied=conversation.threads.flatMap(({comments})=>comments).flatMap(post=>{let receipt=post.isOwn?receiptIn(post.body):null;return receipt&&!receipt.
proceed&&!recorded.has(receipt.finding)?[bareFlag(receipt.finding,post,conversation)]:[]}),judged=new Set([...recorded,...replied.map(({id})=>id)]),unpublished=recordsInCommits(
conversation).map(record=>({...record,findings:record.findings.filter(({id})=>!judged.has(id)&&believesTrailer(id))})).filter(({findings})=>findings.length>0),pushed=unpublished.
flatMap(({findings})=>findings.map(entry=>({...entry,held:!entry.proceed,at:AFTER_EVERYTHING})));return{posted,unpublished,results:[...results,...replied,...pushed],
waivers:posted.flatMap(({record})=>record.waivers),carriedOver:new Set([...posted.map(({record})=>record),...unpublished].flatMap(({waiting})=>waiting.map(subjectOf)))}}
function bareFlag(id,{at,url},{threads,reviews}){let thread=threads.find(thread2=>thread2.id===subjectOf(id)),review=reviews.find(review2=>review2.id===(thread?.
reviewId??subjectOf(id))),reviewer=(thread?.comments[0]??review)?.author??"";return{id,reviewer,reviewId:review?.id??null,askedAt:at,closedAlready:[],held:!0,at,
url}}function standingAfter(subjectId,happenings){let standing={waiting:null,flag:null,effects:[],isApproved:!1},excused=new Set,reviewer=null,obey=(command,general,at)=>{
let outstanding=[...new Set([standing.flag?.id,standing.waiting?.id])].filter(id=>id!==void 0);outstanding.length===0&&(general||command.kind==="waive")||(standing.
effects.push({command,findings:outstanding}),command.kind==="waive"?waive(outstanding):general&&standing.waiting&&command.text===""||(standing.waiting={id:`${subjectId}\
@${command.post.id}`,at,command}))},waive=findings=>{for(let id of findings)excused.add(id);standing.waiting&&excused.has(standing.waiting.id)&&(standing.waiting=
null),standing.flag&&excused.has(standing.flag.id)&&(standing.flag=null)};for(let happening of happenings.toSorted((a,b)=>a.at<b.at?-1:+(a.at>b.at)))switch(happening.
kind){case"opened":reviewer=happening.reviewer,happening.startsRework&&(standing.waiting={id:subjectId,at:happening.at,command:null});break;case"command":obey(happening.
command,happening.general,happening.at);break;case"recorded waiver":waive(happening.findings);break;case"result":{let{result,isClosedSince}=happening,{waiting}=standing;
waiting&&(waiting.id===result.id||waiting.command===null||waiting.at<result.askedAt)&&(standing.waiting=null),result.held?!excused.has(result.id)&&!isClosedSince&&
(standing.flag=result):standing.flag=null;break}case"approval":isSamePerson(happening.by,standing.flag?.reviewer)&&(standing.flag=null),isSamePerson(happening.by,
reviewer)&&(standing.isApproved=!0,waive([subjectId]))}return standing}function assess(conversation,policy,hasWriteAccess){let people=new People(conversation.author,policy.allowed,hasWriteAccess),believing=believes=>assessBy(readLedger(
conversation,believes),conversation,policy.trigger,people),credulous=believing(()=>!0);if(credulous.ledger.unpublished.length===0)return credulous;let{flags,waiting}=believing(
()=>!1);return believing(id=>waiting.some(({origin})=>origin.id===id)||!flags.some(flag=>subjectOf(flag.id)===subjectOf(id)))}function assessBy(ledger,conversation,trigger,people){
let given=[...conversation.comments,...conversation.reviews,...conversation.threads.flatMap(({comments})=>comments)].flatMap(post=>commandIn(post,people)??[]),commands=new Map(
given.flatMap(command=>"refusal"in command?[]:[[command.post,command]])),waiting=[],flags=[],leftAlone=[],effects=[];for(let subject of subjectsOf(conversation,
ledger)){let isJudged=ledger.results.some(({id})=>subjectOf(id)===subject.id),whyNot=whyLeftAlone(subject,trigger,people,ledger),standing=standingAfter(subject.
id,happeningsTo(subject,whyNot===null,{conversation,ledger,people,commands})),finding=standing.waiting&&waitingFinding(subject,standing.waiting,people);finding&&
waiting.push(finding),standing.flag&&flags.push(standing.flag),effects.push(...standing.effects);let url=subject.opening?.url;!url||finding||(standing.waiting?leftAlone.
push({url,why:"No authorised person says what is wanted. Write it after `/rework`."}):!isJudged&&(whyNot||standing.isApproved)&&leftAlone.push({url,why:whyNot??
"Its reviewer has approved."}))}let findingsUnder=command=>effects.filter(effect=>effect.command===command).flatMap(({findings})=>findings),idle=[...commands.values()].
filter(command=>!effects.some(effect=>effect.command===command));return{ledger,waiting:waiting.toSorted((a,b)=>a.origin.askedAt.localeCompare(b.origin.askedAt)),
flags,leftAlone,ignoredCommands:[...given.flatMap(command=>"refusal"in command?[{url:command.post.url,why:command.refusal}]:[]),...idle.map(({post})=>({url:post.
url,why:"Nothing was flagged or waiting. To rework a thread, write `/rework` in it."}))],unrecordedWaivers:[...commands.values()].filter(command=>command.kind===
"waive"&&!idle.includes(command)&&!ledger.waivers.some(({commandId})=>commandId===command.post.id)).map(command=>{let{id,url,author,at}=command.post;return{commandId:id,
url,by:author??"",at,reason:cut(oneLine(command.text),500),findings:findingsUnder(command)}})}}function happeningsTo(subject,startsRework,{conversation,ledger,people,
commands}){let{id,thread,review,opening}=subject,commandsIn=(posts,general)=>posts.flatMap(post=>{let command=commands.get(post);return command?[{kind:"command",
at:post.at,command,general}]:[]}),results=ledger.results.filter(result=>subjectOf(result.id)===id).map(result=>{let isClosedSince=result.held&&closuresOf(subject,
result.reviewer,people).some(closure=>!result.closedAlready.includes(closure));return{kind:"result",at:result.at,result,isClosedSince}});return[...opening?[{kind:"\
opened",at:opening.at,startsRework,reviewer:opening.author}]:[],...commandsIn([...review?[review]:[],...thread?.comments??[]],!1),...results,...commandsIn([...conversation.
comments,...conversation.reviews.filter(other=>other!==review)],!0),...ledger.waivers.map(({at,findings})=>({kind:"recorded waiver",at,findings})),...conversation.
reviews.filter(({state})=>state==="APPROVED").map(({at,author})=>({kind:"approval",at,by:author}))]}var ATTENTION_KINDS=["open_flag","merged_while_flagged","waiver","edited_record","unreadable_record","foreign_record"];function isSince(since,at){return since===
null||Date.parse(at)>=Date.parse(since)}function historyOf(pull,since){let reworks=[],attention=[],pullRequest=pull.number,waiversSeen=new Set;for(let{body,at,url,
author,editor,isOwn}of pull.comments.filter(post=>looksLikeRecord(post.body)&&isSince(since,post.at))){let record=recordIn(body),note=(kind,who,detail)=>attention.
push({kind,at,pullRequest,url,who,detail});if(!isOwn)note("foreign_record",author,"Not by the Action's identity. Left out of the figures.");else if(editor!==void 0)
note("edited_record",editor,"Left out of the figures.");else if(record?.pullRequest!==pullRequest)note("unreadable_record",null,"Damaged, or from a later releas\
e. Left out of the figures.");else{let{model,codexVersion}=record;for(let{outcome,proceed,reasons,attempts,path}of record.findings)reworks.push({outcome,proceed,
reasons,attempts,at,pullRequest,url,path,model,codexVersion});for(let waiver of record.waivers.filter(({commandId})=>!waiversSeen.has(commandId)))waiversSeen.add(
waiver.commandId),note("waiver",waiver.by,waiver.reason)}}return{reworks,attention:[...attention,...standingFlags(pull,since)]}}function standingFlags(pull,since){
let{isOpen,mergedAt}=pull;if(!isOpen&&!(mergedAt&&isSince(since,mergedAt)))return[];let isInTime=({at})=>mergedAt===null||at<=mergedAt,records=pull.comments.filter(
post=>looksLikeRecord(post.body)&&isInTime(post)),conversation={...pull,comments:records,reviews:pull.reviews.filter(isInTime)},{flags,ledger}=assess(conversation,
{trigger:"command",allowed:{users:[],bots:[]}},()=>!0),entries=ledger.posted.flatMap(({record})=>record.findings),describe=id=>{let entry=entries.findLast(entry2=>entry2.
id===id);return entry?`${entry.outcome} on ${entry.path??"the review"}`:"Its record was edited."};return flags.map(({id,at,url,reviewer})=>({kind:isOpen?"open_f\
lag":"merged_while_flagged",at:mergedAt??at,pullRequest:pull.number,url,who:reviewer,detail:describe(id)}))}export{isBot,isSamePerson,subjectOf,hideRecord,hideReceipt,receiptIn,TRIGGERS,commitMessage,assess,ATTENTION_KINDS,isSince,historyOf};
