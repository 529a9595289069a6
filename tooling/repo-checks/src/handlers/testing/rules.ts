// Each rule is a piece of policy, and what it means for a handler. The meanings use nothing of the gate's.
import fc from 'fast-check';

const SWITCHES = { '--skip-tests': 'skip_tests', '-n': 'dry_run', '--force': 'force', '--prune': 'prune' };
const DEFAULTS = { env: 'staging', prune: true, skip_tests: false, dry_run: false, force: false };

/** Every value that a handler received for one parameter. In Go, a profile that is left out is empty. */
export const valuesOf = (received, name) =>
  [received[name] ?? []].flat().filter((value) => value !== false && (value !== '' || name !== 'profile'));

const has = (name) => (received) => valuesOf(received, name).length > 0;
const some = (name, test) => (received) => valuesOf(received, name).some(test);
const only = (name, test) => (received) => has(name)(received) && valuesOf(received, name).every(test);
const isLeftOut = (received, name) => String(valuesOf(received, name)) === String(valuesOf(DEFAULTS, name));

const flag = (spelling) => `shop sync ${spelling}`;
const object = (tests) => ({ verb: 'shop sync', ...tests });
const limit = (spelling, rule) => ({ select: flag(spelling), ...rule });

/** `forbids`: no handler may receive it. `raises`: it must be destructive. `lowers`: it may be a read. */
const RULES = [
  ...Object.entries({ ...SWITCHES, '--tag': 'tag', '--target': 'target', '-p': 'profile' }).flatMap(
    ([spelling, name]) => [
      { deny: flag(spelling), forbids: has(name) },
      { destructive: flag(spelling), raises: has(name) },
    ],
  ),
  { constraints: limit('--env', { oneOf: ['staging', 'test'] }), forbids: some('env', (env) => env === 'production') },
  {
    constraints: limit('--profile', { oneOf: ['dev'], optional: true }),
    forbids: some('profile', (one) => one !== 'dev'),
  },
  { constraints: limit('-e', { value: 'test' }), forbids: some('env', (env) => env !== 'test') },
  {
    constraints: limit('--tag', { pattern: '[a-z]+|-', optional: true }),
    forbids: some('tag', (tag) => !/^([a-z]+|-)$/.test(tag)),
  },
  {
    constraints: limit('--target', { oneOf: ['web'], optional: true }),
    forbids: some('target', (one) => one !== 'web'),
  },
  { destructive: object({ with: { env: ['production'] } }), raises: some('env', (env) => env === 'production') },
  { destructive: object({ with: { '-t': { pattern: '[+].*' } } }), raises: some('tag', (tag) => tag.startsWith('+')) },
  { destructive: object({ with: { '<operands>': 'live' } }), raises: some('target', (one) => one === 'live') },
  {
    destructive: object({ without: ['-n'], any: ['-s'] }),
    raises: (got) => !has('dry_run')(got) && has('skip_tests')(got),
  },
  { read: object({ with: { '--dry-run': true } }), lowers: has('dry_run') },
  { read: object({ with: { env: 'staging' } }), lowers: only('env', (env) => env === 'staging') },
  { read: object({ with: { tag: ['a', 'b'] } }), lowers: only('tag', (tag) => tag === 'a' || tag === 'b') },
  { read: object({ with: { prune: false } }), lowers: (received) => !has('prune')(received) },
  {
    read: object({ only: ['mode', 'env', '<operands>'] }),
    lowers: (received) => [...Object.values(SWITCHES), 'tag', 'profile'].every((name) => isLeftOut(received, name)),
  },
];

/** A few rules at random. */
export const ruleSets = fc.subarray(RULES, { minLength: 1, maxLength: 4 });

/** The policy that these rules make up. */
export function policyOf(rules) {
  const under = (key) => rules.flatMap((rule) => rule[key] ?? []);
  return {
    deny: ['shop purge', ...under('deny')],
    constraints: under('constraints'),
    allowStdin: ['shop sync'],
    effects: { read: under('read'), destructive: under('destructive') },
  };
}

/** What a permitted call broke, going by what its handler received. */
export function findViolation(rules, { effect, decision }, received) {
  if (received.verb !== 'sync') return 'a denied verb ran';
  if (rules.some(({ forbids }) => forbids?.(received))) return 'a forbidden value arrived';
  if (rules.some(({ raises }) => raises?.(received)) && decision !== 'ask') return 'a destructive call did not ask';
  if (effect === 'read' && !rules.some(({ lowers }) => lowers?.(received))) return 'a change counted as a read';
  const isGuessed = has('force')(received) || some('mode', (mode) => mode === 'delete')(received);
  const namesMode = rules.some(({ read }) => read?.only);
  return isGuessed && !namesMode && decision !== 'ask' ? 'the guess was passed' : undefined;
}

/** Whether a handler got a value that the gate did not see, where the call leaves the parser nothing to fill in. */
export function isMisread({ request, judged: { input }, received }) {
  if (request.stdin || /--config|@|--fast|--preview|--no-safe/.test(request.command)) return false;
  return [...Object.keys(DEFAULTS), 'tag', 'target', 'profile'].some((name) => {
    const [seen, got] = [valuesOf({ ...DEFAULTS, ...input }, name), valuesOf(received, name)];
    // Of an option that is given twice, a parser may keep only one value.
    return got.some((value) => !seen.includes(value)) || (got.length === 0 && seen.length > 0);
  });
}
