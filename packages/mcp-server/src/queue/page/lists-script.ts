/** The part of the page's script that words values and times, and draws the grants and the recent decisions. */
export const LISTS_SCRIPT = String.raw`
const $ = (selector, within = document) => within.querySelector(selector);

// A character that hides or reorders text is spelt out.
const HIDDEN = /(?!\n)[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const visibleLines = (text) => text.replace(HIDDEN, (found) => '\\u{' + found.codePointAt(0).toString(16) + '}');
const visible = (text) => visibleLines(text).replaceAll('\n', '\\n');
const unique = (texts) => [...new Set(texts)].map(visible);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// Each word wraps whole, so that "--force" is never split at a dash and right-to-left text cannot reorder its neighbours.
const words = (line) => visible(line).split(/( +)/).map((part, at) => (at % 2 ? part : element('span', 'word', part)));

// A screen reader announces a live region whenever it is set, even to the same text.
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Times are measured by the server's clock, since a phone's may be wrong.
let serverNow = 0;
function distanceTo(time) {
  const seconds = Math.abs(Date.parse(time) - serverNow) / 1000;
  if (seconds < 60) return Math.round(seconds) + ' s';
  return seconds < 5400 ? Math.round(seconds / 60) + ' min' : Math.round(seconds / 3600) + ' h';
}

const identityText = (identity) => (identity === undefined ? 'not known' : identity === null ? 'no profile' : visible(identity));
const asIdentity = ({ identity }) => (typeof identity === 'string' ? ', as ' + visible(identity) : '');

function verdictText({ outcome, approver, reason }) {
  if (outcome === 'expired') return 'Expired before anyone answered. Nothing was run.';
  if (outcome === 'cancelled') return 'Cancelled by its caller or its server. Nothing was run.';
  return (outcome === 'approved' ? 'Approved by ' : 'Declined by ') + visible(approver) + (reason ? ': ' + visible(reason) : '.');
}

// A row that stays is kept, and with it the focus and any selected text.
function drawRows(list, items, make, update) {
  const rows = new Map([...list.children].map((row) => [row.dataset.id, row]));
  for (const [id, row] of rows) if (!items.some((item) => item.id === id)) row.remove();
  items.forEach((item, index) => {
    const row = rows.get(item.id) ?? make(item);
    row.dataset.id = item.id;
    if (list.children[index] !== row) list.insertBefore(row, list.children[index]);
    setText($('.changing', row), update(item));
  });
}

function grantRow(grant) {
  const revoke = element('button', 'danger', 'Take back');
  revoke.onclick = () => send('DELETE', '/grants/' + grant.id).then(refresh, (error) => setText($('#linked'), error.message));
  const verbs = unique(grant.covers.map(({ verb }) => verb)).join(', ');
  const rules = unique(grant.covers.flatMap(({ rules }) => rules)).join('; ');
  const what = element('p', '', element('code', '', verbs), ' for ' + visible(grant.caller) + asIdentity(grant));
  return element('li', '', element('div', '', what, element('small', '', rules), element('small', 'changing')), revoke);
}

function grantStanding({ approver, expires, callsLeft }) {
  const calls = callsLeft === undefined ? '' : ', or after ' + callsLeft + (callsLeft === 1 ? ' more call' : ' more calls');
  return 'Granted by ' + visible(approver) + '. Ends in ' + distanceTo(expires) + calls + '.';
}

function decisionRow(call) {
  const what = element('code', '', ...words(call.command ?? call.verbs.join(', ')));
  const who = element('small', '', 'Asked by ' + visible(call.caller) + '. ' + verdictText(call));
  const badge = element('span', 'badge ' + call.outcome, call.outcome);
  return element('li', '', badge, element('div', '', what, who), element('small', 'changing'));
}

function drawLists({ grants, recent }) {
  drawRows($('#grants'), grants, grantRow, grantStanding);
  drawRows($('#recent'), recent, decisionRow, ({ time }) => distanceTo(time) + ' ago');
}
`;
