const EXPOSED_HEADERS = 'Mcp-Session-Id, Mcp-Protocol-Version, WWW-Authenticate, Retry-After';
const PREFLIGHT_SECONDS = '600';

/**
 * Answers a request whose Origin has passed the host check, so that a page there may read the answer.
 * A browser's preflight carries no token, so it is answered here. No cookie is ever allowed.
 */
export async function withCors(request: Request, answer: () => Promise<Response>): Promise<Response> {
  const { headers, method } = request;
  const origin = headers.get('origin');
  if (origin === null) return answer();
  const allowed = { 'access-control-allow-origin': origin, vary: 'Origin' };
  if (method === 'OPTIONS') {
    const preflight = {
      'access-control-allow-methods': 'GET, POST, DELETE',
      // The protocol names some headers after a tool's parameters, so no fixed list would do.
      'access-control-allow-headers': headers.get('access-control-request-headers') ?? '',
      'access-control-max-age': PREFLIGHT_SECONDS,
    };
    return new Response(null, { status: 204, headers: { ...allowed, ...preflight } });
  }
  const response = await answer();
  const added = { ...allowed, 'access-control-expose-headers': EXPOSED_HEADERS };
  for (const [name, value] of Object.entries(added)) response.headers.append(name, value);
  return response;
}
