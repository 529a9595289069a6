import { text } from 'node:stream/consumers';
import type { Connection, ToolResult } from '@verbport/mcp-server';
import { parseJsonDocument } from '@verbport/sources/json';
import { Option } from 'commander';
import { renderExplanation } from '../call/dry-run.js';
import { jsonOption, policyOptions, type SetupFlags, sourceOptions } from '../config/flags.js';
import { loadSetup } from '../config/setup.js';
import { openSession } from '../session.js';
import { terminalApprover } from '../terminal/approve.js';
import { inert } from '../terminal/colour.js';
import { beforeEnd, endSignal } from '../terminal/ending.js';
import { clearProgress, isPersonPresent, print, printJson, showProgress, tell } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';
import { printResult } from './tool-result.js';

// Longer than any source's time limit. A job would end with this process, so the answer must be the final one.
const UNTIL_DONE_SECONDS = 1_000_000;

interface CallFlags extends SetupFlags {
  readonly input?: string;
  readonly stdin?: string;
  readonly identity?: string;
  readonly dryRun?: boolean;
  readonly preview?: boolean;
  readonly raw?: boolean;
}

/** The `execute` tool, from a terminal: the same gate, approval and audit log. */
export const command: CommandDefinition<CallFlags> = {
  summary: 'Run a verb or a command line through the same gate as an agent',
  operand: { name: 'id', help: "the verb's id, alias or tool name, or a command line in quotes" },
  options: [
    new Option('--input <json>', "the verb's parameters, as a JSON object"),
    new Option('--stdin <text>', 'what the program reads on its standard input; "-" passes our own on'),
    new Option('--identity <label>', 'the profile that you expect to be active'),
    new Option('--dry-run', 'show the argv, the effect, the decision and its rule, and run nothing'),
    new Option('--preview', 'rehearse a dry run in the sandbox, and list the files that it would change').implies({
      dryRun: true,
    }),
    new Option('--raw', "print the program's output whole and as it comes, not as an agent gets it").conflicts('json'),
    jsonOption(),
    ...sourceOptions(),
    ...policyOptions(),
  ],
  examples: [
    "call 'git log -3 --oneline | grep fix' -- git",
    `call git log --input '{"max_count": 3}' -- git`,
    'call books overview --example',
    'call git gc --dry-run -- git',
  ],
  run: call,
};

async function call({ flags, operand: id, program }: Invocation<CallFlags>): Promise<number> {
  const input = flags.input === undefined ? {} : parseJsonDocument(flags.input, '--input').value;
  const stdin = flags.stdin === '-' ? await text(process.stdin) : flags.stdin;
  const connection = await connect(flags, program);
  if (flags.dryRun) {
    const explanation = await connection.explain({ command: id, input, stdin }, { preview: flags.preview });
    if (flags.json) printJson(explanation);
    else print(renderExplanation(explanation));
    return explanation.decision === 'refuse' ? 1 : 0;
  }
  const request = { command: id, arguments: input, stdin: stdin ?? null, identity: flags.identity ?? null };
  const approver = isPersonPresent() ? terminalApprover : undefined;
  const context = { signal: endSignal, onProgress: showProgress, approver, onOutput: flags.raw ? printRaw : undefined };
  const reported = connection.callTool(connection.toolNames.execute, request, context).then(async (result) => {
    const status = printOutcome(result, flags);
    if (!flags.json) await advise(result, connection);
    return status;
  });
  // A call that is interrupted still says how far it came.
  beforeEnd(() => reported);
  return reported;
}

async function connect(flags: CallFlags, program: readonly string[]): Promise<Connection> {
  const loaded = await loadSetup(flags, program);
  // No second call will come for a warm spare to serve.
  const plans = loaded.plans.map((plan) => (plan.command ? { ...plan, warm: false } : plan));
  // The queue is for agents. A person at a terminal has the program itself, and is asked there.
  const confirm = loaded.settings.confirm === 'queue' ? 'ask' : loaded.settings.confirm;
  const settings = { ...loaded.settings, confirm, answerWithinSeconds: UNTIL_DONE_SECONDS };
  return (await openSession({ ...loaded, plans, settings })).service.connect();
}

function printRaw(stream: 'stdout' | 'stderr', chunk: Uint8Array | string): void {
  clearProgress();
  process[stream].write(chunk);
}

// After raw output, stdout belongs to the program, unless a function has returned a value.
function printOutcome(result: ToolResult, { raw, json }: CallFlags): number {
  if (!raw || result.structuredContent) return printResult(result, json);
  if (result.isError) tell(inert(result.content[0].text));
  return result.isError ? 1 : 0;
}

// The server's words send an agent to its tools, which a person at a terminal does not have.
async function advise(result: ToolResult, { callTool, toolNames }: Connection): Promise<void> {
  const { code, job } = result._meta['verbport/result'];
  if (job) tell('That is as much as an agent gets in one answer. Call with --raw for the whole output.');
  if (code !== 'identity_required') return;
  const { content } = await callTool(toolNames.whoami);
  tell(`\n${inert(content[0].text.trim())}\n\nIf that is the right profile, call again with --identity <label>.`);
}
