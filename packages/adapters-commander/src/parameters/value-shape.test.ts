import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { switchShape, valueShape } from './value-shape.js';

// From text, so that the test's own compiler does not respell them.
const parser = (source: string) => ({ parseArg: runInThisContext(`(${source})`) });

test.each([
  ['parseInt', { type: 'integer' }],
  ['Number', { type: 'number' }],
  ['e=>Number.parseInt(e,10)', { type: 'integer' }],
  [
    'function price(text) { const n = parseFloat(text); if (isNaN(n)) throw new Error("no"); return n }',
    { type: 'number' },
  ],
  ['(v) => parseInt(v, 16)', { type: 'string' }],
  ['(v) => v === "auto" ? v : parseInt(v)', { type: 'string' }],
  ['(v) => v.endsWith("s") ? parseInt(v) * 1000 : parseInt(v)', { type: 'string' }],
  ['(v) => v.split(",")', { type: 'string' }],
  ['(v, usual) => v.trim() || usual', { type: 'string' }],
  ['(v, all) => all.concat([v])', { type: 'string', multiple: true }],
  ['(e,$=[])=>[...$,e]', { type: 'string', multiple: true }],
  ['(v, all) => (all || []).concat(v)', { type: 'string', multiple: true }],
  ['function (v, all) { all.push(Number(v)); return all }', { type: 'number', multiple: true }],
  [
    '(v, map) => { const [key, value] = v.split("="); map[key] = value; return map }',
    { type: 'string', multiple: true },
  ],
])('the parser %s takes %j', (source, shape) => {
  expect(valueShape(parser(source), true)).toEqual(shape);
});

test('a numeric default means a number only where no parser could accept more', () => {
  expect(valueShape({ defaultValue: 30 }, true).type).toBe('number');
  expect(valueShape({ defaultValue: 30, ...parser('(v) => duration(v)') }, true).type).toBe('string');
});

test.each([
  ['(_, total) => total + 1', 'integer'],
  ['(e,t)=>(t??0)+1', 'integer'],
  ['function (v, n) { return ++n }', 'integer'],
  ['() => true', 'boolean'],
  ['(_, was) => !was', 'boolean'],
])('a switch with the parser %s is of type %s', (source, type) => {
  expect(switchShape(parser(source)).type).toBe(type);
});
