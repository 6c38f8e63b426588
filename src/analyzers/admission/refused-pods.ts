/** The catalogue knows the words of each refusal. The workloads say which still holds, and matters. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { suspectByRule } from '../../core/diagnosis/engine/suspects.js';
import { objectSubject, type Observation } from '../../core/diagnosis/observation.js';
import { DEPLOYMENT, EVENT, NODE } from '../../core/snapshot/kinds.js';
import { kindAndName, type KubeObject } from '../../core/snapshot/objects.js';
import type { Signal } from '../../core/snapshot/signal.js';
import type { Topic } from '../../generated/ids.js';
import { pastMessages, withMessages } from '../shared/consequences.js';
import { refusalOf, refusalsIn, type Refusal } from '../shared/workloads/refusals.js';
import { isBeingApplied, retryStep, targetOf, workloadsIn } from '../shared/workloads/workloads.js';
import { isNeeded } from './needed.js';
import { ADMISSION_READS } from './reads.js';

const CAUSES: Topic[] = [
  'admission/pod-security-denies',
  'admission/quota-or-limit-refuses',
  'api/required-object-missing',
  'admission/webhook-denies',
];
const REFUSED = 'The API server refused to create a pod';
const CONTROLLERS_LINE =
  /\b(?:daemon_controller|replica_set|stateful_set|job_controller)\.go:| failed with /;

function isAbout({ origin: { object } }: Signal, workload: KubeObject): boolean {
  if (!object || object.namespace !== workload.namespace) return false;
  if (object.kind !== 'ReplicaSet')
    return object.kind === workload.kind && object.name === workload.name;
  return workload.kind === DEPLOYMENT.kind && object.name.replace(/-\w+$/, '') === workload.name;
}

function isLoggedOf({ last: { excerpt } }: Signal, { name }: KubeObject): boolean {
  return CONTROLLERS_LINE.test(excerpt) && excerpt.includes(`${name}-`);
}

/** Whoever shows an application without a cluster around it is asking about it. */
function matters(workload: KubeObject, cluster: ClusterView): boolean {
  const isAlone = cluster.objects(NODE).length === 0;
  return isAlone || workload.kind === 'DaemonSet' || isNeeded(workload, cluster);
}

function blame(refusal: Refusal, all: Signal[], cluster: ClusterView): Observation[] {
  const { workload, since, evidence } = refusal;
  const signals = all.filter((one) => isAbout(one, workload) || isLoggedOf(one, workload));
  const signal = signals.find((one) => isAbout(one, workload) && one.last.file === evidence.source);
  const meaning = signal && cluster.catalogue.meaningOf(signal.kind);
  if (!meaning?.rule) return [];
  const placeholders = {
    ...signal?.values,
    namespace: workload.namespace,
    workload: targetOf(workload),
  };
  const byRule = suspectByRule(meaning.owner, meaning.rule, placeholders);
  const summary = `${kindAndName(workload)} cannot create its pods. ${byRule.summary}`;
  const wakesController = byRule.fix?.some((text) => text.includes('<workload>'));
  const fix = byRule.fix && [...byRule.fix, ...(wakesController ? [] : [retryStep([workload])])];
  const mayPass =
    cluster.input !== 'paste' && isBeingApplied(since, cluster) && byRule.certainty !== 'proven';
  const fault: Observation = {
    symptom: `${kindAndName(workload)} cannot create its pods`,
    subject: objectSubject(workload),
    evidence: [evidence],
    suspect: { ...byRule, certainty: 'proven', summary, fix },
    severity: matters(workload, cluster) && !mayPass ? 'error' : 'warning',
    placeholders,
    isContained: true,
  };
  return withMessages(fault, signals);
}

const refusedPods: Check = {
  id: 'admission.refused-pods',
  reads: ADMISSION_READS,
  *run(cluster) {
    const signals = CAUSES.flatMap((cause) => cluster.sightings(cause));
    if (signals.length === 0) return;
    const ofWorkload = (one: KubeObject) => signals.filter((signal) => isAbout(signal, one));
    const refusals = refusalsIn(cluster);
    yield* refusals.flatMap((refusal) => blame(refusal, signals, cluster));
    if (cluster.input === 'paste' || !cluster.hasAll(EVENT, 'kube-system')) return;

    for (const workload of workloadsIn(cluster).filter((one) => !refusalOf(one, cluster))) {
      yield* pastMessages(
        ofWorkload(workload),
        REFUSED,
        `${kindAndName(workload)} has its pods now`,
      );
    }
    // The controller manager never logs the end of a refusal.
    const logged = signals
      .filter(({ last }) => CONTROLLERS_LINE.test(last.excerpt))
      .filter((signal) => !refusals.some(({ workload }) => isLoggedOf(signal, workload)));
    yield* pastMessages(
      logged,
      REFUSED,
      'the workloads themselves show which pods are still refused',
    );
  },
};

export default { checks: [refusedPods] };
