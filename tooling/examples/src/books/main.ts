import { Command } from 'commander';
import { reportError } from '../report-error.js';
import { addClientCommands } from './commands/client.js';
import { addExpenseCommands } from './commands/expense.js';
import { addInvoiceCommands } from './commands/invoice.js';
import { addProfileCommands } from './commands/profile.js';
import { addReportCommands } from './commands/report.js';

const program = new Command('books')
  .description('Keep the books of a small business')
  .version('1.0.0')
  .addHelpText('after', '\nThe data is in one JSON file in your data folder. Set BOOKS_FILE to use another.');

addReportCommands(program);
addProfileCommands(program.command('profile').description('Manage the businesses whose books are kept'));
addClientCommands(program.command('client').description('Manage the customers that are billed'));
addInvoiceCommands(program.command('invoice').description('Manage invoices'));
addExpenseCommands(program.command('expense').description('Manage expenses'));

await program.parseAsync().catch(reportError);
