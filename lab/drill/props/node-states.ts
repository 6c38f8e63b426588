import type { MachineName } from '../../site/network.js';
import type { Site } from '../../site/site.js';

export const CONTAINERD_CONFIG = '/etc/containerd/config.toml';
export const KUBELET_CONFIG = '/var/lib/kubelet/config.yaml';

/** `state` is as `kubectl wait` takes it, such as `Ready=Unknown`. */
export function awaitCondition({ plane }: Site, node: MachineName, state: string): Promise<void> {
  return plane.until(`kubectl wait node/${node} --for=condition=${state} --timeout=20s`);
}

export function awaitWarning({ plane }: Site, text: string): Promise<void> {
  return plane.until(`kubectl get events -A --field-selector type=Warning | grep -F '${text}'`);
}

/** Replaces the system pods of a node, as an update of their DaemonSets would. */
export async function replaceSystemPods(site: Site, node: MachineName): Promise<void> {
  const pods = `-l 'k8s-app=kube-proxy' --field-selector spec.nodeName=${node}`;
  await site.kubectl(`-n kube-system delete pods ${pods} --wait=false`);
}

/** The node has to pull kube-proxy's image again, as after an upgrade. */
export async function forcePull(site: Site, node: MachineName): Promise<void> {
  await site.machine(node).sh(`images=$(ctr -n k8s.io images ls)
    digest=$(echo "$images" | awk '/kube-proxy:/ { print $3 }')
    ctr -n k8s.io images rm $(echo "$images" | grep -F $digest | cut -d' ' -f1)`);
  await replaceSystemPods(site, node);
}
