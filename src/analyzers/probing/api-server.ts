import type { Check, Reading } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { blameFor } from '../../core/diagnosis/links/observations.js';
import { likely, possible, type Suspect } from '../../core/diagnosis/observation.js';
import { coversName, shortName, verifyChain } from '../../core/pki/index.js';
import {
  API_SERVER_FAILURE,
  API_SERVER_READINESS,
  GIVES_NO_OBJECT,
  type ApiServerFailure,
} from '../../core/snapshot/facts/probes.js';
import { formatTime } from '../../core/support/time.js';
import { stopsApi } from '../control-plane/outage.js';
import { readingOfServer } from '../control-plane/steps.js';
import { BALANCER_FACTS, blameForClosing } from '../join/balancer.js';
import { chainFrom } from '../shared/chains.js';

const LOOKUP_FAILURES = ['ENOTFOUND', 'EAI_AGAIN', 'EAI_FAIL'];
const OWN_NAME = 'kubernetes.default.svc';

/** The catalogue speaks of a node that joins. Here it is the kubeconfig that names the address. */
const WRONG_ADDRESS: Partial<Suspect> = {
  system: 'kubeconfig',
  confirm: ['kubectl config view --minify'],
  fix: [
    "Correct the scheme, host, port and path of the kubeconfig's server, or get a new kubeconfig.",
  ],
};

function untrusted(access: ApiServerFailure, now: number): Reading {
  const symptom = `The certificate of the API server ${access.server} is not trusted`;
  const [chain, roots] = [chainFrom(access.chain), chainFrom(access.roots)];
  const verdict = verifyChain({ chain, roots, name: access.serverName, at: now });
  const next = ['unstick trust'];
  if (chain.length === 0 || verdict.trusted) return { symptom, next };

  const anchor = access.usesSystemRoots ? "this machine's roots" : "the kubeconfig's CA";
  const summary = `${symptom} by ${anchor}: ${verdict.explanation.replace(/\.$/, '')}`;
  const evidence = [{ source: `handshake with ${access.server}`, excerpt: verdict.goError }];
  const [leaf] = chain;
  // A cluster's own CA signs this certificate directly, so no intermediate is missing.
  if (verdict.reason === 'unknown-issuer' && leaf && coversName(leaf, OWN_NAME)) {
    const remark = `${symptom} by ${anchor}: the cluster's CA is "${shortName(leaf.issuer)}"`;
    return { symptom, suspect: likely('tls/unknown-authority', remark), evidence, next };
  }
  return { symptom, ...blameFor(verdict, summary), evidence, next };
}

function unreachable(access: ApiServerFailure, cluster: ClusterView): Reading {
  const { server, code = '', proxy, failure } = access;
  const symptom = `The API server ${server} cannot be reached`;
  if (LOOKUP_FAILURES.includes(code)) {
    const name = proxy ?? new URL(server).hostname;
    const summary = `${symptom}: this machine cannot resolve ${name}`;
    return { symptom, suspect: likely('network/dns-failure', summary) };
  }
  const next = [readingOfServer(server)];
  const confirm = [...next, 'kubectl config view --minify'];
  if (code === GIVES_NO_OBJECT) {
    const hangs = `The API server ${server} answers, but gives no object`;
    const suspect = possible('etcd/not-running', `${hangs}, as when etcd is down`, {
      confirm: next,
    });
    return { symptom: hangs, suspect, shows: 'etcd-check-fails', followsFrom: stopsApi, next };
  }
  if (code === 'ECONNREFUSED' && !proxy) {
    const summary = `The API server is down, or ${server} is not its address: nothing listens there`;
    const suspect = possible('control-plane/api-server-down', summary, { confirm });
    return {
      symptom,
      suspect,
      shows: 'api-server-not-listening',
      follows: 'server-port-closed',
      followsFrom: stopsApi,
      next,
    };
  }
  if (code === 'ECONNRESET' && !proxy)
    return { symptom, ...blameForClosing(server, cluster), next };
  const state =
    failure.kind === 'timeout' ? 'it does not answer' : 'it is down, or the way to it is closed';
  const cause = proxy ? 'network/no-proxy-missing' : 'network/port-blocked';
  const suspect = possible(cause, `${symptom}: ${state}`, { confirm });
  return { symptom, suspect, shows: 'server-silent', followsFrom: stopsApi, next };
}

function notLoggedIn(
  { server, clientCertificateEnds: ends }: ApiServerFailure,
  now: number,
): Reading {
  const symptom = `The kubeconfig cannot log in to the API server ${server}`;
  if (ends === undefined || ends >= now) return { symptom, shows: 'own-login-refused' };
  return { symptom, shows: 'own-login-expired', placeholders: { server, date: formatTime(ends) } };
}

function interpret(access: ApiServerFailure, cluster: ClusterView): Reading {
  const { now } = cluster;
  const { server, failure } = access;
  if (failure.kind === 'untrusted') return untrusted(access, now);
  if (['unreachable', 'timeout'].includes(failure.kind)) return unreachable(access, cluster);
  if (['unauthorized', 'no-credentials'].includes(failure.kind)) return notLoggedIn(access, now);
  if (['malformed', 'not-found', 'rejected'].includes(failure.kind)) {
    const symptom = `${server} answers, but not as an API server does`;
    return { symptom, suspect: likely('join/wrong-server-address', symptom, WRONG_ADDRESS) };
  }
  return { symptom: `The API server ${server} is failing`, next: [readingOfServer(server)] };
}

/** An API server that cannot be reached, trusted or logged in to is itself the diagnosis. */
const API_SERVER_CHECK: Check = {
  id: 'live.api-server',
  reads: { facts: [API_SERVER_FAILURE, API_SERVER_READINESS, ...BALANCER_FACTS] },
  *run(cluster) {
    // It was reached, and has said itself what fails.
    if (cluster.facts(API_SERVER_READINESS).some(({ data }) => data.failed.length > 0)) return;
    for (const { source, data } of cluster.facts(API_SERVER_FAILURE)) {
      const { hostname, port, protocol } = new URL(data.server);
      const endpoint = { host: hostname, port: port || (protocol === 'http:' ? '80' : '443') };
      const reading = interpret(data, cluster);
      yield {
        ...reading,
        subject: { kind: 'Endpoint', name: `${endpoint.host}:${endpoint.port}` },
        evidence: reading.evidence ?? [{ source, excerpt: data.failure.message }],
        scope: { endpoint: hostname },
        placeholders: { ...endpoint, name: data.serverName, ...reading.placeholders },
      };
    }
  },
};

export default { checks: [API_SERVER_CHECK] };
