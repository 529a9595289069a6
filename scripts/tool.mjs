// Runs one of the workspace's tools, installing first, so that it works in a fresh clone.
import { runTool } from './pnpm.mjs';

runTool(process.argv.slice(2));
