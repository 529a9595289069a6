import type { Client, Host } from '../host.js';
import type { RequestContext } from '../request.js';
import { refusalResult, reportResult, type ToolResult } from '../result.js';

/** The input of `job`. */
export interface JobInput {
  readonly id: string;
  readonly action: 'wait' | 'read' | 'cancel';
  readonly offset?: number;
  readonly grep?: string;
  readonly fields?: readonly string[];
}

/** The `job` tool. Another caller's job looks like one that never was. */
export async function followJob(
  host: Host,
  client: Client,
  { id, action, offset, grep, fields }: JobInput,
  { signal, onProgress }: RequestContext,
): Promise<ToolResult> {
  const job = host.jobs.find(client.caller, id);
  if (!job) {
    const message = 'There is no such job. Its output may have expired, or the server may have restarted.';
    return refusalResult({ code: 'unknown_job', message });
  }
  if (action === 'cancel') return reportResult(await job.cancel());
  if (action === 'read') return reportResult(await job.read({ offset, grep, fields }));
  const report = await job.wait({ seconds: host.answerWithinSeconds, signal, onProgress, fields });
  return reportResult(offset === undefined && grep === undefined ? report : await job.read({ offset, grep, fields }));
}
