/** An HTTP error whose body a JSON-RPC client can show. */
export function rejection(status: number, message: string, headers?: Readonly<Record<string, string>>): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }, { status, headers });
}
