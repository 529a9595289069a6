import { messageOf } from '@verbport/schema-core';
import { askedVerbs, askingSteps } from '../approval/request-text.js';
import { visible } from '../approval/visible-text.js';
import type { WaitingCall } from './records.js';

const ANSWER_MS = 10_000;

/** Announces a waiting call, with a link and none of its values. Chat services show `text`. */
export async function announce(
  webhook: string,
  call: WaitingCall,
  pageUrl: string | undefined,
  warn: (message: string) => void,
): Promise<void> {
  const { id, caller, effect, expires } = call;
  const url = pageUrl && `${pageUrl}#${id}`;
  const text = `${visible(caller)} is waiting for approval of ${askedVerbs(call)}${url ? `: ${url}` : '.'}`;
  const verbs = askingSteps(call).map(({ verb }) => verb);
  try {
    const response = await fetch(webhook, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ version: 1, text, id, caller, verbs, effect, expires, url }),
      redirect: 'error',
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`it answered ${response.status}`);
  } catch (error) {
    // A webhook's URL is its secret.
    const cause = messageOf((error as Error).cause ?? error).replaceAll(webhook, 'the webhook');
    warn(`The webhook was not told of the waiting call ${id}: ${cause}. The call is on the approvals page.`);
  }
}
