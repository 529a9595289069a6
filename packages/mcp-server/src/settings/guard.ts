import type { Settings } from './settings.js';

/** Fills in what `guard` stands for. A key that is set by itself wins. A source gets its pack when it is opened. */
export function withGuard(settings: Settings): Settings {
  if (!settings.guard) return settings;
  return { ...settings, sandbox: settings.sandbox ?? { optional: true }, maskOutput: settings.maskOutput ?? true };
}
