import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{AUDIT_FORMATS,auditOf,createClient,emptyHistory,isSince,outageCodeOf,scanRepository}from"./shared.audit.index.js";import{log,parseArguments,usageProblem}from"./shared.audit.commands.js";
import{AuditSettings,findEvidence,object,oneOf,readEvidence,string,summarise}from"./shared.audit.commands.index.library.js";import{Problem,messageOf}from"./shared.audit.cli.commands.index.library.js";
import"./shared.js";import fs from"node:fs";var AuditFlags=object({repo:string().normalize("NFKC").regex(/^[\w.-]+\/[\w.-]+$/,"Give it as OWNER/NAME.").optional(),format:oneOf("markdown","json","csv","htm\
l").optional(),...AuditSettings.shape});async function main(args){let{options,json,positionals}=parseArguments(args,AuditFlags);if(options.repo===void 0==(positionals.
length===0))throw usageProblem("`audit` takes either --repo or evidence directories.");let since=options.since??null,history=options.repo?await scan(options.repo,
since,options["record-authors"]):readDirectories(positionals,since);return process.stdout.write(AUDIT_FORMATS[options.format??(json?"json":"markdown")].render(auditOf(
history),history)),history.cutShort&&log(`The scan was cut short, so the report is partial. ${history.cutShort}`),history.cutShort?1:0}async function scan(repository,since,recordAuthors){
let token=process.env.GITHUB_TOKEN?.trim();if(!token)throw new Problem("GITHUB_TOKEN is not set.","Set it to a token that can read the repository's pull request\
s.");let urls={apiUrl:process.env.GITHUB_API_URL,graphqlUrl:process.env.GITHUB_GRAPHQL_URL};return scanRepository(createClient(token,repository,urls,log),{since,
recordAuthors,log})}function readDirectories(roots,since){let missing=roots.find(root=>!fs.statSync(root,{throwIfNoEntry:!1})?.isDirectory());if(missing!==void 0)
throw new Problem(`${missing} is not a directory.`,"Give evidence directories, or --repo OWNER/NAME.");let history=emptyHistory("evidence directories",since);for(let url of new Set(
roots.flatMap(root=>findEvidence(fs.realpathSync(root))))){++history.scanned%1e3===0&&log(`Read ${history.scanned} evidence directories`);try{let evidence=readEvidence(
url),{startedAt:at,path,model,codexVersion}=evidence;if(!isSince(since,at))continue;let place={at,pullRequest:null,url},summary=summarise(evidence);history.reworks.
push({...summary,...place,path,model,codexVersion,overruledBy:null,fixAtMerge:null});let code=outageCodeOf(summary);code&&history.outages.push({...place,code})}catch(error){
history.attention.push({kind:"unreadable_record",at:"",pullRequest:null,url,who:null,detail:messageOf(error)})}}return history}export{main};
