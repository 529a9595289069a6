import type { TextRange } from '@verbport/schema-core';

/** What we use of a secretlint rule. Its own engine is asynchronous, and output is masked as it is written. */
interface ShapeRule {
  readonly meta: { readonly id: string };
  readonly create: (context: object, options: object) => { readonly file?: (source: object) => unknown };
}

interface FoundToken {
  readonly range: TextRange;
  readonly message: { readonly id: string; readonly found: Readonly<Record<string, unknown>> };
}

const URL_PASSWORD = /^[^/]*\/\/[^:/]*:([^@]+)@/d;

/** Loads secretlint's recommended rules, and gives the function that finds their tokens and keys in a text. */
export async function loadTokenShapes(): Promise<(text: string) => TextRange[]> {
  const { rules } = await import('@secretlint/secretlint-rule-preset-recommend');
  let findings: FoundToken[] = [];
  const context = {
    createTranslator:
      () =>
      (id: string, found = {}) => ({ id, found }),
    report: (finding: FoundToken) => findings.push(finding),
  };
  // A filter rule lets a comment switch the scan off, which a program's output must not be able to do.
  const scanners = (rules as unknown as ShapeRule[])
    .filter(({ meta }) => !meta.id.includes('-filter-'))
    .map((rule) => rule.create(context, { enableIDScanRule: true }));
  return (text) => {
    // The rules take no token that follows a letter, but these letters end a word: JSON's `\n`, and those of CJK text.
    const content = text.replace(/\\[nrt]/g, '  ').replace(/[\u2e80-\uffff](?=\w)/g, ' ');
    for (const scanner of scanners) scanner.file?.({ content });
    const found = findings;
    findings = [];
    return found.filter(({ message }) => message.id !== 'AWSAccountID').map((finding) => secretIn(content, finding));
  };
}

/** A rule's range may start at the key's name and stop short of its end. Of a URL, only the password is secret. */
function secretIn(text: string, { range: [from, to], message }: FoundToken): TextRange {
  const secret = Object.values(message.found).find((value) => typeof value === 'string' && value.length === to - from);
  const start = secret ? Math.max(from, text.indexOf(String(secret), from)) : from;
  const end = start + to - from;
  const password = URL_PASSWORD.exec(text.slice(start, end))?.indices?.[1];
  return password ? [start + password[0], start + password[1]] : [start, end];
}
