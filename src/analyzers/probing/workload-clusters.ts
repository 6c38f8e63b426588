import type { Planner } from '../../core/diagnosis/planner.js';
import { textAt, timeAt } from '../../core/snapshot/fields.js';
import { conditionsOf, isBeingDeleted, type KubeObject } from '../../core/snapshot/objects.js';
import { MINUTE } from '../../core/support/time.js';
import { CLUSTER, kubeconfigSecretOf, MACHINE } from '../shared/cluster-api/kinds.js';
import { awaitsNode, clusterNameOf } from '../shared/cluster-api/machine-fields.js';

/** The first is v1beta1's, and v1beta2 has both. */
const NODE_CONDITIONS = ['NodeHealthy', 'NodeReady'];
const WAITS_FOR_NODE = /^(?:Draining(?:Node|Failed)?|WaitingForVolumeDetach)$/;

function hasNodeTrouble(machine: KubeObject): boolean {
  const isUnhealthy = conditionsOf(machine).some(
    ({ type, status }) => NODE_CONDITIONS.includes(type) && status !== 'True',
  );
  return awaitsNode(machine) || (isUnhealthy && !isBeingDeleted(machine));
}

/** Only its own cluster shows what holds a drain or a volume. */
function isHeldByNode(machine: KubeObject, now: number): boolean {
  const since = timeAt(machine.body, 'metadata.deletionTimestamp') ?? now;
  const waits = conditionsOf(machine).some(({ reason = '' }) => WAITS_FOR_NODE.test(reason));
  return waits && now - since > MINUTE;
}

/** Rancher's kubeconfigs name its own Service, which only its pods can reach. */
function isRanchers(workload: KubeObject | undefined): boolean {
  return textAt(workload?.body, 'spec.controlPlaneRef.kind') === 'RKEControlPlane';
}

/** A kubeconfig is an administrator's credential, so only a troubled cluster's is read. */
const WORKLOAD_CLUSTER_PLANNER: Planner = {
  id: 'live.workload-clusters',
  reads: { kinds: [MACHINE, CLUSTER] },
  *plan(cluster) {
    for (const machine of cluster.objects(MACHINE)) {
      if (!hasNodeTrouble(machine) && !isHeldByNode(machine, cluster.now)) continue;
      const name = clusterNameOf(machine);
      const { namespace } = machine;
      if (!name || !namespace || isRanchers(cluster.object(CLUSTER, name, namespace))) continue;
      yield {
        type: 'cluster',
        name,
        aliases: [`${namespace}/${name}`],
        through: { secret: kubeconfigSecretOf(name), namespace, key: 'value' },
      };
    }
  },
};

export default { planners: [WORKLOAD_CLUSTER_PLANNER] };
