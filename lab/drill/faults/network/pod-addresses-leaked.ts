import type { Fault } from '../../fault.js';
import { awaitEvent } from '../../props/pod-network.js';

export default {
  truth: 'Reservations of sandboxes that are gone hold every free pod address of the worker.',
  answers: ['network/pod-addresses-exhausted'],
  node: 'worker-1',
  age: 60,
  async cause(site) {
    await site.worker.sh(`cd /var/lib/cni/networks/bridge
      range=$(cut -d. -f1-3 last_reserved_ip.0)
      for host in $(seq 2 254); do
        [ -e $range.$host ] || printf '%064x\\r\\neth0' $host >$range.$host
      done
      touch -d '1 day ago' $range.*`);
    await site.kubectl('-n shop scale deployment/web --replicas=4');
    await awaitEvent(site, 'no IP addresses available');
  },
  fix: [{ run: /cni-leaked/, on: 'worker-1' }],
} satisfies Fault;
