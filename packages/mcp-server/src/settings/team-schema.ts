import * as z from 'zod';

const name = z.string().min(1);
const variable = z.strictObject({ env: name });

/** Whether nobody on the network can read or change what is sent to this URL. */
export function isProtectedUrl(text: string): boolean {
  const url = URL.parse(text);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url?.hostname ?? '');
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback);
}

/** Whether a text is an http or https URL. */
function isWebUrl(text: string): boolean {
  return /^https?:$/.test(URL.parse(text)?.protocol ?? '');
}

const webUrl = z.string().refine(isWebUrl, 'Expected an http or https URL');

const approvals = z.strictObject({
  waitSeconds: z.number().positive().max(86_400).optional().describe('How long a call waits. The default is 1,800.'),
  webhook: z.union([webUrl, variable]).optional().describe('A URL that is told of each waiting call.'),
  url: webUrl.optional().describe('The address of the approvals page, as approvers reach it.'),
});

const oidc = z
  .strictObject({
    issuer: z
      .string()
      .refine((url) => isProtectedUrl(url) && !/[?#]/.test(url), 'Expected an https URL (http only on loopback)'),
    audience: name.describe('The "aud" of its access tokens: usually the public URL of /mcp.'),
    resource: webUrl.optional().describe('The public URL of /mcp, where the audience is something else.'),
    scopes: z
      .array(z.string().regex(/^[!#-[\]-~]+$/))
      .optional()
      .describe('The scopes that clients should ask for.'),
    groupsClaim: name.optional().describe('The claim that lists groups. The default is "groups".'),
    personas: z.record(z.string(), name).optional().describe('For a group, its persona. The first that matches wins.'),
    approvers: z.array(name).optional().describe('The groups that may settle waiting calls.'),
    clientId: name.optional().describe('The client as which the approvals page signs in.'),
    clientSecret: variable.optional().describe("That client's secret, if it has one."),
  })
  .refine(({ audience, resource }) => isWebUrl(resource ?? audience), {
    message: 'The audience is no URL, so give the public URL of /mcp as "resource"',
  });

/** The settings for approval by a second person, login and replicas. */
export const teamSettings = {
  approvers: z.array(name).optional().describe('The callers, by token name, who may settle waiting calls.'),
  approvals: approvals.optional().describe('How long queued calls wait, and who is told of them.'),
  oidc: oidc.optional().describe('Accepts the access tokens of this OpenID Connect issuer, over HTTP.'),
  store: z
    .union([z.string().regex(/^rediss?:\/\//, 'Expected a redis:// or rediss:// URL'), variable])
    .optional()
    .describe('The Redis or Valkey server through which HTTP replicas share state.'),
};

/** The settings of an issuer. */
export type OidcSettings = z.infer<typeof oidc>;
