import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{scanRepository}from"./chunk-CMW6GYWJ.js";import"./chunk-PNXHK3P5.js";import"./chunk-GQQ5BP3N.js";import"./chunk-XJODACYV.js";import"./chunk-O5WZZHPF.js";export{scanRepository};
