import { addDays, today } from './dates.js';
import type { Books, ExpenseDraft, Invoice } from './model.js';
import { percentOf } from './money.js';

/** What the books hold until the first change is saved: one made-up business, so that there is something to ask. */
export function sampleBooks(): Books {
  const demo = {
    label: 'Demo Studio',
    currency: 'EUR' as const,
    taxId: 'DEMO-0001',
    clients: [
      { name: 'Corner Bakery', email: 'bakery@example.com' },
      { name: 'Harbour Bikes', email: 'bikes@example.com' },
    ],
    invoices: [
      { ...invoice('INV-1', 75, '1200.00'), client: 'Corner Bakery', description: 'Logo', status: 'paid' as const },
      { ...invoice('INV-2', 45, '2450.50'), client: 'Harbour Bikes', description: 'Web shop' },
      { ...invoice('INV-3', 5, '380.00'), client: 'Corner Bakery', description: 'Menu cards' },
    ],
    expenses: [
      { id: 'EXP-1', ...expense(60, '899.00', 'equipment', 'Monitor') },
      { id: 'EXP-2', ...expense(20, '59.99', 'software', 'Font licence') },
      { id: 'EXP-3', ...expense(3, '42.30', 'travel', 'Train to a client') },
    ],
    expensesAdded: 3,
  };
  return { version: 1, active: demo.label, profiles: [demo] };
}

function invoice(id: string, daysAgo: number, net: string): Omit<Invoice, 'client' | 'description'> {
  const date = addDays(today(), -daysAgo);
  return { id, date, due: addDays(date, 30), net, tax: percentOf(net, '21'), status: 'open' };
}

function expense(
  daysAgo: number,
  amount: string,
  category: ExpenseDraft['category'],
  description: string,
): ExpenseDraft {
  return { date: addDays(today(), -daysAgo), amount, category, description, tags: [] };
}
