/** What keeps pods on cordoned nodes. */

import { textAt } from '../../../../snapshot/fields.js';
import { DISRUPTION_BUDGET, EVENT, NODE, POD } from '../../../../snapshot/kinds.js';
import {
  controllerReference,
  createdAt,
  isBeingDeleted,
  type KubeObject,
} from '../../../../snapshot/objects.js';
import { MINUTE } from '../../../../support/time.js';
import type { ClusterView } from '../../../cluster-view.js';
import { podsByNode } from '../../../pod-groups.js';
import { isReplica } from '../components.js';
import { CLOCK_KINDS, isWithin } from '../time.js';
import { isOperated, refusalOf, type Refusal, type Shortage } from './budgets.js';
import {
  belongsToNode,
  cordonedAt,
  isCordoned,
  isDrainedByController,
  wasEvicted,
} from './marks.js';
import { terminationOf, type Delay, type Termination } from './terminations.js';

export const DRAIN_KINDS = [POD, EVENT, DISRUPTION_BUDGET, ...CLOCK_KINDS];

export type Hold = { pod: KubeObject; mayPass: boolean } & (Refusal | Termination);

export interface Cordon {
  node: KubeObject;
  /** Those that a drain has to remove. */
  pods: KubeObject[];
  holds: Hold[];
  /** `asked`: a controller says that it drains. `inferred`: all that could be evicted is gone. */
  drain?: 'asked' | 'inferred';
}

/** How long each may last in a drain that is well. */
const PATIENCE: Record<Shortage | Delay, number> = {
  overlap: 0,
  uncounted: 0,
  numbers: 0,
  unscheduled: MINUTE,
  failing: MINUTE,
  missing: 2 * MINUTE,
  starting: 5 * MINUTE,
  finalizer: MINUTE,
  silence: MINUTE,
  kubelet: 2 * MINUTE,
  grace: 2 * MINUTE,
};
/** Longhorn, KubeVirt and database operators lift their budgets once they have moved their data. */
const HAND_OVER_TIME = 15 * MINUTE;
const SCALING_TIME = 10 * MINUTE;
const ADDS_NODES = /autoscaler|karpenter/;
const SCALES_PODS = /dns|vertical|vpa|pod-autoscaler|proportional|konnectivity|typha/;

function mayGetNode(cluster: ClusterView): boolean {
  const isNew = (node: KubeObject) => cluster.isYoung(createdAt(node));
  const addsNodes = ({ name }: KubeObject) => ADDS_NODES.test(name) && !SCALES_PODS.test(name);
  return cluster.objects(NODE).some(isNew) || cluster.objects(POD).some(addsNodes);
}

function holdOn(pod: KubeObject, node: KubeObject, cluster: ClusterView): Hold | undefined {
  const lastsUnder = (span: number, since?: number) => isWithin(span, since, node, cluster);
  const termination = terminationOf(pod, node, cluster.now);
  if (termination) {
    const { delay, since } = termination;
    return { pod, ...termination, mayPass: lastsUnder(PATIENCE[delay], since) };
  }
  const refusal = refusalOf(pod, cluster);
  if (!refusal) return undefined;
  const { shortage, since, budgets } = refusal;
  const isHandedOver = shortage !== 'overlap' && (isOperated(budgets[0]) || !isReplica(pod.name));
  const mayPass =
    (since !== undefined && lastsUnder(PATIENCE[shortage], since)) ||
    (shortage === 'unscheduled' && lastsUnder(SCALING_TIME, since) && mayGetNode(cluster)) ||
    (isHandedOver && lastsUnder(HAND_OVER_TIME, cordonedAt(node, cluster)));
  return { pod, ...refusal, mayPass };
}

/** A drain evicts these without being forced. */
function isReplaceable({ name, body }: KubeObject): boolean {
  return isReplica(name) || textAt(controllerReference(body), 'kind') === 'StatefulSet';
}

/** `kubectl drain` leaves no mark but the cordon, and the absence of all that it could evict. */
function looksDrained({ node, pods, holds }: Cordon, cluster: ClusterView): boolean {
  if (pods.some(wasEvicted)) return true;
  const cordon = cordonedAt(node, cluster) ?? Infinity;
  const isSpared = (pod: KubeObject) =>
    isReplaceable(pod) &&
    textAt(pod.body, 'status.phase') === 'Running' &&
    !isBeingDeleted(pod) &&
    (createdAt(pod) ?? 0) <= cordon &&
    !holds.some((hold) => hold.pod === pod);
  // Kubernetes itself deletes the pods of a node that is down for five minutes.
  const isOfDrain = (hold: Hold) => !('delay' in hold && hold.delay === 'silence');
  return holds.some(isOfDrain) && !pods.some(isSpared);
}

export function cordonsIn(cluster: ClusterView): Cordon[] {
  const nodes = cluster.objects(NODE).filter(isCordoned);
  return nodes.map((node) => {
    const pods = (podsByNode(cluster).get(node.name) ?? []).filter((pod) => !belongsToNode(pod));
    const cordon = { node, pods, holds: pods.flatMap((pod) => holdOn(pod, node, cluster) ?? []) };
    if (isDrainedByController(node)) return { ...cordon, drain: 'asked' };
    return looksDrained(cordon, cluster) ? { ...cordon, drain: 'inferred' } : cordon;
  });
}
