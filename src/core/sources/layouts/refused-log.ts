import { parseLogLine } from '../../signals/log-line.js';
import { decodeLatin1 } from '../../support/bytes.js';
import { KIB } from '../../support/sizes.js';
import type { ClusterRecorder } from '../recording/cluster-recorder.js';

const COMPLAINT = /^(?:Error from server|Request log error)[^\n]*/;
/** A kubelet that does not answer at all may be down on purpose, which its Node tells better. */
const UNTRUSTED_KUBELET = /\/containerLogs\/.{0,500}\b(?:tls|x509): /;
/** The kubelet's words when the API server may not use it. They say nothing of the reader's rights. */
export const KUBELET_FORBIDS = /Forbidden \(user=\S{1,200}, verb=\w+, resource=nodes\b/;
const NO_SUCH_LOG =
  /^(?:Error from server \((?:BadRequest|NotFound)\)|unable to retrieve container logs)[^\n]*\n?$/;

/**
 * True when kubectl's error stands in place of a log. The collector's own failed handshake with a
 * kubelet holds at capture, and is often the only sign of it in a bundle without CSRs.
 */
export function readRefusedLog(
  head: Uint8Array,
  { file, line }: { file: string; line: number },
  cluster: ClusterRecorder,
): boolean {
  const start = decodeLatin1(head, 0, KIB);
  const [complaint = ''] = COMPLAINT.exec(start) ?? [];
  const isRefusal = UNTRUSTED_KUBELET.test(complaint) || KUBELET_FORBIDS.test(complaint);
  if (!isRefusal) return NO_SUCH_LOG.test(start);
  cluster.openLog({ file, setting: 'status' }).add(parseLogLine(complaint), line);
  return true;
}
