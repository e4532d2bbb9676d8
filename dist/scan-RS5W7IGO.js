import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{scanRepository}from"./chunk-DACZFJJI.js";import"./chunk-PNXHK3P5.js";import"./chunk-4LDCN6RC.js";import"./chunk-XJODACYV.js";import"./chunk-O5WZZHPF.js";export{scanRepository};
