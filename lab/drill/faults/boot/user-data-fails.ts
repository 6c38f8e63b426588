import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Fault } from '../../fault.js';
import { awaitCondition } from '../../props/node-states.js';

const userData = (joinCommand: string, isDeferred: boolean) => `#cloud-config
users: [{ name: deploy }]
write_files:
  - { path: /etc/deploy.conf, owner: 'deploy:deploy', content: 'site=lab', defer: ${isDeferred} }
  - { path: /usr/local/bin/join-cluster, permissions: '0755', content: '${joinCommand}' }
runcmd: [/usr/local/bin/join-cluster]
`;

export default {
  truth:
    "A new machine's user data gives a file to a user that does not exist yet, so it never joins.",
  answers: ['boot/cloud-init-failed'],
  hiddenFrom: 'cluster',
  consequences: ['node/kubelet-not-configured'],
  node: 'worker-2',
  age: 5,
  async cause(site) {
    const machine = await site.addMachine('worker-2', {
      userData: userData(await site.joinCommand(), false),
    });
    await machine.until('test -e /run/cloud-init/result.json');
  },
  fix: [
    {
      follow: /make a new machine.*defer: true/s,
      async byHand(site) {
        const old = site.machine('worker-2');
        await old.powerOff();
        await rm(old.disk, { recursive: true });
        await site.addMachine('worker-2', { userData: userData(await site.joinCommand(), true) });
        // The new machine has a new host key.
        await rm(join(site.workstation.folder, 'known_hosts'));
      },
    },
  ],
  resume: (site) => awaitCondition(site, 'worker-2', 'Ready'),
} satisfies Fault;
