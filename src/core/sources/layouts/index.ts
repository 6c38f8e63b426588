import { EKS } from './eks.js';
import { HARVESTER } from './harvester.js';
import { INSIGHTS } from './insights.js';
import { BY_CONTENT, type Layout, type Role } from './layout.js';
import { LOG_BUNDLE } from './log-bundle/index.js';
import { MUST_GATHER } from './must-gather.js';
import { CLUSTER_API, CLUSTER_INFO, GENERIC, SOSREPORT, TROUBLESHOOT } from './plain-layouts.js';
import { RANCHER } from './rancher.js';
import { TALOS } from './talos/index.js';

const LAYOUTS = [
  MUST_GATHER,
  TROUBLESHOOT,
  HARVESTER,
  RANCHER,
  INSIGHTS,
  LOG_BUNDLE,
  TALOS,
  EKS,
  CLUSTER_INFO,
  CLUSTER_API,
  SOSREPORT,
  GENERIC,
];
/** Those that prove a layout are tried first. */
const RULES = LAYOUTS.flatMap((layout) => layout.rules.map((rule) => ({ layout, ...rule }))).sort(
  (a, b) => Number(a.isCommon ?? false) - Number(b.isCommon ?? false),
);
/** No file system allows more, and the patterns are not meant for it. */
const LONGEST_PATH = 4096;
const LONGEST_NAME = 255;
/** The first log that anyone adds to a bundle, in whatever folder. */
const CLOUD_INIT_LOG = /\/cloud-init[^/]*\.log[^/]*$/;
const CLOUD_INIT: Role = { read: 'log', origin: { program: 'cloud-init' } };

/** Where a path belongs. */
export interface Place {
  root: string;
  role: Role;
  layout?: Layout;
  /** The path shows that `root` is a bundle of this layout. */
  isProof: boolean;
}

/** The generic scan: a file of no known layout is judged by its content, with its folder. */
function genericPlace(path: string): Place {
  const root = path.slice(0, Math.max(0, path.lastIndexOf('/')));
  return { root, role: CLOUD_INIT_LOG.test(path) ? CLOUD_INIT : BY_CONTENT, isProof: false };
}

/** Only the part of a path from `from` on is looked at: the folders above an input mean nothing. */
export function placeOf(path: string, from: number): Place {
  const inside = path.slice(from);
  const isOverlong =
    inside.length > LONGEST_PATH || inside.split('/').some((name) => name.length > LONGEST_NAME);
  if (isOverlong) return genericPlace(path);
  for (const { layout, pattern, role, isCommon } of RULES) {
    const match = pattern.exec(inside);
    if (!match) continue;
    const root = path.slice(0, from + match.index);
    const place = { root, layout, role: role(match.groups ?? {}), isProof: !isCommon };
    const isMislaid = place.role.read !== 'log' && CLOUD_INIT_LOG.test(inside);
    return isMislaid ? genericPlace(path) : place;
  }
  return genericPlace(path);
}
