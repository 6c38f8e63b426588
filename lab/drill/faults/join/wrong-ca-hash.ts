import type { Fault } from '../../fault.js';
import { failureOf, joinAgain } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

export default {
  truth: 'The join command carries the CA hash of an earlier cluster.',
  answers: ['join/ca-hash-mismatch'],
  consequences: ['node/kubelet-not-configured'],
  node: 'worker-2',
  hiddenFrom: 'cluster',
  age: 0,
  async cause(site) {
    const command = (await site.joinCommand()).replace(/sha256:\w+/, `sha256:${'5e'.repeat(32)}`);
    return failureOf(await newMachine(site, 'worker-2'), command);
  },
  fix: [{ run: /kubeadm token create/, on: 'cp-1' }],
  resume: (site) => joinAgain(site, 'worker-2'),
} satisfies Fault;
