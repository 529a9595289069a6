import type { Reject } from '@verbport/schema-core';
import type { Family } from '../family/family.js';
import { DASHED_VALUE } from './dashes.js';
import type { HelpDraft } from './draft.js';
import type { Option } from './options.js';
import type { ValueShape } from './value-shape.js';

const EMPTY: Reject = { equals: [''], reason: 'an empty value would leave the flag standing alone' };

/** How a value is joined to an option's flag, and the values that could not arrive that way. */
export function encodingOf(option: Option, shape: ValueShape, family: Family): [HelpDraft['slot'], Reject[]] {
  const { flag = '', join, isValueOptional } = option;
  const apart: [HelpDraft['slot'], Reject[]] = [{ join: ' ' }, [DASHED_VALUE]];
  // The words of a command arrive whole, up to the one that ends it.
  if (shape.endsWith) return [{ join: ' ' }, []];
  if (shape.slot?.list === 'spread') return apart;
  if (flag.length > 2) {
    if (join === '' && !flag.startsWith('--')) return [{ join }, [EMPTY]];
    if (family.readsEquals) return [flag.startsWith('--') ? {} : { join: '=' }, []];
    return join === ' ' ? apart : [{ join: '=' }, [EMPTY, DASHED_VALUE]];
  }
  if (join === '=') return [{ join }, [EMPTY, ...(family.readsEquals ? [] : [DASHED_VALUE])]];
  if (join === '' || (isValueOptional && family.attachesOptionalValues)) return [{ join: '' }, [EMPTY]];
  if (family.shortDashJoin === '=') return [{ variants: [{ pattern: '^-', join: '=' }] }, []];
  return family.shortDashJoin && !isValueOptional ? [{}, []] : apart;
}
