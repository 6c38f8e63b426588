import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { labelOf } from '../../core/snapshot/objects.js';
import { NODE } from '../../core/snapshot/kinds.js';
import { CLUSTER_VERSION } from './reads.js';
import { kubelets, runningVersion, type Running } from './running.js';
import {
  distributionOf,
  isKubernetes,
  kubernetesMinorOf,
  PRODUCTS,
  releaseName,
  type Product,
  type Target,
} from './target.js';

/** One cluster's way to the target. */
export interface Step extends Target {
  /** "Kubernetes 1.35". */
  name: string;
  /** Absent for a machine or a file, which is judged for its settings alone. */
  from?: Running;
  /** The minor of Kubernetes after the step. Absent where it does not change Kubernetes. */
  kubernetes?: number;
}

/** The cluster, and the machines and files that were given beside it. */
export function withCompanions(cluster: ClusterView): ClusterView[] {
  return [cluster, ...cluster.otherClusters().filter((other) => !other.objects(NODE)[0])];
}

/** What upgrades this cluster's nodes. */
function platformOf(cluster: ClusterView): Product | undefined {
  const isOpenShift =
    cluster.objects(CLUSTER_VERSION).length > 0 ||
    cluster.objects(NODE).some((node) => labelOf(node, 'node.openshift.io/os_id'));
  if (isOpenShift || runningVersion('openshift', cluster)) return 'openshift';
  if (runningVersion('harvester', cluster)) return 'harvester';
  const [kubelet] = kubelets(cluster);
  return kubelet && (distributionOf(kubelet.version.text) ?? 'kubernetes');
}

/** Why the target is no release for this cluster, if it is not. */
export function mismatchOf(target: Target, cluster: ClusterView): string | undefined {
  const platform = platformOf(cluster);
  if (!platform || platform === target.product) return undefined;
  if (target.product === 'kubernetes' && isKubernetes(platform)) return undefined;
  // Harvester upgrades the Rancher inside it.
  if (target.product === 'rancher' && platform !== 'harvester') return undefined;
  const version = runningVersion(platform, cluster)?.version.text;
  const running = [PRODUCTS[platform].name, version].filter(Boolean).join(' ');
  return `The target is ${releaseName(target)}, but the cluster runs ${running}: give --upgrade a version of ${PRODUCTS[platform].name}, as ${platform}=VERSION`;
}

/** Undefined if the target is another product's. */
export function stepOf(target: Target, cluster: ClusterView): Step | undefined {
  if (mismatchOf(target, cluster)) return undefined;
  const product = (isKubernetes(target.product) && platformOf(cluster)) || target.product;
  const meant = { ...target, product };
  return {
    ...meant,
    name: releaseName(meant),
    from: runningVersion(product, cluster),
    kubernetes: kubernetesMinorOf(meant),
  };
}
