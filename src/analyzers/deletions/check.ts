/** Deletions that wait for a finalizer or a hook. */

import type { Check } from '../../core/diagnosis/check.js';
import { SETTLING_TIME, type ClusterView } from '../../core/diagnosis/cluster-view.js';
import { DELETIONS, isLeavingInTime } from '../../core/diagnosis/health/objects/deletions.js';
import { isJudged } from '../../core/diagnosis/health/objects/infrastructure.js';
import { isWithin } from '../../core/diagnosis/health/objects/time.js';
import { kubectl } from '../../core/diagnosis/health/objects/trouble.js';
import { likely, type Observation } from '../../core/diagnosis/observation.js';
import { numberAt, timeAt } from '../../core/snapshot/fields.js';
import { kindKey, NAMESPACE, NODE, POD } from '../../core/snapshot/kinds.js';
import { kindAndName, type KubeObject } from '../../core/snapshot/objects.js';
import { isSystemPart } from '../../core/snapshot/objects/system-parts.js';
import { step } from '../../core/support/steps.js';
import { formatDuration, MINUTE } from '../../core/support/time.js';
import { OPENSHIFT_MACHINE } from '../shared/cluster-api/kinds.js';
import { aboutObject } from '../shared/observations.js';
import { finalizersOn, objectWords, tightest, type Grip } from './finalizers.js';
import { HOOKED_MACHINE, hooksOn } from './hooks.js';
import { gripsOnNamespace } from './namespaces.js';
import { isAbsent, OWNER_KINDS, ownerClause } from './owners.js';

const FINALIZER = 'upgrade/deletion-held-by-finalizer';
const HOOK = 'machine/deletion-hook-left';
/** A controller that is only restarting is back within this time. */
const RESTART_TIME = MINUTE;

function finalizersHolding(object: KubeObject, cluster: ClusterView): Grip[] {
  const kind = kindKey(object);
  if (kind === NAMESPACE.kind) return gripsOnNamespace(object, cluster);
  if (kind === POD.kind) {
    const hasStopped = numberAt(object.body, 'metadata.deletionGracePeriodSeconds') === 0;
    return hasStopped && isSystemPart(object) ? finalizersOn(object, cluster) : [];
  }
  if (kind === NODE.kind) return finalizersOn(object, cluster);
  // A machine keeps its finalizer through the drain and all else that its controller waits for.
  const isWellKnown = ['Machine', 'Cluster'].includes(object.kind);
  const isInTime = isLeavingInTime(object, cluster);
  if (!isJudged(object, cluster) || (!isWellKnown && isInTime)) return [];
  const grips = finalizersOn(object, cluster);
  return grips.filter(({ owner }) => isAbsent(owner) && !(isInTime && owner.isGuessed));
}

function judge(object: KubeObject, cluster: ClusterView): Observation[] {
  const since = timeAt(object.body, 'metadata.deletionTimestamp');
  if (since === undefined || isWithin(RESTART_TIME, since, object, cluster)) return [];
  const hooks = object.kind === 'Machine' ? hooksOn(object, cluster) : [];
  const grip = tightest([...hooks, ...finalizersHolding(object, cluster)]);
  if (!grip) return [];
  const isInTime = isLeavingInTime(object, cluster);
  if (isInTime && !isAbsent(grip.owner)) return [];
  const { what, owner, fix } = grip;
  const name = kindAndName(object);
  // Its controller may be at work under another name. On a node or a machine, that work can be a drain.
  const isQuickWork = [NAMESPACE.kind, POD.kind].includes(kindKey(object));
  const isEarly = isQuickWork ? isWithin(SETTLING_TIME, since, object, cluster) : isInTime;
  const mayPass = owner.isGuessed && isEarly;
  const state = mayPass ? 'still waits for' : 'is stuck Terminating on';
  const summary = `${name} ${state} ${what}${ownerClause(owner)}`;
  const confirm = [
    step('Read what it waits for', kubectl(object, `get ${objectWords(object)} -o yaml`)),
    step('Look for the controller: it was sought by its name', 'kubectl get deployments -A'),
  ];
  const age = formatDuration(cluster.now - since);
  return [
    {
      ...aboutObject(object, `was deleted ${age} ago, and waits for ${what}`),
      symptom: `The deletion of ${name} does not end`,
      suspect: likely(hooks.includes(grip) ? HOOK : FINALIZER, summary, { confirm, fix }),
      severity: mayPass ? 'warning' : 'error',
    },
  ];
}

const HELD_DELETIONS: Check = {
  id: 'deletions.held',
  reads: {
    kinds: [...(DELETIONS.reads.kinds ?? []), ...OWNER_KINDS, HOOKED_MACHINE, OPENSHIFT_MACHINE],
  },
  run: (cluster) => cluster.allObjects().flatMap((object) => judge(object, cluster)),
};

export default { checks: [HELD_DELETIONS] };
