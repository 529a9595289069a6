// Adds up the packages' test reports. A package that has tests but no report did not finish, and counts as a failure.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './pnpm.mjs';

const failedChecks = Number(process.argv[2] ?? 0);
const totals = { passed: 0, failed: failedChecks, skipped: 0 };
const folders = ['apps', 'packages', 'tooling'].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => join(root, group, name)),
);
for (const folder of folders) {
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest) || !JSON.parse(readFileSync(manifest, 'utf8')).scripts?.test) continue;
  const file = join(folder, '.reports/tests.json');
  const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  totals.passed += report.numPassedTests ?? 0;
  totals.skipped += report.numPendingTests ?? 0;
  totals.failed += report.numFailedTests || (report.success ? 0 : 1);
}
console.log(`${totals.passed} passed, ${totals.failed} failed${totals.skipped ? `, ${totals.skipped} skipped` : ''}`);
process.exit(totals.failed > 0 ? 1 : 0);
