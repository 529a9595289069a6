import { isRecord } from '@verbport/schema-core';

// For a model that is not in its own catalog, Codex cuts the middle out of a result at 12,000 bytes, and with it our
// note on how to read the rest. It does not tell a server which limit applies.
const CODEX = { name: 'codex-mcp-client', maxResultBytes: 11_500 };

/** The most bytes of a result that this client passes on whole, if that is less than the usual limit. */
export function resultLimitOf(clientInfo: unknown): number | undefined {
  return isRecord(clientInfo) && clientInfo.name === CODEX.name ? CODEX.maxResultBytes : undefined;
}
