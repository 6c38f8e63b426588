import { numberAt, timeAt } from '../../../snapshot/fields.js';
import { LEASE, NODE } from '../../../snapshot/kinds.js';
import { conditionOf, type KubeObject } from '../../../snapshot/objects.js';
import { groupBy } from '../../../support/collections.js';
import { formatDuration, formatTime, MINUTE, SECOND } from '../../../support/time.js';
import { SETTLING_TIME, type ClusterView } from '../../cluster-view.js';
import { nodeSubject } from '../../observation.js';
import type { HealthCheck, Trouble } from '../sign.js';
import { claimOf, troubleWith } from './trouble.js';

export const NODE_LEASES = 'kube-node-lease';
/** Every cluster has these. Any other Lease may be that of something which was removed. */
const LEADERS = ['kube-scheduler', 'kube-controller-manager'];
const LEADER_NAMESPACE = /^(?:kube-system|openshift-kube-[\w-]+)$/;
/** Time for another replica to take over, and for clocks to differ. */
export const GRACE = 30 * SECOND;
/** A collector may save one namespace this long after another. */
const LONGEST_CAPTURE = 10 * MINUTE;

export function renewedAt({ body }: KubeObject): number {
  return timeAt(body, 'spec.renewTime') ?? 0;
}

function newest(leases: readonly KubeObject[]): number {
  return leases.reduce((latest, lease) => Math.max(latest, renewedAt(lease)), 0);
}

/** When a namespace's Leases were read. The rest of the input may be much later. */
export function readingTime(namespace: string | undefined, cluster: ClusterView): number {
  const leases = cluster.objects(LEASE);
  const ofServers = newest(leases.filter(({ name }) => /^(?:kube-)?apiserver-/.test(name)));
  if (cluster.input === 'live') return Math.min(cluster.now, ofServers || cluster.now);
  const beside = newest(leases.filter((lease) => lease.namespace === namespace));
  // One machine's clock may be ahead of all others.
  const latest = ofServers || newest(leases);
  return Math.max(Math.min(beside, latest), latest - LONGEST_CAPTURE);
}

function isOfReadyNode({ name, namespace }: KubeObject, cluster: ClusterView): boolean {
  if (namespace !== NODE_LEASES) return false;
  const node = cluster.object(NODE, name);
  // A node that is marked NotReady has said it all, and the Lease of a removed one means nothing.
  return node ? conditionOf(node, 'Ready')?.status !== 'Unknown' : !cluster.objects(NODE).length;
}

/** A leader that has moved to another namespace leaves its old Lease behind. */
export function leaderLeases(leases: readonly KubeObject[]): KubeObject[] {
  const held = leases
    .filter(
      ({ name, namespace = '' }) => LEADERS.includes(name) && LEADER_NAMESPACE.test(namespace),
    )
    .sort((a, b) => renewedAt(b) - renewedAt(a));
  return [...groupBy(held, ({ name }) => name).values()].map(([latest]) => latest);
}

function stale(lease: KubeObject, silence: number): Trouble {
  const { name } = lease;
  const seen = {
    error: `its Lease has not been renewed for ${formatDuration(silence)}`,
    strength: 'symptom' as const,
    evidence: [claimOf(lease, `was last renewed at ${formatTime(renewedAt(lease))}`)],
    isYoung: silence < SETTLING_TIME,
  };
  if (lease.namespace === NODE_LEASES) {
    return {
      type: 'trouble',
      ...seen,
      stage: 'kubelet',
      component: 'kubelet',
      symptom: `The kubelet of ${name} has stopped, or is cut off from the API server`,
      subject: nodeSubject(name),
      node: name,
    };
  }
  return troubleWith(lease, {
    ...seen,
    stage: 'control-plane',
    component: name,
    symptom: `No ${name} is at work`,
  });
}

export const LEASES: HealthCheck = {
  id: 'health.leases',
  reads: { kinds: [LEASE, NODE] },
  *run(cluster) {
    const dated = cluster.objects(LEASE).filter(renewedAt);
    const needed = [...leaderLeases(dated), ...dated.filter((one) => isOfReadyNode(one, cluster))];
    const troubles = [...groupBy(needed, ({ namespace }) => namespace)].flatMap(
      ([namespace, leases]) => {
        const readAt = readingTime(namespace, cluster);
        return leases.flatMap((lease) => {
          const term = (numberAt(lease.body, 'spec.leaseDurationSeconds') ?? 0) * SECOND;
          const silence = readAt - renewedAt(lease);
          return silence > term + GRACE ? [stale(lease, silence)] : [];
        });
      },
    );
    yield* troubles;
    // A lone Lease has nothing to be compared with.
    const isCompared = needed.length > 0 && dated.length > 1;
    if (isCompared && troubles.length === 0) yield { type: 'working', what: 'Leases renewed' };
  },
};
