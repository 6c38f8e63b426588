/** Tokens of pods and controllers that the API server cannot verify. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { workloadName } from '../../core/diagnosis/health/objects/components.js';
import { likely, signalEvidence } from '../../core/diagnosis/observation.js';
import type { Planner } from '../../core/diagnosis/planner.js';
import { isFromWorkload } from '../../core/diagnosis/thresholds.js';
import { defineSignal } from '../../core/signals/definition.js';
import { POD } from '../../core/snapshot/kinds.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { unique, uniqueBy } from '../../core/support/collections.js';
import { MINUTE, SECOND } from '../../core/support/time.js';
import { listed } from '../../core/support/wording.js';
import { logsOf } from '../probing/logs.js';
import { isWithinLast, spanOf, writerOf } from './parts.js';

const BAD_SIGNATURE = defineSignal({
  kind: 'control-plane.token-signature-refused',
  anchors: ['error in cryptographic primitive', 'invalid signature, no keys found'],
  pattern: /invalid bearer token/,
  isAside: true,
});

const TURNED_AWAY = defineSignal({
  kind: 'control-plane.client-unauthorized',
  anchors: [': Unauthorized', 'err="Unauthorized', 'asked for the client to provide credentials'],
  // A refusal of its Lease is of its own certificate, and not of a token.
  pattern: /^(?!.*(?:resource|lease) lock kube-system\/kube-)/,
  isAside: true,
});

/** They watch the API server all the time, and stay Ready when it turns them away. */
const WATCHERS = [/^kube-proxy-/, /^(?:rke2-)?coredns-(?!.*autoscaler)/];
/** A client tries again within a minute. */
const RETRY = 75 * SECOND;

function lasting(signals: Signal[], cluster: ClusterView): Signal[] {
  return signals.filter(
    (signal) => signal.count > 2 && isWithinLast(RETRY, signal, cluster) && !isFromWorkload(signal),
  );
}

/** The controller manager gets a token for each of its controllers. The other parts have none. */
function tokenUsers(cluster: ClusterView) {
  return lasting(cluster.currentSignals(TURNED_AWAY), cluster).flatMap((signal) => {
    const part = writerOf(signal, cluster);
    if (part) return part === 'kube-controller-manager' ? { name: part, signal } : [];
    const { pod } = signal.origin;
    const callsApiServer = /Failed to (?:watch|list)|lock/i.test(signal.last.excerpt);
    return pod && callsApiServer ? { name: workloadName(pod), signal } : [];
  });
}

const KEY_CHECK: Check = {
  id: 'control-plane.service-account-keys',
  reads: { signals: [BAD_SIGNATURE, TURNED_AWAY] },
  *run(cluster) {
    // One client with the token of an old cluster fills the API server's log too.
    const [refusal] = lasting(cluster.currentSignals(BAD_SIGNATURE), cluster);
    const users = uniqueBy(tokenUsers(cluster), ({ name }) => name);
    const isWidespread = users.filter(({ signal }) => spanOf(signal) > MINUTE / 2).length > 1;
    if (users.length === 0 || !(refusal ?? isWidespread)) return;

    const names = listed(unique(users.map(({ name }) => name)));
    const why = refusal
      ? 'they were signed with a service-account key that it does not have'
      : 'its service-account key or issuer has changed';
    const signals = [...(refusal ? [refusal] : []), ...users.map(({ signal }) => signal)];
    yield {
      symptom: 'Pods and controllers get Unauthorized from the API server',
      subject: { kind: 'Cluster', name: cluster.name },
      evidence: signals.map(signalEvidence),
      suspect: likely(
        'control-plane/service-account-key-changed',
        `The API server refuses the tokens of ${names}: ${why}`,
      ),
      stop: {
        stage: 'control-plane',
        component: 'kube-apiserver',
        error: 'invalid bearer token',
        strength: 'reason',
      },
      isContained: true,
      followsFrom: (_root, { id }) => !refusal && id === 'node/clock-skew',
    };
  },
};

/** Asks nothing until some log shows a refused token. */
const WATCHER_LOGS: Planner = {
  id: 'control-plane.watcher-logs',
  reads: { kinds: [POD], signals: [BAD_SIGNATURE, TURNED_AWAY] },
  plan(cluster) {
    const isSuspected =
      lasting(cluster.currentSignals(BAD_SIGNATURE), cluster).length + tokenUsers(cluster).length >
      0;
    if (!isSuspected) return [];
    const pods = cluster
      .objects(POD)
      .filter(({ namespace, partial }) => namespace === 'kube-system' && !partial);
    return WATCHERS.flatMap((watcher) => pods.find(({ name }) => watcher.test(name)) ?? []).flatMap(
      (pod) => logsOf(pod, cluster, () => true),
    );
  },
};

export default { checks: [KEY_CHECK], planners: [WATCHER_LOGS] };
