import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { mergeSandbox, resolvePath, resolveSandbox } from '@verbport/runner';
import type { OpenSandbox } from '@verbport/runner/sandbox';
import { type SandboxSettings, type Source, setupError } from '@verbport/schema-core';
import { type Entry, selectVerbs } from '@verbport/surface-policy';
import { foldersOf } from '../call/folder.js';
import type { Settings } from '../settings/settings.js';

/** A source's sandbox, with the settings that it was opened with. */
export interface SourceSandbox extends OpenSandbox {
  readonly settings: SandboxSettings;
  /** The source's own folder. */
  readonly folder: string;
}

/** For each source that was to have a sandbox, by name: that sandbox, or why it goes without. */
export type Sandboxes = ReadonlyMap<string, SourceSandbox | { readonly problem: string }>;

/** Whether any of these sources is to have a sandbox. */
export function wantsSandbox(sources: readonly Source[], settings: Settings): boolean {
  return sources.some(({ sandbox }) => sandbox?.setting ?? settings.sandbox);
}

/** Opens each source's sandbox. It rejects with a `SetupError` if one that is not optional cannot be had. */
export async function openSandboxes(
  sources: readonly Source[],
  settings: Settings,
  folder: string,
  warn: (message: string) => void,
): Promise<Sandboxes> {
  const { openSandbox } = await import('@verbport/runner/sandbox');
  // One source must not reach another's files either.
  const protect = [...filesOf(settings, folder), ...sources.flatMap(({ sandbox }) => sandbox?.protect ?? [])];
  const secretFiles = sources.flatMap(({ sandbox }) => sandbox?.hide ?? []);

  async function open(source: Source, own: SandboxSettings): Promise<SourceSandbox | { problem: string }> {
    const { catalog, launch, cwd = resolve(), sandbox: brought } = source;
    const { name } = catalog;
    // An optional source that could not be read has no launch either, and runs nothing.
    if (catalog.verbs.length > 0 && !launch && !brought) {
      const problem = `The functions of "${name}" run in the server's own process. Serve them as a "module" to sandbox them.`;
      if (own.optional) return { problem };
      throw setupError('no_sandbox', problem);
    }
    const hide = [...(own.hide ?? []), ...secretFiles];
    const folders = [cwd, ...foldersOf(source)] as const;
    const opened = await openSandbox({ name, settings: { ...own, hide }, folders, protect, env: launch?.env });
    return 'problem' in opened ? opened : { ...opened, settings: own, folder: cwd };
  }

  const opening = sources.flatMap((source) => {
    const own = mergeSandbox(resolveSandbox(settings.sandbox, folder), source.sandbox?.setting);
    return own ? [open(source, own).then((sandbox) => [source.catalog.name, sandbox] as const)] : [];
  });
  const sandboxes = new Map(await Promise.all(opening));
  for (const message of missingSandboxes(sandboxes)) warn(message);
  return sandboxes;
}

/** What is known before the sources are read: that the machine has no sandbox for any of them. */
export async function foreseeSandboxes(name: string, { sandbox }: Settings): Promise<Sandboxes> {
  const backend = sandbox ? await (await import('@verbport/runner/sandbox')).thisBackend() : undefined;
  return new Map(backend && 'problem' in backend ? [[name, backend]] : []);
}

/** A source's sandbox, if it has one that works. */
export function sandboxOf(sandboxes: Sandboxes, name: string): SourceSandbox | undefined {
  const sandbox = sandboxes.get(name);
  return sandbox && 'problem' in sandbox ? undefined : sandbox;
}

/** The sandboxes that work. */
export function workingSandboxes(sandboxes: Sandboxes): SourceSandbox[] {
  return [...sandboxes.keys()].flatMap((name) => sandboxOf(sandboxes, name) ?? []);
}

/** Throws a `SetupError` for a selector under `network` that names no verb, since its verb would be cut off in silence. */
export function checkNetworkSelectors(sandboxes: Sandboxes, entries: readonly Entry[]): void {
  const selectors = workingSandboxes(sandboxes).flatMap(({ settings: { network } }) =>
    Array.isArray(network) ? network : [],
  );
  const idle = selectors.find((selector) => !entries.some(selectVerbs([selector])));
  if (idle === undefined) return;
  throw setupError('bad_policy', `sandbox.network: "${idle}" matches no verb. It takes whole verbs, with no flag.`);
}

/** One sentence for each cause for which sources go without their sandbox. */
export function missingSandboxes(sandboxes: Sandboxes): string[] {
  const names = new Map<string, string[]>();
  for (const [name, sandbox] of sandboxes) {
    if ('problem' in sandbox) names.set(sandbox.problem, [...(names.get(sandbox.problem) ?? []), `"${name}"`]);
  }
  return [...names].map(
    ([problem, some]) =>
      `There is no sandbox for ${some.join(', ')}, so calls run with all of the user's rights. ${problem}`,
  );
}

/** Throws a `SetupError` if reloaded settings name a file that the open sandboxes do not protect. */
export function assertProtected(sandboxes: Sandboxes, first: Settings, next: Settings, folder: string): void {
  const file = filesOf(next, folder).find((one) => !filesOf(first, folder).includes(one));
  if (file === undefined || workingSandboxes(sandboxes).length === 0) return;
  throw setupError('needs_restart', `The sandbox can protect ${file} only after a restart.`);
}

function filesOf({ rules = [], personas = {}, workflows, audit }: Settings, folder: string): string[] {
  const log = typeof audit === 'object' ? audit.file : audit;
  const documents = [rules, ...Object.values(personas).map(({ document }) => document)].flat();
  const files = [...documents, workflows, log].flatMap((path) =>
    typeof path === 'string' ? resolvePath(folder, path) : [],
  );
  return [...files, ...(log === undefined ? [] : [`${resolvePath(folder, log)}.1`].filter(existsSync))];
}
