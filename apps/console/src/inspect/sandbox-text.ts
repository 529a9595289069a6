import type { SandboxSummary } from '@verbport/mcp-server';

/** A sandbox that works. */
export type WorkingSandbox = Exclude<SandboxSummary, { readonly problem: string }>;

/** What each profile is for, and what it allows. */
export const PROFILES = {
  'read-only': 'A declared read. No write lasts.',
  sealed: 'An undeclared verb sent as a read. No write, network or socket.',
  confined: 'Every other call. It writes only where it is allowed to.',
} as const;

/** Who has the network, in words. A pack may narrow it. */
export function networkText({ network }: WorkingSandbox): string {
  if (typeof network === 'boolean') return network ? 'on' : 'off';
  return network.length > 0 ? `only for ${network.join(', ')}` : 'off';
}

/** One source's sandbox, as lines for a terminal. */
export function sandboxText(sandbox: SandboxSummary): string {
  if ('problem' in sandbox)
    return `"${sandbox.source}" has no sandbox, so its calls have all of your rights. ${sandbox.problem}`;
  const { source, backend, writable, hidden, preview, lacksOverlay } = sandbox;
  const rows = {
    ...PROFILES,
    Network: networkText(sandbox),
    Writable: writable.join(', '),
    Protected: sandbox.protected.join(', '),
    Hidden: hidden.join(', '),
    Preview: lacksOverlay ? `not possible, and a read cannot keep a lock: ${lacksOverlay}` : preview ? 'on' : 'off',
  };
  const lines = Object.entries(rows).map(([label, value]) => `  ${`${label}:`.padEnd(11)}${value || 'nothing'}`);
  return [`"${source}" runs in a sandbox (${backend}).`, ...lines].join('\n');
}
