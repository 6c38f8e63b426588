import {
  originSubject,
  subjectKey,
  type LocalSubject,
  type Observation,
} from '../../core/diagnosis/observation.js';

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
