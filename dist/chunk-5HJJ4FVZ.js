import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{ATTENTION_KINDS}from"./chunk-TMNKCLUL.js";import{DAY_MS,duration}from"./chunk-D6SYTZU7.js";import{OUTCOMES,byteLength,costOf,counted,cut,fenced,
longestBacktickRun,oneLine,printable}from"./chunk-UULIS4NK.js";function rateOf(count,total){if(total===0)return{count,total,rate:0,low:0,high:1};let rate=count/total,weight=1.959964**2/total,centre=(rate+weight/2)/(1+weight),
reach=Math.sqrt(weight*rate*(1-rate)+weight**2/4)/(1+weight);return{count,total,rate,low:count===0?0:centre-reach,high:count===total?1:centre+reach}}function pooled(rates){
return rateOf(sum(rates.map(({count})=>count)),sum(rates.map(({total})=>total)))}function chanceOfRise(before,after){let all=before.total+after.total,held=before.
count+after.count,logFactorials=new Float64Array(all+1),logFactorial=n=>logFactorials[n]??0;for(let n=2;n<=all;n++)logFactorials[n]=logFactorial(n-1)+Math.log(n);
let logChoose=(n,k)=>logFactorial(n)-logFactorial(k)-logFactorial(n-k),chance=0;for(let count=after.count;count<=Math.min(held,after.total);count++)chance+=Math.
exp(logChoose(after.total,count)+logChoose(before.total,held-count)-logChoose(all,held));return Math.min(1,chance)}function sum(values){return values.reduce((total,value)=>total+
value,0)}function spreadOf(values){let sorted=values.toSorted((a,b)=>a-b),percentile=share2=>sorted[Math.ceil(share2*sorted.length)-1]??0;return{total:sum(values),
median:percentile(.5),p90:percentile(.9)}}function percent(share2){return`${(share2*100).toFixed(1)}%`}var WEEKS_COMPARED=12,FALSE_ALARM_RATE=.04;function weekOf(at){let date=new Date(at);return new Date(date.getTime()-(date.getUTCDay()+6)%7*DAY_MS).toISOString().
slice(0,10)}function trendOf(allWeeks){let weeks=allWeeks.slice(-WEEKS_COMPARED),rates=weeks.map(({firstHeld})=>firstHeld);if(weeks.length<2)return{rising:!1,sentence:"\
A trend needs reworks from at least two weeks.",rise:null};let rise=weeks.slice(1).map(({name},index)=>{let[before,after]=[pooled(rates.slice(0,index+1)),pooled(
rates.slice(index+1))];return{week:name,before,after,chance:Math.min(1,chanceOfRise(before,after)*(weeks.length-1))}}).reduce((best,split)=>split.chance<best.chance?
split:best),latest=pooled(rates.slice(-1)),hasRecovered=latest.high<rise.after.rate&&latest.low<=rise.before.rate;return rise.chance>FALSE_ALARM_RATE||hasRecovered?
{rising:!1,sentence:`The held rate of first attempts shows no lasting rise over the last ${weeks.length} weeks with reworks.`,rise:null}:{rising:!0,sentence:`Th\
e held rate of first attempts has risen from ${percent(rise.before.rate)} to ${percent(rise.after.rate)} since the week of ${rise.week}. That is more than chanc\
e explains.`,rise}}var CONTRADICTIONS=["claimed_change_missing","report_contradicts_diff","named_file_unchanged","stray_file","no_file_named"],MOST_PATHS=10,firstAttemptOf=rework=>rework.
attempts[0]??rework;function share(items,matches){return rateOf(items.filter(matches).length,items.length)}var heldShare=judgements=>share(judgements,({proceed})=>!proceed);
function byOutcome(read){return Object.fromEntries(OUTCOMES.map(outcome=>[outcome,read(outcome)]))}function endingsOf(judgements){let reasons=[...new Set(judgements.
flatMap(({proceed,reasons:reasons2})=>proceed?[]:reasons2))].map(code2=>[code2,share(judgements,({reasons:reasons2})=>reasons2.includes(code2))]);return{held:heldShare(
judgements),outcomes:byOutcome(outcome=>share(judgements,judgement=>judgement.outcome===outcome)),reasons:Object.fromEntries(reasons.sort(([a,one],[b,other])=>other.
count-one.count||a.localeCompare(b)))}}function groupsOf(reworks,nameOf){let members=new Map;for(let rework of reworks){let group=members.get(nameOf(rework))??[];
members.set(nameOf(rework),group),group.push(rework)}let{compare}=new Intl.Collator("en",{numeric:!0});return[...members].map(([name,group])=>({name,firstHeld:heldShare(
group.map(firstAttemptOf)),finalHeld:heldShare(group)})).sort((a,b)=>compare(a.name,b.name))}function auditOf({source,since,scanned,cutShort,reworks,attention}){
let finalVerdicts=endingsOf(reworks),costs=reworks.map(({attempts})=>costOf(attempts)),weeks=groupsOf(reworks,({at})=>weekOf(at)),paths=groupsOf(reworks,({path})=>path??
"(no file)").filter(({firstHeld,finalHeld})=>firstHeld.count+finalHeld.count>0);return{version:1,source,since,scanned,complete:cutShort===null,cutShort,reworks:reworks.
length,outcomes:byOutcome(outcome=>finalVerdicts.outcomes[outcome].count),firstAttempts:endingsOf(reworks.map(firstAttemptOf)),finalVerdicts,cleanExitsHeld:share(
reworks,({attempts:[first]})=>first?.exitCode===0&&first.diff==="none"&&!first.proceed),contradictions:share(reworks.flatMap(({attempts})=>attempts),({reasons})=>reasons.
some(code2=>CONTRADICTIONS.includes(code2))),trend:trendOf(weeks),weeks,models:groupsOf(reworks,({model})=>model??"(Codex's default)"),codexVersions:groupsOf(reworks,
({codexVersion})=>codexVersion??"(unknown)"),paths:paths.sort((a,b)=>b.finalHeld.count-a.finalHeld.count||b.firstHeld.count-a.firstHeld.count).slice(0,MOST_PATHS),
cost:{tokens:spreadOf(costs.map(({tokens})=>tokens)),durationMs:spreadOf(costs.map(({durationMs})=>durationMs))},attention:attention.toSorted((a,b)=>ATTENTION_KINDS.
indexOf(a.kind)-ATTENTION_KINDS.indexOf(b.kind)||b.at.localeCompare(a.at))}}var reEscapeChar=/\\(\\)?/g,rePropName=RegExp(`[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,"g"),reIsDeepProp=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,
reIsPlainProp=/^\w*$/,getTag=function(value){return Object.prototype.toString.call(value)},isSymbol=function(value){let type=typeof value;return type==="symbol"||
type==="object"&&value&&getTag(value)==="[object Symbol]"},isKey=function(value,object){if(Array.isArray(value))return!1;let type=typeof value;return type==="nu\
mber"||type==="symbol"||type==="boolean"||!value||isSymbol(value)?!0:reIsPlainProp.test(value)||!reIsDeepProp.test(value)||object!=null&&value in Object(object)},
stringToPath=function(string){let result=[];return string.charCodeAt(0)===46&&result.push(""),string.replace(rePropName,function(match,expression,quote,subString){
let key=match;quote?key=subString.replace(reEscapeChar,"$1"):expression&&(key=expression.trim()),result.push(key)}),result},castPath=function(value,object){return Array.
isArray(value)?value:isKey(value,object)?[value]:stringToPath(value)},toKey=function(value){if(typeof value=="string"||isSymbol(value))return value;let result=`${value}`;
return result=="0"&&1/value==-1/0?"-0":result},get=function(object,path){path=castPath(path,object);let index=0,length=path.length;for(;object!=null&&index<length;)
object=object[toKey(path[index++])];return index&&index===length?object:void 0};var is_object=function(obj){return typeof obj=="object"&&obj!==null&&!Array.isArray(obj)};var normalize_columns=function(columns){if(columns==null)return[void 0,void 0];if(typeof columns!="object")return[Error('Invalid option "columns": expect an arr\
ay or an object')];if(Array.isArray(columns)){let newcolumns=[];for(let column of columns)if(typeof column=="string")newcolumns.push({key:column,header:column});else if(typeof column==
"object"&&column!==null&&!Array.isArray(column)){if(!column.key)return[Error('Invalid column definition: property "key" is required')];column.header===void 0&&(column.
header=column.key),newcolumns.push(column)}else return[Error("Invalid column definition: expect a string or an object")];columns=newcolumns}else{let newcolumns=[];
for(let k in columns)newcolumns.push({key:k,header:columns[k]});columns=newcolumns}return[void 0,columns]};var CsvError=class _CsvError extends Error{constructor(code2,message,...contexts){Array.isArray(message)&&(message=message.join(" ")),super(message),Error.captureStackTrace!==
void 0&&Error.captureStackTrace(this,_CsvError),this.code=code2;for(let context of contexts)for(let key in context){let value=context[key];this[key]=Buffer.isBuffer(
value)?value.toString():value==null?value:JSON.parse(JSON.stringify(value))}}};var underscore=function(str){return str.replace(/([A-Z])/g,function(_,match){return"_"+match.toLowerCase()})};var normalize_options=function(opts){let options={};for(let opt in opts)options[underscore(opt)]=opts[opt];if(options.bom===void 0||options.bom===null||options.
bom===!1)options.bom=!1;else if(options.bom!==!0)return[new CsvError("CSV_OPTION_BOOLEAN_INVALID_TYPE",["option `bom` is optional and must be a boolean value,",
`got ${JSON.stringify(options.bom)}`])];if(options.delimiter===void 0||options.delimiter===null)options.delimiter=",";else if(Buffer.isBuffer(options.delimiter))
options.delimiter=options.delimiter.toString();else if(typeof options.delimiter!="string")return[new CsvError("CSV_OPTION_DELIMITER_INVALID_TYPE",["option `deli\
miter` must be a buffer or a string,",`got ${JSON.stringify(options.delimiter)}`])];if(options.quote===void 0||options.quote===null)options.quote='"';else if(options.
quote===!0)options.quote='"';else if(options.quote===!1)options.quote="";else if(Buffer.isBuffer(options.quote))options.quote=options.quote.toString();else if(typeof options.
quote!="string")return[new CsvError("CSV_OPTION_QUOTE_INVALID_TYPE",["option `quote` must be a boolean, a buffer or a string,",`got ${JSON.stringify(options.quote)}`])];
if((options.quoted===void 0||options.quoted===null)&&(options.quoted=!1),options.escape_formulas===void 0||options.escape_formulas===null)options.escape_formulas=
!1;else if(typeof options.escape_formulas!="boolean")return[new CsvError("CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE",["option `escape_formulas` must be a boolean,",
`got ${JSON.stringify(options.escape_formulas)}`])];if((options.quoted_empty===void 0||options.quoted_empty===null)&&(options.quoted_empty=void 0),options.quoted_match===
void 0||options.quoted_match===null||options.quoted_match===!1?options.quoted_match=null:Array.isArray(options.quoted_match)||(options.quoted_match=[options.quoted_match]),
options.quoted_match)for(let quoted_match of options.quoted_match){let isString=typeof quoted_match=="string",isRegExp=quoted_match instanceof RegExp;if(!isString&&
!isRegExp)return[new CsvError("CSV_OPTION_QUOTED_MATCH",["option `quoted_match` must be a string or a regex,",`got ${JSON.stringify(options.quoted_match)}`])]}if((options.
quoted_string===void 0||options.quoted_string===null)&&(options.quoted_string=!1),(options.eof===void 0||options.eof===null)&&(options.eof=!0),options.escape===
void 0||options.escape===null)options.escape='"';else if(Buffer.isBuffer(options.escape))options.escape=options.escape.toString();else if(typeof options.escape!=
"string")return[Error(`Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(options.escape)}`)];if(options.escape.length>1)return[Error(`In\
valid Option: escape must be one character, got ${options.escape.length} characters`)];if(options.header===void 0||options.header===null||options.header===!1)options.
header=!1;else if(options.header!==!0)throw new CsvError("CSV_INVALID_OPTION_HEADER",["option `header` is expected to be a boolean,",`got ${JSON.stringify(options.
header)}`],options);if(options.header_as_comment===void 0||options.header_as_comment===null||options.header_as_comment===!1)options.header_as_comment=!1;else if(options.
header_as_comment===!0)options.header_as_comment="#";else if(Buffer.isBuffer(options.header_as_comment))options.header_as_comment=options.header_as_comment.toString();else if(typeof options.
header_as_comment!="string")throw new CsvError("CSV_INVALID_OPTION_HEADER_AS_COMMENT",["option `header_as_comment` must be a boolean, a string or a buffer,",`go\
t ${JSON.stringify(options.header_as_comment)}`],options);let[errColumns,columns]=normalize_columns(options.columns);if(errColumns!==void 0)return[errColumns];if(options.
columns=columns,(options.quoted===void 0||options.quoted===null)&&(options.quoted=!1),(options.cast===void 0||options.cast===null)&&(options.cast={}),(options.cast.
bigint===void 0||options.cast.bigint===null)&&(options.cast.bigint=value=>""+value),(options.cast.boolean===void 0||options.cast.boolean===null)&&(options.cast.
boolean=value=>value?"1":""),(options.cast.date===void 0||options.cast.date===null)&&(options.cast.date=value=>""+value.getTime()),(options.cast.number===void 0||
options.cast.number===null)&&(options.cast.number=value=>""+value),(options.cast.object===void 0||options.cast.object===null)&&(options.cast.object=value=>JSON.
stringify(value)),(options.cast.string===void 0||options.cast.string===null)&&(options.cast.string=function(value){return value}),options.on_record!==void 0&&typeof options.
on_record!="function")return[Error('Invalid Option: "on_record" must be a function.')];if(options.quote_record_delimiter===void 0||options.quote_record_delimiter===
null)options.quote_record_delimiter=!options.record_delimiter;else if(typeof options.quote_record_delimiter!="boolean")return[new CsvError("CSV_OPTION_QUOTE_REC\
ORD_DELIMITER_INVALID_TYPE",["option `quote_record_delimiter` must be a boolean,",`got ${JSON.stringify(options.quote_record_delimiter)}`])];if(options.record_delimiter===
void 0||options.record_delimiter===null)options.record_delimiter=`
`;else if(Buffer.isBuffer(options.record_delimiter))options.record_delimiter=options.record_delimiter.toString();else if(typeof options.record_delimiter!="strin\
g")return[Error(`Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(options.record_delimiter)}`)];switch(options.record_delimiter){case"\
unix":options.record_delimiter=`
`;break;case"mac":options.record_delimiter="\r";break;case"windows":options.record_delimiter=`\r
`;break;case"ascii":options.record_delimiter="";break;case"unicode":options.record_delimiter="\u2028";break}return[void 0,options]};var bom_utf8=Buffer.from([239,187,191]),emits_separator=function(value,separators){return separators.some(separator=>separator.length!==0&&(value.indexOf(separator)!==
-1||separator.length>1&&(value+separator).indexOf(separator)<value.length))},matches_quoted_match=function(value,quoted_match){return quoted_match?quoted_match.
some(pattern=>typeof pattern=="string"?value.indexOf(pattern)!==-1:value.search(pattern)!==-1):!1},stringifier=function(options,state,info){return{options,state,
info,__transform:function(chunk,push){if(!Array.isArray(chunk)&&typeof chunk!="object")return Error(`Invalid Record: expect an array or an object, got ${JSON.stringify(
chunk)}`);if(this.info.records===0){if(Array.isArray(chunk)){if(this.options.header===!0&&this.options.columns===void 0)return Error("Undiscoverable Columns: he\
ader option requires column option or object records")}else if(this.options.columns===void 0){let[err2,columns]=normalize_columns(Object.keys(chunk));if(err2)return;
this.options.columns=columns}}if(this.info.records===0){this.bom(push);let err2=this.headers(push);if(err2)return err2}try{this.options.on_record&&this.options.
on_record(chunk,this.info.records)}catch(err2){return err2}let err,chunk_string;if(this.options.eof){if([err,chunk_string]=this.stringify(chunk),err)return err;
if(chunk_string===void 0)return;chunk_string=chunk_string+this.options.record_delimiter}else{if([err,chunk_string]=this.stringify(chunk),err)return err;if(chunk_string===
void 0)return;(this.options.header||this.info.records)&&(chunk_string=this.options.record_delimiter+chunk_string)}this.info.records++,push(chunk_string)},stringify:function(chunk,chunkIsHeader=!1){
if(typeof chunk!="object")return[void 0,chunk];let{columns}=this.options,record=[];if(Array.isArray(chunk)){let length=columns?Math.min(chunk.length,columns.length):
chunk.length;for(let i=0;i<length;i++){let field=chunk[i],[err,value]=this.__cast(field,{index:i,column:i,records:this.info.records,header:chunkIsHeader});if(err)
return[err];record[i]=[value,field]}}else for(let i=0;i<columns.length;i++){let field=get(chunk,columns[i].key),[err,value]=this.__cast(field,{index:i,column:columns[i].
key,records:this.info.records,header:chunkIsHeader});if(err)return[err];record[i]=[value,field]}let csvrecord="";for(let i=0;i<record.length;i++){let options2,err,
[value,field]=record[i];if(typeof value=="string")options2=this.options;else if(is_object(value)){if(options2={...value},value=options2.value,delete options2.value,
typeof value!="string"&&value!==void 0&&value!==null&&err)return[Error(`Invalid Casting Value: returned value must return a string, null or undefined, got ${JSON.
stringify(value)}`)];if(options2={...this.options,...options2},[err,options2]=normalize_options(options2),err!==void 0)return[err]}else if(value==null)options2=
this.options;else return[Error(`Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(value)}`)];let{delimiter,
escape,quote,quoted,quoted_empty,quoted_string,quoted_match,record_delimiter,quote_record_delimiter,escape_formulas}=options2;if(value===""&&field==="")(matches_quoted_match(
value,quoted_match)||quoted_empty===!0||quoted_string===!0&&quoted_empty!==!1)===!0&&(value=quote+value+quote),csvrecord+=value;else if(value){if(typeof value!=
"string")return[Error(`Formatter must return a string, null or undefined, got ${JSON.stringify(value)}`)];let containsdelimiter=emits_separator(value,[delimiter]),
containsQuote=quote!==""&&value.indexOf(quote)>=0,containsEscape=value.indexOf(escape)>=0&&escape!==quote,containsRecordDelimiter=emits_separator(value,[record_delimiter,
...quote_record_delimiter===!1?[]:[`
`,"\r"]]),quotedString=quoted_string&&typeof field=="string",quotedMatch=matches_quoted_match(value,quoted_match);if(escape_formulas)switch(value[0]){case"-":if(typeof field==
"number"||typeof field=="bigint")break;value=`'${value}`;break;case"=":case"+":case"@":case"	":case"\r":case"\uFF1D":case"\uFF0B":case"\uFF0D":case"\uFF20":value=
`'${value}`;break}let shouldQuote=containsQuote===!0||containsdelimiter||containsRecordDelimiter||quoted||quotedString||quotedMatch;shouldQuote===!0&&containsEscape===
!0&&(value=value.replaceAll(escape,()=>escape+escape)),containsQuote===!0&&(value=value.replaceAll(quote,()=>escape+quote)),shouldQuote===!0&&(value=quote+value+
quote),csvrecord+=value}else(quoted_empty===!0||field===""&&quoted_string===!0&&quoted_empty!==!1)&&(csvrecord+=quote+quote);i!==record.length-1&&(csvrecord+=delimiter)}
return[void 0,csvrecord]},bom:function(push){this.options.bom===!0&&push(bom_utf8)},headers:function(push){if(this.options.header===!1||this.options.columns===void 0)
return;let err,headers=this.options.columns.map(column=>column.header);if(this.options.eof?([err,headers]=this.stringify(headers,!0),headers+=this.options.record_delimiter):
[err,headers]=this.stringify(headers,!0),err)return err;this.options.header_as_comment&&(headers=this.options.header_as_comment+" "+headers),push(headers)},__cast:function(value,context){
let type=typeof value;try{return type==="string"?[void 0,this.options.cast.string(value,context)]:type==="bigint"?[void 0,this.options.cast.bigint(value,context)]:
type==="number"?[void 0,this.options.cast.number(value,context)]:type==="boolean"?[void 0,this.options.cast.boolean(value,context)]:value instanceof Date?[void 0,
this.options.cast.date(value,context)]:type==="object"&&value!==null?[void 0,this.options.cast.object(value,context)]:value===null&&this.options.cast.null!==void 0?
[void 0,this.options.cast.null(value,context)]:value===void 0&&this.options.cast.undefined!==void 0?[void 0,this.options.cast.undefined(value,context)]:[void 0,
value]}catch(err){return[err]}}}};var stringify=function(records,opts={}){let data=[],[err,options]=normalize_options(opts);if(err!==void 0)throw err;let api=stringifier(options,{stop:!1},{records:0});
for(let record of records){let err2=api.__transform(record,function(record2){data.push(record2)});if(err2!==void 0)throw err2}if(data.length===0){api.bom(d=>{data.
push(d)});let err2=api.headers(headers=>{data.push(headers)});if(err2!==void 0)throw err2}return data.join("")};function auditCsv({reworks,cutShort}){let columns={at:({at})=>at,pull_request:({pullRequest})=>pullRequest,path:({path})=>path,outcome:({outcome})=>outcome,proceed:({
proceed})=>String(proceed),reasons:({reasons})=>reasons.join(" "),first_outcome:rework=>firstAttemptOf(rework).outcome,first_proceed:rework=>String(firstAttemptOf(
rework).proceed),attempts:({attempts})=>attempts.length,input_tokens:({attempts})=>costOf(attempts).inputTokens,output_tokens:({attempts})=>costOf(attempts).outputTokens,
duration_ms:({attempts})=>costOf(attempts).durationMs,model:({model})=>model,codex_version:({codexVersion})=>codexVersion,url:({url})=>url,scan_complete:()=>String(
cutShort===null)},rows=reworks.toSorted((a,b)=>a.at.localeCompare(b.at)).map(rework=>Object.values(columns).map(read=>read(rework)));return stringify([Object.keys(
columns),...rows],{bom:!0,escape_formulas:!0,quoted_string:!0,record_delimiter:"windows"})}var WEEKS_SHOWN=26,MOST_GROUPS=50,MOST_OF_A_KIND=25,ATTENTION_LABELS={open_flag:"Open flag",merged_while_flagged:"Merged while flagged",waiver:"Waiver",edited_record:"\
Edited record",unreadable_record:"Unreadable record",foreign_record:"Record by someone else"},NO_RECORDS="No reworks were found. Records appear once the Action \
has reworked a finding, or `rework-gate run` has written an evidence directory. If you expected some, widen `since`, and name in `record-authors` any App or use\
r whose token wrote them.",number=value=>value.toLocaleString("en-US");function rateText({rate,withInterval}){let interval=`${Math.round(rate.low*100)}\u2013${Math.
round(rate.high*100)}%`;return[percent(rate.rate),withInterval?`(${number(rate.count)}; ${interval})`:`(${number(rate.count)})`]}function outlineOf(audit){let{source,
since,scanned,cutShort,reworks,trend}=audit,isEmpty=reworks===0;return{title:`Rework audit: ${source}`,scope:`${counted(reworks,"rework")}${since?` since ${since.
slice(0,10)}`:""}, from ${number(scanned)} scanned.`,warnings:[...cutShort?[`This scan was cut short, so every figure is partial. ${cutShort}`]:[],...trend.rising?
[trend.sentence]:[]],lead:isEmpty?NO_RECORDS:trend.rising?"":trend.sentence,headlines:isEmpty?[]:headlinesOf(audit),weeks:audit.weeks.slice(-WEEKS_SHOWN),sections:[
attentionSection(audit),...isEmpty?[]:figureSections(audit)].filter(({rows})=>rows.length>0)}}function headlinesOf({firstAttempts,finalVerdicts,cleanExitsHeld,contradictions}){
return[{value:percent(firstAttempts.held.rate),label:"of first attempts were held"},{value:percent(finalVerdicts.held.rate),label:"were still held in the end"},
{value:number(cleanExitsHeld.count),label:"failed first attempts would have gone back to a reviewer on exit 0 and a clean worktree"},{value:percent(contradictions.
rate),label:`of attempts (${number(contradictions.count)}) had a report that git contradicts`}]}function attentionSection({attention}){let byKind=ATTENTION_KINDS.
map(kind=>({kind,items:attention.filter(item=>item.kind===kind)})).filter(({items})=>items.length>0),isCut=byKind.some(({items})=>items.length>MOST_OF_A_KIND),counts=byKind.
map(({kind,items})=>`${ATTENTION_LABELS[kind]}: ${number(items.length)}.`).join(" ");return{title:"What needs a person",note:isCut?`${counts} The latest ${MOST_OF_A_KIND}\
 of each are shown; the JSON has all.`:counts,header:["What","Where","When","Who","Detail"],rows:byKind.flatMap(({items})=>items.slice(0,MOST_OF_A_KIND)).map(({
kind,pullRequest,url,at,who,detail})=>[ATTENTION_LABELS[kind],pullRequest===null?{code:url}:{label:`PR ${pullRequest}`,url},at.slice(0,10),who?{code:who}:"",detail])}}
function figureSections(audit){let{firstAttempts:first,finalVerdicts:final,cost}=audit,both=(name,...rates)=>[{code:name},...rates.map(rate=>({rate:rate??rateOf(
0,audit.reworks),withInterval:!1}))],groups=(title,name,items,note)=>({title,note,header:[name,"Reworks","First attempt held","Held in the end"],rows:items.slice(
-MOST_GROUPS).map(group=>[{code:group.name},number(group.firstHeld.total),{rate:group.firstHeld,withInterval:!0},{rate:group.finalHeld,withInterval:!0}])}),columns=[
"First attempts","Final verdicts"];return[{title:"How reworks ended",header:["Outcome",...columns],rows:OUTCOMES.map(outcome=>both(outcome,first.outcomes[outcome],
final.outcomes[outcome]))},{title:"Why they were held",note:"A verdict can have several reasons.",header:["Reason",...columns],rows:Object.keys({...first.reasons,
...final.reasons}).map(code2=>both(code2,first.reasons[code2],final.reasons[code2]))},groups("By week","Week of",audit.weeks.slice(-WEEKS_SHOWN),"In brackets: t\
he count, and the 95% confidence interval."),groups("By model","Model",audit.models),groups("By Codex version","Version",audit.codexVersions),groups("Paths held\
 most","Path",audit.paths),{title:"Cost per finding",header:["Measure","Median","90th percentile","Total"],rows:[["Tokens",...[cost.tokens.median,cost.tokens.p90,
cost.tokens.total].map(number)],["Time",...[cost.durationMs.median,cost.durationMs.p90,cost.durationMs.total].map(duration)]]}]}function axisTop(weeks){return Math.
max(20,Math.ceil(Math.max(...weeks.flatMap(({firstHeld,finalHeld})=>[firstHeld.high,finalHeld.rate]))*5)*20)}var STYLE=`
:root { color-scheme: light dark; --page: #fff; --card: #f6f8fa; --text: #1f2328; --muted: #59636e; --line: #d1d9e0; --first: #d4691e; --final: #0969da; --warni\
ng: #fff1e5; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --card: #151b23; --text: #f0f6fc; --muted: #9198a1; --line: #3d444d; --first: #f0883e; --final: #58a6ff; --warning: #36210f; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 64rem; padding: 1.5rem 1rem 3rem; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.6rem; overflow-wrap: anywhere; }
h2 { margin: 2rem 0 .4rem; font-size: 1.15rem; }
p { margin: .4rem 0; }
a { color: var(--final); white-space: nowrap; }
code { font-size: .88em; }
small, .muted { color: var(--muted); }
.warning { margin: 1rem 0; padding: .75rem 1rem; border-left: 4px solid var(--first); background: var(--warning); font-weight: 600; overflow-wrap: anywhere; }
.headlines { display: grid; grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr)); gap: .75rem; margin: 1rem 0; padding: 0; list-style: none; }
.headlines li { padding: .75rem; border-radius: 6px; background: var(--card); color: var(--muted); font-size: .88rem; }
.headlines strong { display: block; color: var(--text); font-size: 1.7rem; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--muted); font-size: 12px; }
.grid { stroke: var(--line); }
.interval { stroke: var(--text); stroke-width: 1.5; }
.first { fill: var(--first); color: var(--first); }
.final { fill: var(--final); color: var(--final); }
circle.final { stroke: var(--page); stroke-width: 1.5; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .75rem .35rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--muted); font-size: .85rem; }
td.short, td small { white-space: nowrap; }
td.long { min-width: 14rem; overflow-wrap: anywhere; }
.bar { height: 4px; max-width: 14rem; background: linear-gradient(to right, var(--muted) var(--share), var(--card) var(--share)); }
@media (max-width: 40rem) { .minor { display: none; } table { font-size: .85rem; } }
`;var PLOT={top:10,height:200};function escaped(text){return printable(text).replace(/[&<>"']/g,character=>`&#${character.charCodeAt(0)};`)}function auditHtml({title,
scope,warnings,lead,headlines,weeks,sections}){return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escaped(title)}</h1>
<p class="muted">${escaped(scope)}</p>
${warnings.map(warning=>`<p class="warning" role="alert">${escaped(warning)}</p>`).join(`
`)}
<p>${escaped(lead).replace(/`([^`]+)`/g,"<code>$1</code>")}</p>
<ul class="headlines">${headlines.map(({value,label})=>`<li><strong>${value}</strong> ${escaped(label)}</li>`).join("")}</ul>
${weeks.length>0?chart(weeks):""}
${sections.map(section).join(`
`)}
</main>
</body>
</html>
`}function section({title,note,header,rows}){return`<h2>${escaped(title)}</h2>
${note?`<p class="muted">${escaped(note)}</p>`:""}
<div class="scroll" tabindex="0"><table>
<thead><tr>${header.map(name=>`<th scope="col">${escaped(name)}</th>`).join("")}</tr></thead>
<tbody>${rows.map(row=>`<tr>${row.map(cell).join("")}</tr>`).join(`
`)}</tbody>
</table></div>`}function cell(content){let textCell=(text,html)=>`<td class="${text.length>30?"long":"short"}">${html}</td>`;if(typeof content=="string")return textCell(
content,escaped(content));if("code"in content)return textCell(content.code,`<code>${escaped(content.code)}</code>`);if("rate"in content){let[main,aside]=rateText(
content);return`<td>${main} <small>${aside}</small><div class="bar" style="--share:${main}"></div></td>`}let label=escaped(content.label);return`<td>${/^https?:\/\//.
test(content.url)?`<a href="${escaped(content.url)}">${label}</a>`:label}</td>`}function chart(weeks){let top=axisTop(weeks),y=share2=>Math.round(PLOT.top+PLOT.
height*(1-share2*100/top)),slot=100/weeks.length,width=Math.min(slot*.6,8),labelEvery=Math.ceil(weeks.length/12),grid=[0,1,2,3,4].map(step=>{let level=y(top*step/
400);return`<line class="grid" x2="100%" y1="${level}" y2="${level}"/><text x="-6" y="${level+4}" text-anchor="end">${top*step/4}%</text>`}),marks=weeks.map(({name,
firstHeld,finalHeld},index)=>{let centre=slot*(index+.5),x=`${centre.toFixed(2)}%`,fromEnd=(weeks.length-1-index)/labelEvery,label=`<text class="${fromEnd%2===0?
"":"minor"}" x="${x}" y="${y(0)+18}" text-anchor="middle">${name.slice(5)}</text>`;return`<g><title>Week of ${name}: ${percent(firstHeld.rate)} of ${firstHeld.total}\
 first attempts held, ${percent(finalHeld.rate)} in the end</title>
<rect class="first" x="${(centre-width/2).toFixed(2)}%" width="${width.toFixed(2)}%" y="${y(firstHeld.rate)}" height="${y(0)-y(firstHeld.rate)}"/>
<line class="interval" x1="${x}" x2="${x}" y1="${y(firstHeld.low)}" y2="${y(firstHeld.high)}"/>
<circle class="final" cx="${x}" cy="${y(finalHeld.rate)}" r="5"/>${Number.isInteger(fromEnd)?label:""}</g>`});return`<h2>Held rate by week</h2>
<p class="muted"><span class="first">\u25A0</span> First attempts, with the 95% interval &nbsp; <span class="final">\u25CF</span>&nbsp;Final&nbsp;verdicts</p>
<div style="padding-left:2.6rem"><svg height="${y(0)+26}" role="img" aria-label="Held rate by week. The table named By week has the figures.">${grid.join("")}${marks.
join(`
`)}</svg></div>`}var ENTITIES={"&":"&amp;","<":"&lt;",">":"&gt;"},ZERO_WIDTH_SPACE="\u200B";function plain(text){return oneLine(text).split(/(?<!`)`([^`]+)`(?!`)/).map((part,index)=>index%
2===1?code(part)||" ":escaped2(part)).join("")}function escaped2(text){return text.replace(/[\\`*_[\]|~$]/g,"\\$&").replace(/[&<>]/g,character=>ENTITIES[character]??
"").replace(/[@#]|:(?=\/\/)|\bwww(?=\.)|\bGH(?=-\d)/gi,`$&${ZERO_WIDTH_SPACE}`)}function code(text){let line=oneLine(text);if(line==="")return"";let ticks="`".repeat(
longestBacktickRun(line)+1);return ticks.length>1?`${ticks} ${line} ${ticks}`:`\`${line}\``}function link(label,url){return url!==null&&/^https?:\/\/[^\s<>()|\\]+$/.
test(url)?`[${label}](${url})`:label}function folded(title,body){return`<details><summary>${title}</summary>

${body}

</details>`}function foldedCode(title,text,language,bytes){if(text.trim()==="")return"";let isCut=byteLength(text)>bytes;return folded(title,blocks(fenced(printable(
cut(text,bytes)),language),isCut&&"Cut short. The whole of it is in the evidence."))}function table(header,rows){let cell3=content=>String(content).replace(/\\?\|/g,
"&#124;");return[header,header.map(()=>"---"),...rows].map(row=>`| ${row.map(cell3).join(" | ")} |`).join(`
`)}function bullets(items){return items.map(item=>`- ${item}`).join(`
`)}function blocks(...parts){return parts.filter(Boolean).join(`

`)}function auditMarkdown({title,scope,warnings,lead,headlines,weeks,sections}){return`${blocks(`## ${plain(title)}`,scope,...warnings.map(warning=>`> [!WARNING]
> ${plain(warning)}`),lead,bullets(headlines.map(({value,label})=>`**${value}** ${label}.`)),weeks.length>0&&chart2(weeks.slice(-13)),...sections.map(({title:title2,
note,header,rows})=>blocks(`### ${title2}`,note,table(header,rows.map(row=>row.map(cell2))))))}
`}function cell2(content){return typeof content=="string"?plain(cut(content,500)):"code"in content?code(cut(content.code,300)):"rate"in content?rateText(content).
join(" "):link(plain(content.label),content.url)}function chart2(weeks){let series=rateOf2=>`[${weeks.map(week=>(rateOf2(week)*100).toFixed(1)).join(", ")}]`,lines=[
'%%{init: {"themeVariables": {"xyChart": {"plotColorPalette": "#d4691e, #2f7bd9"}}, "xyChart": {"width": 900, "height": 320}}}%%',"xychart-beta",'  title "Held \
by week: first attempts (bars), final verdicts (line)"',`  x-axis [${weeks.map(({name})=>`"${name.slice(2)}"`).join(", ")}]`,`  y-axis "% held" 0 --> ${axisTop(
weeks)}`,`  bar ${series(({firstHeld})=>firstHeld.rate)}`,`  line ${series(({finalHeld})=>finalHeld.rate)}`];return fenced(lines.join(`
`),"mermaid")}var AUDIT_FORMATS={markdown:{extension:"md",render:audit=>auditMarkdown(outlineOf(audit))},json:{extension:"json",render:audit=>`${JSON.stringify(audit,null,2)}\

`},csv:{extension:"csv",render:(_,history)=>auditCsv(history)},html:{extension:"html",render:audit=>auditHtml(outlineOf(audit))}};export{auditOf,plain,code,link,folded,foldedCode,table,bullets,blocks,AUDIT_FORMATS};
