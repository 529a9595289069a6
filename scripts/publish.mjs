// The release workflow's last step. npm accepts a trusted publisher only if a package's `repository` is the one that
// the workflow runs in. That is taken from the workflow, so that a fork or a move needs no edit.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './pnpm.mjs';

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
if (!server || !repository) {
  console.error('Only the release workflow publishes. See CONTRIBUTING.md.');
  process.exit(2);
}

const npm = (folder, ...args) => execFileSync('npm', args, { cwd: join(root, folder), stdio: 'inherit' });
for (const parent of ['packages', 'apps']) {
  for (const folder of readdirSync(join(root, parent)).map((name) => `${parent}/${name}`)) {
    const fields = { type: 'git', url: `git+${server}/${repository}.git`, directory: folder };
    npm(folder, 'pkg', 'set', '--json', `repository=${JSON.stringify(fields)}`);
  }
}
npm('.', 'run', 'changeset', '--', 'publish');
