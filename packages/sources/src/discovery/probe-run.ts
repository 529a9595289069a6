import { createRun } from '@verbport/runner';
import type { LaunchWrap, Run, RunOptions } from '@verbport/schema-core';
import type { ProgramPlan } from '../open-program.js';
import { sealingScratchProbes } from './scratch-probes.js';

// No set-user-id program works in any sandbox, and `sudo` and snaps are such.
const CANNOT_START = /no new privileges|effective uid is not 0|snap-confine|^bwrap: /im;

/** How a program's probes run: sealed if it has a sandbox, and otherwise kept out of its folders where that is possible. */
export async function probeRun(plan: ProgramPlan): Promise<Run> {
  const { name, cwd, launch, seal } = plan;
  // A call's limit and its exit statuses say nothing about a probe's.
  const runIn = (wrap?: LaunchWrap): Run =>
    createRun({ ...plan, launch: { ...launch, wrap }, timeoutSeconds: undefined, successExitCodes: undefined });
  if (seal) return (args, options) => runIn(seal(outputsOf(options)))(args, options);

  const { findDenial, openSandbox, wrapOf } = await import('@verbport/runner/sandbox');
  const sandbox = await openSandbox({ name, settings: { optional: true }, folders: [cwd], env: launch.env });
  if ('problem' in sandbox) return runIn();
  let hasWarned = false;
  const shielded: Run = async (args, options) => {
    const shield = sandbox.shield({ outputs: outputsOf(options) });
    const result = await runIn(wrapOf(shield))(args, options);
    const { outcome, stderr } = result;
    const mustWrite = !sandbox.hasOverlay(cwd) && findDenial(stderr, shield) === 'write';
    if (outcome.status !== 'failed' || !(mustWrite || CANNOT_START.test(stderr))) return result;
    if (!hasWarned) plan.onWarning?.(`"${name}" does not start in a sandbox, so it was read with ${cwd} open to it.`);
    hasWarned = true;
    return runIn()(args, options);
  };
  const sealed: Run = (args, options) =>
    runIn(wrapOf(sandbox.confine('sealed', { throwaway: true, outputs: outputsOf(options) })))(args, options);
  return sealingScratchProbes(shielded, sealed, () =>
    plan.onWarning?.(`"${name}" prints no help when it is sealed, so its commands were asked for theirs unsealed.`),
  );
}

function outputsOf({ cwd, env }: RunOptions = {}): string[] {
  return [cwd ?? [], env?.VERBPORT_CAPTURE ?? []].flat();
}
