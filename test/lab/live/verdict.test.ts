import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BUSYBOX_IMAGE, lacks, startLab, waitFor, type Lab } from '../../../lab/index.js';
import { collectLive } from '../../../src/node/app/gather/live.js';
import { diagnoseSnapshot } from '../../../src/core/diagnosis/engine.js';
import { MINUTE } from '../../../src/core/support/time.js';
import { BUILT_IN } from '../../../src/node/app/knowledge.js';
import { diagnoseWith, grant } from './support.js';

function schedulerLease(renewedAt: number) {
  const renewTime = new Date(renewedAt).toISOString().replace('Z', '000Z');
  return {
    apiVersion: 'coordination.k8s.io/v1',
    kind: 'Lease',
    metadata: { name: 'kube-scheduler', namespace: 'kube-system' },
    spec: { holderIdentity: 'cp-1', leaseDurationSeconds: 15, renewTime },
  };
}

const DEAD_API = {
  apiVersion: 'apiregistration.k8s.io/v1',
  kind: 'APIService',
  metadata: { name: 'v1.dead.example' },
  spec: {
    group: 'dead.example',
    version: 'v1',
    groupPriorityMinimum: 100,
    versionPriority: 100,
    service: { namespace: 'kube-system', name: 'dead' },
  },
};

describe.skipIf(lacks('nodes'))('the verdict on a live cluster', () => {
  let lab: Lab;
  let kubeconfig: string;
  beforeAll(async () => {
    lab = await startLab();
    await lab.addNode('worker');
    await lab.approveServingCsrs('worker');
    // A kubelet makes its Lease up to ten seconds after its Node.
    await lab.kubectl('wait', '--for=create', '--namespace=kube-node-lease', 'lease/worker');
    await grant(lab, 'reader', 'reader');
    kubeconfig = await lab.kubeconfigFor({ user: 'reader' });
  });
  afterAll(() => lab?.stop());

  /** The report on the cluster as it is, were it still so after some minutes. */
  async function reportAfter(minutes: number) {
    const { snapshot } = await collectLive({ kubeconfig });
    const clusters = snapshot.clusters.map((one) => ({ ...one, now: one.now + minutes * MINUTE }));
    return diagnoseSnapshot({ clusters }, BUILT_IN);
  }

  test("a rollout, a finished Job, an application's crash and a cordon are no failure", async () => {
    const system = (...args: string[]) => lab.kubectl('--namespace=kube-system', ...args);
    const image = `--image=${BUSYBOX_IMAGE}`;
    await system('create', 'deployment', 'dns', image, '--', 'sleep', '9999');
    await system('create', 'job', 'set-up', image, '--', 'true');
    await lab.kubectl('run', 'crashing', image, '--command', '--', 'false');
    await system('wait', '--for=condition=Complete', 'job/set-up');
    await system('rollout', 'status', 'deployment/dns');
    await system('rollout', 'restart', 'deployment/dns');
    expect(await diagnoseWith(kubeconfig)).toMatchObject({ status: 0, failures: [] });

    await system('rollout', 'status', 'deployment/dns');
    await lab.kubectl('cordon', 'worker');
    const report = await reportAfter(4);
    expect(report).toMatchObject({ verdict: 'healthy', failures: [] });
    expect(report.working.map(({ what }) => what)).toEqual(
      expect.arrayContaining(['1 node Ready', 'control plane answering', 'Leases renewed']),
    );
  });

  test('a stale Lease names the scheduler', async () => {
    await lab.apply(schedulerLease(Date.now() - 5 * MINUTE));
    expect(await diagnoseWith(kubeconfig)).toMatchObject({
      status: 1,
      failures: [{ stage: 'control-plane', component: 'kube-scheduler' }],
    });
    await lab.kubectl('delete', '--namespace=kube-system', 'lease/kube-scheduler');
  });

  test('a dead APIService fails once it has lasted, and so does the deletion that it holds', async () => {
    await lab.apply(DEAD_API);
    await lab.kubectl('wait', '--for=condition=Available=False', 'apiservice/v1.dead.example');
    await lab.kubectl('create', 'namespace', 'old');
    await lab.kubectl('delete', 'namespace', 'old', '--wait=false');
    await lab.kubectl('wait', '--for=condition=NamespaceDeletionDiscoveryFailure', 'namespace/old');
    expect((await reportAfter(0)).failures).toEqual([]);

    const { failures } = await reportAfter(3);
    expect(failures.map(({ cause }) => cause)).toEqual(['api/aggregated-api-down']);
    expect(failures[0].error).toBe('service/dead in "kube-system" is not present');
    expect(failures.flatMap(({ subjects }) => subjects)).toMatchObject([
      { kind: 'APIService', name: 'v1.dead.example' },
      { kind: 'Namespace', name: 'old' },
    ]);
    await lab.kubectl('delete', 'apiservice/v1.dead.example');
  });

  test('a refusal of /readyz is a gap', async () => {
    const bindings = ['system:public-info-viewer', 'system:discovery'];
    await lab.kubectl('delete', 'clusterrolebinding', ...bindings);
    await lab.kubectl('create', 'clusterrole', 'apis', '--verb=get', '--non-resource-url=/api*');
    await lab.kubectl('create', 'clusterrolebinding', 'apis', '--clusterrole=apis', '--user=guest');
    const { gaps } = await diagnoseWith(await lab.kubeconfigFor({ user: 'guest' }));
    expect(gaps.map(({ reason }) => reason)).toContain('no permission to get /readyz cluster-wide');
  });

  test('without etcd, /readyz names it', async () => {
    await lab.stopEtcd();
    await waitFor('/readyz to fail', () =>
      lab.kubectl('get', '--raw=/readyz').then(
        () => false,
        () => true,
      ),
    );
    const { status, failures, findings } = await diagnoseWith(lab.kubeconfig);
    expect(status).toBe(1);
    expect(findings).toMatchObject([{ cause: 'etcd/not-running', certainty: 'likely' }]);
    expect(failures[0]).toMatchObject({ stage: 'datastore', component: 'etcd' });
  });
});
