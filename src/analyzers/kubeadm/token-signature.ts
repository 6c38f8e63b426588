import * as z from 'zod/mini';
import { sightingCheck, type Reading } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { likely, objectEvidence, signalEvidence } from '../../core/diagnosis/observation.js';
import { defineFact } from '../../core/snapshot/facts.js';
import { POD, SECRET } from '../../core/snapshot/kinds.js';
import { conditionOf } from '../../core/snapshot/objects.js';
import { SIGNED_TOKENS } from '../join/cluster-info.js';
import { controllerManagers, leavesOut } from '../join/controllers.js';
import { secretText } from '../shared/secrets.js';

const SECRET_PREFIX = 'bootstrap-token-';

const SIGNING_TOKEN = defineFact({
  type: 'kubeadm.signing-token',
  schema: z.object({ id: z.string(), expires: z.optional(z.number()) }),
  derivedFrom: {
    kinds: [SECRET],
    derive(secret) {
      if (!secret.name.startsWith(SECRET_PREFIX)) return [];
      if (secretText(secret, 'usage-bootstrap-signing') !== 'true') return [];
      const expires = Date.parse(secretText(secret, 'expiration') ?? '') || undefined;
      return [{ id: secret.name.slice(SECRET_PREFIX.length), expires }];
    },
  },
});

type Judgement = Pick<Reading, 'suspect' | 'shows' | 'evidence'>;

function judgeByToken(id: string | undefined, cluster: ClusterView): Judgement | undefined {
  const row = cluster.sightings('kubeadm-token-listed').find(({ values }) => values.id === id);
  const stored = cluster.facts(SIGNING_TOKEN).find(({ data }) => data.id === id);
  if (!row && !stored) return undefined;

  const evidence = row ? [signalEvidence(row)] : [];
  if (stored) evidence.push({ source: stored.source, excerpt: `Secret ${SECRET_PREFIX}${id}` });
  const expired =
    row?.values.life === '<invalid>' || (stored?.data.expires ?? Infinity) < cluster.now;
  const cause = expired ? 'join/token-invalid' : 'join/token-signer-missing';
  const state = expired ? 'has expired' : 'is valid, yet nothing has signed it';
  return { evidence, suspect: likely(cause, `The bootstrap token ${id} ${state}`) };
}

function judgeBySigner(cluster: ClusterView): Judgement | undefined {
  const managers = controllerManagers(cluster);
  const evidence = managers.flatMap((manager) => {
    if (conditionOf(manager, 'Ready')?.status === 'False')
      return objectEvidence(manager, 'is not ready');
    return leavesOut(manager, 'bootstrapsigner')
      ? objectEvidence(manager, 'does not enable bootstrapsigner')
      : [];
  });
  if (managers.length === 0 || evidence.length < managers.length) return undefined;
  const summary = 'No controller manager is running the bootstrap signer';
  return { evidence, suspect: likely('join/token-signer-missing', summary) };
}

/** Where the signer runs, cluster-info holds a signature for each token that is valid. */
function judgeBySignatures(id: string | undefined, cluster: ClusterView): Judgement | undefined {
  const [signed] = cluster.facts(SIGNED_TOKENS);
  if (!id || !signed || signed.data.ids.includes(id)) return undefined;
  if (controllerManagers(cluster).length + signed.data.ids.length === 0) return undefined;
  const summary = `The cluster knows no bootstrap token ${id}: it has expired, was deleted or is mistyped`;
  const evidence = [
    { source: signed.source, excerpt: `cluster-info has no signature for the token ${id}` },
  ];
  return { evidence, suspect: likely('join/token-invalid', summary) };
}

/** What the cluster says of a token for which a joining node needs a signature. */
export function judgeToken(id: string | undefined, cluster: ClusterView): Judgement | undefined {
  return judgeByToken(id, cluster) ?? judgeBySigner(cluster) ?? judgeBySignatures(id, cluster);
}

export const TOKEN_READS = { facts: [SIGNING_TOKEN, SIGNED_TOKENS], kinds: [POD] };

const signatureMissing = sightingCheck(
  'kubeadm-signature-missing',
  ({ values: { id } }, cluster) =>
    judgeByToken(id, cluster) ?? { shows: 'kubeadm-signature-missing', ...judgeToken(id, cluster) },
  TOKEN_READS,
);

export default { checks: [signatureMissing] };
