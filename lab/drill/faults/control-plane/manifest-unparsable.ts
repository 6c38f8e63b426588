import type { Fault } from '../../fault.js';
import { manifestOf } from '../../props/static-pods.js';

const [RIGHT, WRONG] = ['    - --allow-privileged', '\t- --allow-privileged'];

export default {
  truth: "An editor put a tab into the API server's manifest, and the node was restarted.",
  answers: ['config/invalid-static-pod-manifest'],
  consequences: ['control-plane/api-server-down'],
  node: 'cp-1',
  age: 45,
  async cause({ plane }) {
    await plane.edit(manifestOf('kube-apiserver'), RIGHT, WRONG);
    await plane.reboot();
    await plane.until('journalctl -b -u kubelet | grep "parse as pod"');
  },
  fix: [
    {
      follow: /Correct the file/,
      byHand: ({ plane }) => plane.edit(manifestOf('kube-apiserver'), WRONG, RIGHT),
    },
  ],
} satisfies Fault;
