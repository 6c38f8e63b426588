import type { Machine } from '../../site/machine.js';

export type StaticPod = 'etcd' | 'kube-apiserver' | 'kube-controller-manager' | 'kube-scheduler';

export const ETCDCTL = `etcdctl --cacert=/etc/kubernetes/pki/etcd/ca.crt \\
  --cert=/etc/kubernetes/pki/etcd/healthcheck-client.crt \\
  --key=/etc/kubernetes/pki/etcd/healthcheck-client.key`;

export function manifestOf(pod: StaticPod): string {
  return `/etc/kubernetes/manifests/${pod}.yaml`;
}

const runs = (pod: StaticPod) => `pgrep -f '^${pod} '`;

export function awaitExit(machine: Machine, pod: StaticPod): Promise<void> {
  return machine.until(`! ${runs(pod)}`);
}

/** As operators do it: the manifest is moved to root's home. */
export async function stopPod(machine: Machine, pod: StaticPod): Promise<void> {
  await machine.sh(`mv ${manifestOf(pod)} /root/`);
  await awaitExit(machine, pod);
}

export async function startPod(machine: Machine, pod: StaticPod): Promise<void> {
  await machine.sh(`mv /root/${pod}.yaml ${manifestOf(pod)}`);
}

export async function restartPod(machine: Machine, pod: StaticPod): Promise<void> {
  await stopPod(machine, pod);
  await startPod(machine, pod);
}

export function addFlag(machine: Machine, pod: StaticPod, flag: string): Promise<void> {
  return machine.edit(manifestOf(pod), `    - ${pod}\n`, `    - ${pod}\n    - ${flag}\n`);
}

export function removeFlag(machine: Machine, pod: StaticPod, flag: string): Promise<void> {
  return machine.edit(manifestOf(pod), `    - ${flag}\n`, '');
}

export function awaitLogLine(machine: Machine, pod: StaticPod, pattern: string): Promise<void> {
  return machine.until(`grep -rqE -e '${pattern}' /var/log/pods/kube-system_${pod}-*`);
}
