import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { callTool, connectStdio, REVISIONS } from '@verbport/test-kit/client';
import { expect, it, onTestFinished } from 'vitest';

const SELF = new URL('../dist/self.js', import.meta.url);

function program(options = '{}', gaps = '[]') {
  const cwd = scratchFolder({
    'notes.md': 'From a file.',
    'cli.mjs': `
      import { serveSelf } from ${JSON.stringify(SELF.href)};
      const parameters = [{ name: 'to', type: 'string', default: process.env.GREET_WHOM }];
      const verbs = [{ path: ['greet'], summary: 'Greet', parameters }, { path: ['mcp'], summary: '', parameters: [] }];
      if (process.argv[2] === 'mcp') {
        setInterval(() => console.log('a stray print'), 20);
        serveSelf(Promise.resolve({ version: 1, name: 'cli', verbs, gaps: ${gaps} }), ${options});
      } else console.log('hello', ...process.argv.slice(3));`,
  });
  return { command: process.execPath, args: ['cli.mjs', 'mcp'], cwd, stderr: 'ignore' };
}

async function clientOf(server, options) {
  const client = await connectStdio(server, options);
  onTestFinished(() => client.close());
  return client;
}

it.each(REVISIONS)('serves its own program to a client of %s', async (revision) => {
  const client = await clientOf(program(), { revision });
  expect((await callTool(client, 'execute', { command: 'greet', arguments: { to: 'you' } })).text).toBe(
    'hello --to=you\n',
  );
});

it('serves the 1.x client, with only protocol on stdout', async () => {
  const client = new Client({ name: 'old', version: '1' });
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(new StdioClientTransport({ ...program(), env: bareEnv() }));
  onTestFinished(() => client.close());
  expect((await client.callTool({ name: 'cli_greet' })).content[0].text).toBe('hello\n');
  expect(errors).toEqual([]);
});

it("takes the config's keys with texts and functions, under the author's own variables", async () => {
  const options = `{ envPrefix: 'CLI', rules: ['Be kind.', 'notes.md'], identity: () => 'Acme',
    personas: { guest: { allow: ['cli greet'], document: 'Only greet.' } } }`;
  const env = bareEnv({
    CLI_SURFACE: 'FULL',
    CLI_PERSONA: 'guest',
    VERBPORT_SURFACE: 'wrong',
    GREET_WHOM: 'a-private-value',
  });
  const client = await clientOf({ ...program(options), env });
  const { tools } = await client.listTools();
  expect(tools.at(-1)).toMatchObject({ name: 'cli_greet' });
  expect(JSON.stringify(tools)).not.toContain('a-private-value');
  expect((await callTool(client, 'harness_load')).structured).toMatchObject({
    operator_rules: 'Be kind.\n\nFrom a file.',
    active_persona: { name: 'guest', text: 'Only greet.' },
    identity: { active_profile: 'Acme' },
  });
});

it('stops a call from serving itself', async () => {
  const answer = await callTool(await clientOf(program()), 'cli_mcp');
  expect(answer).toMatchObject({ exitCode: 2, text: expect.stringContaining('cannot serve itself') });
});

it.each([
  ['{}', '[]', 0, ''],
  ['{ deny: ["cli nothing"] }', '[]', 2, 'matches no verb'],
  ['{ leadingArgs: "--json" }', '[]', 2, 'leadingArgs: Invalid input: expected array'],
  ['{ identity: { required: true } }', '[]', 2, 'identity: Expected a function, { probe'],
  ['{}', '[{ path: ["cloud"], reason: "it threw" }]', 2, 'cli cloud: it threw\nSet allowGaps to serve the rest.'],
  ['{ allowGaps: true }', '[{ path: ["cloud"], reason: "it threw" }]', 0, 'cli cloud: it threw'],
])('with %s and the gaps %s, exits %i at the end of input', (options, gaps, status, cause) => {
  const { command, args, cwd } = program(options, gaps);
  const ended = spawnSync(command, args, { cwd, input: '', env: bareEnv(), encoding: 'utf8' });
  expect(ended).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});

it("imports nothing until it is called, so an author's other commands pay nothing", () => {
  expect(readFileSync(SELF, 'utf8')).not.toMatch(/^import /m);
});
