/** Which requests an admission webhook is asked about. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { fieldsAt, listAt, textAt, textsAt, type Fields } from '../../../core/snapshot/fields.js';
import { MUTATING_WEBHOOKS, NAMESPACE, VALIDATING_WEBHOOKS } from '../../../core/snapshot/kinds.js';
import type { KubeObject } from '../../../core/snapshot/objects.js';
import { selects } from '../../../core/snapshot/objects/selectors.js';
import { admissionWebhooks, type Registration } from '../../trust-links/backends/registrations.js';

export interface Webhook extends Registration {
  name: string;
  /** Its entry in the configuration. */
  entry: Fields;
}

export const NAMESPACE_NAME = 'kubernetes.io/metadata.name';
const BUILT_IN_GROUP = /^(?:[^.]*|(?!gateway\.|snapshot\.).*\.k8s\.io)$/;

export function webhooksIn(cluster: ClusterView): Webhook[] {
  const configurations = [VALIDATING_WEBHOOKS, MUTATING_WEBHOOKS].flatMap((kind) =>
    cluster.objects(kind),
  );
  return configurations.flatMap(admissionWebhooks).map((registration) => {
    const name = registration.title.replace('webhook ', '');
    const entries = listAt(registration.object.body, 'webhooks');
    return {
      ...registration,
      name,
      entry: entries.find((one) => textAt(one, 'name') === name) ?? {},
    };
  });
}

function labelsOf(namespace: string, cluster: ClusterView): Fields {
  const own = fieldsAt(cluster.object(NAMESPACE, namespace)?.body, 'metadata.labels');
  return { [NAMESPACE_NAME]: namespace, ...own };
}

export function coversCreating({ entry }: Webhook, resource: 'pods' | 'nodes'): boolean {
  const has = (rule: Fields, field: string, wanted: string) =>
    textsAt(rule, field).some((value) => [wanted, '*', '*/*'].includes(value));
  return listAt(entry, 'rules').some(
    (rule) =>
      has(rule, 'apiGroups', '') &&
      has(rule, 'operations', 'CREATE') &&
      has(rule, 'resources', resource) &&
      rule.scope !== (resource === 'pods' ? 'Cluster' : 'Namespaced'),
  );
}

/** Its conditions in CEL may exempt them, and are not evaluated. */
export function coversPodsOf(
  webhook: Webhook,
  workload: KubeObject,
  cluster: ClusterView,
): boolean {
  const { entry } = webhook;
  return (
    coversCreating(webhook, 'pods') &&
    listAt(entry, 'matchConditions').length === 0 &&
    selects(fieldsAt(entry, 'namespaceSelector'), labelsOf(workload.namespace ?? '', cluster)) &&
    selects(
      fieldsAt(entry, 'objectSelector'),
      fieldsAt(workload.body, 'spec.template.metadata.labels'),
    )
  );
}

/** As against only a product's own kinds, or only what has opted in by a label. */
export function coversBuiltIns(webhook: Webhook, cluster: ClusterView): boolean {
  const { entry } = webhook;
  const groups = listAt(entry, 'rules').flatMap((rule) => textsAt(rule, 'apiGroups'));
  const namespaces = ['default', ...cluster.objects(NAMESPACE).map(({ name }) => name)];
  const isSelected = (name: string) =>
    selects(fieldsAt(entry, 'namespaceSelector'), labelsOf(name, cluster));
  return (
    groups.some((group) => BUILT_IN_GROUP.test(group)) &&
    selects(fieldsAt(entry, 'objectSelector'), {}) &&
    (coversCreating(webhook, 'nodes') || namespaces.some(isSelected))
  );
}
