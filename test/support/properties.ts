import * as fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_270_102), numRuns: 300 });
// Shrinking a slow property can outlast the test's timeout, which would then hide the counterexample.
fc.installGlobalPlugin(fc.interruptAfterTimeLimit(100_000, { failOnInterrupt: true }));
