import { SETTLING_TIME, type ClusterView } from './cluster-view.js';
import { BUCKET_LENGTH } from '../signals/tally.js';
import { qualifiedName } from '../snapshot/objects.js';
import { isNetworkAgent } from '../snapshot/objects/network-agents.js';
import { isSystemNamespace } from '../snapshot/objects/pods.js';
import type { Signal } from '../snapshot/signal.js';
import { oncePer } from '../support/once-per.js';
import { HOUR, MINUTE } from '../support/time.js';

/** What a message must show before it counts in a log that nobody picked for us. */
export interface Threshold {
  repeats: number;
  /** From the first of them to the last, unless it still goes on. */
  duration?: number;
  /** A program that exits leaves only one line in each log. */
  orFatal?: boolean;
  /** The pods that speak for the cluster, in any namespace. By default, those of system namespaces. */
  isSpeaker?: (pod: string) => boolean;
}

export const THRESHOLDS = {
  /** The message names its cause. */
  once: { repeats: 1 },
  /** Controllers retry, so a fault that holds is logged again and again. */
  retried: { repeats: 3, orFatal: true },
  /** Every start-up fails calls for a while, until the other side is up. */
  steadily: { repeats: 5, duration: 5 * MINUTE },
  /** The message has several causes. */
  often: { repeats: 10 },
} satisfies Record<string, Threshold>;

/** A longer silence ends an episode, so that the bursts of several start-ups do not add up. */
const LONGEST_PAUSE = 2 * HOUR;
const KLOG_FATAL = /\bF\d{4} \d\d:/;

/** What a user's own pod says is about that pod, and not about the machine or the cluster. */
export function isFromWorkload({ origin, setting }: Signal): boolean {
  const { namespace } = origin;
  return setting !== 'paste' && namespace !== undefined && !isSystemNamespace(namespace);
}

const networkAgents = oncePer(
  (cluster: ClusterView) => new Set(cluster.allObjects().filter(isNetworkAgent).map(qualifiedName)),
);

/** No pod would get a sandbox where one does not, and a network plugin may be in any namespace. */
function concernsCluster({ origin, last }: Signal, cluster: ClusterView): boolean {
  if (last.line === undefined && last.excerpt.startsWith('FailedCreatePodSandBox')) return true;
  const { namespace, pod: name } = origin;
  return name !== undefined && networkAgents(cluster).has(qualifiedName({ namespace, name }));
}

function latestEpisode({ buckets, count, first }: Signal): { count: number; start?: number } {
  const pause = buckets.findLastIndex(
    ([start], index) => start - (buckets[index - 1]?.[0] ?? start) > LONGEST_PAUSE,
  );
  const opening = buckets[pause];
  if (!opening) return { count, start: first.time };
  return {
    count: buckets.slice(pause).reduce((sum, [, repeats]) => sum + repeats, 0),
    start: opening[0] + BUCKET_LENGTH,
  };
}

function recurs(signal: Signal, now: number, { repeats, duration, orFatal }: Threshold): boolean {
  const { first, last } = signal;
  if (orFatal && KLOG_FATAL.test(last.excerpt)) return true;
  const { count, start } = latestEpisode(signal);
  if (count < repeats) return false;
  // An event carries a count and only its latest time.
  if (start === undefined || last.time === undefined || first.line === undefined) return true;
  if (duration === undefined) return true;
  // People collect logs as soon as a join hangs, and it may not have hung for long.
  const goesOn = now - last.time < MINUTE;
  return last.time - start >= (goesOn ? SETTLING_TIME : duration);
}

/** What a user pastes is the complaint. Elsewhere it must concern the cluster itself, and recur. */
export function standsOut(signal: Signal, cluster: ClusterView, threshold: Threshold): boolean {
  const { pod } = signal.origin;
  const { isSpeaker } = threshold;
  if (isSpeaker && pod && !isSpeaker(pod)) return false;
  if (cluster.input === 'paste' && signal.setting !== 'log') return true;
  if (!isSpeaker && isFromWorkload(signal) && !concernsCluster(signal, cluster)) return false;
  return signal.setting !== 'log' || recurs(signal, cluster.now, threshold);
}

/** Someone chose to show it: a line of a paste or of a loose file, or the state of a pasted object. */
export function isPasted({ setting }: Signal, { input }: ClusterView): boolean {
  return setting === 'paste' || (setting === 'status' && input === 'paste');
}

/** For a message that healthy clusters also print now and then. */
export function isRelevant(signal: Signal, cluster: ClusterView): boolean {
  return standsOut(signal, cluster, THRESHOLDS.steadily);
}
