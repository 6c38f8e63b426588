import type { Fault } from '../../fault.js';
import { awaitWarning, forcePull } from '../../props/node-states.js';

export default {
  truth: 'containerd on a worker pulls through squid, which is stopped.',
  answers: ['network/proxy-unreachable'],
  node: 'worker-1',
  age: 60,
  async cause(site) {
    await site.worker.write(
      '/etc/systemd/system/containerd.service.d/proxy.conf',
      '[Service]\nEnvironment=HTTPS_PROXY=http://proxy.lab.test:3128\n',
    );
    await site.worker.sh('systemctl daemon-reload; systemctl restart containerd');
    await forcePull(site, 'worker-1');
    await awaitWarning(site, 'proxyconnect');
  },
  fix: [
    { follow: /start the proxy/, byHand: ({ gateway }) => gateway.sh('systemctl start squid') },
  ],
} satisfies Fault;
