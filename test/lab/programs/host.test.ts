import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  lacks,
  makeLeaf,
  run,
  startLab,
  waitFor,
  type Lab,
  type LabNode,
} from '../../../lab/index.js';
import { typeScriptArgs } from '../../../lab/machine/workspace.js';
import { Kubeadm, type JoinOptions } from '../../../lab/nodes/kubeadm.js';
import { certs, diagnose } from '../../../src/index.js';
import { DAY } from '../../../src/core/support/time.js';
import { diagnoseText, verdicts } from '../../support/diagnose-text.js';

const WITHOUT_NODE_JS = ['env', '-i', 'PATH=/nonexistent'];
/** Prints the exit code after the output, so that a 1 is no failure of the test's own. */
const WITH_STATUS = ['sh', '-c', '"$@"; echo "$?"', 'sh'];

function parsed(output: string) {
  const end = output.trimEnd().lastIndexOf('\n');
  return { report: JSON.parse(output.slice(0, end)), status: Number(output.slice(end)) };
}

describe.skipIf(lacks('nodes'))('the executable', () => {
  let lab: Lab;
  let folder: string;
  let unstick: string[];

  const onNode = async (node: LabNode, ...args: string[]) =>
    parsed(await node.run(...WITH_STATUS, ...unstick, ...args, '-ojson'));
  const offline = async (...args: string[]) =>
    parsed(await run('unshare', ['--net', ...WITH_STATUS, ...unstick, ...args, '-ojson']));

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'unstick-executable-'));
    const executable = join(folder, 'unstick');
    unstick = [...WITHOUT_NODE_JS, executable];
    lab = await startLab();
    await run(process.execPath, [...typeScriptArgs('scripts/build-executable.ts'), executable]);
  });
  afterAll(async () => {
    await lab?.stop();
    await rm(folder, { recursive: true });
  });

  test('reads an xz archive with no Node.js and no network', async () => {
    const archive = join(folder, 'logs.tar.xz');
    await run('tar', ['-cJf', archive, '-C', 'examples', 'openshift-pending-csrs.txt']);
    const { report, status } = await offline('diagnose', archive);
    expect(report.findings[0].cause).toBe('csr/serving-unapproved');
    expect(status).toBe(1);
  });

  test.each([
    ['bad-token', 'signing request: Unauthorized', 'join/token-invalid', 'likely'],
    ['wrong-ca', 'signed by unknown authority', 'tls/unknown-authority', 'likely'],
  ] as const)(
    'finds a %s on the node, and again in what it collects',
    async (fault, complaint, cause, certainty) => {
      const node = await lab.addNode(fault, { fault });
      await waitFor(complaint, () => node.kubeletLog().includes(complaint));
      const file = join(folder, `${fault}.json`);
      const { report, status } = await onNode(node, 'diagnose', '--host');
      await node.run(...unstick, 'collect', '--host', '-o', file);
      await node.stop();

      for (const { findings, unexplained } of [report, (await offline('diagnose', file)).report]) {
        const errors = findings.filter(({ severity }) => severity === 'error');
        expect(errors).toMatchObject([{ cause, certainty }]);
        expect(unexplained).toEqual([]);
      }
      expect(status).toBe(1);
      const { token } = JSON.parse(readFileSync(join(node.folder, 'bootstrap.kubeconfig'), 'utf8'))
        .users[0].user;
      expect(readFileSync(file, 'utf8')).not.toMatch(
        new RegExp(`${token.split('.')[1]}|PRIVATE KEY`),
      );
    },
  );

  describe('on a healthy node', () => {
    let node: LabNode;
    beforeAll(async () => {
      node = await lab.addNode('healthy');
      await lab.approveServingCsrs('healthy');
    });

    test('is silent, and collects no key', async () => {
      const { report, status } = await onNode(node, 'diagnose', '--host');
      expect(report.findings.filter(({ cause }) => cause !== 'node/disk-full')).toEqual([]);
      expect(report.checked[0].logLines).toBeGreaterThan(50);
      expect(status).toBe(0);

      const collected = await node.run(...unstick, 'collect', '--host', '-o', '-');
      expect(collected).toContain('kubelet-client-current.pem');
      expect(collected).not.toContain('PRIVATE KEY');
    });

    test('tells a user who is not root to use sudo', async () => {
      await run('chmod', ['a+x', folder]);
      const asNobody = ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups'];
      const { report } = parsed(
        await node.run(...WITH_STATUS, ...asNobody, ...unstick, 'diagnose', '--host', '-ojson'),
      );
      expect(report.gaps).toContainEqual(expect.objectContaining({ remedy: 'Run it with sudo.' }));
      expect(report.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    });

    describe('what kubeadm prints', () => {
      const token = 'abcdef.0123456789abcdef';
      let kubeadm: Kubeadm;
      const tokenCommand = async (...args: string[]) =>
        kubeadm.run(['token', ...args, await kubeadm.asAdmin()]);

      beforeAll(async () => {
        kubeadm = new Kubeadm(lab, node);
        await kubeadm.prepareCluster();
        await tokenCommand('create', token);
        await waitFor('the signature', async () =>
          (await lab.kubectl('get', 'cm/cluster-info', '-n=kube-public', '-oyaml')).includes(
            'abcdef',
          ),
        );
        // From here on, no token is signed.
        await lab.kubectl(
          'delete',
          'rolebinding/system:controller:bootstrap-signer',
          '-n=kube-public',
        );
      });

      const BAD_TOKEN = ['possible join/token-invalid', 'possible join/token-signer-missing'];
      // The controller manager is what signs.
      const UNSIGNED = [...BAD_TOKEN, 'possible control-plane/controller-manager-down'];
      const BAD_HASH = { hash: `sha256:${'a'.repeat(64)}` };

      test.concurrent.each<[string, Partial<JoinOptions>, string[]]>([
        ['an unknown token', { token: 'zzzzzz.0123456789abcdef' }, UNSIGNED],
        ['the same, verbosely', { token: 'zzzzzz.0123456789abcdef', verbosity: 5 }, UNSIGNED],
        [
          "the kubelet's port",
          { endpoint: '127.0.0.1:10250' },
          ['possible join/wrong-server-address', 'possible network/no-proxy-missing'],
        ],
        ['all in order', {}, []],
        ['a wrong secret', { token: 'abcdef.ffffffffffffffff' }, BAD_TOKEN],
        ['a wrong hash', BAD_HASH, ['proven join/ca-hash-mismatch']],
        ['a URL', { endpoint: 'https://127.0.0.1:6443' }, ['proven join/wrong-server-address']],
        [
          'a proxy',
          { environment: ['HTTPS_PROXY=http://127.0.0.1:3128'] },
          ['likely network/no-proxy-missing'],
        ],
        [
          'a name in use',
          { name: 'healthy', phase: 'kubelet-start' },
          ['likely join/duplicate-node-name'],
        ],
      ])('on joining with %s', async (_title, options, expected) => {
        const output = await kubeadm.join({ token, ...options });
        const report = await diagnoseText(output);
        expect(output.includes('error: ')).toBe(expected.length > 0);
        expect(verdicts(report)).toEqual(expected);
        expect(report.unexplained).toEqual([]);
      });

      test.concurrent('with a listed token that nothing signs', async () => {
        const unsigned = 'nosign.0123456789abcdef';
        await tokenCommand('create', unsigned);
        const outputs = [await kubeadm.join({ token: unsigned }), await tokenCommand('list')];
        expect(verdicts(await diagnoseText(...outputs))).toEqual([
          'likely join/token-signer-missing',
        ]);
      });

      test.concurrent('on a machine that is a node already', async () => {
        const { findings } = await diagnoseText(await kubeadm.join({ token, isStrict: true }));
        const taken = findings.find(({ cause }) => cause === 'node/port-in-use');
        expect(taken?.summary).toContain('10250');
        expect(taken?.fix.join()).toContain('kubeadm reset');
      });

      test.concurrent('and writes, of certificates that last a day', async () => {
        const etc = kubeadm.newEtc();
        const config = kubeadm.initConfig({ certificateValidityPeriod: '24h' });
        await kubeadm.run(['init', 'phase', 'certs', 'all', config], etc);
        const table = await kubeadm.run(['certs', 'check-expiration', config], etc);
        expect(table).toMatch(/^apiserver .* 23h/m);
        expect(verdicts(await diagnoseText(table))).toEqual([]);

        expect((await certs([etc])).certificates).toHaveLength(10);
        expect(verdicts(await diagnose([etc], { at: '+2d' }))).toEqual([
          'proven tls/expired-certificate',
        ]);
      });
    });

    // Each fault is added to those before it.
    describe('that then breaks', () => {
      async function firstCauseAfter(complaint: string, times: number) {
        await waitFor(complaint, () => node.kubeletLog().split(complaint).length > times);
        const { report, status } = await onNode(node, 'diagnose', '--host');
        expect(status).toBe(1);
        return verdicts(report)[0];
      }

      test('finds that it has no pod network', async () => {
        rmSync(join(node.folder, 'cni/lab.conflist'));
        expect(await firstCauseAfter('"Container runtime network not ready"', 2)).toBe(
          'possible network/cni-not-ready',
        );
      });

      test('finds that its runtime is down', async () => {
        await node.stopRuntime();
        expect(await firstCauseAfter('containerd.sock: connect:', 1)).toBe(
          'likely node/runtime-unavailable',
        );
      });

      test("finds an expired client certificate in the kubelet's log", async () => {
        const subject = { commonName: 'system:node:healthy', organizations: ['system:nodes'] };
        const life = {
          notBefore: new Date(Date.now() - 2 * DAY),
          notAfter: new Date(Date.now() - DAY),
        };
        const { cert, key } = await makeLeaf({ ...subject, ...life }, lab.ca);
        const current = join(node.folder, 'var/lib/kubelet/pki/kubelet-client-current.pem');
        rmSync(current);
        writeFileSync(current, cert + key);
        rmSync(join(node.folder, 'bootstrap.kubeconfig'));
        await node.restartKubelet();
        await waitFor('its exit', () => node.kubeletLog().includes('"command failed"'));
        // The runtime is still down, so the log shows both faults.
        const found = verdicts(await diagnoseText(node.kubeletLog()));
        expect(found.slice(0, 2).sort()).toEqual([
          'likely node/runtime-unavailable',
          'likely rotation/kubelet-client-expired',
        ]);
      });
    });
  });
});
