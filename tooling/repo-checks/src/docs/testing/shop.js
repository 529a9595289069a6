// Stands for the reader's own program, wherever a page speaks of shop.js.
import { Command } from 'commander';

const program = new Command('shop').option('--format <format>', 'text or json').option('--debug', 'Say more');
const print = (value) => console.log(JSON.stringify(value));

const order = program.command('order').description('Work with orders');
order
  .command('list')
  .description('List the open orders')
  .action(() => print([{ id: '7' }]));
order
  .command('refund <id>')
  .description('Pay an order back')
  .action((id) => print({ refunded: id }));
program
  .command('deploy')
  .description('Publish the shop')
  .option('--env <name>', 'Where to')
  .action(({ env }) => print({ deployed: env }));

program.parse();
