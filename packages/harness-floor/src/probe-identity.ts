import { type Identity, noIdentity } from './identity.js';
import { readAnswer } from './read-answer.js';

const MAX_REASON_LENGTH = 300;
const MAX_TIMER_MILLISECONDS = 2 ** 31 - 1;

/** Options of `probeIdentity`. */
export interface ProbeOptions {
  /** 10 by default. */
  readonly timeoutSeconds?: number;
}

/** Asks a probe for a label, JSON text or an object. It never rejects: a broken probe is a degraded identity. */
export async function probeIdentity(probe?: () => unknown, options: ProbeOptions = {}): Promise<Identity> {
  if (!probe) return noIdentity();
  const { timeoutSeconds = 10 } = options;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_, reject) => {
    const giveUp = (): void => reject(new Error(`it gave no answer within ${timeoutSeconds} s`));
    timer = setTimeout(giveUp, Math.min(timeoutSeconds * 1000, MAX_TIMER_MILLISECONDS));
  });
  try {
    return readAnswer(await Promise.race([probe(), deadline]));
  } catch (error) {
    const next_action = `The identity probe failed: ${reasonOf(error)}. Ask the operator to fix it, then check again.`;
    return { ...noIdentity(), readiness: 'degraded', next_action };
  } finally {
    clearTimeout(timer);
  }
}

function reasonOf(error: unknown): string {
  const message = typeof error === 'object' && error !== null && 'message' in error ? error.message : error;
  const reason = typeof message === 'string' ? message.replace(/\s+/g, ' ').trim() : '';
  return reason.slice(0, MAX_REASON_LENGTH).replace(/\.$/, '') || 'it gave no reason';
}
