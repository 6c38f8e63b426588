import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { signalEvidence, type Observation } from '../../core/diagnosis/observation.js';
import type { Evidence } from '../../core/diagnosis/report.js';
import { JOIN_TARGET } from '../../core/snapshot/facts/host.js';
import { SIGNED_TOKENS, unusedToken } from './cluster-info.js';
import type { Need } from './needs.js';

type Effect = Pick<Observation, 'severity' | 'evidence' | 'signals' | 'supersedes'>;

export const EFFECT_FACTS = [SIGNED_TOKENS, JOIN_TARGET];

/** Until it has read the ConfigMaps, kubeadm gives its kubelet no server. */
function waitingJoin(cluster: ClusterView): Evidence | undefined {
  const join = cluster.facts(JOIN_TARGET).find(({ data }) => data.client === 'kubeadm');
  return join && { source: join.source, excerpt: 'has not yet started the kubelet' };
}

/** What the next join lacks is an error only when a node is seen to run into it. */
export function effectOf({ refusal, isOptional, permission }: Need, cluster: ClusterView): Effect {
  const lines = refusal?.topics.flatMap((topic) => cluster.currentSightings(topic)) ?? [];
  const signals = lines.filter(({ last }) => refusal?.words.test(last.excerpt));
  if (signals.length > 0) {
    return { evidence: signals.map(signalEvidence), signals, supersedes: signals };
  }
  const attempt =
    (permission.name && waitingJoin(cluster)) || (!isOptional && unusedToken(cluster));
  return attempt ? { evidence: [attempt] } : { evidence: [], severity: 'warning' };
}
