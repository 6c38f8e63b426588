/** The permissions that joining takes, and the objects that usually give them. */

import type { BuiltInCause, Topic } from '../../generated/ids.js';
import type { Permission } from './rbac.js';

export interface Need {
  /** Goes on from "No binding lets …". */
  purpose: string;
  /** Goes on from "so …". */
  outcome: string;
  cause: BuiltInCause;
  permission: Permission;
  /** All that the usual role allows, where that is more than the one verb. */
  verbs?: string;
  role: string;
  /** kubeadm's name for the binding. */
  binding: string;
  /** Other installers' names for it. They only save a live run from listing all bindings. */
  otherBindings?: string[];
  /** The lines of a node that is refused. */
  refusal?: { topics: Topic[]; words: RegExp };
  /** Some clusters go without it on purpose. */
  isOptional?: boolean;
}

/** Without the cluster at hand, some refusals are put down to a kubeadm that is too new. */
const TOO_NEW = 'upgrade/tool-version-mismatch';
const REQUESTS = { verb: 'create', group: 'certificates.k8s.io' };
const APPROVAL_ROLE = 'system:certificates.k8s.io:certificatesigningrequests';

export const FILE_REQUESTS: Need = {
  purpose: 'joining nodes file certificate requests',
  outcome: 'no new node can join',
  cause: 'admission/system-role-removed',
  permission: { ...REQUESTS, resource: 'certificatesigningrequests' },
  verbs: 'create,get,list,watch',
  role: 'system:node-bootstrapper',
  binding: 'kubeadm:kubelet-bootstrap',
  otherBindings: [
    'system-bootstrap-node-bootstrapper',
    'create-csrs-for-bootstrapping',
    'kubelet-bootstrap',
  ],
  refusal: { topics: ['admission/system-role-removed'], words: /cannot create resource "certif/ },
};

export const APPROVE_JOINS: Need = {
  purpose: "the controller manager approve joining nodes' certificate requests",
  outcome: 'they stay Pending',
  cause: 'csr/auto-approval-unbound',
  permission: { ...REQUESTS, resource: 'certificatesigningrequests/nodeclient' },
  role: `${APPROVAL_ROLE}:nodeclient`,
  binding: 'kubeadm:node-autoapprove-bootstrap',
  otherBindings: [
    'system-bootstrap-approve-node-client-csr',
    'auto-approve-csrs-for-group',
    'node-autoapprove-bootstrap',
  ],
  isOptional: true,
};

export const APPROVE_RENEWALS: Need = {
  purpose: "the controller manager approve the renewal of kubelets' client certificates",
  outcome: 'each node goes NotReady when its certificate expires',
  cause: 'csr/auto-approval-unbound',
  permission: { ...REQUESTS, resource: 'certificatesigningrequests/selfnodeclient' },
  role: `${APPROVAL_ROLE}:selfnodeclient`,
  binding: 'kubeadm:node-autoapprove-certificate-rotation',
  otherBindings: [
    'system-bootstrap-node-renewal',
    'auto-approve-renewals-for-nodes',
    'node-autoapprove-certificate-rotation',
  ],
  isOptional: true,
};

export const GET_NODES: Need = {
  purpose: 'kubeadm join look whether its node name is taken',
  outcome: 'no new node can join',
  cause: 'admission/system-role-removed',
  permission: { verb: 'get', group: '', resource: 'nodes' },
  role: 'kubeadm:get-nodes',
  binding: 'kubeadm:get-nodes',
  refusal: { topics: [TOO_NEW], words: /cannot get Node/ },
};

function reading(name: string, namespace: string, role: string) {
  return {
    purpose: `kubeadm join read the ConfigMap ${name}`,
    outcome: 'no new node can join',
    permission: { verb: 'get', group: '', resource: 'configmaps', name, namespace },
    role,
    binding: role,
  };
}

function readingConfig(name: string, role: string): Need {
  const cause = 'join/kubeadm-config-missing';
  const refusal = {
    topics: [cause, TOO_NEW] satisfies Topic[],
    words: new RegExp(`configmaps "${name}"`),
  };
  return { ...reading(name, 'kube-system', role), cause, refusal };
}

export const READ_KUBEADM_CONFIG = readingConfig('kubeadm-config', 'kubeadm:nodes-kubeadm-config');
export const READ_KUBELET_CONFIG = readingConfig('kubelet-config', 'kubeadm:kubelet-config');

export const READ_CLUSTER_INFO: Need = {
  ...reading('cluster-info', 'kube-public', 'kubeadm:bootstrap-signer-clusterinfo'),
  outcome: 'no node can join with a token alone',
  cause: 'join/cluster-info-unavailable',
  refusal: {
    topics: ['join/cluster-info-unavailable', 'kubeadm-cluster-info-absent'],
    words: /cluster.info/,
  },
  isOptional: true,
};
