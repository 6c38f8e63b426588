/** What failed calls mean for a webhook whose objects show no fault. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { likely, objectSubject, type Observation } from '../../../core/diagnosis/observation.js';
import { MUTATING_WEBHOOKS, VALIDATING_WEBHOOKS } from '../../../core/snapshot/kinds.js';
import { conditionOf, kindAndName } from '../../../core/snapshot/objects.js';
import type { Signal } from '../../../core/snapshot/signal.js';
import { pastMessages } from '../../shared/consequences.js';
import { refusalsIn, type Refusal } from '../../shared/workloads/refusals.js';
import { isBeingApplied, retryStep } from '../../shared/workloads/workloads.js';
import { podsBehind } from '../../trust-links/backends/pods.js';
import type { Webhook } from './coverage.js';

export interface FailedCalls {
  /** The workloads whose pods are refused for it now. */
  refusals: Refusal[];
  signals: Signal[];
  /** Something answered that nothing listens. */
  isRefused: boolean;
}

const CAUSE = 'admission/webhook-unreachable';
const CALLED = /failed calling webhook "([^"]+)"/;
const HAD_NO_POD =
  /no endpoints available|service "[^"]+" not found|no service port|connection refused/;
/** These have causes of their own. */
const WAS_ANSWERED = /x509|tls: |proxyconnect/;

function calledIn({ message }: Refusal): string {
  return CALLED.exec(message)?.[1] ?? '';
}

/** When the last of its ready pods became so. Infinity without one, and 0 if it is not told. */
function servedSince({ service, port }: Webhook, cluster: ClusterView): number {
  const pods = service ? podsBehind(service, port, cluster) : [];
  const times = pods.map(({ object }) => (object && conditionOf(object, 'Ready')?.since) ?? 0);
  return pods.length > 0 ? Math.max(...times) : Infinity;
}

export function failedCallsTo(group: [Webhook, ...Webhook[]], cluster: ClusterView): FailedCalls {
  const names = group.map(({ name }) => name);
  const refusals = refusalsIn(cluster).filter((refusal) => names.includes(calledIn(refusal)));
  const signals = cluster
    .sightings(CAUSE)
    .filter(({ values }) => names.includes(values.webhook ?? ''));
  // A Service without pods refuses too, and its rules follow a new pod within seconds.
  const settled = servedSince(group[0], cluster) + 10_000;
  const isRefused = signals.some(
    ({ last }) =>
      last.excerpt.includes('connection refused') &&
      (last.time ?? 0) > settled &&
      cluster.isYoung(last.time),
  );
  return { refusals, signals, isRefused };
}

function mended({ refusals, signals }: Omit<FailedCalls, 'isRefused'>, how: string): Observation[] {
  const past = pastMessages(signals, 'A call to an admission webhook failed', how);
  const waiting = refusals.map(({ workload, evidence }): Observation => {
    const summary = `${kindAndName(workload)} still lacks pods that a webhook refused, although ${how}`;
    return {
      symptom: `${kindAndName(workload)} has not tried again`,
      subject: objectSubject(workload),
      evidence: [evidence],
      suspect: likely(CAUSE, summary, { fix: [retryStep([workload])] }),
    };
  });
  return [...past, ...waiting];
}

function unanswered(webhook: Webhook, refusal: Refusal): Observation {
  const { workload, evidence } = refusal;
  const where = webhook.service
    ? `${webhook.host}, whose pods are ready`
    : `${webhook.host}:${webhook.port}`;
  const summary = `The admission webhook ${webhook.name} fails closed, and the API server gets no answer from ${where}`;
  return {
    symptom: `${kindAndName(workload)} cannot create its pods`,
    subject: objectSubject(workload),
    evidence: [evidence],
    suspect: likely(CAUSE, summary, {
      fix: [
        "See that its server runs, and allow traffic from the control plane to the server's own port in firewalls and network policies.",
        retryStep([workload]),
      ],
    }),
    follows: 'pod-service-stalls',
  };
}

export function judgeFailedCalls(
  webhook: Webhook,
  calls: FailedCalls,
  cluster: ClusterView,
): Observation[] {
  if (cluster.input === 'paste') return [];
  if (!webhook.blocks) return mended(calls, 'the webhook fails open now');
  const isServed = servedSince(webhook, cluster) < Infinity;
  if (webhook.service && !isServed) return [];
  const isOver = (text: string) => isServed && !calls.isRefused && HAD_NO_POD.test(text);
  const refusals = calls.refusals.filter(
    ({ message, since }) => !WAS_ANSWERED.test(message) && !isBeingApplied(since, cluster),
  );
  const over = {
    refusals: refusals.filter(({ message }) => isOver(message)),
    signals: calls.signals.filter(({ last }) => isOver(last.excerpt)),
  };
  return [
    ...mended(over, 'the webhook has a ready pod now'),
    ...refusals.filter(({ message }) => !isOver(message)).map((one) => unanswered(webhook, one)),
  ];
}

export function ofRemovedWebhooks(webhooks: Webhook[], cluster: ClusterView): Observation[] {
  if (!cluster.hasAll(VALIDATING_WEBHOOKS) || !cluster.hasAll(MUTATING_WEBHOOKS)) return [];
  const isGone = (name?: string) => !!name && !webhooks.some((webhook) => webhook.name === name);
  const refusals = refusalsIn(cluster).filter((refusal) => isGone(calledIn(refusal)));
  const signals = cluster.sightings(CAUSE).filter(({ values }) => isGone(values.webhook));
  return mended({ refusals, signals }, 'the webhook is no longer registered');
}
