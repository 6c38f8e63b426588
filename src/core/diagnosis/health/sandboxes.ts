import { textAt } from '../../snapshot/fields.js';
import { NODE, POD } from '../../snapshot/kinds.js';
import { conditionOf, isBeingDeleted, isReady, type KubeObject } from '../../snapshot/objects.js';
import { isBeingSetUp, isSettledPod } from '../../snapshot/objects/pods.js';
import type { Signal } from '../../snapshot/signal.js';
import { oncePer } from '../../support/once-per.js';
import type { ClusterIndex } from '../cluster-index.js';
import { shortName } from './machines.js';

const SANDBOX_FAILURE =
  /^FailedCreatePodSandBox|RunPodSandbox|CreatePodSandbox|create sandbox for pod|network for sandbox/;

function lacksSandbox(pod: KubeObject): boolean {
  if (isSettledPod(pod) || isBeingDeleted(pod) || textAt(pod.body, 'status.phase') === 'Failed')
    return false;
  const sandbox = conditionOf(pod, 'PodReadyToStartContainers');
  if (sandbox) return sandbox.status !== 'True';
  return isBeingSetUp(pod);
}

const servingNodes = oncePer((cluster: ClusterIndex) => {
  const waiting = cluster.objects(POD).filter(lacksSandbox);
  const waitedOn = new Set(waiting.map(({ body }) => textAt(body, 'spec.nodeName')));
  const nodes = cluster.objects(NODE).filter((node) => isReady(node) && !waitedOn.has(node.name));
  return new Set(nodes.map(({ name }) => shortName(name)));
});

/** A kubelet tries again for as long as a pod lacks its sandbox, so the pods show whether it still fails. */
export function whySandboxFailureIsOver(signal: Signal, cluster: ClusterIndex): string | undefined {
  const { setting, origin, last } = signal;
  if (setting !== 'log' || !SANDBOX_FAILURE.test(last.excerpt)) return undefined;
  if (origin.pod) {
    const pod = cluster.object(POD, origin.pod, origin.namespace);
    const isOver = pod ? !lacksSandbox(pod) : cluster.lacks(POD, origin.pod, origin.namespace);
    return isOver ? `pod ${origin.pod} no longer waits for a sandbox` : undefined;
  }
  const isOver = cluster.hasAll(POD) && servingNodes(cluster).has(shortName(origin.node));
  return isOver ? `no pod on ${origin.node} waits for a sandbox now` : undefined;
}
