import { isRecord } from '@verbport/schema-core';
import type { RequestContext } from '../request.js';

type ClientNeeds = Pick<RequestContext, 'maxResultBytes' | 'parsesText'>;

const BY_NAME = new Map<unknown, ClientNeeds>([
  // For a model that is not in its own catalog, Codex cuts the middle out of a result at 12,000 bytes, and with it our
  // note on how to read the rest. It does not tell a server which limit applies.
  ['codex-mcp-client', { maxResultBytes: 11_500 }],
  ['gemini-cli-mcp-client', { parsesText: true }],
]);

/** What this client needs of a result, if it is to pass that on whole. The protocol gives it no way to say so. */
export function needsOf(clientInfo: unknown): ClientNeeds | undefined {
  return isRecord(clientInfo) ? BY_NAME.get(clientInfo.name) : undefined;
}
