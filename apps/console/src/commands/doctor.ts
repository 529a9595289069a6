import type { Identity } from '@verbport/harness-floor';
import { isSetupError, messageOf } from '@verbport/schema-core';
import { jsonOption, policyOptions, type SetupFlags, serveArguments, sourceOptions } from '../config/flags.js';
import { loadServedSetup, type Setup } from '../config/setup.js';
import { checkAudit } from '../doctor/check-audit.js';
import { checkEffects, checkNames, checkSource } from '../doctor/check-catalogs.js';
import { checkExamples } from '../doctor/check-examples.js';
import { checkIdentity } from '../doctor/check-identity.js';
import { checkSandbox } from '../doctor/check-sandbox.js';
import { checkTools, type ListedTool } from '../doctor/check-tools.js';
import { checkVariables } from '../doctor/check-variables.js';
import { connectToSelf } from '../doctor/connection.js';
import { type Finding, renderFinding } from '../doctor/finding.js';
import { guardAdvice } from '../inspect/guard-advice.js';
import { openSources } from '../open-sources.js';
import { openSession, type Session } from '../session.js';
import { print, printJson } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

/** Checks a set-up as a client would meet it. It runs no verb. */
export const command: CommandDefinition<SetupFlags> = {
  summary: 'Start the server, connect as a client, and say what is wrong and how to mend it',
  options: [jsonOption(), ...sourceOptions(), ...policyOptions()],
  examples: ['doctor', 'doctor --surface full -- git'],
  run: doctor,
};

async function doctor({ flags, program }: Invocation<SetupFlags>): Promise<number> {
  const findings = await examine(await loadServedSetup(flags, program), serveArguments(flags, program));
  const ok = findings.every(({ level }) => level !== 'error');
  if (flags.json) printJson({ ok, findings });
  else print(findings.map(renderFinding).join('\n'));
  return ok ? 0 : 1;
}

async function examine(setup: Setup, serveArgs: readonly string[]): Promise<Finding[]> {
  const sources = openSources(setup);
  const fault = await sources.then(
    () => undefined,
    (error: unknown) => error,
  );
  if (isSetupError(fault)) {
    const check = fault.code === 'coverage_gap' ? 'gaps' : fault.code === 'no_sandbox' ? 'sandbox' : 'program';
    const fix = 'Mend that and run "verbport doctor" again: the server does not start until then.';
    return [{ check, level: 'error', message: fault.message, fix }];
  }
  const session = await openSession(setup, sources);
  const served = await examineServer(session, serveArgs).catch((error: unknown): Finding[] => [
    { check: 'server', level: 'error', message: messageOf(error), fix: 'Run "verbport serve" to see what it says.' },
  ]);
  const advice = guardAdvice(setup);
  return [
    ...session.sources.flatMap(checkSource),
    checkEffects(session.surface),
    ...(await checkExamples(session)),
    ...session.service.describeSandboxes().map(checkSandbox),
    ...(advice ? [{ check: 'guard', level: 'ok', message: `It is off. ${advice}` } as const] : []),
    ...checkVariables(setup),
    ...checkAudit(session.service),
    ...served,
  ];
}

async function examineServer({ service, surface }: Session, serveArgs: readonly string[]): Promise<Finding[]> {
  const request = await connectToSelf(serveArgs);
  const { tools } = await request<{ tools: ListedTool[] }>('tools/list');
  const whoami = { name: service.connect().toolNames.whoami, arguments: {} };
  const { structuredContent } = await request<{ structuredContent: Identity }>('tools/call', whoami);
  return [
    { check: 'server', level: 'ok', message: 'It starts, and answers a client over stdio.' },
    checkIdentity(structuredContent, service.settings.identity !== undefined),
    checkNames(surface, new Set(tools.map(({ name }) => name))),
    ...checkTools(tools),
  ];
}
