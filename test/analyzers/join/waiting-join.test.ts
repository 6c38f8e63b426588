import { expect, test } from 'vitest';
import { diagnose } from '../../../src/node/app/diagnose.js';
import { gather } from '../../../src/node/app/gather.js';
import { BOOTSTRAP_TOKEN, findingsOf, machine, running, server } from '../host/machine.js';

function joining(port: number) {
  const root = machine(
    { '/lib/systemd/system/kubelet.service': 'ExecStart=/usr/bin/kubelet' },
    running('kubeadm', 'join', `127.0.0.1:${port}`, '--token', BOOTSTRAP_TOKEN),
  );
  return { host: { root, dial: true } };
}

test('the address of a kubeadm join that is still waiting is checked', async () => {
  const { port } = await server({ names: ['api.example.com'] });
  expect(findingsOf(await diagnose([], joining(port)))[0]).toBe('error proven tls/san-mismatch');
});

test('of its token only the id is kept', async () => {
  const { port } = await server();
  const kept = JSON.stringify(await gather([], joining(port)));
  const [id = '', secret = ''] = BOOTSTRAP_TOKEN.split('.');
  expect(kept).toContain(id);
  expect(kept).not.toContain(secret);
});
