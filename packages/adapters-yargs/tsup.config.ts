import { library, standalone } from '../../tsup.base.js';

export default [
  library(['src/index.ts', 'src/preload-path.ts']),
  standalone({ 'yargs-preload': 'src/preload/main.ts' }),
];
