import { standalone } from '../../tsup.base.js';

export default standalone(
  { 'books/books': 'src/books/main.ts', 'notes/notes': 'src/notes/main.ts' },
  {
    outDir: 'dist',
    format: 'esm',
    publicDir: 'assets',
    // The bundled CommonJS dependencies still require Node's own modules.
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  },
);
