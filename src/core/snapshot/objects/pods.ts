import { listAt, numberAt, textAt, type Fields } from '../fields.js';
import { isBeingDeleted, isReady, type KubeObject } from '../objects.js';

const SYSTEM_NAMESPACE =
  /^(?:kube-|openshift|cattle-|fleet-|calico-|tigera-|harvester-|cilium|cert-manager|svc-tkg|tkg-|cap[a-z]{1,4}-|vmware-system)/;

/** Whether the namespace belongs to a cluster's machinery, and not to someone's workload. */
export function isSystemNamespace(namespace: string | undefined): boolean {
  return SYSTEM_NAMESPACE.test(namespace ?? '');
}

export function nodeOfPod({ body }: KubeObject): string | undefined {
  return textAt(body, 'spec.nodeName');
}

/** Ready, or done with its work. */
export function isSettledPod(pod: KubeObject): boolean {
  return isReady(pod) || textAt(pod.body, 'status.phase') === 'Succeeded';
}

/** Those of the init containers come first. */
export function containerStatuses(pod: Fields): Fields[] {
  return [
    ...listAt(pod, 'status.initContainerStatuses'),
    ...listAt(pod, 'status.containerStatuses'),
  ];
}

/** Neither ready, nor done with its work. */
export function isFailingContainer(status: Fields): boolean {
  return status.ready !== true && numberAt(status, 'state.terminated.exitCode') !== 0;
}

export function isCrashing(pod: KubeObject): boolean {
  const reasons = containerStatuses(pod.body).map((status) =>
    textAt(status, 'state.waiting.reason'),
  );
  return !isBeingDeleted(pod) && reasons.includes('CrashLoopBackOff');
}

const INIT_PROCEEDS = /^(?:Completed|PodInitializing)$/;

function reasonsIn(body: Fields, path: string): string[] {
  return listAt(body, path).flatMap(
    (status) =>
      textAt(status, 'state.waiting.reason') ?? textAt(status, 'state.terminated.reason') ?? [],
  );
}

/** As kubectl shows it: the reason for which a container does not run, else the phase. */
export function podStatus({ body }: KubeObject): string {
  const stuckAtInit = reasonsIn(body, 'status.initContainerStatuses').find(
    (reason) => !INIT_PROCEEDS.test(reason),
  );
  if (stuckAtInit) return `Init:${stuckAtInit}`;
  return (
    reasonsIn(body, 'status.containerStatuses')[0] ?? textAt(body, 'status.phase') ?? 'Unknown'
  );
}

/** It has not got as far as its containers. */
export function isBeingSetUp(pod: KubeObject): boolean {
  return /^(?:Pending|ContainerCreating|PodInitializing|Unknown)$/.test(podStatus(pod));
}
