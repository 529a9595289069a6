import { readRequestBody } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { MAX_GRANT_MINUTES } from './grants.js';
import type { ApproverDesk } from './open-queue.js';
import { pageResponse } from './page/page.js';
import type { SettledCall } from './records.js';

const MAX_BODY_BYTES = 16_384;
const NO_STORE = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

const limits = z
  .strictObject({
    minutes: z.number().positive().max(MAX_GRANT_MINUTES).optional(),
    calls: z.int().positive().max(10_000).optional(),
  })
  .refine(({ minutes, calls }) => minutes ?? calls, 'Give "minutes", "calls" or both');
const settlement = z
  .strictObject({ approve: z.boolean(), reason: z.string().max(2000).optional(), grant: limits.optional() })
  .refine(({ approve, grant }) => approve || !grant, 'A grant goes with "approve": true');
const signInStep = z.strictObject({
  redirectUri: z.url(),
  code: z.string().optional(),
  verifier: z.string().optional(),
});

/** One step of the page's sign-in through the issuer. Without a code it begins one, and with a code it finishes. */
export type SignIn = (step: z.infer<typeof signInStep>) => Promise<object>;

/** Options of `approvalRoutes`. */
export interface RouteOptions {
  readonly desk: ApproverDesk;
  /** Gives the name of the approver who sent a request, or the refusal. */
  readonly identify: (request: Request) => Promise<string | Response>;
  readonly signIn?: SignIn;
  /** The page is for the one person at this machine, who signs in by a link. */
  readonly isLocal?: boolean;
}

/** Answers `/approvals`, and the `rest` of a path below it. */
export function approvalRoutes(options: RouteOptions): (request: Request, rest: string) => Promise<Response> {
  const { desk, identify, signIn, isLocal } = options;
  return async (request, rest) => {
    const { method, headers } = request;
    // The page holds no data. It fetches that with a token, which a browser never sends by itself.
    if (method === 'GET' && rest === '' && !headers.get('accept')?.includes('application/json')) {
      return pageResponse(isLocal ? 'link' : signIn ? 'issuer' : 'token');
    }
    if (isCrossSite(headers)) return refusal(403, 'Another site may not use the approvals of this server.');
    if (method === 'POST' && rest === 'sign-in' && signIn) {
      const step = await readBody(request, signInStep);
      return step instanceof Response ? step : signIn(step).then(answer, (error) => refusal(502, error.message));
    }
    const approver = await identify(request);
    if (typeof approver !== 'string') return approver;
    try {
      if (method === 'GET' && rest === '') return answer(await desk.list(approver));
      if (method === 'POST' && /^[\w-]+$/.test(rest)) return await settle(desk, rest, approver, request);
      const grant = method === 'DELETE' && /^grants\/(\w+)$/.exec(rest)?.[1];
      if (!grant) return refusal(404, 'Use GET /approvals, POST /approvals/<id> or DELETE /approvals/grants/<id>.');
      return (await desk.revoke(grant)) ? answer({ revoked: grant }) : refusal(404, 'That grant has already ended.');
    } catch {
      return refusal(503, 'The store, or the replica that holds the call, does not answer. Look again shortly.');
    }
  };
}

/** An error of these routes. Its `error.message` is where an error of `/mcp` has it. */
export function refusal(status: number, message: string): Response {
  return Response.json({ error: { message } }, { status, headers: NO_STORE });
}

async function settle(desk: ApproverDesk, id: string, approver: string, request: Request): Promise<Response> {
  const body = await readBody(request, settlement);
  if (body instanceof Response) return body;
  const result = await desk.settle(id, approver, body);
  if ('earlier' in result) return refusal(409, alreadySettled(result.earlier));
  if ('settled' in result) return answer({ id, outcome: body.approve ? 'approved' : 'declined', grant: result.grant });
  return result.problem === 'own_call'
    ? refusal(403, 'This is your own call. Another approver must settle it.')
    : refusal(404, 'No such call is waiting. It was settled long ago, or its server has stopped.');
}

function alreadySettled({ outcome, approver }: SettledCall): string {
  if (outcome === 'expired') return 'This call expired before anyone answered.';
  return `This call was already ${outcome}${approver ? ` by ${approver}` : ''}.`;
}

// Browsers say where a request comes from in the first header, and old or insecure pages at least in the second.
function isCrossSite(headers: Headers): boolean {
  const [site, origin] = [headers.get('sec-fetch-site'), headers.get('origin')];
  if (site !== null) return site !== 'same-origin' && site !== 'none';
  return origin !== null && URL.parse(origin)?.host !== headers.get('host');
}

async function readBody<Body>(request: Request, schema: z.ZodType<Body>): Promise<Body | Response> {
  try {
    const read = await readRequestBody(request, MAX_BODY_BYTES);
    if (read.tooLarge) return refusal(413, `The request is over ${MAX_BODY_BYTES} bytes.`);
    const parsed = schema.safeParse(JSON.parse(read.text));
    return parsed.success ? parsed.data : refusal(400, z.prettifyError(parsed.error));
  } catch {
    return refusal(400, 'The body of the request is not JSON.');
  }
}

function answer(body: object): Response {
  return Response.json(body, { headers: NO_STORE });
}
