import { isRecord } from '@verbport/schema-core';
import { estimateTokens } from '../report/token-estimate.js';
import { count, someOf } from '../terminal/phrases.js';
import type { Finding } from './finding.js';

// The tightest limits among the common clients.
const MOST_TOOLS = 100;
const MOST_DESCRIPTION_BYTES = 2048;
const MOST_SCHEMA_BYTES = 5000;
const LONGEST_SAFE_NAME = 40;

const COSTLY_TOKENS = 10_000;

const LIST_FEWER = 'List fewer verbs as tools: use the "core" surface, with fewer "core" selectors and toolsets.';

/** A tool as `tools/list` gives it. */
export interface ListedTool {
  readonly name: string;
  readonly description?: string;
  readonly inputSchema: unknown;
}

/** Holds the listed tools against what clients accept, and says what they cost. */
export function checkTools(tools: readonly ListedTool[]): Finding[] {
  const findings = [
    ...warnOf(tools, 'names', ({ name }) => name.length > LONGEST_SAFE_NAME, {
      problem: `Some clients refuse a name of over ${LONGEST_SAFE_NAME} characters once they add their prefix`,
      fix: 'Lower "toolNameLength", or shorten "prefix".',
    }),
    ...warnOf(tools, 'schemas', ({ description = '' }) => Buffer.byteLength(description) > MOST_DESCRIPTION_BYTES, {
      problem: `Claude Code cuts a description at ${MOST_DESCRIPTION_BYTES} bytes`,
      fix: 'Save "verbport inspect --json", shorten the summary there, and name that file in "catalog".',
    }),
    ...warnOf(
      tools,
      'schemas',
      ({ inputSchema }) => Buffer.byteLength(JSON.stringify(inputSchema)) > MOST_SCHEMA_BYTES,
      {
        problem: `Codex drops the help from a schema of over ${MOST_SCHEMA_BYTES} bytes`,
        fix: 'Deny the parameters that the agent does not need, or leave these verbs to search.',
      },
    ),
    ...warnOf(tools, 'schemas', ({ inputSchema }) => !isPortable(inputSchema), {
      problem: 'Gemini refuses dotted names, unions and choices that are not text',
      fix: 'For such a client, serve with --schema-profile portable.',
    }),
  ];
  if (tools.length > MOST_TOOLS) {
    const message = `${tools.length} tools are listed, and some clients take at most ${MOST_TOOLS}.`;
    findings.push({ check: 'schemas', level: 'warning', message, fix: LIST_FEWER });
  }
  if (!findings.some(({ check }) => check === 'schemas')) {
    findings.push({ check: 'schemas', level: 'ok', message: "Every listed tool is within clients' limits." });
  }
  return [...findings, checkCost(tools)];
}

function warnOf(
  tools: readonly ListedTool[],
  check: string,
  isAtFault: (tool: ListedTool) => boolean,
  { problem, fix }: { readonly problem: string; readonly fix: string },
): Finding[] {
  const names = tools.filter(isAtFault).map(({ name }) => name);
  return names.length > 0 ? [{ check, level: 'warning', message: `${problem}: ${someOf(names)}.`, fix }] : [];
}

function isPortable(schema: unknown): boolean {
  if (!isRecord(schema) || typeof schema.type !== 'string' || 'anyOf' in schema) return false;
  const choices = Array.isArray(schema.enum) ? schema.enum : [];
  const fields = Object.entries(isRecord(schema.properties) ? schema.properties : {});
  return (
    choices.every((choice) => typeof choice === 'string' && choice !== '') &&
    (schema.type !== 'array' || isPortable(schema.items)) &&
    fields.every(([name, field]) => /^\w+$/.test(name) && isPortable(field))
  );
}

function checkCost(tools: readonly ListedTool[]): Finding {
  const tokens = estimateTokens(tools);
  const message = `Listing ${count(tools.length, 'tool')} costs about ${tokens} tokens in every request to the model.`;
  return tokens > COSTLY_TOKENS
    ? { check: 'tokens', level: 'warning', message, fix: LIST_FEWER }
    : { check: 'tokens', level: 'ok', message };
}
