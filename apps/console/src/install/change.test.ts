import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { planInstall, planUninstall } from './change.js';
import { findClient } from './clients.js';

const ENTRY = { command: 'C:\\node.exe', args: ['/v/verbport.js', 'serve', '--', 'é "x"'], env: { PATH: '/bin' } };

function editor(id: string) {
  const subject = (text: string) => ({ client: findClient(id), path: 'f', text });
  return {
    install: (text: string, force = false) => planInstall(subject(text), 'shop', ENTRY, force),
    uninstall: (text: string, force = false) => planUninstall(subject(text), 'shop', force),
  };
}

describe('in JSON', () => {
  const { install, uninstall } = editor('claude-desktop');
  const ours = '"shop": {"command": "verbport", "args": ["serve"]}';

  test.each([
    ['no servers', '{\n  "mcpServers": {}\n}\n'],
    ['a one-line neighbour', '{\n    "mcpServers": {\n        "a": { "args": [ 1 ] } // why, and "so"\n    }\n}'],
    ['trailing commas', '{\n  "mcpServers": {\n    "a": {}, /* x */\n    // "b": {},\n  },\n}\n'],
    ['tabs and CRLF', '// top\r\n{\r\n\t"z": 1e3,\r\n\t"mcpServers": {\r\n\t\t"a": {}\r\n\t}\r\n}\r\n'],
    ['comments alone', '{\n  "mcpServers": {\n    // none yet\n  }\n}\n'],
    ['one line', '{"mcpServers":{"a":{}},"big":12345678901234567890}'],
  ])('a file with %s gets the entry, and is the same again once it is removed', (_, text) => {
    const added = install(text).text;
    expect(parse(added).mcpServers.shop).toEqual(ENTRY);
    expect(install(added)).toMatchObject({ action: 'none', text: added });
    expect(uninstall(added).text).toBe(text);
  });

  test("the entry takes the file's indentation and line endings", () => {
    const { text } = install('{\r\n\t"theme": "x" // dark\r\n}\r\n');
    expect(text).toMatch(/^{\r\n\t"theme": "x", \/\/ dark\r\n\t"mcpServers": {\r\n\t\t"shop": {\r\n\t\t\t"command"/);
    expect(text).not.toMatch(/[^\r]\n/);
  });

  test.each(['', ' \n', '// nothing yet', '{"mcpServers": null}'])('%j counts as having no servers', (text) => {
    expect(parse(install(text).text)).toEqual({ mcpServers: { shop: ENTRY } });
  });

  test('an update keeps what a person added to the entry, and shows none of it', () => {
    const text = `{"mcpServers": {"shop": {"command": "npx", /* slow */ "timeout": 9,
      "args": ["-y", "verbport@1", "serve"], "env": {"TOKEN": "s3cret"}}}}`;
    const { text: updated, ...shown } = install(text);
    expect(parse(updated).mcpServers.shop).toEqual({ ...ENTRY, timeout: 9, env: { TOKEN: 's3cret', PATH: '/bin' } });
    expect(updated).toContain('/* slow */');
    expect(shown.action).toBe('update');
    expect(JSON.stringify(shown)).not.toContain('s3cret');
  });

  test.each([
    [`{\n  ${ours},\n  // about b\n  "b": 2\n}`, '{\n  // about b\n  "b": 2\n}'],
    [`{\n  "a": 1, // about a\n  ${ours}, "b": 2\n}`, '{\n  "a": 1, // about a\n   "b": 2\n}'],
    [`{"a": 1 /* , */, ${ours}}`, '{"a": 1 /* , */}'],
  ])("removal keeps the neighbours' comments: %j", (servers, left) => {
    expect(uninstall(`{"mcpServers": ${servers}}`).text).toBe(`{"mcpServers": ${left}}`);
  });

  test("another's entry of the same name is changed only by force, and never shown", () => {
    const text = '{"mcpServers": {"shop": {"command": "other", "args": ["serve", "s3cret"], "url": "x"}}}';
    expect(() => install(text)).toThrow(/does not start Verbport.*--as.*--force/);
    expect(() => uninstall(text)).toThrow('--force');
    expect(parse(install(text, true).text).mcpServers.shop).toEqual(ENTRY);
    expect(JSON.stringify([install(text, true), uninstall(text, true)])).not.toContain('s3cret');
  });

  test.each([
    ['{\n"a": 1\n"b": 2}', 'f:3: A comma is missing'],
    ['{"mcpServers": {},\n"mcpServers": {}}', 'f:2: The key "mcpServers" is a duplicate'],
    ['/* open', 'f:1: This comment is never closed'],
    ['[]', 'one object'],
    ['{"mcpServers": []}', 'by their names'],
  ])('%j is refused with its cause', (text, cause) => {
    expect(() => install(text)).toThrow(cause);
  });
});

describe('in TOML', () => {
  const { install, uninstall } = editor('codex');
  const ours = 'command = "verbport"\nargs = ["serve"]\n';
  const inline = '{ command = "verbport", args = ["serve"] }';

  test('the entry is a table at the end', () => {
    expect(install('model = "m"').text).toBe(String.raw`model = "m"

[mcp_servers.shop]
command = "C:\\node.exe"
args = ["/v/verbport.js", "serve", "--", "é \"x\""]
env = { PATH = "/bin" }`);
  });

  test.each([
    ['nothing', ''],
    ['other tables', "# top\nat = 2020-01-01\n\n[mcp_servers.a] # why\n  command = 'x'\n\n[[b]]\nc = 1\n# end\n"],
    ['CRLF', 'model = "m"\r\n[mcp_servers]\r\na = { command = "x" }\r\n'],
    ['a header inside a string', 'text = """\n[mcp_servers.shop]\n"""\n'],
    ['no last line ending', 'model = "m"'],
    ['dotted keys', 'mcp_servers.a.command = "x"\n'],
    ['inline servers', 'mcp_servers = { a = { command = "x" } } # all\n'],
  ])('a file with %s gets the entry, and is the same again once it is removed', (_, text) => {
    const added = install(text);
    expect(added.action).toBe('add');
    expect(install(added.text)).toMatchObject({ action: 'none', before: ENTRY });
    expect(uninstall(added.text).text).toBe(text);
  });

  test.each([
    [`[mcp_servers."shop"]\n${ours}[mcp_servers.shop.env]\nT = "kept"\n\n# b\n[b]\n`, '# b\n[b]\n'],
    [`[mcp_servers.shop]\n${ours}env.T = "kept" # why\n[b]\n`, '[b]\n'],
    [`[mcp_servers]\nshop = ${inline.replace(' }', ', t = "kept" }')}\nb = {}\n`, '[mcp_servers]\nb = {}\n'],
    ['mcp_servers.shop.command = "verbport"\nmcp_servers.shop.args = ["serve"]\nmcp_servers.shop.t = "kept"\n', ''],
  ])('an entry is updated and removed however it is spelt: %j', (text, left) => {
    const updated = install(text).text;
    expect(updated).toContain('"kept"');
    expect(install(updated)).toMatchObject({ action: 'none', before: ENTRY });
    expect(uninstall(updated).text).toBe(left);
  });

  test('a mistake is refused with its line', () => {
    expect(() => install('a = 1\n[b\n')).toThrow(/^f:2: This is not valid TOML/);
    expect(() => install('a\u00a0= 1')).toThrow('invisible character (U+00A0)');
  });
});
