export { bareEnv } from './bare-env.js';
export { installPackages } from './install-packages.js';
export { PUBLISHED_CALLS, type PublishedCall } from './published-calls.js';
export { scratchFolder } from './scratch-folder.js';
