import type { Fault } from '../../fault.js';
import { awaitCondition, CONTAINERD_CONFIG } from '../../props/node-states.js';

const TWICE = `
[plugins."io.containerd.grpc.v1.cri".registry]
  config_path = "/etc/docker/certs.d"
`;

export default {
  truth: "A table is appended to containerd's config.toml that it has already, so it cannot start.",
  answers: ['config/invalid-runtime-config'],
  consequences: ['node/runtime-unavailable'],
  node: 'worker-1',
  age: 40,
  async cause(site) {
    await site.worker.sh(`cat >>${CONTAINERD_CONFIG}`, TWICE);
    await site.worker.attempt('systemctl restart containerd');
    await awaitCondition(site, 'worker-1', 'Ready=False');
  },
  fix: [
    {
      follow: /A table may appear only once/,
      byHand: ({ worker }) => worker.edit(CONTAINERD_CONFIG, TWICE, ''),
    },
    { run: /systemctl restart containerd/, on: 'worker-1' },
  ],
} satisfies Fault;
