import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { signalEvidence, type Observation } from '../../core/diagnosis/observation.js';
import { unusedToken } from './cluster-info.js';
import type { Need } from './needs.js';

type Effect = Pick<Observation, 'severity' | 'evidence' | 'signals' | 'supersedes'>;

/** What the next join lacks is an error only when a node is seen to run into it. */
export function effectOf({ refusal, isOptional }: Need, cluster: ClusterView): Effect {
  const lines = refusal ? cluster.currentSightings(refusal.topic) : [];
  const signals = lines.filter(({ last }) => refusal?.words.test(last.excerpt));
  if (signals.length > 0) {
    return { evidence: signals.map(signalEvidence), signals, supersedes: signals };
  }
  const token = isOptional ? undefined : unusedToken(cluster);
  return token ? { evidence: [token] } : { evidence: [], severity: 'warning' };
}
