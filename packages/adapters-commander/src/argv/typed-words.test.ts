import { readWords } from '@verbport/schema-core';
import { expect, test } from 'vitest';
import { fromCommander } from '../from-commander.js';
import { VERSIONS, versionsFrom } from '../testing/versions.js';

const read = async (program, ...words) => readWords((await fromCommander(program, { name: 'shop' })).verbs, words);

test.each(VERSIONS)(
  'a value joined to a short flag is refused where commander $name may read flags',
  async ({ Command, major }) => {
    const program = new Command().option('-c, --color [when]').option('-f, --force');
    expect((await read(program, '-cf')).ok).toBe(major >= 5);
    program.combineFlagAndOptionalValue?.(false);
    expect((await read(program, '-cf')).ok).toBe(major === 5);
  },
);

test.each(versionsFrom(7))('commander $name passes on the options after an operand', async ({ Command }) => {
  const program = new Command().arguments('[rest...]').option('--dry-run').passThroughOptions();
  const input = program.parse(['a', '--dry-run'], { from: 'user' }).args;
  expect((await read(program, 'a', '--dry-run')).input).toEqual({ rest: input });
});
