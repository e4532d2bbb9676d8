import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{withUnixLineEnds}from"./chunk-UULIS4NK.js";import{Problem,messageOf}from"./chunk-O5WZZHPF.js";import{isUtf8}from"node:buffer";import fs from"node:fs";async function*bytesOf(file){try{yield*file==="-"?process.stdin:fs.createReadStream(file)}catch(error){throw new Problem(`${file} cannot be read (${messageOf(error)}\
).`,"Check the path.")}}async function readBytes(file,what,mostKiB){let chunks=[],length=0;for await(let chunk of bytesOf(file)){if(length+=chunk.length,length>
mostKiB*1024)throw new Problem(`The ${what} is larger than ${mostKiB} KiB.`,"Give a shorter one.");chunks.push(chunk)}return Buffer.concat(chunks)}async function readText(file,what,mostKiB){
let bytes=await readBytes(file,what,mostKiB);if(!isUtf8(bytes)||bytes.includes(0))throw new Problem(`The ${what} is not UTF-8 text.`,"Save it as UTF-8.");return withUnixLineEnds(
new TextDecoder().decode(bytes))}export{bytesOf,readBytes,readText};
