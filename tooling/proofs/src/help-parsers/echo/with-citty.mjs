import { runMain } from 'citty';

const put = {
  meta: { name: 'put', description: 'Store a file' },
  args: {
    key: { type: 'positional', description: 'Where' },
    file: { type: 'positional', description: 'What', required: false },
    label: { type: 'string', alias: 'l', description: 'A label' },
    size: { type: 'enum', options: ['small', 'large'], description: 'A size' },
    force: { type: 'boolean', description: 'Overwrite' },
  },
  run: ({ args }) => console.log(JSON.stringify({ path: ['put'], values: { ...args } })),
};
runMain({ meta: { name: 'shop', description: 'Keep a shop' }, subCommands: { put } });
