import fc from 'fast-check';

const pick = (...values) => fc.constantFrom(...values);
const often = (value, others, weight = 2) => fc.oneof({ arbitrary: fc.constant(value), weight }, others);
const sometimes = (values, weight) => often(undefined, values, weight);

const TARGETS = ['web', 'live', 'purge', '@options.txt', '--force', '-s', 'true', 'false', '-'];
const TAGS = ['a', 'b', '+x', 'a,+x', '-', '--force', '@options.txt'];
const stdin = sometimes(pick('live', '+x'), 3);

/** Calls by named arguments. */
export function namedCalls(extras = [{}]) {
  const input = fc.record({
    mode: often('keep', pick(undefined, 'delete'), 5),
    env: sometimes(pick('staging', 'production', 'test'), 1),
    target: sometimes(pick(...TARGETS)),
    tag: sometimes(fc.array(pick(...TAGS), { maxLength: 2 })),
    prune: sometimes(fc.boolean(), 1),
    skip_tests: sometimes(fc.boolean()),
    dry_run: sometimes(fc.boolean()),
    profile: sometimes(pick('dev', 'prod', 'purge'), 5),
    force: sometimes(fc.boolean(), 5),
  });
  return fc
    .tuple(input, often({}, pick(...extras)), stdin)
    .map(([own, extra, stdin]) => ({ command: 'shop sync', input: { ...own, ...extra }, stdin }));
}

// Ways that parsers really differ: clusters, joined and abbreviated flags, negation, camel case, a value after a switch.
const PHRASES =
  `-n, -s, -f, -ns, -nf, --dry-run, --skip-tests, --no-prune, --prune, --prune=false, --dry-run=false, -n=false,
  --dry-run false, -n true, --no-dry-run, --dry, --skip, --skipTests, --skip_tests, --no-force, --force=true, --fast, --preview,
  --no-safe, --env production, --env=test, --env staging, -e production, -eproduction, -e=production, -ne production, -netest,
  --en=production, --env, --tag a, --tag=b, -t +x, -ta, -t=a, --tag=a;+x, --tag a +x, --tag -s, --tag=, -t -, --tag.x=1, --tag,
  --tag @options.txt, --config options.json, --target live, --target=web, --mode delete,
  --color, -c, -cs, --color live, --color=never, -p prod, -pdev, --prof=prod, --profile=dev,
  -t a -n live, --, -- -s, -- live, -- --env=production`
    .split(/,\s+/)
    .map((phrase) => phrase.replace(';', ','));

// All up to the verb's own words: a parent's option, an alias, and a command's name as a value.
const HEADS =
  `up, zap, -p dev sync, --profile=prod up, -pprod sync, --pro prod sync, -p sync sync, -p purge sync, -p sync purge,
  -p sync zap, -p dev -p prod sync, -s sync, -- sync, syn`.split(/,\s+/);

/** Calls by command line. */
export const typedCalls = fc
  .tuple(
    often('sync', pick(...HEADS)),
    fc.array(
      often(undefined, pick(...TARGETS), 4).chain((word) => pick(...(word ? [word] : PHRASES))),
      { maxLength: 3 },
    ),
    stdin,
  )
  .map(([head, phrases, stdin]) => ({ command: ['shop', head, '--mode=keep', ...phrases].join(' '), stdin }));
