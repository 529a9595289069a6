import meow from 'meow';

const help = `
  Usage
    $ shop <key> [files...]

  Options
    --label, -l <text>  A label
    --tag <text>        A tag; can be repeated
    --force             Overwrite
`;
const { input, flags } = meow(help, {
  importMeta: import.meta,
  flags: {
    label: { type: 'string', shortFlag: 'l' },
    tag: { type: 'string', isMultiple: true },
    force: { type: 'boolean' },
  },
});
console.log(JSON.stringify({ path: [], values: { ...flags, key: input[0], files: input.slice(1) } }));
