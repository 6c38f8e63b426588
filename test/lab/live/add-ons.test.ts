/** Runs the printed fixes against a real API server and real controllers. There is no kubelet. */

import { dirname } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacks, run, startLab, tool, waitFor, type Lab } from '../../../lab/index.js';
import { diagnoseLive } from '../../../src/index.js';
import {
  daemonSet,
  deployment,
  node,
  PLUGIN_SPEC,
  podOf,
  service,
  webhook,
} from '../../analyzers/admission/cluster.js';

const CONTAINERS = [
  { name: 'main', image: 'none', ports: [{ name: 'https', containerPort: 8443 }] },
];

describe.skipIf(lacks('control-plane'))('the printed fix', () => {
  let lab: Lab;
  beforeAll(async () => {
    lab = await startLab();
  });
  afterAll(() => lab?.stop());

  const addNamespace = async (name: string, labels = {}) => {
    await lab.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } });
    await waitFor('its account', () => lab.get('serviceaccount/default', '-n', name));
  };
  const findingOf = async (cause: string) =>
    (await diagnoseLive({ kubeconfig: lab.kubeconfig })).findings.find(
      (finding) => finding.cause === cause && finding.certainty === 'proven',
    );
  const awaitPod = (namespace: string) =>
    waitFor('a pod', () => lab.kubectl('get', 'pods', '-n', namespace, '-o', 'name'));

  async function mend(cause: string, ...patterns: RegExp[]) {
    const { fix } = await waitFor(cause, () => findingOf(cause), { interval: 2000 });
    const steps = patterns.map((pattern) => fix.find((step) => pattern.test(step)));
    expect(steps).not.toContain(undefined);
    const path = `PATH=${dirname(await tool('kubectl'))}:${process.env.PATH}`;
    const shell = ['bash', '-ec', steps.join('\n')];
    await run('env', [
      '-C',
      lab.workspace.path('.'),
      path,
      `KUBECONFIG=${lab.kubeconfig}`,
      ...shell,
    ]);
    await waitFor(`the end of ${cause}`, async () => !(await findingOf(cause)), { interval: 2000 });
  }

  function server(namespace: string, spec = {}) {
    const base = deployment(`${namespace}/gate`);
    const template = { ...base.spec.template, spec: { containers: CONTAINERS, ...spec } };
    return { ...base, spec: { ...base.spec, template } };
  }

  function gate(namespace: string) {
    const own = { key: 'kubernetes.io/metadata.name', operator: 'In', values: [namespace] };
    const rules = [
      { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] },
    ];
    return webhook({
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      clientConfig: { service: { namespace, name: 'gate' } },
      namespaceSelector: { matchExpressions: [own] },
      rules,
    });
  }

  test('lets a webhook that blocked its own pod have one', async () => {
    await addNamespace('policy');
    await lab.apply(service('policy/gate'), gate('policy'));
    const trial = ['run', 'trial', '-n', 'policy', '--image=none', '--dry-run=server'];
    await waitFor('a refusal', () =>
      lab.kubectl(...trial).then(
        () => false,
        () => true,
      ),
    );
    await lab.apply(server('policy'));
    await lab.kubectl('wait', '-n', 'policy', 'deployment/gate', '--for=condition=ReplicaFailure');
    await mend('admission/webhook-unreachable', /patch validating/, /annotate/);
    expect(await awaitPod('policy')).toContain('pod/gate-');
  });

  test("sends a webhook's calls to its pod's port", async () => {
    await addNamespace('ports');
    const pod = podOf('ports/gate', { spec: { nodeName: undefined, containers: CONTAINERS } });
    await lab.apply(pod);
    await lab.applyStatus({ ...pod, status: { conditions: pod.status.conditions } });
    await lab.apply(service('ports/gate', { port: 443, targetPort: 'tls' }), gate('ports'));
    await mend('admission/webhook-unreachable', /patch service/);
    expect(await lab.get('service/gate', '-n', 'ports')).toMatchObject({
      spec: { ports: [{ targetPort: 8443 }] },
    });
    await lab.kubectl('delete', 'validatingwebhookconfiguration/gate');
  });

  test('admits a pod that Pod Security refused', async () => {
    await addNamespace('kube-strict', { 'pod-security.kubernetes.io/enforce': 'baseline' });
    await lab.apply(server('kube-strict', { hostNetwork: true }));
    await mend('admission/pod-security-denies', /label namespace/, /annotate/);
    expect(await awaitPod('kube-strict')).toContain('pod/gate-');
  });

  test('makes a missing ServiceAccount', async () => {
    await addNamespace('kube-pruned');
    await lab.apply(server('kube-pruned', { serviceAccountName: 'gone' }));
    await mend('api/required-object-missing', /create serviceaccount/, /rollout restart/);
    expect(await awaitPod('kube-pruned')).toContain('pod/gate-');
  });

  test("gives a node the plugin's pod. The node's status is written by hand", async () => {
    await addNamespace('fabric');
    const spec = { ...PLUGIN_SPEC, containers: CONTAINERS, nodeSelector: { net: 'on' } };
    await lab.apply(daemonSet('fabric/wire', { spec }), node('worker-1', { hasNetwork: false }));
    await mend('network/plugin-skips-node', /label node/);
    expect(await awaitPod('fabric')).toContain('pod/wire-');
  });
});
