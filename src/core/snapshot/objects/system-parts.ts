import { anyOf } from '../../support/patterns.js';
import type { Fields } from '../fields.js';
import { isNetworkAgent } from './network-agents.js';
import { isSystemNamespace } from './pods.js';

const SYSTEM_NAME = anyOf([
  /^(?:kube-(?:apiserver|controller|scheduler|proxy|flannel|router|vip)|etcd(?:-|$))/,
  /^(?:rke2-|coredns|kube-dns|dns-default|metrics-server|local-path-|helm-install-|konnectivity-)/,
  /^(?:calico-|cilium|tigera-|canal-|weave-net|antrea-|aws-node|kindnet|ovnkube-|multus)/,
  /^(?:rancher\b|cattle-|fleet-|harvester\b|hvst-upgrade-|router-default|cap[a-z]{1,4}-.*controller)/,
  /^machine-(?:api|config|approver)|cloud-(?:controller|provider)/,
]);
const MORE_NAMESPACES =
  /^(?:(?:longhorn|metallb|eksa|rke2-[\w-]+)-system|system-upgrade|karpenter|ingress-nginx|local-path-storage)$/;
/** Installed beside the machinery, which works without them. */
const OPTIONAL_NAMESPACE =
  /monitoring|prometheus|logging|dashboard|marketplace|insights|samples|gitops|pipelines|-operators\b/;

/** Whether a cluster needs a pod or a workload. Where a table shows no namespace, its name decides. */
export function isSystemPart(part: { name: string; namespace?: string; body?: Fields }): boolean {
  const { name, namespace } = part;
  if (isNetworkAgent(part)) return true;
  if (!namespace) return SYSTEM_NAME.test(name);
  const isOwn = isSystemNamespace(namespace) || MORE_NAMESPACES.test(namespace);
  return isOwn && !OPTIONAL_NAMESPACE.test(namespace);
}
