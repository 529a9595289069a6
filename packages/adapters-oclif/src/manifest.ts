import { isRecord, setupError } from '@verbport/schema-core';

/** What flags and arguments have in common. */
export interface ManifestInput {
  readonly name: string;
  readonly summary?: string;
  readonly description?: string;
  readonly required?: boolean;
  readonly hidden?: boolean;
  readonly multiple?: boolean;
  readonly options?: readonly unknown[];
  readonly default?: unknown;
  /** The author asked that its default never be written down. */
  readonly noCacheDefault?: boolean;
  /** Not in a manifest: only the command's class shows that a value is a whole number, and its bounds. */
  readonly integer?: { readonly min?: number; readonly max?: number };
}

/** A flag as a manifest lists it. */
export interface Flag extends ManifestInput {
  readonly type: 'boolean' | 'option';
  readonly char?: string;
  readonly aliases?: readonly string[];
  readonly charAliases?: readonly string[];
  readonly allowNo?: boolean;
  readonly delimiter?: string;
  readonly dependsOn?: readonly unknown[];
  readonly exclusive?: readonly unknown[];
  /** Its `default` is a text for help, and not the value. */
  readonly hasDynamicHelp?: boolean;
}

/** A command as a manifest lists it. Its id is joined by colons, whatever the program's separator. */
export interface ManifestCommand {
  readonly id: string;
  readonly summary?: string;
  readonly description?: string;
  readonly hidden?: boolean;
  readonly aliases?: readonly string[];
  readonly hiddenAliases?: readonly string[];
  readonly pluginName?: string;
  /** `false` lets it take more arguments than it declares. */
  readonly strict?: boolean;
  /** `false` means that `--` does not end its flags. */
  readonly '--'?: boolean;
  readonly flags: readonly Flag[];
  readonly args: readonly ManifestInput[];
}

/** The commands of a manifest, with flags and arguments as lists, since older releases differ on that. */
export function commandsOf(manifest: unknown): ManifestCommand[] {
  if (!isRecord(manifest) || !isRecord(manifest.commands)) throw invalid('it has no "commands" object');
  return Object.entries(manifest.commands).map(([id, command]) => {
    if (!isRecord(command)) throw invalid(`the command "${id}" is not an object`);
    return { ...command, id, flags: inputsOf(command.flags, id), args: inputsOf(command.args, id) };
  });
}

function inputsOf<Entry extends ManifestInput>(inputs: unknown, id: string): Entry[] {
  return Object.entries(inputs ?? {}).map(([key, input]) => {
    if (!isRecord(input)) throw invalid(`"${key}" of the command "${id}" is not an object`);
    return { ...input, name: Array.isArray(inputs) ? String(input.name) : key } as Entry;
  });
}

function invalid(problem: string): Error {
  return setupError('invalid_manifest', `This is no oclif manifest: ${problem}. Run "oclif manifest" to write one.`);
}
