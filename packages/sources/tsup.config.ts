import { library, standalone } from '../../tsup.base.js';

export default [
  library(['src/index.ts', 'src/json.ts', 'src/saved.ts']),
  standalone(
    {
      'function-compiler': 'src/modules/compiler/main.ts',
      'function-hooks': 'src/modules/host/hooks.ts',
      'function-host': 'src/modules/host/main.ts',
      'spec-reader': 'src/specs/fig-main.ts',
    },
    // The compiler is installed beside the bundle, and is too large to copy into it.
    { format: 'esm', outExtension: () => ({ js: '.mjs' }), noExternal: [/^(?!typescript$)/] },
  ),
];
