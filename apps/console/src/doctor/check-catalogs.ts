import { oneLine, verbId } from '@verbport/schema-core';
import type { OpenSource } from '@verbport/sources';
import type { Surface } from '@verbport/surface-policy';
import { count, someOf } from '../terminal/phrases.js';
import type { Finding } from './finding.js';

/** Says how each source was read, and what is missing from it. */
export function checkSource({ catalog, adapter }: OpenSource): Finding[] {
  const { name, verbs, gaps } = catalog;
  if (verbs.length === 0 && gaps.length > 0) {
    const message = [`"${name}" is not served.`, ...gaps.map(({ reason }) => reason)].join(' ');
    return [{ check: 'program', level: 'warning', message, fix: 'Mend that, or take the source out.' }];
  }
  const message = `"${name}" has ${count(verbs.length, 'verb')} (adapter: ${adapter}).`;
  const program: Finding = { check: 'program', level: 'ok', message };
  if (gaps.length === 0) return [program, { check: 'gaps', level: 'ok', message: `All of "${name}" was read.` }];
  const lines = gaps.map(({ path, reason }) => `${verbId(name, path)}: ${oneLine(reason)}`);
  const fix = 'If the agent needs one, save "verbport inspect --json", add it there, and name that file in "catalog".';
  return [
    program,
    { check: 'gaps', level: 'warning', message: ['What could not be read is not served:', ...lines].join('\n'), fix },
  ];
}

/** Finds the permitted verbs whose effect nobody declared. */
export function checkEffects(surface: Surface): Finding {
  if (surface.permitted().length === 0) {
    const fix = 'Declare reads with --read or under "effects", or loosen the persona or "deny".';
    return { check: 'effects', level: 'error', message: 'The policy permits no verb at all.', fix };
  }
  const ids = surface
    .permitted()
    .filter((entry) => !surface.view(entry).isDeclared)
    .map(({ id }) => id);
  if (ids.length === 0) return { check: 'effects', level: 'ok', message: 'Every verb has a declared effect.' };
  const message = `The effect of ${count(ids.length, 'verb')} is undeclared, and so guessed: ${someOf(ids)}.`;
  return {
    check: 'effects',
    level: 'warning',
    message,
    fix: 'List each under "effects" as read, write or destructive.',
  };
}

/** Finds the listed verbs whose tool name had to end in a hash. */
export function checkNames(surface: Surface, listed: ReadonlySet<string>): Finding {
  const letters = (text: string): string =>
    text
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z0-9]/g, '');
  const hashed = surface
    .permitted()
    .map((entry) => ({ id: entry.id, name: surface.toolName(entry) }))
    .filter(({ id, name }) => listed.has(name) && !letters(name).endsWith(letters(id)))
    .map(({ id, name }) => `${id} as ${name}`);
  if (hashed.length === 0) return { check: 'names', level: 'ok', message: 'No tool name is shortened or clashes.' };
  const message = `A long or clashing name ends in a hash: ${someOf(hashed)}.`;
  return {
    check: 'names',
    level: 'warning',
    message,
    fix: 'Give the source a shorter name, or raise "toolNameLength".',
  };
}
