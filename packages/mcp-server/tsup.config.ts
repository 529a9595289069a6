import { library } from '../../tsup.base.js';

export default library(['src/index.ts', 'src/approvals.ts', 'src/http.ts', 'src/sdk-v1.ts', 'src/self.ts']);
