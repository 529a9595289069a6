import { isDeepStrictEqual } from 'node:util';
import { isRecord, type Json, type JsonObject, ownField, setupError } from '@verbport/schema-core';
import type { Client } from './clients.js';
import type { Format } from './formats/format.js';
import { json } from './formats/json.js';
import { toml } from './formats/toml.js';

const FORMATS: Readonly<Record<Client['format'], Format>> = { json, toml };
const CONSOLE = /(^|[\\/])verbport(@[^\\/]*|\.js|\.cmd)?$/;

/** What a client needs to start a server. */
export type ServerEntry = {
  readonly type?: 'stdio';
  readonly command: string;
  readonly args: readonly string[];
  readonly env: { readonly PATH: string };
};

/** The text of a client's file. */
export interface Subject {
  readonly client: Client;
  readonly path: string;
  readonly text: string;
}

/** An edit that is planned and checked, but not yet written. */
export interface Change {
  readonly action: 'add' | 'update' | 'replace' | 'remove' | 'none';
  readonly text: string;
  /** Only of an entry that starts Verbport, and only the keys that we write: the others may be secret. */
  readonly before?: JsonObject;
  readonly after?: ServerEntry;
}

/** Adds an entry, or brings ours up to date and keeps what a person added to it. Another's is replaced only by force. */
export function planInstall(subject: Subject, name: string, after: ServerEntry, force = false): Change {
  const { format, path, old } = locate(subject, name);
  if (!isOurs(old)) {
    if (old !== undefined && !force) throw notOurs(subject, name, 'Choose another name with --as, or replace it');
    const text = format.set(old === undefined ? subject.text : format.remove(subject.text, path), path, after);
    return { action: old === undefined ? 'add' : 'replace', text: verified(subject, text, name, after), after };
  }
  const { env, ...fields } = after;
  const oldEnv = isRecord(old.env) ? old.env : {};
  const edits: (readonly [string[], Json, unknown])[] = [
    ...Object.entries(fields).map(([key, value]) => [[key], value, old[key]] as [string[], Json, unknown]),
    [['env', 'PATH'], env.PATH, oldEnv.PATH],
  ];
  const needed = edits.filter(([, value, present]) => !isDeepStrictEqual(value, present));
  const text = needed.reduce((edited, [keys, value]) => format.set(edited, [...path, ...keys], value), subject.text);
  const whole = { ...old, ...fields, env: { ...oldEnv, ...env } };
  const action = needed.length > 0 ? 'update' : 'none';
  return { action, text: verified(subject, text, name, whole), before: ourPart(old), after };
}

/** Removes an entry. Another's is removed only by force. */
export function planUninstall(subject: Subject, name: string, force = false): Change {
  const { format, path, old } = locate(subject, name);
  if (old === undefined) return { action: 'none', text: subject.text };
  if (!isOurs(old) && !force) throw notOurs(subject, name, 'Remove it all the same');
  const text = verified(subject, format.remove(subject.text, path), name, undefined);
  return { action: 'remove', text, before: isOurs(old) ? ourPart(old) : undefined };
}

/** The names of the entries that start Verbport. */
export function listOurs(subject: Subject): string[] {
  return Object.entries(read(subject).servers).flatMap(([name, entry]) => (isOurs(entry) ? [name] : []));
}

function locate(subject: Subject, name: string): { format: Format; path: string[]; old: unknown } {
  const { format, key } = subject.client;
  return { format: FORMATS[format], path: [key, name], old: ownField(read(subject).servers, name) };
}

function read({ client, path, text }: Subject): { servers: Record<string, unknown>; rest: object } {
  const settings = FORMATS[client.format].parse(text, path);
  if (!isRecord(settings)) throw setupError('bad_client_file', `${path}: The file should hold one object, in { }.`);
  const { [client.key]: servers, ...rest } = settings;
  if (servers === undefined || servers === null || isRecord(servers)) return { servers: { ...servers }, rest };
  throw setupError(
    'bad_client_file',
    `${path}: "${client.key}" should hold servers by their names. Mend or remove it.`,
  );
}

// The file is someone else's, so nothing is written unless it reads back with this one difference.
function verified(subject: Subject, text: string, name: string, entry: unknown): string {
  const { servers, rest } = read(subject);
  const { [name]: _old, ...others } = servers;
  const expected = { servers: entry === undefined ? others : { ...others, [name]: entry }, rest };
  try {
    if (isDeepStrictEqual(read({ ...subject, text }), expected)) return text;
  } catch {}
  const message = `${subject.path}: "${name}" cannot be edited safely in this layout. Edit that entry by hand.`;
  throw setupError('bad_client_file', message);
}

function isOurs(entry: unknown): entry is Record<string, unknown> {
  const words = isRecord(entry) ? [entry.command, entry.args].flat() : [];
  return CONSOLE.test(String(words[words.indexOf('serve') - 1]));
}

function ourPart({ type, command, args, env }: Record<string, unknown>): JsonObject {
  return JSON.parse(JSON.stringify({ type, command, args, env: isRecord(env) ? { PATH: env.PATH } : undefined }));
}

function notOurs({ path }: Subject, name: string, wayOut: string): Error {
  return setupError('entry_not_ours', `"${name}" in ${path} does not start Verbport. ${wayOut} with --force.`);
}
