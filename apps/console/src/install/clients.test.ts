import { expect, test } from 'vitest';
import { CLIENTS, findClient } from './clients.js';
import { entryName } from './entry.js';
import type { Machine } from './places.js';

function machine(platform: NodeJS.Platform, home: string, env = {}, folders: Record<string, string[]> = {}): Machine {
  return { platform, home, env, list: (folder) => folders[folder] ?? [] };
}

const userFiles = (on: Machine) => Object.fromEntries(CLIENTS.map(({ id, userFile }) => [id, userFile(on)]));

test('knows where each client keeps its servers on Linux, macOS and Windows', () => {
  const machines = [
    machine('linux', '/u', { XDG_CONFIG_HOME: 'not/absolute' }),
    machine('darwin', '/u', { XDG_CONFIG_HOME: '/x' }),
    machine('win32', 'C:\\u', { APPDATA: 'D:\\Roaming' }),
  ];
  expect(Object.fromEntries(CLIENTS.map(({ id, userFile }) => [id, machines.map(userFile)]))).toEqual({
    'claude-code': ['/u/.claude.json', '/u/.claude.json', 'C:\\u\\.claude.json'],
    'claude-desktop': [
      '/u/.config/Claude/claude_desktop_config.json',
      '/u/Library/Application Support/Claude/claude_desktop_config.json',
      'D:\\Roaming\\Claude\\claude_desktop_config.json',
    ],
    codex: ['/u/.codex/config.toml', '/u/.codex/config.toml', 'C:\\u\\.codex\\config.toml'],
    copilot: ['/u/.copilot/mcp-config.json', '/u/.copilot/mcp-config.json', 'C:\\u\\.copilot\\mcp-config.json'],
    cursor: ['/u/.cursor/mcp.json', '/u/.cursor/mcp.json', 'C:\\u\\.cursor\\mcp.json'],
    gemini: ['/u/.gemini/settings.json', '/u/.gemini/settings.json', 'C:\\u\\.gemini\\settings.json'],
    vscode: [
      '/u/.config/Code/User/mcp.json',
      '/u/Library/Application Support/Code/User/mcp.json',
      'D:\\Roaming\\Code\\User\\mcp.json',
    ],
    zed: ['/u/.config/zed/settings.json', '/u/.config/zed/settings.json', 'D:\\Roaming\\Zed\\settings.json'],
  });
});

test("follows the variables that move a client's folder", () => {
  const env = { XDG_CONFIG_HOME: '/x', CODEX_HOME: '/co', CLAUDE_CONFIG_DIR: '/cl', GEMINI_CLI_HOME: '/g' };
  expect(userFiles(machine('linux', '/home/u', env))).toMatchObject({
    'claude-code': '/cl/.claude.json',
    codex: '/co/config.toml',
    gemini: '/g/.gemini/settings.json',
    vscode: '/x/Code/User/mcp.json',
    zed: '/x/zed/settings.json',
  });
});

test('edits the file that a packaged Claude Desktop reads', () => {
  const name = 'claude_desktop_config.json';
  const packages = 'C:\\u\\AppData\\Local\\Packages';
  const [own, usual] = [`${packages}\\Claude_abc\\LocalCache\\Roaming\\Claude`, 'C:\\u\\AppData\\Roaming\\Claude'];
  const fileWith = (folders: object) =>
    findClient('claude-desktop').userFile(
      machine('win32', 'C:\\u', {}, { [packages]: ['Other_abc', 'Claude_abc'], ...folders }),
    );
  expect(fileWith({})).toBe(`${own}\\${name}`);
  expect(fileWith({ [own]: [name], [usual]: [name] })).toBe(`${own}\\${name}`);
  expect(fileWith({ [usual]: [name] })).toBe(`${usual}\\${name}`);
});

test('finds a client by its title too, and suggests the nearest', () => {
  expect(['VS Code', 'gemini-cli', 'claude_code'].map((name) => findClient(name).id)).toEqual([
    'vscode',
    'gemini',
    'claude-code',
  ]);
  expect(() => findClient('cursr')).toThrow('Did you mean "cursor"?');
  expect(() => findClient('cursor git')).toThrow('goes after "--"');
});

test.each([
  ['codex', 'my_tool.v2', 'my_tool-v2'],
  ['gemini', 'my_tool', 'my-tool'],
  ['claude-code', 'a__b', 'a-b'],
  ['cursor', 'café+', 'cafe'],
  ['zed', '工具', 'verbport'],
])('names an entry as %s takes it: %s becomes %s', (client, wanted, name) => {
  expect(entryName(findClient(client), wanted)).toBe(name);
});

test('gives no entry a name that the client keeps for itself', () => {
  expect(['claude-code', 'codex'].map((id) => entryName(findClient(id), 'workspace'))).toEqual([
    'workspace-cli',
    'workspace',
  ]);
});
