import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{scanRepository}from"./chunk-4F5D4OCU.js";import"./chunk-PNXHK3P5.js";import"./chunk-TMNKCLUL.js";import"./chunk-UULIS4NK.js";import"./chunk-O5WZZHPF.js";export{scanRepository};
