import type { Fault } from '../../fault.js';
import { nodeIsSilent } from '../../props/joining.js';

const DROP_IN = '/etc/systemd/system/kubelet.service.d/proxy.conf';
const PROXY = '[Service]\nEnvironment=HTTPS_PROXY=http://proxy.lab.test:3128\n';
const NO_PROXY =
  'localhost,127.0.0.1,192.168.77.0/24,10.244.0.0/16,10.96.0.0/12,.svc,.cluster.local';
const RESTART = 'systemctl daemon-reload; systemctl restart kubelet';

export default {
  truth: "A worker's kubelet is given the company's proxy, and no NO_PROXY.",
  answers: ['network/no-proxy-missing'],
  node: 'worker-1',
  age: 60,
  async cause(site) {
    await site.gateway.sh('systemctl start squid');
    await site.worker.write(DROP_IN, PROXY);
    await site.worker.sh(RESTART);
    await nodeIsSilent(site, 'worker-1');
  },
  fix: [
    {
      follow: /to NO_PROXY/,
      async byHand({ worker }) {
        await worker.write(DROP_IN, `${PROXY}Environment=NO_PROXY=${NO_PROXY},api.lab.test\n`);
        await worker.sh(RESTART);
      },
    },
  ],
} satisfies Fault;
