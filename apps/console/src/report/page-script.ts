/** What runs in the page: the filters, and parameter lists that are built when they are opened. */
export const SCRIPT = String.raw`
const MOST_EXPANDED = 1000;
const FEWEST_UNDER_A_HEADING = 20;
const form = document.getElementById('filters');
const status = document.getElementById('status');
const { query, effect, decision, persona, expand } = form.elements;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const verbs = all('#verbs tbody');
const texts = new Map();
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' };

const fold = (text) => text.toLowerCase().normalize('NFD').replace(/[\u0300-\u036f]/g, '');

function textOf(verb) {
  if (!texts.has(verb)) {
    const markup = verb.innerHTML.replace(/<[^>]*>/g, ' ');
    texts.set(verb, fold(markup.replace(/&(amp|lt|gt|quot);/g, (_, name) => ENTITIES[name])));
  }
  return texts.get(verb);
}

function isDecided(verb) {
  const cells = [...verb.rows[0].cells].slice(2);
  const actions = (persona.value ? [cells[persona.value]] : cells).map((cell) => cell.dataset.action);
  return decision.value ? actions.includes(decision.value) : actions[0] !== 'refuse';
}

function show(element, isShown) {
  if (element.hidden === isShown) element.hidden = !isShown;
}

function filter() {
  const words = fold(query.value).split(/\s+/).filter(Boolean);
  let count = 0;
  for (const source of all('.source')) {
    const sheets = all('.sheet', source).filter((sheet) => {
      const found = [...sheet.firstChild.tBodies].filter((verb) => {
        show(verb, (!effect.value || verb.dataset.effect.includes(effect.value)) &&
          (!(decision.value || persona.value) || isDecided(verb)) &&
          words.every((word) => textOf(verb).includes(word)));
        return !verb.hidden;
      }).length;
      count += found;
      show(sheet, found > 0);
      sheet.style.setProperty('--rows', found);
      sheet.classList.toggle('continued', found < FEWEST_UNDER_A_HEADING);
      return found > 0;
    });
    sheets[0]?.classList.remove('continued');
    show(source, sheets.length > 0);
  }
  const chosen = [effect, decision, persona].filter(({ value }) => value).map((list) => list.selectedOptions[0].text);
  if (persona.value && !decision.value) chosen.push('not refused');
  if (words.length > 0) chosen.unshift('"' + query.value.trim() + '"');
  const total = verbs.length.toLocaleString('en') + (verbs.length === 1 ? ' verb' : ' verbs');
  status.textContent = chosen.length > 0 ? count.toLocaleString('en') + ' of ' + total + ': ' + chosen.join(', ') : total;
  expand.disabled = count > MOST_EXPANDED;
  if (expand.ariaPressed === 'true' && !expand.disabled) openShown(true);
}

function build(details) {
  const unbuilt = details.querySelector('noscript');
  if (unbuilt) unbuilt.outerHTML = unbuilt.textContent;
}

function openShown(isOpen) {
  for (const details of all(isOpen ? '#verbs tbody:not([hidden]) details, .shared' : '#verbs details[open]')) {
    build(details);
    details.open = isOpen;
  }
}

let timer;
form.addEventListener('input', () => {
  clearTimeout(timer);
  timer = setTimeout(filter, verbs.length > MOST_EXPANDED ? 150 : 0);
});
form.addEventListener('submit', (event) => event.preventDefault());
expand.addEventListener('click', () => {
  expand.ariaPressed = String(expand.ariaPressed !== 'true');
  openShown(expand.ariaPressed === 'true');
});
document.addEventListener('toggle', ({ target }) => build(target), true);
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.ctrlKey || event.metaKey || event.target.matches('input')) return;
  event.preventDefault();
  query.focus();
});
form.hidden = false;
filter();
`;
