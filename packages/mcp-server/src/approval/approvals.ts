import { isRecord } from '@verbport/schema-core';
import { crypto } from '../crypto.js';

/** How long a person has to answer. */
export const APPROVAL_SECONDS = 600;

/** Signs questions, and honours each signature once. */
export interface Approvals {
  readonly issue: (subject: unknown) => string;
  /** Whether this state was issued here for this subject, and is unexpired and unused. It is then used. */
  readonly redeem: (state: string, subject: unknown) => boolean;
}

/** The key never leaves this process, so an approval is worth nothing to another server or after a restart. */
export function createApprovals(now: () => number = Date.now): Approvals {
  let key: Buffer | undefined;
  const usedUntil = new Map<string, number>();
  const sign = (nonce: string, expiry: string, subject: unknown): string => {
    key ??= crypto().randomBytes(32);
    const text = JSON.stringify([nonce, expiry, subject], sortKeys);
    return [nonce, expiry, crypto().createHmac('sha256', key).update(text).digest('base64url')].join('.');
  };
  return {
    issue: (subject) => sign(crypto().randomUUID(), String(now() + APPROVAL_SECONDS * 1000), subject),
    redeem: (state, subject) => {
      const [nonce = '', expiry = ''] = state.split('.');
      const [given, expected] = [Buffer.from(state), Buffer.from(sign(nonce, expiry, subject))];
      const isOurs = given.length === expected.length && crypto().timingSafeEqual(given, expected);
      const time = now();
      for (const [used, until] of usedUntil) if (until < time) usedUntil.delete(used);
      if (!isOurs || Number(expiry) < time || usedUntil.has(nonce)) return false;
      usedUntil.set(nonce, Number(expiry));
      return true;
    },
  };
}

function sortKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}
