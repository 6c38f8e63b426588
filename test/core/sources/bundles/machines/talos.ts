/** Stand-ins, written from go-talos-support, the support command before it, and Talos's controllers. */
import { dump } from 'js-yaml';
import { under, type Files } from '../support.js';
import { every, iso, kubeletStart, node, written, type Timed } from './support.js';
import { PASSWORD, PRIVATE_KEY } from './support.js';

const ADDRESS = '192.0.2.11';
const NAME = 'cp-1';

function controller(message: string, name: string, error?: string) {
  const more = error ? `, "error": ${JSON.stringify(error)}` : '';
  return `${message} {"component": "controller-runtime", "controller": "${name}"${more}}`;
}

function resource(type: string, spec: object, updated = 30) {
  const metadata = {
    type,
    id: 'machine',
    version: 5,
    phase: 'running',
    updated: new Date(iso(updated)),
  };
  return { [`resources/${type.toLowerCase()}.yaml`]: dump({ metadata, spec }) };
}

function machineStatus(stage: string, unmet: Record<string, string>, updated?: number) {
  const unmetConditions = Object.entries(unmet).map(([name, reason]) => ({ name, reason }));
  const status = { ready: unmetConditions.length === 0, unmetConditions };
  return resource('MachineStatuses.runtime.talos.dev', { stage, status }, updated);
}

function service(id: string, state: string, health: string, event: string) {
  const text = `ID       ${id}\nSTATE    ${state}\nHEALTH   ${health}\nEVENTS   [${state}]: ${event} (29m3s ago)\n         [Starting]: Starting service (29m9s ago)\n`;
  return { [`service-logs/${id}.state`]: text };
}

const NO_NETWORK =
  'lookup time.example.com on 192.0.2.53:53: dial udp 192.0.2.53:53: connect: network is unreachable';
const BOOTED: Timed[] = [
  [
    2,
    controller('failed looking up "time.example.com", ignored', 'time.SyncController', NO_NETWORK),
  ],
  [3, 'service[apid](Waiting): Waiting for service "containerd" to be "up", api certificates'],
  [5, 'service[kubelet](Waiting): Waiting for service "cri" to be "up", time sync, network'],
  [6, 'service[etcd](Waiting): Waiting for time sync'],
];
const TIME_ERROR = controller(
  'time query error with server "192.0.2.123"',
  'time.SyncController',
  'read udp 192.0.2.11:40000->192.0.2.123:123: i/o timeout',
);
const SYNCED: Timed[] = [
  ...BOOTED,
  [8, TIME_ERROR],
  [
    12,
    controller(
      'adjusting time (jump) by 1.2s via 192.0.2.124, state TIME_OK, status STA_NANO',
      'time.SyncController',
    ),
  ],
  [15, 'service[etcd](Preparing): Running pre state'],
];

function waitsForEtcd(until: number): Timed[] {
  return [
    ...every(
      30,
      25,
      until,
      'etcd is waiting to join the cluster, if this node is the first node in the cluster, please run `talosctl bootstrap` against one of the following IPs:',
      `[${ADDRESS}]`,
    ),
    [30, 'service[kubelet](Running): Health check successful'],
    ...every(15, 30, until, 'task startAllServices (1/1): service "etcd" to be "up"'),
    ...every(
      30,
      40,
      until,
      controller('controller failed', 'k8s.NodeApplyController', '1 error(s) occurred:\n\ttimeout'),
      controller(
        'controller failed',
        'k8s.KubeletStaticPodController',
        'error refreshing pod status: error fetching pod status: an error on the server ("Authorization error (user=apiserver-kubelet-client, verb=get, resource=nodes, subresource=proxy)") has prevented the request from succeeding',
      ),
    ),
  ];
}

function machine(lines: Timed[], files: Files): Files {
  const talos = lines.map(([time, text]): Timed => [
    time,
    `user: warning: [@time]: [talos] ${text}`,
  ]);
  const kernel: Timed = [
    0,
    'kern:     err: [@time]: ACPI Error: AE_NOT_FOUND, While resolving a named reference package element',
  ];
  return under(ADDRESS, {
    'dmesg.log': written([kernel, ...talos]),
    'controller-runtime.log': written(
      lines.filter(([, text]) => text.includes('controller-runtime')),
      (time) => `${iso(time)} \x1b[31mERROR\x1b[0m `,
    ).replace(/\S+ERROR\S+ (?=adjusting|machine is)/g, 'INFO '),
    processes: `PID   STATE   COMMAND\n  900   S   /usr/local/bin/agent --join ${PASSWORD}\n`,
    ...resource('Nodenames.kubernetes.talos.dev', { nodename: NAME }),
    ...resource('MachineConfigs.config.talos.dev', {
      machine: { token: PASSWORD, ca: { key: PRIVATE_KEY } },
    }),
    ...service('apid', 'Running', 'OK', 'Health check successful'),
    ...files,
  });
}

const READY: Timed[] = [
  ...SYNCED,
  ...waitsForEtcd(200),
  [210, 'bootstrap request received'],
  [220, 'service[etcd](Running): Health check successful'],
  [420, controller('machine is running and ready', 'runtime.MachineStatusController')],
];

export const HEALTHY: Files = {
  ...machine(READY, {
    ...machineStatus('running', {}, 420),
    'service-logs/kubelet.log': written(kubeletStart(240, NAME, 'https://127.0.0.1:7445')),
    'kubernetes-logs/kube-system/kube-scheduler-exited.log': written([
      [250, '@time stderr F E@ run.go:72] "command failed" err="leaderelection lost"'],
    ]),
    'kubernetes-logs/kube-system/kube-scheduler.log': written([
      [260, '@time stderr F I@ serving.go:1] Serving'],
    ]),
  }),
  // The client's typed lists name no kind.
  'kubernetesResources/nodes.yaml': dump({ items: [node(NAME, ADDRESS)], metadata: {} }),
  'kubernetesResources/systemPods.yaml': dump({ items: [], metadata: {} }),
};

const NO_ETCD = machineStatus('booting', { services: 'etcd not running' });

export const NOT_BOOTSTRAPPED = machine([...SYNCED, ...waitsForEtcd(1800)], {
  ...NO_ETCD,
  ...service('etcd', 'Preparing', '?', 'Running pre state'),
  'service-logs/kubelet.log': written(
    every(
      10,
      30,
      1800,
      `E@ kubelet_node_status.go:96] "Unable to register node with API server" err="Post \\"https://127.0.0.1:7445/api/v1/nodes\\": EOF" node="${NAME}"`,
    ),
  ),
});

const NO_IMAGE =
  'Failed to run pre stage: failed to pull image "registry.example.com/etcd:v3.5.16": 1 error(s) occurred: failed to resolve reference "registry.example.com/etcd:v3.5.16": failed to do request: Head "https://registry.example.com/v2/etcd/manifests/v3.5.16": tls: failed to verify certificate: x509: certificate signed by unknown authority';

export const CANNOT_PULL = machine([...SYNCED, [1215, `service[etcd](Failed): ${NO_IMAGE}`]], {
  ...NO_ETCD,
  ...service('etcd', 'Failed', '?', NO_IMAGE),
});

export const NO_TIME = machine([...BOOTED, ...every(6, 8, 1800, TIME_ERROR)], {
  ...machineStatus('booting', {
    time: 'time is not synced',
    services: 'etcd not running, kubelet not running',
  }),
  ...service('etcd', 'Waiting', '?', 'Waiting for time sync'),
});

export const BOOTING = machine(
  SYNCED,
  machineStatus('booting', { services: 'etcd not running' }, 15),
);

/** Before the collector became a library. */
export function inOldLayout(files: Files): Files {
  const moved = (path: string) =>
    path
      .replace(/\/(?:service|kubernetes)-logs\//, '/')
      .replace('/resources/', '/talosResources/')
      .replace(/^kubernetesResources/, 'cluster/$&');
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [moved(path), text]));
}
