import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import type { Observation, Suspect } from '../../../core/diagnosis/observation.js';
import type { Severity } from '../../../core/diagnosis/report.js';
import { resourceName, type ResourceKind } from '../../../core/snapshot/kinds.js';
import type { Gap } from '../../../core/snapshot/snapshot.js';
import type { Step } from '../step.js';

/** One thing that can stop an upgrade. */
export interface Rule {
  /** As the report lists it among what was checked. */
  topic: string;
  /** By default, to every step. */
  applies?(step: Step, cluster: ClusterView): boolean;
  /** What it could not look at. A gap whose `what` is the topic means that nothing was checked. */
  gaps?(cluster: ClusterView, step: Step): Gap[];
  run(cluster: ClusterView, step: Step): Iterable<Observation>;
}

/** An upgrade of Rancher only replaces its pods. */
export function replacesNodes({ product }: Step): boolean {
  return product !== 'rancher';
}

/** The suspect's summary says all, so it is the symptom too. */
export function obstacle(
  suspect: Suspect,
  about: Pick<Observation, 'subject' | 'evidence'>,
  severity: Severity = 'error',
): Observation {
  const symptom = suspect.summary ?? suspect.cause;
  const { subject, evidence } = about;
  return {
    symptom,
    subject,
    evidence,
    suspect,
    severity,
    placeholders: { namespace: subject.namespace },
    stop: { stage: 'upgrade', component: 'upgrade', error: symptom, strength: 'reason' },
  };
}

/** An obstacle with values for the steps of its cause. */
export function withValues(seen: Observation, values: Observation['placeholders']): Observation {
  return { ...seen, placeholders: { ...seen.placeholders, ...values } };
}

/** The gap, if the input neither holds such objects nor shows that there are none. */
export function unlessListed(what: string, kinds: ResourceKind[], cluster: ClusterView): Gap[] {
  const missing = kinds.filter((kind) => !cluster.hasAll(kind) && !cluster.objects(kind)[0]);
  if (missing.length === 0) return [];
  const remedy = `Add the output of: kubectl get ${missing.map(resourceName).join(',')} -A -o yaml`;
  return [{ what, reason: 'the input lacks the objects', remedy }];
}
