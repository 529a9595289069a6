import { expect, it } from 'vitest';
import { createScreen } from './adapting/shown-values.js';
import { isSecret, isSecretName } from './secrets.js';

it.each(['--signing-key', 'apiKey', 'PGPASSWORD', 'MYSQL_PWD', 'AWS_SECRET_ACCESS_KEY', 'db.pass', 'token_parent'])(
  'takes %s for a secret, and keeps its default out of a catalog',
  (name) => {
    expect(isSecretName(name)).toBe(true);
    expect(createScreen({}).defaultOf({ name, type: 'string' }, 'hunter2')).toBeUndefined();
  },
);

it.each(['token_file', 'PWD', 'bypass', 'max_tokens', 'sort_key', 'SSH_AUTH_SOCK'])(
  'takes %s for no secret',
  (name) => {
    expect(isSecretName(name)).toBe(false);
  },
);

it('finds no secret in a switch or a listed choice, unless it is marked', () => {
  expect(isSecret({ name: 'password', type: 'boolean' })).toBe(false);
  expect(isSecret({ name: 'auth', type: 'string', choices: ['basic', 'none'] })).toBe(false);
  expect(isSecret({ name: 'note', type: 'string', secret: true })).toBe(true);
});
