import { cp, mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Workspace } from '../machine/workspace.js';
import { run } from '../run.js';
import { ARCHITECTURE, buildLayer, busyboxLayer, cachedLayer, librariesIn } from './layers.js';

export interface ImageDescription {
  /** Such as "localhost/webhook:1". Pods name it with `imagePullPolicy: Never`. */
  reference: string;
  /** Busybox, unless given. "node" adds the Node.js that runs the tests. */
  base?: 'busybox' | 'node';
  /** Text by its path in the image. */
  files?: Record<string, string>;
  /** Files and folders of this machine, by their path in the image. */
  copy?: Record<string, string>;
  user?: string;
  entrypoint?: string[];
  command?: string[];
}

export const BUSYBOX_IMAGE = 'localhost/busybox:lab';
export const PAUSE_IMAGE = 'localhost/pause:lab';

/** Builds an archive that containerd imports, and gives its path. */
export async function buildImage(workspace: Workspace, image: ImageDescription): Promise<string> {
  const folder = workspace.path(`images/${encodeURIComponent(image.reference)}`);
  await rm(folder, { recursive: true, force: true });
  const layers = [await busyboxLayer()];
  if (image.base === 'node') layers.push(await nodeLayer());
  layers.push(await buildLayer(join(folder, 'files'), (root) => addFiles(root, image)));

  const digests = await Promise.all(layers.map((layer) => readFile(join(layer, 'digest'), 'utf8')));
  const config = {
    architecture: ARCHITECTURE,
    os: 'linux',
    config: {
      Env: ['PATH=/bin'],
      User: image.user,
      Entrypoint: image.entrypoint,
      Cmd: image.command,
    },
    rootfs: { type: 'layers', diff_ids: digests },
  };
  for (const [index, layer] of layers.entries()) {
    await symlink(join(layer, 'layer.tar'), join(folder, `${index}.tar`));
  }
  const names = layers.map((_, index) => `${index}.tar`);
  const manifest = [{ Config: 'config.json', RepoTags: [image.reference], Layers: names }];
  await writeFile(join(folder, 'config.json'), JSON.stringify(config));
  await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
  await run('tar', ['-chf', 'image.tar', 'manifest.json', 'config.json', ...names], {
    cwd: folder,
  });
  return join(folder, 'image.tar');
}

function nodeLayer(): Promise<string> {
  return cachedLayer(`node-${process.version}`, async (root) => {
    await cp(process.execPath, join(root, 'bin/node'));
    const libraries = librariesIn(await run('ldd', [process.execPath]));
    for (const library of libraries) {
      // Some builds find their libraries relative to the program, which is now in /bin.
      const inImage = library.replace(dirname(process.execPath), '/bin');
      await cp(library, join(root, inImage), { dereference: true });
    }
  });
}

async function addFiles(root: string, { files = {}, copy = {} }: ImageDescription): Promise<void> {
  for (const [path, source] of Object.entries(copy)) {
    await cp(source, join(root, path), { recursive: true, dereference: true });
  }
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
}
