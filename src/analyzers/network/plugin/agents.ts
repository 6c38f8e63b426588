import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { listAt, textAt } from '../../../core/snapshot/fields.js';
import { DAEMON_SET, EVENT, LEASE, NAMESPACE, NODE, POD } from '../../../core/snapshot/kinds.js';
import {
  conditionOf,
  isBeingDeleted,
  labelOf,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { isNetworkAgent, podSpecOf } from '../../../core/snapshot/objects/network-agents.js';
import { nodeOfPod } from '../../../core/snapshot/objects/pods.js';
import { groupBy } from '../../../core/support/collections.js';
import { oncePer } from '../../../core/support/once-per.js';
import { podsOf, WORKLOAD_KINDS } from '../../shared/workloads/workloads.js';

export const NETWORK_KINDS = [...WORKLOAD_KINDS, NODE, POD, EVENT, LEASE, NAMESPACE];

/** These add to a pod network, and make none. */
const ONLY_HELPS =
  /kube-proxy|multus|istio|linkerd|kuma|consul|whereabouts|sriov|cni-plugins|envoy/;
const NO_CONFIGURATION =
  /NetworkPluginNotReady|network plugin is not ready|cni config uninitialized/;

export function isOfPlugin(object: KubeObject, { programs }: ClusterView): boolean {
  const isKnown = programs.essential(object.name)?.stage === 'network';
  const isAgent =
    isNetworkAgent(object) || (isKnown && !/operator|typha|controller/.test(object.name));
  return isAgent && !ONLY_HELPS.test(object.name);
}

export const pluginsIn = oncePer((cluster: ClusterView) =>
  cluster.objects(DAEMON_SET).filter((one) => !isBeingDeleted(one) && isOfPlugin(one, cluster)),
);

/** Its network plugin and kube-proxy are mostly services of the machine. Linux's pods cannot run there. */
export function isWindows(node: KubeObject): boolean {
  return labelOf(node, 'kubernetes.io/os') === 'windows';
}

export const pluginPodsByNode = oncePer((cluster: ClusterView) =>
  groupBy(
    pluginsIn(cluster).flatMap((plugin) => podsOf(plugin, cluster)),
    nodeOfPod,
  ),
);

/** The condition of a node whose runtime works, and has no network configuration. */
export function lackOfNetwork(node: KubeObject) {
  const ready = conditionOf(node, 'Ready');
  const { message = '' } = ready ?? {};
  const isOnlyFault = NO_CONFIGURATION.test(message) && !/runtime is down|PLEG/.test(message);
  return ready?.status === 'False' && isOnlyFault ? ready : undefined;
}

/** Its name and its images, by which a product is known under any release's name. */
export function marksOf({ name, body }: KubeObject): string {
  const images = listAt(podSpecOf(body), 'containers').map((one) => textAt(one, 'image'));
  return [name, ...images].join(' ');
}
