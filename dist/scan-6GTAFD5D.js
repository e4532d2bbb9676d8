import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{scanRepository}from"./chunk-XY3UM5Z7.js";import"./chunk-BVNGZQAX.js";import"./chunk-H4R2BO4L.js";import"./chunk-ISXMNNOX.js";import"./chunk-IJWDYACD.js";export{scanRepository};
