/** A recovery counts only if it is later, on the same machine, and of the same thing. */

import type { SignalDefinition } from '../../signals/definition.js';
import { NODE, POD } from '../../snapshot/kinds.js';
import { isReady, type KubeObject } from '../../snapshot/objects.js';
import {
  fileOfSource,
  isLater,
  sightingSource,
  type Sighting,
  type Signal,
} from '../../snapshot/signal.js';
import { groupBy } from '../../support/collections.js';
import { oncePer } from '../../support/once-per.js';
import { formatDuration, HOUR, MINUTE } from '../../support/time.js';
import type { ClusterIndex } from '../cluster-index.js';
import { quietOf, RECURRING, repeatsWithin, wasPassedOver } from './logs/going-on.js';
import { isFailedDial, strengthOf } from './logs/innermost.js';
import { FATAL_LINE, isOnlyQuoted, outcomeSignals, shapeOf } from './logs/signals.js';
import { successesFor, type Reached } from './logs/successes.js';
import { differ, machineOf, shareMachine, shortName } from './machines.js';
import { placementOf } from './placement.js';
import { presentStateOf } from './present-state.js';
import { whySandboxFailureIsOver } from './sandboxes.js';

/** Longer than the slowest retry loops: a kubelet files a new CSR every 15 minutes. */
const SLOWEST_RETRY = 20 * MINUTE;
/** A user chose what to paste, so it takes more to overrule them. */
const SLOWEST_RETRY_IN_PASTE = HOUR;
/** A Node turns NotReady within this time of its kubelet's death, and a start-up is over in it. */
const START_UP = 2 * MINUTE;
/** A node that was Ready all along proves that its services run again, but not that an installer did. */
const AFTER_INSTALLING = 12 * HOUR;
/** kubectl calls this address when it has no kubeconfig. */
const NO_KUBECONFIG = /(?:localhost|127\.0\.0\.1):8080\b.*refused/;
/** Fewer lines than this may be a few that someone picked. */
const UNTRIMMED_LINES = 20;
const JOURNAL_PROCESS = /\w\[(\d+)\]: /;

interface Case {
  signal: Signal;
  definition: SignalDefinition | undefined;
  cluster: ClusterIndex;
}

function isEvent({ last }: Signal): boolean {
  return last.line === undefined;
}

function successAt({ last }: Signal): string {
  return `a success followed, at ${sightingSource(last)}`;
}

/** By a success that the message's own definition names. */
function ownSuccess({ signal, definition, cluster }: Case): string | undefined {
  const isSameThing = ({ values }: Signal) =>
    Object.entries(values).every(([name, value]) => !differ(value, signal.values[name]));
  const success = (definition?.clearedBy ?? [])
    .flatMap((topic) => cluster.signals(topic))
    .filter((candidate) => shareMachine(candidate, signal) && isSameThing(candidate))
    .filter(({ last }) => last.time !== undefined || !isOnlyQuoted(last.excerpt))
    .find((candidate) => isLater(candidate.last, signal.last));
  return success && successAt(success);
}

/** A whole journal also holds the deaths of earlier boots and restarts, which make no loop. */
function isOccasional({ setting, buckets, last }: Signal): boolean {
  if (setting !== 'log' || last.time === undefined) return false;
  const since = last.time - SLOWEST_RETRY;
  const lately = buckets.filter(([start]) => start >= since);
  return lately.reduce((sum, [, count]) => sum + count, 0) < RECURRING;
}

/** A service that comes up and dies, over and over, has not recovered by coming up once more. */
function isInLoop(success: Signal, failure: Signal): boolean {
  if (isOccasional(failure)) return false;
  const cameUpBetween = isLater(success.first, failure.first) || success.count > 2;
  const cameUpBefore = cameUpBetween && isLater(failure.last, success.first);
  return cameUpBefore && (success.logEnd ?? 0) - (failure.last.time ?? 0) < repeatsWithin(failure);
}

/** Its words name no fault of their own, or only one that every start-up has. */
function mayPass({ signal, definition, cluster }: Case): boolean {
  const { rank } = definition ?? {};
  return (
    rank === 'wrapper' ||
    (rank === 'general' && cluster.programs.is('transient', signal.last.excerpt))
  );
}

function laterSuccess(given: Case): string | undefined {
  const { signal, definition, cluster } = given;
  // A service can be up and still have a fault that its own words have named.
  const endsWithStartUp =
    !!definition?.outcome ||
    mayPass(given) ||
    quietOf(signal) >= Math.max(START_UP, repeatsWithin(signal));
  const clears = ({ signal: success, milestone }: Reached) =>
    isLater(success.last, signal.last) &&
    (['done', 'over'].includes(milestone.shows) || (endsWithStartUp && !isInLoop(success, signal)));
  const reached = successesFor(signal, cluster).find(clears);
  return reached && successAt(reached.signal);
}

function patienceWith({ signal, definition, cluster }: Case): number {
  const { program = '' } = signal.origin;
  if (definition?.lasting && cluster.programs.is('installing', program)) return AFTER_INSTALLING;
  return definition?.outcome ? START_UP : SLOWEST_RETRY;
}

function wellNow(given: Case): string | undefined {
  const { signal, cluster } = given;
  const state = presentStateOf(signal, cluster);
  const { time = Infinity } = signal.last;
  if (!state) return undefined;
  const cameUpSince =
    (state.since ?? 0) > time && (given.definition?.lasting || signal.setting === 'log');
  const hasLasted = signal.setting === 'log' && cluster.snapshot.now - time >= patienceWith(given);
  // A pod's events tell of its past, and its state of the present.
  const isOfPast = isEvent(signal) && signal.setting === 'paste' && signal.origin.pod !== undefined;
  return cameUpSince || hasLasted || isOfPast ? state.isWell : undefined;
}

/** Without times, the order of a paste shows that a node was Ready after its service had died. */
function listedReadySince({ signal, cluster }: Case): string | undefined {
  const { last, origin } = signal;
  const isDeath = deathsByLine(cluster).has(sightingSource(last)) && origin.node !== undefined;
  if (last.time !== undefined || !(isDeath || NO_KUBECONFIG.test(last.excerpt))) return undefined;
  const isListedLater = ({ source }: KubeObject) =>
    fileOfSource(source) === last.file &&
    Number(source.split(':').at(-1)) > (last.line ?? Infinity);
  const node = cluster
    .objects(NODE)
    .filter(({ name }) => !isDeath || shortName(name) === shortName(origin.node))
    .find((each) => isReady(each) && isListedLater(each));
  const isService = placementOf(signal, cluster).known?.sort === 'service';
  return node && (isService || !isDeath)
    ? `node ${node.name} was listed as Ready after it`
    : undefined;
}

/** Kubernetes repeats an event, and restarts a container, for as long as its fault lasts. */
function notRepeated({ signal, cluster }: Case): string | undefined {
  const { setting, origin, last } = signal;
  const isOfUnseenPod = !!origin.pod && !cluster.object(POD, origin.pod, origin.namespace);
  if (setting !== 'log' || !(isEvent(signal) || isOfUnseenPod)) return undefined;
  const quiet = cluster.snapshot.now - (last.time ?? Infinity);
  if (quiet < SLOWEST_RETRY) return undefined;
  return `Kubernetes would have tried again, and it has not recurred for ${formatDuration(quiet)}`;
}

function serviceKey(signal: Signal, cluster: ClusterIndex): string {
  const { component } = placementOf(signal, cluster);
  return [machineOf(signal), signal.origin.pod, component].join('\n');
}

/** What each program wrote itself, as against what systemd reports of it. */
const ownWords = oncePer((cluster: ClusterIndex) => {
  const own = cluster.snapshot.signals.filter(
    (signal) => !isEvent(signal) && !placementOf(signal, cluster).isReport,
  );
  return groupBy(own, (signal) => serviceKey(signal, cluster));
});

/** A service that died is running again when it has since written on for longer than it used to live. */
function runsAgain({ signal, definition, cluster }: Case): string | undefined {
  const { time } = signal.last;
  const { known } = placementOf(signal, cluster);
  if (time === undefined || known?.sort !== 'service') return undefined;
  const own = ownWords(cluster).get(serviceKey(signal, cluster)) ?? [];
  const ranFor = own.reduce((latest, { logEnd = 0 }) => Math.max(latest, logEnd), 0) - time;
  const least = Math.max(definition?.outcome ? START_UP : SLOWEST_RETRY, repeatsWithin(signal));
  const diedAgain = own.some(({ kind, last }) => kind === FATAL_LINE && isLater(last, signal.last));
  if (ranFor < least || (diedAgain && !definition?.outcome)) return undefined;
  return `${known.name} ran on for ${formatDuration(ranFor)}`;
}

function processOf({ excerpt }: Sighting): string | undefined {
  return JOURNAL_PROCESS.exec(excerpt)?.[1];
}

/**
 * A later run of the service gave another reason for its death. That must have begun only after
 * this one ended, as a loop may alternate between two. A bare symptom may still be of this fault.
 */
function diedOfAnother({ signal, cluster }: Case): string | undefined {
  const { known, isReport } = placementOf(signal, cluster);
  if (known?.sort !== 'service' || isReport) return undefined;
  const isAnotherReason = ({ values: { error = '' } }: Signal) =>
    shapeOf(error) !== shapeOf(signal.values.error ?? '') &&
    strengthOf(error, cluster.programs) === 'reason';
  const next = (ownWords(cluster).get(serviceKey(signal, cluster)) ?? [])
    .filter(({ kind, first }) => kind === FATAL_LINE && isLater(first, signal.last))
    .filter(({ first }) => differ(processOf(first), processOf(signal.last)))
    .find(isAnotherReason);
  return (
    next &&
    `${known.name} started again and died of something else, at ${sightingSource(next.last)}`
  );
}

function endsInErrors(signal: Signal, cluster: ClusterIndex): boolean {
  const own = ownWords(cluster).get(serviceKey(signal, cluster)) ?? [];
  return own.some(
    (each) => ['fatal', 'error'].includes(each.values.grade ?? '') && !wasPassedOver(each),
  );
}

/** What is dialled in vain is dialled again at once, and the failure would fill the log. */
function stoppedDialling(signal: Signal, cluster: ClusterIndex): boolean {
  const { last } = signal;
  if (!isFailedDial(last.excerpt) || quietOf(signal) < Math.max(MINUTE, repeatsWithin(signal)))
    return false;
  const own = ownWords(cluster).get(serviceKey(signal, cluster)) ?? [];
  const later = own.filter((each) => each.last.file === last.file && isLater(each.last, last));
  const isFarBelow = (each: Signal) => (each.last.line ?? 0) - (last.line ?? 0) >= UNTRIMMED_LINES;
  return (
    later.some(isFarBelow) &&
    !later.some((each) => isFailedDial(each.last.excerpt) && quietOf(each) < MINUTE)
  );
}

/** A program that retries, and writes on without the error, has got past it. */
function wentOn(given: Case): string | undefined {
  const { signal, cluster } = given;
  const quiet = quietOf(signal);
  const isOver =
    quiet >= (signal.setting === 'paste' ? SLOWEST_RETRY_IN_PASTE : SLOWEST_RETRY) ||
    stoppedDialling(signal, cluster) ||
    (mayPass(given) && wasPassedOver(signal) && !endsInErrors(signal, cluster));
  if (!isOver) return undefined;
  return `the program went on without it${quiet > 0 ? ` for ${formatDuration(quiet)}` : ''}`;
}

const deathsByLine = oncePer(
  (cluster: ClusterIndex) =>
    new Map(cluster.signals(FATAL_LINE).map((death) => [sightingSource(death.last), death])),
);

/** A message that a program died of is over when that death is, even if it is usually retried. */
function livedOn(given: Case): string | undefined {
  const { signal, definition, cluster } = given;
  const death = deathsByLine(cluster).get(sightingSource(signal.last));
  if (death) {
    const ofDeath = { signal: death, definition: outcomeSignals(cluster.programs).fatal, cluster };
    return laterSuccess(ofDeath) ?? runsAgain(ofDeath) ?? diedOfAnother(ofDeath);
  }
  return definition?.lasting ? runsAgain(given) : wentOn(given);
}

function reasonFor(given: Case): string | undefined {
  return (
    ownSuccess(given) ??
    laterSuccess(given) ??
    wellNow(given) ??
    whySandboxFailureIsOver(given.signal, given.cluster) ??
    listedReadySince(given) ??
    notRepeated(given) ??
    livedOn(given)
  );
}

/** Many checks ask about the same signals. */
const reasonsIn = oncePer((_cluster: ClusterIndex) => new Map<Signal, string | undefined>());

/** Why a signal is history, or undefined while it still holds. Silence is not recovery. */
export function whyOver(
  signal: Signal,
  definition: SignalDefinition | undefined,
  cluster: ClusterIndex,
): string | undefined {
  if (signal.setting === 'status') return undefined;
  const reasons = reasonsIn(cluster);
  if (!reasons.has(signal)) reasons.set(signal, reasonFor({ signal, definition, cluster }));
  return reasons.get(signal);
}
