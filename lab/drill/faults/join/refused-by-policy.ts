import type { Fault } from '../../fault.js';
import { failedJoin, nodeIsReady } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

const apiVersion = 'admissionregistration.k8s.io/v1';
const metadata = { name: 'nodes-need-a-rack' };
const NEW_NODES = {
  apiGroups: [''],
  apiVersions: ['v1'],
  operations: ['CREATE'],
  resources: ['nodes'],
};

const POLICY = {
  apiVersion,
  kind: 'ValidatingAdmissionPolicy',
  metadata,
  spec: {
    matchConstraints: { resourceRules: [NEW_NODES] },
    validations: [{ expression: "'rack' in object.metadata.labels", message: 'a rack is needed' }],
  },
};
const BINDING = {
  apiVersion,
  kind: 'ValidatingAdmissionPolicyBinding',
  metadata,
  spec: { policyName: metadata.name, validationActions: ['Deny'] },
};

export default {
  truth: 'An admission policy refuses new Nodes that lack a label, so a kubelet cannot register.',
  answers: ['admission/node-refused'],
  consequences: ['admission/webhook-denies'],
  node: 'worker-2',
  age: 60,
  async cause(site) {
    await site.apply(POLICY, BINDING);
    const machine = await newMachine(site, 'worker-2');
    return failedJoin(machine, await site.joinCommand());
  },
  fix: [
    {
      follow: /--node-labels/,
      byHand: (site) =>
        site.machine('worker-2')
          .sh(`echo KUBELET_EXTRA_ARGS=--node-labels=rack=a >/etc/default/kubelet
          systemctl restart kubelet`),
    },
  ],
  resume: (site) => nodeIsReady(site, 'worker-2'),
} satisfies Fault;
