import type { SandboxSummary } from '@verbport/mcp-server';
import { networkText, PROFILES } from '../inspect/sandbox-text.js';
import { html, type Markup } from './markup.js';

/** The profiles, and each source's share of them. Paths are only counted, since the page holds none. */
export function renderSandboxes(sandboxes: readonly SandboxSummary[]): Markup | false {
  const profiles = Object.entries(PROFILES).map(([name, meaning]) => html`<dt>${name}<dd>${meaning}`);
  return (
    sandboxes.length > 0 &&
    html`<section id="sandbox"><h2>Sandbox</h2><div class="cards">
<section class="card"><h3>Profiles</h3><dl class="facts">${profiles}</dl></section>
${sandboxes.map(renderSandbox)}</div></section>`
  );
}

function renderSandbox(sandbox: SandboxSummary): Markup {
  const facts =
    'problem' in sandbox
      ? { Sandbox: 'None works on this machine, so its calls have all of the user’s rights' }
      : {
          'Enforced by': sandbox.backend,
          Network: networkText(sandbox),
          Paths: `${sandbox.writable.length} writable, ${sandbox.protected.length} protected, ${sandbox.hidden.length} hidden`,
          Preview: sandbox.preview && !sandbox.lacksOverlay ? 'on' : 'off',
        };
  const rows = Object.entries(facts).map(([name, fact]) => html`<dt>${name}<dd>${fact}`);
  return html`<section class="card"><h3>${sandbox.source}</h3><dl class="facts">${rows}</dl></section>`;
}
