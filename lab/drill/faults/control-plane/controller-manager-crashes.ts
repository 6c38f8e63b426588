import type { Fault } from '../../fault.js';
import { awaitLogLine, manifestOf } from '../../props/static-pods.js';

const [RIGHT, WRONG] = [
  'signing-key-file=/etc/kubernetes/pki/ca.key',
  'signing-key-file=/etc/kubernetes/pki/ca-key.pem',
];

export default {
  truth:
    'The controller manager is pointed at a signing key that does not exist, and a node joins.',
  answers: ['node/file-missing'],
  consequences: ['control-plane/controller-manager-down', 'csr/signer-not-issuing'],
  node: 'cp-1',
  age: 45,
  async cause(site) {
    const join = await site.joinCommand();
    const machine = await site.addMachine('worker-2');
    await site.plane.edit(manifestOf('kube-controller-manager'), RIGHT, WRONG);
    await awaitLogLine(site.plane, 'kube-controller-manager', 'ca-key.pem: no such file');
    await machine.attempt(`timeout 40 ${join}`);
  },
  fix: [
    {
      follow: /correct the setting that names it/,
      byHand: ({ plane }) => plane.edit(manifestOf('kube-controller-manager'), WRONG, RIGHT),
    },
  ],
} satisfies Fault;
