import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../src/core/snapshot/fields.js';
import { judge, LONG_AGO, node, object, obstaclesTo, readiness } from './support.js';

const BUDGET = 'upgrade/drain-blocked-by-budget';

function budget(name: string, [expectedPods, currentHealthy, desiredHealthy]: number[], rest = {}) {
  const disruptionsAllowed = Math.max(0, currentHealthy - desiredHealthy);
  return object('policy/v1 PodDisruptionBudget', name, {
    spec: { selector: { matchLabels: { app: 'web' } } },
    status: { expectedPods, currentHealthy, desiredHealthy, disruptionsAllowed },
    ...rest,
  });
}

describe('a budget', () => {
  const nodes = [node('cp-1', 'v1.33.1'), node('worker', 'v1.33.1')];
  const operated = { metadata: { ownerReferences: [{ kind: 'Cluster', name: 'db' }] } };

  test.each([
    ['that wants every pod', budget('shop/web', [2, 2, 2]), [`error ${BUDGET}`]],
    ['with a pod to spare', budget('shop/web', [2, 2, 1]), []],
    ['with no pods', budget('shop/web', [0, 0, 1]), []],
    ['in a rollout', budget('shop/web', [2, 1, 1]), [`warning ${BUDGET}`]],
    ["of a database's operator", budget('shop/db', [1, 1, 1], operated), [`warning ${BUDGET}`]],
    ['of Longhorn', budget('longhorn-system/instance-manager-1a2b', [1, 1, 1]), []],
  ])('%s', async (_title, given, expected) => {
    expect(await obstaclesTo('1.34', [...nodes, given])).toEqual(expected);
  });

  test('fails when its spare pod has long been unready', async () => {
    const pod = object('v1 Pod', 'shop/web-1', {
      metadata: { labels: { app: 'web' } },
      status: { phase: 'Running', conditions: readiness('False') },
    });
    const objects = [...nodes, pod, budget('shop/web', [2, 1, 1])];
    expect(await obstaclesTo('1.34', objects)).toEqual([`error ${BUDGET}`]);
  });

  test('only warns on a single node', async () => {
    const objects = [nodes[0], budget('shop/web', [1, 1, 1])];
    expect(await obstaclesTo('1.34', objects)).toEqual([`warning ${BUDGET}`]);
  });
});

test('a node that is not Ready fails, and a cordoned one warns', async () => {
  const beside = (rest: Fields) => [node('cp-1', 'v1.33.1'), node('worker', 'v1.33.1', rest)];
  const report = await judge('1.34', beside({ status: { conditions: readiness('False') } }));
  expect(report.verdict).toBe('failing');
  expect(await obstaclesTo('1.34', beside({ spec: { unschedulable: true } }))).toEqual([
    'warning upgrade/node-not-ready',
  ]);
});

describe('a webhook', () => {
  function withWebhook(group: string, failurePolicy: string, ready: boolean, rest = {}) {
    const clientConfig = { service: { namespace: 'policy', name: 'hook' } };
    const rules = [{ apiGroups: [group], resources: ['*'] }];
    return obstaclesTo('1.34', [
      node('cp-1', 'v1.33.1'),
      object('admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration', 'policy', {
        webhooks: [
          {
            name: 'a.example.com',
            failurePolicy,
            clientConfig: { ...clientConfig, caBundle: 'cut' },
            rules,
            ...rest,
          },
        ],
      }),
      object('v1 Service', 'policy/hook', {
        spec: { selector: { app: 'hook' }, ports: [{ port: 443 }] },
      }),
      object('discovery.k8s.io/v1 EndpointSlice', 'policy/hook-1', {
        metadata: { labels: { 'kubernetes.io/service-name': 'hook' } },
        ports: [{ port: 8443 }],
        endpoints: [{ targetRef: { name: 'hook-a' }, conditions: { ready } }],
      }),
    ]);
  }

  test.each([
    ['', 'Fail', false, ['error admission/webhook-unreachable']],
    ['example.com', 'Fail', false, ['warning admission/webhook-unreachable']],
    ['', 'Ignore', false, []],
    ['', 'Fail', true, []],
  ])('on the group "%s", with the policy %s, ready: %s', async (group, policy, ready, expected) => {
    expect(await withWebhook(group, policy, ready)).toEqual(expected);
  });

  test('that covers only what opts in by a label is a warning', async () => {
    const objectSelector = { matchLabels: { inject: 'true' } };
    expect(await withWebhook('', 'Fail', false, { objectSelector })).toEqual([
      'warning admission/webhook-unreachable',
    ]);
  });

  test('that is called at a port which its Service lacks is in the way', async () => {
    const service = { namespace: 'policy', name: 'hook', port: 9443 };
    const clientConfig = { service, caBundle: 'cut' };
    expect(await withWebhook('', 'Fail', true, { clientConfig })).toEqual([
      'error admission/webhook-unreachable',
    ]);
  });
});

describe('OpenShift', () => {
  const version = (running: string, status: Fields = {}) =>
    object('config.openshift.io/v1 ClusterVersion', 'version', {
      status: {
        desired: { version: running },
        history: [{ state: 'Completed', version: running }],
        ...status,
      },
    });
  const cluster = (status?: Fields) => [node('cp-1', 'v1.29.5'), version('4.16.9', status)];
  const pool = (name: string) =>
    object('machineconfiguration.openshift.io/v1 MachineConfigPool', name, {
      spec: { paused: true },
    });
  const ack = {
    conditions: [
      {
        type: 'Upgradeable',
        status: 'False',
        reason: 'AdminAckRequired',
        lastTransitionTime: LONG_AGO,
      },
    ],
  };
  const risky = {
    conditionalUpdates: [{ release: { version: '4.16.12' }, risks: [{ name: 'A' }] }],
  };

  test.each([
    ['the next minor', '4.17.9', cluster(), []],
    ['the next EUS release', '4.18.20', cluster(), ['error upgrade/minor-skipped']],
    ['a missing ack', '4.17.9', cluster(ack), ['error openshift/admin-ack-required']],
    [
      'a paused master pool',
      '4.17.9',
      [...cluster(), pool('master')],
      ['error openshift/pool-paused'],
    ],
    ['paused workers', '4.17.9', [...cluster(), pool('worker')], ['warning openshift/pool-paused']],
    ['a known risk', '4.16.12', cluster(risky), ['warning upgrade/known-bad-release']],
    [
      'workers two behind an odd release',
      '4.17.9',
      [...cluster(), node('worker', 'v1.28.9')],
      ['error upgrade/version-skew'],
    ],
    [
      'workers two behind an even one',
      '4.16.9',
      [node('cp-1', 'v1.28.9'), node('worker', 'v1.27.9'), version('4.15.9')],
      [],
    ],
  ])('with %s', async (_title, target, objects, expected) => {
    expect(await obstaclesTo(target, objects)).toEqual(expected);
  });

  test('takes a patch although it is not Upgradeable', async () => {
    expect((await judge('4.16.12', cluster(ack))).verdict).toBe('healthy');
  });

  test('is not upgraded by a version of Kubernetes', async () => {
    expect((await judge('1.30', cluster())).doubts[0].what).toContain('runs OpenShift 4.16.9');
  });
});

describe('Harvester', () => {
  const hosts = (count: number, version = 'v1.4.2') =>
    Array.from({ length: count }, (_, index) =>
      node(`cp-${index}`, 'v1.31.4+rke2r1', {
        status: { nodeInfo: { osImage: `Harvester ${version}` } },
      }),
    );
  const own = (kind: string, rest: Fields) =>
    object(`harvesterhci.io/v1beta1 ${kind}`, 'default/a', rest);
  const volume = (numberOfReplicas: number, robustness: string) =>
    object('longhorn.io/v1beta2 Volume', 'longhorn-system/pvc-1', {
      spec: { numberOfReplicas },
      status: { robustness },
    });
  const addon = (status: string) => own('Addon', { spec: { enabled: true }, status: { status } });
  const upgrade = (state: string) =>
    own('Upgrade', { metadata: { labels: { 'harvesterhci.io/upgradeState': state } } });
  const chart = (status: string) =>
    object('management.cattle.io/v3 ManagedChart', 'fleet-local/harvester', {
      status: { conditions: readiness(status) },
    });
  const vm = (nodeSelector: Fields) =>
    object('kubevirt.io/v1 VirtualMachineInstance', 'default/vm', {
      spec: { nodeSelector },
      status: { phase: 'Running' },
    });
  const pinned = vm({ 'kubernetes.io/hostname': 'cp-1' });

  test.each([
    ['harvester/addon-not-settled', addon('AddonEnabling'), addon('AddonDeploySuccessful')],
    ['harvester/upgrade-in-progress', upgrade('UpgradingNodes'), upgrade('Succeeded')],
    ['harvester/managed-chart-not-ready', chart('False'), chart('True')],
    [
      'harvester/backup-running',
      own('ScheduleVMBackup', { spec: { suspend: false } }),
      own('ScheduleVMBackup', { spec: { suspend: true } }),
    ],
    [
      'harvester/backup-running',
      own('VirtualMachineBackup', { status: { readyToUse: false } }),
      own('VirtualMachineBackup', { status: { readyToUse: true } }),
    ],
    ['harvester/vm-not-migratable', pinned, vm({})],
    ['longhorn/volume-degraded', volume(3, 'degraded'), volume(3, 'healthy')],
    ['longhorn/last-replica-on-node', volume(1, 'healthy'), volume(2, 'healthy')],
  ])('refuses for %s', async (cause, faulty, sound) => {
    expect(await obstaclesTo('v1.5.1', [...hosts(3), faulty])).toEqual([`error ${cause}`]);
    expect(await obstaclesTo('v1.5.1', [...hosts(3), sound])).toEqual([]);
  });

  test('asks less of a single host, and of VMs that it may restart', async () => {
    expect(await obstaclesTo('v1.5.1', [...hosts(1), volume(1, 'degraded'), pinned])).toEqual([]);
    const setting = object('harvesterhci.io/v1beta1 Setting', 'upgrade-config', {
      value: '{"restoreVM":true}',
    });
    expect(await obstaclesTo('v1.5.1', [...hosts(3), pinned, setting])).toEqual([]);
  });

  test('keeps to its upgrade matrix', async () => {
    expect(await obstaclesTo('v1.5.1', hosts(3, 'v1.4.1'))).toEqual([
      'error harvester/upgrade-path-unsupported',
    ]);
  });
});
