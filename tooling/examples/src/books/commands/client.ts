import type { Command } from 'commander';
import type { Profile } from '../model.js';
import { printFields, printTable } from '../print.js';
import { changeProfile, missing, readProfile } from '../store.js';
import { owed } from '../totals.js';
import { parseName } from '../values.js';

/** Adds the verbs of `books client`. */
export function addClientCommands(group: Command): void {
  group
    .command('list')
    .description('List the clients')
    .action(() => printTable(readProfile().clients));
  group
    .command('show')
    .description('Show a client and how much they owe')
    .argument('<name>', 'Their name')
    .action(show);
  group
    .command('add')
    .description('Add a client, so that this customer can be billed')
    .argument('<name>', 'Their name', parseName)
    .option('--email <address>', 'Where their invoices go')
    .action(add);
  group
    .command('remove')
    .description('Remove a client who has no invoices')
    .argument('<name>', 'Their name')
    .action(remove);
}

/** The client with this name. */
export function clientOf(profile: Profile, name: string): Profile['clients'][number] {
  return profile.clients.find((client) => client.name === name) ?? missing('client', name);
}

function show(name: string): void {
  const profile = readProfile();
  const invoices = profile.invoices.filter(({ client }) => client === name);
  printFields({ ...clientOf(profile, name), invoices: invoices.map(({ id }) => id), owes: owed(invoices) });
}

async function add(name: string, options: { email?: string }): Promise<void> {
  await changeProfile(({ clients }) => {
    if (clients.some((client) => client.name === name)) throw new Error(`There is a client "${name}" already.`);
    clients.push({ name, ...options });
  });
  console.log(`Added the client "${name}".`);
}

async function remove(name: string): Promise<void> {
  await changeProfile((profile) => {
    if (profile.invoices.some(({ client }) => client === name)) {
      throw new Error(`"${name}" has invoices, so their record must be kept.`);
    }
    profile.clients.splice(profile.clients.indexOf(clientOf(profile, name)), 1);
  });
  console.log(`Removed the client "${name}".`);
}
