import type { KubeObject } from '../objects.js';
import { isNetworkAgent } from './network-agents.js';
import { isSystemNamespace } from './pods.js';

export const RANCHER_AGENT = /^cattle-(?:cluster|node)-agent-/;

const ESSENTIAL_PODS: [role: string, name: RegExp][] = [
  ["Rancher's agent", RANCHER_AGENT],
  [
    'The network agent',
    /^(?:rke2-)?(?:kube-flannel|calico-node|canal|cilium|weave-net|kube-proxy|ovnkube-node|sdn)-(?!operator|controller)/,
  ],
  ["The cluster's DNS", /^(?!.*autoscaler)(?:rke2-)?(?:coredns|kube-dns|dns-default)-/],
];

/** OpenShift's operators that call the internet, and so fail on every disconnected cluster. */
export const ONLINE_OPERATORS = new Set(['insights', 'marketplace', 'openshift-samples']);

/** What the pod is, if it is outside the control plane and nodes cannot do without it. */
export function essentialRoleOf(pod: KubeObject): string | undefined {
  const { name, namespace } = pod;
  if (isNetworkAgent(pod)) return 'The network agent';
  if (!isSystemNamespace(namespace)) return undefined;
  return ESSENTIAL_PODS.find(([, pattern]) => pattern.test(name))?.[0];
}
