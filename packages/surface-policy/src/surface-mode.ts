import { setupError } from '@verbport/schema-core';

/** `core` advertises the built-in tools and a chosen slice; `full` advertises every verb. */
export type SurfaceMode = 'core' | 'full';

/** Reads a surface mode as a person wrote it. Blank means `core`; anything unknown is a `SetupError`. */
export function resolveSurfaceMode(raw?: string | null): SurfaceMode {
  const mode = raw?.trim().toLowerCase() || 'core';
  if (mode === 'core' || mode === 'full') return mode;
  throw setupError('bad_surface', `Unknown surface "${raw}". The accepted ones are "core" and "full".`);
}
