import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { arities, printed, type Subject, type Truth } from './truth.js';

/** getopt_long lists every option that an empty prefix could mean. */
export async function getoptTruth(program: Subject): Promise<Truth> {
  const [, possibilities = ''] = (await printed(program.run, ['--=x'])).split('possibilities:');
  return rootTruth(program, possibilities.split('\n')[0] ?? '', /'(--[\w-]+)'/g, /requires an argument/);
}

/** Names from the manual that is built into curl. With no address given, nothing is fetched. */
export async function curlTruth(program: Subject): Promise<Truth> {
  const manual = await printed(program.run, ['--manual']);
  const [, options = ''] = manual.split(/^OPTIONS$/m);
  return rootTruth(program, options, /^(?: {4}| {7})(?:-., )?(--[\w.-]+)(?: [<[].*)?$/gm, /requires parameter/);
}

/** Names from jq's manual page. */
export function jqTruth(program: Subject): Promise<Truth> {
  const page = readFileSync(join(program.executable, '../../share/man/man1/jq.1'), 'utf8').replaceAll('\\-', '-');
  return rootTruth(program, page, /^(?:\\fB-\w[^\\]*\\fR \/ )?\\fB(--[a-z][\w-]*).*:$/gm, /takes \w+ parameter/);
}

async function rootTruth({ run }: Subject, text: string, flag: RegExp, complaint: RegExp): Promise<Truth> {
  const flags = [...text.matchAll(flag)].map(([, name = '']) => name);
  const needsValue = await arities(flags, async (name) => complaint.test((await run([name])).stderr));
  return { commands: [{ path: [], needsValue }] };
}
