/**
 * kubeadm puts the old manifests back when a new static pod does not come up, and the kubelet then
 * erases that pod's log. The flags that it died of are still those of the old pod.
 */

import type { Check } from '../../core/diagnosis/check.js';
import {
  likely,
  objectEvidence,
  objectSubject,
  signalEvidence,
} from '../../core/diagnosis/observation.js';
import { defineSignal } from '../../core/signals/definition.js';
import { POD } from '../../core/snapshot/kinds.js';
import { step } from '../../core/support/steps.js';
import { refusedIn } from '../upgrade/rules/settings.js';
import { fromObject } from '../upgrade/settings/objects.js';

const TARGET = defineSignal({
  kind: 'kubeadm.upgrade-target',
  anchors: ['Upgrading your static Pod-hosted control plane'],
  isAside: true,
  lasting: true,
  pattern: /Upgrading your .{1,60} to version "(?<version>v1\.(?<minor>\d{1,3})[\w.+-]{0,40})"/,
});

const ROLLED_BACK_UPGRADE: Check = {
  id: 'kubeadm.rolled-back-upgrade',
  reads: { kinds: [POD], signals: [TARGET] },
  *run(cluster) {
    const target = cluster.signals(TARGET).at(-1);
    const failures = cluster.currentSightings('upgrade/static-pod-not-restarted');
    if (!target || failures.length === 0) return;
    const { version, minor } = target.values;
    for (const pod of cluster.objects(POD)) {
      for (const settings of fromObject(pod)) {
        const [refused] = refusedIn(settings, Number(minor));
        if (!refused) continue;
        const { kind, name, fate } = refused;
        const { program } = settings;
        const what = `the ${kind === 'gate' ? 'feature gate' : kind} ${name}`;
        const cause =
          kind === 'gate' ? 'config/unknown-feature-gate' : 'config/invalid-component-flag';
        const summary = `kubeadm rolled back the upgrade to ${version}: ${program} is given ${what}, which was ${fate}`;
        const fix = [
          step(
            `Remove ${name} from extraArgs in kubeadm's stored configuration, from which it writes the new manifests`,
            'kubectl -n kube-system edit configmap kubeadm-config',
          ),
          'If you give kubeadm patches or a configuration file, take it out of those too. Then run the upgrade again.',
        ];
        yield {
          symptom: `The new ${program} did not come up`,
          subject: objectSubject(pod),
          evidence: [...failures.map(signalEvidence), objectEvidence(pod, `has ${what}`)],
          suspect: likely(cause, summary, { fix }),
          signals: failures,
          supersedes: failures,
          placeholders: { [kind === 'gate' ? 'gate' : 'flag']: name },
        };
      }
    }
  },
};

export default { checks: [ROLLED_BACK_UPGRADE] };
