import { DAEMON_SET, DEPLOYMENT, EVENT, NODE, POD, STATEFUL_SET } from '../../../snapshot/kinds.js';
import {
  conditionOf,
  isBeingDeleted,
  isReady,
  kindAndName,
  type KubeObject,
} from '../../../snapshot/objects.js';
import { replicasOf, type Replicas } from '../../../snapshot/objects/replicas.js';
import { isSystemPart } from '../../../snapshot/objects/system-parts.js';
import { groupBy } from '../../../support/collections.js';
import { counted } from '../../../support/wording.js';
import type { ClusterView } from '../../cluster-view.js';
import type { HealthCheck, Trouble } from '../sign.js';
import { componentOfObject, workloadOf } from './components.js';
import { clusterFaultIn, errorIn, eventEvidence, eventsOf } from './events.js';
import { isAwayOnPurpose } from './nodes.js';
import { hasEnded } from './pod-state.js';
import { CLOCK_KINDS, isYoung } from './time.js';
import { claimOf, describeStep, troubleWith } from './trouble.js';

const WORKLOAD_KINDS = new Set([DEPLOYMENT.kind, DAEMON_SET.kind, STATEFUL_SET.kind]);
const CLUSTER_DNS = /^(?:rke2-coredns-rke2-)?(?:coredns|kube-dns)$/;

interface Strength extends Replicas {
  /** How many of its pods are among the objects. */
  pods: number;
}

/** Its controller may not create its pods, so no pod shows the fault. */
export function refused(
  workload: KubeObject,
  claim: string,
  cluster: ClusterView,
): Trouble | undefined {
  const events = eventsOf(workload, cluster).filter(({ reason }) => reason.endsWith('Create'));
  const failure = conditionOf(workload, 'ReplicaFailure');
  const stated = failure?.status === 'True' && {
    source: workload.source,
    isWarning: true,
    reason: failure.reason ?? 'FailedCreate',
    message: failure.message ?? `${kindAndName(workload)} cannot create its pods`,
    about: workload,
    first: failure.since,
  };
  // A description prints the condition without its message.
  const event = (failure?.message ? stated : undefined) || events.at(-1) || stated;
  if (!event || !event.isWarning) return undefined;
  const clusterFault = clusterFaultIn(event);
  if (!clusterFault && !isSystemPart(workload)) return undefined;
  const since = event === stated ? event.first : events.find((one) => one.isWarning)?.first;
  return troubleWith(workload, {
    ...(clusterFault ?? componentOfObject(workload, cluster.programs)),
    ...errorIn(event),
    strength: event === stated && !failure?.message ? 'echo' : 'reason',
    symptom: `${kindAndName(workload)} cannot create its pods`,
    evidence: [eventEvidence(event), claimOf(workload, claim)],
    next: [describeStep('See what refuses its pods', workload)],
    isYoung: isYoung(since, workload, cluster),
  });
}

/** Where its pods are seen, they say whether anything is wrong, and what. */
function isShort(workload: KubeObject, strength: Strength, cluster: ClusterView): boolean {
  const { wanted, ready, pods, isRollingOut } = strength;
  // On a small cluster, spare replicas that must not share a node wait for ever, and do no harm.
  if (workload.kind !== DAEMON_SET.kind) return ready === 0 && pods === 0;
  if (pods > 0 || (isRollingOut && ready > 0)) return false;
  const excused = cluster
    .objects(NODE)
    .filter((node) => isAwayOnPurpose(node, cluster) || isYoung(undefined, node, cluster));
  return ready + excused.length < wanted;
}

function judge(workload: KubeObject, strength: Strength, cluster: ClusterView) {
  const claim = `has ${strength.ready} of ${counted(strength.wanted, 'pod')} ready`;
  const refusal = refused(workload, claim, cluster);
  if (refusal || !isSystemPart(workload) || !isShort(workload, strength, cluster)) return refusal;
  const symptom = `${kindAndName(workload)} ${claim}`;
  return troubleWith(workload, {
    ...componentOfObject(workload, cluster.programs),
    error: symptom,
    strength: 'echo',
    symptom,
    evidence: [claimOf(workload, claim)],
    next: [describeStep('See what its pods lack', workload)],
    isYoung: isYoung(conditionOf(workload, 'Available')?.since, workload, cluster),
  });
}

/** The old pods may serve on while those of a rollout are refused. */
function lacksPods(workload: KubeObject, { ready, wanted }: Replicas): boolean {
  return ready < wanted || conditionOf(workload, 'ReplicaFailure')?.status === 'True';
}

/** Anything else may be scaled to zero. */
function switchedOffDns(workload: KubeObject, cluster: ClusterView): Trouble[] {
  if (!CLUSTER_DNS.test(workload.name) || !isSystemPart(workload)) return [];
  const isServing = (other: KubeObject) =>
    other.namespace === workload.namespace &&
    /dns(?!.*autoscaler)/.test(other.name) &&
    (isReady(other) || (replicasOf(other)?.ready ?? 0) > 0);
  if (cluster.allObjects().some(isServing)) return [];
  const symptom = `${kindAndName(workload)} is scaled to zero, so the cluster has no DNS`;
  return [
    troubleWith(workload, {
      ...componentOfObject(workload, cluster.programs),
      error: symptom,
      strength: 'reason',
      symptom,
      evidence: [claimOf(workload, 'wants 0 replicas')],
      next: [describeStep('See what scaled it', workload)],
    }),
  ];
}

export const WORKLOADS: HealthCheck = {
  id: 'health.workloads',
  reads: { kinds: [DEPLOYMENT, DAEMON_SET, STATEFUL_SET, POD, EVENT, ...CLOCK_KINDS] },
  *run(cluster) {
    const pods = groupBy(
      cluster.objects(POD).filter((pod) => isSystemPart(pod) && !hasEnded(pod)),
      workloadOf,
    );
    let atStrength = 0;
    for (const workload of cluster.allObjects()) {
      const { kind, group, namespace, name } = workload;
      if (
        !/^(?:apps|extensions)$/.test(group) ||
        !WORKLOAD_KINDS.has(kind) ||
        isBeingDeleted(workload)
      )
        continue;
      const replicas = replicasOf(workload);
      if (replicas?.wanted === 0) yield* switchedOffDns(workload, cluster);
      if (!replicas?.wanted) continue;
      const strength = { ...replicas, pods: pods.get(`${namespace}/${name}`)?.length ?? 0 };
      const trouble = lacksPods(workload, strength) && judge(workload, strength, cluster);
      if (trouble) yield trouble;
      else if (strength.ready >= strength.wanted && isSystemPart(workload)) atStrength++;
    }
    // Where pods are seen, their count says the same.
    if (atStrength === 0 || pods.size > 0) return;
    yield { type: 'working', what: `${counted(atStrength, 'system workload')} at full strength` };
  },
};
