import { TRUE_DIAGNOSIS } from '../../snapshot/anonymity/losses.js';
import type { Gap } from '../../snapshot/snapshot.js';
import { createdAt, kindAndName } from '../../snapshot/objects.js';
import { unique, uniqueBy, uniqueByValue } from '../../support/collections.js';
import { counted } from '../../support/wording.js';
import { asPastable, step } from '../../support/steps.js';
import type { ClusterIndex } from '../cluster-index.js';
import { SETTLING_TIME } from '../cluster-view.js';
import type { Sign, Trouble } from '../health/sign.js';
import { OWN_CLIENT } from '../links/link.js';
import type { Finding, Report, ReportedDoubt, ReportedWorking } from '../report.js';

interface Seen {
  cluster: ClusterIndex;
  signs: Sign[];
  gaps: Gap[];
}

const WOULD_TELL = [
  step('Diagnose the cluster itself', 'unstick diagnose'),
  step('Or, on a node that does not come up', 'sudo unstick diagnose --host'),
];

const LOOK_AGAIN = [step('See whether it ends', 'unstick diagnose --wait=3m')];

function hasContent({ snapshot: { objects, logLines, facts } }: ClusterIndex): boolean {
  return objects.length + logLines + facts.length > 0;
}

function workingIn({ cluster, signs }: Seen, links: Report['links']): ReportedWorking[] {
  const { name, input } = cluster.snapshot;
  // A plan has no state, so that finding no fault in it is all there is to see.
  if (input === 'plan')
    return hasContent(cluster)
      ? [{ cluster: name, what: 'no known fault in what is planned' }]
      : [];
  const sound = links.filter(
    (link) =>
      link.clientCluster === name && link.verdict === 'trusted' && link.client !== OWN_CLIENT,
  );
  return [
    ...signs.flatMap((sign) =>
      sign.type === 'working'
        ? { cluster: name, what: sign.what, stage: sign.stage, node: sign.node }
        : [],
    ),
    ...(sound.length > 0
      ? [{ cluster: name, what: `${counted(sound.length, 'trust link')} sound` }]
      : []),
  ];
}

/** A new node or pod is young too, and that is ordinary. A part that worked and went silent is not. */
function mayBeOutage({ isYoung, stage, object }: Trouble, now: number): boolean {
  // A drain that waits for a moment leaves its node working.
  if (stage === 'upgrade') return false;
  const isOldNode = object?.kind === 'Node' && now - (createdAt(object) ?? now) > SETTLING_TIME;
  return !!isYoung && (isOldNode || ['kubelet', 'datastore', 'control-plane'].includes(stage));
}

function settlingDoubt({ symptom }: Trouble): string {
  return `${symptom}. That began less than two minutes ago, and may be only a restart`;
}

function doubtsIn({ cluster, signs, gaps }: Seen): ReportedDoubt[] {
  const { name, input } = cluster.snapshot;
  const hidesState = ({ isDamage, what }: Gap) =>
    (isDamage && input !== 'plan') || what === TRUE_DIAGNOSIS;
  const damage = [...cluster.snapshot.gaps, ...gaps].filter(hidesState).slice(0, 1);
  const unread = cluster.snapshot.gaps.filter(({ hidesNode }) => hidesNode);
  return [
    ...unread.map(({ what, reason, remedy }) => ({
      what: `Cannot read ${what}, as ${reason}`,
      next: remedy ? [remedy] : [],
      isDamage: true,
    })),
    ...damage.map(({ what, reason, remedy }) => ({
      what: `Part of the input cannot be judged: ${what} (${reason})`,
      next: remedy ? [asPastable(remedy)] : [],
      isDamage: true,
    })),
    ...signs.flatMap((sign) =>
      sign.type === 'trouble' && mayBeOutage(sign, cluster.snapshot.now)
        ? { what: settlingDoubt(sign), next: LOOK_AGAIN }
        : [],
    ),
    ...signs.flatMap((sign) => (sign.type === 'doubt' ? { what: sign.what, next: sign.next } : [])),
  ].map((doubt) => ({
    cluster: name,
    ...doubt,
    next: doubt.next.length > 0 ? doubt.next : WOULD_TELL,
  }));
}

function nothingShown([first]: Seen[], isAnythingRead: boolean): ReportedDoubt {
  const cluster = first?.cluster.snapshot.name ?? '';
  const next = first?.cluster.snapshot.input === 'plan' ? [] : WOULD_TELL;
  const what = isAnythingRead
    ? 'The input shows no failure, and nothing working either'
    : 'Nothing could be judged: no log lines were read, and no objects that a check knows';
  return { cluster, what, next };
}

/** What is seen to work, what has only just begun to fail, and what keeps the input from being judged. */
export function standingOf(seen: Seen[], links: Report['links'], isFailing: boolean) {
  const working = uniqueByValue(seen.flatMap((each) => workingIn(each, links)));
  const doubts = uniqueBy(seen.flatMap(doubtsIn), ({ what }) => what);
  const showsNothing = !isFailing && working.length + doubts.length === 0;
  const isAnythingRead = seen.some(({ cluster }) => hasContent(cluster));
  return { working, doubts: showsNothing ? [nothingShown(seen, isAnythingRead)] : doubts };
}

/** Those that a warning names already are left out. */
export function settlingIn(seen: Seen[], findings: Finding[]): string[] {
  const named = new Set(findings.flatMap(({ subjects }) => subjects.map(kindAndName)));
  const young = seen
    .flatMap(({ signs }) => signs)
    .flatMap((sign) => (sign.type === 'trouble' && sign.isYoung ? sign : []));
  return unique(
    young.filter(({ subject }) => !named.has(kindAndName(subject))).map(({ symptom }) => symptom),
  );
}
