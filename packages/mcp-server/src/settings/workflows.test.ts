import { scratchFolder } from '@verbport/test-kit';
import { expect, it } from 'vitest';
import { readWorkflows } from './workflows.js';

it.each([
  'description: Close a month',
  'description: "Close a month"\nauthor: x',
  'description: >-\n  Close a\n  month\nauthor: x',
  'description:\n  Close a month',
  '"description": "Close\\x20a month" # monthly',
  'author: x',
  'description:\u00a0Close a month',
])('finds the description under the front matter %j', (frontMatter) => {
  const heading = frontMatter.includes('description') ? 'Steps' : 'Close a month';
  const folder = scratchFolder({ 'close.md': `---\n${frontMatter}\n---\n# ${heading}\n` });
  expect(readWorkflows(folder)).toMatchObject([
    { name: 'close', description: 'Close a month', text: `# ${heading}\n` },
  ]);
});

it('keeps a description with a colon, which YAML would take for a map', () => {
  const folder = scratchFolder({ 'fix.md': '---\ndescription: Fix: the build\n---\nSteps' });
  expect(readWorkflows(folder)[0].description).toBe('Fix: the build');
});
