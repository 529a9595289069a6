export { visible } from './approval/visible-text.js';
export { type LocalPage, localPages } from './queue/local-pages.js';
export { PAGE_THEME } from './queue/page/theme.js';
export type { ApprovalsListing, Settlement, WaitingCall } from './queue/records.js';
