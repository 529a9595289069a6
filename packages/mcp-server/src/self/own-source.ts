import { programSource, resolvePath } from '@verbport/runner';
import { assertCoverage, type Catalog, createScreen, messageOf, type Source, setupError } from '@verbport/schema-core';
import { tokenVariables } from '../settings/settings.js';
import type { OwnProgram, SelfOptions } from './options.js';

/** Names the script that is being served, in the environment of its calls. */
const MARKER = 'VERBPORT_SERVING';

/** Throws if this process is itself a call of the same script, which would otherwise serve without end. */
export function assertNotNested(): void {
  if (process.env[MARKER] !== ownScript()) return;
  throw setupError(
    'nested_server',
    "This program is being served already, so it cannot serve itself. Add its command to the adapter's `omit`.",
  );
}

/** The source that starts this script again for each call. */
export function ownSource(served: OwnProgram, options: SelfOptions, warn: (message: string) => void): Source {
  const catalog = 'catalog' in served ? served.catalog : served;
  try {
    assertCoverage(catalog);
  } catch (error) {
    if (!options.allowGaps) throw setupError('coverage_gap', `${messageOf(error)}\nSet allowGaps to serve the rest.`);
    warn(messageOf(error));
  }
  if ('catalog' in served) return served;
  // A debugger's port and a watcher belong to this process alone.
  const nodeArgs = process.execArgv.filter((arg) => !/^--(inspect|watch)/.test(arg));
  const prefix = options.envPrefix ?? 'VERBPORT';
  return programSource(withoutOwnValues(catalog), {
    ...options,
    command: options.command ?? [process.execPath, ...nodeArgs, ownScript()],
    cwd: resolvePath(resolvePath('.', options.folder ?? '.'), options.cwd ?? '.'),
    roots: options.roots?.map((root) => resolvePath(resolvePath('.', options.folder ?? '.'), root)),
    env: { ...options.env, [MARKER]: ownScript() },
    withholdEnv: [...tokenVariables(options), `${prefix}_TOKEN`],
  });
}

function ownScript(): string {
  return process.argv[1] ?? '';
}

// An adapter reads no environment, so it cannot tell that a default came from there. It may be a secret.
function withoutOwnValues(catalog: Catalog): Catalog {
  const screen = createScreen(process.env);
  const verbs = catalog.verbs.map((verb) => ({
    ...verb,
    parameters: verb.parameters.map((parameter) => ({
      ...parameter,
      default: screen.defaultOf(parameter, parameter.default),
      help: parameter.help && screen.text(parameter.help),
    })),
  }));
  return { ...catalog, verbs };
}
