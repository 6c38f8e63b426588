import { unique } from '../../support/collections.js';
import { step } from '../../support/steps.js';
import { listed, shellWord } from '../../support/wording.js';
import type { ClusterIndex } from '../cluster-index.js';
import type { Sign, UnreadNode } from '../health/sign.js';
import { subjectKey } from '../observation.js';
import type { Failure, Finding, ReportedGap, Subject } from '../report.js';
import { READS_NODE } from './node-steps.js';

const MOST_NODES = 3;

interface Seen {
  cluster: ClusterIndex;
  signs: Sign[];
}

type Placed = UnreadNode & { cluster: string };

function among(subjects: Subject[]): (node: Placed) => boolean {
  const keys = new Set(subjects.map((each) => `${each.cluster}\n${subjectKey(each)}`));
  return ({ cluster, subject }) => keys.has(`${cluster}\n${subjectKey(subject)}`);
}

function namesOf(nodes: Placed[]): string {
  return listed(unique(nodes.map(({ subject }) => shellWord(subject.name))), MOST_NODES);
}

function readingStep(nodes: Placed[]): string {
  const addresses = unique(nodes.map(({ address }) => address)).slice(0, MOST_NODES);
  const flags = addresses.map((address) => `--ssh ${shellWord(`USER@${address}`)}`);
  const purpose = `Read ${namesOf(nodes)} from within. Add --context NAME to judge both sides together`;
  return step(purpose, `unstick diagnose ${flags.join(' ')}`);
}

/** Adds the command that reads a node to each failure about it, or else makes a gap of it. */
export function withUnreadNodes(seen: Seen[], found: Failure[], findings: Finding[]) {
  const nodes = seen.flatMap(({ cluster, signs }) =>
    signs.flatMap((sign) =>
      sign.type === 'unread-node' ? { ...sign, cluster: cluster.snapshot.name } : [],
    ),
  );
  const failures = found.map((failure) => {
    const own = nodes.filter(among(failure.subjects));
    if (own.length === 0) return failure;
    const others = failure.next.filter((text) => !READS_NODE.test(text));
    const reading = readingStep(own);
    const isFirst = !failure.cause || others.length < failure.next.length;
    return { ...failure, next: isFirst ? [reading, ...others] : [...others, reading] };
  });

  // Reports print the next steps only of a failure that has no cause.
  const told = found.filter(({ cause }) => !cause).flatMap(({ subjects }) => subjects);
  const troubled = [
    ...[...found, ...findings].flatMap(({ subjects }) => subjects),
    ...seen.flatMap(({ cluster, signs }) =>
      signs.flatMap((sign) =>
        sign.type === 'trouble' && sign.stage === 'kubelet'
          ? { ...sign.subject, cluster: cluster.snapshot.name }
          : [],
      ),
    ),
  ];
  const isTold = among(told);
  const untold = nodes.filter(among(troubled)).filter((node) => !isTold(node));
  const gaps = unique(untold.map(({ cluster }) => cluster)).map((cluster): ReportedGap => {
    const own = untold.filter((node) => node.cluster === cluster);
    const reason = "a node's own side does not show in its cluster";
    return { cluster, what: namesOf(own), reason, remedy: readingStep(own) };
  });
  return { failures, gaps };
}
