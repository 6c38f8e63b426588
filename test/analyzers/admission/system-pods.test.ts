import { describe, expect, test } from 'vitest';
import { minutesAgo } from '../nodes/objects.js';
import {
  daemonSet,
  deployment,
  diagnoseCluster,
  event,
  node,
  PLUGIN_SPEC,
  podOf,
  webhook,
} from './cluster.js';

/** In none of the lists of names and namespaces. */
const PLUGIN = 'fabric/wire';
const POD_SECURITY =
  'pods "wire-abcde" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)';
const QUOTA =
  'pods "wire-abcde" is forbidden: exceeded quota: team, requested: pods=1, used: pods=1, limited: pods=1';

function withRefusedPlugin(message: string, ...more: object[]) {
  return diagnoseCluster([
    node('worker-1'),
    node('worker-2', { hasNetwork: false, age: 3 }),
    daemonSet(PLUGIN, { wanted: 2, spec: PLUGIN_SPEC }),
    podOf(PLUGIN, { spec: PLUGIN_SPEC }),
    event('DaemonSet', PLUGIN, 'FailedCreate', `Error creating: ${message}`),
    ...more,
  ]);
}

describe("a node without a network, whose plugin's pod is refused", () => {
  test.each([
    ['admission/pod-security-denies', POD_SECURITY, 'label namespace fabric'],
    ['admission/quota-or-limit-refuses', QUOTA, '-n fabric annotate daemonset/wire'],
    [
      'api/required-object-missing',
      'pods "wire-" is forbidden: error looking up service account fabric/wire: serviceaccount "wire" not found',
      '-n fabric create serviceaccount wire',
    ],
    [
      'api/required-object-missing',
      'pods "wire-" is forbidden: no PriorityClass with name net was found',
      'priorityClassName',
    ],
    [
      'admission/webhook-denies',
      'admission webhook "validation.gatekeeper.sh" denied the request: no host network',
      'exception',
    ],
    [
      'admission/webhook-denies',
      `pods "wire-abcde" is forbidden: ValidatingAdmissionPolicy 'no-host' with binding 'no-host' denied request: no`,
      'exception',
    ],
  ])('%s: %s', (cause, message, step) => {
    const { found, failures, fix } = withRefusedPlugin(message);
    expect(found).toEqual([`error proven ${cause}`]);
    expect(failures.map((failure) => failure.cause)).toEqual([cause]);
    expect(fix).toContain(step);
  });

  test('by a dead webhook', () => {
    const message =
      'Internal error occurred: failed calling webhook "pods.gate.example.com": failed to call webhook: Post "https://gate.policy.svc:443/?timeout=10s": service "gate" not found';
    const { found, failures } = withRefusedPlugin(message, webhook());
    expect(found).toEqual(['error proven admission/webhook-unreachable']);
    expect(failures).toHaveLength(1);
  });
});

describe('a refusal is no fault of the cluster', () => {
  test('once the workload has its pods', () => {
    const id = 'kube-system/wire';
    const objects = [
      node('worker-1'),
      daemonSet(id),
      podOf(id),
      event('DaemonSet', id, 'FailedCreate', POD_SECURITY),
    ];
    expect(diagnoseCluster(objects)).toMatchObject({ verdict: 'healthy', found: [] });
  });

  test("when it is an application's, although the controller manager logs it", () => {
    const line = `E0302 11:58:00.000000 1 replica_set.go:587] "Unhandled Error" err="sync shop/web-5d78c failed with ${POD_SECURITY}"`;
    const objects = [node('worker-1'), deployment('shop/web', { refusal: POD_SECURITY })];
    const origin = { namespace: 'kube-system', pod: 'kube-controller-manager-cp-1' };
    const log = [3, 2, 1].map((age) => [age, line]);
    expect(diagnoseCluster(objects, { log, origin })).toMatchObject({
      verdict: 'healthy',
      found: [],
    });
  });
});

test("a plugin's pod waits for a ConfigMap that was deleted", () => {
  const pod = podOf(PLUGIN, {
    spec: PLUGIN_SPEC,
    waiting: { reason: 'ContainerCreating' },
    age: 1,
  });
  const message = 'MountVolume.SetUp failed for volume "config" : configmap "wire" not found';
  const found = (age: number) => {
    const failed = event('Pod', `fabric/${pod.metadata.name}`, 'FailedMount', message, age);
    return diagnoseCluster([node('worker-1'), pod, failed]).found;
  };
  expect(found(1)).toEqual(['error likely api/required-object-missing']);
  expect(found(0.2)).toEqual([]);
});

describe('a system pod that is not scheduled', () => {
  const DNS = 'kube-system/coredns';
  const pending = (spec: object, message: string) => ({
    ...podOf(DNS, { age: 3 }),
    spec,
    status: {
      phase: 'Pending',
      conditions: [
        {
          type: 'PodScheduled',
          status: 'False',
          reason: 'Unschedulable',
          message,
          lastTransitionTime: minutesAgo(3),
        },
      ],
    },
  });
  const tainted = (key: string) =>
    node('worker-1', { spec: { taints: [{ key, effect: 'NoSchedule' }] } });
  const TAINT = '0/1 nodes are available: 1 node(s) had untolerated taint(s).';

  test('selects a label that no node has', () => {
    const pod = pending(
      { nodeSelector: { pool: 'infra' } },
      "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector.",
    );
    const { found, summary } = diagnoseCluster([node('worker-1'), deployment(DNS), pod]);
    expect(found).toEqual(['error proven api/pod-fits-no-node']);
    expect(summary).toContain('pool=infra');
  });

  test('tolerates no node', () => {
    const { found, fix } = diagnoseCluster([
      tainted('dedicated'),
      deployment(DNS),
      pending({}, TAINT),
    ]);
    expect(found).toEqual(['error proven api/pod-fits-no-node']);
    expect(fix).toContain('kubectl taint node worker-1 dedicated:NoSchedule-');
  });

  test('is not blamed for a taint that comes with the state of a node', () => {
    const { found } = diagnoseCluster([
      tainted('node.kubernetes.io/disk-pressure'),
      deployment(DNS),
      pending({}, TAINT),
    ]);
    expect(found).not.toContain('error proven api/pod-fits-no-node');
  });
});
