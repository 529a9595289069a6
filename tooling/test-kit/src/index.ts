export { bareEnv, TOOLCHAIN_ENV } from './bare-env.js';
export { CONSOLE, type Listening, startListening } from './built-console.js';
export { installPackages } from './install-packages.js';
export { printTable } from './markdown-table.js';
export { PUBLISHED_CALLS, type PublishedCall } from './published-calls.js';
export { projectFor, REPEATED_CALLS, type RepeatedCall } from './repeated-calls.js';
export { scratchFolder } from './scratch-folder.js';
export { freePort, hasStoreServer, type StoreServer, startStoreServer } from './store-server.js';
export { copyOfCheckout, publishedPackages, ROOT, type WorkspacePackage, workspacePackages } from './workspace.js';
