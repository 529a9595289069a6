import { library, standalone } from '../../tsup.base.js';

export default [
  library(['src/index.ts', 'src/keys.ts', 'src/sandbox/index.ts']),
  standalone({
    'runner-reaper': 'src/processes/ending/reaper.ts',
    'runner-spare': 'src/warm/spare/main.ts',
    'runner-cold': 'src/warm/cold/preload.ts',
  }),
];
