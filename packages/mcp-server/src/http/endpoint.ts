import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from '../replicas/join-cluster.js';
import type { Service } from '../service.js';
import { createAllowance } from './allowance.js';
import { createEras } from './eras.js';
import type { HttpLimits } from './limits.js';
import { rejection } from './rejection.js';
import type { Caller } from './tokens.js';
import { whenSent } from './when-sent.js';

const SWEEP_SECONDS = 30;
const LAST_ANSWERS_MS = 2000;

/** MCP, for callers who have been authenticated. */
export interface Endpoint {
  readonly answer: (caller: Caller, request: Request) => Promise<Response>;
  /** Waits a moment for the answers that are still on their way. */
  readonly finishAnswers: () => Promise<void>;
  readonly close: () => Promise<void>;
}

/** Answers each caller within its allowance. */
export function createEndpoint(service: Service, limits: HttpLimits, cluster?: Cluster): Endpoint {
  const allowance = createAllowance(limits, cluster);
  const eras = createEras(cluster?.service ?? service, limits, cluster?.sessions);
  const sweeper = setInterval(
    () => [allowance, eras].map(({ sweep }) => sweep()),
    Math.min(SWEEP_SECONDS, limits.idleSeconds / 2) * 1000,
  ).unref();
  let posting = 0;
  return {
    answer: async (caller, request) => {
      const release = await allowance.take(caller.name);
      if (typeof release !== 'function') return release;
      const posts = request.method === 'POST' ? 1 : 0;
      posting += posts;
      const { response, onSent } = await eras.answer(caller, request).catch(() => ({
        response: rejection(500, 'The server could not answer.'),
        onSent: undefined,
      }));
      return whenSent(response, request.signal, () => {
        posting -= posts;
        release();
        onSent?.();
      });
    },
    finishAnswers: async () => {
      for (const until = performance.now() + LAST_ANSWERS_MS; posting > 0 && performance.now() < until; )
        await sleep(10);
    },
    close: async () => {
      clearInterval(sweeper);
      await eras.close();
    },
  };
}
