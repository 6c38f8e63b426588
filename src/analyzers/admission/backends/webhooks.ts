/** Admission webhooks with nothing behind them, whether or not a call has failed yet. */

import type { Check } from '../../../core/diagnosis/check.js';
import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { claimOf } from '../../../core/diagnosis/health/objects/trouble.js';
import {
  objectSubject,
  type Observation,
  type Suspect,
} from '../../../core/diagnosis/observation.js';
import { createdAt, kindAndName } from '../../../core/snapshot/objects.js';
import { isSystemPart } from '../../../core/snapshot/objects/system-parts.js';
import { groupBy, unique } from '../../../core/support/collections.js';
import { dueTo, withMessages } from '../../shared/consequences.js';
import { noteAbout } from '../../shared/observations.js';
import { isBeingApplied, retryStep } from '../../shared/workloads/workloads.js';
import { ADMISSION_READS } from '../reads.js';
import {
  coversBuiltIns,
  coversCreating,
  coversPodsOf,
  webhooksIn,
  type Webhook,
} from './coverage.js';
import {
  failedCallsTo,
  judgeFailedCalls,
  ofRemovedWebhooks,
  type FailedCalls,
} from './failed-calls.js';
import { outageOf, type Outage } from './outage.js';
import { workloadsBehind } from './service.js';
import { exemptionStep, removalStep } from './steps.js';
import { closedPort } from './url.js';

/** Those that call one port of one server. */
type Group = [Webhook, ...Webhook[]];

const MOST_RETRIED = 10;

function blameOn(group: Group, outage: Outage, { refusals }: FailedCalls, cluster: ClusterView) {
  const [{ name, service }] = group;
  const servers = service ? workloadsBehind(service, cluster) : [];
  const own = refusals.find(({ workload }) => servers.includes(workload));
  const inOwnWay = group.filter(
    (webhook) =>
      own?.message.includes(`"${webhook.name}"`) ||
      servers.some((server) => coversPodsOf(webhook, server, cluster)),
  );
  const covered = (['pods', 'nodes'] as const).filter((resource) =>
    group.some((webhook) => coversCreating(webhook, resource)),
  );
  const refused =
    covered.length > 0 ? `new ${covered.join(' and ')}` : 'the requests that it covers';
  const why = own
    ? `it has no endpoints, and blocks its own pod (${kindAndName(own.workload)})`
    : outage.why;
  const configurations = unique(group.map(({ object }) => object));
  const fix = [
    ...(service && inOwnWay.length > 0 ? [exemptionStep(inOwnWay, service.namespace)] : []),
    ...(own ? [] : outage.fix),
    ...(outage.isUninstalled ? [removalStep(configurations, 'This ends all its checks')] : []),
    ...(refusals.length > 0
      ? [
          retryStep(
            unique([own ?? [], refusals].flat().map(({ workload }) => workload)).slice(
              0,
              MOST_RETRIED,
            ),
          ),
        ]
      : []),
  ];
  const summary = `The admission webhook ${name} fails closed, so the API server refuses ${refused}: ${why}`;
  const suspect: Suspect = {
    cause: 'admission/webhook-unreachable',
    certainty: outage.certainty,
    summary,
    fix,
  };
  return { suspect, isDeadlocked: own !== undefined, servers };
}

function* reportOutage(
  group: Group,
  outage: Outage,
  calls: FailedCalls,
  cluster: ClusterView,
): Iterable<Observation> {
  const [{ name, object }] = group;
  const { suspect, isDeadlocked, servers } = blameOn(group, outage, calls, cluster);
  const isSettling =
    outage.isSettling || (outage.isUninstalled && isBeingApplied(createdAt(object), cluster));
  const matters =
    calls.refusals.length > 0 ||
    calls.signals.some(({ last }) => cluster.isYoung(last.time)) ||
    group.some((webhook) => coversBuiltIns(webhook, cluster)) ||
    servers.some((server) => isSystemPart(server));
  const severity = isDeadlocked || (matters && !isSettling) ? 'error' : 'warning';
  const subject = objectSubject(object);
  const fault: Observation = {
    symptom: `The admission webhook ${name} cannot be called`,
    subject,
    evidence: [
      claimOf(object, `has the webhook ${name}, which fails closed: ${outage.why}`),
      ...outage.evidence,
    ],
    suspect,
    severity,
    isContained: true,
    ...dueTo(isDeadlocked ? [] : outage.dueTo),
  };
  yield* withMessages(fault, calls.signals);
  for (const { workload, evidence } of calls.refusals) {
    const symptom = `${kindAndName(workload)} cannot create its pods`;
    yield {
      symptom,
      subject: objectSubject(workload),
      evidence: [evidence],
      suspect,
      severity,
      isContained: true,
      ...dueTo([subject]),
    };
  }
}

function judge(all: Group, cluster: ClusterView): Iterable<Observation> {
  const [first, ...others] = all.filter(({ blocks }) => blocks);
  const { service, port, name, object } = first ?? all[0];
  const calls = failedCallsTo(all, cluster);
  const outage = service
    ? outageOf(service, { port, isRefused: calls.isRefused }, cluster)
    : closedPort(all[0], calls.refusals.length > 0, cluster);
  if (first && outage) return reportOutage([first, ...others], outage, calls, cluster);
  const skipped = outage && !outage.isSettling;
  const note = `The webhook ${name} fails open, and is skipped: ${outage?.why}`;
  return [
    ...(skipped ? [noteAbout(objectSubject(object), note)] : []),
    ...judgeFailedCalls(first ?? all[0], calls, cluster),
  ];
}

const deadWebhooks: Check = {
  id: 'admission.webhooks',
  reads: ADMISSION_READS,
  *run(cluster) {
    const webhooks = webhooksIn(cluster);
    for (const group of groupBy(webhooks, ({ host, port }) => `${host}:${port}`).values()) {
      yield* judge(group, cluster);
    }
    yield* ofRemovedWebhooks(webhooks, cluster);
  },
};

export default { checks: [deadWebhooks] };
