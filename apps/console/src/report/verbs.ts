import { someOf } from '../terminal/phrases.js';
import type { Action, ParameterAccess, PersonaAccess, VerbAccess } from './access.js';
import type { ReportData, SourceAccess } from './gather.js';
import { amount, html, type Markup } from './markup.js';
import { renderParameters, sharedParameters } from './parameters.js';

// A browser lays out a table whole, and can skip one that is off the screen.
const ROWS_IN_A_TABLE = 100;
const MOST_VERBS_BUILT_AT_ONCE = 1000;

/** A decision in a reader's words. */
export const ACTION_WORDS: Readonly<Record<Action, string>> = { allow: 'Runs', ask: 'Asks', refuse: 'Refused' };

interface VerbColumns {
  readonly labels: readonly string[];
  readonly isLarge: boolean;
  readonly shared: ReadonlySet<string>;
}

/** What a column is called. */
export function personaLabel(persona: string | undefined): string {
  return persona ?? 'No persona';
}

/** The filters, and each source's verbs with a decision for each persona. */
export function renderVerbs({ personas, sources }: ReportData): Markup {
  const total = sources.reduce((sum, { verbs }) => sum + verbs.length, 0);
  const labels = personas.map(personaLabel);
  const isLarge = total > MOST_VERBS_BUILT_AT_ONCE;
  const classes = [isLarge && 'large', labels.length > 5 && 'stacked'].filter(Boolean).join(' ');
  return html`<section id="verbs" class="${classes}"><h2>Who may run what</h2>
${renderFilters(labels)}
<p id="status" role="status">${amount(total, 'verb')}</p>
${sources.map((source) => renderSource(source, labels, isLarge))}
</section>`;
}

// Hidden until the script shows it, since it does nothing without one.
function renderFilters(labels: readonly string[]): Markup {
  const effects = ['read', 'write', 'destructive', 'undeclared'].map((effect) => html`<option>${effect}`);
  const actions = Object.entries(ACTION_WORDS).map(([action, word]) => html`<option value="${action}">${word}`);
  const personas = labels.map((label, index) => html`<option value="${index}">${label}`);
  return html`<form id="filters" role="search" hidden>
<label>Search <input name="query" type="search" placeholder="Verb, parameter, help or rule (press /)" autocomplete="off"></label>
<label>Effect <select name="effect"><option value="">Any${effects}</select></label>
<label>Decision <select name="decision"><option value="">Any${actions}</select></label>
<label ${labels.length === 1 && 'hidden'}>Persona <select name="persona"><option value="">Any${personas}</select></label>
<button name="expand" type="button" aria-pressed="false">Show parameters</button>
</form>`;
}

function renderSource({ name, adapter, verbs }: SourceAccess, labels: readonly string[], isLarge: boolean): Markup {
  const shared = sharedParameters(verbs);
  const layout = { labels, isLarge, shared: new Set(shared.map(({ parameter }) => parameter.name)) };
  const tables = Array.from({ length: Math.ceil(verbs.length / ROWS_IN_A_TABLE) }, (_, index) =>
    renderTable(verbs.slice(index * ROWS_IN_A_TABLE, (index + 1) * ROWS_IN_A_TABLE), layout),
  );
  const sharedList =
    shared.length > 0 &&
    html`<details class="shared"><summary>Every verb also takes ${names(shared)}</summary>${renderParameters(shared)}</details>`;
  return html`<section class="source">
<h3>${name} <small>${amount(verbs.length, 'verb')} · adapter: ${adapter}</small></h3>${sharedList}${tables}</section>`;
}

function renderTable(verbs: readonly VerbAccess[], layout: VerbColumns): Markup {
  const heads = layout.labels.map((label) => html`<th scope="col">${label}`);
  return html`<div class="sheet"><table><thead><tr><th scope="col">Verb<th scope="col">Effect${heads}</thead>
${verbs.map((verb) => renderVerb(verb, layout))}</table></div>`;
}

function renderVerb(verb: VerbAccess, { labels, isLarge, shared }: VerbColumns): Markup {
  const { id, summary, aliases, effect, isDeclared, verdicts } = verb;
  const own = verb.parameters.filter(({ parameter }) => !shared.has(parameter.name));
  // Where scripts run, a browser keeps this as one piece of text, and the script builds it when it is opened.
  const list = isLarge ? html`<noscript>${renderParameters(own)}</noscript>` : renderParameters(own);
  const details =
    own.length > 0 &&
    html`<tr><td colspan="${labels.length + 2}"><details><summary>${names(own)}</summary> ${list}</details>`;
  return html`<tbody data-effect="${effect}${!isDeclared && ' undeclared'}"><tr>
<th scope="row"><code>${id}</code> <p>${summary}${aliases.length > 0 && ` (also: ${aliases.join(', ')})`}</p>
<td><b class="${effect}">${effect}</b> ${!isDeclared && html`<small>undeclared</small>`}
${verdicts.map((verdict, index) => renderVerdict(verdict, labels[index]))}${details}</tbody>\n`;
}

function renderVerdict({ action, rule, raised }: PersonaAccess, label?: string): Markup {
  const exception =
    raised &&
    html`<small class="${raised.action}">${ACTION_WORDS[raised.action]} with ${someOf(raised.by, 3)}</small> `;
  return html`<td data-persona="${label}" data-action="${action}"><b class="${action}">${ACTION_WORDS[action]}</b> <small>${rule}</small> ${exception}`;
}

function names(parameters: readonly ParameterAccess[]): string {
  const listed = parameters.map(({ parameter, isDenied }) =>
    isDenied ? `${parameter.name} (denied)` : parameter.name,
  );
  return `${amount(parameters.length, 'parameter')}: ${someOf(listed, 8)}`;
}
