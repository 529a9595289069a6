// The release workflow's version step. Changesets also raises the ranges between our packages, which the lockfile repeats.
import { pnpm, runTool } from './pnpm.mjs';

runTool(['changeset', 'version']);
pnpm(['install', '--lockfile-only', '--no-frozen-lockfile'], 'inherit');
