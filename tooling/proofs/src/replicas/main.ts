// Three replicas behind nginx, under load, lose one of their number and then their store. No call runs twice or unapproved.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CONSOLE, printTable, scratchFolder, startListening, startStoreServer } from '@verbport/test-kit';
import { type Answer, REVISIONS } from '@verbport/test-kit/client';
import { startIssuer } from '@verbport/test-kit/issuer';
import { startNginx } from './nginx.js';
import { AUDIENCE, connectAgent, follow, keepSettling, signedFetch } from './people.js';

const CALLERS = 8;
const CALLS_PER_PHASE = 60;
// Longer than a replica may be silent before it counts as dead.
const OUTAGE_MS = 8000;
const GIVE_UP_MS = 180_000;
setTimeout(() => assert.fail('The proof did not finish.'), GIVE_UP_MS).unref();

const issuer = await startIssuer({ audience: AUDIENCE, accounts: {} });
let store = await startStoreServer();
const name = { name: 'name', type: 'string', kind: 'positional', required: true };
const folder = scratchFolder({
  'app.sh': 'echo "$2 $REPLICA" >> ran.log; if [ "$2" = slow ]; then sleep 60; fi',
  'ran.log': '',
  'catalog.json': JSON.stringify({
    version: 1,
    name: 'app',
    gaps: [],
    verbs: [{ path: ['delete'], summary: '', parameters: [name] }],
  }),
  'verbport.config.json': JSON.stringify({
    version: 1,
    sources: { app: { command: ['sh', 'app.sh'], catalog: 'catalog.json' } },
    confirm: 'queue',
    oidc: { issuer: issuer.url, audience: AUDIENCE, approvers: ['leads'] },
    store: store.url,
    audit: 'audit.jsonl',
    answerWithinSeconds: 2,
  }),
});
const replicas = await Promise.all(
  ['0', '1', '2'].map((REPLICA) => startListening([CONSOLE, 'serve', '--http', '0'], { REPLICA }, folder)),
);
const [victim, ...survivors] = replicas;
assert.ok(victim);
const nginx = await startNginx(replicas.map(({ url }) => url));

const linesOf = (file: string): string[] => readFileSync(join(folder, file), 'utf8').split('\n').filter(Boolean);
const runs = (): string[][] => linesOf('ran.log').map((line) => line.split(' '));
async function until(isSo: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await isSo())) await sleep(50);
}
async function survivorsSay(status: number): Promise<boolean> {
  const answers = await Promise.all(survivors.map(({ url }) => fetch(new URL('health', url))));
  return answers.every((answer) => answer.status === status);
}

// Two approvers race for every call. They decline each third one, and leave "parked" for later.
const [stopCalling, stopSettling] = [new AbortController(), new AbortController()];
const approved = new Set<string>();
const parked = new Set(['parked-at-victim', 'parked-at-survivor']);
function decide(word: string): boolean | undefined {
  if (parked.has(word)) return undefined;
  if (Number(word) % 3 === 0) return false;
  approved.add(word);
  return true;
}
const approvers = ['lee', 'lou'].map((sub) =>
  keepSettling(nginx.url, signedFetch(issuer, sub, ['leads']), decide, stopSettling.signal),
);

const endings = new Map<string, Answer>();
let sent = 0;
const callers = Array.from({ length: CALLERS }, async (_, n) => {
  const agent = await connectAgent(nginx.url, signedFetch(issuer, `caller-${n}`), { revision: REVISIONS[n % 2] });
  while (!stopCalling.signal.aborted) {
    const word = String(++sent);
    const ending = await follow(agent, await agent('app_delete', { name: word }));
    endings.set(word, ending);
    if (ending.code === 'store_unavailable') await sleep(250);
  }
});
const endedAs = (how: string): number => [...endings.values()].filter((one) => (one.code ?? one.status) === how).length;
async function keepWorking(): Promise<void> {
  const enough = endedAs('ok') + CALLS_PER_PHASE;
  await until(() => endedAs('ok') >= enough);
}

await keepWorking();
assert.equal(new Set(runs().map(([, replica]) => replica)).size, 3, 'Not every replica took calls.');

const pat = signedFetch(issuer, 'pat');
const [atVictim, atSurvivor, throughNginx] = await Promise.all(
  [victim, survivors[0], nginx].map((server) => connectAgent(server?.url ?? '', pat)),
);
assert.ok(atVictim && atSurvivor && throughNginx);
const doomed = [
  await atVictim('app_delete', { name: 'slow' }),
  await atVictim('app_delete', { name: 'parked-at-victim' }),
];
await until(() => runs().some(([word]) => word === 'slow'));
victim.process.kill('SIGKILL');
parked.delete('parked-at-victim');
for (const call of doomed) assert.equal((await follow(throughNginx, call)).status, 'unknown');
await keepWorking();

const outlasting = await atSurvivor('app_delete', { name: 'parked-at-survivor' });
await store.kill();
await until(() => survivorsSay(503));
await sleep(OUTAGE_MS);
endings.set('during-outage', await throughNginx('app_delete', { name: 'during-outage' }));
assert.equal(endings.get('during-outage')?.code, 'store_unavailable');
store = await startStoreServer('redis-server', store.port);
await until(() => survivorsSay(200));
parked.clear();
assert.equal((await follow(throughNginx, outlasting)).status, 'ok');
await keepWorking();

stopCalling.abort();
await Promise.all(callers);
stopSettling.abort();
await Promise.all(approvers);
await Promise.all([nginx, ...survivors, issuer].map(({ stop }) => stop()));
await store.kill();

const ran = runs().map(([word]) => word ?? '');
const twice = ran.filter((word, index) => ran.indexOf(word) !== index);
const unapproved = ran.filter((word) => !approved.has(word));
assert.deepEqual({ twice, unapproved }, { twice: [], unapproved: [] });
assert.ok(!ran.includes('parked-at-victim'), 'A call of the dead replica ran.');
for (const [word, { status, code }] of endings) {
  assert.notEqual(code, 'unknown_job', `The job of call ${word} was forgotten.`);
  if (status === 'ok' || status === 'refused')
    assert.equal(ran.includes(word), status === 'ok', `Call ${word} was ${status}.`);
}
const starts = linesOf('audit.jsonl')
  .map((line) => JSON.parse(line))
  .filter(({ event }) => event === 'start');
assert.ok(starts.length >= ran.length && starts.every(({ approver }) => ['lee', 'lou'].includes(approver)));

const counts = ['ok', 'confirmation_declined', 'store_unavailable'].map(endedAs);
printTable(
  ['Calls', 'Ran', 'Declined', 'Refused with the store down', 'Lost with the replica', 'Ran twice', 'Ran unapproved'],
  [[endings.size, ...counts, endedAs('replica_lost') + endedAs('broken'), twice.length, unapproved.length]],
);
process.exit(0);
