import type { Bustle } from '../../fault.js';

export default {
  truth: 'containerd and the kubelets have just restarted, and kube-proxy and CoreDNS roll out.',
  node: 'worker-1',
  age: 3,
  async start(site) {
    for (const node of site.nodes) await node.sh('systemctl restart containerd kubelet');
    await site.kubectl('-n kube-system rollout restart daemonset/kube-proxy deployment/coredns');
  },
} satisfies Bustle;
