import { groupBy, unique, uniqueBy, uniqueByValue } from '../../support/collections.js';
import type { ClusterIndex } from '../cluster-index.js';
import type { Health } from '../health/index.js';
import { originSubject, signalEvidence } from '../observation.js';
import type { Finding, HistoryEntry } from '../report.js';
import { distributionsShown, fixFor } from './advice.js';
import { fittingSteps } from './fitting-steps.js';
import { possibleOnNodes } from './node-steps.js';
import type { PastSymptom } from './observe.js';
import { fillListPlaceholders, fillPlaceholders } from './placeholders.js';
import { MOST_POSSIBLE_CAUSES, type RootCause } from './ranking.js';
import { subjectOf, type Symptom } from './symptom.js';

const MOST_EVIDENCE = 12;
const MOST_SYMPTOMS = 12;
const MOST_ENTRIES = 50;

function subjectsAndEvidence(symptoms: Symptom[]) {
  return {
    subjects: uniqueByValue(symptoms.map(subjectOf)),
    evidence: uniqueByValue(symptoms.flatMap(({ evidence }) => evidence)).slice(0, MOST_EVIDENCE),
  };
}

function symptomSentences(symptoms: Symptom[]): string[] {
  const sentences = unique(symptoms.map(({ symptom }) => symptom));
  if (sentences.length <= MOST_SYMPTOMS) return sentences;
  return [...sentences.slice(0, MOST_SYMPTOMS), `and ${sentences.length - MOST_SYMPTOMS} more`];
}

export function toFinding({ support, folded }: RootCause): Finding {
  const [{ symptom, suspect }] = support;
  const cause = suspect.known;
  // A guess has only the cause's general words, and a warning beside it has this cluster's own.
  const warning = support.find((item) => item.symptom.severity === 'warning');
  const told = !suspect.summary && warning?.suspect.summary ? warning : support[0];
  const direct = support.map((item) => item.symptom);
  // An error's failure says where to look for the reason, and a warning has none.
  const findsReason = (symptom.severity === 'warning' && symptom.isVague && symptom.next) || [];
  const filled = (steps: string[], holder: Symptom) => {
    const texts = fittingSteps(steps, distributionsShown(holder)).map((text) =>
      fillListPlaceholders(fillPlaceholders(text, holder), direct),
    );
    return possibleOnNodes(texts, holder);
  };
  return {
    cause: cause.id,
    severity: symptom.severity,
    certainty: suspect.certainty,
    summary: told.suspect.summary ?? cause.title,
    system: told.suspect.system ?? cause.system ?? symptom.system,
    ...subjectsAndEvidence([...direct, ...folded]),
    explains: symptomSentences([...direct, ...folded]),
    ruledOut: unique([
      ...support.flatMap((item) => item.suspect.ruledOut ?? []),
      ...cause.deadEnds,
    ]),
    confirm: filled(suspect.confirm ?? [...cause.confirm, ...findsReason], symptom),
    fix: filled(told.suspect.fix ?? fixFor(cause, told.symptom), told.symptom),
  };
}

function lastSeen({ symptom }: PastSymptom): number {
  return symptom.signals?.[0]?.last.time ?? 0;
}

/** The most recent first, with one entry for each leading suspect. */
export function toHistory(past: PastSymptom[]): HistoryEntry[] {
  const newestFirst = past.toSorted((a, b) => lastSeen(b) - lastSeen(a));
  const groups = groupBy(
    newestFirst,
    ({ symptom }) => symptom.suspects[0]?.cause ?? symptom.symptom,
  );
  return [...groups.values()].slice(0, MOST_ENTRIES).map((alike) => ({
    summary: alike[0].symptom.symptom,
    causes: alike[0].symptom.suspects.slice(0, MOST_POSSIBLE_CAUSES).map(({ cause }) => cause),
    reason: alike[0].reason,
    ...subjectsAndEvidence(alike.slice(0, MOST_EVIDENCE).map(({ symptom }) => symptom)),
  }));
}

/** Deaths that are over, apart from those that a symptom tells of. */
export function toRecovered(
  seen: Health & { cluster: ClusterIndex; past: PastSymptom[] },
): HistoryEntry[] {
  const told = new Set(
    seen.past.flatMap(({ symptom }) => symptom.evidence.map(({ source }) => source)),
  );
  const untold = seen.recovered.filter(({ signal }) => !told.has(signalEvidence(signal).source));
  return uniqueBy(untold, ({ signal }) => signal.values.shape)
    .slice(0, MOST_ENTRIES)
    .map(({ signal, reason }) => ({
      summary: signal.values.error,
      causes: [],
      reason,
      subjects: [{ cluster: seen.cluster.snapshot.name, ...originSubject(signal) }],
      evidence: [signalEvidence(signal)],
    }));
}
