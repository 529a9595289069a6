import { type Fault, type Faults, type JsonObject, messageOf } from '@verbport/schema-core';
import type { Issue } from '../declaration.js';
import { flatName } from '../flat/names.js';
import { rebuild } from '../flat/rebuild.js';
import type { Prepared } from '../prepare.js';

const MOST_FAULTS = 20;

/** Rebuilds flat input and runs the author's validator on it. */
export async function checkInput(
  { layout, check, needsDefaults }: Prepared,
  input: JsonObject,
): Promise<{ readonly ok: true; readonly value: unknown } | Faults> {
  try {
    const verdict = await check(rebuild(layout, input, { withDefaults: needsDefaults }));
    if (!verdict.issues) return { ok: true, value: verdict.value };
    const names = layout.parameters.map(({ name }) => name);
    const faults = [...verdict.issues].slice(0, MOST_FAULTS).map((issue) => toFault(issue, names));
    return { ok: false, faults: faults.length > 0 ? faults : [{ message: 'The arguments were rejected.' }] };
  } catch (error) {
    return { ok: false, faults: [{ message: `The arguments could not be checked: ${sentence(messageOf(error))}` }] };
  }
}

function toFault({ message, path = [] }: Issue, names: readonly string[]): Fault {
  const keys = Array.from(path, (step) => String(typeof step === 'object' ? step.key : step));
  if (keys.length === 0) return { message: sentence(message) };
  const depth = keys.findLastIndex((_, index) => names.includes(flatName(keys.slice(0, index + 1)))) + 1 || keys.length;
  const parameter = flatName(keys.slice(0, depth));
  const inside = depth < keys.length ? ` at ${keys.slice(depth).join('.')}` : '';
  return { parameter, message: `"${parameter}"${inside}: ${sentence(message)}` };
}

function sentence(text: string): string {
  return text.replace(/[^.!?]$/, '$&.');
}
