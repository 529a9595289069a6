import { type CallContext, isRecord, type JsonObject, messageOf, type Outcome } from '@verbport/schema-core';
import type { Prepared } from '../prepare.js';
import { checkInput } from './check-input.js';
import { toJson } from './to-json.js';

/** Calls a handler with its own shape of the input. It settles when the handler does, and never rejects. */
export async function runHandler(prepared: Prepared, input: JsonObject, context: CallContext): Promise<Outcome> {
  const { signal } = context;
  const checked = await checkInput(prepared, input);
  if (!checked.ok) {
    return { status: 'refused', code: 'invalid_arguments', message: checked.faults.map((f) => f.message).join('\n') };
  }
  if (signal.aborted)
    return { status: 'refused', code: 'cancelled', message: 'The call was cancelled before it began.' };
  try {
    const progress = (message: string): void => context.progress(String(message));
    return toOutcome(await prepared.declaration.handler(checked.value as never, { signal, progress }));
  } catch (error) {
    if (!signal.aborted) return { status: 'failed', code: 'threw', message: describeError(error) };
    return { status: 'unknown', code: 'cancelled', message: 'The call was cancelled part-way. Check what it did.' };
  }
}

function toOutcome(returned: unknown): Outcome {
  try {
    const value = toJson(returned);
    return value === undefined ? { status: 'ok' } : { status: 'ok', value };
  } catch (error) {
    const message = `The function ran to its end, but JSON cannot carry its result: ${messageOf(error)}`;
    return { status: 'failed', code: 'bad_result', message };
  }
}

function describeError(error: unknown, depth = 0): string {
  if (!isRecord(error)) return String(error);
  if (typeof error.message !== 'string') return describeObject(error);
  const text = error.name && error.name !== 'Error' ? `${error.name}: ${error.message}` : error.message;
  const cause = error.cause === undefined || depth > 3 ? '' : `\nCaused by: ${describeError(error.cause, depth + 1)}`;
  return `${text || 'The function threw an error with no message.'}${cause}`;
}

function describeObject(thrown: object): string {
  try {
    return JSON.stringify(toJson(thrown));
  } catch {
    return 'The function threw an object with no message.';
  }
}
