export { bareEnv } from './bare-env.js';
export { installPackages } from './install-packages.js';
export { scratchFolder } from './scratch-folder.js';
