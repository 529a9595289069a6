import { library, standalone } from '../../tsup.base.js';

export default [
  // One small file with no imports: every command of the author's program pays for loading it.
  library(['src/index.ts', 'src/preload-path.ts'], {
    noExternal: [/./],
    splitting: false,
    minify: true,
    sourcemap: true,
    // Node prints the line that threw, which would otherwise be the whole file.
    esbuildOptions: (options) => {
      options.lineLimit = 120;
    },
  }),
  standalone({ 'commander-preload': 'src/preload/main.ts' }),
];
