import type { Fault } from '../../fault.js';
import { awaitWarning, forcePull } from '../../props/node-states.js';

export default {
  truth: "The company's registry is stopped when a worker has to pull kube-proxy.",
  answers: ['registry/not-running'],
  node: 'worker-1',
  age: 60,
  async cause(site) {
    await site.gateway.sh('systemctl stop docker-registry');
    await forcePull(site, 'worker-1');
    await awaitWarning(site, 'connection refused');
  },
  fix: [
    {
      follow: /Start the registry/,
      byHand: ({ gateway }) => gateway.sh('systemctl start docker-registry'),
    },
  ],
} satisfies Fault;
