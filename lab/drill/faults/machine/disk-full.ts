import type { Fault } from '../../fault.js';
import { awaitCondition } from '../../props/node-states.js';

const DUMP = '/var/lib/kubelet/heap.dump';
/** The usual threshold, without the five minutes for which the taint would outlast the fix. */
const EVICTION = '--eviction-hard=nodefs.available<10% --eviction-pressure-transition-period=20s';

export default {
  truth: "A forgotten dump fills the volume of a worker's /var/lib/kubelet.",
  answers: ['node/disk-full'],
  node: 'worker-2',
  age: 60,
  async cause(site) {
    const machine = await site.addMachine('worker-2');
    await machine.edit('/etc/default/kubelet', '=', `="${EVICTION}"`);
    await machine.sh('mount --mkdir -t tmpfs -o size=32m tmpfs /var/lib/kubelet');
    await machine.sh(await site.joinCommand());
    await awaitCondition(site, 'worker-2', 'Ready');
    await machine.attempt(`head -c 32M /dev/zero >${DUMP}`);
    await awaitCondition(site, 'worker-2', 'DiskPressure');
  },
  fix: [
    {
      follow: /what takes the space/i,
      byHand: (site) => site.machine('worker-2').sh(`rm ${DUMP}`),
    },
  ],
} satisfies Fault;
