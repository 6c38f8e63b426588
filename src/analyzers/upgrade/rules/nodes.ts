import { likely, proven, type Observation } from '../../../core/diagnosis/observation.js';
import { booleanAt } from '../../../core/snapshot/fields.js';
import { NODE } from '../../../core/snapshot/kinds.js';
import {
  conditionOf,
  conditionsOf,
  isBeingDeleted,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { conditionText } from '../../../core/snapshot/objects/conditions.js';
import { aboutObject } from '../../shared/observations.js';
import type { Step } from '../step.js';
import { isKubernetes } from '../target.js';
import { obstacle, replacesNodes, unlessListed, type Rule } from './rule.js';

const CAUSE = 'upgrade/node-not-ready';
const TOPIC = 'the state of the nodes';

function stateOf(node: KubeObject, { product }: Step): Observation[] {
  const ready = conditionOf(node, 'Ready');
  if (ready && ready.status !== 'True') {
    const summary = `Node ${node.name} is not Ready, so the upgrade cannot take it in turn`;
    const seen = obstacle(likely(CAUSE, summary), aboutObject(node, `has ${conditionText(ready)}`));
    // The reason for which it is not Ready says more.
    return [{ ...seen, follows: 'node-not-ready' }];
  }
  if (booleanAt(node.body, 'spec.unschedulable')) {
    // Harvester refuses to start, and OpenShift counts the node among those that may be down.
    const severity = isKubernetes(product) ? 'warning' : 'error';
    const summary = `Node ${node.name} is cordoned, so it takes no pods while others are drained`;
    return [obstacle(proven(CAUSE, summary), aboutObject(node, 'is unschedulable'), severity)];
  }
  return conditionsOf(node)
    .filter(({ type, status }) => /^(?:Memory|Disk|PID)Pressure$/.test(type) && status === 'True')
    .map((condition) => {
      const summary = `Node ${node.name} has ${condition.type}, so it may not take pods while others are drained`;
      const fix = ['Free what the node is short of before the upgrade.'];
      const about = aboutObject(node, `has ${conditionText(condition)}`);
      return obstacle(likely(CAUSE, summary, { fix }), about, 'warning');
    });
}

export const NODES: Rule = {
  topic: TOPIC,
  applies: replacesNodes,
  gaps: (cluster) => unlessListed(TOPIC, [NODE], cluster),
  run: (cluster, step) =>
    cluster
      .objects(NODE)
      .filter((node) => !isBeingDeleted(node))
      .flatMap((node) => stateOf(node, step)),
};
