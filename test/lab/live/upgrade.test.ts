import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacks, startLab, waitFor, type Lab } from '../../../lab/index.js';
import { textAt } from '../../../src/core/snapshot/fields.js';
import type { Report } from '../../../src/index.js';
import { runCli } from '../../support/run-cli.js';
import { grant } from './support.js';

const USER = 'upgrader';

describe.skipIf(lacks('nodes'))('preflight --upgrade on a live cluster', () => {
  let lab: Lab;
  let env: { KUBECONFIG: string };
  let minor: number;

  beforeAll(async () => {
    lab = await startLab({ audit: true });
    await lab.addNode('worker');
    await lab.approveServingCsrs('worker');
    await grant(lab, USER, 'reader');
    env = { KUBECONFIG: await lab.kubeconfigFor({ user: USER }) };
    minor = Number(textAt(JSON.parse(await lab.kubectl('get', '--raw=/version')), 'minor'));
  });
  afterAll(() => lab?.stop());

  async function preflight(minors: number, ...inputs: string[]) {
    const target = `1.${minor + minors}`;
    const run = await runCli(['preflight', '--upgrade', target, '-o', 'json', ...inputs], { env });
    const report: Report = JSON.parse(run.stdout);
    const errors = report.findings.filter(({ severity }) => severity === 'error');
    return { status: run.status, errors: errors.map(({ cause }) => cause).sort(), report };
  }

  test('passes the next minor with the read-only role, and fails the one after', async () => {
    const { report, ...next } = await waitFor('a healthy cluster', async () => {
      const result = await preflight(1);
      return result.status === 0 && result;
    });
    expect(next).toEqual({ status: 0, errors: [] });
    expect(report.notes[0]).toMatch(/disruption budgets, webhooks and APIServices/);
    expect(report.gaps.filter(({ reason }) => /forbid|may not/i.test(reason))).toEqual([]);
    expect(await preflight(2)).toMatchObject({ status: 1, errors: ['upgrade/minor-skipped'] });
  });

  test('names a removed gate and a dead webhook that has refused nothing yet, live and collected', async () => {
    const config = 'kind: KubeletConfiguration\nfeatureGates:\n  CPUManager: true\n';
    await lab.kubectl(
      'create',
      'configmap',
      'kubelet-config',
      '--namespace=kube-system',
      `--from-literal=kubelet=${config}`,
    );
    await lab.apply({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'ValidatingWebhookConfiguration',
      metadata: { name: 'policy' },
      webhooks: [
        {
          name: 'pods.example.com',
          admissionReviewVersions: ['v1'],
          sideEffects: 'None',
          clientConfig: { service: { namespace: 'default', name: 'gone' } },
          rules: [
            { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] },
          ],
        },
      ],
    });
    const expected = {
      status: 1,
      errors: ['admission/webhook-unreachable', 'config/unknown-feature-gate'],
    };
    expect(await preflight(1)).toMatchObject(expected);

    const snapshot = lab.workspace.write('snapshot.json', '');
    await runCli(['collect', '-o', snapshot], { env });
    expect(await preflight(1, snapshot)).toMatchObject(expected);
  });

  test('wrote nothing', async () => {
    expect(await lab.requestsBy(USER)).not.toEqual([]);
    expect(await lab.writesBy(USER)).toEqual([]);
  });
});
