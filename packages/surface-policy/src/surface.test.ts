import { describe, expect, it } from 'vitest';
import { createSurface } from './surface.js';
import { resolveSurfaceMode } from './surface-mode.js';
import { catalogOf, ids, shop, verb } from './testing/shop.js';

describe('the surface mode', () => {
  it.each([
    [undefined, 'core'],
    ['', 'core'],
    ['  ', 'core'],
    ['CORE', 'core'],
    [' Full ', 'full'],
  ])('reads %j as %s', (raw, mode) => {
    expect(resolveSurfaceMode(raw)).toBe(mode);
  });

  it('names the accepted modes for any other value', () => {
    expect(() => resolveSurfaceMode('all')).toThrow('Unknown surface "all". The accepted ones are "core" and "full".');
  });
});

describe('what is advertised', () => {
  const personas = { clerk: { allow: ['shop order *'] } };

  it('is the orientation slice on core, and every verb on full', () => {
    expect(ids(createSurface(shop).advertised())).toEqual([]);
    expect(ids(createSurface(shop, { core: ['shop db:*'] }).advertised())).toEqual(['shop db:seed', 'shop db:dump']);
    expect(createSurface(shop, { surface: 'full' }).advertised()).toHaveLength(shop.verbs.length);
  });

  it("is narrowed by a persona's scope, and so is search", () => {
    const surface = createSurface(shop, { core: ['shop db:*', 'shop order list'], personas, persona: 'clerk' });
    expect(ids(surface.advertised())).toEqual(['shop order list']);
    expect(ids(surface.advertised(['db']))).toEqual(['shop order list']);
    expect(surface.search('deploy')).toEqual([]);
    expect(ids(surface.withPersona(undefined).search('deploy'))).toEqual(['shop deploy']);
  });

  it('has a toolset for each top-level group, and one for the lone verbs', () => {
    const sizes = [...createSurface(shop).toolsets()].map(([name, { length }]) => [name, length]);
    expect(sizes).toEqual([
      ['order', 3],
      ['live', 1],
      ['db', 2],
      ['shop', 2],
    ]);
  });

  it('names default toolsets with their source when there are several', () => {
    const surface = createSurface([shop, catalogOf('git', [verb('remote add')])]);
    expect([...surface.toolsets().keys()]).toEqual(['shop order', 'shop live', 'shop db', 'shop', 'git remote']);
  });

  it('has a read verb only if a permitted one is declared', () => {
    const effects = { read: ['shop db:dump'] };
    expect(createSurface(shop).hasReadVerb()).toBe(false);
    expect(createSurface(shop, { effects }).hasReadVerb()).toBe(true);
    expect(createSurface(shop, { effects, personas, persona: 'clerk' }).hasReadVerb()).toBe(false);
  });

  it('reads no parameters until a verb is looked at', () => {
    const lazy = {
      path: ['big'],
      summary: '',
      get parameters() {
        throw new Error('read too early');
      },
    };
    const surface = createSurface(catalogOf('app', [lazy]), { effects: { read: ['app big'] } });
    expect([surface.hasReadVerb(), surface.advertised(), surface.find('big').id]).toEqual([true, [], 'app big']);
  });
});

describe('search', () => {
  it("finds a verb by the operator's words", () => {
    expect(ids(createSurface(shop, { aliases: { 'shop deploy': ['go live'] } }).search('go live'))[0]).toBe(
      'shop deploy',
    );
  });

  it('no longer finds a verb by a denied parameter', () => {
    expect(ids(createSurface(shop).search('archive'))).toEqual(['shop db:dump']);
    expect(createSurface(shop, { deny: ['shop db:dump --out'] }).search('archive')).toEqual([]);
  });
});

describe('finding a command', () => {
  const surface = createSurface(shop, { deny: ['shop db:seed'] });

  it.each([
    ['shop order list', 'shop order list'],
    ['  order   list ', 'shop order list'],
    ['shop_order_list', 'shop order list'],
    ['order_list', 'shop order list'],
    ['order ls', 'shop order list'],
    ['shop.order.ls', 'shop order list'],
    ['live.iva_wallet.pull', 'shop live iva-wallet pull'],
    ['db:seed', 'shop db:seed'],
  ])('takes %j for %s', (command, id) => {
    expect(surface.find(command).id).toBe(id);
  });

  it.each([
    ['order lsit', 'Did you mean "shop order list"?'],
    ['order', 'It is a group. Write one of: "shop order list", "shop order add", "shop order delete".'],
    ['order add apples', 'Did you mean "shop order add"? Its values go in "arguments", by name.'],
    ['order --delete', 'Unknown command'],
    ['db:sede', 'Use search'],
    ['', 'Use search'],
    ['constructor', 'Use search'],
  ])('refuses %j', (command, advice) => {
    expect(surface.find(command)).toMatchObject({ code: 'unknown_command', message: expect.stringContaining(advice) });
  });

  it('refuses a name that two sources share', () => {
    const both = createSurface([catalogOf('a', [verb('status')]), catalogOf('b', [verb('status')])]);
    expect(both.find('status').message).toContain('It is ambiguous. Write one of: "a status", "b status".');
    expect(both.find('b status').id).toBe('b status');
  });

  it('never lets an alias shadow a real verb', () => {
    const catalog = catalogOf('app', [verb('purge', [], { aliases: ['list'] }), verb('list')]);
    expect(createSurface(catalog).find('list').id).toBe('app list');
  });

  it("never lets a path shadow another verb's tool name", () => {
    const both = createSurface(catalogOf('app', [verb('sync'), verb('app_sync')]));
    for (const entry of both.entries) expect(both.find(both.toolName(entry))).toBe(entry);
  });

  it.each([
    ['order rm sesame', 'order rm …'],
    ['db:seed sesame', 'db:seed …'],
    ['nothing known --token=sesame', 'nothing known …'],
    ['order lsit', 'order lsit'],
  ])('echoes %j as %j, since a value may be a secret', (command, echoed) => {
    expect(surface.find(command)).toMatchObject({ command: echoed, message: expect.not.stringContaining('sesame') });
  });

  it('takes a misspelt verb below another for that verb, not for a value', () => {
    const catalog = catalogOf('git', [verb('remote'), verb('remote rename')]);
    expect(createSurface(catalog).find('remote renme').message).toContain('Did you mean "git remote rename"?');
  });

  it('says why a verb under a gap is missing', () => {
    const catalog = catalogOf('app', [verb('')], [{ path: ['cloud'], reason: 'its builder threw' }]);
    expect(createSurface(catalog).find('cloud up').message).toContain(
      '"app cloud" could not be read, so it is not served',
    );
  });
});
