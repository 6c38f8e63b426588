import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { exclusively } from '../machine/claims.js';
import { run } from '../run.js';
import { cachedFolder, isCached } from './cache.js';
import { unpackedPackages } from './debian.js';

interface Program {
  /** Programs of one group share a conda prefix. conda-forge has no promtool, so that is Debian's. */
  group: keyof typeof PACKAGES | 'promtool';
  versionArgs: string[];
  /** What a usable copy on PATH prints as its version. */
  usable: RegExp;
}

const PACKAGES = {
  env: ['etcd=3.4', 'kubernetes-server=1.34', 'kubernetes-client=1.34'],
  traefik: ['traefik=3'],
  go: ['go-nocgo=1.26'],
  helm: ['kubernetes-helm=4'],
  node24: ['nodejs=24'],
  'kubernetes-1.33': ['kubernetes-server=1.33', 'kubernetes-client=1.33'],
  coredns: ['coredns=1.8.4'],
};

const KUBERNETES: Program = { group: 'env', versionArgs: ['--version'], usable: /v1\.34\./ };

const PROGRAMS = {
  etcd: { group: 'env', versionArgs: ['--version'], usable: /Version: 3\.[4-6]\./ },
  etcdctl: { group: 'env', versionArgs: ['version'], usable: /version: 3\.[4-6]\./ },
  'kube-apiserver': KUBERNETES,
  'kube-controller-manager': KUBERNETES,
  'kube-scheduler': KUBERNETES,
  kubelet: KUBERNETES,
  kubeadm: { ...KUBERNETES, versionArgs: ['version'] },
  kubectl: { group: 'env', versionArgs: ['version', '--client'], usable: /v1\.3[3-5]\./ },
  traefik: { group: 'traefik', versionArgs: ['version'], usable: /Version:\s+v?3\./ },
  go: { group: 'go', versionArgs: ['version'], usable: /go1\.26\b/ },
  helm: { group: 'helm', versionArgs: ['version', '--short'], usable: /^v[34]\./ },
  promtool: { group: 'promtool', versionArgs: ['--version'], usable: /version [23]\./ },
  node24: { group: 'node24', versionArgs: ['--version'], usable: /^v24\./ },
} satisfies Record<string, Program>;

export type Tool = keyof typeof PROGRAMS;

/** The path of a real program: a usable one on PATH, else conda-forge's, installed on first use. */
export async function tool(name: Tool): Promise<string> {
  const found = usableOnPath(name);
  if (found) return found;
  const { group } = PROGRAMS[name];
  if (group === 'promtool')
    return join(await unpackedPackages(group, ['prometheus']), 'usr/bin', name);
  return join(await condaPrograms(group), fileName(name));
}

/** The folder of a group's programs from conda-forge, installed on first use. */
export async function condaPrograms(group: keyof typeof PACKAGES): Promise<string> {
  return join(await cachedFolder(group, (folder) => install(folder, PACKAGES[group])), 'bin');
}

/** Whether `tool` can succeed on this machine. */
export function isObtainable(name: Tool): boolean {
  const { group } = PROGRAMS[name];
  const installer = group === 'promtool' ? 'apt-get' : 'micromamba';
  return isCached(group) || Boolean(onPath(installer) ?? usableOnPath(name));
}

export function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}

function fileName(name: Tool): string {
  return name === 'node24' ? 'node' : name;
}

function usableOnPath(name: Tool): string | undefined {
  const path = onPath(fileName(name));
  if (!path) return undefined;
  const { versionArgs, usable } = PROGRAMS[name];
  const { output, status } = spawnSync(path, versionArgs, { encoding: 'utf8' });
  return status === 0 && usable.test(output.join('')) ? path : undefined;
}

function install(prefix: string, packages: string[]): Promise<string> {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  // All prefixes share micromamba's package cache.
  return exclusively('micromamba', () =>
    run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages]),
  );
}
