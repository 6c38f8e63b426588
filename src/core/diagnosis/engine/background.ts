import { NODE, POD } from '../../snapshot/kinds.js';
import { isBeingSetUp } from '../../snapshot/objects/pods.js';
import type { Signal } from '../../snapshot/signal.js';
import type { ClusterIndex } from '../cluster-index.js';
import { LONGEST_BACK_OFF } from '../health/logs/going-on.js';
import { isIncidental } from '../health/logs/standing.js';
import { isStillWaiting } from '../health/logs/under-way.js';
import { presentStateOf } from '../health/present-state.js';
import type { Knowledge } from '../knowledge.js';
import { canProduce } from './folding.js';
import { favouredSuspect, type Symptom } from './symptom.js';

function isFromLog({ signals }: Symptom): boolean {
  return !!signals?.length && signals.every((signal) => signal.setting === 'log');
}

const REFUSED_CERTIFICATE = /\bx509: |certificate verify failed|SSL certificate problem/;

/** Unlike a timeout, it does not pass by itself, and Ready nodes say nothing against it. */
function refusesCertificate({ signals, cluster }: Symptom): boolean {
  // A refusal that has not recurred since was that of a start-up or a rotation.
  const since = cluster.snapshot.now - LONGEST_BACK_OFF;
  return !!signals?.some(
    ({ last }) => (last.time ?? 0) >= since && REFUSED_CERTIFICATE.test(last.excerpt),
  );
}

/** The excerpt of a long message lacks its beginning. */
const NO_SANDBOX = /FailedCreatePodSandBox|sandbox image|for sandbox/;

/** Only an event says why a pod gets no sandbox. Its own status gives no reason. */
function holdsPodBack({ origin, last }: Signal, cluster: ClusterIndex): boolean {
  if (last.line !== undefined || !NO_SANDBOX.test(last.excerpt)) return false;
  const pod = cluster.object(POD, origin.pod ?? '', origin.namespace);
  return !!pod && isBeingSetUp(pod);
}

/** Pods and events are judged with the cluster's objects. A machine's own log needs that machine. */
function isFromWhatWorks(signal: Signal, cluster: ClusterIndex): boolean {
  if (holdsPodBack(signal, cluster)) return false;
  const isOfCluster = signal.origin.pod !== undefined || signal.last.line === undefined;
  return (isOfCluster && cluster.objects(NODE).length > 0) || !!presentStateOf(signal, cluster);
}

/** An install that has not ended has not failed, so what could hold it up is only a warning. */
function isOnlyWaiting(symptom: Symptom): boolean {
  const { signals = [], cluster } = symptom;
  const waits = signals.length > 0 && signals.every((signal) => isStillWaiting(signal, cluster));
  return waits && !favouredSuspect(symptom);
}

/**
 * Every healthy cluster logs errors. Where what wrote them is seen to work and no state is failing,
 * an ambiguous line means nothing, and a likely one or a refused certificate is a warning.
 */
export function discountBackground(
  symptoms: Symptom[],
  cluster: ClusterIndex,
  knowledge: Knowledge,
): Symptom[] {
  const isPassing = ({ signals }: Symptom) =>
    !!signals?.length &&
    signals.every(
      (signal) => !!knowledge.signal(signal.kind)?.rank && isIncidental(signal, cluster),
    );
  const hasFailingState = symptoms.some(
    (symptom) => symptom.severity === 'error' && !isFromLog(symptom) && !isPassing(symptom),
  );
  const causes = symptoms.flatMap(
    (symptom) => (symptom.severity === 'error' && favouredSuspect(symptom)) || [],
  );
  // A broken cluster logs more than ever. Its cause takes the guesses that it can account for.
  const isBesideThePoint = (symptom: Symptom) =>
    isFromLog(symptom) &&
    symptom.isVague &&
    !favouredSuspect(symptom) &&
    causes.length > 0 &&
    !causes.some(({ known }) => canProduce(known, symptom));
  return symptoms.flatMap((symptom): Symptom[] => {
    if (isBesideThePoint(symptom)) return [];
    if (isOnlyWaiting(symptom)) return [{ ...symptom, severity: 'warning' }];
    const hasPassed = isPassing(symptom);
    if (!isFromLog(symptom) && !hasPassed) return [symptom];
    if (symptom.suspects.length === 0) return [];
    const favoured = favouredSuspect(symptom);
    const seenToWork =
      !hasFailingState &&
      (hasPassed || symptom.signals?.every((signal) => isFromWhatWorks(signal, cluster)));
    if (!seenToWork || favoured?.certainty === 'proven') return [symptom];
    if (favoured) return [{ ...symptom, severity: 'warning', suspects: [favoured] }];
    return refusesCertificate(symptom) ? [{ ...symptom, severity: 'warning' }] : [];
  });
}
