import type { Json, Shape } from '../catalog.js';
import { isJson, isSameJson } from '../json.js';
import { findHazard } from './convert.js';

const PREVIEW_LENGTH = 60;

/** What a value of the right type must also be, if it is not: the end of "must be …". */
export function findBrokenLimit(shape: Shape, value: Json): string | undefined {
  const { choices, minimum, maximum, exclusiveMinimum, exclusiveMaximum, minLength, maxLength } = shape;
  if (choices && !choices.some((choice) => isSameJson(choice, value)))
    return `one of ${choices.map(preview).join(', ')}`;
  if (typeof value === 'number') {
    if (minimum !== undefined && value < minimum) return `at least ${minimum}`;
    if (maximum !== undefined && value > maximum) return `at most ${maximum}`;
    if (exclusiveMinimum !== undefined && value <= exclusiveMinimum) return `more than ${exclusiveMinimum}`;
    if (exclusiveMaximum !== undefined && value >= exclusiveMaximum) return `less than ${exclusiveMaximum}`;
  }
  if (typeof value === 'string' && (minLength ?? maxLength) !== undefined) {
    const { length } = [...value];
    if (minLength !== undefined && length < minLength) return `at least ${minLength} character(s) long`;
    if (maxLength !== undefined && length > maxLength) return `at most ${maxLength} character(s) long`;
  }
  return undefined;
}

/** The start of a value, for a message. */
export function preview(value: unknown): string {
  if (typeof value === 'object' && (findHazard(value) || !isJson(value))) return 'that';
  const text = isJson(value) ? JSON.stringify(value) : String(value);
  return text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
}
