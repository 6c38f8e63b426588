/** What every account of a part that is down has in common, above all what may explain it. */

import type { Cause } from '../../core/catalogue/cause.js';
import { rungOf } from '../../core/catalogue/stages.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { FATAL_LINE } from '../../core/diagnosis/health/logs/signals.js';
import {
  likely,
  signalEvidence,
  type LocalSubject,
  type Observation,
} from '../../core/diagnosis/observation.js';
import type { Evidence } from '../../core/diagnosis/report.js';
import { PARTS, type Part } from '../../core/snapshot/facts/control-plane.js';
import { sightingSource, type Signal } from '../../core/snapshot/signal.js';
import { MINUTE } from '../../core/support/time.js';
import { capitalised } from '../../core/support/wording.js';
import { isOn, NAMES, needs, OUTAGES, stageOf, writerOf } from './parts.js';

export interface Outage {
  part: Part;
  /** Where it should run, as far as is known. */
  nodes: string[];
  subject: LocalSubject;
  /** Goes on from its name: "is not running". */
  state: string;
  /** What follows for the cluster, as a sentence without its full stop. */
  effect?: string;
  evidence: Evidence[];
  lastWords?: Signal;
}

const OWN_CAUSES: string[] = [
  ...Object.values(OUTAGES),
  'control-plane/static-pod-missing',
  'control-plane/kubeconfig-wrong',
  'config/invalid-static-pod-manifest',
  'etcd/wrong-address',
  'tls/unknown-authority',
];
/** A cause that can bring one of these about can keep a static pod from running. */
const STOPPAGES = ['api-server-or-etcd-crashes', 'controller-crashes', 'local-api-server-down'];

function isAtMost({ stage = 'add-ons' }: Cause, highest: NonNullable<Cause['stage']>): boolean {
  return rungOf(stage) <= rungOf(highest);
}

/** A controller logs the faults of the whole cluster, and survives them. */
function couldHaveStopped(signal: Signal, cause: Cause, cluster: ClusterView): boolean {
  const { last, logEnd = 0 } = signal;
  const isDeath = cluster
    .sightings<string>(FATAL_LINE)
    .some((death) => sightingSource(death.last) === sightingSource(last));
  const isAtEnd = logEnd - (last.time ?? logEnd) < MINUTE;
  const isOfLease = /(?:resource|lease) lock|failed to list/.test(last.excerpt);
  return isDeath || (isAtEnd && (isOfLease || isAtMost(cause, 'control-plane')));
}

function explains(root: Observation<string>, cause: Cause, outage: Outage, cluster: ClusterView) {
  const { part, nodes } = outage;
  const rootNode = root.scope?.node;
  const isHere = nodes.length === 0 || nodes.some((node) => isOn(node, rootNode));
  if (cause.id === OUTAGES[part]) return false;

  const named = PARTS.find((each) => each === root.placeholders?.part);
  if (named && OWN_CAUSES.includes(cause.id))
    return isHere && (named === part || needs(part, named));
  if (cause.stage === 'datastore' && cause.reach === 'cluster' && part !== 'etcd') return true;
  if (cause.id === 'control-plane/service-account-key-changed')
    return part === 'kube-controller-manager';

  const [signal] = root.signals ?? [];
  const writer = signal && writerOf(signal, cluster);
  if (writer) {
    const isOwn = writer === part && couldHaveStopped(signal, cause, cluster);
    return isHere && (isOwn || (needs(part, writer) && cause.stage === 'datastore'));
  }
  const stopsPods = isAtMost(cause, 'runtime') || STOPPAGES.some((id) => id in cause.produces);
  const isOfMachine = root.subject.kind === 'Node' && isAtMost(cause, 'kubelet');
  return nodes.length > 0 && rootNode !== undefined && isHere && (stopsPods || isOfMachine);
}

/** Whether the root leaves the whole cluster without its API, so that every call to that fails. */
export function stopsApi(
  { isContained, placeholders }: Observation<string>,
  { id }: Cause,
): boolean {
  return id === 'etcd/quorum-lost' || (!isContained && placeholders?.part !== undefined);
}

export function observeOutage(outage: Outage, cluster: ClusterView): Observation {
  const { part, nodes, subject, state, effect, lastWords } = outage;
  const [node] = nodes.length === 1 ? nodes : [];
  const symptom = capitalised(`${NAMES[part]}${node ? ` on ${node}` : ''} ${state}`).replace(
    /^Etcd/,
    'etcd',
  );
  const said = lastWords?.values.error;
  const summary = [symptom, effect, said && `Its last words: ${said}`].filter(Boolean).join('. ');
  return {
    symptom,
    subject,
    evidence: [...outage.evidence, ...(lastWords ? [signalEvidence(lastWords)] : [])],
    suspect: likely(OUTAGES[part], summary),
    scope: { node },
    placeholders: { part },
    isContained: true,
    stop: {
      stage: stageOf(part),
      component: part,
      error: said ?? `${part} ${state}`,
      strength: said ? 'last-words' : 'symptom',
    },
    followsFrom: (root, cause) => explains(root, cause, outage, cluster),
  };
}
