import { confirm, isCancel, select } from '@clack/prompts';
import { setupError } from '@verbport/schema-core';
import type { Session } from '../session.js';
import { TERMINAL } from '../terminal/ask.js';
import { tell } from '../terminal/print.js';
import type { ClientApp } from './client.js';
import type { ClientFile } from './client-file.js';
import type { TargetFlags } from './target.js';

// Clients take 64 characters, and join the two names with up to 7 of their own.
const ROOM_FOR_NAMES = 57;

/** Whether some call would wait for a form that this client cannot show, and nobody has chosen what to do about it. */
export function lacksApproval({ showsForms }: ClientApp, { service: { settings }, surface }: Session): boolean {
  if (showsForms || settings.confirm !== undefined || settings.readOnly) return false;
  const { maxEffect = 'destructive' } = settings.personas?.[surface.persona ?? ''] ?? {};
  return surface.permitted().some((entry) => {
    const { standing, highestEffect } = surface.view(entry);
    return standing.action === 'ask' || (highestEffect === 'destructive' && maxEffect === 'destructive');
  });
}

/** The ways to approve in a client with no form, and what `--confirm client` costs. */
export function explainApproval({ title }: ClientApp): string {
  return [
    `${title} is not known to show Verbport's approval form, so calls that need approval will be refused.`,
    'With --confirm queue they wait until you approve them with "verbport approvals".',
    `With --confirm client they run once ${title}'s own tool prompt lets them through.`,
    'If you then tell it to always allow "execute", nobody is asked before a destructive call.',
  ].join('\n');
}

/** Asks the person which of those to use, if either. */
export async function offerApproval(client: ClientApp): Promise<TargetFlags['confirm']> {
  tell(explainApproval(client));
  const options = [
    { value: 'queue' as const, label: 'Wait for me (--confirm queue)' },
    { value: 'client' as const, label: `Trust ${client.title}'s own prompt (--confirm client)` },
    { value: 'ask' as const, label: 'Be refused' },
  ];
  return answered(await select({ ...TERMINAL, message: 'What should such calls do?', options }));
}

/** Asks the person whether to add `--guard`. */
export async function offerGuard(advice: string): Promise<boolean> {
  tell(advice);
  return answered(await confirm({ ...TERMINAL, message: 'Add --guard?' }));
}

// Ctrl-C is not a no: it stops the command.
function answered<Answer>(answer: Answer): Exclude<Answer, symbol> {
  if (isCancel(answer)) throw setupError('cancelled', 'The question was left, so nothing was written.');
  return answer as Exclude<Answer, symbol>;
}

/** A warning, if the entry's name makes a listed tool's name too long for clients. */
export async function checkNameLength(name: string, { service }: Session): Promise<string[]> {
  const tools = await service.connect().listTools();
  const longest = tools.reduce((most, tool) => Math.max(most, tool.name.length), 0);
  if (name.length + longest <= ROOM_FOR_NAMES) return [];
  const advice = `Give one of at most ${Math.max(1, ROOM_FOR_NAMES - longest)} characters with --as.`;
  return [`Clients put "${name}" before each tool's name, and may drop a tool whose name is then too long. ${advice}`];
}

/** A warning, if the file is saved in a way that clients may not read. */
export function checkEncoding({ title }: ClientApp, { encoding, hasBom }: ClientFile): string[] {
  if (encoding === 'utf-8' && !hasBom) return [];
  const form = encoding === 'utf-8' ? 'starts with a byte order mark' : 'is UTF-16';
  return [`The file ${form}, and stays so. If ${title} cannot read it, save it as plain UTF-8.`];
}

/** What the client needs of the folder before it starts the server, and whom a project's entry serves. */
export function folderNotes({ title, trustAdvice }: ClientApp, { project }: TargetFlags): string[] {
  if (!project) return trustAdvice ? [trustAdvice] : [];
  const trust = trustAdvice ?? `${title} may ask you to trust this folder before it starts the server.`;
  return [`${trust}\nThe entry holds this machine's paths, so each person who works here runs this command.`];
}
