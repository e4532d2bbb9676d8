import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Problem,TooManyFiles}from"./shared.audit.cli.commands.index.library.pr.js";import{__export}from"./shared.js";function byteLength(text2){return Buffer.byteLength(text2)}function cut(text2,bytes){if(byteLength(text2)<=bytes)return text2;let room=new Uint8Array(Math.max(0,
bytes-byteLength("\u2026")));return text2.slice(0,new TextEncoder().encodeInto(text2,room).read)+"\u2026"}function printable(text2){return text2.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
"")}function oneLine(text2){return printable(text2.replace(/\s+/g," ")).trim()}function withUnixLineEnds(text2){return text2.replace(/\r\n?/g,`
`)}function counted(count,noun,plural=`${noun}s`){return`${count.toLocaleString("en-US")} ${count===1?noun:plural}`}function isOlder(version2,other){return version2.
localeCompare(other,"en",{numeric:!0})<0}function firstFew(items,most,show){let shown=items.slice(0,most).map(show).join(", ");return items.length>most?`${shown}\
 and ${items.length-most} more`:shown}function blocks(...parts){return parts.filter(Boolean).join(`

`)}function shellQuoted(text2){return`'${text2.replaceAll("'","'\\''")}'`}function fenced(text2,language=""){let fence="`".repeat(Math.max(3,longestBacktickRun(
text2)+1));return`${fence}${language}
${text2.replace(/\n$/,"")}
${fence}`}function longestBacktickRun(text2){return(text2.match(/`+/g)??[]).reduce((longest,run)=>Math.max(longest,run.length),0)}function parseJson(schema,text2){
try{return schema.safeParse(JSON.parse(text2)).data??null}catch{return null}}function getEnumValues(entries){let all=Object.values(entries),numericValues=all.filter(v=>typeof v=="number");return numericValues.length?Object.entries(entries).
filter(([k,_])=>numericValues.indexOf(+k)===-1).map(([_,v])=>v):all}function joinValues(array2,separator="|"){return array2.map(val=>stringifyPrimitive(val)).join(
separator)}function jsonStringifyReplacer(_,value){return typeof value=="bigint"?value.toString():value}function stringifyIssues(issues){try{return JSON.stringify(
issues,null,2)}catch{let path4=[];return JSON.stringify(issues,function(key,value){return path4.length=path4.indexOf(this)+1,path4.includes(value)?"[Circular]":
(path4.push(value),jsonStringifyReplacer(key,value))},2)}}var Cached=class{constructor(getter){this._getter=getter,this._value=void 0}get value(){let getter=this.
_getter;return getter!==void 0&&(this._value=getter(),this._getter=void 0),this._value}};function cached(getter){return new Cached(getter)}function nullish(input){
return input==null}function cleanRegex(source){let start=source.startsWith("^")?1:0,end=source.endsWith("$")?source.length-1:source.length;return source.slice(start,
end)}function floatSafeRemainder(val,step){if(Math.abs(val)>2**49&&Number.isInteger(val)&&Number.isInteger(step))return val%step;let ratio=val/step,roundedRatio=Math.
round(ratio),tolerance=4*Number.EPSILON*Math.max(Math.abs(ratio),1);return Math.abs(ratio-roundedRatio)<tolerance?0:ratio-roundedRatio}function toPropertyKey(key){return typeof key=="object"||typeof key=="function"?Reflect.ownKeys({[key]:0})[0]:key}function assignProp(target,prop,value){Object.defineProperty(target,prop,{value,writable:!0,enumerable:!0,configurable:!0})}function rawShape(def){let desc=Object.
getOwnPropertyDescriptor(def,"shape");return desc?.get?desc.get.raw:desc?.value}function sourceShape(schema){return rawShape(schema._zod.def)??schema._zod.def.shape}
function deferProp(target,key,getter){Object.defineProperty(target,key,{get(){let value=getter();return assignProp(this,key,value),value},enumerable:!0,configurable:!0})}
function putProp(target,key,value){key in target?assignProp(target,key,value):target[key]=value}function mirrorShape(target,source,keys,wrap){let raw=sourceShape(
source);for(let key of keys){let desc=Object.getOwnPropertyDescriptor(raw,key);desc?.enumerable&&(desc.get?deferProp(target,key,()=>{let value=source._zod.def.shape[key];
return wrap?wrap(value,key):value}):putProp(target,key,wrap?wrap(desc.value,key):desc.value))}}function mirrorProps(target,source){for(let key of Reflect.ownKeys(
source)){let desc=Object.getOwnPropertyDescriptor(source,key);desc?.enumerable&&(desc.get?deferProp(target,key,()=>source[key]):putProp(target,key,desc.value))}}
function spreadable(obj){for(let key of Reflect.ownKeys(obj)){let desc=Object.getOwnPropertyDescriptor(obj,key);if(!desc.writable||!desc.enumerable||!desc.configurable)
return!1}return!0}function mergeDefs(...defs){if(defs.every(spreadable)){let merged={};for(let def of defs)merged={...merged,...def};return merged}let mergedDescriptors=Object.
create(null);for(let def of defs){let descriptors=Object.getOwnPropertyDescriptors(def);Object.assign(mergedDescriptors,descriptors)}return Object.defineProperties(
{},mergedDescriptors)}function esc(str){return JSON.stringify(str)}function slugify(input){return input.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,
"")}var captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(..._args)=>{};function isObject(data){return typeof data=="object"&&data!==null&&
!Array.isArray(data)}function shadowsMember(key,optin){return optin!==void 0&&key in Object.prototype}function keySource(input,key){if(Object.prototype.hasOwnProperty.
call(input,key))return input;let value=input[key],root=typeof value=="function"&&Object.getPrototypeOf(Object.getPrototypeOf(value)??{});return root&&root[key]===
value?Object.create(null):input}var allowsEval=cached(()=>{if(globalConfig.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;
try{let F=Function;return new F(""),!0}catch{return!1}});function isPlainObject(o){if(isObject(o)===!1)return!1;let ctor=o.constructor;if(ctor===void 0||typeof ctor!=
"function")return!0;let prot=ctor.prototype;return!(isObject(prot)===!1||Object.prototype.hasOwnProperty.call(prot,"isPrototypeOf")===!1)}function shallowClone(o){
return isPlainObject(o)?{...o}:Array.isArray(o)?[...o]:o instanceof Map?new Map(o):o instanceof Set?new Set(o):o}var propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(str){return str.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(inst,def,params){let cl=new inst._zod.constr(def??inst._zod.def);return(!def||
params?.parent)&&(cl._zod.parent=inst),cl}function normalizeParams(_params){let params=_params;if(!params)return{};if(typeof params=="string")return{error:(_a3,_b,_c)=>params};
if(params?.message!==void 0){if(params?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");params.error=params.message}return delete params.
message,typeof params.error=="string"?{...params,error:(_a3,_b,_c)=>params.error}:params}function stringifyPrimitive(value){return typeof value=="bigint"?value.toString()+"n":typeof value=="string"?`"${value}"`:`${value}`}function optionalKeys(shape){
return Object.keys(shape).filter(k=>shape[k]._zod.optin!==void 0&&shape[k]._zod.optout==="optional")}var NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,
Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.
MAX_VALUE]},BIGINT_FORMAT_RANGES={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function pick(schema,mask){
let currDef=schema._zod.def,checks=currDef.checks;if(checks&&checks.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");
let newShape={};return mirrorShape(newShape,schema,maskedKeys(schema,mask)),clone(schema,mergeDefs(currDef,{shape:newShape,checks:[]}))}function maskedKeys(schema,mask){
let raw=sourceShape(schema),keys=[];for(let key of Reflect.ownKeys(mask)){if(!Object.getOwnPropertyDescriptor(raw,key)?.enumerable)throw new Error(`Unrecognized\
 key: "${String(key)}"`);mask[key]&&keys.push(key)}return keys}function omit(schema,mask){let currDef=schema._zod.def,checks=currDef.checks;if(checks&&checks.length>
0)throw new Error(".omit() cannot be used on object schemas containing refinements");let omitted=new Set(maskedKeys(schema,mask)),newShape={};return mirrorShape(
newShape,schema,Reflect.ownKeys(sourceShape(schema)).filter(key=>!omitted.has(key))),clone(schema,mergeDefs(currDef,{shape:newShape,checks:[]}))}function extend(schema,shape){
if(!isPlainObject(shape))throw new Error("Invalid input to extend: expected a plain object");let checks=schema._zod.def.checks;if(checks&&checks.length>0){let existingShape=sourceShape(
schema);for(let key of Reflect.ownKeys(shape))if(Object.getOwnPropertyDescriptor(existingShape,key)!==void 0)throw new Error("Cannot overwrite keys on object sc\
hemas containing refinements. Use `.safeExtend()` instead.")}return clone(schema,mergeDefs(schema._zod.def,{shape:extended(schema,shape)}))}function extended(schema,shape){
let newShape={};return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema))),mirrorProps(newShape,shape),newShape}function safeExtend(schema,shape){
if(!isPlainObject(shape))throw new Error("Invalid input to safeExtend: expected a plain object");return clone(schema,mergeDefs(schema._zod.def,{shape:extended(schema,
shape)}))}function merge(a,b){if(!b?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(a.
_zod.def.checks?.length)throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let newShape={};mirrorShape(
newShape,a,Reflect.ownKeys(sourceShape(a))),mirrorShape(newShape,b,Reflect.ownKeys(sourceShape(b)));let def=mergeDefs(a._zod.def,{shape:newShape,get catchall(){
return b._zod.def.catchall},checks:b._zod.def.checks??[]});return clone(a,def)}function partial(Class,schema,mask,name="partial"){let checks=schema._zod.def.checks;
if(checks&&checks.length>0)throw new Error(`.${name}() cannot be used on object schemas containing refinements`);let selected=mask?new Set(maskedKeys(schema,mask)):
void 0,newShape={};return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema)),Class&&((value,key)=>selected&&!selected.has(key)?value:new Class({type:"\
optional",innerType:value}))),clone(schema,mergeDefs(schema._zod.def,{shape:newShape,checks:[]}))}function required(Class,schema,mask){let selected=mask?new Set(
maskedKeys(schema,mask)):void 0,newShape={};return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema)),(value,key)=>selected&&!selected.has(key)?value:
new Class({type:"nonoptional",innerType:value})),clone(schema,mergeDefs(schema._zod.def,{shape:newShape}))}function aborted(x2,startIndex=0){if(x2.aborted===!0)
return!0;for(let i=startIndex;i<x2.issues.length;i++)if(x2.issues[i]?.continue!==!0)return!0;return!1}function explicitlyAborted(x2,startIndex=0){if(x2.aborted===
!0)return!0;for(let i=startIndex;i<x2.issues.length;i++)if(x2.issues[i]?.continue===!1)return!0;return!1}function pushPrefixed(target,path4,issues){var _d;for(let iss of issues)(_d=iss).path??(_d.path=[]),iss.path.unshift(path4),target.push(iss)}function unwrapMessage(message){
return typeof message=="string"?message:message?.message}function sizeCaps(defChecks){let caps=[];for(let ch of defChecks??[]){let d=ch._zod.def;if(d.check==="o\
verwrite"||d.check==="custom"&&!d.fn)break;if(!/_(length|size)$|_equals$/.test(d.check))continue;let max=d.maximum??d.length??d.size;max>=0&&caps.push([max,ch])}
return caps}function attachSchema(issues,start,inst){for(let i=start;i<issues.length;i++){let iss=issues[i];iss.schema??(iss.schema=inst),iss.path&&(iss.path=iss.
path.slice())}}function ownPaths(issues,start){for(let i=start;i<issues.length;i++){let iss=issues[i];iss.path&&(iss.path=iss.path.slice())}}function finalizeIssue(iss,ctx,config2){
var _d;let traits=iss.inst?._zod?.traits;traits?.has("$ZodType")&&(traits.has("$ZodCheck")?(_d=iss).schema??(_d.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.
schema!==iss.inst?iss.schema?._zod.def?.error:void 0,message=iss.message?iss.message:unwrapMessage(iss.inst?._zod.def?.error?.(iss))??unwrapMessage(schemaError?.(
iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(config2.localeError?.(iss))??"Invalid input",full={};for(let k of Object.
keys(iss))k==="inst"||k==="schema"||k==="continue"||k==="input"||k==="__proto__"||(full[k]=iss[k]);return full.path??(full.path=[]),full.message=message,ctx?.reportInput&&
(full.input=iss.input),full}var highSurrogate=/[\uD800-\uDBFF]/;function codePointLength(str){let units=str.length;if(!highSurrogate.test(str))return units;let count=units;for(let i=0;i<units-
1;i++)(str.charCodeAt(i)&64512)===55296&&(str.charCodeAt(i+1)&64512)===56320&&(count--,i++);return count}function getLengthableOrigin(input){return Array.isArray(
input)?"array":typeof input=="string"?"string":"unknown"}function parsedType(data){let t=typeof data;switch(t){case"number":return Number.isNaN(data)?"nan":"num\
ber";case"object":{if(data===null)return"null";if(Array.isArray(data))return"array";let obj=data;if(obj&&Object.getPrototypeOf(obj)!==Object.prototype&&"constru\
ctor"in obj&&obj.constructor)return obj.constructor.name}}return t}function issue(...args){let[iss,input,inst]=args;return typeof iss=="string"?{message:iss,code:"\
custom",input,inst}:iss.path?{...iss,path:[...iss.path]}:{...iss}}function members(proto,table){for(let key in table){let desc=Object.getOwnPropertyDescriptor(table,key);desc.get?Object.defineProperty(proto,key,{...desc,enumerable:!1}):
defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){return Object.defineProperty(inst,key,{configurable:!0,writable:!0,enumerable,value}),
value}function hide(inst,key,value){return own(inst,key,value,!1)}function derived(computes,table){for(let key in computes){let compute=computes[key];Object.defineProperty(
table,key,{configurable:!0,enumerable:!0,get(){return own(this,key,compute(this))},set(value){own(this,key,value)}})}return table}function defineBound(proto,key,fn2){
Object.defineProperty(proto,key,{configurable:!0,get(){return this==null?fn2:own(this,key,fn2.bind(this))},set(value){own(this,key,value)}})}function claim(inst,sentinel){
let proto=Object.getPrototypeOf(inst);return sentinel in proto?void 0:proto}var installing,broke=!1,breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(inst,key,compute){
let proto=Object.getPrototypeOf(inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;return}installing=inst._zod,Object.defineProperty(proto,key,
{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;broke=!1;try{let value=compute(this);return broke?delete this[key]:Object.defineProperty(
this,key,{configurable:!0,writable:!0,value}),broke=broke||outer,value}catch(err){throw delete this[key],broke=broke||outer,err}},set(value){Object.defineProperty(
this,key,{configurable:!0,writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(inst,key);proto&&Object.defineProperty(proto,
key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};return Object.defineProperty(this,key,desc),desc.value=make(this),Object.
defineProperty(this,key,desc),desc.value},set(value){Object.defineProperty(this,key,{configurable:!0,writable:!0,enumerable,value})}})}var CONSTANT_CATCH="~cons\
tantCatch";function constantCatch(value){let fn2=()=>shallowClone(value);return fn2[CONSTANT_CATCH]=!0,fn2}var CONSTANT_DEFAULT="~constantDefault";var DEFAULT_FN="~defaultFn";function defaultDef(type,innerType,value){let get=typeof value=="function"?()=>value():()=>shallowClone(value);return Object(value)!==
value?get[CONSTANT_DEFAULT]=!0:typeof value=="function"&&(get[DEFAULT_FN]=value),Object.defineProperty({type,innerType},"defaultValue",{get,enumerable:!0,configurable:!0})}var _a;var _zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;function newError(Definition){let E=_E;if(E){let saved=E.stackTraceLimit;if(typeof saved==
"number"){try{E.stackTraceLimit=0}catch{return _E=null,new Definition}try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}function $constructor(name,initializer3,proto,params){
let zodProto={};function Internals(def){this.def=def,this.constr=_,this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,initialized=protoMembers&&
new WeakSet;function init(inst,def){if(inst._zod){if(inst._zod.traits.has(name))return}else{_zodDesc.value=new Internals(def);try{Object.defineProperty(inst,"_z\
od",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.add(name),initializer3(inst,def),initialized){let own2=Object.getPrototypeOf(inst),ctorProto=inst.
_zod.constr.prototype,up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);let target=up??own2;initialized.has(target)||(initialized.add(target),members(
target,protoMembers))}let proto2=_.prototype;for(let k in proto2)Object.prototype.hasOwnProperty.call(proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Definition;
params?.Parent&&(Definition=class extends params.Parent{},Object.defineProperty(Definition,"name",{value:name}));function _(def){let inst=params?.Parent?newError(
Definition):this;init(inst,def);let zod=inst._zod;zod.run===void 0&&zod.parse!==void 0&&(zod.run=zod.parse);let deferred=zod.deferred;if(deferred){for(let fn2 of deferred)
fn2();zod.deferred=void 0}let pp=globalThis.__zod_globalConfig?.postProcessor;return pp&&pp(inst),inst}return Object.defineProperty(_,"init",{value:init}),Object.
defineProperty(_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof params.Parent?!0:inst?._zod?.traits?.has(name)}),Object.defineProperty(_,"name",
{value:name}),_}var $ZodAsyncError=class extends Error{constructor(dropped){super("Encountered Promise during synchronous parse. Use .parseAsync() instead."),dropped?.catch(()=>{})}},
$ZodEncodeError=class extends Error{constructor(name){super(`Encountered unidirectional transform during encode: ${name}`),this.name="ZodEncodeError"}};(_a=globalThis).
__zod_globalConfig??(_a.__zod_globalConfig={});var globalConfig=globalThis.__zod_globalConfig;function config(newConfig){return newConfig&&Object.assign(globalConfig,
newConfig),globalConfig}function _getMessage(){let internals=this._zod;return internals.message??(internals.message=stringifyIssues(internals.def)),internals.message}function _setMessage(value){
this._zod.message=value}var _messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet(
[Object.prototype,Error.prototype]),initializer=(inst,def)=>{inst.name="$ZodError",_issuesDesc.value=def,Object.defineProperty(inst,"issues",_issuesDesc),_issuesDesc.
value=void 0,Object.defineProperty(inst,"message",_messageDesc);let proto=Object.getPrototypeOf(inst);_installedToString.has(proto)||(_installedToString.add(proto),
Object.defineProperty(proto,"toString",{configurable:!0,enumerable:!1,get(){let value=()=>this.message;return Object.defineProperty(this,"toString",{value,configurable:!0,
writable:!0}),value},set(value){Object.defineProperty(this,"toString",{value,configurable:!0,writable:!0})}}))},$ZodError=$constructor("$ZodError",initializer),
$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});function node(obj,key,make){return Object.prototype.hasOwnProperty.call(obj,key)||(key===
"__proto__"?Object.defineProperty(obj,key,{value:make(),writable:!0,enumerable:!0,configurable:!0}):obj[key]=make()),obj[key]}function flattenError(error2,mapper=issue2=>issue2.
message){let fieldErrors={},formErrors=[];for(let sub of error2.issues)sub.path.length>0?node(fieldErrors,sub.path[0],()=>[]).push(mapper(sub)):formErrors.push(
mapper(sub));return{formErrors,fieldErrors}}function formatError(error2,mapper=issue2=>issue2.message){let fieldErrors={_errors:[]},processError=(error3,path4=[])=>{
for(let issue2 of error3.issues)if(issue2.code==="invalid_union"&&issue2.errors.length)issue2.errors.map(issues=>processError({issues},[...path4,...issue2.path]));else if(issue2.
code==="invalid_key")processError({issues:issue2.issues},[...path4,...issue2.path]);else if(issue2.code==="invalid_element")processError({issues:issue2.issues},
[...path4,...issue2.path]);else{let fullpath=[...path4,...issue2.path];if(fullpath.length===0)fieldErrors._errors.push(mapper(issue2));else{let curr=fieldErrors,
i=0;for(;i<fullpath.length;){let el=fullpath[i],terminal=i===fullpath.length-1;if(el==="_errors"){terminal&&curr._errors.push(mapper(issue2)),i++;continue}Object.
prototype.hasOwnProperty.call(curr,el)||Object.defineProperty(curr,el,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let node2=curr[el];terminal&&
node2._errors.push(mapper(issue2)),curr=node2,i++}}}};return processError(error2),fieldErrors}function finalizeParams(callee,params){return{callee:params?.callee??callee,Err:params?.Err}}var _parse=_Err=>{let fn2=(schema,value,_ctx,_params)=>{let ctx=_ctx?
{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError(result);if(result.issues.length){
let e=new(_params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(e,_params?.callee??fn2),e}return result.value};return fn2};var _parseAsync=_Err=>{let fn2=async(schema,value,_ctx,params)=>{let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof
Promise&&(result=await result),result.issues.length){let e=new(params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(
e,params?.callee??fn2),e}return result.value};return fn2};var _safeParse=_Err=>(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)
throw new $ZodAsyncError(result);return result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}};function failure(Err,issues,ctx){let error2;return{success:!1,get error(){return error2||(error2=new Err(issues.map(iss=>finalizeIssue(iss,ctx,config()))),issues=
void 0,ctx=void 0),error2},set error(e){error2=e,issues=void 0,ctx=void 0}}}var _safeParseAsync=_Err=>async(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0}:
{async:!0},result=schema._zod.run({value,issues:[]},ctx);return result instanceof Promise&&(result=await result),result.issues.length?failure(_Err,result.issues,
ctx):{success:!0,data:result.value}};var COMPILE_INVALID=Symbol.for("zod.compile.invalid"),COMPILE_FALLBACK=Symbol.for("zod.compile.fallback"),validate=((schema,value,_ctx)=>{let validator=schema._zod.
bag.validator;if(validator!==void 0){if(validator(value)!==COMPILE_INVALID)return!0;if(validator.definite===!0&&_ctx===void 0)return!1}return validateFallback(schema,
value,_ctx)});function validateFallback(schema,value,_ctx){let ctx=_ctx?{..._ctx,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},fallbackRun=schema._zod.bag.fallbackRun,
result;if(fallbackRun?(ctx[COMPILE_FALLBACK]=!0,result=fallbackRun({value,issues:[]},ctx)):result=schema._zod.run({value,issues:[]},ctx),result instanceof Promise)
throw new $ZodAsyncError(result);return result.issues.length===0}var validateAsync=async(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0,abortEarly:!0}:{async:!0,
abortEarly:!0},result=schema._zod.run({value,issues:[]},ctx);return result instanceof Promise&&(result=await result),result.issues.length===0},_encode=_Err=>{let parse2=_parse(
_Err),fn2=(schema,value,_ctx,_params)=>{let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backward"};return parse2(schema,value,ctx,finalizeParams(fn2,_params))};
return fn2};var _decode=_Err=>{let parse2=_parse(_Err),fn2=(schema,value,_ctx,_params)=>parse2(schema,value,_ctx,finalizeParams(fn2,_params));return fn2};var _encodeAsync=_Err=>{let parseAsync2=_parseAsync(_Err),fn2=async(schema,value,_ctx,_params)=>{let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backwar\
d"};return await parseAsync2(schema,value,ctx,finalizeParams(fn2,_params))};return fn2};var _decodeAsync=_Err=>{let parseAsync2=_parseAsync(_Err),fn2=async(schema,value,_ctx,_params)=>await parseAsync2(schema,value,_ctx,finalizeParams(fn2,_params));
return fn2};var _safeEncode=_Err=>(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backward"};return _safeParse(_Err)(schema,value,ctx)};var _safeDecode=_Err=>(schema,value,_ctx)=>_safeParse(_Err)(schema,value,_ctx);var _safeEncodeAsync=_Err=>async(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backward"};return _safeParseAsync(_Err)(schema,value,
ctx)};var _safeDecodeAsync=_Err=>async(schema,value,_ctx)=>_safeParseAsync(_Err)(schema,value,_ctx);var cuid=/^[cC][0-9a-z]{6,}$/,cuid2=/^[0-9a-z]+$/,ulid=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,xid=/^[0-9a-vA-V]{20}$/,ksuid=/^[A-Za-z0-9]{27}$/,nanoid=/^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length){return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`)}var duration=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;var guid=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,uuid=version2=>version2?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version2}\
[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|[fF]{8}-[fF]{4}-[fF]{4}-[fF]{4}-[fF]{12})$/;var email=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;var _emoji="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function emoji(){return new RegExp(
_emoji,"u")}var ipv4=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,ipv6=/^((([0-9a-fA-F]{1,4}:){6}|:(:[0-9a-fA-F]{1,4}){0,5}:|([0-9a-fA-F]{1,4}:){1,5}:|([0-9a-fA-F]{1,4}:){1,4}:[0-9a-fA-F]{1,4}:|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,2}:|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,3}:|[0-9a-fA-F]{1,4}:(:[0-9a-fA-F]{1,4}){1,4}:)([0-9a-fA-F]{1,4}:[0-9a-fA-F]{1,4}|((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9]))|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|::([0-9a-fA-F]{1,4})?)$/;var cidrv4=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,cidrv6=/^((([0-9a-fA-F]{1,4}:){6}|:(:[0-9a-fA-F]{1,4}){0,5}:|([0-9a-fA-F]{1,4}:){1,5}:|([0-9a-fA-F]{1,4}:){1,4}:[0-9a-fA-F]{1,4}:|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,2}:|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,3}:|[0-9a-fA-F]{1,4}:(:[0-9a-fA-F]{1,4}){1,4}:)([0-9a-fA-F]{1,4}:[0-9a-fA-F]{1,4}|((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9]))|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|::([0-9a-fA-F]{1,4})?)\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
base64=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,base64url=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;var httpProtocol=/^https?$/,e164=/^\+[1-9]\d{6,14}$/;var dateSource="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469\
]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function anchor(source){return new RegExp(`^${source}$`)}var date=anchor(dateSource);function timeSource(args){
let hhmm="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof args.precision=="number"?args.precision===-1?`${hhmm}`:args.precision===0?`${hhmm}:[0-5]\\d`:`${hhmm}:[0-5]\
\\d\\.\\d{${args.precision}}`:args.seconds?`${hhmm}:[0-5]\\d(?:\\.\\d+)?`:`${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`}function time(args){return new RegExp(`^${timeSource(
args)}$`)}function datetime(args){let opts=["Z"];args.offset&&opts.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let qualified=`${timeSource({precision:args.precision,
seconds:!0})}(?:${opts.join("|")})`,timeRegex=args.local?`${qualified}|${timeSource({precision:args.precision})}`:qualified;return new RegExp(`^${dateSource}T(?\
:${timeRegex})$`)}var anyString=/^[\s\S]{0,}$/;var integer=/^-?\d+$/,number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i;var lowercase=/^[^A-Z]*$/,uppercase=/^[^a-z]*$/;var $ZodCheck=$constructor("$ZodCheck",(inst,def)=>{var _a3;inst._zod??(inst._zod={}),inst._zod.def=def,(_a3=inst._zod).onattach??(_a3.onattach=[])});var _whenHasLength=payload=>{let val=payload.value;return!nullish(val)&&typeof val.length=="number"},numericOriginMap={number:"number",bigint:"bigint",object:"d\
ate"},$ZodCheckLessThan=$constructor("$ZodCheckLessThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin=numericOriginMap[typeof def.value];inst._zod.check=payload=>{
(def.inclusive?payload.value<=def.value:payload.value<def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.value]??origin,code:"too_big",maximum:typeof def.
value=="object"?def.value.getTime():def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),$ZodCheckGreaterThan=$constructor("$ZodC\
heckGreaterThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin=numericOriginMap[typeof def.value];inst._zod.check=payload=>{(def.inclusive?payload.value>=def.
value:payload.value>def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.value]??origin,code:"too_small",minimum:typeof def.value=="object"?def.
value.getTime():def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),$ZodCheckMultipleOf=$constructor("$ZodCheckMultipleOf",(inst,def)=>{
$ZodCheck.init(inst,def),inst._zod.check=payload=>{if(typeof payload.value!=typeof def.value)throw new Error("Cannot mix number and bigint in multiple_of check.");
(typeof payload.value=="bigint"?def.value!==BigInt(0)&&payload.value%def.value===BigInt(0):floatSafeRemainder(payload.value,def.value)===0)||payload.issues.push(
{origin:typeof payload.value,code:"not_multiple_of",divisor:def.value,input:payload.value,inst,continue:!def.abort})}}),$ZodCheckNumberFormat=$constructor("$Zod\
CheckNumberFormat",(inst,def)=>{$ZodCheck.init(inst,def),def.format=def.format||"float64";let isInt=def.format?.includes("int"),origin=isInt?"int":"number",[minimum,
maximum]=NUMBER_FORMAT_RANGES[def.format];inst._zod.check=payload=>{let input=payload.value;if(isInt){if(!Number.isInteger(input)){payload.issues.push({expected:origin,
format:def.format,code:"invalid_type",continue:!1,input,inst});return}if(!Number.isSafeInteger(input)){input>0?payload.issues.push({input,code:"too_big",maximum:Number.
MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst,origin,inclusive:!0,continue:!def.abort}):payload.issues.push({input,code:"too_smal\
l",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst,origin,inclusive:!0,continue:!def.abort});return}}input<minimum&&
payload.issues.push({origin:"number",input,code:"too_small",minimum,inclusive:!0,inst,continue:!def.abort}),input>maximum&&payload.issues.push({origin:"number",
input,code:"too_big",maximum,inclusive:!0,inst,continue:!def.abort})}});var $ZodCheckMaxLength=$constructor("$ZodCheckMaxLength",(inst,def)=>{var _a3;$ZodCheck.init(inst,def),(_a3=inst._zod.def).when??(_a3.when=_whenHasLength),inst.
_zod.check=payload=>{let input=payload.value,units=input.length;if((typeof input=="string"&&units>def.maximum?codePointLength(input):units)<=def.maximum)return;
let origin=getLengthableOrigin(input);payload.issues.push({origin,code:"too_big",maximum:def.maximum,inclusive:!0,input,inst,continue:!def.abort})}}),$ZodCheckMinLength=$constructor(
"$ZodCheckMinLength",(inst,def)=>{var _a3;$ZodCheck.init(inst,def),(_a3=inst._zod.def).when??(_a3.when=_whenHasLength),inst._zod.check=payload=>{let input=payload.
value,units=input.length;if((typeof input=="string"&&units>=def.minimum&&units<def.minimum*2?codePointLength(input):units)>=def.minimum)return;let origin=getLengthableOrigin(
input);payload.issues.push({origin,code:"too_small",minimum:def.minimum,inclusive:!0,input,inst,continue:!def.abort})}}),$ZodCheckLengthEquals=$constructor("$Zo\
dCheckLengthEquals",(inst,def)=>{var _a3;$ZodCheck.init(inst,def),(_a3=inst._zod.def).when??(_a3.when=_whenHasLength),inst._zod.check=payload=>{let input=payload.
value,units=input.length,length=typeof input=="string"&&units>=def.length&&units<=def.length*2?codePointLength(input):units;if(length===def.length)return;let origin=getLengthableOrigin(
input),tooBig=length>def.length;payload.issues.push({origin,...tooBig?{code:"too_big",maximum:def.length}:{code:"too_small",minimum:def.length},inclusive:!0,exact:!0,
input:payload.value,inst,continue:!def.abort})}}),$ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(inst,def)=>{var _a3,_b;$ZodCheck.init(inst,def),def.
pattern?(_a3=inst._zod).check??(_a3.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&payload.issues.push({origin:"string",code:"invalid\
_format",format:def.format,input:payload.value,...def.pattern?{pattern:def.pattern.toString()}:{},inst,continue:!def.abort})}):(_b=inst._zod).check??(_b.check=()=>{})}),
$ZodCheckRegex=$constructor("$ZodCheckRegex",(inst,def)=>{$ZodCheckStringFormat.init(inst,def),inst._zod.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(
payload.value)&&payload.issues.push({origin:"string",code:"invalid_format",format:"regex",input:payload.value,pattern:def.pattern.toString(),inst,continue:!def.
abort})}}),$ZodCheckLowerCase=$constructor("$ZodCheckLowerCase",(inst,def)=>{def.pattern??(def.pattern=lowercase),$ZodCheckStringFormat.init(inst,def)}),$ZodCheckUpperCase=$constructor(
"$ZodCheckUpperCase",(inst,def)=>{def.pattern??(def.pattern=uppercase),$ZodCheckStringFormat.init(inst,def)}),$ZodCheckIncludes=$constructor("$ZodCheckIncludes",
(inst,def)=>{$ZodCheck.init(inst,def);let escapedRegex=escapeRegex(def.includes),pattern=new RegExp(typeof def.position=="number"?`^[\\s\\S]{${def.position},}${escapedRegex}`:
escapedRegex);def.pattern=pattern,inst._zod.check=payload=>{payload.value.includes(def.includes,def.position)||payload.issues.push({origin:"string",code:"invali\
d_format",format:"includes",includes:def.includes,input:payload.value,inst,continue:!def.abort})}}),$ZodCheckStartsWith=$constructor("$ZodCheckStartsWith",(inst,def)=>{
$ZodCheck.init(inst,def);let pattern=new RegExp(`^${escapeRegex(def.prefix)}.*`);def.pattern??(def.pattern=pattern),inst._zod.check=payload=>{payload.value.startsWith(
def.prefix)||payload.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:def.prefix,input:payload.value,inst,continue:!def.abort})}}),
$ZodCheckEndsWith=$constructor("$ZodCheckEndsWith",(inst,def)=>{$ZodCheck.init(inst,def);let pattern=new RegExp(`.*${escapeRegex(def.suffix)}$`);def.pattern??(def.
pattern=pattern),inst._zod.check=payload=>{payload.value.endsWith(def.suffix)||payload.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:def.
suffix,input:payload.value,inst,continue:!def.abort})}});var $ZodCheckOverwrite=$constructor("$ZodCheckOverwrite",(inst,def)=>{$ZodCheck.init(inst,def),inst._zod.check=payload=>{payload.value=def.tx(payload.value)}});var Doc=class{constructor(args=[],closed={}){this.content=[],this.indent=0,this.args=args,this.closed=closed}indented(fn2){this.indent+=1;try{fn2(this)}finally{
this.indent-=1}}write(arg){if(typeof arg=="function"){arg(this,{execution:"sync"}),arg(this,{execution:"async"});return}let lines=arg.split(`
`).filter(x2=>x2),minIndent=Math.min(...lines.map(x2=>x2.length-x2.trimStart().length)),dedented=lines.map(x2=>x2.slice(minIndent)).map(x2=>" ".repeat(this.indent*
2)+x2);for(let line of dedented)this.content.push(line)}compile(){let F=Function,content=this?.content??[""];return new F(...Object.keys(this.closed),`return fu\
nction (${this.args.join(", ")}) {
${content.join(`
`)}
};`)(...Object.values(this.closed))}};var version={major:4,minor:7,patch:4};var $ZodType=$constructor("$ZodType",(inst,def)=>{inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||{},inst._zod.version=version;let defChecks=inst.
_zod.def.checks,checks=inst._zod.traits.has("$ZodCheck")?[inst,...defChecks??[]]:defChecks?.length?[...defChecks]:[];for(let ch of checks)for(let fn2 of ch._zod.
onattach)fn2(inst);if(checks.length){let runChecks=(payload,checks2,ctx)=>{if(payload.memo)return payload;let isAborted=aborted(payload),asyncResult;for(let ch of checks2){
if(ch._zod.def.when){if(explicitlyAborted(payload)||payload.stopped&&ctx?.abortEarly||!ch._zod.def.when(payload))continue}else if(isAborted){payload.stopped=!0;
continue}let currLen=payload.issues.length,_=ch._zod.check(payload);if(_ instanceof Promise){if(ctx?.async===!1)throw new $ZodAsyncError(_);_.catch(()=>{})}if(asyncResult||
_ instanceof Promise)asyncResult=(asyncResult??Promise.resolve()).then(async()=>{await _,payload.issues.length!==currLen&&(attachSchema(payload.issues,currLen,inst),
isAborted||(isAborted=aborted(payload,currLen)))}),asyncResult.catch(()=>{});else{if(payload.issues.length===currLen)continue;attachSchema(payload.issues,currLen,
inst),isAborted||(isAborted=aborted(payload,currLen))}}return asyncResult?asyncResult.then(()=>payload):payload},handleCanaryResult=(canary,payload,ctx)=>{if(aborted(
canary))return canary;let checkResult=runChecks(payload,checks,ctx);if(checkResult instanceof Promise){if(ctx.async===!1)throw new $ZodAsyncError(checkResult);return checkResult.
then(checkResult2=>inst._zod.parse(checkResult2,ctx))}return inst._zod.parse(checkResult,ctx)};inst._zod.run=(payload,ctx)=>{if(ctx.skipChecks)return inst._zod.
parse(payload,ctx);if(ctx.direction==="backward"){let canary=inst._zod.parse({value:payload.value,issues:[]},{...ctx,skipChecks:!0});return canary instanceof Promise?
canary.then(canary2=>handleCanaryResult(canary2,payload,ctx)):handleCanaryResult(canary,payload,ctx)}let result=inst._zod.parse(payload,ctx);if(result instanceof
Promise){if(ctx.async===!1)throw new $ZodAsyncError(result);return result.then(result2=>runChecks(result2,checks,ctx))}return runChecks(result,checks,ctx)}}},{get"\
~standard"(){return hide(this,"~standard",standardProps(this))},set"~standard"(value){own(this,"~standard",value)}}),toStandardResult=(r,ctx)=>r.issues.length?{
issues:r.issues.map(iss=>finalizeIssue(iss,ctx,config()))}:{value:r.value};async function validateAsync2(inst,value){let ctx={async:!0};return toStandardResult(
await inst._zod.run({value,issues:[]},ctx),ctx)}function standardProps(inst){return{validate:value=>{let ctx={async:!1};try{let r=inst._zod.run({value,issues:[]},
ctx);if(!(r instanceof Promise))return toStandardResult(r,ctx);r.catch(()=>{})}catch{}return validateAsync2(inst,value)},vendor:"zod",version:1}}var $ZodString=$constructor(
"$ZodString",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=def.pattern??anyString,inst._zod.parse=(payload,_)=>{if(def.coerce)try{payload.value=String(
payload.value)}catch{}return typeof payload.value=="string"||payload.issues.push({expected:"string",code:"invalid_type",input:payload.value,inst}),payload}}),$ZodStringFormat=$constructor(
"$ZodStringFormat",(inst,def)=>{$ZodCheckStringFormat.init(inst,def),$ZodString.init(inst,def)}),$ZodGUID=$constructor("$ZodGUID",(inst,def)=>{def.pattern??(def.
pattern=guid),$ZodStringFormat.init(inst,def)}),$ZodUUID=$constructor("$ZodUUID",(inst,def)=>{if(def.version){let v={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[def.
version];if(v===void 0)throw new Error(`Invalid UUID version: "${def.version}"`);def.pattern??(def.pattern=uuid(v))}else def.pattern??(def.pattern=uuid());$ZodStringFormat.
init(inst,def)}),$ZodEmail=$constructor("$ZodEmail",(inst,def)=>{def.pattern??(def.pattern=email),$ZodStringFormat.init(inst,def)}),URL_BAD_FORMAT=1,URL_UNPARSEABLE=2;
function canParseURL(input){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(input):(new URL(input),!0)}catch{return!1}}function validateURL(trimmed,def){
return!("normalize"in def)&&!("hostname"in def)&&!("protocol"in def)?canParseURL(trimmed)||URL_UNPARSEABLE:parseURLObject(trimmed,def)}var backslashInAuthority=/^[^:]*:[/\\\t\n\r]*[^/\\?#]*\\/;
function parseURLObject(trimmed,def){let bare=!def.normalize&&def.protocol&&!/^https?:\/\//i.test(trimmed);if(bare&&def.protocol.source===httpProtocol.source||!def.
normalize&&trimmed.includes("\\")&&backslashInAuthority.test(trimmed))return URL_BAD_FORMAT;try{let URLStatic=URL,url2=typeof URLStatic.parse=="function"?URLStatic.
parse(trimmed):new URL(trimmed);return url2?bare&&/^https?:$/.test(url2.protocol)?URL_BAD_FORMAT:url2:URL_UNPARSEABLE}catch{return URL_UNPARSEABLE}}var asciiTabOrNewline=/[\t\n\r]/g,
hasAsciiTabOrNewline=/[\t\n\r]/;function stripTabAndNewline(value){return hasAsciiTabOrNewline.test(value)?value.replace(asciiTabOrNewline,""):value}function urlHostnameOk(url2,hostname){
return hostname.lastIndex=0,hostname.test(url2.hostname)}function urlProtocolOk(url2,protocol){return protocol.lastIndex=0,protocol.test(url2.protocol.endsWith(
":")?url2.protocol.slice(0,-1):url2.protocol)}var $ZodURL=$constructor("$ZodURL",(inst,def)=>{$ZodStringFormat.init(inst,def),inst._zod.check=payload=>{try{let trimmed=payload.
value.trim(),url2=validateURL(trimmed,def);if(url2===URL_BAD_FORMAT){payload.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:payload.
value,inst,continue:!def.abort});return}if(url2===URL_UNPARSEABLE){payload.issues.push({code:"invalid_format",format:"url",input:payload.value,inst,continue:!def.
abort});return}if(url2===!0){payload.value=stripTabAndNewline(trimmed);return}def.hostname&&!urlHostnameOk(url2,def.hostname)&&payload.issues.push({code:"invali\
d_format",format:"url",note:"Invalid hostname",pattern:def.hostname.source,input:payload.value,inst,continue:!def.abort}),def.protocol&&!urlProtocolOk(url2,def.
protocol)&&payload.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:def.protocol.source,input:payload.value,inst,continue:!def.abort}),
payload.value=def.normalize?url2.href:stripTabAndNewline(trimmed);return}catch{payload.issues.push({code:"invalid_format",format:"url",input:payload.value,inst,
continue:!def.abort})}}}),$ZodEmoji=$constructor("$ZodEmoji",(inst,def)=>{def.pattern??(def.pattern=emoji()),$ZodStringFormat.init(inst,def)}),$ZodNanoID=$constructor(
"$ZodNanoID",(inst,def)=>{if(def.length!==void 0&&(!Number.isInteger(def.length)||def.length<1))throw new Error(`Invalid nanoid length: ${def.length}`);def.pattern??
(def.pattern=def.length===void 0?nanoid:nanoidOfLength(def.length)),$ZodStringFormat.init(inst,def)}),$ZodCUID=$constructor("$ZodCUID",(inst,def)=>{def.pattern??
(def.pattern=cuid),$ZodStringFormat.init(inst,def)}),$ZodCUID2=$constructor("$ZodCUID2",(inst,def)=>{def.pattern??(def.pattern=cuid2),$ZodStringFormat.init(inst,
def)}),$ZodULID=$constructor("$ZodULID",(inst,def)=>{def.pattern??(def.pattern=ulid),$ZodStringFormat.init(inst,def)}),$ZodXID=$constructor("$ZodXID",(inst,def)=>{
def.pattern??(def.pattern=xid),$ZodStringFormat.init(inst,def)}),$ZodKSUID=$constructor("$ZodKSUID",(inst,def)=>{def.pattern??(def.pattern=ksuid),$ZodStringFormat.
init(inst,def)}),$ZodISODateTime=$constructor("$ZodISODateTime",(inst,def)=>{def.pattern??(def.pattern=datetime(def)),$ZodStringFormat.init(inst,def)}),$ZodISODate=$constructor(
"$ZodISODate",(inst,def)=>{def.pattern??(def.pattern=date),$ZodStringFormat.init(inst,def)}),$ZodISOTime=$constructor("$ZodISOTime",(inst,def)=>{def.pattern??(def.
pattern=time(def)),$ZodStringFormat.init(inst,def)}),$ZodISODuration=$constructor("$ZodISODuration",(inst,def)=>{def.pattern??(def.pattern=duration),$ZodStringFormat.
init(inst,def)}),$ZodIPv4=$constructor("$ZodIPv4",(inst,def)=>{def.pattern??(def.pattern=ipv4),$ZodStringFormat.init(inst,def)}),ipv6Alphabet=/^[0-9a-fA-F:.]+$/;
function isValidIPv6(value){return ipv6Alphabet.test(value)?canParseURL(`http://[${value}]`):!1}var $ZodIPv6=$constructor("$ZodIPv6",(inst,def)=>{def.pattern??(def.
pattern=ipv6),$ZodStringFormat.init(inst,def),inst._zod.check=payload=>{isValidIPv6(payload.value)||payload.issues.push({code:"invalid_format",format:"ipv6",input:payload.
value,inst,continue:!def.abort})}});var $ZodCIDRv4=$constructor("$ZodCIDRv4",(inst,def)=>{def.pattern??(def.pattern=cidrv4),$ZodStringFormat.init(inst,def)});function isValidCIDRv6(value){let parts=value.
split("/");if(parts.length!==2)return!1;let[address,prefix]=parts;if(!prefix)return!1;let prefixNum=Number(prefix);return`${prefixNum}`!==prefix||!Number.isInteger(
prefixNum)||prefixNum<0||prefixNum>128?!1:isValidIPv6(address)}var $ZodCIDRv6=$constructor("$ZodCIDRv6",(inst,def)=>{def.pattern??(def.pattern=cidrv6),$ZodStringFormat.
init(inst,def),inst._zod.check=payload=>{isValidCIDRv6(payload.value)||payload.issues.push({code:"invalid_format",format:"cidrv6",input:payload.value,inst,continue:!def.
abort})}});function isValidBase64(data){if(data==="")return!0;if(/\s/.test(data)||data.length%4!==0)return!1;try{return atob(data),!0}catch{return!1}}var base64Charset=/^[0-9a-zA-Z+/]*={0,2}$/,
$ZodBase64=$constructor("$ZodBase64",(inst,def)=>{def.pattern??(def.pattern=base64Charset),$ZodStringFormat.init(inst,def),inst._zod.check=payload=>{isValidBase64(
payload.value)||payload.issues.push({code:"invalid_format",format:"base64",input:payload.value,inst,continue:!def.abort})}}),base64urlCharset=/^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data){if(!base64urlCharset.test(data))return!1;let base642=data.replace(/[-_]/g,c=>c==="-"?"+":"/"),padded=base642.padEnd(Math.ceil(base642.
length/4)*4,"=");return isValidBase64(padded)}var $ZodBase64URL=$constructor("$ZodBase64URL",(inst,def)=>{def.pattern??(def.pattern=base64urlCharset),$ZodStringFormat.
init(inst,def),inst._zod.check=payload=>{isValidBase64URL(payload.value)||payload.issues.push({code:"invalid_format",format:"base64url",input:payload.value,inst,
continue:!def.abort})}}),$ZodE164=$constructor("$ZodE164",(inst,def)=>{def.pattern??(def.pattern=e164),$ZodStringFormat.init(inst,def)});function isValidJWT(token,algorithm=null){try{let tokensParts=token.split(".");if(tokensParts.length!==3)return!1;let[header]=tokensParts;if(!header)return!1;let parsedHeader=JSON.
parse(atob(header.replace(/-/g,"+").replace(/_/g,"/")));return!("typ"in parsedHeader&&parsedHeader?.typ!=="JWT"||!parsedHeader.alg||algorithm&&(!("alg"in parsedHeader)||
parsedHeader.alg!==algorithm))}catch{return!1}}var $ZodJWT=$constructor("$ZodJWT",(inst,def)=>{$ZodStringFormat.init(inst,def),inst._zod.check=payload=>{isValidJWT(
payload.value,def.alg)||payload.issues.push({code:"invalid_format",format:"jwt",input:payload.value,inst,continue:!def.abort})}});var $ZodNumber=$constructor("$ZodNumber",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=number,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.
value=Number(payload.value)}catch{}let input=payload.value;if(typeof input=="number"&&!Number.isNaN(input)&&Number.isFinite(input))return payload;let received=typeof input==
"number"?Number.isNaN(input)?"NaN":Number.isFinite(input)?void 0:String(input):void 0;return payload.issues.push({expected:"number",code:"invalid_type",input,inst,
...received?{received}:{}}),payload}}),$ZodNumberFormat=$constructor("$ZodNumberFormat",(inst,def)=>{$ZodCheckNumberFormat.init(inst,def),$ZodNumber.init(inst,def)}),
$ZodBoolean=$constructor("$ZodBoolean",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=boolean,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.
value=!!payload.value}catch{}let input=payload.value;return typeof input=="boolean"||payload.issues.push({expected:"boolean",code:"invalid_type",input,inst}),payload}});var $ZodUnknown=$constructor("$ZodUnknown",(inst,def)=>{$ZodType.init(inst,def),inst._zod.parse=payload=>payload}),$ZodNever=$constructor("$ZodNever",(inst,def)=>{
$ZodType.init(inst,def),inst._zod.parse=(payload,_ctx)=>(payload.issues.push({expected:"never",code:"invalid_type",input:payload.value,inst}),payload)});function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.min(...caps.map(c=>c[0])),parse2=inst._zod.parse;inst._zod.
parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&ctx?.direction==="backward"==!!ctx?.skipChecks){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>
max&&ch._zod.def.when(payload)){let start=payload.issues.length;return ch._zod.check(payload),payload.issues[start].continue=!1,attachSchema(payload.issues,start,
inst),payload}}return parse2(payload,ctx)}}var arraySize=input=>Array.isArray(input)?input.length:-1;function handleArrayResult(result,final,index){result.issues.length&&pushPrefixed(final.issues,index,result.issues),final.value[index]=result.value}var $ZodArray=$constructor(
"$ZodArray",(inst,def)=>{$ZodType.init(inst,def);let memo2=globalConfig.memoizer;memo2?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!Array.
isArray(input))return payload.issues.push({expected:"array",code:"invalid_type",input,inst}),payload;payload.value=memo2?memo2.alloc(inst,payload,Array(input.length),
ctx):Array(input.length);let proms=[],abortEarly=ctx?.abortEarly;for(let i=0;i<input.length;i++){let item=input[i],result=def.element._zod.run({value:item,issues:[]},
ctx);if(result instanceof Promise)proms.push(result.then(result2=>handleArrayResult(result2,payload,i)));else if(handleArrayResult(result,payload,i),abortEarly&&
result.issues.length!==0&&aborted(result)){payload.stopped=!0;break}}return proms.length?Promise.all(proms).then(()=>payload):payload},capSize(inst,arraySize)});
function handlePropertyResult(result,final,key,input,optin,optout){let isPresent=key in input,isOptionalOut=optout==="optional";if(!(!isPresent&&isOptionalOut&&
optin==="optional")){if(result.issues.length){if(optin!==void 0&&isOptionalOut&&!isPresent)return;pushPrefixed(final.issues,key,result.issues)}if(!isPresent&&optin===
void 0){result.issues.length||final.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[key]});return}result.value===void 0?(isPresent||optin===
"defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.value[key]=result.value}}var NO_SYMBOL_KEYS=[];function normalizeDef(def){let keys=Object.keys(def.
shape),ownSymbols=Object.getOwnPropertySymbols(def.shape),symbolKeys=ownSymbols.length?ownSymbols:NO_SYMBOL_KEYS,allKeys=symbolKeys.length?[...keys,...symbolKeys]:
keys;for(let k of allKeys)if(!def.shape?.[k]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);let okeys=optionalKeys(
def.shape);return{...def,allKeys,symbolKeys,keySet:new Set(keys),numKeys:keys.length,optionalKeys:new Set(okeys),inherited:allKeys.some(k=>k in Object.prototype)}}
var normalizedDefs=new WeakMap;function normalized(def){let value=normalizedDefs.get(def);return value||(value=normalizeDef(def),normalizedDefs.set(def,value)),
value}function handleCatchall(proms,input,payload,ctx,def,inst,abortEarly){let unrecognized=[],keySet=def.keySet,_catchall=def.catchall._zod,t=_catchall.def.type,
optin=_catchall.optin,optout=_catchall.optout,seen=0;for(let key in input){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen)){payload.stopped=
!0;break}seen=payload.issues.length}if(keySet.has(key))continue;if(key==="__proto__"){t==="never"&&unrecognized.push(key);continue}if(t==="never"){unrecognized.
push(key);continue}let r=_catchall.run({value:input[key],issues:[]},ctx);r instanceof Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,input,optin,
optout))):handlePropertyResult(r,payload,key,input,optin,optout)}return unrecognized.length&&payload.issues.push({code:"unrecognized_keys",keys:unrecognized,input,
inst,continue:!0}),proms.length?Promise.all(proms).then(()=>payload):payload}var $ZodObject=$constructor("$ZodObject",(inst,def)=>{$ZodType.init(inst,def);let desc=Object.
getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.get.raw:def.shape??{};if(sh){let get=()=>{let newSh={...sh};return Object.defineProperty(def,"shape",{value:newSh}),
get.raw=newSh,newSh};get.raw=sh,Object.defineProperty(def,"shape",{get})}defineLazyInternal(inst,"propValues",zod=>{let shape=zod.def.shape,propValues=Object.create(
null);for(let key in shape){let field=shape[key]._zod;field.values&&(propValues[key]=new Set(field.values),field.optin!==void 0&&propValues[key].add(void 0))}return propValues});
let isObject2=isObject,catchall=def.catchall,value,memo2=globalConfig.memoizer;memo2?.attach(inst),inst._zod.parse=(payload,ctx)=>{value??(value=normalized(def));
let input=payload.value;if(!isObject2(input))return payload.issues.push({expected:"object",code:"invalid_type",input,inst}),payload;payload.value=memo2?memo2.alloc(
inst,payload,{},ctx):{};let proms=[],{shape,inherited}=value,abortEarly=ctx?.abortEarly,seen=payload.issues.length;for(let key of value.allKeys){if(abortEarly&&
payload.issues.length!==seen){if(aborted(payload,seen)){payload.stopped=!0;break}seen=payload.issues.length}if(key==="__proto__")continue;let el=shape[key],optin=el.
_zod.optin,optout=el._zod.optout,source=inherited&&shadowsMember(key,optin)?keySource(input,key):input,r=el._zod.run({value:source[key],issues:[]},ctx);r instanceof
Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,source,optin,optout))):handlePropertyResult(r,payload,key,source,optin,optout)}return catchall?
handleCatchall(proms,input,payload,ctx,value,inst,abortEarly===!0):proms.length?Promise.all(proms).then(()=>payload):payload}});function keyIssues(payload,result,key,ctx,out){
let stop=!1;for(let iss of result.issues)iss.path?iss.path.unshift(key):iss.path=[key],payload.issues.push(iss),iss.continue!==!0&&(stop=!0);return!stop||!ctx?.
abortEarly?!1:(payload.value=out,payload.stopped=!0,!0)}function keyMissing(payload,key,ctx,out){return payload.issues.push({code:"invalid_type",expected:"nonop\
tional",input:void 0,path:[key]}),ctx?.abortEarly?(payload.value=out,payload.stopped=!0,!0):!1}var $ZodObjectJIT=$constructor("$ZodObjectJIT",(inst,def)=>{$ZodObject.
init(inst,def);let superParse=inst._zod.parse,memo2=globalConfig.memoizer,generateFastpass=shape=>{let{allKeys,symbolKeys:syms}=normalized(def),doc=new Doc(["pa\
yload","ctx"],{shape,inst,memo:memo2,syms,fail:keyIssues,missing:keyMissing,keySource});doc.write("const input = payload.value;"),doc.write(memo2?"const newResu\
lt = memo.alloc(inst, payload, {}, ctx);":"const newResult = {};");for(let i=0;i<allKeys.length;i++){let key=allKeys[i];if(key==="__proto__")continue;let id=`ke\
y_${i}`,k=typeof key=="symbol"?`syms[${syms.indexOf(key)}]`:esc(key),optin=shape[key]._zod.optin,fail=`${id}.issues.length && fail(payload, ${id}, ${k}, ctx, ne\
wResult)`,source=shadowsMember(key,optin)?`keySource(input, ${k})`:"input";if(doc.write(`const ${id} = shape[${k}]._zod.run({ value: ${source}[${k}], issues: []\
 }, ctx);`),optin===void 0)doc.write(`const ${id}_present = ${k} in ${source};
if (${id}.issues.length ? fail(payload, ${id}, ${k}, ctx, newResult) : !${id}_present && missing(payload, ${k}, ctx, newResult)) return payload;
if (${id}_present) newResult[${k}] = ${id}.value;`);else if(shape[key]._zod.optout==="optional"){let assign=optin==="optional"?`${id}_present`:`${id}.value !== \
undefined || ${id}_present`;doc.write(`const ${id}_present = ${k} in ${source};
if (!${id}.issues.length || ${id}_present) {
  if (${fail}) return payload;
  if (${assign}) newResult[${k}] = ${id}.value;
}`)}else doc.write(`if (${fail}) return payload;`),doc.write(optin==="defaulted"?`newResult[${k}] = ${id}.value;`:`if (${id}.value !== undefined || ${k} in ${source}\
) newResult[${k}] = ${id}.value;`)}return doc.write("payload.value = newResult;"),doc.write("return payload;"),doc.compile()},fastpass,warm=globalConfig.jitWarmup??
2,isObject2=isObject,jit=!globalConfig.jitless,catchall=def.catchall,value;inst._zod.parse=(payload,ctx)=>{if(jit&&ctx?.async===!1&&ctx.jitless!==!0&&(fastpass||
warm--<=0&&allowsEval.value)){let input=payload.value;return isObject2(input)?(fastpass??(fastpass=generateFastpass(def.shape)),payload=fastpass(payload,ctx),catchall?
(value??(value=normalized(def)),handleCatchall([],input,payload,ctx,value,inst,ctx.abortEarly===!0)):payload):(payload.issues.push({expected:"object",code:"inva\
lid_type",input,inst}),payload)}return superParse(payload,ctx)}});function handleUnionResults(results,final,inst,ctx){for(let result of results)if(result.issues.
length===0)return final.value=result.value,final;let matched=results.filter(r=>!aborted(r));return matched.length||(matched=results.filter(r=>!r.aborted&&r.issues.
every(iss=>iss.continue!==void 0))),matched.length===1?(final.value=matched[0].value,final.issues.length&&(matched[0].issues=[...final.issues,...matched[0].issues]),
matched[0]):(final.issues.push({code:"invalid_union",input:final.value,inst,errors:results.map(result=>result.issues.map(iss=>finalizeIssue(iss,ctx,config())))}),
final)}var $ZodUnion=$constructor("$ZodUnion",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.options.some(o=>o._zod.optin==="\
defaulted")?"defaulted":zod.def.options.some(o=>o._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(inst,"optout",zod=>zod.def.options.some(o=>o._zod.optout===
"optional")?"optional":void 0),defineLazyInternal(inst,"values",zod=>{if(zod.def.options.every(o=>o._zod.values))return new Set(zod.def.options.flatMap(option=>Array.
from(option._zod.values)))}),defineLazyInternal(inst,"pattern",zod=>{if(zod.def.options.every(o=>o._zod.pattern)){let patterns=zod.def.options.map(o=>o._zod.pattern);
return new RegExp(`^(${patterns.map(p=>cleanRegex(p.source)).join("|")})$`)}});let first=def.options.length===1?def.options[0]._zod.run:null;inst._zod.parse=(payload,ctx)=>{
if(first)return first(payload,ctx);let async=!1,results=[];for(let option of def.options){let result=option._zod.run({value:payload.value,issues:[]},ctx);if(result instanceof
Promise)async=!0;else if(result.issues.length===0){if(!async||!ctx.async)return async&&Promise.allSettled(results),payload.issues.length&&(result.issues=payload.
issues),result;results.push(result);break}results.push(result)}return async?Promise.all(results).then(results2=>handleUnionResults(results2,payload,inst,ctx)):handleUnionResults(
results,payload,inst,ctx)}});function discriminatorMap(def){let map=new Map;for(let option of def.options){let values=option._zod.propValues?.[def.discriminator];if(!values||values.size===0)
throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);for(let value of values)if(map.has(value)){if(value!==void 0)throw new Error(
`Duplicate discriminator value "${String(value)}"`);map.set(value,null)}else map.set(value,option)}return map}var $ZodDiscriminatedUnion=$constructor("$ZodDiscr\
iminatedUnion",(inst,def)=>{def.inclusive=!1,$ZodUnion.init(inst,def);let _super=inst._zod.parse;defineLazyInternal(inst,"propValues",zod=>{let propValues=Object.
create(null),undefinedCount=0;for(let option of zod.def.options){let pv=option._zod.propValues;if(!pv||Object.keys(pv).length===0)throw new Error(`Invalid discr\
iminated union option at index "${zod.def.options.indexOf(option)}"`);pv[zod.def.discriminator]?.has(void 0)&&undefinedCount++;for(let[k,v]of Object.entries(pv)){
propValues[k]??(propValues[k]=new Set);for(let val of v)propValues[k].add(val)}}return!zod.def.unionFallback&&undefinedCount>1&&propValues[zod.def.discriminator]?.
delete(void 0),propValues}),def.options.forEach((option,i)=>{let propShape=rawShape(option._zod.def);if(propShape&&!Object.prototype.hasOwnProperty.call(propShape,
def.discriminator))throw new Error(`Invalid discriminated union option at index "${i}"`)});let disc=cached(()=>discriminatorMap(def)),inherited=def.discriminator in
Object.prototype;inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!isObject(input))return payload.issues.push({code:"invalid_type",expected:"object",input,
inst}),payload;let value=(inherited?keySource(input,def.discriminator):input)[def.discriminator],opt=disc.value.get(value);return opt&&(value!==void 0||ctx.direction!==
"backward")?opt._zod.run(payload,ctx):def.unionFallback||ctx.direction==="backward"?_super(payload,ctx):(payload.issues.push({code:"invalid_union",errors:[],note:"\
No matching discriminator",discriminator:def.discriminator,options:Array.from(disc.value.keys()).filter(value2=>disc.value.get(value2)!==null),input,path:[def.discriminator],
inst}),payload)}}),$ZodIntersection=$constructor("$ZodIntersection",(inst,def)=>{$ZodType.init(inst,def),inst._zod.parse=(payload,ctx)=>{let input=payload.value,
left=def.left._zod.run({value:input,issues:[]},ctx),right=def.right._zod.run({value:input,issues:[]},ctx);return left instanceof Promise||right instanceof Promise?
Promise.all([left,right]).then(([left2,right2])=>handleIntersectionResults(payload,left2,right2,def.independent)):handleIntersectionResults(payload,left,right,def.
independent)}});function mergeValues(a,b,seen,independent){if(a===b||Object.is(a,b)||a instanceof Date&&b instanceof Date&&Object.is(+a,+b))return{valid:!0,data:a};
let isObj=isPlainObject(a)&&isPlainObject(b);if(!isObj&&(!Array.isArray(a)||!Array.isArray(b)||a.length!==b.length))return independent?{valid:!0,data:b===void 0?
a:b}:{valid:!1,mergeErrorPath:[]};let row=seen?.get(a),prev=row instanceof Map?row.get(b):row?.[0]===b?row[1]:void 0;if(prev)return{valid:!0,data:prev};let merged=isObj?
{...a,...b}:[];seen&&(row?row instanceof Map?row.set(b,merged):seen.set(a,new Map([row,[b,merged]])):seen.set(a,[b,merged])),isObj&&Object.prototype.hasOwnProperty.
call(merged,"__proto__")&&delete merged.__proto__;let keys=isObj?Object.keys(a):void 0,length=keys?keys.length:a.length;for(let i=0;i<length;i++){let key=keys?keys[i]:
i;if(keys&&(key==="__proto__"||!Object.prototype.propertyIsEnumerable.call(b,key)))continue;let x2=a[key],y2=b[key];!seen&&x2!==y2&&x2!==null&&typeof x2=="objec\
t"&&(seen=new Map([[a,[b,merged]]]));let sharedValue=mergeValues(x2,y2,seen,independent);if(!sharedValue.valid)return{valid:!1,mergeErrorPath:[key,...sharedValue.
mergeErrorPath]};merged[key]=sharedValue.data}return{valid:!0,data:merged}}function handleIntersectionResults(result,left,right,independent){let unrecKeys=new Map,
unrecIssue,keyIssues2=new Map,collect=(iss,side)=>{let keys;if(independent)return!1;if(iss.code==="unrecognized_keys"&&!iss.path?.length)unrecIssue??(unrecIssue=
iss),keys=iss.keys;else if(iss.code==="invalid_key"&&iss.origin==="record"&&iss.path?.length===1){let k=String(iss.path[0]);keyIssues2.has(k)||keyIssues2.set(k,
iss),keys=[k]}else return!1;for(let k of keys){let flags=unrecKeys.get(k);flags||(flags={},unrecKeys.set(k,flags)),flags[side]=!0,iss===unrecIssue&&(flags.u=!0)}
return!0},n=result.issues.length;for(let iss of left.issues)collect(iss,"l")||result.issues.push(iss);for(let iss of right.issues)collect(iss,"r")||result.issues.
push(iss);let stopped=left.aborted||left.stopped||right.aborted||right.stopped,keep=stopped&&result.issues.length===n,aggregated=[],rejected=[];for(let[k,f]of unrecKeys)
!keep&&(!f.l||!f.r)||(f.u?aggregated.push(k):keyIssues2.has(k)&&rejected.push(keyIssues2.get(k)));aggregated.length&&result.issues.push({...unrecIssue,keys:aggregated});
for(let iss of rejected)result.issues.push(iss);stopped&&(result.stopped=!0);let merged=mergeValues(left.value,right.value,void 0,independent);if(!merged.valid){
if(stopped||aborted(result))return result;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged.mergeErrorPath)}`)}return result.value=merged.
data,result}var $ZodTuple=$constructor("$ZodTuple",(inst,def)=>{$ZodType.init(inst,def);let items=def.items,memo2=globalConfig.memoizer;memo2?.attach(inst),inst.
_zod.parse=(payload,ctx)=>{let input=payload.value;if(!Array.isArray(input))return payload.issues.push({input,inst,expected:"tuple",code:"invalid_type"}),payload;
payload.value=memo2?memo2.alloc(inst,payload,[],ctx):[];let proms=[],optinStart=getTupleOptStart(items,"optin"),optoutStart=getTupleOptStart(items,"optout");if(!def.
rest){if(input.length<optinStart)return payload.issues.push({code:"too_small",minimum:optinStart,inclusive:!0,input,inst,origin:"array"}),payload;input.length>items.
length&&payload.issues.push({code:"too_big",maximum:items.length,inclusive:!0,input,inst,origin:"array"})}let itemResults=new Array(items.length),abortEarly=def.
rest?ctx?.abortEarly:void 0,itemAborted=!1;for(let i=0;i<items.length;i++){let r=items[i]._zod.run({value:input[i],issues:[]},ctx);r instanceof Promise?proms.push(
r.then(rr2=>{itemResults[i]=rr2})):(itemResults[i]=r,abortEarly&&!itemAborted&&r.issues.length&&(itemAborted=aborted(r)))}let restStart=payload.issues.length;if(def.
rest&&!itemAborted){let seen=restStart;for(let i=items.length;i<input.length;i++){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen)){payload.
stopped=!0;break}seen=payload.issues.length}let result=def.rest._zod.run({value:input[i],issues:[]},ctx);result instanceof Promise?proms.push(result.then(r=>handleTupleResult(
r,payload,i))):handleTupleResult(result,payload,i)}}else itemAborted&&input.length>items.length&&(payload.stopped=!0);return proms.length?Promise.all(proms).then(
()=>handleTupleResults(itemResults,payload,items,input,optoutStart,restStart)):handleTupleResults(itemResults,payload,items,input,optoutStart,restStart)}});function getTupleOptStart(items,key){
for(let i=items.length-1;i>=0;i--)if(!(key==="optin"?items[i]._zod.optin!==void 0:items[i]._zod.optout==="optional"))return i+1;return 0}function handleTupleResult(result,final,index){
result.issues.length&&pushPrefixed(final.issues,index,result.issues),final.value[index]=result.value}function handleTupleResults(itemResults,final,items,input,optoutStart,restStart){
let restIssues=final.issues.length>restStart?final.issues.splice(restStart):void 0;for(let i=0;i<items.length;i++){let r=itemResults[i],isPresent=i<input.length;
if(!isPresent&&i>=optoutStart&&items[i]._zod.optin==="optional"){final.value.length=i;break}if(r.issues.length){if(!isPresent&&i>=optoutStart){final.value.length=
i;break}pushPrefixed(final.issues,i,r.issues)}final.value[i]=r.value}if(restIssues)for(let iss of restIssues)final.issues.push(iss);for(let i=final.value.length-
1;i>=input.length&&(items[i]._zod.optout==="optional"&&final.value[i]===void 0);i--)final.value.length=i;return final}function writeRecord(payload,key,outKey,result){
result.issues.length&&pushPrefixed(payload.issues,key,result.issues),outKey!==null&&(payload.value[outKey]=result.value)}function invalidKey(inst,key,result,ctx){
return{value:void 0,issues:[{code:"invalid_key",origin:"record",issues:result.issues.map(iss=>finalizeIssue(iss,ctx,config())),input:key,inst}]}}function missingKey(result){
return result.issues.length||result.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0}),result}function endRecord(payload,input,inst,keys){return keys&&
payload.issues.push({code:"unrecognized_keys",input,inst,keys,continue:!0}),payload}var $ZodRecord=$constructor("$ZodRecord",(inst,def)=>{$ZodType.init(inst,def);
let memo2=globalConfig.memoizer;memo2?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!isPlainObject(input))return payload.issues.push(
{expected:"record",code:"invalid_type",input,inst}),payload;let pending=[],unrecognized,values=def.keyType._zod.values;if(values&&!def.partial){payload.value=memo2?
memo2.alloc(inst,payload,{},ctx):{};let recordKeys=new Set;for(let key of values)if(typeof key=="string"||typeof key=="number"||typeof key=="symbol"){if(recordKeys.
add(typeof key=="number"?key.toString():key),key==="__proto__")continue;let keyResult=def.keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)
throw new Error("Async schemas not supported in object keys currently");if(keyResult.issues.length){let result2=invalidKey(inst,key,keyResult,ctx);pending.length?
pending.push([key,null,result2]):writeRecord(payload,key,null,result2);continue}let outKey=toPropertyKey(keyResult.value);if(outKey==="__proto__")continue;let value=input[key],
absent=value===void 0?!(key in input):shadowsMember(key,def.valueType._zod.optin)&&keySource(input,key)!==input,result=def.valueType._zod.run({value:absent?void 0:
value,issues:[]},ctx);absent&&def.valueType._zod.optin===void 0&&(result=result instanceof Promise?result.then(missingKey):missingKey(result)),pending.length||result instanceof
Promise?pending.push([key,outKey,result]):writeRecord(payload,key,outKey,result)}for(let key in input)if(!recordKeys.has(key))if(def.mode==="loose"){if(key==="_\
_proto__")continue;pending.length?pending.push([key,key,{value:input[key],issues:[]}]):payload.value[key]=input[key]}else unrecognized=unrecognized??[],unrecognized.
push(key)}else{payload.value=memo2?memo2.alloc(inst,payload,{},ctx):{};for(let key of Reflect.ownKeys(input)){if(!Object.prototype.propertyIsEnumerable.call(input,
key))continue;let keyResult=def.keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)throw new Error("Async schemas not supported in obje\
ct keys currently");if(typeof key=="string"&&number.test(key)&&keyResult.issues.length){let retryResult=def.keyType._zod.run({value:Number(key),issues:[]},ctx);
if(retryResult instanceof Promise)throw new Error("Async schemas not supported in object keys currently");retryResult.issues.length===0&&(keyResult=retryResult)}
if(keyResult.issues.length){if(def.mode==="loose"){if(key==="__proto__")continue;pending.length?pending.push([key,key,{value:input[key],issues:[]}]):payload.value[key]=
input[key]}else if(values)unrecognized=unrecognized??[],unrecognized.push(key);else{let result2=invalidKey(inst,key,keyResult,ctx);pending.length?pending.push([
key,null,result2]):writeRecord(payload,key,null,result2)}continue}let outKey=toPropertyKey(keyResult.value);if(key==="__proto__"||outKey==="__proto__")continue;
let result=def.valueType._zod.run({value:input[key],issues:[]},ctx);pending.length||result instanceof Promise?pending.push([key,outKey,result]):writeRecord(payload,
key,outKey,result)}}return pending.length?Promise.all(pending.map(w=>w[2])).then(results=>{for(let i=0;i<results.length;i++)writeRecord(payload,pending[i][0],pending[i][1],
results[i]);return endRecord(payload,input,inst,unrecognized)}):endRecord(payload,input,inst,unrecognized)}});var $ZodEnum=$constructor("$ZodEnum",(inst,def)=>{$ZodType.init(inst,def);let values=getEnumValues(def.entries),valuesSet=new Set(values);inst._zod.values=valuesSet,
defineLazyInternal(inst,"pattern",zod=>{let patternValues=getEnumValues(zod.def.entries).filter(k=>propertyKeyTypes.has(typeof k));return new RegExp(patternValues.
length?`^(${patternValues.map(o=>escapeRegex(o.toString())).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return valuesSet.
has(input)||payload.issues.push({code:"invalid_value",values,input,inst}),payload}}),$ZodLiteral=$constructor("$ZodLiteral",(inst,def)=>{$ZodType.init(inst,def);
let values=new Set(def.values);inst._zod.values=values,defineLazyInternal(inst,"pattern",zod=>{let vals=zod.def.values;return new RegExp(vals.length?`^(${vals.map(
o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;
return values.has(input)||payload.issues.push({code:"invalid_value",values:def.values,input,inst}),payload}});var $ZodTransform=$constructor("$ZodTransform",(inst,def)=>{$ZodType.init(inst,def),inst._zod.optin="optional",globalConfig.memoizer?.guard(inst),inst._zod.parse=
(payload,ctx)=>{if(ctx.direction==="backward")throw new $ZodEncodeError(inst.constructor.name);let start=payload.issues.length,_out=def.transform(payload.value,
payload);if(ctx.async)return(_out instanceof Promise?_out:Promise.resolve(_out)).then(output2=>(payload.value=output2,payload.issues.length!==start&&ownPaths(payload.
issues,start),payload));if(_out instanceof Promise)throw new $ZodAsyncError(_out);return payload.value=_out,payload.issues.length!==start&&ownPaths(payload.issues,
start),payload}});function handleOptionalResult(payload,result){return payload.value=result.issues.length?void 0:result.value,payload}var $ZodOptional=$constructor(
"$ZodOptional",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),inst.
_zod.optout="optional",defineLazyInternal(inst,"values",zod=>{let values=zod.def.innerType._zod.values;return values?new Set([...values,void 0]):void 0}),defineLazyInternal(
inst,"pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;return pattern?new RegExp(`^(${cleanRegex(pattern.source)})?$`):void 0}),inst._zod.parse=(payload,ctx)=>{
if(payload.value===void 0){if(def.innerType._zod.optin!=="defaulted")return payload;let result=def.innerType._zod.run({value:payload.value,issues:[]},ctx);return result instanceof
Promise?result.then(result2=>handleOptionalResult(payload,result2)):handleOptionalResult(payload,result)}return def.innerType._zod.run(payload,ctx)}}),$ZodExactOptional=$constructor(
"$ZodExactOptional",(inst,def)=>{$ZodOptional.init(inst,def),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),defineLazyInternal(inst,"patte\
rn",zod=>zod.def.innerType._zod.pattern),inst._zod.parse=(payload,ctx)=>def.innerType._zod.run(payload,ctx)}),$ZodNullable=$constructor("$ZodNullable",(inst,def)=>{
$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.def.innerType._zod.optout),
defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;return pattern?new RegExp(`^(${cleanRegex(pattern.source)}|null)$`):void 0}),
defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values?new Set([...zod.def.innerType._zod.values,null]):void 0),inst._zod.parse=(payload,ctx)=>payload.
value===null?payload:def.innerType._zod.run(payload,ctx)}),$ZodDefault=$constructor("$ZodDefault",(inst,def)=>{$ZodType.init(inst,def),inst._zod.optin="defaulte\
d",defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),inst._zod.parse=(payload,ctx)=>{if(ctx.direction==="backward")return def.innerType._zod.
run(payload,ctx);if(payload.value===void 0)return payload.value=def.defaultValue,payload;let result=def.innerType._zod.run(payload,ctx);return result instanceof
Promise?result.then(result2=>handleDefaultResult(result2,def)):handleDefaultResult(result,def)}});function handleDefaultResult(payload,def){return payload.value===
void 0&&(payload.value=def.defaultValue),payload}var $ZodPrefault=$constructor("$ZodPrefault",(inst,def)=>{$ZodType.init(inst,def),inst._zod.optin="defaulted",defineLazyInternal(
inst,"values",zod=>zod.def.innerType._zod.values),inst._zod.parse=(payload,ctx)=>(ctx.direction==="backward"||payload.value===void 0&&(payload.value=def.defaultValue),
def.innerType._zod.run(payload,ctx))}),$ZodNonOptional=$constructor("$ZodNonOptional",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"values",zod=>{
let v=zod.def.innerType._zod.values;return v?new Set([...v].filter(x2=>x2!==void 0)):void 0}),inst._zod.parse=(payload,ctx)=>{let result=def.innerType._zod.run(
payload,ctx);return result instanceof Promise?result.then(result2=>handleNonOptionalResult(result2,inst)):handleNonOptionalResult(result,inst)}});function handleNonOptionalResult(payload,inst){
return!payload.issues.length&&payload.value===void 0&&payload.issues.push({code:"invalid_type",expected:"nonoptional",input:payload.value,inst}),payload}function handleCatchResult(payload,result,def,ctx){return result.issues.length?(payload.value=def.catchValue({...result,value:payload.value,error:{issues:result.
issues.map(iss=>finalizeIssue(iss,ctx,config()))},input:payload.value}),payload):(payload.value=result.value,result.memo&&(payload.memo=!0),payload)}var $ZodCatch=$constructor(
"$ZodCatch",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),defineLazyInternal(
inst,"optout",zod=>zod.def.innerType._zod.optout),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),inst._zod.parse=(payload,ctx)=>{if(ctx.direction===
"backward")return def.innerType._zod.run(payload,ctx);let result=def.innerType._zod.run({value:payload.value,issues:[]},ctx);return result instanceof Promise?result.
then(result2=>handleCatchResult(payload,result2,def,ctx)):handleCatchResult(payload,result,def,ctx)}});var $ZodPipe=$constructor("$ZodPipe",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"values",zod=>zod.def.in._zod.values),defineLazyInternal(inst,
"optin",zod=>zod.def.in._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.def.out._zod.optout),defineLazyInternal(inst,"propValues",zod=>zod.def.in._zod.propValues),
inst._zod.parse=(payload,ctx)=>{if(ctx.direction==="backward"){let right=def.out._zod.run(payload,ctx);return right instanceof Promise?right.then(right2=>handlePipeResult(
right2,def.in,ctx)):handlePipeResult(right,def.in,ctx)}let left=def.in._zod.run(payload,ctx);return left instanceof Promise?left.then(left2=>handlePipeResult(left2,
def.out,ctx)):handlePipeResult(left,def.out,ctx)}});function handlePipeResult(left,next,ctx){return left.stopped||left.issues.some(iss=>iss.code!=="unrecognized\
_keys")?(left.aborted=!0,left):next._zod.run({value:left.value,issues:left.issues},ctx)}var $ZodReadonly=$constructor("$ZodReadonly",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"propValues",zod=>zod.def.innerType._zod.propValues),defineLazyInternal(
inst,"values",zod=>zod.def.innerType._zod.values),defineLazyInternal(inst,"optin",zod=>zod.def.innerType?._zod?.optin),defineLazyInternal(inst,"optout",zod=>zod.
def.innerType?._zod?.optout),inst._zod.parse=(payload,ctx)=>{if(ctx.direction==="backward")return def.innerType._zod.run(payload,ctx);let result=def.innerType._zod.
run(payload,ctx);return result instanceof Promise?result.then(handleReadonlyResult):handleReadonlyResult(result)}});function handleReadonlyResult(payload){return!payload.
memo&&!payload.issues.length&&(payload.value=Object.freeze(payload.value)),payload}var $ZodCustom=$constructor("$ZodCustom",(inst,def)=>{$ZodCheck.init(inst,def),$ZodType.init(inst,def),inst._zod.parse=(payload,_)=>payload,inst._zod.check=payload=>{
let input=payload.value,r=def.fn(input);if(r instanceof Promise)return r.then(r2=>handleRefineResult(r2,payload,input,inst));handleRefineResult(r,payload,input,
inst)}});function handleRefineResult(result,payload,input,inst){if(!result){let _iss={code:"custom",input,inst,path:[...inst._zod.def.path??[]],continue:!inst._zod.
def.abort};inst._zod.def.params&&(_iss.params=inst._zod.def.params),payload.issues.push(issue(_iss))}}var $ZodCyclicError=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},STATE="\
~memo",NO_ISSUES=[];function isRef(value){return value!==null&&typeof value=="object"}function record(issues,start,live){if(issues.length<=start)return live?issues:
NO_ISSUES;let out=[];for(let i=start;i<issues.length;i++){let iss=issues[i];out.push(iss.path?iss:{...iss},iss.path?iss.path.length:0)}return out}function replay(rec,into,cyclic){
let kept=cyclic?new Set:void 0;for(let i=0;i<rec.length&&typeof rec[i+1]=="number";i+=2){let iss=rec[i],len=rec[i+1];if(kept&&len>1){let kind=`${iss.continue}${iss.
code==="unrecognized_keys"}`;if(kept.has(kind))continue;kept.add(kind)}into.push(iss.path?{...iss,path:iss.path.slice(iss.path.length-len)}:{...iss})}}function blockedOn(from,target){
if(from&&target.waiters?.has(from))return!1;let seen=new Set,pending=[from];for(;pending.length;)for(let link=pending.pop();link&&!seen.has(link);link=link.up){
if(link===target)return!0;if(seen.add(link),link.waiters)for(let waiter of link.waiters)pending.push(waiter)}return!1}function waitFor(hit,link,up,payload,state){
return up&&(link.waiters??(link.waiters=new Set),link.waiters.add(up)),link.done.then(()=>(replay(hit.issues,payload.issues,state.backEdges),hit.stopped&&(payload.
stopped=!0),payload))}var deps=[],lows=[];function skip(to){for(let i=open.length-1;i>to;){let d=deps[i],lo=lows[i];if(d===to||lo===to)return;lo>to?(lows[i]=to,
i=lo):d>to?i=d:(deps[i]=to,lows[i]??(lows[i]=to),i--)}}function failed(issues,inst){return issues.length>0&&(typeof issues[1]=="number"||issues[0].schema===inst)}
function rest(entry){let d=entry.dep;for(;d&&Array.isArray(d.issues);){if(failed(d.issues,d.inst))return null;entry.dep=d.dep,entry=d,d=d.dep}return d}var recursive=new WeakMap,
NONE=0,ASSUMED=1,PROVEN=2;function isRecursive(inst,stack,resolve){let cached2=recursive.get(inst);if(cached2!==void 0)return cached2?PROVEN:NONE;let walked=stack.
get(inst);if(walked!==void 0)return walked;stack.set(inst,PROVEN);let result=NONE,check=child=>{if(result!==PROVEN&&child?._zod){let answer2=isRecursive(child,stack,
resolve);answer2>result&&(result=answer2)}},shape=(sh,spread)=>{let answer2=NONE;for(let key of Reflect.ownKeys(sh)){let desc=Object.getOwnPropertyDescriptor(sh,
key);if(!desc||spread&&!desc.enumerable)continue;let child=desc.get?ASSUMED:desc.value?._zod?isRecursive(desc.value,stack,resolve):NONE;child>answer2&&(answer2=
child)}return answer2},merge2=answer2=>{answer2>result&&(result=answer2)},def=inst._zod.def,kind=def.type;switch(kind){case"object":{let raw=rawShape(def);merge2(
raw?shape(raw,!0):ASSUMED),check(def.catchall);break}case"array":check(def.element);break;case"tuple":for(let el of def.items)check(el);check(def.rest);break;case"\
record":case"map":check(def.keyType),check(def.valueType);break;case"set":check(def.valueType);break;case"union":for(let el of def.options)check(el);break;case"\
intersection":check(def.left),check(def.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"\
promise":case"success":check(def.innerType);break;case"pipe":check(def.in),check(def.out);break;case"function":check(def.input),check(def.output);break;case"laz\
y":{let inner=def._cachedInner??(resolve?inst._zod.innerType:void 0);merge2(inner?isRecursive(inner,stack,!1):ASSUMED);break}case"template_literal":case"string":case"\
number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"en\
um":case"literal":case"file":case"transform":case"custom":break;default:for(let key in def){let desc=Object.getOwnPropertyDescriptor(def,key);if(!desc||desc.get)
continue;let value=desc.value;if(!(!value||typeof value!="object")){if(value._zod)check(value);else if(Array.isArray(value))for(let el of value)check(el)}}}let answer=settle(
inst,result);return answer===ASSUMED?stack.set(inst,answer):stack.delete(inst),answer}function walk(inst){try{return isRecursive(inst,new Map,!1)}catch{return ASSUMED}}
function settle(inst,answer){return answer!==ASSUMED&&recursive.set(inst,answer===PROVEN),answer}function bucketFor(buckets,inst){let bucket=buckets.get(inst);return bucket||(bucket=new WeakMap,buckets.set(inst,bucket)),bucket}var handoff,open=[],memo={alloc(_inst,payload,empty){
let bucket=handoff;if(!bucket)return empty;handoff=void 0;let entry={value:empty,issues:open.length};return bucket.set(payload.value,entry),open.push(entry),empty},
guard(inst){var _a3;(_a3=inst._zod).deferred??(_a3.deferred=[]),inst._zod.deferred.push(()=>{let base=inst._zod.parse,wrapped=(payload,ctx)=>{if(ctx.direction!==
"backward"&&isBackEdge(ctx,payload.value))throw new $ZodCyclicError;return base(payload,ctx)};inst._zod.parse=wrapped,inst._zod.run===base&&(inst._zod.run=wrapped)})},
attach(inst){var _a3;let isRecursiveInst,rechecked=!1,lastBuckets,lastBucket;(_a3=inst._zod).deferred??(_a3.deferred=[]),inst._zod.deferred.push(()=>{let base=inst.
_zod.parse,wrapped=(payload,ctx)=>{if(isRecursiveInst===void 0){let walked=walk(inst);if(walked===NONE)return inst._zod.parse=base,inst._zod.run===wrapped&&(inst.
_zod.run=base),base(payload,ctx);walked===PROVEN||rechecked?isRecursiveInst=!0:rechecked=!0}let input=payload.value;if(!isRef(input))return base(payload,ctx);let state=ctx[STATE];
state||(state={buckets:new WeakMap,unchecked:void 0,backEdges:void 0},ctx[STATE]=state),ctx.skipChecks&&(state.unchecked??(state.unchecked=new WeakMap));let buckets=ctx.
skipChecks?state.unchecked:state.buckets;lastBuckets!==buckets&&(lastBuckets=buckets,lastBucket=bucketFor(buckets,inst));let bucket=lastBucket,hit=bucket.get(input);
if(hit){let issues=hit.issues,on2=Array.isArray(issues)?failed(issues,inst)?void 0:rest(hit):hit;if(on2!==null){if(payload.value=hit.value,typeof on2?.issues=="\
number"&&skip(on2.issues),on2!==hit)replay(issues,payload.issues,state.backEdges),hit.stopped&&(payload.stopped=!0);else{if(typeof issues!="number"&&!blockedOn(
ctx["~link"],issues))return waitFor(hit,issues,ctx["~link"],payload,state);payload.memo=!0,state.backEdges??(state.backEdges=new WeakSet),state.backEdges.add(hit.
value),inst._zod.run!==wrapped&&(hit.inst=inst)}return payload}}let link;ctx.async&&(link={up:ctx["~link"],done:void 0,waiters:void 0},ctx={...ctx,"~link":link}),
handoff=bucket;let depth=open.length,start=payload.issues.length,result;try{result=base(payload,ctx)}catch(e){throw open.length=deps.length=lows.length=depth,e}finally{
handoff=void 0}let entry=open.length>depth?open.pop():void 0,d=deps[depth];if(d!==void 0&&(deps[depth]=lows[depth]=void 0,entry&&(entry.dep=open[d])),result instanceof
Promise){let done=result.then(r=>(entry&&(entry.issues=record(r.issues,start,(entry.dep||entry.inst)&&inst._zod.run!==wrapped),r.stopped&&(entry.stopped=!0)),r));
return entry&&link&&(link.done=done,entry.issues=link),done}return entry&&(entry.issues=record(result.issues,start,(entry.dep||entry.inst)&&inst._zod.run!==wrapped),
result.stopped&&(entry.stopped=!0)),result};inst._zod.parse=wrapped,inst._zod.run===base&&(inst._zod.run=wrapped)})}};function memoizer(){return memo}function isBackEdge(ctx,value){
let backEdges=ctx[STATE]?.backEdges;return backEdges!==void 0&&isRef(value)&&backEdges.has(value)}var error=()=>{let Sizable={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"\
to have"},map:{unit:"entries",verb:"to have"}};function getSizing(origin){return Sizable[origin]??null}let FormatDictionary={regex:"input",email:"email address",
url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"\
ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"\
credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},TypeDictionary={nan:"NaN"};function getTypeName(type,input){return type==="number"&&typeof input==
"number"&&!Number.isFinite(input)?String(input):TypeDictionary[type]??type}return issue2=>{switch(issue2.code){case"invalid_type":{let expected=getTypeName(issue2.
expected),receivedType=parsedType(issue2.input),received=getTypeName(receivedType,issue2.input);return`Invalid input: expected ${expected}, received ${received}`}case"\
invalid_value":return issue2.values.length===1?`Invalid input: expected ${stringifyPrimitive(issue2.values[0])}`:`Invalid option: expected one of ${joinValues(issue2.
values,"|")}`;case"too_big":{let adj=issue2.exact?"exactly ":issue2.inclusive?"<=":"<",sizing=getSizing(issue2.origin);return sizing?`Too big: expected ${issue2.
origin??"value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit??"elements"}`:`Too big: expected ${issue2.origin??"value"} to be ${adj}${issue2.maximum.
toString()}`}case"too_small":{let adj=issue2.exact?"exactly ":issue2.inclusive?">=":">",sizing=getSizing(issue2.origin);return sizing?`Too small: expected ${issue2.
origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`:`Too small: expected ${issue2.origin} to be ${adj}${issue2.minimum.toString()}`}case"invalid_\
format":{let _issue=issue2;return _issue.format==="starts_with"?`Invalid string: must start with "${_issue.prefix}"`:_issue.format==="ends_with"?`Invalid string\
: must end with "${_issue.suffix}"`:_issue.format==="includes"?`Invalid string: must include "${_issue.includes}"`:_issue.format==="regex"?`Invalid string: must\
 match pattern ${_issue.pattern}`:`Invalid ${FormatDictionary[_issue.format]??issue2.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of\
 ${issue2.divisor}`;case"unrecognized_keys":return`Unrecognized key${issue2.keys.length>1?"s":""}: ${joinValues(issue2.keys,", ")}`;case"invalid_key":return`Inv\
alid key in ${issue2.origin}`;case"invalid_union":return issue2.options&&Array.isArray(issue2.options)&&issue2.options.length>0?`Invalid discriminator value. Ex\
pected ${issue2.options.map(o=>`'${o}'`).join(" | ")}`:issue2.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":
return`Invalid value in ${issue2.origin}`;default:return"Invalid input"}}};function en_default(){return{localeError:error()}}var _a2;var $ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(schema,..._meta){let meta2=_meta[0],id=meta2?.id;return typeof id=="string"?this.
_idmap.set(id,schema):this._map.has(schema)&&this.remove(schema),this._map.set(schema,meta2),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(schema){
for(let[id,owner]of this._idmap)owner===schema&&this._idmap.delete(id);return this._map.delete(schema),this}get(schema){let p=schema._zod.parent;if(p){let pm={...this.
get(p)??{}};delete pm.id;let f={...pm,...this._map.get(schema)};return Object.keys(f).length?f:void 0}return this._map.get(schema)}has(schema){return this._map.
has(schema)}};function registry(){return new $ZodRegistry}(_a2=globalThis).__zod_globalRegistry??(_a2.__zod_globalRegistry=registry());var globalRegistry=globalThis.
__zod_globalRegistry;function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class,params){return new Class(snapshotChecks({type:"string",...normalizeParams(
params)}))}function _email(Class,params){return new Class({type:"string",format:"email",check:"string_format",abort:!1,...normalizeParams(params)})}function _guid(Class,params){
return new Class({type:"string",format:"guid",check:"string_format",abort:!1,...normalizeParams(params)})}function _uuid(Class,params){return new Class({type:"s\
tring",format:"uuid",check:"string_format",abort:!1,...normalizeParams(params)})}function _uuidv4(Class,params){return new Class({type:"string",format:"uuid",check:"\
string_format",abort:!1,version:"v4",...normalizeParams(params)})}function _uuidv6(Class,params){return new Class({type:"string",format:"uuid",check:"string_for\
mat",abort:!1,version:"v6",...normalizeParams(params)})}function _uuidv7(Class,params){return new Class({type:"string",format:"uuid",check:"string_format",abort:!1,
version:"v7",...normalizeParams(params)})}function _url(Class,params){return new Class({type:"string",format:"url",check:"string_format",abort:!1,...normalizeParams(
params)})}function _emoji2(Class,params){return new Class({type:"string",format:"emoji",check:"string_format",abort:!1,...normalizeParams(params)})}function _nanoid(Class,params){
return new Class({type:"string",format:"nanoid",check:"string_format",abort:!1,...normalizeParams(params)})}function _cuid(Class,params){return new Class({type:"\
string",format:"cuid",check:"string_format",abort:!1,...normalizeParams(params)})}function _cuid2(Class,params){return new Class({type:"string",format:"cuid2",check:"\
string_format",abort:!1,...normalizeParams(params)})}function _ulid(Class,params){return new Class({type:"string",format:"ulid",check:"string_format",abort:!1,...normalizeParams(
params)})}function _xid(Class,params){return new Class({type:"string",format:"xid",check:"string_format",abort:!1,...normalizeParams(params)})}function _ksuid(Class,params){
return new Class({type:"string",format:"ksuid",check:"string_format",abort:!1,...normalizeParams(params)})}function _ipv4(Class,params){return new Class({type:"\
string",format:"ipv4",check:"string_format",abort:!1,...normalizeParams(params)})}function _ipv6(Class,params){return new Class({type:"string",format:"ipv6",check:"\
string_format",abort:!1,...normalizeParams(params)})}function _cidrv4(Class,params){return new Class({type:"string",format:"cidrv4",check:"string_format",abort:!1,...normalizeParams(params)})}function _cidrv6(Class,params){
return new Class({type:"string",format:"cidrv6",check:"string_format",abort:!1,...normalizeParams(params)})}function _base64(Class,params){return new Class({type:"\
string",format:"base64",check:"string_format",abort:!1,...normalizeParams(params)})}function _base64url(Class,params){return new Class({type:"string",format:"ba\
se64url",check:"string_format",abort:!1,...normalizeParams(params)})}function _e164(Class,params){return new Class({type:"string",format:"e164",check:"string_fo\
rmat",abort:!1,...normalizeParams(params)})}function _jwt(Class,params){return new Class({type:"string",format:"jwt",check:"string_format",abort:!1,...normalizeParams(params)})}function _isoDateTime(Class,params){return new Class({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...normalizeParams(
params)})}function _isoDate(Class,params){return new Class({type:"string",format:"date",check:"string_format",...normalizeParams(params)})}function _isoTime(Class,params){
return new Class({type:"string",format:"time",check:"string_format",precision:null,...normalizeParams(params)})}function _isoDuration(Class,params){return new Class(
{type:"string",format:"duration",check:"string_format",...normalizeParams(params)})}function _number(Class,params){return new Class(snapshotChecks({type:"number",
checks:[],...normalizeParams(params)}))}function _int(Class,params){return new Class({type:"number",check:"number_format",abort:!1,format:"safeint",...normalizeParams(params)})}function _boolean(Class,params){return new Class({type:"boolean",...normalizeParams(params)})}function _unknown(Class){return new Class({type:"unknown"})}function _never(Class,params){return new Class({type:"never",...normalizeParams(params)})}function _lt(value,params){return new $ZodCheckLessThan({check:"less_than",...normalizeParams(params),value,inclusive:!1})}function _lte(value,params){return new $ZodCheckLessThan(
{check:"less_than",...normalizeParams(params),value,inclusive:!0})}function _gt(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(params),value,inclusive:!1})}function _gte(value,params){return new $ZodCheckGreaterThan(
{check:"greater_than",...normalizeParams(params),value,inclusive:!0})}function _multipleOf(value,params){return new $ZodCheckMultipleOf({check:"multiple_of",...normalizeParams(params),value})}function _maxLength(maximum,params){return new $ZodCheckMaxLength({check:"max_length",...normalizeParams(params),maximum})}function _minLength(minimum,params){return new $ZodCheckMinLength(
{check:"min_length",...normalizeParams(params),minimum})}function _length(length,params){return new $ZodCheckLengthEquals({check:"length_equals",...normalizeParams(
params),length})}function _regex(pattern,params){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(params),pattern})}function _lowercase(params){
return new $ZodCheckLowerCase({check:"string_format",format:"lowercase",...normalizeParams(params)})}function _uppercase(params){return new $ZodCheckUpperCase({
check:"string_format",format:"uppercase",...normalizeParams(params)})}function _includes(includes,params){return new $ZodCheckIncludes({check:"string_format",format:"\
includes",...normalizeParams(params),includes})}function _startsWith(prefix,params){return new $ZodCheckStartsWith({check:"string_format",format:"starts_with",...normalizeParams(
params),prefix})}function _endsWith(suffix,params){return new $ZodCheckEndsWith({check:"string_format",format:"ends_with",...normalizeParams(params),suffix})}function _overwrite(tx){return new $ZodCheckOverwrite({check:"overwrite",tx})}function _normalize(form){return _overwrite(input=>input.normalize(form))}var trimTx=input=>input.
trim(),toLowerCaseTx=input=>input.toLowerCase(),toUpperCaseTx=input=>input.toUpperCase();function _trim(){return _overwrite(trimTx)}function _toLowerCase(){return _overwrite(
toLowerCaseTx)}function _toUpperCase(){return _overwrite(toUpperCaseTx)}function _slugify(){return _overwrite(slugify)}function _array(Class,element,params){return new Class(
{type:"array",element,...normalizeParams(params)})}function _refine(Class,fn2,_params){return new Class({type:"custom",check:"custom",fn:fn2,...normalizeParams(_params)})}function _superRefine(fn2,params){let ch=_check(
payload=>(payload.addIssue=issue2=>{if(typeof issue2=="string")payload.issues.push(issue(issue2,payload.value,ch._zod.def));else{let _issue=issue(issue2);_issue.
fatal&&(_issue.continue=!1),_issue.code??(_issue.code="custom"),"input"in _issue||(_issue.input=payload.value),_issue.inst??(_issue.inst=ch),_issue.continue??(_issue.
continue=!ch._zod.def.abort),payload.issues.push(_issue)}},fn2(payload.value,payload)),params);return ch}function _check(fn2,params){let ch=new $ZodCheck({check:"\
custom",...normalizeParams(params)});return ch._zod.check=fn2,ch}function assignProps(target,...sources){for(let source of sources)for(let key of Reflect.ownKeys(source))Object.prototype.propertyIsEnumerable.call(source,key)&&
assignProp(target,key,source[key]);return target}function initializeContext(params){let target=params?.target??"draft-2020-12";return target==="draft-4"&&(target=
"draft-04"),target==="draft-7"&&(target="draft-07"),{processors:params.processors??{},metadataRegistry:params?.metadata??globalRegistry,target,unrepresentable:params?.
unrepresentable??"throw",override:params?.override??(()=>{}),io:params?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,
cycles:params?.cycles??"ref",reused:params?.reused??"inline",intersections:[],independent:new WeakSet,deferred:[],external:params?.external??void 0}}function handleUnrepresentable(schema,ctx,json,params,message){
let result=typeof ctx.unrepresentable=="function"?ctx.unrepresentable({zodSchema:schema,path:params.path,message}):ctx.unrepresentable;if(result==="any")return!1;
if(result===void 0||result==="throw")throw new Error(message);return Object.assign(json,result),!0}function processSchema(schema,ctx,_params={path:[],schemaPath:[]}){
var _a3;let def=schema._zod.def,seen=ctx.seen.get(schema);if(seen)return seen.count++,_params.schemaPath.includes(schema)&&(seen.cycle=_params.path),seen.schema;
let result={schema:{},count:1,cycle:void 0,path:_params.path};ctx.seen.set(schema,result),ctx.sharedDefsExtractedFor=void 0,ctx.sharedEmitDoneFor=void 0;let overrideSchema=schema.
_zod.toJSONSchema?.();if(overrideSchema)result.schema=overrideSchema;else{let params={..._params,schemaPath:[..._params.schemaPath,schema],path:_params.path};if(schema.
_zod.processJSONSchema)schema._zod.processJSONSchema(ctx,result.schema,params);else{let _json=result.schema,processor=ctx.processors[def.type];if(!processor)throw new Error(
`[toJSONSchema]: Non-representable type encountered: ${def.type}`);processor(schema,ctx,_json,params)}let parent=schema._zod.parent;parent&&(result.ref||(result.
ref=parent),processSchema(parent,ctx,params),ctx.seen.get(parent).isParent=!0)}let meta2=ctx.metadataRegistry.get(schema);return meta2&&(assignProps(result.schema,
meta2),(!result.schema.id||typeof result.schema.id!="string")&&delete result.schema.id),ctx.io==="input"&&isTransforming(schema)&&(delete result.schema.examples,
delete result.schema.default),ctx.io==="input"&&"_prefault"in result.schema&&((_a3=result.schema).default??(_a3.default=result.schema._prefault)),delete result.
schema._prefault,ctx.seen.get(schema).schema}function encodeJSONPointerSegment(segment){return segment.replace(/~/g,"~0").replace(/\//g,"~1")}function extractDefs(ctx,schema){let root=ctx.seen.get(schema);
if(!root)throw new Error("Unprocessed schema. This is a bug in Zod.");if(ctx.external&&ctx.sharedDefsExtractedFor===ctx.external)return;let idToSchema=new Map;for(let entry of ctx.
seen.entries()){let id=entry[1].defId??entry[1].schema.id;if(id){let existing2=idToSchema.get(id);if(existing2&&existing2!==entry[0])throw new Error(`Duplicate \
schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);idToSchema.set(id,entry[0])}}
let nextId=prefix=>{let id;do id=prefix+ctx.counter++;while(idToSchema.has(id)||ctx.external&&Object.prototype.hasOwnProperty.call(ctx.external.defs,id));return id},
externalId=schema2=>{let registry2=ctx.external.registry,id=registry2.get(schema2)?.id;return id!==void 0&&registry2._idmap.get(id)===schema2?id:void 0},makeURI=entry=>{
let defsSegment=ctx.target==="draft-2020-12"?"$defs":"definitions";if(ctx.external){let registered=externalId(entry[0]),uriGenerator=ctx.external.uri??(id2=>id2);
if(registered||registered===""&&ctx.external.uri)return{ref:uriGenerator(registered)};let id=entry[1].defId??entry[1].schema.id??nextId("schema"),shared=uriGenerator(
ctx.external.sharedId??"__shared");return{defId:id,ref:`${shared}#/${defsSegment}/${encodeJSONPointerSegment(id)}`}}let uriPrefix="#",defUriPrefix=`${uriPrefix}\
/${defsSegment}/`;if(entry[1]===root&&!entry[1].schema.id)return{ref:uriPrefix};let defId=entry[1].schema.id??nextId("__schema");return{defId,ref:defUriPrefix+encodeJSONPointerSegment(
defId)}},extractToDef=entry=>{if(entry[1].schema.$ref)return;let seen=entry[1],{ref,defId}=makeURI(entry);seen.def={...seen.schema},defId&&(seen.defId=defId);let schema2=seen.
schema;for(let key in schema2)delete schema2[key];schema2.$ref=ref};if(ctx.cycles==="throw")for(let entry of ctx.seen.entries()){let seen=entry[1];if(seen.cycle)
throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let entry of ctx.seen.entries()){let seen=entry[1];if(schema===entry[0]){
extractToDef(entry);continue}if(ctx.external&&externalId(entry[0])!==void 0){extractToDef(entry);continue}if(seen.schema.id){extractToDef(entry);continue}if(seen.
cycle){extractToDef(entry);continue}seen.count>1&&ctx.reused==="ref"&&extractToDef(entry)}ctx.external&&(ctx.sharedDefsExtractedFor=ctx.external)}function compactTypeUnion(schema){
let options=schema.anyOf;if(!Array.isArray(options)||options.length===0||schema.type!==void 0)return;let types=[];for(let option of options){if(!option||typeof option!=
"object")return;compactTypeUnion(option);let keys=Object.keys(option);if(keys.length!==1||keys[0]!=="type")return;let type=option.type;for(let member of Array.isArray(
type)?type:[type]){if(typeof member!="string")return;types.includes(member)||types.push(member)}}delete schema.anyOf,schema.type=types.length===1?types[0]:types}
var FOLDABLE_KEYS=new Set(["type","properties","required","additionalProperties"]),UNION_KEYS=["oneOf","anyOf"];function undeclaredConstraint(member){let extra=member.
additionalProperties;return extra===void 0||extra===!1||typeof extra!="object"||extra===null?null:Object.keys(extra).length?extra:null}function foldObjects(members2){
let objects=[];for(let member of members2){if(typeof member!="object"||member.type!=="object")return null;for(let key in member)if(!FOLDABLE_KEYS.has(key))return null;
objects.push(member)}let properties={},required2=new Set;for(let object2 of objects){for(let key in object2.properties){if(Object.prototype.hasOwnProperty.call(
properties,key))continue;let parts=[];for(let other of objects){let part=other.properties?.[key]??undeclaredConstraint(other);part!=null&&(parts.some(seen=>JSON.
stringify(seen)===JSON.stringify(part))||parts.push(part))}let merged=parts.length===1?parts[0]:foldObjects(parts)??{allOf:parts};assignProp(properties,key,merged)}
for(let key of object2.required??[])required2.add(key)}let folded={type:"object",properties};if(required2.size&&(folded.required=[...required2]),objects.every(object2=>object2.
additionalProperties===!1))folded.additionalProperties=!1;else{let constraints=[];for(let object2 of objects){let constraint=undeclaredConstraint(object2);constraint&&
!constraints.some(seen=>JSON.stringify(seen)===JSON.stringify(constraint))&&constraints.push(constraint)}constraints.length===1?folded.additionalProperties=constraints[0]:
constraints.length>1&&(folded.additionalProperties={allOf:constraints})}return folded}function foldIntersection(json){let allOf=json.allOf;if(!Array.isArray(allOf)||
allOf.length<2)return;for(let key of FOLDABLE_KEYS)if(key in json)return;let unions=allOf.filter(m=>UNION_KEYS.some(k=>Array.isArray(m[k]))),folded=null;if(!unions.
length)folded=foldObjects(allOf);else{let union2=unions[0],keyword2=UNION_KEYS.find(k=>Array.isArray(union2[k]));if(Object.keys(union2).length!==1)return;let rest2=allOf.
filter(m=>m!==union2),branches=union2[keyword2].map(branch=>foldObjects([...rest2,branch]));if(branches.some(b=>!b))return;folded={[keyword2]:branches}}folded&&
(delete json.allOf,assignProps(json,folded))}function finalize(ctx,schema){let root=ctx.seen.get(schema);if(!root)throw new Error("Unprocessed schema. This is a\
 bug in Zod.");let flattenRef=zodSchema=>{let seen=ctx.seen.get(zodSchema);if(seen.ref===null)return;let schema2=seen.def??seen.schema,_cached={...schema2},ref=seen.
ref;if(seen.ref=null,ref){flattenRef(ref);let refSeen=ctx.seen.get(ref),refSchema=refSeen.schema,inherited=seen.inherit?seen.inherit(refSchema):refSchema;if(inherited.
$ref&&(ctx.target==="draft-07"||ctx.target==="draft-04"||ctx.target==="openapi-3.0")?(schema2.allOf=schema2.allOf??[],schema2.allOf.push(inherited)):assignProps(
schema2,inherited),assignProps(schema2,_cached),zodSchema._zod.parent===ref)for(let key in schema2)key==="$ref"||key==="allOf"||key in _cached||delete schema2[key];
if(refSchema.$ref&&refSeen.def)for(let key in schema2)key==="$ref"||key==="allOf"||key in refSeen.def&&JSON.stringify(schema2[key])===JSON.stringify(refSeen.def[key])&&
delete schema2[key]}let parent=zodSchema._zod.parent;if(ref&&parent&&parent!==ref){flattenRef(parent);let parentSeen=ctx.seen.get(parent);if(parentSeen?.schema.
$ref&&(schema2.$ref=parentSeen.schema.$ref,parentSeen.def))for(let key in schema2)key==="$ref"||key==="allOf"||key in parentSeen.def&&JSON.stringify(schema2[key])===
JSON.stringify(parentSeen.def[key])&&delete schema2[key]}ctx.override({zodSchema,jsonSchema:schema2,path:seen.path??[]})};if(!ctx.external||ctx.sharedEmitDoneFor!==
ctx.external){for(let entry of[...ctx.seen.entries()].reverse())flattenRef(entry[0]);if(ctx.target!=="openapi-3.0")for(let entry of ctx.seen.entries())compactTypeUnion(
entry[1].def??entry[1].schema);for(let rewrite of ctx.deferred)rewrite();if(ctx.intersections.length){let carriers=new Map;for(let seen of ctx.seen.values())for(let json of[
seen.schema,seen.def]){let allOf=json?.allOf;if(!Array.isArray(allOf))continue;let existing2=carriers.get(allOf);existing2?existing2.push(json):carriers.set(allOf,
[json])}for(let allOf of ctx.intersections)for(let json of carriers.get(allOf)??[])foldIntersection(json)}}let result={};if(ctx.target==="draft-2020-12"?result.
$schema="https://json-schema.org/draft/2020-12/schema":ctx.target==="draft-07"?result.$schema="http://json-schema.org/draft-07/schema#":ctx.target==="draft-04"?
result.$schema="http://json-schema.org/draft-04/schema#":ctx.target,ctx.external?.uri){let id=ctx.external.registry.get(schema)?.id;if(id===void 0)throw new Error(
"Schema is missing an `id` property");result.$id=ctx.external.uri(id)}assignProps(result,root.defId?root.schema:root.def??root.schema);let rootMetaId=ctx.metadataRegistry.
get(schema)?.id;rootMetaId!==void 0&&result.id===rootMetaId&&delete result.id;let defs=ctx.external?.defs??{};if(!ctx.external||ctx.sharedEmitDoneFor!==ctx.external)
for(let entry of ctx.seen.entries()){let seen=entry[1];seen.def&&seen.defId&&(seen.def.id===seen.defId&&delete seen.def.id,assignProp(defs,seen.defId,seen.def))}
ctx.external&&(ctx.sharedEmitDoneFor=ctx.external),ctx.external||Object.keys(defs).length>0&&(ctx.target==="draft-2020-12"?result.$defs=defs:result.definitions=
defs);try{let finalized=JSON.parse(JSON.stringify(result));return Object.defineProperty(finalized,"~standard",{value:{...schema["~standard"],jsonSchema:{input:createStandardJSONSchemaMethod(
schema,"input",ctx.processors),output:createStandardJSONSchemaMethod(schema,"output",ctx.processors)}},enumerable:!1,writable:!1}),finalized}catch{throw new Error(
"Error converting schema to JSON.")}}function isTransforming(_schema,_ctx){let ctx=_ctx??{seen:new Set};if(ctx.seen.has(_schema))return!1;ctx.seen.add(_schema);
let def=_schema._zod.def;if(def.type==="transform")return!0;if(def.type==="array")return isTransforming(def.element,ctx);if(def.type==="set")return isTransforming(
def.valueType,ctx);if(def.type==="lazy")return isTransforming(_schema._zod.innerType,ctx);if(def.type==="promise"||def.type==="optional"||def.type==="nonoptiona\
l"||def.type==="nullable"||def.type==="readonly"||def.type==="default"||def.type==="prefault"||def.type==="catch")return isTransforming(def.innerType,ctx);if(def.
type==="intersection")return isTransforming(def.left,ctx)||isTransforming(def.right,ctx);if(def.type==="record"||def.type==="map")return isTransforming(def.keyType,
ctx)||isTransforming(def.valueType,ctx);if(def.type==="pipe")return _schema._zod.traits.has("$ZodCodec")?!0:isTransforming(def.in,ctx)||isTransforming(def.out,ctx);
if(def.type==="object"){for(let key in def.shape)if(isTransforming(def.shape[key],ctx))return!0;return!1}if(def.type==="union"){for(let option of def.options)if(isTransforming(
option,ctx))return!0;return!1}if(def.type==="tuple"){for(let item of def.items)if(isTransforming(item,ctx))return!0;return!!(def.rest&&isTransforming(def.rest,ctx))}
return!1}var createToJSONSchemaMethod=(schema,processors={})=>params=>{let ctx=initializeContext({...params,processors});return processSchema(schema,ctx),extractDefs(
ctx,schema),finalize(ctx,schema)},createStandardJSONSchemaMethod=(schema,io,processors={})=>params=>{let{libraryOptions,target}=params??{},ctx=initializeContext(
{...libraryOptions??{},target,io,processors});return processSchema(schema,ctx),extractDefs(ctx,schema),finalize(ctx,schema)};var narrowMin=(agg,key,value)=>{(agg[key]===void 0||value>agg[key])&&(agg[key]=value)},narrowMax=(agg,key,value)=>{(agg[key]===void 0||value<agg[key])&&(agg[key]=
value)},narrowBoth=(agg,value)=>{narrowMin(agg,"minimum",value),narrowMax(agg,"maximum",value)},addDivisor=(agg,value)=>{agg.multipleOf??(agg.multipleOf=[]),agg.
multipleOf.includes(value)||agg.multipleOf.push(value)},addPattern=(agg,pattern)=>{agg.patterns??(agg.patterns=new Set),agg.patterns.add(pattern)},intersectMime=(agg,mime)=>{
agg.mime=agg.mime?agg.mime.filter(m=>mime.includes(m)):[...mime]},setFormat=(agg,format)=>{agg.format=format,format.includes("int")&&(agg.isInt=!0)},minContributor=(agg,def)=>narrowMin(
agg,"minimum",def.minimum),maxContributor=(agg,def)=>narrowMax(agg,"maximum",def.maximum),formatContributor=ranges=>(agg,def)=>{setFormat(agg,def.format);let[minimum,
maximum]=ranges[def.format];narrowMin(agg,"minimum",minimum),narrowMax(agg,"maximum",maximum)},contributors={greater_than:(agg,def)=>narrowMin(agg,def.inclusive?
"minimum":"exclusiveMinimum",def.value),less_than:(agg,def)=>narrowMax(agg,def.inclusive?"maximum":"exclusiveMaximum",def.value),multiple_of:(agg,def)=>addDivisor(
agg,def.value),number_format:formatContributor(NUMBER_FORMAT_RANGES),bigint_format:formatContributor(BIGINT_FORMAT_RANGES),min_length:minContributor,max_length:maxContributor,
length_equals:(agg,def)=>narrowBoth(agg,def.length),min_size:minContributor,max_size:maxContributor,size_equals:(agg,def)=>narrowBoth(agg,def.size),string_format:(agg,def,ch)=>{
def.format==="lowercase"||def.format==="uppercase"?agg.format??(agg.format=def.format):def.format!=="regex"&&ch._zod.traits.has("$ZodCheckStringFormat")&&setFormat(
agg,def.format),def.pattern&&addPattern(agg,def.pattern),(def.format==="base64"||def.format==="base64url")&&(agg.contentEncoding=def.format),(def.local||def.precision===
-1)&&(agg.laxFormat=!0)},mime_type:(agg,def)=>intersectMime(agg,def.mime)};function aggregateChecks(schema){let agg={},def=schema._zod.def,list=schema._zod.traits.
has("$ZodCheck")?[schema,...def.checks??[]]:def.checks??[];for(let ch of list)contributors[ch._zod.def.check]?.(agg,ch._zod.def,ch);let bag=schema._zod.bag;bag.
minimum!==void 0&&narrowMin(agg,"minimum",bag.minimum),bag.exclusiveMinimum!==void 0&&narrowMin(agg,"exclusiveMinimum",bag.exclusiveMinimum),bag.maximum!==void 0&&
narrowMax(agg,"maximum",bag.maximum),bag.exclusiveMaximum!==void 0&&narrowMax(agg,"exclusiveMaximum",bag.exclusiveMaximum),bag.multipleOf!==void 0&&addDivisor(agg,
bag.multipleOf),bag.format!==void 0&&(agg.format??(agg.format=bag.format),bag.format.includes("int")&&(agg.isInt=!0)),bag.mime&&intersectMime(agg,bag.mime);for(let pattern of bag.
patterns??[])addPattern(agg,pattern);return agg}var formatMap={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},exactPatterns=new Map(
[[base64Charset,base64],[base64urlCharset,base64url]]),bothCases=t=>t[0]==="\\"?t:t.toLowerCase()+t.toUpperCase(),patternSource=p=>{let{source,flags}=exactPatterns.
get(p)??p,inexact=/\\[1-9ckpux]|\(\?<?[\w-]|[^ -~]|\[(\\.|[^\\\]])*([^a-z]-[a-z]|[^a-zA-Z]-[A-Z]|[a-z]-[{-~])/;return!flags.includes("i")||/[uv]/.test(flags)||inexact.
test(source)?source:source.replace(/\\.|\[(\\.|[^\\\]])*]|[a-z]/gi,t=>t[0]==="["?t.replace(/\\.|[a-z](-[a-z])?/gi,bothCases):t[1]?t:`[${bothCases(t)}]`)},stringProcessor=(schema,ctx,_json,_params)=>{
let json=_json;json.type="string";let{minimum,maximum,format,patterns,contentEncoding,laxFormat}=aggregateChecks(schema);if(typeof minimum=="number"&&(json.minLength=
minimum),typeof maximum=="number"&&(json.maxLength=maximum),format&&(json.format=formatMap[format]??format,json.format===""&&delete json.format,(format==="time"||
laxFormat)&&delete json.format),contentEncoding&&(json.contentEncoding=contentEncoding),patterns&&patterns.size>0){let patternList=[...patterns].map(patternSource);
patternList.length===1?json.pattern=patternList[0]:patternList.length>1&&(json.allOf=[...patternList.map(pattern=>({...ctx.target==="draft-07"||ctx.target==="dr\
aft-04"||ctx.target==="openapi-3.0"?{type:"string"}:{},pattern}))])}},numberProcessor=(schema,ctx,_json,params)=>{let json=_json,{minimum,maximum,multipleOf,exclusiveMaximum,
exclusiveMinimum,isInt}=aggregateChecks(schema);json.type=isInt?"integer":"number";let exMin=typeof exclusiveMinimum=="number"&&exclusiveMinimum>=(minimum??Number.
NEGATIVE_INFINITY),exMax=typeof exclusiveMaximum=="number"&&exclusiveMaximum<=(maximum??Number.POSITIVE_INFINITY),legacy=ctx.target==="draft-04"||ctx.target==="\
openapi-3.0";if(exMin?legacy?(json.minimum=exclusiveMinimum,json.exclusiveMinimum=!0):json.exclusiveMinimum=exclusiveMinimum:typeof minimum=="number"&&(json.minimum=
minimum),exMax?legacy?(json.maximum=exclusiveMaximum,json.exclusiveMaximum=!0):json.exclusiveMaximum=exclusiveMaximum:typeof maximum=="number"&&(json.maximum=maximum),
multipleOf){let divisors=new Set;for(let divisor of multipleOf)Number.isFinite(divisor)&&divisor!==0?divisors.add(Math.abs(divisor)):handleUnrepresentable(schema,
ctx,json,params,`A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);let[first,...rest2]=divisors;first!==void 0&&(json.multipleOf=first),
rest2.length&&(json.allOf=[...json.allOf??[],...rest2.map(m=>({multipleOf:m}))])}},booleanProcessor=(_schema,_ctx,json,_params)=>{json.type="boolean"},bigintProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"BigInt cannot be represented in JSON Schema")},symbolProcessor=(schema,ctx,json,params)=>{handleUnrepresentable(schema,
ctx,json,params,"Symbols cannot be represented in JSON Schema")},nullProcessor=(_schema,ctx,json,_params)=>{ctx.target==="openapi-3.0"?(json.type="string",json.
nullable=!0,json.enum=[null]):json.type="null"},undefinedProcessor=(schema,ctx,json,params)=>{handleUnrepresentable(schema,ctx,json,params,"Undefined cannot be \
represented in JSON Schema")},voidProcessor=(schema,ctx,json,params)=>{handleUnrepresentable(schema,ctx,json,params,"Void cannot be represented in JSON Schema")},
neverProcessor=(_schema,_ctx,json,_params)=>{json.not={}},anyProcessor=(_schema,_ctx,_json,_params)=>{},unknownProcessor=(_schema,_ctx,_json,_params)=>{},dateProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"Date cannot be represented in JSON Schema")},enumProcessor=(schema,_ctx,json,_params)=>{let def=schema._zod.def,values=getEnumValues(
def.entries);if(values.length===0){json.not={};return}values.every(v=>typeof v=="number")&&(json.type="number"),values.every(v=>typeof v=="string")&&(json.type=
"string"),json.enum=values},literalProcessor=(schema,ctx,json,params)=>{let def=schema._zod.def;if(def.values.length===0){json.not={};return}let members2=new Set;
for(let val of def.values)if(typeof val=="bigint"){if(handleUnrepresentable(schema,ctx,json,params,"BigInt literals cannot be represented in JSON Schema")||!Number.
isSafeInteger(Number(val)))return;members2.add(Number(val))}else if(val===void 0||typeof val=="number"&&!Number.isFinite(val)){if(handleUnrepresentable(schema,ctx,
json,params,`Literal \`${val}\` cannot be represented in JSON Schema`))return}else members2.add(val);let vals=[...members2];if(vals.length!==0)if(vals.length===
1){let val=vals[0];if(val===null&&ctx.target==="openapi-3.0")return nullProcessor(schema,ctx,json,params);json.type=val===null?"null":typeof val,ctx.target==="d\
raft-04"||ctx.target==="openapi-3.0"?json.enum=[val]:json.const=val}else vals.every(v=>typeof v=="number")&&(json.type="number"),vals.every(v=>typeof v=="string")&&
(json.type="string"),vals.every(v=>typeof v=="boolean")&&(json.type="boolean"),vals.every(v=>v===null)&&(json.type="null"),json.enum=vals},nanProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"NaN cannot be represented in JSON Schema")},templateLiteralProcessor=(schema,_ctx,json,_params)=>{let _json=json,pattern=schema.
_zod.pattern;if(!pattern)throw new Error("Pattern not found in template literal");_json.type="string",_json.pattern=pattern.source},fileProcessor=(schema,_ctx,json,_params)=>{
let _json=json;_json.type="string",_json.format="binary",_json.contentEncoding="binary";let{minimum,maximum,mime}=aggregateChecks(schema);minimum!==void 0&&(_json.
minLength=minimum),maximum!==void 0&&(_json.maxLength=maximum),mime&&(mime.length===0?_json.not={}:mime.length===1?_json.contentMediaType=mime[0]:_json.anyOf=mime.
map(m=>({contentMediaType:m})))},successProcessor=(_schema,_ctx,json,_params)=>{json.type="boolean"},customProcessor=(schema,ctx,json,params)=>{handleUnrepresentable(
schema,ctx,json,params,"Custom types cannot be represented in JSON Schema")},functionProcessor=(schema,ctx,json,params)=>{handleUnrepresentable(schema,ctx,json,
params,"Function types cannot be represented in JSON Schema")},transformProcessor=(schema,ctx,json,params)=>{handleUnrepresentable(schema,ctx,json,params,"Trans\
forms cannot be represented in JSON Schema")},mapProcessor=(schema,ctx,json,params)=>{handleUnrepresentable(schema,ctx,json,params,"Map cannot be represented in\
 JSON Schema")},setProcessor=(schema,ctx,json,params)=>{handleUnrepresentable(schema,ctx,json,params,"Set cannot be represented in JSON Schema")},arrayProcessor=(schema,ctx,_json,params)=>{
let json=_json,def=schema._zod.def,{minimum,maximum}=aggregateChecks(schema);typeof minimum=="number"&&(json.minItems=minimum),typeof maximum=="number"&&(json.maxItems=
maximum),json.type="array",json.items=processSchema(def.element,ctx,{...params,path:[...params.path,"items"]})};function inputOptin(schema){let def=schema._zod.
def;return def.type==="pipe"&&def.in._zod.traits.has("$ZodTransform")?inputOptin(def.out):def.type==="catch"?inputOptin(def.innerType):schema._zod.optin}var objectProcessor=(schema,ctx,_json,params)=>{
let json=_json,def=schema._zod.def,shape=def.shape;if(Object.getOwnPropertySymbols(shape).length&&handleUnrepresentable(schema,ctx,json,params,"Symbol keys cann\
ot be represented in JSON Schema"))return;json.type="object",json.properties={};for(let key in shape)assignProp(json.properties,key,processSchema(shape[key],ctx,
{...params,path:[...params.path,"properties",key]}));let requiredKeys=[];for(let key of Object.keys(shape)){let field=def.shape[key];(ctx.io==="input"?inputOptin(
field)===void 0:field._zod.optout===void 0)&&requiredKeys.push(key)}requiredKeys.length>0&&(json.required=requiredKeys),def.catchall?._zod.def.type==="never"?json.
additionalProperties=!1:def.catchall?def.catchall&&(json.additionalProperties=processSchema(def.catchall,ctx,{...params,path:[...params.path,"additionalProperti\
es"]})):ctx.io==="output"&&(json.additionalProperties=!1)},unionProcessor=(schema,ctx,json,params)=>{let def=schema._zod.def,isExclusive=def.inclusive===!1,options=def.
options.map((x2,i)=>processSchema(x2,ctx,{...params,path:[...params.path,isExclusive?"oneOf":"anyOf",i]}));isExclusive?json.oneOf=options:json.anyOf=options},intersectionProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def,a=processSchema(def.left,ctx,{...params,path:[...params.path,"allOf",0]}),b=processSchema(def.right,ctx,{...params,path:[...params.path,
"allOf",1]}),isSimpleIntersection=val=>"allOf"in val&&Object.keys(val).length===1&&ctx.independent.has(val.allOf)===!!def.independent,allOf=[...isSimpleIntersection(
a)?a.allOf:[a],...isSimpleIntersection(b)?b.allOf:[b]];json.allOf=allOf,def.independent?ctx.independent.add(allOf):ctx.intersections.push(allOf)},tupleProcessor=(schema,ctx,_json,params)=>{
let json=_json,def=schema._zod.def;json.type="array";let prefixPath=ctx.target==="draft-2020-12"?"prefixItems":"items",restPath=ctx.target==="draft-2020-12"||ctx.
target==="openapi-3.0"||def.items.length===0?"items":"additionalItems",prefixItems=def.items.map((x2,i)=>processSchema(x2,ctx,{...params,path:[...params.path,prefixPath,
i]})),rest2=def.rest?processSchema(def.rest,ctx,{...params,path:[...params.path,restPath,...ctx.target==="openapi-3.0"&&def.items.length?[def.items.length]:[]]}):
null,minItems=def.items.length;for(;minItems>0;){let item=def.items[minItems-1];if(!(ctx.io==="input"?inputOptin(item)!==void 0:item._zod.optout==="optional"))break;
minItems--}let maxItems=def.items.length,isClosed2=!def.rest;ctx.target==="draft-2020-12"?(prefixItems.length&&(json.prefixItems=prefixItems),isClosed2?json.items=
!1:rest2&&(json.items=rest2),minItems>0&&(json.minItems=minItems),isClosed2&&(json.maxItems=maxItems)):ctx.target==="openapi-3.0"?(prefixItems.length?(json.items=
{anyOf:prefixItems},rest2&&json.items.anyOf.push(rest2)):json.items=rest2??{},minItems>0&&(json.minItems=minItems),isClosed2&&(json.maxItems=maxItems)):(prefixItems.
length?(json.items=prefixItems,isClosed2?json.additionalItems=!1:rest2&&(json.additionalItems=rest2)):rest2&&(json.items=rest2),minItems>0&&(json.minItems=minItems),
isClosed2&&(json.maxItems=maxItems));let{minimum,maximum}=aggregateChecks(schema);typeof minimum=="number"&&(json.minItems=minimum),typeof maximum=="number"&&(json.
maxItems=maximum)};function stringifyKeyNames(bySchema,json,visited){if(json.$ref){if(visited.has(json))return json;visited.add(json);let def=bySchema.get(json)?.
def;if(!def)return json;let inlined=stringifyKeyNames(bySchema,def,visited);return inlined===def?json:inlined}for(let keyword2 of["anyOf","oneOf"]){let branches=json[keyword2];
if(!Array.isArray(branches))continue;let mapped=branches.map(branch=>stringifyKeyNames(bySchema,branch,visited));mapped.some((branch,i)=>branch!==branches[i])&&
(json={...json,[keyword2]:mapped})}let types=Array.isArray(json.type)?json.type:[json.type],numericType=!types.includes("string")&&types.some(t=>t==="number"||t===
"integer"),values=json.enum??(json.const!==void 0?[json.const]:void 0);if(!numericType&&!values?.some(v=>typeof v=="number"))return json;let{minimum,maximum,exclusiveMinimum,
exclusiveMaximum,multipleOf,format,id,...rest2}=json;return rest2.enum?rest2.enum=rest2.enum.map(v=>typeof v=="number"?String(v):v):typeof rest2.const=="number"&&
(rest2.const=String(rest2.const)),numericType&&(rest2.type="string",values||(rest2.pattern=(types.includes("number")?number:integer).source)),rest2}var pendingRecords=new WeakMap;
function rewriteKeyNames(ctx){let bySchema=new Map;for(let entry of ctx.seen.values())entry.def&&!bySchema.has(entry.schema)&&bySchema.set(entry.schema,entry);let rewrites=new Map;
for(let record3 of pendingRecords.get(ctx)??[]){let seen=ctx.seen.get(record3),names=(seen?.def??seen?.schema)?.propertyNames;if(!names||names===!0||rewrites.has(
names))continue;let rewritten=stringifyKeyNames(bySchema,names,new Set);rewritten!==names&&rewrites.set(names,rewritten)}if(rewrites.size)for(let entry of ctx.seen.
values())for(let carrier of[entry.schema,entry.def]){let rewritten=carrier&&rewrites.get(carrier.propertyNames);rewritten&&(carrier.propertyNames=rewritten)}}var recordProcessor=(schema,ctx,_json,params)=>{
let json=_json,def=schema._zod.def;json.type="object";let keyType=def.keyType,patterns=aggregateChecks(keyType).patterns;if(def.mode==="loose"&&patterns&&patterns.
size>0){let valueSchema=processSchema(def.valueType,ctx,{...params,path:[...params.path,"patternProperties","*"]});json.patternProperties={};for(let pattern of patterns)
assignProp(json.patternProperties,patternSource(pattern),valueSchema)}else{if(ctx.target==="draft-07"||ctx.target==="draft-2020-12"){json.propertyNames=processSchema(
def.keyType,ctx,{...params,path:[...params.path,"propertyNames"]});let pending=pendingRecords.get(ctx);pending||(pending=[],pendingRecords.set(ctx,pending),ctx.
deferred.push(()=>rewriteKeyNames(ctx))),pending.push(schema)}json.additionalProperties=processSchema(def.valueType,ctx,{...params,path:[...params.path,"additio\
nalProperties"]})}let keyValues=keyType._zod.values,omittableOnInput=ctx.io==="input"&&inputOptin(def.valueType)!==void 0;if(keyValues&&!def.partial&&!omittableOnInput){
let validKeyValues=[...keyValues].filter(v=>typeof v=="string"||typeof v=="number");validKeyValues.length>0&&(json.required=validKeyValues.map(String))}},nullableProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def,inner=processSchema(def.innerType,ctx,params),seen=ctx.seen.get(schema);ctx.target==="openapi-3.0"?(seen.ref=def.innerType,seen.inherit=
openapiNullable,json.nullable=!0):json.anyOf=[inner,{type:"null"}]},openapiNullable=inner=>inner.enum&&!inner.enum.includes(null)?{...inner,enum:[...inner.enum,
null]}:inner,nonoptionalProcessor=(schema,ctx,_json,params)=>{let def=schema._zod.def;processSchema(def.innerType,ctx,params);let seen=ctx.seen.get(schema);seen.
ref=def.innerType};function writeDefault(key,value,schema,ctx,json,params){let kind="Non-JSON",serialized=JSON.stringify(value,(_,val)=>typeof val!="bigint"?val:
(kind="BigInt",null));serialized!==void 0&&kind!=="BigInt"?json[key]=JSON.parse(serialized):value!==void 0&&handleUnrepresentable(schema,ctx,json,params,`${kind}\
 defaults cannot be represented in JSON Schema`)}var defaultProcessor=(schema,ctx,json,params)=>{let def=schema._zod.def;processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema);seen.ref=def.innerType,writeDefault("default",def.defaultValue,schema,ctx,json,params)},prefaultProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def;processSchema(def.innerType,ctx,params);let seen=ctx.seen.get(schema);seen.ref=def.innerType,ctx.io==="input"&&writeDefault("_prefault",
def.defaultValue,schema,ctx,json,params)},catchProcessor=(schema,ctx,json,params)=>{let def=schema._zod.def;processSchema(def.innerType,ctx,params);let seen=ctx.
seen.get(schema);seen.ref=def.innerType;let catchValue;try{catchValue=def.catchValue(void 0)}catch{handleUnrepresentable(schema,ctx,json,params,"Dynamic catch v\
alues are not supported in JSON Schema");return}writeDefault("default",catchValue,schema,ctx,json,params)},pipeProcessor=(schema,ctx,_json,params)=>{let def=schema.
_zod.def,inIsTransform=def.in._zod.traits.has("$ZodTransform"),innerType=ctx.io==="input"?inIsTransform?def.out:def.in:def.out;processSchema(innerType,ctx,params);
let seen=ctx.seen.get(schema);seen.ref=innerType},readonlyProcessor=(schema,ctx,json,params)=>{let def=schema._zod.def;processSchema(def.innerType,ctx,params);let seen=ctx.
seen.get(schema);seen.ref=def.innerType,json.readOnly=!0},promiseProcessor=(schema,ctx,_json,params)=>{let def=schema._zod.def;processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema);seen.ref=def.innerType},optionalProcessor=(schema,ctx,_json,params)=>{let def=schema._zod.def;processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema);seen.ref=def.innerType},lazyProcessor=(schema,ctx,_json,params)=>{let innerType=schema._zod.innerType;processSchema(innerType,ctx,
params);let seen=ctx.seen.get(schema);seen.ref=innerType},allProcessors={string:stringProcessor,number:numberProcessor,boolean:booleanProcessor,bigint:bigintProcessor,
symbol:symbolProcessor,null:nullProcessor,undefined:undefinedProcessor,void:voidProcessor,never:neverProcessor,any:anyProcessor,unknown:unknownProcessor,date:dateProcessor,
enum:enumProcessor,literal:literalProcessor,nan:nanProcessor,template_literal:templateLiteralProcessor,file:fileProcessor,success:successProcessor,custom:customProcessor,
function:functionProcessor,transform:transformProcessor,map:mapProcessor,set:setProcessor,array:arrayProcessor,object:objectProcessor,union:unionProcessor,intersection:intersectionProcessor,
tuple:tupleProcessor,record:recordProcessor,nullable:nullableProcessor,nonoptional:nonoptionalProcessor,default:defaultProcessor,prefault:prefaultProcessor,catch:catchProcessor,
pipe:pipeProcessor,readonly:readonlyProcessor,promise:promiseProcessor,optional:optionalProcessor,lazy:lazyProcessor};function toJSONSchema(input,params){if("_i\
dmap"in input){let registry2=input,ctx2=initializeContext({...params,processors:allProcessors}),defs={};for(let entry of registry2._idmap.entries()){let[_,schema]=entry;
processSchema(schema,ctx2)}let schemas={},sharedId="__shared";for(let i=1;registry2._idmap.has(sharedId);i++)sharedId=`__shared${i}`;let external={registry:registry2,
sharedId,uri:params?.uri,defs};ctx2.external=external;for(let entry of registry2._idmap.entries()){let[key,schema]=entry;extractDefs(ctx2,schema),assignProp(schemas,
key,finalize(ctx2,schema))}if(Object.keys(defs).length>0){let defsSegment=ctx2.target==="draft-2020-12"?"$defs":"definitions";schemas[sharedId]={[defsSegment]:defs}}
return{schemas}}let ctx=initializeContext({...params,processors:allProcessors});return processSchema(input,ctx),extractDefs(ctx,input),finalize(ctx,input)}var _installedErrorProtos=new WeakSet([Object.prototype,Error.prototype]);function _lazyMethod(proto,key,make){Object.defineProperty(proto,key,{configurable:!0,
enumerable:!1,get(){let value=make(this);return Object.defineProperty(this,key,{value,configurable:!0,writable:!0}),value},set(value){Object.defineProperty(this,
key,{value,configurable:!0,writable:!0})}})}var initializer2=(inst,issues)=>{$ZodError.init(inst,issues),inst.name="ZodError";let proto=Object.getPrototypeOf(inst);
_installedErrorProtos.has(proto)||(_installedErrorProtos.add(proto),_lazyMethod(proto,"format",self=>mapper=>formatError(self,mapper)),_lazyMethod(proto,"flatte\
n",self=>mapper=>flattenError(self,mapper)),_lazyMethod(proto,"addIssue",self=>issue2=>{self.issues.push(issue2),self.message=stringifyIssues(self.issues)}),_lazyMethod(
proto,"addIssues",self=>issues2=>{self.issues.push(...issues2),self.message=stringifyIssues(self.issues)}),Object.defineProperty(proto,"isEmpty",{configurable:!0,
enumerable:!1,get(){return this.issues.length===0}}))};var ZodRealError=$constructor("ZodError",initializer2,void 0,{Parent:Error});var parse=_parse(ZodRealError),parseAsync=_parseAsync(ZodRealError),safeParse=_safeParse(ZodRealError),safeParseAsync=_safeParseAsync(ZodRealError),encode=_encode(
ZodRealError),decode=_decode(ZodRealError),encodeAsync=_encodeAsync(ZodRealError),decodeAsync=_decodeAsync(ZodRealError),safeEncode=_safeEncode(ZodRealError),safeDecode=_safeDecode(
ZodRealError),safeEncodeAsync=_safeEncodeAsync(ZodRealError),safeDecodeAsync=_safeDecodeAsync(ZodRealError);function _ensureDefaultLocale(){globalConfig.localeError||config(en_default())}function _ensureDefaultMemoizer(){globalConfig.memoizer||config({memoizer:memoizer()})}
var ZodType=$constructor("ZodType",(inst,def)=>(_ensureDefaultLocale(),$ZodType.init(inst,def),inst.def=def,inst.type=def.type,inst),{check(...chks){let def=this.
def;return this.clone(mergeDefs(def,{checks:[...def.checks??[],...chks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"custom"},onattach:[]}}:ch)]}),{
parent:!0})},with(...chks){return this.check(...chks)},clone(def,params){return clone(this,def,params)},brand(){return this},register(reg,meta2){return reg.add(
this,meta2),this},refine(check,params){return this.check(refine(check,params))},superRefine(refinement,params){return this.check(superRefine(refinement,params))},
overwrite(fn2){return this.check(_overwrite(fn2))},optional(){return optional(this)},exactOptional(){return exactOptional(this)},nullable(){return nullable(this)},
nullish(){return optional(nullable(this))},nonoptional(params){return nonoptional(this,params)},array(){return array(this)},or(arg){return union([this,arg])},and(arg){
return intersection(this,arg)},transform(tx){return pipe(this,transform(tx))},default(d){return _default(this,d)},prefault(d){return prefault(this,d)},catch(params){
return _catch(this,params)},pipe(target){return pipe(this,target)},readonly(){return readonly(this)},describe(description){let cl=this.clone();return globalRegistry.
add(cl,{description}),cl},meta(...args){if(args.length===0)return globalRegistry.get(this);let cl=this.clone();return globalRegistry.add(cl,args[0]),cl},isOptional(){
return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(fn2,...args){return args.length===0?fn2(this):fn2(this,...args)},
get"~standard"(){return hide(this,"~standard",{...standardProps(this),jsonSchema:{input:createStandardJSONSchemaMethod(this,"input"),output:createStandardJSONSchemaMethod(
this,"output")}})},set"~standard"(value){own(this,"~standard",value)},parse:function _parse2(data,params){return parse(this,data,params,{callee:_parse2})},parseAsync:async function _parseAsync2(data,params){
return await parseAsync(this,data,params,{callee:_parseAsync2})},safeParse(data,params){return safeParse(this,data,params)},async safeParseAsync(data,params){return safeParseAsync(
this,data,params)},get spa(){return this?.safeParseAsync},set spa(value){own(this,"spa",value)},validate(data,params){return validate(this,data,params)},validateAsync(data,params){
return validateAsync(this,data,params)},encode:function _encode2(data,params){return encode(this,data,params,{callee:_encode2})},decode:function _decode2(data,params){
return decode(this,data,params,{callee:_decode2})},encodeAsync:async function _encodeAsync2(data,params){return await encodeAsync(this,data,params,{callee:_encodeAsync2})},
decodeAsync:async function _decodeAsync2(data,params){return await decodeAsync(this,data,params,{callee:_decodeAsync2})},safeEncode(data,params){return safeEncode(
this,data,params)},safeDecode(data,params){return safeDecode(this,data,params)},async safeEncodeAsync(data,params){return safeEncodeAsync(this,data,params)},async safeDecodeAsync(data,params){
return safeDecodeAsync(this,data,params)},toJSONSchema(params){return createToJSONSchemaMethod(this,{})(params)},get description(){return globalRegistry.get(this)?.
description},get _def(){return this._zod.def}}),_ZodString=$constructor("_ZodString",(inst,def)=>{$ZodString.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=
(ctx,json,params)=>stringProcessor(inst,ctx,json,params)},derived({format:inst=>aggregateChecks(inst).format??null,minLength:inst=>aggregateChecks(inst).minimum??
null,maxLength:inst=>aggregateChecks(inst).maximum??null},{regex(...args){return this.check(_regex(...args))},includes(...args){return this.check(_includes(...args))},
startsWith(...args){return this.check(_startsWith(...args))},endsWith(...args){return this.check(_endsWith(...args))},min(...args){return this.check(_minLength(
...args))},max(...args){return this.check(_maxLength(...args))},length(...args){return this.check(_length(...args))},nonempty(...args){return this.check(_minLength(
1,...args))},lowercase(params){return this.check(_lowercase(params))},uppercase(params){return this.check(_uppercase(params))},trim(){return this.check(_trim())},
normalize(...args){return this.check(_normalize(...args))},toLowerCase(){return this.check(_toLowerCase())},toUpperCase(){return this.check(_toUpperCase())},slugify(){
return this.check(_slugify())}})),ZodString=$constructor("ZodString",(inst,def)=>{$ZodString.init(inst,def),_ZodString.init(inst,def)},{email(params){return this.
check(_email(ZodEmail,params))},url(params){return this.check(_url(ZodURL,params))},jwt(params){return this.check(_jwt(ZodJWT,params))},emoji(params){return this.
check(_emoji2(ZodEmoji,params))},guid(params){return this.check(_guid(ZodGUID,params))},uuid(params){return this.check(_uuid(ZodUUID,params))},uuidv4(params){return this.
check(_uuidv4(ZodUUID,params))},uuidv6(params){return this.check(_uuidv6(ZodUUID,params))},uuidv7(params){return this.check(_uuidv7(ZodUUID,params))},nanoid(params){
return this.check(_nanoid(ZodNanoID,params))},cuid(params){return this.check(_cuid(ZodCUID,params))},cuid2(params){return this.check(_cuid2(ZodCUID2,params))},ulid(params){
return this.check(_ulid(ZodULID,params))},base64(params){return this.check(_base64(ZodBase64,params))},base64url(params){return this.check(_base64url(ZodBase64URL,
params))},xid(params){return this.check(_xid(ZodXID,params))},ksuid(params){return this.check(_ksuid(ZodKSUID,params))},ipv4(params){return this.check(_ipv4(ZodIPv4,
params))},ipv6(params){return this.check(_ipv6(ZodIPv6,params))},cidrv4(params){return this.check(_cidrv4(ZodCIDRv4,params))},cidrv6(params){return this.check(_cidrv6(
ZodCIDRv6,params))},e164(params){return this.check(_e164(ZodE164,params))},datetime(params){return this.check(_isoDateTime(ZodISODateTime,params))},date(params){
return this.check(_isoDate(ZodISODate,params))},time(params){return this.check(_isoTime(ZodISOTime,params))},duration(params){return this.check(_isoDuration(ZodISODuration,
params))}});function string2(params){return _string(ZodString,params)}var ZodStringFormat=$constructor("ZodStringFormat",(inst,def)=>{$ZodStringFormat.init(inst,
def),_ZodString.init(inst,def)}),ZodISODateTime=$constructor("ZodISODateTime",(inst,def)=>{$ZodISODateTime.init(inst,def),ZodStringFormat.init(inst,def)}),ZodISODate=$constructor(
"ZodISODate",(inst,def)=>{$ZodISODate.init(inst,def),ZodStringFormat.init(inst,def)}),ZodISOTime=$constructor("ZodISOTime",(inst,def)=>{$ZodISOTime.init(inst,def),
ZodStringFormat.init(inst,def)}),ZodISODuration=$constructor("ZodISODuration",(inst,def)=>{$ZodISODuration.init(inst,def),ZodStringFormat.init(inst,def)}),ZodEmail=$constructor(
"ZodEmail",(inst,def)=>{$ZodEmail.init(inst,def),ZodStringFormat.init(inst,def)});var ZodGUID=$constructor("ZodGUID",(inst,def)=>{$ZodGUID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodUUID=$constructor("ZodUUID",(inst,def)=>{$ZodUUID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodURL=$constructor("ZodURL",(inst,def)=>{$ZodURL.init(inst,def),ZodStringFormat.init(inst,def)});function url(params){return _url(ZodURL,params)}var ZodEmoji=$constructor("ZodEmoji",(inst,def)=>{$ZodEmoji.init(inst,def),ZodStringFormat.init(inst,def)});var ZodNanoID=$constructor("ZodNanoID",(inst,def)=>{$ZodNanoID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodCUID=$constructor("ZodCUID",(inst,def)=>{$ZodCUID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodCUID2=$constructor("ZodCUID2",(inst,def)=>{$ZodCUID2.init(inst,def),ZodStringFormat.init(inst,def)});var ZodULID=$constructor("ZodULID",(inst,def)=>{$ZodULID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodXID=$constructor("ZodXID",(inst,def)=>{$ZodXID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodKSUID=$constructor("ZodKSUID",(inst,def)=>{$ZodKSUID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodIPv4=$constructor("ZodIPv4",(inst,def)=>{$ZodIPv4.init(inst,def),ZodStringFormat.init(inst,def)});var ZodIPv6=$constructor("ZodIPv6",(inst,def)=>{$ZodIPv6.init(inst,def),ZodStringFormat.init(inst,def)});var ZodCIDRv4=$constructor("ZodCIDRv4",(inst,def)=>{$ZodCIDRv4.init(inst,def),ZodStringFormat.init(inst,def)});var ZodCIDRv6=$constructor("ZodCIDRv6",(inst,def)=>{$ZodCIDRv6.init(inst,def),ZodStringFormat.init(inst,def)});var ZodBase64=$constructor("ZodBase64",(inst,def)=>{$ZodBase64.init(inst,def),ZodStringFormat.init(inst,def)});var ZodBase64URL=$constructor("ZodBase64URL",(inst,def)=>{$ZodBase64URL.init(inst,def),ZodStringFormat.init(inst,def)});var ZodE164=$constructor("ZodE164",(inst,def)=>{$ZodE164.init(inst,def),ZodStringFormat.init(inst,def)});var ZodJWT=$constructor("ZodJWT",(inst,def)=>{$ZodJWT.init(inst,def),ZodStringFormat.init(inst,def)});var ZodNumber=$constructor("ZodNumber",(inst,def)=>{$ZodNumber.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>numberProcessor(
inst,ctx,json,params),inst.isFinite=!0},derived({minValue:inst=>{let{minimum,exclusiveMinimum}=aggregateChecks(inst);return Math.max(minimum??Number.NEGATIVE_INFINITY,
exclusiveMinimum??Number.NEGATIVE_INFINITY)},maxValue:inst=>{let{maximum,exclusiveMaximum}=aggregateChecks(inst);return Math.min(maximum??Number.POSITIVE_INFINITY,
exclusiveMaximum??Number.POSITIVE_INFINITY)},isInt:inst=>{let{isInt,multipleOf}=aggregateChecks(inst);return!!isInt||!!multipleOf?.some(Number.isSafeInteger)},format:inst=>aggregateChecks(
inst).format??null},{gt(value,params){return this.check(_gt(value,params))},gte(value,params){return this.check(_gte(value,params))},min(value,params){return this.
check(_gte(value,params))},lt(value,params){return this.check(_lt(value,params))},lte(value,params){return this.check(_lte(value,params))},max(value,params){return this.
check(_lte(value,params))},int(params){return this.check(int(params))},safe(params){return this.check(int(params))},positive(params){return this.check(_gt(0,params))},
nonnegative(params){return this.check(_gte(0,params))},negative(params){return this.check(_lt(0,params))},nonpositive(params){return this.check(_lte(0,params))},
multipleOf(value,params){return this.check(_multipleOf(value,params))},step(value,params){return this.check(_multipleOf(value,params))},finite(){return this}}));
function number2(params){return _number(ZodNumber,params)}var ZodNumberFormat=$constructor("ZodNumberFormat",(inst,def)=>{$ZodNumberFormat.init(inst,def),ZodNumber.
init(inst,def)});function int(params){return _int(ZodNumberFormat,params)}var ZodBoolean=$constructor("ZodBoolean",(inst,def)=>{$ZodBoolean.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>booleanProcessor(
inst,ctx,json,params)});function boolean2(params){return _boolean(ZodBoolean,params)}var ZodUnknown=$constructor("ZodUnknown",(inst,def)=>{$ZodUnknown.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>unknownProcessor(
inst,ctx,json,params)});function unknown(){return _unknown(ZodUnknown)}var ZodNever=$constructor("ZodNever",(inst,def)=>{$ZodNever.init(inst,def),ZodType.init(inst,
def),inst._zod.processJSONSchema=(ctx,json,params)=>neverProcessor(inst,ctx,json,params)});function never(params){return _never(ZodNever,params)}var ZodArray=$constructor("ZodArray",(inst,def)=>{_ensureDefaultMemoizer(),$ZodArray.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>arrayProcessor(
inst,ctx,json,params),inst.element=def.element},{min(n,params){return this.check(_minLength(n,params))},nonempty(params){return this.check(_minLength(1,params))},
max(n,params){return this.check(_maxLength(n,params))},length(n,params){return this.check(_length(n,params))},unwrap(){return this.element}});function array(element,params){
return _array(ZodArray,element,params)}var ZodObject=$constructor("ZodObject",(inst,def)=>{_ensureDefaultMemoizer(),$ZodObjectJIT.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>objectProcessor(
inst,ctx,json,params),installLazyProp(inst,"shape",self=>self._zod.def.shape,!1)},{keyof(){return _enum(Object.keys(this._zod.def.shape))},catchall(catchall){return this.
clone(mergeDefs(this._zod.def,{catchall}))},passthrough(){return this.clone(mergeDefs(this._zod.def,{catchall:unknown()}))},loose(){return this.clone(mergeDefs(
this._zod.def,{catchall:unknown()}))},strict(){return this.clone(mergeDefs(this._zod.def,{catchall:never()}))},strip(){return this.clone(mergeDefs(this._zod.def,
{catchall:void 0}))},extend(incoming){return extend(this,incoming)},safeExtend(incoming){return safeExtend(this,incoming)},merge(other){return merge(this,other)},
pick(mask){return pick(this,mask)},omit(mask){return omit(this,mask)},partial(...args){return partial(ZodOptional,this,args[0])},exactPartial(...args){return partial(
ZodExactOptional,this,args[0],"exactPartial")},required(...args){return required(ZodNonOptional,this,args[0])}});function object(shape,params){let def={type:"ob\
ject",shape:shape??{},...normalizeParams(params)};return new ZodObject(def)}function looseObject(shape,params){return new ZodObject({type:"object",shape,catchall:unknown(),...normalizeParams(params)})}var ZodUnion=$constructor("ZodUnion",
(inst,def)=>{$ZodUnion.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>unionProcessor(inst,ctx,json,params),inst.options=def.
options});function union(options,params){return new ZodUnion({type:"union",options,...normalizeParams(params)})}var ZodDiscriminatedUnion=$constructor("ZodDiscriminatedUnion",(inst,def)=>{ZodUnion.init(inst,def),$ZodDiscriminatedUnion.init(inst,def)});function discriminatedUnion(discriminator,options,params){
return new ZodDiscriminatedUnion({type:"union",options,discriminator,...normalizeParams(params)})}var ZodIntersection=$constructor("ZodIntersection",(inst,def)=>{
$ZodIntersection.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>intersectionProcessor(inst,ctx,json,params)});function intersection(left,right){
return new ZodIntersection({type:"intersection",left,right})}var ZodTuple=$constructor("ZodTuple",(inst,def)=>{_ensureDefaultMemoizer(),$ZodTuple.init(inst,def),
ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>tupleProcessor(inst,ctx,json,params)},{rest(rest2){return this.clone({...this._zod.def,rest:rest2})},
partial(){let def=this._zod.def;if(def.checks?.length)throw new Error(".partial() cannot be used on tuple schemas containing refinements");return this.clone({...def,
items:def.items.map(item=>new ZodOptional({type:"optional",innerType:item}))})}});function tuple(items,_paramsOrRest,_params){let hasRest=_paramsOrRest instanceof
$ZodType,params=hasRest?_params:_paramsOrRest,rest2=hasRest?_paramsOrRest:null;return new ZodTuple({type:"tuple",items,rest:rest2,...normalizeParams(params)})}var ZodRecord=$constructor(
"ZodRecord",(inst,def)=>{_ensureDefaultMemoizer(),$ZodRecord.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>recordProcessor(
inst,ctx,json,params),inst.keyType=def.keyType,inst.valueType=def.valueType});function record2(keyType,valueType,params){return!valueType||!valueType._zod?new ZodRecord(
{type:"record",keyType:string2(),valueType:keyType,...normalizeParams(valueType)}):new ZodRecord({type:"record",keyType,valueType,...normalizeParams(params)})}var ZodEnum=$constructor("ZodEnum",(inst,def)=>{$ZodEnum.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>enumProcessor(inst,
ctx,json,params),inst.enum=def.entries,inst.options=getEnumValues(def.entries);let keys=new Set(Object.keys(def.entries));inst.extract=(values,params)=>{let newEntries={};
for(let value of values)if(keys.has(value))newEntries[value]=def.entries[value];else throw new Error(`Key ${value} not found in enum`);return new ZodEnum({...def,
checks:[],...normalizeParams(params),entries:newEntries})},inst.exclude=(values,params)=>{let newEntries={...def.entries};for(let value of values)if(keys.has(value))
delete newEntries[value];else throw new Error(`Key ${value} not found in enum`);return new ZodEnum({...def,checks:[],...normalizeParams(params),entries:newEntries})}});
function _enum(values,params){let entries=Array.isArray(values)?Object.fromEntries(values.map(v=>[v,v])):values;return new ZodEnum({type:"enum",entries,...normalizeParams(
params)})}var ZodLiteral=$constructor("ZodLiteral",(inst,def)=>{$ZodLiteral.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>literalProcessor(
inst,ctx,json,params),inst.values=new Set(def.values),Object.defineProperty(inst,"value",{get(){if(def.values.length>1)throw new Error("This schema contains mul\
tiple valid literal values. Use `.values` instead.");return def.values[0]}})});function literal(value,params){return new ZodLiteral({type:"literal",values:Array.
isArray(value)?value:[value],...normalizeParams(params)})}var ZodTransform=$constructor("ZodTransform",(inst,def)=>{_ensureDefaultMemoizer(),$ZodTransform.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=
(ctx,json,params)=>transformProcessor(inst,ctx,json,params),inst._zod.parse=(payload,_ctx)=>{if(_ctx.direction==="backward")throw new $ZodEncodeError(inst.constructor.
name);payload.addIssue=issue2=>{if(typeof issue2=="string")payload.issues.push(issue(issue2,payload.value,def));else{let _issue=issue(issue2);_issue.fatal&&(_issue.
continue=!1),_issue.code??(_issue.code="custom"),"input"in _issue||(_issue.input=payload.value),_issue.inst??(_issue.inst=inst),payload.issues.push(_issue)}};let start=payload.
issues.length,output=def.transform(payload.value,payload);return output instanceof Promise?output.then(output2=>(payload.value=output2,payload.issues.length!==start&&
ownPaths(payload.issues,start),payload)):(payload.value=output,payload.issues.length!==start&&ownPaths(payload.issues,start),payload)}});function transform(fn2){
return new ZodTransform({type:"transform",transform:fn2})}var ZodOptional=$constructor("ZodOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodType.init(inst,
def),inst._zod.processJSONSchema=(ctx,json,params)=>optionalProcessor(inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType});function optional(innerType){
return new ZodOptional({type:"optional",innerType})}var ZodExactOptional=$constructor("ZodExactOptional",(inst,def)=>{$ZodExactOptional.init(inst,def),ZodType.init(
inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>optionalProcessor(inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType});function exactOptional(innerType){
return new ZodExactOptional({type:"optional",innerType})}var ZodNullable=$constructor("ZodNullable",(inst,def)=>{$ZodNullable.init(inst,def),ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>nullableProcessor(inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType});function nullable(innerType){return new ZodNullable(
{type:"nullable",innerType})}var ZodDefault=$constructor("ZodDefault",(inst,def)=>{$ZodDefault.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>defaultProcessor(
inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType,inst.removeDefault=inst.unwrap});function _default(innerType,defaultValue){return new ZodDefault(defaultDef(
"default",innerType,defaultValue))}var ZodPrefault=$constructor("ZodPrefault",(inst,def)=>{$ZodPrefault.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=
(ctx,json,params)=>prefaultProcessor(inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType});function prefault(innerType,defaultValue){return new ZodPrefault(
defaultDef("prefault",innerType,defaultValue))}var ZodNonOptional=$constructor("ZodNonOptional",(inst,def)=>{$ZodNonOptional.init(inst,def),ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>nonoptionalProcessor(inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType});function nonoptional(innerType,params){
return new ZodNonOptional({type:"nonoptional",innerType,...normalizeParams(params)})}var ZodCatch=$constructor("ZodCatch",(inst,def)=>{$ZodCatch.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>catchProcessor(
inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType,inst.removeCatch=inst.unwrap});function _catch(innerType,catchValue){return new ZodCatch({type:"ca\
tch",innerType,catchValue:typeof catchValue=="function"?catchValue:constantCatch(catchValue)})}var ZodPipe=$constructor("ZodPipe",(inst,def)=>{$ZodPipe.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>pipeProcessor(inst,
ctx,json,params),inst.in=def.in,inst.out=def.out});function pipe(in_,out){return new ZodPipe({type:"pipe",in:in_,out})}var ZodReadonly=$constructor("ZodReadonly",(inst,def)=>{$ZodReadonly.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>readonlyProcessor(
inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType});function readonly(innerType){return new ZodReadonly({type:"readonly",innerType})}var ZodCustom=$constructor("ZodCustom",(inst,def)=>{$ZodCustom.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>customProcessor(
inst,ctx,json,params)});function refine(fn2,_params={}){return _refine(ZodCustom,fn2,_params)}function superRefine(fn2,params){return _superRefine(fn2,params)}var iso_exports={};__export(iso_exports,{ZodISODate:()=>ZodISODate,ZodISODateTime:()=>ZodISODateTime,ZodISODuration:()=>ZodISODuration,ZodISOTime:()=>ZodISOTime,
date:()=>date2,datetime:()=>datetime2,duration:()=>duration2,time:()=>time2});function datetime2(params){return _isoDateTime(ZodISODateTime,params)}function date2(params){return _isoDate(ZodISODate,params)}function time2(params){return _isoTime(
ZodISOTime,params)}function duration2(params){return _isoDuration(ZodISODuration,params)}var TRY_AGAIN="Run the rework again.",GUIDE="Say how to go about it, or make the change by hand.",JUDGE="Check whether the code already meets the finding: waive\
 it if so, otherwise say what is missing.",APPLY="Read the saved patch and apply what is right, or run the rework again with guidance.",MEANINGS_AND_ADVICE={change_accounted_for:[
"A change in line with the report. It proceeds.","Review the change."],no_change_proven:["The whole proof holds. It proceeds.","Read the citations and resolve t\
he finding."],claim_confirmed:["Somebody said that it is fixed, and the checks agree. It proceeds.","Review the change."],sandbox_unavailable:["The sandbox cann\
ot start. No token was spent.","Allow unprivileged user namespaces on the machine, then run the rework again."],credentials_refused:["The model's service refuse\
d the key or login.","Replace the OpenAI key or sign in to Codex again, then run the rework again."],quota_exhausted:["The quota is spent.","Wait for the limit \
to reset or raise it, then run the rework again."],rate_limited:["A rate limit that waiting did not lift.","Lower `max-parallel`, or run the rework again later."],
model_unavailable:["The service refuses every request: the model does not exist, lacks that `effort` or is not for this key, or a gateway objects.","Set `model`\
 and `effort` to what the key, its organisation and any gateway allow, then run the rework again."],service_unavailable:["The model's service is down or cannot \
be reached.","Check the service's status and `responses-api-endpoint`, then run the rework again."],turn_failed:["The turn failed for another reason.",TRY_AGAIN],
timed_out:["The timeout.","Raise `timeout-minutes` or split the finding."],cancelled:["Ctrl-C, or a cancelled job.",TRY_AGAIN],killed:["A signal ended Codex.","\
Check the machine's memory, then run the rework again."],nonzero_exit:["Codex exited with an error.","Read `stderr.log` in the evidence."],rework_error:["The ga\
te itself failed while it worked on this finding.","Read the error in the log, then run the rework again."],no_terminal_event:["The log ends before the turn doe\
s.",TRY_AGAIN],report_missing:["The last message is no valid report.",GUIDE],reported_incomplete:["Codex says that it did not finish.",GUIDE],needs_input:["Code\
x disagrees on a matter of judgement, or lacks something that only a person has.","Answer Codex's question."],report_contradicts_diff:["A diff, with a report of\
 no change.",APPLY],no_file_named:["The report names no changed file.",APPLY],named_file_unchanged:["The report names a file that did not change.",APPLY],named_file_ignored:[
"The report names a file that git ignores, which no commit would carry.","Have the file put where git tracks it, or change `.gitignore`."],unreported_change:["A\
 changed or deleted file that the report does not name.",APPLY],stray_file:["An added file that the report does not name.","If a tool generates the file, list i\
t in `.gitignore` or `ignore-paths`. Then run the rework again."],repository_changed:["A dirty submodule, or a new nested repository.","Make changes to a submod\
ule or nested repository in that repository."],secret_in_change:["The change adds a known secret.","Find out how the secret became readable, and rotate it."],ignored_file_copied:[
"The change holds a copy of a file that git ignores. No patch keeps that copy.","If that content belongs in the repository, add it by hand."],prepare_failed:["`\
prepare-command` fails with the change, or timed out.","Read its output in the log, then give guidance or finish the saved patch."],prepare_not_run:["`prepare-c\
ommand` is set, and did not run.",TRY_AGAIN],verify_failed:["`verify-command` fails only with the change.","Read its output in the log, then give guidance or fi\
nish the saved patch."],verify_failed_before:["`verify-command` fails on the untouched tree.","Repair the branch or `verify-command` first."],verify_blocked:["`\
verify-command` fails on the untouched tree too, at a read-only file system.","The branch is not at fault. Have the command write to `$TMPDIR`, as with a cache \
or a virtual environment there."],verify_timed_out:["`verify-command` ran into the timeout.","Raise `timeout-minutes` or use a quicker `verify-command`."],verify_changed_files:[
"After the fix, `verify-command` changes tracked files, so the commit would leave them stale.","Set `prepare-command` to what updates them, such as a formatter \
or a lockfile update."],verify_not_run:["`verify-command` is set, and did not run.",TRY_AGAIN],edit_reverted:["An edit of which nothing is left.",GUIDE],only_white_space_left:[
"An edit was taken back, and only line ends or blank space still differ.",GUIDE],patch_failed:["A patch that did not apply.",GUIDE],file_rewritten:["A file unde\
r review was rewritten, and ended as it began.","If a generator rewrites the file, list it in `ignore-paths`. Otherwise treat it as a revert."],history_moved:["\
HEAD or the stash moved.",GUIDE],new_file_removed:["A new file came and went.",GUIDE],original_not_kept:["Under `watch`, all that changed is untracked files tha\
t were too large or too many to keep for comparison.","Track those files, ignore them, or name the one that the finding is about in `--path`."],git_error:["What\
 Codex left could not be read.","Read the error in the log, then run the rework again."],claimed_change_missing:["A report of changes, and no diff.",GUIDE],claim_without_change:[
"Somebody said that it is fixed, and nothing has changed since the finding.","Push the fix."],events_dropped:["Part of the log is missing.",TRY_AGAIN],no_command_ran:[
"A report of no change, though no command has run.",JUDGE],citations_unchecked:["A report of no change, in a bare log.","Use `rework-gate run` or the Action: a \
log alone cannot prove that no change is required."],no_citation:["No quote of 8 or more characters.",JUDGE],citation_not_found:["A quote that is not in the tra\
cked file.",JUDGE],suggestion_not_applied:["The code differs from the suggestion block.","Commit the suggestion, or waive the finding if it is no longer wanted."],
second_opinion_missing:["No second opinion was asked.",TRY_AGAIN],second_opinion_failed:["The second opinion gave no answer.",TRY_AGAIN],second_opinion_vetoed:[
"The second opinion disagrees, or is unsure.",JUDGE],second_opinion_unfounded:["The second opinion agrees without reading and quoting the code.",JUDGE],protected_path:[
"The fix has passed its checks, and changes a file in `protect-paths`.","Read the patch, and apply it if it is right."],fix_offered:["The fix has passed its che\
cks, and `fixes` is `offer`.","Read the patch, and apply it if it is right."],not_committed:["Under `watch`, the command committed, and its commits are not the \
change that was judged.","Commit all of the fix, and nothing else."],touches_dirty_file:["The fix changes a file that an earlier step left dirty.","Keep earlier\
 steps from changing that file (`npm ci`, not `npm install`), or apply the saved patch."],checkout_changed:["During the run, the checkout moved to another branc\
h, or got an edit that the fix or the proof collides with.","Run the rework again, or merge the saved patch by hand."],checkout_not_written:["The fix could not \
be written to the checkout.","Free some space or correct the permissions, then apply the saved patch."],lfs_file:["The fix changes a file in Git LFS, whose cont\
ent the gate does not upload.","Make that change by hand."],citation_outdated:["The cited code is not in the branch as the run leaves it.",TRY_AGAIN],fix_undone:[
"Two fixes of one review contradict each other.","Two findings pull in opposite directions. Decide which one stands."],merge_conflict:["The fix collided with ot\
her changes each time that it was made.",APPLY],branch_moved:["Someone moved the branch again each time that the fixes were ready.","Run the rework again once t\
he branch is quiet, or apply the saved patch."],pull_request_closed:["The pull request was closed during the run.","Reopen the pull request and run the rework a\
gain, or apply the saved patch."],push_refused:["The push was refused, or the branch is gone.","Give `push-token` the right to push this change, or apply the sa\
ved patch."]},Reason=object({code:_enum(Object.keys(MEANINGS_AND_ADVICE)),message:string2()});function awaitsApply({reasons}){return reasons.length>0&&reasons.every(
code=>code==="protected_path"||code==="fix_offered")}function reason(code,message){return{code,message:cut(oneLine(message),600)}}function reasonIf(applies,code,message){
return applies?[reason(code,message)]:[]}function reasonNaming(names,code,sentence){let list=firstFew([...new Set(names)],3,name=>`\`${cut(name,150)}\``);return reasonIf(
names.length>0,code,sentence(list))}function ofCommand(sentence){return sentence.replace(/^Codex\b(?!'s sandbox)/,"The command").replace(/\bCodex(?= ran\.$|'s report\b)/,
"the command")}function ofCommits(sentence){return sentence.replace(/^Codex (?=edited|took back)/,"Commits since the finding ").replace("took back its","took ba\
ck their")}var Citation=object({path:string2().describe("The file, relative to the repository's root"),line:number2(),quote:string2().describe("Code copied exactly from th\
at file")}),Report=object({status:_enum(["completed","no_change_required","incomplete","needs_input"]),summary:string2(),subject:string2().describe("For a compl\
eted fix, the subject line of its commit").optional(),is_answer:boolean2().describe("Whether the finding only asks a question, which the summary answers").optional(),
changed_files:array(string2()),evidence:array(Citation)}),Opinion=object({verdict:_enum(["agree","disagree","unsure"]),summary:string2(),evidence:array(Citation)});var OUTAGES=["credentials_refused","quota_exhausted","rate_limited","model_unavailable","service_unavailable"],Ending=object({exitCode:number2().nullable(),signal:string2().
nullable(),stopped:_enum(["timeout","cancelled","sandbox","lingered","error"]).nullable(),turn:_enum(["completed","failed"]).nullable(),error:string2(),outage:_enum(
OUTAGES).optional()}),ENDED_WELL={exitCode:0,signal:null,stopped:null,turn:"completed",error:""},Change=object({path:string2(),kind:_enum(["added","modified","d\
eleted","repository"]),generated:boolean2(),isPatched:boolean2().optional(),excused:boolean2().optional(),role:_enum(["test","check"]).optional()}),Edit=object(
{signal:_enum(["patch","failed_patch","other_content","rewritten","history"]),subject:string2().nullable()}),Trace=object({edits:array(Edit),transient:array(string2()),
touched:array(string2()),takenBack:array(string2()).optional()}),CheckedCitation=Citation.extend({found:boolean2()}),SecondOpinion=object({ending:Ending,opinion:Opinion.
nullable(),commandsSucceeded:number2(),citations:array(CheckedCitation),isOutage:boolean2().optional()}),Usage=object({inputTokens:number2(),cachedInputTokens:number2(),
cacheWriteInputTokens:number2().optional(),outputTokens:number2()}),Attempt=object({ending:Ending,report:Report.nullable(),lastMessage:string2(),commandsSucceeded:number2(),
eventsDropped:boolean2(),diff:array(Change).nullable(),diffId:string2().optional(),diffAssumed:boolean2().optional(),substance:_enum(["line_ends","comments","co\
de"]).optional(),isRoutine:boolean2().optional(),isPlainSuggestion:boolean2().optional(),isProse:boolean2().optional(),isOtherCommand:boolean2().optional(),claim:object(
{by:string2(),head:string2(),tree:string2(),isSinceUnknown:boolean2().optional(),repeats:array(Reason).optional(),isConfirmedAlready:boolean2().optional()}).optional(),
resolvesCollision:boolean2().optional(),straysRemoved:array(string2()).optional(),ignoredInReport:array(string2()).optional(),trace:Trace,citations:array(CheckedCitation).
nullable(),suggestion:_enum(["none","not_checked","applied","not_applied"]),prepare:_enum(["not_run","passed","failed"]).optional(),verify:_enum(["not_set","not\
_run","passed","failed","failed_before","timed_out"]),isVerifyBlocked:boolean2().optional(),verifyChanged:array(object({path:string2(),stale:boolean2()})).optional(),
proofByTest:_enum(["fails_without_fix","passes_without_fix","inconclusive"]).optional(),secondOpinion:SecondOpinion.nullable(),pathsWithSecrets:array(string2()),
copiesOfIgnored:array(string2()).optional(),usage:Usage,durationMs:number2()}),Evidence=object({path:string2().nullable().optional(),secondOpinionOnFixes:_enum(
["always","in-doubt","never"]).optional(),attempts:tuple([Attempt],Attempt),superseded:array(Attempt).optional(),commitDiffId:string2().optional(),obstacles:array(
Reason)});function lastAttempt({attempts}){return attempts.at(-1)??attempts[0]}function withLastAttempt(evidence,learned){return{...evidence,attempts:evidence.attempts.
with(-1,{...lastAttempt(evidence),...learned})}}function countedChanges({diff}){return(diff??[]).filter(change=>!change.generated)}function usageBy(count){let written=count(
"cacheWriteInputTokens");return{inputTokens:count("inputTokens"),cachedInputTokens:count("cachedInputTokens"),...written>0&&{cacheWriteInputTokens:written},outputTokens:count(
"outputTokens")}}function totalUsage(usages){return usageBy(field=>usages.reduce((total,usage)=>total+(usage[field]??0),0))}function usageSince(earlier,now){return usageBy(
field=>Math.max(0,(now[field]??0)-(earlier[field]??0)))}function unobservedAttempt(ending){return{ending,report:null,lastMessage:"",commandsSucceeded:0,eventsDropped:!1,
diff:[],trace:{edits:[],transient:[],touched:[]},citations:null,suggestion:"none",verify:"not_set",secondOpinion:null,pathsWithSecrets:[],usage:totalUsage([]),durationMs:0}}var SHORTEST_QUOTE=8;function squeeze(text2){return text2.normalize("NFC").replace(/\s+/g,"")}function checkCitation(citation,content){let quote=squeeze(citation.
quote),lines=(content??"").split(`
`).map(squeeze),whole=lines.join(""),nearest,lineStart=0,match=content===void 0?-1:whole.indexOf(quote);for(let[index,line]of lines.entries()){if(match===-1)break;
if(lineStart+=line.length,match>=lineStart)continue;(nearest===void 0||Math.abs(index+1-citation.line)<Math.abs(nearest-citation.line))&&(nearest=index+1),match=
whole.indexOf(quote,lineStart)}return{...citation,line:nearest??citation.line,found:nearest!==void 0}}function citationFaults(citations){let invented=citations.
filter(({found})=>!found).map(({path:path4})=>path4),cited=citations.some(({quote})=>[...squeeze(quote)].length>=SHORTEST_QUOTE);return[...reasonIf(!cited,"no_c\
itation",`Codex quoted no code of ${SHORTEST_QUOTE} or more characters.`),...reasonNaming(invented,"citation_not_found",list=>`Codex's quote from ${list} was no\
t found in a tracked file of that name.`)]}function claimFaults(attempt){let{repeats,isSinceUnknown}=attempt.claim??{},isHollow=countedChanges(attempt).length===0&&!isSinceUnknown;return repeats??reasonIf(
isHollow,"claim_without_change","The pull request's code has not changed since the finding.")}function statusFaults(attempt,expected){let{report}=attempt;if(report?.status===expected)return[];switch(report?.status){case void 0:return attempt.isProse?reasonIf(
expected==="no_change_required"&&attempt.lastMessage.trim()==="","report_missing","Codex ended without a last message."):[reason("report_missing","Codex ended w\
ithout a valid report.")];case"incomplete":return[reason("reported_incomplete","Codex reported that it did not finish.")];case"needs_input":return[reason("needs\
_input",`Codex asks: ${report.summary}`)];case"completed":return[reason("claimed_change_missing",`Codex reported a completed fix, but ${noChangeShown(attempt)}.`),
...ignoredFiles(attempt)];case"no_change_required":return[reason("report_contradicts_diff","Codex reported that no change was required, but git shows one.")]}}function changeFaults(attempt){
let status=statusFaults(attempt,"completed"),repositories=(attempt.diff??[]).filter(({kind})=>kind==="repository").map(({path:path4})=>path4);return[...reasonNaming(
attempt.pathsWithSecrets,"secret_in_change",list=>`A secret was written into ${list}.`),...reasonNaming(attempt.copiesOfIgnored??[],"ignored_file_copied",list=>`\
The content of a file that git ignores was copied into ${list}.`),...status.length>0?status:namingFaults(attempt),...reasonNaming(repositories,"repository_chang\
ed",list=>`The submodule or nested repository ${list} changed.`)]}function noChangeFaults(attempt){let status=statusFaults(attempt,"no_change_required");return status.
length>0?status:[...reasonNaming(namedButUnchanged(attempt),"claimed_change_missing",list=>`Codex reported editing ${list}; ${noChangeShown(attempt)}.`),...ignoredFiles(
attempt),...reasonIf(attempt.commandsSucceeded===0&&!attempt.isOtherCommand,"no_command_ran","Codex ran no successful command before it answered.")]}function namingFaults(attempt){
if(!attempt.report)return[];let named=new Set(attempt.report?.changed_files),counted2=countedChanges(attempt),unnamed=(...kinds)=>(attempt.diff??[]).filter(({generated,
isPatched})=>!generated||isPatched).filter(({kind,path:path4,excused})=>kinds.includes(kind)&&!excused&&!named.has(path4)).map(({path:path4})=>path4);return[...reasonNaming(
namedButUnchanged(attempt),"named_file_unchanged",list=>`Codex reported editing ${list}; git shows no change there.`),...ignoredFiles(attempt),...reasonNaming(unnamed(
"added"),"stray_file",list=>`Codex left ${list} behind without reporting it.`),...reasonIf(!counted2.some(({path:path4})=>named.has(path4)),"no_file_named","The\
 report names none of the changed files."),...reasonNaming(unnamed("modified","deleted"),"unreported_change",list=>`Codex changed or deleted ${list} without rep\
orting it.`)]}function namedButUnchanged({report,diff,ignoredInReport=[]}){let explained=new Set([...(diff??[]).map(({path:path4})=>path4),...ignoredInReport]);
return(report?.changed_files??[]).filter(file=>!explained.has(file))}function ignoredFiles({ignoredInReport=[]}){return reasonNaming(ignoredInReport,"named_file\
_ignored",list=>`Codex reported editing ${list}, which is ignored, so no commit would carry it.`)}function noChangeShown({diff,diffAssumed}){return diff===null?
"its change could not be read":diffAssumed?"no diff was given":"git shows no change"}var SIGNS_OF_OUTAGE=[["model_unavailable",/model_not_found|\bmodel\b.*\b(not (exist|found|supported))|access to model|not supported with .*\bmodel|status 404/i],
["credentials_refused",/status:? (401|403)\b|unauthori[sz]ed|api key|(log|sign) ?in again/i],["quota_exhausted",/usage limit|quota|out of credits|status:? 402\b/i],
["rate_limited",/status:? 429\b|rate.limit|too many requests/i],["service_unavailable",/status:? (5\d\d|408)\b|high demand|at capacity|overloaded|stream disconnected|connection (failed|refused)|error sending request|request timed out/i]],
SENTENCES={credentials_refused:"The model's service refused the credentials",quota_exhausted:"The model's usage limit was reached",rate_limited:"The model's rat\
e limit was reached",model_unavailable:"The model cannot be used",service_unavailable:"The model's service is unavailable"};function withOutage(ending){let[outage]=SIGNS_OF_OUTAGE.
find(([,sign])=>sign.test(ending.error))??[];return outage&&ending.turn==="failed"?{...ending,outage}:ending}function endingFaults({exitCode,signal,stopped,turn,
error:error2,outage}){if(stopped==="sandbox")return[reason("sandbox_unavailable",`Codex's sandbox cannot start: ${error2}`)];if(stopped==="cancelled")return[reason(
"cancelled","The run was cancelled.")];if(stopped==="error")return[reason("rework_error",`The gate failed on this finding: ${error2}`)];if(stopped==="timeout")return[
reason("timed_out","Codex was stopped at the timeout.")];if(turn==="failed")return[reason(outage??"turn_failed",`${outage?SENTENCES[outage]:"Codex's turn failed"}\
: ${error2}`)];if(stopped!=="lingered"){if(signal!==null)return[reason("killed",`Codex was killed by ${signal}.`)];if(exitCode!==0)return[reason("nonzero_exit",
`Codex exited with code ${exitCode}. ${error2}`)]}return turn===null?[reason("no_terminal_event","Codex's log ends before its turn does.")]:[]}var UNNAMED="(unnamed file)";function filesTakenBack(attempts){let inDiff=new Set(attempts.at(-1)?.diff?.map(({path:path4})=>path4)),files=attempts.flatMap(attempt=>[
...attempt.trace.takenBack??[],...attempt.trace.edits.filter(({signal})=>signal==="patch"||signal==="other_content").map(({subject})=>subject??UNNAMED),...countedChanges(
attempt).filter(({path:path4,excused})=>!excused&&!inDiff.has(path4)&&!attempts.at(-1)?.straysRemoved?.includes(path4)).map(({path:path4})=>path4)]);return[...new Set(
files)]}function straysOf(attempt){return countedChanges(attempt).filter(({kind,path:path4})=>kind==="added"&&attempt.report?.changed_files.includes(path4)===!1).
map(({path:path4})=>path4)}function withStraysRemoved(attempt,earlier){let isWork=path4=>earlier.some(({report})=>report?.changed_files.includes(path4)),isLeft=file=>attempt.
diff?.some(({path:path4})=>path4===file)??!0,straysRemoved=earlier.flatMap(straysOf).filter(file=>!isLeft(file)&&!isWork(file));return straysRemoved.length>0?{...attempt,
straysRemoved}:attempt}function newFilesRemoved({trace,straysRemoved=[]}){return[...new Set([...trace.transient,...straysRemoved])]}function leftoversOfRevert(attempts){
return reasonNaming(attempts.at(-1)?.substance==="line_ends"?filesTakenBack(attempts):[],"only_white_space_left",list=>`Codex took back its edit of ${list}. Onl\
y trailing white space, blank lines or line ends still differ.`)}function signsOfEditing(attempts){let edits=attempts.flatMap(({trace})=>trace.edits),subjects=(...signals)=>edits.
filter(({signal})=>signals.includes(signal)).map(({subject})=>subject??UNNAMED),strays=attempts.at(-1)?.straysRemoved??[],reverted=new Set([...subjects("patch",
"other_content"),...attempts.flatMap(countedChanges).flatMap(({path:path4})=>strays.includes(path4)?[]:path4)]),rewritten=subjects("rewritten").filter(path4=>!reverted.
has(path4)),removed=attempts.filter(({report})=>report?.status!=="no_change_required"&&report?.status!=="needs_input").flatMap(({trace})=>trace.transient).filter(
path4=>!reverted.has(path4));return[...reasonNaming([...reverted],"edit_reverted",list=>`Codex edited ${list}, and none of that edit is left.`),...reasonNaming(
subjects("failed_patch"),"patch_failed",list=>`Codex tried to patch ${list}, and the patch did not apply.`),...reasonNaming(rewritten,"file_rewritten",list=>`Co\
dex rewrote ${list}, which ended as it began.`),...reasonNaming(subjects("history"),"history_moved",list=>`In git, ${list} moved while Codex ran.`),...reasonNaming(
reverted.size>0?[]:removed,"new_file_removed",list=>`Codex created ${list} and removed it again.`),...reasonIf(attempts.some(({diff})=>diff===null),"git_error",
"The worktree could not be read after Codex ran.")]}function needsSecondOpinion(evidence){let attempt=lastAttempt(evidence);if(attempt.claim)return!attempt.claim.isConfirmedAlready;if(countedChanges(attempt).length===
0||attempt.isProse)return!0;if(attempt.isPlainSuggestion)return!1;let{secondOpinionOnFixes="always"}=evidence;return secondOpinionOnFixes==="always"||secondOpinionOnFixes===
"in-doubt"&&isInDoubt(evidence)}function isInDoubt(evidence){let attempt=lastAttempt(evidence);return attempt.isRoutine===!1||evidence.attempts.length>1||attempt.
resolvesCollision===!0||filesTakenBack(evidence.attempts).length>0||attempt.substance!=="code"||countedChanges(attempt).some(({path:path4,role,excused})=>role||
path4!==evidence.path&&!excused)}function objectionsOf({ending,opinion,commandsSucceeded,citations}){let[fault]=endingFaults(ending);if(fault)return[reason("sec\
ond_opinion_failed",`The second opinion did not finish. ${fault.message}`)];if(opinion===null)return[reason("second_opinion_failed","The second opinion gave no \
valid answer.")];if(opinion.verdict!=="agree"){let stance=opinion.verdict==="disagree"?"disagrees":"is unsure";return[reason("second_opinion_vetoed",`The second\
 opinion ${stance}: ${opinion.summary}`)]}let unfounded=commandsSucceeded===0||citationFaults(citations).length>0;return reasonIf(unfounded,"second_opinion_unfo\
unded","The second opinion agreed without reading and quoting the code.")}var isFix=attempt=>countedChanges(attempt).length>0,reportsNoChange=attempt=>!isFix(attempt)&&attempt.report?.status==="no_change_required",claimsMet=attempt=>attempt.
report?attempt.report.status===(isFix(attempt)?"completed":"no_change_required"):attempt.isProse===!0,CHECKS=[{name:"report",isFree:!0,faults:attempt=>attempt.claim?
claimFaults(attempt):isFix(attempt)?changeFaults(attempt):noChangeFaults(attempt)},{name:"citations",isFree:!0,isDue:attempt=>reportsNoChange(attempt)&&attempt.
citations===null,faults:attempt=>reportsNoChange(attempt)?quoteFaults(attempt):[]},{name:"suggestion",isFree:!0,isDue:attempt=>claimsMet(attempt)&&attempt.suggestion===
"not_checked",faults:attempt=>claimsMet(attempt)?suggestionFaults(attempt):[]},{name:"earlier attempts",isFree:!0,faults:(attempt,{attempts})=>isFix(attempt)?[]:
lastingDoubts(attempts)},{name:"prepare-command",isFree:!1,isDue:attempt=>isFix(attempt)&&attempt.prepare==="not_run",faults:attempt=>isFix(attempt)?prepareFaults(
attempt):[]},{name:"verify-command",isFree:!1,isDue:({verify})=>verify==="not_run",faults:verifyFaults},{name:"proof by test",isFree:!1,isDue:attempt=>attempt.verify!==
"not_set"&&!attempt.claim&&changesTestsAndCode(attempt)&&!attempt.proofByTest,faults:()=>[]},{name:"second opinion",isFree:!1,isDue:({secondOpinion},evidence)=>secondOpinion===
null&&needsSecondOpinion(evidence),faults:({secondOpinion},evidence)=>secondOpinion?objectionsOf(secondOpinion):reasonIf(needsSecondOpinion(evidence),"second_op\
inion_missing","No second opinion was asked.")}];function isUnchecked({code}){return code==="verify_not_run"||code==="second_opinion_missing"}function checkFaults(evidence,checks=CHECKS){
let faultsOf=check=>check.faults(lastAttempt(evidence),evidence),free=checks.filter(({isFree})=>isFree).flatMap(faultsOf),costly=checks.filter(({isFree})=>!isFree).
map(faultsOf),found=[free,...costly].filter(faults=>faults.length>0);return found.find(faults=>!faults.every(isUnchecked))??found[0]??[]}function dueCheck(evidence,deferred){
let checks=CHECKS.filter(({name})=>!deferred.some(each=>each===name));return checks.find((check,index)=>"isDue"in check&&check.isDue(lastAttempt(evidence),evidence)&&
(check.isFree||checkFaults(evidence,checks.slice(0,index)).length===0))?.name}function changesTestsAndCode(attempt){let changes=countedChanges(attempt);return changes.
some(({role})=>role==="test")&&changes.some(({role})=>role!=="test")}function quoteFaults({citations}){return citations?citationFaults(citations):[reason("citat\
ions_unchecked","Codex's quotes were not checked against the code.")]}function suggestionFaults({suggestion}){return reasonIf(suggestion==="not_applied"||suggestion===
"not_checked","suggestion_not_applied","The lines do not read as the reviewer's suggestion does.")}function lastingDoubts(attempts){let dropped=attempts.some(({
eventsDropped})=>eventsDropped);return[...attempts.flatMap(({secondOpinion})=>secondOpinion?objectionsOf(secondOpinion):[]),...reasonIf(dropped,"events_dropped",
"Part of Codex's log is missing, so an edit may have gone unseen.")]}function prepareFaults({prepare}){return[...reasonIf(prepare==="not_run","prepare_not_run",
"`prepare-command` did not run."),...reasonIf(prepare==="failed","prepare_failed","`prepare-command` fails with the change.")]}function verifyFaults({verify,verifyChanged=[],
isVerifyBlocked,claim:claim2}){switch(verify){case"not_set":case"passed":return reasonNaming(verifyChanged.filter(({stale})=>stale).map(({path:path4})=>path4),"\
verify_changed_files",list=>`After the fix, \`verify-command\` changes ${list}, and the fix lacks that change.`);case"not_run":return[reason("verify_not_run","`\
verify-command` did not run.")];case"failed":return[reason("verify_failed","`verify-command` fails with the change, and passes without it.")];case"failed_before":
return isVerifyBlocked?[reason("verify_blocked","`verify-command` needs to write to a folder that is read-only in the sandbox.")]:claim2?[reason("verify_failed",
"`verify-command` fails on the branch.")]:[reason("verify_failed_before","`verify-command` fails on the untouched tree too.")];case"timed_out":return[reason("ve\
rify_timed_out","`verify-command` was stopped at the timeout.")]}}var OUTCOMES=["process_failed","reverted_or_ambiguous","no_change_unverified","changed","valid_zero_change"];function judge(evidence){let{attempts,obstacles}=evidence,
attempt=lastAttempt(evidence),hasDiff=countedChanges(attempt).length>0,failures=processFaults(attempt);if(failures.length>0)return{outcome:"process_failed",against:failures};
let reverts=hasDiff?leftoversOfRevert(attempts):signsOfEditing(attempts);if(reverts.length>0){let status=attempt.claim?[]:statusFaults(attempt,hasDiff?"complete\
d":"no_change_required");return{outcome:"reverted_or_ambiguous",against:[...reverts,...status]}}let faults=checkFaults(evidence),against=faults.every(isUnchecked)&&
obstacles.length>0?obstacles:faults;return hasDiff?{outcome:"changed",against}:{outcome:against.length===0?"valid_zero_change":"no_change_unverified",against}}function processFaults({
ending,secondOpinion}){let own2=endingFaults(ending);return own2.length===0&&secondOpinion?.isOutage?endingFaults(secondOpinion.ending):own2}function reasonInFavour(attempt){
let changes=countedChanges(attempt).length;if(attempt.claim?.isConfirmedAlready)return reason("claim_confirmed","It was confirmed on the same code.");if(attempt.
claim)return reason("claim_confirmed","A second opinion found the finding met, and quoted the code.");if(attempt.isProse){let met="and a second opinion found an\
d quoted that the finding is met.";return changes===0?reason("no_change_proven",`Nothing was edited, ${met}`):reason("change_accounted_for",`git shows ${counted(
changes,"changed file")}, ${met}`)}if(changes===0)return reason("no_change_proven","Nothing was edited, the quotes are in the code, and a second opinion agrees.");
let source=attempt.isPlainSuggestion?"the reviewer's suggestion":"Codex's report";return reason("change_accounted_for",`git shows ${counted(changes,"changed fil\
e")}, in line with ${source}.`)}function classify(evidence){let attempt=lastAttempt(evidence),{outcome,against}=judge(evidence),proceed=against.length===0,reasons=proceed?
[reasonInFavour(attempt)]:against;return{outcome,proceed,reasons:reasons.map(each=>({...each,message:attempt.claim?ofCommits(each.message):attempt.isOtherCommand?
ofCommand(each.message):each.message})),facts:{process:outcome==="process_failed"?"failed":"ok",diff:attempt.diff===null?"unknown":countedChanges(attempt).length>
0?"changed":"none",task:attempt.report?.status??"unreported"}}}function verdictAfterAttempt(evidence,index){let[first,...later]=evidence.attempts;return classify(
{...evidence,attempts:[first,...later.slice(0,index)],obstacles:[]})}function worstOf(verdicts){return verdicts.toSorted((a,b)=>Number(a.proceed)-Number(b.proceed)||
OUTCOMES.indexOf(a.outcome)-OUTCOMES.indexOf(b.outcome))[0]}var Judgement=object({outcome:_enum(OUTCOMES),proceed:boolean2(),reasons:array(string2())}),AttemptSummary=Judgement.extend({exitCode:number2().nullable(),diff:_enum(
["changed","none","unknown"]),usage:Usage,durationMs:number2()}),Summary=Judgement.extend({attempts:array(AttemptSummary)});function costOf(attempts){let usage=totalUsage(
attempts.map(({usage:usage2})=>usage2)),durationMs=attempts.reduce((total,attempt)=>total+attempt.durationMs,0);return{...usage,tokens:usage.inputTokens+usage.outputTokens,
durationMs}}function judgementOf({outcome,proceed,reasons}){return{outcome,proceed,reasons:[...new Set(reasons.map(({code})=>code))]}}function summarise(evidence){
let attempts=evidence.attempts.map((attempt,index)=>{let verdict=verdictAfterAttempt(evidence,index),paid=[attempt,...index===0?evidence.superseded??[]:[]],{tokens:_,
durationMs,...usage}=costOf(paid);return{...judgementOf(verdict),exitCode:attempt.ending.exitCode,diff:verdict.facts.diff,usage,durationMs}});return{...judgementOf(
classify(evidence)),attempts}}var WHAT_HAPPENED={process_failed:"Codex's run failed",changed:"Codex's change cannot go ahead",reverted_or_ambiguous:"Codex tried an edit and left none of it",
valid_zero_change:"Codex answered, and changed nothing",no_change_unverified:"Codex changed nothing, without proof that nothing is needed"};function isQuestion({
reasons=[]}){return reasons.some(reason2=>(typeof reason2=="string"?reason2:reason2.code)==="needs_input")}function whatHappened(judged){return isQuestion(judged)?
"Codex has a question":judged.outcome==="changed"&&judged.proceed?"Codex made a fix":WHAT_HAPPENED[judged.outcome]}function threeFacts({process:process2,diff,task}){
return`Process: ${process2} \xB7 Diff: ${diff} \xB7 Codex's report: ${task.replaceAll("_"," ")}`}function duration3(milliseconds){let seconds=Math.round(milliseconds/
1e3);return seconds<120?`${seconds} s`:seconds<7200?`${Math.round(seconds/60)} min`:`${Math.round(seconds/3600)} h`}function cost(attempts){let{tokens,durationMs}=costOf(
attempts);return`${counted(attempts.length,"attempt")} \xB7 ${counted(tokens,"token")} \xB7 ${duration3(durationMs)}`}function adviceFor(outcome,[code=""]){return outcome===
"changed"&&(code==="second_opinion_vetoed"||code==="second_opinion_unfounded")?"Read the held edits. Apply them if they are right after all, or else say what to\
 change.":Object.hasOwn(MEANINGS_AND_ADVICE,code)?MEANINGS_AND_ADVICE[code][1]:""}function logLine(text2){return printable(text2).replace(/^(\s*):(?=:)/gm,"$1: ").replaceAll("##[","## [")}function printableOf(evidence){let{report,lastMessage,
claim:claim2,isOtherCommand}=lastAttempt(evidence),{attempts}=summarise(evidence),agent=isOtherCommand?"other":"codex";return{...classify(evidence),report,lastMessage,
attempts,agent,...claim2&&{claimedBy:claim2.by}}}function verdictText(evidence){return textOf(printableOf(evidence))}function textOf(verdict){let{outcome,proceed,
reasons,attempts,report,lastMessage,agent,claimedBy}=verdict,head=`${proceed?"PROCEED":"HELD"}  ${outcome}:`,why=reasons.map(({code,message})=>`  - ${message} (${code}\
)`);if(claimedBy)return[`${head} The claim by ${claimedBy} is ${proceed?"confirmed":"flagged"}.`,...why].join(`
`);let named=sentence=>agent==="codex"?sentence:ofCommand(sentence),said=cut(oneLine(report?.summary??lastMessage),600),codes=reasons.map(({code})=>code);return[
`${head} ${named(whatHappened(verdict))}.`,...why,said&&`  ${named("Codex said")}: ${said}`,`  ${named(threeFacts(verdict.facts))} \xB7 ${cost(attempts)}`,!proceed&&
`  Next: ${adviceFor(outcome,codes)}`].filter(Boolean).join(`
`)}var PROXY_VARIABLE=/^(https?|all)_proxy$/i;var SENSITIVE_NAME=/TOKEN(?!IZER)|SECRET|PASSW|CREDENTIAL|COOKIE|APIKEY|(^|_)(KEY|PAT|PASS|AUTH|DSN|WEBHOOK)(_|$)/i,STEERING_NAME=/^(INPUT_|STATE_|ACTIONS_|CODEX_|OPENAI_|GIT_(?!SSL_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$))|^(GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|EVENT_PATH)|RUST_LOG)$/,
URL_WITH_PASSWORD=/:\/\/[^/@\s]*:[^/@\s]+@/,Secrets=class{forms=[];env;constructor(env){this.env=env}add(...secrets){let forms=secrets.map(secret=>secret?.trim()??
"").filter(secret=>secret.length>=8).flatMap(secret=>[secret,JSON.stringify(secret).slice(1,-1),unpadded(Buffer.from(secret).toString("base64")),unpadded(basicCredential(
secret))]);this.forms=[...new Set([...this.forms,...forms])].sort((a,b)=>b.length-a.length)}get patterns(){return this.forms.map(form=>Buffer.from(form))}redact(text2){
return masked(text2,this.forms)}redactBytes(bytes){let forms=this.patterns.map(pattern=>pattern.toString("latin1"));return Buffer.from(masked(bytes.toString("la\
tin1"),forms),"latin1")}redactAll(value){return JSON.parse(JSON.stringify(value,(_,each)=>typeof each=="string"?this.redact(each):each))}appearIn(after,before=""){
return this.forms.some(form=>after.includes(form)&&!before.includes(form))}toolEnvironment(){let proxies=Object.entries(this.env).filter(([name])=>PROXY_VARIABLE.
test(name));return{...this.safeEnvironment(),...Object.fromEntries(proxies.map(([name,value=""])=>[name,value]))}}safeEnvironment(){let isSafe=(name,value)=>!SENSITIVE_NAME.
test(name)&&!STEERING_NAME.test(name)&&!URL_WITH_PASSWORD.test(value)&&!this.appearIn(value);return Object.fromEntries(Object.entries(this.env).flatMap(([name,value=""])=>isSafe(
name,value)?[[name,value]]:[]))}};function basicCredential(token){return Buffer.from(`x-access-token:${token}`).toString("base64")}function masked(text2,forms){
return forms.reduce((clean,form)=>clean.replaceAll(form,"***"),text2)}function unpadded(base642){return base642.replace(/=+$/,"")}var DAY_MS=864e5,Moment=union([iso_exports.date(),iso_exports.datetime({offset:!0})]);function parseSince(input,now){let text2=input.normalize("NFKC").trim().toUpperCase(),
[,amount,unit]=/^(\d{1,4})\s*(D|DAYS?|W|WEEKS?)$/.exec(text2)??[];if(unit)return new Date(now-Number(amount)*(unit.startsWith("W")?7:1)*DAY_MS).toISOString();let[
,year,month="",day=""]=/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text2)??[],{data}=Moment.safeParse(year?`${year}-${month.padStart(2,"0")}-${day.padStart(2,"0")}`:
text2);return data&&Date.parse(data)<=now?new Date(data).toISOString():null}import fs4 from"node:fs";import{createRequire}from"node:module";import path2 from"node:path";import fs from"node:fs";import path from"node:path";var SYSTEM_PATH="/usr/bin:/bin:/run/current-system/sw/bin";function isInside(directory,file){let folder=path.
resolve(directory);return folder==="/"||`${path.resolve(file)}/`.startsWith(`${folder}/`)}function realPath(file){let absolute=path.resolve(file);return fs.existsSync(
absolute)?fs.realpathSync.native(absolute):path.join(realPath(path.dirname(absolute)),path.basename(absolute))}function existing(files){return[...new Set(files.
filter(file=>path.isAbsolute(file)&&fs.existsSync(file)).map(realPath))]}function outermost(files){return files.filter(file=>!files.some(other=>file.startsWith(
`${other}/`)))}function foldersOf(file){return[...file.matchAll(/(?<!^)\//g)].map(({index})=>file.slice(0,index))}function findProgram(name,searchPath){return searchPath.
split(path.delimiter).map(directory=>path.resolve(directory,name)).find(file=>fs.existsSync(file)&&fs.statSync(file).isFile())}var LOADER_VARIABLE=/^(LD_.*|PYTHON(PATH|HOME|STARTUP)|PERL5.*|NODE_OPTIONS|BASH_ENV|ENV)$/;
function environmentOutside(root,env){let leadsOutside=entry=>path.isAbsolute(entry)&&!isInside(root,realPath(entry)),kept=Object.entries(env).filter(([name,value])=>!LOADER_VARIABLE.
test(name)||value.split(path.delimiter).every(leadsOutside)),searchPath=(env.PATH??"").split(path.delimiter).filter(leadsOutside);return{...Object.fromEntries(kept),
PATH:searchPath.join(path.delimiter)}}import fs2 from"node:fs";var linux={hasNamespaces:!0,codexTarget:"unknown-linux-musl",markScript:mark=>`{ ulimit -x ${mark} || ulimit -w ${mark}; } 2>/dev/null`,
markedProcesses:mark=>{let isAlive=pid=>!/\) [ZX] /.test(readProc(pid,"stat"));return fs2.readdirSync("/proc").filter(name=>/^\d+$/.test(name)).filter(pid=>readProc(
pid,"limits").includes(` ${mark} `)&&isAlive(pid)).map(Number)},listMarkedScript:'{ grep -ls "^Max file locks *$mark" /proc/[0-9]*/limits; grep -lsF "$1" /proc/\
[0-9]*/environ; } | cut -d/ -f3',mounts:()=>{let lines=fs2.readFileSync("/proc/self/mountinfo","utf8").matchAll(/^(?:\S+ ){4}(\S+) .*? - (\S+)/gm),unescaped=field=>field.
replace(/\\(\d{3})/g,(_,octal)=>String.fromCharCode(Number.parseInt(octal,8)));return new Map(lines.map(([,point="",type=""])=>[unescaped(point),type]))},isOpenAt:(descriptor,file)=>fs2.
readlinkSync(`/proc/self/fd/${descriptor}`).startsWith(file),watches:{areRecursive:!1,latencyMs:0}};function readProc(pid,file){try{return fs2.readFileSync(`/pr\
oc/${pid}/${file}`,"utf8")}catch{return""}}import{spawnSync}from"node:child_process";import fs3 from"node:fs";var MARK_VARIABLE="REWORK_GATE_MARK",PS_FLAGS=["axeww","-o","pid=","-o","command="],macos={hasNamespaces:!1,
codexTarget:"apple-darwin",markScript:mark=>`export ${MARK_VARIABLE}=${mark}`,markedProcesses:mark=>{let{stdout}=spawnSync("/bin/ps",PS_FLAGS,{encoding:"latin1",
env:{},maxBuffer:268435456});return(stdout??"").split(`
`).filter(line=>line.includes(` ${MARK_VARIABLE}=${mark}`)).map(line=>Number.parseInt(line,10)).filter(pid=>pid>1)},listMarkedScript:`/bin/ps ${PS_FLAGS.join(" ")}\
 | awk -v mark="$mark" 'index($0, " ${MARK_VARIABLE}=" mark) { print $1 }'`,mounts:()=>new Map,isOpenAt:(descriptor,file)=>{let[open2,named]=[fs3.fstatSync(descriptor),
fs3.lstatSync(file)];return open2.dev===named.dev&&open2.ino===named.ino&&fs3.realpathSync(file)===file},watches:{areRecursive:!0,latencyMs:150}};var platform=process.platform==="linux"?linux:macos,PROCESSORS=["x64","arm64"];function refuseUnsupportedPlatform(system=process.platform,arch=process.arch){if(!(system===
"linux"&&PROCESSORS.includes(arch)))throw new Problem(`Reworks cannot run on ${system} ${arch}.`,"Use Linux on x64 or arm64, such as `runs-on: ubuntu-latest`.")}
function refusePlatformWithoutWatch(system=process.platform,arch=process.arch){if(!(["linux","darwin"].includes(system)&&PROCESSORS.includes(arch)))throw new Problem(
`\`watch\` cannot run on ${system} ${arch}.`,"Use Linux or macOS, on x64 or arm64.")}function codexModule(){let target=`${process.arch==="x64"?"x86_64":"aarch64"}\
-${platform.codexTarget}`;return`@openai/codex-${process.platform}-${process.arch}/vendor/${target}/bin/codex`}import{spawn}from"node:child_process";import{randomInt}from"node:crypto";import os from"node:os";import{setTimeout as sleep}from"node:timers/promises";function withPipes(child){if(child.stdio)return child;throw child.on("error",()=>{}),new TooManyFiles}var PIPE_GRACE_MS=1e3,MARK_OF_THIS_PROCESS=String(randomInt(1e8,1e9)),ProcessTree=class{child;ended;mark=`${MARK_OF_THIS_PROCESS}${randomInt(1e8,1e9)}`;constructor({
command,cwd,env}){let marked=`${platform.markScript(this.mark)}; exec "$@"`;this.child=withPipes(spawn("/bin/sh",["-c",marked,"sh",...command],{cwd,env,detached:!0})),
this.child.stdin.on("error",()=>{}),this.ended=new Promise((resolve,reject)=>{this.child.once("error",reject).once("exit",(exitCode,signal)=>resolve(exitOf(exitCode,
signal)))}).then(async exit=>(await this.endDescendants(),exit))}kill(){this.child.kill("SIGKILL")}endWith(signal){let kill=()=>this.kill();return signal.aborted&&
kill(),signal.addEventListener("abort",kill),this.child.once("exit",()=>signal.removeEventListener("abort",kill)),this}async endDescendants(){this.child.pid&&sendSignal(
-this.child.pid,"SIGKILL");let descendants=()=>platform.markedProcesses(this.mark);for(let round=0,left=descendants();left.length>0&&round<200;round++,left=descendants()){
for(let pid of left)sendSignal(pid,"SIGKILL");await sleep(5)}setTimeout(()=>{this.child.stdout.push(null),this.child.stderr.push(null)},PIPE_GRACE_MS).unref()}};
function exitOf(exitCode,signal){let[name]=Object.entries(os.constants.signals).find(([,number3])=>number3+128===exitCode)??[];return name?{exitCode:null,signal:name}:
{exitCode,signal}}function sendSignal(pid,signal){try{process.kill(pid,signal)}catch{}}async function runToEnd(launch,signal,limitMs){let tree=new ProcessTree(launch).
endWith(signal);limitMs&&setTimeout(()=>tree.kill(),limitMs).unref(),tree.child.stdin.end();let output="",collect=async stream=>{for await(let text2 of stream.setEncoding(
"utf8"))output=(output+text2).slice(-(2**18))},[exit]=await Promise.all([tree.ended,collect(tree.child.stdout),collect(tree.child.stderr)]);return{...exit,output}}var PINNED_VERSION="0.182.0",PINNED_MODEL="gpt-6.3-astra",OLDEST_VERSION="0.160.0";function isSupported(version2){return!isOlder(version2,OLDEST_VERSION)}async function obtainCodex(request){
let given=request.path?.includes("/")?path2.resolve(request.path):request.path&&findProgram(request.path,request.searchPath);if(request.path&&!(given&&fs4.existsSync(
given)))throw new Problem(`There is no Codex at ${request.path}.`,"Correct `codex-path`, or leave it out to have Codex installed.");let installed=request.version||
!request.prefersInstalled?void 0:findProgram("codex",request.searchPath),binary=nativeBinaryOf(given||installed||await install(request.version??PINNED_VERSION,request));
return installationOf(binary,binary)}function installationOf(binary,native){let folder=path2.join(native,"../.."),shipped=name=>fs4.existsSync(path2.join(folder,
name))?path2.join(folder,name):void 0,bwrap=shipped("codex-resources/bwrap"),packages=/^.*?\/node_modules\/@openai(?=\/)/.exec(native)?.[0]??folder;return{binary,
bwrap,ripgrep:shipped("codex-path/rg"),folders:[binary,path2.dirname(native),...bwrap?[packages]:[]]}}function nativeBinaryOf(launcher){let file=fs4.realpathSync(
launcher);if(!file.endsWith("/bin/codex.js"))return file;try{return createRequire(file).resolve(codexModule())}catch{return file}}async function supportedVersionOf(binary,env,cancel){
let{output}=await runToEnd({command:[binary,"--version"],cwd:"/",env},cancel,3e4),version2=/^codex\S* (\d+\.\d+\.\d+\S*)/m.exec(output)?.[1];if(!version2)throw new Problem(
`${binary} does not answer \`--version\` as Codex does: ${output.slice(-200)}`,"Point `codex-path` at the Codex CLI.");if(!isSupported(version2))throw new Problem(
`Codex ${version2} is too old: ${OLDEST_VERSION} or later is needed.`,`Upgrade it, or set \`codex-version\` to ${PINNED_VERSION} in place of \`codex-path\`.`);return version2}
async function install(version2,{toolCache,env,signal,log}){let home=path2.join(toolCache,"codex",version2,process.arch),launcher=path2.join(home,"node_modules/\
@openai/codex/bin/codex.js");if(fs4.existsSync(launcher))return launcher;log(`Installing Codex ${version2}`),fs4.mkdirSync(path2.dirname(home),{recursive:!0});let staging=fs4.
mkdtempSync(`${home}-`);try{let command=["npm","install","--prefix",staging,"--no-save","--ignore-scripts","--no-audit","--no-fund",`@openai/codex@${version2}`],
{exitCode,output}=await runToEnd({command,cwd:staging,env},signal,6e5);if(exitCode!==0)throw new Problem(`npm could not install Codex ${version2}: ${output.slice(
-300)}`,"Check `codex-version` and that npm is on PATH, or set `codex-path`.");return fs4.existsSync(launcher)||fs4.renameSync(staging,home),launcher}finally{fs4.
rmSync(staging,{recursive:!0,force:!0})}}var text=string2().optional(),keyword=string2().normalize("NFKC").toLowerCase();function oneOf(...choices){return keyword.pipe(_enum(choices,`Use one of: ${choices.
join(", ")}.`))}function wholeNumber(most){let remedy=`Use a whole number from 1 to ${most}.`;return keyword.regex(/^\d+$/,remedy).transform(Number).pipe(number2().
min(1,remedy).max(most,remedy))}function listSplitAt(separator,byDefault=[]){return string2().transform(items=>items.split(separator).flatMap(item=>item.trim()||
[])).default(byDefault)}var logins=listSplitAt(/[\s,，、]/),paths=(...byDefault)=>listSplitAt(/[\n,，、]/,byDefault),MINUTES="Use a number of minutes above \
0 and up to 360, such as 20 or 0.5.",Settings=object({"responses-api-endpoint":url({protocol:/^https?$/,error:"Give the whole URL, such as https://example.com/v\
1/responses."}).optional(),"codex-path":text,"codex-version":keyword.transform(version2=>version2.replace(/^v/,"")).refine(version2=>/^\d+\.\d+\.\d+(-[\w.]+)?$/.
test(version2)&&isSupported(version2),`Give an exact version, ${OLDEST_VERSION} or later.`).optional(),model:text,effort:keyword.regex(/^[a-z]+$/,"Use one of Co\
dex's levels, such as low, medium or high.").optional(),sandbox:oneOf("workspace-write","danger-full-access").default("workspace-write"),instructions:text,"prep\
are-command":text,"verify-command":text,"second-opinion":oneOf("always","in-doubt").default("always"),"ignore-paths":paths(),"max-attempts":wholeNumber(10).default(
2),"timeout-minutes":keyword.transform(Number).pipe(number2(MINUTES).positive(MINUTES).max(360,MINUTES)).default(20)}),AuditSettings=object({since:string2().transform(
since=>parseSince(since,Date.now())).pipe(string2("Give a past date such as 2026-01-31, or a span such as 30d or 12w.")).optional(),"record-authors":logins});function parseInputs(schema,read,label){
let given=Object.fromEntries(Object.keys(schema.shape).map(name2=>[name2,withUnixLineEnds(read(name2)??"").trim()||void 0])),{data,error:error2}=schema.safeParse(
given);if(!error2)return data;let[{path:path4,message}]=error2.issues,name=String(path4[0]),value=given[name];throw new Problem(value===void 0?`${label(name)} i\
s missing.`:`${label(name)} cannot be ${JSON.stringify(cut(value,80))}.`,message)}import fs5 from"node:fs";import path3 from"node:path";var StoredEvidence=Evidence.extend({version:literal(2),startedAt:iso_exports.datetime(),path:string2().nullable(),model:string2().nullable(),codexVersion:string2()}),
Version1=StoredEvidence.extend({version:literal(1)}).transform(({attempts:[first,...later],...rest2})=>({...rest2,version:2,secondOpinionOnFixes:"never",attempts:[
migrateAttempt(first),...later.map(migrateAttempt)]})),EvidenceOfAnyVersion=union([StoredEvidence,Version1]);function migrateAttempt(attempt){let{ending,diff,secondOpinion}=attempt;
return{...attempt,ending:migrateEnding(ending),diff:diff?.map(change=>change.kind==="added"?change:{...change,excused:!0})??null,secondOpinion:secondOpinion&&{...secondOpinion,
ending:migrateEnding(secondOpinion.ending)}}}function migrateEnding(ending){return/\b(401|403)\b|unauthori[sz]ed|api key|(log|sign) ?in again/i.test(ending.error)?
{...ending,outage:"credentials_refused"}:/\b429\b|usage limit|quota|rate limit|billing/i.test(ending.error)?{...ending,outage:"quota_exhausted"}:ending}var EVIDENCE_FILE="evidence.json",LONGEST_LOG=64*2**20,EvidenceDirectory=class _EvidenceDirectory{path;secrets;constructor(path4,secrets){this.path=path4,this.secrets=
secrets,fs5.mkdirSync(path4,{recursive:!0,mode:448})}folder(name){return new _EvidenceDirectory(path3.join(this.path,name),this.secrets)}newFolder(name){let taken=fs5.
readdirSync(this.path).filter(entry=>entry.startsWith(name)).length;return this.folder(taken===0?name:`${name}-${taken+1}`)}attempt(number3){return this.folder(
`attempt-${number3}`)}write(name,content){content!==""&&fs5.writeFileSync(path3.join(this.path,name),this.secrets.redact(content))}writeJson(name,value){this.write(
name,`${JSON.stringify(value,null,2)}
`)}openLog(name){let descriptor=fs5.openSync(path3.join(this.path,name),"w"),written=0;return{write:line=>{written>LONGEST_LOG||(written+=byteLength(line)+1,fs5.
writeSync(descriptor,written>LONGEST_LOG?`{ (the rest of this log was not kept)
`:`${line}
`))},[Symbol.dispose]:()=>fs5.closeSync(descriptor)}}store(evidence){this.writeJson(EVIDENCE_FILE,evidence),this.writeJson("verdict.json",classify(evidence))}};
function findEvidence(directory){return fs5.existsSync(path3.join(directory,EVIDENCE_FILE))?[directory]:fs5.readdirSync(directory,{withFileTypes:!0}).filter(entry=>entry.
isDirectory()).map(({name})=>path3.join(directory,name)).sort().flatMap(findEvidence)}function readEvidence(directory){let file=path3.join(directory,EVIDENCE_FILE),
evidence=parseJson(EvidenceOfAnyVersion,new TextDecoder().decode(fs5.readFileSync(file)));if(!evidence)throw new Problem(`${file} is damaged or from a later rel\
ease.`,"Download it again, or upgrade rework-gate.");return evidence}import fs6 from"node:fs";var SHORTEST_OPAQUE_VALUE=12,FEWEST_OPAQUE_CHARACTERS=8,LONGEST_WORD=20,MOST_IN_ONE_FILE=500,SEPARATOR=/(?:[\s"'`<>,;]|\\[nr])+/,NAME_BEFORE_VALUE=/^[\w./:@-]+?(?:=(?!=*$)|:(?!\/\/))/,
ABSOLUTE_PATH=/(?:(?<![\w/+])|(?<=-[A-Z]|file:\/\/))(\/[\w.-]+)\/[^\s:"'<>,;]*/g,PASSWORD_IN_URL=/:\/\/[^/@\s:]*:([^/@\s]+)@/g,NAMED_PASSWORD=/^[ \t]*(?:export )?["'<]?[\w./:@-]{0,200}(?:token|secret|pass(?:word|phrase)?|pwd|key)["']?[ \t]*[=:>][ \t]*["']?([^"'<\r\n]+)/gim;
function secretsInVariables(env){return Object.entries(env).flatMap(([name,value])=>secretsIn(`${name}=${value}`))}function secretsInFile(text2){return secretsIn(
text2,MOST_IN_ONE_FILE)}function secretsIn(configuration,mostOfAKind=1/0){let text2=configuration.replace(ABSOLUTE_PATH,(whole,top)=>fs6.existsSync(top)?" ":whole),
opaque=text2.split(SEPARATOR).map(word=>word.replace(NAME_BEFORE_VALUE,"")).filter(isOpaque).flatMap(value=>[value,...value.split(/[^\w+-]/).filter(isOpaque)]),
passwords=[PASSWORD_IN_URL,NAMED_PASSWORD].flatMap(pattern=>[...text2.matchAll(pattern)]).map(([,value=""])=>value.replace(/ #.*/,"").trim()),kinds=[new Set(opaque),
new Set(passwords.filter(mayBePassword))];return[...new Set(kinds.flatMap(kind=>kind.size<=mostOfAKind?[...kind]:[]))]}function isOpaque(value){return value.length<
SHORTEST_OPAQUE_VALUE?!1:value.split(/[^A-Za-z0-9]/).filter(piece=>!isWordsOrNumber(piece)).join("").length>=FEWEST_OPAQUE_CHARACTERS||isBase64(value)}function isBase64(value){
return!/^[\w+/-]{16,}=*$/.test(value)||!/[a-z]/.test(value)||!/[A-Z]/.test(value)?!1:(value.match(/[a-z][A-Z](?![a-z])|[A-Z]{2}[a-z]|\d[a-z]|[b-df-hj-np-tv-xz]{4}|[+=]/g)??
[]).length>=3}function isWordsOrNumber(piece){let numbers=piece.match(/\d+/g)??[],words=piece.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)??[];if(words.length===0)return!0;
let isPronounceable=word=>word.length<=LONGEST_WORD&&!/[^aeiouy]{6}/i.test(word),isBrokenUp=words.length>1&&piece.length/(words.length+numbers.length)<3.5;return numbers.
length<=1&&(numbers[0]?.length??0)<=4&&words.every(isPronounceable)&&!isBrokenUp}function mayBePassword(value){return!new RegExp("\\p{L}","u").test(value)||/^(?:\w+:\/\/|[.~]{0,2}\/|[$%]\{|\$[A-Z_]+$)/.
test(value)?!1:new RegExp("^\\p{L}+(?:[ _.-]\\p{L}+)*$","u").test(value)?value.length>=16&&new RegExp("\\P{L}","u").test(value):value.length>=8}import{hash}from"node:crypto";function digestOf(text2){return hash("sha256",text2).slice(0,12)}function ye(){return{async:!1,breaks:!1,extensions:null,gfm:!0,hooks:null,pedantic:!1,renderer:null,silent:!1,tokenizer:null,walkTokens:null}}var X=ye();function Pt(s){
X=s}function Je(s){let e=s||X;return Object.isExtensible(e)?e:{...e}}var Ie={exec:()=>null};function Te(s){let e=[];return n=>{let t=Math.max(0,Math.min(3,n-1)),
r=e[t];return r||(r=s(t),e[t]=r),r}}var gn=/(^|[^\[])\^/g;function x(s,e=""){let n=typeof s=="string"?s:s.source,t={replace:(r,i)=>{let o=typeof i=="string"?i:i.
source;return o=o.replace(gn,"$1"),n=n.replace(r,o),t},getRegex:()=>new RegExp(n,e)};return t}var yt=((s="")=>{try{return!!new RegExp("(?<=1)(?<!1)"+s)}catch{return!1}})(),
kn=/(?!-[ \t])(?:\|[ \t]*)?:?-+:?[ \t]*(?:\|[ \t]*:?-+:?[ \t]*)*(?:\|[ \t]*)?/,mn=x(/^ *([^\n ][^\n]*)\n {0,3}(delimiter)/).replace("delimiter",kn).getRegex(),Ct=/\[[\t\fxX\p{Z}]\]/u,
nt=/[hH][tT][tT][pP][sS]?|[fF][tT][pP]/,xn=/(?:[\w-]+\.){0,10}?[a-zA-Z0-9-]*_(?:[\w-]*\.[\w-]+|[\w-]+|(?=[^\s<]))(?!\.?[\w-])/,tt="address|article|aside|base|ba\
sefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|h\
tml|iframe|legend|li|link|main|menu|menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul",we="\
script|pre|style|textarea",bn=/\((?:\\[\s\S]|[^\\\(\)]+(?![^\\\(\)])|\((?:\\[\s\S]|[^\\\(\)]+(?![^\\\(\)]))*\))*\)/,Rn=/<(?! )(?:[^<>]*?>|(?=[^<>]*<))/,Tn={codeRemoveIndent:/^(?: {0,3}\t| {1,4})/gm,
codeTrailingBlankLine:/\n[ \t]+$/,listInterruptsParagraph:/^ {0,3}(?:[*+-]|0{0,8}1[.)])[ \t]+[^ \t\n]/,tabIndentedLine:/\n *\t/,indentCodeCompensation:/^( {1,3})(?:`{3}|~{3})/,
beginningSpace:/^[ \t]{1,3}/,endingHash:/#$/,startingSpaceChar:/^ /,endingSpaceChar:/ $/,endingSpaceTabChar:/[ \t]$/,nonSpaceChar:/[^ ]/,newLineCharGlobal:/\n/g,
tabCharGlobal:/\t/g,leadingSpaceTab:/^[ \t]+/,leadingSpaceTabGlobal:/^[ \t]+/gm,multipleSpaceGlobal:/\s+/g,multipleSpaceTabGlobal:/[ \t\r\n]+/g,blankLine:/^[ \t]*$/,
doubleBlankLine:/\n[ \t]*\n[ \t]*$/,textIndentedContinuation:/^(?:\n(?: {4}| {0,3}\t)[ \t]*[^ \t\n][^\n]*)+/,blockquoteStart:/^ {0,3}>/,blockquoteSetextReplace:/\n {0,3}((?:=+|-+)[ \t]*)(?=\n|$)/g,
blockquoteSetextReplace2:/^ {0,3}>[ \t]?/gm,blockquoteMarkerWhitespace:/^( {0,3}>)(\t[ \t]*)/gm,blockquoteFenceOpen:/^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/,blockquoteFenceClose:/^ {0,3}(`{3,}|~{3,})[ \t]*$/,
blockquoteListItemStart:/^ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)/,nestedBlockMarker:/^ {0,3}(?:(?:[*+-]|\d{1,9}[.)])(?: |$)|> ?)/,onlyMarkers:/^[-*+>\d.) \t]*[-*+>.)][ \t]*$/,
listSetextUnderline:/^ {0,3}(?:=+|-+)[ \t]*$/,setextContinuationIndent:/\n[ \t]+/g,listReplaceNesting:/^ {1,4}(?=( {4})*[^ ])/g,listIsTask:x(/^marker[ \t]+[^ \t\n]/,
"u").replace("marker",Ct).getRegex(),listReplaceTask:x(/^marker[ \t]+/,"u").replace("marker",Ct).getRegex(),listTaskCheckbox:Ct,anyLine:/\n.*\n/,hrefBrackets:/^<([^\n]*)>$/,
tableHeader:x(/^header(?:\n|$)/).replace("header",mn).getRegex(),tableDelimiter:/[:|]/,tableDelimiterRow:x(/^(?=[- \t]*[:|])[ \t]*delimiter$/).replace("delimite\
r",kn).getRegex(),tableContent:/[^ \t\r\n]/,tableRowBlankLine:/\n[ \t]*$/,tableAlignChars:/^\||\|[ \t]*$/g,tableAlignRight:/^[ \t]*-+:[ \t]*$/,tableAlignCenter:/^[ \t]*:-+:[ \t]*$/,
tableAlignLeft:/^[ \t]*:-+[ \t]*$/,startATag:/^<a[ \t\n\f]/i,endATag:/^<\/a[ \t\n\f]*>/i,startPreScriptTag:/^<(pre|code|kbd|script)(\s|>)/i,endPreScriptTag:/^<\/(pre|code|kbd|script)(\s|>)/i,
startAngleBracket:/^</,endAngleBracket:/>$/,bracketOrBacktick:/[`[\]]/,pedanticHrefTitle:/^([^'"]*[^\s])\s+(['"])(.*)\2/,unicodeAlphaNumeric:/[\p{L}\p{N}\p{M}\p{Cf}]/u,
backtickRunOrEscape:/`+|\\([\p{P}\p{S}])/gu,codeSpanBoundary:x(/\\[\p{P}\p{S}]|`+|html|\[|\](?:destination)?/u,"gu").replace("html",Rn).replace("destination",bn).
getRegex(),numericCharacterReference:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));/,numericCharacterReferenceOrAmpersand:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,
escapeTest:/[&<>"']/,escapeReplace:/[&<>"']/g,escapeTestNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/,escapeReplaceNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,
caret:gn,percentDecode:/%25/g,unchangedUrl:/^[\w\-.!~*'();/?:@&=+$,#%]*$/,percentDecodeHex:/%25(?=[0-9a-fA-F]{2})/g,findPipe:/\|/g,splitPipe:/ \|/,slashPipe:/\\\|/g,
carriageReturn:/\r\n|\r/g,spaceLine:/^ +$/gm,notSpaceStart:/^\S*/,endingNewline:/\n$/,listItemRegex:s=>new RegExp(`^( {0,3}${s})((?:[	 ][^\\n]*)?(?:\\n|$))`),nextBulletRegex:Te(
s=>new RegExp(`^ {0,${s}}(?:[*+-]|\\d{1,9}[.)])((?:[ 	][^\\n]*)?(?:\\n|$))`)),hrRegex:Te(s=>new RegExp(`^ {0,${s}}((?:-[ 	]*){3,}|(?:_[ 	]*){3,}|(?:\\*[ 	]*){3,}\
)(?:\\n+|$)`)),fencesBeginRegex:Te(s=>new RegExp(`^ {0,${s}}(?:\`{3,}(?=[^\`\\n]*(?:\\n|$))|~~~)`)),headingBeginRegex:Te(s=>new RegExp(`^ {0,${s}}#{1,6}(?:[ \\t\\\
n]|$)`)),pedanticHeadingBeginRegex:Te(s=>new RegExp(`^ {0,${s}}#`)),htmlBeginRegex:Te(s=>x(/^ {0,indent}(?:<\/?(?:tag)(?:[ \t]+|\n|$|\/?>)|<(?:(?:rawTag)(?:[\s>]|$)|!--)|<\?|<![A-Za-z]|<!\[CDATA\[)/,
"i").replace("indent",String(s)).replace("tag",tt).replace("rawTag",we).getRegex()),blockquoteBeginRegex:Te(s=>new RegExp(`^ {0,${s}}>`)),nestedContainerMarkers:/^(?: {0,3}(?:(?:[*+-]|\d{1,9}[.)])[ \t]+|>[ \t]?))+/,
listHtmlBlockStart:x(/^ {0,3}(?:(<(?:rawTag)(?:[\s>]|$))|(<!--)|(<\?)|(<![A-Za-z])|(<!\[CDATA\[))/,"i").replace("rawTag",we).getRegex(),listHtmlBlockEnds:[x(/<\/(?:rawTag)>/,
"i").replace("rawTag",we).getRegex(),/-->/,/\?>/,/>/,/\]\]>/],nestedListMarkerSpace:/^([*+-]|\d{1,9}[.)])[ \t]+/,listTextInterrupt:/^(?:[><]|#{1,6}(?:[ \t]|$)|```|~~~|(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)|(?:=+|-+)[ \t]*$|(?:[-*_][ \t]*){3,}$)|\|/,
urlStart:x(/(?:protocol):\/\/|www\./,"g").replace("protocol",nt).getRegex(),urlDomain:x(/(?!invalidDomain)[a-zA-Z0-9\-]/,"y").replace("invalidDomain",xn).getRegex(),
notBeforeProtocol:/[a-zA-Z]/,notBeforeWww:/[^\s*_~(]/,urlEnd:/[\s<]|$/g,urlEndOrDelimiter:/([\s<]|$)|[*~]|_(?![a-zA-Z0-9])|[^a-zA-Z0-9]_/g,urlDelimiters:/[*_~]/g,
orderedListText:/^ {0,3}\d{1,9}[.)][ \t]+[^ \t\n]/},Mr=/^(?:[ \t]*(?:\n|$))+/,Dr=/^((?: {4}| {0,3}\t)[^\n]+(?:\n(?:[ \t]*(?:\n|$))*)?)+/,zr=/^ {0,3}(`{3,}(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)(?:\n|$)(?:|([\s\S]*?)(?:\n|$))(?: {0,3}(?:(?=`)\1`*|(?=~)\1~*)[ \t]*(?=\n|$)|$)/,
rt=/^ {0,3}((?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/,qr=/^ {0,3}(#{1,6})(?=[ \t\n]|$)([^\n]*)(?:\n+|$)/,me=/ {0,3}#{1,6}(?:[ \t\n]|$)/,_t=/ {0,3}(?:[*+-]|\d{1,9}[.)])/,
On=/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~~~)[^\n]*(?:\n|$)/,pn=s=>s.replace(/[a-z]/g,e=>`[${e}${e.toUpperCase()}]`),wn=s=>x(" {0,3}(?:</?(?:tag)(?:[ \\t]+|\\n|/?>ta\
gAtEnd)|<(?:(?:rawText)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)").replace("tagAtEnd",s?"":"|$").replace("tag",s?tt+"|meta":pn(tt)).replace("rawText",s?we:
pn(we)).getRegex(),Lt=wn(!1),Sn=wn(!0),Pn=/^(?!bull |blockCode|fences|blockquote|heading|html)(lineChar+(?:\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html)lineChar+)*?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/,
Oe=(s,e,n=Tn.listInterruptsParagraph,t=Lt)=>x(s).replace(/listInterrupt/g,n).replace(/bull/g,_t).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).
replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,e).replace(/hr/g,/ {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/html/g,t).getRegex(),
Fr=Oe(x(Pn).replace(/lineChar/g,/[^\n]/).getRegex(),me),jr=/^(?!listInterrupt|fences|blockquote|heading|html)([^\n]+(?:\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html)[^\n]+)*?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/,
Nr=/^(?:bull |blockCode)/,Wr=/^(?:[ \t]*(?:\n|$)|listInterrupt|fences|blockquote|heading|hr|html)/,vr=/\n(?:[ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html)/,
Gr=/\n(?:listInterrupt|fences|blockquote|heading|hr|html| {0,3}(?:=+|-+)[ \t]*(?:\n|$))/,y={emailLocalChar:/[A-Za-z0-9._+-]/,emailLocalRun:/^(?:[A-Za-z0-9._+-]|\\[._+-])+/,
startsWithEmailEscape:/^\\[._+-]/,...Tn,lheadingStartBlocker:Oe(Nr,me),lheadingLineInterrupt:Oe(Wr,me),lheadingContInterrupt:Oe(vr,me),defInterrupt:Oe(Gr,me)},Cn=/^([^\n]+(?:\n(?!hr|heading|lheading|blockquote|fences|list|html|table|[ \t]+(?:\n|$))[^\n]+)*)/,
Zr=/^[^\n]+/,At=/(?![ \t\n]*\])(?:\\[\s\S]|[^\[\]\\\n]+(?![^\[\]\\\n])|\n(?![ \t]*\n))+/,Ur=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\\n]+(?![^\[\]\\\n])|\n(?![ \t]*\n))+/,
Kr=x(/^ {0,3}\[(label)\]:[ \t]*(?:\n[ \t]*)?([^<\x00-\x20\x7f][^\x00-\x20\x7f]*|<(?:\\.|[^\n<>\\]+(?![^\n<>\\]))*>)(?:(?:[ \t]+(?:\n[ \t]*)?|[ \t]*\n[ \t]*)(title))?[ \t]*(?:\n+|$)/).
replace("label",At).replace("title",x(/(?:"(?:esc|[^"\\\n]|nl)*"|'(?:esc|[^'\\\n]|nl)*'|\((?:esc|[^()\\\n]|nl)*\))/).replace(/esc/g,/\\[^\n]|\\(?=\n)/).replace(
/nl/g,/\n(?![ \t]*\n)/).getRegex()).getRegex(),Qr=x(/^(bull)([ \t][^\n]*?)?(?:\n|$)/).replace(/bull/g,_t).getRegex(),Et=/<!--(?:-?>|[\s\S]*?(?:-->|$))/,yn=/[ \t]+[a-zA-Z:_][\w.:-]*(?:[ \t]*=[ \t]*"[^"\n]*"|[ \t]*=[ \t]*'[^'\n]*'|[ \t]*=[ \t]*[^ \t-\r"'=<>`]+)?/,
Xr=x("^ {0,3}(?:<(rawTag)(?:[\\s>]|$)[\\s\\S]*?(?:</(?:rawTag)>[^\\n]*\\n*|$)|comment[^\\n]*(\\n+|$)|<(?=\\?)[\\s\\S]*?(?:\\?>[^\\n]*\\n*|$)|<![A-Z][\\s\\S]*?(?:>[^\\n]*\\n*|$)|\
<!\\[CDATA\\[[\\s\\S]*?(?:\\]\\]>[^\\n]*\\n*|$)|</?(tag)(?:[ \\t]+|(?=\\n)|/?>|$)[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|<(?!(?:rawTag)(?![a-z0-9-]))([a-z][a-z0-9-]*)(?:attribute)*?\
[ \\t]*/?>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|</[a-z][a-z0-9-]*[ \\t]*>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$))","i").replace("com\
ment",Et).replace("tag",tt).replace(/rawTag/g,we).replace("attribute",yn).getRegex(),st=(s,e=me,n=!1,t=Lt)=>x(Cn).replace("hr",rt).replace("heading",e).replace(
"|lheading","").replace(n?"table":"|table",n?y.tableHeader:"").replace("blockquote"," {0,3}>").replace("fences",On).replace("list",s).replace("html",t).getRegex(),
In=st(y.listInterruptsParagraph),_n=st(y.listInterruptsParagraph,me,!0);function $t(s){return s===_n?In:s}var Bt=x(/bull(?:[ \t]|\n|$)/).replace("bull",_t).getRegex(),
Yr=st(Bt),dn=/ {0,3}> ?(?:(?!blank)(paragraph)|[^\n]*)(?:\n|$)/,Ln=s=>x(/^(first)(?:next)*/).replace("first",x(dn).replace("blank",/[ \t]*(?:\n|$)| {4}/).getRegex()).
replace("next",x(dn).replace("blank",/[ \t]*(?:\n|$)/).getRegex()).replace(/paragraph/g,s).getRegex(),Vr=Ln(Yr),Ht={blockquote:Vr,code:Dr,def:Kr,fences:zr,heading:qr,
hr:rt,html:Xr,lheading:Fr,lheadingAfterDef:Oe(jr,me),list:Qr,newline:Mr,paragraph:In,table:Ie,text:Zr},Jr=x(/ {0,3}<(?:(?!(?:rawTag)(?![a-z0-9-]))[a-z][a-z0-9-]*(?:attribute)*?[ \t]*\/?|\/[a-z][a-z0-9-]*[ \t]*)>[ \t]*(?:\n|$)/,
"i").replace("rawTag",we).replace("attribute",yn).getRegex(),es=x(/^header(?:\n((?:(?![ \t]*(?:\n|\|[ \t]*(?:\n|$))|hr|heading|blockquote|code|fences|list|html|tagLine)[^\n]*(?:\n|$))*)\n*|$)/,
"i").replace("header",mn).replace("hr",rt).replace("heading",me).replace("blockquote"," {0,3}>").replace("code","(?: {4}| {0,3}	)[^\\n]").replace("fences",On).replace(
"list",Bt).replace("html",Lt).replace("tagLine",Jr).getRegex(),ts={...Ht,table:es,paragraph:_n},An=/ {0,3}#{1,6}(?:\s|$)/,ns=Oe(x(Pn).replace(/lineChar/g,/./).getRegex(),
An,/bull /,Sn),rs={...Ht,blockquote:Ln(st(Bt,An,!1,Sn)),html:x(`^ *(?:comment(?: *\\n|\\s*$)|<(tag)[\\s\\S]+?</\\1>(?: *\\n{2,}|\\s*$)|<tag(?:"[^"]*"|'[^']*'|\\s[^'"/>\\\
s]*)*?/?>(?: *\\n{2,}|\\s*$))`).replace("comment",Et).replace(/tag/g,"(?!(?:a|em|strong|small|s|cite|q|dfn|abbr|data|time|code|var|samp|kbd|sub|sup|i|b|u|mark|r\
uby|rt|rp|bdi|bdo|span|br|wbr|ins|del|img)\\b)\\w+(?!:|[^\\w\\s@]*@)\\b").getRegex(),def:/^ *\[([^\]]+)\]: *<?([^\s>]+)>?(?: +(["(][^\n]+[")]))? *(?:\n+|$)/,heading:/^(#{1,6})(.*)(?:\n+|$)/,
fences:Ie,lheading:/^(.+?)\n {0,3}(=+|-+) *(?:\n+|$)/,paragraph:x(Cn).replace("hr",rt).replace("heading",` *#{1,6} *[^
]`).replace("|table","").replace("blockquote"," {0,3}>").replace("|fences","").replace("|list","").replace("|html","").replace("lheading",ns).getRegex()},En=/^\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/,
ss=/^(`+)([^`]|[^`][\s\S]*?[^`])\1(?!`)/,$n=/^( {2,}|\\)\n(?![ \t\n]*$)[ \t]*/,is=/^(`+|[^`])(?:(?= {2,}\n)|[\s\S]*?(?:(?=[\\<!\[`*_]|\b_|$)|[^ ](?= {2,}\n)))/,
Me=/[\p{P}\p{S}]/u,Bn=/[\s\p{P}\p{S}]/u,Hn=/[^\s\p{P}\p{S}]/u,os2=x(/^((?![*_])punctSpace)/,"u").replace(/punctSpace/g,Bn).getRegex(),ls=/[\p{Pi}\p{Ps}"']/u,Mn=/(?!~)[\p{P}\p{S}]/u,
as=/(?!~)[\s\p{P}\p{S}]/u,cs=/(?:[^\s\p{P}\p{S}]|~)/u,us=x(/link|precode-code|html/,"g").replace("link",/\[(?:[^\[\]`]+(?![^\[\]`])|(?<a>`+)[^`]+\k<a>(?!`))*?\]destination/).
replace("destination",bn).replace("precode-",yt?"(?<!`)()":"(^^|[^`])").replace("code",/(?<b>`+)[^`]+\k<b>(?!`)/).replace("html",Rn).getRegex(),Dn=/^(?:\*+(?:((?!\*)punct)|([^\s*]))?)|^_+(?:((?!_)punct)|([^\s_]))?/,
ps=x(Dn,"u").replace(/punct/g,Me).getRegex(),ds=x(Dn,"u").replace(/punct/g,Mn).getRegex(),hs=/^(?:\*+(?:((?!\*)(?!openQuote)punct)|([^\s*]))?)|^_+(?:((?!_)(?!openQuote)punct)|([^\s_]))?/,
fs7=x(hs,"u").replace(/openQuote/g,ls).replace(/punct/g,Me).getRegex(),zn="^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|^(?=[^_*]*_[^_*]*\\*)(?:[^_*]*(?![_*])punctSpace)?_(?\
!\\s)(?:(?:[^_*]*(?![_*])punctSpace)?\\*+(?=notPunctSpace))+[^_*]*[^\\s_*](?=_(?:(?!_)punctSpace|$))|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\
\\*)(?=punctSpace|$)|(?!\\*)punctSpace(\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|notPunctSpace(\\*+)(?=notPunctSpace)",
_e=(s,e=Hn,n=Bn,t=Me)=>s.replace(/notPunctSpace/g,e).replace(/punctSpace/g,n).replace(/punct/g,t).getRegex(),gs=_e(x(zn,"gu")),ks=_e(x(zn,"gu").replace(/\(\?=\[\\s\]\|\$\)/g,
"(?=~*(?:[\\s]|$))").replace(/\(\?=punctSpace\|\$\)/g,"(?=~*(?:punctSpace|$))").replace(/\(\?=notPunctSpace\)/g,"(?=~*baseNotPunct)").replace(/\(\?=punct\)/g,"(\
?=~*punct)").replace(/baseNotPunct/g,Hn),cs,as,Mn),ms="^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punc\
tSpace|$)|(?!\\*)[\\s](\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|(?:(?!\\*)punct|notPunctSpace)(\\*+)(?!\\*)(?=notPunctSpace)",
xs=_e(x(ms,"gu")),bs=_e(x("^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|^(?=[^_*]*\\*[^_*]*_)(?:[^_*]*(?![_*])punctSpace)?\\*(?!\\s)(?:(?:[^_*]*(?![_*])punctSpace)?_+(?=not\
PunctSpace))+[^_*]*[^\\s_*](?=\\*(?:(?!\\*)punctSpace|$))|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)punctSpace(_+)(?=notPu\
nctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)","gu")),Rs="^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSp\
ace(_+)(?!_)(?=punctSpace|$)|(?!_)[\\s](_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)|(?:(?!_)punct|notPunctSpace)(_+)(?!_)(?=notPunct\
Space)",Ts=_e(x(Rs,"gu")),Os=x(/^~~?(?:((?!~)punct)|[^\s~])/,"u").replace(/punct/g,Me).getRegex(),ws="^[^~]+(?=[^~])|(?!~)punct(~~?)(?=[\\s]|$)|notPunctSpace(~~?\
)(?!~)(?=punctSpace|$)|(?!~)punctSpace(~~?)(?=notPunctSpace)|[\\s](~~?)(?!~)(?=punct)|(?!~)punct(~~?)(?!~)(?=punct)|notPunctSpace(~~?)(?=notPunctSpace)",Ss=_e(x(
ws,"gu")),Ps=x(En,"g").replace("^","").getRegex(),Cs=x(/(`+)(?:[^`]|[^`][\s\S]*?[^`])\1(?!`)|`+|\\(punct)/,"gu").replace(/punct/g,Me).getRegex();function qn(s=!1){
return x(/^<(scheme:[^ \x00-\x1f<>]*|email)>/).replace("scheme",/[a-zA-Z][a-zA-Z0-9+.-]{1,31}/).replace("email",/[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+(@)label(?:\.label)repeat(?![-_])/).
replace(/label/g,/[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?/).replace("repeat",s?"+":"*").getRegex()}var ys=x(Et).replace("(?:-->|$)","-->").getRegex(),Is=x(
"^comment|^</[a-zA-Z][a-zA-Z0-9-]*\\s*>|^<[a-zA-Z][a-zA-Z0-9-]*(?:attribute)*?\\s*/?>|^<\\?[\\s\\S]*?\\?>|^<![a-zA-Z][\\s\\S]*?>|^<!\\[CDATA\\[[\\s\\S]*?\\]\\]>").
replace("comment",ys).replace("attribute",/\s+[a-zA-Z:_][\w.:-]*(?:\s*=\s*"[^"]*"|\s*=\s*'[^']*'|\s*=\s*[^\s"'=<>`]+)?/).getRegex(),Fn=x(/\[(?:brackets|\\[\s\S]|[^\[\]\\]+(?![^\[\]\\]))*\]/).
replace("brackets",/\[(?:\\[\s\S]|[^\[\]\\]+(?![^\[\]\\]))*\]/).getRegex(),It=x(/(?:\[(?:brackets|\\[\s\S]|[^\[\]\\]+(?![^\[\]\\]))*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\])|[^\[\]\\`]+(?![^\[\]\\`]))*?/).
replace("brackets",Fn).getRegex(),_s=/(?:[^`\[\]\\<]+(?![^`\[\]\\<])|<(?![a-zA-Z\/!?])|\\[\s\S]|`[^`\[\]]+`(?!`)|``(?!`)[^`\[\]]*(?:`[^`\[\]]+)*``(?!`))*/,jn=x(
/(?:code|(?!code\][^`\[])label)/).replace(/code/g,_s).replace("label",It).getRegex(),it=/\\[^ \t\n\x00-\x1f]|\\(?=[ \t\n])|[^ \t\n\x00-\x1f\\()]+(?![^ \t\n\x00-\x1f\\()])/,
Ls=x(/\((?:char)*\)/).replace("char",it).getRegex(),As=x(/\((?:char|p1)*\)/).replace("char",it).replace("p1",Ls).getRegex(),Es=x(/\((?:char|p2)*\)/).replace("ch\
ar",it).replace("p2",As).getRegex(),$s=x(/(?!<)(?:char|p3)+/).replace("char",it).replace("p3",Es).getRegex(),Mt=x(/^\]\([ \t\n]*(href)(?:(?:[ \t]+(?:\n[ \t]*)?|\n[ \t]*)(title))?[ \t\n]*\)/).
replace("href",x(/<(?:\\.|[^\n<>\\]+(?![^\n<>\\]))*>|bareHref|(?=\))/).replace("bareHref",$s).getRegex()).replace("title",/"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|\((?:\\[\s\S]|[^()\\])*\)/).
getRegex(),Dt=x(/^\]\[(ref)\]/).replace("ref",At).getRegex(),Bs=x(/^!?\[(label)tail/).replace("label",jn).replace("tail",Mt).getRegex(),Hs=x(/^!?\[(label)tail/).
replace("label",jn).replace("tail",Dt).getRegex(),Ms=x(/^!?\[(ref)\](?:\[\])?/).replace("ref",At).getRegex(),hn=/(?![ \t\n]*\])(?:\\[\s\S]|[^\[\]\\]){1,999}/,fn=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\]){1,999}/,
Nn=x(/(?:[^\[\]\\`]*(?:\[(?:brackets|\\[\s\S]|[^\[\]\\]+(?![^\[\]\\]))*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\]))){0,999}?[^\[\]\\`]*?/).replace("brackets",Fn).
getRegex(),Ds=x("reflink|nolink(?!\\()","g").replace("reflink",x(/^!?\[(label)\]\[(ref)\]/).replace("label",Nn).replace("ref",hn).getRegex()).replace("nolink",x(
/^!?\[(ref)\](?:\[\])?/).replace("ref",hn).getRegex()).getRegex(),zs=/(?:[\w-]|\\[-_])/,qs=/\\?\.(?=[a-zA-Z0-9])/,zt=x(/(?:char+dot)+char*[a-zA-Z](?!char|dot)/).
replace(/char/g,zs).replace(/dot/g,qs).getRegex(),Fs=x(/(?:[A-Za-z0-9._+-]|\\[._+-])+(@)domain/).replace("domain",zt).getRegex(),js=x(/(?:mailto:email|xmpp:email(?:\/[A-Za-z0-9@.]+)?)/).
replace(/email/g,/(?:[A-Za-z0-9._+-]|\\[._+-])+@domain/).replace(/domain/g,zt).getRegex(),qt={anyPunctuation:Ps,anyPunctuationOutsideCode:Cs,autolink:qn(),blockSkip:us,
br:$n,code:ss,del:Ie,delLDelim:Ie,delRDelim:Ie,emStrongLDelim:ps,emStrongRDelimAst:gs,emStrongRDelimUnd:bs,escape:En,link:Bs,nolink:Ms,punctuation:os2,reflink:Hs,
reflinkSearch:Ds,tag:Is,text:is,url:Ie},Ns={...qt,autolink:qn(!0),emStrongLDelim:fs7,emStrongRDelimAst:xs,emStrongRDelimUnd:Ts,link:x(/^!?\[(label)\]\((.*?)\)/).
replace("label",It).getRegex(),reflink:x(/^!?\[(label)\]\s*\[([^\]]*)\]/).replace("label",It).getRegex(),nolink:x(/^!?\[(ref)\](?:\[\])?/).replace("ref",Ur).getRegex(),
reflinkSearch:x("reflink|nolink(?!\\()","g").replace("reflink",x(/^!?\[(label)\]\[(ref)\]/).replace("label",Nn).replace("ref",fn).getRegex()).replace("nolink",x(
/^!?\[(ref)\](?:\[\])?/).replace("ref",fn).getRegex()).getRegex()},Wn=/(?:mailto|xmpp):/,vn=/(?:[a-zA-Z0-9\-]|[^\x00-\x7F\s\p{P}])/u;function Gn(s){return x(/^(?:emailHead[^a-zA-Z0-9](?=emailProtocol)|(`+|~+|[^`~])(?:(?=[`~])|(?= {2,}\n)|emailAhead[\s\S]*?stopAhead(?:(?=[\\<!\[`*~_]|\b_|protocolStart(?:protocol):\/\/|wwwStart|$)|[^ ](?= {2,}\n)|[^a-zA-Z0-9](?=emailProtocol)emailTail)))/).
replace("emailHead",s?/[A-Za-z0-9.+-]+(?=@)|/:"").replace("emailAhead",s?/(?=[emailChars]+@)|/:"").replace("emailTail",s?/|[^emailChars](?=[emailChars]+@)/:"").
replace(/emailChars/g,"a-zA-Z0-9.!#$%&'*+\\/=?_`{\\|}~-").replace("stopAhead",s?"":/(?=[\\<!\[`*~_]|(?:protocol):\/\/|www\.|[^ ] {2,}\n|[^a-zA-Z0-9]emailProtocol|$)/).
replace("protocolStart",yt?"(?<![a-zA-Z])":"").replace(/protocol/g,nt).replace(/emailProtocol/g,Wn).replace("wwwStart",yt?"(?<![^\\s*_~(])www\\.":"www\\.").getRegex()}
function Zn(s){return x(s).replace(/\{2,\}/g,"*").getRegex()}var He={...qt,emStrongRDelimAst:ks,emStrongLDelim:ds,delLDelim:Os,delRDelim:Ss,url:x(/^emailProtocol|^((?:protocol):\/\/|www\.)(?!invalidDomain)(?:domainChar+\.?)+[^\s<]*|^email/,
"u").replace("domainChar",vn).replace("invalidDomain",xn).replace("emailProtocol",js).replace("protocol",nt).replace("email",Fs).getRegex(),del:/^(~~?)(?=[^\s~])((?:\\[\s\S]|[^\\])*?(?:\\[\s\S]|[^\s~\\]))\1(?=[^~]|$)/,
text:Gn(!0)},Un={...He,br:x($n).replace("{2,}","*").getRegex(),text:Zn(He.text)},et={bare:x(/(^|[^A-Za-z0-9._+\\-]|\\(?![._+-]))(?:[A-Za-z0-9._+-]|\\[._+-])+(?=@domain)/,
"g").replace("domain",zt).getRegex(),urlStart:x(/^(?:(?:protocol):\/\/|www\.domainChar|emailProtocol)/,"u").replace("domainChar",vn).replace("protocol",nt).replace(
"emailProtocol",Wn).getRegex(),text:Gn(!1),plainText:/^(?:`+|~+|[^`~])[^\\<!\[`*~_]*/,textStop:/ {2}\n|:\/\/|www\.|(?:mailto|xmpp):/},Ws={...et,text:Zn(et.text),
textStop:x(et.textStop).replace(" {2}","").getRegex()};function Kn(s){if(s.url===He.url){if(s.text===He.text)return et;if(s.text===Un.text)return Ws}}var ne={normal:Ht,
gfm:ts,pedantic:rs},N={normal:qt,gfm:He,breaks:Un,pedantic:Ns},vs={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#39;"},Qn=s=>vs[s];function U(s,e){if(e){
if(y.escapeTest.test(s))return s.replace(y.escapeReplace,Qn)}else if(y.escapeTestNoEncode.test(s))return s.replace(y.escapeReplaceNoEncode,Qn);return s}var Gs="\
\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";
function Ft(s,e){if(s===void 0&&e===void 0)return"&";let n=s===void 0?Number.parseInt(e,16):Number.parseInt(s,10);return n===0||n>1114111||n>=55296&&n<=57343?"\uFFFD":
n>=128&&n<=159?Gs.charAt(n-128):String.fromCodePoint(n)}function Vn(s){return y.numericCharacterReference.test(s)?s.replace(y.numericCharacterReferenceOrAmpersand,
(e,n,t)=>{let r=Ft(n,t);return r==="&"?"&amp;":r}):s}function jt(s,e=!1){if((!e||!s.includes("%"))&&y.unchangedUrl.test(s))return s;try{let n=s.includes("%");s=
encodeURI(s),n&&(s=s.replace(e?y.percentDecodeHex:y.percentDecode,"%"))}catch{return null}return s}function Zs(s){let e=[],n=0;for(let t=s.indexOf("|");t!==-1;t=
s.indexOf("|",t+1)){let r=t;for(;r>n&&s[r-1]==="\\";)r--;(t-r)%2||(e.push(s.slice(n,t)),n=t+1)}return e.push(s.slice(n)),e}function ot(s,e){let n=s.includes("\\|"),
t=n?Zs(s):s.split("|");if(y.tableContent.test(t[0])||t.shift(),t.length>0&&!y.tableContent.test(t[t.length-1])&&t.pop(),e)for(t.length>e&&(t.length=e);t.length<
e;)t.push("");for(let r=0;r<t.length;r++){let i=t[r],o=i.search(y.tableContent);if(o===-1){t[r]="";continue}let l=i.length;for(;l>o+1&&!y.tableContent.test(i[l-
1]);){let c=i[l-1];do l--;while(i[l-1]===c)}let a=i.slice(o,l);t[r]=n?a.replace(y.slashPipe,"|"):a}return t}function J(s,e){let n=s.length;for(;n>0&&s[n-1]===e;)
n--;return s.slice(0,n)}function he(s){let e=s.length;for(;e>0;){let n=s.charCodeAt(e-1);if(n!==32&&n!==9&&n!==10)break;e--}return s.slice(0,e)}function Nt(s){let e=s.
length;for(;e>0;){let t=s.charCodeAt(e-1);if(t!==32&&t!==9&&t!==10)break;e--}let n=s.indexOf(`
`,e);return n===-1?s:e===0?"":s.indexOf(`
`,n+1)===-1?s:s.slice(0,n)}function Le(s,e=!1){let n;if(e)n=s.trim().replace(y.multipleSpaceGlobal," ");else{let r=s.replace(y.multipleSpaceTabGlobal," "),i=r.startsWith(
" ")?1:0,o=r.endsWith(" ")?r.length-1:r.length;n=i||o<r.length?r.slice(i,o):r}let t=n.toLowerCase();return t.includes("\u0131")?t.split("\u0131").map(r=>r.toUpperCase().
toLowerCase()).join("\u0131"):t.toUpperCase().toLowerCase()}function De(s,e){if(s.indexOf(e[0])===-1&&s.indexOf(e[1])===-1)return-1;let n=0;for(let t=0;t<s.length;t++)
if(s[t]==="\\")t++;else if(s[t]===e[0])n++;else if(s[t]===e[1]&&(n--,n<0))return t;return n>0?-2:-1}var Us=`?!.,:*_'"~`;function Ks(s){return s>=65&&s<=90||s>=97&&
s<=122}function Xn(s,e,n,t){let r=0;for(let i=0;i<e;i++)s[i]===n?r--:s[i]===t&&r++;return r}function lt(s){let e=s.length,n,t;for(;e>0;){let r=s[e-1];if(r===")"){
if(n??=Xn(s,e,"(",")"),n<=0)break;n--,e--}else if(r==="]"){if(t??=Xn(s,e,"[","]"),t<=0)break;t--,e--}else if(r===";"){let i=e-2;for(;i>=0&&Ks(s.charCodeAt(i));)
i--;e=i>=0&&i<e-2&&s[i]==="&"?i:e-1}else if(Us.includes(r))e--;else break}return e}var Se=new WeakMap,Wt=0;function vt(s,e){let n={"*":-1,_:-1},t=-1,r=s.length;
for(let i=0;i<r;i++){let o=s[i];if(o!=="*"&&o!=="_"&&o!=="~")continue;let l=i+1;for(;l<r&&s[l]===o;)l++;if(i>0){let a=s[i-1];a!==" "&&a!=="	"&&a!==`
`&&a!=="\r"&&a!=="\f"&&(o==="~"?t=i:(n[o]=i,e&&(e.closerRunStarts[o].push(i),e.closerCharSuffix[o].push(l-i))))}i=l-1}return{maskedSrc:s,lastPossibleEmStrongCloserIndex:n,
lastPossibleDelCloserIndex:t}}function Yn(s){let e={closerRunStarts:{"*":[],_:[]},closerCharSuffix:{"*":[],_:[]}};vt(s,e);for(let n of["*","_"]){let t=e.closerCharSuffix[n];
for(let r=t.length-2;r>=0;r--)t[r]+=t[r+1]}return e}function Jn(s,e,n,t){let r=e===void 0?{}:vt(e);n&&(r.tag=n),t&&(r.code=t,Wt++);let i=Se.get(s);i?i.push(r):Se.
set(s,[r])}function er(s){let e=Se.get(s);e&&(e.pop()?.code&&Wt--,e.length===0&&Se.delete(s))}function tr(s,e){let n=Se.get(s)?.at(-1);return n?.maskedSrc===e?n:
void 0}function nr(s,e){return tr(s,e)??vt(e)}function at(s,e,n){return nr(s,e).lastPossibleEmStrongCloserIndex[n]}function rr(s,e,n,t){let r=tr(s,e),i=r?r.closerRunIndex??=
Yn(e):Yn(e),o=i.closerRunStarts[n],l=0,a=o.length;for(;l<a;){let c=l+a>>>1;o[c]<t?l=c+1:a=c}return l<o.length?i.closerCharSuffix[n][l]:0}function ct(s,e){return nr(
s,e).lastPossibleDelCloserIndex}function Gt(s,e){let n=Se.get(s)?.at(-1)?.tag;return n&&n.currentSrc===e?n:void 0}function Ae(s,e){let n=s.lastGt??=s.src.lastIndexOf(
">");if(n<=e)return!1;let t=s.src,r=t.charCodeAt(e+1);return r===63?(s.lastPiEnd??=t.lastIndexOf("?>"))>=e+2:r===33?t.charCodeAt(e+2)===45&&t.charCodeAt(e+3)===
45?(s.lastCommentEnd??=t.lastIndexOf("-->"))>=e+2:t.startsWith("<![CDATA[",e)?(s.lastCdataEnd??=t.lastIndexOf("]]>"))>=e+9:n>=e+3:!0}function sr(s,e){if(Wt===0)
return;let n=Se.get(s)?.at(-1)?.code;return n&&n.currentSrc===e?n:void 0}function ut(s,e){let n=e;for(;s.charCodeAt(n)===96;)n++;return n-e}function ze(s,e,n){for(;(e=
s.indexOf("`",e))!==-1;){let t=ut(s,e);if(t===n)return e;e+=t}return-1}function be(s,e=0){let n=e,t="";for(let r of s)if(r==="	"){let i=4-n%4;t+=" ".repeat(i),n+=
i}else t+=r,n++;return t}function pt(s,e,n){let t=n.blockquoteFenceClose.exec(s)?.[1];return t&&t[0]===e[0]&&t.length>=e.length}function dt(s,e){let n=0,t=0;for(;s[t]===
" "||s[t]==="	";){let r=s[t]==="	"?4-n%4:1;if(n+r>e)return n<e?" ".repeat(n+r-e)+s.slice(t+1):s.slice(t);n+=r,t++}return s.slice(t)}function ir(s){let e="",n=0;
for(let t=0;t<s.length;t++){let r=s[t],i="",o=0,l=0,a=0,c=0,u=0;for(;u<r.length&&a<c+4;u++)if(r[u]===" "||r[u]==="	")a+=r[u]===" "?1:4-a%4;else if(r[u]===">"&&(!e||
o<n))i+=" ".repeat(a-i.length)+">",a++,o++,l=u+1,c=a+ +(r[l]===" "||r[l]==="	");else break;o!==n&&(e="");let p=o?i+" ".repeat(a-i.length)+r.slice(u):r,d=p.slice(
c);if(e){if(!pt(d,e,y)){r[l]==="	"&&i.length%4!==3&&(i+=" ".repeat(4-i.length%4),l++),s[t]=i+r.slice(l);continue}e=""}else{if(y.blockquoteListItemStart.test(d))
break;e=y.blockquoteFenceOpen.exec(d)?.[1]??"",n=o}s[t]=p}}var Qs=33,Xs=63,Ys=ne.normal.fences,Vs=ne.normal.lheading,Js=ne.normal.lheadingAfterDef,ei=ne.gfm.paragraph,
ti=y.listIsTask,xr=9,qe=10,Ee=32,Zt=33,ni=45,or=60,ri=61,gt=91,lr=92,si=96,ii=126,ve=N.normal.tag,mt=N.normal.autolink,Yt=N.normal.code,Vt=N.normal.anyPunctuationOutsideCode,
oi=N.normal.anyPunctuation,li=N.normal.link,ai=N.normal.reflink,ar=10;function xt(s,e,n,t,r,i,o,l){return!l&&r&&(!i||!o||s.charCodeAt(1)===Qs||s.charCodeAt(1)===
Xs)?n.exec(s)||(t?e.exec(s):null):(t?e.exec(s):null)||(r?n.exec(s):null)}function br(s,e,n,t){if(n===Yt){let i=ut(s,e);if(!t.has(i)){let o=ze(s,e+i,i);if(o!==-1)
return o+i-1;t.add(i)}return e+i-1}let r=n.exec(s.slice(e));return r?e+r[0].length-1:e}function ci(s,e){if(!s.includes("\\")||!s.includes("\\[")&&!s.includes("\\\
]"))return s;let n="",t=0,r;for(let i=0;i<s.length;i++){if(s[i]==="\\"&&s[i+1]!==void 0){(s[i+1]==="["||s[i+1]==="]")&&(n+=s.slice(t,i)+s[i+1],t=i+2),i++;continue}
s[i]==="`"&&(i=br(s,i,e.inline.code,r??=new Set))}return t===0?s:n+s.slice(t)}function cr(s,e,n){let{anyPunctuation:t}=e.inline,r=t===oi&&!s.includes("\\")?s:s.
replace(t,"$1");if(n||!r.includes("&"))return r;let i=r!==s;return!i&&!e.other.numericCharacterReference.test(r)?r:ui(s,e,i)}function ui(s,e,n){let{anyPunctuation:t}=e.
inline,{numericCharacterReferenceOrAmpersand:r,escapeTestNoEncode:i}=e.other,o=[],l="";function a(d){if(d.includes("&")){let g=d.split("&");l+=g[0];for(let h=1;h<
g.length;h++)o.push(l),l=g[h]}else l+=d}function c(d){let g=0;r.lastIndex=0;let h;for(;(h=r.exec(d))&&h[0]&&(l+=d.slice(g,h.index),a(Ft(h[1],h[2])),g=h.index+h[0].
length,!!r.global););l+=d.slice(g)}let u=0;if(n){t.lastIndex=0;let d;for(;(d=t.exec(s))&&d[0]&&(c(s.slice(u,d.index)),a(d.length>1?d[1]??"":"$1"),u=d.index+d[0].
length,!!t.global););}if(c(s.slice(u)),!o.length)return l;o.push(l);let p=o[0];for(let d=1;d<o.length;d++){let g=o[d],h=g.indexOf(";");p+=(h>0&&!i.test("&"+g.slice(
0,h+1))?"&amp;":"&")+g}return p}function ur(s,e,n,t,r){let i=e.href,o=e.title||null,l=ci(s[1],r),a=s[0].charAt(0)==="!",c=t.state.inLink,u=t.state.linkEmitted,p=t.
state.inRawBlock;t.state.inLink=!0,t.state.linkEmitted=!1;let d,g=!1,h=!1;try{d=t.inlineTokens(s[1]),g=t.state.linkEmitted,h=!0}finally{t.state.linkEmitted=u,t.
state.inLink=c,(a||!h)&&(t.state.inRawBlock=p)}if(a)g&&!t.options.pedantic&&(t.state.linkEmitted=!0);else{if(g){t.state.inRawBlock=p;return}t.state.linkEmitted=
!0}return{type:a?"image":"link",raw:n,href:i,title:o,text:l,tokens:d}}var Rr=y.beginningSpace,{exec:pi,source:di,flags:hi}=Rr;function fi(s,e,n,t){let r=n.other.
indentCodeCompensation.exec(s);if(r===null)return e;let i=r[1].length,{beginningSpace:o}=n.other;if(i<=3&&!e.includes("	")&&o===Rr&&o.exec===pi&&o.source===di&&
o.flags===hi){let l="",a=0,c=0;do{let u=c;for(;u<c+i&&e[u]===" ";)u++;u>c&&(l+=e.slice(a,c),a=u),c=e.indexOf(`
`,u)+1}while(c);return l+e.slice(a)}return e.split(`
`).map(l=>{let a=n.other.beginningSpace.exec(l);if(a===null)return l;let[c]=a,u=c.indexOf("	");if(u!==-1&&u<i){if(t)return" ".repeat(4-i)+l.slice(u+1);if(s[i]===
"~")return l}return l.slice(Math.min(c.length,i))}).join(`
`)}function Ne(s,e,n){return s.includes("	")?s.replace(n.leadingSpaceTab,t=>be(t,e)):s}function Fe(s){let e=s.indexOf(`
`);return e<0?s:s.slice(0,e)}function ht(s,e,n){let t=e.listTextInterrupt.exec(s);return!t||n&&t[0]==="|"}function gi(s,e,n){if(s.unsure)return;if(s.fence){pt(e,
s.fence,n.other)&&(s.fence="");return}let t=n.other.blankLine.test(e);if(s.html){(s.html===n.other.blankLine?t:s.html.test(e))&&(s.html=null);return}if(t){s.paragraph=
!1;return}let r=e.search(n.other.nonSpaceChar);if(r>=4)return;let i=e[r];if((i==="-"||i==="_"||i==="*")&&n.block.hr.test(e)||s.paragraph&&n.other.listSetextUnderline.
test(e)){s.paragraph=!1;return}if(i===">"||(s.paragraph?n.other.listInterruptsParagraph:n.other.blockquoteListItemStart).test(e)){s.unsure=!0;return}let o=!1;if(i===
"<"){let l=n.other.listHtmlBlockStart.exec(e);if(l){let a=n.other.listHtmlBlockEnds[l.slice(1).findIndex(Boolean)];s.html=a.test(e)?null:a,o=!0}else(n.other.htmlBeginRegex(
4).test(e)||!s.paragraph&&n.block.html.test(e))&&(s.html=n.other.blankLine,o=!0)}else(i==="`"||i==="~")&&(s.fence=n.other.blockquoteFenceOpen.exec(e)?.[1]??"");
s.paragraph=!o&&!s.fence&&!(i==="#"&&n.block.heading.test(e))}function ki(s,e,{other:n}){if(s==="?")return s;if(s)return pt(e,s,n)?"":s;let t=0;for(;t<3&&e[t]===
" ";)t++;return e[t]==="<"||e[t]===">"||n.blockquoteListItemStart.test(e)?"?":e[t]!=="`"&&e[t]!=="~"?"":n.blockquoteFenceOpen.exec(e)?.[1]??""}function Ut(s){let e=0;
for(let n=s.indexOf(`
`);n>=0;n=s.indexOf(`
`,n+1))e++;return e}function Tr(s,e,n,t,r){for(let i=0;i<s.length;i++){let o=s[i],l=n;if(i<s.length-1&&(n+=Ut(o.raw)),t&&o.type==="list"){let k=o.items,f=l;for(let I=0;I<
k.length;I++)Tr(k[I].tokens,e,f,t,r),I<k.length-1&&(f+=Ut(k[I].raw));continue}if(o.type!=="code"||o.codeBlockStyle==="indented")continue;let a=o.raw.split(`
`),c=a.at(-1)?a:a.slice(0,-1),u=c[0].trimStart(),p=r.blockquoteFenceOpen.exec(c[0])?.[1],d=c.length>1?r.blockquoteFenceClose.exec(c.at(-1))?.[1]:void 0;if(!p||!e[l]?.
endsWith(u))continue;let g=d?.[0]===p[0]&&d.length>=p.length,h=l+(g?c.length-1:a.length);if(h>e.length)continue;let b=e.slice(l+1,h);if(!b.some(k=>k.includes("	")))
continue;let m=be(e[l].slice(0,-u.length)).length,R=m-(c[0].length-u.length);if(R<0||!b.every((k,f)=>{let I=a[f+1],E=Ne(k,0,r),S=E.search(r.nonSpaceChar),L=S>=0&&
S<R&&E===I?E:E.slice(R);return L===I||f===a.length-2&&I&&he(L)===I}))continue;let O=b.map(k=>dt(k,m)).join(`
`);o.text=!O||O.endsWith(`
`)?O+`
`:O}}function Kt(s,e,n,t){for(let r=0;r<s.length;r++){let i=s[r];if(i.type==="list")Kt(i.items,e,n,t);else if(i.type==="list_item")Kt(i.tokens,e,n,t);else if(i.
type==="code"&&i.codeBlockStyle==="indented"){let o=i.text.split(`
`);for(let l=0;l<o.length;l++){let a=e[n+l],c=o[l];if(c[0]!==" "||!a)continue;let u=a.indexOf("	");if(u<0)continue;let p=c.replace(t.leadingSpaceTab,"");if(!a.endsWith(
p))continue;let d=a.length-p.length;if(u>=d)continue;let g=a.slice(0,d),h=he(g);if(h){if(l||!t.onlyMarkers.test(h))continue;let b=be(h).length,m=dt(" ".repeat(b)+
g.slice(h.length),b+5);m.includes("	")&&(o[l]=m+p)}else{let b=be(g).length-(c.length-p.length);b>=4&&(o[l]=dt(a,b))}}i.text=o.join(`
`)}if(r===s.length-1)break;n+=Ut(i.raw)}}function pr(s,e,n){let t=s,r=0,i=s.startsWith(" >")?1:0,o=!0,l;for(;!e.test(t)&&(l=n.other.nestedBlockMarker.exec(t));){
let c=s.length-t.length+l[0].search(n.other.nonSpaceChar);o&&(r+=c-i,i=c),o=s[c]!==">",t=t.slice(l[0].length),o||(i=s.length-t.length)}let a=s.search(n.other.nonSpaceChar);
return a>1&&s[a]===">"?[t,-1]:[t,o?r+s.length-t.length+t.search(n.other.nonSpaceChar)-i:r]}function dr(s,e){return e.orderedListText.test(s)&&!e.listInterruptsParagraph.
test(s)}function mi(s,e,n){let t="",r;for(;r=n.other.nestedListMarkerSpace.exec(s);){let i=be(r[0],e);if(t+=i,e+=i.length,s=s.slice(r[0].length),i.length-r[1].length>
4)break}return t+s}function hr(s,e){return!!((s+e)%3||!(s%3||e%3))}function fr(s,e,n,t,r){let i=s.charCodeAt(0)===Zt?2:1;if(s.charCodeAt(i-1)!==gt)return null;let o=[],
l=0,a=0;for(let c=i;c<s.length;c++)switch(s[c]){case"\\":if(s[c+1]==="`")return null;c++;break;case"`":{let u=c;for(;s[c+1]==="`";)c++;let p=c+1-u,d=o.length-1;
for(;d>=0&&o[d].length!==p;)d--;if(d>=0)a=o[d].depth,o.length=d;else if(o.push({start:u,length:p,depth:a})>ar)return null;break}case"[":if(++l>ar)return null;a++;
break;case"]":{if(--a>=0)break;if(s[c+1]!==n)return null;let u=s.slice(i,c),p=u.includes("`")?e.exec(s.slice(c)):null;return!p||o.some(d=>Yt.test(s.slice(d.start)))||
Qt(s,u,i,t,r,!0)?null:[s.slice(0,c)+p[0],u,...p.slice(1)]}}return null}function Qt(s,e,n,t,r,i=!1){if(!e.includes("<"))return!1;let o=t.inline.tag===ve,l=t.inline.
autolink===mt,a=o||l?Gt(r,s)??{src:s,currentSrc:s}:void 0,c=a?a.src.length-s.length:0,u=a?a.lastGt??=a.src.lastIndexOf(">"):0;if(o&&l&&u<=c+n)return!1;let p;for(let d=0;d<
e.length;d++){if(e[d]==="\\"){d++;continue}if(e[d]==="`"){d=br(e,d,t.inline.code,p??=new Set);continue}if(e[d]!=="<")continue;let g=c+n+d;if(o&&l&&u<=g)return!1;
let h=xt(s.slice(n+d),t.inline.tag,t.inline.autolink,!o||Ae(a,g),!l||u>g,o,l);if(h){if(h[0].length>e.length-d||i&&t.other.bracketOrBacktick.test(h[0]))return!0;
d+=h[0].length-1}}return!1}function kt(s){if(!s)return!1;let e=s.length-1;for(;e>=0&&s[e].type==="space";){if(s[e].raw.includes(`
`))return!1;e--}let n=s[e];return!n||n.raw.endsWith(`
`)?!1:n.type==="paragraph"||n.type==="text"||n.type==="def"?!0:n.type==="list"?kt(n.items.at(-1)?.tokens):n.type==="blockquote"?kt(n.tokens):!1}var gr=new WeakMap;
function kr(s,e){if(s.ahead&&(s.ahead.left-=e)<0)throw new Error}function xi(s,e,n,t){let{state:r,inlineQueue:i,tokens:o}=s,{links:l}=o;n.left-=e.length,n.depth++,
s.state={...r,top:!1,lineColumn:t,ahead:n},s.inlineQueue=[],o.links=Object.create(null);try{return kt(s.blockTokens(e,[]))}catch{return!0}finally{s.state=r,s.inlineQueue=
i,o.links=l,n.depth--}}function Or(s,e){return s.includes("	")&&s.split(`
`).some(n=>e.tableDelimiterRow.test(n.trimStart().replace(e.nestedContainerMarkers,"")))}function ft(s,e){return(e?.lineColumn?.(s.length-s.indexOf(`
`)-1)??0)<0}function je(s,e){if(!s||!e.other.tableDelimiter.test(s[2]))return;let n=ot(s[1]),t=ot(s[2]);if(n.length===t.length)return[n,t]}function mr(s,e,n,t,r){
if(!t.gfm||t.pedantic||!n.other.tableDelimiter.test(s))return-1;for(let i=0,o;(o=s.indexOf(`
`,i))>=0;i=o+1){let l=n.other.tableHeader.exec(s.slice(i));if(l&&!ft(e.slice(i),r))return je(l,n)?i:-1}return-1}function bi(s,e,n){for(;n!==-1&&n<e;){let t=n+1,
r=t+3;for(;t<r&&s.charCodeAt(t)===Ee;)t++;let i=s.charCodeAt(t);if(i===ri||i===ni)return!0;if(t>=e)return!1;n=s.indexOf(`
`,t)}return!1}var Ri=new Set(["code","heading","hr","html","table"]);function Ti(s,e,n,t,r,i,o,l,a,c){let{rules:u,lexer:p,options:d}=c,{block:g,other:h}=u,{inlineQueue:b}=p,
{pedantic:m,gfm:R}=d,O=R&&!m,k=h.nextBulletRegex(r),f=h.hrRegex(r),I=h.fencesBeginRegex(r),E=(m?h.pedanticHeadingBeginRegex:h.headingBeginRegex)(r),S=h.htmlBeginRegex(
r),L=h.blockquoteBeginRegex(r),P,T,A=0,$=!1,_=!1,w=m?-2:-1,B=0,C=0,K=!1,W=!0,z=0,D={fence:"",html:null,paragraph:!1,unsure:!1},Z=0;for(;s;){let oe=Fe(s),F=m?oe.
replace(h.listReplaceNesting,"  "):oe,ce=!m&&a?.(s.length)===-2;if(!ce&&(k.test(F)||L.test(F)||I.test(F)||E.test(F)||S.test(F)||f.test(F)))break;let ue=m?F:Ne(F,
0,h),ge=ue.search(h.nonSpaceChar);if(!ce&&ge>=r||h.blankLine.test(F))t+=`
`+ue.slice(r),_=!1;else{if(n)break;let Y=O&&h.tableDelimiterRow.test(F);if(!m&&!_){for(let v of t.slice(Z).split(`
`))gi(D,v,u);if(D.fence||D.html&&(l||Xt(c)))break;let ee=!1,le="",xe=t.slice(z).split(`
`);for(let v=0;v<xe.length;v++){let ke=xe[v];if(w===-2)continue;let Q=ke.search(h.nonSpaceChar),Re=(w===-1||C<0)&&!W;if(W=Q<0,z+=ke.length+1,le&&(Q<0||Q>=w)){le=
ki(le,ke.slice(w),u);continue}if(le="",Y&&Q<0&&w>0&&!B){ee=!0;continue}if(ee&&Q>=w+4)continue;if(ee=!1,Q<0){w=-1;continue}let pe=ke.slice(Q);if(Y&&(C=-1),w>=0){
let te=C>=0?C:w;if(Q>=te+4||ht(pe,h,Y)||Y&&h.blockquoteListItemStart.test(pe)&&!h.listInterruptsParagraph.test(pe)||Q>=w&&C===w&&dr(pe,h)||K&&Q>=te&&pe[0]===">"&&
dr(pe.replace(h.blockquoteSetextReplace2,""),h))continue}w=-1;let V=Y?be(ke,i+r):ke,[de,ln]=V.includes("	")?[V,Q]:pr(V,f,u),Ve=de.search(h.nonSpaceChar);if(Ve<0)
continue;let Be=de.slice(Ve);if(Ve<4&&ht(Be,h,Y)){w=V.length-Be.length;let te=V.indexOf(">");Y&&te>=0&&te<w&&(w=te),B=de===V?w+4:0,C=ln,K=te===ln&&V.lastIndexOf(
">",w)===te,(Re&&pe[0]!==">"&&!h.listInterruptsParagraph.test(pe)||g.def.test(Be)||Y&&(V.includes("|")||V.includes(">")))&&(C=-1)}else if(Y&&de!==V&&!h.blockquoteStart.
test(V)){if(w=V.length-de.length,Be[0]==="<"){let te=v+1,an=z-1;for(;te<xe.length;){let un=xe[te].search(h.nonSpaceChar);if(un>=0&&un<w)break;an+=xe[te].length+
1,te++}let cn=de+t.slice(z-1,an);g.html.exec(cn)?.[0]===cn&&(le="?")}else le=h.blockquoteFenceOpen.exec(de)?.[1]??"";B=0,ee=!0}else Ve<4&&"`~<".includes(Be[0])&&
(w=-2)}if(le)break;if(h.onlyMarkers.test(e)&&(l?l.depth<2:Xt(c))){let v=he(t),ke=2*t.length+100,Q=l?0:gr.get(b)??2e4,Re=l??{left:ke+Q-A,depth:0};if(v.length<=Re.
left){let pe=xi(p,v,Re,P||T||Y||O&&Or(v,h)?V=>{let de=v.length-V;return T?.has(de)?-2:P?.has(de)?-1:o}:void 0);if(l||(A=ke-Math.max(Re.left-Q,0),Re.left<Q&&gr.set(
b,Math.max(Re.left,0))),!pe){$=!!Y&&v.includes("	");break}}}ee&&(w=-1)}let se=e;if(!m&&!t.includes(`
`)&&!e.includes("	")&&([se]=pr(e,f,u),h.blankLine.test(se)))break;let St=!_&&se.replace(h.tabCharGlobal,"    ").search(h.nonSpaceChar)>=4;if(!_){if(St&&w<0||I.test(
se)||E.test(se)||S.test(se)||f.test(se)||se!==e&&g.html.test(se))break;if(!m){let ee=e.replace(h.nestedContainerMarkers,"");if(g.fences.test(ee)||g.heading.test(
ee)||g.hr.test(ee))break}}let Hr=!m&&h.listSetextUnderline.test(F)&&(ce||St||_||!F.includes("	")&&g.lheading.test(`${e}
${F}`)),Xe=ue.slice(ge),Ye=Hr?" ".repeat(St?B:w>=0&&!B?0:4)+F.trimStart():F;if(Y)ce||(P??=new Set).add(t.length+1),Ye=F.trimStart();else if(!ce&&w>=0&&!B&&C>=0&&
ge>=4&&C+4<=ge+r)Ye=!R&&w>C&&ht(Xe,h)?Xe:" ".repeat(Math.max(C+4,w>C?ge:0))+Xe;else{if(!ce){let ee=!m&&!_&&ue.startsWith("    ")?g.list.exec(e):null;if(ee?.[2]){
let le=ee[1].length,xe=Ne(ee[2],le,h),v=xe.search(h.nonSpaceChar);v>0&&v<=4&&!h.nestedBlockMarker.test(xe.slice(v))&&ge>=le+v&&h.listInterruptsParagraph.test(ue.
slice(le+v))&&(Ye=`    ${ue}`)}}ht(Xe,h)||(C=-1)}ce&&(T??=new Set).add(t.length+1),t+=`
`+Ye,z=t.length+1,Z=z,D.paragraph=!0,_=!0}n=h.blankLine.test(F),s=s.slice(oe.length+1),e=ue.slice(r)}return{src:s,itemContents:t,lazyRows:P,endedByRow:$,quoteLazyRows:T}}
function Oi(s,e,n,t,r){let{other:i}=t,{inlineQueue:o}=n,l=i.listIsTask===ti;for(let a=0;a<s.items.length;a++){let c=s.items[a],u=0;if(!r)for(;u<c.tokens.length&&
(c.tokens[u].type==="space"||c.tokens[u].type==="def");)u++;let p=c.tokens[u];if(!p||p.type!=="text"&&p.type!=="paragraph"||l&&p.text.charCodeAt(0)!==gt||!i.listIsTask.
test(p.text))continue;let d=i.listTaskCheckbox.exec(p.text);if(!d)continue;c.task=!0;let g=0;for(let O=0;O<u;O++)g+=c.tokens[O].raw.length;let h=p.raw.charCodeAt(
0),b=h===Ee||h===xr?i.leadingSpaceTab.exec(p.raw)[0].length:0,m=g+b;c.text=m?c.text.slice(0,m)+c.text.slice(m).replace(i.listReplaceTask,""):c.text.replace(i.listReplaceTask,
""),p.raw=(b?p.raw.slice(b):p.raw).replace(i.listReplaceTask,""),p.text=p.text.replace(i.listReplaceTask,"");for(let O=e[a];O<o.length;O++)if(o[O].tokens===p.tokens){
o[O].src=o[O].src.replace(i.listReplaceTask,"");break}let R={type:"checkbox",raw:d[0]+" ",checked:d[0][1]==="x"||d[0][1]==="X"};c.checked=R.checked,s.loose?p.tokens?
(p.raw=R.raw+p.raw,p.text=R.raw+p.text,p.tokens.unshift(R)):c.tokens.splice(u,0,{type:"paragraph",raw:R.raw,text:R.raw,tokens:[R]}):c.tokens.splice(u,0,R)}}var q=class{options;rules;lexer;constructor(e){
this.options=e||X}space(e){let n=this.rules.block.newline.exec(e);if(!(!n||n[0].length===0))return{type:"space",raw:n[0]}}code(e){let n=this.lexer?.state.lastToken?.
type;if(!this.options.pedantic&&(n==="def"||this.options.gfm&&(n==="paragraph"||n==="text")))return;let t=this.rules.block.code.exec(e);if(!t)return;let r=this.
options.pedantic?t[0]:Nt(t[0]).replace(this.rules.other.codeTrailingBlankLine,""),i=r.replace(this.rules.other.codeRemoveIndent,"");return{type:"code",raw:r,codeBlockStyle:"\
indented",text:i}}fences(e){let n=this.rules.block.fences.exec(e);if(!n)return;let t=n[0],r=this.lexer.state.top&&!this.lexer.state.inBlockquote,i=fi(t,n[3]||"",
this.rules,r);n[3]!==void 0&&(i===""||i.endsWith(`
`))&&(i+=`
`),!r&&this.rules.block.fences===Ys&&t.length===e.length&&t.endsWith(`
`)&&(i+=i&&!i.endsWith(`
`)?`

`:`
`);let o=n[2];if(o){let l=0,a=o.length;for(;l<a&&(o[l]===" "||o[l]==="	");)l++;for(;a>l&&(o[a-1]===" "||o[a-1]==="	");)a--;o=o.slice(l,a).replace(this.rules.inline.
anyPunctuation,"$1")}return{type:"code",raw:t,lang:o,text:i}}heading(e){let n=this.rules.block.heading.exec(e);if(!n)return;let t;if(this.options.pedantic)t=n[2].
trim(),this.rules.other.endingHash.test(t)&&(t=J(t,"#").trim());else{if(t=he(n[2]),this.rules.other.endingHash.test(t)){let r=J(t,"#");(!r||this.rules.other.endingSpaceTabChar.
test(r))&&(t=he(r))}t=t.replace(this.rules.other.leadingSpaceTab,"")}return{type:"heading",raw:J(n[0],`
`),depth:n[1].length,text:t,tokens:this.lexer.inline(t)}}hr(e){let n=this.rules.block.hr.exec(e);if(n)return{type:"hr",raw:J(n[0],`
`)}}blockquote(e){let n=this.rules.block.blockquote.exec(e);if(!n)return;let t=J(n[0],`
`).split(`
`),r=t.length,i=[],o=[],{pedantic:l,gfm:a}=this.options,c=a&&!l,{state:u}=this.lexer,{other:p}=this.rules,{top:d,lineColumn:g,inBlockquote:h,lastToken:b}=u,m=n[0].
includes("	"),R=m&&(g?g(e.length)>0:d&&!h)?new Map:void 0,O=0,k=0,f=0,I,E="";kr(u,n[0].length),u.inBlockquote=!0,u.lineColumn=R&&(S=>R.get(O-1-S)??0);try{for(;k<
r;){let S=I?r:k;for(;S<r&&!p.blockquoteStart.test(t[S])&&!(S>k&&c&&p.tableDelimiterRow.test(t[S]));)S++;for(;S<r&&p.blockquoteStart.test(t[S]);)S++;let L=t.slice(
k,S);m&&!I&&d&&!h&&ir(L);let P=f,T,A=I?.type==="list"&&!l?I.raw.length+E.length+1:-1;for(let B=0;B<L.length;B++){let C=L[B];if(C[0]===">"||p.blockquoteStart.test(
C)){let K=C.indexOf(">")+1;C=C.slice(K);let W=C[0]===" "||C[0]==="	";if(m){let z=g?.(e.length-P)??0,D=(z<0?0:z)+K;C[0]==="	"&&I?.type!=="blockquote"&&(C=Ne(C,D,
p)),R?.set(O,D+Number(W))}W&&(C=C.slice(1))}else A>=0&&(T??=new Set).add(A),!I&&B&&p.listSetextUnderline.test(C)?C="    "+C.trimStart():I?.type==="list"&&c&&p.tableDelimiterRow.
test(C)&&(C=C.trimStart());A>=0&&(A+=C.length+1),P+=t[k+B].length+1,O+=C.length+1,L[B]=C}let $=L.join(`
`);if(I){let B=I.raw+E,C=B+`
`+$,K=u.lineColumn;if(u.lastToken=o.at(-1),u.top=d,T){let D=C.length;u.lineColumn=Z=>T.has(D-Z)?-2:K?.(Z)??0}let W;try{W=this[I.type](C)}finally{u.lineColumn=K}
o.push(W);let z=W.raw.slice(B.length).split(`
`).length-1;if(I.type==="blockquote"){C.slice(W.raw.length)===`
`&&(z=L.length);let D=i.pop();i.push(D.slice(0,Math.max(0,D.length-E.length-I.text.length))+W.text)}for(let D=0;D<z;D++){let Z=t[k++];f+=Z.length+1,I.type==="li\
st"&&i.push(p.blockquoteStart.test(Z)?L[D]:Z)}if(I=void 0,k===r||!p.blockquoteStart.test(t[k]))break;continue}if(k=S,f=P,i.push($),u.top=!0,u.lastToken=b,this.lexer.
blockTokens($,o,!0),S===r)break;let _=o.length-1;if(E="",!l)for(;o[_]?.type==="space";)E=o[_--].raw+E;let w=o[_]?.type;if(Ri.has(w)||w==="list"&&!l&&!kt(o[_].items.
at(-1)?.tokens))break;(w==="blockquote"||w==="list")&&(I=o[_],o.length=_)}}finally{u.lineColumn=g,u.top=d,u.inBlockquote=h,u.lastToken=b}return{type:"blockquote",
raw:e.slice(0,f-1),tokens:o,text:i.join(`
`)}}list(e){let{block:n,other:t}=this.rules,r=n.list.exec(e);if(!r)return;let{state:i,inlineQueue:o}=this.lexer,{pedantic:l,gfm:a}=this.options,c=a&&!l,u=i.lastToken?.
type;if(!l&&(u==="paragraph"||u==="text"||u==="def")&&!t.listInterruptsParagraph.test(e))return;let p=e,d=r[1].trim(),g=d.length>1,h={type:"list",raw:"",ordered:g,
start:g?+d.slice(0,-1):"",loose:!1,items:[]},b=t.listItemRegex(g?"\\d{1,9}\\"+d.slice(-1):l?"[*+-]":"\\"+d),{lineColumn:m,top:R,ahead:O}=i,k=[],f=!1,I=!this.options.
pedantic&&this.fences===$e.fences&&!this.options.extensions?.block?.length,E=this.list===$e.list;for(;e&&(r=b.exec(e))&&!n.hr.test(e);){let T="",A,$,_=!1,w=m?.(
e.length),B=w&&w>0?w:0,C=e;e=e.slice(r[0].length);let K=Fe(r[2]),W=r[1].length,z=l?be(K,W):Ne(K,B+W,t),D=t.blankLine.test(z),Z=D?Fe(e):"",oe=D?1:z.search(t.nonSpaceChar);
oe>4&&(oe=1);let F=l?2:W+oe,ce=w===0?0:B+F;if(l?T=z.replace(t.leadingSpaceTab,""):D||(z=z.slice(oe),i.top&&!i.inBlockquote&&z.includes("	")&&(z=mi(z,F,this.rules)),
T=z),D&&t.blankLine.test(Z))do e=e.slice(Z.length+1),Z=Fe(e);while(e&&t.blankLine.test(Z));else e&&({src:e,itemContents:T,lazyRows:A,endedByRow:_,quoteLazyRows:$}=
Ti(e,z,D,T,F,B,ce,O,m,this));let ue=C.slice(0,C.length-e.length);if(h.loose||(h.loose=f,f=t.doubleBlankLine.test(ue)),A||$||_||c&&Or(T,t)){let ge=h.items.length;
k[ge]=Y=>{let se=h.items[ge].text.length-Y;return $?.has(se)?-2:A?.has(se)?-1:ce}}h.items.push({type:"list_item",raw:ue,task:!1,loose:!1,text:T,tokens:[]})}let S=h.
items.at(-1);if(!S)return;if(S.raw=he(S.raw),S.text=he(S.text),h.raw=he(p.slice(0,p.length-e.length)),O&&e)return h;let L=[],P;for(let T=O?h.items.length-1:0;T<
h.items.length;T++){let A=h.items[T];i.top=!1,L.push(o.length),i.lineColumn=k[T];try{kr(i,A.text.length),A.tokens=this.lexer.blockTokens(A.text,[])}finally{i.lineColumn=
m,i.top=R}if(O)return h;if(I&&A.raw.includes("	")&&A.tokens.some($=>$.type==="code"&&$.codeBlockStyle!=="indented"||E&&$.type==="list")&&t.tabIndentedLine.test(
A.raw)&&Tr(A.tokens,A.raw.split(`
`),0,E,t),I&&R&&!i.inBlockquote&&(A.raw.includes(" 	")||A.raw.includes("		"))&&A.tokens.some($=>$.type==="list"||$.type==="code"&&$.codeBlockStyle==="indented")&&
(P??=Xt(this))&&Kt(A.tokens,A.raw.split(`
`),0,t),!h.loose){for(let $ of A.tokens)if($.type==="space"&&t.anyLine.test($.raw)){h.loose=!0;break}}}if(a&&Oi(h,L,this.lexer,this.rules,l),h.loose)for(let T of h.
items){T.loose=!0;for(let A of T.tokens)A.type==="text"&&(A.type="paragraph")}return h}html(e){let n=this.rules.block.html.exec(e);if(!n)return;let t=this.lexer.
state.lastToken?.type;if(!this.options.pedantic&&(t==="paragraph"||t==="text"||t==="def")&&!this.rules.other.htmlBeginRegex(4).test(e))return;let r=Nt(n[0]),i=r===
n[0]?r:r+`
`;return{type:"html",block:!0,raw:r,pre:n[1]==="pre"||n[1]==="script"||n[1]==="style",text:i}}def(e){let n=this.lexer?.state.lastToken?.type;if(!this.options.pedantic&&
this.options.gfm&&(n==="paragraph"||n==="text"))return;let t=!this.options.pedantic&&this.lexer?.state.lastToken?.type==="def"?this.rules.other.leadingSpaceTab.
exec(e)?.[0]??"":"";e=e.slice(t.length);let r=this.rules.block.def.exec(e),i=r?J(r[0],`
`):"";if(!this.options.pedantic&&i.includes(`
`)){let c=i.search(this.rules.other.defInterrupt),u=c<0?i:i.slice(0,c),p=mr(u,e,this.rules,this.options,this.lexer?.state),d=p<0?u.length:p;d<i.length&&(r=this.
rules.block.def.exec(e.slice(0,d)),i=r?J(r[0],`
`):"")}if(!r||!this.rules.other.startAngleBracket.test(r[2])&&De(r[2],"()")!==-1)return;let o=Le(r[1],this.options.pedantic),l=r[2]?r[2].replace(this.rules.other.
hrefBrackets,"$1").replace(this.rules.inline.anyPunctuation,"$1"):"",a=r[3];return a&&(a=a.slice(1,-1),!this.options.pedantic&&a.includes(`
`)&&(a=a.replace(this.rules.other.setextContinuationIndent,`
`)),a=cr(a,this.rules,this.options.pedantic)),{type:"def",tag:o,raw:t+i,href:l,title:a}}table(e){let{block:n,other:t}=this.rules,r;if(this.options.gfm&&!this.options.
pedantic){let p=e.includes(`
`)&&t.tableHeader.exec(e);if(!p)return;if(r=je(p,this.rules),!r||ft(e,this.lexer?.state)){this.lexer&&(this.lexer.state.rejectedTable=p[0]);return}}let i=n.table.
exec(e);if(!i||(r??=je(i,this.rules),!r))return;let[o,l]=r,a=i[3]&&t.tableContent.test(i[3])?i[3].replace(t.tableRowBlankLine,"").split(`
`):[],c=l.map(p=>t.tableAlignRight.test(p)?"right":t.tableAlignCenter.test(p)?"center":t.tableAlignLeft.test(p)?"left":null),u=(p,d)=>p.map((g,h)=>({text:g,tokens:this.
lexer.inline(g),header:d,align:c[h]}));return{type:"table",raw:J(i[0],`
`),header:u(o,!0),align:c,rows:a.map(p=>u(ot(p,o.length),!1))}}lheading(e){let{block:n,other:t}=this.rules,{pedantic:r}=this.options,i=this.options.gfm&&!r,o=this.
lexer?.state,l=!r&&o?.lastToken?.type==="def",a=l?n.lheadingAfterDef:n.lheading,c=e.length,u=e,p=0;if(i&&a===(l?Js:Vs)&&n.paragraph===ei&&e.charCodeAt(0)!==qe){
let b=e.indexOf(`
`);if(b===-1||b+1===c||e.charCodeAt(b+1)===qe)return;let m=e.indexOf(`
`,b+1),R=0;if(m===-1||m+1===c||e.charCodeAt(m+1)===qe)R=b+1;else{if(!l&&t.lheadingStartBlocker.test(e))return;let O=o?.rejectedTable,k=O&&e.startsWith(O)?$t(n.paragraph):
n.paragraph,f=0;for(;f<c;){let I=k.exec(f?e.slice(f):e);if(!I)break;let E=f+I[0].length,S=E+1;if(S>=c||e.charCodeAt(S)===qe){R=E;break}let L=e.slice(S);if(t.lheadingLineInterrupt.
test(L)){R=S;break}let P=t.tableHeader.exec(L);if(!P||t.listSetextUnderline.test(Fe(L)))break;if(!ft(L,o)){je(P,this.rules)&&(p=c-S,R=E);break}f=S}}if(R&&!bi(e,
R,b)){p&&o&&(o.lheadingTableStop=p);return}p&&(u=e.slice(0,R))}let d=a.exec(u);if(!d){p&&o&&(o.lheadingTableStop=p);return}let g=mr(d[1],e,this.rules,this.options,
o);if(g>=0){o&&(o.lheadingTableStop=c-g);return}let h=r?d[1].trim():he(d[1]).replace(t.leadingSpaceTab,"");return!r&&h.includes(`
`)&&(h=h.replace(t.setextContinuationIndent,`
`)),{type:"heading",raw:J(d[0],`
`),depth:d[2].charAt(0)==="="?1:2,text:h,tokens:this.lexer.inline(h)}}paragraph(e){let{block:n,other:t}=this.rules,r=this.lexer.state.rejectedTable,o=(r&&e.startsWith(
r)?$t(n.paragraph):n.paragraph).exec(e);if(!o)return;let l=o[1].endsWith(`
`)?o[1].slice(0,-1):o[1],a=l.indexOf(`
`)===-1&&l.charCodeAt(0)>Ee?l:l.replace(t.leadingSpaceTabGlobal,"");return{type:"paragraph",raw:o[0],text:a,tokens:this.lexer.inline(a)}}text(e){let{block:n,other:t}=this.
rules,r=n.text.exec(e);if(!r)return;let i=this.lexer?.state,o=this.options.gfm&&!this.options.pedantic,l=t.textIndentedContinuation.exec(e.slice(r[0].length))?.[0]??
"",a=r[0]+l;if(l&&o){let u=a.lastIndexOf(`
`),p=e.slice(u+1);je(t.tableHeader.exec(p),this.rules)&&!ft(p,i)&&(a=a.slice(0,u))}let c=a;if(this.options.pedantic)l&&(c=r[0]+l.replace(t.codeRemoveIndent,""));else{
let u=a.charCodeAt(0);(u===Ee||u===xr)&&(c=a.replace(t.leadingSpaceTab,"")),a.length>r[0].length&&(c=c.replace(t.setextContinuationIndent,`
`))}return{type:"text",raw:a,text:c,tokens:this.lexer.inline(c)}}escape(e){if(e.charCodeAt(0)!==lr)return;let n=this.rules.inline.escape.exec(e);if(n)return{type:"\
escape",raw:n[0],text:n[1]}}tag(e){if(e.charCodeAt(0)!==or)return;if(this.rules.inline.tag===ve){let t=Gt(this,e);if(t&&!Ae(t,t.src.length-e.length))return}let n=this.
rules.inline.tag.exec(e);if(n)return!this.lexer.state.inLink&&this.rules.other.startATag.test(n[0])?this.lexer.state.inLink=!0:this.lexer.state.inLink&&this.rules.
other.endATag.test(n[0])&&(this.lexer.state.inLink=!1),!this.lexer.state.inRawBlock&&this.rules.other.startPreScriptTag.test(n[0])?this.lexer.state.inRawBlock=!0:
this.lexer.state.inRawBlock&&this.rules.other.endPreScriptTag.test(n[0])&&(this.lexer.state.inRawBlock=!1),{type:"html",raw:n[0],inLink:this.lexer.state.inLink,
inRawBlock:this.lexer.state.inRawBlock,block:!1,text:n[0]}}link(e){if(this.lexer.state.linkParenPossible===!1)return;let n=e.charCodeAt(0);if(n!==gt&&n!==Zt)return;
let t=this.rules.inline.link.exec(e);if(!t&&this.rules.inline.link===li&&(t=fr(e,Mt,"(",this.rules,this)),!t)return;let r=t[0].charAt(0)==="!"?2:1;if(!this.options.
pedantic&&Qt(e,t[1],r,this.rules,this))return;let i=t[2];if(!this.options.pedantic&&this.rules.other.startAngleBracket.test(i)){if(!this.rules.other.endAngleBracket.
test(i))return;let c=J(i.slice(0,-1),"\\");if((i.length-c.length)%2===0)return}else{let c=De(t[2],"()");if(c===-2)return;if(c>-1){let p=(t[0].charAt(0)==="!"?5:
4)+t[1].length+c;t[2]=t[2].slice(0,c),t[0]=t[0].slice(0,p).trim(),t[3]=""}}let o=J(t[0].slice(0,-1),"\\");if((t[0].length-o.length)%2===0)return;let l=t[2],a="";
if(this.options.pedantic){let c=this.rules.other.pedanticHrefTitle.exec(l);c&&(l=c[1],a=c[3])}else a=t[3]?t[3].slice(1,-1):"";return this.options.pedantic&&(l=l.
trim()),this.rules.other.startAngleBracket.test(l)&&(this.options.pedantic&&!this.rules.other.endAngleBracket.test(i.trim())?l=l.slice(1):l=l.slice(1,-1)),ur(t,
{href:l&&l.replace(this.rules.inline.anyPunctuation,"$1"),title:a&&cr(a,this.rules,this.options.pedantic)},t[0],this.lexer,this.rules)}reflink(e,n){let t=e.charCodeAt(
0);if(t!==gt&&t!==Zt)return;let r=this.rules.inline.reflink.exec(e);if(r||(r=this.rules.inline.nolink.exec(e),(!r||e[r[0].length]==="[")&&this.rules.inline.reflink===
ai&&(r=fr(e,Dt,"[",this.rules,this)||r)),!r)return;let i=r[0].charAt(0)==="!"?2:1;if(!this.options.pedantic&&Qt(e,r[1],i,this.rules,this))return;let o=n[Le(r[2]||
r[1],this.options.pedantic)];if(!o){let l=r[0].charAt(0);return this.lexer.state.inRawBlock?{type:"text",raw:l,text:l,escaped:!0}:{type:"text",raw:l,text:l}}return ur(
r,o,r[0],this.lexer,this.rules)}emStrong(e,n,t=""){let r=e[0];if(r!=="*"&&r!=="_")return;let i=n.length-e.length,o=at(this,n,r);if(o<=i)return;let l=this.rules.
inline.emStrongLDelim.exec(e);if(!l||!l[1]&&!l[2]&&!l[3]&&!l[4])return;let a=t===r,c=i;for(;!this.options.pedantic&&c>0&&n[c-1]===r;)c--;let u=[...n.slice(Math.
max(0,c-2),c)].at(-1)??"",p=u==="*"||u==="_"||this.rules.inline.punctuation.test(u);(c<i||r==="*"&&u==="_"&&!this.options.pedantic)&&(t=u);let d=c<i?p:t==="*"||
t==="_"||this.rules.inline.punctuation.test(t);if(l[4]&&this.rules.other.unicodeAlphaNumeric.test(t))return;let g=l[1]||l[3]||"";if(g&&t&&!d)return;let h=[...l[0]].
length-1,b,m,R=h,O=0,k=0,f=0,I=0,E=0,S=!1,L=!1,P=r==="*"?"_":"*",T=i-c+h,A=!this.options.pedantic&&!!u.trim()&&(!!g||r==="*"&&!p),$=r==="*"?this.rules.inline.emStrongRDelimAst:
this.rules.inline.emStrongRDelimUnd,_=i+h;if(o<_)return;n=n.slice(-1*e.length+h);let w=o-_;for($.lastIndex=0;(l=$.exec(n))!==null&&!(l.index>w);){if(b=l[1]||l[2]||
l[3]||l[4]||l[5]||l[6],!b)continue;m=[...b].length;let B=m>R-h,C=m<=k&&hr(f,m),K=!B&&!a&&!k&&!L&&E>0&&!this.options.pedantic&&!!(l[5]||l[6])&&hr(E,m);if(C||K){for(;I<
l.index&&n[I]!==P;)I++;I<l.index&&(C&&=S,K=!1)}if(l[3]||l[4]){R+=m,E=m;continue}else if((!K&&(l[5]||l[6])||A&&B)&&T%3&&!((T+m)%3)){if(a&&(l[5]||l[6]))break;C?(O-=
m,k-=m):(O+=m,!this.options.pedantic&&(l[5]||l[6])&&(k+=m,f=m));continue}let W=S&&B;if(C&&(W||R<=m)){if(W){O-=m,k-=m,S=!1;continue}if(m!==k||$.lastIndex>w)break;
k=0,O-=m,w=n.indexOf(r,$.lastIndex);continue}if(R-=m,K&&(S=!0),C&&(L=!0),E=0,B&&(k=0),R>0)continue;m=Math.min(m,m+R+O);let z=[...l[0]][0].length,D=e.slice(0,h+l.
index+z+m);if(Math.min(h,m)%2){let oe=D.slice(1,-1);return{type:"em",raw:D,text:oe,tokens:this.lexer.inlineTokens(oe)}}let Z=D.slice(2,-2);return{type:"strong",
raw:D,text:Z,tokens:this.lexer.inlineTokens(Z)}}}codespan(e){if(e.charCodeAt(0)!==si)return;let n=this.rules.inline.code===Yt?sr(this,e):void 0,t=n?ut(e,0):0;if(n?.
unclosed?.has(t))return;let r=this.rules.inline.code.exec(e);if(!r){n&&(n.unclosed??=new Set).add(t);return}let i=r[2].replace(this.rules.other.newLineCharGlobal,
" "),o=this.rules.other.nonSpaceChar.test(i),l=this.rules.other.startingSpaceChar.test(i)&&this.rules.other.endingSpaceChar.test(i);return o&&l&&(i=i.slice(1,-1)),
{type:"codespan",raw:r[0],text:i}}br(e){let n=e.charCodeAt(0);if(n!==Ee&&n!==lr&&n!==qe)return;let t=this.rules.inline.br.exec(e);if(t)return{type:"br",raw:t[0]}}del(e,n,t=""){
if(e.charCodeAt(0)!==ii)return;let r=n.length-e.length,i=ct(this,n);if(i<=r)return;let o=this.rules.inline.delLDelim.exec(e);if(!o||o[1]&&t&&t!=="*"&&t!=="_"&&!(r>
0&&n[r-1]==="_")&&!this.rules.inline.punctuation.test(t))return;let a=[...o[0]].length-1,c,u,p=a,d=this.rules.inline.delRDelim,g=r+a;if(i<g)return;n=n.slice(-1*
e.length+a);let h=i-g;for(d.lastIndex=0;(o=d.exec(n))!==null&&!(o.index>h);){if(c=o[1]||o[2]||o[3]||o[4]||o[5]||o[6],!c||(u=[...c].length,u!==a))continue;if(o[3]||
o[4]){p+=u;continue}if(p-=u,p>0)continue;u=Math.min(u,u+p);let b=[...o[0]][0].length,m=e.slice(0,a+o.index+b+u),R=m.slice(a,-a);return{type:"del",raw:m,text:R,tokens:this.
lexer.inlineTokens(R)}}}autolink(e){if(e.charCodeAt(0)!==or)return;let n=this.rules.inline.autolink.exec(e);if(!n)return;let t=n[1],r=n[2]==="@"?`mailto:${t}`:t;
return{type:"link",raw:n[0],text:t,href:r,autolink:!0,tokens:[{type:"text",raw:t,text:t}]}}url(e){let n=this.rules.inline.url.exec(e);if(!n)return;let t=n[2]===
"@",r=t?n[0]:n[0].slice(0,lt(n[0])),i=!n[1]&&r.includes("\\")?r.replace(this.rules.inline.anyPunctuation,"$1"):r,o=i;return t?o=`mailto:${i}`:n[1]==="www."&&(o=
`http://${i}`),{type:"link",raw:r,text:i,href:o,autolink:!0,tokens:[{type:"text",raw:i,text:i}]}}inlineText(e){return Jt(e,this.rules.inline.text,this.lexer.state.
inRawBlock,!this.options.pedantic)}},{prototype:re}=q,$e={space:re.space,code:re.code,fences:re.fences,heading:re.heading,hr:re.hr,blockquote:re.blockquote,list:re.
list,html:re.html,def:re.def,table:re.table,lheading:re.lheading,paragraph:re.paragraph,text:re.text},We={};function Xt(s){let{lexer:e}=s,n=e.options?.extensions;
if(e.tokenizer!==s||n?.block?.length||n?.startBlock?.length||e.blockTokens!==We.blockTokens||e.inline!==We.inline)return!1;for(let t in $e){let r=t;if(s[r]!==$e[r])
return!1}return!0}function wi(s){let e=s.indexOf(` 
`);if(e===-1)return s;let n="",t=0;for(;e!==-1;)(e===0||s.charCodeAt(e-1)!==Ee)&&(n+=s.slice(t,e),t=e+1),e=s.indexOf(` 
`,e+2);return t===0?s:n+s.slice(t)}function Jt(s,e,n,t=!1){let r=e.exec(s);if(!r)return;let i=t?wi(r[0]):r[0];return{type:"text",raw:r[0],text:n?i:Vn(i),escaped:n}}
var en=9,wr=10,Ge=32,tn=33,Si=35,Pe=42,Pi=43,Sr=45,Ci=48,yi=57,Ze=60,Ii=62,_i=63,Li=70,Ai=72,bt=91,nn=92,Ue=95,Pr=96,Ei=102,$i=104,Bi=109,Hi=119,Mi=120,Rt=126,Di={
...ne.normal},zi={...ne.gfm},qi={...ne.pedantic},_r={...N.normal},Cr={...N.gfm},Fi={...N.breaks},Ot={...N.pedantic},ji=N.normal.blockSkip,H={...$e,emStrong:q.prototype.
emStrong,del:q.prototype.del,escape:q.prototype.escape,tag:q.prototype.tag,link:q.prototype.link,reflink:q.prototype.reflink,codespan:q.prototype.codespan,br:q.
prototype.br,autolink:q.prototype.autolink,url:q.prototype.url,inlineText:q.prototype.inlineText};function Ni(s){if(!s)return!1;for(let e in s)if(Object.hasOwn(
s,e))return!0;return!1}function Wi(s){let{backtickRunOrEscape:e}=y,n=new Set,t="",r=0,i;for(e.lastIndex=0;i=e.exec(s);){let o=i.index,l=i[0].length;if(i[1])t+=s.
slice(r,o)+"+".repeat(l),r=o+l;else if(!n.has(l)){let a=ze(s,o+l,l);a===-1?n.add(l):(t+=s.slice(r,o+l)+s.slice(o+l,a).replaceAll("`","+"),r=a,e.lastIndex=a+l)}}
return t+s.slice(r)}function Ke(s,e){let n=e;for(;s[n-1]==="\\";)n--;return(e-n)%2!==0}function Lr(s,e,n,t,r,i,o){if(Ke(s,e))return-1;let l=t===ve,a=r===mt||r===
Ot.autolink,c=!l||Ae(i,e),u=!a||n!=="<";if(!c&&!u)return-1;let p=xt(s.slice(e),t,r,c,u,l,a,o);return p&&p[0]?e+p[0].length:-1}function vi(s,e,n,t,r){let{codeSpanBoundary:i}=y,
o,l=new Set,a=0,c="",u=0,p;for(i.lastIndex=0;p=i.exec(s);){let d=p.index,g=p[0].length,h=p[0].charAt(0);if(h==="<"){let b=Lr(s,d,p[0],n,t,o??={src:s,currentSrc:s},
r);i.lastIndex=b===-1?d+1:b}else if(h==="[")a++;else if(h==="]"){let b=a>0&&g>1&&e.exec("[a"+p[0]);i.lastIndex=d+(b&&b[0].length>2?b[0].length-2:1),a>0&&a--}else if(p[0]===
"\\`")c+=s.slice(u,d)+"\\+",u=d+g;else if(h==="`"){let b=l.has(g)?-1:ze(s,d+g,g);b===-1?(l.add(g),c+=s.slice(u,d)+"+".repeat(g),u=d+g):(c+=s.slice(u,d+g)+s.slice(
d+g,b).replaceAll("`","+"),u=b,i.lastIndex=b+g)}}return c+s.slice(u)}function Tt(s,e){return e+(s.codePointAt(e)>65535?2:1)}function Ar(s){return s===_r.reflinkSearch||
s===Ot.reflinkSearch}function yr(s,e){if(Ar(e))return[s[1]??"",s[2]??s[3]];let n=s[0],t=n.charAt(0)==="!"?2:1;if(n.endsWith("][]"))return["",n.slice(t,-3)];let r=n.
lastIndexOf("[")+1;return[n.slice(t,Math.max(t,r-2)),n.slice(r,-1)]}var rn=new WeakSet;function Ir(s,e,n){let t=n||X,r=t.tokenizer;if(e&&s.includes("\r")&&(s=s.
replace(y.carriageReturn,`
`)),!r&&!t.extensions&&!t.hooks?.emStrongMask){let c=new j(n);return e?c.inlineTokens(s):c.lex(s)}let i=r?.lexer,o=r?.options,l=r?.rules,a=new j(n);rn.add(a);try{
return e?a.inlineTokens(s):a.lex(s)}finally{rn.delete(a),r&&i&&o&&l&&rn.has(i)&&(r.lexer=i,r.options=o,r.rules=l)}}var j=class{tokens;options;state;inlineQueue;tokenizer;#e;#t;#n=!1;#r=0;constructor(e){
this.tokens=[],this.tokens.links=Object.create(null),this.options=Je(e),this.options.tokenizer=this.options.tokenizer||new q,this.tokenizer=this.options.tokenizer,
this.tokenizer.options=this.options,this.tokenizer.lexer=this,this.inlineQueue=[],this.state={inLink:!1,inRawBlock:!1,linkEmitted:!1,linkParenPossible:!0,top:!0,
inBlockquote:!1};let n={other:y,block:ne.normal,inline:N.normal};this.options.pedantic?(n.block=ne.pedantic,n.inline=N.pedantic):this.options.gfm&&(n.block=ne.gfm,
this.options.breaks?n.inline=N.breaks:n.inline=N.gfm),this.#e=n,this.tokenizer.rules=n}#o(){let e=this.tokenizer;return e.lexer!==this&&(e.lexer=this,e.options=
this.options,e.rules=this.#e),e}static get rules(){return{block:ne,inline:N}}static lex(e,n){return Ir(e,!1,n)}static lexInline(e,n){return Ir(e,!0,n)}lex(e){e.
includes("\r")&&(e=e.replace(y.carriageReturn,`
`));let n=this.#r;this.#r=this.inlineQueue.length===0?this.tokens.length:0;try{this.blockTokens(e,this.tokens)}finally{this.#r=n}for(let t=0;t<this.inlineQueue.
length;t++){let r=this.inlineQueue[t];this.state.inRawBlock=!1,this.state.inLink=!1,this.inlineTokens(r.src,r.tokens)}return this.inlineQueue=[],this.tokens}blockTokens(e,n=[],t=!1){
let r=this.#o(),i=this.state.lastToken,o=this.state.top,l=n===this.tokens?this.#r:0,a=this.options.pedantic;a&&(e=e.replace(y.tabCharGlobal,"    ").replace(y.spaceLine,
""));let c=!1,u=0,p=1/0,d,g=-1,h=!1,b=this.options.gfm&&!a,m=b&&r.paragraph===H.paragraph,R=r.rules.block,O=a?qi:this.options.gfm?zi:Di,k=R.newline===O.newline&&
R.code===O.code&&R.fences===O.fences&&R.heading===O.heading&&R.hr===O.hr&&R.blockquote===O.blockquote&&R.list===O.list&&R.html===O.html&&R.def===O.def&&R.table===
O.table&&R.lheading===O.lheading&&R.lheadingAfterDef===O.lheadingAfterDef&&R.text===O.text&&r.space===H.space&&r.code===H.code&&r.fences===H.fences&&r.heading===
H.heading&&r.hr===H.hr&&r.blockquote===H.blockquote&&r.list===H.list&&r.html===H.html&&r.def===H.def&&r.table===H.table&&r.lheading===H.lheading;for(;e;){if(this.
state.top=o,e.length<p)p=e.length;else{this.#i(e.charCodeAt(0));break}this.state.lastToken=n.length>l?n.at(-1):void 0;let f;if(this.options.extensions?.block&&(f=
this.#a(this.options.extensions.block,e,n))){e=e.substring(f.raw.length),n.push(f),c=!1;continue}let I=e.length===g,E=I&&h,S=!k&&!E,L=0,P=0,T=0;if(k&&!E)if(P=e.
charCodeAt(0),P===Ge){for(L=1;L<4&&e.charCodeAt(L)===Ge;)L++;T=L<4?e.charCodeAt(L):Ge}else T=P;if((S||P===wr||P===Ge||P===en)&&(f=r.space(e))){e=e.substring(f.raw.
length);let _=n.length>l?n.at(-1):void 0;f.raw.length===1&&_!==void 0?(_.raw+=f.raw,_===this.#t&&(this.#n=f.raw===`
`)):(n.push(f),c=!1);continue}if((S||L===4||T===en)&&(f=r.code(e))){e=e.substring(f.raw.length);let _=n.length>l?n.at(-1):void 0;_?.type==="paragraph"||_?.type===
"text"?(this.#s(_,f.raw,J(f.text,`
`).replace(y.leadingSpaceTabGlobal,""),!1,I),c&&f.raw.includes(`
`)&&y.lheadingContInterrupt.test(f.raw)&&(c=!1)):(n.push(f),c=!1);continue}if((S||!a&&L<4&&(T===Pr||T===Rt))&&(f=r.fences(e))){e=e.substring(f.raw.length),n.push(
f),c=!1;continue}if((S||L<4&&T===Si)&&(f=r.heading(e))){e=e.substring(f.raw.length),n.push(f),c=!1;continue}if((S||L<4&&(T===Sr||T===Ue||T===Pe))&&(f=r.hr(e))){
e=e.substring(f.raw.length),n.push(f),c=!1;continue}if((S||L<4&&T===Ii)&&(f=r.blockquote(e))){e=e.substring(f.raw.length),n.push(f),c=!1;continue}if((S||L<4&&(T===
Pe||T===Pi||T===Sr||T>=Ci&&T<=yi))&&(f=r.list(e))){e=e.substring(f.raw.length),n.push(f),c=!1;continue}if((S||(a?L===4||T===Ze:L<4&&T===Ze))&&(f=r.html(e))){e=e.
substring(f.raw.length),n.push(f),c=!1;continue}if((S||(a?L===4||T===bt:L<4&&T===bt||(L===4||T===en)&&this.state.lastToken?.type==="def"))&&(f=r.def(e))){e=e.substring(
f.raw.length);let _=n.length>l?n.at(-1):void 0;_?.type==="paragraph"||_?.type==="text"?(this.#s(_,f.raw,f.raw.replace(y.leadingSpaceTabGlobal,""),!1,I),c&&f.raw.
includes(`
`)&&y.lheadingContInterrupt.test(f.raw)&&(c=!1)):(this.tokens.links[f.tag]||(this.tokens.links[f.tag]={href:f.href,title:f.title}),n.push(f),c=!1);continue}let A;
if(!E&&(!k||b&&(A=e.indexOf(`
`)!==-1))&&(f=r.table(e))){e=e.substring(f.raw.length),n.push(f),c=!1;continue}if(c&&e.length<u&&(c=!1,u=0),!E&&!c&&(!k||(A??e.indexOf(`
`)!==-1))){if(f=r.lheading(e)){e=e.substring(f.raw.length),n.push(f),u=0;continue}this.state.lheadingTableStop?(u=this.state.lheadingTableStop,this.state.lheadingTableStop=
void 0):u=0}let $=this.options.extensions?.startBlock?this.#c(e,this.options.extensions.startBlock):e;if(this.state.top&&(f=r.paragraph($))){let _=n.length>l?n.
at(-1):void 0;if((t||_===d&&m)&&_?.type==="paragraph"){let w=f.text;if(E){let B=y.leadingSpaceTab.exec(f.raw)?.[0]??"",C=y.leadingSpaceTab.exec(w)?.[0].length??
0;w=B.substring(0,B.length-C)+w}this.#s(_,f.raw,w,!0,I),d=_}else n.push(f),d=f;if(t=$.length!==e.length,e=e.substring(f.raw.length),g=-1,t&&f.raw.length===$.length&&
!f.raw.endsWith(`
`)&&!R.newline.test(e)){g=e.length;let w=f.raw.lastIndexOf(`
`)+1;h=f.raw.substring(w).replace(y.leadingSpaceTab,"")!==""||w===0&&E}c=!1;continue}if(f=r.text(e)){e=e.substring(f.raw.length),e.indexOf(`
`,1)!==-1&&!a&&k&&r.text===H.text&&(c?y.lheadingLineInterrupt.test(f.raw)&&(c=!1):!y.lheadingStartBlocker.test(f.raw)&&!y.lheadingLineInterrupt.test(f.raw)&&(c=
!0));let _=n.length>l?n.at(-1):void 0;_?.type==="text"?this.#s(_,f.raw,f.text,!0):n.push(f);continue}if(e){this.#i(e.charCodeAt(0));break}}return this.state.top=
o,this.state.rejectedTable=void 0,this.state.lastToken=i,n}inline(e,n=[]){return this.inlineQueue.push({src:e,tokens:n}),n}#u(e){if(!e.includes("["))return!1;let{
link:n,blockSkip:t,tag:r,autolink:i,reflinkSearch:o}=this.tokenizer.rules.inline,l=e.includes("``")?vi(e,n,r,i,this.options.pedantic):e,a,c="",u=0,p;t.lastIndex=
0;do{if(p=t.exec(l),!p)break;t.global||(t.lastIndex=p.index+p[0].length);let g=p.index+(p[2]?p[2].length:0);if(e.charAt(g)==="<"){let b=Lr(e,g,p[0],r,i,a??={src:e,
currentSrc:e},this.options.pedantic);if(b===-1){t.lastIndex=g+1;continue}t.lastIndex=b}else if(e.charAt(g)==="["){if(!n.test(p[0])){t.lastIndex=g+1;continue}if(e.
charAt(g-1)!=="!"||Ke(e,g-1))return t.lastIndex=0,!0}else Ke(e,g)&&(t.lastIndex=g);if(t.lastIndex<=g){t.lastIndex=Tt(e,g);continue}let h=e.slice(g,t.lastIndex);
(h.includes("[")||h.includes("]"))&&(c+=e.slice(u,g)+" [] ",u=t.lastIndex)}while(t.global);if(t.lastIndex=0,u&&(e=c+e.slice(u),De(e,"[]")!==-1))return!0;let d=!1;
for(o.lastIndex=0;!d&&(p=o.exec(e))&&(p[0].length<2||Ke(e,p.index)||!Object.hasOwn(this.tokens.links,Le(yr(p,o)[1],this.options.pedantic))?o.lastIndex=Tt(e,p.index):
d=p[0].charAt(0)!=="!",!!o.global););return o.lastIndex=0,d}inlineTokens(e,n=[]){this.#o();let t=this.state.linkParenPossible;this.state.linkParenPossible=e.includes(
")");try{return this.#p(e,n)}finally{this.state.linkParenPossible=t}}#p(e,n){let t=e.includes("*")||e.includes("_")||e.includes("~"),r=e.indexOf("<"),i=r!==-1&&
e.indexOf("<",r+1)!==-1?{src:e,currentSrc:e}:void 0,o=e.includes("\\`")?{currentSrc:e}:void 0,l=this.tokenizer,a=l.emStrong===H.emStrong&&l.del===H.del,c=a&&l.escape===
H.escape&&l.tag===H.tag&&l.link===H.link&&l.reflink===H.reflink&&l.codespan===H.codespan&&l.br===H.br&&l.autolink===H.autolink,u=l.rules.inline,p=this.options.pedantic?
Ot:this.options.gfm?this.options.breaks?Fi:Cr:_r,d=c&&u.escape===p.escape&&u.tag===p.tag&&u.link===p.link&&u.reflink===p.reflink&&u.nolink===p.nolink&&u.emStrongLDelim===
p.emStrongLDelim&&u.code===p.code&&u.br===p.br&&u.delLDelim===p.delLDelim&&u.autolink===p.autolink,g=t||this.options.hooks?.emStrongMask||!a||u.emStrongLDelim!==
p.emStrongLDelim||u.delLDelim!==p.delLDelim?this.#f(e,o!==void 0,i):e;if(!t&&!i&&!o)return this.#l(e,g,n,!1,d);let h=t&&d&&!this.options.extensions?.inline?.length&&
l.url===H.url&&l.inlineText===H.inlineText;Jn(l,t?g:void 0,i,o);try{return this.#l(e,g,n,h,d,i,o)}finally{er(l)}}#l(e,n,t,r,i,o,l){let a=this.tokenizer,c=a.url===
H.url&&a.inlineText===H.inlineText&&Kn(a.rules.inline),u=e.length,p=c&&e.includes("@")?e.matchAll(c.bare):void 0,d=p?.next().value,g=c&&(c.textStop.test(e)?c.text:
c.plainText),h=!1,b="",m=1/0,R=-1,O=0;for(;e;){if(o&&(o.currentSrc=e),l&&(l.currentSrc=e),e.length<m)m=e.length;else{this.#i(e.charCodeAt(0));break}h||(b=""),h=
!1;let k;if(this.options.extensions?.inline&&(k=this.#a(this.options.extensions.inline,e,t))){e=e.substring(k.raw.length),t.push(k);continue}let f=e.charCodeAt(
0);if(f===nn&&this.options.gfm&&!this.options.pedantic&&!this.state.inLink&&(!c||d)&&a.escape===H.escape&&y.startsWithEmailEscape.test(e)){let P=u-e.length,T;if(c){
for(;d&&d.index+d[0].length<=P;)d=p.next().value;T=!!d&&d.index+d[1].length<=P}else{let A=t.at(-1);T=P>=O&&!((A?.type==="text"||A?.type==="escape")&&y.emailLocalChar.
test(A.raw.slice(-1)))}if(T){if(k=a.url(e)){e=e.slice(k.raw.length),t.push(k);continue}O=P+e.match(y.emailLocalRun)[0].length}}if((!i||f===nn)&&(k=a.escape(e))){
e=e.substring(k.raw.length),t.push(k);continue}let I=!this.options.pedantic&&f===Ze&&(!i||e.charCodeAt(1)===tn||e.charCodeAt(1)===_i);if(I&&(k=a.autolink(e))){e=
e.slice(k.raw.length),t.push(k);continue}if((!i||f===Ze)&&(k=a.tag(e))){e=e.substring(k.raw.length),t.push(k);continue}if((!i||f===bt||f===tn)&&(k=a.link(e))){e=
e.substring(k.raw.length),t.push(k);continue}if((!i||f===bt||f===tn)&&(k=a.reflink(e,this.tokens.links))){e=e.substring(k.raw.length);let P=t.at(-1);k.type==="t\
ext"&&P?.type==="text"&&!!P.escaped==!!k.escaped?(P.raw+=k.raw,P.text+=k.text):t.push(k);continue}if(r&&(f===Pe||f===Ue||f===Rt)){let P=n.length-e.length,T=f===
Rt,A=T?ct(a,n):at(a,n,f===Pe?"*":"_"),$=0;if(A<=P||!T&&P>=R){let _=!1;if(f===Ue&&p&&!this.state.inLink){for(;d&&d.index+d[0].length<=P;)d=p.next().value;_=!!d&&
d.index+d[1].length<=P}if(!_){let w=1;for(;w<e.length&&e.charCodeAt(w)===f;)w++;if(A<=P)$=w;else if(R=P+w,w>2){let B=rr(a,n,f===Pe?"*":"_",P+w);w>B&&($=w-B)}}}if($>
0){let _=e.slice(0,$),w=t.at(-1);w?.type==="text"&&!!w.escaped===this.state.inRawBlock?(w.raw+=_,w.text+=_):t.push({type:"text",raw:_,text:_,escaped:this.state.
inRawBlock}),e=e.slice($),(A<=P||f!==Ue)&&(b=T?"~":f===Pe?"*":"_"),h=!0;continue}}if((!i||f===Pe||f===Ue)&&(k=a.emStrong(e,n,b))){e=e.substring(k.raw.length),t.
push(k);continue}if((!i||f===Pr)&&(k=a.codespan(e))){e=e.substring(k.raw.length),t.push(k);continue}if((!i||f===Ge||f===nn||f===wr)&&(k=a.br(e))){e=e.substring(
k.raw.length),t.push(k);continue}if((!i||f===Rt)&&(k=a.del(e,n,b))){e=e.substring(k.raw.length),t.push(k);continue}if(!I&&(!i||f===Ze)&&(k=a.autolink(e))){e=e.substring(
k.raw.length),t.push(k);continue}let E=1/0,S=1/0;if(p&&!this.state.inLink){let P=u-e.length;for(;d&&d.index+d[0].length<=P;)d=p.next().value;d&&(E=d.index+d[1].
length-P,S=d.index+d[0].length-P)}if(!this.state.inLink&&(!c||E<=0||(f===$i||f===Ai||f===Ei||f===Li||f===Hi||f===Bi||f===Mi)&&c.urlStart.test(e))&&(k=a.url(e))){
e=e.substring(k.raw.length),t.push(k);continue}let L=this.options.extensions?.startInline?this.#c(e,this.options.extensions.startInline):e;if(E>0&&S<L.length&&(L=
L.slice(0,E)),k=g?Jt(L,g,this.state.inRawBlock,!this.options.pedantic):a.inlineText(L),k){if(e=e.substring(k.raw.length),k.raw.slice(-1)!=="_"){let T=k.raw,A=T.
charCodeAt(T.length-1);b=A>=56320&&A<=57343&&T.length>=2&&T.charCodeAt(T.length-2)>=55296&&T.charCodeAt(T.length-2)<=56319?T.slice(-2):T.slice(-1)}h=!0;let P=t.
at(-1);P?.type==="text"&&!!P.escaped==!!k.escaped?(P.raw+=k.raw,P.text+=k.text):t.push(k);continue}if(e){this.#i(e.charCodeAt(0));break}}return t}#d(e,n,t){let{
blockSkip:r,tag:i,autolink:o}=this.tokenizer.rules.inline,l=i===ve,a=o===mt||o===Ot.autolink,c=!!(t&&e!==n),u="",p=0,d;r.lastIndex=0;do{if(d=r.exec(e),!d)break;
let g=d.index+(d[2]?d[2].length:0),h=d.index+d[0].length,b=d.groups?.b;if(b&&n[h-b.length-1]==="`"){r.lastIndex=g+b.length;continue}if(e.charAt(g)==="<"){let m=!l||
!t||Ae(t,g),R=!a||!t||d[0]!=="<"||c&&(t.lastGt??=n.lastIndexOf(">"))>g;if(!m&&!R){r.lastIndex=g+1;continue}let O=xt(n.slice(g),i,o,m,R,l,a,this.options.pedantic);
if(!O){r.lastIndex=g+1;continue}h=g+O[0].length,r.lastIndex=h}if(h-g<2){r.lastIndex=Tt(e,g);continue}u+=e.slice(p,g)+"["+"a".repeat(h-g-2)+"]",p=h}while(r.global);
return r.lastIndex=0,u+e.slice(p)}#h(e,n){let{urlStart:t,urlDomain:r,notBeforeProtocol:i,notBeforeWww:o,urlEnd:l,urlEndOrDelimiter:a,urlDelimiters:c}=this.tokenizer.
rules.other,{url:u}=this.tokenizer.rules.inline,p="",d=0,g,h=-1,b;for(t.lastIndex=0;b=t.exec(e);){let m=b.index,R=b[0]==="www."?o:i;if(m>0&&R.test(n[m-1])||((!g||
g.index<m)&&(a.lastIndex=m,g=a.exec(e)),g[1]!==void 0)||(h<m&&(l.lastIndex=m,h=l.exec(n).index),g.index>=h))continue;let O;if(u===Cr.url){if(r.lastIndex=t.lastIndex,
!r.test(n))continue;O=n.slice(m,h)}else{let f=u.exec(n.slice(m,h));if(!f?.[0]||f[2]==="@")continue;O=f[0]}let k=m+lt(O);p+=e.slice(d,m)+e.slice(m,k).replace(c,"\
a"),d=k,t.lastIndex=Math.max(t.lastIndex,m+O.length)}return p+e.slice(d)}#f(e,n,t){let r=e;if(e.includes("[")&&Ni(this.tokens.links)){let l=this.tokenizer.rules.
inline.reflinkSearch,a=c=>{let u="",p=0,d;for(l.lastIndex=0;d=l.exec(c);){let g=d.index,h=g+d[0].length;if(d[0].length<2||Ke(c,g))l.lastIndex=Tt(c,g);else{let[b,
m]=yr(d,l),R=Object.hasOwn(this.tokens.links,Le(m,this.options.pedantic)),O=d[0].charAt(0)==="!";if(R&&(O||!this.#u(b)))u+=c.slice(p,g)+"["+"a".repeat(d[0].length-
2)+"]",p=h;else if(b){let k=g+(O?2:1);u+=c.slice(p,k)+(b.includes("[")&&(!Ar(l)||b.includes("]"))?a(b):b),p=k+b.length,h=p+1}l.lastIndex=h}if(!l.global)break}return l.
lastIndex=0,u+c.slice(p)};r=a(e)}let i=this.tokenizer.rules.inline,{anyPunctuationOutsideCode:o}=i;return n&&o===Vt?r=Wi(r):(o!==Vt||r.includes("\\")||r.includes(
"`"))&&(r=r.replace(o,(l,a,c)=>c?"+".repeat(l.length):a?a+l.slice(a.length,-a.length).replaceAll("`","+")+a:l)),(i.blockSkip!==ji||r.includes("[")||r.includes("\
`")||r.includes("<"))&&(r=this.#d(r,e,t)),this.options.gfm&&!this.options.pedantic&&!this.state.inLink&&this.tokenizer.url===H.url&&(r.includes("://")||r.includes(
"www."))&&(r=this.#h(r,e)),r=this.options.hooks?.emStrongMask?.(r)??r,r}#a(e,n,t){for(let r=0;r<e.length;r++){let i=e[r].call({lexer:this},n,t);if(i)return i}}#s(e,n,t,r=!1,i=!1){
let o=e===this.#t?this.#n:e.raw.endsWith(`
`);e.raw+=(o||i?"":`
`)+n,this.#t=e,this.#n=n.length>0?n.endsWith(`
`):o||!i,e.text+=(i?"":`
`)+t,r&&this.inlineQueue.pop(),this.inlineQueue.at(-1).src=e.text}#c(e,n){let t=1/0,r=e.slice(1);for(let i=0;i<n.length;i++){let o=n[i].call({lexer:this},r);typeof o==
"number"&&o>=0&&(t=Math.min(t,o))}return t<1/0?e.slice(0,t+1):e}#i(e){let n="Infinite loop on byte: "+e;if(this.options.silent)console.error(n);else throw new Error(
n)}};We.blockTokens=j.prototype.blockTokens;We.inline=j.prototype.inline;var ae=class{parser;strong({text:e,tokens:n}){return n&&this.parser?this.parser.parseInline(
n,this):e}em({text:e,tokens:n}){return n&&this.parser?this.parser.parseInline(n,this):e}codespan({text:e}){return e}del({text:e,tokens:n}){return n&&this.parser?
this.parser.parseInline(n,this):e}html({text:e}){return e}text({text:e}){return e}link({text:e,tokens:n}){return n&&this.parser?this.parser.parseInline(n,this):
e}image({text:e,tokens:n}){return n&&this.parser?this.parser.parseInline(n,this):e}br(){return`
`}checkbox({raw:e}){return e}},Gi=ae.prototype.text;function wt(s,e,n=!1){let t;for(let r=0;r<s.length;r++){let i=s[r],o=i,l=i.type==="codespan"||i.type==="esca\
pe"||n&&i.type==="text";if(l||e&&i.type==="text"&&i.text.includes("&")){let a=U(i.text,l);a!==i.text&&(o={...i,text:a})}else if(i.type==="link"&&i.autolink){let a=U(
i.text,!0),c=i.tokens,u=c&&(c.length===1&&c[0].type==="text"&&c[0].text===i.text?a!==i.text?[{...c[0],text:a}]:c:wt(c,e,!0));(a!==i.text||u!==c)&&(o=u!==c?{...i,
text:a,tokens:u}:{...i,text:a})}else if("tokens"in i&&i.tokens){let a=wt(i.tokens,e,n);a!==i.tokens&&(o={...i,tokens:a})}o!==i?(t||(t=s.slice(0,r)),t.push(o)):t&&
t.push(i)}return t||s}var fe=class{options;parser;constructor(e){this.options=e||X}space(e){return""}code({text:e,lang:n,escaped:t}){let r=(n||"").trim().match(
y.notSpaceStart)?.[0],i=e?`${e.replace(y.endingNewline,"")}
`:"",o=t?i:U(i,!0);return r?`<pre><code class="language-${U(r)}">${o}</code></pre>
`:`<pre><code>${o}</code></pre>
`}blockquote({tokens:e}){return`<blockquote>
${this.parser.parse(e)}</blockquote>
`}html({text:e}){return e}def(e){return""}heading({tokens:e,depth:n}){return`<h${n}>${this.parser.parseInline(e)}</h${n}>
`}hr(e){return`<hr>
`}list({ordered:e,start:n,items:t}){let r="";for(let l=0;l<t.length;l++)r+=this.listitem(t[l]);let i=e?"ol":"ul",o=e&&n!==1?` start="${n}"`:"";return`<${i}${o}>\

${r}</${i}>
`}listitem({tokens:e}){return`<li>${this.parser.parse(e)}</li>
`}checkbox({checked:e}){return`<input ${e?'checked="" ':""}disabled="" type="checkbox"> `}paragraph({tokens:e}){return`<p>${this.parser.parseInline(e)}</p>
`}table({header:e,rows:n}){let t="";for(let o=0;o<e.length;o++)t+=this.tablecell(e[o]);let r=this.tablerow({text:t}),i="";for(let o=0;o<n.length;o++){let l=n[o];
t="";for(let a=0;a<l.length;a++)t+=this.tablecell(l[a]);i+=this.tablerow({text:t})}return i&&(i=`<tbody>${i}</tbody>`),`<table>
<thead>
${r}</thead>
${i}</table>
`}tablerow({text:e}){return`<tr>
${e}</tr>
`}tablecell({tokens:e,header:n,align:t}){let r=this.parser.parseInline(e),i=n?"th":"td";return`${t?`<${i} align="${t}">`:`<${i}>`}${r}</${i}>
`}strong({tokens:e}){return`<strong>${this.parser.parseInline(e)}</strong>`}em({tokens:e}){return`<em>${this.parser.parseInline(e)}</em>`}codespan({text:e}){return`\
<code>${U(e,!0)}</code>`}br(e){return"<br>"}del({tokens:e}){return`<del>${this.parser.parseInline(e)}</del>`}link({href:e,title:n,text:t,tokens:r,autolink:i}){let o=i?
U(t,!0):this.parser.parseInline(r),l=jt(e,!this.options.gfm&&!this.options.pedantic);if(l===null)return o;let a=U(l,i),c=n?` title="${U(n)}"`:"";return`<a href=\
"${a}"${c}>${o}</a>`}image({href:e,title:n,text:t,tokens:r}){if(r){let{textRenderer:l}=this.parser,a=!this.options.pedantic&&l.text===Gi,c=this.parser.options.extensions?.
renderers;if(a&&c&&Object.hasOwn(c,"text")&&c.text){let u=Object.create(l);u.text=p=>p.type==="text"&&p.text.includes("&")?U(p.text):l.text(p),t=this.parser.parseInline(
wt(r,!1),u)}else t=this.parser.parseInline(wt(r,a),l)}let i=jt(e,!this.options.gfm&&!this.options.pedantic);if(i===null)return U(t);let o=n?` title="${U(n)}"`:"";
return`<img src="${U(i)}" alt="${U(t)}"${o}>`}text(e){return"tokens"in e&&e.tokens?this.parser.parseInline(e.tokens):"escaped"in e&&e.escaped?e.text:U(e.text)}},
sn=new WeakSet,Zi=new Set(["space","hr","heading","code","table","blockquote","list","checkbox","html","def","paragraph","text"]),Ui=new Set(["escape","html","l\
ink","image","checkbox","strong","em","codespan","br","del","text"]);function Er(s,e,n){let t=(n||X).renderer,r=t?.parser,i=t?.options,o=new G(n);if(!t)return e?
o.parseInline(s):o.parse(s);sn.add(o);try{return e?o.parseInline(s):o.parse(s)}finally{sn.delete(o),r&&i&&sn.has(r)&&(t.parser=r,t.options=i)}}function $r(s,e){
let n='Token with "'+s+'" type was not found.';if(e)return console.error(n),"";throw new Error(n)}var G=class{options;renderer;textRenderer;constructor(e){this.
options=Je(e),this.options.renderer=this.options.renderer||new fe,this.renderer=this.options.renderer,this.renderer.options=this.options,this.renderer.parser=this,
this.textRenderer=new ae,this.textRenderer.parser=this}static parse(e,n){return Er(e,!1,n)}static parseInline(e,n){return Er(e,!0,n)}parse(e){this.renderer.parser!==
this&&(this.renderer.options=this.options),this.renderer.parser=this;let n=this.options.extensions?.renderers,t="";for(let r=0;r<e.length;r++){let i=e[r];if(n&&
Object.hasOwn(n,i.type)&&n[i.type]){let l=i,a=n[l.type].call({parser:this},l);if(a!==!1||!Zi.has(l.type)){t+=a===!1?"":a??"";continue}}let o=i;switch(o.type){case"\
space":{t+=this.renderer.space(o);break}case"hr":{t+=this.renderer.hr(o);break}case"heading":{t+=this.renderer.heading(o);break}case"code":{t+=this.renderer.code(
o);break}case"table":{t+=this.renderer.table(o);break}case"blockquote":{t+=this.renderer.blockquote(o);break}case"list":{t+=this.renderer.list(o);break}case"che\
ckbox":{t+=this.renderer.checkbox(o);break}case"html":{t+=this.renderer.html(o);break}case"def":{t+=this.renderer.def(o);break}case"paragraph":{t+=this.renderer.
paragraph(o);break}case"text":{t+=this.renderer.text(o);break}default:return $r(o.type,this.options.silent)}}return t}parseInline(e,n=this.renderer){n===this.renderer&&
n.parser!==this&&(n.options=this.options),n.parser=this;let t=this.options.extensions?.renderers,r="";for(let i=0;i<e.length;i++){let o=e[i];if(t&&Object.hasOwn(
t,o.type)&&t[o.type]){let a=o,c=t[a.type].call({parser:this},a);if(c!==!1||!Ui.has(a.type)){r+=c===!1?"":c??"";continue}}let l=o;switch(l.type){case"escape":{r+=
n.text(l);break}case"html":{r+=n.html(l);break}case"link":{r+=n.link(l);break}case"image":{r+=n.image(l);break}case"checkbox":{r+=n.checkbox(l);break}case"stron\
g":{r+=n.strong(l);break}case"em":{r+=n.em(l);break}case"codespan":{r+=n.codespan(l);break}case"br":{r+=n.br(l);break}case"del":{r+=n.del(l);break}case"text":{r+=
n.text(l);break}default:return $r(l.type,this.options.silent)}}return r}},ie=class{options;block;constructor(e){this.options=e||X}static passThroughHooks=new Set(
["preprocess","postprocess","processAllTokens","emStrongMask"]);static passThroughHooksRespectAsync=new Set(["preprocess","postprocess","processAllTokens"]);preprocess(e){
return e}postprocess(e){return e}processAllTokens(e){return e}emStrongMask(e){return e}provideLexer(e=this.block){return e?j.lex:j.lexInline}provideParser(e=this.
block){return e?G.parse:G.parseInline}},Ki=new Set(["options","parser"]),Qi=new Set(["options","rules","lexer"]),Xi=new Set(["options","block"]);function on(s,e){
if(Array.isArray(e))for(let n=0;n<e.length;n++)s.push(e[n]);else s.push(e)}function Br(s){return!s||typeof s!="object"?Object.create(null):Object.getPrototypeOf(
s)===null?s:Object.defineProperties(Object.create(null),Object.getOwnPropertyDescriptors(s))}var Qe=class{#e=0;defaults=ye();options=this.setOptions;parse=this.#t(
!0);parseInline=this.#t(!1);Parser=G;Renderer=fe;TextRenderer=ae;Lexer=j;Tokenizer=q;Hooks=ie;constructor(...e){this.use(...e)}walkTokens(e,n){return this.walkTokensWithExtensions(
e,n,this.defaults.extensions)}walkTokensWithExtensions(e,n,t,r=[]){for(let i of e)switch(on(r,n.call(this,i)),i.type){case"table":{let o=i;for(let l of o.header)
this.walkTokensWithExtensions(l.tokens,n,t,r);for(let l of o.rows)for(let a of l)this.walkTokensWithExtensions(a.tokens,n,t,r);break}case"list":{let o=i;this.walkTokensWithExtensions(
o.items,n,t,r);break}default:{let o=i,l=t?.childTokens&&Object.hasOwn(t.childTokens,o.type)?t.childTokens[o.type]:void 0;l?l.forEach(a=>{if(o[a]){let c=o[a].flat(
1/0);this.walkTokensWithExtensions(c,n,t,r)}}):o.tokens&&this.walkTokensWithExtensions(o.tokens,n,t,r)}}return r}use(...e){return e.forEach(n=>{let t={...n};if(t.
async=this.defaults.async||t.async||!1,t.breaks===void 0&&delete t.breaks,t.gfm===void 0&&delete t.gfm,t.pedantic===void 0&&delete t.pedantic,t.silent===void 0&&
delete t.silent,n.extensions){let r=this.defaults.extensions?{...this.defaults.extensions}:{renderers:Object.create(null),childTokens:Object.create(null)};this.
defaults.extensions&&(r.renderers=Br(r.renderers),r.childTokens=Br(r.childTokens)),n.extensions.forEach(i=>{if(!i.name)throw new Error("extension name required");
if("renderer"in i&&i.renderer){let o=i.renderer,l=Object.hasOwn(r.renderers,i.name)?r.renderers[i.name]:void 0;l?r.renderers[i.name]=function(...a){let c=o.apply(
this,a);return c===!1&&(c=l.apply(this,a)),c}:r.renderers[i.name]=o}if("tokenizer"in i&&i.tokenizer){if(!i.level||i.level!=="block"&&i.level!=="inline")throw new Error(
"extension level must be 'block' or 'inline'");let o=r[i.level];o?o.unshift(i.tokenizer):r[i.level]=[i.tokenizer],i.start&&(i.level==="block"?r.startBlock?r.startBlock.
push(i.start):r.startBlock=[i.start]:i.level==="inline"&&(r.startInline?r.startInline.push(i.start):r.startInline=[i.start]))}"childTokens"in i&&i.childTokens&&
(r.childTokens[i.name]=i.childTokens)}),t.extensions=r}else"extensions"in t&&delete t.extensions;if(n.renderer){let r=this.defaults.renderer||new fe(this.defaults);
for(let i in n.renderer){if(!(i in r)||i in Object.prototype)throw new Error(`renderer '${i}' does not exist`);if(Ki.has(i))continue;let o=i,l=n.renderer[o];if(l===
void 0)continue;let a=r[o];r[o]=(...c)=>{let u=l.apply(r,c);return u===!1&&(u=a.apply(r,c)),u===!1?"":u??""}}t.renderer=r}else"renderer"in t&&delete t.renderer;
if(n.tokenizer){let r=this.defaults.tokenizer||new q(this.defaults);for(let i in n.tokenizer){if(!(i in r)||i in Object.prototype)throw new Error(`tokenizer '${i}\
' does not exist`);if(Qi.has(i))continue;let o=i,l=n.tokenizer[o];if(l===void 0)continue;let a=r[o];r[o]=(...c)=>{let u=l.apply(r,c);return u===!1&&(u=a.apply(r,
c)),u}}t.tokenizer=r}else"tokenizer"in t&&delete t.tokenizer;if(n.hooks){let r=this.defaults.hooks||new ie;for(let i in n.hooks){if(!(i in r)||i in Object.prototype)
throw new Error(`hook '${i}' does not exist`);if(Xi.has(i))continue;let o=i,l=n.hooks[o];if(l===void 0)continue;let a=r[o];if(ie.passThroughHooks.has(i)){let c=ie.
passThroughHooksRespectAsync.has(i);r[o]=function(u){let p=this&&typeof this=="object"&&this.options?this:r;if(c&&p.options.async)return(async()=>{let g=await l.
call(p,u);return a.call(p,g)})();let d=l.call(p,u);return a.call(p,d)}}else r[o]=function(...c){let u=this&&typeof this=="object"&&this.options?this:r;if(u.options.
async)return(async()=>{let d=await l.apply(u,c);return d===!1&&(d=await a.apply(u,c)),d})();let p=l.apply(u,c);return p===!1&&(p=a.apply(u,c)),p}}t.hooks=r}else
"hooks"in t&&delete t.hooks;if(n.walkTokens){let r=this.defaults.walkTokens,i=n.walkTokens;t.walkTokens=function(o){let l=[];return on(l,i.call(this,o)),r&&on(l,
r.call(this,o)),l}}else"walkTokens"in t&&delete t.walkTokens;this.defaults={...this.defaults,...t}}),this}setOptions(e){return this.defaults={...this.defaults,...e},
this}lexer(e,n){return j.lex(e,n??this.defaults)}parser(e,n){return G.parse(e,n??this.defaults)}#t(e){return(t,r)=>{let i={...r},o={...this.defaults,...i};o.async??=
this.defaults.async;let l=this.#n(!!o.silent,!!o.async);if(this.defaults.async===!0&&i.async===!1)return l(new Error("marked(): The async option was set to true\
 by an extension. Remove async: false from the parse options object to return a Promise."));if(typeof t>"u"||t===null)return l(new Error("marked(): input parame\
ter is undefined or null"));if(typeof t!="string")return l(new Error("marked(): input parameter is of type "+Object.prototype.toString.call(t)+", string expecte\
d"));if(o.hooks&&((o.async||this.#e||o.hooks!==this.defaults.hooks)&&Object.getPrototypeOf(o.hooks)===ie.prototype&&(o.hooks=Object.assign(Object.create(ie.prototype),
o.hooks)),o.hooks.options=o,o.hooks.block=e),o.async)return(async()=>{let c=o.hooks?await o.hooks.preprocess(t):t,p=await(o.hooks?await o.hooks.provideLexer(e):
e?j.lex:j.lexInline)(c,o),d=o.hooks?await o.hooks.processAllTokens(p):p;o.walkTokens&&await Promise.all(this.walkTokensWithExtensions(d,o.walkTokens,o.extensions));
let h=await(o.hooks?await o.hooks.provideParser(e):e?G.parse:G.parseInline)(d,o);return o.hooks?await o.hooks.postprocess(h):h})().catch(l);let a=o.hooks;try{a&&
(this.#e++,t=a.preprocess(t));let u=(o.hooks?o.hooks.provideLexer(e):e?j.lex:j.lexInline)(t,o);o.hooks&&(u=o.hooks.processAllTokens(u)),o.walkTokens&&this.walkTokensWithExtensions(
u,o.walkTokens,o.extensions);let d=(o.hooks?o.hooks.provideParser(e):e?G.parse:G.parseInline)(u,o);return o.hooks&&(d=o.hooks.postprocess(d)),d}catch(c){return l(
c)}finally{a&&this.#e--}}}#n(e,n){return t=>{let r=t instanceof Error?t:new Error(String(t)),i=`
Please report this to https://github.com/markedjs/marked.`,o=String(r.message),l=o.endsWith(i)?o:o+i;if(e){let a="<p>An error occurred:</p><pre>"+U(l,!0)+"</pre\
>";return n?Promise.resolve(a):a}try{r.message=l}catch{}if(n)return Promise.reject(r);throw r}}},Ce=new Qe;function M(s,e){return Ce.parse(s,e)}function Yi(s,e){
return Ce.parseInline(s,e)}M.options=M.setOptions=function(s){return Ce.setOptions(s),M.defaults=Ce.defaults,Pt(M.defaults),M};M.getDefaults=ye;M.defaults=X;function Vi(...s){
return Ce.use(...s),M.defaults=Ce.defaults,Pt(M.defaults),M}M.use=Vi;M.walkTokens=function(s,e){return Ce.walkTokens(s,e)};M.parseInline=Yi;M.Parser=G;M.parser=
G.parse;M.Renderer=fe;M.TextRenderer=ae;M.Lexer=j;M.lexer=j.lex;M.Tokenizer=q;M.Hooks=ie;M.parse=M;var vo=M.options,Go=M.setOptions,Zo=M.walkTokens,Uo=M.parseInline;var Qo=G.parse,Xo=j.lex;function blocksIn(markdown){let text2=withUnixLineEnds(markdown);try{return new j().blockTokens(text2,[])}catch{return[{type:"code",raw:text2,text:text2}]}}function codeBlocksIn(blocks2,inQuotes=!1){
let within=tokens=>codeBlocksIn(tokens,inQuotes);return blocks2.flatMap(block=>block.type==="code"?[block]:block.type==="list"?within(block.items.flatMap(({tokens})=>tokens)):
block.type==="blockquote"&&inQuotes?within(block.tokens):[])}function linesOfCode(markdown,inQuotes=!1){let lines=bareLinesOf(withUnixLineEnds(markdown)),isCode=lines.
map(()=>!1),next=0;for(let block of blocksIn(markdown)){let code=new Set(codeBlocksIn([block],inQuotes).flatMap(({raw})=>bareLinesOf(raw)));for(let line of bareLinesOf(
block.raw)){let at2=line===""?-1:lines.indexOf(line,next);at2<0||(isCode[at2]=code.has(line),isCode[at2]&&isCode[next-1]&&isCode.fill(!0,next,at2),next=at2+1)}}
return isCode}function bareLinesOf(text2){return text2.split(`
`).map(line=>line.replace(/^[\s>]+/,"").trimEnd())}function suggestionsIn(comment){return codeBlocksIn(blocksIn(comment.trimEnd())).filter(({lang="",raw})=>/^suggestion\b/i.test(lang)&&isClosed(raw)).map(({text:text2,
raw})=>text2===""&&raw.trim().split(`
`).length<3?[]:text2.split(`
`))}function isClosed(block){let[first="",...rest2]=block.trim().split(`
`),fence=/^(?:`+|~+)/.exec(first)?.[0]??"",last=rest2.at(-1)?.trim()??"";return last.startsWith(fence)&&/^(?:`+|~+)$/.test(last)}function hasLinesAsReviewed({lines,
diffHunk,startsInDeletedLines},content){if(lines===null||startsInDeletedLines)return!1;let linesOf=text2=>withUnixLineEnds(text2).replaceAll("\uFEFF","").split(
`
`),hunk=linesOf(diffHunk.replace(/\r?\n$/,"")).filter(line=>!/^(?:@@|\\)/.test(line)),commented=linesOf(content).slice(lines.start-1,lines.end),seen=diffHunk===
""?[]:hunk.slice(-commented.length);return seen.every((line,index)=>!line.startsWith("-")&&line.slice(1)===commented.at(index-seen.length))}function plainSuggestionIn(comment){
if(!/suggestion/i.test(comment))return;let[block,...others]=blocksIn(comment).filter(({raw})=>raw.trim()!=="");return block?.type==="code"&&others.length===0?suggestionsIn(
comment)[0]:void 0}function commentsOf({messages,guidance,isPlaceGuessed}){let comments=messages.filter(({isOwn,isBot},index)=>!isOwn&&(!isBot||index===0));return isPlaceGuessed?
[]:[...comments,{author:null,text:guidance}].filter(({text:text2})=>text2.trim())}function suggestionsOf(finding){let last=commentsOf(finding).at(-1);return!last||
last.isBot&&!plainSuggestionIn(last.text)?[]:suggestionsIn(last.text)}function plainSuggestionOf(finding){let[comment,...later]=commentsOf(finding);return comment&&
later.length===0?plainSuggestionIn(comment.text):void 0}function applySuggestion(content,{start,end},suggestion){let[,mark="",text2=""]=/^(\ufeff?)(.*)$/s.exec(
content)??[],lines=text2.split(/(?<=\n)/);if(end<start||end>lines.length)return;let endOf=(line="")=>/\r?\n$/.exec(line)?.[0]??"",lineEnd=endOf(lines[start-1])||
endOf(lines[0])||`
`,replacement=suggestion.length===0?"":suggestion.join(lineEnd)+endOf(lines[end-1]);return mark+[...lines.slice(0,start-1),replacement.replace(/^\ufeff/,""),...lines.
slice(end)].join("")}function hasSuggestionAlready(finding,content){if(content===void 0)return!1;let file=withUnixLineEnds(content).split(`
`);return suggestionsOf(finding).some(suggestion=>readsAs(file,finding.lines,suggestion))}function carriesSuggestion(finding,before,after){let{lines}=finding,commented=lines&&
hasLinesAsReviewed(finding,before)?squeeze(withUnixLineEnds(before).split(`
`).slice(lines.start-1,lines.end).join("")):"",count=(text2,part)=>squeeze(text2).split(part).length-1;return suggestionsOf(finding).some(suggestion=>{let wanted=squeeze(
suggestion.join("")),isThere=wanted===""||count(after,wanted)>0,isNew=wanted!==""&&count(after,wanted)>count(before,wanted);return commented===""||wanted===commented?
isThere:wanted.includes(commented)?isNew||isThere&&hasSuggestionAlready(finding,before):isThere&&count(after,commented)<count(before,commented)&&(isNew||commented.
includes(wanted))})}function readsAs(file,lines,suggestion){return suggestion.length===0?lines!==null&&lines.end<lines.start:file.some((_,index)=>(lines===null||
index<lines.start&&index+suggestion.length>=lines.end)&&suggestion.every((line,offset)=>file[index+offset]===line))}export{byteLength,cut,printable,oneLine,withUnixLineEnds,counted,isOlder,firstFew,blocks,shellQuoted,fenced,longestBacktickRun,parseJson,toJSONSchema,string2 as string,
number2 as number,int,boolean2 as boolean,unknown,array,object,looseObject,discriminatedUnion,tuple,record2 as record,_enum,literal,MEANINGS_AND_ADVICE,Reason,awaitsApply,
reason,reasonIf,reasonNaming,checkCitation,Report,Opinion,OUTAGES,ENDED_WELL,Usage,Attempt,lastAttempt,withLastAttempt,countedChanges,totalUsage,usageSince,unobservedAttempt,
withOutage,endingFaults,filesTakenBack,straysOf,withStraysRemoved,newFilesRemoved,signsOfEditing,needsSecondOpinion,objectionsOf,isUnchecked,dueCheck,OUTCOMES,classify,
verdictAfterAttempt,worstOf,Summary,costOf,summarise,isQuestion,whatHappened,threeFacts,duration3 as duration,cost,adviceFor,logLine,printableOf,verdictText,textOf,
PROXY_VARIABLE,Secrets,basicCredential,DAY_MS,j,linesOfCode,digestOf,suggestionsIn,hasLinesAsReviewed,plainSuggestionIn,suggestionsOf,plainSuggestionOf,applySuggestion,
hasSuggestionAlready,carriesSuggestion,SYSTEM_PATH,isInside,realPath,existing,outermost,foldersOf,findProgram,environmentOutside,withPipes,platform,refuseUnsupportedPlatform,
refusePlatformWithoutWatch,MARK_OF_THIS_PROCESS,ProcessTree,exitOf,sendSignal,runToEnd,PINNED_MODEL,obtainCodex,installationOf,supportedVersionOf,text,keyword,oneOf,
wholeNumber,logins,paths,Settings,AuditSettings,parseInputs,StoredEvidence,secretsInVariables,secretsInFile,EvidenceDirectory,findEvidence,readEvidence};
