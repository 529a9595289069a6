/** What a command seems to have been refused. `write` and `network` are fairly sure; `access` may be either, or a hidden path. */
export type Denial = 'write' | 'network' | 'access';

interface AccessLimits {
  readonly network: boolean;
  readonly hidden?: readonly string[];
}

// The kernel does not report what it refuses, so all that there is to go on is how programs print its error codes.
// Node's recursive `mkdir` reports a read-only folder as a missing one.
const WRITE =
  /read-only file ?system|\bEROFS\b|resource busy|\bEBUSY\b|could not write config file|directory, mkdir '/i;
const NETWORK =
  /network is unreachable|\bE(NETUNREACH|CONNREFUSED|NOTFOUND|AI_AGAIN|NOTCACHED)\b|connect EPERM|connection refused|could ?n[o']t (resolve|connect)|failed to connect|error connecting|name resolution|no such host|dial (tcp|udp|unix)|fetch failed/i;
const ACCESS =
  /(no|locate|find) credentials|not logged in|operation not permitted|permission denied|\bE(PERM|ACCES)\b|no new privileges|^bwrap: /im;

/** Guesses from a command's errors what the sandbox refused it. `undefined` if nothing there points to one. */
export function findDenial(output: string, { network, hidden = [] }: AccessLimits): Denial | undefined {
  if (WRITE.test(output)) return 'write';
  if (!network && NETWORK.test(output)) return 'network';
  // A hidden folder looks empty, so the error is only that a file in it is missing.
  return ACCESS.test(output) || hidden.some((path) => output.includes(path)) ? 'access' : undefined;
}
