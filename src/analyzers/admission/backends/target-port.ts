import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { claimOf } from '../../../core/diagnosis/health/objects/trouble.js';
import { TLS_PROBE } from '../../../core/snapshot/facts/probes.js';
import { listAt, numberAt, textAt, type Fields } from '../../../core/snapshot/fields.js';
import { qualifiedName, type KubeObject } from '../../../core/snapshot/objects.js';
import { step } from '../../../core/support/steps.js';
import { listed, shellWord } from '../../../core/support/wording.js';
import { commandOn } from '../../shared/workloads/workloads.js';
import type { ServingPod } from '../../trust-links/backends/pods.js';
import type { Outage } from './outage.js';

interface Route {
  service: KubeObject;
  port: number;
  ready: ServingPod[];
  isRefused: boolean;
}

const SERVES_TLS = /^(?:https|(?:https-)?webhook(?:-server)?)$/;

function probesOf({ namespace, name, port }: ServingPod, cluster: ClusterView) {
  return cluster
    .facts(TLS_PROBE)
    .map(({ data }) => data)
    .filter(
      (one) => one.pod?.name === name && one.pod.namespace === namespace && one.port === port,
    );
}

/** A pod may listen on ports that it does not declare, so a mere difference proves nothing. */
export function wrongTargetPort(route: Route, cluster: ClusterView): Outage | undefined {
  const { service, port, ready, isRefused } = route;
  const pod = ready.find(({ object }) => object && !object.partial);
  const declaredIn = ({ object }: ServingPod) =>
    listAt(object?.body, 'spec.containers').flatMap((container) => listAt(container, 'ports'));
  const listens = (one: ServingPod) =>
    declaredIn(one).some((declared) => numberAt(declared, 'containerPort') === one.port) ||
    probesOf(one, cluster).some(({ chain }) => chain.length > 0);
  if (!pod?.object || ready.some(listens)) return undefined;

  const servicePorts = listAt(service.body, 'spec.ports');
  const isTargeted = ({ name, containerPort }: Fields) =>
    servicePorts.some(({ targetPort }) => [name, containerPort].includes(targetPort));
  const declared = declaredIn(pod);
  const spare = declared.filter((one) => !isTargeted(one));
  const forTls = spare.find((one) => SERVES_TLS.test(textAt(one, 'name') ?? ''));
  const isClosed = probesOf(pod, cluster).some(
    ({ route: way, failure }) =>
      way === 'port-forward' && /connection refused/.test(failure?.message ?? ''),
  );
  const isProven = pod.port === undefined || isRefused || isClosed;
  if (!isProven && !forTls) return undefined;

  const target =
    textAt(
      servicePorts.find((one) => one.port === port),
      'targetPort',
    ) ?? port;
  const numbers = listed(declared.map((one) => String(numberAt(one, 'containerPort'))));
  const has = numbers ? `declares only ${numbers}` : 'does not listen there';
  const targetPort = numberAt(
    forTls ?? (spare.length === 1 ? spare[0] : undefined),
    'containerPort',
  );
  const patch = JSON.stringify({ spec: { ports: [{ port, targetPort }] } });
  return {
    why: `its Service ${qualifiedName(service)} sends calls to port ${target}, and its pod ${has}`,
    certainty: isProven && numbers ? 'proven' : 'likely',
    evidence: [claimOf(service, `has the targetPort ${target}`), claimOf(pod.object, has)],
    fix: [
      targetPort
        ? step(
            "Send the calls to the pod's port, here and in its chart or manifest",
            commandOn(service, 'patch', `-p ${shellWord(patch)}`),
          )
        : "Set the Service's targetPort to the port on which the pod serves TLS.",
    ],
  };
}
