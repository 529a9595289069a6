import type { SandboxSummary } from '@verbport/mcp-server';
import { sandboxText } from '../inspect/sandbox-text.js';
import type { Finding } from './finding.js';

/** Shows one source's sandbox. It warns of one that is missing, or that cannot give the preview that is asked of it. */
export function checkSandbox(sandbox: SandboxSummary): Finding {
  const check = 'sandbox';
  if ('problem' in sandbox) {
    const message = `"${sandbox.source}" has no sandbox, so its calls have all of your rights.`;
    return { check, level: 'warning', message, fix: sandbox.problem };
  }
  const message = sandboxText(sandbox);
  if (!sandbox.preview || !sandbox.lacksOverlay) return { check, level: 'ok', message };
  const fix = 'For a preview, use Linux with bubblewrap 0.11 or later, in a folder that has no mount inside it.';
  return { check, level: 'warning', message, fix };
}
