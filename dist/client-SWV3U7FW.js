import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Forbidden,createClient,statusOf,toDo}from"./chunk-BVNGZQAX.js";import"./chunk-IJWDYACD.js";export{Forbidden,createClient,statusOf,toDo};
