import { library, standalone } from '../../tsup.base.js';

export default [
  library(['src/index.ts', 'src/preload-path.ts']),
  standalone({ 'oclif-preload': 'src/preload/main.ts' }, { format: 'esm', outExtension: () => ({ js: '.mjs' }) }),
];
