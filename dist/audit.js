import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{AUDIT_FORMATS,auditOf,emptyHistory,isSince,outageCodeOf,scanRepository}from"./shared.audit.index.js";import{RepositoryName,connect}from"./shared.audit.pr.js";
import"./shared.audit.index.pr.js";import{log,parseArguments,usageProblem}from"./shared.audit.commands.pr.js";import{AuditSettings,findEvidence,lastAttempt,object,oneOf,
readEvidence,summarise}from"./shared.audit.commands.index.library.pr.js";import{Problem,messageOf}from"./shared.audit.cli.commands.index.library.pr.js";import"./shared.js";import fs from"node:fs";var AuditFlags=object({repo:RepositoryName.optional(),format:oneOf("markdown","json","csv","html").optional(),...AuditSettings.shape});async function main(args){
let{options,json,positionals}=parseArguments(args,AuditFlags);if(options.repo===void 0==(positionals.length===0))throw usageProblem("`audit` takes either --repo\
 or evidence directories.");let since=options.since??null,history=options.repo?await scanRepository(connect(options.repo).client,{since,recordAuthors:options["r\
ecord-authors"],log}):readDirectories(positionals,since);return process.stdout.write(AUDIT_FORMATS[options.format??(json?"json":"markdown")].render(auditOf(history),
history)),history.cutShort&&log(`The scan was cut short, so the report is partial. ${history.cutShort}`),history.cutShort?1:0}function readDirectories(roots,since){
let missing=roots.find(root=>!fs.statSync(root,{throwIfNoEntry:!1})?.isDirectory());if(missing!==void 0)throw new Problem(`${missing} is not a directory.`,"Give\
 evidence directories, or --repo OWNER/NAME.");let history=emptyHistory("evidence directories",since);for(let url of new Set(roots.flatMap(root=>findEvidence(fs.
realpathSync(root))))){++history.scanned%1e3===0&&log(`Read ${history.scanned} evidence directories`);try{let evidence=readEvidence(url),{startedAt:at,path,model,
codexVersion}=evidence;if(!isSince(since,at))continue;let place={at,pullRequest:null,url},summary=summarise(evidence),{claim}=lastAttempt(evidence);claim?history.
claims.push({...place,id:url,by:claim.by,isConfirmed:summary.proceed}):history.reworks.push({...summary,...place,path,model,codexVersion,overruledBy:null,fixAtMerge:null});
let code=outageCodeOf(summary);code&&history.outages.push({...place,code})}catch(error){history.attention.push({kind:"unreadable_record",at:"",pullRequest:null,
url,who:null,detail:messageOf(error)})}}return history}export{main};
