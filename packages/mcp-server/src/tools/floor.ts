import { buildFloorPayload, type Identity, renderFloorText, renderIdentityText } from '@verbport/harness-floor';
import { profileOf } from '../call/check-identity.js';
import { maskAnswer } from '../call/masks.js';
import type { Client, Host } from '../host.js';
import { type ToolResult, toResult } from '../result.js';
import type { ToolCall, ToolDeclaration } from './declaration.js';
import { escapeHidden } from './escape-hidden.js';

const ANNOTATIONS = { readOnlyHint: true, idempotentHint: true };

/** Gives the disclosure, the rules, the persona and the identity, whether or not the sources are ready. */
export const harnessLoadTool: ToolDeclaration = {
  description: () => "Call first: the operator's rules.",
  parameters: [],
  annotations: ANNOTATIONS,
  run: (_input, call) => loadHarness(call),
};

/** Gives the active profile, and the caller's name where a server has several callers. */
export const whoamiTool: ToolDeclaration = {
  description: () => 'Active profile. Call before a change and after a profile switch.',
  parameters: [],
  annotations: ANNOTATIONS,
  run: (_input, call) => whoami(call),
};

async function loadHarness({ host, client }: ToolCall): Promise<ToolResult> {
  const { documents, settings } = host;
  const name = client.persona;
  const payload = buildFloorPayload({
    rules: documents.rules,
    persona: name === undefined ? null : { name, text: documents.personas.get(name) ?? null },
    identity: await showIdentity(host, client),
    locale: settings.locale,
    disclosure: settings.disclosure,
  });
  const missing = escapeHidden((await host.missingSandboxes()).join(' '));
  if (!missing) return toResult(renderFloorText(payload), { status: 'ok' }, payload);
  const text = `${renderFloorText(payload).trimEnd()}\n\n## Sandbox\n\n${missing}\n`;
  return toResult(text, { status: 'ok' }, { ...payload, missing_sandbox: missing });
}

async function whoami({ host, client }: ToolCall): Promise<ToolResult> {
  const identity = await showIdentity(host, client);
  const text = renderIdentityText(identity);
  const { caller } = client;
  if (caller === 'local') return toResult(text, { status: 'ok' }, identity);
  return toResult(
    `- Caller: ${escapeHidden(JSON.stringify(caller))}\n${text}`,
    { status: 'ok' },
    { caller, ...identity },
  );
}

/** The server's `instructions`. */
export function instructions({ name, toolNames: tools, descriptions }: Host): string {
  return [
    `This server runs the commands of ${name}. Call ${tools.harness_load} first: it gives the operator's rules.`,
    `Call ${tools.whoami} before a change and after a profile switch.`,
    `Most commands are not listed as tools: find one with ${tools.search}, then run it with ${tools.execute}.`,
  ]
    .join(' ')
    .concat(...descriptions().map((line) => `\n${line}`));
}

async function showIdentity(host: Host, client: Client): Promise<Identity> {
  const identity = await host.identity.read();
  if (!client.isStateless) client.seenProfile = profileOf(identity);
  return maskAnswer(host, identity);
}
