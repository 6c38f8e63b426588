import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import type { Machine, Outcome } from './machine.js';
import { API_HOST, REGISTRY } from './network.js';
import { COREDNS_TAG, ETCD_TAG } from './registry.js';

export const KUBEADM_CONFIG = '/root/kubeadm.yaml';

const API_VERSION = 'kubeadm.k8s.io/v1beta4';

/** All else is kubeadm's default. */
export function initConfiguration(kubernetesVersion: string): string {
  const documents = [
    {
      apiVersion: API_VERSION,
      kind: 'ClusterConfiguration',
      kubernetesVersion,
      controlPlaneEndpoint: `${API_HOST}:6443`,
      imageRepository: REGISTRY,
      encryptionAlgorithm: 'ECDSA-P256',
      networking: { podSubnet: '10.244.0.0/16' },
      dns: { imageTag: COREDNS_TAG },
      etcd: { local: { imageTag: ETCD_TAG } },
    },
    {
      apiVersion: 'kubelet.config.k8s.io/v1beta1',
      kind: 'KubeletConfiguration',
      // The machines share one disk, and root may lack the right to lower this score.
      imageGCHighThresholdPercent: 100,
      evictionHard: { 'memory.available': '100Mi', 'nodefs.available': '200Mi' },
      oomScoreAdj: 0,
    },
    {
      apiVersion: 'kubeproxy.config.k8s.io/v1alpha1',
      kind: 'KubeProxyConfiguration',
      // The table's size belongs to the shared kernel.
      conntrack: { maxPerCore: 0 },
      oomScoreAdj: 0,
    },
  ];
  return documents.map((document) => dump(document)).join('---\n');
}

/** What an administrator does after `kubeadm init`. The manifests stay in root's home. */
export async function finishInit(plane: Machine): Promise<void> {
  for (const name of ['network-plugin.yaml', 'shop.yaml']) {
    const manifest = await readFile(join(import.meta.dirname, 'manifests', name));
    await plane.write(`/root/${name}`, manifest);
  }
  // conda-forge's CoreDNS is older than the cache's `disable`.
  await plane.sh(`mkdir -p .kube; ln -sf /etc/kubernetes/admin.conf .kube/config
    kubectl -n kube-system get configmap coredns -o yaml | sed '/ disable /d' | kubectl replace -f -
    kubectl apply -f network-plugin.yaml`);
}

/** As `kubeadm token create` prints it. */
export async function joinCommand(plane: Machine, role?: 'control-plane'): Promise<string> {
  const upload = 'kubeadm init phase upload-certs --upload-certs --config kubeadm.yaml | tail -1';
  const key = role ? `--certificate-key "$(${upload})"` : '';
  return (await plane.sh(`kubeadm token create --print-join-command ${key}`)).trim();
}

export function mustSucceed({ status, output }: Outcome): void {
  if (status !== 0) throw new Error(`It exited with ${status}:\n${output.slice(-3000)}`);
}
