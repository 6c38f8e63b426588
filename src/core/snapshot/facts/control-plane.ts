import * as z from 'zod/mini';
import { SECOND } from '../../support/time.js';
import { defineFact } from '../facts.js';

/** Each needs the one before it, apart from the last, which needs the API server. */
export const PARTS = [
  'etcd',
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
] as const;
export type Part = (typeof PARTS)[number];

/** Where the kubelet usually finds their manifests. */
export const USUAL_FOLDER = '/etc/kubernetes/manifests';

const optionalText = z.optional(z.string());
const optionalNumber = z.optional(z.number());

const partOnNode = z.object({
  node: z.string(),
  part: z.enum(PARTS),
  /** With `service`, systemd starts it. Otherwise the kubelet should, from a manifest. */
  manifest: z.enum(['sound', 'missing', 'unparsable', 'service']),
  /** Where the kubelet looks for manifests. Absent when it is told of no folder. */
  folder: optionalText,
  /** Why the manifest cannot be parsed. */
  problem: optionalText,
  /** A manifest of it that lies outside the folder. */
  elsewhere: optionalText,
  isRunning: z.boolean(),
  /** From its newest log: the restarts of its pod, and the milliseconds since the first and last line. */
  restarts: optionalNumber,
  startedAgo: optionalNumber,
  wroteAgo: optionalNumber,
  /** Without paths or credentials: where etcd serves clients, or where the API server seeks it. */
  etcdUrls: z.optional(z.array(z.string())),
});
export type PartOnNode = z.infer<typeof partOnNode>;
/** A part of the control plane that a machine is set up to run. Its source is the manifest or unit. */
export const PART_ON_NODE = defineFact({ type: 'host.control-plane-part', schema: partOnNode });

/** An API server that finds no etcd gives up after 20 seconds. */
const LONGEST_FAILED_START = 30 * SECOND;

export function runsSteadily({ isRunning, startedAgo = Infinity }: PartOnNode): boolean {
  return isRunning && startedAgo >= LONGEST_FAILED_START;
}
