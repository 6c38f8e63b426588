import { isSystemPart } from '../../snapshot/objects/system-parts.js';
import { favouredSuspect, type Symptom } from './symptom.js';

const WORKLOAD = /^(?:Pod|Deployment|ReplicaSet|StatefulSet|Job|CronJob|PersistentVolumeClaim)$/;

/**
 * A quota or a policy that refuses someone's application is the cluster doing its job. Nobody picked
 * that message of a whole cluster, so it gets a note, and no finding.
 */
export function noteOnApplication(symptom: Symptom): string | undefined {
  const { subject, cluster, severity, signals } = symptom;
  if (severity !== 'warning' || !signals?.length) return undefined;
  const suspect = favouredSuspect(symptom);
  if (!suspect || cluster.snapshot.input === 'paste') return undefined;
  const isOfApplication = subject.namespace !== undefined && !isSystemPart(subject);
  const isAboveCluster = suspect.known.stage === 'add-ons';
  if (!isOfApplication || !isAboveCluster || !WORKLOAD.test(subject.kind)) return undefined;
  return `In the namespace ${subject.namespace}: ${suspect.summary ?? suspect.known.title}`;
}
