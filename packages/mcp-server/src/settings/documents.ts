import { readTextFile, resolvePath } from '@verbport/runner';
import { isSetupError } from '@verbport/schema-core';
import type { Document, Settings } from './settings.js';
import { readWorkflows, type Workflow } from './workflows.js';

/** What the operator wrote for the agent, read once at start-up. */
export interface Documents {
  readonly rules: readonly string[];
  /** `null` for a persona with no document. */
  readonly personas: ReadonlyMap<string, string | null>;
  readonly workflows: readonly Workflow[];
}

/** Reads them all. Missing rules stop start-up; a missing persona document is only a warning. */
export function readDocuments(settings: Settings, folder: string, warn: (message: string) => void): Documents {
  const read = (document: Document): string =>
    typeof document === 'string' ? readTextFile(resolvePath(folder, document)) : document.text;
  const readPersona = (name: string, document: Document | undefined): string | null => {
    try {
      return document === undefined ? null : read(document);
    } catch (error) {
      if (!isSetupError(error) || error.code !== 'missing_file') throw error;
      warn(`The persona "${name}" has no document. ${error.message}`);
      return null;
    }
  };
  const personas = Object.entries(settings.personas ?? {});
  return {
    rules: [settings.rules ?? []].flat().map(read),
    personas: new Map(personas.map(([name, { document }]) => [name, readPersona(name, document)])),
    workflows: settings.workflows === undefined ? [] : readWorkflows(resolvePath(folder, settings.workflows)),
  };
}
