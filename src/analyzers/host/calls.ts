import type { Check, Reading } from '../../core/diagnosis/check.js';
import { readRootsAsGo, type Certificate } from '../../core/pki/index.js';
import type { Fact } from '../../core/snapshot/facts.js';
import {
  JOIN_TARGET,
  SERVER_CONTACT,
  type JoinTarget,
  type ServerContact,
} from '../../core/snapshot/facts/host.js';
import { hostAndPort } from '../../core/support/addresses.js';
import { BALANCER_FACTS } from '../join/balancer.js';
import { factsOn, hostCheck, type HostView } from './host-check.js';

/** A program's way to its server, with what a handshake showed of it. */
export interface Call extends JoinTarget {
  /** The file that names the server. */
  source: string;
  endpoint: string;
  /** "the kubelet". */
  caller: string;
  /** By the way that the program takes. */
  contact?: Fact<ServerContact>;
  direct?: Fact<ServerContact>;
  chain: Certificate[];
}

const CALLERS = {
  kubelet: 'The kubelet',
  kubeadm: 'kubeadm join',
  k3s: 'K3s',
  rke2: 'RKE2',
  'rancher-system-agent': "Rancher's system-agent",
  planned: 'This machine',
};

function toCall({ source, data }: Fact<JoinTarget>, contacts: Fact<ServerContact>[]): Call {
  const { host, port, client, proxy } = data;
  const byWay = (isProxied: boolean) =>
    contacts.find(
      ({ data: seen }) => seen.host === host && seen.port === port && seen.isProxied === isProxied,
    );
  const contact = byWay(proxy !== undefined);
  return {
    ...data,
    source,
    endpoint: hostAndPort(host, port),
    caller: CALLERS[client],
    contact,
    direct: byWay(false),
    chain: readRootsAsGo(contact?.data.chain.join('\n') ?? ''),
  };
}

/** Once they have joined, K3s and RKE2 know every server, and a cluster runs without Rancher. */
function blocksNode({ client }: Call, { stage, complaints }: HostView): boolean {
  if (client === 'planned' || client === 'kubelet' || stage === 'joining') return true;
  const isCutOff = complaints.some(({ data }) => data.about === 'contact');
  return isCutOff && client !== 'rancher-system-agent';
}

export function callCheck(
  id: string,
  judge: (call: Call, host: HostView) => Reading | undefined,
): Check {
  function* judgeCalls(host: HostView): Iterable<Reading> {
    const contacts = factsOn(host, SERVER_CONTACT);
    for (const call of factsOn(host, JOIN_TARGET).map((target) => toCall(target, contacts))) {
      const reading = judge(call, host);
      if (!reading) continue;
      yield {
        severity: blocksNode(call, host) ? 'error' : 'warning',
        scope: { endpoint: call.host },
        placeholders: { port: String(call.port), name: call.serverName ?? call.host },
        ...reading,
      };
    }
  }
  return hostCheck(id, judgeCalls, { facts: [JOIN_TARGET, SERVER_CONTACT, ...BALANCER_FACTS] });
}
