/** Why a pod that was evicted or deleted is still there. */

import { numberAt, textsAt, timeAt, valueAt } from '../../../../snapshot/fields.js';
import type { KubeObject } from '../../../../snapshot/objects.js';
import { isSilent } from '../../../../snapshot/objects/nodes.js';
import { containerStatuses } from '../../../../snapshot/objects/pods.js';
import { MINUTE, SECOND } from '../../../../support/time.js';

/**
 * - `grace`: its containers may still take their time.
 * - `silence`: no kubelet confirms that they have stopped.
 * - `kubelet`: the kubelet runs, and has not stopped them or has not unmounted their volumes.
 */
export type Delay = 'finalizer' | 'grace' | 'silence' | 'kubelet';

export interface Termination {
  delay: Delay;
  /** Since when that has held the pod. */
  since: number;
  grace: number;
}

/** A drain that ends within this time is not worth a word. */
const SHORT_WAIT = 10 * MINUTE;

export function stillRuns({ body }: KubeObject): boolean {
  return containerStatuses(body).some((status) => valueAt(status, 'state.running') !== undefined);
}

/** `deletionTimestamp` is the end of the grace period. The kubelet cuts that to 0 when it is done. */
export function terminationOf(
  pod: KubeObject,
  node: KubeObject,
  now: number,
): Termination | undefined {
  const due = timeAt(pod.body, 'metadata.deletionTimestamp');
  if (due === undefined) return undefined;
  const seconds = numberAt(pod.body, 'metadata.deletionGracePeriodSeconds');
  const grace = (seconds ?? 0) * SECOND;
  const hasFinalizer = textsAt(pod.body, 'metadata.finalizers').length > 0;
  if (hasFinalizer && seconds === 0) return { delay: 'finalizer', since: due, grace };
  if (isSilent(node)) return { delay: 'silence', since: due - grace, grace };
  if (due - now > SHORT_WAIT) return { delay: 'grace', since: due - grace, grace };
  if (due > now) return undefined;
  return { delay: hasFinalizer && !stillRuns(pod) ? 'finalizer' : 'kubelet', since: due, grace };
}
