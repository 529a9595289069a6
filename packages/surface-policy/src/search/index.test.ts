import { type Verb, verbId } from '@verbport/schema-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSearchIndex } from './index.js';

function indexOf(verbs: Record<string, string | Partial<Verb>>) {
  const index = createSearchIndex(
    Object.entries(verbs).map(([id, rest]) => {
      const [source = '', ...path] = id.split(' ');
      const fields = typeof rest === 'string' ? { summary: rest } : rest;
      return { source, verb: { path, summary: '', parameters: [], ...fields } };
    }),
  );
  return (query: string) => index.search(query).map(({ source, verb }) => verbId(source, verb.path));
}

const shop = indexOf({
  'shop bucket delete-policy': 'Delete the policy of a bucket',
  'shop bucket create': 'Create a bucket',
  'shop bucket delete': 'Delete a bucket',
  'shop bucket ls': 'The buckets that you own',
  'shop alias': 'Give a command another name',
  'shop repo sync': 'Mirror it to GitHub',
  'shop kubernetes': 'Talk to the cluster',
  'shop login': 'Start a session',
  'shop sign-out': '',
  'shop logs': 'Print what happened',
  'shop status': 'How things stand',
  'shop start': 'Bring it online',
  'shop getUserProfile': '',
  'shop host': 'Rent a virtual machine',
  'shop pr': '',
  'shop lock': 'Take the lock',
  'shop unlock': '',
  'shop seed:run': '',
  'shop seed:plant': '',
  'shop order reverse': { summary: 'Take an order back', aliases: ['rv'], keywords: ['refund'] },
  'shop deploy': {
    summary: 'Ship it',
    parameters: [
      { name: 'dry_run', flag: '--dry-run', type: 'boolean', help: 'Rehearse only' },
      { name: 'strategy', type: 'string', choices: ['canary'] },
    ],
  },
});

describe('the first hit', () => {
  test.each([
    ['plurals', 'delete buckets', 'bucket delete'],
    ['irregular plurals', 'aliases', 'alias'],
    ['other forms', 'creating a bucket', 'bucket create'],
    ['a lost letter', 'delte bucket', 'bucket delete'],
    ['swapped letters', 'stauts', 'status'],
    ['a slip at the start', 'edploy', 'deploy'],
    ['a wrong first letter', 'kreate bucket', 'bucket create'],
    ['a slip in a colon path', 'seed:plnat', 'seed:plant'],
    ['two slips in a long word', 'kuberneets clustr', 'kubernetes'],
    ['synonyms', 'remove a bucket', 'bucket delete'],
    ['a misspelt synonym', 'remvoe bucket', 'bucket delete'],
    ['an abbreviated verb', 'list buckets', 'bucket ls'],
    ['an abbreviated noun', 'repositories', 'repo sync'],
    ['initials', 'vms', 'host'],
    ['initials in a name', 'pull requests', 'pr'],
    ['a numeronym', 'k8s', 'kubernetes'],
    ['an undoing', 'remove the lock', 'unlock'],
    ['a prefix', 'kube', 'kubernetes'],
    ['a compound written apart', 'log in', 'login'],
    ['a compound written together', 'github', 'repo sync'],
    ['a particle written together', 'signout', 'sign-out'],
    ['camelCase in a name', 'user profile', 'getUserProfile'],
    ['camelCase in a query', 'createBucket', 'bucket create'],
    ['aliases', 'rv an order', 'order reverse'],
    ['keywords', 'refund an order', 'order reverse'],
    ["a flag that holds another verb's name", '--dry-run', 'deploy'],
    ["another verb's flag", 'seed:plant --dry-run', 'seed:plant'],
    ["a parameter's help", 'rehearse', 'deploy'],
    ['a choice', 'canary', 'deploy'],
    ['a longer name', 'delete the bucket policy', 'bucket delete-policy'],
    ['values in the query', 'deploy acme-eu-7', 'deploy'],
    ['a whole sentence', 'How can I delete a bucket with shop?', 'bucket delete'],
  ])('copes with %s', (_, query, path) => {
    expect(shop(query)[0]).toBe(`shop ${path}`);
  });

  const world = indexOf({
    'app a': 'Créer un dépôt',
    'app b': 'Straße löschen',
    'app c': 'Удалить пользователя',
    'app d': '删除存储桶',
    'app e': '列出所有存储桶',
    'app f': 'ユーザーを作成する',
    'app g': '파일을 삭제합니다',
    'app h': 'फ़ाइल हटाएं',
    'app i': 'Eliminar facturas',
    'app j': 'ลบไฟล์ทั้งหมด',
    'app k': 'Rechnungsübersicht anzeigen',
    'app l': 'حذف الملف',
  });

  test.each([
    ['creer', 'a'],
    ['CRE\u0301ER', 'a'],
    ['strasse', 'b'],
    ['пользователь', 'c'],
    ['删除桶', 'd'],
    ['列出存储桶', 'e'],
    ['ﾕｰｻﾞｰ作成', 'f'],
    ['파일 삭제', 'g'],
    ['हटाएं', 'h'],
    ['elimina factura', 'i'],
    ['ลบไฟล์', 'j'],
    ['Rechnung', 'k'],
    ['ملف', 'l'],
  ])('is found for %s', (query, path) => {
    expect(world(query)[0]).toBe(`app ${path}`);
  });
});

describe('a name', () => {
  const search = indexOf({
    'db make': 'migrate make migrate make',
    'db migrate-make': '',
    'db migrate:make': { aliases: ['mm', 'new migration', 'do'] },
    'db do': '',
    'db +': '',
    db: 'Open a shell',
  });

  test.each([
    ['db migrate:make', 'db migrate:make'],
    ['migrate-make', 'db migrate-make'],
    ['DB_MIGRATE_MAKE', 'db migrate-make'],
    ['mm', 'db migrate:make'],
    ['db new migration', 'db migrate:make'],
    ['do', 'db do'],
    ['+', 'db +'],
    ['db', 'db'],
  ])('such as "%s" puts its verb first, and once', (query, id) => {
    expect(search(query).lastIndexOf(id)).toBe(0);
  });

  test('of a source prefers its verbs, and alone gives them all', () => {
    const both = indexOf({
      'shop list': 'List',
      'shop open': 'Open',
      'mail-box list': 'List',
      'mail-box send': 'Send',
    });
    expect(both('list in the mail box')).toEqual(['mail-box list', 'shop list']);
    expect(both('list shop')).toEqual(['shop list', 'mail-box list']);
    expect(both('shop')).toEqual(['shop list', 'shop open']);
  });
});

describe('the matches', () => {
  test.each(['', ' ', '?!', 'the', 'xyzzy plugh', 'shop xyzzy', 'constructor', '__proto__', 'make purple elephants'])(
    'are none for "%s"',
    (query) => expect(shop(query)).toEqual([]),
  );

  test('are none in an empty index', () => {
    expect(indexOf({})('list')).toEqual([]);
  });

  test('leave out most verbs that share only a common word, unless that is all that was asked', () => {
    const things = Array.from({ length: 50 }, (_, count) => [`shop thing${count} delete`, 'Delete it']);
    const search = indexOf({ ...Object.fromEntries(things), 'shop bucket delete': 'Delete it' });
    expect(search('delete bucket')).toHaveLength(5);
    expect(search('delete')).toHaveLength(51);
  });

  test('keep the order of the index on a tie', () => {
    const ids = Array.from({ length: 30 }, (_, count) => `shop g${(count * 7) % 30}`);
    expect(indexOf(Object.fromEntries(ids.map((id) => [id, 'Weigh it'])))('weigh')).toEqual(ids);
  });

  test('come from the start of a very long query', () => {
    expect(shop(`deploy${' '.repeat(1e6)}bucket ${'('.repeat(1e6)}`)).toEqual(['shop deploy']);
  });

  test('are distinct, and the same whatever was asked before', () => {
    const word = fc.oneof(
      fc.constantFrom('list', 'delte', 'bucket', 'shop', '(log', 'in)'),
      fc.string({ unit: 'binary' }),
    );
    const query = fc.array(word).map((words) => words.join(' '));
    const property = fc.property(query, query, (one, other) => {
      const hits = shop(one);
      shop(other);
      expect(shop(one)).toEqual([...new Set(hits)]);
    });
    fc.assert(property, { seed: 1 });
  });
});
