import type { Machine, NodeSetup } from '../../../core/snapshot/facts/host.js';
import { shortened } from '../../../core/support/wording.js';
import type { Access } from './access/access.js';
import { HostFiles } from './files.js';
import { cloudInitInstalledNode } from './logs.js';
import { ownAddresses, readMachine } from './machine.js';
import { readProcesses, type HostProcess } from './processes.js';
import type { Installation, Target } from './setup/installation.js';
import { readK3s } from './setup/k3s.js';
import { readKubelet } from './setup/kubelet.js';
import { readSystemAgent } from './setup/system-agent.js';

const LONGEST_NAME = 253;

/** A machine, and what is installed on it. */
export interface Host {
  files: HostFiles;
  processes?: HostProcess[];
  installation?: Installation;
  machine: Machine;
  setup: NodeSetup;
  targets: Target[];
}

/** Of several, the one that runs; the others are left over from earlier attempts. */
function installationOf(files: HostFiles, processes: HostProcess[] | undefined) {
  const found = [
    readK3s('rke2', files, processes),
    readK3s('k3s', files, processes),
    readKubelet(files, processes),
  ];
  return (
    found.find((each) => each?.isRunning) ??
    found.find((each) => each?.hasJoined) ??
    found.find(Boolean)
  );
}

function stageOf(
  files: HostFiles,
  installation: Installation | undefined,
  hasAgent: boolean,
): NodeSetup['stage'] {
  if (installation?.hasJoined) return 'joined';
  // The kubelet's credential may be among what this user cannot see.
  if (files.wasRefused) return 'unknown';
  return installation || hasAgent || cloudInitInstalledNode(files) ? 'joining' : 'no-node';
}

function survey(files: HostFiles): Host {
  const processes = readProcesses(files);
  const installation = installationOf(files, processes);
  const agentTargets = readSystemAgent(files);
  const { distribution, role, isRunning, kubelet, containerd, runtime, nodeName } =
    installation ?? {};
  // /proc answers with the reader's own host name, wherever it is mounted.
  const hostName = files.text(
    files.access.mountedAt ? '/etc/hostname' : '/proc/sys/kernel/hostname',
  );
  const name = shortened(
    nodeName ?? (hostName?.trim().toLowerCase() || 'this machine'),
    LONGEST_NAME,
  );
  const addresses = ownAddresses(files);
  const stage = stageOf(files, installation, agentTargets !== undefined);
  return {
    files,
    processes,
    installation,
    machine: readMachine(files, processes),
    setup: { name, addresses, stage, isRunning, distribution, role, kubelet, containerd, runtime },
    targets: [...(installation?.targets ?? []), ...(agentTargets ?? [])],
  };
}

export function openHost(access: Access): Promise<Host> {
  const files = new HostFiles(access);
  return files.settled(() => survey(files));
}
