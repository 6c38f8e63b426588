import type { Fault } from '../../fault.js';
import { awaitLogLine, manifestOf } from '../../props/static-pods.js';

const [RIGHT, WRONG] = ['https://127.0.0.1:2379', 'https://127.0.0.1:2397'];

export default {
  truth: "The port in the API server's --etcd-servers is mistyped. etcd is fine.",
  answers: ['etcd/wrong-address'],
  consequences: ['control-plane/api-server-down'],
  node: 'cp-1',
  age: 60,
  async cause({ plane }) {
    await plane.edit(manifestOf('kube-apiserver'), RIGHT, WRONG);
    await awaitLogLine(plane, 'kube-apiserver', ':2397');
  },
  fix: [
    {
      follow: /--etcd-servers/,
      byHand: ({ plane }) => plane.edit(manifestOf('kube-apiserver'), WRONG, RIGHT),
    },
  ],
} satisfies Fault;
