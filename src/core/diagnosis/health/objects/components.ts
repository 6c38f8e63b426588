import type { Component, Programs } from '../../../catalogue/programs.js';
import type { KubeObject } from '../../../snapshot/objects.js';
import { isNetworkAgent } from '../../../snapshot/objects/network-agents.js';

/** A ReplicaSet's hash, or a CronJob's time, and the pod's own suffix. */
const REPLICA_SUFFIX = /-(?=[a-z]*\d|[^aeiou-]+-)[a-z\d]{6,10}-[a-z\d]{5}$|-\d{1,3}$/;
/** Each version of a Plan gets a Job of its own on each node. */
const UPGRADE_JOB = /(?<=^apply-[\w.-]{1,60})-with-[\w-]*$/;
const POD_SUFFIX = /-[a-z\d]{5}$/;

/** The name that a pod shares with its replicas, and with the other attempts of its Job. */
export function workloadName(pod: string): string {
  if (UPGRADE_JOB.test(pod)) return pod.replace(UPGRADE_JOB, '');
  return pod.replace(isReplica(pod) ? REPLICA_SUFFIX : POD_SUFFIX, '');
}

/** `namespace/name` of the workload that a pod belongs to. */
export function workloadOf({ namespace, name }: KubeObject): string {
  return `${namespace}/${workloadName(name)}`;
}

/** Of a Deployment or a StatefulSet. Other pods are each for one node, or for one task. */
export function isReplica(pod: string): boolean {
  return REPLICA_SUFFIX.test(pod);
}

export function componentOf(workload: string, programs: Programs): Component {
  return programs.essential(workload) ?? { component: workload, stage: 'add-ons' };
}

export function componentOfPod(pod: string, programs: Programs): Component {
  return programs.essential(pod) ?? componentOf(workloadName(pod), programs);
}

/** With the object at hand, a network plugin is known by what it is. */
export function componentOfObject(object: KubeObject, programs: Programs): Component {
  const byName = (object.kind === 'Pod' ? componentOfPod : componentOf)(object.name, programs);
  return isNetworkAgent(object) ? { ...byName, stage: 'network' } : byName;
}

export function isOfControlPlane({ stage }: Component): boolean {
  return stage === 'datastore' || stage === 'control-plane';
}
