// Claude Code connects to the example and reports it healthy, with no account and no network. It is a 300 MB download.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { bareEnv, CONSOLE, installPackages, scratchFolder, startListening } from '@verbport/test-kit';

const PACKAGE = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
const executable = join(installPackages([`${PACKAGE}@2.1.358`]), 'node_modules', PACKAGE, 'claude');
const env = bareEnv({
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  DISABLE_AUTOUPDATER: '1',
  DISABLE_TELEMETRY: '1',
});
const cwd = scratchFolder();

function claude(...args: readonly string[]): string {
  return execFileSync(executable, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

const http = await startListening([CONSOLE, 'serve', '--example', '--http', '0'], { VERBPORT_TOKEN: 'proof' });
claude('mcp', 'add', 'over-stdio', '--', process.execPath, CONSOLE, 'serve', '--example');
claude('mcp', 'add', '--transport', 'http', 'over-http', http.url, '--header', 'Authorization: Bearer proof');
const listed = claude('mcp', 'list');
await http.stop();
console.log(listed);
assert.match(listed, /^over-stdio: .* Connected$/m);
assert.match(listed, /^over-http: .* Connected$/m);
