import { isRecord, isSameJson, type JsonObject, setupError } from '@verbport/schema-core';
import type { PlannedEdit, ServerEntry } from './change.js';
import type { ClientFile } from './client-file.js';
import { json } from './formats/json.js';

const GROUPS = ['hooks', 'PreToolUse'];
// biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code fills it in.
const PROJECT_FOLDER = '${CLAUDE_PROJECT_DIR}';

type SettingsText = Pick<ClientFile, 'path' | 'text'>;

/** The hooks that Claude Code runs for the tools that a `matcher` names. */
interface HookGroup {
  readonly matcher?: string;
  readonly hooks?: readonly (JsonObject | null)[];
}

/** Where an entry's hook stands among the groups. */
interface HookPlace {
  readonly group: number;
  readonly index: number;
  readonly siblings: readonly (JsonObject | null)[];
}

/** The hook that holds Claude Code's shell tool to the policy of this entry. With `args`, no shell reads its words. */
export function buildHook(name: string, { command = '', args = [] }: ServerEntry): JsonObject {
  const [script = '', _serve, ...flags] = args;
  // A hook starts wherever the agent's shell has gone, which need not be the project's top.
  const followed = flags.map((word, index) =>
    word === '.' && flags[index - 1] === '--follow' ? PROJECT_FOLDER : word,
  );
  return { type: 'command', command, args: [script, 'hook', 'claude-code', ...followed], statusMessage: label(name) };
}

/** Whether the settings hold a hook for this entry. */
export function hasHook({ text }: SettingsText, name: string): boolean {
  return text.includes(JSON.stringify(label(name)));
}

/** Adds an entry's hook, or brings it up to date and keeps what a person added to it. */
export function planHook(file: SettingsText, name: string, after: JsonObject): PlannedEdit {
  const { groups } = read(file);
  const place = locate(groups, name);
  if (!place) {
    const group = { matcher: 'Bash', hooks: [after] };
    const text = json.set(file.text, [...GROUPS, groups.length], group);
    return { action: 'add', text: verified(file, text, [...groups, group]), after };
  }
  const old = place.siblings[place.index] ?? {};
  const text = Object.entries(after)
    .filter(([key, value]) => !isSameJson(old[key], value))
    .reduce((edited, [key, value]) => json.set(edited, [...pathOf(place), key], value), file.text);
  const expected = withHooks(groups, place, place.siblings.with(place.index, { ...old, ...after }));
  const action = text === file.text ? 'none' : 'update';
  return { action, text: verified(file, text, expected), before: ourPart(old), after };
}

/** Removes an entry's hook, and its group if that holds no other. */
export function planHookRemoval(file: SettingsText, name: string): PlannedEdit {
  const { groups } = read(file);
  const place = locate(groups, name);
  if (!place) return { action: 'none', text: file.text };
  const others = place.siblings.toSpliced(place.index, 1);
  const text = json.remove(file.text, others.length === 0 ? [...GROUPS, place.group] : pathOf(place));
  const expected = others.length === 0 ? groups.toSpliced(place.group, 1) : withHooks(groups, place, others);
  return { action: 'remove', text: verified(file, text, expected), before: ourPart(place.siblings[place.index] ?? {}) };
}

// A hook has no name, so we know ours by the text that Claude Code shows while it runs.
function label(name: string): string {
  return `Verbport: ${name}`;
}

function locate(groups: readonly HookGroup[], name: string): HookPlace | undefined {
  for (const [group, { hooks }] of groups.entries()) {
    const siblings = Array.isArray(hooks) ? hooks : [];
    const index = siblings.findIndex((hook) => hook?.statusMessage === label(name));
    if (index >= 0) return { group, index, siblings };
  }
  return undefined;
}

function pathOf({ group, index }: HookPlace): (string | number)[] {
  return [...GROUPS, group, 'hooks', index];
}

function withHooks(groups: readonly HookGroup[], { group }: HookPlace, hooks: HookGroup['hooks']): HookGroup[] {
  return groups.with(group, { ...groups[group], hooks });
}

function read({ path, text }: SettingsText): { groups: readonly HookGroup[]; rest: readonly object[] } {
  const settings = json.parse(text, path);
  const { hooks = {}, ...otherSettings } = isRecord(settings) ? settings : { hooks: null };
  const { PreToolUse: groups = [], ...otherEvents } = isRecord(hooks) ? hooks : { PreToolUse: null };
  if (Array.isArray(groups) && groups.every(isRecord)) return { groups, rest: [otherSettings, otherEvents] };
  throw setupError('bad_client_file', `${path}: "hooks.PreToolUse" should be a list of objects. Mend or remove it.`);
}

// The file is someone else's, so nothing is written unless it reads back with this one difference.
function verified(file: SettingsText, text: string, groups: readonly HookGroup[]): string {
  if (isSameJson(read({ ...file, text }), { groups, rest: read(file).rest })) return text;
  throw setupError(
    'bad_client_file',
    `${file.path}: The hook cannot be edited safely in this layout. Edit it by hand.`,
  );
}

function ourPart({ type, command, args, statusMessage }: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify({ type, command, args, statusMessage }));
}
