import type { Reading } from '../../core/diagnosis/check.js';
import { likely, possible, proven, type Blame } from '../../core/diagnosis/observation.js';
import { API_SERVER } from '../../core/snapshot/facts/probes.js';
import { dialledAt, isLoopback, rangeOf } from '../../core/support/addresses.js';
import { formatDuration } from '../../core/support/time.js';
import { stopsApi } from '../control-plane/outage.js';
import { blameForClosing } from '../join/balancer.js';
import { HARMFUL_SKEW, NOTICEABLE_SKEW } from '../shared/requirements.js';
import { callCheck, type Call } from './calls.js';
import { note, type HostView } from './host-check.js';

const PRIVATE_RANGES = ['private', 'uniqueLocal', 'carrierGradeNat'];
const API_PORT = 6443;
const UNANSWERED = ['refused', 'closed', 'timeout', 'handshake-timeout'];

function proxyIsInTheWay({ contact, direct }: Call): boolean {
  return !!contact?.data.failure && !!direct && !direct.data.failure;
}

/** Whether the same address answered the machine on which unstick runs. */
function answersOthers({ host, port }: Call, { cluster }: HostView): boolean {
  if (isLoopback(host)) return false;
  const reached = cluster.facts(API_SERVER).map(({ data }) => dialledAt(data.server));
  return reached.some((server) => server?.host === host && server.port === port);
}

function blameFor(kind: string, call: Call, view: HostView): Blame {
  const { caller, host, endpoint } = call;
  const { machine, name } = view;
  if (call.proxy) return { shows: 'server-fails-through-proxy' };
  if (kind === 'dns') {
    const why = machine.nameservers?.length === 0 ? ': /etc/resolv.conf names no server' : '';
    const suspect = likely('network/dns-failure', `${caller} cannot resolve ${host}${why}`);
    return { suspect, shows: 'server-name-unknown' };
  }
  if (kind === 'plain-http' || kind === 'not-tls') {
    const summary = `${caller} calls ${endpoint}, which does not speak TLS`;
    return { suspect: likely('join/wrong-server-address', summary) };
  }
  if (kind === 'closed' && call.client !== 'rancher-system-agent')
    return blameForClosing(endpoint, view.cluster);
  const failedToConnect = ['refused', 'unreachable', 'connect-timeout'].includes(kind);
  if (answersOthers(call, view) && machine.hasDefaultRoute !== false && failedToConnect) {
    const summary = `${endpoint} answers other machines, but not ${name}: a firewall on one of the two, or between them, blocks it`;
    return { suspect: likely('network/port-blocked', summary), shows: 'server-silent' };
  }
  if (kind === 'refused') return { shows: 'server-port-closed' };
  if (kind === 'handshake-timeout') return { shows: 'server-handshake-stalls' };
  const suspect = machine.hasDefaultRoute === false ? possible('network/vm-no-egress') : undefined;
  return { suspect, shows: 'server-silent' };
}

const unreachable = callCheck('server-unreachable', (call, host) => {
  const { contact, caller, endpoint } = call;
  if (!contact?.data.failure || proxyIsInTheWay(call)) return undefined;
  const { kind, message } = contact.data.failure;
  return {
    symptom: `${caller} cannot reach ${endpoint}`,
    evidence: [
      { source: contact.source, excerpt: message },
      { source: call.source, excerpt: `names ${endpoint}` },
    ],
    ...blameFor(kind, call, host),
    followsFrom: UNANSWERED.includes(kind) ? stopsApi : undefined,
  };
});

const proxied = callCheck('proxied', (call, { isWorking }): Reading | undefined => {
  const { proxy, caller, endpoint, host, contact } = call;
  if (!proxy) return undefined;
  const symptom = `${caller} calls ${endpoint} through the proxy ${proxy.host}`;
  const evidence = [
    { source: proxy.source, excerpt: `sets HTTPS_PROXY, and NO_PROXY does not cover ${host}` },
  ];
  if (contact?.data.failure && proxyIsInTheWay(call)) {
    const summary = `${symptom}, which fails, although the server answers directly`;
    evidence.push({ source: contact.source, excerpt: contact.data.failure.message });
    return { symptom, evidence, suspect: proven('network/no-proxy-missing', summary) };
  }
  const isPrivate = PRIVATE_RANGES.includes(rangeOf(host) ?? '');
  if (contact || isWorking || !isPrivate) return undefined;
  const summary = `${symptom}, although that address is private`;
  return {
    symptom,
    evidence,
    severity: 'warning',
    suspect: likely('network/no-proxy-missing', summary),
  };
});

const rke2AtApiPort = callCheck('rke2-at-api-port', (call, { distribution, isWorking }) => {
  const { client, port, chain, endpoint, source } = call;
  const joinsRke2 = client === 'rke2' || (client === 'planned' && distribution === 'rke2');
  if (!joinsRke2 || port !== API_PORT || isWorking || call.isSecondPort) return undefined;
  // A load balancer may lead from this port to the right one.
  const answerer = chain[0]?.subject.commonName;
  if (answerer && answerer !== 'kube-apiserver') return undefined;
  const summary = `RKE2 is pointed at ${endpoint}, the API server's port, but nodes join on 9345`;
  return {
    symptom: 'RKE2 asks the API server for what only the supervisor has',
    evidence: [{ source, excerpt: `names ${endpoint}` }],
    suspect: (answerer ? proven : likely)('join/wrong-server-address', summary),
  };
});

const clock = callCheck('clock', ({ contact, endpoint }, { name, isPlanned }) => {
  if (!contact || contact.data.failure) return undefined;
  const ahead = contact.data.clockAhead;
  if (ahead === undefined)
    return isPlanned ? note(`Clock: not compared, as ${endpoint} told no time`) : undefined;
  if (Math.abs(ahead) < NOTICEABLE_SKEW) {
    return isPlanned
      ? note(`Clock: differs from that of ${endpoint} by ${formatDuration(ahead)}`)
      : undefined;
  }
  const offset = `${formatDuration(ahead)} ${ahead > 0 ? 'behind' : 'ahead of'}`;
  return {
    symptom: `The clocks of ${name} and ${endpoint} disagree`,
    // A node that is behind finds its own new certificate not yet valid.
    ...(ahead < HARMFUL_SKEW && { severity: 'warning' }),
    evidence: [
      { source: contact.source, excerpt: `This machine is ${offset} the Date of the answer` },
    ],
    suspect: proven('node/clock-skew', `The clock of ${name} is ${offset} that of ${endpoint}`),
  };
});

export default { checks: [unreachable, proxied, rke2AtApiPort, clock] };
