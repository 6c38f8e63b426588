import { describe, expect, test } from 'vitest';
import {
  daemonSet,
  deployment,
  diagnoseCluster,
  event,
  node,
  PLUGIN_SPEC,
  podOf,
  service,
} from '../admission/cluster.js';

const PLUGIN = 'fabric/wire';
const CRASHING = { reason: 'CrashLoopBackOff' };
const plugin = (spec = {}) => [
  daemonSet(PLUGIN, { spec: { ...PLUGIN_SPEC, ...spec } }),
  podOf(PLUGIN, { spec: PLUGIN_SPEC }),
];
const newNode = (options = {}) => node('worker-2', { hasNetwork: false, age: 3, ...options });

const LINUX_ONLY = { nodeSelector: { 'kubernetes.io/os': 'linux' } };

function onWindows(one: ReturnType<typeof node>) {
  return { ...one, metadata: { ...one.metadata, labels: { 'kubernetes.io/os': 'windows' } } };
}

describe('a network plugin under any name', () => {
  const crashing = (spec: object) =>
    diagnoseCluster([node('worker-1'), podOf(PLUGIN, { spec, waiting: CRASHING })]);

  test('fails the verdict when it crashes', () => {
    expect(crashing(PLUGIN_SPEC).failures).toMatchObject([{ stage: 'network' }]);
  });

  test('is not a scanner that only reads the CNI folder', () => {
    const containers = [{ name: 'main', volumeMounts: [{ name: 'cni', readOnly: true }] }];
    expect(crashing({ ...PLUGIN_SPEC, priorityClassName: 'low', containers }).verdict).toBe(
      'healthy',
    );
  });
});

describe('a node without a network', () => {
  const terms = [{ matchExpressions: [{ key: 'zone', operator: 'In', values: ['a'] }] }];
  const affinity = {
    nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: terms } },
  };
  test.each([
    ['selector', { nodeSelector: { net: 'on' } }, {}, 'kubectl label node worker-2 net=on'],
    ['affinity', { affinity }, {}, 'nodeAffinity'],
    ['tolerations', {}, { taints: [{ key: 'gpu', effect: 'NoExecute' }] }, 'gpu:NoExecute-'],
  ])("is left out by the plugin's %s", (_title, podSpec, spec, step) => {
    const { found, fix, failures } = diagnoseCluster([
      node('worker-1'),
      newNode({ spec }),
      ...plugin(podSpec),
    ]);
    expect(found).toEqual(['error proven network/plugin-skips-node']);
    expect(fix).toContain(step);
    expect(failures).toHaveLength(1);
  });

  test("is not offered Linux's plugin if it runs Windows", () => {
    const objects = [node('worker-1'), onWindows(newNode()), ...plugin(LINUX_ONLY)];
    const { verdict, found } = diagnoseCluster(objects);
    expect(verdict).toBe('failing');
    expect(found.join()).not.toContain('plugin-skips-node');
  });

  test('may get its label a moment after it has joined', () => {
    const objects = [
      node('worker-1'),
      newNode({ age: 0.3 }),
      ...plugin({ nodeSelector: { net: 'on' } }),
    ];
    expect(diagnoseCluster(objects).verdict).toBe('healthy');
  });

  test("has no room for the plugin's pod", () => {
    const message = '0/2 nodes are available: 1 Insufficient memory. preemption: not eligible';
    const conditions = [{ type: 'PodScheduled', status: 'False', message }];
    const pending = {
      ...podOf(PLUGIN, { on: '2' }),
      spec: PLUGIN_SPEC,
      status: { phase: 'Pending', conditions },
    };
    const { findings } = diagnoseCluster([node('worker-1'), newNode(), ...plugin(), pending]);
    expect(findings.map(({ summary }) => summary).join()).toContain('does not fit on worker-2');
  });

  test("has its plugin's pod, and a file that the runtime cannot read", () => {
    const objects = [node('worker-1', { hasNetwork: false, age: 3 }), ...plugin()];
    const line =
      "failed to load CNI config file /etc/cni/net.d/05-net.conf: error parsing configuration: missing 'type'";
    expect(diagnoseCluster(objects).summary).toContain('finds no CNI configuration');
    expect(diagnoseCluster(objects, { log: [[3, line]] }).found).toEqual([
      'error likely network/cni-config-invalid',
    ]);
  });

  test('has no plugin at all', () => {
    const { found, summary } = diagnoseCluster([newNode(), daemonSet('kube-system/kube-proxy')]);
    expect(found).toEqual(['error likely network/cni-not-ready']);
    expect(summary).toContain('No network plugin (CNI) is installed');
  });

  test('is not said to lack one where the DaemonSets were not listed', () => {
    expect(diagnoseCluster([newNode()], { complete: [] }).summary).not.toContain(
      '(CNI) is installed',
    );
  });
});

describe('a node without a block of the pod range', () => {
  const full = [0, 1].map((index) =>
    node(`cp-${index}`, { spec: { podCIDR: `10.244.${index}.0/24` } }),
  );
  const refused = event(
    'Node',
    'worker-2',
    'CIDRNotAvailable',
    'Node worker-2 status is now: CIDRNotAvailable',
  );

  test('names the range that is full', () => {
    const { found, summary } = diagnoseCluster([...full, newNode(), refused]);
    expect(found).toEqual(['error proven network/node-ranges-exhausted']);
    expect(summary).toContain('10.244.0.0/23 has 2 blocks');
  });

  test('is a warning where the plugin needs none', () => {
    expect(diagnoseCluster([...full, node('worker-2'), refused]).verdict).toBe('healthy');
  });

  test('is history once it has one', () => {
    const mended = node('worker-2', { spec: { podCIDR: '10.244.2.0/24' } });
    expect(diagnoseCluster([...full, mended, refused]).found).toEqual([]);
  });
});

describe('kube-proxy', () => {
  const DOWN = ['error likely network/service-proxy-down'];
  const PROXY = 'kube-system/kube-proxy';
  const settings = {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { namespace: 'kube-system', name: 'kube-proxy' },
  };
  const diagnose = (objects: object[], rest = {}) =>
    diagnoseCluster([node('worker-1'), ...plugin(), ...objects], rest);

  test('was deleted', () => expect(diagnose([settings]).found).toEqual(DOWN));

  test('was deleted, as only the events of a dump show', () => {
    const killed = event('Pod', `${PROXY}-9lph2`, 'Killing', 'Stopping container kube-proxy');
    expect(diagnose([killed]).found).toEqual(DOWN);
  });

  test('may be a service of the machine', () => expect(diagnose([]).found).toEqual([]));

  test('may have been replaced', () => {
    expect(diagnose([settings, daemonSet('kube-system/cilium')]).found).toEqual([]);
  });

  test('selects no node', () => {
    const off = daemonSet(PROXY, {
      wanted: 0,
      present: 0,
      spec: { nodeSelector: { off: 'true' } },
    });
    expect(diagnose([off]).found).toEqual(DOWN);
  });

  test('is a service of the machine on Windows', () => {
    const agent = podOf(PLUGIN, { spec: PLUGIN_SPEC, on: 'win-1' });
    const proxy = [daemonSet(PROXY, { spec: LINUX_ONLY }), podOf(PROXY)];
    expect(diagnose([onWindows(node('win-1')), agent, ...proxy]).found).toEqual([]);
  });

  test('keeps exiting', () => {
    expect(diagnose([podOf(PROXY, { waiting: CRASHING, age: 1 })]).found).toEqual(DOWN);
  });

  test('calls a wrong server, but not after one failed call', () => {
    const pod = podOf(PROXY);
    const origin = { namespace: 'kube-system', pod: pod.metadata.name };
    const line =
      'failed to list *v1.Service: Get "https://192.0.2.99:6443/api/v1/services": dial tcp 192.0.2.99:6443: connect: no route to host';
    const calls = (...ages: number[]) => ({ origin, log: ages.map((age) => [age, line]) });
    expect(diagnose([pod], calls(2, 1, 0.2)).found).toEqual(DOWN);
    expect(diagnose([pod], calls(0.2)).found).toEqual([]);
  });
});

describe("the cluster's DNS", () => {
  const DNS = 'kube-system/coredns';

  test('is scaled to zero', () => {
    const { found } = diagnoseCluster([node('worker-1'), deployment(DNS, { replicas: 0 })]);
    expect(found).toEqual(['error proven network/cluster-dns-absent']);
  });

  test('may be Cloud DNS on GKE', () => {
    const plain = node('worker-1');
    const nodeInfo = { kubeletVersion: 'v1.33.1-gke.100' };
    const onGke = { ...plain, status: { ...plain.status, nodeInfo } };
    const { found } = diagnoseCluster([onGke, deployment(DNS, { replicas: 0 })]);
    expect(found).toEqual(['error likely network/cluster-dns-absent']);
  });

  test('has a Service that selects other labels', () => {
    const objects = [
      node('worker-1'),
      deployment(DNS, { ready: 1 }),
      podOf(DNS),
      service('kube-system/kube-dns'),
    ];
    expect(diagnoseCluster(objects).summary).toContain('does not fit the DNS pods');
  });

  test('has lost its role, which a ready pod says nothing of', () => {
    const line =
      'Failed to watch *v1.Service: failed to list *v1.Service: services is forbidden: User "system:serviceaccount:kube-system:coredns" cannot list resource "services" in API group "" at the cluster scope';
    const found = (pod: ReturnType<typeof podOf>) => {
      const origin = { namespace: 'kube-system', pod: pod.metadata.name };
      return diagnoseCluster([node('worker-1'), pod], {
        origin,
        log: [1.5, 1, 0.2].map((age) => [age, line]),
      }).found;
    };
    expect(found(podOf(DNS, { waiting: {}, age: 1.5 }))).toEqual([
      'error likely admission/system-role-removed',
    ]);
    expect(found(podOf(DNS))).toEqual([]);
  });
});

describe("an application's pod that gets no address", () => {
  const pod = podOf('shop/web', { waiting: { reason: 'ContainerCreating' }, age: 3 });
  const message =
    'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "0a1b": plugin type="bridge" failed (add): failed to allocate for range 0: no IP addresses available in range set: 10.244.1.1-10.244.1.254';
  const failed = event('Pod', `shop/${pod.metadata.name}`, 'FailedCreatePodSandBox', message);
  const log = [3, 2, 1].map((age) => [age, message]);

  test("shows the node's fault", () => {
    expect(diagnoseCluster([node('worker-1'), pod, failed], { log }).found).toEqual([
      'error proven network/pod-addresses-exhausted',
    ]);
  });

  test('is history once no pod waits', () => {
    expect(diagnoseCluster([node('worker-1'), podOf('shop/next'), failed], { log })).toMatchObject({
      verdict: 'healthy',
      found: [],
    });
  });
});

test("CoreDNS's loop test at a boot adds no guesses to another fault", () => {
  const line =
    '[ERROR] plugin/errors: 2 4623244.4203210. HINFO: read udp 10.244.0.5:60104->192.0.2.53:53: i/o timeout';
  const pod = podOf('kube-system/coredns');
  const origin = { namespace: 'kube-system', pod: pod.metadata.name };
  const log = [9, 8, 7, 5, 3, 2].map((age) => [age, line]);
  const objects = [node('worker-1'), pod, newNode(), ...plugin({ nodeSelector: { net: 'on' } })];
  expect(diagnoseCluster(objects, { origin, log }).found).toEqual([
    'error proven network/plugin-skips-node',
  ]);
});
