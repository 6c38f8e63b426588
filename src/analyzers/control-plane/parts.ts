import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { ERROR_LINE, FATAL_LINE } from '../../core/diagnosis/health/logs/signals.js';
import { differ, shortName } from '../../core/diagnosis/health/machines.js';
import { PARTS, type Part } from '../../core/snapshot/facts/control-plane.js';
import { POD } from '../../core/snapshot/kinds.js';
import type { KubeObject } from '../../core/snapshot/objects.js';
import { nodeOfPod } from '../../core/snapshot/objects/pods.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { oncePer } from '../../core/support/once-per.js';
import { MINUTE } from '../../core/support/time.js';

export const NAMES: Record<Part, string> = {
  etcd: 'etcd',
  'kube-apiserver': 'the API server',
  'kube-controller-manager': 'the controller manager',
  'kube-scheduler': 'the scheduler',
};

export const OUTAGES = {
  etcd: 'etcd/not-running',
  'kube-apiserver': 'control-plane/api-server-down',
  'kube-controller-manager': 'control-plane/controller-manager-down',
  'kube-scheduler': 'control-plane/scheduler-down',
} as const;

/** The longest that the kubelet waits before it starts a container again, and a little more. */
const LONGEST_BACK_OFF = 6 * MINUTE;
/** Before it has a logger, a program says so without a level. */
const GIVES_UP = /(?:^|\s)Error: |flag provided but not defined/;
const HOME = /^(?:kube-system|openshift-(?:etcd|kube-[a-z-]+))$/;

export function stageOf(part: Part) {
  return part === 'etcd' ? 'datastore' : 'control-plane';
}

export function isNeededByAll(part: Part): boolean {
  return part === 'etcd' || part === 'kube-apiserver';
}

export function crashSymptomOf(part: Part) {
  return isNeededByAll(part) ? 'api-server-or-etcd-crashes' : 'controller-crashes';
}

export function needs(part: Part, other: Part): boolean {
  if (other === 'etcd') return part !== 'etcd';
  return other === 'kube-apiserver' && part !== 'etcd' && part !== other;
}

function partCalled(name: string, { programs }: ClusterView): Part | undefined {
  const component = programs.essential(name)?.component;
  return PARTS.find((part) => part === component);
}

const podsAtHome = oncePer((cluster: ClusterView) =>
  cluster.objects(POD).filter(({ namespace }) => HOME.test(namespace ?? '')),
);

/** A static pod bears the name of its node. A backup job or a hosted control plane does not. */
export function staticPodsOf(part: Part, cluster: ClusterView): KubeObject[] {
  return podsAtHome(cluster)
    .filter((pod) => pod.name.endsWith(`${part}-${nodeOfPod(pod)}`))
    .filter(({ name }) => partCalled(name, cluster) === part);
}

/** By its pod, its unit or the name of its log file. */
export function writerOf({ origin, last }: Signal, cluster: ClusterView): Part | undefined {
  if (origin.namespace && !HOME.test(origin.namespace)) return undefined;
  const file = /([\w-]+)\.log$/.exec(last.file)?.[1];
  return partCalled(origin.pod ?? origin.program ?? file ?? '', cluster);
}

export function isOn(node: string | undefined, other: string | undefined): boolean {
  return !differ(shortName(node), shortName(other));
}

export function isWithinLast(span: number, { last }: Signal, { now }: ClusterView): boolean {
  return last.time !== undefined && now - last.time < span;
}

export function spanOf({ first, last }: Signal): number {
  return (last.time ?? 0) - (first.time ?? last.time ?? 0);
}

/** What it said as it last died, if that was within one back-off. */
export function lastWordsOf(part: Part, node: string | undefined, cluster: ClusterView) {
  const lastErrors = cluster
    .sightings<string>(ERROR_LINE)
    .filter(({ values, last }) => values.grade === 'error' && GIVES_UP.test(last.excerpt));
  return [...cluster.sightings<string>(FATAL_LINE), ...lastErrors]
    .filter((signal) => writerOf(signal, cluster) === part && isOn(node, signal.origin.node))
    .filter((signal) => isWithinLast(LONGEST_BACK_OFF, signal, cluster))
    .sort((a, b) => (b.last.time ?? 0) - (a.last.time ?? 0))
    .at(0);
}
