import { type Connection, createService, type Explanation } from '@verbport/mcp-server';
import type { Examples } from '@verbport/schema-core';
import type { Session } from '../session.js';

type ExpectedDecision = keyof Examples;

/** One line of `examples`, and what the gate made of it. */
export interface JudgedExample {
  readonly line: string;
  readonly wanted: ExpectedDecision;
  /** The name of the pack that it comes from. Absent for the config's own. */
  readonly pack?: string;
  readonly explanation: Explanation;
  /** A pack is written for many versions, so its example is skipped if the installed one lacks the verb or a flag. */
  readonly outcome: 'right' | 'wrong' | 'skipped';
}

const WANTED_WORDS: Record<ExpectedDecision, string> = {
  read: 'run as a read',
  allow: 'run',
  ask: 'ask',
  refuse: 'be refused',
};
const NOT_INSTALLED = ['unknown_command', 'invalid_arguments'];

/** Judges the config's examples under its policy, and each pack's under that pack alone, which a policy may overrule. */
export async function judgeExamples({ service, sources }: Session): Promise<JudgedExample[]> {
  const judged = await judgeAll(service.connect(), service.settings.examples);
  const packs = sources.flatMap(({ pack }) => (pack?.examples ? pack : []));
  if (packs.length === 0) return judged;
  // It shares the session's sources, so it is not closed.
  const withoutPolicy = createService({ sources, onWarning: () => {} }).connect();
  for (const { name, examples } of packs) judged.push(...(await judgeAll(withoutPolicy, examples, name)));
  return judged;
}

/** Says what an example should get, and what it gets. */
export function describeMiss({ line, wanted, pack, explanation }: JudgedExample): string {
  const { decision, effect, rule, message } = explanation;
  const got = { allow: `runs as a ${effect} (${rule}).`, ask: `asks (${rule}).`, refuse: `is refused: ${message}` };
  return `${pack ? `In the ${pack} pack, ` : ''}"${line}" should ${WANTED_WORDS[wanted]}, but ${got[decision]}`;
}

async function judgeAll(connection: Connection, examples: Examples = {}, pack?: string): Promise<JudgedExample[]> {
  const judged: JudgedExample[] = [];
  for (const wanted of Object.keys(examples) as ExpectedDecision[]) {
    for (const line of examples[wanted] ?? []) {
      const explanation = await connection.explain({ command: line });
      const { decision, effect, code = '' } = explanation;
      const isRight = wanted === 'read' ? decision === 'allow' && effect === 'read' : decision === wanted;
      const miss = pack && NOT_INSTALLED.includes(code) ? 'skipped' : 'wrong';
      judged.push({ line, wanted, pack, explanation, outcome: isRight ? 'right' : miss });
    }
  }
  return judged;
}
