/** Flags, feature gates and admission plugins on which a program of the target exits. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { nodeSubject, proven, type Observation } from '../../../core/diagnosis/observation.js';
import type { Fact } from '../../../core/snapshot/facts.js';
import type { Gap } from '../../../core/snapshot/snapshot.js';
import { removedIn } from '../../settings/known/removed-flags.js';
import { gateRefusal } from '../known/feature-gates.js';
import { NEWEST_KNOWN_MINOR } from '../known/releases.js';
import { admissionPluginRemovedIn } from '../known/removed-apis.js';
import { PROGRAM_SETTINGS } from '../settings/fact.js';
import type { ProgramSettings } from '../settings/program-settings.js';
import { withCompanions, type Step } from '../step.js';
import { obstacle, withValues, type Rule } from './rule.js';

interface Refused {
  kind: 'flag' | 'gate' | 'admission plugin';
  name: string;
  /** "removed in v1.35". */
  fate: string;
}

/** kubeadm sets these itself, and takes them out as it upgrades. */
const KUBEADM_OWN = ['insecure-port', 'port', 'container-runtime', 'pod-infra-container-image'];

export function refusedIn(settings: ProgramSettings, minor: number): Refused[] {
  const { program, origin, flags, gates, admissionPlugins } = settings;
  const removal = (kind: Refused['kind'], name: string, since: number | undefined) =>
    since && since <= minor ? { kind, name, fate: `removed in v1.${since}` } : [];
  const isGenerated = origin === 'manifest' || origin === 'kubeadm-flags';
  return [
    ...flags
      .filter((flag) => !(isGenerated && KUBEADM_OWN.includes(flag)))
      .flatMap((flag) =>
        program === 'kubeadm' ? [] : removal('flag', `--${flag}`, removedIn(program, flag)),
      ),
    ...gates.flatMap(({ name, isOn }): Refused[] => {
      const fate = gateRefusal(program, name, isOn, minor);
      return fate ? [{ kind: 'gate', name, fate }] : [];
    }),
    ...admissionPlugins.flatMap((name) =>
      removal('admission plugin', name, admissionPluginRemovedIn(name)),
    ),
  ];
}

function settingsIn(cluster: ClusterView, { product }: Step): Fact<ProgramSettings>[] {
  // The others write their static pods anew, from the arguments that are judged in their place.
  return cluster
    .facts(PROGRAM_SETTINGS)
    .filter(({ data }) => product === 'kubernetes' || data.origin !== 'manifest');
}

function describe({ source, data }: Fact<ProgramSettings>, refused: Refused, isDropped: boolean) {
  const { program, place, node } = data;
  const { kind, name, fate } = refused;
  const what = `the ${kind === 'gate' ? 'feature gate' : kind} ${name}`;
  const effect = isDropped
    ? 'kubeadm-config lacks it, so kubeadm upgrade drops it'
    : `${program} would refuse it after the upgrade`;
  const summary = `${program} is given ${what} in ${place}, and that was ${fate}: ${effect}`;
  const cause = kind === 'gate' ? 'config/unknown-feature-gate' : 'config/invalid-component-flag';
  const about = {
    subject: node ? nodeSubject(node) : { kind: 'Settings', name: place },
    evidence: [{ source, excerpt: `${place} gives ${program} ${what}, ${fate}` }],
  };
  const seen = obstacle(proven(cause, summary), about, isDropped ? 'warning' : 'error');
  return withValues(seen, kind === 'gate' ? { gate: name } : { flag: name });
}

function* run(cluster: ClusterView, step: Step): Iterable<Observation> {
  const { kubernetes: minor = 0 } = step;
  const all = settingsIn(cluster, step);
  for (const fact of all) {
    const { program, origin } = fact.data;
    const configured = all.find(
      ({ data }) => data.origin === 'kubeadm-config' && data.program === program,
    );
    const kept = configured && refusedIn(configured.data, minor).map(({ name }) => name);
    for (const refused of refusedIn(fact.data, minor))
      yield describe(
        fact,
        refused,
        origin === 'manifest' && kept?.includes(refused.name) === false,
      );
  }
}

const TOPIC = 'removed flags and feature gates';
const ON_A_NODE = 'Add --ssh USER@HOST for each node, beside --context or the saved input.';

function gaps(cluster: ClusterView, step: Step): Gap[] {
  const all = withCompanions(cluster).flatMap((each) => settingsIn(each, step));
  if (all.length === 0) {
    return [{ what: TOPIC, reason: "the input shows no program's settings", remedy: ON_A_NODE }];
  }
  const lacking: Gap[] = [];
  if ((step.kubernetes ?? 0) > NEWEST_KNOWN_MINOR) {
    const what = `what Kubernetes removed after v1.${NEWEST_KNOWN_MINOR}`;
    lacking.push({ what, reason: 'this unstick is older', remedy: 'Read the release notes.' });
  }
  if (!all.some(({ data }) => data.program === 'kubelet' && data.node)) {
    const reason = 'only each node has them';
    lacking.push({ what: "the kubelets' own flags and cgroups", reason, remedy: ON_A_NODE });
  }
  const showsServers = all.some(({ data }) => data.program === 'kube-apiserver');
  if (step.product === 'kubernetes' && !showsServers)
    lacking.push({ what: "the control plane's flags", reason: 'the input lacks its pods' });
  return lacking;
}

export const SETTINGS: Rule = {
  topic: TOPIC,
  // OpenShift's operators choose every flag.
  applies: ({ kubernetes, product }) => kubernetes !== undefined && product !== 'openshift',
  gaps,
  run,
};
