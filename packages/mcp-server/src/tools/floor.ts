import { buildFloorPayload, type Identity, renderFloorText, renderIdentityText } from '@verbport/harness-floor';
import { profileOf } from '../call/check-identity.js';
import type { Client, Host } from '../host.js';
import { type ToolResult, toResult } from '../result.js';

/** The `harness_load` tool. */
export async function loadHarness(host: Host, client: Client): Promise<ToolResult> {
  const { documents, settings } = host;
  const name = client.persona;
  const payload = buildFloorPayload({
    rules: documents.rules,
    persona: name === undefined ? null : { name, text: documents.personas.get(name) ?? null },
    identity: await showIdentity(host, client),
    locale: settings.locale,
    disclosure: settings.disclosure,
  });
  return toResult(renderFloorText(payload), { status: 'ok' }, payload);
}

/** The `whoami` tool. */
export async function whoami(host: Host, client: Client): Promise<ToolResult> {
  const identity = await showIdentity(host, client);
  return toResult(renderIdentityText(identity), { status: 'ok' }, identity);
}

/** The server's `instructions`. */
export function instructions({ name, toolNames: tools }: Host): string {
  return [
    `This server runs the commands of ${name}. Call ${tools.harness_load} first: it gives the operator's rules.`,
    `Call ${tools.whoami} before a change and after a profile switch.`,
    `Most commands are not listed as tools: find one with ${tools.search}, then run it with ${tools.execute}.`,
  ].join(' ');
}

async function showIdentity(host: Host, client: Client): Promise<Identity> {
  const identity = await host.identity.read();
  if (!client.isStateless) client.seenProfile = profileOf(identity);
  return identity;
}
