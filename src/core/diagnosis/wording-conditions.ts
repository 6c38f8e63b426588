/** Whether a line that has a wording's words also meets its conditions. */
import type { Meaning } from '../catalogue/catalogue.js';
import type { Message } from '../catalogue/entries.js';
import { sightingSource, type Signal } from '../snapshot/signal.js';
import { SECOND } from '../support/time.js';
import type { ClusterView } from './cluster-view.js';
import { hasStopped, quietOf } from './health/logs/going-on.js';
import { FATAL_LINE } from './health/logs/signals.js';
import { mayBeWrittenBy } from './health/writers.js';
import { isPasted, standsOut, THRESHOLDS } from './thresholds.js';

/** From the reason that a program gives to its last line. */
const DYING = 2 * SECOND;

function placeOf({ setting, last }: Signal): 'log' | 'event' | 'status' {
  if (setting === 'status') return 'status';
  return last.line === undefined ? 'event' : 'log';
}

function isInPlace(signal: Signal, wording: Message, cluster: ClusterView): boolean {
  const isSeen = (topic: string) => cluster.sightings<string>(topic).length > 0;
  return (
    (wording.in?.includes(placeOf(signal)) ?? true) &&
    (!wording.from || mayBeWrittenBy(signal, wording.from, wording.any, cluster.programs)) &&
    (wording.with?.some(isSeen) ?? true) &&
    !wording.without?.some(isSeen)
  );
}

function endsLogOfPod(signal: Signal): boolean {
  const { origin, last } = signal;
  return !!origin.pod && last.line !== undefined && quietOf(signal) < DYING;
}

/** A container says once in each run what it dies of, and only the logs of its last runs are kept. */
function killedContainer(signal: Signal, { lasting }: Message, view: ClusterView): boolean {
  const isSameLine = ({ last }: Signal) => sightingSource(last) === sightingSource(signal.last);
  return endsLogOfPod(signal) && (!!lasting || view.sightings<string>(FATAL_LINE).some(isSameLine));
}

function counts(signal: Signal, { wording, rule }: Meaning, view: ClusterView): boolean {
  const { pods, repeats = 1, lasting, readBy } = wording;
  if (signal.count < repeats) return false;
  // Unless the wording says, its analyzer judges whose lines count, and how many.
  if (readBy && !wording.counts && !pods) return true;
  const namesCause = rule !== undefined && rule.certainty !== 'possible';
  const usual = wording.counts ?? (namesCause || lasting || readBy ? 'once' : 'often');
  const threshold = usual === 'retried' && killedContainer(signal, wording, view) ? 'once' : usual;
  if (threshold === 'pasted') return isPasted(signal, view);
  const isSpeaker = pods ? (pod: string) => view.catalogue.patterns.allows(pods, pod) : undefined;
  return standsOut(signal, view, { ...THRESHOLDS[threshold], isSpeaker });
}

export function meetsConditions(signal: Signal, meaning: Meaning, view: ClusterView): boolean {
  return isInPlace(signal, meaning.wording, view) && counts(signal, meaning, view);
}

/** A fault of this sort is logged at every try, and its program wrote on after only a few. */
export function wasFleeting(signal: Signal, { counts: threshold, lasting }: Message): boolean {
  if (threshold === undefined || threshold === 'pasted') return false;
  // What follows at once is its help text.
  if (lasting && endsLogOfPod(signal)) return false;
  return signal.count < THRESHOLDS[threshold].repeats && hasStopped(signal);
}
