import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, setupError } from '@verbport/schema-core';
import type { Session } from '../session.js';
import { print, tell } from '../terminal/print.js';
import { gatherReport } from './gather.js';
import { renderPage } from './page.js';

/** Writes the access report to a file, or with `true` to stdout. */
export async function writeReport(session: Session, folder: string, file: string | true): Promise<void> {
  const page = renderPage(await gatherReport(session, folder));
  if (file === true) return print(page);
  try {
    // The value of --html is optional, so a slip could name a script or a config, which must not be overwritten.
    if (!/\.html?$/i.test(file) && holdsOtherText(file)) throw new Error('it exists, and is not a report');
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, page);
  } catch (error) {
    throw setupError('unwritable_file', `Cannot write ${file}: ${messageOf(error)}. Name another after --html.`);
  }
  tell(`Wrote ${file}.`);
}

function holdsOtherText(file: string): boolean {
  return existsSync(file) && statSync(file).size > 0 && !readFileSync(file, 'utf8').startsWith('<!doctype html>');
}
