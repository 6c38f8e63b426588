import type { Fault } from '../../fault.js';
import { hangingJoin, joinAgain } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

export default {
  truth: 'A machine joins with a token that has expired, and kubeadm is still waiting.',
  answers: ['join/token-invalid'],
  node: 'worker-2',
  hiddenFrom: 'cluster',
  age: 0,
  async cause(site) {
    const command = await site.plane.sh('kubeadm token create --ttl 2s --print-join-command');
    const machine = await newMachine(site, 'worker-2');
    await site.plane.until(`! kubeadm token list | grep ${/--token (\w+)/.exec(command)?.[1]}`);
    return hangingJoin(machine, command.trim());
  },
  fix: [{ run: /kubeadm token create/, on: 'cp-1' }],
  resume: (site) => joinAgain(site, 'worker-2'),
} satisfies Fault;
