import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Secrets,logLine,parseInputs,verdictText}from"./chunk-D6SYTZU7.js";import{classify,lastAttempt,summarise}from"./chunk-UULIS4NK.js";import{Problem,
messageOf}from"./chunk-O5WZZHPF.js";import{parseArgs}from"node:util";var LISTS=["ignore-paths","record-authors"];function usageProblem(cause){return new Problem(cause,"See `rework-gate --help`.")}function parseArguments(args,schema){
let flags=Object.fromEntries(Object.keys(schema.shape).map(name=>[name,{type:"string",multiple:LISTS.includes(name)}])),parse=()=>{try{return parseArgs({args,options:{
...flags,json:{type:"boolean"}},allowPositionals:!0})}catch(error){throw usageProblem(`${messageOf(error).replace(/\. To specify a positional.*|\.?$/s,"")}.`)}},
{values,positionals}=parse();return{options:parseInputs(schema,name=>[values[name]??[]].flat().join(`
`),name=>`--${name}`),json:values.json===!0,positionals}}var secrets=new Secrets(process.env);function log(line){process.stderr.write(`${logLine(secrets.redact(line))}
`)}function asJson({evidence,directory}){let{report,diff,trace}=lastAttempt(evidence);return{...classify(evidence),report,diff,trace,attempts:summarise(evidence).
attempts,evidenceDir:directory}}function asText({evidence,directory}){return logLine(verdictText(evidence)+(directory===null?"":`
  Evidence: ${directory}`))}function printVerdict(deciding,json,all=[deciding]){let output=json?JSON.stringify({...asJson(deciding),...all.length>1&&{findings:all.
map(asJson)}}):all.map(asText).join(`

`);return process.stdout.write(`${secrets.redact(output).replaceAll("##[","##\\u005b")}
`),classify(deciding.evidence).proceed?0:1}export{usageProblem,parseArguments,secrets,log,printVerdict};
