import { inSchemaOrder, type Parameter, type Verb } from '@verbport/schema-core';
import type { Entry, VerbView } from '@verbport/surface-policy';
import { EFFECTS } from '../call/plan.js';
import type { Scope } from '../host.js';
import { MAX_RESULT_LENGTH, refusalResult, type ToolResult, toResult } from '../result.js';
import { type ToolDeclaration, whenServed } from './declaration.js';
import { escapeHidden } from './escape-hidden.js';
import { countTokens, fitAll, fitFirst } from './fit-parameters.js';
import { shorten } from './parameter-lines.js';
import { byScore, mainFirst, relevanceTo } from './rank-parameters.js';
import { COMMAND } from './shared-parameters.js';
import { usageLine } from './usage-line.js';

/** The query that asks for every parameter. */
export const EVERYTHING = '*';

const MOST_TOKENS = 900;
const LONGEST_HEAD_LINE = 350;
// With every parameter, a line of the heading may take one part in this many of the result.
const WHOLE_HEAD_PARTS = 10;
// So that one long pattern does not hide the conditions after it.
const CONDITIONS_PER_LINE = 4;
// For the last line, which says what was left out.
const FOOT_TOKENS = 50;
const FOOT_BYTES = 400;

/** The input of `describe`. */
export interface DescribeInput {
  readonly command: string;
  readonly query?: string;
}

/** Shows how a verb is called. */
export const describeTool: ToolDeclaration<DescribeInput> = {
  description: () => "Show a command's parameters.",
  parameters: [COMMAND, { name: 'query', type: 'string' }],
  annotations: { readOnlyHint: true },
  run: whenServed((scope, input, { context }) => describe(scope, input, context.maxResultBytes)),
};

/** A verb's usage and its main parameters, or those that a query asks for. It never validates or runs. */
export function describe(
  scope: Scope,
  { command, query = '' }: DescribeInput,
  maxBytes = MAX_RESULT_LENGTH,
): ToolResult {
  const entry = scope.surface.find(command);
  if ('action' in entry) return refusalResult(entry);
  const view = scope.surface.view(entry);
  const { verb, standing } = view;
  if (standing.action === 'refuse') return refusalResult(standing);
  const keywords = query.trim();
  const isWhole = keywords === EVERYTHING;
  const head = headLines(scope, entry, view, isWhole ? maxBytes / WHOLE_HEAD_PARTS : LONGEST_HEAD_LINE);
  const isQuery = keywords !== '' && !isWhole;
  const wanted = isQuery ? matching(verb, keywords) : mainFirst(verb.parameters);
  if (wanted.length === 0) {
    const none =
      verb.parameters.length > 0 ? 'No parameter matches. Try other words, or "*" for all.' : 'No parameters.';
    return toResult([...head, none].join('\n'));
  }
  const costOf = isWhole ? Buffer.byteLength : countTokens;
  const size = (isWhole ? maxBytes - FOOT_BYTES : MOST_TOKENS - FOOT_TOKENS) - costOf(`${head.join('\n')}\n`);
  const all = fitAll(verb, isQuery ? wanted : inSchemaOrder(verb.parameters), { size, costOf }, isWhole);
  if (all) return toResult([...head, ...all].join('\n'));
  const { lines, unseen } = fitFirst(verb, wanted, { size, costOf });
  const ask = `${scope.host.toolNames.describe} ${JSON.stringify({ command: entry.id, query: 'keyword' })}`;
  const foot = `[${unseen > 0 ? `And ${unseen} more. ` : ''}To look one up: ${ask}${isWhole ? '' : ', or "*" for all'}]`;
  return toResult([...head, ...lines, foot].join('\n'));
}

function headLines({ sourceOf }: Scope, entry: Entry, view: VerbView, length: number): string[] {
  const { verb } = view;
  const lines = [
    ...(sourceOf(entry.source).program && verb.parameters.length > 0 ? [usageLine(entry.id, verb)] : []),
    ...effectLines(view, length / CONDITIONS_PER_LINE),
    ...(verb.aliases?.length ? [`Aliases: ${verb.aliases.join(', ')}`] : []),
  ];
  return [headline(entry, view, length), ...lines.map((line) => shorten(line, length))].map(escapeHidden);
}

function matching({ parameters }: Verb, keywords: string): Parameter[] {
  const relevance = relevanceTo(keywords);
  return byScore(
    parameters.filter((parameter) => relevance(parameter) > 0),
    relevance,
  );
}

/** A verb's id, its effect and its summary, on one line. */
export function headline({ id }: Entry, { verb, effect, standing }: VerbView, summaryLength: number): string {
  const summary = shorten(verb.summary, summaryLength);
  return `${id} [${effect}${standing.action === 'ask' ? ', needs approval' : ''}]${summary && `: ${summary}`}`;
}

function effectLines({ changes, effect: bare, highestEffect }: VerbView, conditionLength: number): string[] {
  const lines = EFFECTS.flatMap((effect) => {
    const conditions = new Set(
      changes.filter((change) => change.effect === effect).map(({ when }) => shorten(when, conditionLength)),
    );
    const text = `It is ${effect} when ${[...conditions].join('; or ')}.`;
    return conditions.size > 0 ? text : [];
  });
  // An empty call may be the very one that a rule lowers.
  const isExplained = highestEffect === bare || changes.some(({ effect }) => effect === highestEffect);
  return isExplained ? lines : [...lines, `Otherwise it is ${highestEffect}.`];
}
