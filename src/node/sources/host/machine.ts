import { posix } from 'node:path';
import type { Disk, Machine } from '../../../core/snapshot/facts/host.js';
import { isLoopback } from '../../../core/support/addresses.js';
import { unique, uniqueBy } from '../../../core/support/collections.js';
import { KIB } from '../../../core/support/sizes.js';
import type { HostFiles } from './files.js';
import type { HostProcess } from './processes.js';

const PROCESSOR = /^processor\s*:/gm;
const MEMORY = /^MemTotal:\s+(\d+) kB/m;
const NAMESERVER = /^nameserver\s+(\S+)/gm;
const LOCAL_ADDRESS = /([\d.]{7,15})\n +\/32 host LOCAL/g;
/** With IPVS, every Service's address is one. */
const MOST_ADDRESSES = 100;
const TIME_SERVICES = ['chronyd', 'ntpd', 'systemd-timesyncd'];
const DATA_FOLDERS = [
  '/var/lib/kubelet',
  '/var/lib/containerd',
  '/var/lib/rancher',
  '/var/lib/etcd',
];

function rowsOf(text: string | undefined): string[][] | undefined {
  return text
    ?.split('\n')
    .filter(Boolean)
    .map((line) => line.trim().split(/\s+/));
}

function cgroupsOf(files: HostFiles): Machine['cgroups'] {
  const unified = files.text('/sys/fs/cgroup/cgroup.controllers');
  if (unified !== undefined) return { version: 2, controllers: rowsOf(unified)?.flat() ?? [] };
  // On a version 2 kernel, /proc/cgroups leaves out controllers that work.
  if (files.list('/sys/fs/cgroup').length === 0) return undefined;
  const enabled = rowsOf(files.text('/proc/cgroups'))?.filter((row) => row[3] === '1');
  return enabled && { version: 1, controllers: enabled.map(([name = '']) => name) };
}

function modulesOf(files: HostFiles): Machine['modules'] {
  const folder = `/lib/modules/${files.text('/proc/sys/kernel/osrelease')?.trim()}`;
  const installed = files.text(`${folder}/modules.dep`);
  const stateOf = (name: string, isInUse: boolean) => {
    if (isInUse || files.exists(`/sys/module/${name}`)) return 'loaded';
    if (installed === undefined) return 'unknown';
    return installed.includes(`/${name}.ko`) ? 'not loaded' : 'missing';
  };
  // A module that is built into the kernel shows only by what it provides.
  return {
    overlay: stateOf('overlay', !!files.text('/proc/filesystems')?.includes('overlay')),
    br_netfilter: stateOf('br_netfilter', files.exists('/proc/sys/net/bridge')),
  };
}

function hasDefaultRoute(files: HostFiles): boolean | undefined {
  const [v4, v6] = ['route', 'ipv6_route'].map((name) => rowsOf(files.text(`/proc/net/${name}`)));
  return (
    v6?.some((row) => row[1] === '00' && row.at(-1) !== 'lo') ||
    v4?.some((row) => row[1] === '00000000' && row[7] === '00000000')
  );
}

export function ownAddresses(files: HostFiles): string[] | undefined {
  const table = files.text('/proc/net/fib_trie');
  const local = table && [...table.matchAll(LOCAL_ADDRESS)].map(([, address = '']) => address);
  return local
    ? unique(local)
        .filter((address) => !isLoopback(address))
        .slice(0, MOST_ADDRESSES)
    : undefined;
}

/** The folder itself or, until it is made, the one that will hold it. */
export function nearestFolder(files: HostFiles, path: string): string {
  const parent = posix.dirname(path);
  return parent === path || files.exists(path) ? path : nearestFolder(files, parent);
}

function deviceOf(files: HostFiles, path: string): bigint | undefined {
  return files.attempt(path, (access) => access.status(path).device);
}

export function isRotational(files: HostFiles, path: string): boolean | undefined {
  const device = deviceOf(files, path) ?? 0n;
  const major = (device >> 8n) & 0xfffn;
  const minor = (device & 0xffn) | ((device >> 12n) & 0xffffff00n);
  const block = `/sys/dev/block/${major}:${minor}`;
  // A partition has no queue of its own.
  const flag =
    files.text(`${block}/queue/rotational`) ?? files.text(`${block}/../queue/rotational`);
  return flag === undefined ? undefined : flag.trim() === '1';
}

function disksOf(files: HostFiles): Disk[] {
  const folders = DATA_FOLDERS.map((path) => nearestFolder(files, path));
  return uniqueBy(folders, (path) => deviceOf(files, path)).flatMap((path) => {
    const usage = files.attempt(path, (access) => access.usage(path));
    return usage?.bytes ? { path, ...usage, isRotational: isRotational(files, path) } : [];
  });
}

export function readMachine(files: HostFiles, processes: HostProcess[] | undefined): Machine {
  const resolver = files.text('/etc/resolv.conf');
  return {
    cores: files.text('/proc/cpuinfo')?.match(PROCESSOR)?.length,
    memoryBytes: Number(MEMORY.exec(files.text('/proc/meminfo') ?? '')?.[1]) * KIB || undefined,
    swaps: rowsOf(files.text('/proc/swaps'))
      ?.slice(1)
      .map(([name = '']) => name),
    cgroups: cgroupsOf(files),
    modules: modulesOf(files),
    disks: disksOf(files),
    hasDefaultRoute: hasDefaultRoute(files),
    nameservers:
      resolver === undefined
        ? undefined
        : [...resolver.matchAll(NAMESERVER)].map(([, address = '']) => address),
    timeServices:
      processes &&
      TIME_SERVICES.filter((name) => processes.some(({ program }) => program === name)),
  };
}
