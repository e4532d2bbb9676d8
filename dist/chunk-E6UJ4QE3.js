import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{FILE_HEADERS_ONLY,Transcript,createTwoFilesPatch,eachLine,parsePatch}from"./chunk-4WSFTSQU.js";import{PROXY_VARIABLE,ProcessTree,configAsEnvironment,
confinedFilters,credentialStores,environmentOutside,holdsCredential,isInside,nulTerminated,obtainBinary,openRepository,ownCodexHome,rawPath,readable,realPath,resolveCommit,
runToEnd,secretsOf,stringify,supportedVersionOf}from"./chunk-D6SYTZU7.js";import{Opinion,Report,checkCitation,classify,cut,endingFaults,fenced,lastAttempt,
object,oneLine,parseJson,reasonNaming,string,toJSONSchema,totalUsage,unobservedAttempt,usageSince,withUnixLineEnds}from"./chunk-UULIS4NK.js";import{Problem,
__commonJS,__toESM,messageOf}from"./chunk-O5WZZHPF.js";var require_ignore=__commonJS({"node_modules/ignore/index.js"(exports,module){function makeArray(subject){return Array.isArray(subject)?subject:[subject]}var UNDEFINED=void 0,
EMPTY="",SPACE=" ",ESCAPE="\\",REGEX_LITERAL_SPECIAL=/[.*+?()[\]{}^$|\\/]/,BOM="\uFEFF",REGEX_ANCHORED_GLOBSTAR=/^\/?\*{2,}(?:\/\*{2,})*$/,REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION=/^\\!/,
REGEX_REPLACE_LEADING_EXCAPED_HASH=/^\\#/,REGEX_SPLITALL_CRLF=/\r?\n/g,DOUBLE_SLASH="//",SLASH_CODE=47,DOT_CODE=46,SLASH="/",TMP_KEY_IGNORE="node-ignore";typeof Symbol<
"u"&&(TMP_KEY_IGNORE=Symbol.for("node-ignore"));var KEY_IGNORE=TMP_KEY_IGNORE,define=(object2,key,value)=>(Object.defineProperty(object2,key,{value}),value),RETURN_FALSE=()=>!1,
POSIX_CLASSES={alnum:"0-9A-Za-z",alpha:"A-Za-z",blank:" \\t",cntrl:"\\x00-\\x1f\\x7f",digit:"0-9",graph:"!-.0-~",lower:"a-z",print:" -.0-~",punct:"!-.:-@\\[-`{-~",
space:" \\t\\n\\r",upper:"A-Z",xdigit:"0-9A-Fa-f"},CLASS_MEMBERS_TO_ESCAPE="\\]^-[",escapeMember=char=>CLASS_MEMBERS_TO_ESCAPE.indexOf(char)<0?char:ESCAPE+char,
NEVER_MATCH="[]",addMember=char=>char===SLASH?EMPTY:escapeMember(char),rangePiece=(from,to)=>from===to?escapeMember(from):`${escapeMember(from)}-${escapeMember(
to)}`,addRange=(from,to)=>from>to?addMember(from):to<SLASH||from>SLASH?rangePiece(from,to):(from<SLASH?rangePiece(from,"."):EMPTY)+(SLASH<to?rangePiece("0",to):
EMPTY),classSource=(negated,body)=>negated?`[^\\/${body}]`:body?`[${body}]`:NEVER_MATCH,scanBracket=(pattern,start)=>{let{length}=pattern,index=start+1,negated=EMPTY,
lead=pattern[index];(lead==="!"||lead==="^")&&(negated="^",index++);let body=EMPTY,nextClose=0;for(;;){let char=pattern[index];if(char===UNDEFINED)return null;let member=EMPTY;
if(char===ESCAPE)member=pattern[++index];else if(char==="["&&pattern[index+1]===":"){let nameStart=index+2;if(nextClose<nameStart&&(nextClose=pattern.indexOf("]",
nameStart),nextClose<0))return null;if(nextClose>nameStart&&pattern[nextClose-1]===":"){let name=pattern.slice(nameStart,nextClose-1);if(!Object.prototype.hasOwnProperty.
call(POSIX_CLASSES,name))return null;body+=POSIX_CLASSES[name],index=nextClose}else member="["}else member=char;if(member!==EMPTY)if(pattern[index+1]==="-"&&index+
2<length&&pattern[index+2]!=="]"){index+=2;let to=pattern[index]===ESCAPE?pattern[++index]:pattern[index];body+=addRange(member,to)}else body+=addMember(member);
if(index++,pattern[index]==="]")return{end:index,source:classSource(negated,body)}}},PLACEHOLDER="\0",REGEX_RESTORE_PLACEHOLDER=new RegExp(`${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,
"g"),TRAILING_WILDCARD="\uE000",TRAILING_DOUBLESTAR="\uE001",isReserved=char=>char===PLACEHOLDER||char===TRAILING_WILDCARD||char===TRAILING_DOUBLESTAR,extractBrackets=pattern=>{
let sources=[],hold=source=>`${PLACEHOLDER}${sources.push(source)-1}${PLACEHOLDER}`,{length}=pattern,out=EMPTY,index=0;for(;index<length;){let char=pattern[index];
if(char===ESCAPE){let escaped=pattern[index+1];escaped===SLASH&&index+2===length?out+=hold(NEVER_MATCH):escaped==="*"||escaped===SPACE?out+=pattern.slice(index,
index+2):out+=hold(REGEX_LITERAL_SPECIAL.test(escaped)?ESCAPE+escaped:isReserved(escaped)?`[${escaped}]`:escaped),index+=2}else if(isReserved(char))out+=hold(`[${char}\
]`),index++;else if(char==="["){let scanned=scanBracket(pattern,index);scanned===null?(out+=hold(NEVER_MATCH),index=length):(out+=hold(scanned.source),index=scanned.
end+1)}else out+=char,index++}return{source:out,sources}},DIRECT=null,REGEX_INNER_SLASH=/\/(?!$)/,WILDCARD="[^\\/]*",INNER_GLOBSTAR="(?:\\/[^\\/]+)*",TRAILING_GLOBSTAR_DIR="\
(?:\\/[^\\/]+)+",REPLACERS=[[/\\ /g,()=>SPACE,ESCAPE+SPACE],[/(^|\/)\*{3,}(?=\/|$)/g,(_,start)=>`${start}**`,"*"],[/(^|\/)(?:\*\*\/)+(?=\*\*(?:\/|$))/g,(_,start)=>start,
"**/"],[/[\\$.|*+(){^]/g,match=>`\\${match}`],[/(?!\\)\?/g,()=>"[^/]","?"],[/^\//,()=>"^",SLASH],[/\//g,()=>"\\/",SLASH],[/^\^*(?:\\\*\\\*\\\/)+/,()=>"(?:^|\\/)",
"*"],[DIRECT,(source,pattern)=>!source||source[0]==="^"||source[0]==="("?source:(REGEX_INNER_SLASH.test(pattern)?"^":"(?:^|\\/)")+source],[/\\\/\\\*\\\*(?=\\\/|$)/g,
(_,index,str)=>index+6<str.length?str.slice(index+6)==="\\/"?TRAILING_GLOBSTAR_DIR:INNER_GLOBSTAR:`\\/${TRAILING_DOUBLESTAR}`,"*"],[/(^|[^\\])(?:\\\*)+(?!$)/g,(_,p1)=>p1+
WILDCARD,"*"],[/(^|[^\\])((?:\\\\)*)\\\*$/,(match,p1,p2)=>p2===EMPTY?p1+TRAILING_WILDCARD:match,"*"],[/\\\\\\(?=[$.|*+(){^])/g,()=>ESCAPE,ESCAPE+ESCAPE],[DIRECT,
source=>{let last=source[source.length-1];return!last||last===TRAILING_WILDCARD||last===TRAILING_DOUBLESTAR?source:last===SLASH?`${source}$`:`${source}(?=$|\\/$)`}]],
REGEX_REPLACE_TRAILING_WILDCARD=/(^|\\\/)?\uE000$/,MODE_IGNORE="regex",MODE_CHECK_IGNORE="checkRegex",UNDERSCORE="_",replaceTrailingWildcard=(_,p1)=>`${p1?`${p1}\
[^\\/]+`:WILDCARD}(?=$|\\/$)`,REGEX_REPLACE_TRAILING_DOUBLESTAR=/\uE001$/,replaceTrailingDoublestar=()=>"[\\s\\S]",separatorAfter=(run,at)=>{let separator=EMPTY;
for(let index=at+1;index<run.length&&!run[index].wildcard;index++)separator+=run[index].single;return separator},isGlobstar=boundary=>boundary===INNER_GLOBSTAR||
boundary===TRAILING_GLOBSTAR_DIR,pinWildcards=source=>{if(source.indexOf(WILDCARD)<0&&source.indexOf(INNER_GLOBSTAR)<0)return source;let tokens=[],{length}=source,
index=0;for(;index<length;){let char=source[index];if(source.startsWith(WILDCARD,index))tokens[tokens.length-1].wildcard||tokens.push({wildcard:!0}),index+=WILDCARD.
length;else if(char==="["){let end=index+1;for(source[end]==="^"&&end++;end<length&&source[end]!=="]";)end+=source[end]===ESCAPE?2:1;end++,tokens.push({single:source.
slice(index,end)}),index=end}else if(char===ESCAPE)tokens.push({single:source.slice(index,index+2)}),index+=2;else if(char==="("){let depth=0,end=index;do source[end]===
ESCAPE?end++:source[end]==="("?depth++:source[end]===")"&&depth--,end++;while(end<length&&depth>0);"*+?".indexOf(source[end])>=0&&end++,tokens.push({boundary:source.
slice(index,end)}),index=end}else char==="^"||char==="$"?(tokens.push({boundary:char}),index++):(tokens.push({single:char}),index++)}let parts=[],globstars=[],run=[],
flush=()=>{let piece=EMPTY,lastWildcard;run.forEach((token,at)=>{token.wildcard&&(lastWildcard=at)}),run.forEach((token,at)=>{if(!token.wildcard){piece+=token.single;
return}piece+=at===lastWildcard?WILDCARD:`(?:(?!${separatorAfter(run,at)})[^\\/])*`}),piece&&parts.push(piece),run=[]};tokens.forEach(token=>{let{boundary}=token;
if(boundary===void 0){run.push(token);return}flush(),isGlobstar(boundary)&&globstars.push(parts.length),parts.push(boundary)}),flush();for(let i=0;i<globstars.length-
1;i++){let at=globstars[i],block=parts.slice(at+1,globstars[i+1]).join(EMPTY);parts[at]=`(?:(?!${block}(?=\\/|$))\\/[^\\/]+)*`}return parts.join(EMPTY)},makeRegexPrefix=pattern=>{
REGEX_ANCHORED_GLOBSTAR.test(pattern)&&(pattern="**");let{source,sources}=extractBrackets(pattern),replaced=REPLACERS.reduce((prev,[matcher,replacer,required])=>matcher===
DIRECT?replacer(prev,pattern):required!==UNDEFINED&&prev.indexOf(required)<0?prev:matcher.test(prev)?prev.replace(matcher,replacer.bind(pattern)):prev,source);return sources.
length?replaced.replace(REGEX_RESTORE_PLACEHOLDER,(match,index)=>sources[index]):replaced},checkSourceOf=(body,prefix)=>{body[body.length-1]===SLASH&&(prefix=makeRegexPrefix(
body.slice(0,-1)));let head=prefix.slice(0,-1),last=prefix[prefix.length-1];return last===TRAILING_WILDCARD?`${head}$`:last===TRAILING_DOUBLESTAR?head:NEVER_MATCH},
matchesBasename=body=>{let index=body.indexOf(SLASH);return index<0||index===body.length-1},basenameOf=path17=>{let end=path17.length-1,index=path17.lastIndexOf(
SLASH,path17[end]===SLASH?end-1:end);return index<0?path17:path17.slice(index+1)},parentOf=path17=>{if(path17.charCodeAt(0)===SLASH_CODE||path17.indexOf(DOUBLE_SLASH)>=
0){let slices=path17.split(SLASH).filter(Boolean);return slices.pop(),slices.length?slices.join(SLASH)+SLASH:EMPTY}let end=path17.length-1,cut2=path17.lastIndexOf(
SLASH,path17.charCodeAt(end)===SLASH_CODE?end-1:end);return cut2<0?EMPTY:path17.slice(0,cut2+1)},isString=subject=>typeof subject=="string",checkPattern=pattern=>pattern&&
isString(pattern),splitPattern=pattern=>(pattern[pattern.length-1]==="\r"?pattern.slice(0,-1):pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean),IgnoreRule=class{constructor(pattern,mark,body,ignoreCase,negative,prefix){
this.pattern=pattern,this.mark=mark,this.negative=negative,define(this,"body",body),define(this,"ignoreCase",ignoreCase),define(this,"regexPrefix",prefix)}get _basenameOnly(){
return define(this,"_basenameOnly",matchesBasename(this.body))}get regex(){let key=UNDERSCORE+MODE_IGNORE;return this[key]?this[key]:this._make(MODE_IGNORE,key)}get checkRegex(){
let key=UNDERSCORE+MODE_CHECK_IGNORE;return this[key]?this[key]:this._make(MODE_CHECK_IGNORE,key)}_make(mode,key){let str=pinWildcards(mode===MODE_IGNORE?this.regexPrefix.
replace(REGEX_REPLACE_TRAILING_WILDCARD,replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR,replaceTrailingDoublestar):checkSourceOf(this.body,this.
regexPrefix)),regex=this.ignoreCase?new RegExp(str,"i"):new RegExp(str);return define(this,key,regex)}},hasTrailingBackslash=str=>{let count=0;for(;str[str.length-
count-1]===ESCAPE;)count++;return count%2===1},trimEnd=(body,stripLineEnd)=>{let lineEnd=body.length,end;for(;;){for(stripLineEnd&&body[lineEnd-1]==="\r"&&lineEnd--,
end=lineEnd;body[end-1]===SPACE;)end--;if(!stripLineEnd||body[end-1]!==`
`)break;lineEnd=end-1}if(end===lineEnd)return body.slice(0,lineEnd);let backslashes=0;for(;body[end-backslashes-1]===ESCAPE;)backslashes++;return backslashes%2?
body.slice(0,end-1)+SPACE:body.slice(0,end)},createRule=(pattern,mark,ignoreCase,stripLineEnd,stripBOM)=>{let body=stripBOM&&pattern[0]===BOM?pattern.slice(1):pattern;
if(body[0]==="#")return;let negative=!1;body[0]==="!"&&(negative=!0,body=body.slice(1));let last=body[body.length-1];if((last===SPACE||stripLineEnd&&(last==="\r"||
last===`
`))&&(body=trimEnd(body,stripLineEnd)),!body||hasTrailingBackslash(body))return;body=body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION,"!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH,
"#");let regexPrefix=makeRegexPrefix(body);return new IgnoreRule(pattern,mark,body,ignoreCase,negative,regexPrefix)},RuleManager=class{constructor(ignoreCase){this.
_ignoreCase=ignoreCase,this._rules=[],this._basenameCount=0}_add(pattern,index){if(pattern&&pattern[KEY_IGNORE]){this._rules=this._rules.concat(pattern._rules._rules),
this._basenameCount+=pattern._rules._basenameCount,this._added=!0;return}let isStr=isString(pattern),raw=isStr?pattern:pattern.pattern,rule=checkPattern(raw)&&createRule(
raw,isStr?UNDEFINED:pattern.mark,this._ignoreCase,!this._split,this._stripBOM&&!index);rule&&(this._added=!0,this._rules.push(rule),matchesBasename(rule.body)&&
this._basenameCount++)}add(pattern){return this._added=!1,this._split=isString(pattern),this._stripBOM=!this._split||pattern[0]===BOM,makeArray(this._split?splitPattern(
pattern):pattern).forEach(this._add,this),this._added&&(this._literalRules=UNDEFINED),this._added}testLiteral(path17){let rules=this._literalRules||(this._literalRules=
this._rules.filter(({body})=>body[body.length-(body[body.length-1]===SLASH?2:1)]==="*")),ignored=!1,unignored=!1,matchedRule;for(let index=rules.length-1;index>=
0;index--){let rule=rules[index];if(rule.checkRegex.test(path17)){ignored=!rule.negative,unignored=rule.negative,matchedRule=rule.negative?UNDEFINED:rule;break}}
let ret={ignored,unignored};return matchedRule&&(ret.rule=matchedRule),ret}test(path17,mode){let rules=this._rules,{length}=rules,shortcut=this._basenameCount*2>=
length,basename=shortcut?basenameOf(path17):path17;for(let index=length-1;index>=0;index--){let rule=rules[index];if(rule[mode].test(shortcut&&rule._basenameOnly?
basename:path17)){let{negative}=rule,ret={ignored:!negative,unignored:negative};return negative||(ret.rule=rule),ret}}return{ignored:!1,unignored:!1}}},throwError=(message,Ctor)=>{
throw new Ctor(message)},checkPath=(path17,originalPath,doThrow)=>isString(path17)?path17?checkPath.isNotRelative(path17)?doThrow(`path should be a \`path.relati\
ve()\`d string, but got "${originalPath}"`,RangeError):!0:doThrow("path must not be empty",TypeError):doThrow(`path must be a string, but got \`${originalPath}\``,
TypeError),isNotRelative=path17=>{let first=path17.charCodeAt(0);if(first===SLASH_CODE)return!0;if(first!==DOT_CODE)return!1;if(path17.length===1)return!0;let second=path17.
charCodeAt(1);return second===SLASH_CODE?!0:second!==DOT_CODE?!1:path17.length===2||path17.charCodeAt(2)===SLASH_CODE};checkPath.isNotRelative=isNotRelative;checkPath.
convert=p=>p;var convertPath=target=>isString(target)&&checkPath.convert(target),ANCESTORS=[],Ignore=class{constructor({ignorecase=!0,ignoreCase=ignorecase,allowRelativePaths=!1}={}){
define(this,KEY_IGNORE,!0),this._rules=new RuleManager(ignoreCase),this._strictPathCheck=!allowRelativePaths,this._initCache()}_initCache(){this._ignoreCache=Object.
create(null),this._testCache=Object.create(null)}add(pattern){return this._rules.add(pattern)&&this._initCache(),this}addPattern(pattern){return this.add(pattern)}_test(originalPath,cache,path17){
return checkPath(path17,originalPath,this._strictPathCheck?throwError:RETURN_FALSE),path17?this._t(path17,cache):{ignored:!1,unignored:!1}}checkIgnore(target){let path17=convertPath(
target);if(!path17||path17.charCodeAt(path17.length-1)!==SLASH_CODE)return this._test(target,this._testCache,path17);let dir=this._t(path17,this._testCache);if(dir.
ignored)return dir;let literal=this._rules.testLiteral(path17);return literal.ignored||literal.unignored?literal:dir}_t(path17,cache){let cached=cache[path17];if(cached)
return cached;let parentPath=parentOf(path17),parent,depth=0;for(;parentPath&&(parent=cache[parentPath],!parent);)ANCESTORS[depth++]=parentPath,parentPath=parentOf(
parentPath);for(;depth>0;){let ancestor=ANCESTORS[--depth];ANCESTORS[depth]=UNDEFINED,parent=cache[ancestor]=parent&&parent.ignored?parent:this._rules.test(ancestor,
MODE_IGNORE)}return cache[path17]=parent&&parent.ignored?parent:this._rules.test(path17,MODE_IGNORE)}ignores(path17){return this._test(path17,this._ignoreCache,
convertPath(path17)).ignored}createFilter(){return path17=>!this.ignores(path17)}filter(paths){return makeArray(paths).filter(this.createFilter())}test(path17){
return this._test(path17,this._testCache,convertPath(path17))}},factory=options=>new Ignore(options),isPathValid=path17=>checkPath(convertPath(path17),path17,RETURN_FALSE),
setupWindows=()=>{let makePosix=str=>/^\\\\\?\\/.test(str)||/["<>|\u0000-\u001F]+/u.test(str)?str:str.replace(/\\/g,"/");checkPath.convert=makePosix;let REGEX_TEST_WINDOWS_PATH_ABSOLUTE=/^[a-z]:\//i;
checkPath.isNotRelative=path17=>REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path17)||isNotRelative(path17)};typeof process<"u"&&process.platform==="win32"&&setupWindows();
module.exports=factory;factory.default=factory;module.exports.isPathValid=isPathValid;define(module.exports,Symbol.for("setupWindows"),setupWindows)}});function cancellation(){let controller=new AbortController;for(let signal of["SIGINT","SIGTERM","SIGHUP"])process.on(signal,()=>controller.abort(signal));return controller.
signal}function suggestionsIn(comment){let suggestions=[],open;for(let line of withUnixLineEnds(comment).trimEnd().split(`
`)){let[,indent="",fence,info=""]=/^(\s*)(`{3,}|~{3,})([^`]*)$/.exec(line)??[];open&&fence?.startsWith(open.fence)&&info.trim()===""?open=void 0:open?open.lines.
push(line.replace(open.indent,"")):fence&&(open={fence,indent:new RegExp(`^ {0,${indent.length}}`),lines:[]},/^\s*suggestion\b/i.test(info)&&suggestions.push(open.
lines))}return suggestions}function suggestionsOf({messages,guidance}){return[...messages.map(({text})=>text),guidance].map(suggestionsIn).findLast(suggestions=>suggestions.
length>0)??[]}function checkSuggestion(finding,content){let suggestions=suggestionsOf(finding);if(suggestions.length===0)return"none";if(content===void 0)return"\
not_applied";let file=withUnixLineEnds(content).split(`
`);return suggestions.some(suggestion=>readsAs(file,finding.lines,suggestion))?"applied":"not_applied"}function readsAs(file,lines,suggestion){return suggestion.
length===0?lines!==null&&lines.end<lines.start:file.some((_,index)=>(lines===null||index<lines.start&&index+suggestion.length>=lines.end)&&suggestion.every((line,offset)=>file[index+
offset]===line))}var PLACEMENTS={whole_file:"the file as a whole",deleted_lines:"lines that the pull request deletes",outdated:"lines that have changed since; find the code as i\
t is now"};function sections(...parts){return`${parts.filter(Boolean).join(`

`)}
`}function whereIs({path:path17,lines,placement}){if(path17===null)return;let file=`File: ${JSON.stringify(path17)}, from the repository's root`;return lines===
null?placement?`${file}. The finding is about ${PLACEMENTS[placement]}.`:file:lines.end<lines.start?`${file}. An earlier fix removed its lines, which began at l\
ine ${lines.start}.`:`${file}, ${lines.start===lines.end?`line ${lines.start}`:`lines ${lines.start}-${lines.end}`}`}function describeFinding(finding){let{messages,
context,guidance,diffHunk}=finding;return sections("# The finding",whereIs(finding),diffHunk&&`The diff that the reviewer saw, ending at the commented line:
${fenced(diffHunk,"diff")}`,...messages.map(({author,text})=>`${author??"The reviewer"} wrote:
${fenced(text)}`),suggestionsOf(finding).length>0&&"A `suggestion` block is the exact text that the reviewer wants in place of the commented lines.",context&&`T\
he review that this belongs to, for context only (its other findings are reworked separately):
${fenced(context)}`,guidance&&`Guidance for this rework:
${fenced(guidance)}`).trimEnd()}function reworkPrompt({finding,agentNotes,instructions,verifyCommand}){return sections("A reviewer left a finding on this code. \
Resolve it, completely, in the worktree. Nobody can answer questions, so decide and act now.",describeFinding(finding),...agentNotes.map(({path:path17,text})=>`\
# The repository's instructions (${path17})

${text.trim()}`),instructions&&`# The maintainers' instructions

${instructions}`,`# How to work

- Read the code first. List each thing that the finding asks for, and meet every one. Change nothing else.
- Experiment on a copy under the system's temporary directory. Every edit in the worktree is recorded, undone ones too.
- If you cannot finish, leave your work in place and report \`incomplete\`. Never revert it: a person will go on from it.
- Leave no logs, caches or scratch files. Do not commit, stash or switch branches: the fix is committed for you.`,verifyCommand&&`Afterwards this must pass:
${fenced(verifyCommand,"sh")}`,'# Your report\n\nYour last message is the report. It is checked against git.\n\n- `completed`: every demand is met by your edits. `c\
hanged_files` lists each file that you added, changed or deleted, by its path from the repository\'s root.\n- `incomplete`: anything is left. Say what, and why.\n-\
 `no_change_required`: only if the code already met every demand, or the finding is praise or a question that asks for no change (answer it). Partly met is not \
met, and neither is "too hard". It takes more proof than a fix: read the code with a command, edit nothing, and for each demand put in `evidence` an exact quote\
 (8 or more characters) from a tracked file. An independent reviewer then tries to refute it.\n\nWrite `summary` for the reviewer, in a few sentences, in the lang\
uage of the finding.')}function retryPrompt(reasons,verifyOutput){return sections("Your report was checked against git, and the rework is held:",reasons.map(({message})=>`\
- ${message}`).join(`
`),verifyOutput&&`The end of what \`verify-command\` printed:
${fenced(verifyOutput)}`,"Whatever you left in the worktree is still there. Finish the finding now and report again, listing every file that differs from when y\
ou first began. Once you have edited anything or the independent reviewer has objected, `no_change_required` is no longer accepted. Do not make a change for app\
earance's sake: if you cannot resolve the finding, leave your work in place and report `incomplete`.")}function secondOpinionPrompt(finding,citations){return sections(
"Someone claims that a reviewer's finding needs no change to this code. Try to refute that. You can only read.",describeFinding(finding),"# What they cite",...citations.
map(({path:path17,line,quote})=>`${JSON.stringify(path17)}, line ${line}:
${fenced(quote)}`),"# Your task\n\nSplit the finding into its separate demands. Read the code yourself, with commands, and look for one demand that is unmet or on\
ly partly met. A quote can be real and still be beside the point, and a comment in the code proves nothing.\n\n- `disagree`: a demand is unmet. Name it.\n- `agree`\
: you saw every demand met, or the finding is praise or a question that asks for no change.\n- `unsure`: anything else.\n\nIn `evidence`, quote exactly (8 or more \
characters) the tracked code that decides it, with paths from the repository's root. Write `summary` in the language of the finding.")}import fs5 from"node:fs";import path5 from"node:path";var FEATURES_OFF=["api_key_model_discovery","apps","daemon_auto_start","hooks","plugins","shell_snapshot","skill_mcp_dependency_install","unbounded_connection_r\
etries"];function mapTo(keys,value){return Object.fromEntries(keys.map(key=>[key,value]))}function baseConfig(confinement,{commandVariables,privateVariables}){let{
root,projectFolders,readOnly,pinned,secrets,sockets,earlierWork}=confinement;return stringify({default_permissions:"review",approval_policy:"never",allow_login_shell:!1,
check_for_update_on_startup:!1,web_search:"disabled",analytics:{enabled:!1},feedback:{enabled:!1},skills:{bundled:{enabled:!1}},features:mapTo(FEATURES_OFF,!1),
projects:mapTo(projectFolders,{trust_level:"untrusted"}),shell_environment_policy:{exclude:privateVariables,set:commandVariables},permissions:{work:{extends:":w\
orkspace",workspace_roots:{[root]:!0},filesystem:{...mapTo(pinned,"write"),...mapTo(readOnly,"read"),...mapTo(secrets,"deny")}},verify:{extends:"work",network:{
enabled:!0},filesystem:mapTo(sockets,"deny")},review:{extends:":read-only",filesystem:mapTo([...secrets,...earlierWork],"deny")}}})}function turnConfig(profile,{
model,effort},login,proxyUrl){let proxied={model_provider:"proxy",model_providers:{proxy:{name:"Rework gate proxy",base_url:proxyUrl,wire_api:"responses"}}};return stringify(
{...login.kind==="own"?login.settings:proxied,...model&&{model},...effort&&{model_reasoning_effort:effort},default_permissions:profile})}import fs4 from"node:fs";import path4 from"node:path";import fs3 from"node:fs";import os2 from"node:os";import path3 from"node:path";import fs from"node:fs";import path from"node:path";function withPrivateIndex({git,gitDir},file){let real=path.join(gitDir,"index");return fs.existsSync(real)&&copyWithTimes(real,file),git.with({env:{GIT_INDEX_FILE:file,
GIT_OPTIONAL_LOCKS:"1"}})}function copyWithTimes(from,to){let{atime,mtime}=fs.statSync(from);fs.copyFileSync(from,to,fs.constants.COPYFILE_FICLONE),fs.utimesSync(
to,atime,Math.floor(mtime.getTime()/1e3))}async function listIndex(git){let listing={directories:new Set([""]),submodules:[],assumedUnchanged:[],skipped:[]},previousFolder="";
for(let line of(await git.text(["ls-files","--stage","-v","--abbrev=4"])).split(`
`)){let file=unquoted(line.slice(line.indexOf("	")+1)),tag=line[0];(tag==="h"||tag==="s")&&listing.assumedUnchanged.push(rawPath(file)),(tag==="S"||tag==="s")&&
listing.skipped.push(rawPath(file)),line.startsWith("160000",2)&&listing.submodules.push(file);let folder=file.slice(0,Math.max(0,file.lastIndexOf("/")));folder!==
previousFolder&&addFoldersOf(file,listing.directories),previousFolder=folder}return listing}async function listFiles(git){return(await git.text(["ls-files"])).split(
`
`).filter(Boolean).map(unquoted)}function unquoted(name){if(!name.startsWith('"'))return name;let controls={a:"\x07",b:"\b",f:"\f",n:`
`,r:"\r",t:"	",v:"\v"};return name.slice(1,-1).replace(/\\(\d{3}|.)/g,(_,code)=>code.length===3?String.fromCharCode(Number.parseInt(code,8)):controls[code]??code)}
function addFoldersOf(file,directories){for(let folder of foldersOf(file))directories.add(folder)}function foldersOf(file){return[...file.matchAll(/\//g)].map(({
index})=>file.slice(0,index))}async function readStatus(git,{withIgnored}){let ignoredMode=withIgnored?"matching":"no",entries=await git.fields(["status","--por\
celain","-z","-uall",`--ignored=${ignoredMode}`,"--no-renames","--ignore-submodules=all"]),pathsWhere=matches=>entries.filter(entry=>matches(entry.charAt(1))).map(
entry=>entry.slice(3));return{changed:pathsWhere(state=>!" ?!".includes(state)),untracked:pathsWhere(state=>state==="?"),ignored:pathsWhere(state=>state==="!")}}
async function updateIndex(git,flags,paths){paths.length>0&&await git.bytes(["update-index",...flags,"-z","--stdin"],nulTerminated(paths))}import fs2 from"node:fs";import os from"node:os";import path2 from"node:path";var IN_HOME=[".git-credentials",".netrc",".ssh",".gnupg",".aws",".azure",".kube",".npmrc",".pypirc",".docker/config.json",".codex/auth.json"],IN_CONFIG_HOME=["g\
it/credentials","gh","gcloud"],IN_CODEX_HOME=["auth.json","config.toml",".credentials.json",".env","shell_snapshots"],IN_RUN=["docker.sock","containerd","podman",
"dbus","systemd/private","snapd.socket"],IN_USER_RUN=["bus","systemd","docker.sock","podman","keyring","gnupg"],IN_RUNNER=[".credentials",".credentials_rsaparam\
s",".credentials_migrated",".runner","_diag"],RUNNER_FILES=["GITHUB_ENV","GITHUB_PATH","GITHUB_OUTPUT","GITHUB_STATE","GITHUB_STEP_SUMMARY","GITHUB_EVENT_PATH"];
function within(folder,names){return names.map(name=>path2.join(folder,name))}function credentialFiles(){let{XDG_CONFIG_HOME,GH_CONFIG_DIR=""}=process.env;return[
...within(os.homedir(),IN_HOME),...within(XDG_CONFIG_HOME||path2.join(os.homedir(),".config"),IN_CONFIG_HOME),...within(ownCodexHome(),IN_CODEX_HOME),GH_CONFIG_DIR,
...runnerFiles()].filter(file=>!isHarmlessNpmrc(file))}function isHarmlessNpmrc(file){return path2.basename(file)===".npmrc"&&fs2.existsSync(file)&&!/(_auth\w*|_password|key)\s*=\s*(?!\$\{)\S|:\/\/[^/\s]*@/i.
test(fs2.readFileSync(file,"utf8"))}function serviceSockets(){let{XDG_RUNTIME_DIR,SSH_AUTH_SOCK="",DOCKER_HOST=""}=process.env;return[...within("/run",IN_RUN),...within(
XDG_RUNTIME_DIR||`/run/user/${process.getuid?.()}`,IN_USER_RUN),SSH_AUTH_SOCK,DOCKER_HOST.replace("unix://","")]}function runnerFiles(){let{RUNNER_TEMP:temp,GITHUB_WORKSPACE:workspace}=process.
env;if(!temp||!workspace)return[];let entriesOf=folder=>fs2.existsSync(folder)?fs2.readdirSync(folder,{withFileTypes:!0}):[],looseFiles=entriesOf(temp).flatMap(
entry=>entry.isFile()?entry.name:[]),checkoutConfigs=[".",...entriesOf(workspace).map(({name})=>name)].map(name=>path2.join(workspace,name,".git/config"));return[
...RUNNER_FILES.flatMap(name=>process.env[name]||[]),...within(temp,[...looseFiles,"_runner_file_commands","_github_workflow"]),...[path2.join(process.execPath,
"../../../.."),path2.join(temp,"../..")].flatMap(folder=>within(folder,IN_RUNNER)),...checkoutConfigs.filter(file=>fs2.existsSync(file)&&holdsCredential(fs2.readFileSync(
file,"utf8")))]}function confinementOf({repository,trusted,secret,earlierWork}){let{root,directory,gitDir,commonDir}=repository,writable=[root,"/tmp",os2.tmpdir()].map(realPath),
isWritable=file=>writable.some(folder=>isInside(folder,file)),holds=folders=>file=>folders.some(folder=>isInside(file,folder)),hide=files=>outermost(existing(files).
filter(file=>!holds(writable)(file))),readOnly=outermost(existing([...trusted,gitDir,commonDir]).filter(file=>isWritable(file)&&!holds(writable)(file))),stores=credentialStores(
repository.config).map(file=>path3.resolve(root,file.replace(/^~/,os2.homedir())));return{root,projectFolders:[directory,...foldersOf(directory).filter(folder=>folder!==
""&&isInside(root,folder))],readOnly,pinned:readOnly.flatMap(foldersOf).filter(folder=>folder!==""&&isWritable(folder)&&!writable.includes(folder)),secrets:hide(
[...credentialFiles(),...stores,...secret]),sockets:hide(serviceSockets()),earlierWork:hide(earlierWork)}}function existing(files){return[...new Set(files.filter(
file=>path3.isAbsolute(file)&&fs3.existsSync(file)).map(realPath))]}function outermost(files){return files.filter(file=>!files.some(other=>file.startsWith(`${other}\
/`)))}var TURN_PROFILE="turn";function createHome(request){let{repository,binary,login,scratch,env}=request,{root,directory:cwd}=repository,directory=path4.join(scratch,
"codex"),sessions=path4.join(directory,"sessions"),commandTools=path4.join(directory,"command-tools"),ownTools=path4.join(directory,"own-tools"),turnConfigFile=path4.
join(directory,`${TURN_PROFILE}.config.toml`);for(let folder of[sessions,commandTools,ownTools])fs4.mkdirSync(folder,{recursive:!0});fs4.writeFileSync(turnConfigFile,
""),fs4.symlinkSync(binary,path4.join(commandTools,"apply_patch")),fs4.writeFileSync(path4.join(ownTools,"git"),`#!/bin/sh
exit 1
`,{mode:493}),login.kind==="own"&&login.authFile&&fs4.symlinkSync(login.authFile,path4.join(directory,"auth.json"));let privateVariables=[...Object.keys(process.
env).filter(name=>PROXY_VARIABLE.test(name)),...login.kind==="own"?login.variables:[]].filter(name=>process.env[name]&&!(name in env)),outside=environmentOutside(
root,env),inward=Object.fromEntries(Object.entries(env).filter(([name])=>!(name in outside))),confinement=confinementOf({repository,trusted:[...request.readOnly,
request.evidence,scratch,binary,path4.join(binary,"../.."),process.execPath,...outside.PATH.split(path4.delimiter)],secret:login.kind==="own"?[turnConfigFile]:[],
earlierWork:[sessions,request.evidence]}),config=baseConfig(confinement,{commandVariables:{...inward,PATH:[commandTools,env.PATH].join(path4.delimiter)},privateVariables});
fs4.writeFileSync(path4.join(directory,"config.toml"),config);let noProxy=["127.0.0.1",env.NO_PROXY??env.no_proxy??[]].flat().join(","),codexEnv={...outside,...Object.
fromEntries(privateVariables.map(name=>[name,process.env[name]??""])),...configAsEnvironment({"core.logAllRefUpdates":"true"}),NO_PROXY:noProxy,no_proxy:noProxy,
PATH:[ownTools,outside.PATH].join(path4.delimiter),CODEX_HOME:directory};return{launch:{command:[binary],cwd,env:codexEnv},turnConfigFile,directory}}import{once}from"node:events";import net from"node:net";async function startProxy(codex,key,endpoint){let port=await freePort(),flags=["--port",String(port),...endpoint?["--upstream-url",endpoint]:[]],tree=new ProcessTree(
{...codex,command:[...codex.command,"responses-api-proxy",...flags]}),{stdin,stdout,stderr}=tree.child,timer=setTimeout(()=>tree.kill(),3e4);stdin.end(`${key}
`),stdout.resume();let said="",isListening=new Promise(resolve=>{stderr.on("end",()=>resolve(!1)),stderr.on("data",chunk=>{said=(said+chunk).slice(-2e3),said.includes(
"listening on")&&resolve(!0)})}).finally(()=>clearTimeout(timer));return{baseUrl:`http://127.0.0.1:${port}/v1`,waitUntilListening:async()=>{if(!await isListening)
throw new Problem(`Codex's proxy for the key did not start: ${said}`,"Check the OpenAI key and `responses-api-endpoint`.")},stop:()=>(tree.kill(),tree.ended)}}async function freePort(){
let server=net.createServer();await once(server.listen(0,"127.0.0.1"),"listening");let{port}=server.address();return server.close(),port}var LINGER_MS=3e3;function whyStopped(signal){return signal.reason?.name==="TimeoutError"?"timeout":"cancelled"}var Turn=class _Turn{constructor(tree,proxy){this.
tree=tree;this.proxy=proxy}tree;proxy;static async prepare({home,login,choice,profile,answer,resume}){let proxy=login.kind==="key"?await startProxy(home.launch,
login.key,login.endpoint):void 0,schemaFile=path5.join(home.directory,"answer.schema.json");fs5.writeFileSync(schemaFile,JSON.stringify({...toJSONSchema(answer),
$schema:void 0})),fs5.writeFileSync(home.turnConfigFile,turnConfig(profile,choice,login,proxy?.baseUrl));let flags=["--json","--color","never","--ignore-rules",
"--profile",TURN_PROFILE,"--output-schema",schemaFile],command=[...home.launch.command,"exec",...flags,...resume?["resume",resume]:[],"-"],tree=new ProcessTree(
{...home.launch,command});for(let stream of[tree.child.stdout,tree.child.stderr])stream.on("readable",()=>{});return new _Turn(tree,proxy)}async run(prompt,signal,listener){
let{child,ended}=this.tree.endWith(signal),transcript=new Transcript,lingered=!1,linger,lastComplaint="",onStdout=line=>{listener.stdout(line??"{ (a line too lo\
ng to keep)");let event=transcript.read(line);if(event&&listener.event(event,transcript),transcript.turn===null){clearTimeout(linger),linger=void 0;return}linger??=
setTimeout(()=>{lingered=!0,this.tree.kill()},LINGER_MS)},onStderr=line=>{listener.stderr(line??"(a line too long to keep)"),transcript.readStderr(line??""),line?.
trim()&&(lastComplaint=line)};try{await this.proxy?.waitUntilListening(),signal.aborted||child.stdin.end(prompt);let read=(stream,onLine)=>eachLine(stream,line=>onLine(
line&&listener.clean(line))),[exit]=await Promise.all([ended,read(child.stdout,onStdout),read(child.stderr,onStderr)]),stopped=signal.aborted?whyStopped(signal):
lingered&&exit.signal!==null?"lingered":null,error=transcript.error||(exit.exitCode?cut(oneLine(lastComplaint),400):"");return{ending:{...exit,stopped,turn:transcript.
turn,error},transcript}}finally{clearTimeout(linger),await this.discard()}}async discard(){this.tree.kill(),await Promise.all([this.tree.ended,this.proxy?.stop()]);
for(let stream of this.tree.child.stdio)stream?.destroy()}};var NOT_CODEXS_TO_MEND=["verify_failed_before","verify_timed_out","git_error","secret_in_change","second_opinion_failed"],STOPS_EVERY_FINDING=["sandbox_unavaila\
ble","credentials_refused","quota_exhausted"];function awaits(evidence,check){return classify(evidence).reasons.every(({code})=>code===check)}function isWorthResuming(evidence){
let{proceed,facts,reasons}=classify(evidence);return!proceed&&facts.process==="ok"&&!reasons.some(({code})=>NOT_CODEXS_TO_MEND.includes(code))}function haltsTheRun(evidence){
let{ending,secondOpinion}=lastAttempt(evidence);return[ending,...secondOpinion?[secondOpinion.ending]:[]].flatMap(endingFaults).some(({code})=>STOPS_EVERY_FINDING.
includes(code))}import fs6 from"node:fs";import path6 from"node:path";function readIfPresent(file){return fs6.existsSync(file)?fs6.readFileSync(file,"latin1"):""}async function readHistory({git,gitDir,root},gitIsWritable){let[head,
listed]=await Promise.all([resolveCommit(git,"HEAD"),gitIsWritable?git.text(["for-each-ref","--format=%(refname) %(objectname) %(worktreepath)"]):""]),refs=[...listed.
matchAll(/^(refs\/(?!remotes\/|prefetch\/)\S+) (\w+) (.*)$/gm)].map(([,name,id,worktree])=>[name,worktree===""||worktree===root?id:null]);return{head,headFile:readIfPresent(
path6.join(gitDir,"HEAD")),reflogLength:fs6.statSync(path6.join(gitDir,"logs/HEAD"),{throwIfNoEntry:!1})?.size??0,refs:Object.fromEntries(refs)}}function commitsVisited({
gitDir},before,after){return after.reflogLength===before.reflogLength?[]:[...readIfPresent(path6.join(gitDir,"logs/HEAD")).slice(before.reflogLength).matchAll(/^\w+ (\w+) /gm)].
flatMap(([,id])=>id&&id!==before.head?[id]:[])}function refsMoved(before,after){let moved=Object.keys({...before.refs,...after.refs}).filter(name=>before.refs[name]!==
null&&after.refs[name]!==null&&before.refs[name]!==after.refs[name]);return before.head===after.head&&before.headFile===after.headFile?moved:["HEAD",...moved]}async function guardHistory(repository,scratch){
let{git,gitDir,commonDir}=repository,before=await readHistory(repository,!0),kept=[path6.join(gitDir,"index"),path6.join(commonDir,"logs/refs/stash")].filter(file=>fs6.
existsSync(file)).map(file=>({file,copy:path6.join(scratch,`kept-${path6.basename(file)}`)}));for(let{file,copy}of kept)copyWithTimes(file,copy);return async()=>{
for(let name of refsMoved(before,await readHistory(repository,!0)).reverse()){let branch=name==="HEAD"?/^ref: (.*)/.exec(before.headFile)?.[1]:void 0,target=name===
"HEAD"?before.head:before.refs[name];branch?await git.bytes(["symbolic-ref","HEAD",branch]):await git.bytes(["update-ref","--no-deref",...target?[name,target]:[
"-d",name]])}for(let{file,copy}of kept)fs6.mkdirSync(path6.dirname(file),{recursive:!0}),copyWithTimes(copy,file)}}import path7 from"node:path";var KINDS={A:"added",D:"deleted"};async function diffTrees(git,from,to){return from===to?[]:[...(await git.bytes(["diff-tree","-r","-z","--no-renames",from,to])).
toString("latin1").matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g)].map(([,oldMode="",newMode="",oldId="",newId="",status="",raw=""])=>({path:readable(raw),
raw,kind:KINDS[status]??"modified",before:{mode:oldMode,id:oldId},after:{mode:newMode,id:newId}}))}async function patchBetween(git,from,to,prefix=""){return from===
to?Buffer.alloc(0):git.bytes(["diff-tree","-r","-p","--binary","--no-renames",`--src-prefix=a/${prefix}`,`--dst-prefix=b/${prefix}`,from,to])}async function hunksOf(git,from,to,file){
if(from===to)return[];let patch=await git.text(["--literal-pathspecs","diff-tree","-p","-U0",from,to,"--",file]);return parsePatch(patch).flatMap(({hunks})=>hunks)}
async function stage(git,deltas){let entries=deltas.map(({after,raw})=>`${after.mode} ${after.id}	${raw}`);await git.bytes(["update-index","--add","--replace","\
-z","--index-info"],nulTerminated(entries))}async function readBlobs(git,names){if(names.length===0)return[];let lines=names.map(name=>/[\r\n\0]|:\.\.?\//.test(
name)?`?
`:`${name}
`),output=await git.bytes(["cat-file","--batch=%(objecttype) %(objectsize)","--follow-symlinks"],lines.join("")),offset=0;return names.map(()=>{let start=output.
indexOf(`
`,offset)+1,[,type,size]=/^(\w+) (\d+)\n$/.exec(output.toString("latin1",offset,start))??[];return offset=size===void 0?start:start+Number(size)+1,type==="blob"?
output.subarray(start,offset-1):void 0})}async function readTexts(git,tree,files){return(await readBlobs(git,files.map(file=>`${tree}:${file}`))).map(blob=>blob&&
new TextDecoder().decode(blob))}var LONGEST_NOTES=32*1024;async function readAgentNotes({workshop,worktree,before,finding}){let{root,directory}=workshop.repository,files=[...new Set([".",...foldersOf(
path7.join(path7.relative(root,directory),"file")),...foldersOf(finding.path??"")])].flatMap(folder=>[path7.join(folder,"AGENTS.override.md"),path7.join(folder,
"AGENTS.md")]),texts=await readTexts(worktree.git,before.tree,files);return files.flatMap((file,index)=>{let isOverridden=index%2===1&&!!texts[index-1],text=texts[index];
return text&&!isOverridden?[{path:file,text:cut(text,LONGEST_NOTES)}]:[]})}import path11 from"node:path";import{createHash}from"node:crypto";import fs7 from"node:fs";import path8 from"node:path";var LARGEST_READ=16*2**20,ABSENT=sightingOf("absent",Buffer.alloc(0));
function sightingOf(kind,content){return{kind,size:content.length,digest:digestOf(content),content}}function digestOf(content){return createHash("sha1").update(
content).digest("base64")}function statOf(file){try{return fs7.lstatSync(file,{bigint:!0,throwIfNoEntry:!1})}catch{return}}function look(file){let stats=statOf(
file);if(!stats)return ABSENT;try{if(fs7.realpathSync.native(path8.dirname(file))!==path8.dirname(file))return ABSENT;if(stats.isSymbolicLink())return sightingOf(
"link",fs7.readlinkSync(file,"buffer"));if(!stats.isFile()||stats.size>LARGEST_READ)return;let descriptor=fs7.openSync(file,fs7.constants.O_RDONLY|fs7.constants.
O_NOFOLLOW|fs7.constants.O_NONBLOCK);try{return fs7.readlinkSync(`/proc/self/fd/${descriptor}`).startsWith(file)?sightingOf(stats.mode&0o100n?"executable":"file",
fs7.readFileSync(descriptor)):void 0}finally{fs7.closeSync(descriptor)}}catch{return}}function isSame(one,other){return one.kind===other.kind&&one.digest===other.
digest}function isPartOf(seen,whole){return whole.content!==void 0&&seen.digest===digestOf(whole.content.subarray(0,seen.size))}import fs9 from"node:fs";import path10 from"node:path";import{setImmediate as nextTurn}from"node:timers/promises";import fs8 from"node:fs";import path9 from"node:path";var SANDBOX_PLACEHOLDERS=[".git",".agents",".codex",".aws"];function guardAgainstPlaceholders(folders){let absent=folders.
flatMap(folder=>SANDBOX_PLACEHOLDERS.map(name=>path9.join(folder,name))).filter(file=>!fs8.existsSync(file));return()=>{for(let file of absent)fs8.lstatSync(file,
{throwIfNoEntry:!1})?.isDirectory()&&fs8.readdirSync(file).length===0&&fs8.rmdirSync(file)}}var SIGHTINGS_PER_FILE=8,MOST_CONTENT=64*2**20,MOST_NEW_FOLDERS=2e3,QUEUE_LENGTH=16384,Watcher=class{constructor(root,folders){this.root=root;this.folders=folders;
for(let folder of folders)this.watch(folder)}root;folders;files=new Map;startedAt=Date.now();watches=new Map;seenMissing=new Set;unsettled=new Set;lastRead=new Map;events=0;contentHeld=0;newFolders=0;lostAFolder=!1;get mayHaveMissed(){
return this.lostAFolder||this.events>=QUEUE_LENGTH}get movedAndBack(){return[...this.seenMissing].filter(file=>{let stats=statOf(path10.join(this.root,file));return stats!==
void 0&&[stats.birthtimeMs,stats.mtimeMs].some(time=>time>0&&time<this.startedAt)})}settle(){for(let file of this.unsettled)this.keep(file,"settled",look(path10.
join(this.root,file)));this.unsettled.clear()}async stop(){await nextTurn(),await nextTurn();for(let watch of this.watches.values())watch.close()}watch(folder){
let previous=this.watches.get(folder);try{let watch=fs9.watch(`${this.root}/${folder}`,{persistent:!1},(_,name)=>this.onEvent(folder,name??""));this.watches.set(
folder,watch.on("error",()=>this.lose()))}catch(error){error.code!=="ENOENT"&&this.lose()}previous?.close()}lose(){this.lostAFolder=!0}onEvent(folder,name){this.
events++;let file=path10.join(folder,name),stats=statOf(path10.join(this.root,file));stats||this.seenMissing.add(file);let isAboutAFolder=name===path10.basename(
path10.join(this.root,folder))||this.watches.has(file);!stats&&!this.files.has(file)&&isAboutAFolder||SANDBOX_PLACEHOLDERS.includes(name)&&!this.folders.has(file)||
this.visit(file,stats)}visit(file,stats){if(stats?.isDirectory()){this.enter(file);return}this.unsettled.add(file);let version=`${stats?.ino} ${stats?.size} ${stats?.
ctimeNs}`;this.lastRead.get(file)===version&&(stats?.size??0)>2**16||(this.lastRead.set(file,version),this.keep(file,"passing",look(path10.join(this.root,file))))}enter(folder){
if(!(!this.folders.has(folder)&&!this.watches.has(folder)&&++this.newFolders>MOST_NEW_FOLDERS)){this.watch(folder);for(let name of namesIn(path10.join(this.root,
folder))){let stats=statOf(path10.join(this.root,folder,name));name!==".git"&&stats&&stats.ctimeMs>=this.startedAt&&this.visit(path10.join(folder,name),stats)}}}keep(file,when,seen){
let watched=this.files.get(file)??{passing:[],settled:[]};this.files.set(file,watched);let sightings=watched[when];if(!seen||sightings.some(earlier=>isSame(earlier,
seen)))return;let previous=sightings.at(-1)??ABSENT;when==="passing"&&isPartOf(previous,seen)&&sightings.pop(),sightings.length===SIGHTINGS_PER_FILE&&sightings.
splice(SIGHTINGS_PER_FILE/2,1),this.contentHeld+=seen.size,sightings.push(this.contentHeld>MOST_CONTENT?{...seen,content:void 0}:seen)}};function namesIn(folder){
try{return fs9.readdirSync(folder)}catch{return[]}}var MOST_LISTED=200,Tracer=class{constructor(worktree,filesUnderReview){this.worktree=worktree;this.changeTimes=new Map(filesUnderReview.map(file=>[file,this.changeTimeOf(
file)])),this.watcher=new Watcher(worktree.root,worktree.directories)}worktree;watcher;changeTimes;settle(){this.watcher.settle()}stop(){return this.watcher.stop()}async conclude(logged,isExempt){
let rewritten=[...this.changeTimes].filter(([file,time])=>this.changeTimeOf(file)!==time).map(([file])=>file),unseen=this.watcher.mayHaveMissed?await this.rewrittenUnseen():
[],edits=[...logged,...this.watcher.movedAndBack.map(subject=>({signal:"other_content",subject})),...[...rewritten,...unseen].map(subject=>({signal:"rewritten",
subject}))],candidates=[...new Set([...edits.flatMap(({subject})=>subject??[]),...this.watcher.files.keys()])].filter(file=>!isExempt(file)),ignored=await this.
worktree.ignoredAmong(candidates),counting=new Set(candidates.filter(file=>!ignored.has(file))),trace={edits:edits.filter(({subject})=>subject===null||counting.
has(subject)),transient:[],touched:[]},edited=new Set(trace.edits.map(({subject})=>subject)),patches=[];for(let[file,watched]of this.watcher.files){if(!counting.
has(file))continue;let now=look(path11.join(this.worktree.root,file)),others=now?otherContent(watched,now):[];now?.kind==="absent"?trace.transient.push(file):others.
length>0?trace.edits.push({signal:"other_content",subject:file}):edited.has(file)||trace.touched.push(file),now&&patches.length<MOST_LISTED&&patches.push(furthestPatch(
file,now,others))}let listed=items=>items.slice(0,MOST_LISTED);return{trace:{edits:listed(trace.edits),transient:listed(trace.transient),touched:listed(trace.touched)},
abandoned:patches.join("")}}changeTimeOf(file){return statOf(path11.join(this.worktree.root,file))?.ctimeNs}async rewrittenUnseen(){let since=BigInt(this.watcher.
startedAt)*1000000n;return(await this.worktree.files()).filter(file=>!this.watcher.files.has(file)&&(this.changeTimeOf(file)??0n)>=since)}};function otherContent({
passing,settled},now){return[...passing.filter(seen=>!isPartOf(seen,now)),...settled.filter(seen=>!isSame(seen,now))]}function furthestPatch(file,original,others){
let isText=content=>content!==void 0&&!content.includes(0),nameOf=(side,{kind})=>kind==="absent"?"/dev/null":`${side}/${file}`;return others.map(other=>{if(!isText(
original.content)||!isText(other.content)||other.digest===original.digest)return"";let options={context:3,maxEditLength:2e3,headerOptions:FILE_HEADERS_ONLY};return createTwoFilesPatch(
nameOf("a",original),nameOf("b",other),String(original.content),String(other.content),void 0,void 0,options)??""}).reduce((longest,patch)=>patch.length>longest.
length?patch:longest,"")}var Summarised=object({summary:string()});function progressLine(event){let line=describe(event);return line&&oneLine(cut(line,300))}function describe(event){if(event.
type==="error")return`! ${event.message}`;if(event.type==="turn.failed")return`! ${event.error.message}`;if(event.type!=="item.started"&&event.type!=="item.comp\
leted")return;let{item}=event;if(event.type==="item.started")return item.type==="command_execution"?`$ ${item.command.replace(/^\S*sh -l?c (['"]?)(.*)\1$/s,"$2")}`:
void 0;switch(item.type){case"command_execution":return item.exit_code?`(exit ${item.exit_code})`:void 0;case"file_change":return`patch ${item.changes.map(({path:path17})=>path17).
join(", ")}`;case"agent_message":return`says: ${parseJson(Summarised,item.text)?.summary??item.text}`;case"error":return`! ${item.message}`}}var MOST_PROGRESS_LINES=2e3;async function converse({workshop,signal},turn,{prompt,directory,onQuiet}){let{secrets,host,repository}=workshop;directory.write("pr\
ompt.md",prompt);let[events,stderr]=[directory.openLog("events.jsonl"),directory.openLog("stderr.log")],linesShown=0;try{return await turn.run(secrets.redact(prompt),
signal,{clean:line=>secrets.redact(line),stdout:events.write,stderr:stderr.write,event:(event,transcript)=>{event.type==="item.completed"&&transcript.isBetweenCommands&&
onQuiet?.();let line=progressLine(event);line&&linesShown++<MOST_PROGRESS_LINES&&host.log(`  ${line.replaceAll(`${repository.root}/`,"")}`)}})}finally{events.close(),
stderr.close()}}import path12 from"node:path";function readingsOf(written,{root,directory}){let tidied=written.trim().replace(/^`|`$/g,"").replace(/(:\d+){1,2}$|#L\d+$/,"").replaceAll("\\","/").normalize("N\
FC"),readings=[written,tidied].flatMap(file=>[path12.resolve(root,file),path12.resolve(directory,file)]);return[...new Set(readings.filter(file=>isInside(root,file)).
map(file=>path12.relative(root,file)))]}function editsWithin(root,edits){return edits.flatMap(edit=>{if(edit.subject===null)return[edit];let file=[path12.resolve(
root,edit.subject),realPath(path12.resolve(root,edit.subject))].findLast(reading=>isInside(root,reading));return file?[{...edit,subject:path12.relative(root,file)||
null}]:[]})}async function observeAttempt(job,prompt,previous,directory){let{workshop,worktree,finding}=job,{repository,hasFullAccess}=workshop,historyBefore=await readHistory(
repository,hasFullAccess);directory.writeJson("git-before.json",{...historyBefore,...previous?.aftermath?.snapshot??job.before});let tracer=new Tracer(worktree,
[...job.filesUnderReview,...finding.path?[finding.path]:[]]),{ending,transcript}=await workshop.workTurn(previous?.thread.id).then(turn=>converse(job,turn,{prompt,
directory,onQuiet:()=>tracer.settle()})).finally(()=>tracer.stop()),thread={id:transcript.threadId,usage:transcript.usage},attempt={...transcript.toAttempt(ending),
usage:previous?usageSince(previous.thread.usage,thread.usage):thread.usage,verify:workshop.settings["verify-command"]?"not_run":"not_set"};try{let[snapshot,historyAfter]=await Promise.
all([worktree.snapshot(),readHistory(repository,hasFullAccess)]),[deltas,patch]=await Promise.all([worktree.changes(job.before,snapshot),worktree.patch(job.before,
snapshot)]);directory.writeJson("git-after.json",{...historyAfter,...snapshot}),directory.write("final.patch",patch);let changed=new Set(deltas.map(({path:path17})=>path17)),
[traced,history,pathsWithSecrets]=await Promise.all([tracer.conclude(editsWithin(worktree.root,transcript.edits),file=>changed.has(file)||workshop.isGenerated(file)),
traceHistory(job,historyBefore,historyAfter),findSecrets(job,deltas)]),abandoned=traced.abandoned||(deltas.length===0?history.abandoned:"");directory.write("aba\
ndoned.patch",abandoned);let inDiff=written=>readingsOf(written,repository).find(file=>changed.has(file))??written;return attempt.report&&(attempt.report.changed_files=
attempt.report.changed_files.map(inDiff)),attempt.diff=deltas.map(({path:path17,kind})=>({path:path17,kind,generated:kind!=="repository"&&workshop.isGenerated(path17)})),
attempt.trace={...traced.trace,edits:[...traced.trace.edits,...history.edits]},attempt.pathsWithSecrets=pathsWithSecrets,{attempt,thread,aftermath:{snapshot,deltas,
patch},abandoned}}catch(error){return workshop.host.log(messageOf(error)),{attempt:{...attempt,diff:null},thread,aftermath:null,abandoned:""}}}async function traceHistory({
workshop:{repository}},before,after){let visited=commitsVisited(repository,before,after).at(-1);return{edits:[...new Set([...refsMoved(before,after),...visited?
["HEAD"]:[]])].map(subject=>({signal:"history",subject})),abandoned:visited&&before.head?String(await patchBetween(repository.git,before.head,visited)):""}}async function findSecrets({
worktree,workshop:{secrets}},deltas){let written=deltas.filter(({kind})=>kind==="added"||kind==="modified"),blobs=await readBlobs(worktree.git,written.flatMap(({
before,after})=>[before.id,after.id]));return written.filter(({path:path17},index)=>secrets.appearIn(path17)||secrets.appearIn(blobs[2*index+1]??"",blobs[2*index])).
map(({path:path17})=>secrets.redact(path17))}async function checkCitations({workshop,worktree},tree,citations){let trackedReadings=written=>readingsOf(written,workshop.repository).filter(file=>!worktree.wasUntracked(
file)),files=[...new Set(citations.flatMap(({path:path17})=>trackedReadings(path17)))],texts=await readTexts(worktree.git,tree,files);return citations.map(citation=>trackedReadings(
citation.path).map(path17=>checkCitation({...citation,path:path17},texts[files.indexOf(path17)])).find(({found})=>found)??{...citation,found:!1})}async function suggestionIn(tree,{
worktree,finding}){let[content]=await readTexts(worktree.git,tree,finding.path?[finding.path]:[]);return checkSuggestion(finding,content)}async function askSecondOpinion(job,citations,directory){
let{workshop,finding,before}=job;workshop.host.log("Asking for a second opinion");let turn=await workshop.startTurn(await workshop.profileFor("review"),Opinion),
{ending,transcript}=await converse(job,turn,{prompt:secondOpinionPrompt(finding,citations),directory}),opinion=transcript.answer(Opinion),checked=await checkCitations(
job,before.tree,opinion?.evidence??[]);return{secondOpinion:{ending,opinion,commandsSucceeded:transcript.commandsSucceeded,citations:checked},usage:transcript.usage}}import path13 from"node:path";async function putBack({worktree,directory},target,{from,save}={}){let now=from??await worktree.snapshot(),deltas=await worktree.changes(
now,target);deltas.length+now.nested.length!==0&&(save&&save(await worktree.patch(target,now)),await worktree.restore(now,target,path13.join(directory.path,"rep\
ositories")),deltas.some(delta=>path13.basename(delta.path)===".gitignore")&&await putBack({worktree,directory},target,{save}))}var ALLOW_NAMESPACES=["kernel.apparmor_restrict_unprivileged_userns=0","kernel.unprivileged_userns_clone=1"],PROBE_LIMIT_MS=6e4;function sandboxPrefix(codex,profile){
return[...codex.command,"sandbox","--permission-profile",profile,"--"]}async function probeSandbox(codex,cancel){let probe=async()=>{let{exitCode,output}=await runToEnd(
{...codex,command:[...sandboxPrefix(codex,"work"),"/bin/sh","-c",":"]},cancel,PROBE_LIMIT_MS);return exitCode===0?null:cut(oneLine(output),400)||"it gave no mes\
sage."},failure=await probe();return failure===null||process.env.RUNNER_ENVIRONMENT!=="github-hosted"?failure:(await runToEnd({...codex,command:["sudo","-n","sy\
sctl","--ignore","--write",...ALLOW_NAMESPACES]},cancel,PROBE_LIMIT_MS),probe())}async function verify(job,now,directory){let{passed,output}=await runOn(job,now,directory,"verify.log");if(passed)return{verify:"passed",output:""};if(job.signal.
aborted)return{verify:"timed_out",output};if(now.tree===job.before.tree)return{verify:"failed_before",output};await putBack(job,job.before,{from:now});let untouched=await runOn(
job,job.before,directory,"verify-untouched.log");return await putBack(job,now),{verify:untouched.passed?"failed":job.signal.aborted?"timed_out":"failed_before",
output}}async function runOn(job,snapshot,directory,logName){let{workshop,signal}=job,{launch}=workshop.home,script=workshop.settings["verify-command"]??"";workshop.
host.log(`Running verify-command${snapshot===job.before?" on the untouched tree":""}`);let shell=["bash","--noprofile","--norc","-o","pipefail",...script.includes(
`
`)?["-e"]:[],"-c",script],command=[...sandboxPrefix(launch,await workshop.profileFor("verify")),...shell],{exitCode,output}=await runToEnd({...launch,command},signal);
return directory.write(logName,output),await putBack(job,snapshot),{passed:exitCode===0,output:workshop.secrets.redact(output)}}async function rework(assignment){let{workshop,finding,before,directory}=assignment,origin={version:1,startedAt:new Date().toISOString(),path:finding.path,model:workshop.
model,codexVersion:workshop.codexVersion},[agentNotes,sandboxFailure]=await Promise.all([readAgentNotes(assignment),workshop.sandboxFailure]);if(sandboxFailure!==
null&&!workshop.hasFullAccess){let stopped=workshop.host.cancel.aborted?"cancelled":"sandbox",attempt=unobservedAttempt({exitCode:null,signal:null,stopped,turn:null,
error:sandboxFailure}),evidence={...origin,attempts:[attempt],obstacles:[]};return directory.store(evidence),{evidence,directory,after:before,deltas:[],patch:Buffer.
alloc(0),abandoned:""}}let{settings}=workshop,prompt=reworkPrompt({finding,agentNotes,instructions:settings.instructions,verifyCommand:settings["verify-command"]}),
restoreHistory=workshop.hasFullAccess?await guardHistory(workshop.repository,workshop.scratch):void 0,deadline=new AbortController,timer=setTimeout(()=>deadline.
abort(new DOMException("","TimeoutError")),settings["timeout-minutes"]*6e4);try{let{attempts,last,abandoned}=await attemptUntilSettled({...assignment,signal:AbortSignal.
any([workshop.host.cancel,deadline.signal])},prompt),evidence={...origin,attempts,obstacles:dirtTouched(assignment,last)};directory.store(evidence),directory.write(
"abandoned.patch",abandoned);let{outcome,proceed}=classify(evidence),result={evidence,directory,patch:last.aftermath?.patch??Buffer.alloc(0),abandoned};return last.
aftermath?outcome==="changed"&&proceed?{...result,after:last.aftermath.snapshot,deltas:last.aftermath.deltas}:(await saveAndRemoveEdits(assignment,last.aftermath.
snapshot),{...result,after:before,deltas:[]}):{...result,after:null,deltas:[]}}catch(error){throw await saveAndRemoveEdits(assignment).catch(()=>{}),error}finally{
clearTimeout(timer),await restoreHistory?.()}}function obstruct({evidence,directory,patch},obstacle){evidence.obstacles.push(obstacle),directory.store(evidence),
directory.write("held.patch",patch)}async function attemptUntilSettled(job,firstPrompt){let most=job.workshop.settings["max-attempts"],attempts,last,abandoned="";
for(let number=1,prompt=firstPrompt;;number++){job.workshop.host.log(`Attempt ${number} of ${most}`);let startedAt=performance.now(),directory=job.directory.folder(
`attempt-${number}`),previous=last;last=await observeAttempt(job,prompt,previous,directory),attempts=attempts?[...attempts,last.attempt]:[last.attempt];let evidence={
attempts,obstacles:[]},verifyOutput=await checkClaims(job,evidence,last,directory);job.signal.aborted&&whyStopped(job.signal)==="cancelled"&&(last.attempt.ending.
stopped="cancelled"),last.attempt.durationMs=Math.round(performance.now()-startedAt),abandoned=(last.aftermath?.deltas.length===0?String(previous?.aftermath?.patch??
""):"")||last.abandoned||abandoned;let verdict=classify(evidence);if(directory.writeJson("verdict.json",verdict),number===most||job.signal.aborted||!last.thread.
id||!isWorthResuming(evidence))return{attempts,last,abandoned};for(let{message}of verdict.reasons)job.workshop.host.log(`  held: ${message}`);prompt=retryPrompt(
verdict.reasons,verifyOutput.slice(-4e3))}}async function checkClaims(job,evidence,{attempt,aftermath},directory){if(!aftermath)return"";let record=checked=>Object.
assign(attempt,checked),verifyOutput="";if(attempt.report?.status==="no_change_required"){let[citations,suggestion]=await Promise.all([checkCitations(job,job.before.
tree,attempt.report.evidence),suggestionIn(job.before.tree,job)]);record({citations,suggestion})}if(awaits(evidence,"verify_not_run")){let verified=await verify(
job,aftermath.snapshot,directory);record({verify:verified.verify}),verifyOutput=verified.output}if(awaits(evidence,"second_opinion_missing")){let{secondOpinion,
usage}=await askSecondOpinion(job,attempt.citations??[],directory.folder("second-opinion"));record({secondOpinion,usage:totalUsage([attempt.usage,usage])}),await job.
workshop.sandboxFailure!==null&&await putBack(job,aftermath.snapshot)}return verifyOutput}function dirtTouched({uncommittable},{attempt}){let touched=attempt.report?.
status==="completed"?(attempt.diff??[]).map(({path:path17})=>path17).filter(file=>uncommittable.has(file)):[];return reasonNaming(touched,"touches_dirty_file",list=>`\
The fix changes ${list}, which an earlier step had left dirty.`)}async function saveAndRemoveEdits(assignment,from){let patches=[],save=patch=>{patches.push(patch),
assignment.directory.write("held.patch",Buffer.concat(patches))};await putBack(assignment,assignment.before,{from,save})}var import_ignore=__toESM(require_ignore(),1);import fs12 from"node:fs";import os3 from"node:os";import path16 from"node:path";import{fileURLToPath}from"node:url";import fs11 from"node:fs";import path15 from"node:path";import{isDeepStrictEqual}from"node:util";import fs10 from"node:fs";import path14 from"node:path";var Disk=class{constructor(root,scratch){this.root=root;this.scratch=scratch}root;scratch;originals=new Map;has(raw){return fs10.existsSync(this.locate(raw))}keepOriginal(raw){
if(!this.has(raw)||!fs10.lstatSync(this.locate(raw)).isFile())return;let copy=path14.join(this.scratch,`original-${this.originals.size}`);fs10.copyFileSync(this.
locate(raw),copy,fs10.constants.COPYFILE_FICLONE),this.originals.set(raw,copy)}hasOriginal(raw){return this.originals.has(raw)}restoreOriginals(rewritten){for(let[
raw,original]of this.originals)(rewritten.has(raw)||!fs10.readFileSync(original).equals(fs10.readFileSync(this.locate(raw))))&&fs10.copyFileSync(original,this.locate(
raw))}remove(raw){fs10.rmSync(this.locate(raw),{recursive:!0,force:!0});for(let folder of foldersOf(raw).map(name=>this.locate(name)).reverse()){if(isInside(folder.
toString(),process.cwd())||fs10.readdirSync(folder).length>0)return;fs10.rmdirSync(folder)}}locate(raw){return Buffer.from(`${rawPath(this.root)}/${raw}`,"latin\
1")}};var NO_ENTRY={mode:"",id:""},Worktree=class _Worktree{constructor(root,git,disk){this.root=root;this.git=git;this.disk=disk}root;git;disk;directories=new Set;submodules=new Map;ignoredAtStart=new Set;untrackedAtStart=new Set;outsideSparseCheckout=new Set;startTree="";indexTree="";static async open(repository,scratchParent,openSubmodule){
let scratch=fs11.mkdtempSync(path15.join(scratchParent,"worktree-")),worktree=new _Worktree(repository.root,withPrivateIndex(repository,path15.join(scratch,"ind\
ex")),new Disk(repository.root,scratch)),isSparse=repository.config.findLast(([key])=>key==="core.sparsecheckout")?.[1]==="true",{listing,status}=await worktree.
survey(isSparse),submodules={};for(let name of listing.submodules.filter(name2=>fs11.existsSync(path15.join(repository.root,name2,".git")))){let inner=await _Worktree.
open(await openSubmodule(path15.join(repository.root,name)),scratch,openSubmodule);worktree.submodules.set(name,inner.worktree),submodules[name]=inner.start;for(let folder of inner.
worktree.directories)worktree.directories.add(path15.join(name,folder))}return worktree.startTree=(await worktree.absorb(status)).tree,{worktree,start:{tree:worktree.
startTree,submodules,nested:[]}}}async snapshot(){let own=await this.absorb(await readStatus(this.git,{withIgnored:!1})),submodules={};for(let[name,submodule]of this.
submodules)submodules[name]=await submodule.snapshot();return{...own,submodules}}async changes(from,to){let repositories=[...[...this.submodules.keys()].filter(
name=>!isDeepStrictEqual(from.submodules[name],to.submodules[name])),...to.nested.filter(name=>!from.nested.includes(name))];return[...await diffTrees(this.git,
from.tree,to.tree),...repositories.map(name=>({path:name,raw:rawPath(name),kind:"repository",before:NO_ENTRY,after:NO_ENTRY}))]}async patch(from,to,prefix=""){let inner=this.
inSubmodules(from,to,(submodule,name,before,after)=>submodule.patch(before,after,`${prefix}${name}/`));return Buffer.concat(await Promise.all([patchBetween(this.
git,from.tree,to.tree,prefix),...inner]))}async restore(from,to,rescue){await Promise.all(this.inSubmodules(from,to,(submodule,name,now,then)=>submodule.restore(
now,then,path15.join(rescue,name))));for(let name of from.nested.filter(name2=>!to.nested.includes(name2)))fs11.cpSync(path15.join(this.root,name),path15.join(rescue,
name),{recursive:!0,verbatimSymlinks:!0}),this.disk.remove(rawPath(name));let deltas=await diffTrees(this.git,from.tree,to.tree);if(deltas.length===0)return;let isStart=to.
tree===this.startTree,isSkipped=({raw})=>isStart&&this.outsideSparseCheckout.has(raw)&&!this.disk.hasOriginal(raw),isAbsent=delta=>delta.kind==="deleted"||isSkipped(
delta),restored=new Set(deltas.filter(delta=>!isAbsent(delta)).map(({raw})=>raw));for(let{raw}of deltas.filter(isAbsent))this.disk.remove(raw);await stage(this.
git,deltas),await this.git.bytes(["checkout-index","--force","--index","-z","--stdin"],nulTerminated([...restored])),await updateIndex(this.git,["--skip-worktre\
e"],deltas.filter(isSkipped).map(({raw})=>raw)),isStart&&this.disk.restoreOriginals(restored),this.indexTree=to.tree}async ignoredAmong(files){let ignored=new Set(
files.filter(file=>this.wasIgnored(rawPath(file)))),own=files.filter(file=>!ignored.has(file));for(let[name,submodule]of this.submodules){let inside=own.filter(
file=>file.startsWith(`${name}/`)).map(file=>file.slice(name.length+1));for(let file of await submodule.ignoredAmong(inside))ignored.add(`${name}/${file}`);own=
own.filter(file=>!file.startsWith(`${name}/`))}if(own.length===0)return ignored;let{stdout}=await this.git.attempt(["check-ignore","-z","--stdin"],nulTerminated(
own.map(file=>rawPath(`./${file}`))));for(let file of stdout.toString().split("\0"))ignored.add(file.slice(2));return ignored}async files(){let inner=[...this.submodules].
map(async([name,submodule])=>(await submodule.files()).map(file=>`${name}/${file}`));return(await Promise.all([listFiles(this.git),...inner])).flat()}wasUntracked(file){
return this.untrackedAtStart.has(rawPath(file))}async survey(isSparse){let[listing,status]=await Promise.all([listIndex(this.git),readStatus(this.git,{withIgnored:!0})]),
hidden=isSparse?[]:listing.skipped.filter(raw=>this.disk.has(raw));hidden.length+listing.assumedUnchanged.length>0&&(await updateIndex(this.git,["--no-assume-un\
changed"],listing.assumedUnchanged),await updateIndex(this.git,["--no-skip-worktree"],hidden),status=await readStatus(this.git,{withIgnored:!0})),this.outsideSparseCheckout=
new Set(isSparse?listing.skipped:[]),this.ignoredAtStart=new Set([...status.ignored,...status.untracked.filter(raw=>raw.endsWith("/"))]),this.untrackedAtStart=new Set(
status.untracked);for(let folder of listing.directories)this.directories.add(folder);for(let raw of[...status.changed,...status.untracked])this.disk.keepOriginal(
raw);return{listing,status}}async absorb({changed,untracked}){let appeared=untracked.filter(raw=>!this.wasIgnored(raw)),added=appeared.filter(raw=>!raw.endsWith(
"/"));for(let raw of added)addFoldersOf(readable(raw),this.directories);let replaced=new Set(added),displaced=new Set(changed.filter(raw=>foldersOf(raw).some(folder=>replaced.
has(folder))));return await updateIndex(this.git,["--add","--remove","--replace"],[...changed.filter(raw=>!displaced.has(raw)),...added]),(this.indexTree===""||
changed.length+added.length>0)&&(this.indexTree=await this.git.text(["write-tree"])),{tree:this.indexTree,nested:appeared.filter(raw=>raw.endsWith("/")).map(raw=>readable(
raw.slice(0,-1)))}}wasIgnored(raw){return this.ignoredAtStart.has(raw)||foldersOf(raw).some(folder=>this.ignoredAtStart.has(`${folder}/`))}inSubmodules(from,to,visit){
return[...this.submodules].flatMap(([name,submodule])=>{let[before,after]=[from.submodules[name],to.submodules[name]];return before&&after?[visit(submodule,name,
before,after)]:[]})}};var Workshop=class _Workshop{constructor(request,home,scratch){this.home=home;this.scratch=scratch;this.settings=request.settings,this.secrets=request.secrets,this.
host=request.host,this.login=request.login,this.generated=(0,import_ignore.default)({ignorecase:!1,allowRelativePaths:!0}).add(this.settings["ignore-paths"].map(
pattern=>pattern.replace(/^\.\//,"/"))),this.repository=this.confine(request.repository),this.removePlaceholders=guardAgainstPlaceholders([this.repository.root,
this.repository.directory]),this.firstTurn=this.startTurn(this.workProfile,Report),this.sandboxFailure=probeSandbox(home.launch,this.host.cancel),this.firstTurn.
catch(()=>{})}home;scratch;repository;settings;secrets;host;sandboxFailure;codexVersion="";login;removePlaceholders;generated;firstTurn;static async open(request){
let{repository,settings,login,secrets,host}=request;if(isInside(repository.root,realPath(host.scratchParent)))throw new Problem(`The gate's working files would \
lie inside the checkout, at ${host.scratchParent}.`,"Point XDG_CACHE_HOME (RUNNER_TEMP on a runner) outside it.");secrets.add(...secretsOf(login));let env=secrets.
safeEnvironment(),binary=await obtainBinary({path:settings["codex-path"],version:settings["codex-version"],searchPath:host.prefersInstalledCodex?process.env.PATH??
"":"",toolCache:host.toolCache,env:environmentOutside(repository.root,secrets.toolEnvironment()),signal:host.cancel,log:host.log});fs12.mkdirSync(host.scratchParent,
{recursive:!0});let scratch=fs12.realpathSync(fs12.mkdtempSync(path16.join(host.scratchParent,"rework-gate-run-"))),ownCode=path16.dirname(fileURLToPath(import.meta.
url)),readOnly=[...host.readOnly,host.toolCache,ownCode,path16.dirname(ownCode)],home=createHome({repository,binary,login,scratch,env,readOnly,evidence:host.evidence}),
workshop=new _Workshop(request,home,scratch);try{return workshop.codexVersion=await supportedVersionOf(home.launch,host.cancel),workshop}catch(error){throw await workshop.
close(),error}}get hasFullAccess(){return this.settings.sandbox==="danger-full-access"}get model(){return this.settings.model??(this.login.kind==="own"?this.login.
settings.model:void 0)??null}isGenerated(file){return this.generated.ignores(file)}openWorktree(){return Worktree.open(this.repository,this.scratch,async root=>{
let remedies={missing:"Run `git submodule update`.",credential:`Remove it from the submodule at ${root}.`};return this.confine(await openRepository(root,this.secrets.
toolEnvironment(),remedies))})}workTurn(resume){let prepared=resume?void 0:this.firstTurn;return this.firstTurn=void 0,prepared??this.startTurn(this.workProfile,
Report,resume)}startTurn(profile,answer,resume){return Turn.prepare({home:this.home,login:this.login,choice:{model:this.settings.model,effort:this.settings.effort},
profile,answer,resume})}async profileFor(check){return await this.sandboxFailure===null?check:":danger-full-access"}async close(){await Promise.allSettled([this.
firstTurn?.then(turn=>turn.discard()),this.sandboxFailure]),this.removePlaceholders(),fs12.rmSync(this.scratch,{recursive:!0,force:!0})}get workProfile(){return this.
hasFullAccess?":danger-full-access":"work"}confine(repository){if(this.hasFullAccess)return repository;let sandbox=["env","-i",`CODEX_HOME=${this.home.directory}`,
`HOME=${os3.homedir()}`,`PATH=${this.home.launch.env.PATH}`,...sandboxPrefix(this.home.launch,"review")];return{...repository,git:repository.git.with({config:confinedFilters(
repository.config,sandbox)})}}};export{cancellation,putBack,haltsTheRun,diffTrees,hunksOf,stage,readBlobs,readingsOf,checkCitations,suggestionIn,rework,obstruct,Workshop};
