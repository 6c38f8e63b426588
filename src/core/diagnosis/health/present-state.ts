import { PART_ON_NODE, runsSteadily } from '../../snapshot/facts/control-plane.js';
import { textAt } from '../../snapshot/fields.js';
import { DAEMON_SET, DEPLOYMENT, NODE, POD } from '../../snapshot/kinds.js';
import {
  conditionOf,
  createdAt,
  isBeingDeleted,
  isReady,
  type KubeObject,
} from '../../snapshot/objects.js';
import { isSettledPod } from '../../snapshot/objects/pods.js';
import { replicasOf } from '../../snapshot/objects/replicas.js';
import type { Signal } from '../../snapshot/signal.js';
import { oncePer } from '../../support/once-per.js';
import type { ClusterIndex } from '../cluster-index.js';
import { shortName } from './machines.js';
import { workloadName } from './objects/components.js';
import { placementOf } from './placement.js';

/** What the objects say now of the very thing that wrote a line. */
interface PresentState {
  /** "node worker-1 is Ready now". */
  isWell: string;
  since?: number;
}

const CONTROL_PLANE = /^(?:etcd|kube-(?:apiserver|controller-manager|scheduler))$/;

const nodesOf = oncePer(
  (cluster: ClusterIndex) =>
    new Map(cluster.objects(NODE).map((node) => [shortName(node.name), node])),
);

function readySince(object: KubeObject): number | undefined {
  return conditionOf(object, 'Ready')?.since ?? createdAt(object);
}

/** A pod that is not shown is well, or gone, if all pods of its workload are ready. */
function workloadState(name: string, namespace: string | undefined, cluster: ClusterIndex) {
  const workload =
    cluster.object(DAEMON_SET, name, namespace) ?? cluster.object(DEPLOYMENT, name, namespace);
  const { wanted = 0, ready = 0 } = (workload && replicasOf(workload)) ?? {};
  return wanted > 0 && ready >= wanted
    ? { isWell: `all pods of ${name} are ready now` }
    : undefined;
}

/** Whoever shows a failed pod with no cluster around it, and no successor, is asking about it. */
function isAskedAbout(pod: KubeObject, { setting, last }: Signal, cluster: ClusterIndex): boolean {
  const isOwnStatus = setting === 'paste' && last.file === pod.source && last.line === undefined;
  if (!isOwnStatus || nodesOf(cluster).size > 0) return false;
  const isSuccessor = (other: KubeObject) =>
    isSettledPod(other) && workloadName(other.name) === workloadName(pod.name);
  return !cluster.objects(POD).some(isSuccessor);
}

/** A static pod, as its own machine shows it. */
function stateOnNode({ origin }: Signal, cluster: ClusterIndex): PresentState | undefined {
  const { data } =
    cluster
      .facts(PART_ON_NODE)
      .find(({ data: { node, part } }) => node === origin.node && part === origin.container) ?? {};
  if (data?.startedAgo === undefined || !runsSteadily(data)) return undefined;
  return { isWell: `${data.part} runs now`, since: cluster.snapshot.now - data.startedAgo };
}

function podState(signal: Signal, cluster: ClusterIndex): PresentState | undefined {
  const { pod: name = '', namespace } = signal.origin;
  const pod = cluster.object(POD, name, namespace);
  if (cluster.lacks(POD, name, namespace)) return { isWell: `pod ${name} is gone` };
  if (!pod)
    return stateOnNode(signal, cluster) ?? workloadState(workloadName(name), namespace, cluster);
  if (isSettledPod(pod)) return { isWell: `pod ${name} is Ready now`, since: readySince(pod) };
  if (isAskedAbout(pod, signal, cluster)) return undefined;
  const hasEnded = isBeingDeleted(pod) || textAt(pod.body, 'status.phase') === 'Failed';
  return hasEnded ? { isWell: `pod ${name} has ended` } : undefined;
}

/** A log that names no host in its lines may do so in its file's name, as `kubelet-worker-1.log`. */
function nodeOf({ origin, last }: Signal, cluster: ClusterIndex): KubeObject | undefined {
  const nodes = nodesOf(cluster);
  if (origin.node !== undefined) return nodes.get(shortName(origin.node));
  const parts = last.file.toLowerCase().split(/[/._]/);
  const endings = parts.flatMap((part) =>
    part.split('-').map((_, index, words) => words.slice(index).join('-')),
  );
  return endings.map((name) => nodes.get(name)).find(Boolean);
}

function hostState(signal: Signal, cluster: ClusterIndex): PresentState | undefined {
  const { origin, setting } = signal;
  const node = nodeOf(signal, cluster);
  if (node) {
    const isWell = `node ${node.name} is Ready now`;
    return isReady(node) ? { isWell, since: readySince(node) } : undefined;
  }
  if (origin.node !== undefined && cluster.workingHosts().includes(origin.node)) {
    return { isWell: `node ${origin.node} works now` };
  }
  const { component } = placementOf(signal, cluster);
  const hasAnswered = setting === 'log' && origin.node === undefined && nodesOf(cluster).size > 0;
  return hasAnswered && CONTROL_PLANE.test(component)
    ? { isWell: 'the control plane answers now' }
    : undefined;
}

/** Undefined when it is not seen to be well. Other nodes being Ready says nothing about this one. */
export function presentStateOf(signal: Signal, cluster: ClusterIndex): PresentState | undefined {
  return signal.origin.pod ? podState(signal, cluster) : hostState(signal, cluster);
}
