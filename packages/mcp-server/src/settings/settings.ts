import { type Effect, type JsonObject, nearest, setupError } from '@verbport/schema-core';
import type { Persona } from '@verbport/surface-policy';
import * as z from 'zod';
import { identitySchema, personaSchema, settingsSchema } from './schema.js';

/** The path of a file, or the text itself. */
export type Document = string | { readonly text: string };

/** Gives a label, or an object with `active_profile`, `readiness`, `next_action` and `facts`. It may be async. */
export type Probe = () => unknown;

/** A call that the policy has let through. */
export interface CheckedCall {
  readonly command: string;
  readonly input: JsonObject;
  /** For a pipe or a file, a fixed text in place of what cannot be seen yet. */
  readonly stdin?: string;
  /** The folder that the call runs in, if that is not its source's. */
  readonly cwd?: string;
  readonly effect: Effect;
  readonly caller: string;
  readonly persona?: string;
}

/** A rule of your own. A string, `false` or a throw denies the call. It cannot allow what the policy denies. */
export type Check = (call: CheckedCall) => CheckAnswer | Promise<CheckAnswer>;
type CheckAnswer = string | boolean | undefined;

type FileSettings = z.infer<typeof settingsSchema>;
/** How to ask for the active profile: with a command, or with a function. */
export type ProbeSettings = Omit<z.infer<typeof identitySchema>, 'command'> &
  (
    | { readonly command: readonly string[] | Probe; readonly probe?: never }
    | { readonly probe: Probe; readonly command?: never }
  );

/** The keys of a config file, with texts and functions allowed in place of files and commands. */
export interface Settings extends Omit<FileSettings, 'rules' | 'personas' | 'identity'> {
  readonly rules?: Document | readonly Document[];
  readonly personas?: Readonly<Record<string, Persona & { readonly document?: Document }>>;
  readonly identity?: ProbeSettings | Probe;
  readonly check?: Check;
}

/** Throws a `SetupError` for a wrong or unknown key: in JavaScript, a misspelt rule would otherwise be no rule. */
export function checkSettings(settings: Settings): void {
  const callable = z.custom((value) => typeof value === 'function', 'Expected a function');
  const document = z.union([z.string(), z.strictObject({ text: z.string() })]);
  const schema = settingsSchema.extend({
    rules: z.union([document, z.array(document)]).optional(),
    personas: z.record(z.string(), personaSchema.extend({ document: document.optional() })).optional(),
    identity: z
      .union(
        [
          callable,
          identitySchema.extend({ command: z.union([identitySchema.shape.command, callable]) }),
          identitySchema.omit({ command: true }).extend({ probe: callable }),
        ],
        'Expected a function, { probe, required } or { command, required }',
      )
      .optional(),
    check: callable.optional(),
  });
  assertFits(schema, settings);
}

/** Throws a `SetupError` that lists each way in which settings miss their schema. */
export function assertFits(schema: z.ZodObject, settings: object): void {
  const problems = (schema.safeParse(settings, { jitless: true }).error?.issues ?? []).map((issue) => {
    const isUnknown = issue.code === 'unrecognized_keys' && issue.path.length === 0;
    const close = isUnknown ? nearest(issue.keys[0] ?? '', Object.keys(schema.shape)) : undefined;
    return `  ${[...issue.path, ''].join('.').replace(/\.$/, ': ')}${issue.message}.${close ? ` Did you mean "${close}"?` : ''}`;
  });
  if (problems.length > 0) throw setupError('bad_settings', ['The settings have mistakes:', ...problems].join('\n'));
}

/** Lays `<PREFIX>_SURFACE` and `<PREFIX>_PERSONA` over settings, and takes a missing locale from the environment. */
export function withEnvironment<Given extends Settings>(
  settings: Given,
  env: Readonly<Record<string, string | undefined>>,
  prefix = 'VERBPORT',
): Given {
  return {
    ...settings,
    surface: env[`${prefix}_SURFACE`]?.trim() || settings.surface,
    persona: env[`${prefix}_PERSONA`]?.trim() || settings.persona,
    locale: settings.locale ?? (env.LC_ALL || env.LC_MESSAGES || env.LANG),
  };
}

/** The environment variables that hold bearer tokens or the server's other secrets, which no child may see. */
export function tokenVariables(settings: Pick<Settings, 'tokens' | 'store' | 'oidc' | 'approvals'>): string[] {
  const { tokens = {}, store, oidc, approvals } = settings;
  const secrets = [...Object.values(tokens), store, oidc?.clientSecret, approvals?.webhook];
  return secrets.flatMap((secret) => (typeof secret === 'object' && secret.env) || []);
}
