import { type Command, Option } from 'commander';
import { CURRENCIES, type Profile } from '../model.js';
import { printTable } from '../print.js';
import { changeProfile, profileOf, readProfile, store } from '../store.js';
import { parseName } from '../values.js';

/** Adds the verbs of `books profile`. */
export function addProfileCommands(group: Command): void {
  group.command('current').description('Show the active profile and whether it is ready, as JSON').action(current);
  group.command('list').description('List the profiles').action(list);
  group
    .command('create')
    .description('Create an empty profile for another business')
    .argument('<label>', 'What to call it', parseName)
    .addOption(new Option('--currency <code>', 'Currency of every amount').choices(CURRENCIES).default('EUR'))
    .option('--tax-id <id>', 'Tax number, needed to issue invoices', parseName)
    .action(create);
  group
    .command('use')
    .alias('switch')
    .description('Make another profile the active one')
    .argument('<label>', 'Its label')
    .action(use);
  group
    .command('update')
    .description('Set the tax id of the active profile')
    .requiredOption('--tax-id <id>', 'Tax number, needed to issue invoices', parseName)
    .action(update);
  group
    .command('delete')
    .description('Delete a profile and all its books, for good')
    .argument('<label>', 'Its label')
    .action(remove);
}

// The identity probe. It says that there is a tax id, never what it is.
function current(): void {
  const { label, currency, taxId } = readProfile();
  const identity = {
    active_profile: label,
    readiness: taxId ? 'ready' : 'incomplete',
    next_action: taxId ? null : 'Ask the user for the tax id, then set it with "books profile update".',
    facts: { tax_id_present: taxId !== undefined, currency },
  };
  console.log(JSON.stringify(identity));
}

function list(): void {
  const { active, profiles } = store.read();
  printTable(profiles.map(({ label, currency }) => ({ label, currency, active: label === active })));
}

async function create(label: string, options: Pick<Profile, 'currency' | 'taxId'>): Promise<void> {
  await store.change(({ profiles }) => {
    if (profiles.some((profile) => profile.label === label)) {
      throw new Error(`There is a profile "${label}" already. Choose another label.`);
    }
    profiles.push({ label, ...options, clients: [], invoices: [], expenses: [], expensesAdded: 0 });
  });
  console.log(`Created the profile "${label}". "books profile use" makes it the active one.`);
}

async function use(label: string): Promise<void> {
  await store.change((books) => Object.assign(books, { active: profileOf(books, label).label }));
  console.log(`The active profile is now "${label}".`);
}

async function update(options: Pick<Profile, 'taxId'>): Promise<void> {
  const { label } = await changeProfile((profile) => Object.assign(profile, options));
  console.log(`Set the tax id of "${label}".`);
}

async function remove(label: string): Promise<void> {
  await store.change((books) => {
    if (label === books.active) throw new Error(`"${label}" is active. Switch with "books profile use" first.`);
    books.profiles.splice(books.profiles.indexOf(profileOf(books, label)), 1);
  });
  console.log(`Deleted the profile "${label}".`);
}
