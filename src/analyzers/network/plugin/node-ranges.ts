/** Nodes for which the cluster's pod range has no block left. */

import ipaddr from 'ipaddr.js';
import type { Check } from '../../../core/diagnosis/check.js';
import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { eventEvidence, eventsOf } from '../../../core/diagnosis/health/objects/events.js';
import { claimOf } from '../../../core/diagnosis/health/objects/trouble.js';
import { objectSubject, proven, type Observation } from '../../../core/diagnosis/observation.js';
import { textAt } from '../../../core/snapshot/fields.js';
import { NODE } from '../../../core/snapshot/kinds.js';
import { createdAt, isReady, type KubeObject } from '../../../core/snapshot/objects.js';
import type { Signal } from '../../../core/snapshot/signal.js';
import { counted } from '../../../core/support/wording.js';
import { pastMessages, withMessages } from '../../shared/consequences.js';
import { NETWORK_KINDS, pluginPodsByNode } from './agents.js';

const CAUSE = 'network/node-ranges-exhausted';
const FROM_ALLOCATOR = /CIDRNotAvailable|no remaining CIDRs/;

function blockOf({ body }: KubeObject): string | undefined {
  return textAt(body, 'spec.podCIDR');
}

/** The range that the blocks fill exactly, if they do. */
function filledRange(blocks: string[]): string | undefined {
  const bits = Math.log2(blocks.length);
  if (!Number.isInteger(bits) || !blocks.every((one) => ipaddr.IPv4.isValidCIDR(one)))
    return undefined;
  const ranges = blocks.map((block) => {
    const [address, size] = ipaddr.IPv4.parseCIDR(block);
    const prefix = Math.max(0, size - bits);
    return `${ipaddr.IPv4.networkAddressFromCIDR(`${address.toString()}/${prefix}`).toString()}/${prefix}`;
  });
  return new Set(ranges).size === 1 ? ranges[0] : undefined;
}

function judge(node: KubeObject, signals: Signal[], cluster: ClusterView): Observation[] {
  const event = eventsOf(node, cluster).findLast(({ reason }) => reason === 'CIDRNotAvailable');
  if (!event) return [];
  const blocks = cluster.objects(NODE).flatMap((one) => blockOf(one) ?? []);
  const range = filledRange(blocks);
  const held = `${range ? `${range} has` : 'it has only'} ${counted(blocks.length, 'block')}, which other nodes hold`;
  const summary = `The cluster's pod CIDR is used up, so ${node.name} gets no podCIDR: ${held}`;
  // A plugin that hands out addresses by itself, as Calico does, needs no block.
  const pods = pluginPodsByNode(cluster).get(node.name) ?? [];
  const works = isReady(node) && pods.every(isReady);
  const mayYetWork =
    cluster.isYoung(createdAt(node)) && pods.some(({ name }) => /calico|cilium/.test(name));
  const fault: Observation = {
    symptom: `Node ${node.name} has no pod range`,
    subject: objectSubject(node),
    evidence: [eventEvidence(event), claimOf(node, 'has no spec.podCIDR')],
    suspect: proven(CAUSE, summary),
    severity: works || mayYetWork ? 'warning' : 'error',
  };
  return withMessages(fault, signals);
}

const nodeRanges: Check = {
  id: 'network.node-ranges',
  reads: { kinds: NETWORK_KINDS },
  run(cluster) {
    const signals = cluster
      .sightings(CAUSE)
      .filter(({ last }) => FROM_ALLOCATOR.test(last.excerpt));
    const nodes = cluster.objects(NODE);
    if (signals.length === 0 || !cluster.hasAll(NODE) || nodes.some(({ partial }) => partial))
      return [];
    const lacking = nodes.filter((node) => !blockOf(node));
    if (lacking.length > 0)
      return lacking.flatMap((node, index) => judge(node, index === 0 ? signals : [], cluster));
    return pastMessages(signals, 'A node got no pod range', 'every node has one now');
  },
};

export default { checks: [nodeRanges] };
