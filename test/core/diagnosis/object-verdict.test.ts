import { describe } from 'vitest';
import {
  ago,
  condition,
  created,
  FAILED,
  object,
  pod,
  waiting,
  warning,
  withConditions,
} from './object-builders.js';
import { verdictsAre } from './verdict-rows.js';

const DNS = 'kube-system/coredns-7db6d8ff4d-';
const NO_DNS = 'Head "https://r.example/v2/": dial tcp: lookup r.example: no such host';
const NO_CNI = 'container runtime network not ready: NetworkReady=false cni plugin not initialized';
const AGENT =
  'configuring bootstrap node(s) m: waiting for agent to check in and apply initial plan';

const unpulled = (path: string, minutes: number) =>
  pod(path, minutes, 'Pending', waiting('ErrImagePull', NO_DNS), created(minutes));

function stated(type: string, path: string, ...conditions: object[]) {
  return object(type, path, withConditions(...conditions));
}

function nodeWithoutNetwork(minutes: number, spec: object = {}, age = minutes) {
  const ready = condition('Ready=False', minutes, 'KubeletNotReady', NO_CNI);
  return object('Node', 'w-1', { spec, ...withConditions(ready) }, created(age));
}

function rancherCluster(minutes: number) {
  const status = withConditions(condition('Ready=Unknown', minutes, 'Waiting', AGENT));
  return object('Cluster.provisioning.cattle.io', 'fleet-default/c', status, created(minutes));
}

describe('the catalogue does not overrule the verdict on an object', () => {
  const evicted = object('Pod', `${DNS}x7k2p`, {
    status: {
      phase: 'Failed',
      reason: 'Evicted',
      message: 'The node was low on resource: ephemeral-storage.',
    },
  });
  const offline = condition('RetrievedUpdates=False', 900, 'RemoteFailed', NO_DNS);
  const machine = (message: string) =>
    object(
      'Machine.cluster.x-k8s.io',
      'a/m',
      withConditions(condition('NodeHealthy=Unknown', 5, 'InspectionFailed', message)),
      created(5),
    );
  verdictsAre([
    ['a young pod', [unpulled(`${DNS}x7k2p`, 1), pod(`${DNS}b2c4d`, 90, 'Ready')], 'healthy'],
    [
      'the same pod later',
      [unpulled(`${DNS}x7k2p`, 9), pod(`${DNS}b2c4d`, 90, 'Ready')],
      'failing',
    ],
    ["an application's image", [unpulled('shop/web-0', 90)], 'healthy'],
    ['an evicted pod', [evicted], 'failing'],
    ['an evicted pod that was replaced', [evicted, pod(`${DNS}b2c4d`, 90, 'Ready')], 'healthy'],
    ['a node that has just started', [nodeWithoutNetwork(1)], 'healthy'],
    ['an old node that has just lost its network', [nodeWithoutNetwork(1, {}, 90)], 'unknown'],
    [
      'a cordoned node that restarts',
      [nodeWithoutNetwork(5, { unschedulable: true }, 90)],
      'healthy',
    ],
    ['a node that stays without a network', [nodeWithoutNetwork(5)], 'failing'],
    ['a new cluster that waits', [rancherCluster(5)], 'unknown'],
    ['a cluster that waits too long', [rancherCluster(50)], 'failing'],
    [
      'a new machine that waits',
      [machine('Waiting for a Node with spec.providerID x to exist')],
      'healthy',
    ],
    ['a new machine with an error', [machine(NO_DNS)], 'failing'],
    [
      'OpenShift without the internet',
      [stated('ClusterVersion.config.openshift.io', 'version', offline)],
      'healthy',
    ],
  ]);
});

describe('workloads and Jobs', () => {
  const gaveUp = withConditions(condition('Failed=True', 30, 'BackoffLimitExceeded', 'gave up'));
  const job = (path: string, content: object, minutes = 40) =>
    object('Job.batch', path, content, created(minutes));
  const deployment = (name: string, replicas: number, status: object) =>
    object('Deployment.apps', `kube-system/${name}`, {
      spec: { replicas },
      status: { observedGeneration: 1, ...status },
    });
  const refusal = condition('ReplicaFailure=True', 9, 'FailedCreate', 'exceeded quota');
  const APPLY = 'system-upgrade/apply-server-on-n1-with-';
  const attempts = (failed: number, succeeded: number) => [
    pod(`${APPLY}aaa-x7k2p`, failed, 'Failed', FAILED, created(failed)),
    pod(`${APPLY}bbb-b2c4d`, succeeded, 'Succeeded', undefined, created(succeeded)),
  ];
  const killed = { ...waiting('CrashLoopBackOff'), lastState: { terminated: { exitCode: 137 } } };
  const placed = { phase: 'Pending', conditions: [condition('PodScheduled=True', 9)] };
  verdictsAre([
    [
      'a needed Job that gave up',
      [job('kube-system/helm-install-canal', gaveUp)],
      'failing: gave up',
    ],
    ['another Job that gave up', [job('kube-system/kube-bench', gaveUp)], 'healthy'],
    [
      'a needed Job whose pods are refused',
      [
        job('kube-system/helm-install-a', { status: {} }, 5),
        warning('Job', 'kube-system/helm-install-a', 'FailedCreate', 'no account'),
      ],
      'failing: no account',
    ],
    [
      'a Job that a later version made good',
      [job(`${APPLY}aaa`, gaveUp), job(`${APPLY}bbb`, { status: { succeeded: 1 } }, 9)],
      'healthy',
    ],
    ['its pods', attempts(90, 20), 'healthy'],
    ['a failure after an earlier success', attempts(20, 90), 'failing'],
    [
      'a rollout whose pods are refused',
      [deployment('coredns', 1, { readyReplicas: 1, conditions: [refusal] })],
      'failing: exceeded quota',
    ],
    ['DNS scaled to zero', [deployment('coredns', 0, {})], 'failing'],
    [
      'DNS that another has replaced',
      [deployment('kube-dns', 0, {}), pod(`${DNS}b2c4d`, 9, 'Ready')],
      'healthy',
    ],
    ['anything else scaled to zero', [deployment('metrics-server', 0, {})], 'healthy'],
    [
      'a pod of kubectl run',
      [pod('kube-system/test', 9, 'Running', killed, { labels: { run: 'test' } })],
      'healthy',
    ],
    [
      'a pod that its probe kills',
      [
        pod(`${DNS}x7k2p`, 9, 'Running', killed),
        warning('Pod', `${DNS}x7k2p`, 'Unhealthy', 'Liveness probe failed: 503'),
      ],
      'failing: Liveness probe failed',
    ],
    [
      'a pod that its kubelet ignores',
      [object('Pod', 'shop/web-0', { spec: { nodeName: 'cp-1' }, status: placed })],
      'failing: the kubelet of cp-1',
    ],
    ['a young fault with no replica at work', [unpulled(`${DNS}x7k2p`, 1)], 'unknown'],
  ]);
});

describe('nodes, machines and upgrades', () => {
  const READY = condition('Ready=True', 90);
  const tainted = object('Node', 'w-1', {
    spec: { taints: [{ key: 'node.cilium.io/agent-not-ready' }] },
    ...withConditions(READY),
  });
  const drained = object(
    'Node',
    'cp-1',
    { spec: { unschedulable: true }, ...withConditions(READY) },
    {
      resourceVersion: '9',
      annotations: {
        'machineconfiguration.openshift.io/desiredDrain': 'drain-rendered-2',
        'machineconfiguration.openshift.io/lastAppliedDrain': 'uncordon-rendered-1',
      },
    },
  );
  const budget = object('PodDisruptionBudget.policy', 'shop/web', {
    spec: { selector: { matchLabels: { app: 'web' } } },
    status: { disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 1 },
  });
  const web = pod('shop/web-0', 90, 'Ready', undefined, { labels: { app: 'web' } });
  const PLANE = 'KubeadmControlPlane.controlplane.cluster.x-k8s.io';
  const UPGRADE = 'Upgrade.harvesterhci.io';
  const PLAN = 'Plan.upgrade.cattle.io';
  const shortOfReplicas = condition(
    'Available=False',
    4,
    'NotAvailable',
    '3 available replicas, at least 5 required',
  );
  const host = (minutes: number) =>
    object('BareMetalHost.metal3.io', 'a/h', {
      status: {
        provisioning: { state: 'provisioning' },
        operationHistory: { provision: { start: ago(minutes) } },
      },
    });
  verdictsAre([
    [
      'a member of etcd that does not vote',
      [
        stated(
          'Node',
          'cp-2',
          READY,
          condition('EtcdIsVoter=False', 9, 'Unhealthy', 'Node is unhealthy'),
        ),
      ],
      'failing: Node is unhealthy',
    ],
    [
      'a node that cannot take its machine config',
      [
        object('Node', 'w-2', withConditions(READY), {
          annotations: {
            'machineconfiguration.openshift.io/state': 'Degraded',
            'machineconfiguration.openshift.io/reason': 'content mismatch for file "/etc/a"',
          },
        }),
      ],
      'failing: content mismatch',
    ],
    [
      'a cluster that Rancher calls stalled',
      [
        stated(
          'Cluster.provisioning.cattle.io',
          'a/prod',
          READY,
          condition('Stalled=True', 40, 'Error', 'the chart is not found'),
        ),
      ],
      'failing: the chart is not found',
    ],
    ['a node that Cilium never reached', [tainted], 'failing: the node still has the taint'],
    [
      'a drain that a controller asked for',
      [drained, budget, web, pod('shop/db-0', 90, 'Ready')],
      'failing: the disruption budget',
    ],
    ['a rollout', [stated(PLANE, 'a/k', condition('RollingOut=True', 40))], 'healthy'],
    [
      'a rollout that does not end',
      [stated(PLANE, 'a/k', condition('RollingOut=True', 900))],
      'failing',
    ],
    [
      'an operator that progresses for ever',
      [stated('ClusterOperator.config.openshift.io', 'dns', condition('Progressing=True', 900))],
      'failing',
    ],
    [
      'a scale-up',
      [stated('MachineDeployment.cluster.x-k8s.io', 'a/md', shortOfReplicas)],
      'healthy',
    ],
    [
      'a paused machine',
      [
        stated(
          'Machine.cluster.x-k8s.io',
          'a/m',
          condition('Ready=False', 90),
          condition('Paused=True', 90),
        ),
      ],
      'healthy',
    ],
    [
      'a paused pool that is degraded',
      [
        object('MachineConfigPool.machineconfiguration.openshift.io', 'w', {
          spec: { paused: true },
          ...withConditions(condition('Degraded=True', 90)),
        }),
      ],
      'failing',
    ],
    [
      'a failure whose reason names an upgrade',
      [
        stated(
          'ClusterVersion.config.openshift.io',
          'version',
          condition('Failing=True', 90, 'UpgradePreconditionCheckFailed'),
        ),
      ],
      'failing',
    ],
    [
      "a failed step of Harvester's new upgrade",
      [
        object(
          UPGRADE,
          'a/u',
          withConditions(condition('Completed=False', 9, '', 'it gave up')),
          created(60),
        ),
      ],
      'failing: it gave up',
    ],
    [
      "the node that holds Harvester's upgrade",
      [
        object(UPGRADE, 'a/u', {
          status: {
            nodeStatuses: { a: { state: 'Succeeded' }, b: { state: 'Pre-draining' } },
            conditions: [condition('Completed=Unknown', 900)],
          },
        }),
      ],
      'failing: node b is Pre-draining',
    ],
    [
      'a Plan at work',
      [stated(PLAN, 'a/p', condition('Complete=False', 90, 'SyncJob'))],
      'healthy',
    ],
    [
      'a Plan whose Job failed',
      [stated(PLAN, 'a/p', condition('Complete=False', 90, 'JobFailed'))],
      'failing',
    ],
    ['an old host that is provisioned now', [host(5)], 'healthy'],
    ['a host that stays so', [host(90)], 'failing'],
    [
      'a modified bundle',
      [
        stated(
          'Bundle.fleet.cattle.io',
          'a/mcc-harvester',
          condition('Ready=False', 90, '', 'Modified(1) [Cluster a/local]'),
        ),
      ],
      'healthy',
    ],
  ]);
});
