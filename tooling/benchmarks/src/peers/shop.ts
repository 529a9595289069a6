/** One command of the made-up program that every server serves. */
export interface ShopCommand {
  readonly group: string;
  readonly name: string;
  readonly summary: string;
  readonly options: readonly {
    readonly name: string;
    readonly type: 'string' | 'number' | 'boolean';
    readonly help: string;
  }[];
}

const NOUNS = `account address alert basket bucket carrier category cluster coupon customer device domain invoice
  license member message order payment product refund region report review secret shipment snapshot supplier ticket
  voucher webhook`.split(/\s+/);

const ACTIONS: Readonly<Record<string, string>> = {
  list: 'List every % that matches a filter',
  show: 'Show the details of one %',
  create: 'Create a new % in the current project',
  update: 'Change the settings of an existing %',
  delete: 'Delete one % permanently',
  export: 'Export % records to a file',
  import: 'Import % records from a file',
  archive: 'Archive one % so that it is hidden from lists',
  restore: 'Restore an archived %',
  copy: 'Copy one % to another project',
};

const OPTIONS: ShopCommand['options'] = [
  { name: 'id', type: 'string', help: 'Identifier of the %' },
  { name: 'project', type: 'string', help: 'Project that owns the %' },
  { name: 'label', type: 'string', help: 'Only touch a % with this label' },
  { name: 'format', type: 'string', help: 'Output format, such as table or json' },
  { name: 'limit', type: 'number', help: 'Largest number of records to handle' },
  { name: 'timeout', type: 'number', help: 'Seconds to wait for an answer' },
  { name: 'wait', type: 'boolean', help: 'Wait until the operation has finished' },
  { name: 'verbose', type: 'boolean', help: 'Print each step as it happens' },
];

/** This many commands of eight options each. Past 300, the groups come again under made-up prefixes. */
export function shopCommands(count: number): ShopCommand[] {
  const actions = Object.entries(ACTIONS);
  return Array.from({ length: count }, (_, index) => {
    const [name = '', summary = ''] = actions[index % actions.length] ?? [];
    const groupIndex = Math.floor(index / actions.length);
    const words = [prefix(Math.floor(groupIndex / NOUNS.length)), NOUNS[groupIndex % NOUNS.length]].filter(Boolean);
    const about = (text: string): string => text.replace('%', words.join(' '));
    const options = OPTIONS.map((option) => ({ ...option, help: about(option.help) }));
    return { group: words.join('-'), name, summary: about(summary), options };
  });
}

/** Thirty requests, one for each noun, with the command that each means among the first 300. */
export const REQUESTS = NOUNS.map((noun, index) => {
  const action = Object.keys(ACTIONS)[index % 10] ?? '';
  return { query: `${action} ${noun}`, path: [noun, action] };
});

function prefix(round: number): string {
  const syllables = ['ba', 'de', 'fi', 'ko', 'lu', 'mar', 'nov', 'tek'];
  return round === 0 ? '' : `${syllables[round % 8]}${syllables[Math.floor(round / 8) % 8]}x`;
}
