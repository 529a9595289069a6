import { runTask } from './pnpm.mjs';

runTask(process.argv.slice(2));
