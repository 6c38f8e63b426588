import { sightingSource } from '../../snapshot/signal.js';
import type { Gap } from '../../snapshot/snapshot.js';
import { checksFor, type Check } from '../check.js';
import type { ClusterIndex } from '../cluster-index.js';
import { ClusterView, type ViewContext } from '../cluster-view.js';
import { EXCUSE_READS, isExcused, isPassingRemark } from '../health/objects/excuses.js';
import { whyOver } from '../health/recovery.js';
import type { Knowledge } from '../knowledge.js';
import { observeLink } from '../links/observations.js';
import { surveyOf, type Survey } from '../links/survey.js';
import { subjectKey, type LocalSubject, type Observation } from '../observation.js';
import { withoutPause, type Pausable } from '../../support/pausable.js';
import { noteOnApplication } from './applications.js';
import { discountBackground } from './background.js';
import { internalErrorGap } from './coverage-gaps.js';
import { withFilesSecond } from './file-faults.js';
import { observeMessages } from './messages.js';
import { favouredSuspect, toSymptom, type Symptom } from './symptom.js';

type Seen = Observation<string>;

export interface PastSymptom {
  symptom: Symptom;
  reason: string;
}

export interface Observed {
  present: Symptom[];
  past: PastSymptom[];
  notes: string[];
  /** The lines that a check knows to be over, or to be no failure. */
  harmless: Set<string>;
  /** Whether a check knows that this object's conditions tell of the past. */
  isOutdated(subject: LocalSubject): boolean;
  gaps: Gap[];
  survey: Survey;
}

/** Link sources as checks, which also leave what they found in `survey`. */
function linkChecks({ linkSources }: Knowledge, survey: Survey): Check[] {
  return linkSources.map((source) => ({
    id: source.id,
    reads: source.reads,
    run(cluster) {
      const { links, certificates } = surveyOf(source, cluster);
      survey.links = survey.links.concat(links);
      survey.certificates = survey.certificates.concat(certificates);
      return links.flatMap((judged) => observeLink(judged, cluster) ?? []);
    },
  }));
}

/** What was measured, then what was said as the input has it, and then what is merely stuck. */
function inReadingOrder(observations: Seen[]): Seen[] {
  const placeOf = ({ signals: [signal] = [], stop }: Seen) => {
    if (stop) return Number.MAX_SAFE_INTEGER;
    return signal ? (signal.first.line ?? 0) : -1;
  };
  return observations.sort((a, b) => placeOf(a) - placeOf(b));
}

function* runChecks(cluster: ClusterIndex, knowledge: Knowledge, context: ViewContext) {
  const observations: Seen[] = [];
  const gaps: Gap[] = [];
  const survey: Survey = { links: [], certificates: [] };
  for (const check of [
    ...checksFor(cluster.snapshot.input, knowledge.checks),
    ...linkChecks(knowledge, survey),
  ]) {
    try {
      const view = new ClusterView(cluster, check.reads, context);
      for (const observation of check.run(view)) observations.push(observation);
    } catch (error) {
      gaps.push(internalErrorGap(`check ${check.id}`, error));
    }
    yield;
  }
  const messages = observeMessages(cluster, new ClusterView(cluster, {}, context));
  return { observations: inReadingOrder([...observations, ...messages]), gaps, survey };
}

function withoutSuperseded(observations: Seen[]): Seen[] {
  const superseded = new Set(observations.flatMap(({ supersedes }) => supersedes ?? []));
  return observations.filter(
    ({ supersedes, signals }) =>
      supersedes || !signals?.length || signals.some((signal) => !superseded.has(signal)),
  );
}

type WhyOutdated = (subject: LocalSubject) => string | undefined;

function outdatedBy(observations: Seen[]): WhyOutdated {
  const reasons = new Map(
    observations.flatMap(({ outdates = [], contradictedBy }) =>
      outdates.map((subject) => [subjectKey(subject), contradictedBy] as const),
    ),
  );
  return (subject) => (reasons.size > 0 ? reasons.get(subjectKey(subject)) : undefined);
}

function whyPast(
  symptom: Symptom,
  knowledge: Knowledge,
  whyOutdated: WhyOutdated,
): string | undefined {
  const reasons = (symptom.signals ?? []).map((signal) =>
    whyOver(signal, knowledge.signal(signal.kind), symptom.cluster),
  );
  const outdated = symptom.isVague ? whyOutdated(symptom.subject) : undefined;
  return outdated ?? symptom.contradictedBy ?? (reasons.every(Boolean) ? reasons[0] : undefined);
}

function isOnlyRemarked({ signals = [] }: Symptom): boolean {
  return signals.length > 0 && signals.every(({ remark }) => remark);
}

/** The verdict on an object covers its messages, unless they prove a cause. */
function isOverruled(symptom: Symptom, cluster: ClusterView): boolean {
  const { signals = [], severity } = symptom;
  if (severity !== 'error') return false;
  if (isOnlyRemarked(symptom)) return signals.every((signal) => isPassingRemark(signal, cluster));
  if (favouredSuspect(symptom)?.certainty === 'proven') return false;
  return signals.length > 0 && signals.every((signal) => isExcused(signal, cluster));
}

/** Runs every check on one cluster, and parts what holds now from what is over. */
export function* observeInSteps(
  cluster: ClusterIndex,
  knowledge: Knowledge,
  context: ViewContext,
): Pausable<Observed> {
  const { observations, gaps, survey } = yield* runChecks(cluster, knowledge, context);
  const present: Symptom[] = [];
  const past: PastSymptom[] = [];
  const notes: string[] = [];
  const harmless = new Set<string>();
  const whyOutdated = outdatedBy(observations);
  const view = new ClusterView(cluster, EXCUSE_READS, context);
  for (const observation of withoutSuperseded(observations)) {
    const symptom = toSymptom(observation, cluster);
    // The words of a defect mean nothing of their own on a release that is free of it.
    if (observation.suspect && !observation.shows && symptom.suspects.length === 0) continue;
    // A remark is no failure, unless a rule is sure of its cause.
    if (isOnlyRemarked(symptom) && !favouredSuspect(symptom)) continue;
    const reason = whyPast(symptom, knowledge, whyOutdated);
    const isMild = isOverruled(symptom, view);
    if (reason) past.push({ symptom, reason });
    else if (observation.severity === 'note') notes.push(observation.symptom);
    else if (!isMild) present.push(symptom);
    else if (favouredSuspect(symptom)) present.push({ ...symptom, severity: 'warning' });
    if (!reason && !isMild && (observation.severity ?? 'error') === 'error') continue;
    for (const { last } of symptom.signals ?? []) harmless.add(sightingSource(last));
  }
  const weighed = withFilesSecond(discountBackground(present, cluster, knowledge));
  return {
    present: weighed.filter((symptom) => !noteOnApplication(symptom)),
    past,
    notes: [...notes, ...weighed.flatMap((symptom) => noteOnApplication(symptom) ?? [])],
    harmless,
    isOutdated: (subject) => whyOutdated(subject) !== undefined,
    gaps,
    survey,
  };
}

export function observe(
  cluster: ClusterIndex,
  knowledge: Knowledge,
  context: ViewContext,
): Observed {
  return withoutPause(observeInSteps(cluster, knowledge, context));
}
