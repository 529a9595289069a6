import { mergeSandbox, resolveSandbox } from '@verbport/runner';
import { isSetupError, type LaunchWrap, type SourceSandboxing, setupError } from '@verbport/schema-core';
import type { ResolvedSource } from './description.js';
import type { OpenOptions } from './open-options.js';
import { isPackFile } from './pack/choose-pack.js';

/** Gives the sealed wrap for one process. It can write to `outputs`, which are scratch folders of our own. */
export type Seal = (outputs?: readonly string[]) => LaunchWrap;

/** What a source tells the server's sandbox about itself. */
export function sandboxingOf(source: ResolvedSource, { cacheFolder, protect = [] }: OpenOptions): SourceSandboxing {
  const { sandbox, catalog, pack, env = {} } = source;
  return {
    setting: sandbox,
    protect: [...protect, cacheFolder || [], catalog ?? [], isPackFile(pack) ? pack : []].flat(),
    hide: Object.values(env).flatMap((value) => (typeof value === 'object' && 'file' in value ? value.file : [])),
  };
}

/** How to seal a source's own processes, if it is to have a sandbox. It rejects if that cannot be had and is not optional. */
export async function sealFor(
  source: ResolvedSource,
  options: OpenOptions,
  env: Readonly<Record<string, string>>,
): Promise<Seal | undefined> {
  const { guard, sandbox: ofServer = guard && { optional: true }, folder = '.' } = options;
  const settings = mergeSandbox(resolveSandbox(ofServer, folder), source.sandbox);
  if (!settings) return undefined;
  const { openSandbox, wrapOf } = await import('@verbport/runner/sandbox');
  const hide = [...(settings.hide ?? []), ...(sandboxingOf(source, options).hide ?? [])];
  const sandbox = await openSandbox({ name: source.name, settings: { ...settings, hide }, folders: [source.cwd], env });
  if ('problem' in sandbox) return undefined;
  // A probe may write a lock or a cache, which is thrown away. A module's process lives too long for such an overlay.
  return (outputs) => wrapOf(sandbox.confine('sealed', { throwaway: !source.module, outputs }));
}

/** A wrap that is worked out anew for each process, since what must be hidden may change. */
export function sealedWrap(seal: Seal): LaunchWrap {
  return { hasSupervisor: seal().hasSupervisor, apply: (launch) => seal().apply(launch) };
}

/** Adds the sandbox, as a likely cause, to a fault in reading a source. */
export function blamingSandbox(error: unknown): unknown {
  if (!isSetupError(error) || ['missing_script', 'coverage_gap'].includes(error.code)) return error;
  const advice =
    'It was read in the "sealed" sandbox, with no network, no lasting write and no credentials. If it needs those ' +
    'to start, install or run it once first, name what it must see under "sandbox.read", or give it a "catalog" that you save ' +
    'with "verbport inspect --json" outside the sandbox.';
  return setupError(error.code, `${error.message}\n${advice}`);
}
