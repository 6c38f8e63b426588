import type { Fact } from '../../../src/core/snapshot/facts.js';
import {
  API_SERVER,
  API_SERVER_CERTIFICATES,
  API_SERVER_FAILURE,
  API_SERVER_READINESS,
} from '../../../src/core/snapshot/facts/probes.js';
import {
  collected,
  crashingPod,
  leases,
  logOf,
  machineWith,
  node,
  NOW,
  podsBut,
  staticPod,
} from '../../analyzers/control-plane/snapshots.js';
import { ago, created, object } from '../../core/diagnosis/object-builders.js';
import type { CauseCase } from '../cause-case.js';

const SERVER = 'https://192.0.2.10:6443';
const TRUST = {
  server: SERVER,
  serverName: '192.0.2.10',
  chain: [],
  roots: [],
  usesSystemRoots: false,
};
const HEALTHY = collected({ objects: [...leases(), ...podsBut()] });
const JUST_STARTED = { state: { running: { startedAt: ago(0.2) } } };
const MENDED = {
  restartCount: 60,
  state: { running: { startedAt: ago(1.5) } },
  lastState: { terminated: { startedAt: ago(4.3), finishedAt: ago(4) } },
};
const STOPPED = { isRunning: false, wroteAgo: 60_000 };

const REFUSED_BY_ETCD =
  'W0301 11:59:00.000000 1 logging.go:55] [core] [Channel #1 SubChannel #3]grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379", ServerName: "127.0.0.1:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2379: connect: connection refused"';
const ELECTION = '{"level":"info","msg":"8e9e05c52164694d is starting a new election at term 3"}';
const NO_LEASE =
  'E0301 11:59:00.000000 1 leaderelection.go:448] error retrieving resource lock kube-system/kube-controller-manager: Get "https://192.0.2.10:8443/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-controller-manager?timeout=5s": dial tcp 192.0.2.10:8443: connect: connection refused';
const NO_SPACE =
  'E0301 11:59:00.000000 1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: etcdserver: mvcc: database space exceeded"';
const BAD_SIGNATURE =
  'E0301 11:59:00.000000 1 authentication.go:75] "Unable to authenticate the request" err="[invalid bearer token, invalid signature, no keys found]"';
const UNAUTHORIZED =
  'E0301 11:59:00.000000 1 reflector.go:205] "Failed to watch" err="failed to list *v1.Service: Unauthorized" logger="UnhandledError"';

function readiness(data: object): Fact {
  return { type: API_SERVER_READINESS.type, source: '/readyz', data };
}

function failure(kind: string, code?: string): Fact {
  const data = { ...TRUST, failure: { kind, message: 'no answer' }, code };
  return { type: API_SERVER_FAILURE.type, source: SERVER, data };
}

function reached(isProxied: boolean): Fact[] {
  return [
    readiness({ failed: [] }),
    { type: API_SERVER.type, source: SERVER, data: { server: SERVER, reachedAt: NOW } },
    { type: API_SERVER_CERTIFICATES.type, source: SERVER, data: { ...TRUST, isProxied } },
  ];
}

function unscheduled(minutes: number) {
  const content = { spec: { schedulerName: 'default-scheduler' }, status: { phase: 'Pending' } };
  return object('Pod', 'shop/web-5d78c9869d-x7k2p', content, created(minutes));
}

function unobserved(minutes: number) {
  return object(
    'Deployment.apps',
    'shop/web',
    { status: {} },
    { ...created(minutes), generation: 1 },
  );
}

const APPROVED_BY_NOBODY = object(
  'CertificateSigningRequest.certificates.k8s.io',
  'csr-x7k2p',
  {
    spec: {
      signerName: 'kubernetes.io/kube-apiserver-client-kubelet',
      username: 'system:bootstrap:abcdef',
    },
  },
  created(4),
);
const threeMembers = (third: Record<string, unknown>) => [
  ...leases(),
  ...podsBut(),
  ...['cp-2', 'cp-3'].map(node),
  staticPod('etcd', 'cp-2'),
  third,
];
const etcdAt = (url: string) =>
  machineWith({
    etcd: { etcdUrls: ['https://127.0.0.1:2379', 'https://192.0.2.10:2379'] },
    'kube-apiserver': { etcdUrls: [url], startedAgo: 5000 },
  });

export const CASES: CauseCase[] = [
  {
    cause: 'control-plane/scheduler-down',
    fires: {
      'a plain process, silent for a minute': [
        'likely',
        collected({ objects: leases({ 'kube-scheduler': 1 }) }),
      ],
      'no Lease, and a pod that nothing has looked at': [
        'likely',
        collected({ objects: [node('cp-1'), unscheduled(1.5)] }),
      ],
    },
    silent: {
      healthy: HEALTHY,
      'a change of leader': collected({ objects: leases({ 'kube-scheduler': 0.5 }) }),
      'a new pod': collected({ objects: [node('cp-1'), unscheduled(0.1)] }),
      'the API server has just been restarted': collected({
        objects: [
          ...leases({ 'kube-scheduler': 1.5 }),
          ...podsBut('kube-apiserver'),
          staticPod('kube-apiserver', 'cp-1', JUST_STARTED),
        ],
      }),
    },
  },
  {
    cause: 'control-plane/controller-manager-down',
    fires: {
      'a request waits for it': [
        'likely',
        collected({ objects: [...leases({ 'kube-controller-manager': 5 }), APPROVED_BY_NOBODY] }),
      ],
      'no Lease, and a Deployment without a status': [
        'likely',
        collected({ objects: [node('cp-1'), unobserved(1.5)] }),
      ],
    },
    silent: { 'a new Deployment': collected({ objects: [node('cp-1'), unobserved(0.1)] }) },
  },
  {
    cause: 'control-plane/api-server-down',
    fires: {
      'nothing listens': [
        'possible',
        collected({ facts: [failure('unreachable', 'ECONNREFUSED')] }),
      ],
      'on its node': ['likely', collected({ facts: machineWith({ 'kube-apiserver': STOPPED }) })],
    },
    silent: {
      'it crashed at each start, and was mended': collected({
        objects: [
          ...leases(),
          ...podsBut('kube-apiserver'),
          staticPod('kube-apiserver', 'cp-1', MENDED),
        ],
      }),
      'its pod is being replaced': collected({
        facts: machineWith({ 'kube-apiserver': { isRunning: false, wroteAgo: 3000 } }),
      }),
    },
  },
  {
    cause: 'control-plane/static-pod-missing',
    fires: {
      'in the cluster': [
        'likely',
        collected({ objects: [...leases({ 'kube-scheduler': 1 }), ...podsBut('kube-scheduler')] }),
      ],
      'on its node, where the API server follows etcd': [
        'proven',
        collected({
          facts: machineWith({
            etcd: { manifest: 'missing', isRunning: false },
            'kube-apiserver': STOPPED,
          }),
        }),
      ],
    },
    silent: {
      'etcd has machines of its own': collected({ objects: [...leases(), ...podsBut('etcd')] }),
      'the scheduler runs as a service': collected({
        objects: [...leases(), ...podsBut('kube-scheduler')],
      }),
    },
  },
  {
    cause: 'config/invalid-component-flag',
    fires: {
      'the scheduler dies of it': [
        'likely',
        collected({
          objects: [
            ...leases({ 'kube-scheduler': 1.5 }),
            ...podsBut('kube-scheduler'),
            crashingPod('kube-scheduler'),
          ],
          logs: [logOf('kube-scheduler', 'Error: unknown flag: --port', 0.5, 0.5)],
        }),
      ],
    },
  },
  {
    cause: 'control-plane/kubeconfig-wrong',
    fires: {
      'on its node, where all else works': [
        'likely',
        collected({ facts: machineWith({}), logs: [logOf('kube-controller-manager', NO_LEASE)] }),
      ],
      'another port': [
        'likely',
        collected({
          objects: [...leases({ 'kube-controller-manager': 2 }), ...podsBut()],
          logs: [logOf('kube-controller-manager', NO_LEASE)],
        }),
      ],
    },
    silent: {
      'a restart of the API server is over': collected({
        objects: [...leases(), ...podsBut()],
        logs: [logOf('kube-controller-manager', NO_LEASE, 2.5, 2)],
      }),
    },
  },
  {
    cause: 'control-plane/service-account-key-changed',
    fires: {
      'kube-proxy is turned away': [
        'likely',
        collected({
          objects: [...leases(), ...podsBut()],
          logs: [logOf('kube-apiserver', BAD_SIGNATURE), logOf('kube-proxy', UNAUTHORIZED)],
        }),
      ],
    },
    silent: {
      'one client from outside has an old token': collected({
        objects: [...leases(), ...podsBut()],
        logs: [logOf('kube-apiserver', BAD_SIGNATURE)],
      }),
    },
  },
  {
    cause: 'control-plane/kms-plugin-down',
    fires: {
      'its check fails': [
        'likely',
        collected({ objects: leases(), facts: [readiness({ failed: ['kms-providers'] })] }),
      ],
    },
    silent: { 'every check passes': collected({ objects: leases(), facts: reached(false) }) },
  },
  {
    cause: 'etcd/not-running',
    fires: {
      'it is silent to the API server': [
        'likely',
        collected({
          facts: [failure('timeout'), readiness({ failed: ['etcd'], isLeaderless: false })],
        }),
      ],
      'the API server says no more': [
        'possible',
        collected({ facts: [failure('timeout'), readiness({ failed: ['etcd'] })] }),
      ],
      'it refuses the API server': [
        'likely',
        collected({ logs: [logOf('kube-apiserver', REFUSED_BY_ETCD)] }),
      ],
      'one member of three': [
        'likely',
        collected({ objects: threeMembers(crashingPod('etcd', 'cp-3')) }),
      ],
    },
    silent: {
      'three members': collected({ objects: threeMembers(staticPod('etcd', 'cp-3')) }),
      'it was restarted': collected({
        objects: [...leases(), ...podsBut()],
        logs: [logOf('kube-apiserver', REFUSED_BY_ETCD, 0.6, 0.3)],
      }),
    },
  },
  {
    cause: 'etcd/quorum-lost',
    fires: {
      'it tells the API server that it has no leader': [
        'likely',
        collected({
          facts: [failure('timeout'), readiness({ failed: ['etcd'], isLeaderless: true })],
        }),
      ],
      'on a node whose member runs': [
        'likely',
        collected({
          facts: machineWith({ 'kube-apiserver': STOPPED }),
          logs: [logOf('etcd', ELECTION)],
        }),
      ],
    },
    silent: {
      'one election': collected({
        facts: machineWith({}),
        logs: [logOf('etcd', ELECTION, 0.2, 0.1)],
      }),
    },
  },
  {
    cause: 'etcd/quota-exceeded',
    fires: {
      'no Lease is written': [
        'likely',
        collected({ objects: leases({ 'kube-apiserver': 1 }), facts: reached(false) }),
      ],
    },
    silent: {
      'Leases are written again': collected({
        objects: [...leases(), ...podsBut()],
        logs: [logOf('kube-apiserver', NO_SPACE, 3, 0.5)],
      }),
      "a proxy's clock is ahead": collected({
        objects: leases({ 'kube-apiserver': 1 }),
        facts: reached(true),
      }),
    },
  },
  {
    cause: 'etcd/wrong-address',
    fires: {
      'a mistyped port': ['proven', collected({ facts: etcdAt('https://127.0.0.1:2397') })],
    },
    silent: {
      'another name for the same address': collected({ facts: etcdAt('https://localhost:2379') }),
      'an etcd on another machine': collected({ facts: etcdAt('https://192.0.2.20:2379') }),
    },
  },
];
