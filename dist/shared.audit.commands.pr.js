import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Secrets,logLine,parseInputs,secretsInVariables,textOf}from"./shared.audit.commands.index.library.pr.js";import{Problem,messageOf}from"./shared.audit.cli.commands.index.library.pr.js";import{parseArgs}from"node:util";var LISTS=["ignore-paths","protect-paths","allow-users","allow-bot-users","record-authors"],SWITCHES={json:{type:"boolean"},help:{type:"boolean",short:"h"}};function usageProblem(cause){
return new Problem(cause,"See `rework-gate --help`.")}function parseArguments(args,schema){let flags=Object.fromEntries(Object.keys(schema.shape).map(name=>[name,
{type:"string",multiple:LISTS.includes(name)}])),parse=()=>{try{return parseArgs({args,options:{...flags,...SWITCHES},allowPositionals:!0})}catch(error){throw usageProblem(
`${messageOf(error).replace(/\. To specify a positional.*|\.?$/s,"")}.`)}},{values,positionals}=parse();if(values.help)throw new Problem("A run with -h or --hel\
p judges nothing.","Remove it, or run `rework-gate --help` alone.");return{options:parseInputs(schema,name=>[values[name]??[]].flat().join(`
`),name=>`--${name}`),json:values.json===!0,positionals}}var secrets=new Secrets(process.env);secrets.add(...secretsInVariables(process.env));function log(line){process.stderr.write(`${logLine(secrets.redact(line))}
`)}function asText(verdict){let{threadId,evidenceDir}=verdict,lines=[textOf(verdict),threadId&&`  Thread: ${threadId}`,evidenceDir&&`  Evidence: ${evidenceDir}`];
return logLine(lines.filter(Boolean).join(`
`))}function printVerdict(verdict,json){let output=json?JSON.stringify(verdict):(verdict.findings??[verdict]).map(asText).join(`

`);return print(output),verdict.proceed?0:1}function print(output){process.stdout.write(`${output.replaceAll("##[","##\\u005b")}
`)}export{usageProblem,parseArguments,log,printVerdict,print};
