import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from '../../src/core/support/collections.js';
import type { Workspace } from '../machine/workspace.js';

const CONTROLLERS = ['cpu', 'cpuacct', 'cpuset', 'memory', 'devices', 'freezer', 'blkio', 'pids'];
/** How /proc names the hierarchies that have no controller, by their folders. */
const OF_SYSTEMD: Record<string, string> = { systemd: 'name=systemd', unified: '' };

/** For `sh -c`: runs its arguments in the cgroups that $CGROUPS lists. */
export const ENTER_CGROUPS =
  'for cgroup in $CGROUPS; do echo $$ >"$cgroup/cgroup.procs"; done; exec "$@"';

/** New cgroups below this process's own, so that a node stays within its limits. */
export function createCgroups(workspace: Workspace, name: string): string[] {
  const mounted = Object.keys(OF_SYSTEMD).filter((each) => existsSync(`/sys/fs/cgroup/${each}`));
  const folders = unique([...CONTROLLERS, ...mounted].map((each) => join(ownCgroup(each), name)));
  for (const folder of folders) {
    mkdirSync(folder, { recursive: true });
    workspace.record({ kind: 'cgroup', name: folder });
  }
  // A new cpuset is empty, and no process can enter it.
  const cpuset = ownCgroup('cpuset');
  for (const setting of ['cpuset.cpus', 'cpuset.mems']) {
    writeFileSync(join(cpuset, name, setting), readFileSync(join(cpuset, setting)));
  }
  return folders;
}

function ownCgroup(controller: string): string {
  const memberships = readFileSync('/proc/self/cgroup', 'utf8')
    .split('\n')
    .map((line) => line.split(':'));
  const listed = OF_SYSTEMD[controller] ?? controller;
  const own = memberships.find(([, controllers]) => controllers?.split(',').includes(listed));
  return realpathSync(join('/sys/fs/cgroup', controller, own?.[2] ?? ''));
}
