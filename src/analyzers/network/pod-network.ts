import { sightingCheck } from '../../core/diagnosis/check.js';
import { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { possible } from '../../core/diagnosis/observation.js';
import { NODE } from '../../core/snapshot/kinds.js';
import { conditionOf } from '../../core/snapshot/objects.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { isWithin } from '../shared/address-ranges.js';

/** Every node says this between its first start and the arrival of its network plugin. */
function isNewNode({ origin }: Signal, cluster: ClusterView): boolean {
  const node = cluster.object(NODE, origin.node ?? '');
  const since = node && conditionOf(node, 'Ready')?.since;
  return cluster.input !== 'paste' && cluster.isYoung(since);
}

const notConfigured = sightingCheck(
  'pod-network-not-configured',
  (signal, cluster) => {
    if (!isNewNode(signal, cluster)) return { shows: 'pod-network-not-configured' };
    return {
      symptom:
        'The node has no pod network configuration, which is normal in its first two minutes',
      suspect: possible('network/cni-not-ready'),
      severity: 'warning',
      isVague: true,
      upTo: 'network',
    };
  },
  { kinds: [NODE] },
);

/** Pod ranges are mostly a /16, so an outside server within the pod's own is routed inwards. */
const upstreamSilent = sightingCheck('coredns-upstream-silent', (signal, cluster) => {
  const { pod, upstream } = signal.values;
  // CoreDNS tests for a loop as it starts, which after a boot is before the network is up.
  if (cluster.input !== 'paste' && signal.last.excerpt.includes(' HINFO: ')) return undefined;
  return {
    symptom: `CoreDNS gets no answer from its upstream server ${upstream}`,
    shows: isWithin(upstream, [`${pod}/16`])
      ? 'coredns-upstream-in-pod-range'
      : 'coredns-upstream-silent',
  };
});

export default { checks: [notConfigured, upstreamSilent] };
