import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { likely, nodeSubject } from '../../core/diagnosis/observation.js';
import { EVENT, NODE } from '../../core/snapshot/kinds.js';
import { toEvent, type KubeEvent } from '../../core/snapshot/objects/events.js';
import { heartbeatsOf } from '../../core/snapshot/objects/nodes.js';
import { groupBy } from '../../core/support/collections.js';
import { step } from '../../core/support/steps.js';
import { MINUTE, SECOND } from '../../core/support/time.js';

/** A kubelet that repeats itself soon gets only one event through in five minutes. */
const REPORTED_WITHIN = 30 * MINUTE;
/** Rivals correct the Node every ten seconds. Alone, a kubelet writes it every five minutes. */
const REWRITTEN_WITHIN = 25 * SECOND;

const FIX = [
  'Find the two machines: the address of the Node changes between theirs. Keep the one that was there first.',
  step(
    'On the copy only. This erases its credentials, and on a control plane node its CA keys and etcd data, perhaps the last copy',
    'sudo kubeadm reset --force',
  ),
  step(
    'Give the copy a name of its own, and join it again',
    'sudo hostnamectl set-hostname <new-name>',
  ),
];

/** After a real reboot the earlier boot id never comes back. */
function alternate({ message, first = 0, last = 0 }: KubeEvent, other: KubeEvent): boolean {
  const otherFirst = other.first ?? Infinity;
  return message !== other.message && first < otherFirst && otherFirst < last;
}

function isRewritten(name: string, cluster: ClusterView): boolean {
  const node = cluster.object(NODE, name);
  return !!node && cluster.now - Math.max(0, ...heartbeatsOf(node)) < REWRITTEN_WITHIN;
}

const RIVAL_KUBELETS: Check = {
  id: 'join.rival-kubelets',
  reads: { kinds: [EVENT, NODE] },
  *run(cluster) {
    const reboots = cluster
      .objects(EVENT)
      .filter(({ body }) => body.reason === 'Rebooted')
      .map(toEvent)
      .filter(({ last = 0 }) => cluster.now - last < REPORTED_WITHIN);
    for (const [name = '', events] of groupBy(reboots, ({ about }) => about.name)) {
      if (!events.some((event) => events.some((other) => alternate(event, other)))) continue;
      const summary = `Two machines run a kubelet as ${name}: the Node's boot id changes back and forth`;
      yield {
        symptom: `Node ${name} keeps changing its boot id`,
        subject: nodeSubject(name),
        evidence: events.map(({ source, message, count }) => ({
          source,
          excerpt: `${message} (x${count ?? 1})`,
        })),
        suspect: likely('join/duplicate-node-name', summary, { fix: FIX }),
        contradictedBy: isRewritten(name, cluster) ? undefined : `${name} is no longer rewritten`,
      };
    }
  },
};

export default { checks: [RIVAL_KUBELETS] };
