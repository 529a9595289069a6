import type { Reject } from '@verbport/schema-core';
import type { Family } from '../family/family.js';
import type { Draft } from './draft.js';
import type { Option } from './options.js';
import type { ValueShape } from './value-shape.js';

const DASH: Reject = { pattern: '^-', reason: 'it starts with a dash, so the program could read it as an option' };
// A lone dash names a standard stream.
const DASH_AND_MORE: Reject = { ...DASH, pattern: '^-[\\s\\S]' };
const EMPTY: Reject = { equals: [''], reason: 'an empty value would leave the flag standing alone' };

/** How a value is joined to an option's flag, and the values that could not arrive that way. */
export function encodingOf(option: Option, shape: ValueShape, family: Family): [Draft['slot'], Reject[]] {
  const { flag = '', join, isValueOptional } = option;
  // The parsers that let a switch swallow a token also take a lone dash for a flag.
  const apart: [Draft['slot'], Reject[]] = [{ join: ' ' }, [family.putsOptionsLast ? DASH : DASH_AND_MORE]];
  if (shape.slot?.list === 'spread') return apart;
  if (flag.length > 2) {
    if (family.readsEquals) return [flag.startsWith('--') ? {} : { join: '=' }, []];
    return join === ' ' ? apart : [{ join: '=' }, [EMPTY, DASH_AND_MORE]];
  }
  if (join === '=') return [{ join }, [EMPTY, ...(family.readsEquals ? [] : [DASH_AND_MORE])]];
  if (join === '' || (isValueOptional && family.attachesOptionalValues)) return [{ join: '' }, [EMPTY]];
  if (family.shortDashJoin === '=') return [{ variants: [{ pattern: '^-', join: '=' }] }, []];
  return family.shortDashJoin && !isValueOptional ? [{}, []] : apart;
}
