import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{ACTOR,BARE_THREAD,DEFAULT_IDENTITY,NO_RETRY,PAGE_INFO,POST,REACTIONS,assess,bullets,code,commitFor,everyNode,explainingFailure,firstPage,isBot,isSamePerson,
link,loginOf,looksLikeRecord,mayBeTooHeavy,plain,recordIn,sourceIdOf,table,toBareThread,toPost,toReview}from"./shared.audit.index.pr.js";import{DAY_MS,OUTAGES,OUTCOMES,
awaitsApply,blocks,costOf,counted,cut,duration,fenced,printable}from"./shared.audit.commands.index.library.pr.js";import{messageOf}from"./shared.audit.cli.commands.index.library.pr.js";var OUTAGE_CODES=["sandbox_unavailable",...OUTAGES];function outageCodeOf({reasons}){return reasons.find(code2=>OUTAGE_CODES.includes(code2))}function whyLeftOut(judgement){
return outageCodeOf(judgement)?"outage":judgement.reasons.length===1&&judgement.reasons[0]==="needs_input"?"question":null}var isRated=judgement=>whyLeftOut(judgement)===
null;var ATTENTION_KINDS=["open_flag","merged_while_flagged","waiver","applied_fix","undone_fix","edited_record","unreadable_record","foreign_record"];function emptyHistory(source,since){
return{source,since,scanned:0,cutShort:null,olderUnread:!1,reworks:[],claims:[],outages:[],attention:[]}}function isSince(since,at){return since===null||Date.parse(
at)>=Date.parse(since)}function rateOf(count,total){if(total===0)return{count,total,rate:0,low:0,high:1};let rate=count/total,weight=1.959964**2/total,centre=(rate+weight/2)/(1+weight),
reach=Math.sqrt(weight*rate*(1-rate)+weight**2/4)/(1+weight);return{count,total,rate,low:count===0?0:centre-reach,high:count===total?1:centre+reach}}function share(items,matches){
return rateOf(items.filter(matches).length,items.length)}function groupBy(items,keyOf){return Map.groupBy(items,keyOf)}function asIndependent(clusters){let weightOf=({
total:total2})=>Math.min(total2,5),weight=sum(clusters.map(weightOf)),rate=sum(clusters.map(cluster=>weightOf(cluster)*cluster.rate))/weight,variance=sum(clusters.
map(cluster=>(weightOf(cluster)*(cluster.rate-rate)/weight)**2)),estimate=rate===0||rate===1?clusters.length:rate*(1-rate)/variance,total=Math.min(estimate,sum(
clusters.map(cluster=>cluster.total)));return rateOf(Math.round(rate*total),Math.round(total))}function chanceOfRise(before,after){let all=before.total+after.total,
held=before.count+after.count,logFactorials=new Float64Array(all+1),logFactorial=n=>logFactorials[n]??0;for(let n=2;n<=all;n++)logFactorials[n]=logFactorial(n-1)+
Math.log(n);let logChoose=(n,k)=>logFactorial(n)-logFactorial(k)-logFactorial(n-k),chance=0;for(let count=after.count;count<=Math.min(held,after.total);count++)
chance+=Math.exp(logChoose(after.total,count)+logChoose(before.total,held-count)-logChoose(all,held));return Math.min(1,chance)}function sum(values){return values.
reduce((total,value)=>total+value,0)}function spreadOf(values){let sorted=values.toSorted((a,b)=>a-b),percentile=share2=>sorted[Math.ceil(share2*sorted.length)-
1]??0;return{total:sum(values),median:percentile(.5),p90:percentile(.9)}}function percent(share2){return`${(share2*100).toFixed(1)}%`}var VETO="second_opinion_vetoed";function fixesAtMergeOf(reworks){let fates=reworks.flatMap(({fixAtMerge:fixAtMerge2})=>fixAtMerge2??[]),count=fate=>fates.filter(
each=>each===fate).length,known=fates.filter(fate=>fate!=="unknown");return{kept:share(known,fate=>fate==="kept"),undone:count("undone"),reverted:count("reverte\
d"),dropped:count("dropped"),unknown:count("unknown")}}function overruledOf(reworks){let among=held2=>({either:share(held2,({overruledBy})=>overruledBy!==null),
applied:held2.filter(({overruledBy})=>overruledBy==="apply").length,waived:held2.filter(({overruledBy})=>overruledBy==="waiver").length}),held=reworks.filter(rework=>!rework.
proceed&&isRated(rework));return{held:among(held),vetoes:among(held.filter(({reasons})=>reasons.includes(VETO)))}}function claimsByAuthor(checks){let oldestFirst=checks.toSorted((a,b)=>a.at.localeCompare(b.at)),claims=[...groupBy(oldestFirst,({id})=>id).values()];return[...groupBy(
claims,([first])=>first.by)].map(([author,own])=>({author,confirmedAtOnce:share(own,([first])=>first.isConfirmed),confirmed:share(own,all=>all.at(-1)?.isConfirmed===
!0)})).sort((a,b)=>b.confirmed.total-a.confirmed.total||a.author.localeCompare(b.author))}var WEEKS_COMPARED=12,FALSE_ALARM_RATE=.04,LEVEL_WITHOUT_WORST=.2;function weekOf(at){let date=new Date(at);return new Date(date.getTime()-(date.getUTCDay()+6)%
7*DAY_MS).toISOString().slice(0,10)}function trendOf(all){let noRise=sentence2=>({rising:!1,sentence:sentence2,rise:null}),weeks=weeksOf(all).slice(-WEEKS_COMPARED);
if(weeks.length<2)return noRise("A trend needs reworks from at least two weeks.");let attempts=all.filter(({week})=>weeks.includes(week)),rise=lastingRise(attempts,
FALSE_ALARM_RATE);return!rise||!lastingRise(withoutWorstPullRequest(attempts,rise),LEVEL_WITHOUT_WORST)?noRise(`The held rate of first attempts shows no lasting\
 rise over the last ${weeks.length} weeks with reworks.`):{rising:!0,sentence:`The held rate of first attempts has risen from ${percent(rise.before.rate)} to ${percent(
rise.after.rate)} since the week of ${rise.week}. That is more than chance or one pull request explains.`,rise}}var weeksOf=attempts=>[...new Set(attempts.map(({
week})=>week))].sort(),heldRate=attempts=>share(attempts,({held})=>held),byPullRequest=attempts=>[...groupBy(attempts,({pullRequest})=>pullRequest).values()];function lastingRise(attempts,level){
let weeks=weeksOf(attempts).slice(1),weighed=some=>asIndependent(byPullRequest(some).map(heldRate)),splits=weeks.map(week=>{let before=attempts.filter(attempt=>attempt.
week<week),after=attempts.filter(attempt=>attempt.week>=week),chance=Math.min(1,chanceOfRise(weighed(before),weighed(after))*weeks.length);return{week,before:heldRate(
before),after:heldRate(after),chance}}),[rise]=splits.filter(({before,after})=>after.rate>before.rate).toSorted((a,b)=>a.chance-b.chance);if(!rise||rise.chance>
level)return;let latest=heldRate(attempts.filter(({week})=>week===weeks.at(-1)));return latest.high<rise.after.rate&&latest.low<=rise.before.rate?void 0:rise}function withoutWorstPullRequest(attempts,{
week,before}){let excess=some=>heldRate(some).count-some.length*before.rate,since=byPullRequest(attempts.filter(attempt=>attempt.week>=week)),[worst]=since.reduce(
(worst2,other)=>excess(other)>excess(worst2)?other:worst2);return attempts.filter(({pullRequest})=>pullRequest!==worst?.pullRequest)}var CONTRADICTIONS=["claimed_change_missing","report_contradicts_diff","named_file_unchanged","stray_file","no_file_named","unreported_change"],MOST_PATHS=10,firstAttemptOf=rework=>rework.
attempts[0]??rework,heldShare=judgements=>share(judgements.filter(isRated),({proceed})=>!proceed);function byOutcome(read){return Object.fromEntries(OUTCOMES.map(
outcome=>[outcome,read(outcome)]))}function endingsOf(all){let judgements=all.filter(isRated),reasons=[...new Set(judgements.flatMap(({proceed,reasons:reasons2})=>proceed?
[]:reasons2))].map(code2=>[code2,share(judgements,({reasons:reasons2})=>reasons2.includes(code2))]);return{held:heldShare(judgements),outcomes:byOutcome(outcome=>share(
judgements,judgement=>judgement.outcome===outcome)),reasons:Object.fromEntries(reasons.sort(([a,one],[b,other])=>other.count-one.count||a.localeCompare(b)))}}function groupsOf(reworks,nameOf){
let{compare}=new Intl.Collator("en",{numeric:!0});return[...groupBy(reworks,nameOf)].map(([name,group])=>({name,firstHeld:heldShare(group.map(firstAttemptOf)),finalHeld:heldShare(
group)})).sort((a,b)=>compare(a.name,b.name))}function outageGroupsOf(outages){let latestFirst=outages.toSorted((a,b)=>b.at.localeCompare(a.at));return[...groupBy(
latestFirst,({code:code2})=>code2)].map(([code2,[latest,...earlier]])=>({code:code2,runs:earlier.length+1,firstAt:(earlier.at(-1)??latest).at,lastAt:latest.at,url:latest.
url}))}function auditOf(history){let{source,since,scanned,cutShort,olderUnread,attention}=history,isAnswer=judgement=>whyLeftOut(judgement)!=="outage",answered=history.
reworks.filter(rework=>isAnswer(firstAttemptOf(rework))),reworks=answered.filter(rework=>isRated(firstAttemptOf(rework))),paths=groupsOf(reworks,({path})=>path??
"(no file)").filter(({firstHeld,finalHeld})=>firstHeld.count+finalHeld.count>0),costs=history.reworks.filter(rework=>isAnswer(rework)||costOf(rework.attempts).tokens>
0).map(({attempts})=>costOf(attempts));return{version:1,source,since,scanned,complete:cutShort===null,cutShort,olderUnread,reworks:history.reworks.length,outcomes:byOutcome(
outcome=>history.reworks.filter(rework=>rework.outcome===outcome).length),firstAttempts:endingsOf(reworks.map(firstAttemptOf)),finalVerdicts:endingsOf(reworks),
cleanExitsHeld:share(reworks,({attempts:[first]})=>first?.exitCode===0&&first.diff==="none"&&!first.proceed),contradictions:share(answered.flatMap(({attempts})=>attempts).
filter(isAnswer),({reasons})=>reasons.some(code2=>CONTRADICTIONS.includes(code2))),questions:share(answered,rework=>whyLeftOut(firstAttemptOf(rework))==="questi\
on"),claims:claimsByAuthor(history.claims),outages:outageGroupsOf(history.outages),fixesAtMerge:fixesAtMergeOf(history.reworks),overruled:overruledOf(history.reworks),
applied:attention.filter(({kind})=>kind==="applied_fix").length,undone:attention.filter(({kind})=>kind==="undone_fix").length,trend:trendOf(reworks.map(rework=>({
week:weekOf(rework.at),pullRequest:rework.pullRequest??rework.url,held:!firstAttemptOf(rework).proceed}))),weeks:groupsOf(reworks,({at})=>weekOf(at)),models:groupsOf(
reworks,({model})=>model??"(Codex's default)"),codexVersions:groupsOf(reworks,({codexVersion})=>codexVersion??"(unknown)"),paths:paths.sort((a,b)=>b.finalHeld.count-
a.finalHeld.count||b.firstHeld.count-a.firstHeld.count).slice(0,MOST_PATHS),cost:{tokens:spreadOf(costs.map(({tokens})=>tokens)),durationMs:spreadOf(costs.map(({
durationMs})=>durationMs))},attention:attention.toSorted((a,b)=>ATTENTION_KINDS.indexOf(a.kind)-ATTENTION_KINDS.indexOf(b.kind)||b.at.localeCompare(a.at))}}function fateOf({findingId,commit,base},conversation){let{commits}=conversation,named=name=>commits.find(({sha})=>sha===name),found=named(commit)??named(commitFor(
findingId,conversation));if(!found)return named(base)?"dropped":"unknown";let later=commits.slice(commits.indexOf(found)+1);return isReverted(commit,later)||isReverted(
found.sha,later)?"reverted":"kept"}function isReverted(sha,later){return later.some((revert,index)=>[...revert.message.matchAll(/^This reverts commit ([0-9a-f]{7,})/gm)].
some(([,name=""])=>sha.startsWith(name))&&!isReverted(revert.sha,later.slice(index+1)))}function historyOf(pull,since){let posted=[],doubted=[];for(let post of pull.comments.filter(({body,at})=>looksLikeRecord(body)&&isSince(since,at))){let read=readRecord(
post,pull.number);"kind"in read?doubted.push({...read,at:post.at,pullRequest:pull.number,url:post.url}):posted.push({post,record:read})}return{reworks:posted.flatMap(
run=>reworksIn(run,posted,pull)),claims:posted.flatMap(claimsIn),outages:posted.flatMap(outagesIn),attention:[...doubted,...commandsIn(posted)],flags:standingFlags(
pull,since)}}function readRecord({body,author,editor,isOwn},pullRequest){let doubt=(kind,who,why)=>({kind,who,detail:`${why}Left out of the figures.`});if(!isOwn)
return doubt("foreign_record",author,"Not by the Action's identity. ");if(editor!==void 0)return doubt("edited_record",editor,"");let record=recordIn(body);return record?.
pullRequest===pullRequest?record:doubt("unreadable_record",null,"Damaged, or from a later release. ")}function reworksIn({record,post},all,pull){let{model,codexVersion,
pullRequest}=record,records=all.map(each=>each.record);return record.findings.filter(({claim})=>!claim).map(finding=>{let{id,attempts,path}=finding,{outcome,proceed,
reasons}=awaitsApply(finding)?attempts.at(-1)??finding:finding,isWaived=records.some(({waivers})=>waivers.some(waiver=>names(waiver,id)&&waiver.at>=post.at)),isApplied=records.
some(({applied})=>applied?.some(command=>names(command,id)));return{outcome,proceed,reasons,attempts,at:post.at,pullRequest,url:post.url,path,model,codexVersion,
overruledBy:proceed?null:isApplied?"apply":isWaived?"waiver":null,fixAtMerge:pull.mergedAt===null?null:fixAtMerge(finding,record,records,pull)}})}function claimsIn({
record:{pullRequest,findings},post:{at,url}}){return findings.flatMap(({id,claim,proceed})=>claim?{id:`${pullRequest} ${sourceIdOf(id)} ${claim.by}`,by:claim.by,
isConfirmed:proceed,at,pullRequest,url}:[])}function names({findings},findingId){return findings.includes(findingId)}function fixAtMerge(finding,run,all,pull){let isAbout=command=>names(
command,finding.id),applying=all.find(({applied})=>applied?.some(isAbout)),commit=applying?.applied?.find(isAbout)?.commit??finding.commit;return commit===null?
null:all.some(({undone})=>undone?.some(isAbout))?"undone":fateOf({findingId:finding.id,commit,base:(applying??run).base},pull)}function outagesIn({record,post:{
at,url}}){return[...new Set([record.outage?.code,...record.findings.map(outageCodeOf)])].flatMap(code2=>code2?[{code:code2,at,pullRequest:record.pullRequest,url}]:
[])}function commandsIn(posted){let seen=new Map;for(let{record,post}of posted){let note=(kind,key,{by,reason})=>{let item={kind,at:post.at,pullRequest:record.pullRequest,
url:post.url,who:by,detail:reason};seen.has(key)||seen.set(key,item)};for(let waiver of record.waivers)note("waiver",waiver.commandId,waiver);for(let[kind,commands=[]]of[
["applied_fix",record.applied],["undone_fix",record.undone]])for(let command of commands)for(let id of command.findings)note(kind,`${command.commandId} ${id}`,command)}
return[...seen.values()]}function standingFlags(pull,since){let{isOpen,mergedAt}=pull;if(!isOpen&&!(mergedAt&&isSince(since,mergedAt)))return[];let isInTime=({at})=>mergedAt===
null||at<=mergedAt,records=pull.comments.filter(isInTime).map(post=>looksLikeRecord(post.body)?post:{...post,body:""}),conversation={...pull,comments:records,reviews:pull.
reviews.filter(isInTime),commits:[]},{flags,history}=assess(conversation,{trigger:"command",fixes:"push",allowed:{users:[],bots:[]}},()=>!0),findings=history.posted.
flatMap(({record})=>record.findings),describe=id=>{let finding=findings.findLast(finding2=>finding2.id===id);return finding?`${finding.outcome} (${finding.reasons[0]}\
) on ${finding.path??"the review"}`:"Its record was edited."};return flags.map(({id,at,url,reviewer})=>({item:{kind:isOpen?"open_flag":"merged_while_flagged",at:mergedAt??
at,pullRequest:pull.number,url,who:reviewer,detail:describe(id)},thread:pull.threads.find(thread=>thread.id===sourceIdOf(id))?.id,raisedAt:at}))}var THREADS_AT_ONCE=50,REPLIES=`... on PullRequestReviewThread { comments(last: 20) { nodes { createdAt author ${ACTOR}
  reactionGroups { content reactors(first: 5) { nodes { __typename ... on Bot { login } } } } } } }`;async function withoutSettled(client,flags,recordAuthors){let isAction=actor=>actor?.
__typename==="Bot"&&[DEFAULT_IDENTITY,...recordAuthors].some(own=>isSamePerson(own,loginOf(actor))),settles=({item,raisedAt},{createdAt,author,reactionGroups})=>isSamePerson(
loginOf(author),item.who)&&createdAt>raisedAt&&(item.kind==="open_flag"||createdAt<=item.at)&&(reactionGroups??[]).some(({content,reactors})=>content===REACTIONS.
settled&&reactors.nodes.some(isAction)),inThreads=flags.filter(({item,thread})=>thread&&!isBot(item.who??"")),settled=new Set;for(let from=0;from<inThreads.length;from+=
THREADS_AT_ONCE){let some=inThreads.slice(from,from+THREADS_AT_ONCE),fields=some.map(({thread},index)=>`t${index}: node(id: ${JSON.stringify(thread)}) { ...repl\
ies }`),threads=await client.graphql(`query { ${fields.join(" ")} } fragment replies on Node { ${REPLIES} }`,{});for(let[index,flag]of some.entries())threads[`t${index}`]?.
comments.nodes.some(reply=>settles(flag,reply))&&settled.add(flag)}return flags.filter(flag=>!settled.has(flag))}var COMMENTS={on:"PullRequest",field:"comments",select:POST},REVIEWS={on:"PullRequest",field:"reviews",filter:"states: [APPROVED, DISMISSED]",select:`id url sta\
te createdAt submittedAt author ${ACTOR}`},THREADS={on:"PullRequest",field:"reviewThreads",select:BARE_THREAD},COMMITS={on:"PullRequest",field:"commits",select:"\
commit { oid message }"},PAGE_SIZE=50,PAGES_BEFORE_GROWING=5,QUERY=`query($owner: String!, $name: String!, $size: Int!, $cursor: String) {
  repository(owner: $owner, name: $name) {
    pullRequests(first: $size, after: $cursor, orderBy: { field: UPDATED_AT, direction: DESC }) {
      ${PAGE_INFO}
      nodes { id number state updatedAt mergedAt author ${ACTOR} ${[COMMENTS,REVIEWS,THREADS,COMMITS].map(connection=>firstPage(connection)).join(" ")} }
    }
  }
}`;async function scanRepository(client,{since,recordAuthors,log}){let source=`${client.repo.owner}/${client.repo.repo}`,history=emptyHistory(source,since),seen=new Set,
flags=[];try{await explainingFailure(`read the pull requests of ${source}`,"`pull-requests: read`",async()=>{for await(let all of pagesOf(client)){let recent=all.
filter(({updatedAt})=>isSince(since,updatedAt));for(let node of recent.filter(({number:number2})=>!seen.has(number2))){let found=historyOf(await readWhole(client,
node,recordAuthors),since);history.reworks.push(...found.reworks),history.claims.push(...found.claims),history.outages.push(...found.outages),history.attention.
push(...found.attention),flags.push(...found.flags),history.scanned=seen.add(node.number).size}if(log(`Read ${counted(history.scanned,"pull request")}, ${counted(
history.reworks.length,"rework")}`),history.olderUnread=recent.length<all.length,history.olderUnread)break}flags=await withoutSettled(client,flags,recordAuthors)})}catch(error){
if(history.scanned===0)throw error;history.cutShort=messageOf(error)}return history.attention.push(...flags.map(({item})=>item)),history}async function*pagesOf(client){
let cursor=null,size=PAGE_SIZE,served=0;for(;;){let page=await readPage(client,cursor,size);if(page===null){size=Math.ceil(size/2),served=0;continue}if(yield page.
nodes.filter(node=>node!==null),!page.pageInfo.hasNextPage)return;cursor=page.pageInfo.endCursor,++served%PAGES_BEFORE_GROWING===0&&(size=Math.min(PAGE_SIZE,size*
2))}}async function readPage(client,cursor,size){try{let variables={cursor,size,...size>1&&NO_RETRY};return(await client.graphql(QUERY,variables)).repository.pullRequests}catch(error){
if(size>1&&mayBeTooHeavy(error))return null;throw error}}async function readWhole(client,node,recordAuthors){let comments=(await everyNode(client,node.id,COMMENTS,
node.comments)).map(toPost),commits=node.mergedAt!==null&&comments.some(({body})=>looksLikeRecord(body))?await everyNode(client,node.id,COMMITS,node.commits):[];
return{number:node.number,author:loginOf(node.author),isOpen:node.state==="OPEN",mergedAt:node.mergedAt,comments:comments.map(post=>({...post,isOwn:post.isOwn||
recordAuthors.some(login=>isSamePerson(login,post.author))})),reviews:(await everyNode(client,node.id,REVIEWS,node.reviews)).map(toReview),threads:(await everyNode(
client,node.id,THREADS,node.reviewThreads)).map(toBareThread),commits:commits.map(({commit})=>({sha:commit.oid,message:commit.message}))}}var reEscapeChar=/\\(\\)?/g,rePropName=RegExp(`[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,"g"),reIsDeepProp=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,
reIsPlainProp=/^\w*$/,getTag=function(value){return Object.prototype.toString.call(value)},isSymbol=function(value){let type=typeof value;return type==="symbol"||
type==="object"&&value&&getTag(value)==="[object Symbol]"},isKey=function(value,object){if(Array.isArray(value))return!1;let type=typeof value;return type==="nu\
mber"||type==="symbol"||type==="boolean"||!value||isSymbol(value)?!0:reIsPlainProp.test(value)||!reIsDeepProp.test(value)||object!=null&&value in Object(object)},
stringToPath=function(string){let result=[];return string.charCodeAt(0)===46&&result.push(""),string.replace(rePropName,function(match,expression,quote,subString){
let key=match;quote?key=subString.replace(reEscapeChar,"$1"):expression&&(key=expression.trim()),result.push(key)}),result},castPath=function(value,object){return Array.
isArray(value)?value:isKey(value,object)?[value]:stringToPath(value)},toKey=function(value){if(typeof value=="string"||isSymbol(value))return value;let result=`${value}`;
return result=="0"&&1/value==-1/0?"-0":result},get=function(object,path){path=castPath(path,object);let index=0,length=path.length;for(;object!=null&&index<length;)
object=object[toKey(path[index++])];return index&&index===length?object:void 0};var is_object=function(obj){return typeof obj=="object"&&obj!==null&&!Array.isArray(obj)};var normalize_columns=function(columns){if(columns==null)return[void 0,void 0];if(typeof columns!="object")return[Error('Invalid option "columns": expect an arr\
ay or an object')];if(Array.isArray(columns)){let newcolumns=[];for(let column of columns)if(typeof column=="string")newcolumns.push({key:column,header:column});else if(typeof column==
"object"&&column!==null&&!Array.isArray(column)){if(!column.key)return[Error('Invalid column definition: property "key" is required')];column.header===void 0&&(column.
header=column.key),newcolumns.push(column)}else return[Error("Invalid column definition: expect a string or an object")];columns=newcolumns}else{let newcolumns=[];
for(let k in columns)newcolumns.push({key:k,header:columns[k]});columns=newcolumns}return[void 0,columns]};var CsvError=class _CsvError extends Error{constructor(code2,message,...contexts){Array.isArray(message)&&(message=message.join(" ")),super(message),Error.captureStackTrace!==
void 0&&Error.captureStackTrace(this,_CsvError),this.code=code2;for(let context of contexts)for(let key in context){let value=context[key];this[key]=Buffer.isBuffer(
value)?value.toString():value==null?value:JSON.parse(JSON.stringify(value))}}};var underscore=function(str){return str.replace(/([A-Z])/g,function(_,match){return"_"+match.toLowerCase()})};var normalize_options=function(opts){let options={};for(let opt in opts)options[underscore(opt)]=opts[opt];if(options.bom===void 0||options.bom===null||options.
bom===!1)options.bom=!1;else if(options.bom!==!0)return[new CsvError("CSV_OPTION_BOOLEAN_INVALID_TYPE",["option `bom` is optional and must be a boolean value,",
`got ${JSON.stringify(options.bom)}`])];if(options.delimiter===void 0||options.delimiter===null)options.delimiter=",";else if(Buffer.isBuffer(options.delimiter))
options.delimiter=options.delimiter.toString();else if(typeof options.delimiter!="string")return[new CsvError("CSV_OPTION_DELIMITER_INVALID_TYPE",["option `deli\
miter` must be a buffer or a string,",`got ${JSON.stringify(options.delimiter)}`])];if(options.quote===void 0||options.quote===null)options.quote='"';else if(options.
quote===!0)options.quote='"';else if(options.quote===!1)options.quote="";else if(Buffer.isBuffer(options.quote))options.quote=options.quote.toString();else if(typeof options.
quote!="string")return[new CsvError("CSV_OPTION_QUOTE_INVALID_TYPE",["option `quote` must be a boolean, a buffer or a string,",`got ${JSON.stringify(options.quote)}`])];
if((options.quoted===void 0||options.quoted===null)&&(options.quoted=!1),options.escape_formulas===void 0||options.escape_formulas===null)options.escape_formulas=
!1;else if(typeof options.escape_formulas!="boolean")return[new CsvError("CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE",["option `escape_formulas` must be a boolean,",
`got ${JSON.stringify(options.escape_formulas)}`])];if((options.quoted_empty===void 0||options.quoted_empty===null)&&(options.quoted_empty=void 0),options.quoted_match===
void 0||options.quoted_match===null||options.quoted_match===!1?options.quoted_match=null:Array.isArray(options.quoted_match)||(options.quoted_match=[options.quoted_match]),
options.quoted_match)for(let quoted_match of options.quoted_match){let isString=typeof quoted_match=="string",isRegExp=quoted_match instanceof RegExp;if(!isString&&
!isRegExp)return[new CsvError("CSV_OPTION_QUOTED_MATCH",["option `quoted_match` must be a string or a regex,",`got ${JSON.stringify(options.quoted_match)}`])]}if((options.
quoted_string===void 0||options.quoted_string===null)&&(options.quoted_string=!1),(options.eof===void 0||options.eof===null)&&(options.eof=!0),options.escape===
void 0||options.escape===null)options.escape='"';else if(Buffer.isBuffer(options.escape))options.escape=options.escape.toString();else if(typeof options.escape!=
"string")return[Error(`Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(options.escape)}`)];if(options.escape.length>1)return[Error(`In\
valid Option: escape must be one character, got ${options.escape.length} characters`)];if(options.header===void 0||options.header===null||options.header===!1)options.
header=!1;else if(options.header!==!0)throw new CsvError("CSV_INVALID_OPTION_HEADER",["option `header` is expected to be a boolean,",`got ${JSON.stringify(options.
header)}`],options);if(options.header_as_comment===void 0||options.header_as_comment===null||options.header_as_comment===!1)options.header_as_comment=!1;else if(options.
header_as_comment===!0)options.header_as_comment="#";else if(Buffer.isBuffer(options.header_as_comment))options.header_as_comment=options.header_as_comment.toString();else if(typeof options.
header_as_comment!="string")throw new CsvError("CSV_INVALID_OPTION_HEADER_AS_COMMENT",["option `header_as_comment` must be a boolean, a string or a buffer,",`go\
t ${JSON.stringify(options.header_as_comment)}`],options);let[errColumns,columns]=normalize_columns(options.columns);if(errColumns!==void 0)return[errColumns];if(options.
columns=columns,(options.quoted===void 0||options.quoted===null)&&(options.quoted=!1),(options.cast===void 0||options.cast===null)&&(options.cast={}),(options.cast.
bigint===void 0||options.cast.bigint===null)&&(options.cast.bigint=value=>""+value),(options.cast.boolean===void 0||options.cast.boolean===null)&&(options.cast.
boolean=value=>value?"1":""),(options.cast.date===void 0||options.cast.date===null)&&(options.cast.date=value=>""+value.getTime()),(options.cast.number===void 0||
options.cast.number===null)&&(options.cast.number=value=>""+value),(options.cast.object===void 0||options.cast.object===null)&&(options.cast.object=value=>JSON.
stringify(value)),(options.cast.string===void 0||options.cast.string===null)&&(options.cast.string=function(value){return value}),options.on_record!==void 0&&typeof options.
on_record!="function")return[Error('Invalid Option: "on_record" must be a function.')];if(options.quote_record_delimiter===void 0||options.quote_record_delimiter===
null)options.quote_record_delimiter=!options.record_delimiter;else if(typeof options.quote_record_delimiter!="boolean")return[new CsvError("CSV_OPTION_QUOTE_REC\
ORD_DELIMITER_INVALID_TYPE",["option `quote_record_delimiter` must be a boolean,",`got ${JSON.stringify(options.quote_record_delimiter)}`])];if(options.record_delimiter===
void 0||options.record_delimiter===null)options.record_delimiter=`
`;else if(Buffer.isBuffer(options.record_delimiter))options.record_delimiter=options.record_delimiter.toString();else if(typeof options.record_delimiter!="strin\
g")return[Error(`Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(options.record_delimiter)}`)];switch(options.record_delimiter){case"\
unix":options.record_delimiter=`
`;break;case"mac":options.record_delimiter="\r";break;case"windows":options.record_delimiter=`\r
`;break;case"ascii":options.record_delimiter="";break;case"unicode":options.record_delimiter="\u2028";break}return[void 0,options]};var bom_utf8=Buffer.from([239,187,191]),emits_separator=function(value,separators){return separators.some(separator=>separator.length!==0&&(value.indexOf(separator)!==
-1||separator.length>1&&(value+separator).indexOf(separator)<value.length))},matches_quoted_match=function(value,quoted_match){return quoted_match?quoted_match.
some(pattern=>typeof pattern=="string"?value.indexOf(pattern)!==-1:value.search(pattern)!==-1):!1},stringifier=function(options,state,info){return{options,state,
info,__transform:function(chunk,push){if(!Array.isArray(chunk)&&typeof chunk!="object")return Error(`Invalid Record: expect an array or an object, got ${JSON.stringify(
chunk)}`);if(this.info.records===0){if(Array.isArray(chunk)){if(this.options.header===!0&&this.options.columns===void 0)return Error("Undiscoverable Columns: he\
ader option requires column option or object records")}else if(this.options.columns===void 0){let[err2,columns]=normalize_columns(Object.keys(chunk));if(err2)return;
this.options.columns=columns}}if(this.info.records===0){this.bom(push);let err2=this.headers(push);if(err2)return err2}try{this.options.on_record&&this.options.
on_record(chunk,this.info.records)}catch(err2){return err2}let err,chunk_string;if(this.options.eof){if([err,chunk_string]=this.stringify(chunk),err)return err;
if(chunk_string===void 0)return;chunk_string=chunk_string+this.options.record_delimiter}else{if([err,chunk_string]=this.stringify(chunk),err)return err;if(chunk_string===
void 0)return;(this.options.header||this.info.records)&&(chunk_string=this.options.record_delimiter+chunk_string)}this.info.records++,push(chunk_string)},stringify:function(chunk,chunkIsHeader=!1){
if(typeof chunk!="object")return[void 0,chunk];let{columns}=this.options,record=[];if(Array.isArray(chunk)){let length=columns?Math.min(chunk.length,columns.length):
chunk.length;for(let i=0;i<length;i++){let field=chunk[i],[err,value]=this.__cast(field,{index:i,column:i,records:this.info.records,header:chunkIsHeader});if(err)
return[err];record[i]=[value,field]}}else for(let i=0;i<columns.length;i++){let field=get(chunk,columns[i].key),[err,value]=this.__cast(field,{index:i,column:columns[i].
key,records:this.info.records,header:chunkIsHeader});if(err)return[err];record[i]=[value,field]}let csvrecord="";for(let i=0;i<record.length;i++){let options2,err,
[value,field]=record[i];if(typeof value=="string")options2=this.options;else if(is_object(value)){if(options2={...value},value=options2.value,delete options2.value,
typeof value!="string"&&value!==void 0&&value!==null&&err)return[Error(`Invalid Casting Value: returned value must return a string, null or undefined, got ${JSON.
stringify(value)}`)];if(options2={...this.options,...options2},[err,options2]=normalize_options(options2),err!==void 0)return[err]}else if(value==null)options2=
this.options;else return[Error(`Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(value)}`)];let{delimiter,
escape,quote,quoted,quoted_empty,quoted_string,quoted_match,record_delimiter,quote_record_delimiter,escape_formulas}=options2;if(value===""&&field==="")(matches_quoted_match(
value,quoted_match)||quoted_empty===!0||quoted_string===!0&&quoted_empty!==!1)===!0&&(value=quote+value+quote),csvrecord+=value;else if(value){if(typeof value!=
"string")return[Error(`Formatter must return a string, null or undefined, got ${JSON.stringify(value)}`)];let containsdelimiter=emits_separator(value,[delimiter]),
containsQuote=quote!==""&&value.indexOf(quote)>=0,containsEscape=value.indexOf(escape)>=0&&escape!==quote,containsRecordDelimiter=emits_separator(value,[record_delimiter,
...quote_record_delimiter===!1?[]:[`
`,"\r"]]),quotedString=quoted_string&&typeof field=="string",quotedMatch=matches_quoted_match(value,quoted_match);if(escape_formulas)switch(value[0]){case"-":if(typeof field==
"number"||typeof field=="bigint")break;value=`'${value}`;break;case"=":case"+":case"@":case"	":case"\r":case"\uFF1D":case"\uFF0B":case"\uFF0D":case"\uFF20":value=
`'${value}`;break}let shouldQuote=containsQuote===!0||containsdelimiter||containsRecordDelimiter||quoted||quotedString||quotedMatch;shouldQuote===!0&&containsEscape===
!0&&(value=value.replaceAll(escape,()=>escape+escape)),containsQuote===!0&&(value=value.replaceAll(quote,()=>escape+quote)),shouldQuote===!0&&(value=quote+value+
quote),csvrecord+=value}else(quoted_empty===!0||field===""&&quoted_string===!0&&quoted_empty!==!1)&&(csvrecord+=quote+quote);i!==record.length-1&&(csvrecord+=delimiter)}
return[void 0,csvrecord]},bom:function(push){this.options.bom===!0&&push(bom_utf8)},headers:function(push){if(this.options.header===!1||this.options.columns===void 0)
return;let err,headers=this.options.columns.map(column=>column.header);if(this.options.eof?([err,headers]=this.stringify(headers,!0),headers+=this.options.record_delimiter):
[err,headers]=this.stringify(headers,!0),err)return err;this.options.header_as_comment&&(headers=this.options.header_as_comment+" "+headers),push(headers)},__cast:function(value,context){
let type=typeof value;try{return type==="string"?[void 0,this.options.cast.string(value,context)]:type==="bigint"?[void 0,this.options.cast.bigint(value,context)]:
type==="number"?[void 0,this.options.cast.number(value,context)]:type==="boolean"?[void 0,this.options.cast.boolean(value,context)]:value instanceof Date?[void 0,
this.options.cast.date(value,context)]:type==="object"&&value!==null?[void 0,this.options.cast.object(value,context)]:value===null&&this.options.cast.null!==void 0?
[void 0,this.options.cast.null(value,context)]:value===void 0&&this.options.cast.undefined!==void 0?[void 0,this.options.cast.undefined(value,context)]:[void 0,
value]}catch(err){return[err]}}}};var stringify=function(records,opts={}){let data=[],[err,options]=normalize_options(opts);if(err!==void 0)throw err;let api=stringifier(options,{stop:!1},{records:0});
for(let record of records){let err2=api.__transform(record,function(record2){data.push(record2)});if(err2!==void 0)throw err2}if(data.length===0){api.bom(d=>{data.
push(d)});let err2=api.headers(headers=>{data.push(headers)});if(err2!==void 0)throw err2}return data.join("")};function auditCsv({reworks,cutShort}){let columns={at:({at})=>at,pull_request:({pullRequest})=>pullRequest,path:({path})=>path,outcome:({outcome})=>outcome,proceed:({
proceed})=>String(proceed),reasons:({reasons})=>reasons.join(" "),first_outcome:rework=>firstAttemptOf(rework).outcome,first_proceed:rework=>String(firstAttemptOf(
rework).proceed),attempts:({attempts})=>attempts.length,input_tokens:({attempts})=>costOf(attempts).inputTokens,output_tokens:({attempts})=>costOf(attempts).outputTokens,
duration_ms:({attempts})=>costOf(attempts).durationMs,model:({model})=>model,codex_version:({codexVersion})=>codexVersion,url:({url})=>url,left_out_as:whyLeftOut,
overruled_by:({overruledBy})=>overruledBy,fix_at_merge:({fixAtMerge:fixAtMerge2})=>fixAtMerge2,scan_complete:()=>String(cutShort===null)},rows=reworks.toSorted(
(a,b)=>a.at.localeCompare(b.at)).map(rework=>Object.values(columns).map(read=>read(rework)));return stringify([Object.keys(columns),...rows],{bom:!0,escape_formulas:!0,
quoted_string:!0,record_delimiter:"windows"})}var WEEKS_SHOWN=26,MOST_GROUPS=50,MOST_OF_A_KIND=25,INTERVALS="In brackets: the count, and the 95% confidence interval.",ATTENTION_LABELS={open_flag:"Open flag",
merged_while_flagged:"Merged while flagged",waiver:"Waiver",applied_fix:"Applied although held",undone_fix:"Undone fix",edited_record:"Edited record",unreadable_record:"\
Unreadable record",foreign_record:"Record by someone else"},number=value=>value.toLocaleString("en-US");function attentionSection({attention}){let byKind=ATTENTION_KINDS.
map(kind=>{let items=attention.filter(item=>item.kind===kind),alike=groupBy(items,({pullRequest,url,who,detail})=>JSON.stringify([pullRequest??url,who,detail]));
return{kind,count:items.length,rows:[...alike.values()].map(attentionRow)}}).filter(({count})=>count>0),isCut=byKind.some(({rows})=>rows.length>MOST_OF_A_KIND),
counts=byKind.map(({kind,count})=>`${ATTENTION_LABELS[kind]}: ${number(count)}.`).join(" ");return{title:"What needs a person",note:isCut?`${counts} The latest ${MOST_OF_A_KIND}\
 rows of each are shown; the JSON has all.`:counts,header:["What","Where","When","Who","Detail"],rows:byKind.flatMap(({rows})=>rows.slice(0,MOST_OF_A_KIND))}}function attentionRow([
{kind,pullRequest,url,at,who,detail},...others]){return[ATTENTION_LABELS[kind]+(others.length>0?` \xD7 ${number(others.length+1)}`:""),pullRequest===null?{code:url}:
{label:`PR ${pullRequest}`,url},at.slice(0,10),who?{code:who}:"",detail]}function claimSection({claims}){return{title:"Claims that a finding is fixed",note:`The\
y are no reworks, so no other figure includes them. ${INTERVALS}`,header:["Author","Claims","Confirmed at the first check","Confirmed in the end"],rows:claims.slice(
0,MOST_GROUPS).map(({author,confirmedAtOnce,confirmed})=>[{code:author},number(confirmed.total),{rate:confirmedAtOnce,withInterval:!0},{rate:confirmed,withInterval:!0}])}}
function outageSection({outages}){return{title:"Outages",note:"They say nothing about Codex's work, so no rate includes them.",header:["Cause","Runs","First","L\
atest"],rows:outages.map(({code:code2,runs,firstAt,lastAt,url})=>[{code:code2},number(runs),firstAt.slice(0,10),url.startsWith("http")?{label:lastAt.slice(0,10),
url}:lastAt.slice(0,10)])}}function afterwardsSection({fixesAtMerge,overruled}){let{kept,undone,reverted,dropped,unknown}=fixesAtMerge,row=(what,rate,counts)=>{
let detail=Object.entries(counts).flatMap(([name,count])=>count>0?`${number(count)} ${name}`:[]);return rate.total>0?[[what,number(rate.total),{rate,withInterval:!0},
detail.join(", ")]]:[]},overruledRow=(what,{either,applied,waived})=>row(what,either,{applied,waived});return{title:"What people did afterwards",note:INTERVALS,
header:["What","Out of","Share","Detail"],rows:[...row("Fixes still there at the merge",kept,{undone,reverted,"dropped by a force push":dropped,"more on rewritt\
en branches are not counted":unknown}),...overruledRow("Vetoes overruled",overruled.vetoes),...overruledRow("All held findings overruled",overruled.held)]}}function figureSections(audit){
let{firstAttempts:first,finalVerdicts:final,cost}=audit,both=(name,atFirst,inTheEnd)=>[{code:name},{rate:atFirst??rateOf(0,first.held.total),withInterval:!1},{rate:inTheEnd??
rateOf(0,final.held.total),withInterval:!1}],groups=(title,name,items,note)=>({title,note,header:[name,"Reworks","First attempt held","Held in the end"],rows:items.
slice(-MOST_GROUPS).map(group=>[{code:group.name},number(group.firstHeld.total),{rate:group.firstHeld,withInterval:!0},{rate:group.finalHeld,withInterval:!0}])}),
columns=["First attempts","Final verdicts"];return[{title:"How reworks ended",header:["Outcome",...columns],rows:OUTCOMES.map(outcome=>both(outcome,first.outcomes[outcome],
final.outcomes[outcome]))},{title:"Why they were held",note:"A verdict can have several reasons.",header:["Reason",...columns],rows:Object.keys({...first.reasons,
...final.reasons}).map(code2=>both(code2,first.reasons[code2],final.reasons[code2]))},groups("By week","Week of",audit.weeks.slice(-WEEKS_SHOWN),INTERVALS),groups(
"By model","Model",audit.models),groups("By Codex version","Version",audit.codexVersions),groups("Paths held most","Path",audit.paths),{title:"Cost per finding",
header:["Measure","Median","90th percentile","Total"],rows:[["Tokens",...[cost.tokens.median,cost.tokens.p90,cost.tokens.total].map(number)],["Time",...[cost.durationMs.
median,cost.durationMs.p90,cost.durationMs.total].map(duration)]]}]}var NO_RECORDS="No reworks were found. Records appear once the Action has reworked a finding, or `rework-gate run` has written an evidence directory. If you exp\
ected some, widen `since`, and name in `record-authors` any App or user whose token wrote them.";function rateText({rate,withInterval}){if(rate.total===0)return[
"\u2013",""];let interval=`${Math.round(rate.low*100)}\u2013${Math.round(rate.high*100)}%`;return[percent(rate.rate),withInterval?`(${number(rate.count)}; ${interval}\
)`:`(${number(rate.count)})`]}function outlineOf(audit){let{source,cutShort,reworks,outages,trend}=audit,hasRates=audit.weeks.length>0,isEmpty=reworks===0&&outages.
length===0&&audit.claims.length===0,sections=[attentionSection(audit),outageSection(audit),claimSection(audit),afterwardsSection(audit)];return{title:`Rework au\
dit: ${source}`,scope:scopeOf(audit),warnings:[...cutShort?[`This scan was cut short, so every figure is partial. ${cutShort}`]:[],...trend.rising?[trend.sentence]:
[]],lead:isEmpty?NO_RECORDS:trend.rising?"":trend.sentence,headlines:headlinesOf(audit),weeks:audit.weeks.slice(-WEEKS_SHOWN),sections:[...sections,...hasRates?
figureSections(audit):[]].filter(({rows})=>rows.length>0)}}function scopeOf({reworks,since,scanned,olderUnread,questions,firstAttempts}){let inOutages=reworks-questions.
total,leftOut=[inOutages>0&&`${number(inOutages)} that met an outage`,questions.count>0&&`${number(questions.count)} in which Codex asked a question`].filter(Boolean);
return[`${counted(reworks,"rework")}${since?` since ${since.slice(0,10)}`:""}, from ${number(scanned)} scanned.`,firstAttempts.held.total<reworks&&`The held rat\
es leave out ${leftOut.join(", and ")}.`,olderUnread&&"Pull requests with no update since then were not read, so their open flags are not listed."].filter(Boolean).
join(" ")}function headlinesOf(audit){let{cleanExitsHeld,contradictions}=audit,{kept}=audit.fixesAtMerge,vetoes=audit.overruled.vetoes.either,headline=(rate,label,value=percent(
rate.rate))=>rate.total>0?[{value,label}]:[],outOf=({total},one,several)=>`of ${number(total)} ${total===1?one:several}`;return[...headline(audit.firstAttempts.
held,"of first attempts were held"),...headline(audit.finalVerdicts.held,"were still held in the end"),...headline(kept,`${outOf(kept,"fix","fixes")} were still\
 there at the merge`),...headline(vetoes,`${outOf(vetoes,"veto","vetoes")} by the second opinion were overruled`),...headline(cleanExitsHeld,"failed first attem\
pts would have gone back to a reviewer on exit 0 and a clean worktree",number(cleanExitsHeld.count)),...headline(contradictions,`of attempts (${number(contradictions.
count)}) had a report that git contradicts`)]}function axisTop(weeks){return Math.max(20,Math.ceil(Math.max(...weeks.flatMap(({firstHeld,finalHeld})=>[firstHeld.
high,finalHeld.rate]))*5)*20)}var STYLE=`
:root { color-scheme: light dark; --page: #fff; --card: #f6f8fa; --text: #1f2328; --muted: #59636e; --line: #d1d9e0; --first: #d4691e; --final: #0969da; --warni\
ng: #fff1e5; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --card: #151b23; --text: #f0f6fc; --muted: #9198a1; --line: #3d444d; --first: #f0883e; --final: #58a6ff; --warning: #36210f; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 64rem; padding: 1.5rem 1rem 3rem; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.6rem; overflow-wrap: anywhere; }
h2 { margin: 2rem 0 .4rem; font-size: 1.15rem; }
p { margin: .4rem 0; }
a { color: var(--final); white-space: nowrap; }
code { font-size: .88em; }
small, .muted { color: var(--muted); }
.warning { margin: 1rem 0; padding: .75rem 1rem; border-left: 4px solid var(--first); background: var(--warning); font-weight: 600; overflow-wrap: anywhere; }
.headlines { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1rem 0; padding: 0; list-style: none; }
.headlines li { flex: 1 1 min(16rem, 40%); padding: .75rem; border-radius: 6px; background: var(--card); color: var(--muted); font-size: .88rem; }
.headlines strong { display: block; color: var(--text); font-size: 1.7rem; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--muted); font-size: 12px; }
.grid { stroke: var(--line); }
.interval { stroke: var(--text); stroke-width: 1.5; }
.first { fill: var(--first); color: var(--first); }
.final { fill: var(--final); color: var(--final); }
circle.final { stroke: var(--page); stroke-width: 1.5; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .75rem .35rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--muted); font-size: .85rem; }
td.short, td small { white-space: nowrap; }
td.long { min-width: 14rem; overflow-wrap: anywhere; }
.bar { height: 4px; max-width: 14rem; background: linear-gradient(to right, var(--muted) var(--share), var(--card) var(--share)); }
@media (max-width: 40rem) { .minor { display: none; } table { font-size: .85rem; } }
`;var PLOT={top:10,height:200};function escaped(text){return printable(text).replace(/[&<>"']/g,character=>`&#${character.charCodeAt(0)};`)}function auditHtml({title,
scope,warnings,lead,headlines,weeks,sections}){return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escaped(title)}</h1>
<p class="muted">${escaped(scope)}</p>
${warnings.map(warning=>`<p class="warning" role="alert">${escaped(warning)}</p>`).join(`
`)}
<p>${escaped(lead).replace(/`([^`]+)`/g,"<code>$1</code>")}</p>
<ul class="headlines">${headlines.map(({value,label})=>`<li><strong>${value}</strong> ${escaped(label)}</li>`).join("")}</ul>
${weeks.length>0?chart(weeks):""}
${sections.map(section).join(`
`)}
</main>
</body>
</html>
`}function section({title,note,header,rows}){return`<h2>${escaped(title)}</h2>
${note?`<p class="muted">${escaped(note)}</p>`:""}
<div class="scroll" tabindex="0"><table>
<thead><tr>${header.map(name=>`<th scope="col">${escaped(name)}</th>`).join("")}</tr></thead>
<tbody>${rows.map(row=>`<tr>${row.map(cell).join("")}</tr>`).join(`
`)}</tbody>
</table></div>`}function cell(content){let textCell=(text,html)=>`<td class="${text.length>30?"long":"short"}">${html}</td>`;if(typeof content=="string")return textCell(
content,escaped(content));if("code"in content)return textCell(content.code,`<code>${escaped(content.code)}</code>`);if("rate"in content){let[main,aside]=rateText(
content);return`<td>${main} <small>${aside}</small><div class="bar" style="--share:${percent(content.rate.rate)}"></div></td>`}let label=escaped(content.label);
return`<td>${/^https?:\/\//.test(content.url)?`<a href="${escaped(content.url)}">${label}</a>`:label}</td>`}function chart(weeks){let top=axisTop(weeks),y=share2=>Math.
round(PLOT.top+PLOT.height*(1-share2*100/top)),slot=100/weeks.length,width=Math.min(slot*.6,8),labelEvery=Math.ceil(weeks.length/12),grid=[0,1,2,3,4].map(step=>{
let level=y(top*step/400);return`<line class="grid" x2="100%" y1="${level}" y2="${level}"/><text x="-6" y="${level+4}" text-anchor="end">${top*step/4}%</text>`}),
marks=weeks.map(({name,firstHeld,finalHeld},index)=>{let centre=slot*(index+.5),x=`${centre.toFixed(2)}%`,fromEnd=(weeks.length-1-index)/labelEvery,label=`<text\
 class="${fromEnd%2===0?"":"minor"}" x="${x}" y="${y(0)+18}" text-anchor="middle">${name.slice(5)}</text>`;return`<g><title>Week of ${name}: ${percent(firstHeld.
rate)} of ${firstHeld.total} first attempts held, ${percent(finalHeld.rate)} in the end</title>
<rect class="first" x="${(centre-width/2).toFixed(2)}%" width="${width.toFixed(2)}%" y="${y(firstHeld.rate)}" height="${y(0)-y(firstHeld.rate)}"/>
<line class="interval" x1="${x}" x2="${x}" y1="${y(firstHeld.low)}" y2="${y(firstHeld.high)}"/>
<circle class="final" cx="${x}" cy="${y(finalHeld.rate)}" r="5"/>${Number.isInteger(fromEnd)?label:""}</g>`});return`<h2>Held rate by week</h2>
<p class="muted"><span class="first">\u25A0</span> First attempts, with the 95% interval &nbsp; <span class="final">\u25CF</span>&nbsp;Final&nbsp;verdicts</p>
<div style="padding-left:2.6rem"><svg height="${y(0)+26}" role="img" aria-label="Held rate by week. The table named By week has the figures.">${grid.join("")}${marks.
join(`
`)}</svg></div>`}function auditMarkdown({title,scope,warnings,lead,headlines,weeks,sections}){return`${blocks(`## ${plain(title)}`,scope,...warnings.map(warning=>`> [!WARNING]
> ${plain(warning)}`),lead,bullets(headlines.map(({value,label})=>`**${value}** ${label}.`)),weeks.length>0&&chart2(weeks.slice(-13)),...sections.map(({title:title2,
note,header,rows})=>blocks(`### ${title2}`,note,table(header,rows.map(row=>row.map(cell2))))))}
`}function cell2(content){return typeof content=="string"?plain(cut(content,500)):"code"in content?code(cut(content.code,300)):"rate"in content?rateText(content).
join(" "):link(plain(content.label),content.url)}function chart2(weeks){let series=rateOf2=>`[${weeks.map(week=>(rateOf2(week)*100).toFixed(1)).join(", ")}]`,lines=[
'%%{init: {"themeVariables": {"xyChart": {"plotColorPalette": "#d4691e, #2f7bd9"}}, "xyChart": {"width": 900, "height": 320}}}%%',"xychart-beta",'  title "Held \
by week: first attempts (bars), final verdicts (line)"',`  x-axis [${weeks.map(({name})=>`"${name.slice(2)}"`).join(", ")}]`,`  y-axis "% held" 0 --> ${axisTop(
weeks)}`,`  bar ${series(({firstHeld})=>firstHeld.rate)}`,`  line ${series(({finalHeld})=>finalHeld.rate)}`];return fenced(lines.join(`
`),"mermaid")}var AUDIT_FORMATS={markdown:{extension:"md",render:audit=>auditMarkdown(outlineOf(audit))},json:{extension:"json",render:audit=>`${JSON.stringify(audit,null,2)}\

`},csv:{extension:"csv",render:(_,history)=>auditCsv(history)},html:{extension:"html",render:audit=>auditHtml(outlineOf(audit))}};export{outageCodeOf,emptyHistory,isSince,auditOf,scanRepository,AUDIT_FORMATS};
