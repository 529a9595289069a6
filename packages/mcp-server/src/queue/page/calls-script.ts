/** The part of the page's script that draws the waiting calls and settles them. */
export const CALLS_SCRIPT = `
const SETTLED_STAYS_MS = 8000;
const STILL_MS = 700;
const cards = new Map();

function factsOf(call, asking) {
  const step = ({ verb, effect, asks }) => visible(verb) + ' (' + effect + (asks ? ', asks)' : ')');
  const block = (text) => text && element('pre', '', visibleLines(text));
  return Object.entries({
    Caller: visible(call.caller) + (call.persona ? ' (' + visible(call.persona) + ')' : ''),
    Identity: identityText(call.identity),
    Folder: call.folder && element('code', '', visible(call.folder)),
    Steps: call.steps.length > 1 && call.steps.map(step).join('\\n'),
    Rule: unique(asking.flatMap(({ rules }) => rules)).join('\\n'),
    Stdin: block(call.stdin),
    Preview: block(call.preview),
  }).flatMap(([name, value]) => (value ? [element('dt', '', name), element('dd', '', value)] : []));
}

function makeCard(call, you) {
  const card = $('#call').content.firstElementChild.cloneNode(true);
  const asking = call.steps.filter(({ asks }) => asks);
  const verbs = unique(asking.map(({ verb }) => verb)).join(', ');
  card.ariaLabel = verbs + ', asked by ' + visible(call.caller);
  $('h3', card).append(verbs);
  $('.badge', card).append(call.effect);
  $('.badge', card).classList.add(call.effect);
  $('.command', card).append(...words(call.command));
  $('dl', card).append(...factsOf(call, asking));
  $('form .note', card).append(
    'Also lets ' + visible(call.caller) + asIdentity(call) + (typeof call.identity === 'string' ? ',' : '') + ' run "' + verbs +
      '" with any arguments, without asking. A call that trips another rule still asks.',
  );
  if (call.caller === you) {
    showForm(card, 'none');
    setText($('.verdict', card), 'This is your own call. Another approver must settle it.');
  }
  $('button[name=approve]', card).onclick = (event) => hasJustMoved(card, event) || settle(card, call, { approve: true });
  for (const form of card.querySelectorAll('form')) {
    $('button[name=' + form.name + ']', card).onclick = () => showForm(card, form.name);
    form.onreset = () => {
      showForm(card);
      card.focus();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      const { reason, minutes, calls } = Object.fromEntries(new FormData(form));
      const grant = { minutes: Number(minutes), calls: Number(calls) || undefined };
      settle(card, call, form.name === 'grant' ? { approve: true, grant } : { approve: false, reason: reason || undefined });
    };
  }
  return card;
}

// A finger that was on its way to one call must not approve another that has slid under it.
function hasJustMoved(card, { detail: clicks }) {
  const hasMoved = clicks > 0 && performance.now() - card.movedAt < STILL_MS;
  if (hasMoved) setText($('.problem', card), 'The list has just moved. Check that this is the call you mean.');
  return hasMoved;
}

function showForm(card, name) {
  $('.actions', card).hidden = name !== undefined;
  for (const form of card.querySelectorAll('form')) form.hidden = form.name !== name;
  $('form:not([hidden]) input', card)?.focus();
}

async function settle(card, call, settlement) {
  // The focus stays here, so that a key pressed twice cannot settle the next call.
  card.focus();
  const buttons = card.querySelectorAll('button');
  for (const button of buttons) button.disabled = true;
  try {
    const { grant } = await send('POST', '/' + call.id, settlement);
    setText($('.problem', card), grant === null ? 'The call was approved, but the grant could not be stored.' : '');
  } catch (error) {
    setText($('.problem', card), error.message);
  }
  await refresh();
  for (const button of buttons) button.disabled = false;
}

function markSettled(card, decision) {
  if (card.contains(document.activeElement)) card.focus();
  card.settledAt ??= performance.now();
  card.classList.add('settled');
  showForm(card, 'none');
  setText($('.left', card), '');
  $('.verdict', card).className = 'verdict ' + (decision?.outcome ?? '');
  setText($('.verdict', card), decision ? verdictText(decision) : 'No longer listed. Its server has stopped, or does not answer.');
}

function drawCalls({ pending, recent, you }) {
  const tops = new Map([...cards.values()].map((card) => [card, card.offsetTop]));
  for (const [id, card] of cards) {
    const isPending = pending.some((call) => call.id === id);
    const isStale = performance.now() - card.settledAt > SETTLED_STAYS_MS && !card.matches(':focus-within');
    if (card.settledAt !== undefined && (isPending || isStale)) {
      card.remove();
      cards.delete(id);
    } else if (!isPending) markSettled(card, recent.find((call) => call.id === id));
  }
  for (const call of pending) {
    if (!cards.has(call.id)) cards.set(call.id, $('#pending').appendChild(makeCard(call, you)));
    setText($('.left', cards.get(call.id)), 'Asked ' + distanceTo(call.asked) + ' ago · expires in ' + distanceTo(call.expires));
  }
  for (const [card, top] of tops) if (card.offsetTop !== top) card.movedAt = performance.now();
  setText($('#waiting'), pending.length > 0 ? 'Waiting (' + pending.length + ')' : 'Waiting');
  $('#empty').hidden = pending.length > 0;
  $('#keys').hidden = pending.length === 0;
}

// A webhook's link ends in the id of its call.
function showLinked(id, { pending, recent }) {
  const isPending = pending.some((call) => call.id === id);
  const decision = recent.find((call) => call.id === id);
  const fate = decision ? verdictText(decision) : 'It was settled long ago, or its server has stopped.';
  setText($('#linked'), isPending ? '' : 'The call in your link is no longer waiting. ' + fate);
  if (isPending) cards.get(id).focus();
}

addEventListener('keydown', (event) => {
  const { key, target } = event;
  if (key === 'Escape') target.closest('.call form')?.reset();
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches('input')) return;
  const card = target.closest('.call');
  const move = { j: 1, k: -1 }[key];
  if (move) {
    const open = [...cards.values()].filter((one) => one === card || one.settledAt === undefined);
    open[card ? open.indexOf(card) + move : 0]?.focus();
  }
  const action = { a: 'approve', d: 'decline', g: 'grant' }[key];
  if (!action || !card || event.repeat) return;
  event.preventDefault();
  $('.actions:not([hidden]) [name=' + action + ']', card)?.click();
});
`;
