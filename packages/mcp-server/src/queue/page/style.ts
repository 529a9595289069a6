import { PAGE_THEME } from './theme.js';

/** The page's look. */
export const STYLE = `${PAGE_THEME}
body { max-width: 56rem; margin: 0 auto; padding: 2.5rem 1.5rem; overflow-wrap: anywhere; font: 15px/1.45 Inter, system-ui, sans-serif; color: var(--text); background: var(--page) }
h1, h2, h3, p, dl, dd, ul, pre { margin: 0; padding: 0 }
header { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: .5rem 1.5rem }
.eyebrow { color: var(--muted); font-size: .75rem; font-weight: 600; letter-spacing: .08em; text-transform: uppercase }
h1 { font-size: 2.2rem; line-height: 1.2; letter-spacing: -.02em }
h2 { margin: 2.25rem 0 .75rem; font-size: 1.2rem; letter-spacing: -.01em }
h3 { font-size: 1.05rem }
small, .note, dt { color: var(--muted); font-size: .85rem; font-weight: 400 }
code, pre, kbd { font: .85rem/1.6 var(--mono) }
kbd { padding: 0 .35rem; border: 1px solid var(--line); border-radius: .25rem; background: var(--card) }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
.badge { padding: .1rem .55rem; border-radius: 1rem; font-size: .8rem; font-weight: 600; white-space: nowrap; color: var(--muted); background: color-mix(in srgb, currentColor 12%, transparent) }
.approved, .read { color: var(--green) }
.write, .expired { color: var(--amber) }
.declined, .destructive, .problem { color: var(--red) }

input, button { min-height: 2.4rem; padding: 0 .9rem; border: 1px solid var(--line); border-radius: .4rem; background: var(--card); color: var(--text); font: inherit }
input { min-width: 0; border-color: var(--muted) }
button { font-weight: 600; white-space: nowrap }
button:enabled, summary { cursor: pointer }
button:enabled:hover { border-color: currentColor }
button:disabled { opacity: .45 }
.primary { border-color: var(--green); background: var(--green); color: var(--card) }
.danger { color: var(--red) }
.link { min-height: 0; padding: 0; border: 0; background: none; color: var(--accent); font-weight: 400; text-decoration: underline; text-underline-offset: .2em }
label { display: grid; flex: 1; gap: .15rem; color: var(--muted); font-size: .8rem; font-weight: 600 }
label input { width: 100%; font-size: 1rem; font-weight: 400 }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: .6rem }
form.row { align-items: end }

.card { display: grid; grid-template-columns: minmax(0, 1fr); gap: .85rem; padding: 1.1rem 1.25rem; border: 1px solid var(--line); border-radius: .6rem; background: var(--card) }
#pending { display: grid; gap: 1rem }
#pending:has(.card) + #empty { margin-top: 1rem }
#sign-in { max-width: 28rem; margin-top: 2rem }
#sign-in h2 { margin: 0 }
#empty { gap: .2rem; padding-block: 2.25rem; border-style: dashed; background: none; text-align: center }
.notice:not(:empty) { margin-top: 1.25rem; padding: .7rem 1rem; border-left: 3px solid var(--amber); border-radius: .3rem; background: color-mix(in srgb, var(--amber) 10%, transparent) }
#keys { margin-top: .75rem }
.left { margin-left: auto; font-variant-numeric: tabular-nums }
pre { padding: .65rem .85rem; border: 1px solid var(--line); border-radius: .4rem; background: var(--page); white-space: pre-wrap }
.word { display: inline-block; max-width: 100% }
pre.command { font-size: .95rem; font-weight: 600 }
dl { display: grid; grid-template-columns: 4.5rem minmax(0, 1fr); align-items: baseline; gap: .3rem 1rem }
dd { white-space: pre-line }
dd pre { margin-top: .2rem }
.call form { padding-top: .85rem; border-top: 1px solid var(--line) }
.call form .note { flex-basis: 100% }
.call :is(.problem, .verdict, .left):empty { display: none }
.verdict { font-weight: 600 }
.settled { background: none }
.settled :is(dl, .command) { color: var(--muted) }
.actions .link { margin-left: auto }

ul { list-style: none }
li { display: grid; grid-template-columns: 6rem minmax(0, 1fr) auto; align-items: baseline; justify-items: start; gap: .1rem .75rem; padding: .65rem 0; border-bottom: 1px solid var(--line) }
li:first-child { border-top: 1px solid var(--line) }
li div > :is(p, code, small) { display: block }
li code { font-weight: 600 }
#grants li { grid-template-columns: minmax(0, 1fr) auto; align-items: center }
ul:not(:empty) + .note { display: none }

@media (max-width: 40rem) {
  body { padding: 1.5rem 1rem }
  h1 { font-size: 1.7rem }
  .card { padding: 1rem }
  dl { grid-template-columns: 3.7rem minmax(0, 1fr); gap: .3rem .6rem }
  dd:has(pre) { grid-column: 1 / -1 }
  input, .card button { min-height: 2.9rem }
  .card button { flex: 1 }
  .card .actions .link, .call .left, label.wide { flex-basis: 100% }
  li { grid-template-columns: 1fr auto }
  #recent li div { grid-area: 2 / 1 / auto / -1 }
  #keys { display: none }
}
`;
