/** A workload that the cluster needs, and that no node may run. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { claimOf } from '../../core/diagnosis/health/objects/trouble.js';
import { objectSubject, proven, type Observation } from '../../core/diagnosis/observation.js';
import { NODE } from '../../core/snapshot/kinds.js';
import { conditionOf, isReady, kindAndName, type KubeObject } from '../../core/snapshot/objects.js';
import { podSpecOf } from '../../core/snapshot/objects/network-agents.js';
import { isControlPlane } from '../../core/snapshot/objects/nodes.js';
import { replicasOf } from '../../core/snapshot/objects/replicas.js';
import { unique } from '../../core/support/collections.js';
import { listed } from '../../core/support/wording.js';
import { dueTo } from '../shared/consequences.js';
import { placementSteps } from '../shared/workloads/placement-steps.js';
import { describeExclusion, exclusionOf } from '../shared/workloads/placement.js';
import { isBeingApplied, podsOf, workloadsIn } from '../shared/workloads/workloads.js';
import { isNeeded } from './needed.js';
import { ADMISSION_READS } from './reads.js';

/** Guards against input from which the tolerations were left out. */
const SCHEDULER_AGREES = {
  taint: /taint/,
  selector: /affinity|selector/,
  affinity: /affinity|selector/,
};

function judge(workload: KubeObject, cluster: ClusterView): Observation[] {
  const pod = podsOf(workload, cluster).find(
    (one) => !one.partial && conditionOf(one, 'PodScheduled')?.reason === 'Unschedulable',
  );
  if (!pod) return [];
  const { message = '', since } = conditionOf(pod, 'PodScheduled') ?? {};
  const nodes = cluster.objects(NODE);
  const exclusions = nodes.flatMap((node) => exclusionOf(podSpecOf(pod.body), node) ?? []);
  if (exclusions.length < nodes.length || isBeingApplied(since, cluster)) return [];
  // What keeps it off the workers is the fault: the control plane's taint is meant.
  const worker = nodes.findIndex((node) => !isControlPlane(node));
  const exclusion = exclusions[Math.max(worker, 0)];
  if (!exclusion || !SCHEDULER_AGREES[exclusion.by].test(message)) return [];

  const lacksWorkers = worker < 0 && exclusion.by === 'taint';
  const reasons = listed(unique(exclusions.map(describeExclusion)));
  const summary = `No node can run ${kindAndName(workload)}: it ${reasons}${lacksWorkers ? ', and there is no worker' : ''}`;
  const tainted = nodes.filter(
    (_, index) =>
      exclusion.by === 'taint' && JSON.stringify(exclusions[index]) === JSON.stringify(exclusion),
  );
  const fix = lacksWorkers ? undefined : placementSteps(workload, exclusion, tainted);
  return [
    {
      symptom: `${kindAndName(pod)} is not scheduled`,
      subject: objectSubject(pod),
      evidence: [claimOf(pod, `is Pending: ${message}`)],
      suspect: proven('api/pod-fits-no-node', summary, { fix }),
      // While the first node has no network, that is the fault to mend.
      ...dueTo(lacksWorkers ? nodes.filter((node) => !isReady(node)).map(objectSubject) : []),
      isContained: true,
      severity: lacksWorkers && cluster.isYoung(since) ? 'warning' : 'error',
    },
  ];
}

const unplacedPods: Check = {
  id: 'admission.unplaced-pods',
  reads: ADMISSION_READS,
  run(cluster) {
    if (!cluster.hasAll(NODE)) return [];
    return workloadsIn(cluster)
      .filter((workload) => workload.kind !== 'DaemonSet' && replicasOf(workload)?.ready === 0)
      .filter((workload) => isNeeded(workload, cluster))
      .flatMap((workload) => judge(workload, cluster));
  },
};

export default { checks: [unplacedPods] };
