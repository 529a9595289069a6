const yargs = require('yargs/yargs');

const OPTIONS = {
  env: { alias: 'e', type: 'string', choices: ['staging', 'production', 'test'], default: 'staging' },
  mode: { type: 'string', choices: ['keep', 'delete'], default: 'delete' },
  prune: { type: 'boolean', default: true },
  'skip-tests': { alias: 's', type: 'boolean' },
  'dry-run': { alias: 'n', type: 'boolean' },
  force: { alias: 'f', type: 'boolean' },
  color: { alias: 'c' },
  tag: { alias: 't', type: 'string', array: true },
};

require('./run-batch.cjs')(async ({ argv }, isBatch) => {
  let received = null;
  const build = (sync) => sync.positional('target', { type: 'string' }).options(OPTIONS).config('config');
  yargs(argv)
    .scriptName('shop')
    .exitProcess(!isBatch)
    .fail(false)
    .option('profile', { alias: 'p', type: 'string' })
    .command(['sync [target]', 'up'], 'Sync', build, ({ skipTests, dryRun, ...rest }) => {
      received = { verb: 'sync', skip_tests: skipTests, dry_run: dryRun, ...rest };
    })
    .command(['purge', 'zap'], 'Purge', {}, () => {
      received = { verb: 'purge' };
    })
    .demandCommand()
    .parse();
  return received;
});
