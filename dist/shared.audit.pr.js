import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{createClient}from"./shared.audit.index.pr.js";import{log}from"./shared.audit.commands.pr.js";import{string}from"./shared.audit.commands.index.library.pr.js";import{Problem}from"./shared.audit.cli.commands.index.library.pr.js";var RepositoryName=string().normalize("NFKC").regex(/^[\w.-]+\/[\w.-]+$/,"Give it as OWNER/NAME.");function connect(repository){let{GITHUB_TOKEN,GITHUB_API_URL:apiUrl,
GITHUB_GRAPHQL_URL:graphqlUrl,GITHUB_SERVER_URL}=process.env,token=GITHUB_TOKEN?.trim();if(!token)throw new Problem("GITHUB_TOKEN is not set.","Set it to a toke\
n that can read the repository and its pull requests, such as the one from `gh auth token`.");let serverUrl=GITHUB_SERVER_URL||new URL(apiUrl||"https://github.c\
om").origin.replace("//api.","//");return{client:createClient(token,repository,{apiUrl,graphqlUrl},log),token,serverUrl}}export{RepositoryName,connect};
