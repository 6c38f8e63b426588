import { NODE_SETUP } from '../../../core/snapshot/facts/host.js';
import { API_SERVER_CERTIFICATES } from '../../../core/snapshot/facts/probes.js';
import { withCompanions } from '../step.js';
import type { Rule } from './rule.js';

const TOPIC = "the expiry of the cluster's certificates";

/** Every diagnosis judges these. The rule only says whether the input allowed it. */
export const CERTIFICATES: Rule = {
  topic: TOPIC,
  gaps(cluster) {
    if (withCompanions(cluster).some((each) => each.facts(NODE_SETUP)[0])) return [];
    const isServed = cluster.facts(API_SERVER_CERTIFICATES).length > 0;
    const what = isServed ? 'the certificate files of the nodes' : TOPIC;
    const remedy =
      'Add --ssh USER@HOST for each control-plane node, beside --context or the saved input.';
    return [{ what, reason: 'no node was read', remedy }];
  },
  run: () => [],
};
