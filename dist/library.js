import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{classify,rework,watch}from"./shared.cli.library.js";import"./shared.cli.index.library.js";import"./shared.audit.cli.library.js";import{Problem}from"./shared.audit.cli.index.library.js";
import"./shared.js";export{Problem,classify,rework,watch};
