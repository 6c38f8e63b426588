import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import {
  booleanAt,
  fieldsAt,
  listAt,
  numberAt,
  textAt,
  textsAt,
  timeAt,
  type Fields,
} from '../../../core/snapshot/fields.js';
import { DEPLOYMENT, ENDPOINT_SLICE, POD, SERVICE } from '../../../core/snapshot/kinds.js';
import {
  controllerReference,
  isBeingDeleted,
  isReady,
  labelOf,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { uniqueBy } from '../../../core/support/collections.js';

/** A ready pod on which calls to a Service can land. */
export interface ServingPod {
  namespace: string;
  name: string;
  /** Unknown while a named port has not been looked up. */
  port?: number;
  address?: string;
  object?: KubeObject;
}

export interface Workload {
  kind: 'Deployment' | 'DaemonSet' | 'StatefulSet';
  namespace: string;
  name: string;
}

type ServiceName = { namespace: string; name: string };

function fromSlices({ namespace, name }: ServiceName, servicePort: Fields, cluster: ClusterView) {
  const slices = cluster
    .objects(ENDPOINT_SLICE)
    .filter((slice) => slice.namespace === namespace && !slice.partial)
    .filter((slice) => labelOf(slice, 'kubernetes.io/service-name') === name);
  const pods = slices.flatMap(({ body }) => {
    const port = listAt(body, 'ports').find(
      (one) => textAt(one, 'name') === textAt(servicePort, 'name'),
    );
    return listAt(body, 'endpoints').flatMap((endpoint): ServingPod[] => {
      const pod = textAt(endpoint, 'targetRef.name');
      if (!port || !pod || booleanAt(endpoint, 'conditions.ready') === false) return [];
      const [address] = textsAt(endpoint, 'addresses');
      const object = cluster.object(POD, pod, namespace);
      return [{ namespace, name: pod, port: numberAt(port, 'port'), address, object }];
    });
  });
  // A dual-stack Service lists each pod twice.
  return uniqueBy(pods, (pod) => pod.name);
}

function targetPortIn(pod: KubeObject, servicePort: Fields): number | undefined {
  const target = textAt(servicePort, 'targetPort');
  if (target === undefined) return numberAt(servicePort, 'port');
  const named = listAt(pod.body, 'spec.containers')
    .flatMap((container) => listAt(container, 'ports'))
    .find((port) => textAt(port, 'name') === target);
  return numberAt(servicePort, 'targetPort') ?? numberAt(named, 'containerPort');
}

/** Those of `candidates` that a Service selects by the labels at `labelsPath`. */
export function selectedBy(
  service: KubeObject,
  candidates: readonly KubeObject[],
  labelsPath: string,
) {
  const selector = Object.entries(fieldsAt(service.body, 'spec.selector'));
  if (selector.length === 0) return [];
  return candidates.filter((candidate) => {
    if (candidate.namespace !== service.namespace || isBeingDeleted(candidate)) return false;
    const labels = fieldsAt(candidate.body, labelsPath);
    return selector.every(([key, value]) => labels[key] === value);
  });
}

function bySelector(service: KubeObject, servicePort: Fields, cluster: ClusterView): ServingPod[] {
  return selectedBy(service, cluster.objects(POD), 'metadata.labels')
    .filter((pod) => isReady(pod))
    .map((object) => ({
      namespace: service.namespace ?? '',
      name: object.name,
      port: targetPortIn(object, servicePort),
      address: textAt(object.body, 'status.podIP'),
      object,
    }));
}

/** Resolves a Service's port as the API server does; by its selector when no slice has a pod. */
export function podsBehind(name: ServiceName, port: number, cluster: ClusterView): ServingPod[] {
  const service = cluster.object(SERVICE, name.name, name.namespace);
  const servicePort = listAt(service?.body, 'spec.ports').find(
    (one) => numberAt(one, 'port') === port,
  );
  if (!service || !servicePort) return [];
  const listed = fromSlices(name, servicePort, cluster);
  return listed.length > 0 ? listed : bySelector(service, servicePort, cluster);
}

/**
 * What would serve a Service that has no ready pod: its Deployments, else one pod that is not ready.
 * A bad certificate can be the very reason, and their mounts still say where it is kept.
 */
export function intendedServers(name: ServiceName, cluster: ClusterView): KubeObject[] {
  const service = cluster.object(SERVICE, name.name, name.namespace);
  if (!service) return [];
  const templateLabels = 'spec.template.metadata.labels';
  const deployments = selectedBy(service, cluster.objects(DEPLOYMENT), templateLabels);
  if (deployments.length > 0) return deployments;
  return selectedBy(service, cluster.objects(POD), 'metadata.labels')
    .filter(({ body }) => textAt(body, 'status.phase') !== 'Succeeded')
    .slice(0, 1);
}

interface SecretMount {
  secret: string;
  path: string;
  /** Such a mount is never refreshed. */
  subPath?: string;
}

function secretsOfVolume(volume: Fields | undefined): string[] {
  const projected = listAt(volume, 'projected.sources').map((one) => textAt(one, 'secret.name'));
  return [textAt(volume, 'secret.secretName'), ...projected].filter((name) => name !== undefined);
}

/** Of a pod, or of a Deployment's template. */
export function secretMountsOf(server: KubeObject | undefined): SecretMount[] {
  const spec = fieldsAt(
    server?.body,
    server?.kind === DEPLOYMENT.kind ? 'spec.template.spec' : 'spec',
  );
  const volumes = listAt(spec, 'volumes');
  return listAt(spec, 'containers')
    .flatMap((container) => listAt(container, 'volumeMounts'))
    .flatMap((mount) =>
      secretsOfVolume(volumes.find(({ name }) => name === mount.name)).map((secret) => ({
        secret,
        path: (textAt(mount, 'mountPath') ?? '').replace(/\/$/, ''),
        subPath: textAt(mount, 'subPath'),
      })),
    );
}

/** When the process that listens on the port began; if that is not told, the latest to begin. */
export function startOf({ object, port }: ServingPod): number | undefined {
  const listener = listAt(object?.body, 'spec.containers').find((container) =>
    listAt(container, 'ports').some((one) => numberAt(one, 'containerPort') === port),
  );
  const starts = listAt(object?.body, 'status.containerStatuses')
    .filter(({ name }) => !listener || name === listener.name)
    .flatMap((status) => timeAt(status, 'state.running.startedAt') ?? []);
  return starts.length > 0 ? Math.max(...starts) : timeAt(object?.body, 'status.startTime');
}

export function startedBefore(pod: ServingPod, time: number): boolean {
  return (startOf(pod) ?? Infinity) < time;
}

/** Undefined for a bare or a static pod, which no rollout can restart. */
export function workloadOf({ object, namespace }: ServingPod): Workload | undefined {
  const owner = object && controllerReference(object.body);
  const name = textAt(owner, 'name');
  if (!object || !owner || !name) return undefined;
  const { kind } = owner;
  if (kind === 'DaemonSet' || kind === 'StatefulSet') return { kind, namespace, name };
  const suffix = `-${labelOf(object, 'pod-template-hash')}`;
  if (kind !== 'ReplicaSet' || !name.endsWith(suffix)) return undefined;
  return { kind: 'Deployment', namespace, name: name.slice(0, -suffix.length) };
}
