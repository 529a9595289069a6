import * as z from 'zod/mini';
import { AMOUNT } from './money.js';

/** Each has two decimals. */
export const CURRENCIES = ['EUR', 'USD', 'GBP', 'MXN'] as const;
/** What an expense is for. */
export const CATEGORIES = ['equipment', 'office', 'software', 'travel', 'other'] as const;
/** The stages of an invoice. */
export const STATUSES = ['open', 'paid', 'void'] as const;

const amount = z.string().check(z.regex(AMOUNT));

const invoiceSchema = z.strictObject({
  id: z.string(),
  client: z.string(),
  date: z.iso.date(),
  due: z.iso.date(),
  net: amount,
  tax: amount,
  status: z.enum(STATUSES),
  description: z.string(),
});

/** An expense before it has an id. */
export const expenseDraftSchema = z.strictObject({
  date: z.iso.date(),
  amount,
  category: z._default(z.enum(CATEGORIES), 'other'),
  description: z.string(),
  tags: z._default(z.array(z.string()), []),
});

const profileSchema = z.strictObject({
  label: z.string(),
  currency: z.enum(CURRENCIES),
  taxId: z.optional(z.string()),
  clients: z.array(z.strictObject({ name: z.string(), email: z.optional(z.string()) })),
  invoices: z.array(invoiceSchema),
  expenses: z.array(z.strictObject({ id: z.string(), ...expenseDraftSchema.shape })),
  /** Counted apart from the list, so that a deleted expense's id is never used again. */
  expensesAdded: z.int(),
});

/** The data file. */
export const booksSchema = z.strictObject({
  version: z.literal(1),
  active: z.string(),
  profiles: z.array(profileSchema),
});

export type Books = z.infer<typeof booksSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Invoice = z.infer<typeof invoiceSchema>;
export type ExpenseDraft = z.infer<typeof expenseDraftSchema>;
