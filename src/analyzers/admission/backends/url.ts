import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { TLS_PROBE } from '../../../core/snapshot/facts/probes.js';
import { isLoopback } from '../../../core/support/addresses.js';
import type { Webhook } from './coverage.js';
import type { Outage } from './outage.js';

/** For a webhook that is called by URL. A timeout from this machine would say nothing of the API server's way. */
export function closedPort(
  { host, port }: Webhook,
  hasFailed: boolean,
  cluster: ClusterView,
): Outage | undefined {
  const probes = cluster
    .facts(TLS_PROBE)
    .filter(({ data }) => !data.node && !data.pod && data.host === host && data.port === port);
  const [first] = probes;
  if (!first || probes.some(({ data }) => data.failure?.kind !== 'refused')) return undefined;
  return {
    why: `nothing listens at ${host}:${port}`,
    certainty: 'likely',
    evidence: [{ source: first.source, excerpt: `${host}:${port} refuses connections` }],
    // Loopback is dialled only where the API server is on it too. Elsewhere it may see another machine.
    isSettling: !isLoopback(host) && !hasFailed,
    isUninstalled: true,
    fix: ["Start the webhook's server, or correct clientConfig.url in its configuration."],
  };
}
