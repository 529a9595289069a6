import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { readTextFile } from '@verbport/runner';
import { messageOf, oneLine, setupError } from '@verbport/schema-core';
import { yamlPath } from '../yaml-path.js';

/** A Markdown file that is offered as a prompt. */
export interface Workflow {
  readonly name: string;
  readonly description: string;
  /** One for each `{{name}}` in the text. `{{name?}}` is optional. */
  readonly arguments: readonly { readonly name: string; readonly required: boolean }[];
  readonly text: string;
}

/** As much of the `yaml` package as is used. */
interface YamlParser {
  readonly parseDocument: (
    text: string,
    options: object,
  ) => {
    readonly get: (key: string, asNode: true) => { readonly value?: unknown; readonly range: number[] } | undefined;
  };
}

const PLACEHOLDER = /\{\{\s*([\p{L}\p{N}_-]+)(\?)?\s*\}\}/gu;
// Text that is pasted from a web page has these, and YAML takes them for letters.
const NO_BREAK_SPACE = '\u00a0';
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
  const frontMatter = FRONT_MATTER.exec(source)?.[1];
  const declared = frontMatter ? readDescription(frontMatter.replaceAll(NO_BREAK_SPACE, ' ')) : undefined;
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

// The parser is a bundle of its own, so that only a server with front matter pays to load it.
function readDescription(frontMatter: string): string | undefined {
  const yaml: YamlParser = createRequire(import.meta.url)(yamlPath());
  const node = yaml.parseDocument(frontMatter, { schema: 'failsafe' }).get('description', true);
  // To YAML, `description: Fix: the build` is a mistake or a map. Its author meant the text.
  const text = typeof node?.value === 'string' ? node.value : node && frontMatter.slice(node.range[0], node.range[1]);
  return text?.replace(/\s+/g, ' ').trim() || undefined;
}
