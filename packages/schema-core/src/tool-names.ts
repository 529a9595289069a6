import { asciiName } from './names.js';

const HASH_LENGTH = 7;

/** Options of `toolNames`. */
export interface ToolNameOptions {
  /** 40 by default, which leaves room for a client's own prefix. */
  readonly maxLength?: number;
  /** Names that other tools hold. */
  readonly reserved?: readonly string[];
}

/** Each verb id's tool name. A long or clashing name ends in a hash of its own id, so order never matters. */
export function toolNames(ids: readonly string[], options: ToolNameOptions = {}): Map<string, string> {
  const { maxLength = 40, reserved = [] } = options;
  const plain = ids.map((id) => [id, plainToolName(id)] as const);
  const uses = new Map<string, number>(reserved.map((name) => [name, 1]));
  for (const [, name] of plain) uses.set(name, (uses.get(name) ?? 0) + 1);
  return new Map(
    plain.map(([id, name]) => {
      if (name.length <= maxLength && uses.get(name) === 1) return [id, name];
      return [id, `${name.slice(0, maxLength - HASH_LENGTH - 1).replace(/_$/, '')}_${hash(id)}`];
    }),
  );
}

function plainToolName(id: string): string {
  const name = asciiName(id);
  return /^[a-z]/.test(name) ? name : `v_${name}`;
}

// FNV-1a: tool names end up in allow-lists, so this must never change.
function hash(text: string): string {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  return (state >>> 0).toString(36).padStart(HASH_LENGTH, '0');
}
