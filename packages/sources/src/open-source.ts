import { assertCoverage, messageOf, type Source, setupError } from '@verbport/schema-core';
import { cacheFolder } from './cache/folder.js';
import { resolveSource, type SourceDescription, sourceSchema } from './description.js';
import { allowsGaps } from './gaps.js';
import type { OpenOptions } from './open-options.js';
import { openProgram } from './open-program.js';

/** A source that is ready to be called. */
export interface OpenSource extends Source {
  /** What its catalog was read with. */
  readonly adapter: string;
}

/** Reads a program or a module, or takes its catalog from the cache. It rejects with a `SetupError`. */
export async function openSource(description: SourceDescription, given: OpenOptions = {}): Promise<OpenSource> {
  checkDescription(description);
  const resolved = resolveSource(description, given.folder);
  const options = { onWarning: console.error, ...given, cacheFolder: given.cacheFolder ?? cacheFolder() };
  const { command = [], module } = resolved;
  const source = module
    ? await (await import('./modules/module-source.js')).moduleSource({ ...resolved, ...options, file: module })
    : await openProgram({ ...resolved, ...options, command });
  try {
    if (!allowsGaps(resolved, source.adapter)) assertCoverage(source.catalog);
    return source;
  } catch (error) {
    await source.close?.();
    const advice = 'To serve the rest, pass --allow-gaps or set "allowGaps": true on the source.';
    throw setupError('coverage_gap', `${messageOf(error)}\n${advice}`);
  }
}

// In JavaScript a misspelt key, such as `inheritEnv`, would otherwise be no rule.
function checkDescription({ name: _name, ...keys }: SourceDescription): void {
  const issues = sourceSchema.safeParse(keys, { jitless: true }).error?.issues ?? [];
  const lines = issues.map(({ path, message }) => `  ${path.length > 0 ? `${path.join('.')}: ` : ''}${message}`);
  if (lines.length > 0) throw setupError('bad_source', ['The source has mistakes:', ...lines].join('\n'));
}
