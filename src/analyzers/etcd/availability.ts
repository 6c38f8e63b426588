/** Tells an etcd that is not running from one that is sought in the wrong place, or has no quorum. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import {
  likely,
  nodeSubject,
  originSubject,
  proven,
  signalEvidence,
  type Observation,
} from '../../core/diagnosis/observation.js';
import { defineSignal } from '../../core/signals/definition.js';
import { PART_ON_NODE, runsSteadily, type Part } from '../../core/snapshot/facts/control-plane.js';
import { API_SERVER_READINESS } from '../../core/snapshot/facts/probes.js';
import { NODE, POD } from '../../core/snapshot/kinds.js';
import { isReady } from '../../core/snapshot/objects.js';
import { nodeOfPod } from '../../core/snapshot/objects/pods.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { bareHost, isLoopback } from '../../core/support/addresses.js';
import { formatDuration, SECOND } from '../../core/support/time.js';
import { listed } from '../../core/support/wording.js';
import { observeOutage } from '../control-plane/outage.js';
import { isOn, isWithinLast, spanOf, staticPodsOf, writerOf } from '../control-plane/parts.js';

const REFUSED = defineSignal({
  kind: 'etcd.refuses-api-server',
  anchors: ['addrConn.createTransport failed to connect to'],
  pattern: /dial tcp (?<address>\S{1,260}): connect: connection refused/,
  isAside: true,
});

/** An API server that starts without etcd gives up sooner, and etcd itself restarts sooner. */
const LASTING = 30 * SECOND;

function partOn(part: Part, node: string | undefined, cluster: ClusterView) {
  return cluster
    .facts(PART_ON_NODE)
    .find(({ data }) => data.part === part && isOn(node, data.node));
}

function goesOn(signal: Signal, cluster: ClusterView): boolean {
  return signal.count > 4 && spanOf(signal) >= LASTING && isWithinLast(LASTING, signal, cluster);
}

function isSeenRunning(node: string | undefined, cluster: ClusterView): boolean {
  const isHere = (pod: Parameters<typeof nodeOfPod>[0]) => isOn(node, nodeOfPod(pod));
  return (
    !!partOn('etcd', node, cluster)?.data.isRunning ||
    staticPodsOf('etcd', cluster).filter(isHere).some(isReady)
  );
}

function* refusals(cluster: ClusterView): Iterable<Observation> {
  for (const signal of cluster.currentSignals(REFUSED)) {
    const { origin, values } = signal;
    if (writerOf(signal, cluster) !== 'kube-apiserver' || !goesOn(signal, cluster)) continue;
    if (isSeenRunning(origin.node, cluster)) continue;
    const state = `is not running: ${values.address} has refused the API server for ${formatDuration(spanOf(signal))}`;
    const seen = { subject: originSubject(signal), evidence: [signalEvidence(signal)] };
    const outage = observeOutage({ part: 'etcd', nodes: [], state, ...seen }, cluster);
    // One of several members may be down without harm.
    const isHarmless = cluster.objects(NODE).length > 0;
    yield { ...outage, isContained: isHarmless, severity: isHarmless ? 'warning' : 'error' };
  }
}

function serves(listening: URL, sought: URL): boolean {
  const [own, host] = [bareHost(listening.hostname), bareHost(sought.hostname)];
  const isAt = ['0.0.0.0', '::', host].includes(own) || (isLoopback(own) && isLoopback(host));
  return isAt && listening.port === sought.port && listening.protocol === sought.protocol;
}

function* wrongAddresses(cluster: ClusterView): Iterable<Observation> {
  for (const { source, data: server } of cluster.facts(PART_ON_NODE)) {
    const { part, node, etcdUrls: sought = [] } = server;
    const etcd = partOn('etcd', node, cluster);
    const offered = etcd?.data.etcdUrls;
    if (part !== 'kube-apiserver' || runsSteadily(server) || !offered || !etcd.data.isRunning)
      continue;
    const isServed = (url: string) => offered.some((own) => serves(new URL(own), new URL(url)));
    if (sought.length === 0 || sought.some(isServed)) continue;
    // Another machine may hold the etcd that is meant.
    const isLocal = sought.every((url) => isLoopback(bareHost(new URL(url).hostname)));
    const lacksEtcd = cluster.currentSightings('etcd-out-of-reach').length > 0;
    if (!isLocal && !lacksEtcd) continue;
    const summary = `The API server on ${node} seeks etcd at ${listed(sought)}, but etcd listens at ${listed(offered)}`;
    yield {
      symptom: `The API server on ${node} finds no etcd`,
      subject: nodeSubject(node),
      evidence: [
        { source, excerpt: `--etcd-servers=${sought.join()}` },
        { source: etcd.source, excerpt: `--listen-client-urls=${offered.join()}` },
      ],
      suspect: (isLocal ? proven : likely)('etcd/wrong-address', summary),
      placeholders: { part },
    };
  }
}

/** A member that is cut off calls elections too, while the others go on. */
function* elections(cluster: ClusterView): Iterable<Observation> {
  const isServed = cluster.facts(API_SERVER_READINESS).some(({ data }) => data.failed.length === 0);
  if (cluster.input === 'paste' || isServed) return;
  for (const signal of cluster.currentSightings('etcd-no-quorum')) {
    if (!goesOn(signal, cluster) || cluster.objects(NODE).length > 0) continue;
    const where = signal.origin.node ? ` on ${signal.origin.node}` : '';
    const summary = `etcd${where} runs, but has no quorum: it keeps calling elections, and too few of its peers answer`;
    yield {
      symptom: `etcd${where} has no leader`,
      subject: originSubject(signal),
      evidence: [signalEvidence(signal)],
      signals: [signal],
      suspect: likely('etcd/quorum-lost', summary),
      followsFrom: (root) => root.placeholders?.part === 'etcd' && root.subject.kind === 'Node',
    };
  }
}

const AVAILABILITY_CHECK: Check = {
  id: 'etcd.availability',
  reads: { kinds: [POD, NODE], facts: [PART_ON_NODE, API_SERVER_READINESS], signals: [REFUSED] },
  run: (cluster) => [...refusals(cluster), ...wrongAddresses(cluster), ...elections(cluster)],
};

export default { checks: [AVAILABILITY_CHECK] };
