// The build without Redis, which Octokit's plugins bundle anyway, ships no declarations of its own.
declare module "bottleneck/light.js" {
  export { default } from "bottleneck";
}
