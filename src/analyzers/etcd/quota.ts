import { superseding, type Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { renewedAt } from '../../core/diagnosis/health/objects/leases.js';
import { possible, type Observation } from '../../core/diagnosis/observation.js';
import { PART_ON_NODE } from '../../core/snapshot/facts/control-plane.js';
import { NODE_COMPLAINT } from '../../core/snapshot/facts/host.js';
import { LEASE } from '../../core/snapshot/kinds.js';
import type { KubeObject } from '../../core/snapshot/objects.js';
import { isLater, type Signal } from '../../core/snapshot/signal.js';
import { MINUTE, SECOND } from '../../core/support/time.js';

const CLOCKS_APART = 5 * SECOND;

function overBecause(contradictedBy: string, signal: Signal): Observation {
  return {
    symptom: 'etcd refused all writes',
    ...superseding(signal),
    signals: [signal],
    suspect: possible('etcd/quota-exceeded'),
    contradictedBy,
  };
}

/** etcdctl prints the alarms that it has just lifted exactly as it lists those that hold. */
const alarmDisarmed: Check = {
  id: 'etcd.alarm-disarmed',
  reads: {},
  *run(cluster) {
    const commands = cluster.sightings('etcd-alarm-command');
    const disarmings = commands.filter(
      ({ values, last }) =>
        values.verb === 'disarm' && !commands.some((other) => isLater(other.last, last)),
    );
    for (const signal of cluster.sightings('etcd/quota-exceeded')) {
      const isOutput = disarmings.some(({ last }) => isLater(signal.last, last));
      if (!isOutput || !signal.last.excerpt.startsWith('memberID:')) continue;
      yield overBecause('the alarm was disarmed', signal);
    }
  },
};

/** Every part of the control plane writes a Lease within seconds, and fails again if it cannot. */
function whyLifted(lastRefusal: number, cluster: ClusterView): string | undefined {
  const isWrittenSince = (lease: KubeObject) =>
    lease.namespace === 'kube-system' && renewedAt(lease) > lastRefusal + CLOCKS_APART;
  if (cluster.objects(LEASE).some(isWrittenSince)) return 'Leases have been written since';
  const isOfServer = cluster.facts(PART_ON_NODE).length > 0;
  const isQuiet = cluster.now - lastRefusal > MINUTE && cluster.facts(NODE_COMPLAINT).length === 0;
  return isOfServer && isQuiet ? 'no write has been refused for a minute' : undefined;
}

const writesResumed: Check = {
  id: 'etcd.writes-resumed',
  reads: { kinds: [LEASE], facts: [PART_ON_NODE, NODE_COMPLAINT] },
  run(cluster) {
    const refusals = cluster
      .sightings('etcd/quota-exceeded')
      .filter(({ setting }) => setting === 'log');
    const lastRefusal = Math.max(0, ...refusals.map(({ last }) => last.time ?? Infinity));
    const contradictedBy = refusals.length > 0 ? whyLifted(lastRefusal, cluster) : undefined;
    return contradictedBy ? refusals.map((signal) => overBecause(contradictedBy, signal)) : [];
  },
};

export default { checks: [alarmDisarmed, writesResumed] };
