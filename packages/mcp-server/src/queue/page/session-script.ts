/** The part of the page's script that signs in, and keeps the page up to date. */
export const SESSION_SCRIPT = String.raw`
const REFRESH_MS = 1000;
const here = location.origin + location.pathname.replace(/\/$/, '');
const trouble = (text) => setText($('#trouble'), text);
let linkedId = '';
let latest = 0;
let timer;

async function send(method, path, body) {
  const { token } = sessionStorage;
  const headers = { accept: 'application/json', 'content-type': 'application/json', ...(token && { authorization: 'Bearer ' + token }) };
  const options = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(15000) };
  const response = await fetch(here + path, options).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  const message = answer?.error?.message ?? answer?.error_description ?? 'The server cannot be reached.';
  throw Object.assign(new Error(message), { status: response?.status });
}

function signOut(why = '') {
  latest++;
  sessionStorage.removeItem('token');
  for (const list of ['#pending', '#grants', '#recent']) $(list).replaceChildren();
  cards.clear();
  document.title = 'Approvals';
  $('main').hidden = $('#session').hidden = true;
  $('#sign-in').hidden = false;
  $('#sign-in :is(button, input)')?.focus();
  trouble(why);
}

function draw(listing) {
  const { server, you, now, pending, silentReplicas } = listing;
  serverNow = Date.parse(now);
  document.title = (pending.length > 0 ? '(' + pending.length + ') ' : '') + 'Approvals: ' + server;
  setText($('h1'), visible(server));
  setText($('#you'), visible(you));
  $('main').hidden = $('#session').hidden = false;
  $('#sign-in').hidden = true;
  trouble(silentReplicas > 0 ? 'Not every replica answered, so calls may be missing.' : '');
  drawCalls(listing);
  drawLists(listing);
  if (linkedId) showLinked(linkedId, listing);
  linkedId = '';
}

async function refresh() {
  clearTimeout(timer);
  if (!sessionStorage.token) return;
  const turn = ++latest;
  const listing = await send('GET', '').catch((error) => error);
  if (turn !== latest) return;
  if (listing.status === 401) return signOut('That token is not valid, or has expired. Sign in again.');
  if (listing.status === 403) return signOut(listing.message);
  if (listing instanceof Error) trouble(listing.message + ' What you see may be out of date.');
  else draw(listing);
  timer = setTimeout(refresh, REFRESH_MS);
}

async function goToIssuer() {
  const { url, state, verifier } = await send('POST', '/sign-in', { redirectUri: here });
  sessionStorage.signIn = JSON.stringify({ state, verifier, linkedId });
  location.assign(url);
}

async function returnFromIssuer(query) {
  const begun = JSON.parse(sessionStorage.signIn ?? '{}');
  sessionStorage.removeItem('signIn');
  if (query.get('state') !== begun.state) throw new Error('That sign-in was not begun in this tab. Sign in again.');
  if (!query.has('code')) throw new Error('The sign-in failed: ' + (query.get('error_description') ?? query.get('error')));
  linkedId = begun.linkedId;
  const step = { redirectUri: here, code: query.get('code'), verifier: begun.verifier };
  sessionStorage.token = (await send('POST', '/sign-in', step)).token;
}

async function start() {
  const [query, fragment] = [new URLSearchParams(location.search), location.hash.slice(1)];
  // A token or a code must not stay in the address bar.
  history.replaceState(null, '', here);
  if (fragment.startsWith('token=')) sessionStorage.token = fragment.slice('token='.length);
  else linkedId = fragment;
  if (query.has('state')) await returnFromIssuer(query);
  return sessionStorage.token ? refresh() : signOut();
}

$('#sign-out').onclick = () => signOut();
$('#issuer')?.addEventListener('click', () => goToIssuer().catch((error) => trouble(error.message)));
$('#token-form')?.addEventListener('submit', (event) => {
  event.preventDefault();
  sessionStorage.token = event.target.token.value.trim();
  event.target.reset();
  refresh();
});
const begin = () => start().catch((error) => signOut(error.message));
addEventListener('hashchange', begin);
addEventListener('visibilitychange', refresh);
begin();
`;
