import { approvalText } from '@verbport/mcp-server';
import { type ApprovalsListing, visible, type WaitingCall } from '@verbport/mcp-server/approvals';
import { inert, paint } from '../terminal/colour.js';
import { count } from '../terminal/phrases.js';

/** One waiting call: its id and caller, then what a form would show. */
export function renderWaiting(call: WaitingCall, { server, now }: ApprovalsListing): string {
  const heading = `from ${visible(call.caller)} on ${visible(server)}, expires in ${timeUntil(call.expires, now)}`;
  return `${paint('bold', visible(call.id))}  ${heading}\n${inert(approvalText(call)).replace(/^/gm, '  ')}`;
}

/** The grants in force, one on each line. */
export function renderGrants({ grants, now }: ApprovalsListing): string[] {
  return grants.map(({ id, caller, covers, approver, expires, callsLeft }) => {
    const verbs = covers.map(({ verb }) => `"${verb}"`).join(', ');
    const calls = callsLeft === undefined ? '' : ` or ${count(callsLeft, 'call')}`;
    return visible(`Grant ${id}: ${verbs} for ${caller}, by ${approver}, for ${timeUntil(expires, now)}${calls}`);
  });
}

function timeUntil(time: string, now: string): string {
  return count(Math.ceil((Date.parse(time) - Date.parse(now)) / 60_000), 'minute');
}
