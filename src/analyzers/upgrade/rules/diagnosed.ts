/** What every diagnosis judges. These rules only say whether the input allowed it. */

import { API_SERVER_CERTIFICATES } from '../../../core/snapshot/facts/probes.js';
import { NODE_SETUP } from '../../../core/snapshot/facts/host.js';
import {
  API_SERVICE,
  MUTATING_WEBHOOKS,
  VALIDATING_WEBHOOKS,
} from '../../../core/snapshot/kinds.js';
import { withCompanions } from '../step.js';
import { unlessListed, type Rule } from './rule.js';

const BACKENDS_TOPIC = 'webhooks and APIServices';

export const BACKENDS: Rule = {
  topic: BACKENDS_TOPIC,
  gaps: (cluster) =>
    unlessListed(BACKENDS_TOPIC, [VALIDATING_WEBHOOKS, MUTATING_WEBHOOKS, API_SERVICE], cluster),
  run: () => [],
};

const CERTIFICATES_TOPIC = "the expiry of the cluster's certificates";

export const CERTIFICATES: Rule = {
  topic: CERTIFICATES_TOPIC,
  gaps(cluster) {
    if (withCompanions(cluster).some((each) => each.facts(NODE_SETUP)[0])) return [];
    const isServed = cluster.facts(API_SERVER_CERTIFICATES).length > 0;
    const what = isServed ? 'the certificate files of the nodes' : CERTIFICATES_TOPIC;
    return [{ what, reason: 'no node was read', remedy: 'Add --host on a control-plane node.' }];
  },
  run: () => [],
};
