/** Follows a Service without a ready pod down to its pods, or to the workload that should make them. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import {
  eventsOf,
  standingWarnings,
  tellingWarning,
} from '../../../core/diagnosis/health/objects/events.js';
import {
  failingSince,
  restartsOf,
  statedError,
} from '../../../core/diagnosis/health/objects/pod-state.js';
import {
  claimOf,
  describeStep,
  kubectl,
  nameWord,
} from '../../../core/diagnosis/health/objects/trouble.js';
import { nodeSubject, objectSubject } from '../../../core/diagnosis/observation.js';
import { textAt } from '../../../core/snapshot/fields.js';
import { NODE } from '../../../core/snapshot/kinds.js';
import {
  conditionOf,
  createdAt,
  isReady,
  kindAndName,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { podStatus } from '../../../core/snapshot/objects/pods.js';
import { replicasOf } from '../../../core/snapshot/objects/replicas.js';
import { step } from '../../../core/support/steps.js';
import { shortened } from '../../../core/support/wording.js';
import { refusalOf } from '../../shared/workloads/refusals.js';
import { commandOn, isBeingApplied } from '../../shared/workloads/workloads.js';
import type { Outage } from './outage.js';

const LONGEST_REASON = 160;
const WILL_NOT_PASS = /BackOff|Err|Invalid/;

function leaseOf(name: string) {
  return { kind: 'Lease', namespace: 'kube-system', name };
}

/** What else must be at fault, if it is failing too. */
function beneath(pod: KubeObject, cluster: ClusterView) {
  const node = textAt(pod.body, 'spec.nodeName');
  if (node) return isReady(cluster.object(NODE, node)) ? [] : [nodeSubject(node)];
  if (!conditionOf(pod, 'PodScheduled')) return [leaseOf('kube-scheduler')];
  return cluster
    .objects(NODE)
    .filter((one) => !isReady(one))
    .map(objectSubject);
}

function unreadyPod(pod: KubeObject, cluster: ClusterView): Outage {
  const status = podStatus(pod);
  const reason =
    statedError(pod)?.error ?? tellingWarning(standingWarnings(eventsOf(pod, cluster)))?.message;
  const state =
    status === 'Running'
      ? 'is not ready'
      : `is ${WILL_NOT_PASS.test(status) ? 'in ' : ''}${status}`;
  const since = failingSince(pod, cluster.now) ?? createdAt(pod);
  const isStuck =
    WILL_NOT_PASS.test(status) || conditionOf(pod, 'PodScheduled')?.status === 'False';
  const logs = kubectl(pod, `logs ${nameWord(pod)} --all-containers --tail=100`);
  const hasRun = restartsOf(pod) > 0 || status === 'Running';
  return {
    why: `its pod ${pod.name} ${state}${reason ? ` (${shortened(reason, LONGEST_REASON)})` : ''}`,
    // So that a cause which is known of the pod is not outranked.
    certainty: 'likely',
    evidence: [claimOf(pod, [state, reason].filter(Boolean).join(': '))],
    isSettling: isStuck ? isBeingApplied(since, cluster) : cluster.isYoung(since),
    dueTo: [objectSubject(pod), ...beneath(pod, cluster)],
    fix: [
      hasRun
        ? step('Get its pod running. Its log says why it fails', `${logs} | unstick diagnose -`)
        : describeStep('Get its pod running. Its events say what it waits for', pod),
    ],
  };
}

function withoutPods(workload: KubeObject, cluster: ClusterView): Outage {
  const name = kindAndName(workload);
  const refusal = refusalOf(workload, cluster);
  if (refusal) {
    return {
      why: `the pods of ${name} are refused (${shortened(refusal.message, LONGEST_REASON)})`,
      certainty: 'proven',
      evidence: [refusal.evidence],
      isSettling: isBeingApplied(refusal.since, cluster),
      dueTo: [objectSubject(workload)],
      fix: [describeStep('Remove what refuses its pods', workload)],
    };
  }
  if (replicasOf(workload)?.wanted === 0 && workload.kind !== 'DaemonSet') {
    return {
      why: `${name} is scaled to zero`,
      certainty: 'proven',
      evidence: [claimOf(workload, 'wants 0 replicas')],
      fix: [step('Start it again', commandOn(workload, 'scale', '--replicas=1'))],
    };
  }
  const since = conditionOf(workload, 'Available')?.since ?? createdAt(workload);
  return {
    why: `${name} has no pod`,
    certainty: 'likely',
    evidence: [claimOf(workload, 'has no pod')],
    isSettling: cluster.isYoung(since),
    dueTo: [objectSubject(workload), leaseOf('kube-controller-manager')],
    fix: [describeStep('See why it makes no pod', workload)],
  };
}

/** Undefined when there is neither a pod nor a workload. */
export function whyNoPodServes(pods: KubeObject[], workloads: KubeObject[], cluster: ClusterView) {
  const pod = pods.find(
    ({ body }) => !/^(?:Succeeded|Failed)$/.test(textAt(body, 'status.phase') ?? ''),
  );
  if (pod) return unreadyPod(pod, cluster);
  const workload = workloads.find((one) => replicasOf(one)?.wanted) ?? workloads[0];
  return workload && withoutPods(workload, cluster);
}
