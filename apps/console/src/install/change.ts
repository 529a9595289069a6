import { isRecord, isSameJson, type Json, type JsonObject, ownField, setupError } from '@verbport/schema-core';
import type { ClientApp } from './client.js';
import type { Format } from './formats/format.js';
import { json } from './formats/json.js';
import { toml } from './formats/toml.js';

const FORMATS: Readonly<Record<ClientApp['format'], Format>> = { json, toml };
const CONSOLE = /(^|[\\/])verbport(@[^\\/]*|\.js|\.cmd)?$/;

/** What a client needs to start a server, or to reach a remote one. */
export type ServerEntry = {
  readonly type?: 'stdio' | 'http';
  readonly command?: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly env_vars?: readonly string[];
  readonly url?: string;
};

/** The text of a client's file. */
export interface ClientText {
  readonly client: ClientApp;
  readonly path: string;
  readonly text: string;
}

/** An edit that is planned and checked, but not yet written. */
export interface PlannedEdit {
  readonly action: 'add' | 'update' | 'replace' | 'remove' | 'none';
  readonly text: string;
  /** Only of an entry that starts Verbport, and only the keys that we write: the others may be secret. */
  readonly before?: JsonObject;
  readonly after?: ServerEntry;
}

/** Adds an entry, or brings ours up to date and keeps what a person added to it. Another's is replaced only by force. */
export function planInstall(subject: ClientText, name: string, after: ServerEntry, force = false): PlannedEdit {
  const { format, path, old } = locate(subject, name);
  if (!isRecord(old) || !(after.url === undefined ? isOurs(old) : old.url === after.url)) {
    if (old !== undefined && !isOurs(old) && !force) {
      throw notOurs(subject, name, 'Choose another name with --as, or replace it');
    }
    const text = format.set(old === undefined ? subject.text : format.remove(subject.text, path), path, after);
    return { action: old === undefined ? 'add' : 'replace', text: verified(subject, text, name, after), after };
  }
  const whole = structuredClone(old);
  let { text } = subject;
  for (const [key, value] of Object.entries(after)) {
    const present = old[key];
    const merged = merge(key, value, present);
    if (isSameJson(merged, present)) continue;
    whole[key] = merged;
    if (!isRecord(merged)) text = format.set(text, [...path, key], merged);
    // Member by member, so that comments between them stay.
    for (const [member, one] of isRecord(merged) ? Object.entries(merged) : []) {
      const isSet = isRecord(present) && one === ownField(present, member);
      if (!isSet) text = format.set(text, [...path, key, member], one as Json);
    }
  }
  const action = text === subject.text ? 'none' : 'update';
  return { action, text: verified(subject, text, name, whole), before: ourPart(old), after };
}

// The variables and headers that a person added stay, and so does the value that they gave one of our variables.
function merge(key: string, value: Json, present: unknown): Json {
  if (key === 'env_vars' && Array.isArray(present)) return [...new Set([...present, ...(value as string[])])];
  if (!isRecord(value) || !isRecord(present)) return value;
  return (key === 'env' ? { ...value, ...present, PATH: value.PATH } : { ...present, ...value }) as JsonObject;
}

/** Removes an entry that starts Verbport, or that has this `url`. Another's is removed only by force. */
export function planUninstall(subject: ClientText, name: string, force = false, url?: string): PlannedEdit {
  const { format, path, old } = locate(subject, name);
  if (old === undefined) return { action: 'none', text: subject.text };
  const isNamed = isRecord(old) && (isOurs(old) || (url !== undefined && old.url === url));
  if (!isNamed && !force) throw notOurs(subject, name, 'Remove it all the same');
  const text = verified(subject, format.remove(subject.text, path), name, undefined);
  return { action: 'remove', text, before: isNamed ? ourPart(old) : undefined };
}

/** The names of the entries that start Verbport. */
export function listOurs(subject: ClientText): string[] {
  return Object.entries(read(subject).servers).flatMap(([name, entry]) => (isOurs(entry) ? [name] : []));
}

function locate(subject: ClientText, name: string): { format: Format; path: string[]; old: unknown } {
  const { format, key } = subject.client;
  return { format: FORMATS[format], path: [key, name], old: ownField(read(subject).servers, name) };
}

function read({ client, path, text }: ClientText): { servers: Record<string, unknown>; rest: object } {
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
function verified(subject: ClientText, text: string, name: string, entry: unknown): string {
  const { servers, rest } = read(subject);
  const { [name]: _old, ...others } = servers;
  const expected = { servers: entry === undefined ? others : { ...others, [name]: entry }, rest };
  try {
    if (isSameJson(read({ ...subject, text }), expected)) return text;
  } catch {}
  const message = `${subject.path}: "${name}" cannot be edited safely in this layout. Edit that entry by hand.`;
  throw setupError('bad_client_file', message);
}

function isOurs(entry: unknown): boolean {
  const words = isRecord(entry) ? [entry.command, entry.args].flat() : [];
  return CONSOLE.test(String(words[words.indexOf('serve') - 1]));
}

function ourPart({ type, command, args, env, url }: Record<string, unknown>): JsonObject {
  return JSON.parse(JSON.stringify({ type, command, args, url, env: isRecord(env) ? { PATH: env.PATH } : undefined }));
}

function notOurs({ path }: ClientText, name: string, wayOut: string): Error {
  return setupError('entry_not_ours', `"${name}" in ${path} does not start Verbport. ${wayOut} with --force.`);
}
