import { expect, it } from 'vitest';
import { createSurface } from '../surface.js';
import { catalogOf, shop, verb } from '../testing/shop.js';

it.each([
  [{ deny: ['shop order delte'] }, 'deny: "shop order delte" matches no verb. Did you mean "shop order delete"?'],
  [{ deny: ['order delete'] }, 'Did you mean "shop order delete"?'],
  [{ deny: ['shop order rm'] }, 'Did you mean "shop order delete"?'],
  [{ deny: ['shop order'] }, 'For the group, write "shop order *".'],
  [{ deny: ['shop ordr *'] }, 'Did you mean "shop order *"?'],
  [{ deny: ['shop * --froce'] }, 'matches no parameter. Did you mean "--force"?'],
  [{ deny: ['shop --force'] }, 'For the group, write "shop * --force".'],
  [{ deny: ['shop deplyo --force'] }, 'Did you mean "shop deploy --force"?'],
  [{ constraints: [{ select: 'shop * --replicas', oneOf: [1, 'two'] }] }, 'lists "two", which that parameter does not'],
  [{ deny: [' '] }, 'matches no verb'],
  [{ effects: { read: ['shp *'] } }, 'effects.read: "shp *" matches no verb'],
  [{ core: ['shop deploy --env'] }, 'must select verbs'],
  [{ toolsets: { x: ['nothing'] } }, 'toolsets.x: "nothing" matches no verb'],
  [{ personas: { p: { allow: ['nothing'] } } }, 'personas.p.allow: "nothing" matches no verb'],
  [{ constraints: [{ select: 'shop deploy', oneOf: ['a'] }] }, 'must select a parameter'],
  [{ constraints: [{ select: 'shop deploy --env' }] }, 'limits nothing'],
  [{ constraints: [{ select: 'shop deploy --env', pattern: 'a)|(b' }] }, 'has a bad pattern'],
  [{ constraints: [{ select: 'shop deploy --replicas', value: 'many' }] }, 'does not accept'],
  [{ constraints: [{ select: 'shop db:dump --out', within: ['data'] }] }, 'needs "isWithin"'],
  [{ personas: { a: {}, b: {} }, persona: 'c' }, 'Unknown persona "c". The known ones are "a", "b".'],
  [{ persona: 'toString' }, 'Unknown persona "toString". None is defined'],
])('does not start with %j', (policy, cause) => {
  expect(() => createSurface(shop, policy)).toThrow(
    expect.objectContaining({ name: 'SetupError', message: expect.stringContaining(cause) }),
  );
});

it('lists every mistake at once', () => {
  expect(() => createSurface(shop, { deny: ['x'], core: ['y'] })).toThrow(/core: "y".*\n.*deny: "x"/);
});

it('accepts a rule about verbs that could not be read', () => {
  const catalog = catalogOf('app', [verb('ok')], [{ path: ['cloud'], reason: 'threw' }]);
  expect(createSurface(catalog, { deny: ['app cloud destroy'] }).permitted()).toHaveLength(1);
});

it('refuses two sources of one name', () => {
  expect(() => createSurface([shop, shop])).toThrow('A source cannot be named "shop"');
});
