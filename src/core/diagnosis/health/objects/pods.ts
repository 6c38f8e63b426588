import { textAt } from '../../../snapshot/fields.js';
import { EVENT, POD } from '../../../snapshot/kinds.js';
import {
  conditionOf,
  createdAt,
  isBeingDeleted,
  isReady,
  kindAndName,
  labelOf,
  type KubeObject,
} from '../../../snapshot/objects.js';
import { isSettledPod, nodeOfPod, podStatus } from '../../../snapshot/objects/pods.js';
import { isSystemPart } from '../../../snapshot/objects/system-parts.js';
import { groupBy } from '../../../support/collections.js';
import { counted, shellWord } from '../../../support/wording.js';
import { step } from '../../../support/steps.js';
import type { ClusterView } from '../../cluster-view.js';
import type { Doubt, HealthCheck, Stop, Trouble } from '../sign.js';
import { componentOfObject, isReplica, isOfControlPlane, workloadOf } from './components.js';
import {
  clusterFaultIn,
  errorIn,
  eventEvidence,
  eventsOf,
  standingWarnings,
  tellingWarning,
} from './events.js';
import { mayStillStart } from './failed-starts.js';
import { isOfShownUpgrade } from './jobs.js';
import { isOnAbsentNode } from './nodes.js';
import {
  failingContainer,
  hasEnded,
  hasSucceeded,
  isPast,
  keepsCompleting,
  lastRestartOf,
  restartsOf,
  restartsOften,
  statedError,
  wasKilled,
} from './pod-state.js';
import { CLOCK_KINDS, isWithin, isYoung } from './time.js';
import { claimOf, describeStep, kubectl, nameWord, troubleWith } from './trouble.js';

const KILLING_PROBE = /^(?:Liveness|Startup) probe failed/;
const NODES_NOT_READY =
  /taint.{0,20}node\.kubernetes\.io\/(?:not-ready|unreachable)|no nodes avail/;
const SCHEDULER_LEASE = { kind: 'Lease', namespace: 'kube-system', name: 'kube-scheduler' };

function isUnplaced(pod: KubeObject): boolean {
  const status = podStatus(pod);
  return status === 'Unknown' || (status === 'Pending' && !nodeOfPod(pod));
}

/** Of one workload's pods, those for which no other does the work, or has done it. */
function withoutStandIn(pods: readonly KubeObject[]): KubeObject[] {
  const current = pods.filter((pod) => !hasEnded(pod));
  // Of attempts that are all over, the last one speaks.
  if (pods.length > current.length && current.every(hasSucceeded)) {
    const inOrder = (a: KubeObject, b: KubeObject) =>
      (createdAt(a) ?? 0) - (createdAt(b) ?? 0) ||
      Number(hasSucceeded(a)) - Number(hasSucceeded(b));
    return pods.toSorted(inOrder).slice(-1);
  }
  // On a small cluster, spare replicas that must not share a node wait for ever, and do no harm.
  const isSpare = (pod: KubeObject) => isReplica(pod.name) && !isReady(pod) && isUnplaced(pod);
  return current.some(isReady) ? current.filter((pod) => !isSpare(pod)) : current;
}

function isNeeded(pod: KubeObject, { programs }: ClusterView): boolean {
  const isFromKubectlRun = labelOf(pod, 'run') === pod.name;
  if (!isSystemPart(pod) || programs.is('dispensable', pod.name) || isFromKubectlRun) return false;
  const isEvicted = textAt(pod.body, 'status.reason') === 'Evicted';
  const mustEndWell = isEvicted || programs.is('jobs', pod.name) || programs.essential(pod.name);
  return !hasEnded(pod) || Boolean(mustEndWell);
}

/** Without the time of the last restart, only the control plane's count says enough. */
function isFlapping(pod: KubeObject, cluster: ClusterView): boolean {
  const component = cluster.programs.essential(pod.name);
  if (!component || !isReady(pod) || !restartsOften(pod, cluster.now)) return false;
  return isOfControlPlane(component) || lastRestartOf(pod) !== undefined;
}

/** How it fails, to go on from its name. A manifest has no status, and does not fail. */
function stateOf(pod: KubeObject, cluster: ClusterView): string | undefined {
  if (isSettledPod(pod)) {
    const loops = isFlapping(pod, cluster) || keepsCompleting(pod, cluster);
    return loops ? `has restarted ${restartsOf(pod)} times` : undefined;
  }
  const status = textAt(pod.body, 'status.reason') ?? podStatus(pod);
  const isUnready = conditionOf(pod, 'Ready')?.status === 'False';
  if (status === 'Unknown' && !textAt(pod.body, 'status.phase')) {
    return isUnready ? 'is not ready' : undefined;
  }
  if (status === 'Running' || status === 'Completed') {
    return isUnready || failingContainer(pod) ? 'runs, but is not ready' : undefined;
  }
  return /BackOff|Err|Name$/.test(status) ? `is in ${status}` : `is ${status}`;
}

function nextSteps(pod: KubeObject, component: Stop['component']): string[] | undefined {
  const hasRun = restartsOf(pod) > 0 || hasEnded(pod) || podStatus(pod) === 'Running';
  if (!hasRun) return [describeStep('Its events say what it waits for', pod)];
  // The API server cannot give these logs, and where they are depends on the distribution.
  if (component === 'etcd' || component === 'kube-apiserver') return undefined;
  const container = textAt(failingContainer(pod), 'name');
  const which = container ? `-c ${shellWord(container)}` : '--all-containers';
  const run = restartsOf(pod) > 0 && podStatus(pod) !== 'Running' ? ' --previous' : '';
  const logs = kubectl(pod, `logs ${nameWord(pod)} ${which}${run}`);
  return [step('Read its log', `${logs} | unstick diagnose -`)];
}

/** The scheduler marks each pod that it has tried to place. */
export function isUnseenByScheduler(pod: KubeObject): boolean {
  const isDefault = textAt(pod.body, 'spec.schedulerName') === 'default-scheduler';
  const isPending = textAt(pod.body, 'status.phase') === 'Pending' && !nodeOfPod(pod);
  return isDefault && isPending && !conditionOf(pod, 'PodScheduled');
}

function unseenByScheduler(pod: KubeObject, cluster: ClusterView): Trouble {
  return {
    type: 'trouble',
    subject: SCHEDULER_LEASE,
    stage: 'control-plane',
    component: 'kube-scheduler',
    error: 'the scheduler has not looked at Pending pods',
    strength: 'echo',
    symptom: `${kindAndName(pod)} is Pending`,
    evidence: [claimOf(pod, 'is Pending, and has no condition PodScheduled')],
    next: [describeStep('See whether a scheduler holds its Lease', SCHEDULER_LEASE)],
    isYoung: isYoung(undefined, pod, cluster),
  };
}

function judge(pod: KubeObject, state: string, cluster: ClusterView): Trouble | undefined {
  // Every pod is so at first, and a pasted one may have been saved just then.
  const isDated = isWithin(Infinity, undefined, pod, cluster);
  if (isDated && isUnseenByScheduler(pod)) return unseenByScheduler(pod, cluster);
  const warnings = standingWarnings(eventsOf(pod, cluster));
  const probe = wasKilled(pod) && warnings.findLast(({ message }) => KILLING_PROBE.test(message));
  const event = probe || tellingWarning(warnings.filter((one) => !isPast(one, pod)));
  const isCreating = textAt(pod.body, 'status.phase') === 'Pending';
  const clusterFault = event && isCreating ? clusterFaultIn(event) : undefined;
  if (!clusterFault && !isNeeded(pod, cluster)) return undefined;

  const stated = statedError(pod);
  const told = event && errorIn(event);
  const isEventBetter =
    stated?.strength !== 'reason' && (told?.strength === 'reason' || !stated || !!probe);
  const error = (isEventBetter ? told : stated) ?? {
    error: `${kindAndName(pod)} ${state}`,
    strength: 'symptom',
  };
  const place = clusterFault ?? componentOfObject(pod, cluster.programs);
  const own = claimOf(pod, stated ? `${state}: ${stated.error}` : state);
  return troubleWith(pod, {
    ...place,
    error: error.error,
    strength: NODES_NOT_READY.test(error.error) ? 'echo' : error.strength,
    symptom: `${kindAndName(pod)} ${state}`,
    node: nodeOfPod(pod),
    evidence: event && isEventBetter ? [eventEvidence(event), own] : [own],
    next: nextSteps(pod, place.component),
    isYoung: mayStillStart(pod, cluster),
  });
}

/** A rollout, or a new node, leaves other pods at work. Here nothing shows that it can work at all. */
function notUpYet(
  trouble: Trouble,
  replicas: readonly KubeObject[],
  cluster: ClusterView,
): Doubt[] {
  const isEssential = cluster.programs.essential(trouble.subject.name) !== undefined;
  const isErring = replicas.some((pod) => /BackOff|Err/.test(podStatus(pod)));
  if (!trouble.isYoung || replicas.some(isReady) || !(isEssential || isErring)) return [];
  const next = [step('See whether it comes up', 'unstick diagnose --wait=3m')];
  return [{ type: 'doubt', what: `No pod of ${trouble.component} is ready yet`, next }];
}

export const PODS: HealthCheck = {
  id: 'health.pods',
  reads: { kinds: [POD, EVENT, ...CLOCK_KINDS] },
  *run(cluster) {
    const pods = cluster
      .objects(POD)
      // Once an application's pod has started, the cluster has done its part.
      .filter((pod) => isSystemPart(pod) || textAt(pod.body, 'status.phase') === 'Pending')
      .filter((pod) => !isBeingDeleted(pod) && !isOnAbsentNode(pod, cluster))
      .filter((pod) => !hasEnded(pod) || !isOfShownUpgrade(pod, cluster));
    const workloads = groupBy(pods, workloadOf);
    let failing = 0;
    for (const replicas of workloads.values()) {
      for (const pod of withoutStandIn(replicas)) {
        const state = stateOf(pod, cluster);
        const trouble = state && judge(pod, state, cluster);
        if (!trouble) continue;
        yield trouble;
        if (!isNeeded(pod, cluster) || isReady(pod)) continue;
        failing++;
        yield* notUpYet(trouble, replicas, cluster);
      }
    }
    const running = pods.filter((pod) => isReady(pod) && isNeeded(pod, cluster)).length;
    if (running === 0) return;
    const what = `${running} of ${counted(running + failing, 'system pod')} running`;
    yield { type: 'working', what };
  },
};
