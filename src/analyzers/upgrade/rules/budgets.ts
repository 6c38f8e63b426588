/** Disruption budgets on which a drain would wait. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { countsOf, isOperated } from '../../../core/diagnosis/health/objects/drains/budgets.js';
import { likely, proven, type Observation } from '../../../core/diagnosis/observation.js';
import { podsByNamespace } from '../../../core/diagnosis/pod-groups.js';
import { fieldsAt, textAt } from '../../../core/snapshot/fields.js';
import { DISRUPTION_BUDGET, NODE } from '../../../core/snapshot/kinds.js';
import {
  conditionOf,
  controllerReference,
  isReady,
  qualifiedName,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { selects } from '../../../core/snapshot/objects/selectors.js';
import { MINUTE } from '../../../core/support/time.js';
import { aboutObject } from '../../shared/observations.js';
import type { Step } from '../step.js';
import { isKubernetes } from '../target.js';
import { obstacle, replacesNodes, unlessListed, withValues, type Rule } from './rule.js';

const CAUSE = 'upgrade/drain-blocked-by-budget';
const TOPIC = 'disruption budgets';
/** Longhorn and KubeVirt always keep these at zero, and lift them as a node is drained. */
const LIFTED_IN_A_DRAIN =
  /^longhorn-system\/(?:instance-manager-|share-manager-|csi-|longhorn-)|\/kubevirt-(?:disruption-budget|migration-pdb)-/;
const LONGEST_ROLLOUT = 15 * MINUTE;

function podsUnder({ namespace, body }: KubeObject, cluster: ClusterView): KubeObject[] {
  if (body.spec === undefined) return [];
  const selector = fieldsAt(body, 'spec.selector');
  const pods = podsByNamespace(cluster).get(namespace) ?? [];
  return pods.filter((pod) => selects(selector, fieldsAt(pod.body, 'metadata.labels')));
}

function isNeverEvicted({ body }: KubeObject): boolean {
  const owner = textAt(controllerReference(body), 'kind');
  return owner === 'DaemonSet' || owner === 'Node' || textAt(body, 'status.phase') !== 'Running';
}

function isLongUnready(pod: KubeObject, { now }: ClusterView): boolean {
  return !isReady(pod) && now - (conditionOf(pod, 'Ready')?.since ?? now) > LONGEST_ROLLOUT;
}

function judge(budget: KubeObject, cluster: ClusterView, isAlone: boolean): Observation[] {
  const { allowed, expected, healthy, wanted } = countsOf(budget);
  if (allowed !== 0 || (expected === 0 && healthy === 0)) return [];
  const pods = podsUnder(budget, cluster);
  const evicted = pods.filter((pod) => !isNeverEvicted(pod));
  if (pods.length > 0 && evicted.length === 0) return [];
  const evictsUnready = textAt(budget.body, 'spec.unhealthyPodEvictionPolicy') === 'AlwaysAllow';
  if (expected !== undefined && healthy === 0 && evictsUnready) return [];

  const name = `The disruption budget ${qualifiedName(budget)}`;
  if (expected === undefined) {
    const summary = `${name} allows no eviction, which stops a drain if it has pods`;
    return [
      obstacle(likely(CAUSE, summary), aboutObject(budget, 'allows 0 disruptions'), 'warning'),
    ];
  }
  const isForGood = healthy >= expected || wanted >= expected;
  const lasts = isForGood || pods.some((pod) => isLongUnready(pod, cluster));
  const reason = isForGood
    ? 'even with all of its pods healthy'
    : 'until more of its pods are ready';
  const effect = [
    [isAlone, 'upgrade this single node without a drain'],
    [isOperated(budget), 'a drain waits unless its operator lifts it'],
  ].find(([holds]) => holds)?.[1];
  const summary = `${name} allows no eviction ${reason}, so ${effect ?? 'a drain would not finish'}`;
  const about = aboutObject(
    budget,
    `allows 0 disruptions, with ${healthy} of ${expected} pods healthy`,
  );
  const suspect = (isForGood ? proven : likely)(CAUSE, summary);
  const seen = obstacle(suspect, about, lasts && !effect ? 'error' : 'warning');
  return [withValues(seen, { pod: evicted[0]?.name })];
}

function run(cluster: ClusterView, { product }: Step): Observation[] {
  const isAlone = cluster.objects(NODE).length === 1;
  // OpenShift and Harvester do not drain their only node.
  if (isAlone && !isKubernetes(product)) return [];
  return cluster
    .objects(DISRUPTION_BUDGET)
    .filter((budget) => !LIFTED_IN_A_DRAIN.test(qualifiedName(budget)))
    .flatMap((budget) => judge(budget, cluster, isAlone));
}

export const BUDGETS: Rule = {
  topic: TOPIC,
  applies: replacesNodes,
  gaps: (cluster) => unlessListed(TOPIC, [DISRUPTION_BUDGET], cluster),
  run,
};
