import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var Problem=class extends Error{constructor(cause,remedy){super(`${cause} ${remedy}`.replace(/\s+/g," "))}},TooManyFiles=class extends Problem{constructor(){super(
"This process may not open any more files.","Raise `ulimit -n`, or rework fewer findings at once.")}};function messageOf(error){return error instanceof Error?error.
message:String(error)}function isSystemError(error){return error instanceof Error&&"syscall"in error}function explain(error){return isSystemError(error)&&error.
code==="EMFILE"?new TooManyFiles().message:isSystemError(error)?`${error.message}. Check that path, its permissions and the free space.`:error instanceof Error&&
!(error instanceof Problem)?error.stack??error.message:messageOf(error)}async function allOrFirstError(promises){return await Promise.allSettled(promises),Promise.
all(promises)}export{Problem,TooManyFiles,messageOf,isSystemError,explain,allOrFirstError};
