import { resolve } from 'node:path';
import type { SandboxSettings } from '@verbport/schema-core';

type Setting = boolean | SandboxSettings | undefined;

/** A `sandbox` key whose relative paths start from this folder. The sandbox itself expands `~`, `$NAME` and `.git`. */
export function resolveSandbox<Given extends Setting>(setting: Given, folder: string): Given {
  if (typeof setting !== 'object') return setting;
  const from = (paths: readonly string[] = []): string[] =>
    paths.map((path) => (/^(~|\$\w+|\.git)(\/|$)/.test(path) ? path : resolve(folder, path)));
  return { ...setting, write: from(setting.write), read: from(setting.read), hide: from(setting.hide) };
}

/** What holds for one source: its own key laid over the server's. `undefined` if it is to have no sandbox. */
export function mergeSandbox(server: Setting, source: Setting): SandboxSettings | undefined {
  if (!(source ?? server)) return undefined;
  const [top, own] = [server, source].map((setting) => (typeof setting === 'object' ? setting : undefined));
  const both = (key: 'write' | 'read' | 'hide'): string[] => [...(top?.[key] ?? []), ...(own?.[key] ?? [])];
  return {
    write: both('write'),
    read: both('read'),
    hide: both('hide'),
    network: own?.network ?? top?.network,
    preview: own?.preview ?? top?.preview,
    // A source that asks for a sandbox by itself must get one.
    optional: (source === undefined ? top : own)?.optional,
  };
}
