import { resolve } from 'node:path';
import { resolvePath } from '@verbport/runner';
import { messageOf, type Source, setupError } from '@verbport/schema-core';
import { createSurface } from '@verbport/surface-policy';
import { withTimeLimit } from './call/time-limit.js';
import { liesWithin, spellFolder } from './call/within.js';
import type { Served } from './host.js';
import type { Refused } from './result.js';
import { checkNetworkSelectors, type Sandboxes, sandboxOf } from './sandbox/open-sandboxes.js';
import type { Settings } from './settings/settings.js';
import { builtInNames } from './tools/built-ins.js';
import { MAX_DIRECT_TOOLS, unknownToolset } from './tools/toolsets.js';

/** Checks the policy against the whole of every catalog. Nothing runs until this has passed. */
export function checkSources(
  sources: readonly Source[],
  settings: Settings,
  folder: string,
  warn: (message: string) => void,
  sandboxes: Sandboxes,
): Served {
  const sourceOf = (name: string): Source => {
    const source = sources.find(({ catalog }) => catalog.name === name);
    if (!source) throw new Error(`A verb of "${name}" has no source.`);
    return source;
  };
  const names = builtInNames(settings.prefix);
  const cwdOf = (name: string, own?: string): string => own ?? sourceOf(name).cwd ?? resolve();
  const absolute = (one: string): string => resolvePath(folder, one);
  const surface = createSurface(
    sources.map(({ catalog }) => catalog),
    settings,
    {
      reservedNames: Object.values(names),
      toolNames: names,
      isWithin: (path, folders, name, cwd) => liesWithin(path, folders.map(absolute), cwdOf(name, cwd)),
      spellFolder: (one, name, cwd) => spellFolder(absolute(one), cwdOf(name, cwd)),
      withTimeLimit,
      identityParameters: typeof settings.identity === 'object' ? settings.identity.parameters : undefined,
      sealable: [...sandboxes.keys()].filter((name) => sandboxOf(sandboxes, name)),
      packs: Object.fromEntries(sources.map(({ catalog, pack }) => [catalog.name, pack])),
    },
  );
  const probed = typeof settings.identity === 'object' ? settings.identity.source : undefined;
  if (probed !== undefined && !sources.some(({ catalog }) => catalog.name === probed)) {
    throw setupError('bad_settings', `identity.source is "${probed}", but no source has that name.`);
  }
  checkNetworkSelectors(sandboxes, surface.entries);
  for (const warning of surface.warnings) warn(warning);
  const { activeToolsets = [] } = settings;
  const unknown = activeToolsets.find((name) => !surface.toolsets().has(name));
  if (unknown !== undefined) throw setupError('unknown_toolset', unknownToolset(surface, unknown));
  const count = surface.advertised(activeToolsets).length;
  if (count > MAX_DIRECT_TOOLS) {
    warn(
      `${count} commands are listed as tools, and some clients take no more than 100. The core surface lists fewer.`,
    );
  }
  return {
    settings,
    surface,
    sandboxes,
    sources,
    sourceOf,
    redirects: (settings.redirects ?? []).map((one) => resolvePath(folder, one)),
    givesJson: sources.some(({ program }) => !program || program.output === 'json'),
  };
}

/** Waits for sources that are still being read. A late fault is passed on, since a desktop client hides stderr. */
export function awaitServed(checked: Promise<Served>, seconds: number): Promise<Served | Refused> {
  return new Promise((settle) => {
    const refuse = (message: string): void => settle({ code: 'not_ready', message });
    const stillReading = "The program's commands are still being read. Try again shortly.";
    const timer = Number.isFinite(seconds) ? setTimeout(refuse, seconds * 1000, stillReading) : undefined;
    checked
      .then(settle, (error) => refuse(`The server cannot start. Tell the operator: ${messageOf(error)}`))
      .finally(() => clearTimeout(timer));
  });
}
