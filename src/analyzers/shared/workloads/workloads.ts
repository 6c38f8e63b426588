import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { kubectl } from '../../../core/diagnosis/health/objects/trouble.js';
import { podsByNamespace } from '../../../core/diagnosis/pod-groups.js';
import { fieldsAt } from '../../../core/snapshot/fields.js';
import {
  DAEMON_SET,
  DEPLOYMENT,
  NAMESPACE,
  STATEFUL_SET,
  type ResourceKind,
} from '../../../core/snapshot/kinds.js';
import { isBeingDeleted, type KubeObject } from '../../../core/snapshot/objects.js';
import { selects } from '../../../core/snapshot/objects/selectors.js';
import { step } from '../../../core/support/steps.js';
import { shellWord } from '../../../core/support/wording.js';

export const WORKLOAD_KINDS = [DEPLOYMENT, DAEMON_SET, STATEFUL_SET];

/** Manifests that are applied together arrive within this time, in any order. */
const APPLYING_TIME = 45_000;

/** For a state that only a further change of settings can end. */
export function isBeingApplied(since: number | undefined, { now }: ClusterView): boolean {
  return since !== undefined && now - since < APPLYING_TIME;
}

export function workloadsIn(cluster: ClusterView): KubeObject[] {
  return WORKLOAD_KINDS.flatMap((kind) => cluster.objects(kind)).filter(
    (workload) => !workload.partial && !isBeingDeleted(workload),
  );
}

export function podsOf({ namespace, body }: KubeObject, cluster: ClusterView): KubeObject[] {
  const selector = fieldsAt(body, 'spec.selector');
  if (Object.keys(selector).length === 0) return [];
  const pods = podsByNamespace(cluster).get(namespace) ?? [];
  return pods.filter((pod) => selects(selector, fieldsAt(pod.body, 'metadata.labels')));
}

/** A dump lists each namespace apart, and holds these two only if it was asked for all. */
const IDLE_NAMESPACES = ['kube-public', 'kube-node-lease'];

export function isListedEverywhere(kind: ResourceKind, cluster: ClusterView): boolean {
  const known = [...cluster.objects(NAMESPACE).map(({ name }) => name), ...IDLE_NAMESPACES];
  return [...known, ...podsByNamespace(cluster).keys()].every((one) => cluster.hasAll(kind, one));
}

/** As kubectl takes it: `daemonset/kube-proxy`. */
export function targetOf({ kind, name }: KubeObject): string {
  return `${kind.toLowerCase()}/${name}`;
}

/** `kubectl -n NAMESPACE VERB KIND/NAME REST`. */
export function commandOn(object: KubeObject, verb: string, rest = ''): string {
  return kubectl(object, `${verb} ${shellWord(targetOf(object))} ${rest}`.trim());
}

/** Any change wakes the controller, and this one restarts no pod. */
export function retryStep(workloads: KubeObject[]): string {
  return step(
    'Then have the controller try again now. By itself it waits for up to 17 minutes',
    ...workloads.map((one) => commandOn(one, 'annotate', '--overwrite retried-at="$(date +%s)"')),
  );
}
