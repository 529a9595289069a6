import type { Json, ValueType } from '../catalog.js';
import { isJson, isRecord } from '../json.js';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const MAX_DEPTH = 100;

/** A value as the type, or `undefined`. It converts only what has one meaning. */
export function convert(type: ValueType, raw: unknown): Json | undefined {
  switch (type) {
    case 'string':
      // Past 2^53 the digits that the caller wrote are already lost.
      if (typeof raw === 'number') return Math.abs(raw) <= Number.MAX_SAFE_INTEGER ? String(raw) : undefined;
      return typeof raw === 'string' ? raw : undefined;
    case 'integer':
    case 'number': {
      const value = typeof raw === 'string' && DECIMAL.test(raw) ? Number(raw) : raw;
      if (typeof value !== 'number' || !Number.isFinite(value)) return undefined;
      const mustBeWhole = type === 'integer' || (typeof raw === 'string' && /^[+-]?\d+$/.test(raw));
      return mustBeWhole && !Number.isSafeInteger(value) ? undefined : value;
    }
    case 'boolean':
      if (typeof raw === 'string' && /^(true|false)$/i.test(raw)) return raw.toLowerCase() === 'true';
      return typeof raw === 'boolean' ? raw : undefined;
    case 'object': {
      const value = fromJsonText(raw);
      return isRecord(value) && findHazard(value) === undefined && isJson(value) ? value : undefined;
    }
    case 'any':
      return isJson(raw) ? raw : undefined;
  }
}

/** What JSON text stands for. Anything else is given back as it is. */
export function fromJsonText(raw: unknown): unknown {
  if (typeof raw !== 'string') return raw;
  try {
    return JSON.parse(raw);
  } catch {
    return raw;
  }
}

/** Why a value is unsafe to hand on: code that copies or walks it would reach a prototype, or run out of stack. */
export function findHazard(value: unknown, depth = 0): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth >= MAX_DEPTH) return `is nested more than ${MAX_DEPTH} levels deep`;
  if (Object.hasOwn(value, '__proto__')) return 'may not hold the key "__proto__"';
  for (const member of Object.values(value)) {
    const hazard = findHazard(member, depth + 1);
    if (hazard) return hazard;
  }
  return undefined;
}
