import { proven, type Observation } from '../../core/diagnosis/observation.js';
import type { Part } from '../../core/snapshot/facts/control-plane.js';
import { step } from '../../core/support/steps.js';
import { NAMES, needs, stageOf } from './parts.js';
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

function renewalSteps(name: string, reader: Part): string[] {
  return [
    'If it is the CA file that was replaced, put the old one back from a backup or another control-plane node, and change nothing else.',
    step(
      `Otherwise, on <node>: back up, have the CA sign the certificate anew, and restart ${NAMES[reader]}`,
      `sudo cp -a /etc/kubernetes "/root/kubernetes-$(date +%s)" && sudo kubeadm certs renew ${name}`,
      ...restartCommands(reader),
    ),
  ];
}

/** For one of kubeadm's certificates. The general advice, to give the client another CA, is wrong here. */
export function signedByAnother(path: string, summary: string): Partial<Observation> {
  const [name, part] = CERTIFICATES.get(path.replace(/^\/etc\/kubernetes\//, '')) ?? [];
  if (!name || !part) return {};
  return {
    suspect: proven('tls/unknown-authority', summary, { fix: renewalSteps(name, part) }),
    shows: undefined,
    placeholders: { part },
    isContained: needs(part, 'kube-apiserver'),
    stop: { stage: stageOf(part), component: part, error: summary, strength: 'reason' },
  };
}
