/** What the kubelet's port shows of a node that has stopped reporting. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { signalEvidence } from '../../../core/diagnosis/observation.js';
import type { Evidence } from '../../../core/diagnosis/report.js';
import { TLS_PROBE, type TlsProbe } from '../../../core/snapshot/facts/probes.js';
import { listAt, textAt } from '../../../core/snapshot/fields.js';
import { LEASE, NODE } from '../../../core/snapshot/kinds.js';
import type { KubeObject } from '../../../core/snapshot/objects.js';
import type { Signal } from '../../../core/snapshot/signal.js';
import { groupBy } from '../../../core/support/collections.js';
import { oncePer } from '../../../core/support/once-per.js';
import { MINUTE } from '../../../core/support/time.js';
import { callOf, FAILED_CALL, type FailedCall } from '../../shared/failed-call/failed-call.js';
import { lastHeardFrom, silentNodes } from './silent-nodes.js';

export const PORT_READS = { kinds: [NODE, LEASE], facts: [TLS_PROBE], signals: [FAILED_CALL] };

export type PortState = 'answers' | 'refuses' | 'unreachable';

export interface Port {
  state: PortState;
  evidence: Evidence;
}

const BY_FAILURE: Partial<Record<string, PortState>> = {
  refused: 'refuses',
  timeout: 'unreachable',
  'connect-timeout': 'unreachable',
  'no-route': 'unreachable',
  unreachable: 'unreachable',
};
/** An older call may have met a machine that was still shutting down. */
const RECENT = 5 * MINUTE;

function stateOf({ chain, failure }: TlsProbe): PortState | undefined {
  const hasAnswered = chain.length > 0 || failure?.kind === 'no-certificate';
  return hasAnswered ? 'answers' : BY_FAILURE[failure?.kind ?? ''];
}

const probesIn = oncePer((cluster: ClusterView) => {
  const probes = cluster.facts(TLS_PROBE).filter(({ data }) => data.node !== undefined);
  const silent = new Set(silentNodes(cluster).map(({ name }) => name));
  const ofOthers = probes.filter(({ data }) => !silent.has(data.node ?? ''));
  return {
    byNode: new Map(probes.map((probe) => [probe.data.node, probe])),
    statesOfOthers: new Set(ofOthers.map(({ data }) => stateOf(data))),
  };
});

/** This machine may be far from the nodes, so a failure counts only if working nodes differ. */
function fromHere(node: KubeObject, cluster: ClusterView): Port | undefined {
  const { byNode, statesOfOthers } = probesIn(cluster);
  const probe = byNode.get(node.name);
  const state = probe && stateOf(probe.data);
  if (!probe || !state) return undefined;
  const isTelling =
    state === 'answers' ||
    statesOfOthers.has('answers') ||
    (state === 'refuses' && statesOfOthers.size === 0);
  const excerpt = state === 'answers' ? 'The kubelet answers' : (probe.data.failure?.message ?? '');
  return isTelling ? { state, evidence: { source: probe.source, excerpt } } : undefined;
}

const callsByHost = oncePer((cluster: ClusterView) => {
  const calls = cluster.signals(FAILED_CALL);
  const toKubelets = calls.filter((signal) => callOf(signal, cluster).callee === 'kubelet');
  return groupBy(toKubelets, ({ values }) => values.host);
});

/** Those of the API server, metrics-server and the like. */
export function failedCallsTo(node: KubeObject, cluster: ClusterView): Signal<FailedCall>[] {
  const addresses = listAt(node.body, 'status.addresses').map((one) => textAt(one, 'address'));
  return [...new Set([node.name, ...addresses])]
    .flatMap((host) => callsByHost(cluster).get(host) ?? [])
    .filter(({ values }) => BY_FAILURE[values.fault]);
}

function fromCluster(node: KubeObject, cluster: ClusterView): Port | undefined {
  const silentSince = lastHeardFrom(node, cluster) ?? Infinity;
  const isCurrent = ({ last, setting }: Signal) =>
    last.time === undefined
      ? setting === 'paste'
      : last.time > Math.max(silentSince, cluster.now - RECENT);
  const [latest] = failedCallsTo(node, cluster)
    .filter(isCurrent)
    .sort((a, b) => (b.last.time ?? 0) - (a.last.time ?? 0));
  const state = latest && BY_FAILURE[latest.values.fault];
  if (!latest || !state) return undefined;
  // A port that was closed to that caller all along says nothing of the silence.
  const isOld = state === 'unreachable' && (latest.first.time ?? Infinity) < silentSince - MINUTE;
  return isOld ? undefined : { state, evidence: signalEvidence(latest) };
}

export function portOf(node: KubeObject, cluster: ClusterView): Port | undefined {
  return fromHere(node, cluster) ?? fromCluster(node, cluster);
}
