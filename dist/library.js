import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{ExitCodeFlag,ReplayFlags,ReworkFlags,WatchFlags,classifyLog,parseOptions,replay,reworkFor,watchFor}from"./shared.commands.library.js";import{call}from"./shared.commands.library.pr.js";
import"./shared.commands.index.library.pr.js";import"./shared.cli.commands.library.pr.js";import"./shared.audit.commands.index.library.pr.js";import{Problem}from"./shared.audit.cli.commands.index.library.pr.js";import"./shared.js";function rework(options){return call(options,caller=>reworkFor(caller,options.finding,parseOptions(ReworkFlags,options,["finding"])))}function watch(options){let others=[
"finding","command","stdin","onOutput"];return call(options,caller=>watchFor(caller,options,parseOptions(WatchFlags,options,others)))}function classify(options){
return call(options,async caller=>"log"in options&&options.log?classifyLog(caller,options,parseOptions(ExitCodeFlag,options,["log","diff"])):replay(caller,parseOptions(
ReplayFlags,options,[])["evidence-dir"]))}export{Problem,classify,rework,watch};
