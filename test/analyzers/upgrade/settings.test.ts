import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { dump } from 'js-yaml';
import { describe, expect, onTestFinished, test } from 'vitest';
import { UPGRADE_COLLECTION } from '../../../src/analyzers/upgrade/collection.js';
import { serialiseSnapshot } from '../../../src/core/sources/collected/format.js';
import { gather } from '../../../src/node/app/gather.js';
import { BUILT_IN } from '../../../src/node/app/knowledge.js';
import { preflightUpgrade } from '../../../src/node/app/preflight/upgrade.js';
import { configMap, judge, node, object, obstacles, obstaclesTo, staticPod } from './support.js';

const FLAG = 'error config/invalid-component-flag';
const GATE = 'error config/unknown-feature-gate';

const kubeadmConfig = (rest = {}) =>
  configMap('kubeadm-config', { kind: 'ClusterConfiguration', ...rest });

describe('a static pod', () => {
  test.each([
    ['v1.32.1', '1.33', ['--cloud-provider=external'], [FLAG]],
    ['v1.31.1', '1.32', ['--cloud-provider=external'], []],
    ['v1.23.1', '1.24', ['--insecure-port=0'], []],
    ['v1.24.1', '1.25', ['--enable-admission-plugins=NodeRestriction,PodSecurityPolicy'], [FLAG]],
    ['v1.34.1', '1.35', ['--feature-gates', 'A=true,PodIndexLabel=true'], [GATE]],
    ['v1.32.1', '1.33', ['--feature-gates=SidecarContainers=false'], [GATE]],
    ['v1.32.1', '1.33', ['--feature-gates=SidecarContainers=true'], []],
  ])('of %s, to %s, with %s', async (version, target, flags, expected) => {
    const objects = [node('cp-1', version), staticPod('kube-apiserver', version, flags)];
    expect(await obstaclesTo(target, objects)).toEqual(expected);
  });

  test('only warns of a flag that kubeadm would not write again', async () => {
    const pod = staticPod('kube-apiserver', 'v1.32.1', ['--cloud-provider=external']);
    const objects = [node('cp-1', 'v1.32.1'), pod, kubeadmConfig()];
    expect(await obstaclesTo('1.33', objects)).toEqual(['warning config/invalid-component-flag']);
  });

  test("is RKE2's own to write", async () => {
    const pod = staticPod('kube-apiserver', 'v1.32.1-rke2r1', ['--cloud-provider=external']);
    expect(await obstaclesTo('1.33', [node('cp-1', 'v1.32.1+rke2r1'), pod])).toEqual([]);
  });
});

test.each([
  [kubeadmConfig({ apiServer: { extraArgs: { 'cloud-provider': 'external' } } }), [FLAG]],
  [kubeadmConfig({ apiServer: { extraArgs: [{ name: 'cloud-config', value: '/a' }] } }), [FLAG]],
  [kubeadmConfig({ controllerManager: { extraArgs: { 'cloud-provider': 'external' } } }), []],
  [kubeadmConfig({ featureGates: { EtcdLearnerMode: true } }), [GATE]],
  [
    configMap('kubelet-config', {
      kind: 'KubeletConfiguration',
      featureGates: { CPUManager: true },
    }),
    [GATE],
  ],
])("kubeadm's ConfigMaps, case %#", async (map, expected) => {
  expect(await obstaclesTo('1.33', [node('cp-1', 'v1.32.1'), map])).toEqual(expected);
});

describe('K3s', () => {
  const server = (...words: string[]) =>
    node('cp-1', 'v1.34.1+k3s1', {
      metadata: { annotations: { 'k3s.io/node-args': JSON.stringify(['server', ...words]) } },
    });

  test('is judged by the arguments on its Nodes, and by a file beside them', async () => {
    const argument = 'pod-infra-container-image=example.com/pause';
    expect(await obstaclesTo('1.35', [server('--kubelet-arg', argument)])).toEqual([FLAG]);
    expect(await obstaclesTo('1.35', [server()], `kubelet-arg:\n  - ${argument}\n`)).toEqual([
      FLAG,
    ]);
    expect(await obstaclesTo('1.35', [server('--kubelet-arg', 'max-pods=200')])).toEqual([]);
  });

  test('keeps in a snapshot what is judged, and no value', async () => {
    const words = [
      '--kubelet-arg',
      'feature-gates=PodIndexLabel=true',
      '--kubelet-arg',
      'x=hunter2',
    ];
    const inputs = [{ name: 'nodes.yaml', content: dump(server(...words)) }];
    const knowledge = BUILT_IN.including(UPGRADE_COLLECTION);
    const content = serialiseSnapshot(await gather(inputs, { knowledge }));
    expect(content).not.toContain('hunter2');
    const report = await preflightUpgrade('1.35', [{ name: 'snapshot.json', content }]);
    expect(obstacles(report)).toEqual([GATE]);
  });
});

describe('a machine beside its cluster', () => {
  const PAUSE = '--pod-infra-container-image=example.com/pause';
  const UNIT = `[Service]
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
EnvironmentFile=-/etc/default/kubelet
ExecStart=/usr/bin/kubelet $KUBELET_KUBEADM_ARGS $KUBELET_EXTRA_ARGS
`;

  async function causesWith(files: Record<string, string>) {
    const root = mkdtempSync(join(tmpdir(), 'unstick-upgrade-'));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const all = { 'etc/hostname': 'cp-1', 'etc/systemd/system/kubelet.service': UNIT, ...files };
    for (const [path, text] of Object.entries(all)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    const inputs = [{ name: 'nodes.yaml', content: dump(node('cp-1', 'v1.34.1')) }];
    return obstacles(await preflightUpgrade('1.35', inputs, { host: { root } }));
  }

  test("fails on the kubelet's own flag, and not on one that kubeadm takes out", async () => {
    const own = { 'etc/default/kubelet': `KUBELET_EXTRA_ARGS=${PAUSE}` };
    const generated = { 'var/lib/kubelet/kubeadm-flags.env': `KUBELET_KUBEADM_ARGS="${PAUSE}"` };
    expect(await causesWith(own)).toContain(FLAG);
    expect(await causesWith(generated)).not.toContain(FLAG);
  });
});

describe('removed APIs', () => {
  const cluster = [node('cp-1', 'v1.24.1')];

  test('fail a manifest, and not an object that a server listed in that version', async () => {
    const manifest = 'apiVersion: batch/v1beta1\nkind: CronJob\nmetadata:\n  name: backup\n';
    expect(await obstaclesTo('1.25', cluster, manifest)).toEqual(['error api/version-removed']);
    const listed = object('batch/v1beta1 CronJob', 'default/backup');
    expect(await obstaclesTo('1.25', [...cluster, listed])).toEqual([]);
  });

  test("are read in the API server's metric", async () => {
    const metric = (release: string) =>
      `apiserver_requested_deprecated_apis{group="batch",removed_release="${release}",resource="cronjobs",subresource="",version="v1beta1"} 1`;
    const { findings } = await judge('1.25', cluster, metric('1.25'));
    expect(findings[0].summary).toContain('cronjobs.v1beta1.batch');
    expect(await obstaclesTo('1.25', cluster, metric('1.26'))).toEqual([]);
    expect(await obstaclesTo('1.25', cluster, metric(''))).toEqual([]);
  });
});

test.each([
  [
    'v1.25.1',
    '1.26',
    { containerRuntimeVersion: 'containerd://1.5.9' },
    ['error node/runtime-too-old'],
  ],
  ['v1.25.1', '1.26', { containerRuntimeVersion: 'containerd://1.6.2' }, []],
  [
    'v1.23.1',
    '1.24',
    { containerRuntimeVersion: 'docker://20.10.1' },
    ['warning node/runtime-too-old'],
  ],
  ['v1.24.1', '1.25', { containerRuntimeVersion: 'docker://20.10.1' }, []],
  ['v1.34.1', '1.35', { osImage: 'Ubuntu 20.04.6 LTS' }, ['warning node/cgroup-v1-refused']],
  ['v1.34.1', '1.35', { osImage: 'Amazon Linux 2023.6' }, []],
  ['v1.33.1', '1.34', { osImage: 'Ubuntu 20.04.6 LTS' }, []],
])('a node of %s, to %s, with %o', async (version, target, nodeInfo, expected) => {
  expect(await obstaclesTo(target, [node('cp-1', version, { status: { nodeInfo } })])).toEqual(
    expected,
  );
});
