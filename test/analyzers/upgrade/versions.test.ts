import { describe, expect, test } from 'vitest';
import { parseTarget } from '../../../src/analyzers/upgrade/target.js';
import { judge, node, object, obstacles, obstaclesTo, staticPod } from './support.js';

describe('the target', () => {
  test.each([
    ['1.35', 'kubernetes'],
    ['1.35.x', 'kubernetes'],
    ['v1.33.4-eks-113cf36', 'kubernetes'],
    ['v1.33.4+rke2r1', 'rke2'],
    ['v1.33.4+k3s1', 'k3s'],
    ['4.17.3', 'openshift'],
    ['v1.5.1', 'harvester'],
    ['2.11.2', 'rancher'],
    ['Harvester=1.20.0', 'harvester'],
  ])('%s is of %s', (text, product) => expect(parseTarget(text).product).toBe(product));

  test.each([
    '',
    'latest',
    '1',
    '1.35.2.1',
    '3.11',
    'talos=1.9',
    'rancher=1.35',
    'k3s=v1.33.4+rke2r1',
  ])('"%s" is refused', (text) => expect(() => parseTarget(text)).toThrow(/give one/));
});

describe('the step', () => {
  const cluster = [node('cp-1', 'v1.33.4'), staticPod('kube-apiserver', 'v1.33.4')];

  test('to the next minor passes, and says what was and was not checked', async () => {
    const report = await judge('1.34', cluster);
    expect(report).toMatchObject({ verdict: 'healthy', findings: [] });
    expect(report.notes[0]).toMatch(/from v1.33.4 to Kubernetes 1.34: .*version skew/);
    expect(report.notes[0]).not.toContain('budgets');
    expect(report.gaps.map(({ what }) => what)).toContain('disruption budgets');
  });

  test.each([
    ['1.33', []],
    ['1.33.9', []],
    ['1.33.1', ['warning upgrade/downgrade-refused']],
    ['1.32', ['error upgrade/downgrade-refused']],
    ['1.35', ['error upgrade/minor-skipped']],
  ])('to %s', async (target, expected) => {
    expect(await obstaclesTo(target, cluster)).toEqual(expected);
  });

  test.each([
    ['a kubelet three behind', node('worker', 'v1.31.0'), []],
    ['a kubelet four behind', node('worker', 'v1.30.0'), ['error upgrade/version-skew']],
    ['kube-proxy four behind', staticPod('kube-proxy', 'v1.30.0'), ['error upgrade/version-skew']],
    ['a server at the target', staticPod('kube-apiserver', 'v1.34.0', [], 'cp-2'), []],
    [
      'a server two behind',
      staticPod('kube-apiserver', 'v1.32.0', [], 'cp-2'),
      ['error upgrade/version-skew'],
    ],
  ])('with %s', async (_title, extra, expected) => {
    expect(await obstaclesTo('1.34', [...cluster, extra])).toEqual(expected);
  });

  test("starts at the API server's version, and not at the kubelets'", async () => {
    const workers = [node('worker', 'v1.32.1')];
    expect(await obstaclesTo('1.34', workers, 'Server Version: v1.33.2')).toEqual([]);
  });

  test.each([
    ['no version', '1.34', [object('v1 Namespace', 'default')], /which version of Kubernetes/],
    ['no Rancher', '2.11.2', cluster, /which version of Rancher/],
    ['another product', 'v1.5.1', cluster, /Harvester v1.5.1, but the cluster runs Kubernetes/],
    ['another distribution', 'v1.34.1+k3s1', cluster, /K3s .* runs Kubernetes/],
  ])('cannot pass with %s', async (_title, target, objects, doubt) => {
    const report = await judge(target, objects);
    expect(report.verdict).toBe('unknown');
    expect(report.doubts[0].what).toMatch(doubt);
  });
});

describe('Rancher', () => {
  const rancher = (version: string, kubernetes = 'v1.31.4') => [
    node('cp-1', kubernetes),
    object('management.cattle.io/v3 Setting', 'server-version', { value: version }),
  ];
  const rke1 = object('management.cattle.io/v3 Cluster', 'c-abcde', {
    status: { driver: 'rancherKubernetesEngine' },
  });

  test.each([
    ['2.11.2', [...rancher('v2.10.3'), rke1], []],
    ['2.11.2', rancher('v2.9.3'), ['error upgrade/minor-skipped']],
    ['2.11.2', rancher('v2.10.3', 'v1.33.1'), ['error helm/kube-version-unsupported']],
    ['2.12.1', [...rancher('v2.11.3'), rke1], ['error rancher/rke1-blocks-upgrade']],
    ['1.32', rancher('v2.10.3'), ['warning helm/kube-version-unsupported']],
    ['1.32', rancher('v2.11.3'), []],
  ])('case %#: to %s', async (target, objects, expected) => {
    expect(await obstaclesTo(target, objects)).toEqual(expected);
  });
});

describe('known defects', () => {
  const defects = async (target: string, ...objects: Parameters<typeof judge>[1]) => {
    const report = await judge(target, objects);
    expect(obstacles(report)).toEqual([]);
    expect(report.verdict).toBe('healthy');
    return report.findings;
  };
  const host = (version: string, kubelet: string) =>
    node('cp-1', kubelet, { status: { nodeInfo: { osImage: `Harvester ${version}` } } });

  test('warn of a patch that brings one, and name the release that mends it', async () => {
    const found = await defects('1.33.1', node('cp-1', 'v1.32.4'));
    expect(found).toMatchObject([{ cause: 'bug/kubernetes-scheduler-resource-panic' }]);
    expect(found[0].fix[0]).toContain('1.33.4');
    expect(await defects('1.32.4', node('cp-1', 'v1.31.4'))).toEqual([]);
    expect(await defects('1.33.4', node('cp-1', 'v1.32.4'))).toEqual([]);
  });

  test("of Harvester are those of that step, and not of the next one's", async () => {
    const causes = async (target: string) =>
      (await defects(target, host('v1.6.0', 'v1.33.3+rke2r1'))).map(({ cause }) => cause);
    expect(await causes('v1.7.0')).toContain('bug/harvester-dhcp-address-changes');
    expect(await causes('v1.6.1')).not.toContain('bug/harvester-dhcp-address-changes');
  });
});
