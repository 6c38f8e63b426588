import type { Part } from '../../core/snapshot/facts/control-plane.js';
import { step } from '../../core/support/steps.js';
import { NAMES } from './parts.js';
import { restartCommands } from './steps.js';

/** By their paths in /etc/kubernetes: kubeadm's name for each, and the part that reads it. */
const CERTIFICATES = new Map<string, [name: string, reader: Part]>([
  ['pki/apiserver.crt', ['apiserver', 'kube-apiserver']],
  ['pki/apiserver-etcd-client.crt', ['apiserver-etcd-client', 'kube-apiserver']],
  ['pki/etcd/server.crt', ['etcd-server', 'etcd']],
  ['pki/etcd/peer.crt', ['etcd-peer', 'etcd']],
  ['controller-manager.conf', ['controller-manager.conf', 'kube-controller-manager']],
  ['scheduler.conf', ['scheduler.conf', 'kube-scheduler']],
]);

/** How to have one of kubeadm's certificates signed anew by the CA beside it. */
export function kubeadmRenewal(path: string): string[] | undefined {
  const [name, reader] = CERTIFICATES.get(path.replace(/^\/etc\/kubernetes\//, '')) ?? [];
  if (!name || !reader) return undefined;
  return [
    'If it is the CA file that was replaced, put the old one back from a backup or another control-plane node, and change nothing else.',
    step(
      `Otherwise, on <node>: back up, have the CA sign the certificate anew, and restart ${NAMES[reader]}`,
      `sudo cp -a /etc/kubernetes "/root/kubernetes-$(date +%s)" && sudo kubeadm certs renew ${name}`,
      ...restartCommands(reader),
    ),
  ];
}
