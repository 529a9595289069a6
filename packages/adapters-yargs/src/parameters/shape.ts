import { isJson, isRecord, type Json, type Parameter, type ValueType } from '@verbport/schema-core';
import { type Context, nestsFields, settingOf } from './draft.js';
import type { Key } from './keys.js';

type OptionShape = Pick<Parameter, 'type' | 'multiple' | 'choices' | 'default' | 'help'>;

/** The values that a key takes. Where it has no type, its choices or its default suggest one. */
export function shapeOf(key: Key, multiple: boolean, context: Context): OptionShape {
  const offered = key.choices?.filter((choice): choice is Json => typeof choice !== 'object' && isJson(choice));
  const type =
    key.type === 'count' ? 'integer' : (key.type ?? guessType(offered ?? [key.default].flat(), multiple, context));
  const choices = [...new Set(offered?.filter((choice) => fits(choice, type)))];
  const fallback = multiple && key.default !== undefined ? [key.default].flat() : key.default;
  const isShown =
    !key.isDefaultVeiled &&
    isJson(fallback) &&
    (Array.isArray(fallback) ? multiple && fallback.length > 0 : true) &&
    [fallback].flat().every((element) => fits(element, type));
  return {
    type,
    multiple,
    choices,
    default: isShown ? fallback : undefined,
    help: key.help?.replace(/\s+/g, ' ').trim(),
  };
}

function guessType(samples: readonly unknown[], multiple: boolean, context: Context): ValueType {
  const kinds = new Set(samples.map((sample) => typeof sample));
  if (!multiple && isRecord(samples[0]) && isJson(samples[0]) && nestsFields(context)) return 'object';
  if (!kinds.has('number') || !settingOf(context, 'parse-numbers')) return 'string';
  return kinds.has('string') ? 'any' : 'number';
}

function fits(value: unknown, type: ValueType): boolean {
  if (type === 'any') return typeof value === 'string' || typeof value === 'number';
  return value !== null && typeof value === (type === 'integer' ? 'number' : type);
}
