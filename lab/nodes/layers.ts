import { createHash } from 'node:crypto';
import { cp, mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cachedFolder } from '../programs/cache.js';
import { containerRuntime } from '../programs/container-runtime.js';
import { run } from '../run.js';

export const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;

type Fill = (root: string) => Promise<void>;

export function cachedLayer(name: string, fill: Fill): Promise<string> {
  return cachedFolder(`layer-${name}`, (folder) => buildLayer(folder, fill));
}

/** Leaves `layer.tar` and its `digest` in the folder. */
export async function buildLayer(folder: string, fill: Fill): Promise<string> {
  const root = join(folder, 'root');
  const archive = join(folder, 'layer.tar');
  await mkdir(root, { recursive: true });
  await fill(root);
  await run('tar', ['-C', root, '-cf', archive, '.']);
  await rm(root, { recursive: true });
  const digest = createHash('sha256')
    .update(await readFile(archive))
    .digest('hex');
  await writeFile(join(folder, 'digest'), `sha256:${digest}`);
  return folder;
}

export async function busyboxLayer(): Promise<string> {
  const busybox = join(await containerRuntime(), 'bin/busybox');
  return cachedLayer('busybox', async (root) => {
    await cp(busybox, join(root, 'bin/busybox'));
    await run('mkdir', ['--mode=1777', join(root, 'tmp')]);
    const applets = (await run(busybox, ['--list'])).trim().split('\n');
    for (const applet of applets.filter((name) => name !== 'busybox')) {
      await symlink('busybox', join(root, 'bin', applet));
    }
  });
}

/** The files in what `ldd` prints. */
export function librariesIn(listing: string): string[] {
  return listing.match(/(?<=[ \t])\/\S+/g) ?? [];
}
