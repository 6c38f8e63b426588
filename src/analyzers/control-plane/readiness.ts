/** What the API server's own checks, and the Leases that it could not write, say of its datastore. */

import type { Check, Reading } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { renewedAt } from '../../core/diagnosis/health/objects/leases.js';
import {
  likely,
  objectEvidence,
  possible,
  type Observation,
} from '../../core/diagnosis/observation.js';
import {
  API_SERVER,
  API_SERVER_CERTIFICATES,
  API_SERVER_FAILURE,
  API_SERVER_READINESS,
} from '../../core/snapshot/facts/probes.js';
import { LEASE } from '../../core/snapshot/kinds.js';
import { formatDuration, SECOND } from '../../core/support/time.js';
import { observeOutage } from './outage.js';
import { readingOfNode, readingOfServer } from './steps.js';

/** Each API server and each kubelet renews a Lease every ten seconds. */
const LONGEST_PAUSE = 45 * SECOND;

function etcdFails(
  isLeaderless: boolean | undefined,
  confirm: string[],
  cluster: ClusterView,
): Partial<Reading> {
  // The check gives up after two seconds, so an etcd that is only slow fails it too.
  const hasServed = !isLeaderless && cluster.facts(API_SERVER).length > 0;
  if (isLeaderless === undefined || hasServed) {
    const summary = hasServed
      ? "etcd fails the API server's check, although objects were just read: it is slow, or has only now stopped"
      : 'The API server runs, and etcd does not answer it';
    return {
      suspect: possible('etcd/not-running', summary, { confirm }),
      shows: 'etcd-check-fails',
    };
  }
  const suspect = isLeaderless
    ? likely(
        'etcd/quorum-lost',
        'etcd runs, but has no leader: half or more of its members are down or out of reach',
        { confirm },
      )
    : likely(
        'etcd/not-running',
        'etcd is not running, or is out of reach: the API server runs, and gets no answer from it',
        { confirm },
      );
  return { suspect };
}

function* failedChecks(cluster: ClusterView): Iterable<Observation> {
  const [access] = [...cluster.facts(API_SERVER_FAILURE), ...cluster.facts(API_SERVER)];
  const next = [access ? readingOfServer(access.data.server) : readingOfNode(undefined)];
  for (const { source, data } of cluster.facts(API_SERVER_READINESS)) {
    const { failed, failedLiveness = [], isLeaderless } = data;
    const listOf = (checks: string[]) => checks.map((check) => `[-]${check} failed`).join(', ');
    const evidence = [
      { source, excerpt: listOf(failed) },
      ...(failedLiveness.length > 0 ? [{ source: '/livez', excerpt: listOf(failedLiveness) }] : []),
    ];
    const seen = { subject: { kind: 'Cluster', name: cluster.name }, evidence, next };
    if (failed.includes('etcd')) {
      const state = "fails the API server's check";
      const outage = observeOutage({ part: 'etcd', nodes: [], state, ...seen }, cluster);
      yield {
        ...outage,
        ...etcdFails(isLeaderless, next, cluster),
        next,
        isContained: false,
        // Whatever a node shows of etcd says more.
        followsFrom: (root, cause) =>
          (cause.stage === 'datastore' && root.subject.kind !== 'Cluster') ||
          !!outage.followsFrom?.(root, cause),
      };
    } else if (failed.some((check) => check.startsWith('kms-provider'))) {
      const symptom = 'The API server gets no answer from its KMS plugin';
      yield { ...seen, symptom, suspect: likely('control-plane/kms-plugin-down', symptom) };
    } else if (failed.length === 1 && failed[0] === 'informer-sync') {
      const symptom = 'The API server cannot list all that it has stored';
      yield {
        ...seen,
        symptom,
        suspect: possible('etcd/encryption-key-missing'),
        isVague: true,
        upTo: 'control-plane',
      };
    }
  }
}

/** A full etcd passes every check, as it still answers reads. Behind a proxy, the clock is another's. */
function* stalledWrites(cluster: ClusterView): Iterable<Observation> {
  const reachedAt = cluster.facts(API_SERVER)[0]?.data.reachedAt;
  const isDirect = cluster.facts(API_SERVER_CERTIFICATES).some(({ data }) => !data.isProxied);
  const isReady = cluster.facts(API_SERVER_READINESS).some(({ data }) => data.failed.length === 0);
  const leases = cluster.objects(LEASE);
  const own = leases.find(({ name }) => name.startsWith('apiserver-'));
  if (!reachedAt || !isDirect || !isReady || !own) return;
  const pause = reachedAt - leases.reduce((latest, lease) => Math.max(latest, renewedAt(lease)), 0);
  if (pause < LONGEST_PAUSE) return;
  const symptom = `The API server answers reads, and nothing has been written for ${formatDuration(pause)}`;
  yield {
    symptom,
    subject: { kind: 'Cluster', name: cluster.name },
    evidence: [objectEvidence(own, 'is not renewed, nor is any other Lease')],
    suspect: likely('etcd/quota-exceeded', `${symptom}, as when etcd has reached its size quota`),
    followsFrom: (_root, { id }) => id.startsWith('admission/') || id === 'node/disk-full',
  };
}

const READINESS_CHECK: Check = {
  id: 'control-plane.readiness',
  reads: {
    kinds: [LEASE],
    facts: [API_SERVER, API_SERVER_CERTIFICATES, API_SERVER_FAILURE, API_SERVER_READINESS],
  },
  run: (cluster) => [...failedChecks(cluster), ...stalledWrites(cluster)],
};

export default { checks: [READINESS_CHECK] };
