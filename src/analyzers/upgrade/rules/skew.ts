/** Kubernetes' version skew policy, once the first API server runs the target. */

import { proven, likely, type Observation } from '../../../core/diagnosis/observation.js';
import { NODE } from '../../../core/snapshot/kinds.js';
import { openShiftOrdinal, supportedLag } from '../known/releases.js';
import { apiServers, kubelets, podsOf, type Running } from '../running.js';
import type { Step } from '../step.js';
import { obstacle, replacesNodes, unlessListed, type Rule } from './rule.js';

const CATCH_UP =
  'Finish the earlier upgrade first: bring what is behind to the version that the control plane runs now. Drain each node before you upgrade its kubelet.';

/** How many minors a node's programs may be behind. OpenShift allows two only in even releases. */
function allowedLag({ product, version }: Step, minor: number): number {
  if (product === 'openshift') return openShiftOrdinal(version) % 2 === 0 ? 2 : 1;
  return supportedLag(minor);
}

function outOfStep(what: string, running: Running, allowed: number, step: Step): Observation[] {
  const lag = (step.kubernetes ?? running.version.minor) - running.version.minor;
  if (lag >= 0 && lag <= allowed) return [];
  const distance =
    lag < 0
      ? `newer than ${step.name}`
      : `${lag} minor versions behind ${step.name}, where the limit is ${allowed}`;
  const summary = `${what} is ${running.version.text}: that is ${distance}`;
  const grade = running.isInferred ? likely : proven;
  const fix = lag > 0 ? [CATCH_UP] : undefined;
  return [obstacle(grade('upgrade/version-skew', summary, { fix }), running)];
}

const TOPIC = 'version skew';

export const SKEW: Rule = {
  topic: TOPIC,
  applies: replacesNodes,
  gaps: (cluster) => unlessListed(TOPIC, [NODE], cluster),
  *run(cluster, step) {
    const servers = apiServers(cluster);
    const newest = servers.at(-1)?.version.minor;
    // A step that is too long, or goes back, is reported as such.
    if (!newest || !step.kubernetes || ![0, 1].includes(step.kubernetes - newest)) return;
    for (const server of servers)
      yield* outOfStep(`The API server (${server.subject.name})`, server, 1, step);
    const onNodes = [
      { what: 'The kubelet of', all: kubelets(cluster) },
      { what: 'The pod', all: podsOf('kube-proxy', cluster) },
    ];
    for (const { what, all } of onNodes) {
      for (const running of all) {
        const allowed = allowedLag(step, running.version.minor);
        yield* outOfStep(`${what} ${running.subject.name}`, running, allowed, step);
      }
    }
  },
};
