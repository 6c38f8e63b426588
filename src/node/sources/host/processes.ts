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
const NODE_PROGRAM = /^(?:kubelet|kubeadm|containerd|crio|k3s(?:-\w+)?|rke2)$/;
const TIME_SERVICE = /^(?:chronyd|ntpd|systemd-timesyn(?:cd)?)$/;
const USER_ID = /^Uid:\s+(\d+)/m;
/** A process in a container has a second id there. */
const IN_CONTAINER = /^NSpid:\s+\d+\s+\d/m;

function statusOf(files: HostFiles, folder: string): string {
  return files.text(`${folder}/status`) ?? '';
}

/** Any user can call a process kubelet, and its flags would choose what is read and dialled. */
function isOfRoot(files: HostFiles, folder: string): boolean {
  const [user = '0', ofInit] = [folder, '/proc/1'].map(
    (each) => USER_ID.exec(statusOf(files, each))?.[1],
  );
  // Seen from outside its user namespace, root has another id.
  return user === '0' || user === ofInit;
}

/** The node's programs that run, or undefined where /proc does not show them. */
export function readProcesses(files: HostFiles): HostProcess[] | undefined {
  const folders = files.list('/proc', PROCESS_ID);
  // With hidepid, a user sees only their own.
  if (!folders.includes('/proc/1')) return undefined;
  return folders.flatMap((folder) => {
    const comm = `${folder}/comm`;
    const name = files.attempt(comm, (access) => access.firstLine(comm))?.trim() ?? '';
    const isOfInterest = NODE_PROGRAM.test(name) || TIME_SERVICE.test(name);
    if (!isOfInterest || IN_CONTAINER.test(statusOf(files, folder))) return [];
    // K3s rewrites its command line to one word, "k3s server".
    const [command, ...args] = (files.bytes(`${folder}/cmdline`)?.toString() ?? '').split(/[\0 ]/);
    const program = posix.basename(command ?? '');
    const isTrusted = TIME_SERVICE.test(program) || isOfRoot(files, folder);
    return program && isTrusted ? [{ program, folder, args }] : [];
  });
}
