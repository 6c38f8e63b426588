import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { API_SERVICE } from '../../core/snapshot/kinds.js';
import type { KubeObject } from '../../core/snapshot/objects.js';
import { replicasOf } from '../../core/snapshot/objects/replicas.js';
import { isSystemPart } from '../../core/snapshot/objects/system-parts.js';
import { oncePer } from '../../core/support/once-per.js';
import { serviceOf } from './backends/aggregated.js';
import { coversBuiltIns, webhooksIn } from './backends/coverage.js';
import { workloadsBehind } from './backends/service.js';

const awaitedServers = oncePer((cluster: ClusterView) => {
  const webhooks = webhooksIn(cluster).filter((one) => one.blocks && coversBuiltIns(one, cluster));
  const services = [
    ...webhooks.flatMap(({ service }) => service ?? []),
    ...cluster.objects(API_SERVICE).flatMap((one) => serviceOf(one) ?? []),
  ];
  const workloads = services.flatMap((service) => workloadsBehind(service, cluster));
  return new Set(workloads.filter((workload) => !replicasOf(workload)?.ready));
});

/** A part of the system, or what the API server waits for, in whatever namespace. */
export function isNeeded(workload: KubeObject, cluster: ClusterView): boolean {
  return isSystemPart(workload) || awaitedServers(cluster).has(workload);
}
