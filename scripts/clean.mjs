// tsup's own `clean` races when a package has several build configurations.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
