import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, workspacePackages } from '@verbport/test-kit';
import Slugger from 'github-slugger';
import MarkdownIt, { type Token } from 'markdown-it';

/** A block of code in a page. */
export interface Block {
  readonly line: number;
  readonly language: string;
  /** The name of the file that the block is. */
  readonly title?: string;
  readonly text: string;
}

/** A Markdown page, with the parts of it that are checked. */
export interface Page {
  /** From the root. */
  readonly path: string;
  readonly blocks: readonly Block[];
  readonly links: readonly string[];
  readonly anchors: readonly string[];
}

const markdown = new MarkdownIt({ html: true });

/** The pages in the root and in docs/, and each package's README. */
export function readPages(): Page[] {
  const inFolder = (folder: string): string[] =>
    readdirSync(join(ROOT, folder))
      .filter((name) => name.endsWith('.md'))
      .map((name) => join(folder, name));
  const readmes = workspacePackages().map(({ folder }) => join(folder, 'README.md'));
  return [...inFolder(''), ...inFolder('docs'), ...readmes]
    .filter((path) => existsSync(join(ROOT, path)))
    .map((path) => parsePage(path, readFileSync(join(ROOT, path), 'utf8')));
}

/** Reads a page as GitHub does. */
export function parsePage(path: string, text: string): Page {
  const tokens = markdown.parse(text, {}).flatMap((token) => [token, ...(token.children ?? [])]);
  const headings = tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open');
  const slugger = new Slugger();
  return {
    path,
    blocks: tokens.filter(({ type }) => type === 'fence' || type === 'code_block').map(toBlock),
    links: tokens.flatMap(linksOf),
    anchors: headings.map(({ children }) => slugger.slug(children?.map(({ content }) => content).join('') ?? '')),
  };
}

function toBlock({ info, content, map }: Token): Block {
  // Anything else after the language, such as a misspelt title, leaves the language unknown.
  const [, language = info, title] = /^(\w+)(?: title="([^"]+)")?$/.exec(info) ?? [];
  return { line: (map?.[0] ?? 0) + 1, language, title, text: content };
}

function linksOf(token: Token): string[] {
  if (!token.type.startsWith('html_')) return [token.attrGet('href') ?? token.attrGet('src') ?? []].flat();
  return token.content.match(/(?<=\b(?:href|src|srcset)=")[^"]+/g) ?? [];
}
