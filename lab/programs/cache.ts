import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { exclusively } from '../machine/claims.js';

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'unstick-lab');

function cachePath(name: string): string {
  return join(CACHE, name);
}

export function isCached(name: string): boolean {
  return existsSync(cachePath(`${name}.complete`));
}

/** A folder that `fill` creates once, however many processes ask. A half-made one is made again. */
export async function cachedFolder(
  name: string,
  fill: (folder: string) => Promise<unknown>,
): Promise<string> {
  const folder = cachePath(name);
  if (isCached(name)) return folder;
  await exclusively(`cache/${name}`, async () => {
    if (isCached(name)) return;
    await mkdir(CACHE, { recursive: true });
    await rm(folder, { recursive: true, force: true });
    await fill(folder);
    await writeFile(`${folder}.complete`, '');
  });
  return folder;
}
