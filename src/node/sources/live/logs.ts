import { isKubeError } from '../../kube/index.js';
import type { LogRequest } from '../../../core/snapshot/requests.js';
import type { Setting } from '../../../core/snapshot/signal.js';
import { MIB } from '../../../core/support/sizes.js';
import { formatDuration, SECOND } from '../../../core/support/time.js';
import { errorMessage } from '../../../core/support/errors.js';
import { KUBELET_FORBIDS } from '../../../core/sources/layouts/refused-log.js';
import { LogScanner } from '../../../core/sources/scanning/scan-log.js';
import type { Session } from './session.js';

const TAIL_LINES = 1000;
const LIMIT_BYTES = 2 * MIB;
/** For all the logs of a round together: an API server that cannot reach kubelets just waits. */
const PATIENCE = 15 * SECOND;

function sourceOf({ namespace, pod, container, previous }: LogRequest): string {
  return `logs/${namespace}/${pod}/${container}${previous ? '.previous' : ''}`;
}

/** The API server's own account of why it cannot reach a kubelet is evidence about that node. */
function recordRefusal(
  { recorder }: Session,
  request: LogRequest,
  message: string,
  setting: Setting = 'log',
): void {
  const origin = { node: request.node };
  const log = recorder.openLog({ file: sourceOf(request), setting, origin });
  log.add({ text: message, time: recorder.capturedAt });
  log.close();
}

export async function readLog(session: Session, request: LogRequest): Promise<void> {
  const { reader, recorder, gaps, timeout = PATIENCE } = session;
  const { namespace, pod, container, node, previous } = request;
  const signal = AbortSignal.timeout(timeout);
  const limits = { tailLines: TAIL_LINES, limitBytes: LIMIT_BYTES, signal };
  const chunks = reader.logs(
    { namespace, name: pod },
    { container, previous, timestamps: true, ...limits },
  );
  const origin = { namespace, pod, container, node };
  const identity = { file: sourceOf(request), setting: 'log', origin } as const;
  try {
    await new LogScanner(identity, recorder, recorder.capturedAt).scan(chunks);
  } catch (error) {
    // The container has yet to start, or has gone since it was listed: there is no log to miss.
    if (isKubeError(error, 'rejected', 'not-found')) return;
    if (isKubeError(error, 'unavailable')) recordRefusal(session, request, error.message);
    const what = `the log of ${namespace}/${pod}`;
    if (KUBELET_FORBIDS.test(errorMessage(error))) {
      recordRefusal(session, request, errorMessage(error), 'status');
      return gaps.add({ what, reason: 'the kubelet forbids the API server to read it' });
    }
    if (signal.aborted) gaps.add({ what, reason: `no answer in ${formatDuration(timeout)}` });
    else gaps.addFailure(what, error, { verb: 'get', resource: 'pods/log', namespace });
  }
}
