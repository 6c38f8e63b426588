import { expect, test } from 'vitest';
import { MACHINE, NODE_SETUP, UNIT_STATE } from '../../../src/core/snapshot/facts/host.js';
import { liveCluster, reportOn } from '../nodes/live-nodes.js';

const node = 'worker-2';

function causesOf(text: string, isUp: boolean): string[] {
  const cluster = liveCluster([]);
  cluster.addFact(NODE_SETUP, node, { name: node, stage: 'joining' });
  cluster.addFact(MACHINE, node, { modules: { overlay: isUp ? 'loaded' : 'unknown' }, disks: [] });
  const active = isUp ? 'active' : 'inactive';
  cluster.addFact(UNIT_STATE, node, { node, unit: 'containerd', load: 'loaded', active, sub: '' });
  const log = cluster.openLog({ file: 'output', setting: 'paste', origin: { node } });
  log.add({ text }, 1);
  log.close();
  return reportOn(cluster).findings.map(({ cause }) => cause);
}

test.each([
  [
    'node/runtime-unavailable',
    "[preflight] WARNING: Couldn't create the interface used for talking to the container runtime: dial unix /var/run/containerd/containerd.sock: connect: no such file or directory",
  ],
  [
    'node/kernel-module-missing',
    'modprobe: FATAL: Module overlay not found in directory /lib/modules/6.1.0',
  ],
])('a line of start-up suggests %s only until the machine shows otherwise', (cause, line) => {
  expect(causesOf(line, false)).toContain(cause);
  expect(causesOf(line, true)).not.toContain(cause);
});
