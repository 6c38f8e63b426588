import {
  ago,
  APPROVAL,
  binding,
  creating,
  DEFAULT_RBAC,
  joinRequest,
  KUBEADM_RBAC,
  listOf,
  node,
  nodeEvent,
  role,
  staticPod,
  TOKEN_GROUP,
  without,
} from '../../analyzers/join/objects.js';
import type { CauseCase } from '../cause-case.js';

const PLANE = node('cp-1');
const NO_FILING = without(KUBEADM_RBAC, 'ClusterRoleBinding', 'kubeadm:kubelet-bootstrap');
const NO_APPROVAL = without(
  KUBEADM_RBAC,
  'ClusterRoleBinding',
  'kubeadm:node-autoapprove-bootstrap',
);
const REFUSED =
  'cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "system:bootstrap:abcdef" cannot create resource "certificatesigningrequests" in API group "certificates.k8s.io" at the cluster scope';

function table(...rows: string[]): string {
  const defaults = ['cluster-admin', 'system:discovery', 'system:volume-scheduler'];
  return [
    'NAME ROLE AGE USERS GROUPS SERVICEACCOUNTS',
    ...defaults.map((name) => `${name} ClusterRole/${name} 22m system:masters`),
    `approve ClusterRole/${APPROVAL}:nodeclient 22m system:bootstrappers`,
    ...rows,
  ].join('\n');
}

function rebooted(boot: string, first: number, last: number) {
  return nodeEvent(
    'worker-1',
    'Rebooted',
    first,
    last,
    `Node worker-1 has been rebooted, boot id: ${boot}`,
  );
}

/** A node whose kubelet started 100 seconds ago with the boot id `b`, and a pod of it. */
function afterReboot(bootID: string, podAge: number, heartbeat = 50): string {
  const { status, ...worker } = node('worker-1', undefined, heartbeat);
  const container = { name: 'agent', ready: true, state: { running: { startedAt: ago(podAge) } } };
  const conditions = [{ type: 'Ready', status: 'True' }];
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'agent', namespace: 'kube-system' },
    spec: { nodeName: 'worker-1' },
    status: { phase: 'Running', conditions, containerStatuses: [container] },
  };
  return listOf(
    PLANE,
    { ...worker, status: { ...Object(status), nodeInfo: { bootID } } },
    { ...nodeEvent('worker-1', 'Starting', 100), source: { component: 'kubelet' } },
    rebooted('b', 97, 97),
    pod,
  );
}

const apiServer = (version: string) => staticPod('kube-apiserver', [], version);
const manager = (...flags: string[]) => staticPod('kube-controller-manager', flags);

export const CASES: CauseCase[] = [
  {
    cause: 'admission/system-role-removed',
    fires: {
      'the bootstrapper binding is deleted': ['likely', listOf(PLANE, ...NO_FILING)],
      'a table lacks it, and a kubelet is refused': ['proven', `${table()}\n\n${REFUSED}`],
      'the role for getting nodes is deleted': [
        'likely',
        listOf(PLANE, ...without(KUBEADM_RBAC, 'ClusterRole', 'kubeadm:get-nodes')),
      ],
    },
    silent: {
      'kubeadm has all of its roles': listOf(PLANE, ...KUBEADM_RBAC),
      'a role of another name grants the same': listOf(
        PLANE,
        ...NO_FILING,
        role('joiner', creating('*')),
        binding('joiners', 'joiner', 'system:bootstrappers'),
      ),
      'a table has it under another name': table(
        'file ClusterRole/system:node-bootstrapper 22m system:bootstrappers',
      ),
      'a table binds a role that it does not show': table(
        'file ClusterRole/joiner 22m system:bootstrappers',
      ),
      'the list was filtered': listOf(
        PLANE,
        binding('kubeadm:get-nodes', 'kubeadm:get-nodes', TOKEN_GROUP),
      ),
      'K3s joins nodes without requests': listOf(node('server', 'v1.34.3+k3s1'), ...DEFAULT_RBAC),
      'EKS binds bootstrappers for something else': listOf(
        PLANE,
        ...DEFAULT_RBAC,
        role('eks:node-bootstrapper', creating('certificatesigningrequests/selfnodeserver')),
        binding('eks:node-bootstrapper', 'eks:node-bootstrapper', 'system:bootstrappers'),
      ),
    },
  },
  {
    cause: 'csr/auto-approval-unbound',
    fires: {
      'a request has waited a minute': [
        'proven',
        listOf(PLANE, joinRequest('pending', 60), ...NO_APPROVAL),
      ],
      'renewals are not approved': [
        'likely',
        listOf(
          PLANE,
          ...without(
            KUBEADM_RBAC,
            'ClusterRoleBinding',
            'kubeadm:node-autoapprove-certificate-rotation',
          ),
        ),
      ],
    },
    silent: {
      'a node has just joined': listOf(PLANE, joinRequest('issued', 30), ...KUBEADM_RBAC),
      'OpenShift has an approver of its own': listOf(
        PLANE,
        ...DEFAULT_RBAC,
        binding(
          'system-bootstrap-node-bootstrapper',
          'system:node-bootstrapper',
          'system:serviceaccounts',
        ),
        {
          ...joinRequest('issued', 30, {
            username: 'system:serviceaccount:openshift-machine-config-operator:node-bootstrapper',
            groups: ['system:serviceaccounts', 'system:authenticated'],
          }),
          status: { certificate: 'Y2VydA==' },
        },
      ),
    },
  },
  {
    cause: 'join/cluster-info-unavailable',
    fires: {
      'its binding is deleted': [
        'likely',
        listOf(
          PLANE,
          ...without(KUBEADM_RBAC, 'RoleBinding', 'kubeadm:bootstrap-signer-clusterinfo'),
        ),
      ],
    },
  },
  {
    cause: 'join/token-signer-missing',
    fires: {
      'the signer is not enabled': [
        'likely',
        listOf(PLANE, manager('--controllers=*,tokencleaner')),
      ],
    },
    silent: {
      'it is enabled by its long name': listOf(
        PLANE,
        manager('--controllers=*,bootstrap-signer-controller'),
      ),
    },
  },
  {
    cause: 'csr/signer-not-issuing',
    fires: {
      'the controller manager has no CA to sign with': [
        'proven',
        listOf(PLANE, joinRequest('approved', 40), manager('--controllers=*,bootstrapsigner')),
      ],
    },
  },
  {
    cause: 'join/duplicate-node-name',
    fires: {
      'a container has outlived the reboot': ['likely', afterReboot('b', 500)],
      'the first machine has just written the Node again': ['likely', afterReboot('a', 500, 5)],
      'two boot ids alternate': [
        'likely',
        listOf(node('worker-1'), rebooted('a', 90, 10), rebooted('b', 85, 5)),
      ],
    },
    silent: {
      'a real reboot has restarted the containers': afterReboot('b', 80),
      'the first machine is alone again': afterReboot('a', 500),
      'a node rebooted twice': listOf(
        node('worker-1'),
        rebooted('a', 400, 390),
        rebooted('b', 20, 10),
      ),
      'the copy has been stopped': listOf(
        PLANE,
        node('worker-1', undefined, 60),
        rebooted('a', 200, 70),
        rebooted('b', 190, 60),
      ),
    },
  },
  {
    cause: 'upgrade/version-skew',
    fires: {
      'a kubelet is newer': ['proven', listOf(node('worker-1'), apiServer('v1.33.5'))],
      'a kubelet is four minors behind': [
        'proven',
        listOf(node('worker-1', 'v1.30.9'), apiServer('v1.34.3')),
      ],
      'kube-proxy is newer': ['proven', listOf(staticPod('kube-proxy'), apiServer('v1.33.5'))],
    },
    silent: {
      'a kubelet is three minors behind': listOf(node('worker-1', 'v1.31.9'), apiServer('v1.34.3')),
      'a virtual kubelet claims an old version': listOf(
        {
          ...node('aci', 'v1.19.10'),
          metadata: { name: 'aci', labels: { type: 'virtual-kubelet' } },
        },
        apiServer('v1.34.3'),
      ),
      'only its patch is newer': listOf(node('worker-1', 'v1.34.9'), apiServer('v1.34.3')),
      'the API server is not shown': listOf(node('worker-1', 'v1.30.9'), node('worker-2')),
    },
  },
];
