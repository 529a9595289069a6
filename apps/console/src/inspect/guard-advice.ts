import { shippedPackFor } from '@verbport/sources';
import type { Setup } from '../config/setup.js';

/** One line on what `--guard` would add. There is none if `guard` is set, or each of its parts is. */
export function guardAdvice({ plans, settings }: Setup): string | undefined {
  if (settings.guard !== undefined) return undefined;
  const packs = new Set(plans.flatMap(({ pack, command }) => (pack === undefined && shippedPackFor(command)) || []));
  const parts = [
    ...[...packs].map((pack) => `the ${pack} pack's effects`),
    ...(plans.some(({ sandbox }) => (sandbox ?? settings.sandbox) === undefined) ? ['a sandbox'] : []),
    ...(settings.maskOutput === undefined ? ['masks for secrets in output'] : []),
  ];
  return parts.length > 0 ? `--guard would add ${new Intl.ListFormat('en-GB').format(parts)}.` : undefined;
}
