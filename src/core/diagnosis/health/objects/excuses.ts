/** The catalogue reads the messages of objects like lines of a log, and knows nothing of their state. */

import { timeAt } from '../../../snapshot/fields.js';
import { API_SERVICE, EVENT, kindKey, NAMESPACE, NODE, POD } from '../../../snapshot/kinds.js';
import { conditionOf, isReady, type KubeObject } from '../../../snapshot/objects.js';
import { isSystemPart } from '../../../snapshot/objects/system-parts.js';
import type { Signal } from '../../../snapshot/signal.js';
import { groupBy } from '../../../support/collections.js';
import { oncePer } from '../../../support/once-per.js';
import type { ClusterView } from '../../cluster-view.js';
import { originSubject, subjectKey } from '../../observation.js';
import { workloadOf } from './components.js';
import { isLeavingInTime } from './deletions.js';
import { recentEvents } from './events.js';
import { mayStillStart } from './failed-starts.js';
import { isGoing } from './infrastructure-state.js';
import { isJudged, isUnremarkable, standingComplaints } from './infrastructure.js';
import { isComingOrGoing } from './nodes.js';
import { hasEnded } from './pod-state.js';
import { CLOCK_KINDS, isWithin, isYoung } from './time.js';
import { statesReason } from './trouble.js';

export const EXCUSE_READS = { kinds: [POD, EVENT, ...CLOCK_KINDS] };

/** No other application would fare better. */
const CLUSTERS_FAULT = /webhook|sandbox|\bcni\b/i;
/** A condition's type and reason, which may say "Failed" of a mere wait. */
const LEADING_REASONS = /^(?:[A-Z][\w=]+: )+/;

const objectsBySubject = oncePer((cluster: ClusterView) =>
  groupBy(cluster.allObjects(), subjectKey),
);

/** Where each event was read that is too old to say anything of the present. */
const oldEvents = oncePer((cluster: ClusterView) => {
  const sources = new Set(cluster.objects(EVENT).map(({ source }) => source));
  for (const { source } of [...recentEvents(cluster).values()].flat()) sources.delete(source);
  return sources;
});

function isOfApplication(object: KubeObject, message: string, cluster: ClusterView): boolean {
  // Whoever shows such an object without a cluster around it is asking about it.
  if (cluster.objects(NODE).length === 0 || CLUSTERS_FAULT.test(message)) return false;
  return object.namespace !== undefined && !isSystemPart(object);
}

const readyWorkloads = oncePer(
  (cluster: ClusterView) => new Set(cluster.objects(POD).filter(isReady).map(workloadOf)),
);

function isStartingOrReplaced(pod: KubeObject, cluster: ClusterView): boolean {
  const isReplaced = hasEnded(pod) && readyWorkloads(cluster).has(workloadOf(pod));
  return isReplaced || mayStillStart(pod, cluster);
}

function excuses(object: KubeObject, message: string, cluster: ClusterView): boolean {
  if (kindKey(object) === NODE.kind) return isComingOrGoing(object, cluster);
  if (kindKey(object) === NAMESPACE.kind) {
    return isYoung(timeAt(object.body, 'metadata.deletionTimestamp'), object, cluster);
  }
  if (object.kind === API_SERVICE.kind) {
    return isYoung(conditionOf(object, 'Available')?.since, object, cluster);
  }
  if (isJudged(object, cluster)) {
    return isUnremarkable(object, statesReason(message.replace(LEADING_REASONS, '')), cluster);
  }
  if (kindKey(object) === POD.kind && isStartingOrReplaced(object, cluster)) return true;
  return isOfApplication(object, message, cluster);
}

function objectsOf(signal: Signal, cluster: ClusterView): KubeObject[] | undefined {
  // Several groups have a Cluster, and a signal does not say which one is meant.
  return objectsBySubject(cluster).get(subjectKey(originSubject(signal)));
}

/** Whether it is an old event, or a message of an application or of something that is still settling. */
export function isExcused(signal: Signal, cluster: ClusterView): boolean {
  if (signal.last.line !== undefined) return false;
  if (signal.setting === 'paste' && oldEvents(cluster).has(signal.last.file)) return true;
  const objects = objectsOf(signal, cluster);
  return objects?.every((object) => excuses(object, signal.last.excerpt, cluster)) ?? false;
}

function isOnlyBusy(object: KubeObject, message: string, cluster: ClusterView): boolean {
  if (isGoing(object)) return isLeavingInTime(object, cluster);
  if (excuses(object, message, cluster)) return true;
  if (object.group === '' && isReady(object)) return true;
  // Without a clock, whoever shows an object is asking about what it waits for.
  const isDated = isWithin(Infinity, cluster.now, object, cluster);
  if (isJudged(object, cluster)) return isDated && standingComplaints(object, cluster).length === 0;
  return cluster.input !== 'paste';
}

/** Whether a remark is that of an object which works, or is not known to be stuck. */
export function isPassingRemark(signal: Signal, cluster: ClusterView): boolean {
  if (signal.remark === 'note') return true;
  const objects = objectsOf(signal, cluster);
  return objects?.every((object) => isOnlyBusy(object, signal.last.excerpt, cluster)) ?? false;
}
