import { cac } from 'cac';

const shop = cac('shop').option('--profile <name>', 'Whose shop').help();
shop.command('drop', 'Drop everything').action(() => console.log('{ "path": ["drop"] }'));
shop
  .command('put <key> [...files]', 'Store files')
  .option('-l, --label <text>', 'A label')
  .option('--when [time]', 'Perhaps a time')
  .option('--force', 'Overwrite')
  .option('-x <text>', 'An extra')
  .action((key, files, options) => console.log(JSON.stringify({ path: ['put'], values: { ...options, key, files } })));
shop.parse();
