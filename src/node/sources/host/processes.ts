import { posix } from 'node:path';
import type { HostFiles } from './files.js';

export interface HostProcess {
  program: string;
  /** In /proc. */
  folder: string;
  /** They may hold a token: derive from them, and never record them. */
  args: string[];
}

const PROCESS_ID = /^\d+$/;
const OF_INTEREST =
  /^(?:kubelet|kubeadm|containerd|crio|k3s(?:-\w+)?|rke2|chronyd|ntpd|systemd-timesyn)$/;
/** A process in a container has a second id there. */
const IN_CONTAINER = /^NSpid:\s+\d+\s+\d/m;

/** The node's programs that run, or undefined where /proc does not show them. */
export function readProcesses(files: HostFiles): HostProcess[] | undefined {
  const folders = files.list('/proc', PROCESS_ID);
  // With hidepid, a user sees only their own.
  if (!folders.includes('/proc/1')) return undefined;
  return folders.flatMap((folder) => {
    const comm = `${folder}/comm`;
    const name = files.attempt(comm, (access) => access.firstLine(comm))?.trim() ?? '';
    if (!OF_INTEREST.test(name) || IN_CONTAINER.test(files.text(`${folder}/status`) ?? ''))
      return [];
    // K3s rewrites its command line to one word, "k3s server".
    const [command, ...args] = (files.bytes(`${folder}/cmdline`)?.toString() ?? '').split(/[\0 ]/);
    return command ? [{ program: posix.basename(command), folder, args }] : [];
  });
}
