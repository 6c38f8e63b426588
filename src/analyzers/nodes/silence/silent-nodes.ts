import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { LEASES, NODE_LEASES } from '../../../core/diagnosis/health/objects/leases.js';
import { isAwayOnPurpose } from '../../../core/diagnosis/health/objects/nodes.js';
import { timeAt } from '../../../core/snapshot/fields.js';
import { LEASE, NODE } from '../../../core/snapshot/kinds.js';
import { conditionOf, type KubeObject } from '../../../core/snapshot/objects.js';
import { isSilent } from '../../../core/snapshot/objects/nodes.js';

export function lastHeardFrom(node: KubeObject, cluster: ClusterView): number | undefined {
  const lease = cluster.object(LEASE, node.name, NODE_LEASES);
  return timeAt(lease?.body, 'spec.renewTime') ?? conditionOf(node, 'Ready')?.since;
}

/** While the controller manager is down, a Node stays Ready and only its Lease tells. */
export function silentNodes(cluster: ClusterView): KubeObject[] {
  const overdue = new Set(
    [...LEASES.run(cluster)].flatMap((sign) => (sign.type === 'trouble' && sign.node) || []),
  );
  return cluster
    .objects(NODE)
    .filter((node) => isSilent(node) || overdue.has(node.name))
    .filter((node) => conditionOf(node, 'Ready')?.reason !== 'NodeStatusNeverUpdated')
    .filter((node) => !isAwayOnPurpose(node, cluster));
}
