/** Fail-closed webhooks with nothing behind them. A dead APIService fails every diagnosis. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { likely, type Observation } from '../../../core/diagnosis/observation.js';
import { listAt, textsAt } from '../../../core/snapshot/fields.js';
import * as kinds from '../../../core/snapshot/kinds.js';
import { labelOf, qualifiedName, type KubeObject } from '../../../core/snapshot/objects.js';
import { coversBuiltIns, webhooksIn, type Webhook } from '../../admission/backends/coverage.js';
import { outageOf } from '../../admission/backends/outage.js';
import { hasSelector } from '../../admission/backends/service.js';
import { aboutObject } from '../../shared/observations.js';
import { podsBehind } from '../../trust-links/backends/pods.js';
import { obstacle, unlessListed, type Rule } from './rule.js';

const { API_SERVICE, ENDPOINT_SLICE, MUTATING_WEBHOOKS, SERVICE, VALIDATING_WEBHOOKS } = kinds;
const TOPIC = 'webhooks and APIServices';
/** The groups of the pods, nodes, workloads and roles that every upgrade writes. */
const WRITTEN_GROUP =
  /^(?:|\*|apps|batch|(?:rbac\.authorization|coordination|certificates)\.k8s\.io)$/;

/** Where the pods are not listed, the Service's EndpointSlices still tell. */
function withoutEndpoints({ service, port }: Webhook, cluster: ClusterView): string | undefined {
  const object = service && cluster.object(SERVICE, service.name, service.namespace);
  if (!object || !hasSelector(object) || podsBehind(service, port, cluster)[0]) return undefined;
  const isOwn = (slice: KubeObject) =>
    !slice.partial &&
    slice.namespace === service.namespace &&
    labelOf(slice, 'kubernetes.io/service-name') === service.name;
  return cluster.objects(ENDPOINT_SLICE).some(isOwn)
    ? `its Service ${qualifiedName(service)} has no ready pod`
    : undefined;
}

function coversUpgrade(webhook: Webhook, cluster: ClusterView): boolean {
  const groups = listAt(webhook.entry, 'rules').flatMap((rule) => textsAt(rule, 'apiGroups'));
  return groups.some((group) => WRITTEN_GROUP.test(group)) && coversBuiltIns(webhook, cluster);
}

function judge(webhook: Webhook, cluster: ClusterView): Observation[] {
  const { title, blocks, service, port, object } = webhook;
  if (!blocks || !service) return [];
  const outage = outageOf(service, { port, isRefused: false }, cluster);
  const reason = outage?.why ?? withoutEndpoints(webhook, cluster);
  if (!reason) return [];
  const isInTheWay = coversUpgrade(webhook, cluster);
  const effect = isInTheWay ? 'what the upgrade writes' : 'the writes that it covers';
  const summary = `The ${title} fails closed, so it would refuse ${effect}: ${reason}`;
  const about = aboutObject(object, `has the ${title}, and ${reason}`);
  const suspect = likely('admission/webhook-unreachable', summary);
  return [obstacle(suspect, about, isInTheWay ? 'error' : 'warning')];
}

export const WEBHOOKS: Rule = {
  topic: TOPIC,
  gaps: (cluster) =>
    unlessListed(TOPIC, [VALIDATING_WEBHOOKS, MUTATING_WEBHOOKS, API_SERVICE, SERVICE], cluster),
  run: (cluster) => webhooksIn(cluster).flatMap((webhook) => judge(webhook, cluster)),
};
