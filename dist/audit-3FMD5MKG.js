import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{AUDIT_FORMATS,auditOf}from"./chunk-5HJJ4FVZ.js";import{isSince}from"./chunk-TMNKCLUL.js";import{findEvidence,readEvidence}from"./chunk-SCEMBHZ7.js";
import{log,parseArguments,usageProblem}from"./chunk-CMXEQZAG.js";import{AuditSettings,oneOf}from"./chunk-D6SYTZU7.js";import{object,string,summarise}from"./chunk-UULIS4NK.js";
import{Problem,messageOf}from"./chunk-O5WZZHPF.js";import fs from"node:fs";var AuditFlags=object({repo:string().normalize("NFKC").regex(/^[\w.-]+\/[\w.-]+$/,"Give it as OWNER/NAME.").optional(),format:oneOf("markdown","json","csv","htm\
l").optional(),...AuditSettings.shape});async function main(args){let{options,json,positionals}=parseArguments(args,AuditFlags);if(options.repo===void 0==(positionals.
length===0))throw usageProblem("`audit` takes either --repo or evidence directories.");let since=options.since??null,history=options.repo?await scan(options.repo,
since,options["record-authors"]):readDirectories(positionals,since);return process.stdout.write(AUDIT_FORMATS[options.format??(json?"json":"markdown")].render(auditOf(
history),history)),history.cutShort&&log(`The scan was cut short, so the report is partial. ${history.cutShort}`),history.cutShort?1:0}async function scan(repository,since,recordAuthors){
let token=process.env.GITHUB_TOKEN?.trim();if(!token)throw new Problem("GITHUB_TOKEN is not set.","Set it to a token that can read the repository's pull request\
s.");let[{createClient},{scanRepository}]=await Promise.all([import("./client-NH4BLTFE.js"),import("./scan-RN34ZCI5.js")]);return scanRepository(createClient(
token,repository,log),{since,recordAuthors,log})}function readDirectories(roots,since){let missing=roots.find(root=>!fs.statSync(root,{throwIfNoEntry:!1})?.isDirectory());
if(missing!==void 0)throw new Problem(`${missing} is not a directory.`,"Give evidence directories, or --repo OWNER/NAME.");let history={source:"evidence directo\
ries",since,scanned:0,cutShort:null,reworks:[],attention:[]};for(let url of new Set(roots.flatMap(root=>findEvidence(fs.realpathSync(root))))){++history.scanned%
1e3===0&&log(`Read ${history.scanned} evidence directories`);try{let evidence=readEvidence(url),{startedAt:at,path,model,codexVersion}=evidence;isSince(since,at)&&
history.reworks.push({...summarise(evidence),at,pullRequest:null,url,path,model,codexVersion})}catch(error){history.attention.push({kind:"unreadable_record",at:"",
pullRequest:null,url,who:null,detail:messageOf(error)})}}return history}export{main};
