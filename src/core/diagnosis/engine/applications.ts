import { isSystemPart } from '../../snapshot/objects/system-parts.js';
import { favouredSuspect, type Symptom } from './symptom.js';

const WORKLOAD = /^(?:Pod|Deployment|ReplicaSet|StatefulSet|Job|CronJob|PersistentVolumeClaim)$/;
/** No other application would fare better. */
const DEAD_WEBHOOK = /failed calling webhook/i;

/**
 * A quota or a policy that refuses someone's application is the cluster doing its job. Nobody picked
 * that message of a whole cluster, so it gets a note, and no finding.
 */
export function noteOnApplication(symptom: Symptom): string | undefined {
  const { subject, cluster, severity, evidence } = symptom;
  const suspect = favouredSuspect(symptom);
  const isWhole = ['live', 'bundle'].includes(cluster.snapshot.input);
  if (!isWhole || severity !== 'warning' || suspect?.known.stage !== 'add-ons') return undefined;
  const isOfApplication =
    WORKLOAD.test(subject.kind) && subject.namespace !== undefined && !isSystemPart(subject);
  if (!isOfApplication || evidence.some(({ excerpt }) => DEAD_WEBHOOK.test(excerpt)))
    return undefined;
  return `In the namespace ${subject.namespace}: ${suspect.summary ?? suspect.known.title}`;
}
