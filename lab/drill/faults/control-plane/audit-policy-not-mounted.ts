import type { Fault } from '../../fault.js';
import { addFlag, awaitLogLine, manifestOf } from '../../props/static-pods.js';

const POLICY = '/etc/kubernetes/audit-policy.yaml';
const RULES = 'apiVersion: audit.k8s.io/v1\nkind: Policy\nrules: [{ level: None }]\n';
const MOUNT = `    volumeMounts:\n    - { name: audit, mountPath: ${POLICY} }\n`;
const VOLUME = `  volumes:\n  - { name: audit, hostPath: { path: ${POLICY} } }\n`;

export default {
  truth: "The audit policy is on the node, and is not mounted into the API server's pod.",
  answers: ['config/invalid-api-server-file'],
  consequences: ['control-plane/api-server-down'],
  node: 'cp-1',
  age: 30,
  async cause({ plane }) {
    await plane.write(POLICY, RULES);
    await addFlag(plane, 'kube-apiserver', `--audit-policy-file=${POLICY}`);
    await awaitLogLine(plane, 'kube-apiserver', 'loading audit policy');
  },
  fix: [
    {
      follow: /add a hostPath volume and a volumeMount/,
      async byHand({ plane }) {
        await plane.edit(manifestOf('kube-apiserver'), '  volumes:\n', VOLUME);
        await plane.edit(manifestOf('kube-apiserver'), '    volumeMounts:\n', MOUNT);
      },
    },
  ],
} satisfies Fault;
