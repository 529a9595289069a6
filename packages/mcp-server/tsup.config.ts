import { library, standalone } from '../../tsup.base.js';

export default [
  library(['src/index.ts', 'src/approvals.ts', 'src/http.ts', 'src/sdk-v1.ts', 'src/self.ts', 'src/telemetry.ts']),
  standalone({ yaml: 'node_modules/yaml/dist/index.js' }),
];
