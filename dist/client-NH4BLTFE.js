import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Forbidden,createClient,statusOf,toDo}from"./chunk-PNXHK3P5.js";import"./chunk-O5WZZHPF.js";export{Forbidden,createClient,statusOf,toDo};
