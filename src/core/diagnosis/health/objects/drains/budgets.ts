/** Whether the API server would refuse to evict a pod, by the rules of its eviction subresource. */

import { fieldsAt, listAt, numberAt, textAt } from '../../../../snapshot/fields.js';
import { DISRUPTION_BUDGET } from '../../../../snapshot/kinds.js';
import {
  conditionOf,
  createdAt,
  isBeingDeleted,
  isReady,
  type KubeObject,
} from '../../../../snapshot/objects.js';
import { isSettledPod, podStatus } from '../../../../snapshot/objects/pods.js';
import { selects } from '../../../../snapshot/objects/selectors.js';
import { groupBy } from '../../../../support/collections.js';
import { oncePer } from '../../../../support/once-per.js';
import type { ClusterView } from '../../../cluster-view.js';
import { podsByNamespace } from '../../../pod-groups.js';

/**
 * - `overlap`: several budgets select the pod.
 * - `uncounted`: the controller cannot tell how many pods there should be.
 * - `numbers`: it wants all of them.
 * - `unscheduled`, `failing`, `starting`: the state of `awaited`, a pod that it waits for.
 * - `missing`: a pod that it waits for was never created.
 */
export type Shortage =
  'overlap' | 'uncounted' | 'numbers' | 'unscheduled' | 'failing' | 'starting' | 'missing';

export interface Refusal {
  budgets: [KubeObject, ...KubeObject[]];
  shortage: Shortage;
  awaited?: KubeObject;
  /** Since when the shortage has lasted, if it may pass. */
  since?: number;
}

const FAILING = /BackOff|Err|Invalid|OOMKilled/;

const budgetsIn = oncePer((cluster: ClusterView) =>
  groupBy(cluster.objects(DISRUPTION_BUDGET), ({ namespace }) => namespace),
);

export function countsOf({ body }: KubeObject) {
  const count = (field: string) => numberAt(body, `status.${field}`);
  return {
    allowed: count('disruptionsAllowed'),
    expected: count('expectedPods'),
    healthy: count('currentHealthy') ?? 0,
    wanted: count('desiredHealthy') ?? 0,
  };
}

/** One with no selector selects nothing, and one with an empty selector all. */
function protects({ body }: KubeObject, pod: KubeObject): boolean {
  const labels = fieldsAt(pod.body, 'metadata.labels');
  return !!fieldsAt(body, 'spec').selector && selects(fieldsAt(body, 'spec.selector'), labels);
}

export function isOperated({ body }: KubeObject): boolean {
  return listAt(body, 'metadata.ownerReferences').length > 0;
}

function letsGo(budget: KubeObject, pod: KubeObject): boolean {
  const { allowed, healthy, wanted } = countsOf(budget);
  if (allowed !== 0) return true;
  const isAlways = textAt(budget.body, 'spec.unhealthyPodEvictionPolicy') === 'AlwaysAllow';
  return !isReady(pod) && (isAlways || (healthy >= wanted && wanted > 0));
}

function waitFor(budget: KubeObject, held: KubeObject, cluster: ClusterView) {
  const unready = (podsByNamespace(cluster).get(budget.namespace) ?? []).filter(
    (pod) => !isSettledPod(pod) && protects(budget, pod),
  );
  const staying = unready.filter(
    (pod) => !isBeingDeleted(pod) && textAt(pod.body, 'status.phase') !== 'Failed',
  );
  const unscheduled = staying.find((pod) => conditionOf(pod, 'PodScheduled')?.status === 'False');
  const failing = isReady(held) ? staying.find((pod) => FAILING.test(podStatus(pod))) : held;
  const awaited = failing ?? unscheduled ?? staying[0] ?? unready.find(isBeingDeleted);
  const closedAt = conditionOf(budget, 'DisruptionAllowed')?.since;
  if (!awaited) return { shortage: 'missing', since: closedAt } as const;
  // A pod that crashes is ready for a moment after each start.
  const unreadyAt = conditionOf(awaited, 'Ready')?.since ?? createdAt(awaited);
  if (failing) return { shortage: 'failing', awaited, since: closedAt ?? unreadyAt } as const;
  return { shortage: unscheduled ? 'unscheduled' : 'starting', awaited, since: unreadyAt } as const;
}

export function refusalOf(pod: KubeObject, cluster: ClusterView): Refusal | undefined {
  if (isBeingDeleted(pod) || textAt(pod.body, 'status.phase') !== 'Running') return undefined;
  const near = budgetsIn(cluster).get(pod.namespace) ?? [];
  const [budget, ...others] = near.filter((one) => protects(one, pod));
  if (!budget) return undefined;
  if (others.length > 0) return { budgets: [budget, ...others], shortage: 'overlap' };
  if (letsGo(budget, pod)) return undefined;
  const { expected = 0, healthy, wanted } = countsOf(budget);
  if (expected === 0 || conditionOf(budget, 'DisruptionAllowed')?.reason === 'SyncFailed') {
    return { budgets: [budget], shortage: 'uncounted' };
  }
  if (isReady(pod) && Math.max(healthy, wanted) >= expected) {
    return { budgets: [budget], shortage: 'numbers' };
  }
  return { budgets: [budget], ...waitFor(budget, pod, cluster) };
}
