/** What shows that a node is being drained, and not merely cordoned. */

import { booleanAt, listAt, textAt, timeAt } from '../../../../snapshot/fields.js';
import {
  annotationOf,
  conditionOf,
  controllerReference,
  isBeingDeleted,
  labelOf,
  type KubeObject,
} from '../../../../snapshot/objects.js';
import type { ClusterView } from '../../../cluster-view.js';
import { eventsOf } from '../events.js';

export function isCordoned(node: KubeObject): boolean {
  return booleanAt(node.body, 'spec.unschedulable') === true || isBeingDeleted(node);
}

export function cordonedAt(node: KubeObject, cluster: ClusterView): number | undefined {
  const taint = listAt(node.body, 'spec.taints').find(
    ({ key }) => key === 'node.kubernetes.io/unschedulable',
  );
  const event = eventsOf(node, cluster).findLast(({ reason }) => reason === 'NodeNotSchedulable');
  return (
    timeAt(taint, 'timeAdded') ?? event?.last ?? timeAt(node.body, 'metadata.deletionTimestamp')
  );
}

export function isDrainedByController(node: KubeObject): boolean {
  const drain = (which: string) => annotationOf(node, `machineconfiguration.openshift.io/${which}`);
  const isAsked =
    drain('desiredDrain')?.startsWith('drain') === true &&
    drain('desiredDrain') !== drain('lastAppliedDrain');
  const isMaintained = annotationOf(node, 'harvesterhci.io/maintain-status') === 'running';
  return isAsked || isMaintained || isBeingDeleted(node);
}

export function wasEvicted(pod: KubeObject): boolean {
  return conditionOf(pod, 'DisruptionTarget')?.reason === 'EvictionByEvictionAPI';
}

/** A drain leaves static pods and those of DaemonSets. A pod's summary has labels, but no owner. */
export function belongsToNode(pod: KubeObject): boolean {
  const owner = textAt(controllerReference(pod.body), 'kind');
  if (owner) return owner === 'DaemonSet' || owner === 'Node';
  return (
    labelOf(pod, 'pod-template-generation') !== undefined ||
    pod.name.endsWith(`-${textAt(pod.body, 'spec.nodeName')}`)
  );
}
