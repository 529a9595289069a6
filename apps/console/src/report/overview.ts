import type { Action } from './access.js';
import type { ReportData } from './gather.js';
import { amount, html, type Markup } from './markup.js';
import { CHARACTERS_PER_TOKEN } from './token-estimate.js';
import { ACTION_WORDS, personaLabel } from './verbs.js';

const ACTIONS = Object.keys(ACTION_WORDS) as Action[];

const APPROVALS = {
  ask: 'A form that a person must accept',
  client: "The client's own prompt",
  queue: 'An approver, on the approvals page',
};

/** For each persona, how many verbs run, ask and are refused, and what those words mean on this server. */
export function renderPersonas(report: ReportData): Markup {
  const asks =
    report.settings.confirm === 'client'
      ? "is left to the client's own prompt, which a person can switch off"
      : 'waits for a person to approve the exact call';
  return html`<section id="access"><h2>Access</h2>
<div class="cards">${report.personas.map((_, column) => renderPersona(report, column))}</div>
<p class="note"><b class="allow">Runs</b> needs nobody's approval. <b class="ask">Asks</b> ${asks}.
<b class="refuse">Refused</b> never runs.<br>
These rules bind the agent's calls: ${report.sandboxes.length > 0 ? 'only the sandbox confines' : 'they do not confine'} a program once it runs.</p>
</section>`;
}

/** The settings that bear on a sign-off, and what the tool list costs. */
export function renderSafeguards({ settings, mode, costs, sources, personas }: ReportData): Markup {
  const { confirm = 'ask', readOnly, identity, audit, undeclared = 'write' } = settings;
  const undeclaredCount = sources.flatMap(({ verbs }) => verbs).filter(({ isDeclared }) => !isDeclared).length;
  const fate = { write: 'run as writes, unless guessed destructive', ask: 'ask first', deny: 'are refused' }[
    undeclared
  ];
  const facts = {
    Approval: APPROVALS[confirm],
    'Read-only': readOnly ? 'Yes: only reads run' : 'No',
    Undeclared: undeclaredCount > 0 ? `${amount(undeclaredCount, 'verb')}; these ${fate}` : 'Every effect is declared',
    Identity: typeof identity === 'object' && identity.required ? 'Checked before each write' : 'Not required',
    'Audit log': audit ? 'Each call and refusal is recorded' : 'None',
  };
  const most = Math.max(...costs.map(({ tokens }) => tokens));
  const bars = costs.map(
    (
      cost,
    ) => html`<p class="cost"><span><strong>${cost.mode}</strong> ${cost.mode === mode && html`<em>in force</em>`}</span>
<span>about <strong>${amount(cost.tokens)}</strong> tokens, ${amount(cost.tools, 'tool')}</span></p>
${renderBar([['cost', Math.max(0.005, cost.tokens / most)]])}`,
  );
  return html`<div class="cards pair">
<section class="card"><h2>Safeguards</h2><dl class="facts">${Object.entries(facts).map(([name, fact]) => html`<dt>${name}<dd>${fact}`)}</dl></section>
<section class="card" id="tokens"><h2>Token cost</h2>${bars}
<p class="note">The tool list goes into every request to the model. This is the list's JSON${personas[0] !== undefined && ` for ${personas[0]}`},
at ${CHARACTERS_PER_TOKEN} characters a token; each model counts a little differently. The surface never changes what is permitted.</p></section>
</div>`;
}

/** The commands that could not be read. */
export function renderGaps({ sources }: ReportData): Markup {
  const gaps = sources.flatMap((source) => source.gaps);
  const list = html`<p class="note">${amount(gaps.length, 'command')} could not be read, and will not be served.</p>
<dl class="parameters">${gaps.map(({ id, reason }) => html`<dt>${id}<dd>${reason}`)}</dl>`;
  return html`<section id="gaps"><h2>Gaps</h2>${gaps.length > 0 ? list : html`<p class="note">None were found.</p>`}</section>`;
}

function renderPersona({ personas, sources, settings }: ReportData, column: number): Markup {
  const persona = personas[column];
  const actions = sources.flatMap(({ verbs }) => verbs.map(({ verdicts }) => verdicts[column]?.action));
  const counts = ACTIONS.map((action) => [action, actions.filter((one) => one === action).length] as const);
  const { allow, maxEffect } = (persona !== undefined && settings.personas?.[persona]) || {};
  const scope = allow ? allow.join(', ') || 'No verb' : 'Every verb';
  return html`<section class="card"><h3>${personaLabel(persona)} ${column === 0 && html`<em>in force</em>`}</h3>
<p class="note">${scope}${maxEffect && `, up to ${maxEffect}`}</p>
<ul class="counts">${counts.map(([action, number]) => html`<li><strong>${amount(number)}</strong> <b class="${action}">${ACTION_WORDS[action]}</b>`)}</ul>
${renderBar(counts.map(([action, number]) => [action, number / (actions.length || 1)]))}</section>`;
}

// Drawn, since the page's policy allows no style attribute.
function renderBar(shares: readonly (readonly [kind: string, share: number])[]): Markup {
  const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
  const rectangles = shares.map(([kind, share], index) => {
    const start = shares.slice(0, index).reduce((sum, [, earlier]) => sum + earlier, 0);
    return html`<rect class="${kind}" x="${percent(start)}" width="${percent(share)}" height="100%"/>`;
  });
  return html`<svg class="bar" aria-hidden="true">${rectangles}</svg>`;
}
