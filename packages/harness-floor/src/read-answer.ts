import { type Identity, type Json, noIdentity, READINESSES, type Readiness } from './identity.js';

const MAX_LABEL_LENGTH = 200;
const MAX_ANSWER_LENGTH = 8000;
const KEYS = ['active_profile', 'readiness', 'next_action', 'facts'];

/** The identity in a probe's answer: a label, JSON text or an object. Throws the reason when it is none of these. */
export function readAnswer(answer: unknown): Identity {
  if (answer === undefined || answer === null) return noIdentity();
  const text = (typeof answer === 'string' ? answer : JSON.stringify(answer))?.trim();
  if (text === undefined || (typeof answer !== 'string' && !text.startsWith('{'))) {
    throw new Error('it must give a label or a JSON object');
  }
  if (text.length > MAX_ANSWER_LENGTH) throw new Error(`it gave more than ${MAX_ANSWER_LENGTH} characters`);
  if (text === '' || text === 'null') return noIdentity();
  if (text.startsWith('{')) return readFields(parseObject(text));
  if (/[\r\n]/.test(text)) throw new Error('it gave several lines, where a label is one line');
  return readFields({ active_profile: text });
}

function parseObject(text: string): Record<string, Json> {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('its answer starts like JSON but is not valid JSON');
  }
}

function readFields(fields: Record<string, Json>): Identity {
  const given = Object.keys(fields);
  // Other keys are never passed on: they may hold raw ids or secrets.
  if (given.length > 0 && !given.some((key) => KEYS.includes(key))) {
    throw new Error(`its JSON has none of the keys ${KEYS.join(', ')}`);
  }
  const label = readText(fields, 'active_profile');
  if (label && label.length > MAX_LABEL_LENGTH) throw new Error(`its label is over ${MAX_LABEL_LENGTH} characters`);
  return {
    active_profile: label,
    readiness: readReadiness(fields.readiness, label),
    next_action: readText(fields, 'next_action'),
    facts: readFacts(fields.facts ?? {}),
  };
}

function readText(fields: Record<string, Json>, key: string): string | null {
  const value = fields[key] ?? '';
  if (typeof value !== 'string') throw new Error(`its "${key}" must be a string or null`);
  return value.trim() || null;
}

function readReadiness(value: Json | undefined, label: string | null): Readiness {
  if (value === undefined || value === null) return label ? 'ready' : 'none';
  const readiness = READINESSES.find((known) => known === value);
  if (!readiness) throw new Error(`its "readiness" must be one of ${READINESSES.join(', ')}`);
  if (readiness === 'ready' && !label) throw new Error('it says "ready" but gives no "active_profile"');
  return readiness;
}

function readFacts(facts: Json): Identity['facts'] {
  if (typeof facts !== 'object' || Array.isArray(facts)) throw new Error('its "facts" must be an object');
  return facts as Identity['facts'];
}
