import type { Connection, Explanation } from '@verbport/mcp-server';
import type { Entry, Surface } from '@verbport/surface-policy';
import { type ServedCommand, startsSameProgram } from './served-commands.js';

/** What the policy says of a line that another shell is about to run. */
export interface ShellVerdict {
  readonly decision: 'allow' | 'ask' | 'deny';
  readonly reason: string;
}

/** A line in a client's shell, and what judges it. */
export interface ShellLine {
  readonly line: string;
  readonly cwd?: string;
  readonly commands: readonly ServedCommand[];
  readonly connection: Connection;
  readonly surface: Surface;
  /** The sources whose variables the config sets or withholds. */
  readonly withOwnVariables: readonly string[];
}

// These rules limit what the server itself opens and starts. They say nothing of a verb.
const RULES_OF_THE_SERVER = /^(roots|redirects|globs|filters|sandbox\..*|--help)$/;

/** Denies or asks for a served command anywhere in a line, and allows only what a shell would run as it was judged. */
export async function judgeShellLine(shell: ShellLine): Promise<ShellVerdict | undefined> {
  const { line, cwd, commands, connection, surface, withOwnVariables } = shell;
  const whole = await connection.explain({ command: line, cwd });
  const parts = whole.decision === 'refuse' ? await Promise.all(commands.map((one) => explainAlone(shell, one))) : [];
  const objections = [whole, ...parts].flatMap((explanation) => objectionTo(explanation, surface) ?? []);
  const objection = objections.find(({ decision }) => decision === 'deny') ?? objections[0];
  if (objection) return objection;

  const runsAsJudged =
    whole.decision === 'allow' &&
    !whole.steps?.some(({ isAltered }) => isAltered) &&
    commands.every((command) => startsSameProgram(command) && !withOwnVariables.includes(command.program.name));
  return runsAsJudged ? { decision: 'allow', reason: `Verbport allows this ${whole.effect}.` } : undefined;
}

// What a shell would expand is judged as it is written.
async function explainAlone({ connection, cwd }: ShellLine, { program, args }: ServedCommand): Promise<Explanation> {
  const command = [program.name, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  const explanation = await connection.explain({ command, cwd });
  return explanation.rule === 'roots' ? connection.explain({ command }) : explanation;
}

function objectionTo(explanation: Explanation, surface: Surface): ShellVerdict | undefined {
  const { command, decision, effect, code, rule, message } = explanation;
  if (decision === 'ask') return { decision, reason: `Verbport: "${command}" is ${effect} (${rule}).` };
  if (decision === 'allow' || RULES_OF_THE_SERVER.test(rule)) return undefined;
  if (code === 'denied') return { decision: 'deny', reason: `Verbport: ${message}` };
  // Words that cannot be read may spell a flag that a rule names, as `--forc` does.
  const isUnread = code === 'invalid_arguments' || code === 'unsafe_value';
  const mayMatter = isUnread && surface.lookup(command).some((entry) => !isAlwaysRead(surface, entry));
  return mayMatter ? { decision: 'ask', reason: `Verbport cannot judge this. ${message}` } : undefined;
}

function isAlwaysRead(surface: Surface, entry: Entry): boolean {
  const { highestEffect, verb } = surface.view(entry);
  return highestEffect === 'read' && verb.parameters.length === surface.corrected(entry).parameters.length;
}
