import { program } from 'commander';

program.name('shop').option('--profile <name>', 'whose shop');
program
  .command('put <key> [files...]')
  .description('store files')
  .option('-l, --label <text>', 'a label')
  .option('--tag <text...>', 'tags')
  .option('--when [time]', 'perhaps a time')
  .option('--force', 'overwrite')
  .option('-x <text>', 'an extra')
  .action((key, files, _, command) =>
    console.log(JSON.stringify({ path: ['put'], values: { ...command.optsWithGlobals(), key, files } })),
  );
program.parse();
