import { cpSync, existsSync, readdirSync } from 'node:fs';
import { library, standalone } from '../../tsup.base.js';

const PACKAGES = '../../packages';

/** Files that the libraries start by path are found beside the bundle, so they must ship with it. */
function copyStandaloneFiles(): void {
  for (const name of readdirSync('node_modules/@verbport')) {
    const folder = `${PACKAGES}/${name}/dist/standalone`;
    if (existsSync(folder)) cpSync(folder, 'dist/standalone', { recursive: true });
  }
}

function copyExamples(): void {
  cpSync(`${PACKAGES}/examples/dist`, 'dist/examples', { recursive: true });
}

// All but the package's own `dependencies` is bundled, which halves the start. Each `import()` is a separate chunk.
const bundle = library(
  { verbport: 'src/verbport.ts' },
  {
    splitting: true,
    // Names are kept, so that a stack trace in a bug report can be read.
    minifySyntax: true,
    minifyWhitespace: true,
    // Bundled CommonJS, such as commander, needs a `require` for Node's own modules.
    banner: { js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);" },
    esbuildOptions(options) {
      options.mainFields = ['module', 'main'];
    },
    onSuccess: async () => {
      copyStandaloneFiles();
      copyExamples();
    },
  },
);

const functionScripts = standalone(
  {
    'function-compiler': 'src/modules/compiler/main.ts',
    'function-hooks': 'src/modules/host/hooks.ts',
    'function-host': 'src/modules/host/main.ts',
  },
  { format: 'esm', outExtension: () => ({ js: '.mjs' }) },
);

export default [bundle, functionScripts];
