import { expect, test } from 'vitest';
import { stemOf, wordsOf } from './words.js';

test.each([
  ['key', 'keys'],
  ['use', 'using'],
  ['id', 'ids'],
  ['add', 'added'],
  ['status', 'statuses'],
  ['index', 'indices'],
  ['policy', 'policies'],
])('gives %s and %s one stem', (word, form) => {
  expect(stemOf(form)).toBe(stemOf(word));
});

test.each([
  ['--dry-run', 'dry run'],
  ['getHTTPServer', 'get http server'],
  ['list URLs in S3Bucket', 'list urls in s3 bucket'],
])('splits %s alike with and without other scripts beside it', (text, words) => {
  expect(wordsOf(text).join(' ')).toBe(words);
  expect(wordsOf(`${text} é`).join(' ')).toBe(`${words} e`);
});
