const { Config, run } = require('@oclif/core');

const loading = Config.load(__dirname);

require('../run-batch.cjs')(async ({ argv, stdin }, isBatch) => {
  if (!isBatch) return run(argv, __dirname);
  // One process stands for many, so each call's stdin goes where oclif keeps what it has read.
  process.stdin.isTTY = !stdin;
  globalThis.oclif = { stdinCache: stdin };
  return (await loading).runCommand(argv[0], argv.slice(1));
});
