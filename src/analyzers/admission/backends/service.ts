import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { fieldsAt } from '../../../core/snapshot/fields.js';
import { POD, SERVICE } from '../../../core/snapshot/kinds.js';
import type { KubeObject } from '../../../core/snapshot/objects.js';
import { selectedBy } from '../../trust-links/backends/pods.js';
import { workloadsIn } from '../../shared/workloads/workloads.js';

export interface ServiceName {
  namespace: string;
  name: string;
}

export function hasSelector(service: KubeObject): boolean {
  return Object.keys(fieldsAt(service.body, 'spec.selector')).length > 0;
}

export function workloadsBehind({ name, namespace }: ServiceName, cluster: ClusterView) {
  const service = cluster.object(SERVICE, name, namespace);
  return service ? selectedBy(service, workloadsIn(cluster), 'spec.template.metadata.labels') : [];
}

/** Ready or not. */
export function podsSelectedBy(service: KubeObject, cluster: ClusterView): KubeObject[] {
  return selectedBy(service, cluster.objects(POD), 'metadata.labels');
}
