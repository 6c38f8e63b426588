/** A pod that the cluster needs waits for a ConfigMap or a Secret that is not there. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { suspectByRule } from '../../core/diagnosis/engine/suspects.js';
import {
  eventsOf,
  standingWarnings,
  tellingWarning,
} from '../../core/diagnosis/health/objects/events.js';
import { claimOf } from '../../core/diagnosis/health/objects/trouble.js';
import { objectSubject, type Observation } from '../../core/diagnosis/observation.js';
import { POD } from '../../core/snapshot/kinds.js';
import { isBeingDeleted, kindAndName } from '../../core/snapshot/objects.js';
import { essentialRoleOf } from '../../core/snapshot/objects/essentials.js';
import { podStatus } from '../../core/snapshot/objects/pods.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { withMessages } from '../shared/consequences.js';
import { isBeingApplied } from '../shared/workloads/workloads.js';
import { ADMISSION_READS } from './reads.js';

const WAITS = /(?:ContainerCreating|PodInitializing|CreateContainerConfigError)$/;

/** Other pods often wait for what a controller makes later. These come with their objects. */
function judge(signal: Signal, cluster: ClusterView): Observation[] {
  const pod = cluster.object(POD, signal.origin.pod ?? '', signal.origin.namespace);
  const meaning = cluster.catalogue.meaningOf(signal.kind);
  if (!pod || !essentialRoleOf(pod) || isBeingDeleted(pod) || !WAITS.test(podStatus(pod)))
    return [];
  const event = tellingWarning(standingWarnings(eventsOf(pod, cluster)));
  if (!meaning?.rule || event?.source !== signal.last.file || isBeingApplied(event.first, cluster))
    return [];
  const suspect = suspectByRule(meaning.owner, meaning.rule, signal.values);
  const fault: Observation = {
    symptom: `${kindAndName(pod)} does not start`,
    subject: objectSubject(pod),
    evidence: [claimOf(pod, `waits: ${event.message}`)],
    suspect: { ...suspect, summary: `${kindAndName(pod)} does not start. ${suspect.summary}` },
    placeholders: signal.values,
  };
  return suspect.certainty === 'possible' ? [] : withMessages(fault, [signal]);
}

const missingObjects: Check = {
  id: 'admission.missing-objects',
  reads: ADMISSION_READS,
  run(cluster) {
    if (cluster.input === 'paste') return [];
    return cluster
      .sightings('api/required-object-missing')
      .flatMap((signal) => judge(signal, cluster));
  },
};

export default { checks: [missingObjects] };
