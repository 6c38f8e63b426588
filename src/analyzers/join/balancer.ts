import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { likely, possible, type Observation } from '../../core/diagnosis/observation.js';
import { PART_ON_NODE, runsSteadily } from '../../core/snapshot/facts/control-plane.js';
import { API_SERVER } from '../../core/snapshot/facts/probes.js';
import { stopsApi } from '../control-plane/outage.js';

const CAUSE = 'network/api-balancer-misconfigured';

export const BALANCER_FACTS = [PART_ON_NODE, API_SERVER];

function signOfLife(cluster: ClusterView): string | undefined {
  const running = cluster
    .facts(PART_ON_NODE)
    .find(({ data }) => data.part === 'kube-apiserver' && runsSteadily(data));
  if (running) return `runs on ${running.data.node}`;
  return cluster.facts(API_SERVER).length > 0 ? 'answers this machine' : undefined;
}

/** An API server answers or refuses. Only something in front of it accepts and then closes. */
export function blameForClosing(
  endpoint: string,
  cluster: ClusterView,
): Pick<Observation, 'suspect' | 'shows' | 'followsFrom'> {
  const seen = `The load balancer at ${endpoint} takes connections and closes them`;
  const life = signOfLife(cluster);
  const suspect = life
    ? likely(
        CAUSE,
        `${seen}, although the API server ${life}: its back ends or its health check are wrong`,
      )
    : possible(CAUSE, `${seen}: its back ends are wrong, or every API server is down`);
  return { suspect, shows: 'api-address-closes', followsFrom: stopsApi };
}
