import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '@verbport/test-kit';
import type { Page } from './page.js';

/** The relative links of a page that lead to no file, or to no heading. */
export function brokenLinks(page: Page, pages: readonly Page[]): string[] {
  return page.links.filter((link) => {
    if (URL.canParse(link)) return false;
    const [file, anchor] = link.split('#').map(decodeURIComponent);
    const path = file ? join(dirname(page.path), file) : page.path;
    if (anchor === undefined) return !existsSync(join(ROOT, path));
    return !pages.find((other) => other.path === path)?.anchors.includes(anchor);
  });
}
