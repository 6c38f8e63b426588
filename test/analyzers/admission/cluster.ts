/** Objects shaped as a kubeadm cluster shows them. Ages are in minutes. */

import * as kinds from '../../../src/core/snapshot/kinds.js';
import { diagnoseCapture } from '../nodes/diagnose-capture.js';
import { minutesAgo } from '../nodes/objects.js';

const LISTED = [
  [
    kinds.NODE,
    kinds.POD,
    kinds.EVENT,
    kinds.NAMESPACE,
    kinds.SERVICE,
    kinds.ENDPOINT_SLICE,
    kinds.API_SERVICE,
  ],
  [kinds.DEPLOYMENT, kinds.DAEMON_SET, kinds.VALIDATING_WEBHOOKS, kinds.MUTATING_WEBHOOKS],
].flat();
const NO_NETWORK =
  'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized';

export const PLUGIN_SPEC = {
  hostNetwork: true,
  priorityClassName: 'system-node-critical',
  tolerations: [{ operator: 'Exists', effect: 'NoSchedule' }],
  volumes: [{ name: 'cni', hostPath: { path: '/etc/cni/net.d' } }],
};

export function diagnoseCluster(objects: object[], rest = {}) {
  const report = diagnoseCapture({ objects, complete: LISTED, ...rest });
  const [first] = report.findings;
  return { ...report, summary: first?.summary, fix: first?.fix.join('\n') };
}

function named(id: string, age = 600) {
  const [namespace, name = ''] = id.split('/');
  return { namespace, name, creationTimestamp: minutesAgo(age) };
}

export function node(name: string, { hasNetwork = true, age = 600, spec = {}, labels = {} } = {}) {
  const state = hasNetwork
    ? { status: 'True' }
    : { status: 'False', reason: 'KubeletNotReady', message: NO_NETWORK };
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name, labels, creationTimestamp: minutesAgo(age) },
    spec,
    status: { conditions: [{ type: 'Ready', ...state, lastTransitionTime: minutesAgo(age) }] },
  };
}

/** `waiting` is its container's state, and makes it not ready. */
export function podOf(
  owner: string,
  { on = 'worker-1', age = 600, spec = {}, waiting = undefined as object | undefined } = {},
) {
  const metadata = named(owner, age);
  const ready = !waiting;
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      ...metadata,
      name: `${metadata.name}-x7k2${on.at(-1)}`,
      labels: { app: metadata.name },
    },
    spec: { nodeName: on, ...spec },
    status: {
      phase: 'Running',
      conditions: [
        { type: 'Ready', status: ready ? 'True' : 'False', lastTransitionTime: minutesAgo(age) },
      ],
      containerStatuses: [
        {
          name: 'main',
          ready,
          restartCount: ready ? 0 : 3,
          state: waiting ? { waiting } : { running: {} },
        },
      ],
    },
  };
}

function workload(kind: string, id: string, podSpec: object) {
  const labels = { app: named(id).name };
  const spec = {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: podSpec },
  };
  return { apiVersion: 'apps/v1', kind, metadata: named(id), spec };
}

export function daemonSet(id: string, { wanted = 1, present = 1, spec = {} } = {}) {
  const counts = {
    currentNumberScheduled: present,
    updatedNumberScheduled: present,
    numberReady: present,
  };
  return {
    ...workload('DaemonSet', id, spec),
    status: { observedGeneration: 1, desiredNumberScheduled: wanted, ...counts },
  };
}

export function deployment(id: string, { replicas = 1, ready = 0, refusal = '', age = 3 } = {}) {
  const base = workload('Deployment', id, {});
  const failure = {
    type: 'ReplicaFailure',
    status: 'True',
    reason: 'FailedCreate',
    message: refusal,
  };
  const conditions = refusal ? [{ ...failure, lastTransitionTime: minutesAgo(age) }] : [];
  return {
    ...base,
    spec: { ...base.spec, replicas },
    status: { observedGeneration: 1, readyReplicas: ready, conditions },
  };
}

export function event(kind: string, id: string, reason: string, message: string, age = 3) {
  const about = id.includes('/') ? named(id) : { name: id };
  return {
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { namespace: 'default', ...about, name: `${about.name}.${reason}` },
    involvedObject: { kind, ...about },
    type: reason.startsWith('Failed') ? 'Warning' : 'Normal',
    reason,
    message,
    count: 12,
    firstTimestamp: minutesAgo(age),
    lastTimestamp: minutesAgo(age / 4),
  };
}

export function service(id: string, port: object = { port: 443, targetPort: 8443 }) {
  const spec = { selector: { app: named(id).name }, ports: [port] };
  return { apiVersion: 'v1', kind: 'Service', metadata: named(id), spec };
}

export function webhook(entry = {}) {
  const rules = [{ apiGroups: [''], operations: ['CREATE'], resources: ['pods'] }];
  const clientConfig = {
    service: { namespace: 'policy', name: 'gate', port: 443 },
    caBundle: btoa('left out'),
  };
  return {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name: 'gate', creationTimestamp: minutesAgo(600) },
    webhooks: [
      { name: 'pods.gate.example.com', failurePolicy: 'Fail', clientConfig, rules, ...entry },
    ],
  };
}
