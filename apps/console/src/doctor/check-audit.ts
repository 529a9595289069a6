import type { Service } from '@verbport/mcp-server';
import type { Finding } from './finding.js';

/** Finds an audit log that cannot be written. That is an error, since every change would be refused. */
export function checkAudit(service: Service): Finding[] {
  if (service.settings.audit === undefined) return [];
  const check = 'audit';
  const message = service.findAuditFault();
  if (message === undefined) return [{ check, level: 'ok', message: 'The audit log can be written.' }];
  return [{ check, level: 'error', message, fix: 'Set "audit" to a file that the server\'s user can write.' }];
}
