import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { library, standalone } from '../../tsup.base.js';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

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

// `import { z }` takes zod as one object, with every language, where `import * as z` takes only what is used.
const onlyUsedZod: Plugin = {
  name: 'only-used-zod',
  setup(build) {
    build.onLoad({ filter: /packages.[\w-]+.dist.[\w-]+\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /^import \{ (?:z as )?(z\d*) \} from "zod"/gm,
        'import * as $1 from "zod"',
      ),
    }));
  },
};

// esbuild escapes strings but not regular expressions, and one wide character doubles the size of the source in memory.
function toAscii(code: string): { code: string } {
  return { code: code.replace(/[\u0080-\uffff]/g, (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}`) };
}

// A script that comes from bytecode cannot import, so the launcher imports a user's files for it.
const importThroughLauncher: Plugin = {
  name: 'import-through-launcher',
  setup(build) {
    build.onLoad({ filter: /console.src..*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/\bimport\((?=\w)/g, 'importFile('),
      loader: 'ts',
    }));
  },
};

// Both are CommonJS within, since an ES import of one of Node's modules also loads all that it would load lazily.
const COMMON: Options = {
  format: 'cjs',
  splitting: false,
  outExtension: () => ({ js: '.js' }),
  define: { 'import.meta.url': 'bundleUrl' },
};

const launcher = library(['src/verbport.ts'], {
  ...COMMON,
  banner: { js: 'const require = process.getBuiltinModule, bundleUrl = import.meta.url;' },
});

// One function, which the launcher calls. All is in it but Node's own modules, and what is behind an `import()` runs
// only on demand.
const bundle = library(
  { bundle: 'src/main.ts' },
  {
    ...COMMON,
    banner: { js: '(function (require, bundleUrl, importFile) {' },
    footer: { js: '})' },
    // Names are kept, so that a stack trace in a bug report can be read.
    minifySyntax: true,
    minifyWhitespace: true,
    esbuildPlugins: [withoutAjv, onlyUsedZod, importThroughLauncher],
    plugins: [{ name: 'to-ascii', renderChunk: toAscii }],
    esbuildOptions(options) {
      options.mainFields = ['module', 'main'];
      options.supported = { 'dynamic-import': false };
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

export default [launcher, bundle, functionScripts];
