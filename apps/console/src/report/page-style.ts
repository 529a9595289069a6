import { PAGE_THEME } from '@verbport/mcp-server/approvals';

// One verb as a card, for a narrow screen or more personas than fit side by side.
function stacked(scope: string): string {
  return `
${scope} :is(table, tbody) { display: block }
${scope} thead { display: none }
${scope} tr { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)) }
${scope} tbody { padding-block: .65rem }
${scope} tbody :is(th, td) { padding: .15rem 0 }
${scope} :is(th, td[colspan], th + td) { grid-column: 1 / -1 }
${scope} th + td small { display: inline }
${scope} td[data-persona] { display: grid; grid-template-columns: 5.5rem 4.4rem 1fr; align-content: start; gap: 0 .4rem; place-items: baseline start }
${scope} td[data-persona] small { grid-column: 3 }
${scope} td[data-persona]::before { content: attr(data-persona); font-size: .8rem }`;
}

/** The page's look, in light, in dark and on paper. */
export const STYLE = `${PAGE_THEME}
html { scroll-padding-top: 8rem }
body {
  max-width: 76rem; margin: 0 auto; padding: 2.5rem 1.5rem; background: var(--page); color: var(--text);
  font: 15px/1.45 Inter, system-ui, sans-serif; overflow-wrap: anywhere;
}
h1, h2, h3, p, dl, dd, ul { margin: 0; padding: 0 }
h1 { font-size: 2.2rem; line-height: 1.2; letter-spacing: -.02em }
h2 { font-size: 1.2rem; margin-bottom: .75rem; letter-spacing: -.01em }
h3, .card h2 { font-size: 1rem }
a { color: var(--accent); text-underline-offset: .2em }
code, .parameters dt { font: 600 .85rem/1.6 var(--mono) }
small, .note, #status, footer, summary { color: var(--muted); font-size: .85rem; font-weight: 400 }
em { margin-left: .3rem; color: var(--accent); font-size: .75rem; font-style: normal; font-weight: 600 }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
header > p { color: var(--muted); font-size: .75rem; font-weight: 600; letter-spacing: .08em; text-transform: uppercase }
nav { display: flex; gap: 1.25rem; margin-top: .5rem }
main > section, footer { margin-top: 2.5rem }
.allow, .read { color: var(--green) }
.ask, .write { color: var(--amber) }
.refuse, .destructive { color: var(--red) }
b { font-size: .8rem; font-weight: 600 }
b:is(.allow, .ask, .refuse) { padding: .1rem .5rem; border-radius: 1rem; white-space: nowrap; background: color-mix(in srgb, currentColor 12%, transparent) }

.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr)); gap: 1rem }
.cards + .note, .card .bar + .note { margin-top: .75rem; line-height: 1.7 }
.pair { grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); margin-top: 1.5rem }
.card { display: flex; flex-direction: column; padding: 1.1rem 1.25rem; border: 1px solid var(--line); border-radius: .6rem; background: var(--card); break-inside: avoid }
.counts { display: flex; gap: 1.75rem; margin-top: auto; padding: .75rem 0; list-style: none }
.counts strong { display: block; font-size: 1.7rem; line-height: 1.2; letter-spacing: -.02em; white-space: nowrap }
.bar { display: block; width: 100%; height: .45rem; border-radius: 1rem; background: var(--line); fill: currentColor; print-color-adjust: exact }
rect.allow { fill: #2f9e5f }
rect.ask { fill: #e9b13c }
rect.refuse { fill: #d9534a }
rect.cost { fill: var(--accent) }
p.cost { display: flex; justify-content: space-between; gap: 1rem; margin-bottom: .3rem }
.bar + .cost { margin-top: .75rem }
.facts { display: grid; grid-template-columns: max-content 1fr; gap: .5rem 1.5rem }
.facts dt { color: var(--muted) }

#filters { position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; align-items: end; gap: .6rem; min-height: 4.6rem; padding: .5rem 0; background: var(--page) }
label { display: grid; gap: .15rem; color: var(--muted); font-size: .75rem; font-weight: 600 }
label:first-child { flex: 1 1 14rem }
input, select, button { height: 2.3rem; padding: 0 .7rem; border: 1px solid var(--line); border-radius: .4rem; background: var(--card); color: var(--text); font: inherit; font-size: .9rem; font-weight: 400 }
select { max-width: 11rem }
button[aria-pressed=true] { border-color: var(--accent); color: var(--accent) }
button:disabled { opacity: .5 }
button:enabled, summary { cursor: pointer }

.source h3 { margin: 1.5rem 0 .4rem; font-size: 1.1rem }
.source h3 small { margin-left: .4rem }
.shared { margin-bottom: .5rem }
.large .sheet { content-visibility: auto; contain-intrinsic-block-size: calc(var(--rows, 100) * 6rem) }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th, td { padding: .65rem .75rem; text-align: left; vertical-align: top; font-weight: 400 }
th:first-child, td:first-child { padding-left: 0 }
thead th { position: sticky; top: 0; padding-block: .45rem; background: var(--page); box-shadow: inset 0 -1px var(--muted); font-size: .8rem; font-weight: 600 }
#filters:not([hidden]) ~ * thead th { top: 4.6rem }
thead th:first-child { width: 32% }
thead th:first-child:nth-last-child(-n + 4) { width: 48% }
thead th:nth-child(2) { width: 7rem }
.continued thead { visibility: collapse }
tbody { border-bottom: 1px solid var(--line); break-inside: avoid }
tbody p { font-size: .9rem }
td small { display: block; margin-top: .15rem; font-size: .75rem }
small.ask { color: var(--amber); font-weight: 600 }
small.refuse { color: var(--red); font-weight: 600 }
tr:not(:last-child) > * { padding-bottom: .2rem }
td[colspan] { padding-top: 0; padding-right: 0 }
.parameters { display: grid; grid-template-columns: minmax(7rem, 14rem) 1fr; gap: .4rem 1rem; margin: .5rem 0 .25rem; padding: .75rem 1rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); font-size: .9rem }
.parameters i { margin-right: .4rem; color: var(--muted); font-size: .8rem; font-style: normal }
.signature { display: none }
${stacked('.stacked')}

@media screen and (max-width: 50rem) {
  body { padding: 1.5rem 1rem }
  h1 { font-size: 1.7rem }
  #filters { position: static }
  label { flex: 1 1 5rem; min-width: 0 }
  label:first-child { flex-basis: 100% }
  select { width: 100%; max-width: none }
  button { flex-basis: 100% }
  .parameters { grid-template-columns: 1fr; gap: 0 }
  .parameters dd + dt { margin-top: .5rem }
  ${stacked('#verbs')}
}
@media print {
  html { font-size: 12px }
  body { max-width: none; padding: 0; font-size: 1rem; --page: #fff }
  #filters, nav { display: none }
  h2, h3 { break-after: avoid }
  #verbs thead th { position: static }
  .large .sheet { content-visibility: visible }
  .signature { display: flex; gap: 3rem; margin: 5rem 0 1rem; break-inside: avoid }
  .signature span { flex: 1; border-top: 1px solid }
}
`;
