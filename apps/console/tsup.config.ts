import { cpSync, existsSync, readdirSync } from 'node:fs';
import type { Options } from 'tsup';
import { library } from '../../tsup.base.js';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Files that the libraries start by path are found beside the bundle, so they must ship with it. */
function copyStandaloneFiles(): void {
  for (const name of readdirSync('node_modules/@verbport')) {
    const folder = `node_modules/@verbport/${name}/dist/standalone`;
    if (existsSync(folder)) cpSync(folder, 'dist/standalone', { recursive: true });
  }
}

function copyExamples(): void {
  cpSync('node_modules/@verbport/examples/dist', 'dist/examples', { recursive: true });
}

// The MCP SDK's default validator on Node is Ajv, which it loads at once. Its other one is a tenth of the size.
const withoutAjv: Plugin = {
  name: 'without-ajv',
  setup(build) {
    build.onLoad({ filter: /shimsNode\.mjs$/ }, () => ({
      contents: `export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';
        export const { process } = globalThis;`,
    }));
  },
};

// All but the package's own `dependencies` is bundled, which halves the start. Each `import()` is a separate chunk.
const bundle = library(
  { verbport: 'src/verbport.ts' },
  {
    splitting: true,
    // Names are kept, so that a stack trace in a bug report can be read.
    minifySyntax: true,
    minifyWhitespace: true,
    // Bundled CommonJS, such as commander, needs a `require` for Node's own modules. A chunk may declare a `process`.
    banner: { js: 'const require = globalThis.process.getBuiltinModule;' },
    esbuildPlugins: [withoutAjv],
    esbuildOptions(options) {
      options.mainFields = ['module', 'main'];
    },
    onSuccess: async () => {
      copyStandaloneFiles();
      copyExamples();
    },
  },
);

export default bundle;
