import { type PathRule, shallowestFirst } from './layout.js';
import { ancestorsOf, entryAt, isWithin } from './paths.js';

/** The fewest mounts that enforce these sorted rules. A mount takes time, and a mounted file cannot be replaced. */
export function mountsFor(rules: readonly PathRule[]): PathRule[] {
  const kept: PathRule[] = [];
  for (const rule of rules) if (!repeats(rule, ruleAbove(kept, rule.path))) kept.push(rule);
  return withPins(kept);
}

/** The deepest of these sorted rules that lies above a path. */
export function ruleAbove(rules: readonly PathRule[], path: string): PathRule | undefined {
  return rules.findLast((rule) => rule.path !== path && isWithin(path, rule.path));
}

function repeats({ kind, path }: PathRule, above: PathRule | undefined): boolean {
  // The sandbox has its own /dev, so a folder in the machine's /dev/shm must be brought back.
  if (!above) return kind === (isWithin(path, '/dev') ? 'hidden' : 'read-only');
  if (kind !== above.kind) return false;
  // An overlay copies each folder on the way to a write, and cannot copy one of another user or group.
  const onTheWay = [path, ...ancestorsOf(path)].filter((folder) => !isWithin(above.path, folder));
  return kind !== 'throwaway' || onTheWay.every(isOwn);
}

function isOwn(path: string): boolean {
  const entry = entryAt(path);
  return entry?.uid === process.getuid?.() && entry?.gid === process.getgid?.();
}

/** Mounts each writable folder on the way to a guarded path. Otherwise renaming that folder would free the name. */
function withPins(rules: readonly PathRule[]): PathRule[] {
  const pins = rules
    .filter(({ kind }) => kind !== 'writable')
    .flatMap(({ path }) => ancestorsOf(path).filter((folder) => ruleAbove(rules, folder)?.kind === 'writable'));
  return shallowestFirst([...rules, ...pins.map((path): PathRule => ({ kind: 'writable', path }))]);
}
