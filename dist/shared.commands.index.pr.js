import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var package_default={name:"codex-rework-gate",version:"1.3.0",description:"Runs Codex on a review comment and holds the reworks that were reverted or never prov\
en.",license:"MIT",type:"module",main:"dist/library.js",types:"dist/library.d.ts",exports:{".":{types:"./dist/library.d.ts",default:"./dist/library.js"},"./repo\
rt.schema.json":"./dist/report.schema.json","./verdict.schema.json":"./dist/verdict.schema.json","./package.json":"./package.json"},bin:{"rework-gate":"dist/cli\
.js"},files:["dist","action.yml"],engines:{node:">=26"},devDependencies:{"@actions/core":"^3.0.1","@actions/exec":"^3.0.0","@actions/github":"^9.1.1","@biomejs/\
biome":"^2.6.13","@commitlint/config-conventional":"^21.4.0","@commitlint/lint":"^21.4.0","@commitlint/load":"^21.4.0","@octokit/graphql-schema":"^16.0.0","@oct\
okit/openapi":"^24.0.0","@octokit/plugin-retry":"^8.1.1","@octokit/plugin-throttling":"^11.0.5","@octokit/webhooks-examples":"^7.6.1","@openai/codex":"0.182.0",
"@types/node":"^26.6.13","@types/proxy-from-env":"^1.0.4",ajv:"^8.21.0",bottleneck:"^2.19.5","csv-stringify":"^6.9.0",diff:"^10.0.1",esbuild:"^0.28.2","fast-che\
ck":"^5.0.1",graphql:"^17.2.0","https-proxy-agent":"^9.1.2",ignore:"^7.0.21",marked:"^18.4.6","p-limit":"^7.3.3","playwright-core":"^1.66.1","proxy-from-env":"^\
2.1.0","smol-toml":"^1.9.1",typescript:"^7.1.2",vitest:"^5.1.2",yaml:"^2.9.1",zod:"^4.7.4"},scripts:{build:"node scripts/build.ts && node scripts/generate-docs.\
ts",test:"vitest run --project quick --project main","test:quick":"vitest run --project quick",lint:"biome check --error-on-warnings",format:"biome check --writ\
e",typecheck:"tsc",demo:"node scripts/demo.ts",bench:"node bench/main.ts",pictures:"node scripts/pictures.ts","test:system":".ci/offline vitest run --project sy\
stem"},allowScripts:{esbuild:!1}};function cancellation(){let controller=new AbortController;for(let signal of["SIGINT","SIGTERM","SIGHUP"])process.on(signal,()=>controller.abort(signal));return controller.
signal}export{package_default,cancellation};
