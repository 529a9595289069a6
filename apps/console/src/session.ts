import { createService, type Service } from '@verbport/mcp-server';
import type { OpenSource } from '@verbport/sources';
import type { Surface } from '@verbport/surface-policy';
import type { Setup } from './config/setup.js';
import { openSources } from './open-sources.js';
import { beforeEnd } from './terminal/ending.js';
import { warn } from './terminal/print.js';
import { VERSION } from './version.js';

/** Sources that have been read, behind a policy that has been checked against them. */
export interface Session {
  readonly service: Service;
  readonly sources: readonly OpenSource[];
  readonly surface: Surface;
}

/** Makes the service at once, while its sources are still being read. It is closed when the console ends. */
export function startService(setup: Setup, sources: Promise<readonly OpenSource[]>): Service {
  const { plans, settings, folder } = setup;
  // If the settings are bad, that is the one message to give.
  sources.catch(() => {});
  const name = plans.map((plan) => plan.name).join(', ');
  const service = createService({ name, version: VERSION, sources, settings, folder, onWarning: warn });
  beforeEnd(() => service.close());
  return service;
}

/** Reads the sources and checks the policy, for a command that cannot start without them. */
export async function openSession(setup: Setup, sources = openSources(setup)): Promise<Session> {
  const service = startService(setup, sources);
  return { service, surface: await service.ready, sources: await sources };
}
