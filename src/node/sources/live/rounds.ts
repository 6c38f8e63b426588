import type {
  ClusterRequest,
  PlanRound,
  Request,
  TlsRequest,
} from '../../../core/snapshot/requests.js';
import type { ClusterSnapshot } from '../../../core/snapshot/snapshot.js';
import { errorMessage } from '../../../core/support/errors.js';
import { fetchHttps } from './https.js';
import { readLog } from './logs.js';
import { isListable, readList, readObject } from './objects.js';
import type { Session } from './session.js';
import { probeHost, probeKubelets, probePod } from './tls-probes.js';

const MOST_ROUNDS = 8;

/** For one cluster, over all its rounds. */
const BUDGETS = {
  object: { most: 400, what: 'objects' },
  list: { most: 100, what: 'lists' },
  log: { most: 80, what: 'logs' },
  kubelet: { most: 5000, what: "kubelets' certificates" },
  tls: { most: 50, what: "servers' certificates" },
  'pod-tls': { most: 150, what: "pods' certificates" },
  https: { most: 30, what: 'web endpoints' },
  cluster: { most: 20, what: 'clusters that this one manages' },
};

function isKubeletProbe(request: Request): request is TlsRequest {
  return request.type === 'tls' && request.node !== undefined;
}

/** The same for two requests that differ only in the order of their fields. */
function keyOf(request: Request): string {
  const entries = Object.entries(request).filter(([, value]) => value !== undefined);
  return JSON.stringify(entries.sort(([a], [b]) => a.localeCompare(b)));
}

/** Lets each request through once, while its budget lasts. */
function admission({ gaps }: Session): (request: Request) => boolean {
  const seen = new Set<string>();
  const spent = new Map<string, number>();
  return (request) => {
    const key = keyOf(request);
    if (seen.has(key)) return false;
    seen.add(key);
    const { most, what } = BUDGETS[isKubeletProbe(request) ? 'kubelet' : request.type];
    const count = (spent.get(what) ?? 0) + 1;
    spent.set(what, count);
    if (count === most + 1) gaps.add({ what: `further ${what}`, reason: `one run reads ${most}` });
    return count <= most;
  };
}

function perform(session: Session, request: Exclude<Request, ClusterRequest>): Promise<void> {
  if (request.type === 'object') return readObject(session, request);
  if (request.type === 'list') return readList(session, request);
  if (request.type === 'log') return readLog(session, request);
  if (request.type === 'pod-tls') return probePod(session, request);
  return request.type === 'tls' ? probeHost(session, request) : fetchHttps(session, request);
}

async function performAll(session: Session, requests: Request[]): Promise<void> {
  const others = requests
    .filter((request) => request.type !== 'cluster')
    .filter((request) => request.type !== 'tls' || request.node === undefined)
    .map((request) =>
      perform(session, request).catch((error: unknown) =>
        session.gaps.add({ what: BUDGETS[request.type].what, reason: errorMessage(error) }),
      ),
    );
  await Promise.all([...others, probeKubelets(session, requests.filter(isKubeletProbe))]);
}

interface RoundOptions {
  plan: PlanRound;
  /** The time by the API server's clock. */
  now: () => number;
  parent?: ClusterSnapshot;
}

/** Lists what checks declare, then does what planners ask. Gives the clusters that they ask for. */
export async function runRounds(session: Session, options: RoundOptions) {
  const { recorder, gaps } = session;
  const admit = admission(session);
  const clusters: ClusterRequest[] = [];
  let requests = recorder.vocabulary.kinds
    .filter((kind) => isListable(kind) && !kind.isOnDemand)
    .map((kind): Request => ({ type: 'list', kind }))
    .filter(admit);

  for (let round = 1; requests.length > 0; round++) {
    if (round > MOST_ROUNDS) {
      gaps.add({ what: 'further reads', reason: `one run makes ${MOST_ROUNDS} rounds of them` });
      break;
    }
    await performAll(session, requests);
    recorder.capturedAt = options.now();
    const snapshot = recorder.toSnapshot(recorder.capturedAt);
    const plan = options.plan(snapshot, options.parent);
    for (const gap of plan.gaps) gaps.add(gap);
    requests = plan.requests.filter(admit);
    clusters.push(...requests.filter((request) => request.type === 'cluster'));
  }
  return clusters;
}
