/** Stand-ins, written from installer-gather.sh, bootkube.sh, cluster-bootstrap and their neighbours. */
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { dump } from 'js-yaml';
import { under, type Files } from '../support.js';
import {
  by,
  clock,
  every,
  iso,
  journal,
  kubeletStart,
  node,
  written,
  type Timed,
} from './support.js';
import { KUBECONFIG, PASSWORD, PRIVATE_KEY, PULL_SECRET, USER_DATA } from './support.js';

export const ROOT = 'log-bundle-20250304103000';
export const RELEASE = 'registry.example.com/ocp/release:4.18.2';
export const API_INT = 'https://api-int.demo.example.com';
const HOST = 'boot-0';

type Entry = [seconds: number, phase: string, more?: object];

function records(...entries: Entry[]) {
  const all = entries.map(([time, phase, more]) => ({ timestamp: iso(time), phase, ...more }));
  return JSON.stringify(all, undefined, 2);
}

function failed(time: number, stage: string, errorMessage: string): Entry[] {
  const failure = {
    result: 'failure',
    errorLine: '23 main /usr/local/bin/script.sh',
    errorMessage,
  };
  return [
    [time, 'stage start', { stage }],
    [time, 'stage end', { stage, ...failure }],
  ];
}

const SUCCEEDED = (time: number) =>
  records([10, 'service start'], [time, 'service end', { result: 'success' }]);

export function container(
  folder: string,
  name: string,
  pod: string,
  lines: Timed[],
  exitCode?: number,
): Files {
  const createdAt = iso(lines[0]?.[0] ?? 0);
  const id = createHash('sha256')
    .update(folder + name + createdAt)
    .digest('hex');
  const status = {
    id,
    metadata: { name },
    state: exitCode === undefined ? 'CONTAINER_RUNNING' : 'CONTAINER_EXITED',
    createdAt,
    exitCode: exitCode ?? 0,
    labels: { 'io.kubernetes.pod.name': pod, 'io.kubernetes.pod.namespace': 'openshift-etcd' },
  };
  const info = {
    runtimeSpec: { process: { env: [`PROXY_LOGIN=${PASSWORD}`, `PAD=${'x'.repeat(9000)}`] } },
  };
  return under(`${folder}/containers`, {
    [`${name}-${id}.log`]: written(lines),
    [`${name}-${id}.inspect`]: JSON.stringify({ info, status }, undefined, 2),
  });
}

/** Each unit's journal, and the whole one, in which the units stand for the programs. */
export function journals(folder: string, host: string, units: Record<string, Timed[]>): Files {
  const whole = Object.entries(units).flatMap(([unit, lines]) =>
    lines.map(([time, text]): Timed => [
      time,
      text.replace(/^[^[]+/, (program) =>
        program === 'systemd' ? 'init.scope' : `${unit}.service`,
      ),
    ]),
  );
  const own = Object.entries(units).filter(([unit]) => unit !== 'node-image-pull');
  return under(folder, {
    ...Object.fromEntries(
      own.map(([unit, lines]) => [`journals/${unit}.log`, journal(host, lines)]),
    ),
    'journals/journal.log.gz': gzipSync(
      written(whole, (time) => `Tue 2025-03-04 ${clock(time)} UTC ${host} `),
    ),
    'network/hostname.txt': `${host}\n`,
  });
}

const PULLED = by('release-image-download.sh[1600]', [
  [10, 'systemd[1]: Starting Download the OpenShift Release Image...'],
  [10, `Pulling ${RELEASE}...`],
  [
    11,
    `Error: initializing source docker://${RELEASE}: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp: lookup registry.example.com on [::1]:53: read udp [::1]:40000->[::1]:53: read: connection refused`,
  ],
  [11, `Pull failed. Retrying ${RELEASE}...`],
  [30, 'cfd14e030756425d5f7b09f44926c50c87256f5dd75303f845c27e22790d423e'],
  [30, 'systemd[1]: Finished Download the OpenShift Release Image.'],
]);

const RENDERED: Timed[] = [
  [40, 'systemd[1]: Started Bootstrap a Kubernetes cluster.'],
  [45, 'Rendering Cluster Version Operator Manifests...'],
  [60, 'Rendering MCO manifests...'],
  [70, 'Check if API-Int URL is resolvable during bootstrap'],
];

function etcdIsAwaited(until: number): Timed[] {
  return every(
    10,
    80,
    until,
    '{"level":"warn","ts":"@time","logger":"client","caller":"v3@v3.5.14/retry_interceptor.go:63","msg":"retrying of unary invoker failed","target":"etcd-endpoints://0xc0001/localhost:2379","attempt":0,"error":"rpc error: code = DeadlineExceeded desc = latest balancer error: last connection error: connection error: desc = \\"transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused\\""}',
    'https://localhost:2379 is unhealthy: failed to commit proposal: context deadline exceeded',
    'Error: unhealthy cluster',
    'etcdctl failed. Retrying in 5 seconds...',
  );
}

const API_IS_UP: Timed[] = [
  ...RENDERED,
  ...etcdIsAwaited(100),
  [110, 'https://localhost:2379 is healthy: successfully committed proposal: took = 9.1ms'],
  [111, 'Starting cluster-bootstrap...'],
  [115, 'Starting temporary bootstrap control plane...'],
  [115, 'Waiting up to 20m0s for the Kubernetes API'],
  [
    116,
    'Still waiting for the Kubernetes API: Get "https://localhost:6443/readyz": dial tcp [::1]:6443: connect: connection refused',
  ],
  [130, 'API is up'],
  ...every(
    2,
    132,
    170,
    '[#7] failed to create some manifests:',
    '"99_openshift-machineconfig_99-master-ssh.yaml": unable to get REST mapping for "99_openshift-machineconfig_99-master-ssh.yaml": no matches for kind "MachineConfig" in version "machineconfiguration.openshift.io/v1"',
    'Failed to create "configmap-csr-controller-ca.yaml" configmaps.v1./csr-controller-ca -n openshift-config-managed: namespaces "openshift-config-managed" not found',
  ),
  [
    175,
    'Created "99_openshift-machineconfig_99-master-ssh.yaml" machineconfigs.v1.machineconfiguration.openshift.io/99-master-ssh -n',
  ],
  [180, '        Pod Status:openshift-kube-apiserver/kube-apiserver        DoesNotExist'],
];

const COMPLETED: Timed[] = [
  ...API_IS_UP,
  [1100, 'All self-hosted control plane components successfully started'],
  [1200, 'Sending bootstrap-success event.'],
  [1210, 'Tearing down temporary bootstrap control plane...'],
  [1220, 'Waiting for CEO to finish...'],
  [1300, 'I@ waitforceo.go:64] Cluster etcd operator bootstrapped successfully'],
  [1301, 'bootkube.service complete'],
];

const TIMED_OUT: Timed[] = [
  ...API_IS_UP,
  [1330, 'Error: error while checking pod status: timed out waiting for the condition'],
  [1330, 'Tearing down temporary bootstrap control plane...'],
  [1331, 'systemd[1]: bootkube.service: Main process exited, code=exited, status=1/FAILURE'],
  [1331, "systemd[1]: bootkube.service: Failed with result 'exit-code'."],
  [1336, 'systemd[1]: Started Bootstrap a Kubernetes cluster.'],
  [1350, 'Starting temporary bootstrap control plane...'],
  [1370, 'API is up'],
];

function bootstrapMachine(units: Record<string, Timed[]>, until = 1800): Files {
  const kubelet = by(
    'kubelet.sh[2100]',
    every(
      5,
      50,
      until,
      'E@ kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?"',
    ),
  );
  const approver = by(
    'approve-csr.sh[1900]',
    every(
      20,
      40,
      120,
      'The connection to the server localhost:6443 was refused - did you specify the right host or port?',
    ),
  );
  const bootkube = by('bootkube.sh[2200]', units.bootkube ?? []);
  const started = bootkube.length > 0 ? { kubelet, 'approve-csr': approver } : { kubelet: [] };
  return {
    'gather.log':
      'Gathering bootstrap journals ...\nssh: connect to host 192.0.2.11 port 22: Connection refused\n',
    'failed-units.txt': '0 loaded units listed.\n',
    'bootstrap/services/release-image.json': SUCCEEDED(30),
    ...journals('bootstrap', HOST, { 'release-image': PULLED, ...started, ...units, bootkube }),
  };
}

function ignition(error: string, ...ending: string[]) {
  const attempts = Array.from({ length: 40 }, (_, n) => [
    `GET ${API_INT}:22623/config/master: attempt #${n + 1}`,
    `GET error: Get "${API_INT}:22623/config/master": ${error}`,
  ]);
  return [...attempts.flat(), ...ending]
    .map((text, n) => `[  ${10 + 2 * n}.123456] ignition[700]: ${text}\r\n`)
    .join('');
}

const REFUSED = 'dial tcp 192.0.2.5:22623: connect: connection refused';
const FETCHED = ignition(REFUSED, 'GET result: OK', 'Ignition finished successfully');
const CONSOLE = 'serial/demo-x7k2p-master-0-serial.log';
const MASTER = 'control-plane/192.0.2.11';
const list = (...items: object[]) =>
  JSON.stringify({ apiVersion: 'v1', items, kind: 'List' }, undefined, 4);
const guest = (
  kind: string,
  rest: object,
  apiVersion = 'infrastructure.cluster.x-k8s.io/v1beta2',
) => ({
  [`clusterapi/${kind}-openshift-cluster-api-guests-demo-master-0.yaml`]: dump({
    apiVersion,
    kind,
    metadata: {
      name: 'demo-master-0',
      namespace: 'openshift-cluster-api-guests',
      creationTimestamp: iso(-7200),
    },
    ...rest,
  }),
});

const CREDENTIALS: Files = {
  'rendered-assets/openshift/tls/admin.key': PRIVATE_KEY,
  'rendered-assets/openshift/auth/kubeconfig': KUBECONFIG,
  'rendered-assets/openshift/manifests/pull.json': PULL_SECRET,
  'resources/machineconfigs.json': list({
    kind: 'MachineConfig',
    metadata: { name: '00-master' },
    spec: { config: PULL_SECRET },
  }),
  'resources/configmaps.json': list({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'cluster-config-v1' },
    data: { 'install-config': PULL_SECRET },
  }),
  'resources/secrets-names-with-annotations.txt': `NAMESPACE  NAME  ANNOTATIONS\ndefault  builder  map[value:${PASSWORD}]\n`,
  ...guest('Secret', { data: { value: USER_DATA } }, 'v1'),
  ...guest('AWSMachine', { spec: { userData: USER_DATA }, status: { ready: true } }),
  ...guest('Machine', { status: { phase: 'Provisioned' } }, 'cluster.x-k8s.io/v1beta1'),
  'clusterapi/etcd.log': '{"level":"fatal","msg":"the installer stopped its local etcd"}\n',
};

const FIRST_BOOT: Timed[] = [
  [300, "sh[2288]: sed: can't read /etc/yum.repos.d/*.repo: No such file or directory"],
  [
    340,
    'systemd[1]: machine-config-daemon-firstboot.service: Main process exited, code=killed, status=15/TERM',
  ],
  [340, "systemd[1]: machine-config-daemon-firstboot.service: Failed with result 'signal'."],
];
const LOST_LEASE: Timed[] = [
  [700, 'I@ cmd.go:1] Starting'],
  [800, 'F@ leaderelection.go:1] leaderelection lost'],
];

export const HEALTHY: Files = {
  ...bootstrapMachine({ bootkube: COMPLETED }),
  'bootstrap/services/bootkube.json': SUCCEEDED(1301),
  ...container(
    'bootstrap',
    'etcd',
    'etcd-bootstrap-member-boot-0',
    [
      [
        1700,
        '{"level":"fatal","ts":"@time","caller":"etcdmain/etcd.go:204","msg":"discovery failed","error":"the member has been permanently removed from the cluster"}',
      ],
    ],
    1,
  ),
  ...journals(MASTER, 'master-0', {
    'machine-config-daemon-firstboot': FIRST_BOOT,
    kubelet: by('kubenswrapper[2100]', kubeletStart(400, 'master-0', `${API_INT}:6443`)),
  }),
  ...container(MASTER, 'etcd-operator', 'etcd-operator-1', LOST_LEASE, 255),
  ...container(MASTER, 'etcd-operator', 'etcd-operator-1', [[810, 'I@ cmd.go:1] Starting']]),
  'resources/nodes.json': list({
    apiVersion: 'v1',
    kind: 'Node',
    ...node('master-0', '192.0.2.11'),
  }),
  [CONSOLE]: FETCHED,
  ...CREDENTIALS,
};

export const UNDER_WAY: Files = {
  ...bootstrapMachine({ bootkube: API_IS_UP }, 200),
  [CONSOLE]: FETCHED,
};

export function pullFails(error: string): Files {
  const message = `Error: initializing source docker://${RELEASE}: ${error}`;
  const tries = every(60, 10, 1800, message, `Pull failed. Retrying ${RELEASE}...`);
  return {
    ...bootstrapMachine({ 'release-image': by('release-image-download.sh[1600]', tries) }),
    'bootstrap/services/release-image.json': records(
      [10, 'service start'],
      ...failed(1750, 'pull-release-image', `Pull failed. Retrying ${RELEASE}...\n${message}`),
    ),
    'resources/nodes.json': '',
    [CONSOLE]: ignition(REFUSED),
  };
}

export const NODE_IMAGE_MISSING = bootstrapMachine({
  'release-image': [],
  'node-image-pull': by(
    'node-image-pull.sh[1500]',
    every(
      12,
      10,
      1800,
      `Error: initializing source docker://${RELEASE}: reading manifest 4.18.2 in registry.example.com/ocp/release: manifest unknown`,
      'Failed to query release image; retrying...',
    ),
  ),
});

export const ETCD_DIES: Files = {
  ...bootstrapMachine({ bootkube: [...RENDERED, ...etcdIsAwaited(1800)] }),
  ...container(
    'bootstrap',
    'etcd',
    'etcd-bootstrap-member-boot-0',
    [
      [
        1700,
        '{"level":"fatal","ts":"@time","caller":"etcdmain/etcd.go:204","msg":"discovery failed","error":"listen tcp 0.0.0.0:2380: bind: address already in use"}',
      ],
    ],
    1,
  ),
  [CONSOLE]: FETCHED,
};

export const API_INT_UNKNOWN: Files = {
  ...bootstrapMachine({ bootkube: TIMED_OUT }),
  [CONSOLE]: ignition('dial tcp: lookup api-int.demo.example.com on 192.0.2.53:53: no such host'),
};

export const API_INT_UNRESOLVED = bootstrapMachine({
  bootkube: [
    ...RENDERED,
    ...every(
      30,
      70,
      1800,
      'Unable to resolve API_INT_URL api-int.demo.example.com',
      'systemd[1]: bootkube.service: Main process exited, code=exited, status=1/FAILURE',
      "systemd[1]: bootkube.service: Failed with result 'exit-code'.",
    ),
  ],
});

export const NO_IGNITION: Files = {
  ...bootstrapMachine({ bootkube: TIMED_OUT }),
  'resources/nodes.json': list(),
  [CONSOLE]: ignition('dial tcp 192.0.2.5:22623: i/o timeout'),
};

export const NO_MASTERS = bootstrapMachine({ bootkube: TIMED_OUT });

export const MASTER_DISTRUSTS_API: Files = {
  ...bootstrapMachine({ bootkube: TIMED_OUT }),
  ...journals(MASTER, 'localhost.localdomain', {
    kubelet: by(
      'kubenswrapper[2100]',
      every(
        10,
        400,
        1800,
        `E@ certificate_manager.go:562] kubernetes.io/kube-apiserver-client-kubelet: Failed while requesting a signed certificate from the control plane: cannot create certificate signing request: Post "${API_INT}:6443/apis/certificates.k8s.io/v1/certificatesigningrequests": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-03-04T09:20:00Z is after 2025-03-02T08:00:00Z`,
      ),
    ),
  }),
  [CONSOLE]: FETCHED,
};
