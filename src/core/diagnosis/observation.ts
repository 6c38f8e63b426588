import type { BuiltInCause, Topic } from '../../generated/ids.js';
import type { Cause, CauseId } from '../catalogue/cause.js';
import type { Stage } from '../catalogue/stages.js';
import { kindAndName, type KubeObject } from '../snapshot/objects.js';
import { sightingSource, type Signal } from '../snapshot/signal.js';
import type { Stop } from './health/sign.js';
import type { Remedy } from './remedies/remedy.js';
import type { Certainty, Evidence, Severity, Subject } from './report.js';
import type { System } from '../catalogue/systems.js';

export type LocalSubject = Omit<Subject, 'cluster'>;

/** What a symptom concerns. A cause explains it only where they do not differ. */
export interface Scope {
  node?: string;
  /** The host name or address that was called, without a port. */
  endpoint?: string;
  /** The downstream cluster concerned, when it is seen from its management cluster. */
  cluster?: string;
}

/** A cause that could be behind an observation. The optional parts replace the catalogue's. */
export interface Suspect {
  cause: CauseId;
  certainty: Certainty;
  /** One sentence with this cluster's own names and values. */
  summary?: string;
  system?: System;
  ruledOut?: string[];
  confirm?: string[];
  fix?: string[];
  /** Called only for a proven or likely root cause, and never for a report on saved input. */
  remedies?: () => Remedy[];
}

/** What a check reports: something that is wrong, and what it knows of the cause. */
export interface Observation<Id extends string = Topic> {
  /** What is seen to fail, in a short sentence without its full stop. */
  symptom: string;
  subject: LocalSubject;
  evidence: Evidence[];
  /** The cause that the check itself holds responsible. */
  suspect?: Suspect;
  /** Its symptom in the catalogue, whose causes are the further suspects. */
  shows?: Id;
  /** A symptom that it follows from: any cause of that accounts for it, whatever its own suspect. */
  follows?: Id;
  /** Whether another observation, with its proven or likely cause, accounts for it, at any reach. */
  followsFrom?(root: Observation<string>, cause: Cause): boolean;
  /** Its stage as a whole still works, so it accounts only for what its cause lists. */
  isContained?: boolean;
  /** Nearly any fault produces it, so that it weighs little. */
  isVague?: boolean;
  /** It rests on a file that may not be the one in use: beside another cause, it only warns. */
  isFromFile?: boolean;
  /** Any cause that stops bring-up at or below this stage produces it. */
  upTo?: Stage;
  /** What a cause's `unless` may object to. */
  traits?: readonly string[];
  /** Where the fault lies, unless its cause says. */
  system?: System;
  /** `error` by default. A `note` is one line about something outside our field. */
  severity?: Severity | 'note';
  /** Adds to what the subject and the signals' origin already say. */
  scope?: Scope;
  /** Values for the placeholders in the catalogue's steps. */
  placeholders?: Record<string, string | undefined>;
  /** The signals it rests on. When all of them are over, it is history. */
  signals?: Signal[];
  /** Signals that this check has judged with more knowledge: other readings of them are dropped. */
  supersedes?: Signal[];
  /** Why present state shows that it is over. */
  contradictedBy?: string;
  /** With `contradictedBy`: the objects whose bad state only followed from it, and is over too. */
  outdates?: LocalSubject[];
  /** Where it stops, when a health check has said so. */
  stop?: Stop;
  /** Where to look next, shown when it stays unexplained. */
  next?: string[];
}

/** What a check says of the cause. */
export type Blame = Pick<Observation, 'suspect' | 'shows'>;

type Details = Omit<Suspect, 'cause' | 'certainty' | 'summary'>;

export function proven(cause: BuiltInCause, summary: string, details?: Details): Suspect {
  return { cause, certainty: 'proven', summary, ...details };
}

export function likely(cause: BuiltInCause, summary: string, details?: Details): Suspect {
  return { cause, certainty: 'likely', summary, ...details };
}

export function possible(cause: BuiltInCause, summary?: string, details?: Details): Suspect {
  return { cause, certainty: 'possible', summary, ...details };
}

export function subjectKey({ kind, namespace, name }: LocalSubject): string {
  return [kind, namespace, name].join('/');
}

export function objectSubject({ kind, name, namespace }: KubeObject): LocalSubject {
  return { kind, name, namespace };
}

export function nodeSubject(name: string): LocalSubject {
  return { kind: 'Node', name };
}

/** Whatever wrote the signal, as closely as is known. */
export function originSubject({ origin, last }: Signal): LocalSubject {
  if (origin.object) return origin.object;
  const { pod, workloadKind = 'Pod', namespace } = origin;
  if (pod) return { kind: workloadKind, name: pod, namespace };
  return origin.node ? nodeSubject(origin.node) : { kind: 'Log', name: last.file };
}

/** What `kubectl logs` takes to print the log that held the signal. */
export function logTarget({ origin: { pod, workloadKind } }: Signal): string | undefined {
  return pod && workloadKind ? `${workloadKind.toLowerCase()}/${pod}` : pod;
}

/** `claim` goes on from the object's name: "has no providerID". */
export function objectEvidence(object: KubeObject, claim: string): Evidence {
  return { source: object.source, excerpt: `${kindAndName(object)} ${claim}` };
}

export function signalEvidence({ last }: Signal): Evidence {
  return { source: sightingSource(last), excerpt: last.excerpt };
}

/** "node worker-1", or "the node" when the line does not say which. */
export function machineName({ origin }: Signal): string {
  return origin.node ? `node ${origin.node}` : 'the node';
}
