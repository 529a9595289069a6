import type { SandboxSettings } from '@verbport/schema-core';
import type { Sandboxes } from './open-sandboxes.js';

/** One source's sandbox as an operator checks it, or the reason why it goes without the one that it was to have. */
export type SandboxSummary = { readonly source: string } & (
  | { readonly problem: string }
  | (Required<Pick<SandboxSettings, 'network' | 'preview'>> & {
      /** The program that enforces it. */
      readonly backend: string;
      /** Why its folder has no overlay, which a preview needs, and a read that keeps a lock. */
      readonly lacksOverlay?: string;
      readonly writable: readonly string[];
      readonly protected: readonly string[];
      readonly hidden: readonly string[];
    })
);

/** Each sandbox as it is at this moment. */
export function summarize(sandboxes: Sandboxes): SandboxSummary[] {
  return [...sandboxes].map(([source, sandbox]) => {
    if ('problem' in sandbox) return { source, problem: sandbox.problem };
    const { network = true, preview = false } = sandbox.settings;
    const { backend, folder } = sandbox;
    const refused = sandbox.hasOverlay(folder) ? undefined : `the kernel refused an overlay over ${folder}`;
    const lacksOverlay = backend.lacksOverlay ?? refused;
    return { source, backend: backend.name, network, preview, lacksOverlay, ...sandbox.describe() };
  });
}
