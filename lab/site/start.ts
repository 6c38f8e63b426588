import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeCa } from '../certificates.js';
import { Workspace } from '../machine/workspace.js';
import { CACHE, cachedFolder } from '../programs/cache.js';
import { run } from '../run.js';
import { MACHINE_FILES, nameDisk, newDisk, restoreDisk, storeDisk } from './disks.js';
import {
  finishInit,
  initConfiguration,
  joinCommand,
  KUBEADM_CONFIG,
  mustSucceed,
} from './kubeadm.js';
import type { Machine } from './machine.js';
import { Switch, type MachineName } from './network.js';
import { provision, type SiteKeys } from './provisioning.js';
import { publishRelease } from './registry.js';
import { ALL_IS_UP, machineOn, Site, type Ground } from './site.js';
import { kubernetesPrograms, versionOf, type Release } from './system.js';

export interface SiteOptions {
  /** By default the newest. */
  release?: Release;
  /** False gives `cp-1` and `worker-1` before `kubeadm init`. */
  hasCluster?: boolean;
}

/** Raise it when a stored site would differ by anything but its files and manifests. */
const RECIPE = 1;

/** Boots copies of the disks that `kubeadm init` and `join` left. Call `stop` when done. */
export async function startSite(options: SiteOptions = {}): Promise<Site> {
  const { release = '1.34', hasCluster = true } = options;
  const store = await cachedFolder(`site-${release}-${await recipe()}`, (folder) =>
    buildSite(folder, release),
  );
  return onGround(release, async (ground) => {
    const boot = async (name: MachineName, isSpare: boolean) => {
      const machine = await machineOn(ground, name);
      await restoreDisk(join(store, isSpare ? 'spare' : name), machine.disk);
      if (isSpare) await nameDisk(machine);
      await machine.powerOn();
      return machine;
    };
    const gateway = await boot('gateway', false);
    const [plane, worker] = await Promise.all([
      boot('cp-1', !hasCluster),
      boot('worker-1', !hasCluster),
    ]);
    const site = new Site(
      ground,
      store,
      [gateway, plane, worker],
      await kubernetesPrograms(release),
    );
    if (hasCluster) await awaitCluster(site);
    else await plane.write(KUBEADM_CONFIG, initConfiguration(await versionOf(release)));
    return site;
  });
}

/** The stored objects say that all is Ready, so wait for what only this boot can have written. */
async function awaitCluster(site: Site): Promise<void> {
  const since = 'btime=$(date -ur /run/sysctl/boot_id +%FT%TZ)';
  const hasPassed = (list: string, times: string) =>
    `kubectl get ${list} -o json | jq -e --arg since $btime '[.items[] | ${times}] | min > $since'`;
  await site.plane.until(`${since}
    ${hasPassed('pods -A', '.status.containerStatuses[].state.running.startedAt')}
    ${hasPassed('leases -A', '.spec.renewTime')}
    ${ALL_IS_UP}`);
  await site.copyKubeconfig();
}

/** The disks lie beside the cache, since they share its large files by hard links. */
async function onGround<T>(release: Release, use: (ground: Ground) => Promise<T>): Promise<T> {
  await mkdir(CACHE, { recursive: true });
  return Workspace.open(
    async (workspace) => use({ workspace, release, network: await Switch.create(workspace) }),
    CACHE,
  );
}

/** The month is part of it, so that no stored certificate comes near its end. */
async function recipe(): Promise<string> {
  const hash = createHash('sha256').update(`${RECIPE} ${new Date().toISOString().slice(0, 7)}`);
  for (const folder of [MACHINE_FILES, join(import.meta.dirname, 'manifests')]) {
    const entries = await readdir(folder, { recursive: true, withFileTypes: true });
    const files = entries.filter((each) => each.isFile());
    const paths = files.map(({ parentPath, name }) => join(parentPath, name));
    for (const path of paths.sort()) hash.update(await readFile(path));
  }
  return hash.digest('hex').slice(0, 8);
}

async function buildSite(store: string, release: Release): Promise<void> {
  await mkdir(store);
  const sshKey = join(store, 'ssh-key');
  await run('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-C', 'operator', '-f', sshKey]);
  const keys: SiteKeys = {
    ca: await makeCa({ commonName: 'Company Root' }),
    sshPublicKey: await readFile(`${sshKey}.pub`, 'utf8'),
  };

  await onGround(release, async (ground) => {
    const install = async (name: MachineName) => {
      const machine = await machineOn(ground, name);
      await newDisk(machine.disk, name === 'gateway' ? 'gateway' : 'node');
      await nameDisk(machine);
      await machine.powerOn();
      await provision(machine, keys);
      return machine;
    };
    const [gateway, plane, worker, spare] = await Promise.all([
      install('gateway'),
      install('cp-1'),
      install('worker-1'),
      install('worker-2'),
    ]);
    await publishRelease(gateway, release);
    await createCluster(plane, worker, release);

    await spare.sh('rm -r /etc/ssh/ssh_host_* /var/log/journal/*');
    for (const machine of [spare, worker, plane, gateway]) {
      await machine.sh('journalctl --sync');
      await machine.powerOff();
      await storeDisk(machine.disk, join(store, machine === spare ? 'spare' : machine.name));
    }
    await ground.workspace.close();
  });
}

async function createCluster(plane: Machine, worker: Machine, release: Release): Promise<void> {
  await plane.write(KUBEADM_CONFIG, initConfiguration(await versionOf(release)));
  mustSucceed(await plane.attempt(`kubeadm init --config ${KUBEADM_CONFIG}`));
  await finishInit(plane);
  mustSucceed(await worker.attempt(await joinCommand(plane)));
  await plane.until(ALL_IS_UP);
  await plane.sh('kubectl apply -f shop.yaml; kubectl -n shop rollout status deployment/web');
}
