import type { MachineName } from '../site/network.js';
import type { Site } from '../site/site.js';
import type { SiteOptions } from '../site/start.js';
import type { View } from './views.js';

/** A step of the report that has commands. They are run as printed. */
export interface PrintedCommand {
  /** Picks the step. */
  run: RegExp;
  on: MachineName | 'workstation';
  /** Values for the placeholders that the report left open, by their names. */
  fill?(site: Site): Record<string, string> | Promise<Record<string, string>>;
}

/** A step of the report that is a sentence, such as "remove the flag from the manifest". */
export interface PrintedAdvice {
  /** Picks the step. */
  follow: RegExp;
  /** Does what it says, and no more. */
  byHand(site: Site): Promise<unknown>;
}

interface Setting {
  /** What was done to the cluster, in one sentence. */
  truth: string;
  site?: SiteOptions;
  /** The machine that an operator would look at. */
  node: MachineName;
  /** Seconds from the end of `cause` or `start` to the diagnosis. By default just over two minutes. */
  age?: number;
}

export interface Fault extends Setting {
  /** The ids of which any is a right answer. */
  answers: string[];
  /** Causes that are true as well, and may be proven, but are not the root. */
  consequences?: string[];
  /** A side that works and holds no trace of the fault, so that `healthy` is right there. */
  hiddenFrom?: 'cluster' | 'node';
  /** Views in which nothing is seen to fail, so that a warning of the cause is the right answer. */
  warnsIn?: View[];
  /** Which status the fault writes by hand, where the lab lacks the program that would. */
  writesByHand?: string;
  /** Breaks the cluster. Gives the output of the operator's command, if one failed. */
  cause(site: Site): Promise<string | void>;
  fix: (PrintedCommand | PrintedAdvice)[];
  /** Does again what the fault stopped, such as a join or a drain. It must throw if that fails. */
  resume?(site: Site): Promise<unknown>;
}

/** A cluster that is healthy, however it looks. */
export interface Bustle extends Setting {
  start(site: Site): Promise<unknown>;
}

/** What a file in `faults/` exports: one fault, several at once, or none. */
export type Exercise = Fault | [Fault, ...Fault[]] | Bustle;

export function faultsOf(exercise: Exercise): Fault[] {
  return [exercise].flat().filter((part) => 'cause' in part);
}
