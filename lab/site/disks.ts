import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { run } from '../run.js';
import type { Machine } from './machine.js';
import { debianRoot } from './system.js';

/** Large, and never changed in place, so that copies of a disk share them. */
const IMMUTABLE = [
  'var/lib/containerd/io.containerd.content.v1.content',
  'var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots',
  'var/lib/docker-registry',
];

export const MACHINE_FILES = join(import.meta.dirname, 'files');

/** The disk of a machine that has never booted. */
export async function newDisk(disk: string, role: 'node' | 'gateway'): Promise<void> {
  await mkdir(join(disk, 'upper'), { recursive: true });
  await run('cp', ['--archive', join(await debianRoot(), 'var'), disk]);
  for (const files of ['every-machine', role]) {
    await run('cp', ['--recursive', `${MACHINE_FILES}/${files}/.`, join(disk, 'upper')]);
  }
}

/** Gives a disk the identity of its machine, and the user data of its first boot. */
export async function nameDisk({ disk, name, address }: Machine, userData?: string): Promise<void> {
  const etc = join(disk, 'upper/etc');
  await writeFile(join(etc, 'hostname'), `${name}\n`);
  await writeFile(join(etc, 'hosts'), `127.0.0.1 localhost\n${address} ${name}\n`);
  await writeFile(join(etc, 'machine-id'), `${randomBytes(16).toString('hex')}\n`);
  if (userData === undefined) return;

  const seed = join(disk, 'var/lib/cloud/seed/nocloud');
  await mkdir(seed, { recursive: true });
  await writeFile(join(seed, 'meta-data'), `instance-id: ${name}\n`);
  await writeFile(join(seed, 'user-data'), userData);
  await rm(join(etc, 'cloud/cloud-init.disabled'));
}

/** Moves the disk of a machine that is off to where `restoreDisk` finds it. */
export async function storeDisk(disk: string, store: string): Promise<void> {
  for (const path of IMMUTABLE.filter((each) => existsSync(join(disk, each)))) {
    const target = join(store, 'shared', path);
    await mkdir(dirname(target), { recursive: true });
    await rename(join(disk, path), target);
  }
  await rename(disk, join(store, 'own'));
}

export async function restoreDisk(store: string, disk: string): Promise<void> {
  await run('cp', ['--archive', '--link', join(store, 'shared'), disk]);
  await run('cp', ['--archive', '--sparse=always', `${store}/own/.`, disk]);
}
