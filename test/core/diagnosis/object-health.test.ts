import { describe, expect, test } from 'vitest';
import {
  CLUSTER,
  condition,
  created,
  FAILED,
  ago,
  lease,
  object,
  pod,
  silentNode,
  unscheduled,
  waiting,
  warning,
  withConditions,
} from './object-builders.js';
import { objectSigns } from './object-signs.js';

function signsOf(items: object[] | string) {
  const list = { apiVersion: 'v1', kind: 'List', items };
  const content = typeof items === 'string' ? items : JSON.stringify(list, undefined, 2);
  return objectSigns({ name: 'input.txt', content });
}

async function troublesOf(items: object[] | string): Promise<string[]> {
  const { troubles } = await signsOf(items);
  return troubles.map(
    ({ isYoung, stage, component, strength, error }) =>
      `${isYoung ? 'young ' : ''}${stage} ${component} ${strength}: ${error}`,
  );
}

const MACHINE = 'Machine.cluster.x-k8s.io';
const DNS = 'kube-system/coredns-7db6d8ff4d-';

describe('in a cluster that otherwise works', () => {
  test.each<[string, object[], string]>([
    ['a silent node', [silentNode(9)], 'kubelet kubelet symptom: Kubelet stopped posting'],
    ['a node that has just gone silent', [silentNode(1)], 'young kubelet kubelet'],
    ['a cordoned node that never came back', [silentNode(90, { unschedulable: true })], 'kubelet'],
    [
      'a stale Lease of the scheduler',
      [lease('kube-system/kube-scheduler', 5)],
      'control-plane kube-scheduler symptom: its Lease has not been renewed for 5 minutes',
    ],
    [
      'a crash loop that is ready for a moment after each start',
      [
        pod('kube-system/kube-proxy-x7k2p', 0.5, 'Running', {
          ...waiting('CrashLoopBackOff', 'back-off 5m0s restarting failed container=main'),
          lastState: { terminated: { exitCode: 1, message: 'starting\nunable to load x\nbye' } },
        }),
      ],
      'network kube-proxy reason: unable to load x',
    ],
    [
      'a waiting reason that nobody has seen',
      [pod(`${DNS}x7k2p`, 9, 'Pending', waiting('FrobError', 'the frob is gone'))],
      'add-ons coredns reason: the frob is gone',
    ],
    [
      'an image that cannot be pulled, by its event',
      [
        pod(`${DNS}x7k2p`, 9, 'Pending', waiting('ImagePullBackOff', 'Back-off pulling image "a"')),
        warning('Pod', `${DNS}x7k2p`, 'Failed', 'Failed to pull image "a": not found'),
        warning('Pod', `${DNS}x7k2p`, 'BackOff', 'Back-off pulling image "a"'),
      ],
      'add-ons coredns reason: Failed to pull image "a": not found',
    ],
    [
      'a crash, and not by a warning from before its start',
      [
        pod(`${DNS}x7k2p`, 9, 'Running', {
          ...waiting('CrashLoopBackOff'),
          lastState: FAILED.state,
        }),
        warning('Pod', `${DNS}x7k2p`, 'FailedMount', 'configmap "coredns" not found'),
      ],
      'add-ons coredns symptom: main exits with code 1',
    ],
    [
      'the only replica, with nowhere to go',
      [unscheduled(`${DNS}x7k2p`, '0/1 nodes are available: 1 Insufficient cpu.')],
      'add-ons coredns reason: 0/1 nodes are available',
    ],
    [
      "an application's pod that gets no network",
      [
        pod('shop/web-0', 9, 'Pending', waiting('ContainerCreating')),
        warning('Pod', 'shop/web-0', 'FailedCreatePodSandBox', 'plugin type="x" failed (add)'),
      ],
      'network pod network reason',
    ],
    [
      'a DaemonSet whose pods are refused',
      [
        object('DaemonSet.apps', 'kube-system/cilium', {
          status: { desiredNumberScheduled: 2, numberReady: 1 },
        }),
        warning('DaemonSet', 'kube-system/cilium', 'FailedCreate', 'exceeded quota'),
      ],
      'network cilium reason: exceeded quota',
    ],
    [
      'an upgrade Job of which every attempt failed',
      [30, 20].map((age) =>
        pod(
          `system-upgrade/apply-agent-on-w-1-x7k${age / 10}p`,
          age,
          'Failed',
          FAILED,
          created(age),
        ),
      ),
      'upgrade apply-agent symptom: main exits with code 1',
    ],
    [
      "a provider's kind that nobody has seen",
      [
        object(
          'FrobMachine.frob.example',
          'a/m-1',
          withConditions(
            condition('Ready=False', 5),
            condition('DiskCreated=False', 5, 'CloneFailed', 'no such template'),
          ),
          created(5),
        ),
      ],
      'machine FrobMachine reason: no such template',
    ],
    [
      'a Machine that never gets a Node',
      [object(MACHINE, 'a/m-1', { status: { phase: 'Provisioned' } }, created(40))],
      'join Machine echo: Machine a/m-1 is Provisioned and has no Node',
    ],
    [
      'a Machine whose error is only in an event',
      [
        object(MACHINE, 'a/m-1', { status: { phase: 'Provisioning' } }, created(40)),
        warning('Machine', 'a/m-1', 'FailedCreate', 'vCPU quota exceeded'),
      ],
      'machine Machine reason: vCPU quota exceeded',
    ],
    [
      'a host whose controller cannot be reached',
      [object('BareMetalHost.metal3.io', 'a/h', { status: { errorMessage: 'IPMI call failed' } })],
      'machine BareMetalHost reason: IPMI call failed',
    ],
    [
      'a NodeClaim that does not register',
      [
        object(
          'NodeClaim.karpenter.sh',
          'c-1',
          withConditions(
            condition('Registered=Unknown', 20, 'NodeNotFound', 'Node not registered'),
          ),
          created(20),
        ),
      ],
      'join NodeClaim symptom: Node not registered',
    ],
    [
      'a Machine whose drain does not end',
      [
        object(
          MACHINE,
          'a/m-1',
          withConditions(condition('Deleting=True', 60, 'DrainingNode', 'cannot evict pod a/b')),
          { deletionTimestamp: ago(60) },
        ),
      ],
      'upgrade Machine reason: cannot evict pod a/b',
    ],
  ])('%s fails', async (_name, items, expected) => {
    const troubles = await troublesOf([...CLUSTER, ...items]);
    expect(troubles.map((trouble) => trouble.slice(0, expected.length))).toEqual([expected]);
  });

  test.each<[string, object[]]>([
    ['a cordoned node that restarts', [silentNode(5, { unschedulable: true })]],
    ['Leases of removed things', [lease('kube-node-lease/gone', 900), lease('kube-system/x', 900)]],
    ["an application's crash", [pod('shop/web-0', 90, 'Running', waiting('CrashLoopBackOff'))]],
    [
      'a spare replica',
      [pod(`${DNS}b2c4d`, 90, 'Ready'), unscheduled(`${DNS}x7k2p`, "didn't match anti-affinity")],
    ],
    [
      'a failed attempt whose retry succeeded',
      [
        pod('kube-system/helm-install-traefik-x7k2p', 90, 'Failed', FAILED),
        pod('kube-system/helm-install-traefik-b2c4d', 80, 'Succeeded'),
      ],
    ],
    [
      'warnings about a pod that now runs',
      [pod(`${DNS}x7k2p`, 1, 'Ready'), warning('Pod', `${DNS}x7k2p`, 'BackOff', 'Back-off')],
    ],
    [
      'a machine being added',
      [object(MACHINE, 'a/m-1', { status: { phase: 'Provisioning' } }, created(6))],
    ],
    [
      'a machine being removed',
      [object(MACHINE, 'a/m-1', { status: { phase: 'Deleting' } }, { deletionTimestamp: ago(6) })],
    ],
    [
      'a rolling update of a control plane',
      [
        object(
          'Cluster.cluster.x-k8s.io',
          'a/c',
          withConditions(condition('Ready=False', 50, 'RollingUpdateInProgress')),
        ),
      ],
    ],
    [
      'a stopped VM',
      [
        object('VirtualMachine.kubevirt.io', 'a/vm', {
          status: { printableStatus: 'Stopped', conditions: [condition('Ready=False', 90)] },
        }),
      ],
    ],
    [
      "a database's cluster",
      [object('Cluster.postgresql.cnpg.io', 'a/db', withConditions(condition('Ready=False', 90)))],
    ],
    [
      'a failed upgrade that a later one made good',
      [
        object(
          'Upgrade.harvesterhci.io',
          'a/u-1',
          withConditions(condition('Completed=False', 900)),
        ),
        object(
          'Upgrade.harvesterhci.io',
          'a/u-2',
          withConditions(condition('Completed=True', 90)),
          created(200),
        ),
      ],
    ],
  ])('%s is no failure', async (_name, items) => {
    const { troubles, doubts, working } = await signsOf([...CLUSTER, ...items]);
    expect([...troubles, ...doubts]).toEqual([]);
    expect(working).toContain('Leases renewed');
  });

  test('a budget that never allows an eviction fails a drain, and not a mere cordon', async () => {
    const node = { ...CLUSTER[0], spec: { unschedulable: true } };
    const web = pod('shop/web-0', 90, 'Ready', undefined, { labels: { app: 'web' } });
    const budget = object('PodDisruptionBudget.policy', 'shop/web', {
      spec: { selector: { matchLabels: { app: 'web' } } },
      status: { disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 1 },
    });
    expect(await troublesOf([node, web, budget])).toEqual([
      'upgrade drain reason: the disruption budget shop/web allows no eviction',
    ]);
    const owned = { ...budget, metadata: { ...budget.metadata, ownerReferences: [{ name: 'a' }] } };
    const cordon = { ...warning('Node', 'cp-1', 'NodeNotSchedulable', ''), type: 'Normal' };
    expect(await troublesOf([...CLUSTER.slice(1), node, web, owned, cordon])).toEqual([
      'young upgrade drain reason: the disruption budget shop/web allows no eviction',
    ]);
    expect(await troublesOf([node, web, budget, pod('shop/db-0', 90, 'Ready')])).toEqual([]);
  });

  test('a cluster that is being provisioned is in doubt', async () => {
    const waits = withConditions(condition('Ready=False', 5, 'WaitingForControlPlane'));
    const cluster = object('Cluster.cluster.x-k8s.io', 'a/c', waits, created(5));
    const { troubles, doubts } = await signsOf([...CLUSTER, cluster]);
    expect(troubles).toEqual([]);
    expect(doubts).toEqual(['Cluster a/c is not finished yet: WaitingForControlPlane']);
  });

  test('Leases that were saved before the rest are not stale', async () => {
    const later = object('Namespace', 'new', {}, created(-30));
    expect(await troublesOf([...CLUSTER, later])).toEqual([]);
  });
});

describe('pasted alone', () => {
  test('an object is not young merely because nothing later is in the input', async () => {
    expect(await troublesOf([silentNode(0)])).toEqual([
      'kubelet kubelet symptom: Kubelet stopped posting',
    ]);
  });

  test('a table says what works, and its ages say what is young', async () => {
    const { troubles, working } = await signsOf(
      [
        'NAMESPACE     NAME               READY   STATUS              RESTARTS   AGE',
        'kube-system   etcd-cp-1          1/1     Running             0          9d',
        'kube-system   kube-proxy-x7k2p   0/1     ContainerCreating   0          20s',
      ].join('\n'),
    );
    expect(troubles).toMatchObject([{ component: 'kube-proxy', isYoung: true }]);
    expect(working).toEqual(['1 of 2 system pods running']);
  });

  test('a warning counts until a later event outdates it', async () => {
    const rows = [
      'LAST SEEN   TYPE      REASON        OBJECT                 MESSAGE',
      '3m          Warning   FailedMount   pod/kube-proxy-x7k2p   configmap "a" not found',
      '2m          Normal    Started       pod/kube-proxy-x7k2p   Started container',
    ];
    expect(await troublesOf(rows.slice(0, 2).join('\n'))).toEqual([
      'network kube-proxy reason: configmap "a" not found',
    ]);
    expect(await troublesOf(rows.join('\n'))).toEqual([]);
  });

  test("a machine controller's repeating warning counts without its object", async () => {
    const row = '  Warning  ReconcileError  2m (x9 over 1h)  machineset-controller  cannot clone a';
    expect(await troublesOf(row)).toEqual(['machine machineset-controller reason: cannot clone a']);
    expect(await troublesOf(row.replace('machineset', 'shop'))).toEqual([]);
  });

  test('the answer of /readyz names etcd', async () => {
    const report = '[+]ping ok\n[-]etcd failed: reason withheld\nreadyz check failed\n';
    expect(await troublesOf(report)).toEqual([expect.stringMatching(/^datastore etcd/)]);
  });

  test('an answer of /healthz that a good one followed is over', async () => {
    const waited =
      'I0301 12:00:01.000000 7 api_server.go:279] https://a:8443/healthz returned 200:';
    expect(await troublesOf(`[-]etcd failed: reason withheld\n${waited}\n`)).toEqual([]);
  });

  test('a name is quoted in the next command', async () => {
    const { troubles } = await signsOf([unscheduled('kube-system/a;b', 'no room')]);
    expect(troubles[0]?.next?.[0]).toContain("kubectl -n kube-system describe pod 'a;b'");
  });
});
