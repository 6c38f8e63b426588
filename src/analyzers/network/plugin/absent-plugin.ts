import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { kubectl, nameWord } from '../../../core/diagnosis/health/objects/trouble.js';
import { likely, objectSubject, type Observation } from '../../../core/diagnosis/observation.js';
import { DAEMON_SET, NODE, POD } from '../../../core/snapshot/kinds.js';
import { isReady, kindAndName } from '../../../core/snapshot/objects.js';
import { isSettledPod } from '../../../core/snapshot/objects/pods.js';
import { oncePer } from '../../../core/support/once-per.js';
import { step } from '../../../core/support/steps.js';
import { dueTo } from '../../shared/consequences.js';
import { isListedEverywhere } from '../../shared/workloads/workloads.js';
import { isOfPlugin } from './agents.js';

/** Why a node has no pod network. */
export type Reason = Pick<Observation, 'suspect' | 'evidence' | 'followsFrom'>;

/** These make the plugin's DaemonSet, so that what holds them up is the fault. */
const INSTALLER =
  /^helm-install-.*(?:canal|calico|cilium|flannel)|^(?:tigera|network|cilium)-operator/;

export const withoutDaemonSet = oncePer((cluster: ClusterView): Reason | undefined => {
  const pods = cluster.objects(POD);
  if (!isListedEverywhere(DAEMON_SET, cluster) || pods.some((pod) => isOfPlugin(pod, cluster)))
    return undefined;
  const installer = pods.find((pod) => INSTALLER.test(pod.name));
  if (installer) {
    const summary = `No network plugin is installed yet: ${kindAndName(installer)} has not made its DaemonSet`;
    const logs = kubectl(installer, `logs ${nameWord(installer)} --all-containers --tail=100`);
    const fix = [
      step('Its log, or else its events, say what holds it up', `${logs} | unstick diagnose -`),
    ];
    const subjects = isSettledPod(installer) ? [] : [objectSubject(installer)];
    return {
      suspect: likely('network/cni-not-ready', summary, { fix }),
      evidence: [],
      ...dueTo(subjects),
    };
  }
  const summary = cluster.objects(NODE).some(isReady)
    ? 'No network plugin runs as a DaemonSet, so only nodes that have a CNI configuration on their own disk are Ready'
    : 'No network plugin (CNI) is installed: no DaemonSet writes a CNI configuration, and no node has one';
  return { suspect: likely('network/cni-not-ready', summary), evidence: [] };
});
