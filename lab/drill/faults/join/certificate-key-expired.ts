import type { Fault } from '../../fault.js';
import { failureOf, joinAgain } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

/** The Secret belongs to a token of two hours, and goes when the token cleaner deletes that. */
const EXPIRE = `owner=$(kubectl -n kube-system get secret kubeadm-certs -o jsonpath={..ownerReferences[0].name})
  kubectl -n kube-system delete secret $owner
  kubectl -n kube-system wait --for=delete secret/kubeadm-certs --timeout=120s`;

export default {
  truth: 'A second control-plane node joins with a certificate key whose upload has expired.',
  answers: ['join/certificates-not-shared'],
  consequences: ['node/kubelet-not-configured'],
  node: 'cp-2',
  hiddenFrom: 'cluster',
  age: 0,
  async cause(site) {
    const command = await site.joinCommand('control-plane');
    await site.plane.sh(EXPIRE);
    return failureOf(await newMachine(site, 'cp-2'), command);
  },
  fix: [{ run: /upload-certs/, on: 'cp-1' }],
  resume: (site) => joinAgain(site, 'cp-2', 'control-plane'),
} satisfies Fault;
