import { listAt, numberAt, textAt, timeAt, type Fields } from '../../../snapshot/fields.js';
import { conditionOf, createdAt, type KubeObject } from '../../../snapshot/objects.js';
import type { KubeEvent } from '../../../snapshot/objects/events.js';
import {
  containerStatuses,
  isBeingSetUp,
  isFailingContainer,
  podStatus,
} from '../../../snapshot/objects/pods.js';
import { HOUR, MINUTE } from '../../../support/time.js';
import type { Stop } from '../sign.js';
import type { ClusterView } from '../../cluster-view.js';
import { statesReason } from './trouble.js';

const FEWEST_RESTARTS = 5;
const START_UP = MINUTE / 2;
const RETRIES_OF_A_JOB = 6;
const RECENT_EXIT = 10 * MINUTE;
/** The wait doubles from ten seconds, so one of minutes follows several crashes. */
const LONG_BACK_OFF = /^back-off \d+m/i;

export function restartsOf(pod: KubeObject): number {
  const counts = containerStatuses(pod.body).map((one) => numberAt(one, 'restartCount') ?? 0);
  return Math.max(0, ...counts);
}

export function hasSucceeded({ body }: KubeObject): boolean {
  return textAt(body, 'status.phase') === 'Succeeded';
}

/** When a container of it last had to be started again. */
export function lastRestartOf({ body }: KubeObject): number | undefined {
  const exits = listAt(body, 'status.containerStatuses').flatMap(
    (status) => timeAt(status, 'lastState.terminated.finishedAt') ?? [],
  );
  return exits.length > 0 ? Math.max(...exits) : undefined;
}

/** A table prints Completed also between the runs of a container that exits with 0 and should not. */
export function keepsCompleting(pod: KubeObject, { now, programs }: ClusterView): boolean {
  const isCompleted = pod.partial === true && hasSucceeded(pod);
  const isRecent = now - (lastRestartOf(pod) ?? now) < RECENT_EXIT;
  return (
    isCompleted && isRecent && restartsOf(pod) > RETRIES_OF_A_JOB && !programs.is('jobs', pod.name)
  );
}

/** What died as it started, and now runs for much longer than it did, has been mended. */
function hasGotPastStart({ body }: KubeObject, now: number): boolean {
  const restarted = listAt(body, 'status.containerStatuses').filter((status) =>
    numberAt(status, 'restartCount'),
  );
  if (restarted.length === 0) return false;
  return restarted.every((status) => {
    const runsFor = now - (timeAt(status, 'state.running.startedAt') ?? now);
    const end = timeAt(status, 'lastState.terminated.finishedAt');
    const start = timeAt(status, 'lastState.terminated.startedAt');
    const diedAtOnce = end === undefined || (start !== undefined && end - start < START_UP);
    return diedAtOnce && runsFor > 2 * START_UP;
  });
}

/** More often than once an hour, which reboots and upgrades do not explain, and not long ago. */
export function restartsOften(pod: KubeObject, now: number): boolean {
  const hours = (now - (createdAt(pod) ?? 0)) / HOUR;
  const isRecent = now - (lastRestartOf(pod) ?? now) < RECENT_EXIT;
  const isOften = restartsOf(pod) >= Math.max(FEWEST_RESTARTS, hours);
  return isRecent && isOften && !hasGotPastStart(pod, now);
}

/** A pod that is ready for a moment after each start must not look newly broken each time. */
export function failingSince(pod: KubeObject, now: number): number | undefined {
  const hasLongBackOff = containerStatuses(pod.body).some((status) =>
    LONG_BACK_OFF.test(textAt(status, 'state.waiting.message') ?? ''),
  );
  if (hasLongBackOff) return 0;
  if (restartsOften(pod, now)) return createdAt(pod);
  // A table dates only the last restart, which is all there is to a pod that a reboot has restarted.
  const isStartingAgain = podStatus(pod) === 'Running' && restartsOf(pod) < FEWEST_RESTARTS;
  return conditionOf(pod, 'Ready')?.since ?? (isStartingAgain ? lastRestartOf(pod) : undefined);
}

/** It will not be started again. In a table, that is an Error without restarts. */
export function hasEnded(pod: KubeObject): boolean {
  if (textAt(pod.body, 'status.phase') === 'Failed') return true;
  const ends = containerStatuses(pod.body).flatMap(
    (status) => textAt(status, 'state.terminated.reason') ?? [],
  );
  const isLost = ends.includes('ContainerStatusUnknown');
  return pod.partial === true && (isLost || (ends.includes('Error') && restartsOf(pod) === 0));
}

/** The container that holds the pod up: a failed one before one that merely waits its turn. */
export function failingContainer(pod: KubeObject): Fields | undefined {
  const failing = containerStatuses(pod.body).filter(isFailingContainer);
  const hasFailed = (status: Fields) =>
    !/^(?:PodInitializing|ContainerCreating|)$/.test(
      textAt(status, 'state.waiting.reason') ?? textAt(status, 'state.terminated.reason') ?? '',
    );
  return failing.find(hasFailed) ?? failing[0];
}

/** Whether the pod has got beyond the step that a warning is about. Its Normal events may be gone. */
export function isPast({ reason, message }: KubeEvent, pod: KubeObject): boolean {
  const status = podStatus(pod);
  if (reason === 'FailedScheduling') return textAt(pod.body, 'spec.nodeName') !== undefined;
  if (/Mount|Volume|SandBox|Network/.test(reason)) return !isBeingSetUp(pod);
  return /pull/i.test(message) && !isBeingSetUp(pod) && !status.includes('Image');
}

/** The kubelet ended it with a signal, as it does when a probe keeps failing. */
export function wasKilled(pod: KubeObject): boolean {
  const code = numberAt(failingContainer(pod), 'lastState.terminated.exitCode');
  return code === 137 || code === 143;
}

type StatedError = Pick<Stop, 'error' | 'strength'>;

/** A termination message is often the end of a log, whose last error is the one that counts. */
function exitOf(status: Fields): StatedError | undefined {
  const field = (name: string) =>
    textAt(status, `state.terminated.${name}`) ?? textAt(status, `lastState.terminated.${name}`);
  const name = textAt(status, 'name') ?? 'a container';
  if (field('reason') === 'OOMKilled') {
    return { error: `${name} was killed for lack of memory (OOMKilled)`, strength: 'reason' };
  }
  const lines = field('message')?.trim().split('\n') ?? [];
  const lastError = lines.findLast((line) => !/^\s|\.go:\d+ \+0x/.test(line) && statesReason(line));
  const error = lastError ?? (lines.length === 1 ? lines[0] : undefined);
  if (error) return { error, strength: 'reason' };
  const code = field('exitCode');
  return code ? { error: `${name} exits with code ${code}`, strength: 'symptom' } : undefined;
}

/** What the pod's own status says of why it does not run. */
export function statedError(pod: KubeObject): StatedError | undefined {
  const refusal = textAt(pod.body, 'status.message');
  if (refusal) return { error: refusal, strength: 'reason' };
  const scheduled = conditionOf(pod, 'PodScheduled');
  if (scheduled?.status === 'False' && scheduled.message) {
    return { error: scheduled.message, strength: 'reason' };
  }
  const container = failingContainer(pod);
  if (!container) return undefined;
  const waiting = textAt(container, 'state.waiting.message');
  if (!waiting || waiting.includes('restarting failed container')) return exitOf(container);
  const isBareBackOff = /^Back-off pulling image "[^"]*"$/.test(waiting);
  return { error: waiting, strength: isBareBackOff ? 'symptom' : 'reason' };
}
