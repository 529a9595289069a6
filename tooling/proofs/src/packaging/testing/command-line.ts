import assert from 'node:assert/strict';
import { parseLine } from '@verbport/command-line';

const line = parseLine(`shop add 'green tea' | wc -l`, '/home/me');
assert.deepEqual(line.ok && line.commands.map(({ words }) => words.at(-1)?.text), ['green tea', '-l']);
