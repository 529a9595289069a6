import type { Entry, VerbView } from '@verbport/surface-policy';
import { EFFECTS } from '../call/plan.js';
import type { Scope } from '../host.js';
import { MAX_RESULT_LENGTH, refusalResult, type ToolResult, toResult } from '../result.js';
import { type ToolDeclaration, whenServed } from './declaration.js';
import { escapeHidden } from './escape-hidden.js';
import { type LineLimits, parameterLines, shorten } from './parameter-lines.js';
import { COMMAND } from './shared-parameters.js';

const LONGEST_EFFECT_LINE = 1500;

// Tried in turn until the description fits in one result.
const DETAIL: readonly LineLimits[] = [
  { help: 2000, choices: 500 },
  { help: 200, choices: 50 },
  { help: 60, choices: 20 },
  { help: 25, choices: 10 },
  { help: 0, choices: 5 },
];

/** Shows how a verb is called. */
export const describeTool: ToolDeclaration<{ readonly command: string }> = {
  description: () => "Show a command's parameters.",
  parameters: [COMMAND],
  annotations: { readOnlyHint: true },
  run: whenServed((scope, { command }) => describe(scope, command)),
};

/** A verb's description. It never validates or runs. */
export function describe({ surface }: Scope, command: string): ToolResult {
  const entry = surface.find(command);
  if ('action' in entry) return refusalResult(entry);
  const view = surface.view(entry);
  const { verb, standing } = view;
  if (standing.action === 'refuse') return refusalResult(standing);
  const head = [
    headline(entry, view, 1000),
    ...effectLines(view),
    verb.aliases?.length && `Aliases: ${verb.aliases.join(', ')}`,
    verb.parameters.length === 0 && 'No parameters.',
  ].filter(Boolean);
  let text = '';
  for (const limits of DETAIL) {
    text = escapeHidden([...head, ...parameterLines(verb, limits).values()].join('\n'));
    if (text.length <= MAX_RESULT_LENGTH) return toResult(text);
  }
  const note = '\nThe rest does not fit. A search that names this command and an option shows that option.';
  return toResult(text.slice(0, text.lastIndexOf('\n', MAX_RESULT_LENGTH - note.length)) + note);
}

/** A verb's id, its effect and its summary, on one line. */
export function headline({ id }: Entry, { verb, effect, standing }: VerbView, summaryLength: number): string {
  const summary = shorten(verb.summary, summaryLength);
  return `${id} [${effect}${standing.action === 'ask' ? ', needs approval' : ''}]${summary && `: ${summary}`}`;
}

function effectLines({ changes, effect: bare, highestEffect }: VerbView): string[] {
  const lines = EFFECTS.flatMap((effect) => {
    const conditions = new Set(changes.filter((change) => change.effect === effect).map(({ when }) => when));
    const text = `It is ${effect} when ${[...conditions].join('; or ')}.`;
    return conditions.size > 0 ? shorten(text, LONGEST_EFFECT_LINE) : [];
  });
  // An empty call may be the very one that a rule lowers.
  const isExplained = highestEffect === bare || changes.some(({ effect }) => effect === highestEffect);
  return isExplained ? lines : [...lines, `Otherwise it is ${highestEffect}.`];
}
