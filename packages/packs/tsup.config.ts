import { cpSync } from 'node:fs';
import { library } from '../../tsup.base.js';

// The files go in `standalone`, which a bundle of this package ships beside itself.
export default library(['src/index.ts', 'src/schema.ts'], {
  onSuccess: async () => cpSync('data', 'dist/standalone/packs', { recursive: true }),
});
