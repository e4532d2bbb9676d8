import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{MEANINGS_AND_ADVICE,ZodISODate,ZodISODateTime,ZodISODuration,ZodISOTime,_enum,_isoDate,_isoDateTime,_isoDuration,_isoTime,classify,costOf,counted,cut,lastAttempt,
looseObject,number,object,oneLine,printable,record,string,summarise,union,url,withUnixLineEnds}from"./chunk-UULIS4NK.js";import{Problem,__export,messageOf}from"./chunk-O5WZZHPF.js";var iso_exports={};__export(iso_exports,{ZodISODate:()=>ZodISODate,ZodISODateTime:()=>ZodISODateTime,ZodISODuration:()=>ZodISODuration,ZodISOTime:()=>ZodISOTime,
date:()=>date,datetime:()=>datetime,duration:()=>duration,time:()=>time});function datetime(params){return _isoDateTime(ZodISODateTime,params)}function date(params){return _isoDate(ZodISODate,params)}function time(params){return _isoTime(
ZodISOTime,params)}function duration(params){return _isoDuration(ZodISODuration,params)}var WHAT_HAPPENED={process_failed:"Codex's run failed",changed:"Codex's change cannot go ahead",reverted_or_ambiguous:"Codex tried an edit and left none of it",
valid_zero_change:"No change is required, and that is proven",no_change_unverified:"Codex changed nothing, without proof that nothing is needed"};function whatHappened({
outcome,proceed}){return outcome==="changed"&&proceed?"Codex made a fix":WHAT_HAPPENED[outcome]}function headline(findings){let held=findings.filter(({proceed})=>!proceed).
length,[only]=findings;return only&&findings.length===1?held?`Held: ${whatHappened(only)}. A person must act.`:`${whatHappened(only)}. Ready for review.`:held?`\
Held: ${held} of ${findings.length} findings. A person must act.`:`All ${findings.length} findings are reworked. Ready for review.`}function threeFacts({process:process2,
diff,task}){return`Process: ${process2} \xB7 Diff: ${diff} \xB7 Codex's report: ${task.replaceAll("_"," ")}`}function duration2(milliseconds){let seconds=Math.round(
milliseconds/1e3);return seconds<120?`${seconds} s`:seconds<7200?`${Math.round(seconds/60)} min`:`${Math.round(seconds/3600)} h`}function cost(attempts){let{tokens,
durationMs}=costOf(attempts);return`${counted(attempts.length,"attempt")} \xB7 ${counted(tokens,"token")} \xB7 ${duration2(durationMs)}`}function adviceFor([code=""]){
return Object.hasOwn(MEANINGS_AND_ADVICE,code)?MEANINGS_AND_ADVICE[code][1]:""}function logLine(text2){return printable(text2).replace(/^(\s*):(?=:)/gm,"$1: ").replaceAll("##[","## [")}function verdictText(evidence){let verdict=classify(evidence),
{reasons,attempts}=summarise(evidence),{report,lastMessage}=lastAttempt(evidence),claim=cut(oneLine(report?.summary??lastMessage),600);return[`${verdict.proceed?
"PROCEED":"HELD"}  ${verdict.outcome}: ${whatHappened(verdict)}.`,...verdict.reasons.map(({code,message})=>`  - ${message} (${code})`),claim&&`  Codex said: ${claim}`,
`  ${threeFacts(verdict.facts)} \xB7 ${cost(attempts)}`,!verdict.proceed&&`  Next: ${adviceFor(reasons)}`].filter(Boolean).join(`
`)}import fs from"node:fs";import os from"node:os";import path from"node:path";function getLineColFromPtr(string2,ptr){let lines=string2.slice(0,ptr).split(/\r?\n/);return[lines.length,lines.pop().length+1]}function makeCodeBlock(string2,line,column){
let lines=string2.split(/\r?\n/),codeblock="",numberLen=(Math.log10(line+1)|0)+1;for(let i=line-1;i<=line+1;i++){let l=lines[i-1];l&&(codeblock+=i.toString().padEnd(
numberLen," "),codeblock+=":  ",codeblock+=l,codeblock+=`
`,i===line&&(codeblock+=" ".repeat(numberLen+column+2),codeblock+=`^
`))}return codeblock}var TomlError=class _TomlError extends Error{line;column;codeblock;constructor(message,options){let[line,column]=getLineColFromPtr(options.
toml,options.ptr),codeblock=makeCodeBlock(options.toml,line,column);super(`Invalid TOML document: ${message}

${codeblock}`,options),this.line=line,this.column=column,this.codeblock=codeblock}static x(message,ctx,ptr){throw new _TomlError(message,{toml:ctx.s,ptr:ptr??ctx.
p})}};function parseString(ctx){let startPtr=ctx.p,c=ctx.s.charCodeAt(ctx.p++),first=c,isLiteral=c===39,isMultiline=c===ctx.s.charCodeAt(ctx.p)&&c===ctx.s.charCodeAt(
ctx.p+1);isMultiline&&((c=ctx.s.charCodeAt(ctx.p+=2))===10?ctx.p++:c===13&&ctx.s.charCodeAt(ctx.p+1)===10&&(ctx.p+=2));let parsed="",sliceStart=ctx.p,state=0;for(;ctx.
p<ctx.s.length;ctx.p++)if(c=ctx.s.charCodeAt(ctx.p),isMultiline&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10))state=state&&3;else if(c<32&&c!==9||c===127)TomlError.
x("control characters are not allowed in strings",ctx);else if((!state||state===3)&&c===first&&(!isMultiline||ctx.s.charCodeAt(ctx.p+1)===first&&ctx.s.charCodeAt(
ctx.p+2)===first)){if(isMultiline&&(ctx.s.charCodeAt(ctx.p+3)===first&&ctx.p++,ctx.s.charCodeAt(ctx.p+3)===first&&ctx.p++),!state){let s=ctx.s.slice(sliceStart,
ctx.p);parsed=parsed?parsed+s:s}return ctx.p+=isMultiline?3:1,parsed}else if(!state)!isLiteral&&c===92&&(parsed+=ctx.s.slice(sliceStart,sliceStart=ctx.p),state=
1);else if(state===1)if(c===120||c===117||c===85){let errPtr=ctx.p++-1,value=0,len=c===120?2:c===117?4:8;for(let j=0;j<len;j++,ctx.p++){let hex=ctx.s.charCodeAt(
ctx.p),digit=hex>=48&&hex<=57?hex-48:hex>=65&&hex<=70?hex-65+10:hex>=97&&hex<=102?hex-97+10:-1;digit<0&&TomlError.x("invalid non-hex character in unicode escape",
ctx),value=value<<4|digit}(value<0||value>1114111||value>=55296&&value<=57343)&&TomlError.x("invalid unicode escape",ctx,errPtr),parsed+=String.fromCodePoint(value),
sliceStart=ctx.p--,state=0}else isMultiline&&(c===32||c===9)?state=2:(c===98?parsed+="\b":c===116?parsed+="	":c===110?parsed+=`
`:c===102?parsed+="\f":c===114?parsed+="\r":c===101?parsed+="\x1B":c===34?parsed+='"':c===92?parsed+="\\":TomlError.x("unrecognised escape sequence",ctx),sliceStart=
ctx.p+1,state=0);else c!==32&&c!==9&&(state===2&&TomlError.x("invalid escape: only line-ending whitespace may be escaped",ctx,sliceStart),state=!isLiteral&&c===
92?1:0,sliceStart=ctx.p);TomlError.x("unfinished string",ctx,startPtr)}var DATE_TIME_RE=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,TomlDate=class _TomlDate extends Date{#hasDate=!1;#hasTime=!1;#offset=null;constructor(date2,fasttype,unsafeDelim){
let hasDate=!0,hasTime=!0,offset="Z",c;if(typeof date2=="string")if(fasttype)prep:{if(fasttype<3){if(+date2.slice(11,13)>23){date2="";break prep}fasttype===2?(offset=
null,date2+="Z"):(c=date2.charCodeAt(date2.length-1))!==90&&c!==122&&(offset=date2.slice(date2.length-6)),unsafeDelim&&(date2=date2.slice(0,10)+"T"+date2.slice(
11))}else fasttype===4&&(date2=+date2.slice(0,2)>23?"":`0000-01-01T${date2}Z`);hasDate=fasttype!==4,hasTime=fasttype!==3}else{let match=date2.match(DATE_TIME_RE);
match?(match[1]||(hasDate=!1,date2=`0000-01-01T${date2}`),hasTime=!!match[2],hasTime&&date2[10]===" "&&(date2=date2.replace(" ","T")),match[2]&&+match[2]>23?date2=
"":(offset=match[3]||null,!offset&&hasTime&&(date2+="Z"))):date2=""}super(date2),isNaN(this.getTime())||(this.#hasDate=hasDate,this.#hasTime=hasTime,this.#offset=
offset)}isDateTime(){return this.#hasDate&&this.#hasTime}isLocal(){return!this.#hasDate||!this.#hasTime||!this.#offset}isDate(){return this.#hasDate&&!this.#hasTime}isTime(){
return this.#hasTime&&!this.#hasDate}isValid(){return this.#hasDate||this.#hasTime}toISOString(){let iso=super.toISOString();if(this.isDate())return iso.slice(0,
10);if(this.isTime())return iso.slice(11,23);if(this.#offset===null)return iso.slice(0,-1);if(this.#offset==="Z"||this.#offset==="z")return iso;let offset=+this.#offset.
slice(1,3)*60+ +this.#offset.slice(4,6);return offset=this.#offset[0]==="-"?offset:-offset,new Date(this.getTime()-offset*6e4).toISOString().slice(0,-1)+this.#offset}static wrapAsOffsetDateTime(jsDate,offset="\
Z"){let date2=new _TomlDate(jsDate);return date2.#offset=offset,date2}static wrapAsLocalDateTime(jsDate){let date2=new _TomlDate(jsDate);return date2.#offset=null,
date2}static wrapAsLocalDate(jsDate){let date2=new _TomlDate(jsDate);return date2.#hasTime=!1,date2.#offset=null,date2}static wrapAsLocalTime(jsDate){let date2=new _TomlDate(
jsDate);return date2.#hasDate=!1,date2.#offset=null,date2}};function isDigit(char,base=10){return base===16?char>47&&char<58||char>64&&char<71||char>96&&char<103:char>47&&char<48+base}function isEndOfValue(char,delim){return char===
32||char===9||char===10||char===13||delim&&(char===delim||char===44)||char===35}function extractValue(ctx,end){let errPtr=ctx.p,c=ctx.s.charCodeAt(ctx.p);if(c===
91||c===123){ctx.d--||TomlError.x("document contains excessively nested structures. aborting.",ctx);let value=c===91?parseArray(ctx):parseInlineTable(ctx);return ctx.
d++,value}return c===34||c===39?parseString(ctx):c===116?((ctx.s.charCodeAt(++ctx.p)!==114||ctx.s.charCodeAt(++ctx.p)!==117||ctx.s.charCodeAt(++ctx.p)!==101)&&TomlError.
x("invalid value",ctx,errPtr),ctx.p++,!0):c===102?((ctx.s.charCodeAt(++ctx.p)!==97||ctx.s.charCodeAt(++ctx.p)!==108||ctx.s.charCodeAt(++ctx.p)!==115||ctx.s.charCodeAt(
++ctx.p)!==101)&&TomlError.x("invalid value",ctx,errPtr),ctx.p++,!1):c===43||c===45?parseNumber(ctx,ctx.p,ctx.s.charCodeAt(++ctx.p),44-c,end):ctx.s.charCodeAt(ctx.
p+4)===45&&ctx.s.charCodeAt(ctx.p+7)===45?parseDate(ctx,c,end):ctx.s.charCodeAt(ctx.p+2)===58?parseTime(ctx,c,end):parseNumber(ctx,ctx.p,c,0,end)}function parseNumber(ctx,startPtr,startChr,sign,endChr){
let c=startChr,state=0,hasUnderscores=!1;if(c===105)return(ctx.s.charCodeAt(++ctx.p)!==110||ctx.s.charCodeAt(++ctx.p)!==102)&&TomlError.x("invalid value",ctx,startPtr),
ctx.p++,(sign||1)/0;if(c===110)return(ctx.s.charCodeAt(++ctx.p)!==97||ctx.s.charCodeAt(++ctx.p)!==110)&&TomlError.x("invalid value",ctx,startPtr),ctx.p++,NaN;if(c===
48){if(++ctx.p>=ctx.s.length||isEndOfValue(c=ctx.s.charCodeAt(ctx.p),endChr))return ctx.bi===!0?0n:0;if(!sign){if(c===120)return parseIntegerBaseN(ctx,startPtr,
16,endChr);if(c===98)return parseIntegerBaseN(ctx,startPtr,2,endChr);if(c===111)return parseIntegerBaseN(ctx,startPtr,8,endChr)}c===46?state=2:c===101||c===69?state=
4:TomlError.x("illegal leading zero",ctx,startPtr)}else isDigit(c)||TomlError.x("invalid value",ctx,startPtr);for(;++ctx.p<ctx.s.length&&(c=ctx.s.charCodeAt(ctx.
p),!isEndOfValue(c,endChr));)state||(state=1),c===95?(state&1||TomlError.x("illegal underscore",ctx),state+=11,hasUnderscores=!0):state===1&&c===46?state=2:(state===
1||state===3)&&(c===101||c===69)?state=4:state===4&&(c===43||c===45)?state=6:isDigit(c)?state>9?state-=11:state&1||state++:TomlError.x("illegal character in num\
eric literal",ctx);if(!state){let val=(startChr-48)*(sign||1);return ctx.bi===!0?BigInt(val):val}state&1||TomlError.x("unfinished numeric value",ctx,startPtr);let str=ctx.
s.slice(startPtr,ctx.p);return hasUnderscores&&(str=str.replaceAll("_","")),state>1?parseFloat(str):parseInteger(ctx,str,10,startPtr)}function parseIntegerBaseN(ctx,startPtr,base,endChr){
let c,underscore=1;for(;++ctx.p<ctx.s.length&&(c=ctx.s.charCodeAt(ctx.p),!isEndOfValue(c,endChr));)c===95?(underscore&1&&TomlError.x("illegal underscore",ctx),underscore=
3):isDigit(c,base)?underscore&1&&underscore--:TomlError.x("illegal character in numeric literal",ctx);underscore&1&&TomlError.x("unfinished numeric value",ctx);
let str=ctx.s.slice(startPtr+2,ctx.p);return underscore&&(str=str.replaceAll("_","")),parseInteger(ctx,str,base,startPtr)}function parseInteger(ctx,str,base,startPtr){
if(ctx.bi!==!0)int:{let val=parseInt(str,base);if(!Number.isSafeInteger(val)){if(ctx.bi)break int;TomlError.x("integer value cannot be represented losslessly",ctx,
startPtr)}return val}return BigInt(base===10?str:(base===2?"0b":base===8?"0o":"0x")+str)}function parseDate(ctx,c,endChr){let startPtr=ctx.p++,unsafeSeparator;if(!isDigit(
c)||!isDigit(ctx.s.charCodeAt(ctx.p++))||!isDigit(ctx.s.charCodeAt(ctx.p++))||!isDigit(ctx.s.charCodeAt(ctx.p++)))return parseNumber(ctx,ctx.p=startPtr,c,0,endChr);
if(ctx.p+=5,isDigit(ctx.s.charCodeAt(ctx.p++))||TomlError.x("invalid date-time: date part is malformed",ctx,startPtr),ctx.p>=ctx.s.length||((c=ctx.s.charCodeAt(
ctx.p))!==32||(unsafeSeparator=!0,!isDigit(ctx.s.charCodeAt(ctx.p+1))))&&c!==84&&c!==116){let t2=ctx.s.slice(startPtr,ctx.p);return readDate(ctx,t2,3,!1,startPtr)}
if(ctx.s.charCodeAt(ctx.p+=3)!==58&&TomlError.x("invalid date-time: time part is malformed",ctx,startPtr),ctx.s.charCodeAt(ctx.p+=3)===58&&(ctx.p+=3),ctx.s.charCodeAt(
ctx.p)===46)for(;isDigit(ctx.s.charCodeAt(++ctx.p)););if(c=ctx.s.charCodeAt(ctx.p)){if(c===90||c===122){let t2=ctx.s.slice(startPtr,++ctx.p);return readDate(ctx,
t2,1,unsafeSeparator,startPtr,"[+00:00]")}if(c===43||c===45){let t2=ctx.s.slice(startPtr,ctx.p+=6);return readDate(ctx,t2,1,unsafeSeparator,startPtr,!ctx.ld&&"["+
ctx.s.slice(ctx.p-6,ctx.p)+"]")}}let t=ctx.s.slice(startPtr,ctx.p);return readDate(ctx,t,2,unsafeSeparator,startPtr)}function parseTime(ctx,c,endChr){let start=ctx.
p;if(!isDigit(c)||!isDigit(ctx.s.charCodeAt(++ctx.p)))return parseNumber(ctx,--ctx.p,c,0,endChr);if(ctx.s.charCodeAt(ctx.p+=4)===58&&(ctx.p+=3),ctx.s.charCodeAt(
ctx.p)===46)for(;isDigit(ctx.s.charCodeAt(++ctx.p)););let t=ctx.s.slice(start,ctx.p);return readDate(ctx,t,4,!1,start)}function readDate(ctx,str,type,unsafeDelim,errPtr,temporalSuffix){
if(ctx.ld){let date2=new TomlDate(str,type,unsafeDelim);return date2.isValid()||TomlError.x("invalid date",ctx,errPtr),date2}try{switch(temporalSuffix&&(str+=temporalSuffix),
type){case 1:return Temporal.ZonedDateTime.from(str);case 2:return Temporal.PlainDateTime.from(str);case 3:return Temporal.PlainDate.from(str);case 4:return Temporal.
PlainTime.from(str)}}catch(e){TomlError.x(e instanceof Error?e.message:""+e,ctx,errPtr)}}function skipComment(ctx){for(;ctx.p<ctx.s.length;ctx.p++){let c=ctx.s.charCodeAt(ctx.p);if(c===10)break;if(c===13&&ctx.s.charCodeAt(ctx.p+1)===10){ctx.p++;break}
(c<32&&c!==9||c===127)&&TomlError.x("control characters are not allowed in comments",ctx)}}function skipVoid(ctx,banNewLines,banComments){let c;for(;ctx.p<ctx.s.
length;){for(;ctx.p<ctx.s.length&&((c=ctx.s.charCodeAt(ctx.p))===32||c===9||!banNewLines&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10));)ctx.p++;if(banComments||
c!==35)break;skipComment(ctx)}}function parseKey(ctx,end=61){let startPtr,state=0,parsed=[],sliceStart,c=ctx.s.charCodeAt(startPtr=ctx.p);do{if(c===end)return state||TomlError.x("unexpected e\
nd of key",ctx),state===1&&parsed.push(ctx.s.slice(sliceStart,ctx.p)),ctx.p++,parsed;c===46?(state||TomlError.x("illegal empty bare key",ctx),state===1&&parsed.
push(ctx.s.slice(sliceStart,ctx.p)),state=0):!state&&(c===34||c===39)?(c===ctx.s.charCodeAt(ctx.p+1)&&c===ctx.s.charCodeAt(ctx.p+2)&&TomlError.x("illegal quoted\
 key: multiline strings are not allowed",ctx),parsed.push(parseString(ctx)),state=2,ctx.p--):c===32||c===9?state===1&&(parsed.push(ctx.s.slice(sliceStart,ctx.p)),
state=2):state===2||c<48&&c!==45||c>57&&c<65||c>90&&c<97&&c!==95||c>122?TomlError.x("illegal character in key",ctx):state||(state=1,sliceStart=ctx.p)}while(c=ctx.
s.charCodeAt(++ctx.p));TomlError.x("incomplete key-value: cannot find end of key",ctx,startPtr)}function parseInlineTable(ctx){let startPtr=ctx.p++,res=Object.create(
null),seen=new Set,c;for(;ctx.p<ctx.s.length;){if(skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p))===125)return ctx.p++,res;let k,t=res,hasOwn=!1,errPtr=ctx.p,key=parseKey(
ctx);for(let i=0;i<key.length;i++){i&&(t=hasOwn?t[k]:t[k]=Object.create(null)),k=key[i],(hasOwn=Object.hasOwn(t,k))&&(typeof t[k]!="object"||seen.has(t[k]))&&TomlError.
x("trying to redefine an already defined value",ctx,errPtr);let unsafe=k==="__proto__";if(ctx.uk&&(unsafe||k==="constructor")){t=ctx.uk!==1&&TomlError.x("docume\
nt contains an unsafe property",ctx,errPtr);break}!hasOwn&&unsafe&&Object.defineProperty(t,k,{enumerable:!0,configurable:!0,writable:!0})}hasOwn&&TomlError.x("t\
rying to redefine an already defined value",ctx,errPtr),skipVoid(ctx,!0,!0);let value=extractValue(ctx,125);if(t&&typeof(t[k]=value)=="object"&&seen.add(value),
skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p++))===125)return res;c!==44&&TomlError.x("expected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished table",
ctx,startPtr)}function parseArray(ctx){let startPtr=ctx.p++,res=[],c;for(;ctx.p<ctx.s.length;){if(skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p))===93)return ctx.p++,
res;if(res.push(extractValue(ctx,93)),skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p++))===93)return res;c!==44&&TomlError.x("expected comma or end of structure",ctx,ctx.
p-1)}TomlError.x("unfinished array",ctx,startPtr)}function peekTable(ctx,key,table,meta,type){let t=table,m=meta,k,hasOwn=!1,state;for(let i=0;i<key.length;i++){if(i){if(t=hasOwn?t[k]:t[k]=Object.create(null),m=
(state=m[k]).c,type===0&&(state.t===1||state.t===2))return null;if(state.t===2){let l=t.length-1;t=t[l],m=m[l].c}}if(k=key[i],(hasOwn=Object.hasOwn(t,k))&&m[k]?.
t===0&&m[k]?.d)return null;if(!hasOwn){let unsafe=k==="__proto__";if(ctx.uk&&(unsafe||k==="constructor"))return!1;unsafe&&(Object.defineProperty(t,k,{enumerable:!0,
configurable:!0,writable:!0}),Object.defineProperty(m,k,{enumerable:!0,configurable:!0,writable:!0})),m[k]={t:i<key.length-1&&type===2?3:type,d:!1,i:0,c:Object.
create(null)}}}if(state=m[k],state.t!==type&&!(type===1&&state.t===3)||(type===2&&(state.d||(state.d=!0,t[k]=[]),t[k].push(t=Object.create(null)),state.c[state.
i++]=state={t:1,d:!1,i:0,c:Object.create(null)}),state.d))return null;if(state.d=!0,type===1)t=hasOwn?t[k]:t[k]=Object.create(null);else if(type===0&&hasOwn)return null;
return[k,t,state.c]}function validateTablePeek(ctx,peek,ptr){(peek===null||ctx.uk===2)&&TomlError.x(peek===null?"trying to redefine an already defined table or \
value":"document contains an unsafe property",ctx,ptr)}function parse(toml,options={}){let ctx={s:toml,p:0,d:options.maxDepth??1e3,bi:options.integersAsBigInt??
!1,ld:options.useLegacyDate??!0,uk:options.unsafeKeyBehaviour==="throw"?2:options.unsafeKeyBehaviour==="drop"?1:0},res=Object.create(null),meta=Object.create(null),
tmp,skipping=!1,tbl=res,m=meta;for(toml.charCodeAt(0)===65279&&ctx.p++,skipVoid(ctx);ctx.p<toml.length;){if(toml.charCodeAt(ctx.p)===91){let isTableArray=toml.charCodeAt(
++ctx.p)===91;tmp=ctx.p+=+isTableArray,skipping=!1;let k=parseKey(ctx,93);isTableArray&&(toml.charCodeAt(ctx.p)!==93&&TomlError.x("expected end of table array d\
eclaration",ctx),ctx.p++);let p=peekTable(ctx,k,res,meta,isTableArray?2:1);p?(m=p[2],tbl=p[1]):(validateTablePeek(ctx,p,tmp),skipping=!0)}else{tmp=ctx.p;let k=parseKey(
ctx),p=peekTable(ctx,k,tbl,m,0);!p&&!skipping&&validateTablePeek(ctx,p,tmp),skipVoid(ctx,!0,!0);let v=extractValue(ctx,void 0);p&&!skipping&&(p[1][p[0]]=v)}skipVoid(
ctx,!0),ctx.p<toml.length&&(tmp=toml.charCodeAt(ctx.p))!==10&&(tmp!==13||toml.charCodeAt(ctx.p+1)!==10)&&TomlError.x("each key-value declaration must be followe\
d by an end-of-line",ctx),skipVoid(ctx)}return res}var BARE_KEY=/^[a-z0-9-_]+$/i,HAS_WELLFORMED=!!"".isWellFormed;function extendedTypeOf(obj){let type=typeof obj;if(type==="object"){if(Array.isArray(obj))return"\
array";if(typeof obj.getUTCDate=="function"&&obj instanceof Date)return"date";if(globalThis.Temporal){if(obj.until){if(obj instanceof Temporal.ZonedDateTime)return"\
temporal/tz+uc";if(obj instanceof Temporal.PlainDateTime||obj instanceof Temporal.PlainDate)return"temporal/uc";if(obj instanceof Temporal.PlainTime||obj instanceof
Temporal.Instant)return"temporal";if(obj instanceof Temporal.PlainYearMonth)return"temporal/x"}else if(obj.toPlainDate&&obj instanceof Temporal.PlainMonthDay||obj.
negated&&obj instanceof Temporal.Duration)return"temporal/x"}}return type}function isArrayOfTables(obj){for(let i=0;i<obj.length;i++)if(extendedTypeOf(obj[i])!==
"object")return!1;return obj.length!=0}function formatWellFormedStringUnchecked(s){return JSON.stringify(s).replaceAll("\x7F","\\u007f")}function formatString(s){
return formatWellFormedStringUnchecked(HAS_WELLFORMED?s.toWellFormed():s)}function formatKey(s){if(BARE_KEY.test(s))return s;if(HAS_WELLFORMED&&!s.isWellFormed())
throw new RangeError("key contains illegal lone surrogates");return formatWellFormedStringUnchecked(s)}function stringifyValue(val,type,depth,numberAsFloat,strictTemporal){
if(depth===0)throw new Error("Could not stringify the object: maximum object depth exceeded");switch(type){case"number":if(isNaN(val))return"nan";if(val===1/0)return"\
inf";if(val===-1/0)return"-inf";if(Number.isInteger(val)&&(numberAsFloat||!Number.isSafeInteger(val)))return val.toFixed(1);case"bigint":case"boolean":case"temp\
oral":return val.toString();case"string":return formatString(val);case"date":if(isNaN(val.getTime()))throw new TypeError("cannot serialize invalid date");return val.
toISOString();case"object":return stringifyInlineTable(val,depth,numberAsFloat,strictTemporal);case"array":return stringifyArray(val,depth,numberAsFloat,strictTemporal);case"\
temporal/tz+uc":if(strictTemporal){let tz=val.timeZoneId,tzc=tz.charCodeAt(0);if(tzc!==43&&tzc!==45&&(tzc!==85&&tzc!==71&&tzc!==90&&tzc!==69||tz!=="UTC"&&tz!=="\
UCT"&&tz!=="Universal"&&tz!=="Zulu"&&!tz.startsWith("GMT")&&tz!=="Greenwich"&&!tz.startsWith("Etc/")))throw new TypeError("Temporal objects with an IANA timezon\
e are not allowed in Temporal strict mode")}case"temporal/uc":if(strictTemporal&&val.calendarId!=="iso8601")throw new TypeError("Temporal objects with a non-def\
ault calendar are not allowed in Temporal strict mode");return val.toString({calendarName:"never",timeZoneName:"never"});case"temporal/x":throw new TypeError("U\
nsupported "+val[Symbol.toStringTag])}}function stringifyInlineTable(obj,depth,numberAsFloat,strictTemporal){let keys=Object.keys(obj);if(keys.length===0)return"\
{}";let res="{ ";for(let i=0;i<keys.length;i++){let k=keys[i];i&&(res+=", "),res+=formatKey(k)+" = "+stringifyValue(obj[k],extendedTypeOf(obj[k]),depth-1,numberAsFloat,
strictTemporal)}return res+" }"}function stringifyArray(array,depth,numberAsFloat,strictTemporal){if(array.length===0)return"[]";let res="[ ";for(let i=0;i<array.
length;i++){if(i&&(res+=", "),array[i]===null||array[i]===void 0)throw new TypeError("arrays cannot contain null or undefined values");res+=stringifyValue(array[i],
extendedTypeOf(array[i]),depth-1,numberAsFloat,strictTemporal)}return res+" ]"}function stringifyArrayTable(array,key,depth,numberAsFloat,strictTemporal){if(depth===
0)throw new Error("Could not stringify the object: maximum object depth exceeded");let res="";for(let i=0;i<array.length;i++)res+=`${res&&`
`}[[${key}]]
`,res+=stringifyTable(0,array[i],key,depth,numberAsFloat,strictTemporal);return res}function stringifyTable(tableKey,obj,prefix,depth,numberAsFloat,strictTemporal){
if(depth===0)throw new Error("Could not stringify the object: maximum object depth exceeded");let preamble="",tables="",keys=Object.keys(obj);for(let i=0;i<keys.
length;i++){let k=keys[i];if(obj[k]!==null&&obj[k]!==void 0){let type=extendedTypeOf(obj[k]);if(type==="symbol"||type==="function")throw new TypeError(`cannot s\
erialize values of type '${type}'`);let key=formatKey(k);if(type==="array"&&isArrayOfTables(obj[k]))tables+=(tables&&`
`)+stringifyArrayTable(obj[k],prefix?`${prefix}.${key}`:key,depth-1,numberAsFloat,strictTemporal);else if(type==="object"){let tblKey=prefix?`${prefix}.${key}`:
key;tables+=(tables&&`
`)+stringifyTable(tblKey,obj[k],tblKey,depth-1,numberAsFloat,strictTemporal)}else preamble+=key,preamble+=" = ",preamble+=stringifyValue(obj[k],type,depth,numberAsFloat,
strictTemporal),preamble+=`
`}}return tableKey&&(preamble||!tables)&&(preamble=preamble?`[${tableKey}]
${preamble}`:`[${tableKey}]`),preamble&&tables?`${preamble}
${tables}`:preamble||tables}function stringify(obj,{maxDepth=1e3,numbersAsFloat=!1,strictTemporal=!1}={}){if(extendedTypeOf(obj)!=="object")throw new TypeError(
"stringify can only be called with an object");let str=stringifyTable(0,obj,"",maxDepth,numbersAsFloat,strictTemporal);return str[str.length-1]!==`
`?str+`
`:str}var Provider=looseObject({env_key:string().optional(),env_http_headers:record(string(),string()).optional(),experimental_bearer_token:string().optional()}),ModelSettings=object(
{model:string().optional(),model_reasoning_effort:string().optional(),model_provider:string().optional(),model_providers:record(string(),Provider).optional(),openai_base_url:string().
optional(),chatgpt_base_url:string().optional()}),PROXY_VARIABLE=/^(https?|all)_proxy$/i;function ownCodexHome(){return path.resolve(process.env.CODEX_HOME||path.
join(os.homedir(),".codex"))}function findLogin(key,endpoint,remedy){if(key)return{kind:"key",key,endpoint};if(endpoint)throw new Problem("`responses-api-endpoi\
nt` is set, but there is no OpenAI key for it.",remedy);let settings=readSettings(path.join(ownCodexHome(),"config.toml")),auth=path.join(ownCodexHome(),"auth.j\
son"),authFile=fs.existsSync(auth)?auth:void 0;if(!authFile&&(settings.model_provider??"openai")==="openai")throw new Problem("There is no OpenAI key and no Cod\
ex login.",remedy);let provider=settings.model_providers?.[settings.model_provider??""],variables=[provider?.env_key??[],Object.values(provider?.env_http_headers??
{})].flat();return{kind:"own",settings,authFile,variables}}function readSettings(file){try{return fs.existsSync(file)?ModelSettings.parse(parse(new TextDecoder().
decode(fs.readFileSync(file)))):{}}catch(error){throw new Problem(`${file} cannot be read: ${messageOf(error).split(`
`)[0]}.`,"Correct the file, or give an OpenAI key.")}}function secretsOf(login){return login.kind==="key"?[login.key]:[...[...(login.authFile?fs.readFileSync(login.
authFile,"utf8"):"").matchAll(/"\w*(?:key|token)"\s*:\s*"([^"]+)"/gi)].map(([,secret])=>secret),...login.variables.map(name=>process.env[name]),...Object.values(
login.settings.model_providers??{}).map(provider=>provider.experimental_bearer_token)].filter(secret=>secret!==void 0)}import fs2 from"node:fs";import path2 from"node:path";function isInside(directory,file){let relative2=path2.relative(directory,file);return relative2!==".."&&!relative2.
startsWith("../")}function realPath(file){let absolute=path2.resolve(file);return fs2.existsSync(absolute)?fs2.realpathSync(absolute):path2.join(realPath(path2.
dirname(absolute)),path2.basename(absolute))}function searchPathOutside(root){return(process.env.PATH??"").split(path2.delimiter).filter(entry=>path2.isAbsolute(
entry)&&!isInside(root,realPath(entry))).join(path2.delimiter)}var LOADER_VARIABLE=/^(LD_.*|PYTHON(PATH|HOME|STARTUP)|PERL5.*|NODE_OPTIONS|BASH_ENV|ENV)$/;function environmentOutside(root,env){
let mayLeadInside=value=>value.includes(root)||value.split(path2.delimiter).some(entry=>!path2.isAbsolute(entry)),kept=Object.entries(env).filter(([name,value])=>!(LOADER_VARIABLE.
test(name)&&mayLeadInside(value)));return{...Object.fromEntries(kept),PATH:searchPathOutside(root)}}function findProgram(name,searchPath){return searchPath.split(
path2.delimiter).map(directory=>path2.resolve(directory,name)).find(file=>fs2.existsSync(file)&&fs2.statSync(file).isFile())}import fs4 from"node:fs";import path6 from"node:path";var HEADER_CREDENTIAL=/extraheader\s*=\s*"?[\w-]*(authorization|token|cookie)/i,URL_CREDENTIAL=/https?:\/\/([^/@\s:]*:[^/@\s]+|[^/@\s]{20,})@/i,HELPER_CREDENTIAL=/helper\s*=.*password=[^$\s]/i;
function holdsCredential(config){return[HEADER_CREDENTIAL,URL_CREDENTIAL,HELPER_CREDENTIAL].some(pattern=>pattern.test(config))}function refusePersistedCredentials(config,remedy){
let[key]=config.find(([key2,value])=>holdsCredential(`${key2}=${value}`))??[];if(key===void 0)return;let name=key.replace(/\..*\./,".*.");throw new Problem(`The\
 checkout keeps a credential in git's configuration (${name}), where Codex could read it.`,remedy)}function credentialStores(config){return config.flatMap(([key,
value])=>key.endsWith(".helper")&&/^store\s+--file[=\s]+["']?([^"']+)/.exec(value)?.[1]||[])}function confinedFilters(config,sandbox){let filters=config.filter(
([key,value])=>/^filter\..+\.(clean|smudge|process)$/.test(key)&&!/^(git[- ]lfs [\w% -]+)?$/.test(value)),quote=word=>`'${word.replaceAll("'","'\\''")}'`;return Object.
fromEntries(filters.map(([key,command])=>{let words=[...sandbox,"sh","-c",command.replaceAll("%f",'"$1"'),"filter"];return[key,`${words.map(quote).join(" ")}${command.
includes("%f")?" %f":""}`]}))}import*as os2 from"os";import*as events from"events";import*as child from"child_process";import*as path5 from"path";import*as path4 from"path";import*as fs3 from"fs";import*as path3 from"path";var __awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(
function(resolve2){resolve2(value)})}return new(P||(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(
e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(
fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},{chmod,copyFile,lstat,mkdir,open,readdir,rename,rm,rmdir,stat,symlink,unlink}=fs3.promises,
IS_WINDOWS=process.platform==="win32";var READONLY=fs3.constants.O_RDONLY;function exists(fsPath){return __awaiter(this,void 0,void 0,function*(){try{yield stat(fsPath)}catch(err){if(err.code==="ENO\
ENT")return!1;throw err}return!0})}function isRooted(p){if(p=normalizeSeparators(p),!p)throw new Error('isRooted() parameter "p" cannot be empty');return IS_WINDOWS?p.startsWith("\\")||/^[A-Z]:/i.
test(p):p.startsWith("/")}function tryGetExecutablePath(filePath,extensions){return __awaiter(this,void 0,void 0,function*(){let stats;try{stats=yield stat(filePath)}catch(err){
err.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`)}if(stats&&stats.isFile()){if(IS_WINDOWS){
let upperExt=path3.extname(filePath).toUpperCase();if(extensions.some(validExt=>validExt.toUpperCase()===upperExt))return filePath}else if(isUnixExecutable(stats))
return filePath}let originalFilePath=filePath;for(let extension of extensions){filePath=originalFilePath+extension,stats=void 0;try{stats=yield stat(filePath)}catch(err){
err.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`)}if(stats&&stats.isFile()){if(IS_WINDOWS){
try{let directory=path3.dirname(filePath),upperName=path3.basename(filePath).toUpperCase();for(let actualName of yield readdir(directory))if(upperName===actualName.
toUpperCase()){filePath=path3.join(directory,actualName);break}}catch(err){console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}\
': ${err}`)}return filePath}else if(isUnixExecutable(stats))return filePath}}return""})}function normalizeSeparators(p){return p=p||"",IS_WINDOWS?(p=p.replace(/\//g,
"\\"),p.replace(/\\\\+/g,"\\")):p.replace(/\/\/+/g,"/")}function isUnixExecutable(stats){return(stats.mode&1)>0||(stats.mode&8)>0&&process.getgid!==void 0&&stats.
gid===process.getgid()||(stats.mode&64)>0&&process.getuid!==void 0&&stats.uid===process.getuid()}var __awaiter2=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve2){resolve2(value)})}return new(P||
(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.
throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.
apply(thisArg,_arguments||[])).next())})};function which(tool,check){return __awaiter2(this,void 0,void 0,function*(){if(!tool)throw new Error("parameter 'tool' is required");if(check){let result=yield which(
tool,!1);if(!result)throw IS_WINDOWS?new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found wi\
thin a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`):new Error(`Unable to locate ex\
ecutable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also c\
heck the file mode to verify the file is executable.`);return result}let matches=yield findInPath(tool);return matches&&matches.length>0?matches[0]:""})}function findInPath(tool){
return __awaiter2(this,void 0,void 0,function*(){if(!tool)throw new Error("parameter 'tool' is required");let extensions=[];if(IS_WINDOWS&&process.env.PATHEXT)for(let extension of process.
env.PATHEXT.split(path4.delimiter))extension&&extensions.push(extension);if(isRooted(tool)){let filePath=yield tryGetExecutablePath(tool,extensions);return filePath?
[filePath]:[]}if(tool.includes(path4.sep))return[];let directories=[];if(process.env.PATH)for(let p of process.env.PATH.split(path4.delimiter))p&&directories.push(
p);let matches=[];for(let directory of directories){let filePath=yield tryGetExecutablePath(path4.join(directory,tool),extensions);filePath&&matches.push(filePath)}
return matches})}import{setTimeout as setTimeout2}from"timers";var __awaiter3=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(
function(resolve2){resolve2(value)})}return new(P||(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(
e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(
fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},IS_WINDOWS2=process.platform==="win32",ToolRunner=class extends events.EventEmitter{constructor(toolPath,args,options){
if(super(),!toolPath)throw new Error("Parameter 'toolPath' cannot be null or empty.");this.toolPath=toolPath,this.args=args||[],this.options=options||{}}_debug(message){
this.options.listeners&&this.options.listeners.debug&&this.options.listeners.debug(message)}_getCommandString(options,noPrefix){let toolPath=this._getSpawnFileName(),
args=this._getSpawnArgs(options),cmd=noPrefix?"":"[command]";if(IS_WINDOWS2)if(this._isCmdFile()){cmd+=toolPath;for(let a of args)cmd+=` ${a}`}else if(options.windowsVerbatimArguments){
cmd+=`"${toolPath}"`;for(let a of args)cmd+=` ${a}`}else{cmd+=this._windowsQuoteCmdArg(toolPath);for(let a of args)cmd+=` ${this._windowsQuoteCmdArg(a)}`}else{cmd+=
toolPath;for(let a of args)cmd+=` ${a}`}return cmd}_processLineBuffer(data,strBuffer,onLine){try{let s=strBuffer+data.toString(),n=s.indexOf(os2.EOL);for(;n>-1;){
let line=s.substring(0,n);onLine(line),s=s.substring(n+os2.EOL.length),n=s.indexOf(os2.EOL)}return s}catch(err){return this._debug(`error processing line. Faile\
d with error ${err}`),""}}_getSpawnFileName(){return IS_WINDOWS2&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(options){if(IS_WINDOWS2&&
this._isCmdFile()){let argline=`/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;for(let a of this.args)argline+=" ",argline+=options.windowsVerbatimArguments?
a:this._windowsQuoteCmdArg(a);return argline+='"',[argline]}return this.args}_endsWith(str,end){return str.endsWith(end)}_isCmdFile(){let upperToolPath=this.toolPath.
toUpperCase();return this._endsWith(upperToolPath,".CMD")||this._endsWith(upperToolPath,".BAT")}_windowsQuoteCmdArg(arg){if(!this._isCmdFile())return this._uvQuoteCmdArg(
arg);if(!arg)return'""';let cmdSpecialChars=[" ","	","&","(",")","[","]","{","}","^","=",";","!","'","+",",","`","~","|","<",">",'"'],needsQuotes=!1;for(let char of arg)
if(cmdSpecialChars.some(x=>x===char)){needsQuotes=!0;break}if(!needsQuotes)return arg;let reverse='"',quoteHit=!0;for(let i=arg.length;i>0;i--)reverse+=arg[i-1],
quoteHit&&arg[i-1]==="\\"?reverse+="\\":arg[i-1]==='"'?(quoteHit=!0,reverse+='"'):quoteHit=!1;return reverse+='"',reverse.split("").reverse().join("")}_uvQuoteCmdArg(arg){
if(!arg)return'""';if(!arg.includes(" ")&&!arg.includes("	")&&!arg.includes('"'))return arg;if(!arg.includes('"')&&!arg.includes("\\"))return`"${arg}"`;let reverse='\
"',quoteHit=!0;for(let i=arg.length;i>0;i--)reverse+=arg[i-1],quoteHit&&arg[i-1]==="\\"?reverse+="\\":arg[i-1]==='"'?(quoteHit=!0,reverse+="\\"):quoteHit=!1;return reverse+=
'"',reverse.split("").reverse().join("")}_cloneExecOptions(options){options=options||{};let result={cwd:options.cwd||process.cwd(),env:options.env||process.env,
silent:options.silent||!1,windowsVerbatimArguments:options.windowsVerbatimArguments||!1,failOnStdErr:options.failOnStdErr||!1,ignoreReturnCode:options.ignoreReturnCode||
!1,delay:options.delay||1e4};return result.outStream=options.outStream||process.stdout,result.errStream=options.errStream||process.stderr,result}_getSpawnOptions(options,toolPath){
options=options||{};let result={};return result.cwd=options.cwd,result.env=options.env,result.windowsVerbatimArguments=options.windowsVerbatimArguments||this._isCmdFile(),
options.windowsVerbatimArguments&&(result.argv0=`"${toolPath}"`),result}exec(){return __awaiter3(this,void 0,void 0,function*(){return!isRooted(this.toolPath)&&
(this.toolPath.includes("/")||IS_WINDOWS2&&this.toolPath.includes("\\"))&&(this.toolPath=path5.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),
this.toolPath=yield which(this.toolPath,!0),new Promise((resolve2,reject)=>__awaiter3(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),
this._debug("arguments:");for(let arg of this.args)this._debug(`   ${arg}`);let optionsNonNull=this._cloneExecOptions(this.options);!optionsNonNull.silent&&optionsNonNull.
outStream&&optionsNonNull.outStream.write(this._getCommandString(optionsNonNull)+os2.EOL);let state=new ExecState(optionsNonNull,this.toolPath);if(state.on("deb\
ug",message=>{this._debug(message)}),this.options.cwd&&!(yield exists(this.options.cwd)))return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
let fileName=this._getSpawnFileName(),cp=child.spawn(fileName,this._getSpawnArgs(optionsNonNull),this._getSpawnOptions(this.options,fileName)),stdbuffer="";cp.stdout&&
cp.stdout.on("data",data=>{this.options.listeners&&this.options.listeners.stdout&&this.options.listeners.stdout(data),!optionsNonNull.silent&&optionsNonNull.outStream&&
optionsNonNull.outStream.write(data),stdbuffer=this._processLineBuffer(data,stdbuffer,line=>{this.options.listeners&&this.options.listeners.stdline&&this.options.
listeners.stdline(line)})});let errbuffer="";if(cp.stderr&&cp.stderr.on("data",data=>{state.processStderr=!0,this.options.listeners&&this.options.listeners.stderr&&
this.options.listeners.stderr(data),!optionsNonNull.silent&&optionsNonNull.errStream&&optionsNonNull.outStream&&(optionsNonNull.failOnStdErr?optionsNonNull.errStream:
optionsNonNull.outStream).write(data),errbuffer=this._processLineBuffer(data,errbuffer,line=>{this.options.listeners&&this.options.listeners.errline&&this.options.
listeners.errline(line)})}),cp.on("error",err=>{state.processError=err.message,state.processExited=!0,state.processClosed=!0,state.CheckComplete()}),cp.on("exit",
code=>{state.processExitCode=code,state.processExited=!0,this._debug(`Exit code ${code} received from tool '${this.toolPath}'`),state.CheckComplete()}),cp.on("c\
lose",code=>{state.processExitCode=code,state.processExited=!0,state.processClosed=!0,this._debug(`STDIO streams have closed for tool '${this.toolPath}'`),state.
CheckComplete()}),state.on("done",(error,exitCode)=>{stdbuffer.length>0&&this.emit("stdline",stdbuffer),errbuffer.length>0&&this.emit("errline",errbuffer),cp.removeAllListeners(),
error?reject(error):resolve2(exitCode)}),this.options.input){if(!cp.stdin)throw new Error("child process missing stdin");cp.stdin.end(this.options.input)}}))})}};
function argStringToArray(argString){let args=[],inQuotes=!1,escaped=!1,arg="";function append(c){escaped&&c!=='"'&&(arg+="\\"),arg+=c,escaped=!1}for(let i=0;i<
argString.length;i++){let c=argString.charAt(i);if(c==='"'){escaped?append(c):inQuotes=!inQuotes;continue}if(c==="\\"&&escaped){append(c);continue}if(c==="\\"&&
inQuotes){escaped=!0;continue}if(c===" "&&!inQuotes){arg.length>0&&(args.push(arg),arg="");continue}append(c)}return arg.length>0&&args.push(arg.trim()),args}var ExecState=class _ExecState extends events.EventEmitter{constructor(options,toolPath){
if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,this.delay=1e4,this.done=!1,this.timeout=
null,!toolPath)throw new Error("toolPath must not be empty");this.options=options,this.toolPath=toolPath,options.delay&&(this.delay=options.delay)}CheckComplete(){
this.done||(this.processClosed?this._setResult():this.processExited&&(this.timeout=setTimeout2(_ExecState.HandleTimeout,this.delay,this)))}_debug(message){this.
emit("debug",message)}_setResult(){let error;this.processExited&&(this.processError?error=new Error(`There was an error when attempting to execute the process '${this.
toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?error=new Error(
`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.failOnStdErr&&(error=new Error(`The process '${this.
toolPath}' failed because one or more lines were written to the STDERR stream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.
emit("done",error,this.processExitCode)}static HandleTimeout(state){if(!state.done){if(!state.processClosed&&state.processExited){let message=`The STDIO streams\
 did not close within ${state.delay/1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO strea\
ms and has not yet exited.`;state._debug(message)}state._setResult()}}};var __awaiter4=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve2){resolve2(value)})}return new(P||
(P=Promise))(function(resolve2,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.
throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve2(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.
apply(thisArg,_arguments||[])).next())})};function exec(commandLine,args,options){return __awaiter4(this,void 0,void 0,function*(){let commandArgs=argStringToArray(
commandLine);if(commandArgs.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");let toolPath=commandArgs[0];return args=commandArgs.slice(
1).concat(args||[]),new ToolRunner(toolPath,args,options).exec()})}var NO_HOOKS={"core.hooksPath":"/dev/null","core.fsmonitor":"false"},THOROUGH={"core.trustctime":"true","core.checkStat":"default","core.ignoreStat":"false","co\
re.untrackedCache":"false","core.splitIndex":"false","core.safecrlf":"false","core.quotePath":"false","submodule.recurse":"false","maintenance.auto":"false","gc\
.auto":"0"},GitError=class extends Problem{constructor(args,stderr){super(`git ${args[0]} failed: ${stderr.trim().slice(-500)}`,"Check the state of the checkout\
.")}};function configAsEnvironment(config){let pairs=Object.entries(config).flatMap(([key,value],index)=>[[`GIT_CONFIG_KEY_${index}`,key],[`GIT_CONFIG_VALUE_${index}`,
value]]);return{GIT_CONFIG_COUNT:String(pairs.length/2),...Object.fromEntries(pairs)}}function readable(raw){return Buffer.from(raw,"latin1").toString()}function rawPath(file){
return Buffer.from(file).toString("latin1")}function nulTerminated(items){return Buffer.from(items.map(item=>`${item}\0`).join(""),"latin1")}var Git=class _Git{constructor(setup){
this.setup=setup}setup;static in(cwd,env){let fixed={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",GIT_NO_REPLACE_OBJECTS:"1",LC_ALL:"C"};return new _Git({cwd,
env:{...env,...fixed},config:{...NO_HOOKS,...THOROUGH}})}with({env,config}){let{cwd}=this.setup;return new _Git({cwd,env:{...this.setup.env,...env},config:{...this.
setup.config,...config}})}async attempt(args,input){let result=await this.spawn(args,input);return result.code===null?this.spawn(args,input):result}async bytes(args,input){
let{code,stdout,stderr}=await this.attempt(args,input);if(code!==0)throw new GitError(args,stderr);return stdout}async text(args,input){return(await this.bytes(
args,input)).toString().replace(/\n$/,"")}async fields(args,input){return(await this.bytes(args,input)).toString("latin1").split("\0").slice(0,-1)}async spawn(args,input){
let{cwd,env,config}=this.setup,program=findProgram("git",env.PATH??"");if(!program)throw new Problem("git is not on PATH.","Install git 2.31 or later.");let stdout=[],
stderr=[];return{code:await exec(`"${program}"`,args,{cwd,env:{...env,...configAsEnvironment(config)},input:input===void 0?void 0:Buffer.from(input),silent:!0,ignoreReturnCode:!0,
listeners:{stdout:chunk=>stdout.push(chunk),stderr:chunk=>stderr.push(chunk)}}),stdout:Buffer.concat(stdout),stderr:Buffer.concat(stderr).toString()}}};async function openRepository(start,env,remedies){let missing=detail=>new Problem(`There is no git checkout at ${start}${detail}.`,remedies.missing);if(!fs4.existsSync(
start)||!fs4.statSync(start).isDirectory())throw missing("");let directory=fs4.realpathSync(start),root=rootAbove(directory);if(root===void 0)throw missing("");
let git=Git.in(root,environmentOutside(root,env)),[located,settings]=await Promise.all([git.attempt(["rev-parse","--path-format=absolute","--git-dir","--git-com\
mon-dir"]),git.attempt(["config","--list","--show-scope","-z"])]),[gitDir,commonDir]=located.stdout.toString().split(`
`);if(located.code!==0||!gitDir||!commonDir)throw missing(` (${located.stderr.trim()})`);if(!path6.isAbsolute(gitDir))throw new Problem("This git is too old.","\
Install git 2.31 or later.");let config=[...settings.stdout.toString().matchAll(/([^\0]*)\0([^\0\n]*)\n?([^\0]*)\0/g)].filter(([,scope])=>scope!=="command").map(
([,,key="",value=""])=>[key,value]);return refusePersistedCredentials(config,remedies.credential),{root,directory,gitDir,commonDir,config,git:git.with({env:{GIT_DIR:gitDir,
GIT_WORK_TREE:root}})}}function rootAbove(directory){let marker=path6.join(directory,".git");return fs4.existsSync(path6.join(marker,"HEAD"))||fs4.statSync(marker,
{throwIfNoEntry:!1})?.isFile()?directory:directory===path6.dirname(directory)?void 0:rootAbove(path6.dirname(directory))}async function resolveCommit(git,revision){
let{code,stdout}=await git.attempt(["rev-parse","--quiet","--verify","--end-of-options",`${revision}^{commit}`]);return code===0?stdout.toString().trim():null}import fs5 from"node:fs";import path7 from"node:path";import{setTimeout as sleep}from"node:timers/promises";function basicCredential(token){return Buffer.from(`x-access-token:${token}`).toString("base64")}var RemoteBranch=class{constructor(repository,branch,{serverUrl,
token}){this.repository=repository;this.ref=`refs/heads/${branch}`,this.git=repository.git.with({config:{[`http.${serverUrl}/.extraheader`]:`Authorization: basi\
c ${basicCredential(token)}`,"credential.helper":"","core.askPass":"","http.lowSpeedLimit":"1","http.lowSpeedTime":"120"}})}repository;git;ref;async head(){let{
code,stdout,stderr}=await this.overNetwork(["ls-remote","origin",this.ref]);if(code!==0)throw new GitError(["ls-remote"],stderr);return stdout.toString().split(
`
`).find(line=>line.endsWith(`	${this.ref}`))?.split("	")[0]??null}async fetch(commit){if(await resolveCommit(this.git,commit))return;let depth=fs5.existsSync(path7.
join(this.repository.commonDir,"shallow"))?["--depth=1"]:[],{code,stderr}=await this.overNetwork(["fetch","--quiet","--no-tags","--no-recurse-submodules",...depth,
"origin",commit]);if(code!==0)throw new Problem(`The pull request's head cannot be fetched from origin: ${stderr}`,"Check out this repository with actions/check\
out, and grant `contents: write`.")}async checkOut(commit){if(await resolveCommit(this.git,"HEAD")===commit)return;await this.fetch(commit);let{code,stderr}=await this.
git.attempt(["checkout","--quiet","--detach",commit]);if(code!==0)throw new Problem(`The checkout cannot move to the pull request's head: ${stderr}`,"Check out \
`refs/pull/<number>/head`, and keep earlier steps from changing tracked files.")}async adopt(commit){await this.fetch(commit),await this.repository.git.bytes(["\
reset","--quiet","--mixed",commit])}async refuseUnlessPushable(commit){let{code,stdout,stderr}=await this.overNetwork(this.pushArguments(commit,commit,"--dry-ru\
n"));if(code!==0&&!stdout.includes(this.ref))throw new Problem(`The token cannot push to the pull request's branch: ${stderr}`,"Grant `contents: write`, or set \
`push-token`.")}async push(commit,expected){let{code,stdout,stderr}=await this.overNetwork(this.pushArguments(commit,expected));if(code!==0)throw new GitError([
"push"],`${stderr} ${/^!\t.*\t(.*)/m.exec(stdout.toString())?.[1]??""}`)}async overNetwork(args,tries=1){let result=await this.git.attempt(args);return result.code===
0||result.stdout.includes(this.ref)||tries===3?result:(await sleep(tries*1e3),this.overNetwork(args,tries+1))}pushArguments(commit,expected,...flags){let lease=`\
--force-with-lease=${this.ref}:${expected}`;return["push","--porcelain","--no-verify","--no-follow-tags","--no-signed","--recurse-submodules=no",...flags,lease,
"origin",`${commit}:${this.ref}`]}};var SHORTEST_SECRET=8,SECRET_NAME=/(TOKEN|SECRET|PASSWORD|API[_-]KEY|PRIVATE_KEY|ACCESS_KEY)$/i,SHORTEST_GUESSED_SECRET=16,SENSITIVE_NAME=/TOKEN(?!IZER)|SECRET|PASSW|CREDENTIAL|COOKIE|APIKEY|(^|_)(KEY|PAT|PASS|AUTH|DSN|WEBHOOK)(_|$)/i,
STEERING_NAME=/^(INPUT_|STATE_|ACTIONS_|CODEX_|OPENAI_|GIT_(?!SSL_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$))|^(GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|EVENT_PATH)|RUST_LOG)$/,
URL_WITH_PASSWORD=/:\/\/[^/@\s]*:[^/@\s]+@/,Secrets=class{constructor(env){this.env=env;let guessed=Object.entries(env).filter(([name,value=""])=>SECRET_NAME.test(
name)&&value.length>=SHORTEST_GUESSED_SECRET);this.add(...guessed.map(([,value])=>value))}env;forms=[];add(...secrets){let forms=secrets.map(secret=>secret?.trim()??
"").filter(secret=>secret.length>=SHORTEST_SECRET).flatMap(secret=>[secret,JSON.stringify(secret).slice(1,-1),unpadded(Buffer.from(secret).toString("base64")),unpadded(
basicCredential(secret))]);this.forms=[...new Set([...this.forms,...forms])].sort((a,b)=>b.length-a.length)}redact(text2){return this.forms.reduce((clean,form)=>clean.
replaceAll(form,"***"),text2)}appearIn(after,before=""){return this.forms.some(form=>after.includes(form)&&!before.includes(form))}toolEnvironment(){let proxies=Object.
entries(this.env).filter(([name])=>PROXY_VARIABLE.test(name));return{...this.safeEnvironment(),...Object.fromEntries(proxies.map(([name,value=""])=>[name,value]))}}safeEnvironment(){
let isSafe=(name,value)=>!SENSITIVE_NAME.test(name)&&!STEERING_NAME.test(name)&&!URL_WITH_PASSWORD.test(value)&&!this.appearIn(value);return Object.fromEntries(
Object.entries(this.env).flatMap(([name,value=""])=>isSafe(name,value)?[[name,value]]:[]))}};function unpadded(base64){return base64.replace(/=+$/,"")}import fs7 from"node:fs";import{createRequire}from"node:module";import path8 from"node:path";import{spawn as spawn2}from"node:child_process";import{randomInt}from"node:crypto";import fs6 from"node:fs";import{setTimeout as sleep2}from"node:timers/promises";
var PIPE_GRACE_MS=1e3,ProcessTree=class{child;ended;mark=randomInt(2**30,2**31);constructor({command,cwd,env}){let marked=`{ ulimit -x ${this.mark} || ulimit -w\
 ${this.mark}; } 2>/dev/null; exec "$@"`;this.child=spawn2("/bin/sh",["-c",marked,"sh",...command],{cwd,env,detached:!0}),this.child.stdin.on("error",()=>{}),this.
ended=new Promise((resolve2,reject)=>{this.child.once("error",reject).once("exit",(exitCode,signal)=>resolve2({exitCode,signal}))}).then(async exit=>(await this.
endDescendants(),exit))}kill(){this.child.kill("SIGKILL")}endWith(signal){let kill=()=>this.kill();return signal.aborted&&kill(),signal.addEventListener("abort",
kill),this.child.once("exit",()=>signal.removeEventListener("abort",kill)),this}async endDescendants(){this.child.pid&&forceKill(-this.child.pid);for(let round=0,
left=this.descendants();left.length>0&&round<200;round++,left=this.descendants()){for(let pid of left)forceKill(pid);await sleep2(5)}setTimeout(()=>{this.child.
stdout.push(null),this.child.stderr.push(null)},PIPE_GRACE_MS).unref()}descendants(){let isAlive=pid=>!/\) [ZX] /.test(readProc(pid,"stat"));return fs6.readdirSync(
"/proc").filter(name=>/^\d+$/.test(name)).filter(pid=>readProc(pid,"limits").includes(` ${this.mark} `)&&isAlive(pid)).map(Number)}};function readProc(pid,file){
try{return fs6.readFileSync(`/proc/${pid}/${file}`,"latin1")}catch{return""}}function forceKill(pid){try{process.kill(pid,"SIGKILL")}catch{}}async function runToEnd(launch,signal,limitMs){
let tree=new ProcessTree(launch).endWith(signal);limitMs&&setTimeout(()=>tree.kill(),limitMs).unref(),tree.child.stdin.end();let output="",collect=async stream=>{
for await(let text2 of stream.setEncoding("utf8"))output=(output+text2).slice(-(2**18))},[exit]=await Promise.all([tree.ended,collect(tree.child.stdout),collect(
tree.child.stderr)]);return{...exit,output}}var PINNED_VERSION="0.177.4",OLDEST_VERSION="0.160.0";function refuseUnsupportedPlatform(platform=process.platform,arch=process.arch){if(!(platform==="linux"&&(arch===
"x64"||arch==="arm64")))throw new Problem(`Reworks cannot run on ${platform} ${arch}.`,"Use Linux on x64 or arm64, such as `runs-on: ubuntu-latest`.")}function isSupported(version){
return version.localeCompare(OLDEST_VERSION,"en",{numeric:!0})>=0}async function obtainBinary(request){let given=request.path?.includes("/")?path8.resolve(request.
path):request.path&&findProgram(request.path,process.env.PATH??"");if(request.path&&!(given&&fs7.existsSync(given)))throw new Problem(`There is no Codex at ${request.
path}.`,"Correct `codex-path`, or leave it out to have Codex installed.");let installed=request.version?void 0:findProgram("codex",request.searchPath);return nativeBinaryOf(
given||installed||await install(request.version??PINNED_VERSION,request))}function nativeBinaryOf(launcher){let file=fs7.realpathSync(launcher);if(!file.endsWith(
"/bin/codex.js"))return file;let target=`${process.arch==="x64"?"x86_64":"aarch64"}-unknown-linux-musl`;try{return createRequire(file).resolve(`@openai/codex-li\
nux-${process.arch}/vendor/${target}/bin/codex`)}catch{return file}}async function supportedVersionOf(codex,cancel){let{output}=await runToEnd({...codex,command:[
...codex.command,"--version"]},cancel,3e4),version=/^codex\S* (\d+\.\d+\.\d+\S*)/m.exec(output)?.[1];if(!version)throw new Problem(`${codex.command[0]} does not\
 answer \`--version\` as Codex does: ${output.slice(-200)}`,"Point `codex-path` at the Codex CLI.");if(!isSupported(version))throw new Problem(`Codex ${version}\
 is too old: ${OLDEST_VERSION} or later is needed.`,`Upgrade it, or set \`codex-version\` to ${PINNED_VERSION} in place of \`codex-path\`.`);return version}async function install(version,{
toolCache,env,signal,log}){let home=path8.join(toolCache,"codex",version,process.arch),launcher=path8.join(home,"node_modules/@openai/codex/bin/codex.js");if(fs7.
existsSync(launcher))return launcher;log(`Installing Codex ${version}`),fs7.mkdirSync(path8.dirname(home),{recursive:!0});let staging=fs7.mkdtempSync(`${home}-`);
try{let command=["npm","install","--prefix",staging,"--no-save","--ignore-scripts","--no-audit","--no-fund","--prefer-offline",`@openai/codex@${version}`],{exitCode,
output}=await runToEnd({command,cwd:staging,env},signal,6e5);if(exitCode!==0)throw new Problem(`npm could not install Codex ${version}: ${output.slice(-300)}`,"\
Check `codex-version` and that npm is on PATH, or set `codex-path`.");return fs7.existsSync(launcher)||fs7.renameSync(staging,home),launcher}finally{fs7.rmSync(
staging,{recursive:!0,force:!0})}}var DAY_MS=864e5,Moment=union([iso_exports.date(),iso_exports.datetime({offset:!0})]);function parseSince(input,now){let text2=input.normalize("NFKC").trim().toUpperCase(),
[,amount,unit]=/^(\d{1,4})\s*(D|DAYS?|W|WEEKS?)$/.exec(text2)??[];if(unit)return new Date(now-Number(amount)*(unit.startsWith("W")?7:1)*DAY_MS).toISOString();let[
,year,month="",day=""]=/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text2)??[],{data}=Moment.safeParse(year?`${year}-${month.padStart(2,"0")}-${day.padStart(2,"0")}`:
text2);return data&&Date.parse(data)<=now?new Date(data).toISOString():null}var text=string().optional(),keyword=string().normalize("NFKC").toLowerCase();function oneOf(...choices){return keyword.pipe(_enum(choices,`Use one of: ${choices.
join(", ")}.`))}function wholeNumber(most){let remedy=`Use a whole number from 1 to ${most}.`;return keyword.regex(/^\d+$/,remedy).transform(Number).pipe(number().
min(1,remedy).max(most,remedy))}function listSplitAt(separator){return string().transform(items=>items.split(separator).flatMap(item=>item.trim()||[])).default(
[])}var logins=listSplitAt(/[\s,，、]/),MINUTES="Use a number of minutes above 0 and up to 360, such as 20 or 0.5.",Settings=object({"responses-api-endpoint":url(
{protocol:/^https?$/,error:"Give the whole URL, such as https://example.com/v1/responses."}).optional(),"codex-path":text,"codex-version":keyword.transform(version=>version.
replace(/^v/,"")).refine(version=>/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version)&&isSupported(version),`Give an exact version, ${OLDEST_VERSION} or later.`).optional(),
model:text,effort:keyword.regex(/^[a-z]+$/,"Use one of Codex's levels, such as low, medium or high.").optional(),sandbox:oneOf("workspace-write","danger-full-ac\
cess").default("workspace-write"),instructions:text,"verify-command":text,"ignore-paths":listSplitAt(/[\n,，、]/),"max-attempts":wholeNumber(10).default(2),"t\
imeout-minutes":keyword.transform(Number).pipe(number(MINUTES).positive(MINUTES).max(360,MINUTES)).default(20)}),AuditSettings=object({since:string().transform(
since=>parseSince(since,Date.now())).pipe(string("Give a past date such as 2026-01-31, or a span such as 30d or 12w.")).optional(),"record-authors":logins});function parseInputs(schema,read,label){
let given=Object.fromEntries(Object.keys(schema.shape).map(name2=>[name2,withUnixLineEnds(read(name2)??"").trim()||void 0])),{data,error}=schema.safeParse(given);
if(!error)return data;let[{path:path9,message}]=error.issues,name=String(path9[0]),value=given[name];throw new Problem(value===void 0?`${label(name)} is missing\
.`:`${label(name)} cannot be ${JSON.stringify(cut(value,80))}.`,message)}export{iso_exports,whatHappened,headline,threeFacts,duration2 as duration,cost,adviceFor,logLine,verdictText,stringify,PROXY_VARIABLE,ownCodexHome,findLogin,secretsOf,
isInside,realPath,environmentOutside,configAsEnvironment,readable,rawPath,nulTerminated,holdsCredential,credentialStores,confinedFilters,openRepository,resolveCommit,
RemoteBranch,Secrets,DAY_MS,ProcessTree,runToEnd,refuseUnsupportedPlatform,obtainBinary,supportedVersionOf,text,keyword,oneOf,wholeNumber,logins,Settings,AuditSettings,
parseInputs};
