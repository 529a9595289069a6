import { nearest, setupError } from '@verbport/schema-core';
import { claudeDesktopFile, type Machine, pathOn, settingsFolder, zedFolder } from './places.js';

/** An MCP client, and how it keeps its servers. */
export interface Client {
  readonly id: string;
  readonly title: string;
  readonly userFile: (machine: Machine) => string;
  readonly projectFile?: string;
  /** What holds the servers, at the top of the file. */
  readonly key: string;
  readonly format: 'json' | 'toml';
  /** Whether an entry says `"type": "stdio"`. */
  readonly isTyped?: boolean;
  /** Whether it is known to show the form in which a person approves a destructive call. */
  readonly showsForms: boolean;
  readonly schemaProfile?: 'portable';
  /** It splits its own tool names at `_`, so a server's name may hold none. */
  readonly refusesUnderscore?: boolean;
  /** What it replaces with a variable's value, wherever that stands in an entry. */
  readonly variable?: RegExp;
}

const BRACED = /\$\{[^}]+\}/;

/** Every client that Verbport can be installed in. */
export const CLIENTS: readonly Client[] = [
  {
    id: 'claude-code',
    title: 'Claude Code',
    userFile: (on) => pathOn(on, on.env.CLAUDE_CONFIG_DIR || on.home, '.claude.json'),
    projectFile: '.mcp.json',
    key: 'mcpServers',
    format: 'json',
    isTyped: true,
    showsForms: true,
    variable: BRACED,
  },
  {
    id: 'claude-desktop',
    title: 'Claude Desktop',
    userFile: claudeDesktopFile,
    key: 'mcpServers',
    format: 'json',
    showsForms: false,
  },
  {
    id: 'codex',
    title: 'Codex',
    userFile: (on) => pathOn(on, on.env.CODEX_HOME || pathOn(on, on.home, '.codex'), 'config.toml'),
    projectFile: '.codex/config.toml',
    key: 'mcp_servers',
    format: 'toml',
    showsForms: true,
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
  },
  {
    id: 'zed',
    title: 'Zed',
    userFile: (on) => pathOn(on, zedFolder(on), 'settings.json'),
    projectFile: '.zed/settings.json',
    key: 'context_servers',
    format: 'json',
    showsForms: false,
  },
];

/** The ids of the clients, for a message. */
export const CLIENT_IDS = CLIENTS.map(({ id }) => id).join(', ');

/** The client with this id or title, however it is spaced or capitalised. */
export function findClient(name: string): Client {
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
