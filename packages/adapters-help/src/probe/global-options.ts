import type { OptionEntry } from '../page/page.js';
import type { Ask } from './asker.js';
import { pageOf } from './page-of.js';

/**
 * The options of a cobra program's root, from cobra's completion, for a program that keeps them out of its help.
 * Completion gives no arity, but the parser complains of a missing value before it looks at `--help`.
 */
export async function completedOptions(ask: Ask): Promise<OptionEntry[]> {
  const answer = await ask(['__complete', '-']);
  const lines = 'texts' in answer ? (answer.texts[0]?.split('\n') ?? []) : [];
  const rows = lines.map((line) => /^(-\S+?)=?(?: +(.*))?$/.exec(line)?.slice(1) ?? []);
  const options = rows.map(async ([flag = '', description = ''], index): Promise<OptionEntry[]> => {
    if (!flag.startsWith('--') || flag === '--help') return [];
    const [next = '', nextDescription] = rows[index + 1] ?? [];
    const flags = next.length === 2 && nextDescription === description ? [flag, next] : [flag];
    const reply = await ask(['--help', flag]);
    if ('problem' in reply) return [];
    const complains =
      'problem' in pageOf(reply, []) || reply.texts.some((text) => text.includes('flag needs an argument'));
    const placeholders = complains ? ['value'] : [];
    return [{ flags, placeholders, description, join: ' ', isValueOptional: false, repeats: false }];
  });
  return (await Promise.all(options)).flat();
}
