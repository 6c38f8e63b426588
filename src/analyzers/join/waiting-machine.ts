/** What a machine that is joining, and its cluster, show only together. */

import { likely, objectEvidence } from '../../core/diagnosis/observation.js';
import { JOIN_TARGET } from '../../core/snapshot/facts/host.js';
import { NODE } from '../../core/snapshot/kinds.js';
import { isReady } from '../../core/snapshot/objects.js';
import { addressOfType } from '../../core/snapshot/objects/nodes.js';
import { factsOn, hostCheck } from '../host/host-check.js';
import { judgeToken, TOKEN_READS } from '../kubeadm/token-signature.js';

const unsignedToken = hostCheck(
  'token-unsigned',
  function* (host) {
    for (const { source, data } of factsOn(host, JOIN_TARGET)) {
      const judgement = data.client === 'kubeadm' && judgeToken(data.tokenId, host.cluster);
      if (!judgement) continue;
      const use = { source, excerpt: `uses the token ${data.tokenId}` };
      yield {
        ...judgement,
        symptom: `kubeadm join on ${host.name} waits for the signature of its token`,
        evidence: [...(judgement.evidence ?? []), use],
        placeholders: { id: data.tokenId },
      };
    }
  },
  { kinds: TOKEN_READS.kinds, facts: [JOIN_TARGET, ...TOKEN_READS.facts] },
);

const nameTaken = hostCheck(
  'name-taken',
  function* ({ name, stage, addresses = [], cluster }) {
    const node = cluster.object(NODE, name);
    const address = node && addressOfType(node, 'InternalIP');
    // Only a machine's IPv4 addresses are known.
    const isAnother =
      address?.includes('.') && addresses.length > 0 && !addresses.includes(address);
    if (stage !== 'joining' || !node || !isReady(node) || !isAnother) return;
    const summary = `Another machine, at ${address}, is Ready under this machine's name ${name}`;
    yield {
      symptom: `The name ${name} is taken`,
      evidence: [objectEvidence(node, `is Ready at ${address}`)],
      suspect: likely('join/duplicate-node-name', summary),
    };
  },
  { kinds: [NODE] },
);

export default { checks: [unsignedToken, nameTaken] };
