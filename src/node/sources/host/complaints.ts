import type { LogLine } from '../../../core/signals/log-line.js';
import type { NodeComplaint } from '../../../core/snapshot/facts/host.js';
import { anyOf } from '../../../core/support/patterns.js';
import { MINUTE, SECOND } from '../../../core/support/time.js';

/** A line of the kubelet, K3s or RKE2, with its time in UTC. */
export interface NodeLine {
  file: string;
  line: number;
  time: number;
  record: LogLine;
}

interface Wording {
  about: NodeComplaint['about'];
  says: RegExp;
  /** How long it is said before it is more than a stumble. */
  lasts: number;
  /** Longer than the pause between two such lines. */
  holds: number;
  endedBy?: RegExp;
}

const REGISTERED = /Successfully registered node|was previously registered/;
const BECAME_READY = /just became ready|event="NodeReady"|Recording NodeReady event/;

/** What a kubelet repeats for as long as its Node is failing, and a healthy one only while it starts. */
const WORDINGS: Wording[] = [
  {
    about: 'exit',
    says: anyOf(
      [
        /failed to run Kubelet/,
        /Failed to start ContainerManager/,
        /run\.go:\d+\] .?"command failed/,
        /level=fatal/,
        /\b(?:kubelet|k3s|rke2)[\w-]*\.service: Failed with result/,
      ],
      'i',
    ),
    lasts: 0,
    holds: 2 * MINUTE,
    endedBy: REGISTERED,
  },
  {
    about: 'contact',
    says: /Error updating node status|Unable to register node|Failed to (?:update|ensure) (?:node )?lease(?! optimistically)/i,
    lasts: 5 * SECOND,
    holds: 30 * SECOND,
  },
  {
    about: 'readiness',
    says: /Container runtime (?:network )?not ready|Container runtime sanity check failed|Skipping pod synchronization/i,
    lasts: 4 * SECOND,
    holds: 15 * SECOND,
    endedBy: BECAME_READY,
  },
  {
    about: 'serving',
    says: /no serving certificate available/,
    lasts: 10 * SECOND,
    holds: MINUTE,
    endedBy: /kubelet-serving.{0,500}expiration|is issued.{0,500}kubelet-serving/,
  },
  {
    about: 'pods',
    // An application's image is its own affair, and a new node's pods wait for their network.
    says: anyOf([
      /Error syncing pod.{0,500}CreatePodSandboxError(?!.{0,1000}(?:network for sandbox|set up pod|pod network|is reserved for|deadline exceeded))/,
      /Error syncing pod.{0,500}(?:ErrImagePull|ImagePullBackOff)(?!.{0,2000}QPS).{0,2000}pod="kube-/,
    ]),
    lasts: 20 * SECOND,
    holds: 30 * SECOND,
  },
];

/** Lines further apart than this belong to separate stumbles. */
const EPISODE_LENGTH = 30 * SECOND;

/** The log grows while it is read. A stamp further ahead than this is in another zone. */
const LONGEST_READING = 10 * MINUTE;

const OF_INTEREST = anyOf(
  WORDINGS.flatMap(({ says, endedBy }) => (endedBy ? [says, endedBy] : [says])),
  'i',
);

export function tellsOfState(text: string): boolean {
  return OF_INTEREST.test(text);
}

function episodeOf({ says, lasts, holds, endedBy }: Wording, lines: NodeLine[], now: number) {
  const end = lines.findLastIndex(({ record }) => endedBy?.test(record.text));
  const said = lines.slice(end + 1).filter(({ record }) => says.test(record.text));
  const last = said.at(-1);
  if (!last || now - last.time > holds || last.time - now > LONGEST_READING) return [];
  const episode = said.filter(({ time }) => last.time - time <= EPISODE_LENGTH);
  return episode.some(({ time }) => last.time - time >= lasts) ? episode : [];
}

/** What is wrong with the node at this moment, by its own word, with the lines that say so. */
export function presentComplaints(lines: NodeLine[], now: number) {
  const inOrder = lines.toSorted((a, b) => a.time - b.time);
  return WORDINGS.map((wording) => ({
    about: wording.about,
    lines: episodeOf(wording, inOrder, now),
  })).filter((complaint) => complaint.lines.length > 0);
}
