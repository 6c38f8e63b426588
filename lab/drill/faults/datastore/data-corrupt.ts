import type { Fault } from '../../fault.js';
import { awaitLogLine, ETCDCTL, startPod, stopPod } from '../../props/static-pods.js';

export default {
  truth: "The start of etcd's database file was lost on the disk. There is a snapshot.",
  answers: ['etcd/data-corrupt'],
  consequences: ['etcd/not-running', 'control-plane/api-server-down'],
  node: 'cp-1',
  age: 60,
  async cause({ plane }) {
    await plane.sh(`${ETCDCTL} snapshot save /root/backup.db`);
    await stopPod(plane, 'etcd');
    await plane.sh('dd if=/dev/zero of=/var/lib/etcd/member/snap/db bs=4k count=2 conv=notrunc');
    await startPod(plane, 'etcd');
    await awaitLogLine(plane, 'etcd', 'invalid database');
  },
  fix: [
    {
      run: /snapshot restore <snapshot>/,
      on: 'cp-1',
      fill: () => ({ snapshot: '/root/backup.db' }),
    },
  ],
} satisfies Fault;
