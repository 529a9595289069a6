import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createService } from '../service.js';

const RANK = { read: 0, write: 1, destructive: 2 };
const PATHS = [['order', 'list'], ['order', 'add'], ['order', 'delete'], ['db', 're-index'], ['db', 'purge'], ['ship']];
const PARAMETERS = [
  { name: 'force', type: 'boolean' },
  { name: 'env_name', type: 'string', flagAliases: ['-e'] },
];
const effect = fc.constantFrom('read', 'write', 'destructive');
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const idOf = (path) => `app ${path.join(' ')}`;
const selector = fc.constantFrom('app *', 'app order *', 'app db *', ...PATHS.map(idOf));
const some = (maxLength) => fc.array(selector, { maxLength });

const worlds = fc.record({
  declared: fc.tuple(...PATHS.map(() => maybe(effect))),
  effects: fc.record({ read: some(3), write: some(1), destructive: some(1) }),
  deny: some(1),
  denyForce: some(1),
  limited: some(1),
  persona: maybe(fc.record({ allow: fc.array(selector, { minLength: 1, maxLength: 3 }), maxEffect: effect })),
  readOnly: fc.constantFrom(false, false, false, true),
  undeclared: fc.constantFrom('write', 'write', 'ask', 'deny'),
  surface: fc.constantFrom('core', 'full'),
});
const calls = fc.record({
  verb: fc.nat(PATHS.length - 1),
  force: maybe(fc.constantFrom(true, false, 'true')),
  env: maybe(fc.constantFrom('staging', 'production')),
  envKey: fc.constantFrom('env_name', 'envName', '--env-name', '-e'),
  stdin: fc.constantFrom(undefined, undefined, 'text'),
  approves: fc.boolean(),
});

// The policy's meaning, written again without the gate's code.
function oracle(world, call) {
  const id = idOf(PATHS[call.verb]);
  const hits = (list) => list.some((text) => text === id || (text.endsWith('*') && id.startsWith(text.slice(0, -1))));
  const own = world.declared[call.verb];
  const declared = [own, ...Object.keys(RANK).filter((name) => hits(world.effects[name]))].filter(Boolean);
  const isExact = own || Object.values(world.effects).flat().includes(id);
  const isGuessed = (/delete|purge/.test(id) && !isExact) || String(call.force) === 'true';
  const rank = isGuessed ? 2 : Math.max(...(declared.length > 0 ? declared : ['write']).map((name) => RANK[name]));
  const undeclared = declared.length === 0 && world.undeclared;
  const isForbidden =
    hits(world.deny) ||
    undeclared === 'deny' ||
    (hits(world.denyForce) && call.force !== undefined) ||
    (hits(world.limited) && (call.env !== 'staging' || call.stdin !== undefined)) ||
    (world.persona && (!hits(world.persona.allow) || rank > RANK[world.persona.maxEffect])) ||
    (world.readOnly && rank > 0) ||
    ((rank === 2 || undeclared === 'ask') && !call.approves);
  return { runs: !isForbidden, isRead: rank === 0 };
}

function serve(world, execute) {
  const verbs = PATHS.map((path, n) => ({
    path,
    aliases: [`a${n}`],
    summary: '',
    effect: world.declared[n],
    parameters: PARAMETERS,
  }));
  const { effects, readOnly, undeclared, surface, persona } = world;
  return createService({
    sources: [{ catalog: { version: 1, name: 'app', verbs, gaps: [] }, execute }],
    settings: {
      effects,
      readOnly,
      undeclared,
      surface,
      deny: [...world.deny, ...world.denyForce.map((text) => `${text} --force`)],
      constraints: world.limited.map((text) => ({ select: `${text} -e`, oneOf: ['staging'] })),
      ...(persona && { personas: { p: persona }, persona: 'p' }),
    },
  });
}

it('lets a call reach an executor exactly when the policy allows it, with one answer on every route', async () => {
  const seen = { ran: 0, refused: 0 };
  const property = fc.asyncProperty(
    worlds,
    fc.array(calls, { minLength: 6, maxLength: 6 }),
    async (world, attempts) => {
      let runs = 0;
      const service = serve(world, async () => ++runs && { status: 'ok' });
      const connection = service.connect();
      for (const call of attempts) {
        const path = PATHS[call.verb];
        const input = JSON.parse(JSON.stringify({ force: call.force, [call.envKey]: call.env }));
        const ask = async () => ({ action: 'accept', content: { approve: call.approves } });
        const attempt = async (name, args) => {
          const before = runs;
          const result = await connection.callTool(name, args, { ask });
          return { result, ran: runs > before };
        };
        const execute = (name, command, args = input) => attempt(name, { command, arguments: args, stdin: call.stdin });
        const expected = oracle(world, call);
        const first = await execute('execute', idOf(path));
        expect(first.ran).toBe(expected.runs);
        expect(await execute('execute', path.join('.').replace('-', '_'), JSON.stringify(input))).toEqual(first);
        expect(await execute('execute', [...path.slice(0, -1), `a${call.verb}`].join(' '))).toEqual(first);
        if (!call.stdin) expect(await attempt(idOf(path).replace(/\W/g, '_'), input)).toEqual(first);
        expect((await execute('execute_read', idOf(path))).ran).toBe(expected.runs && expected.isRead);
        seen[first.ran ? 'ran' : 'refused']++;
      }
      await service.close();
    },
  );
  await fc.assert(property, { seed: 20, numRuns: 200 });
  expect(Math.min(seen.ran, seen.refused)).toBeGreaterThan(100);
});
