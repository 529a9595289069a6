import type { Service } from '@verbport/mcp-server';
import { isSameJson, messageOf, setupError } from '@verbport/schema-core';
import { complain, tell } from '../terminal/print.js';
import type { Setup } from './setup.js';

/** Reads the set-up again and puts its settings in force, whole or not at all. It tells the operator which. */
export async function reloadSetup(service: Service, first: Setup, load: () => Promise<Setup>): Promise<void> {
  try {
    const { plans, settings } = await load();
    if (!isSameJson(plans, first.plans)) {
      throw setupError('needs_restart', 'A change to "sources" needs a restart.');
    }
    await service.reload(settings);
    tell('Reloaded the config.');
  } catch (error) {
    complain(`The config was not reloaded, and the old one stays in force. ${messageOf(error)}`);
  }
}
