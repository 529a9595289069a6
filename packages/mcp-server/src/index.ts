export { readTextFile } from '@verbport/runner';
export type { ApprovalRequest, Approver } from './approval/approver.js';
export type { ApprovalForm } from './approval/form.js';
export { approvalText } from './approval/request-text.js';
export type { AuditRecord } from './audit/audit-record.js';
export { type DamagedLine, readAuditLog } from './audit/read-audit-log.js';
export type { Explanation } from './call/explain.js';
export type { Connection, ConnectOptions } from './connection.js';
export type { VerbRequest } from './request.js';
export type { ResultMeta, ToolResult } from './result.js';
export type { SandboxSummary } from './sandbox/summary.js';
export { createService, type Service, type ServiceOptions } from './service.js';
export { type HasFlag, type SettingFlag, settingFlags } from './settings/flags.js';
export { settingsSchema } from './settings/schema.js';
export {
  type Check,
  type CheckedCall,
  type Document,
  type Probe,
  type Settings,
  tokenVariables,
  withEnvironment,
} from './settings/settings.js';
export { type StdioOptions, serveStdio } from './stdio/serve-stdio.js';
export { stopSignal } from './stop-signal.js';
export type { Tool } from './tools/built-ins.js';
