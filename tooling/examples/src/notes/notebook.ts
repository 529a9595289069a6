import * as z from 'zod/mini';
import { dataFile } from '../data-file.js';

const noteSchema = z.strictObject({ id: z.int(), text: z.string(), tags: z.array(z.string()), pinned: z.boolean() });
const notebookSchema = z.strictObject({ version: z.literal(1), lastId: z.int(), notes: z.array(noteSchema) });

export type Note = z.infer<typeof noteSchema>;

/** Every note. */
export const notebook = dataFile('notes', notebookSchema, () => ({ version: 1 as const, lastId: 0, notes: [] }));

/** The note with this id. */
export function noteOf(notes: readonly Note[], id: number): Note {
  const note = notes.find((candidate) => candidate.id === id);
  if (!note) throw new Error('There is no note with that id. See "notes list".');
  return note;
}

/** Saves a new note, and gives its id. */
export function addNote(draft: Omit<Note, 'id'>): Promise<number> {
  return notebook.change((data) => {
    data.notes.push({ id: ++data.lastId, ...draft });
    return data.lastId;
  });
}

/** Prints one line for each note, the pinned ones first. */
export function printNotes(notes: readonly Note[]): void {
  const lines = notes
    .toSorted((a, b) => Number(b.pinned) - Number(a.pinned))
    .map(({ id, text, tags, pinned }) => [
      `${id}${pinned ? '*' : ''}`,
      text.split('\n')[0],
      ...tags.map((tag) => `#${tag}`),
    ]);
  console.log(lines.map((words) => words.join(' ')).join('\n') || 'No notes.');
}
