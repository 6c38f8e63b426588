import {
  originSubject,
  signalEvidence,
  subjectKey,
  type LocalSubject,
  type Observation,
} from '../../core/diagnosis/observation.js';
import type { Signal } from '../../core/snapshot/signal.js';

/** Folds an observation under whichever cause is found for one of these objects. */
export function dueTo(subjects: readonly LocalSubject[] = []): Pick<Observation, 'followsFrom'> {
  if (subjects.length === 0) return {};
  const keys = new Set(subjects.map(subjectKey));
  // A part of the control plane is named by its Lease, and its static pods' names start alike.
  const parts = subjects.filter(({ kind }) => kind === 'Lease').map(({ name }) => name);
  const isMeant = (subject: LocalSubject) =>
    keys.has(subjectKey(subject)) || parts.some((part) => subject.name.startsWith(part));
  return {
    followsFrom: ({ subject, signals = [], supersedes = [] }) =>
      isMeant(subject) || [...signals, ...supersedes].map(originSubject).some(isMeant),
  };
}

/** A fault that the objects show, and then the messages that tell of it, folded beneath it. */
export function withMessages(fault: Observation, signals: readonly Signal[]): Observation[] {
  const { symptom, suspect, severity, isContained } = fault;
  const messages = signals.map((signal) => ({
    symptom,
    suspect,
    severity,
    isContained,
    subject: fault.subject,
    evidence: [signalEvidence(signal)],
    signals: [signal],
    supersedes: [signal],
    ...dueTo([fault.subject]),
  }));
  return [fault, ...messages];
}

/** Messages of a fault that the objects show to be over. */
export function pastMessages(
  signals: Signal[],
  symptom: string,
  contradictedBy: string,
): Observation[] {
  const [first] = signals;
  if (!first) return [];
  const told = { subject: originSubject(first), evidence: [signalEvidence(first)] };
  return [{ symptom, ...told, signals, supersedes: signals, contradictedBy }];
}
