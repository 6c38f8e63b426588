import type { Part } from '../../core/snapshot/facts/control-plane.js';
import { bareHost, isLoopback } from '../../core/support/addresses.js';
import { step } from '../../core/support/steps.js';
import { shellWord } from '../../core/support/wording.js';

export function readingOfNode(node: string | undefined): string {
  const destination = node ? shellWord(`USER@${node}`) : 'USER@<node>';
  return step('Its node shows why', `unstick diagnose --ssh ${destination}`);
}

export function readingOfServer(server: string): string {
  const host = bareHost(new URL(server).hostname);
  if (isLoopback(host))
    return step('Its node shows why. Run this there', 'sudo unstick diagnose --host');
  const purpose =
    'Its node shows why. If this address is a load balancer, name a control-plane node';
  return step(purpose, `unstick diagnose --ssh ${shellWord(`USER@${host}`)}`);
}

/** The kubelet looks at its manifests every 20 seconds. It takes no order to restart a static pod. */
export function restartCommands(...parts: Part[]): string[] {
  const files = parts.map((part) => `${part}.yaml`).join(' ');
  // People keep copies in /etc/kubernetes: none may be overwritten, or be moved in after a failure.
  const away = `cd /etc/kubernetes/manifests && mv --backup=numbered ${files} ..`;
  return [`sudo sh -c '${away} && sleep 30 && cd .. && mv ${files} manifests/'`];
}
