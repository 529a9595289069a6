import sade from 'sade';

sade('shop')
  .option('--profile', 'Whose shop')
  .command('order put <key> [file]', 'Store a file')
  .option('-l, --label', 'A label', 'plain')
  .option('--force', 'Overwrite', false)
  .action((key, file, options) =>
    console.log(JSON.stringify({ path: ['order', 'put'], values: { ...options, key, file } })),
  )
  .parse(process.argv);
