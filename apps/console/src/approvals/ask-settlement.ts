import { isCancel, select, text } from '@clack/prompts';
import type { Settlement } from '@verbport/mcp-server/approvals';
import { TERMINAL } from '../terminal/ask.js';

const GRANT_MINUTES = 15;

/** Asks what to do with the call that was just shown. Enter alone leaves it waiting. */
export async function askSettlement(): Promise<Settlement | 'skip' | 'stop'> {
  const choice = await select({
    ...TERMINAL,
    message: 'What should happen to it?',
    options: [
      { value: 'skip', label: 'Leave it waiting' },
      { value: 'approve', label: 'Approve' },
      { value: 'grant', label: `Approve, and allow calls like it for ${GRANT_MINUTES} minutes` },
      { value: 'decline', label: 'Decline' },
    ],
  });
  if (isCancel(choice)) return 'stop';
  if (choice === 'skip') return choice;
  if (choice === 'approve') return { approve: true };
  if (choice === 'grant') return { approve: true, grant: { minutes: GRANT_MINUTES } };
  const reason = await text({ ...TERMINAL, message: 'Why? The agent is told.' });
  return isCancel(reason) ? 'stop' : { approve: false, reason: reason || undefined };
}
