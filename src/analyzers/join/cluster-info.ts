/** The ConfigMap with which `kubeadm join` finds and trusts the cluster. */

import * as z from 'zod/mini';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import type { Evidence } from '../../core/diagnosis/report.js';
import { defineFact } from '../../core/snapshot/facts.js';
import { fieldsAt } from '../../core/snapshot/fields.js';
import { CONFIG_MAP } from '../../core/snapshot/kinds.js';
import { createdAt } from '../../core/snapshot/objects.js';
import { formatDuration, MINUTE } from '../../core/support/time.js';
import { CLUSTER_INFO } from '../kubelet/approval/sources.js';
import { writeTimes } from '../shared/fields.js';
import { firstRequests } from './joiners.js';

const SIGNATURE = /^(?:f:)?jws-kubeconfig-(\w+)$/;
const FRESH_FOR = 15 * MINUTE;

function tokensIn(data: object): string[] {
  return Object.keys(data).flatMap((key) => SIGNATURE.exec(key)?.[1] ?? []);
}

/** The ids of the valid tokens are public there, so no Secret has to be read. */
export const SIGNED_TOKENS = defineFact({
  type: 'kubeadm.signed-tokens',
  schema: z.object({ ids: z.array(z.string()), changedAt: z.optional(z.number()) }),
  derivedFrom: {
    kinds: [CONFIG_MAP],
    derive(map) {
      if (map.name !== CLUSTER_INFO.name || map.namespace !== CLUSTER_INFO.namespace) return [];
      const times = writeTimes(map, (fields) => tokensIn(fieldsAt(fields, 'f:data')).length);
      const changedAt = times.length > 0 ? Math.max(...times) : undefined;
      return [{ ids: tokensIn(fieldsAt(map.body, 'data')), changedAt }];
    },
  },
});

/** A node that is refused leaves no trace, but the token that was just made for it does. */
export function unusedToken(cluster: ClusterView): Evidence | undefined {
  const [signed] = cluster.facts(SIGNED_TOKENS);
  const changedAt = signed?.data.changedAt;
  if (!signed || !changedAt || cluster.now - changedAt > FRESH_FOR) return undefined;
  if (firstRequests(cluster).some((csr) => (createdAt(csr) ?? 0) >= changedAt)) return undefined;
  const ago = formatDuration(cluster.now - changedAt);
  const excerpt = `Join tokens were signed ${ago} ago, and no node has asked for a certificate since`;
  return { source: signed.source, excerpt };
}
