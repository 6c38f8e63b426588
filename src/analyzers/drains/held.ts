/** Drains that a budget or a terminating pod holds. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { heldDrain } from '../../core/diagnosis/health/objects/drains.js';
import {
  cordonsIn,
  DRAIN_KINDS,
  type Cordon,
  type Hold,
} from '../../core/diagnosis/health/objects/drains/holds.js';
import { kubectl, nameWord } from '../../core/diagnosis/health/objects/trouble.js';
import {
  likely,
  proven,
  signalEvidence,
  type Observation,
  type Suspect,
} from '../../core/diagnosis/observation.js';
import { qualifiedName } from '../../core/snapshot/objects.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { step } from '../../core/support/steps.js';
import { OWNER_KINDS } from '../deletions/owners.js';
import { adviceOnRefusal } from './budget-advice.js';
import { adviceOnTermination } from './termination-advice.js';

const BUDGET = 'upgrade/drain-blocked-by-budget';
const TERMINATING = 'upgrade/pod-stuck-terminating';
const IF_ONLY_CORDONED = '. If it is only cordoned, that matters once you drain it';
const LONGHORNS = /^longhorn-system\/instance-manager-/;

/** What a drain itself has said of this pod. */
function complaintsOf(hold: Hold, cluster: ClusterView): Signal[] {
  const said = cluster.currentSightings('delay' in hold ? TERMINATING : BUDGET);
  return said.filter(({ values }) => values.pod === hold.pod.name);
}

function suspectOf({ node }: Cordon, hold: Hold, isSure: boolean, cluster: ClusterView): Suspect {
  const { pod } = hold;
  const grade = isSure ? proven : likely;
  const start = `Node ${node.name} cannot be drained`;
  if ('delay' in hold) {
    const { reason, fix } = adviceOnTermination(hold, pod, node, cluster);
    return likely(TERMINATING, `${start}: ${reason}`, { fix });
  }
  const { reason, fix } = adviceOnRefusal(hold, pod);
  // Deleting one of these pods would fail every volume that it serves.
  if (LONGHORNS.test(qualifiedName(pod))) {
    const summary = `${start}: Longhorn's disruption budget keeps pod ${pod.name} on it`;
    return likely('longhorn/instance-manager-budget', summary);
  }
  const budgets = hold.budgets.map(nameWord).join(' ');
  const confirm = [
    step(
      'Compare ALLOWED DISRUPTIONS with its pods',
      kubectl(pod, `get pdb ${budgets}`),
      kubectl(pod, 'get pods -o wide'),
    ),
  ];
  return grade(BUDGET, `${start}: ${reason}${isSure ? '' : IF_ONLY_CORDONED}`, { confirm, fix });
}

function observe(cordon: Cordon, hold: Hold, cluster: ClusterView): Observation[] {
  const complaints = complaintsOf(hold, cluster);
  // A drain that is well is refused too, until each replacement is ready.
  const isOnItsWay = 'shortage' in hold && ['starting', 'missing'].includes(hold.shortage);
  const isStuck = !hold.mayPass || (complaints.length > 0 && !isOnItsWay);
  if (!isStuck || !(cordon.drain ?? complaints[0])) return [];
  const isSure = cordon.drain === 'asked' || complaints.length > 0;
  const trouble = heldDrain(cordon.node, { ...hold, mayPass: false });
  const { symptom, subject, evidence, stage, component, error, strength } = trouble;
  return [
    {
      symptom,
      subject,
      evidence: [...evidence, ...complaints.map(signalEvidence)],
      stop: { stage, component, error, strength },
      suspect: suspectOf(cordon, hold, isSure, cluster),
      follows: 'delay' in hold && hold.delay === 'silence' ? 'kubelet-silent' : undefined,
      placeholders: { pod: hold.pod.name, namespace: hold.pod.namespace },
      supersedes: complaints,
    },
  ];
}

const HELD_DRAINS: Check = {
  id: 'drains.held',
  reads: { kinds: [...DRAIN_KINDS, ...OWNER_KINDS] },
  run: (cluster) =>
    cordonsIn(cluster).flatMap((cordon) =>
      cordon.holds.flatMap((hold) => observe(cordon, hold, cluster)),
    ),
};

export default { checks: [HELD_DRAINS] };
