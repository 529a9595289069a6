import { resolveSurfaceMode } from '@verbport/surface-policy';
import { type Client, type Host, scopeOf } from '../host.js';
import { listBuiltIns, type Tool } from './built-ins.js';
import { directTool } from './direct-tools.js';

// Clients give a server little time to list its tools, and drop it if it takes more.
const MAX_WAIT_SECONDS = 20;

/** The tools to advertise. While sources are being read, it waits only if the list would name some of their verbs. */
export async function listTools(host: Host, client: Client): Promise<Tool[]> {
  const { settings, toolNames, identity } = host;
  const namesVerbs =
    resolveSurfaceMode(settings.surface) === 'full' || settings.core?.length || client.activeToolsets.size;
  const served = await host.served(namesVerbs ? Math.min(host.answerWithinSeconds, MAX_WAIT_SECONDS) : 0);
  if ('code' in served) {
    void host.served(Number.POSITIVE_INFINITY).then((late) => 'surface' in late && client.onToolsChanged?.());
    return listBuiltIns(toolNames, {
      reads: Boolean(settings.effects?.read?.length),
      identity: identity.isRequired,
      fields: false,
    });
  }
  const scope = scopeOf(host, client, served);
  const features = { reads: scope.surface.hasReadVerb(), identity: identity.isRequired, fields: served.givesJson };
  const direct = scope.surface.advertised(client.activeToolsets).map((entry) => directTool(scope, entry));
  return [...listBuiltIns(toolNames, features), ...direct];
}
