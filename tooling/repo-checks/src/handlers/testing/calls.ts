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
  --color, -c, -cs, --color live, --color=never, -t a -n live, --, -- -s, -- live, -- --env=production`
    .split(/,\s+/)
    .map((phrase) => phrase.replace(';', ','));

/** Calls by command line. */
export const typedCalls = fc
  .tuple(
    fc.array(
      often(undefined, pick(...TARGETS), 4).chain((word) => pick(...(word ? [word] : PHRASES))),
      { maxLength: 3 },
    ),
    stdin,
  )
  .map(([phrases, stdin]) => ({ command: ['shop sync --mode=keep', ...phrases].join(' '), stdin }));
