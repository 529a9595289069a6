import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from '@verbport/runner';
import { messageOf, oneLine, setupError } from '@verbport/schema-core';

/** A Markdown file that is offered as a prompt. */
export interface Workflow {
  readonly name: string;
  readonly description: string;
  /** One for each `{{name}}` in the text. `{{name?}}` is optional. */
  readonly arguments: readonly { readonly name: string; readonly required: boolean }[];
  readonly text: string;
}

const PLACEHOLDER = /\{\{\s*([\p{L}\p{N}_-]+)(\?)?\s*\}\}/gu;
const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s;

/** Reads each `.md` file of a folder, in the order of their names. */
export function readWorkflows(folder: string): Workflow[] {
  return listFolder(folder)
    .filter((name) => /^[^.].*\.md$/i.test(name))
    .sort()
    .map((name) => parseWorkflow(name.slice(0, -'.md'.length), readTextFile(join(folder, name))));
}

/** A workflow's text with its arguments put in. A value is never searched for placeholders of its own. */
export function fillWorkflow({ text }: Workflow, values: Readonly<Record<string, string>>): string {
  return text.replace(PLACEHOLDER, (_, name: string) => (Object.hasOwn(values, name) ? (values[name] ?? '') : ''));
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    throw setupError('missing_file', `"workflows" must name a folder of Markdown files: ${messageOf(error)}`);
  }
}

function parseWorkflow(name: string, source: string): Workflow {
  const text = source.replace(FRONT_MATTER, '').trimStart();
  const declared = readDescription(FRONT_MATTER.exec(source)?.[1] ?? '');
  const required = new Map<string, boolean>();
  for (const [, argument = '', optional] of text.matchAll(PLACEHOLDER)) {
    required.set(argument, required.get(argument) || !optional);
  }
  return {
    name,
    description: declared ?? oneLine(text).replace(/^#+ /, ''),
    arguments: [...required].map(([argument, isRequired]) => ({ name: argument, required: isRequired })),
    text,
  };
}

// The one key that is read, so no YAML parser is loaded: plain, quoted, or a block that goes on in indented lines.
function readDescription(frontMatter: string): string | undefined {
  const value = /^description:[ \t]*(?:[>|][+-]?(?=\s*\n))?(.*(?:\n[ \t].*)*)/m.exec(frontMatter)?.[1] ?? '';
  return (
    value
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2') || undefined
  );
}
