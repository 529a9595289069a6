import { expect, test } from 'vitest';
import { buildArgv } from '../argv/build-argv.js';
import type { Verb } from '../catalog.js';
import { declareVerbs, type ParameterDeclaration } from './declarations.js';

const SEND: Verb = {
  path: ['send'],
  summary: '',
  parameters: [
    { name: 'loud', type: 'boolean', flag: '-l' },
    { name: 'signed', type: 'string', default: 'yes' },
  ],
};

function declared(parameters: Record<string, ParameterDeclaration>): Verb {
  return declareVerbs([SEND], { send: { parameters } })[0] as Verb;
}

test('a switch that is declared an integer counts', () => {
  const verb = declared({ loud: { type: 'integer' } });
  expect(buildArgv(verb, { loud: 2 })).toEqual({ ok: true, argv: ['send', '-l', '-l'] });
});

test('a value that is declared a boolean is still sent as a value, and loses its default of the old type', () => {
  const verb = declared({ signed: { type: 'boolean' } });
  expect(buildArgv(verb, { signed: false })).toEqual({ ok: true, argv: ['send', '--signed=false'] });
  expect(verb.parameters[1]).not.toHaveProperty('default');
});
