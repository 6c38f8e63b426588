import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { shortName } from '../../core/diagnosis/health/machines.js';
import type { HealthCheck, UnreadNode } from '../../core/diagnosis/health/sign.js';
import { nodeSubject, objectSubject } from '../../core/diagnosis/observation.js';
import { NODE_SETUP } from '../../core/snapshot/facts/host.js';
import { textAt } from '../../core/snapshot/fields.js';
import { CSR, NODE } from '../../core/snapshot/kinds.js';
import { isReady, type KubeObject } from '../../core/snapshot/objects.js';
import { addressOfType } from '../../core/snapshot/objects/nodes.js';
import { isAddress, isLinkLocal } from '../../core/support/addresses.js';
import { classifyRequest, decodeRequest } from '../kubelet/csr/classify.js';
import { MACHINE, OPENSHIFT_MACHINE } from '../shared/cluster-api/kinds.js';
import { nodeNameOf } from '../shared/cluster-api/machine-fields.js';

const WITHOUT_SH = /talos|bottlerocket|windows/i;
const HOST_NAME = /^[a-z\d][a-z\d.-]*$/i;

type Candidate = Omit<UnreadNode, 'type' | 'address'> & { addresses: (string | undefined)[] };

function hasSsh(object: KubeObject): boolean {
  const paths = ['status.nodeInfo.osImage', 'spec.bootstrap.configRef.kind'];
  return !paths.some((path) => WITHOUT_SH.test(textAt(object.body, path) ?? ''));
}

/** The one that is most often within a user's reach first. */
function addressesOf(object: KubeObject): Candidate['addresses'] {
  const types = ['ExternalIP', 'InternalIP', 'InternalDNS', 'Hostname'];
  return types.map((type) => addressOfType(object, type));
}

function* candidatesIn(cluster: ClusterView): Iterable<Candidate> {
  const nodes = cluster.objects(NODE);
  for (const node of nodes.filter((each) => !isReady(each) && hasSsh(each)))
    yield { subject: objectSubject(node), addresses: [...addressesOf(node), node.name] };

  for (const machine of [...cluster.objects(MACHINE), ...cluster.objects(OPENSHIFT_MACHINE)]) {
    if (nodeNameOf(machine) || !hasSsh(machine)) continue;
    yield { subject: objectSubject(machine), addresses: addressesOf(machine) };
  }

  // A machine that has no Node yet is taken to be like those that have.
  if (nodes.length > 0 && !nodes.some(hasSsh)) return;
  for (const request of cluster.objects(CSR).map(classifyRequest)) {
    if (request?.state !== 'pending' || !request.node || cluster.object(NODE, request.node))
      continue;
    const claimed = decodeRequest(request.object)?.ipAddresses ?? [];
    yield { subject: nodeSubject(request.node), addresses: [...claimed, request.node] };
  }
}

/** The cluster's word becomes part of a command, so it must be no more than an address. */
function isUsable(address = ''): boolean {
  return isAddress(address) ? !isLinkLocal(address) : HOST_NAME.test(address);
}

const UNREAD_NODES: HealthCheck = {
  id: 'nodes.unread',
  reads: { kinds: [NODE, MACHINE, OPENSHIFT_MACHINE, CSR], facts: [NODE_SETUP] },
  *run(cluster) {
    if (cluster.input !== 'live') return;
    const read = cluster
      .allClusters()
      .flatMap((each) => each.facts(NODE_SETUP))
      .flatMap(({ data }) => [shortName(data.name), ...(data.addresses ?? [])]);
    for (const { subject, addresses } of candidatesIn(cluster)) {
      const address = addresses.find(isUsable);
      const wasRead = [subject.name, ...addresses].some(
        (name) => name && read.includes(shortName(name)),
      );
      if (address && !wasRead) yield { type: 'unread-node', subject, address };
    }
  },
};

export default { health: [UNREAD_NODES] };
