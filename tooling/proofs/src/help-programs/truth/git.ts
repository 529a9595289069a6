import { printed, type Subject, type TrueCommand, type Truth } from './truth.js';

const DOCUMENTED = [
  'mainporcelain',
  'ancillarymanipulators',
  'ancillaryinterrogators',
  'foreignscminterface',
  'plumbingmanipulators',
  'plumbinginterrogators',
  'synchingrepositories',
  'purehelpers',
];

/** The lists that git gives its own completion script: installed, documented commands, and their options. */
export async function gitTruth({ run }: Subject): Promise<Truth> {
  const words = async (...args: string[]): Promise<string[]> => (await printed(run, args)).trim().split(/\s+/);
  const installed = await words('--list-cmds=main');
  const withHelper = await words('--list-cmds=parseopt');
  const documented = await words(`--list-cmds=${DOCUMENTED.map((name) => `list-${name}`).join(',')}`);
  const commands: TrueCommand[] = [];
  const opaque: string[] = [];
  const others = ['', ...installed, ...(await words('--list-cmds=others'))];
  for (const name of documented.filter((candidate) => candidate !== 'help' && installed.includes(candidate))) {
    const offered = withHelper.includes(name) ? await words(name, '--git-completion-helper') : [];
    const isList = offered.every((word) => /^[\w=.-]*$/.test(word));
    const children = isList ? offered.filter((word) => /^[a-z]/.test(word)) : [];
    if (children.length === 0) opaque.push(name);
    else others.push(...(await words(name, '--git-completion-helper-all')).map((word) => `${name} ${word}`));
    if (children.length === 0) commands.push({ path: [name], needsValue: isList ? aritiesOf(offered) : {} });
    for (const child of children) {
      const own = await words(name, child, '--git-completion-helper');
      commands.push({
        path: [name, child],
        needsValue: own.every((word) => word.startsWith('--')) ? aritiesOf(own) : {},
      });
    }
  }
  return { commands, others, opaque };
}

// The negations that the parser makes up come last, and are not counted.
function aritiesOf(offered: readonly string[]): Record<string, boolean> {
  const listed = offered.slice(0, offered.includes('--') ? offered.indexOf('--') : undefined);
  const flags = listed.filter(
    (word, index) => word.startsWith('--') && !isNegationOfEarlier(word, listed.slice(0, index)),
  );
  return Object.fromEntries(flags.map((word) => [word.replace(/=$/, ''), word.endsWith('=')]));
}

function isNegationOfEarlier(word: string, earlier: readonly string[]): boolean {
  const opposite = word.startsWith('--no-') ? word.replace('--no-', '--') : word.replace('--', '--no-');
  return earlier.some((other) => other.replace(/=$/, '') === opposite);
}
