import type { KubeObject } from '../../snapshot/objects.js';
import type { Signal } from '../../snapshot/signal.js';
import type { ClusterView } from '../cluster-view.js';
import type { LocalSubject } from '../observation.js';
import type { Reads } from '../reads.js';
import type { Evidence } from '../report.js';
import type { Stage } from '../../catalogue/stages.js';

/**
 * How much an error says, the most first.
 * - `last-words`: the reason that a program gave as it died or gave up.
 * - `reason`: it states what is wrong, such as a refusal by admission or a missing file.
 * - `symptom`: it says only what fails, such as a timeout, a stale Lease or a crash loop.
 * - `echo`: it follows from another failure, such as missing replicas or systemd's report of an exit.
 */
export const STRENGTHS = ['last-words', 'reason', 'symptom', 'echo'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Where bring-up stops, and on what error. */
export interface Stop {
  stage: Stage;
  /** The program or workload, without a replica's suffix: `kubelet`, `etcd`, `coredns`. */
  component: string;
  /** The innermost error in the program's words, else the state in ours. */
  error: string;
  strength: Strength;
}

export function isStated({ strength }: Stop): boolean {
  return strength === 'last-words' || strength === 'reason';
}

/** Something that a cluster needs is failing. */
export interface Trouble extends Stop {
  type: 'trouble';
  /** What is seen to fail, in a short sentence without its full stop. */
  symptom: string;
  subject: LocalSubject;
  /** The machine on which it fails, when it is one. */
  node?: string;
  /** The deciding line or field first. */
  evidence: Evidence[];
  /** What to run next, with the names filled in. By default, the step that fits the component. */
  next?: string[];
  /** The object whose state it is. */
  object?: KubeObject;
  /** The signals that it rests on. */
  signals?: Signal[];
  /**
   * Moves it among the failures of its strength. `down`: the control plane lacks a program, which
   * explains the failed calls to it. `faint`: its program did not call it an error. `earlier`: its
   * installer was run again since.
   */
  emphasis?: 'down' | 'faint' | 'earlier';
  /** It began so lately that it may settle alone: it is named, and does not fail the verdict. */
  isYoung?: boolean;
}

/** Something was seen to work. */
export interface Working {
  type: 'working';
  /** "3 nodes Ready", "12 of 12 system pods running". */
  what: string;
  stage?: Stage;
  node?: string;
}

/** Why nothing may be called healthy yet, such as an install that has not ended. */
export interface Doubt {
  type: 'doubt';
  /** A sentence without its full stop. */
  what: string;
  /** What would tell. */
  next: string[];
}

/** A machine that is absent or silent, and could be read over ssh. It does not bear on the verdict. */
export interface UnreadNode {
  type: 'unread-node';
  subject: LocalSubject;
  address: string;
}

export type Sign = Trouble | Working | Doubt | UnreadNode;

/** Says what works and what fails, and knows no cause. It can read only what it declares. */
export interface HealthCheck {
  id: string;
  reads: Reads;
  run(cluster: ClusterView): Iterable<Sign>;
}
