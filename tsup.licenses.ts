import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third.?party)/i;

/**
 * Writes `notices/<package>.txt` beside a bundle, for each package of other people's that has code in it.
 * With "license" in any path of a package, pnpm would no longer pack our own LICENSE with it.
 */
export const bundledLicenses: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'bundled-licenses',
  setup(build) {
    const { outdir = 'dist' } = build.initialOptions;
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
      for (const folder of folders) writeNotice(folder, join(outdir, 'notices'));
    });
  },
};

function writeNotice(packageFolder: string, to: string): void {
  const read = (file: string): string => readFileSync(join(packageFolder, file), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(packageFolder)
    .filter((file) => NOTICE_FILE.test(file))
    .map(read);
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  // Some packages ship no licence file, and say it only in their manifest.
  const heading = [
    `${name} ${version}`,
    author && `Author: ${author.name ?? author}`,
    license && `License: ${license}`,
  ];
  mkdirSync(to, { recursive: true });
  const file = `${name.replace('@', '').replace('/', '-')}-${version}.txt`;
  writeFileSync(join(to, file), `${[heading.filter(Boolean).join('\n'), ...texts].join('\n\n').trimEnd()}\n`);
}
