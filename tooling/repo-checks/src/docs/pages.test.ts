import { describe, expect, test } from 'vitest';
import { checkBlock } from './check-block.js';
import { brokenLinks } from './links.js';
import { readPages } from './page.js';
import { compileBlocks } from './programs.js';
import { openProject } from './project.js';
import { isProse } from './role.js';

const pages = readPages();
const typeErrors = compileBlocks(pages);

test('the manual and the packages both have pages to check', () => {
  expect(pages.map(({ path }) => path)).toEqual(expect.arrayContaining(['docs/config.md', 'apps/console/README.md']));
});

for (const page of pages) {
  describe(page.path, () => {
    test('its links and anchors resolve', () => {
      expect(brokenLinks(page, pages)).toEqual([]);
    });

    const project = openProject();
    for (const block of page.blocks.filter((block) => !isProse(block))) {
      test(`the ${block.language} block at line ${block.line} does what the page says`, () => {
        expect([...typeErrors(block), ...checkBlock(block, page, project)].join('\n')).toBe('');
      });
    }
  });
}
