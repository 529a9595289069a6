import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Launch } from '@verbport/schema-core';
import { sparePath } from '../script-paths.js';
import { BRIEFING_VARIABLE, type Briefing } from './protocol.js';
import type { NodeProgram } from './recognize/node-program.js';

/** In place of the call's arguments. It says in `ps` what this is, and leaves room for a `process.title`. */
const PLACEHOLDER = '(started ahead of its call by verbport)';

/** How to start a spare. */
export function spareLaunch(program: NodeProgram, { prepares }: { readonly prepares: boolean }): Launch {
  const launch = preloadedLaunch(program, sparePath(), { links: prepares && program.mayLink });
  return { ...launch, args: [...launch.args, PLACEHOLDER] };
}

/** The program's own command, with a preload ahead of any other. NODE_OPTIONS leaves `execArgv` as it was. */
export function preloadedLaunch(program: NodeProgram, preload: string, { links }: Pick<Briefing, 'links'>): Launch {
  const { launch, hasPreloads } = program;
  const { cwd, env } = launch;
  const briefing: Briefing = {
    cwd,
    env: {
      NODE_OPTIONS: env.NODE_OPTIONS ?? null,
      ...((program.isShim || launch.wrap) && { PWD: shellFolder(launch) }),
    },
    links,
    hasPreloads,
  };
  return {
    ...launch,
    args: program.args,
    // To find any preload, Node reads the working folder's package.json and never forgets it. A call may be about to
    // write that file, so the spare starts elsewhere and moves. The program's own preloads are found from where it starts.
    cwd: hasPreloads ? cwd : dirname(preload),
    env: {
      ...env,
      NODE_OPTIONS: `--require "${preload.replace(/["\\]/g, '\\$&')}" ${env.NODE_OPTIONS ?? ''}`,
      [BRIEFING_VARIABLE]: JSON.stringify(briefing),
    },
  };
}

/** The PWD that a shell or a wrap would export there: the inherited one if it is right, or else the real path. */
function shellFolder({ cwd, env }: Launch): string {
  return env.PWD === cwd ? cwd : realpathSync.native(cwd);
}
