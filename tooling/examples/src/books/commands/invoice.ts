import { type Command, Option } from 'commander';
import { addDays, during, type Period, today } from '../dates.js';
import { type Invoice, type Profile, STATUSES } from '../model.js';
import { percentOf } from '../money.js';
import { printFields, printTable } from '../print.js';
import { changeProfile, missing, readProfile } from '../store.js';
import { invoiceRow, totalOf } from '../totals.js';
import { parseAmount, parseDate, parseDays, parseRate, withPeriod } from '../values.js';
import { clientOf } from './client.js';

const ID_HELP = 'Its id, such as INV-2';

interface Terms {
  readonly description?: string;
  readonly date?: string;
  readonly dueDays: number;
  readonly taxRate: string;
}

/** Adds the verbs of `books invoice`. */
export function addInvoiceCommands(group: Command): void {
  withPeriod(group.command('list'))
    .description('List invoices')
    .addOption(new Option('--status <status>', 'Only those with this status').choices(STATUSES))
    .option('--client <name>', 'Only those of this client')
    .action(list);
  group.command('show').description('Show one invoice in full').argument('<id>', ID_HELP).action(show);
  group
    .command('create')
    .description('Issue an invoice, to bill a client')
    .argument('<client>', 'Name of an existing client')
    .argument('<amount>', 'Amount before tax, such as 1250.50', parseAmount)
    .option('--description <text>', 'What was sold')
    .option('--date <date>', 'Day of issue, as YYYY-MM-DD; today if left out', parseDate)
    .option('--due-days <days>', 'Days that the client has to pay', parseDays, 30)
    .option('--tax-rate <percent>', 'Tax to add, as a percentage', parseRate, '21')
    .action(create);
  group
    .command('pay')
    .description('Mark an open invoice as paid')
    .argument('<id>', ID_HELP)
    .action((id: string) => close(id, 'paid'));
  group
    .command('void')
    .alias('cancel')
    .description('Cancel an open invoice, for good')
    .argument('<id>', ID_HELP)
    .action((id: string) => close(id, 'void'));
}

function list(filter: Period & Partial<Pick<Invoice, 'status' | 'client'>>): void {
  const profile = readProfile();
  const name = filter.client === undefined ? undefined : clientOf(profile, filter.client).name;
  const invoices = during(filter, profile.invoices).filter(
    ({ status, client }) => status === (filter.status ?? status) && client === (name ?? client),
  );
  printTable(invoices.map(invoiceRow));
}

function show(id: string): void {
  const profile = readProfile();
  const invoice = invoiceOf(profile, id);
  printFields({ ...invoice, total: totalOf(invoice), currency: profile.currency });
}

async function create(client: string, net: string, terms: Terms): Promise<void> {
  const { description = '', date = today(), dueDays, taxRate } = terms;
  const message = await changeProfile((profile) => {
    if (!profile.taxId) throw new Error('An invoice needs your tax id. Set it with "books profile update --tax-id".');
    const invoice: Invoice = {
      id: `INV-${profile.invoices.length + 1}`,
      client: clientOf(profile, client).name,
      date,
      due: addDays(date, dueDays),
      net,
      tax: percentOf(net, taxRate),
      status: 'open',
      description,
    };
    profile.invoices.push(invoice);
    return `Issued ${invoice.id} to "${client}" for ${totalOf(invoice)} ${profile.currency}, due ${invoice.due}.`;
  });
  console.log(message);
}

async function close(id: string, status: Invoice['status']): Promise<void> {
  await changeProfile((profile) => {
    const invoice = invoiceOf(profile, id);
    if (invoice.status !== 'open') throw new Error(`${id} is ${invoice.status}, and only an open invoice can change.`);
    invoice.status = status;
  });
  console.log(`${id} is now ${status}.`);
}

function invoiceOf(profile: Profile, id: string): Invoice {
  return profile.invoices.find((invoice) => invoice.id === id) ?? missing('invoice', id);
}
