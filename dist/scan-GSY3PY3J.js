import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{scanRepository}from"./chunk-T6ODADDF.js";import"./chunk-BVNGZQAX.js";import"./chunk-JHXQFXKH.js";import"./chunk-Y5PIPXBY.js";import"./chunk-IJWDYACD.js";export{scanRepository};
