import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{PullRequestNumber,PullRequestState,ReviewSettings,canBeRequested,causeAndRemedy,commitsOf,detailsOf,identityOf,missingReplies,newResults,planCommits,policyOf,
publicDetails,readCommits,recordOf,reviewersDue,roomToSave,runComment,sort,threadReply,withCommits,work,workInto}from"./shared.index.pr.js";import{RepositoryName,
connect}from"./shared.audit.pr.js";import{hideRecord,isMarked}from"./shared.audit.index.pr.js";import{INTERRUPTED}from"./shared.commands.pr.js";import{cancellation}from"./shared.commands.index.pr.js";
import{call,onOwnMachine,ownLogin}from"./shared.commands.library.pr.js";import{createCommits,createEmptyRepository,createObjectStore,createScratch,findSecrets,isPartial,
isShallow,openRepository,readCheckout,treeOf}from"./shared.commands.index.library.pr.js";import"./shared.cli.commands.library.pr.js";import{log,parseArguments,print,usageProblem}from"./shared.audit.commands.pr.js";
import{SYSTEM_PATH,Settings,blocks,counted,logLine,object,parseInputs,refuseUnsupportedPlatform,text,worstOf}from"./shared.audit.commands.index.library.pr.js";import{Problem}from"./shared.audit.cli.commands.index.library.pr.js";
import{__callDispose,__using}from"./shared.js";import fs2 from"node:fs";import path2 from"node:path";import fs from"node:fs";import path from"node:path";async function createSideClone(own,root,url,env){let clone=await createEmptyRepository(root,url,env);fs.writeFileSync(path.join(clone.gitDir,"objects/info/alter\
nates"),`${path.join(own.commonDir,"objects")}
`);let shallow=path.join(clone.gitDir,"shallow");return isShallow(own)?fs.copyFileSync(path.join(own.commonDir,"shallow"),shallow):fs.rmSync(shallow),isPartial(
own)?(await clone.git.bytes(["config","remote.origin.promisor","true"]),{...clone,config:[...clone.config,["remote.origin.promisor","true"]]}):clone}async function refuseExistingBranch({
git},branch){let existing=(await git.text(["for-each-ref","--format=%(refname:lstrip=2)","refs/heads"])).split(`
`).find(name=>`${branch}/`.startsWith(`${name}/`)||name.startsWith(`${branch}/`));if(existing)throw new Problem(`The branch ${existing} is there already, may ho\
ld your work, and is in the way of the fixes.`,`Rename it, or delete it with \`git branch -D ${existing}\`.`)}async function createBranch(own,clone,store,branch,commit){
isShallow(clone)&&fs.copyFileSync(path.join(clone.gitDir,"shallow"),path.join(store.folder,"shallow")),await store.bare.bytes(["update-ref","refs/heads/main",commit]),
await own.git.bytes(["fetch-pack","--quiet","--no-progress","--update-shallow",store.folder,"refs/heads/main"]),await own.git.bytes(["branch","--no-track",branch,
commit])}function repositoryOfOrigin({config}){let url=config.findLast(([key])=>key==="remote.origin.url")?.[1]??"";return/[/:]([\w.-]+\/[\w.-]+?)(?:\.git)?\/*$/.
exec(url)?.[1]}async function preview({state,author,style,secrets,wording},{results,store}){let{pull,assessment}=state.view,commits=await commitsOf(results,store),planned=recordOf(
results,results.findings,assessment),plans=planCommits(commits,results.findings,planned,style,{carriesRecord:!1}),made=await createCommits(store.git,results.base,
plans,author),record=withCommits(planned,results,made),details=await detailsOf(store,await treeOf(store.git,record.head),results.findings,[],assessment),shown=record.
findings.flatMap(entry=>{let known=details.get(entry.id);return known?[[entry.id,publicDetails(entry,known,secrets,roomToSave(entry,record))]]:[]}),reviewers={requested:reviewersDue(
record.findings,pull,assessment).filter(login=>canBeRequested(login,pull)),unreachable:[]},run={record,details:new Map(shown),reviewers,runUrl:null,...wording},
posts=[{to:null,body:runComment(run)},...missingReplies(pull,record).map(({entry,to})=>({to:to.url,body:threadReply(run,entry,"")}))];await state.notePush(record.
base,plans.map(({message},index)=>({message,sha:made[index]??""})));let hidden=[hideRecord(record),...shown.map(([,each])=>each.hidden)].filter(Boolean).join(`
`);await state.noteComment({id:"",url:"",author:null,editor:void 0,body:hidden,at:"9999",isOwn:!0});let visible=body=>body.split(`
`).filter(line=>!isMarked(line)).join(`
`);return{record,posts:posts.map(({to,body})=>({to,body:visible(body)}))}}async function rehearse(caller,number,options){let{cwd,env,secrets,log:log2}=caller;refuseUnsupportedPlatform();let own=await openRepository(cwd,secrets.toolEnvironment(),
{missing:"Run this inside a clone of the pull request's repository.",credential:"Remove it, and sign in by a credential helper or SSH."}),name=options.repo??repositoryOfOrigin(
own);if(!name)throw new Problem("The remote `origin` names no repository on GitHub.","Give --repo OWNER/NAME.");let github=connect(name);secrets.add(github.token),
log2(`Reading ${name}#${number}`);let state=await PullRequestState.open({client:github.client,policy:policyOf(options)},{number,author:void 0,queueCommit:void 0},
{withFiles:!0}),{pull,assessment}=state.view;if(!pull.isOpen)throw new Problem(`Pull request ${number} is closed.`,"Give one that is open.");if(pull.isFork)throw new Problem(
`Pull request ${number} is from a fork, whose code is never run.`,"Give one from a branch of this repository.");if(assessment.unsorted.length>0){let login=ownLogin(
env,options["responses-api-endpoint"]),{sortings,usage,outage}=await sort({...options,login,sources:assessment.unsorted,author:pull.author,secrets,log:log2});if(outage)
throw new Problem(causeAndRemedy(outage),"");await state.noteSortings(sortings,usage)}let hasWork=state.view.assessment.waiting.some(({isUnsorted})=>!isUnsorted),
{record,...worked}=hasWork?await reworkBeside({caller,options,own,name,github,state}):{record:void 0,posts:[],branch:null,evidenceDir:null},{gate,assessment:after}=state.
view,findings=record?.findings??[];return{outcome:record?.outage?"process_failed":worstOf(findings)?.outcome??"skipped",proceed:gate.state==="success",gate,findings,
leftAlone:after.leftAlone,...worked}}async function reworkBeside({caller,options,own,name,github,state}){var _stack=[];try{let{env,secrets,log:log2,cancel}=caller;
let{pull,assessment}=state.view;let waiting=assessment.waiting.filter(({isUnsorted})=>!isUnsorted);let branch=`rework/pr-${pull.number}`;await refuseExistingBranch(
own,branch);let{settings,machine}=onOwnMachine(caller,options,own);let login=ownLogin(env,options["responses-api-endpoint"]);log2(`${counted(waiting.length,"fin\
ding")} waiting`);let scratch=__using(_stack,createScratch(machine.scratchParent,SYSTEM_PATH),!0);let folder=each=>fs2.mkdtempSync(path2.join(scratch.path,each));
let publicText=JSON.stringify(pull);secrets.add(...await findSecrets(await readCheckout(own,createObjectStore(own,folder("own-")),!0),env,publicText));let repository=await createSideClone(
own,folder("checkout-"),`${github.serverUrl}/${name}.git`,secrets.toolEnvironment());let[resultsFolder,empty]=[folder("results-"),newResults(name,pull,waiting)];
let limits={maxParallel:options["max-parallel"],maxTokens:options["max-tokens"]};let request={empty,pull,waiting,repository,settings,login,secrets,machine,publicText,
...limits};let access={serverUrl:github.serverUrl,token:github.token};let results=await workInto(resultsFolder,empty,deliver=>work({...request,access,policy:policyOf(
options),movesCheckout:!1},deliver));cancel.throwIfAborted();let store=createObjectStore(repository,folder("git-"));await readCommits(resultsFolder,results,store);
let author=options["commit-author"];let style={pull,signedOffBy:options.signoff==="true"?identityOf(author):void 0};let wording={takesReplies:options.trigger!==
"command"&&!pull.isDraft,makesFixes:options.fixes!=="none"};let{record,posts}=await preview({state,author,style,secrets,wording},{results,store,isLast:!0});record.
head!==record.base&&await createBranch(own,repository,store,branch,record.head);return{record,posts,branch:record.head===record.base?null:branch,evidenceDir:machine.
evidence}}catch(_){var _error=_,_hasError=!0}finally{var _promise=__callDispose(_stack,_error,_hasError);_promise&&await _promise}}var PrFlags=object({repo:RepositoryName.optional(),"evidence-dir":text,...ReviewSettings.shape,...Settings.shape});async function main(args){let{options,json,positionals}=parseArguments(
args,PrFlags);if(positionals.length!==1)throw usageProblem("`pr` takes the number of one pull request.");let{number}=parseInputs(object({number:PullRequestNumber}),
()=>positionals[0],()=>"The pull request's number"),signal=cancellation();try{let rehearsal=await call({signal,onProgress:log},caller=>rehearse(caller,number,options));
return print(json?JSON.stringify(rehearsal):logLine(textOf(rehearsal))),signal.aborted?INTERRUPTED:rehearsal.proceed?0:1}catch(error){if(signal.aborted)return INTERRUPTED;
throw error}}function textOf({posts,gate,leftAlone,branch,evidenceDir}){return blocks(...posts.map(({to,body})=>`== ${to===null?"In the conversation":`In reply \
to ${to}`} ==

${body}`),leftAlone.map(({url,why})=>`Left alone: ${url} ${why}`).join(`
`),[`rework-gate would be: ${gate.state}. ${gate.description}.`,branch&&`The fixes are on the local branch ${branch}.`,evidenceDir&&`Evidence: ${evidenceDir}`,"\
Nothing was written to GitHub."].filter(Boolean).join(`
`))}export{main};
