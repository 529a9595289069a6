import { dataFile } from '../data-file.js';
import { type Books, booksSchema, type Profile } from './model.js';
import { sampleBooks } from './sample.js';

/** Every profile's books. */
export const store = dataFile('books', booksSchema, sampleBooks);

/** The profile with this label; by default the active one. */
export function profileOf(books: Books, label = books.active): Profile {
  return books.profiles.find((profile) => profile.label === label) ?? missing('profile', label);
}

/** The active profile, to read. */
export function readProfile(): Profile {
  return profileOf(store.read());
}

/** Changes the active profile and saves it. */
export function changeProfile<Result>(edit: (profile: Profile) => Result): Promise<Result> {
  return store.change((books) => edit(profileOf(books)));
}

/** Fails for a name that nothing has, and says where to find the right one. */
export function missing(kind: 'profile' | 'client' | 'invoice' | 'expense', name: string): never {
  throw new Error(`There is no ${kind} "${name}". See "books ${kind} list".`);
}
