import yargs from 'yargs';
import { hideBin } from 'yargs/helpers';
import { reportError } from '../report-error.js';
import { addNote, notebook, noteOf, printNotes } from './notebook.js';

const ID = { type: 'number', demandOption: true, describe: 'The number of the note' } as const;
const TEXT = { type: 'string', demandOption: true, describe: 'What the note says' } as const;

const parser = yargs(hideBin(process.argv))
  .scriptName('notes')
  .version('1.0.0')
  .command(
    'add <text>',
    'Write down a new note',
    (command) =>
      command
        .positional('text', TEXT)
        .option('tag', { type: 'string', array: true, describe: 'Labels to find it by' })
        .option('pin', { type: 'boolean', default: false, describe: 'Keep it at the top of the list' }),
    async ({ text, tag = [], pin }) => console.log(`Added note ${await addNote({ text, tags: tag, pinned: pin })}.`),
  )
  .command(
    ['list', 'ls'],
    'List the notes, pinned ones first',
    (command) =>
      command
        .option('tag', { type: 'string', describe: 'Only those with this tag' })
        .option('containing', { type: 'string', describe: 'Only those that hold these words' }),
    ({ tag, containing = '' }) => {
      const tagged = notebook.read().notes.filter(({ tags }) => tag === undefined || tags.includes(tag));
      printNotes(tagged.filter(({ text }) => text.toLowerCase().includes(containing.toLowerCase())));
    },
  )
  .command(
    'show <id>',
    'Print the whole text of a note',
    (command) => command.positional('id', ID),
    ({ id }) => console.log(noteOf(notebook.read().notes, id).text),
  )
  .command(
    'edit <id> <text>',
    'Replace the text of a note',
    (command) => command.positional('id', ID).positional('text', TEXT),
    async ({ id, text }) => {
      await notebook.change(({ notes }) => Object.assign(noteOf(notes, id), { text }));
      console.log(`Changed note ${id}.`);
    },
  )
  .command(
    ['remove <id>', 'rm'],
    'Remove a note, for good',
    (command) => command.positional('id', ID),
    async ({ id }) => {
      await notebook.change(({ notes }) => notes.splice(notes.indexOf(noteOf(notes, id)), 1));
      console.log(`Removed note ${id}.`);
    },
  )
  .epilogue('The notes are in one JSON file in your data folder. Set NOTES_FILE to use another.')
  .demandCommand(1, 'Name a command. "notes --help" lists them.')
  .strict()
  .fail(false);

try {
  await parser.parseAsync();
} catch (error) {
  reportError(error);
}
