import type { KubeObject } from '../../../snapshot/objects.js';
import type { KubeEvent } from '../../../snapshot/objects/events.js';
import { SECOND } from '../../../support/time.js';
import type { ClusterView } from '../../cluster-view.js';
import { clusterFaultIn, eventsOf, standingWarnings } from './events.js';
import { failingSince, isPast } from './pod-state.js';
import { isYoung } from './time.js';

const FEWEST_ATTEMPTS = 3;
const SHORTEST_SPAN = 30 * SECOND;
/** A node that is only busy says these. */
const PASSES = /QPS exceeded|deadline exceeded|context canceled|is reserved for/i;

/** A new node's pods wait for the pod network, so its errors are left out. */
function isRefusedByRuntime(event: KubeEvent): boolean {
  const isPull = event.reason === 'Failed' && event.message.startsWith('Failed to pull image');
  return (isPull || clusterFaultIn(event)?.stage === 'runtime') && !PASSES.test(event.message);
}

/** No ordinary start fails again and again to get an image or a sandbox. */
function keepsFailingToStart(pod: KubeObject, cluster: ClusterView): boolean {
  const refusals = standingWarnings(eventsOf(pod, cluster)).filter(
    (event) => isRefusedByRuntime(event) && !isPast(event, pod),
  );
  const attempts = refusals.reduce((sum, { count = 1 }) => sum + count, 0);
  const times = refusals.flatMap(({ first, last }) => [first ?? [], last ?? []].flat());
  return attempts >= FEWEST_ATTEMPTS && Math.max(...times) - Math.min(...times) >= SHORTEST_SPAN;
}

/** Whether a pod's failure may still be that of an ordinary start. */
export function mayStillStart(pod: KubeObject, cluster: ClusterView): boolean {
  const isNew = isYoung(failingSince(pod, cluster.now), pod, cluster);
  return isNew && !keepsFailingToStart(pod, cluster);
}
