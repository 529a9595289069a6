import type { Parameter, Verb } from '@verbport/schema-core';
import type { Entry } from '@verbport/surface-policy';
import type { Scope } from '../host.js';
import { toResult } from '../result.js';
import { type ToolAnswer, type ToolCall, type ToolDeclaration, whenServed } from './declaration.js';
import { headline } from './describe.js';
import { escapeHidden } from './escape-hidden.js';
import { firstThatFit } from './first-that-fit.js';
import { parameterLines } from './parameter-lines.js';
import { byScore, isNeeded, relevanceTo } from './rank-parameters.js';

const HITS_PER_PAGE = 5;
const LISTED_PER_PAGE = 50;
const MOST_PER_PAGE = 100;
// The last line of a page, which counts the hits and gives the cursor.
const COUNT_LINE_BYTES = 80;
const MOST_OPTIONS_EXPLAINED = 12;
const MOST_OPTIONS_NAMED = 20;

/** The input of `search`. */
export interface SearchInput {
  readonly query?: string;
  readonly limit?: number;
  readonly cursor?: string;
}

/** Finds verbs. Only the best hit comes with parameters, so options that verbs share are said once. */
export const searchTool: ToolDeclaration<SearchInput> = {
  description: ({ host }) => ['Find commands by what they do. No query lists all.', ...host.descriptions()].join('\n'),
  parameters: [
    { name: 'query', type: 'string' },
    { name: 'limit', type: 'integer' },
    { name: 'cursor', type: 'string' },
  ],
  annotations: { readOnlyHint: true },
  run: whenServed(search),
};

function search(scope: Scope, { query: raw = '', limit, cursor }: SearchInput, { context }: ToolCall): ToolAnswer {
  const { surface, host } = scope;
  const query = raw.trim();
  const offset = cursor ? Number.parseInt(cursor, 10) : 0;
  if (cursor && cursor !== cursorAt(offset, query)) {
    return { code: 'invalid_arguments', message: 'Send a cursor with the same query that gave it.' };
  }
  if (limit !== undefined && limit < 1) return { code: 'invalid_arguments', message: '"limit" must be at least 1.' };
  const hits = query ? surface.search(query) : surface.permitted();
  const size = Math.min(limit ?? (query ? HITS_PER_PAGE : LISTED_PER_PAGE), MOST_PER_PAGE);
  const wanted = hits.slice(offset, offset + size);
  const drawn = wanted.map((entry, index) =>
    escapeHidden(
      query && offset + index === 0 ? `${bestHit(scope, entry, query)}\n` : headline(entry, surface.view(entry), 100),
    ),
  );
  const room = (context.maxResultBytes ?? Infinity) - COUNT_LINE_BYTES;
  const bytesOf = (line = ''): number => Buffer.byteLength(line) + 1;
  const lines = firstThatFit(drawn, Math.max(room, bytesOf(drawn[0])), bytesOf);
  const page = wanted.slice(0, lines.length);
  const end = offset + page.length;
  const next = end < hits.length ? cursorAt(end, query) : undefined;
  const meta = {
    status: 'ok',
    commands: page.map(({ id }) => id),
    total: hits.length,
    ...(next && { cursor: next }),
  } as const;
  if (hits.length === 0) {
    const advice = `No command matches. Try other words, or call ${host.toolNames.search} with no query to list them all.`;
    return toResult(query ? advice : 'No command is permitted here.', meta);
  }
  const count = `${page.length} of ${hits.length}.${next ? ` More: cursor "${next}".` : ''}`;
  return toResult([...lines, count].join('\n'), meta);
}

function bestHit({ surface, host }: Scope, entry: Entry, query: string): string {
  const view = surface.view(entry);
  const { parameters } = view.verb;
  const explained = chooseExplained(parameters, query);
  const lines = linesOf(view.verb).filter(([name]) => explained.has(name));
  const rest = parameters.filter(({ name }) => !explained.has(name)).map(({ name }) => name);
  const unnamed = rest.length - MOST_OPTIONS_NAMED;
  const more = `${rest.slice(0, MOST_OPTIONS_NAMED).join(', ')}${unnamed > 0 ? ` and ${unnamed} more` : ''}`;
  return [
    headline(entry, view, 300),
    ...lines.map(([, line]) => line),
    ...(parameters.length === 0 ? ['No parameters.'] : []),
    ...(rest.length > 0 ? [`Also (see ${host.toolNames.describe}): ${more}`] : []),
  ].join('\n');
}

const drawnLines = new WeakMap<Verb, [string, string][]>();

function linesOf(verb: Verb): [name: string, line: string][] {
  const help = verb.parameters.length > MOST_OPTIONS_EXPLAINED ? 80 : 160;
  const lines = drawnLines.get(verb) ?? [...parameterLines(verb, { help, choices: 20 })];
  drawnLines.set(verb, lines);
  return lines;
}

// All that a call needs, then the options that the query speaks of, then the verb's own before its parents'.
function chooseExplained(parameters: readonly Parameter[], query: string): Set<string> {
  if (parameters.length <= MOST_OPTIONS_EXPLAINED) return new Set(parameters.map(({ name }) => name));
  const relevance = relevanceTo(query);
  const score = (parameter: Parameter): number => relevance(parameter) - (parameter.inherited ? 2.5 : 0);
  const needed = parameters.filter(isNeeded);
  const optional = byScore(
    parameters.filter((parameter) => !isNeeded(parameter)),
    score,
  );
  const fitsWhole = optional.length <= MOST_OPTIONS_EXPLAINED;
  const chosen = optional.filter((parameter) => fitsWhole || score(parameter) >= 0).slice(0, MOST_OPTIONS_EXPLAINED);
  return new Set([...needed, ...chosen].map(({ name }) => name));
}

// The check digits tie a cursor to its query.
function cursorAt(offset: number, query: string): string {
  let check = 0;
  for (const character of query) check = (check * 31 + (character.codePointAt(0) ?? 0)) % 997;
  return `${Math.abs(offset)}-${check}`;
}
