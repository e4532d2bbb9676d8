import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{cancellation}from"./shared.commands.index.pr.js";import{LONGEST_FINDING_KIB,bytesOf,call}from"./shared.commands.library.pr.js";import{readUntilOver}from"./shared.commands.index.library.pr.js";
import{log,printVerdict}from"./shared.audit.commands.pr.js";import{string,withUnixLineEnds}from"./shared.audit.commands.index.library.pr.js";import{Problem}from"./shared.audit.cli.commands.index.library.pr.js";import{isUtf8}from"node:buffer";async function readBytes(file,what,mostKiB){let bytes=await readUntilOver(bytesOf(file==="-"?process.stdin:file,file),mostKiB*1024);if(bytes.length>mostKiB*1024)
throw new Problem(`The ${what} is larger than ${mostKiB} KiB.`,"Give a shorter one.");return bytes}async function readText(file,what,mostKiB){let bytes=await readBytes(
file,what,mostKiB);if(!isUtf8(bytes)||bytes.includes(0))throw new Problem(`The ${what} is not UTF-8 text.`,"Save it as UTF-8.");return withUnixLineEnds(new TextDecoder().
decode(bytes))}var INTERRUPTED=130,findingFile=string("Give the file that holds the reviewer's text, or - for standard input.");async function judge(file,json,job){let finding=await readText(
file,"finding",LONGEST_FINDING_KIB),signal=cancellation();try{let exitCode=printVerdict(await call({signal,onProgress:log},caller=>job(caller,finding)),json);return signal.
aborted&&exitCode!==0?INTERRUPTED:exitCode}catch(error){if(signal.aborted)return INTERRUPTED;throw error}}export{readBytes,INTERRUPTED,findingFile,judge};
