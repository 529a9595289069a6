import type { Call, PackNeed, Source } from '@verbport/schema-core';

/** The words after the program's command: the source's leading ones, then the call's own inside those that its pack adds. */
export function fullArgv(own: readonly string[], { program }: Source, needs: readonly PackNeed[]): string[] {
  const before = needs.flatMap(({ argsBefore = [] }) => argsBefore);
  const after = needs.flatMap(({ argsAfter = [] }) => argsAfter).filter((word) => !own.includes(word));
  return [...(program?.leadingArgs ?? []), ...before, ...own, ...after];
}

/** The variables and the exit statuses that a pack gives a call. */
export function neededOptions({ launch }: Source, needs: readonly PackNeed[]): Pick<Call, 'env' | 'successExitCodes'> {
  const env: Record<string, string> = {};
  for (const need of needs) {
    Object.assign(env, need.env);
    for (const [name, text] of Object.entries(need.appendEnv ?? {})) {
      env[name] = [env[name] ?? launch?.env[name], text].filter(Boolean).join(' ');
    }
  }
  const successExitCodes = needs.flatMap((need) => need.successExitCodes ?? []);
  return { ...(Object.keys(env).length > 0 && { env }), ...(successExitCodes.length > 0 && { successExitCodes }) };
}

/** Whether a need is what holds a call to its effect, as a database's read-only mode does. */
export function enforcesEffect({ effect, env, appendEnv, argsBefore, argsAfter }: PackNeed): boolean {
  return effect !== undefined && [env, appendEnv, argsBefore, argsAfter].some(Boolean);
}
