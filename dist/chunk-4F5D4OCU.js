import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{statusOf,toDo}from"./chunk-PNXHK3P5.js";import{historyOf,isBot,isSamePerson,isSince,receiptIn,subjectOf}from"./chunk-TMNKCLUL.js";import{counted}from"./chunk-UULIS4NK.js";
import{messageOf}from"./chunk-O5WZZHPF.js";var ACTOR="{ __typename login }",POST=`id url body createdAt lastEditedAt viewerDidAuthor author ${ACTOR} editor ${ACTOR}`,BARE_THREAD="id isResolved resolvedBy\
 { login }",PAGE_INFO="pageInfo { hasNextPage endCursor }",DEFAULT_IDENTITY="github-actions[bot]";function firstPage({field,select,filter=""},after=""){return`${field}\
(first: 100 ${filter} ${after}) { ${PAGE_INFO} nodes { ${select} } }`}async function everyNode(client,id,connection,first){let query=`query($id: ID!, $cursor: S\
tring) { node(id: $id) { ... on ${connection.on} { page: ${firstPage(connection,"after: $cursor")} } } }`,nodes=[...first.nodes];for(let{pageInfo}=first;pageInfo.
hasNextPage;){let{node}=await client.graphql(query,{id,cursor:pageInfo.endCursor});nodes.push(...node.page.nodes),pageInfo=node.page.pageInfo}return nodes.filter(
node=>node!==null)}function loginOf(actor){return actor?actor.__typename==="Bot"&&!actor.login.endsWith("[bot]")?`${actor.login}[bot]`:actor.login:null}function toPost({
id,url,body,createdAt,lastEditedAt,viewerDidAuthor,author,editor}){let login=loginOf(author);return{id,url,author:login,editor:lastEditedAt?loginOf(editor):void 0,
body:body??"",at:createdAt,isOwn:viewerDidAuthor===!0||login===DEFAULT_IDENTITY}}function toReview(node){return{...toPost(node),at:node.submittedAt??node.createdAt,
state:node.state}}function toBareThread({id,isResolved,resolvedBy}){let by=isResolved?resolvedBy?.login??null:void 0;return{id,resolvedBy:by,reviewId:null,isOutdated:!1,
path:null,lines:null,placement:null,diffHunk:"",comments:[]}}function toThread(node,commentNodes,reviews){let reviewOf=({pullRequestReview})=>reviews.get(pullRequestReview?.
id??""),published=commentNodes.filter(comment=>reviewOf(comment)?.state!=="PENDING"),comments=published.map(comment=>{let submitted=reviewOf(comment)?.at??"";return{
...toPost(comment),id:String(comment.fullDatabaseId),at:submitted.localeCompare(comment.createdAt)>0?submitted:comment.createdAt}}),{path,line,startLine,startDiffSide,
isOutdated}=node,placement=node.subjectType==="FILE"?"whole_file":node.diffSide==="LEFT"?"deleted_lines":isOutdated||line===null?"outdated":null;return{...toBareThread(
node),reviewId:published[0]?.pullRequestReview?.id??null,isOutdated,path,lines:placement===null&&line!==null?{start:startDiffSide==="LEFT"?line:startLine??line,
end:line}:null,placement,diffHunk:published[0]?.diffHunk??"",comments}}var GATE_NAME="rework-gate",FORK_GATE={state:"success",description:"Pull requests from forks are not reworked"};function gateOf({flags,waiting,leftAlone,ledger}){
let waits=waiting.length+ledger.unpublished.flatMap(({findings})=>findings).length,parts=[flags.length>0&&`${counted(flags.length,"finding")} flagged: a person \
must act`,waits>0&&`${counted(waits,"finding")} waiting for rework`,flags.length+waits===0&&"Nothing is flagged or waiting",leftAlone.length>0&&`${leftAlone.length}\
 left alone`];return{state:flags.length>0?"failure":waits>0?"pending":"success",description:parts.filter(Boolean).join("; ")}}function latestRun({ledger}){return ledger.
posted.findLast(({record})=>record.findings.length>0)}function missingReplies({threads},{findings}){return findings.flatMap(entry=>{let comments=threads.find(({
id})=>id===subjectOf(entry.id))?.comments??[],isAnswered=comments.some(({isOwn,body})=>isOwn&&receiptIn(body)?.finding===entry.id);return comments[0]&&!isAnswered?
[{entry,to:comments[0]}]:[]})}function pendingCount(conversation,assessment){let run=latestRun(assessment),unpublished=assessment.ledger.unpublished.flatMap(({findings})=>findings);
return assessment.waiting.length+unpublished.length+(run?missingReplies(conversation,run.record).length:0)}function reviewersDue({findings},{flags,waiting}){let otherFlags=flags.
filter(flag=>!findings.some(({id})=>id!==flag.id&&subjectOf(id)===subjectOf(flag.id))),stillWaiting=waiting.map(({origin})=>origin).filter(origin=>!findings.some(
({id})=>id===origin.id)),outstanding=[...otherFlags,...stillWaiting,...findings.filter(({proceed})=>!proceed)];return[...new Set(findings.map(({reviewer})=>reviewer))].
filter(login=>!outstanding.some(({reviewer})=>isSamePerson(reviewer,login)))}function canBeRequested(login,{author}){return!isBot(login)&&!isSamePerson(login,author)}var COMMENTS={on:"PullRequest",field:"comments",select:POST},REVIEWS={on:"PullRequest",field:"reviews",select:`${POST} state submittedAt authorCanPushToReposito\
ry`},FILES={on:"PullRequest",field:"files",select:"path"},THREAD_COMMENTS={on:"PullRequestReviewThread",field:"comments",select:`${POST} fullDatabaseId diffHunk\
 pullRequestReview { id }`},THREADS={on:"PullRequest",field:"reviewThreads",select:`${BARE_THREAD} path line startLine diffSide startDiffSide subjectType isOutd\
ated ${firstPage(THREAD_COMMENTS)}`};function readPullRequest(client,number,{withFiles}){let query=`query($owner: String!, $name: String!, $number: Int!) {
    repository(owner: $owner, name: $name) {
      pullRequest(number: $number) {
        id state isCrossRepository headRefName headRefOid author ${ACTOR}
        ${[COMMENTS,REVIEWS,THREADS,...withFiles?[FILES]:[]].map(connection=>firstPage(connection)).join(`
`)}
        commits(last: 100) { nodes { commit { oid message status { context(name: "${GATE_NAME}") { state description } } } } }
      }
    }
  }`;return toDo(`read pull request ${number}`,"`contents: read`, `pull-requests: write` and `statuses: write`",async()=>{let node=(await client.graphql(query,{
number})).repository.pullRequest,[comments,reviewNodes,threadNodes,files]=await Promise.all([everyNode(client,node.id,COMMENTS,node.comments),everyNode(client,node.
id,REVIEWS,node.reviews),everyNode(client,node.id,THREADS,node.reviewThreads),node.files?everyNode(client,node.id,FILES,node.files):[]]),reviews=new Map(reviewNodes.
map(review=>[review.id,toReview(review)])),threads=[];for(let thread of threadNodes)threads.push(toThread(thread,await everyNode(client,thread.id,THREAD_COMMENTS,
thread.comments),reviews));let commits=node.commits.nodes.map(({commit})=>commit),status=commits.find(({oid})=>oid===node.headRefOid)?.status?.context;return{number,
author:loginOf(node.author),isOpen:node.state==="OPEN",isFork:node.isCrossRepository,branch:node.headRefName,head:node.headRefOid,status:status?{state:status.state.
toLowerCase(),description:status.description??""}:null,comments:comments.map(toPost),reviews:[...reviews.values()].filter(({state})=>state!=="PENDING"),threads:threads.
filter(thread=>thread.comments.length>0),commits:commits.map(({oid,message})=>({sha:oid,message})),files:files.map(({path})=>path),writers:reviewNodes.flatMap(review=>review.
authorCanPushToRepository&&loginOf(review.author)||[])}})}function hasWriteAccess({octokit,repo},username){return toDo(`look up ${username}'s access`,"`metadata\
: read`",async()=>{try{let{data}=await octokit.rest.repos.getCollaboratorPermissionLevel({...repo,username});return data.permission==="admin"||data.permission===
"write"}catch(error){if(statusOf(error)===404)return!1;throw error}})}function findPullRequest({octokit,repo},head){return toDo("list pull requests","`pull-requ\
ests: write`",async()=>{let{data}=await octokit.rest.pulls.list({...repo,state:"open",head:`${head.owner}:${head.branch}`});return(data.find(pull=>pull.head.sha===
head.sha)??data[0])?.number})}var REVIEWS2={on:"PullRequest",field:"reviews",filter:"states: [APPROVED, DISMISSED]",select:`id url state createdAt submittedAt author ${ACTOR}`},THREADS2={on:"\
PullRequest",field:"reviewThreads",select:BARE_THREAD},QUERY=`query($owner: String!, $name: String!, $cursor: String) {
  repository(owner: $owner, name: $name) {
    pullRequests(first: 50, after: $cursor, orderBy: { field: UPDATED_AT, direction: DESC }) {
      ${PAGE_INFO}
      nodes { id number state updatedAt mergedAt author ${ACTOR} ${[COMMENTS,REVIEWS2,THREADS2].map(connection=>firstPage(connection)).join(" ")} }
    }
  }
}`;async function scanRepository(client,{since,recordAuthors,log}){let source=`${client.repo.owner}/${client.repo.repo}`,history={source,since,scanned:0,cutShort:null,
reworks:[],attention:[]},seen=new Set,cursor=null;try{await toDo(`read the pull requests of ${source}`,"`pull-requests: read`",async()=>{for(let more=!0;more;){
let{nodes,pageInfo}=await readPage(client,cursor),all=nodes.filter(node=>node!==null),recent=all.filter(({updatedAt})=>isSince(since,updatedAt));for(let node of recent.
filter(({number})=>!seen.has(number))){let{reworks,attention}=historyOf(await readWhole(client,node,recordAuthors),since);history.reworks.push(...reworks),history.
attention.push(...attention),history.scanned=seen.add(node.number).size}log(`Read ${counted(history.scanned,"pull request")}, ${counted(history.reworks.length,"\
rework")}`),cursor=pageInfo.endCursor,more=pageInfo.hasNextPage&&recent.length===all.length}})}catch(error){if(history.scanned===0)throw error;history.cutShort=
messageOf(error)}return history}async function readPage(client,cursor){return(await client.graphql(QUERY,{cursor})).repository.pullRequests}async function readWhole(client,node,recordAuthors){
let comments=(await everyNode(client,node.id,COMMENTS,node.comments)).map(toPost);return{number:node.number,author:loginOf(node.author),isOpen:node.state==="OPE\
N",mergedAt:node.mergedAt,comments:comments.map(post=>({...post,isOwn:post.isOwn||recordAuthors.some(login=>isSamePerson(login,post.author))})),reviews:(await everyNode(
client,node.id,REVIEWS2,node.reviews)).map(toReview),threads:(await everyNode(client,node.id,THREADS2,node.reviewThreads)).map(toBareThread),commits:[]}}export{GATE_NAME,FORK_GATE,gateOf,latestRun,missingReplies,pendingCount,reviewersDue,canBeRequested,readPullRequest,hasWriteAccess,findPullRequest,scanRepository};
