import { type Approver, approvalText } from '@verbport/mcp-server';

/** Asks the person at the terminal. */
export const terminalApprover: Approver = async (request) => {
  const { askYesOrNo } = await import('./ask.js');
  const approve = await askYesOrNo(approvalText(request), 'Run it?');
  return { approve, reason: approve ? undefined : 'Declined at the terminal.' };
};
