// Each key of a program is declared here once. The runner's option types, the config file's schema, `openSource` and
// `serveSelf` all follow from it. It is an entry of its own, so that the runner itself never loads zod.
import * as z from 'zod';

const text = z.string().min(1);

/** The keys that say how any process is started, be it a call, a probe or a host of functions. */
export const processKeys = {
  command: z
    .array(z.string(), { error: 'Give the command as a list of words, such as ["node", "cli.js"].' })
    .min(1)
    .describe('The program and its fixed arguments. No shell reads them.'),
  cwd: text.describe("The folder that it runs in. By default, the config's."),
  env: z.record(text, z.string()).describe('Variables added to its environment.'),
  inheritEnv: z.array(text).describe('The only variables that it inherits, beside PATH. A final * matches a prefix.'),
  timeoutSeconds: z.number().positive().describe('How long a call may last. By default, an hour.'),
  successExitCodes: z.array(z.int().min(0)).describe('Exit statuses that mean success, beside 0.'),
  encoding: text
    .refine(isEncoding, 'Expected a label that TextDecoder knows, such as "shift_jis" or "windows-1252".')
    .describe('What it prints, as a TextDecoder label. UTF-8 by default.'),
};

/** The keys of a program whose calls are command lines. */
export const programKeys = {
  ...processKeys,
  leadingArgs: z.array(z.string()).describe("Arguments that go before each verb's own."),
  output: z.enum(['text', 'json']).describe('"json" declares that it prints JSON on stdout.'),
  warm: z.boolean().describe('Whether a Node program is loaded ahead of its calls. On by default.'),
  roots: z.array(text).describe('More folders in which a call may run, such as worktrees.'),
  unlisted: z
    .enum(['refuse', 'ask'])
    .describe('For a typed flag that the catalog lacks: "refuse" it, or "ask" a person.'),
  maxRunning: z.int().positive().describe('The most of its calls that may run at once.'),
};

const paths = z.array(text);

/** The `sandbox` key, of a config and of a source. */
export const sandboxKey = z.union([
  z.boolean(),
  z
    .strictObject({
      write: paths.describe("More paths that a write can reach, besides the source's folders."),
      read: paths.describe('Hidden paths to show, such as "~/.ssh".'),
      hide: paths.describe('More paths to hide.'),
      network: z
        .union([z.boolean(), z.array(text)])
        .describe('Whether calls have the network and sockets, or selectors of the verbs that do. On by default.'),
      preview: z.boolean().describe('Rehearses a call that must ask, and lists the files that it would change.'),
      optional: z.boolean().describe('Goes on without a sandbox where none works, and says so.'),
    })
    .partial(),
]);

/** The options that a table of keys declares. Each may be left out, and none is written to. */
export type OptionsOf<Keys> = { readonly [Key in keyof Keys]?: Readonly<z.output<Keys[Key]>> };

function isEncoding(label: string): boolean {
  try {
    return new TextDecoder(label).encoding !== '';
  } catch {
    return false;
  }
}
