import { readWords } from '@verbport/schema-core';
import { expect, test } from 'vitest';
import { rootOf } from '../testing/paper-program.js';

test('an option that is another way to set a parameter says which', async () => {
  const { parameters } = await rootOf(`Usage: shop [options] <url> <file>

Options:
  -d, --delete          Delete it
  --force               Insist
  -D                    Shortcut for --delete --force.
  --wipe                Same as --delete, but slower
  --format <name>       Layout
  --old                 Be compatible (same as --format=v7)
  --layout <name>       Alias for --format
  --url <url>           What to fetch
  --file <file>         Patterns to use
  --config <file>       Read config from a file
`);
  expect(
    Object.fromEntries(parameters.flatMap(({ name, standsFor }) => (standsFor ? [[name, standsFor]] : []))),
  ).toEqual({
    d_upper: { delete: true, force: true },
    old: { format: 'v7' },
    layout: { format: null },
    format: { layout: null },
    url: { url_arg: null },
    url_arg: { url: null },
  });
  expect(parameters.filter(({ readsOptions }) => readsOptions).map(({ name }) => name)).toEqual(['config']);
});

test('a value that the help does not show to be optional, but may be, must be joined to its flag', async () => {
  const verb = await rootOf(`Delete things.

Options:
    --cascade='background':
\tMust be "background" or "orphan".

    --selector='':
\tWhat to match.

Usage:
  shop [TYPE] [NAME] [flags] [options]

Use "shop <command> --help" for more information about a given command.
`);
  const read = (line) => readWords([verb], line.split(' '));
  expect(read('--cascade ns prod').faults[0].message).toContain('Write --cascade=VALUE');
  expect(read('--cascade=orphan --selector a ns').input).toEqual({ cascade: 'orphan', selector: 'a', type: 'ns' });
});
