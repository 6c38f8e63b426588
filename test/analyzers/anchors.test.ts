import { describe, expect, test } from 'vitest';
import { FAILED_CALL } from '../../src/analyzers/shared/failed-call/failed-call.js';
import { REQUEST } from '../../src/analyzers/shared/failed-call/nearby.js';
import { parseLogLine } from '../../src/core/signals/log-line.js';
import { unique } from '../../src/core/support/collections.js';
import { ANALYZERS } from '../../src/generated/analyzers.js';

const UUID = '4211aabb-ccdd-eeff-0011-223344556677';
const SLIPS = ['', '-', '_', '.'].flatMap((gap) => [
  `private${gap}CA=true`,
  `ingress${gap}tls${gap}source=secret`,
  `agent${gap}TLS${gap}Mode=strict`,
  `additional${gap}Trusted${gap}CAs=true`,
]);

/** In the words of the real program, or as a person types the command. */
const LINES: Record<string, string[]> = {
  'cluster-api.provider-id-shown': [
    'aws:///eu-west-1a/i-0123456789abcdef0',
    'azure:///subscriptions/example/resourceGroups/prod/providers/Microsoft.Compute/virtualMachines/worker-1',
    'digitalocean://123456789',
    'gce://example/europe-west1-b/worker-1',
    `harvester://${UUID}`,
    'hcloud://12345678',
    'kubevirt://worker-1',
    'metal3://metal3/host-1/worker-1',
    `nutanix://${UUID}`,
    `openstack:///${UUID}`,
    `proxmox://${UUID}`,
    `vsphere://${UUID}`,
  ].map((id) => `  providerID: ${id}`),
  'control-plane.client-unauthorized': [
    '"Failed to watch" err="failed to list *v1.Service: Unauthorized"',
    '"Failed to watch" err="Unauthorized" logger="UnhandledError"',
    'Failed to watch *v1.Service: the server has asked for the client to provide credentials (get services)',
  ],
  'control-plane.own-call-fails': [
    'error retrieving resource lock kube-system/kube-controller-manager: Unauthorized',
    '"Error retrieving lease lock" err="Unauthorized" lock="kube-system/kube-scheduler"',
    'failed to list *v1.CSIStorageCapacity: Get "https://192.0.2.10:8443/apis/storage.k8s.io/v1/csistoragecapacities": dial tcp 192.0.2.10:8443: connect: connection refused',
  ],
  'control-plane.token-signature-refused': [
    '"Unable to authenticate the request" err="[invalid bearer token, square/go-jose: error in cryptographic primitive]"',
    '"Unable to authenticate the request" err="[invalid bearer token, invalid signature, no keys found]"',
  ],
  'drains.webhook-denial': [
    'W0304 09:15:00.000000 1 dispatcher.go:225] rejected by webhook "guard.example.com": &errors.StatusError{ErrStatus:v1.Status{Status:"Failure", Message:"admission webhook \\"guard.example.com\\" denied the request: not now", Code:403}}',
  ],
  'etcd.clock-drift': [
    '2026-03-02 11:58:01.120000 W | rafthttp: the clock difference against peer 8e9e05c52164694d is too high [2m11.5s > 1s] (prober "ROUND_TRIPPER_SNAPSHOT")',
    '{"level":"warn","msg":"prober found high clock drift","clock-drift":"41.2s","rtt":"2.1ms"}',
  ],
  'etcd.metric': [
    'etcd_disk_wal_fsync_duration_seconds_bucket{le="0.001"} 5.414231e+06',
    'etcd_disk_backend_commit_duration_seconds_bucket{le="0.001"} 429592',
    'etcd_mvcc_db_total_size_in_bytes 4.1e+07',
    'etcd_server_quota_backend_bytes 2.147483648e+09',
  ],
  'etcd.peer-address-taken': [
    'level=info msg="Adding member cp-3-bb22=https://192.0.2.13:2380 to etcd cluster [cp-1-aa00=https://192.0.2.11:2380 cp-3-aa11=https://192.0.2.13:2380]"',
  ],
  'etcd.refuses-api-server': [
    'grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2379: connect: connection refused"',
  ],
  'etcd.slow-request': [
    '{"level":"warn","msg":"apply request took too long","took":"131.5ms","expected-duration":"100ms"}',
    '2026-03-02 11:58:01.120000 W | etcdserver: read-only range request "key:\\"/registry/health\\" " with result "range_response_count:0 size:5" took too long (1.2s) to execute',
    '2026-03-02 11:58:01.120000 W | etcdserver: apply entries took too long [131.5ms for 1 entries]',
    'level=info msg="Slow SQL (started: 2026-03-02 11:57:57 +0000 UTC) (total time: 4.2s): INSERT INTO kine(name) values(?) : [example]"',
  ],
  'etcd.slow-sync': [
    '{"level":"warn","caller":"wal/wal.go:806","msg":"slow fdatasync","took":"7.454439372s","expected-duration":"1s"}',
    '2026-03-02 11:58:01.120000 W | wal: sync duration of 2.3s, expected less than 1s',
  ],
  'kubeadm.upgrade-target': [
    '[upgrade/control-plane] Upgrading your static Pod-hosted control plane to version "v1.34.3" (timeout: 5m0s)...',
  ],
  'node.clock-offset': [
    'chronyd[610]: System clock wrong by 5400.1 seconds',
    'System time     : 5400.120000000 seconds slow of NTP time',
  ],
  'rancher.helm-line': [
    ...['install', 'upgrade', 'template'].map(
      (verb) => `helm ${verb} rancher rancher-stable/rancher`,
    ),
    'helm get values rancher -n cattle-system',
    'tls: external',
    ...SLIPS.map((assignment) => `  --set ${assignment} \\`),
  ],
};

const testedElsewhere = new Set([FAILED_CALL, REQUEST]);
const definitions = unique(
  ANALYZERS.flatMap(({ checks = [], planners = [], links = [] }) =>
    [...checks, ...planners, ...links].flatMap(({ reads }) => reads.signals ?? []),
  ),
).filter((definition) => !testedElsewhere.has(definition));

test('the lines are for the signals that analyzers define', () => {
  expect(Object.keys(LINES)).toEqual(definitions.map(({ kind }) => kind).sort());
});

describe.each(definitions)('$kind', (definition) => {
  const records = (LINES[definition.kind] ?? []).map((line) => parseLogLine(line));

  test.each(definition.anchors)('has a line with "%s"', (anchor) => {
    expect(records.some(({ text }) => text.toLowerCase().includes(anchor))).toBe(true);
  });

  test.each(records)('reads $text', (record) => {
    expect(definition.read(record)).toBeDefined();
    expect(definition.measure ? definition.measure(record) : 1).toBeGreaterThan(0);
  });
});
