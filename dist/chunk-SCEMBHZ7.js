import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{iso_exports}from"./chunk-D6SYTZU7.js";import{Evidence,byteLength,classify,literal,parseJson,string}from"./chunk-UULIS4NK.js";import{Problem}from"./chunk-O5WZZHPF.js";import fs from"node:fs";import path from"node:path";var EVIDENCE_FILE="evidence.json",LONGEST_LOG=64*2**20,StoredEvidence=Evidence.extend({version:literal(1),startedAt:iso_exports.datetime(),path:string().nullable(),
model:string().nullable(),codexVersion:string()}),EvidenceDirectory=class _EvidenceDirectory{constructor(path2,secrets){this.path=path2;this.secrets=secrets;fs.
mkdirSync(path2,{recursive:!0,mode:448})}path;secrets;folder(name){return new _EvidenceDirectory(path.join(this.path,name),this.secrets)}write(name,content){let encoding=typeof content==
"string"?"utf8":"latin1";content.length>0&&fs.writeFileSync(path.join(this.path,name),this.secrets.redact(content.toString(encoding)),encoding)}writeJson(name,value){
this.write(name,`${JSON.stringify(value,null,2)}
`)}openLog(name){let descriptor=fs.openSync(path.join(this.path,name),"w"),written=0;return{write:line=>{written>LONGEST_LOG||(written+=byteLength(line)+1,fs.writeSync(
descriptor,written>LONGEST_LOG?`{ (the rest of this log was not kept)
`:`${line}
`))},close:()=>fs.closeSync(descriptor)}}store(evidence){this.writeJson(EVIDENCE_FILE,evidence),this.writeJson("verdict.json",classify(evidence))}};function findEvidence(directory){
return fs.existsSync(path.join(directory,EVIDENCE_FILE))?[directory]:fs.readdirSync(directory,{withFileTypes:!0}).filter(entry=>entry.isDirectory()).map(({name})=>path.
join(directory,name)).sort().flatMap(findEvidence)}function readEvidence(directory){let file=path.join(directory,EVIDENCE_FILE),evidence=parseJson(StoredEvidence,
new TextDecoder().decode(fs.readFileSync(file)));if(!evidence)throw new Problem(`${file} is damaged or from a later release.`,"Download it again, or upgrade rew\
ork-gate.");return evidence}export{EvidenceDirectory,findEvidence,readEvidence};
