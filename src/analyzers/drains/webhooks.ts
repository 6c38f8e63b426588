/** Webhooks that deny evictions. The API server logs each denial, but not what was denied. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import {
  cordonsIn,
  DRAIN_KINDS,
  type Cordon,
} from '../../core/diagnosis/health/objects/drains/holds.js';
import { cordonedAt } from '../../core/diagnosis/health/objects/drains/marks.js';
import { isWithin } from '../../core/diagnosis/health/objects/time.js';
import { nameWord } from '../../core/diagnosis/health/objects/trouble.js';
import {
  likely,
  nodeSubject,
  objectEvidence,
  signalEvidence,
  type Observation,
} from '../../core/diagnosis/observation.js';
import { defineSignal } from '../../core/signals/definition.js';
import { fieldsAt, listAt, textAt, textsAt, type Fields } from '../../core/snapshot/fields.js';
import { NAMESPACE, VALIDATING_WEBHOOKS } from '../../core/snapshot/kinds.js';
import { isBeingDeleted, qualifiedName, type KubeObject } from '../../core/snapshot/objects.js';
import { selects } from '../../core/snapshot/objects/selectors.js';
import { step } from '../../core/support/steps.js';
import { MINUTE, SECOND } from '../../core/support/time.js';
import { deletePodStep } from './budget-advice.js';

const CAUSE = 'upgrade/eviction-denied-by-webhook';
/** An operator that denies an eviction mostly moves the pod itself, within this time. */
const HAND_OVER_TIME = MINUTE;
/** The cordon is dated by a controller, which sees it a moment after the first eviction. */
const LAG = 10 * SECOND;
/** It denies each eviction of a VM, and starts a migration. */
const MIGRATES = /kubevirt/;

const DENIAL = defineSignal({
  kind: 'drains.webhook-denial',
  anchors: ['] rejected by webhook'],
  isAside: true,
  identity: ['webhook'],
  pattern:
    /rejected by webhook "(?<webhook>[\w.-]{1,253})"(?:.{0,400}denied the request: (?<reason>[^"]{1,200}))?/,
});

function resourcesOf(webhook: Fields): string[] {
  return listAt(webhook, 'rules').flatMap((rule) => textsAt(rule, 'resources'));
}

function guards(webhook: Fields, pod: KubeObject, cluster: ClusterView): boolean {
  const namespace = cluster.object(NAMESPACE, pod.namespace ?? '');
  const labels = fieldsAt(namespace?.body, 'metadata.labels');
  const isNear = !namespace || selects(fieldsAt(webhook, 'namespaceSelector'), labels);
  return isNear && !isBeingDeleted(pod) && textAt(pod.body, 'status.phase') === 'Running';
}

function judge(
  configuration: KubeObject,
  webhook: Fields,
  { node, pods }: Cordon,
  cluster: ClusterView,
): Observation[] {
  const name = textAt(webhook, 'name') ?? '';
  const cordon = cordonedAt(node, cluster);
  const isOnlyForEvictions = resourcesOf(webhook).every((each) => each === 'pods/eviction');
  const denial = cluster
    .signals(DENIAL)
    .filter(({ values }) => values.webhook === name)
    .filter(({ values }) => isOnlyForEvictions || /evict/i.test(values.reason ?? ''))
    .find(({ last }) => (last.time ?? 0) >= (cordon ?? Infinity) - LAG);
  const pod = pods.find((one) => guards(webhook, one, cluster));
  if (!denial || !pod || isWithin(HAND_OVER_TIME, cordon, node, cluster)) return [];
  const { reason } = denial.values;
  const summary = `Node ${node.name} cannot be drained: the admission webhook ${name} denies evictions${reason ? `, saying "${reason}"` : ''}`;
  const service = fieldsAt(webhook, 'clientConfig.service');
  const behind = textAt(service, 'name')
    ? `the Service ${textAt(service, 'namespace')}/${textAt(service, 'name')}`
    : 'it';
  const show = `kubectl get validatingwebhookconfiguration ${nameWord(configuration)} -o yaml`;
  const fix = [
    `Read the log of the operator behind ${behind}, and let it move or restart the pod. Then drain again.`,
    deletePodStep(pod, 'the webhook'),
  ];
  return [
    {
      symptom: `Pod ${qualifiedName(pod)} is not evicted from ${node.name}`,
      subject: nodeSubject(node.name),
      evidence: [
        signalEvidence(denial),
        objectEvidence(configuration, `has the webhook ${name} on pods/eviction`),
      ],
      stop: {
        stage: 'upgrade',
        component: 'drain',
        error: `the webhook ${name} denies evictions`,
        strength: 'reason',
      },
      suspect: likely(CAUSE, summary, { confirm: [step('See which pods it guards', show)], fix }),
      supersedes: [
        ...cluster.sightings(CAUSE),
        ...cluster.sightings('admission/webhook-denies'),
      ].filter(({ values }) => values.webhook === name),
    },
  ];
}

function isOnEvictions(webhook: Fields): boolean {
  return (
    resourcesOf(webhook).includes('pods/eviction') && !MIGRATES.test(textAt(webhook, 'name') ?? '')
  );
}

const EVICTION_WEBHOOKS: Check = {
  id: 'drains.webhooks',
  reads: { kinds: [...DRAIN_KINDS, NAMESPACE, VALIDATING_WEBHOOKS], signals: [DENIAL] },
  *run(cluster) {
    if (cluster.signals(DENIAL).length === 0) return;
    const cordons = cordonsIn(cluster);
    for (const configuration of cluster.objects(VALIDATING_WEBHOOKS)) {
      for (const webhook of listAt(configuration.body, 'webhooks').filter(isOnEvictions)) {
        yield* cordons.flatMap((cordon) => judge(configuration, webhook, cordon, cluster));
      }
    }
  },
};

export default { checks: [EVICTION_WEBHOOKS] };
