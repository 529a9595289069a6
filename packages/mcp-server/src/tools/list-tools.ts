import { resolveSurfaceMode } from '@verbport/surface-policy';
import { type Client, type Host, scopeOf } from '../host.js';
import { listBuiltIns } from './built-ins.js';
import type { Tool } from './declaration.js';
import { directTool } from './direct-tools.js';

// Clients give a server little time to list its tools, and drop it if it takes more.
const MAX_WAIT_SECONDS = 20;

/** The tools to advertise. While sources are being read, it waits only if the list would name some of their verbs. */
export async function listTools(host: Host, client: Client): Promise<Tool[]> {
  const { settings, toolNames: names } = host;
  const namesVerbs =
    resolveSurfaceMode(settings.surface) === 'full' || settings.core?.length || client.activeToolsets.size;
  const served = await host.served(namesVerbs ? Math.min(host.answerWithinSeconds, MAX_WAIT_SECONDS) : 0);
  if ('code' in served) {
    void host.served(Number.POSITIVE_INFINITY).then((late) => 'surface' in late && client.onToolsChanged?.());
    return listBuiltIns({ host, names, hasReadVerb: Boolean(settings.effects?.read?.length), givesJson: false });
  }
  const scope = scopeOf(host, client, served);
  const listing = { host, names, hasReadVerb: scope.surface.hasReadVerb(), givesJson: served.givesJson };
  const direct = scope.surface.advertised(client.activeToolsets).map((entry) => directTool(scope, entry));
  return [...listBuiltIns(listing), ...direct];
}
