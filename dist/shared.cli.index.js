import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function cancellation(){let controller=new AbortController;for(let signal of["SIGINT","SIGTERM","SIGHUP"])process.on(signal,()=>controller.abort(signal));return controller.
signal}export{cancellation};
