import type { ProgramSourceOptions } from '@verbport/runner';
import { programKeys } from '@verbport/runner/keys';
import type { Catalog, Source } from '@verbport/schema-core';
import * as z from 'zod';
import type { Document, Settings } from '../settings/settings.js';

/** The program's own catalog, or a ready source such as a set of functions. */
export type OwnProgram = Catalog | Source;

/** The keys of a config file and of its one source. Paths are relative to `folder`. */
export interface SelfOptions extends Settings, Partial<Omit<ProgramSourceOptions, 'withholdEnv' | 'maxRunning'>> {
  /** By default, the present folder. */
  readonly folder?: string;
  /** The version that the server reports. */
  readonly version?: string | 1;
  /** Serves the rest when part of the tree could not be read. */
  readonly allowGaps?: boolean;
  /** Reads `<PREFIX>_SURFACE`, `<PREFIX>_PERSONA` and `<PREFIX>_TOKEN`. The default is `VERBPORT`. */
  readonly envPrefix?: string;
  /** Serves HTTP on this port, in place of stdio. */
  readonly port?: number;
  readonly host?: string;
}

/** The options that are not settings. */
export const ownOptionsSchema = z
  .object(programKeys)
  .omit({ maxRunning: true })
  .extend({
    // An author may pass on a variable that is not set.
    env: z.record(z.string(), z.string().optional()),
    folder: z.string(),
    version: z.union([z.string(), z.literal(1)]),
    allowGaps: z.boolean(),
    envPrefix: z.string(),
    port: z.int().min(0).max(65_535),
    host: z.string(),
  })
  .partial();

/** Takes a bare string for the text itself, unless it looks like the path of a file. */
export function withTexts(settings: Settings): Settings {
  const { rules, personas } = settings;
  const withText = Object.entries(personas ?? {}).map(([name, persona]) => [
    name,
    persona.document === undefined ? persona : { ...persona, document: textOrPath(persona.document) },
  ]);
  return {
    ...settings,
    ...(rules !== undefined && { rules: [rules].flat().map(textOrPath) }),
    ...(personas && { personas: Object.fromEntries(withText) }),
  };
}

function textOrPath(document: Document): Document {
  if (typeof document !== 'string') return document;
  const isPath = /^\S+$|^(\.{0,2}|[A-Z]:)[\\/].*$|^.*\.(md|markdown|txt)$/i.test(document);
  return isPath ? document : { text: document };
}
