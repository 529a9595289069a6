import { isRecord } from '@verbport/schema-core';

/** Whether a client can show a form. One that names no mode of elicitation can; one that names only URLs cannot. */
export function showsForms(capabilities: unknown): boolean {
  const elicitation = isRecord(capabilities) ? capabilities.elicitation : undefined;
  return isRecord(elicitation) && (elicitation.form !== undefined || elicitation.url === undefined);
}
