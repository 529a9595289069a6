import { Command, Option } from 'commander';
import { expect, test } from 'vitest';
import { fromCommander } from '../from-commander.js';

const env = { HOME: '/home/ann', REGION: 'north', PORT: '8080', CI: '1', DB_PASSWORD: 'correct-horse' };

function read(option: Option) {
  return fromCommander(new Command('shop').addOption(option), { env }).verbs[0]?.parameters[0];
}

test.each([
  ['--to <x>', 'north'],
  ['--to <x>', 8080],
  ['--to <x>', 'db://ann:correct-horse@localhost'],
  ['--to <x>', '/var/shop'],
  ['--to <x>', 'C:\\shop'],
  ['--to <x...>', ['a', '/var/shop']],
  ['--to <x>', new Date(0)],
  ['--to <x>', Number.POSITIVE_INFINITY],
  ['--api-key <x>', 'from-a-file'],
])('%s does not show the default %j', (flags, value) => {
  expect(read(new Option(flags).default(value))).not.toHaveProperty('default');
});

test.each([['south'], [1], ['./out'], ['']])('the default %j is shown', (value) => {
  expect(read(new Option('--to <x>').default(value))?.default).toBe(value);
});

test("an author's description of a default stands in its place", () => {
  const parameter = read(new Option('--to <x>', 'Where').default('ann', 'you'));
  expect(parameter?.help).toBe('Where (default: you)');
  expect(parameter).not.toHaveProperty('default');
});

test('help loses its colours, the home folder and secrets', () => {
  const help = '\u001b[1mReads\u001b[22m /home/ann/.shop with correct-horse, up north';
  expect(read(new Option('--to <x>', help))?.help).toBe('Reads $HOME/.shop with $DB_PASSWORD, up north');
});
