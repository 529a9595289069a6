import { expect, it } from 'vitest';
import { createSurface } from '../surface.js';
import { catalogOf, flag, text, verb } from '../testing/shop.js';

const ref = text('ref', { kind: 'positional' });
const catalog = catalogOf('vcs', [
  verb('clear', [flag('force')]),
  verb('restore', [flag('dry_run')]),
  verb('push', [ref, flag('mirror'), text('run', { runsCommand: true })]),
  verb('sync', [], { effect: 'write' }),
  verb('new'),
  verb('wipe'),
]);
const pack = {
  name: 'vcs',
  effects: {
    read: [
      'vcs clear',
      { verb: ['vcs restore', 'vcs gone'], with: { dry_run: true }, without: ['--absent'] },
      'other *',
    ],
    write: ['vcs push', 'vcs gone', { verb: 'vcs restore', with: { '--absent': true } }],
    destructive: [
      'vcs restore',
      'vcs sync',
      'vcs push --mirror',
      'vcs push --absent',
      { verb: 'vcs push', with: { '<operands>': { pattern: '[+].*' } } },
    ],
  },
};

function judge(command, input, effects) {
  const surface = createSurface([catalog, catalogOf('other', [verb('run')])], { effects }, { packs: { vcs: pack } });
  const { action, effect } = surface.decide(surface.find(command), { input });
  return `${action} ${effect}`;
}

it.each([
  ['replaces the guess', 'clear', { force: true }, {}, 'allow read'],
  ['declares a verb', 'restore', {}, {}, 'ask destructive'],
  ['lowers by a value', 'restore', { dry_run: true }, {}, 'allow read'],
  ['leaves a command as running code', 'push', { run: 'sh' }, {}, 'ask destructive'],
  ['makes an unknown verb ask', 'new', {}, {}, 'ask write'],
  ['says nothing of another source', 'other run', {}, {}, 'allow write'],
  ['yields to the author', 'sync', {}, {}, 'allow write'],
  ['yields to the operator', 'restore', {}, { write: ['vcs restore'] }, 'allow write'],
  ['cannot lower the operator', 'restore', { dry_run: true }, { destructive: ['vcs restore'] }, 'ask destructive'],
  ['yields a write to a wildcard', 'push', {}, { read: ['vcs *'] }, 'allow read'],
  ['keeps a destructive verb from a wildcard', 'restore', {}, { read: ['vcs *'] }, 'ask destructive'],
  ['leaves an unknown verb to the operator', 'new', {}, { read: ['vcs *'] }, 'allow read'],
  ['leaves the guess on an unknown verb', 'wipe', {}, { read: ['vcs *'] }, 'ask destructive'],
  ['keeps a flag from a declaration of its verb', 'push', { mirror: true }, { write: ['vcs push'] }, 'ask destructive'],
  ['keeps a flag from a wildcard', 'push', { mirror: true }, { write: ['vcs * --mirror'] }, 'ask destructive'],
  ['yields a flag to a rule that names it', 'push', { mirror: true }, { write: ['vcs push --mirror'] }, 'allow write'],
  ['keeps a value from a declaration of its verb', 'push', { ref: '+a' }, { write: ['vcs push'] }, 'ask destructive'],
  [
    'yields a value to an object',
    'push',
    { ref: '+a' },
    { write: [{ verb: 'vcs push', with: { ref: '+a' } }] },
    'allow write',
  ],
])('a pack %s', (_, command, input, effects, expected) => expect(judge(command, input, effects)).toBe(expected));
