import { library, standalone } from '../../tsup.base.js';

export default [
  library(['src/index.ts']),
  standalone({
    'runner-reaper': 'src/ending/reaper.ts',
    'runner-spare': 'src/warm/spare/main.ts',
    'runner-cold': 'src/whole-output/preload.ts',
  }),
];
