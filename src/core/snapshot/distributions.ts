import { keysOf } from '../support/collections.js';

/** How a cluster is built or managed, with the words that give each away. */
export const DISTRIBUTIONS = {
  kubeadm: {
    name: 'kubeadm',
    marks: /kubeadm|\[(?:preflight|discovery)\]|\/etc\/kubernetes\/(?:pki|\w+\.conf)/i,
  },
  k3s: { name: 'K3s', marks: /\bk3s/i },
  rke2: { name: 'RKE2', marks: /\brke2|Kubernetes Engine v2/i },
  rancher: { name: 'Rancher', marks: /(?<!\/)rancher(?!\/)|cattle|\[planner\]/i },
  harvester: { name: 'Harvester', marks: /harvester|rancherd/i },
  openshift: {
    name: 'OpenShift',
    marks:
      /openshift|\bokd|(?<![/.])\bCoreOS\b|\brhcos\b|bootkube|kubenswrapper|Bootstrap failed|\/api-int\.|:22623/i,
  },
  'cluster-api': {
    name: 'Cluster API',
    marks: /cluster\.x-k8s\.io|\bcapi\b|ClusterClass|MachinePool/i,
  },
  vsphere: { name: 'vSphere', marks: /vsphere|vcenter|svc-tkg/i },
  rke: {
    name: 'RKE1',
    marks: /\brke(?: up|-tools|1|-network-plugin)|rancher\/hyperkube|\[\w+Plane\]/,
  },
  kubespray: { name: 'Kubespray', marks: /kubespray|\bTASK \[kubernetes\b/i },
  talos: { name: 'Talos', marks: /\btalos/i },
  eks: { name: 'EKS', marks: /\beks(?:ctl)?\b|nodeadm|bottlerocket/i },
  aks: { name: 'AKS', marks: /\baks\b|vmssCSE|azmk8s/i },
  minikube: { name: 'minikube', marks: /minikube/i },
};

export type Distribution = keyof typeof DISTRIBUTIONS;

export const DISTRIBUTION_IDS = keysOf(DISTRIBUTIONS);

/** Their nodes have neither ssh nor systemd. */
export const WITHOUT_SHELL: Distribution[] = ['talos'];

const KUBEADM: Distribution[] = ['kubeadm', 'kubespray'];
/** These install every node themselves, so that no other installer's steps fit. */
const SELF_CONTAINED: Distribution[] = ['rke', 'talos', 'eks', 'aks'];
const INSTALLERS: Distribution[] = [...KUBEADM, 'k3s', 'rke2', 'openshift', ...SELF_CONTAINED];

/** What a cluster of each sort is not built with, unless that is seen too. */
const EXCLUDES: Partial<Record<Distribution, Distribution[]>> = {
  kubeadm: ['k3s', 'rke2', 'openshift', ...SELF_CONTAINED],
  k3s: INSTALLERS,
  rke2: INSTALLERS,
  rancher: [...KUBEADM, 'openshift'],
  openshift: [...INSTALLERS, 'rancher', 'harvester'],
  rke: INSTALLERS,
  talos: INSTALLERS,
  eks: INSTALLERS,
  aks: INSTALLERS,
};

/** Those of `among` that the texts name, in its order. */
export function distributionsIn(
  texts: (string | undefined)[],
  among: readonly Distribution[] = DISTRIBUTION_IDS,
): Distribution[] {
  const text = texts.join('\n');
  return among.filter((id) => DISTRIBUTIONS[id].marks.test(text));
}

export function goesWith(candidate: Distribution, seen: Distribution[]): boolean {
  return seen.includes(candidate) || !seen.some((id) => EXCLUDES[id]?.includes(candidate));
}
