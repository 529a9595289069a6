import { programSource } from '@verbport/runner';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, it } from 'vitest';
import { shopClient } from '../testing/wire.js';

const described = async (effects) =>
  (await (await shopClient({ effects })).call('describe', { command: 'order add' })).text;

it('says which parameters and values change the effect', async () => {
  const verb = 'shop order add';
  const text = await described({
    read: [{ verb, with: { dry_run: true } }],
    destructive: [{ verb, with: { item: ['gold', { pattern: '[+].*' }] } }],
  });
  expect(text).toContain('It is read when dry_run is given.\nIt is destructive when item is "gold" or /[+].*/.\n');
  expect(await described({})).not.toContain('It is');
});

it('gives the effect of other calls, where a rule lowers the empty one', async () => {
  const text = await described({ read: [{ verb: 'shop order add', only: ['item'] }] });
  expect(text).toContain('It is read when nothing but item is given.\nOtherwise it is write.\n');
});

it('describes a verb that has required parameters, without validating', async () => {
  const { call, ran } = await shopClient();
  expect((await call('describe', { command: 'order rm' })).text.split('\n')).toEqual([
    'shop order delete [destructive, needs approval]: Delete an order',
    'Usage: shop order delete [options] <id>',
    'Aliases: rm',
    '- id (string, required)',
    '- yes (boolean)',
    '- token (string)',
  ]);
  expect(ran()).toEqual([]);
});

describe('a verb with hundreds of options', () => {
  const help = 'Sets a thing. There is a great deal more to say about that thing, and all of it is said here.';
  const parameters = [
    ...Array.from({ length: 400 }, (_, n) => ({ name: `option_${n}`, type: 'string', help })),
    { name: 'committer', type: 'string', help: 'Like the author, for whoever applied it' },
    { name: 'only_author', type: 'string' },
    {
      name: 'patch',
      type: 'boolean',
      flagAliases: ['-p'],
      offFlag: '--no-patch',
      flag: '--patch',
      help: 'Show the change',
    },
    { name: 'remote', type: 'string', required: true },
    { name: 'paths', type: 'string', kind: 'positional', multiple: true },
  ];
  const catalog = {
    version: 1,
    name: 'vcs',
    gaps: [],
    verbs: [{ path: ['log'], summary: 'Show history', parameters }],
  };
  const vcs = () =>
    shopClient({ prefix: 'vp' }, {}, { sources: () => [programSource(catalog, { command: ['node'] })] });
  const shown = async (query) => (await (await vcs()).call('vp_describe', { command: 'log', query })).text;
  const explained = (text) => text.match(/(?<=^- )\w+/gm);

  it('gets its usage and main parameters within 900 tokens, and a way to the rest', async () => {
    const text = await shown();
    expect(text).toContain('Usage: vcs log [options] --remote <remote> [<paths>...]\n');
    expect(explained(text).slice(0, 3)).toEqual(['remote', 'paths', 'patch']);
    expect(text).toContain('- patch (-p, boolean): Show the change');
    const [, named, unseen] = /^Also: (.*)\n\[And (\d+) more.*vp_describe .*"query"/m.exec(text);
    expect(explained(text).length + named.split(' ').length + Number(unseen)).toBe(parameters.length);
    expect(encode(text).length).toBeLessThanOrEqual(900);
    expect(encode(await shown('thing')).length).toBeLessThanOrEqual(900);
  });

  it('gives those that match a word or a flag, best first', async () => {
    expect(explained(await shown('authors'))).toEqual(['only_author', 'committer']);
    expect(explained(await shown('-p'))).toEqual(['patch']);
    expect(await shown('zebra')).toContain('No parameter matches.');
  });

  it('gives all for "*", with shorter help', async () => {
    const text = await shown('*');
    expect(explained(text)).toHaveLength(parameters.length);
    expect(text).toContain('- option_399 (string): Sets a thing.');
    expect(text.length).toBeLessThanOrEqual(24_000);
  });

  it('answers --help in the same way, and whole where a filter reads it', async () => {
    const { call } = await vcs();
    expect((await call('vp_execute', { command: 'vcs log --help' })).text.trimEnd()).toBe(await shown());
    expect((await call('vp_execute', { command: 'vcs log --help | grep -c "said here"' })).text).toBe('400\n');
  });
});
