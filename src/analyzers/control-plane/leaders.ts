/** Whether any scheduler and any controller manager is at work, wherever and however they run. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { eventsOf } from '../../core/diagnosis/health/objects/events.js';
import {
  GRACE,
  leaderLeases,
  readingTime,
  renewedAt,
} from '../../core/diagnosis/health/objects/leases.js';
import { isUnseenByScheduler } from '../../core/diagnosis/health/objects/pods.js';
import { objectEvidence, objectSubject } from '../../core/diagnosis/observation.js';
import type { Planner } from '../../core/diagnosis/planner.js';
import type { Part } from '../../core/snapshot/facts/control-plane.js';
import { listAt, numberAt, textAt, timeAt } from '../../core/snapshot/fields.js';
import { DAEMON_SET, DEPLOYMENT, EVENT, LEASE, NODE, POD } from '../../core/snapshot/kinds.js';
import { createdAt, isBeingDeleted, type KubeObject } from '../../core/snapshot/objects.js';
import { nodeOfPod } from '../../core/snapshot/objects/pods.js';
import { unique } from '../../core/support/collections.js';
import { formatDuration, formatTime, MINUTE, SECOND } from '../../core/support/time.js';
import { logsOf } from '../probing/logs.js';
import { commandWords } from '../shared/fields.js';
import { observeOutage, type Outage } from './outage.js';
import { lastWordsOf, staticPodsOf } from './parts.js';

export const LEADER_KINDS = [LEASE, NODE, POD, DEPLOYMENT, DAEMON_SET, EVENT];
const LEADERS = ['kube-controller-manager', 'kube-scheduler'] as const;
type Leader = (typeof LEADERS)[number];

const EFFECTS = {
  'kube-controller-manager':
    "No pods are made, no node's certificate request is approved or signed, and no node is marked NotReady",
  'kube-scheduler': 'New pods stay Pending, without events',
};
/** One that is stopped gives its Lease up with a term of a second, and is as slow to come back. */
const USUAL_TERM = 15 * SECOND;
/** From the start of its container, or the API server's, to its taking the Lease. */
const TAKE_OVER = 40 * SECOND;
const MOST_REPLICAS = 3;

function containersOf(part: Part, cluster: ClusterView) {
  return staticPodsOf(part, cluster).flatMap(({ body }) =>
    listAt(body, 'status.containerStatuses'),
  );
}

/** Both exit when the API server restarts, and wait out the old Lease after any start. */
function isTakingOver(leader: Leader, cluster: ClusterView): boolean {
  const isNew = (status: unknown) =>
    cluster.now - (timeAt(status, 'state.running.startedAt') ?? 0) < TAKE_OVER;
  const hasCrashed = (status: unknown) => textAt(status, 'lastState.terminated.reason') === 'Error';
  const servers = containersOf('kube-apiserver', cluster);
  return (
    (servers.length > 0 && servers.every(isNew)) ||
    containersOf(leader, cluster).some((status) => isNew(status) && !hasCrashed(status))
  );
}

function electsNobody(leader: Leader, cluster: ClusterView): boolean {
  return staticPodsOf(leader, cluster).flatMap(commandWords).includes('--leader-elect=false');
}

type Seen = Pick<Outage, 'subject' | 'state' | 'evidence'>;

function overdue(lease: KubeObject, cluster: ClusterView): Seen | undefined {
  const term = (numberAt(lease.body, 'spec.leaseDurationSeconds') ?? 0) * SECOND;
  const silence = readingTime(lease.namespace, cluster) - renewedAt(lease);
  if (silence <= Math.max(term, USUAL_TERM) + GRACE) return undefined;
  return {
    subject: objectSubject(lease),
    state: `is down: its Lease has not been renewed for ${formatDuration(silence)}`,
    evidence: [objectEvidence(lease, `was last renewed at ${formatTime(renewedAt(lease))}`)],
  };
}

/** A controller that is refused a first ReplicaSet or pod leaves only a condition or an event. */
function isUnobserved(workload: KubeObject, cluster: ClusterView): boolean {
  const { body, partial } = workload;
  const isStored = !partial && numberAt(body, 'metadata.generation') !== undefined;
  if (!isStored || numberAt(body, 'status.observedGeneration')) return false;
  const isRefused = eventsOf(workload, cluster).some(({ reason }) => reason === 'FailedCreate');
  return !isRefused && listAt(body, 'status.conditions').length === 0;
}

/** Where no Lease tells: in a dump, or without leader election. Each marks its work within seconds. */
function leftUndone(leader: Leader, cluster: ClusterView): Seen | undefined {
  if (cluster.input === 'paste') return undefined;
  const waiting =
    leader === 'kube-scheduler'
      ? cluster.objects(POD).filter(isUnseenByScheduler)
      : [...cluster.objects(DEPLOYMENT), ...cluster.objects(DAEMON_SET)].filter((workload) =>
          isUnobserved(workload, cluster),
        );
  const waitOf = (object: KubeObject) => cluster.now - (createdAt(object) ?? cluster.now);
  const object = waiting.find((each) => !isBeingDeleted(each) && waitOf(each) > MINUTE);
  if (!object) return undefined;
  const wait = formatDuration(waitOf(object));
  return {
    subject: { kind: 'Lease', namespace: 'kube-system', name: leader },
    state: `is down: it has not looked at a new ${object.kind} for ${wait}`,
    evidence: [objectEvidence(object, `was made ${wait} ago, and ${leader} has not marked it`)],
  };
}

/** A Lease's holder is a host name, an underscore and a random id. */
function homesOf(leader: Leader, lease: KubeObject | undefined, cluster: ClusterView): string[] {
  const holder = textAt(lease?.body, 'spec.holderIdentity')?.split('_')[0] ?? '';
  const pods = [leader, 'kube-apiserver' as const].flatMap((part) => staticPodsOf(part, cluster));
  const nodes = [...pods.map(nodeOfPod), cluster.object(NODE, holder)?.name];
  return unique(nodes.flatMap((node) => node ?? []));
}

export function leaderOutages(cluster: ClusterView): Outage[] {
  const leases = leaderLeases(cluster.objects(LEASE).filter(renewedAt));
  return LEADERS.flatMap((part) => {
    const lease = leases.find(({ name }) => name === part);
    const isElected = lease && !electsNobody(part, cluster);
    const seen = isElected ? overdue(lease, cluster) : leftUndone(part, cluster);
    if (!seen || isTakingOver(part, cluster)) return [];
    const lastWords = lastWordsOf(part, undefined, cluster);
    return {
      part,
      nodes: homesOf(part, lease, cluster),
      effect: EFFECTS[part],
      lastWords,
      ...seen,
    };
  });
}

const LEADER_CHECK: Check = {
  id: 'control-plane.leaders',
  reads: { kinds: LEADER_KINDS },
  run: (cluster) => leaderOutages(cluster).map((outage) => observeOutage(outage, cluster)),
};

/** One that cannot reach the API server stays Ready, so nothing else would ask for its log. */
const LEADER_LOGS: Planner = {
  id: 'control-plane.leader-logs',
  reads: { kinds: LEADER_KINDS },
  plan: (cluster) =>
    leaderOutages(cluster)
      .flatMap(({ part }) => staticPodsOf(part, cluster).slice(0, MOST_REPLICAS))
      .flatMap((pod) => logsOf(pod, cluster, ({ name }) => LEADERS.some((each) => each === name))),
};

export default { checks: [LEADER_CHECK], planners: [LEADER_LOGS] };
