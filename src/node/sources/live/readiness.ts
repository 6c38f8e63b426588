import { isKubeError, passingOver } from '../../kube/index.js';
import { API_SERVER_READINESS } from '../../../core/snapshot/facts/probes.js';
import { failedChecksIn } from '../../../core/snapshot/objects/readiness-report.js';
import type { Session } from './session.js';

/** A member without a leader refuses a watch at once, and one that is gone says nothing. */
async function lacksLeader(reader: Session['reader']): Promise<boolean> {
  return (await reader.briefWatch()).includes('no leader');
}

/** Asked only of a server that is not ready. An answer that does not come is left out. */
async function furtherSigns(reader: Session['reader'], failed: string[]) {
  if (failed.length === 0) return {};
  const [liveness, isLeaderless] = await Promise.all([
    reader.readiness('/livez').catch(passingOver()),
    failed.includes('etcd') ? lacksLeader(reader).catch(passingOver()) : undefined,
  ]);
  return { failedLiveness: liveness && failedChecksIn(liveness.report), isLeaderless };
}

export async function readReadiness(session: Pick<Session, 'reader' | 'recorder' | 'gaps'>) {
  const { reader, recorder, gaps } = session;
  if (!recorder.vocabulary.facts.includes(API_SERVER_READINESS)) return;
  const what = "the API server's own readiness";
  try {
    const { isReady, report } = await reader.readiness();
    const failed = failedChecksIn(report);
    const data = { failed, ...(await furtherSigns(reader, failed)) };
    if (isReady || failed.length > 0) recorder.addFact(API_SERVER_READINESS, '/readyz', data);
    else gaps.add({ what, reason: '/readyz answered with HTTP status 500, and named no check' });
  } catch (error) {
    // Some gateways pass on the APIs alone.
    if (isKubeError(error, 'not-found')) return;
    gaps.addFailure(what, error, { verb: 'get', resource: '/readyz' });
  }
}
