import { TOOLS_IMAGE } from '../../../site/registry.js';
import type { Bustle } from '../../fault.js';
import { addBudget, application } from '../../props/drains.js';

export default {
  truth: 'Applications crash, lack images, room and quota, and a worker is only cordoned.',
  node: 'worker-1',
  async start(site) {
    await site.apply(
      application('crashes', { command: ['sh', '-c', 'curl -sS http://127.0.0.1:5432'] }),
      application('no-image', { image: 'registry.lab.test/shop:latset' }),
      application('too-large', { resources: { requests: { cpu: '64' } } }),
      application('no-secret', { envFrom: [{ secretRef: { name: 'absent' } }] }),
      application('unready', { readinessProbe: { tcpSocket: { port: 80 } } }),
      application('well'),
    );
    await site.plane.sh(`kubectl -n shop create job migrate --image=${TOOLS_IMAGE} -- false
      kubectl create namespace team
      kubectl -n team create quota tight --hard=pods=1
      kubectl -n team create deployment many --replicas=3 --image=${TOOLS_IMAGE} -- sleep 86400
      kubectl -n shop rollout status deployment/well --timeout=200s`);
    await addBudget(site, 'web', 'web', '--min-available=2');
    await site.kubectl('cordon worker-1');
  },
} satisfies Bustle;
