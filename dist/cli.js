#!/usr/bin/env node
import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{refuseOldNode}from"./shared.cli.commands.library.pr.js";import{explain}from"./shared.audit.cli.commands.index.library.pr.js";import"./shared.js";process.on("uncaughtException",error=>{process.stderr.write(`rework-gate: ${explain(error)}
`),process.exit(2)});for(let stream of[process.stdout,process.stderr])stream.on("error",()=>{});refuseOldNode();process.exitCode=await(await import("./commands.js")).
runCommand(process.argv.slice(2));
