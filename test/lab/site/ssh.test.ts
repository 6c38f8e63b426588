import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacks, startSite } from '../../../lab/index.js';
import type { Machine } from '../../../lab/site/machine.js';
import type { Site } from '../../../lab/site/site.js';
import type { Report } from '../../../src/core/diagnosis/report.js';

/** Every file of the machine's own disk and of its folders in memory, with when it last changed. */
const FILES = String.raw`find / /var /run /tmp /dev/shm -xdev -printf '%p\t%s %C@\n' | sort -u`;
const RECORDS_OF_A_LOGIN = /^\/run(?:\/motd\.dynamic)?$|\/log\/journal\//;
const NOISY_PROFILE = 'echo "Permission denied"; echo Welcome >&2';

describe.skipIf(lacks('site'))('--ssh', () => {
  let site: Site;
  let spare: Machine;

  const unstick = (...args: string[]) => site.workstation.run('unstick', ...args);
  const reportOf = async (...args: string[]): Promise<Report> => {
    const { stdout, stderr } = await unstick(...args, '-ojson');
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  };
  const withCluster = (...nodes: string[]) => [
    `--kubeconfig=${site.workstation.kubeconfig}`,
    ...nodes.flatMap((node) => ['--ssh', node]),
  ];
  const errorsOf = ({ findings }: Report) =>
    findings
      .filter(({ severity }) => severity === 'error')
      .map((each) => `${each.certainty} ${each.cause}`);

  beforeAll(async () => {
    site = await startSite();
    spare = await site.addMachine('worker-2');
    await site.copyKubeconfig();
    await site.worker.write('/home/admin/.bashrc', NOISY_PROFILE);
  });
  afterAll(() => site?.stop());

  test('root and a sudo user read nodes that have no Node.js, with one login each', async () => {
    expect((await site.worker.attempt('command -v node nodejs')).output).toBe('');
    const logins = async () =>
      Number(await site.worker.sh(`journalctl -u ssh | grep -c Accepted || true`));
    const before = await logins();
    const { stdout } = await unstick(
      'diagnose',
      ...withCluster('root@cp-1', 'ssh://admin@worker-1:22'),
      '-ojson',
    );
    const report: Report = JSON.parse(stdout);
    expect(await logins()).toBe(before + 1);
    expect(report).toMatchObject({ verdict: 'healthy', findings: [], checked: [{}] });
    const read = report.working.filter(({ what }) => what.endsWith('its kubelet runs'));
    expect(read.map(({ node }) => node)).toEqual(['cp-1', 'worker-1']);
    expect(report.gaps.filter(({ what }) => /^(?:cp|worker)-1/.test(what))).toEqual([]);
  });

  test('a user without sudo is told so, and the node is never healthy', async () => {
    for (const command of ['diagnose', 'preflight']) {
      const { verdict, doubts } = await reportOf(command, '--ssh', 'guest@worker-1');
      expect(verdict).toBe('unknown');
      expect(doubts[0]?.what).toContain('sudo is needed for');
    }
  });

  test('a node that cannot be read loses no other, and rules out healthy', async () => {
    const nodes = ['nobody@cp-1', 'ssh://root@cp-1:2222', 'admin@worker-1'];
    const { verdict, doubts, working } = await reportOf('diagnose', ...withCluster(...nodes));
    expect(verdict).toBe('unknown');
    expect(doubts.map(({ what }) => what)).toEqual([
      expect.stringContaining('the login was refused'),
      expect.stringContaining('Connection refused'),
    ]);
    expect(working).toContainEqual(expect.objectContaining({ node: 'worker-1' }));
  });

  test('no private key crosses the wire', async () => {
    const script = `mkdir tap; printf '#!/bin/sh\\n%s "$@" | tee -a wire\\n' "$(command -v ssh)" >tap/ssh; chmod +x tap/ssh
      PATH=$PWD/tap:$PATH unstick diagnose --ssh root@cp-1`;
    await site.workstation.run('sh', '-c', script);
    const wire = await readFile(join(site.workstation.folder, 'wire'), 'latin1');
    const certificate = await site.plane.sh(
      'sed -n 2p /var/lib/kubelet/pki/kubelet-client-current.pem',
    );
    const key = await site.plane.sh(
      `sed -n '/BEGIN.*KEY/{n;p}' /var/lib/kubelet/pki/kubelet-client-current.pem`,
    );
    expect(wire).toContain(certificate.trim());
    expect(wire).not.toContain(key.trim());
  });

  test('nothing changes on the node', async () => {
    await spare.sh('systemctl stop kubelet containerd');
    const changesBy = async (action: () => Promise<unknown>) => {
      const before = new Set((await spare.sh(FILES)).split('\n'));
      await action();
      const changed = (await spare.sh(FILES)).split('\n').filter((line) => !before.has(line));
      return changed.map((line) => line.split('\t')[0] ?? '');
    };
    // sshd, PAM and sudo keep records of any login, and the first one makes their files.
    await site.workstation.run('ssh', 'admin@worker-2', 'sudo -n true');
    expect(await changesBy(() => spare.sh('rm "$(mktemp)"'))).toContain('/tmp');

    const changed = await changesBy(async () => {
      for (const command of ['diagnose', 'collect', 'preflight']) {
        const { stdout, stderr } = await unstick(command, '--ssh', 'admin@worker-2');
        expect(stdout + stderr).not.toContain('Cannot read');
      }
    });
    expect(changed.filter((path) => !RECORDS_OF_A_LOGIN.test(path))).toEqual([]);
    await spare.sh('systemctl start containerd');
  });

  test("handshakes are the node's own, and a refused forwarding is no blocked port", async () => {
    const preflight = () =>
      reportOf(
        'preflight',
        '--ssh',
        'admin@worker-2',
        '--role=agent',
        '--server',
        'https://api.lab.test:6443',
      );
    expect((await preflight()).notes.join()).toMatch(
      /Clock: differs.*api.lab.test:6443 answers|answers.*Clock: differs/,
    );

    await spare.sh(
      `nft 'add table ip t; add chain ip t out { type filter hook output priority 0; }; add rule ip t out tcp dport 6443 drop'`,
    );
    const blocked = await preflight();
    expect(blocked.failures[0]?.error).toContain('timed out');

    await spare.write('/etc/ssh/sshd_config.d/closed.conf', 'AllowTcpForwarding no\n');
    await spare.sh('systemctl restart ssh');
    const { failures, gaps } = await preflight();
    expect(failures).toEqual([]);
    expect(gaps.map(({ reason }) => reason)).toContain(
      "the node's sshd does not allow TCP forwarding",
    );
  });

  test('a stopped runtime is proven', async () => {
    await site.worker.sh('systemctl stop containerd');
    const report = await reportOf('diagnose', ...withCluster('admin@worker-1'));
    await site.worker.sh('systemctl start containerd');
    expect(errorsOf(report)).toEqual(['proven node/runtime-unavailable']);
  });

  test('a silent Node gets the command, and its stopped kubelet is proven in a snapshot', async () => {
    await site.worker.sh('systemctl disable --now kubelet');
    await site.plane.until(
      'kubectl wait node/worker-1 --for=condition=Ready=Unknown --timeout=20s',
    );
    const command = `unstick diagnose --ssh USER@${site.worker.address}`;
    expect((await unstick('diagnose')).stdout).toContain(command);

    await unstick('collect', ...withCluster('admin@worker-1'), '-o', 'both.json');
    const report = await reportOf('diagnose', 'both.json');
    expect(errorsOf(report)).toEqual(['proven node/service-not-enabled']);
    expect(JSON.stringify(report)).not.toContain(command);
    await site.worker.sh('systemctl enable --now kubelet');
    await site.plane.until('kubectl wait node/worker-1 --for=condition=Ready --timeout=20s');
  });

  test('the control plane explains why its API server is down', async () => {
    await site.plane.sh('systemctl stop kubelet; kill -KILL $(pidof kube-apiserver)');
    await site.worker.until(`journalctl -u kubelet | grep -i 'lease.*connection refused'`);
    const report = await reportOf('diagnose', ...withCluster('root@cp-1', 'admin@worker-1'));
    expect(report.checked).toHaveLength(1);
    expect(errorsOf(report)).toEqual(['proven node/service-not-enabled']);
    expect(report.failures[0]?.subjects).toContainEqual(
      expect.objectContaining({ kind: 'Endpoint' }),
    );
    expect(JSON.stringify(report.unexplained)).not.toContain('refused');
  });
});
