/** Objects as kubeadm 1.34 and the API server make them, with only the fields that matter. */

import type { Fields } from '../../../src/core/snapshot/fields.js';
import { formatTime, SECOND } from '../../../src/core/support/time.js';

export const NOW = Date.parse('2026-03-01T12:00:00Z');
export const TOKEN_GROUP = 'system:bootstrappers:kubeadm:default-node-token';
export const APPROVAL = 'system:certificates.k8s.io:certificatesigningrequests';
const RBAC = 'rbac.authorization.k8s.io/v1';

export const ago = (seconds: number) => formatTime(NOW - seconds * SECOND);

export function listOf(...items: Fields[]): string {
  return JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 2);
}

export function without(objects: Fields[], kind: string, name: string): Fields[] {
  const isIt = (each: Fields) =>
    each.kind === kind && JSON.stringify(each.metadata).includes(`"${name}"`);
  return objects.filter((each) => !isIt(each));
}

export function binding(name: string, role: string, group: string, namespace?: string): Fields {
  return {
    apiVersion: RBAC,
    kind: namespace ? 'RoleBinding' : 'ClusterRoleBinding',
    metadata: { name, namespace },
    roleRef: { kind: namespace ? 'Role' : 'ClusterRole', name: role },
    subjects: [{ kind: group === 'system:anonymous' ? 'User' : 'Group', name: group }],
  };
}

export function role(name: string, rule?: Fields, namespace?: string): Fields {
  const kind = namespace ? 'Role' : 'ClusterRole';
  return { apiVersion: RBAC, kind, metadata: { name, namespace }, rules: rule ? [rule] : [] };
}

export function creating(resource: string): Fields {
  return { verbs: ['create'], apiGroups: ['certificates.k8s.io'], resources: [resource] };
}

function reading(map: string, name: string, group: string, namespace: string): Fields[] {
  const rule = { verbs: ['get'], apiGroups: [''], resources: ['configmaps'], resourceNames: [map] };
  return [role(name, rule, namespace), binding(name, name, group, namespace)];
}

const SIGNER = 'system:controller:bootstrap-signer';

export const DEFAULT_RBAC = [
  binding('cluster-admin', 'cluster-admin', 'system:masters'),
  binding('system:discovery', 'system:discovery', 'system:authenticated'),
  binding('system:volume-scheduler', 'system:volume-scheduler', 'schedulers'),
  ...['admin', 'system:discovery', 'view'].map((name) => role(name)),
  role('system:node-bootstrapper', creating('certificatesigningrequests')),
  ...['nodeclient', 'selfnodeclient'].map((name) =>
    role(`${APPROVAL}:${name}`, creating(`certificatesigningrequests/${name}`)),
  ),
  ...['kube-system', 'kube-public'].flatMap((namespace) => [
    role(SIGNER, undefined, namespace),
    binding(SIGNER, SIGNER, 'signers', namespace),
  ]),
];

export const KUBEADM_RBAC = [
  ...DEFAULT_RBAC,
  binding('kubeadm:kubelet-bootstrap', 'system:node-bootstrapper', TOKEN_GROUP),
  binding('kubeadm:node-autoapprove-bootstrap', `${APPROVAL}:nodeclient`, TOKEN_GROUP),
  binding(
    'kubeadm:node-autoapprove-certificate-rotation',
    `${APPROVAL}:selfnodeclient`,
    'system:nodes',
  ),
  role('kubeadm:get-nodes', { verbs: ['get'], apiGroups: [''], resources: ['nodes'] }),
  binding('kubeadm:get-nodes', 'kubeadm:get-nodes', TOKEN_GROUP),
  ...reading('kubeadm-config', 'kubeadm:nodes-kubeadm-config', TOKEN_GROUP, 'kube-system'),
  ...reading('kubelet-config', 'kubeadm:kubelet-config', TOKEN_GROUP, 'kube-system'),
  ...reading(
    'cluster-info',
    'kubeadm:bootstrap-signer-clusterinfo',
    'system:anonymous',
    'kube-public',
  ),
];

export function node(name: string, kubeletVersion = 'v1.34.3', heartbeat = 0): Fields {
  const ready = { type: 'Ready', status: 'True', lastHeartbeatTime: ago(heartbeat) };
  const status = { conditions: [ready], nodeInfo: { kubeletVersion } };
  return { apiVersion: 'v1', kind: 'Node', metadata: { name }, status };
}

export function staticPod(program: string, flags: string[] = [], version = 'v1.34.3'): Fields {
  const annotations = { 'kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint': 'x' };
  const image = `registry.k8s.io/${program}:${version}`;
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: `${program}-cp-1`, namespace: 'kube-system', annotations },
    spec: { containers: [{ name: program, image, command: [program, ...flags] }] },
    status: { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] },
  };
}

const STATES = {
  pending: () => ({}),
  approved: (at: string) => ({
    conditions: [
      { type: 'Approved', status: 'True', reason: 'AutoApproved', lastTransitionTime: at },
    ],
  }),
  issued: (at: string) => ({ ...STATES.approved(at), certificate: 'Y2VydA==' }),
};

export function joinRequest(state: keyof typeof STATES, age: number, spec: Fields = {}): Fields {
  return {
    apiVersion: 'certificates.k8s.io/v1',
    kind: 'CertificateSigningRequest',
    metadata: { name: `csr-${state}`, creationTimestamp: ago(age) },
    spec: {
      signerName: 'kubernetes.io/kube-apiserver-client-kubelet',
      username: 'system:bootstrap:abcdef',
      groups: ['system:bootstrappers', TOKEN_GROUP, 'system:authenticated'],
      ...spec,
    },
    status: STATES[state](ago(age)),
  };
}

export function nodeEvent(name: string, reason: string, first: number, last = first, message = '') {
  return {
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { name: `${name}.${reason}.${first}`, namespace: 'default' },
    involvedObject: { kind: 'Node', name },
    type: 'Normal',
    reason,
    message,
    firstTimestamp: ago(first),
    lastTimestamp: ago(last),
  };
}
