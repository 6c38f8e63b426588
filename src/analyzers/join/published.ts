/** What `kubeadm init` publishes for the nodes that join later. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { likely, proven, type Observation } from '../../core/diagnosis/observation.js';
import type { Planner } from '../../core/diagnosis/planner.js';
import { CONFIG_MAP } from '../../core/snapshot/kinds.js';
import { aboutObject } from '../shared/observations.js';
import { managersWithout } from './controllers.js';
import { isKubeadm, JOINER_KINDS, standingDemands } from './joiners.js';
import type { Need } from './needs.js';
import { EFFECT_FACTS, effectOf } from './refusals.js';

const KINDS = [...JOINER_KINDS, CONFIG_MAP];

function mapsIn(cluster: ClusterView): { need: Need; name: string; namespace?: string }[] {
  return standingDemands(cluster).flatMap(({ need }) => {
    const { resource, name, namespace } = need.permission;
    return resource === CONFIG_MAP.plural && name ? { need, name, namespace } : [];
  });
}

const MAP_PLANNER: Planner = {
  id: 'join.published',
  reads: { kinds: KINDS },
  plan: (cluster) =>
    mapsIn(cluster).map(({ name, namespace }) => ({
      type: 'object',
      kind: CONFIG_MAP,
      name,
      namespace,
    })),
};

function* missingMaps(cluster: ClusterView): Iterable<Observation> {
  for (const { need, name, namespace } of mapsIn(cluster)) {
    if (!cluster.lacks(CONFIG_MAP, name, namespace)) continue;
    const effect = effectOf(need, cluster);
    const symptom = `The ConfigMap ${namespace}/${name} is missing`;
    yield {
      ...effect,
      symptom,
      subject: { kind: CONFIG_MAP.kind, name, namespace },
      evidence: [...effect.evidence, { source: `configmaps in ${namespace}`, excerpt: symptom }],
      suspect: proven(need.cause, `${symptom}, so ${need.outcome}`),
    };
  }
}

function* signerOff(cluster: ClusterView): Iterable<Observation> {
  const [manager] = isKubeadm(cluster) ? managersWithout('bootstrapsigner', cluster) : [];
  // A node that meets a missing signature is judged with its own line.
  if (!manager || cluster.currentSightings('kubeadm-signature-missing').length > 0) return;
  const symptom = 'The controller manager does not run bootstrapsigner';
  yield {
    symptom,
    ...aboutObject(manager, 'does not enable bootstrapsigner'),
    severity: 'warning',
    suspect: likely(
      'join/token-signer-missing',
      `${symptom}, so cluster-info is not signed for new join tokens`,
    ),
  };
}

const PUBLISHED_CHECK: Check = {
  id: 'join.published',
  reads: { kinds: KINDS, facts: EFFECT_FACTS },
  run: (cluster) => [...missingMaps(cluster), ...signerOff(cluster)],
};

export default { checks: [PUBLISHED_CHECK], planners: [MAP_PLANNER] };
