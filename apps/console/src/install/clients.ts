import { type JsonObject, nearest, setupError } from '@verbport/schema-core';
import type { ClientApp } from './client.js';
import { claudeDesktopFile, pathOn, settingsFolder, zedFolder } from './places.js';

const BRACED = /\$\{[^}]+\}/;
// An app that is started from the desktop has none of a shell's variables.
const ALL = /./;

const bearerHeader =
  (prefix = '') =>
  (variable: string): JsonObject => ({ headers: { Authorization: `Bearer \${${prefix}${variable}}` } });

/** Every client that Verbport can be installed in. */
export const CLIENTS: readonly ClientApp[] = [
  {
    id: 'claude-code',
    title: 'Claude Code',
    userFile: (on) => pathOn(on, on.env.CLAUDE_CONFIG_DIR || on.home, '.claude.json'),
    projectFile: '.mcp.json',
    hookFiles: {
      user: (on) => pathOn(on, on.env.CLAUDE_CONFIG_DIR || pathOn(on, on.home, '.claude'), 'settings.json'),
      project: '.claude/settings.local.json',
    },
    key: 'mcpServers',
    format: 'json',
    isTyped: true,
    showsForms: true,
    variable: BRACED,
    reservedNames: ['workspace'],
    projectFolder: '.',
    remote: { type: 'http', bearer: bearerHeader() },
  },
  {
    id: 'claude-desktop',
    title: 'Claude Desktop',
    userFile: claudeDesktopFile,
    key: 'mcpServers',
    format: 'json',
    showsForms: false,
    withholds: ALL,
  },
  {
    id: 'codex',
    title: 'Codex',
    userFile: (on) => pathOn(on, on.env.CODEX_HOME || pathOn(on, on.home, '.codex'), 'config.toml'),
    projectFile: '.codex/config.toml',
    key: 'mcp_servers',
    format: 'toml',
    showsForms: true,
    projectFolder: '.',
    startAdvice:
      'Codex begins a turn without a server that takes over a second to start. To make it wait, as "codex exec" may need, add required = true to the entry.',
    withholds: ALL,
    passesVariables: 'listed',
    remote: { bearer: (variable) => ({ bearer_token_env_var: variable }) },
  },
  {
    // VS Code is moving its servers to these files.
    id: 'copilot',
    title: 'GitHub Copilot',
    userFile: (on) => pathOn(on, on.env.COPILOT_HOME || pathOn(on, on.home, '.copilot'), 'mcp-config.json'),
    projectFile: '.mcp.json',
    key: 'mcpServers',
    format: 'json',
    isTyped: true,
    showsForms: true,
    variable: BRACED,
    projectFolder: '.',
    withholds: ALL,
    remote: { type: 'http', bearer: bearerHeader() },
  },
  {
    id: 'cursor',
    title: 'Cursor',
    userFile: (on) => pathOn(on, on.home, '.cursor/mcp.json'),
    projectFile: '.cursor/mcp.json',
    key: 'mcpServers',
    format: 'json',
    isTyped: true,
    showsForms: true,
    variable: BRACED,
    // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor fills it in.
    projectFolder: '${workspaceFolder}',
    withholds: ALL,
    remote: { bearer: bearerHeader('env:') },
  },
  {
    id: 'gemini',
    title: 'Gemini CLI',
    userFile: (on) => pathOn(on, on.env.GEMINI_CLI_HOME || on.home, '.gemini/settings.json'),
    projectFile: '.gemini/settings.json',
    key: 'mcpServers',
    format: 'json',
    showsForms: false,
    schemaProfile: 'portable',
    refusesUnderscore: true,
    variable: /\$(\{[^}]+\}|\w+)/,
    reservedNames: ['workspace'],
    projectFolder: '.',
    trustAdvice:
      'Gemini CLI starts no local server in a folder that it does not trust. Trust each folder when it asks.',
    withholds: /TOKEN|SECRET|PASSW|KEY|AUTH|CRED|PRIVATE|CERT|_(ID|SID|URI|URL|STRING|REGION|PROJECT|ACCOUNT)$/i,
    passesVariables: 'referenced',
    remote: { type: 'http', bearer: bearerHeader() },
  },
  {
    id: 'vscode',
    title: 'VS Code',
    userFile: (on) => pathOn(on, settingsFolder(on), 'Code/User/mcp.json'),
    projectFile: '.vscode/mcp.json',
    key: 'servers',
    format: 'json',
    isTyped: true,
    showsForms: true,
    variable: BRACED,
    projectFolder: '.',
    withholds: ALL,
    remote: { type: 'http', bearer: bearerHeader('env:') },
  },
  {
    id: 'zed',
    title: 'Zed',
    userFile: (on) => pathOn(on, zedFolder(on), 'settings.json'),
    projectFile: '.zed/settings.json',
    key: 'context_servers',
    format: 'json',
    showsForms: false,
    projectFolder: '.',
    withholds: ALL,
    remote: {},
  },
];

/** The ids of the clients, for a message. */
export const CLIENT_IDS = CLIENTS.map(({ id }) => id).join(', ');

/** The client with this id or title, however it is spaced or capitalised. */
export function findClient(name: string): ClientApp {
  const squeeze = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const client = CLIENTS.find(({ id, title }) => [id, title].map(squeeze).includes(squeeze(name)));
  if (client) return client;
  const ids = CLIENTS.map(({ id }) => id);
  const meant = nearest(name, ids);
  const advice = ids.some((id) => name.startsWith(`${id} `))
    ? 'The program to serve goes after "--".'
    : `${meant ? `Did you mean "${meant}"? ` : ''}The clients are: ${CLIENT_IDS}.`;
  throw setupError('unknown_client', `Unknown client "${name}". ${advice}`);
}
