import { text } from 'node:stream/consumers';
import { isSetupError, messageOf, setupError } from '@verbport/schema-core';
import { parseJsonDocument } from '@verbport/sources/json';
import * as z from 'zod';
import { policyOptions, type SetupFlags, sourceOptions } from '../config/flags.js';
import { loadSetup, type Setup } from '../config/setup.js';
import { judgeShellLine, type ShellVerdict } from '../hook/judge-shell-line.js';
import { findServedCommands } from '../hook/served-commands.js';
import { openSession } from '../session.js';
import { print } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

const EVENT = 'PreToolUse';

const eventSchema = z.object({
  hook_event_name: z.string().default(EVENT),
  tool_name: z.string().optional(),
  tool_input: z.object({ command: z.unknown().optional() }).optional(),
  cwd: z.string().optional(),
});

/** The policy, for a client's own shell tool. */
export const command: CommandDefinition<SetupFlags> = {
  summary: "Apply the policy to a client's own shell tool",
  operand: { name: 'client', help: `claude-code, which sends a ${EVENT} event on stdin` },
  options: [...sourceOptions(), ...policyOptions()],
  examples: ['hook claude-code', 'hook claude-code --read-only -- git'],
  run: hook,
};

// To print nothing leaves the decision to the client. A wrong config exits 2, which blocks the command and shows why.
async function hook({ flags, operand, program }: Invocation<SetupFlags>): Promise<number> {
  if (operand !== 'claude-code') throw setupError('usage', `There is no hook for "${operand}". Write claude-code.`);
  const event = eventSchema.safeParse(
    process.stdin.isTTY || parseJsonDocument(await text(process.stdin), 'stdin').value,
  );
  if (!event.success) throw setupError('usage', `Claude Code runs this, with a ${EVENT} event on stdin.`);
  const { hook_event_name: name, tool_name: tool, tool_input: input, cwd } = event.data;
  if (name !== EVENT || tool !== 'Bash' || typeof input?.command !== 'string') return 0;
  const verdict = await judge(await loadSetup(flags, program), input.command, cwd).catch(askForFault);
  if (!verdict) return 0;
  const { decision: permissionDecision, reason: permissionDecisionReason } = verdict;
  print(JSON.stringify({ hookSpecificOutput: { hookEventName: EVENT, permissionDecision, permissionDecisionReason } }));
  return 0;
}

// A crash would exit 1, after which the client runs the command.
function askForFault(error: unknown): ShellVerdict {
  if (isSetupError(error)) throw error;
  return { decision: 'ask', reason: `Verbport cannot judge this: ${messageOf(error)}` };
}

async function judge(setup: Setup, line: string, cwd?: string): Promise<ShellVerdict | undefined> {
  // Most lines name no served program, and need not wait for one to be read. What starts a task is known only then.
  const configured = setup.plans.flatMap(({ name, command }) => (command ? { name, command } : []));
  if (!setup.plans.some(({ tasks }) => tasks) && findServedCommands(line, configured).length === 0) return undefined;

  const { service, surface, sources } = await openSession(setup);
  const programs = sources.flatMap(({ catalog: { name }, program }) => (program ? { ...program, name } : []));
  const commands = findServedCommands(line, programs);
  if (commands.length === 0) return undefined;
  const withOwnVariables = setup.plans.flatMap(({ name, env, inheritEnv }) =>
    env || inheritEnv !== undefined ? name : [],
  );
  return judgeShellLine({ line, cwd, commands, connection: service.connect(), surface, withOwnVariables });
}
