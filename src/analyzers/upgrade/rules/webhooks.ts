/** Fail-closed webhooks with nothing behind them. A dead APIService fails every diagnosis. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { likely, type Observation } from '../../../core/diagnosis/observation.js';
import { fieldsAt, listAt, textAt, textsAt, type Fields } from '../../../core/snapshot/fields.js';
import * as kinds from '../../../core/snapshot/kinds.js';
import { labelOf, qualifiedName, type KubeObject } from '../../../core/snapshot/objects.js';
import { aboutObject } from '../../shared/observations.js';
import { podsBehind } from '../../trust-links/backends/pods.js';
import { admissionWebhooks, type Registration } from '../../trust-links/backends/registrations.js';
import { obstacle, unlessListed, type Rule } from './rule.js';

const { API_SERVICE, ENDPOINT_SLICE, MUTATING_WEBHOOKS, POD, SERVICE, VALIDATING_WEBHOOKS } = kinds;
const TOPIC = 'webhooks and APIServices';
/** The groups of the pods, nodes, workloads and roles that every upgrade writes. */
const WRITTEN_GROUP =
  /^(?:|\*|apps|batch|(?:rbac\.authorization|coordination|certificates)\.k8s\.io)$/;

/** Whether a ready pod behind the Service would show in the input. A table's row has no labels. */
function wouldShowPods({ name, namespace }: KubeObject, cluster: ClusterView): boolean {
  const within = (kind: kinds.ResourceKind) =>
    cluster.objects(kind).filter((object) => object.namespace === namespace);
  const hasSlice = within(ENDPOINT_SLICE).some(
    (slice) => !slice.partial && labelOf(slice, 'kubernetes.io/service-name') === name,
  );
  return hasSlice || (cluster.hasAll(POD, namespace) && within(POD).every((pod) => !pod.partial));
}

function whyDead({ service, port }: Registration, cluster: ClusterView): string | undefined {
  if (!service) return undefined;
  const name = `its Service ${qualifiedName(service)}`;
  if (cluster.lacks(SERVICE, service.name, service.namespace)) return `${name} does not exist`;
  const object = cluster.object(SERVICE, service.name, service.namespace);
  // Without a selector, its endpoints may be outside the cluster.
  const selectsPods = Object.keys(fieldsAt(object?.body, 'spec.selector')).length > 0;
  if (!object || object.partial || !selectsPods || !wouldShowPods(object, cluster))
    return undefined;
  return podsBehind(service, port, cluster)[0] ? undefined : `${name} has no ready pod`;
}

function coversUpgrade(webhook: Fields): boolean {
  const groups = listAt(webhook, 'rules').flatMap((rule) => textsAt(rule, 'apiGroups'));
  return groups.some((group) => WRITTEN_GROUP.test(group));
}

function deadIn(configuration: KubeObject, cluster: ClusterView): Observation[] {
  return admissionWebhooks(configuration).flatMap((registration) => {
    const { title, blocks } = registration;
    const reason = blocks && whyDead(registration, cluster);
    if (!reason) return [];
    const isInTheWay = listAt(configuration.body, 'webhooks').some(
      (webhook) => title.endsWith(` ${textAt(webhook, 'name')}`) && coversUpgrade(webhook),
    );
    const effect = isInTheWay ? 'what the upgrade writes' : 'the writes that it covers';
    const summary = `The ${title} fails closed and ${reason}, so it would refuse ${effect}`;
    const about = aboutObject(configuration, `has the ${title}, and ${reason}`);
    const suspect = likely('admission/webhook-unreachable', summary);
    return obstacle(suspect, about, isInTheWay ? 'error' : 'warning');
  });
}

export const WEBHOOKS: Rule = {
  topic: TOPIC,
  gaps: (cluster) =>
    unlessListed(TOPIC, [VALIDATING_WEBHOOKS, MUTATING_WEBHOOKS, API_SERVICE, SERVICE], cluster),
  run: (cluster) =>
    [VALIDATING_WEBHOOKS, MUTATING_WEBHOOKS]
      .flatMap((kind) => cluster.objects(kind))
      .flatMap((configuration) => deadIn(configuration, cluster)),
};
