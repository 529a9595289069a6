import { describe, expect, test } from 'vitest';
import { buildArgv } from '../argv/build-argv.js';
import type { Parameter, Verb } from '../catalog.js';
import { parseInput } from './parse-input.js';

const verbOf = (...parameters: Parameter[]): Verb => ({ path: ['do'], summary: '', parameters });

/** The flat input, or the faults as one text. */
function parse(verb: Verb, input: unknown) {
  const parsed = parseInput(verb, input);
  return parsed.ok ? parsed.input : parsed.faults.map(({ message }) => message).join('\n');
}

describe('flat parameters', () => {
  const shop = verbOf(
    { name: 'label', type: 'string' },
    { name: 'count', type: 'integer' },
    { name: 'ratio', type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 2 },
    { name: 'force', type: 'boolean', flagAliases: ['-f'] },
    { name: 'dry_run', type: 'boolean' },
    { name: 'cache', type: 'boolean', offFlag: '--no-cache' },
    { name: 'tags', type: 'string', multiple: true },
    { name: 'ports', type: 'integer', multiple: true },
    { name: 'pin', type: 'integer', secret: true },
    { name: 'code', type: 'string', minLength: 2, maxLength: 2 },
    { name: 'note', type: 'string', nullable: true },
  );

  test.each([
    ['{"label":"7"}', { label: '7' }],
    [undefined, {}],
    [' ', {}],
    [
      { count: '3', force: 'false' },
      { count: 3, force: false },
    ],
    [{ label: null, count: '' }, {}],
    [{ label: '' }, { label: '' }],
    [
      { label: 7, ratio: 1 },
      { label: '7', ratio: 1 },
    ],
    [{ tags: 'a' }, { tags: ['a'] }],
    [{ tags: ['a,b', 'c'] }, { tags: ['a,b', 'c'] }],
    [
      { tags: '["a"]', ports: '[1, 2]' },
      { tags: ['["a"]'], ports: [1, 2] },
    ],
    [{ dryRun: true, f: true }, expect.stringContaining('Did you mean "force"?')],
    [
      { '--dry-run': true, '-f': true },
      { dry_run: true, force: true },
    ],
    [{ dry_run: null, dryRun: true }, { dry_run: true }],
    [
      { note: null, code: '😀😀' },
      { note: null, code: '😀😀' },
    ],
  ])('%j has one meaning', (input, expected) => {
    expect(parse(shop, input)).toEqual(expected);
  });

  test.each([
    [{ count: '3x' }, '"count" must be a whole number, not "3x".'],
    [{ count: 1.5 }, 'must be a whole number'],
    [{ count: '9007199254740993' }, 'must be a whole number'],
    [{ ratio: 0 }, 'more than 0'],
    [{ ratio: 2 }, 'less than 2'],
    [{ force: 1 }, 'true or false'],
    [{ code: 'a' }, 'at least 2 character(s)'],
    [{ label: ['a'] }, 'must be a string'],
    [{ ports: [1, null] }, 'element 2 must be a whole number'],
    [{ dryrun: true }, 'Unknown parameter "dryrun". Did you mean "dry_run"?'],
    [{ 'no-cache': true }, 'Did you mean "cache": false?'],
    [{ dry_run: true, dryRun: true }, 'clash'],
    [JSON.stringify('{"label":"7"}'), 'one JSON object'],
    [[], 'one JSON object'],
  ])('%j is refused with its cause', (input, cause) => {
    expect(parse(shop, input)).toContain(cause);
  });

  test('every fault is given at once, and a secret is in none', () => {
    const text = parse(verbOf(...shop.parameters, { name: 'id', type: 'string', required: true }), {
      pin: 'hunter2',
      x: 1,
    });
    expect(text).toMatch(/Unknown parameter "x".*\n"pin" must be a whole number\.\nMissing required parameter "id"/);
  });

  test("the order of the input's keys does not reach the command line", () => {
    const copy = verbOf(
      { name: 'from', type: 'string', kind: 'positional' },
      { name: 'to', type: 'string', kind: 'positional' },
    );
    const parsed = parseInput(copy, { to: 'b', from: 'a' });
    expect(parsed.ok && buildArgv(copy, parsed.input)).toEqual({ ok: true, argv: ['do', 'a', 'b'] });
  });
});

describe('groups', () => {
  const move = verbOf(
    { name: 'target.x', type: 'number', required: true },
    { name: 'target.tilt.max_angle', type: 'number' },
    { name: 'grip.force', type: 'number', requiredWith: 'grip' },
    { name: 'grip.soft', type: 'boolean' },
    { name: 'grip', type: 'any', nullable: true, choices: [null] },
    { name: 'labels', type: 'object' },
    { name: 'env.path', type: 'string' },
    { name: 'env', type: 'object' },
  );

  test.each([
    { target: { x: 1, tilt: { maxAngle: 2 } } },
    { 'target.x': 1, 'target.tilt.max_angle': 2 },
    { target: { x: 1 }, 'target.tilt': { 'max-angle': 2 } },
    { target: '{"x": 1, "tilt.maxAngle": "2"}', grip: {}, env: null },
  ])('%j is flattened', (input) => {
    expect(parse(move, input)).toEqual({ 'target.x': 1, 'target.tilt.max_angle': 2 });
  });

  test.each([
    [{ target: { x: 2 } }, '"target.x" and "x" inside "target" clash'],
    [{ target: { z: 2 } }, 'Unknown parameter "target.z"'],
    [{ target: 2 }, '"target" is a group'],
    [{ grip: { soft: true } }, '"grip.force", needed once any of "grip" is sent'],
    [{ grip: null, 'grip.force': 1 }, '"grip": null and "grip.force" clash'],
    [{ 'labels.a': 1 }, 'inside the object "labels"'],
    [{ labels: '[1]' }, 'must be an object'],
  ])('%j is refused', (input, cause) => {
    expect(parse(move, { 'target.x': 1, ...input })).toContain(cause);
  });

  test("a free-form map's inside is left alone, also when it comes as JSON text", () => {
    const labels = { 'a.b': { camelCase: null }, constructor: '' };
    expect(parse(move, { 'target.x': 1, labels })).toEqual({ 'target.x': 1, labels });
    expect(parse(move, { 'target.x': 1, labels: JSON.stringify(labels) })).toEqual({ 'target.x': 1, labels });
  });

  test.each([{ path: '/', other: 1 }, { PATH: '/', other: 1 }, '{"path":"/","other":1}'])(
    'a declared field cannot travel among the undeclared keys of %j',
    (env) => {
      expect(parse(move, { 'target.x': 1, env })).toEqual({ 'target.x': 1, 'env.path': '/', env: { other: 1 } });
    },
  );

  test.each([
    '{"__proto__": {"polluted": 1}}',
    '{"target": {"__proto__": {"polluted": 1}}}',
    '{"constructor.prototype.polluted": 1}',
    '{"labels": {"a": [{"__proto__": {"polluted": 1}}]}}',
    '{"labels": "{\\"__proto__\\": {\\"polluted\\": 1}}"}',
  ])('%s reaches no prototype', (text) => {
    expect(parse(move, { 'target.x': 1, ...JSON.parse(text) })).toMatch(/Unknown parameter|may not hold the key/);
    expect({}).not.toHaveProperty('polluted');
  });

  test('a value that is nested without end is refused, not followed', () => {
    const deep = `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`;
    expect(parse(move, `{"target.x": ${deep}, "labels": ${deep}, "target": ${deep}}`)).toContain('levels deep');
  });
});

describe('shapes', () => {
  const draw = verbOf(
    {
      name: 'points',
      type: 'object',
      multiple: true,
      fields: [
        { name: 'x', type: 'number', required: true },
        { name: 'lineWidth', type: 'integer' },
      ],
    },
    {
      name: 'pair',
      type: 'any',
      multiple: true,
      tuple: [{ type: 'string' }, { type: 'number' }],
      minItems: 2,
      maxItems: 2,
    },
    { name: 'grid', type: 'integer', multiple: true, element: { type: 'integer', multiple: true } },
    { name: 'scores', type: 'object', values: { type: 'number' } },
    { name: 'id', type: 'any', anyOf: [{ type: 'string' }, { type: 'integer' }] },
  );

  test('what is inside a value is typed too', () => {
    const input = { points: [{ x: '1', lineWidth: null }], pair: [1, '1'], grid: [['1'], []], scores: { a: '1' } };
    expect(parse(draw, input)).toEqual({ points: [{ x: 1 }], pair: ['1', 1], grid: [[1], []], scores: { a: 1 } });
  });

  test('a union converts nothing that already fits', () => {
    expect([parse(draw, { id: 7 }), parse(draw, { id: '7' })]).toEqual([{ id: 7 }, { id: '7' }]);
  });

  test.each([
    [{ points: [{ x: 1 }, {}] }, '"points" element 2 field "x" is missing.'],
    [{ points: [{ x: 1, linewidth: 1 }] }, 'did you mean "lineWidth"?'],
    [{ pair: ['a'] }, 'needs at least 2'],
    [{ pair: ['a', 'b'] }, 'element 2 must be a number'],
    [{ scores: { a: 'b' } }, 'field "a" must be a number'],
    [{ id: true }, 'fits none of its forms'],
  ])('%j is refused, with the place', (input, cause) => {
    expect(parse(draw, input)).toContain(cause);
  });
});

describe('cases', () => {
  const edit = verbOf(
    {
      name: 'step',
      type: 'string',
      choices: ['rename', 'resize', 'show'],
      cases: [
        { when: ['rename'], parameters: [{ name: 'to', type: 'string', required: true }] },
        { when: ['resize'], parameters: [{ name: 'to', type: 'integer', required: true }] },
        { when: ['show'], whenAbsent: true, parameters: [] },
      ],
    },
    { name: 'to', type: 'any', anyOf: [{ type: 'string' }, { type: 'integer' }] },
  );

  test.each([
    [
      { to: 3, step: 'rename' },
      { step: 'rename', to: '3' },
    ],
    [
      { step: 'resize', to: '3' },
      { step: 'resize', to: 3 },
    ],
    [{ step: 'show', to: null }, { step: 'show' }],
    [{ step: 'show', to: '' }, { step: 'show' }],
    [{ step: 'rename' }, 'Missing required parameter "to", needed when "step" is "rename".'],
    [{ step: 'show', to: 1 }, '"to" is not taken when "step" is "show". Leave it out.'],
    [{ to: 1 }, '"to" is not taken when "step" is absent. Leave it out.'],
    [{ step: 'drop' }, '"step" must be one of "rename", "resize", "show", not "drop".'],
  ])('%j is held to its own case', (input, expected) => {
    expect(parse(edit, input)).toEqual(expected);
  });
});
