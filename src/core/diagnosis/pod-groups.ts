import { POD } from '../snapshot/kinds.js';
import { nodeOfPod } from '../snapshot/objects/pods.js';
import { groupBy } from '../support/collections.js';
import { oncePer } from '../support/once-per.js';
import type { ClusterView } from './cluster-view.js';

export const podsByNode = oncePer((cluster: ClusterView) =>
  groupBy(cluster.objects(POD), nodeOfPod),
);

export const podsByNamespace = oncePer((cluster: ClusterView) =>
  groupBy(cluster.objects(POD), ({ namespace }) => namespace),
);
