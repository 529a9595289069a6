import { fileURLToPath } from 'node:url';

/** The built YAML parser. The path holds from `src`, from `dist` and from the console's bundle. */
export function yamlPath(): string {
  return fileURLToPath(new URL('../dist/standalone/yaml.cjs', import.meta.url));
}
