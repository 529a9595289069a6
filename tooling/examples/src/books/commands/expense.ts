import { text } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import * as z from 'zod/mini';
import { parseJson } from '../../data-file.js';
import { during, type Period, today } from '../dates.js';
import { CATEGORIES, type ExpenseDraft, expenseDraftSchema } from '../model.js';
import { printTable } from '../print.js';
import { changeProfile, missing, readProfile } from '../store.js';
import { parseAmount, parseDate, withPeriod } from '../values.js';

const IMPORT_SHAPE = '[{"date": "2025-03-31", "amount": "12.50", "description": "Paper", "category": "office"}]';

type Details = Pick<ExpenseDraft, 'category'> & { date?: string; tag?: string[] };

/** Adds the verbs of `books expense`. */
export function addExpenseCommands(group: Command): void {
  withPeriod(group.command('list'))
    .description('List expenses')
    .addOption(new Option('--category <name>', 'Only those in this category').choices(CATEGORIES))
    .option('--tag <tag>', 'Only those with this tag')
    .action(list);
  group
    .command('add')
    .description('Record an expense: a purchase or other money spent')
    .argument('<amount>', 'What was paid, such as 12.50', parseAmount)
    .argument('<description>', 'What it was for')
    .addOption(new Option('--category <name>', 'Its kind').choices(CATEGORIES).default('other'))
    .option('--date <date>', 'Day of payment, as YYYY-MM-DD; today if left out', parseDate)
    .option('--tag <tags...>', 'Labels to find it by')
    .action((amount: string, description: string, { category, date = today(), tag = [] }: Details) =>
      record([{ date, amount, category, description, tags: tag }]),
    );
  group
    .command('import')
    .description('Record many expenses from stdin, as a JSON list of {date, amount, description, category}')
    .action(async () => record(parseDrafts(await text(process.stdin))));
  group
    .command('delete')
    .description('Delete an expense, for good')
    .argument('<id>', 'Its id, such as EXP-2')
    .action(remove);
}

function list(filter: Period & { category?: string; tag?: string }): void {
  const expenses = during(filter, readProfile().expenses).filter(
    ({ category, tags }) => category === (filter.category ?? category) && (!filter.tag || tags.includes(filter.tag)),
  );
  printTable(expenses);
}

function parseDrafts(json: string): ExpenseDraft[] {
  const parsed = z.array(expenseDraftSchema).safeParse(parseJson(json));
  if (parsed.success) return parsed.data.map((draft) => ({ ...draft, amount: parseAmount(draft.amount) }));
  const places = parsed.error.issues.map(({ path }) => ['stdin', ...path].join('.'));
  throw new Error(`Nothing was recorded: check ${places.slice(0, 5).join(', ')}. Send a list like ${IMPORT_SHAPE}.`);
}

async function record(drafts: readonly ExpenseDraft[]): Promise<void> {
  const ids = await changeProfile((profile) => {
    const added = drafts.map((draft) => ({ id: `EXP-${++profile.expensesAdded}`, ...draft }));
    profile.expenses = [...profile.expenses, ...added];
    return added.map(({ id }) => id);
  });
  console.log(`Recorded ${ids.join(', ') || 'nothing'}.`);
}

async function remove(id: string): Promise<void> {
  await changeProfile(({ expenses }) => {
    const index = expenses.findIndex((expense) => expense.id === id);
    if (index < 0) missing('expense', id);
    expenses.splice(index, 1);
  });
  console.log(`Deleted ${id}.`);
}
