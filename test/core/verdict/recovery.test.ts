import { expect, test } from 'vitest';
import { diagnose } from '../../../src/index.js';
import { named, tarOf } from '../sources/bundles/support.js';
import { diagnoseText } from '../../support/diagnose-text.js';
import {
  exit,
  journal,
  k3s,
  kubelet,
  lines,
  logrus,
  nodeTable,
  REGISTERED,
  repeated,
  routine,
  UNKNOWN_DEATH,
} from './samples.js';

const death = (at: number) => [kubelet(at, 'E', UNKNOWN_DEATH), exit(at, 'kubelet', 'worker-1')];
const JOIN_FAILS = 'error execution phase preflight: the widget store is sealed';
const JOINED = 'This node has joined the cluster:';
const UP = 'k3s is up and running';
const loop = (at: number) => [
  k3s(at, 'info', UP),
  k3s(at + 20, 'fatal', 'the widget store is sealed'),
];
const complaint = (at: number) =>
  kubelet(at, 'E', '"Failed to sync widgets" err="the store has no such key"');
const recap = (host: string, failed: number) =>
  `${host} : ok=9 changed=2 unreachable=0 failed=${failed} skipped=0`;
const PLAY = 'PLAY [k8s_cluster] ****';
const STARTING = k3s(0, 'info', 'Starting k3s v1.31.2+k3s1');
const notReadyYet = (at: number) =>
  k3s(
    at,
    'info',
    'Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:6443/v1-k3s/readyz: 500 Internal Server Error',
  );
const REFUSED_EVICTION = `error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.`;
const FAILED_PROBE = lines(
  '$ kubectl -n kube-system get events',
  'LAST SEEN   TYPE      REASON      OBJECT                  MESSAGE',
  '3m          Warning   Unhealthy   pod/calico-node-b7k2x   Readiness probe failed: calico/node is not ready: BIRD is not ready',
);
const daemonSet = (ready: number) =>
  lines(
    '$ kubectl -n kube-system get daemonsets',
    'NAME          DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE',
    `calico-node   3         3         ${ready}       3            ${ready}           <none>          9d`,
  );

test.each<[string, string, ...string[]]>([
  [
    'healthy',
    'a later start that succeeded',
    lines(death(0), kubelet(12, 'I', REGISTERED), routine(3, 13)),
  ],
  ['failing', 'an earlier success', lines(kubelet(0, 'I', REGISTERED), death(12))],
  [
    'failing',
    'a success eleven months earlier',
    lines(
      kubelet(0, 'I', REGISTERED).replace('Mar 04', 'Jan 09').replace('I0304', 'I0109'),
      death(0).map((line) => line.replace('Mar 04', 'Dec 20').replace('E0304', 'E1220')),
    ),
  ],
  [
    'failing',
    "another machine's success",
    lines(death(0), kubelet(12, 'I', REGISTERED, 'worker-2')),
  ],
  [
    'failing',
    "another program's success",
    lines(
      death(0),
      journal(
        9,
        'worker-1',
        'containerd',
        logrus(9, 'info', 'containerd successfully booted in 0.1s'),
      ),
    ),
  ],
  [
    'failing',
    'a success in another file',
    lines(logrus(0, 'fatal', 'k3s: the widget store is sealed')),
    lines(logrus(9, 'info', UP)),
  ],
  [
    'failing',
    'a success behind another prompt',
    lines('root@a:~# kubeadm join', JOIN_FAILS, 'root@b:~# kubeadm join', JOINED),
  ],
  [
    'healthy',
    'a second run behind the same prompt',
    lines('root@a:~# kubeadm join', JOIN_FAILS, 'root@a:~# kubeadm join', JOINED),
  ],
  [
    'failing',
    'a success that a script only looks for',
    lines(JOIN_FAILS, `+ grep -q '${JOINED}' join.log`),
  ],
  [
    'failing',
    'hours of other programs',
    lines(
      death(0),
      repeated(60, 60, 120, (at) => journal(at, 'worker-1', 'CRON', 'ran')),
    ),
  ],
  ['failing', 'a restart that has only begun', lines(death(0), routine(8, 10))],
  ['unknown', 'a restart that has run for minutes', lines(death(0), routine(60, 10))],
  [
    'failing',
    'a loop that has just come up again',
    lines(loop(0), loop(30), loop(60), k3s(90, 'info', UP)),
  ],
  [
    'failing',
    'other nodes that are Ready',
    lines(death(0), '$ kubectl get nodes', nodeTable('worker-2', 'Ready')),
  ],
  ['failing', "another host's row in a recap", lines(recap('a', 1), recap('b', 0))],
  [
    'healthy',
    'a later play',
    lines(
      recap('a', 1),
      PLAY,
      repeated(40, 0, 1, () => 'ok: [a]'),
      recap('a', 0),
    ),
  ],
  ['unknown', 'an error that the program wrote on after', lines(complaint(0), routine(20, 1))],
  [
    'failing',
    'an error that repeats to the end',
    lines(repeated(9, 0, 60, complaint), routine(12, 481)),
  ],
  [
    'unknown',
    'a stray error long after a success',
    lines(kubelet(0, 'I', REGISTERED), routine(50, 1), complaint(260)),
  ],
  [
    'healthy',
    'routine errors after a success',
    lines(kubelet(0, 'I', REGISTERED), kubelet(1, 'E', '"Nameserver limits exceeded"')),
  ],
  [
    'unknown',
    'an installer that still waits',
    lines(
      logrus(0, 'info', 'Waiting up to 45m0s for bootstrapping to complete...'),
      '$ kubectl get nodes',
      nodeTable('cp-1', 'Ready'),
    ),
  ],
  [
    'unknown',
    'one service of several',
    lines(
      journal(0, 'a', 'containerd', logrus(0, 'info', 'containerd successfully booted in 0.1s')),
      k3s(1, 'info', 'Starting k3s agent v1.31.2+k3s1', 'a'),
    ),
  ],
  ['unknown', 'a play that follows a good one', lines(PLAY, recap('a', 0), PLAY, 'ok: [a]')],
  ['healthy', 'two good plays', lines(PLAY, recap('a', 0), PLAY, recap('a', 0))],
  [
    'unknown',
    "kubeadm's wait for the control plane",
    lines(
      '[preflight] Running pre-flight checks',
      '[wait-control-plane] Waiting for the kubelet to boot up the control plane as static Pods',
    ),
  ],
  ['unknown', 'the first seconds of a start', lines(STARTING, repeated(4, 1, 5, notReadyYet))],
  ['failing', 'half an hour of that start', lines(STARTING, repeated(30, 1, 60, notReadyYet))],
  ['failing', 'evictions that are refused', lines(REFUSED_EVICTION, nodeTable('a', 'Ready'))],
  [
    'healthy',
    'a drain that ends',
    lines(REFUSED_EVICTION, 'node/a drained', nodeTable('a', 'Ready')),
  ],
  ['failing', "a network pod's failed probe", lines(FAILED_PROBE, daemonSet(2))],
  ['healthy', 'that probe, with all pods ready again', lines(FAILED_PROBE, daemonSet(3))],
  [
    'healthy',
    "a listed application's panic",
    lines(
      nodeTable('a', 'Ready'),
      'NAMESPACE   NAME    READY   STATUS             RESTARTS   AGE',
      'shop        web-1   0/1     CrashLoopBackOff   5          9m',
      '$ kubectl -n shop logs web-1',
      'panic: the cart is empty',
    ),
  ],
])('%s after %s', async (verdict, _title, ...texts) => {
  expect((await diagnoseText(...texts)).verdict).toBe(verdict);
});

test('a death that is over is history, with the reason', async () => {
  const { history } = await diagnoseText(
    lines(kubelet(0, 'E', UNKNOWN_DEATH), kubelet(12, 'I', REGISTERED)),
  );
  expect(history).toMatchObject([
    { summary: 'the widget store is sealed', reason: 'a success followed, at paste-1.txt:2' },
  ]);
});

test('a socket that was gone for a moment is not blamed for what fails minutes later', async () => {
  const gone =
    '"Version from runtime service failed" err="dial unix /run/containerd/containerd.sock: connect: no such file or directory"';
  const blamed = async (later: string[]) =>
    (await diagnoseText(lines(kubelet(0, 'E', gone), later))).findings.map(({ cause }) => cause);
  expect(await blamed(repeated(2, 1, 5, complaint))).toContain('node/runtime-unavailable');
  expect(await blamed(repeated(30, 1, 5, complaint))).toEqual([]);
});

test.each([
  ['failing', 'is absent from the list', 'worker-2'],
  ['healthy', 'is Ready', 'worker-1'],
])('a bundle is %s an hour after a death, when the node %s', async (verdict, _title, listed) => {
  const files = {
    'b/journald/kubelet': lines(death(0)),
    'b/systeminfo/date': 'Wed Mar  4 10:00:00 UTC 2026\n',
    'b/systeminfo/hostname': 'worker-1\n',
    'b/rke2/kubectl/nodes': nodeTable(listed, 'Ready'),
  };
  expect((await diagnose([named(await tarOf(files))])).verdict).toBe(verdict);
});

test.each([
  ['healthy', 'at a boot and at a restart', [0, 120]],
  ['failing', 'after each start', [0, 40, 80, 120]],
])('%s where a kubelet that is up again has died %s', async (verdict, _title, deaths) => {
  const runs = deaths.flatMap((at) => [...death(at), kubelet(at + 11, 'I', REGISTERED)]);
  const files = {
    'b/journald/kubelet': lines(runs, routine(4, 135)),
    'b/systeminfo/hostname': 'worker-1\n',
  };
  expect((await diagnose([named(await tarOf(files))])).verdict).toBe(verdict);
});

test('a cap that drops messages says so', async () => {
  const word = (n: number) =>
    n.toString(26).replace(/./g, (digit) => 'ghijklmnopqrstuvwxyzGHIJKL'[parseInt(digit, 26)]);
  const log = lines(repeated(2100, 0, 1, (at) => kubelet(at, 'E', `"Failed to sync ${word(at)}"`)));
  expect((await diagnoseText(log)).gaps.map(({ reason }) => reason).join()).toContain(
    'latest 1000',
  );
});

const NO_CONFIG =
  '"command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: open /var/lib/kubelet/config.yaml: no such file or directory"';
const run = (at: number, message: string, host?: string) =>
  kubelet(at, 'E', message, host).replace('[700]', `[${700 + at}]`);

test.each([
  [true, 'a later run dies of something else', [run(10, UNKNOWN_DEATH)]],
  [false, 'the same process says more', [kubelet(1, 'E', UNKNOWN_DEATH)]],
  [false, 'another machine dies', [run(10, UNKNOWN_DEATH, 'worker-2')]],
  [false, 'two alternate', [run(10, UNKNOWN_DEATH), run(20, NO_CONFIG), run(30, UNKNOWN_DEATH)]],
])('it is %s that a death is history when %s', async (isOver, _title, later) => {
  const { findings, history } = await diagnoseText(lines(run(0, NO_CONFIG), later));
  expect(findings.some(({ cause }) => cause === 'node/kubelet-not-configured')).toBe(!isOver);
  expect(history.length > 0).toBe(isOver);
});
