const { Command, Option } = require('commander');

require('./run-batch.cjs')(async ({ argv }, isBatch) => {
  let received = null;
  const shop = new Command('shop').option('-p, --profile <name>');
  if (isBatch) shop.exitOverride();
  shop
    .command('sync [target]')
    .alias('up')
    .addOption(new Option('-e, --env <name>').choices(['staging', 'production', 'test']).default('staging'))
    .addOption(new Option('--mode <mode>').choices(['keep', 'delete']).default('delete'))
    .option('--no-prune')
    .option('-s, --skip-tests')
    .option('-n, --dry-run')
    .option('-f, --force')
    .option('-t, --tag <tags...>')
    .option('-c, --color [when]')
    .addOption(new Option('--fast').implies({ skipTests: true, env: 'production', dryRun: false }))
    .addOption(new Option('--preview').implies({ dryRun: true }))
    .addOption(new Option('--no-safe').implies({ force: true }))
    .action((target, { skipTests, dryRun, ...rest }) => {
      received = { verb: 'sync', target, skip_tests: skipTests, dry_run: dryRun, ...rest, ...shop.opts() };
    });
  shop
    .command('purge')
    .alias('zap')
    .action(() => {
      received = { verb: 'purge' };
    });
  shop.parse(argv, { from: 'user' });
  return received;
});
