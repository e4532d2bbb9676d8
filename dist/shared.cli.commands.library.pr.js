import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{Problem}from"./shared.audit.cli.commands.index.library.pr.js";var NODE_OF_RUNNERS=24;function refuseOldNode(){let{node}=process.versions;if(Number.parseInt(node,10)<NODE_OF_RUNNERS)throw new Problem(`Node ${node} is too ol\
d.`,"Install Node 26 or later.")}export{refuseOldNode};
