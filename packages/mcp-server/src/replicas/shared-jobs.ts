import { isRecord } from '@verbport/schema-core';
import type { Connection, ConnectOptions } from '../connection.js';
import type { Question } from '../request.js';
import { type ToolResult, toResult } from '../result.js';
import type { Service } from '../service.js';
import { hostOf } from '../sharing.js';
import { STORE_DOWN } from '../store/store.js';
import type { Replicas } from './replicas.js';

const DIRECTORY_SECONDS = 86_400;
const TRAVEL_SECONDS = 10;
const SWEEP_AT = 4096;

interface JobCall {
  readonly connecting: ConnectOptions;
  readonly input: unknown;
}

/** The same service, but its `job` tool also reaches the jobs of other replicas. */
export function withSharedJobs(service: Service, replicas: Replicas): Service {
  const { sharing, jobs, toolNames } = hostOf(service);
  const callOwner = replicas.offer('job', ({ connecting, input }: JobCall, signal) =>
    service.connect(connecting).callTool(toolNames.job, input, { signal }),
  );

  // The jobs whose ids have been given out, with their callers.
  const announced = new Map<string, string>();
  const announce = (id: string, caller: string): Promise<void> =>
    sharing.store.put('job', `${id}:${caller}`, replicas.ownId, DIRECTORY_SECONDS);
  const sweep = (): void => {
    for (const [id, caller] of announced) if (!jobs.find(caller, id)) announced.delete(id);
  };
  replicas.onRecovery(() => {
    sweep();
    return Promise.all([...announced].map(([id, caller]) => announce(id, caller)));
  });

  const forward = async (call: JobCall, id: string, signal?: AbortSignal): Promise<ToolResult | undefined> => {
    const owner = await sharing.store.get('job', `${id}:${call.connecting.caller}`);
    if (owner === undefined) return void (await replicas.assertStoreUp());
    if (owner === replicas.ownId) return undefined;
    const seconds = hostOf(service).answerWithinSeconds + TRAVEL_SECONDS;
    return (await callOwner(owner, call, { seconds, signal })) ?? lost(id);
  };

  const connect = (options: ConnectOptions = {}): Connection => {
    const connection = service.connect(options);
    const { caller = 'local' } = options;
    const share = async <Round extends ToolResult | Question>(
      round: Round,
      input: unknown,
      signal?: AbortSignal,
    ): Promise<Round | ToolResult> => {
      if (!('_meta' in round)) return round;
      const { job, code } = round._meta['verbport/result'];
      if (code === 'unknown_job' && isRecord(input)) {
        const call = { connecting: { ...options, caller }, input };
        return (await forward(call, String(input.id), signal).catch(outOfReach)) ?? round;
      }
      if (job === undefined) return round;
      if (announced.size >= SWEEP_AT) sweep();
      announced.set(job, caller);
      // If this fails, the job is announced when the store is back.
      await announce(job, caller).catch(() => {});
      return round;
    };
    return {
      ...connection,
      callTool: async (name, input, context) =>
        share(await connection.callTool(name, input, context), input, context?.signal),
      callRound: async (name, input, context) =>
        share(await connection.callRound(name, input, context), input, context.signal),
    };
  };
  // Not a copy, since a reload changes the service's settings.
  return Object.create(service, { connect: { value: connect } });
}

function lost(id: string): ToolResult {
  const text =
    `The replica that held job ${id} has stopped or is cut off. The call may or may not have run, and no other replica will run it. ` +
    'Check its effect before you repeat it.';
  return toResult(text, { status: 'unknown', code: 'replica_lost' });
}

function outOfReach(): ToolResult {
  return toResult(`${STORE_DOWN.message} The job itself goes on.`, { status: 'refused', code: STORE_DOWN.code });
}
