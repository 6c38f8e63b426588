import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { diagnose } from '../../../src/node/app/diagnose.js';
import { gather } from '../../../src/node/app/gather.js';
import { outcomeOf } from '../../../src/core/diagnosis/outcome.js';
import { serialiseSnapshot } from '../../../src/core/sources/collected/format.js';
import { findingsOf, machine, running, type Files } from './machine.js';

const JOINED = {
  ...running('kubelet'),
  '/etc/kubernetes/kubelet.conf': { users: [{ user: { token: 'x' } }] },
};
const NO_CNI =
  '"Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"';
const NO_RUNTIME =
  '"Container runtime sanity check failed" err="dial unix /run/containerd/containerd.sock: connect: no such file or directory"';
const NO_LEASE = '"Failed to update lease" err="something new"';
const EXITS = '"command failed" err="failed to run Kubelet: something new"';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

function said(message: string, secondsAgo: number[], program = 'kubelet'): string {
  const stamp = (seconds: number) => new Date(Date.now() - seconds * 1000).toISOString();
  return secondsAgo.map((ago) => `${stamp(ago)} worker-1 ${program}[70]: ${message}\n`).join('');
}

function read(lines: string[], files: Files = JOINED) {
  return diagnose([], { host: { root: machine(files, { '/var/log/syslog': lines.join('') }) } });
}

test.each<[string, () => string[], string]>([
  ['has no pod network', () => [said(NO_CNI, [7, 2])], 'error possible network/cni-not-ready'],
  ['has no runtime', () => [said(NO_RUNTIME, [7, 2])], 'error likely node/runtime-unavailable'],
  [
    'has no serving certificate',
    () => [
      said(
        'http: TLS handshake error from 192.0.2.1:50000: no serving certificate available for the kubelet',
        [20, 5],
      ),
    ],
    'error likely csr/serving-unapproved',
  ],
  [
    'has no pod network, minutes after its runtime came back',
    () => [said(NO_RUNTIME, [305, 300]), said(NO_CNI, [7, 2])],
    'error possible network/cni-not-ready',
  ],
])('a running kubelet that %s is failing', async (_title, lines, first) => {
  expect(findingsOf(await read(lines()))[0]).toBe(first);
});

test('an image that cannot be pulled fails the node only if a system pod needs it', async () => {
  const backsOff = (pod: string) =>
    said(
      `"Error syncing pod, skipping" err="failed to StartContainer for main with ImagePullBackOff: Back-off pulling image registry.example.com/main:1" pod="${pod}"`,
      [28, 15, 2],
    );
  expect((await read([backsOff('kube-system/kube-proxy-7xk2p')])).verdict).toBe('failing');
  expect((await read([backsOff('shop/web-0')])).verdict).toBe('healthy');
});

test('an error that no cause describes survives into a snapshot of the host', async () => {
  const root = machine(JOINED, { '/var/log/syslog': said(EXITS, [9]) });
  const content = serialiseSnapshot(await gather([], { host: { root } }));
  const { verdict, failures } = await diagnose([{ name: 'node.json', content }]);
  expect(verdict).toBe('failing');
  expect(failures[0]).toMatchObject({ stage: 'kubelet', component: 'kubelet' });
  expect(failures[0].error).toContain('something new');
});

test.each<[string, () => string[]]>([
  ['cannot report to the API server', () => [said(NO_LEASE, [20, 10])]],
  ['exits', () => [said(EXITS, [9])]],
])('with no known cause, it still says that the kubelet %s', async (words, lines) => {
  expect((await read(lines())).unexplained).toMatchObject([
    { summary: `The kubelet on worker-1 ${words}` },
  ]);
});

test.each<[string, () => string[]]>([
  ['complaints that have stopped', () => [said(NO_CNI, [70, 65, 60])]],
  ['a runtime that came back', () => [said(NO_RUNTIME, [305, 300])]],
  ['one burst of retries', () => [said(NO_LEASE, [3, 3, 2])]],
  ['two stumbles far apart', () => [said(NO_LEASE, [600, 2])]],
  [
    'a node that became Ready',
    () => [said(NO_CNI, [9, 4]), said('"Fast updating node status as it just became ready"', [3])],
  ],
  [
    'a start after an exit',
    () => [said(EXITS, [9]), said('"Node was previously registered"', [3])],
  ],
  ["another program's exit", () => [said('level=fatal msg="no"', [3], 'fwupd')]],
])('a node is well after %s', async (_title, lines) => {
  const report = await read(lines());
  expect(findingsOf(report)).toEqual([]);
  expect(outcomeOf(report)).toBe('well');
});

test('a node whose log cannot be found is not known to be Ready', async () => {
  expect((await read([])).gaps).toContainEqual(
    expect.objectContaining({ what: 'whether worker-1 is Ready' }),
  );
});

test('a kubelet that no unit starts is known by its certificate', async () => {
  const report = await read([], { '/var/lib/kubelet/pki/kubelet-client-current.pem': '' });
  expect(report.unexplained[0]?.summary).toContain('its kubelet does not run');
});

test.each([
  ['shop', []],
  ['calico-system', ['warning likely registry/image-missing']],
])('a mistyped image in the namespace %s gives %j', async (namespace, findings) => {
  const error =
    'failed to resolve reference example.com/a/web:1.O: example.com/a/web:1.O: not found';
  const times = [200, 100, 28, 15, 2];
  const report = await read([
    said(`level=error msg="PullImage failed" error="${error}"`, times, 'containerd'),
    said(
      `"Error syncing pod, skipping" err="ErrImagePull: ${error}" pod="${namespace}/web"`,
      times,
    ),
  ]);
  expect(findingsOf(report)).toEqual(findings);
});

test.each([
  ['0', true],
  ['1000', false],
])('the flags of a kubelet of user %s are followed: %s', async (user, isFollowed) => {
  const root = machine(running('kubelet', '--config=/root/private.yaml'), {
    '/proc/1/status': 'Uid:\t0\t0\t0\t0\n',
    '/proc/70/status': `Uid:\t${user}\t${user}\t${user}\t${user}\n`,
    '/root/private.yaml': { name: 'a' },
  });
  const snapshot = JSON.stringify(await gather([], { host: { root } }));
  expect(snapshot.includes('private.yaml')).toBe(isFollowed);
});
