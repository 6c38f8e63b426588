/** Reads every failed call through the catalogue's table of them. */

import type { Calls } from '../../core/catalogue/calls.js';
import type { SymptomEntry } from '../../core/catalogue/entries.js';
import { signalCheck, type Reading } from '../../core/diagnosis/check.js';
import { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { signalEvidence } from '../../core/diagnosis/observation.js';
import { isRelevant } from '../../core/diagnosis/thresholds.js';
import { isLater, sightingSource, type Signal } from '../../core/snapshot/signal.js';
import { isLoopback } from '../../core/support/addresses.js';
import { formatDuration } from '../../core/support/time.js';
import { listed } from '../../core/support/wording.js';
import { stopsApi } from '../control-plane/outage.js';
import { callOf, FAILED_CALL, type FailedCall } from '../shared/failed-call/failed-call.js';
import { clueOf, echoedBy, REQUEST, withNearbyTarget } from '../shared/failed-call/nearby.js';
import { endpointOf } from '../shared/failed-call/target.js';
import { isAnonymous, namesIn, traitsOf } from '../shared/failed-call/traits.js';
import { calleeName, callerName, describeCall } from '../shared/failed-call/wording.js';

const SERVICE_HOST = /^(?<service>[\w-]+)\.(?<namespace>[\w-]+)\.svc\b/;

const UNANSWERED = ['refused', 'timeout', 'no-answer', 'handshake-timeout', 'reset', 'closed'];

function allows(allowed: string[] | undefined, value: string | undefined): boolean {
  return allowed === undefined || (value !== undefined && allowed.includes(value));
}

function symptomOf(call: FailedCall, cluster: ClusterView): [string, SymptomEntry] | undefined {
  const traits = traitsOf(call, cluster.programs);
  for (const [id, symptom] of cluster.catalogue.symptoms) {
    if (!symptom.call) continue;
    const { fault, caller, callee, is = [], isNot = [], with: clue } = symptom.call;
    const fits =
      allows(fault, call.fault) &&
      allows(caller, call.caller) &&
      allows(callee, call.callee) &&
      is.every((trait) => traits.includes(trait)) &&
      !isNot.some((trait) => traits.includes(trait));
    if (fits && (!clue || clueOf(clue, cluster))) return [id, symptom];
  }
  return undefined;
}

/** A kubelet starts before its API server, and is refused until it has started that. */
function whyPassed(call: FailedCall, signal: Signal, cluster: ClusterView): string | undefined {
  if (call.fault !== 'refused' || call.callee !== 'api-server') return undefined;
  const success = [
    ...cluster.sightings('node-came-up'),
    ...cluster.sightings('node-registered'),
  ].find(
    ({ origin, last }) =>
      origin.node === signal.origin.node &&
      last.file === signal.last.file &&
      isLater(last, signal.last),
  );
  return success && `the node reached its API server, at ${sightingSource(success.last)}`;
}

function goesUnanswered({ callee, fault }: FailedCall): boolean {
  const isToPlane = callee === 'api-server' || callee === 'api-service' || callee === 'etcd';
  return isToPlane && UNANSWERED.includes(fault);
}

function placeholdersOf(call: FailedCall, calls: Calls) {
  const { host, port, lookup, clock = '', limit = '' } = call;
  // How far the verifier's clock is outside the certificate's life.
  const gap = Math.abs(Date.parse(clock) - Date.parse(limit));
  return {
    caller: callerName(call, calls),
    callee: calleeName(call, calls),
    host,
    port,
    name: lookup ?? host,
    names: listed(namesIn(call), 4),
    gap: Number.isNaN(gap) ? undefined : formatDuration(gap),
    ...SERVICE_HOST.exec(host ?? '')?.groups,
  };
}

function interpret(signal: Signal<FailedCall>, cluster: ClusterView): Reading<string> | undefined {
  if (!isRelevant(signal, cluster)) return undefined;
  const call = withNearbyTarget(callOf(signal, cluster), signal, cluster);
  const [shows, symptom] = symptomOf(call, cluster) ?? [];
  const isBackground = signal.setting === 'log';
  if (!symptom || symptom.call?.routine) return undefined;
  if (isBackground && (symptom.vague || isAnonymous(call))) return undefined;

  const clue = symptom.call?.with ? clueOf(symptom.call.with, cluster) : undefined;
  const endpoint = endpointOf(call);
  const original = echoedBy(call, signal, cluster);
  return {
    symptom: describeCall(call, cluster.catalogue.calls),
    shows,
    follows: original && symptomOf(callOf(original, cluster), cluster)?.[0],
    followsFrom: goesUnanswered(call) ? stopsApi : undefined,
    isVague: !!original || (isBackground && !cluster.catalogue.namesCause(shows)),
    traits: traitsOf(call, cluster.programs),
    severity: call.optional ? 'warning' : 'error',
    subject: endpoint ? { kind: 'Endpoint', name: endpoint } : undefined,
    evidence: clue ? [signalEvidence(clue)] : [],
    // Loopback is another endpoint on every machine, and often stands for a remote one.
    scope: isLoopback(call.host) ? {} : { endpoint: call.host },
    placeholders: placeholdersOf(call, cluster.catalogue.calls),
    contradictedBy: whyPassed(call, signal, cluster),
  };
}

export default {
  checks: [signalCheck<FailedCall, string>(FAILED_CALL, interpret, { signals: [REQUEST] })],
};
