import type { Command } from 'commander';
import { during, type Period } from '../dates.js';
import { CATEGORIES, type Invoice, type Profile } from '../model.js';
import { fromCents, sum, toCents } from '../money.js';
import { printFields, printTable } from '../print.js';
import { readProfile } from '../store.js';
import { invoiceRow, isOverdue, owed } from '../totals.js';
import { withPeriod } from '../values.js';

/** Adds `books overview` and the verbs of `books report`. */
export function addReportCommands(program: Command): void {
  program.command('overview').description('Show the state of the books at a glance').action(overview);
  const group = program.command('report').description('Sum up the books');
  withPeriod(group.command('profit')).description('Report income, expenses and profit or loss').action(profit);
  withPeriod(group.command('tax')).description('Report the sales tax (VAT) that was charged').action(tax);
  withPeriod(group.command('spending')).description('Report how much was spent in each category').action(spending);
  group
    .command('overdue')
    .description('Report the unpaid invoices that are late')
    .action(() => printTable(readProfile().invoices.filter(isOverdue).map(invoiceRow)));
}

function overview(): void {
  const { label, currency, clients, invoices, expenses } = readProfile();
  printFields({
    profile: label,
    currency,
    clients: clients.length,
    invoices: invoices.length,
    unpaid: owed(invoices),
    overdue: owed(invoices.filter(isOverdue)),
    spent: sum(expenses.map(({ amount }) => amount)),
  });
}

function profit(period: Period): void {
  const profile = readProfile();
  const income = sum(issued(profile, period).map(({ net }) => net));
  const expenses = sum(during(period, profile.expenses).map(({ amount }) => amount));
  printFields({ income, expenses, profit: fromCents(toCents(income) - toCents(expenses)), currency: profile.currency });
}

function tax(period: Period): void {
  const profile = readProfile();
  const invoices = issued(profile, period);
  const taxable = sum(invoices.map(({ net }) => net));
  printFields({ taxable, tax: sum(invoices.map((invoice) => invoice.tax)), currency: profile.currency });
}

function spending(period: Period): void {
  const expenses = during(period, readProfile().expenses);
  const spentOn = (name: string): string =>
    sum(expenses.filter(({ category }) => category === name).map(({ amount }) => amount));
  printTable(CATEGORIES.map((category) => ({ category, spent: spentOn(category) })));
}

function issued(profile: Profile, period: Period): Invoice[] {
  return during(period, profile.invoices).filter(({ status }) => status !== 'void');
}
