import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Problem,Settings,keyword,object,parseInputs,text}from"./shared.audit.cli.index.library.js";var LINES="Give a line from 1, or a range such as 3-7.",COMMON=["cwd","env","signal","onProgress"],ReworkFlags=object({path:text,line:keyword.regex(/^\d+(\s*-\s*\d+)?$/,
LINES).transform(range=>({start:Number(range.split("-")[0]),end:Number(range.split("-").at(-1))})).refine(({start,end})=>start>=1&&end>=start,LINES).optional(),
base:text,"evidence-dir":text,...Settings.shape}),WatchFlags=ReworkFlags.omit({instructions:!0,"prepare-command":!0,"max-attempts":!0}),ExitCodeFlag=object({"ex\
it-code":keyword.regex(/^-?\d{1,10}$/,"Give the number that Codex exited with.").transform(Number).optional()});function optionName(flag){return flag.replace(/-(\w)/g,
(_,letter)=>letter.toUpperCase())}function parseOptions(schema,options,others){let given=new Map(Object.entries(options).filter(([,value])=>value!=null)),known=[
...Object.keys(schema.shape).map(optionName),...others,...COMMON],unknown=[...given.keys()].find(name=>!known.includes(name));if(unknown)throw new Problem(`Ther\
e is no option ${JSON.stringify(unknown)}.`,`Use: ${known.join(", ")}.`);return parseInputs(schema,flag=>asTyped(given.get(optionName(flag))),flag=>`\`${optionName(
flag)}\``)}function asTyped(value){return Array.isArray(value)?value.join(`
`):typeof value!="object"||value===null?String(value??""):"start"in value&&"end"in value?`${value.start}-${value.end}`:JSON.stringify(value)}export{ReworkFlags,WatchFlags,ExitCodeFlag,optionName,parseOptions};
