import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT_FILE = /\.(js|css|json|svg|webmanifest)$/;

async function compress(file: string): Promise<void> {
  const contents = await readFile(file);
  const level = constants.Z_BEST_COMPRESSION;
  await writeFile(`${file}.gz`, await promisify(gzip)(contents, { level }));
  await writeFile(`${file}.br`, await promisify(brotliCompress)(contents));
}

/** Writes `.br` and `.gz` beside each text file, once the service worker has been built too. */
export function precompress(): Plugin {
  let folder = '';
  return {
    name: 'sixfold:precompress',
    apply: 'build',
    configResolved({ root, build }) {
      folder = path.resolve(root, build.outDir);
    },
    closeBundle: {
      order: 'post',
      async handler(error) {
        if (error) return;
        const names = await readdir(folder, { recursive: true });
        const textFiles = names.filter((name) => TEXT_FILE.test(name));
        await Promise.all(textFiles.map((name) => compress(path.join(folder, name))));
      },
    },
  };
}
