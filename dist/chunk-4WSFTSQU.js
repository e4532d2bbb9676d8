import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Report,array,cut,discriminatedUnion,literal,number,object,parseJson,string,totalUsage,unobservedAttempt}from"./chunk-UULIS4NK.js";async function eachLine(source,onLine){let pieces=[],length=0,add=piece=>{length+=piece.length,length>16777216?pieces=[]:pieces.push(piece)},finish=()=>{onLine(
length>16777216?null:String(pieces.length===1?pieces[0]:Buffer.concat(pieces))),pieces=[],length=0};for await(let chunk of source){let start=0;for(let end=chunk.
indexOf(10);end!==-1;end=chunk.indexOf(10,start))add(chunk.subarray(start,end)),finish(),start=end+1;add(chunk.subarray(start))}length>0&&finish()}var Item=discriminatedUnion("type",[object({type:literal("agent_message"),text:string()}),object({type:literal("error"),message:string()}),object({type:literal(
"command_execution"),id:string().catch(""),command:string().catch(""),aggregated_output:string().catch(""),exit_code:number().nullable().catch(null)}),object({type:literal(
"file_change"),changes:array(object({path:string()})).catch([])})]),count=number().catch(0),Event=discriminatedUnion("type",[object({type:literal("thread.starte\
d"),thread_id:string().catch("")}),object({type:literal("turn.started")}),object({type:literal("turn.completed"),usage:object({input_tokens:count,cached_input_tokens:count,
output_tokens:count}).nullable().catch(null)}),object({type:literal("turn.failed"),error:object({message:string()}).catch({message:""})}),object({type:literal("\
error"),message:string()}),object({type:literal(["item.started","item.updated","item.completed"]),item:Item})]);var MOST_EDITS=1e4,FAILED_PATCH=/apply_patch verification failed|patch rejected/,PATH_OF_FAILED_PATCH=/Failed to (?:find (?:expected lines|context .*) in|read(?: file to update)?|write file|delete file) (\/.*?)(?::|$)/m,
Transcript=class{threadId="";turn=null;error="";lastMessage="";commandsSucceeded=0;eventsDropped=!1;isCodexLog=!1;firstBrokenLine;linesRead=0;usage=totalUsage([]);editsSeen=new Map;running=new Set;lastMessageIsFinal=!1;get edits(){
return[...this.editsSeen.values()]}get isBetweenCommands(){return this.running.size===0}answer(schema){let json=this.lastMessage.trim().replace(/^```\w*\s*|\s*```$/g,
"");return this.lastMessageIsFinal?parseJson(schema,json):null}toAttempt(ending){let{commandsSucceeded,eventsDropped,usage}=this;return{...unobservedAttempt(ending),
report:this.answer(Report),lastMessage:cut(this.lastMessage,4e3),commandsSucceeded,eventsDropped,usage}}read(line){this.linesRead++;let text=line?.trim();if(text!==
void 0&&!text.startsWith("{")){this.readStderr(text);return}let json;try{json=JSON.parse(text??"")}catch{this.turn=null,this.firstBrokenLine??=this.linesRead,this.
noteGap()}let event=Event.safeParse(json).data;return event&&this.take(event),event}readStderr(line){FAILED_PATCH.test(line)&&this.noteEdit("failed_patch",PATH_OF_FAILED_PATCH.
exec(line)?.[1]??null)}take(event){switch(event.type!=="error"&&(this.isCodexLog=!0),event.type){case"thread.started":this.threadId=event.thread_id,this.turn=null;
return;case"turn.started":this.turn=null,this.lastMessageIsFinal=!1;return;case"turn.completed":{let{input_tokens=0,cached_input_tokens=0,output_tokens=0}=event.
usage??{};this.turn="completed",this.usage={inputTokens:input_tokens,cachedInputTokens:cached_input_tokens,outputTokens:output_tokens};return}case"turn.failed":
this.turn="failed",this.error=cut(event.error.message,1e3);return;case"error":this.readNotice(event.message);return;default:this.takeItem(event.item,event.type)}}takeItem(item,stage){
switch(item.type){case"agent_message":this.lastMessage=item.text,this.lastMessageIsFinal=stage==="item.completed";return;case"error":this.readNotice(item.message);
return;case"file_change":this.lastMessageIsFinal=!1,item.changes.length===0&&this.noteEdit("patch",null);for(let{path}of item.changes)this.noteEdit("patch",path);
return;case"command_execution":{if(stage==="item.started"&&(this.lastMessageIsFinal=!1,this.running.size<MOST_EDITS&&this.running.add(item.id)),stage!=="item.co\
mpleted")return;this.running.delete(item.id),item.exit_code===0&&this.commandsSucceeded++;let failed=item.command.includes("*** Begin Patch")?PATH_OF_FAILED_PATCH.
exec(item.aggregated_output):null;failed&&this.noteEdit("failed_patch",failed[1]??null)}}}readNotice(message){/\bdropped\b.*\bevents?\b|\bevents?\b.*\bdropped\b|stream lagged/i.
test(message.slice(0,1e3))&&this.noteGap()}noteGap(){this.eventsDropped=!0,this.lastMessageIsFinal=!1}noteEdit(signal,path){let subject=this.editsSeen.size<MOST_EDITS&&
path!==null?cut(path,4096):null;this.editsSeen.set(`${signal} ${subject}`,{signal,subject})}};function parsePatch(uniDiff){let diffstr=uniDiff.split(/\n/),list=[];diffstr[diffstr.length-1]==""&&diffstr.pop();let isWindowsPatch=diffstr.length>0&&diffstr.every(
line=>line.endsWith("\r")),i=0;function isGitDiffHeader(line){return/^diff --git /.test(line)}function isDiffHeader(line){return isGitDiffHeader(line)||/^Index:\s/.
test(line)||/^diff(?: -r \w+)+\s/.test(line)}function isFileHeader(line){return/^(---|\+\+\+)\s/.test(line)}function isHunkHeader(line){return/^@@\s/.test(line)}
function isEmailSignatureSeparator(line){return line==="-- "}function parseIndex(){var _a;let index={};index.hunks=[],list.push(index);let seenDiffHeader=!1;for(;i<
diffstr.length;){let line=diffstr[i];if(isFileHeader(line)||isHunkHeader(line))break;if(isGitDiffHeader(line)){if(seenDiffHeader)return;seenDiffHeader=!0,index.
isGit=!0;let paths=parseGitDiffHeader(line);for(paths&&(index.oldFileName=paths.oldFileName,index.newFileName=paths.newFileName),i++;i<diffstr.length;){let extLine=diffstr[i];
if(isFileHeader(extLine)||isHunkHeader(extLine)||isDiffHeader(extLine))break;let renameFromMatch=/^rename from (.*)/.exec(extLine);renameFromMatch&&(index.oldFileName=
"a/"+unquoteIfQuoted(renameFromMatch[1]),index.isRename=!0);let renameToMatch=/^rename to (.*)/.exec(extLine);renameToMatch&&(index.newFileName="b/"+unquoteIfQuoted(
renameToMatch[1]),index.isRename=!0);let copyFromMatch=/^copy from (.*)/.exec(extLine);copyFromMatch&&(index.oldFileName="a/"+unquoteIfQuoted(copyFromMatch[1]),
index.isCopy=!0);let copyToMatch=/^copy to (.*)/.exec(extLine);copyToMatch&&(index.newFileName="b/"+unquoteIfQuoted(copyToMatch[1]),index.isCopy=!0);let newFileModeMatch=/^new file mode (\d+)/.
exec(extLine);newFileModeMatch&&(index.isCreate=!0,index.newMode=newFileModeMatch[1]);let deletedFileModeMatch=/^deleted file mode (\d+)/.exec(extLine);deletedFileModeMatch&&
(index.isDelete=!0,index.oldMode=deletedFileModeMatch[1]);let oldModeMatch=/^old mode (\d+)/.exec(extLine);oldModeMatch&&(index.oldMode=oldModeMatch[1]);let newModeMatch=/^new mode (\d+)/.
exec(extLine);newModeMatch&&(index.newMode=newModeMatch[1]),/^Binary files /.test(extLine)&&(index.isBinary=!0),i++}continue}else if(isDiffHeader(line)){if(seenDiffHeader)
return;seenDiffHeader=!0;let headerMatch=/^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);headerMatch&&(index.index=unquoteIfQuoted(line.substring(headerMatch[0].length).
trim()))}i++}if(parseFileHeader(index),parseFileHeader(index),index.oldFileName===void 0!=(index.newFileName===void 0))throw new Error("Missing "+(index.oldFileName!==
void 0?'"+++ ..."':'"--- ..."')+" file header for "+((_a=index.oldFileName)!==null&&_a!==void 0?_a:index.newFileName));for(;i<diffstr.length;){let line=diffstr[i];
if(isDiffHeader(line)||isFileHeader(line)||/^===================================================================/.test(line))break;isHunkHeader(line)?index.hunks.
push(parseHunk()):i++}}function parseGitDiffHeader(line){let rest=line.substring(11);if(rest.startsWith('"')){let oldPath=parseQuotedFileName(rest);if(oldPath===
null)return null;let afterOld=rest.substring(oldPath.rawLength+1),newFileName;if(afterOld.startsWith('"')){let newPath=parseQuotedFileName(afterOld);if(newPath===
null)return null;newFileName=newPath.fileName}else newFileName=afterOld;return{oldFileName:oldPath.fileName,newFileName}}let quoteIdx=rest.indexOf('"');if(quoteIdx>
0){let oldFileName=rest.substring(0,quoteIdx-1),newPath=parseQuotedFileName(rest.substring(quoteIdx));return newPath===null?null:{oldFileName,newFileName:newPath.
fileName}}if(rest.startsWith("a/")){let splits=[],idx=0;for(;idx=rest.indexOf(" b/",idx+1),idx!==-1;)splits.push(idx);if(splits.length>0){let mid=splits[Math.floor(
splits.length/2)];return{oldFileName:rest.substring(0,mid),newFileName:rest.substring(mid+1)}}}return null}function unquoteIfQuoted(s){if(s.startsWith('"')){let parsed=parseQuotedFileName(
s);if(parsed)return parsed.fileName}return s}function parseQuotedFileName(s){if(!s.startsWith('"'))return null;let result="",j=1;for(;j<s.length;){if(s[j]==='"')
return{fileName:result,rawLength:j+1};if(s[j]==="\\"&&j+1<s.length)switch(j++,s[j]){case"a":result+="\x07";break;case"b":result+="\b";break;case"f":result+="\f";
break;case"n":result+=`
`;break;case"r":result+="\r";break;case"t":result+="	";break;case"v":result+="\v";break;case"\\":result+="\\";break;case'"':result+='"';break;case"0":case"1":case"\
2":case"3":case"4":case"5":case"6":case"7":{if(j+2>=s.length||s[j+1]<"0"||s[j+1]>"7"||s[j+2]<"0"||s[j+2]>"7")return null;let bytes=[parseInt(s.substring(j,j+3),
8)];for(j+=3;s[j]==="\\"&&s[j+1]>="0"&&s[j+1]<="7";){if(j+3>=s.length||s[j+2]<"0"||s[j+2]>"7"||s[j+3]<"0"||s[j+3]>"7")return null;bytes.push(parseInt(s.substring(
j+1,j+4),8)),j+=4}result+=new TextDecoder("utf-8",{ignoreBOM:!0}).decode(new Uint8Array(bytes));continue}default:return null}else result+=s[j];j++}return null}function parseFileHeader(index){
let fileHeaderMatch=/^(---|\+\+\+)\s+/.exec(diffstr[i]);if(fileHeaderMatch){let prefix=fileHeaderMatch[1],data=diffstr[i].substring(3).trim().split("	",2),header=(data[1]||
"").trim(),fileName=data[0];fileName.startsWith('"')?fileName=unquoteIfQuoted(fileName):fileName=fileName.replace(/\\\\/g,"\\"),prefix==="---"?(index.oldFileName=
fileName,index.oldHeader=header):(index.newFileName=fileName,index.newHeader=header),i++}}function parseHunk(){var _a;let chunkHeaderIndex=i,chunkHeaderLine=diffstr[i++],
chunkHeader=chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/),hunk={oldStart:+chunkHeader[1],oldLines:typeof chunkHeader[2]>"u"?1:+chunkHeader[2],
newStart:+chunkHeader[3],newLines:typeof chunkHeader[4]>"u"?1:+chunkHeader[4],lines:[]};hunk.oldLines===0&&(hunk.oldStart+=1),hunk.newLines===0&&(hunk.newStart+=
1);let addCount=0,removeCount=0;for(;i<diffstr.length&&(removeCount<hunk.oldLines||addCount<hunk.newLines||!((_a=diffstr[i])===null||_a===void 0)&&_a.startsWith(
"\\"));i++){let operation=diffstr[i]===""||isWindowsPatch&&diffstr[i]==="\r"?" ":diffstr[i][0];if(operation==="+"||operation==="-"||operation===" "||operation===
"\\")hunk.lines.push(diffstr[i]),operation==="+"?addCount++:operation==="-"?removeCount++:operation===" "&&(addCount++,removeCount++);else throw new Error(`Hunk\
 at line ${chunkHeaderIndex+1} contained invalid line ${diffstr[i]}`)}if(!addCount&&hunk.newLines===1&&(hunk.newLines=0),!removeCount&&hunk.oldLines===1&&(hunk.
oldLines=0),addCount!==hunk.newLines)throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex+1}; expected ${hunk.newLines} but got ${addCount}`);
if(removeCount!==hunk.oldLines)throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex+1}; expected ${hunk.oldLines} but got ${removeCount}`);
if(i<diffstr.length&&diffstr[i]&&/^[+ -]/.test(diffstr[i])&&!isFileHeader(diffstr[i])&&!isEmailSignatureSeparator(diffstr[i]))throw new Error("Hunk at line "+(chunkHeaderIndex+
1)+" has more lines than expected (expected "+hunk.oldLines+" old lines and "+hunk.newLines+" new lines)");return hunk}for(;i<diffstr.length;)parseIndex();return list}var enqueueTaskCalls=0,lastSetTimeoutTime=0;function enqueueTask(callback){if(++enqueueTaskCalls%10==0&&Date.now()-lastSetTimeoutTime>=50){lastSetTimeoutTime=Date.
now(),setTimeout(callback,0);return}let{port1,port2}=new MessageChannel;port1.onmessage=()=>{port1.close(),callback()},port2.postMessage(void 0)}var Diff=class _Diff{diff(oldStr,newStr,options={}){let callback;typeof options=="function"?(callback=options,options={}):"callback"in options&&(callback=options.
callback);let oldString=this.castInput(oldStr,options),newString=this.castInput(newStr,options),oldTokens=this.removeEmpty(this.tokenize(oldString,options)),newTokens=this.
removeEmpty(this.tokenize(newString,options));return this.diffWithOptionsObj(oldTokens,newTokens,options,callback)}diffWithOptionsObj(oldTokens,newTokens,options,callback){
var _a;let done=lastComponent=>{let components=[];for(let component=lastComponent;component;){let previous=component.previousComponent;delete component.previousComponent,
components.push(component),component=previous}components.reverse(),plan&&(components=this.expandDiscarded(components,plan,options));let value=this.buildValues(components,
newTokens,oldTokens);if(value=this.postProcess(value,options),callback){enqueueTask(function(){callback(value)});return}else return value},editLength=1,maxEditLength=oldTokens.
length+newTokens.length;options.maxEditLength!=null&&(maxEditLength=Math.min(maxEditLength,options.maxEditLength));let maxExecutionTime=(_a=options.timeout)!==null&&
_a!==void 0?_a:1/0,abortAfterTimestamp=Date.now()+maxExecutionTime,oldNormalizedAll=oldTokens.map(token=>this.normalizeToken(token,options)),newNormalizedAll=newTokens.
map(token=>this.normalizeToken(token,options)),plan=this.buildDiscardPlan(oldTokens,newTokens,oldNormalizedAll,newNormalizedAll,options),oldNormalized=plan?plan.
discard.oldSkNorm:oldNormalizedAll,newNormalized=plan?plan.discard.newSkNorm:newNormalizedAll,newLen=newNormalized.length,oldLen=oldNormalized.length;if(plan&&(maxEditLength-=
plan.discard.discardedOld+plan.discard.discardedNew),maxEditLength<0){callback&&enqueueTask(function(){callback(void 0)});return}let initialPath={oldPos:-1,lastComponent:void 0},
newPos=this.extractCommon(initialPath,newNormalized,oldNormalized,0,options);if(initialPath.oldPos+1>=oldLen&&newPos+1>=newLen)return done(initialPath.lastComponent);
let offset=newLen+1,bestPath=new Array(oldLen+newLen+3);bestPath[offset]=initialPath;let minDiagonalToConsider=-1/0,maxDiagonalToConsider=1/0;initialPath.oldPos+
1>=oldLen&&(maxDiagonalToConsider=-1),newPos+1>=newLen&&(minDiagonalToConsider=1);let execEditLength=()=>{for(let k=Math.max(minDiagonalToConsider,-editLength);k<=
Math.min(maxDiagonalToConsider,editLength);k+=2){let basePath,removePath=bestPath[offset+k-1],addPath=bestPath[offset+k+1];removePath&&(bestPath[offset+k-1]=void 0);
let canAdd=addPath&&addPath.oldPos-k<newLen,canRemove=removePath&&removePath.oldPos+1<oldLen;if(!canAdd&&!canRemove){bestPath[offset+k]=void 0;continue}if(!canRemove||
canAdd&&removePath.oldPos<addPath.oldPos?basePath=this.addToPath(addPath,!0,!1,0,options):basePath=this.addToPath(removePath,!1,!0,1,options),newPos=this.extractCommon(
basePath,newNormalized,oldNormalized,k,options),basePath.oldPos+1>=oldLen&&newPos+1>=newLen)return done(basePath.lastComponent)||!0;bestPath[offset+k]=basePath,
basePath.oldPos+1>=oldLen&&(maxDiagonalToConsider=Math.min(maxDiagonalToConsider,k-1)),newPos+1>=newLen&&(minDiagonalToConsider=Math.max(minDiagonalToConsider,k+
1))}editLength++};if(callback)(function exec(){enqueueTask(function(){if(editLength>maxEditLength||Date.now()>abortAfterTimestamp)return callback(void 0);execEditLength()||
exec()})})();else for(;editLength<=maxEditLength&&Date.now()<=abortAfterTimestamp;){let ret=execEditLength();if(ret)return ret}}addToPath(path,added,removed,oldPosInc,options){
let last=path.lastComponent;return last&&!options.oneChangePerToken&&last.added===added&&last.removed===removed?{oldPos:path.oldPos+oldPosInc,lastComponent:{count:last.
count+1,added,removed,previousComponent:last.previousComponent}}:{oldPos:path.oldPos+oldPosInc,lastComponent:{count:1,added,removed,previousComponent:last}}}extractCommon(basePath,newTokens,oldTokens,k,options){
let newLen=newTokens.length,oldLen=oldTokens.length,oldPos=basePath.oldPos,newPos=oldPos-k,commonCount=0;for(;newPos+1<newLen&&oldPos+1<oldLen&&this.equals(oldTokens[oldPos+
1],newTokens[newPos+1],options);)newPos++,oldPos++,commonCount++,options.oneChangePerToken&&(basePath.lastComponent={count:1,previousComponent:basePath.lastComponent,
added:!1,removed:!1});return commonCount&&!options.oneChangePerToken&&(basePath.lastComponent={count:commonCount,previousComponent:basePath.lastComponent,added:!1,
removed:!1}),basePath.oldPos=oldPos,newPos}equals(left,right,options){return options.comparator?options.comparator(left,right):left===right}normalizeToken(token,options){
return options.ignoreCase&&typeof token=="string"?token.toLowerCase():token}buildDiscardPlan(oldTokens,newTokens,oldNormalized,newNormalized,options){if(options.
comparator||this.equals!==_Diff.prototype.equals)return;let minLen=Math.min(oldNormalized.length,newNormalized.length),prefixLen=0;for(;prefixLen<minLen&&oldNormalized[prefixLen]===
newNormalized[prefixLen];)prefixLen++;let oldValues=new Set;for(let i=prefixLen;i<oldNormalized.length;i++)oldValues.add(oldNormalized[i]);let newValues=new Set;
for(let i=prefixLen;i<newNormalized.length;i++)newValues.add(newNormalized[i]);function buildSkeleton(norm,otherValues){let skNorm=[],skToOrig=[];for(let i=prefixLen;i<
norm.length;i++)!Number.isNaN(norm[i])&&otherValues.has(norm[i])&&(skNorm.push(norm[i]),skToOrig.push(i));return{skNorm,skToOrig}}let oldS=buildSkeleton(oldNormalized,
newValues),newS=buildSkeleton(newNormalized,oldValues);return{prefixLen,discard:{oldSkNorm:oldS.skNorm,newSkNorm:newS.skNorm,oldSkToOrig:oldS.skToOrig,newSkToOrig:newS.
skToOrig,discardedOld:oldNormalized.length-prefixLen-oldS.skNorm.length,discardedNew:newNormalized.length-prefixLen-newS.skNorm.length}}}expandDiscarded(components,plan,options){
let{prefixLen,discard}=plan,endOld=prefixLen+discard.discardedOld+discard.oldSkNorm.length,endNew=prefixLen+discard.discardedNew+discard.newSkNorm.length,out=[];
function emit(count2,added,removed){if(options.oneChangePerToken)for(let i=0;i<count2;i++)out.push({added,removed,count:1});else count2&&out.push({added,removed,
count:count2})}emit(prefixLen,!1,!1);let skOld=0,skNew=0,oldGapStart=prefixLen,newGapStart=prefixLen;for(let component of components)if(component.added)skNew+=component.
count;else if(component.removed)skOld+=component.count;else{let equalCount=0;for(let i=0;i<component.count;i++){let oldGapEnd=discard.oldSkToOrig[skOld++],newGapEnd=discard.
newSkToOrig[skNew++];(oldGapEnd!==oldGapStart||newGapEnd!==newGapStart)&&(emit(equalCount,!1,!1),equalCount=0,emit(oldGapEnd-oldGapStart,!1,!0),emit(newGapEnd-newGapStart,
!0,!1)),equalCount++,oldGapStart=oldGapEnd+1,newGapStart=newGapEnd+1}emit(equalCount,!1,!1)}return emit(endOld-oldGapStart,!1,!0),emit(endNew-newGapStart,!0,!1),
out}removeEmpty(array2){let ret=[];for(let i=0;i<array2.length;i++)array2[i]&&ret.push(array2[i]);return ret}castInput(value,options){return value}tokenize(value,options){
return Array.from(value)}join(chars){return chars.join("")}postProcess(changeObjects,options){return changeObjects}get useLongestToken(){return!1}buildValues(components,newTokens,oldTokens){
let componentLen=components.length,componentPos=0,newPos=0,oldPos=0;for(;componentPos<componentLen;componentPos++){let component=components[componentPos];if(component.
removed)component.value=this.join(oldTokens.slice(oldPos,oldPos+component.count)),oldPos+=component.count;else{if(!component.added&&this.useLongestToken){let value=newTokens.
slice(newPos,newPos+component.count);value=value.map(function(value2,i){let oldValue=oldTokens[oldPos+i];return oldValue.length>value2.length?oldValue:value2}),
component.value=this.join(value)}else component.value=this.join(newTokens.slice(newPos,newPos+component.count));newPos+=component.count,component.added||(oldPos+=
component.count)}}return components}};var LineDiff=class extends Diff{constructor(){super(...arguments),this.tokenize=tokenize}normalizeToken(token,options){return token=super.normalizeToken(token,options),
options.ignoreWhitespace?(!options.newlineIsToken||!token.includes(`
`))&&(token=token.trim()):options.ignoreNewlineAtEof&&!options.newlineIsToken&&token.endsWith(`
`)&&(token=token.slice(0,-1)),token}},lineDiff=new LineDiff;function diffLines(oldStr,newStr,options){return lineDiff.diff(oldStr,newStr,options)}function tokenize(value,options){if(options.stripTrailingCr&&(value=value.replace(/\r\n/g,`
`)),options.newlineIsToken){let tokens=value.split(/(\n|\r\n)/);return tokens[tokens.length-1]||tokens.pop(),tokens}return value.match(/.*?\n|.+$/gs)||[]}function needsQuoting(s){if(s.startsWith(" ")||s.endsWith(" "))return!0;for(let i=0;i<s.length;i++)if(s[i]<" "||s[i]>"~"||s[i]==='"'||s[i]==="\\")return!0;return!1}
function quoteFileNameIfNeeded(s){if(!needsQuoting(s))return s;let result='"',bytes=new TextEncoder().encode(s),i=0;for(;i<bytes.length;){let b=bytes[i];b===7?result+=
"\\a":b===8?result+="\\b":b===9?result+="\\t":b===10?result+="\\n":b===11?result+="\\v":b===12?result+="\\f":b===13?result+="\\r":b===34?result+='\\"':b===92?result+=
"\\\\":b>=32&&b<=126?result+=String.fromCharCode(b):result+="\\"+b.toString(8).padStart(3,"0"),i++}return result+='"',result}var INCLUDE_HEADERS={includeIndex:!0,
includeUnderline:!0,includeFileHeaders:!0},FILE_HEADERS_ONLY={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0};function structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){let optionsObj;options?typeof options=="function"?optionsObj={callback:options}:
optionsObj=options:optionsObj={};let{context=4}=optionsObj;if(optionsObj.newlineIsToken)throw new Error("newlineIsToken may not be used with patch-generation fu\
nctions, only with diffing functions");if(optionsObj.callback){let{callback}=optionsObj;diffLines(oldStr,newStr,{...optionsObj,callback:diff=>{let patch=diffLinesResultToPatch(
diff);callback(patch)}})}else return diffLinesResultToPatch(diffLines(oldStr,newStr,optionsObj));function diffLinesResultToPatch(diff){if(!diff)return;diff.push(
{value:"",lines:[]});function contextLines(lines){return lines.map(function(entry){return" "+entry})}let hunks=[],oldRangeStart=0,newRangeStart=0,curRange=[],oldLine=1,
newLine=1;for(let i=0;i<diff.length;i++){let current=diff[i],lines=current.lines||splitLines(current.value);if(current.lines=lines,current.added||current.removed){
if(!oldRangeStart){let prev=diff[i-1];oldRangeStart=oldLine,newRangeStart=newLine,prev&&(curRange=context>0?contextLines(prev.lines.slice(-context)):[],oldRangeStart-=
curRange.length,newRangeStart-=curRange.length)}for(let line of lines)curRange.push((current.added?"+":"-")+line);current.added?newLine+=lines.length:oldLine+=lines.
length}else{if(oldRangeStart)if(lines.length<=context*2&&i<diff.length-2)for(let line of contextLines(lines))curRange.push(line);else{let contextSize=Math.min(lines.
length,context);for(let line of contextLines(lines.slice(0,contextSize)))curRange.push(line);let hunk={oldStart:oldRangeStart,oldLines:oldLine-oldRangeStart+contextSize,
newStart:newRangeStart,newLines:newLine-newRangeStart+contextSize,lines:curRange};hunks.push(hunk),oldRangeStart=0,newRangeStart=0,curRange=[]}oldLine+=lines.length,
newLine+=lines.length}}for(let hunk of hunks)for(let i=0;i<hunk.lines.length;i++)hunk.lines[i].endsWith(`
`)?hunk.lines[i]=hunk.lines[i].slice(0,-1):(hunk.lines.splice(i+1,0,"\\ No newline at end of file"),i++);return{oldFileName,newFileName,oldHeader,newHeader,hunks}}}
function formatPatch(patch,headerOptions){var _a,_b,_c,_d,_e,_f;if(headerOptions||(headerOptions=INCLUDE_HEADERS),Array.isArray(patch)){if(patch.length>1&&!headerOptions.
includeFileHeaders&&!patch.every(p=>p.isGit))throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool\
 trying to apply the patch know which changes are to which file?)");return patch.map(p=>formatPatch(p,headerOptions)).join(`
`)}let ret=[];if(patch.isGit){if(headerOptions=INCLUDE_HEADERS,!patch.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!patch.newFileName)
throw new Error("newFileName must be specified for Git patches");let gitOldName=patch.oldFileName,gitNewName=patch.newFileName;if(patch.isCreate&&gitOldName==="\
/dev/null"?gitOldName=gitNewName.replace(/^b\//,"a/"):patch.isDelete&&gitNewName==="/dev/null"&&(gitNewName=gitOldName.replace(/^a\//,"b/")),ret.push("diff --gi\
t "+quoteFileNameIfNeeded(gitOldName)+" "+quoteFileNameIfNeeded(gitNewName)),patch.isDelete&&ret.push("deleted file mode "+((_a=patch.oldMode)!==null&&_a!==void 0?
_a:"100644")),patch.isCreate&&ret.push("new file mode "+((_b=patch.newMode)!==null&&_b!==void 0?_b:"100644")),patch.oldMode&&patch.newMode&&!patch.isDelete&&!patch.
isCreate&&(ret.push("old mode "+patch.oldMode),ret.push("new mode "+patch.newMode)),patch.isRename&&(ret.push("rename from "+quoteFileNameIfNeeded(((_c=patch.oldFileName)!==
null&&_c!==void 0?_c:"").replace(/^a\//,""))),ret.push("rename to "+quoteFileNameIfNeeded(((_d=patch.newFileName)!==null&&_d!==void 0?_d:"").replace(/^b\//,"")))),
patch.isCopy&&(ret.push("copy from "+quoteFileNameIfNeeded(((_e=patch.oldFileName)!==null&&_e!==void 0?_e:"").replace(/^a\//,""))),ret.push("copy to "+quoteFileNameIfNeeded(
((_f=patch.newFileName)!==null&&_f!==void 0?_f:"").replace(/^b\//,"")))),patch.isBinary){let oldName=patch.isCreate?"/dev/null":patch.oldFileName,newName=patch.
isDelete?"/dev/null":patch.newFileName;ret.push("Binary files "+quoteFileNameIfNeeded(oldName)+" and "+quoteFileNameIfNeeded(newName)+" differ")}}else headerOptions.
includeIndex&&patch.oldFileName==patch.newFileName&&patch.oldFileName!==void 0&&ret.push("Index: "+quoteFileNameIfNeeded(patch.oldFileName)),headerOptions.includeUnderline&&
ret.push("===================================================================");let hasHunks=patch.hunks.length>0;headerOptions.includeFileHeaders&&patch.oldFileName!==
void 0&&patch.newFileName!==void 0&&(!patch.isGit||hasHunks)&&(ret.push("--- "+quoteFileNameIfNeeded(patch.oldFileName)+(patch.oldHeader?"	"+patch.oldHeader:"")),
ret.push("+++ "+quoteFileNameIfNeeded(patch.newFileName)+(patch.newHeader?"	"+patch.newHeader:"")));for(let i=0;i<patch.hunks.length;i++){let hunk=patch.hunks[i],
oldStart=hunk.oldLines===0?hunk.oldStart-1:hunk.oldStart,newStart=hunk.newLines===0?hunk.newStart-1:hunk.newStart;ret.push("@@ -"+oldStart+","+hunk.oldLines+" +"+
newStart+","+hunk.newLines+" @@");for(let line of hunk.lines)ret.push(line)}return ret.join(`
`)+`
`}function createTwoFilesPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){if(typeof options=="function"&&(options={callback:options}),options?.
callback){let{callback}=options;structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,{...options,callback:patchObj=>{callback(patchObj?formatPatch(
patchObj,options.headerOptions):void 0)}})}else{let patchObj=structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options);return patchObj?
formatPatch(patchObj,options?.headerOptions):void 0}}function splitLines(text){let hasTrailingNl=text.endsWith(`
`),result=text.split(`
`).map(line=>line+`
`);return hasTrailingNl?result.pop():result.push(result.pop().slice(0,-1)),result}export{eachLine,Transcript,parsePatch,FILE_HEADERS_ONLY,createTwoFilesPatch};
