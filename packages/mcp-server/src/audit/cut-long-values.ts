import { isRecord, type Json } from '@verbport/schema-core';
import { sha256 } from '../crypto.js';

const MAX_TEXT_LENGTH = 1000;
const MAX_COLLECTION_LENGTH = 8000;
const KEPT_OF_TEXT = 200;

/**
 * A value that is small enough to log. A long text keeps its start, and a long list or object its first members.
 * The size and hash of the whole stand for the rest, so that a copy from elsewhere can be matched to the record.
 */
export function cutLongValues(value: Json): Json {
  if (typeof value === 'string') return cutText(value);
  if (typeof value !== 'object' || value === null) return value;
  const kept: [string, Json][] = [];
  let length = 0;
  for (const [key, member] of Object.entries(value)) {
    if (length > MAX_COLLECTION_LENGTH) {
      kept.push(['…', summarize(JSON.stringify(value))]);
      break;
    }
    const pair: [string, Json] = [cutText(key), cutLongValues(member)];
    length += JSON.stringify(pair).length;
    kept.push(pair);
  }
  return isRecord(value) ? Object.fromEntries(kept) : kept.map(([, member]) => member);
}

function cutText(text: string): string {
  return text.length <= MAX_TEXT_LENGTH ? text : `${text.slice(0, KEPT_OF_TEXT)}${summarize(text)}`;
}

function summarize(whole: string): string {
  return `… (${whole.length} characters, sha256 ${sha256(whole)})`;
}
