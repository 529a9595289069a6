import { describe, expect, it } from 'vitest';
import { createSurface } from '../surface.js';
import { catalogOf, decide, flag, ids, verb } from '../testing/shop.js';
import { fitsGlob } from './selector.js';

it.each([
  ['a*', 'a', true],
  ['*:up', 'db:up', true],
  ['a*b*c', 'abbc', true],
  ['ab*ba', 'aba', false],
  ['a*b*b', 'ab', false],
  ['a.*', 'ab', false],
])('says whether %s fits %s, in the index too', (pattern, word, fits) => {
  expect(fitsGlob(pattern, word)).toBe(fits);
  const surface = createSurface(catalogOf('app', [verb(word)]), { deny: [`app ${pattern}`] }, { skipChecks: true });
  expect(surface.permitted()).toHaveLength(fits ? 0 : 1);
});

describe('twins', () => {
  const twin = (path, twinOf) => verb(path, [flag('volumes')], { summary: 'Pause a box', twinOf: twinOf?.split(' ') });
  const boxes = catalogOf('app', [
    twin('box pause'),
    twin('pause', 'box pause'),
    twin('hold', 'pause'),
    verb('box add'),
  ]);
  const paths = ['box pause', 'pause', 'hold'];

  it.each(paths)('all meet a rule on %s', (named) => {
    for (const path of paths) {
      const judge = (policy) => decide(policy, path, { volumes: true }, {}, boxes);
      expect(judge({ deny: [`app ${named}`] }).code).toBe('denied');
      expect(judge({ deny: [`app ${named} --volumes`] }).code).toBe('denied');
      expect(judge({ effects: { read: [`app ${named}`] } })).toMatchObject({
        effect: 'read',
        verb: { path: path.split(' ') },
      });
    }
  });

  it('share a guess', () => {
    expect(decide({}, 'x', {}, {}, catalogOf('app', [verb('purge'), twin('x', 'purge')])).action).toBe('ask');
  });

  it('are found once, under the name that was asked for, and listed only as named', () => {
    const surface = createSurface(boxes, { core: ['app pause'] });
    const found = (query) => ids(surface.search(query)).filter((id) => id !== 'app box add');
    expect([found('box pause'), found('hold')]).toEqual([['app box pause'], ['app hold']]);
    expect(ids(surface.advertised())).toEqual(['app pause']);
  });
});

it('keeps the rules on a source that could not be read, and says why it is not served', () => {
  const catalogs = [catalogOf('app', [verb('a')]), catalogOf('db', [], [{ path: [], reason: 'not installed' }])];
  expect(decide({ deny: ['db drop'] }, 'db drop x', {}, {}, catalogs)).toMatchObject({
    code: 'not_ready',
    message: expect.stringContaining('not installed'),
  });
});
