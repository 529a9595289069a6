import { today } from './dates.js';
import type { Invoice } from './model.js';
import { sum } from './money.js';

/** What an invoice asks for, tax included. */
export function totalOf(invoice: Invoice): string {
  return sum([invoice.net, invoice.tax]);
}

/** The total of those invoices that are still open. */
export function owed(invoices: readonly Invoice[]): string {
  return sum(invoices.filter(({ status }) => status === 'open').map(totalOf));
}

/** Whether an invoice is open after its due date. */
export function isOverdue(invoice: Invoice): boolean {
  return invoice.status === 'open' && invoice.due < today();
}

/** The columns of an invoice in a list. */
export function invoiceRow(invoice: Invoice): Record<string, string> {
  const { id, client, date, due, status } = invoice;
  return { id, client, date, due, total: totalOf(invoice), status };
}
