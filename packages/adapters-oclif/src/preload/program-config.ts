// The only file that knows the shape of oclif's own `Config`.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { messageOf } from '@verbport/schema-core';
import type { TopicSeparator } from '../paths.js';

/** An installed program as its own oclif sees it: its commands, and those of its plugins. */
export interface InstalledProgram {
  readonly name: string;
  readonly topicSeparator?: TopicSeparator;
  readonly additionalHelpFlags?: readonly string[];
  readonly coreVersion?: number;
  readonly manifest: { readonly commands: Readonly<Record<string, object>> };
  /** Why each command that oclif skips could not be loaded, by id. */
  readonly failures: Readonly<Record<string, string>>;
  /** A change to any of these, or its appearance, may change the commands. */
  readonly files: readonly string[];
}

type Inputs = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

interface Loadable {
  readonly id: string;
  readonly flags?: Inputs;
  readonly args?: Inputs;
  load(): Promise<{ flags?: Inputs; baseFlags?: Inputs; args?: Inputs; '--'?: boolean }>;
}

interface Plugin {
  readonly root: string;
  readonly commands: readonly Loadable[];
  readonly commandIDs?: readonly string[];
  readonly commandsDir?: string;
  findCommand(id: string, options: { must: boolean }): Promise<unknown>;
}

interface OclifConfig {
  /** Such as `@oclif/core@4.2.0`. */
  readonly _base?: string;
  readonly bin: string;
  readonly dataDir: string;
  readonly topicSeparator?: TopicSeparator;
  readonly isSingleCommandCLI?: boolean;
  readonly pjson: { readonly oclif: { readonly additionalHelpFlags?: readonly string[] } };
  readonly plugins: { values(): Iterable<Plugin> };
  findCommand(id: string): Loadable | undefined;
}

const MANIFESTS = ['oclif.manifest.json', '.oclif.manifest.json'];

/** Loads a program's configuration with the program's own oclif. No hook and no command runs. */
export async function loadProgram(root: string): Promise<InstalledProgram | undefined> {
  const config = await loadConfig(root);
  if (!config) return undefined;
  // A program of one command gives it every command line, so no plugin's command can be reached.
  const plugins = [...config.plugins.values()].filter((plugin) => !config.isSingleCommandCLI || plugin.root === root);
  const commands: Record<string, object> = {};
  const failures: Record<string, string> = {};
  for (const plugin of plugins) {
    // Without a manifest oclif has already loaded each class, so it costs nothing to look closer.
    const isLoaded = !MANIFESTS.some((name) => existsSync(join(plugin.root, name)));
    for (const command of plugin.commands) {
      const winner = config.findCommand(command.id) ?? command;
      commands[command.id] ??= isLoaded && winner === command ? await withClassFacts(command) : winner;
    }
    const skipped = isLoaded ? (plugin.commandIDs ?? []).filter((id) => !Object.hasOwn(commands, id)) : [];
    for (const id of skipped) await tryToLoad(plugin, id).catch((error) => (failures[id] = messageOf(error)));
  }
  const { bin: name, topicSeparator, pjson, dataDir } = config;
  const files = [join(dataDir, 'package.json'), ...plugins.flatMap(filesOf)];
  return {
    name,
    topicSeparator,
    additionalHelpFlags: pjson.oclif.additionalHelpFlags,
    coreVersion: Number(/@(\d+)\./.exec(config._base ?? '')?.[1]) || undefined,
    manifest: { commands },
    failures,
    files,
  };
}

async function loadConfig(root: string): Promise<OclifConfig | undefined> {
  const load = createRequire(join(root, 'package.json'));
  const folders = load.resolve.paths('@oclif/core') ?? [];
  const declared = Object.keys(load('./package.json').dependencies ?? {});
  const names = declared.includes('@oclif/core') ? ['@oclif/core'] : ['@oclif/config', '@oclif/core'];
  const name = names.find((each) => folders.some((folder) => existsSync(join(folder, each))));
  return name && load(name).Config.load(root);
}

// Without `must`, oclif passes over a module that lacks a dependency. With it, so fails a module that holds no command.
async function tryToLoad(plugin: Plugin, id: string): Promise<void> {
  try {
    await plugin.findCommand(id, { must: true });
  } catch (error) {
    if (messageOf(error) !== `command ${id} not found`) throw error;
  }
}

async function withClassFacts(command: Loadable): Promise<object> {
  const loaded = await command.load();
  return {
    ...command,
    // The parser is given a copy of the class's own fields.
    '--': { ...loaded }['--'],
    flags: withInputFacts(command.flags, { ...loaded.baseFlags, ...loaded.flags }),
    args: Array.isArray(command.args) ? command.args : withInputFacts(command.args, loaded.args ?? {}),
  };
}

function withInputFacts(listed: Inputs | undefined, declared: Inputs): Inputs {
  const entries = Object.entries(listed ?? {}).map(([name, input]) => {
    const { parse, min, max, type, default: fallback } = declared[name] ?? {};
    // The parsers that oclif makes are told apart only by their source.
    const integer = String(parse).includes('Expected an integer') ? { min, max } : undefined;
    return [
      name,
      { ...input, integer, ...(type === 'boolean' && typeof fallback === 'boolean' && { default: fallback }) },
    ];
  });
  return Object.fromEntries(entries);
}

function filesOf({ root, commandsDir }: Plugin): string[] {
  const names = ['package.json', ...MANIFESTS].map((name) => join(root, name));
  return commandsDir ? [...names, commandsDir] : names;
}
