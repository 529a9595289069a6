import { writeFileSync } from 'node:fs';
import { catalogJsonSchema } from '../schema.js';

writeFileSync(new URL('../../../catalog.schema.json', import.meta.url), JSON.stringify(catalogJsonSchema(), null, 2));
