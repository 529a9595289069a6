import type { Report } from '@verbport/runner';
import { reportResult } from '../result.js';
import { jobProfiles } from '../sandbox/job-profiles.js';
import type { ToolAnswer, ToolCall, ToolDeclaration } from './declaration.js';
import { FIELDS } from './shared-parameters.js';

/** The input of `job`. */
export interface JobInput {
  readonly id: string;
  readonly action: 'wait' | 'read' | 'cancel';
  readonly offset?: number;
  readonly grep?: string;
  readonly fields?: readonly string[];
}

/** Waits for, reads or cancels a job. Another caller's job looks like one that never was. */
export const jobTool: ToolDeclaration<JobInput> = {
  description: () => 'Follow a long call or output.',
  parameters: [
    { name: 'id', type: 'string', required: true },
    { name: 'action', type: 'string', required: true, choices: ['wait', 'read', 'cancel'] },
    { name: 'offset', type: 'integer' },
    { name: 'grep', type: 'string' },
    FIELDS,
  ],
  // Codex wants approval for a tool that is not read-only, unless both of these hints are false.
  annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  run: followJob,
};

async function followJob(
  { id, action, offset, grep, fields }: JobInput,
  { host, client, context: { signal, onProgress, maxResultBytes } }: ToolCall,
): Promise<ToolAnswer> {
  const job = host.jobs.find(client.caller, id);
  if (!job) {
    const message = 'There is no such job. Its output may have expired, or the server may have restarted.';
    return { code: 'unknown_job', message };
  }
  const answer = (report: Report): ToolAnswer => reportResult(report, jobProfiles.get(job), maxResultBytes);
  if (action === 'cancel') return answer(await job.cancel());
  if (action === 'read') return answer(await job.read({ offset, grep, fields }));
  const report = await job.wait({ seconds: host.answerWithinSeconds, signal, onProgress, fields });
  return answer(offset === undefined && grep === undefined ? report : await job.read({ offset, grep, fields }));
}
