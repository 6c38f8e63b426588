import { expect, test } from 'vitest';
import { diagnose } from '../../../src/node/app/diagnose.js';
import { findingsOf, machine } from './machine.js';

const UNCONFIGURED = {
  '/usr/lib/systemd/system/kubelet.service': '[Service]\nExecStart=/usr/bin/kubelet\n',
  '/var/log/syslog': `${new Date().toISOString()} worker-1 kubelet[70]: "command failed" err="open /var/lib/kubelet/config.yaml: no such file or directory"\n`,
};

async function findingsAfter(output: string) {
  const files = { '/var/log/cloud-init-output.log': `${output}\n` };
  const report = await diagnose([], { host: { root: machine(UNCONFIGURED, files) } });
  return findingsOf(report).filter((finding) => !finding.includes('possible'));
}

test('a failed module of cloud-init accounts for a kubelet without a configuration', async () => {
  const failed =
    "log_util.py[WARNING]: Running module write-files (<module 'cloudinit.config.cc_write_files'>) failed";
  expect(await findingsAfter(failed)).toEqual(['error likely boot/cloud-init-failed']);
});

test('where cloud-init went well, kubeadm has just not run', async () => {
  const finished = 'Cloud-init v. 25.1.4 finished at Sun, 01 Mar 2026 12:00:54 +0000.';
  expect(await findingsAfter(finished)).toEqual(['error likely node/kubelet-not-configured']);
});
