import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{scanRepository}from"./chunk-BSQDBVS4.js";import"./chunk-PNXHK3P5.js";import"./chunk-JG5KDJAH.js";import"./chunk-77YYXUJI.js";import"./chunk-O5WZZHPF.js";export{scanRepository};
