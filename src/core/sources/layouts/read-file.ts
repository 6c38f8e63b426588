import type { Origin } from '../../snapshot/signal.js';
import { decodeLatin1, decodeUtf8 } from '../../support/bytes.js';
import { readCertificateFile } from '../certificate-files.js';
import { contentKindOf } from '../content-kind.js';
import { ClusterRecorder } from '../recording/cluster-recorder.js';
import { LogScanner } from '../scanning/scan-log.js';
import { readTextStream } from '../streaming/read-text-stream.js';
import { documentText } from '../text/decode-text.js';
import { recordObjects, type BundleFile } from './bundle-file.js';
import { readDump, readMarkedLogs } from './cluster-dump.js';
import type { LogPlace, Role } from './layout.js';
import { readList } from './read-list.js';
import { readRefusedLog } from './refused-log.js';

async function scanLog(file: BundleFile, origin: Origin, place?: LogPlace): Promise<void> {
  const { bundle, head, label, reference } = file;
  if (head.length === 0 || contentKindOf(head) === 'binary') return;
  if (readRefusedLog(head, { file: label, line: 1 }, bundle.cluster)) return;
  const { identity, vocabulary } = bundle.cluster;
  const cluster = place ? new ClusterRecorder(identity, vocabulary) : bundle.cluster;
  const scanner = new LogScanner({ file: label, setting: 'log', origin }, cluster, reference);
  await scanner.scan(file.content).finally(() => {
    bundle.noteLog(scanner, origin);
    const hasEntries = scanner.end.time !== undefined;
    if (place) bundle.machineLogs.push({ ...place, origin, cluster, hasEntries });
  });
}

async function readNote(file: BundleFile, name: string, isDocument = false): Promise<void> {
  const { bundle, content, head, label, modified } = file;
  const text = isDocument ? await documentText(content) : decodeUtf8(head);
  bundle.notes.set(name, { text, label, modified });
}

async function readByContent(file: BundleFile, origin: Origin | undefined): Promise<void> {
  const { bundle, content, head, label, reference } = file;
  const kind = contentKindOf(head);
  if (kind === 'empty' || kind === 'binary' || kind === 'terraform') return;
  if (kind === 'dump') return readDump(content, label, bundle, reference);
  if (kind === 'objects' && file.layout)
    return void recordObjects(await documentText(content), file);
  if (kind === 'certificate') {
    const text = await documentText(content);
    bundle.deferred.push(({ cluster, host }) =>
      readCertificateFile(text, { path: label, node: host }, cluster),
    );
  } else if (!readRefusedLog(head, { file: label, line: 1 }, bundle.cluster)) {
    await readTextStream(content, {
      identity: { file: label, setting: 'log', origin },
      cluster: bundle.cluster,
      reference,
      onEnd: (scanner, writer) => bundle.noteLog(scanner, writer),
    });
  }
}

export async function readBundleFile(file: BundleFile, role: Role): Promise<void> {
  switch (role.read) {
    case 'log':
      return scanLog(file, role.origin, role.place);
    case 'marked-logs':
      if (!decodeLatin1(file.head).includes('==== START logs'))
        return readByContent(file, undefined);
      return readMarkedLogs(file.content, { ...file, file: file.label }, file.bundle);
    case 'objects':
    case 'table':
      return readList(file, role);
    case 'note':
      return readNote(file, role.name, role.isDocument);
    case 'by-content':
      return readByContent(file, role.origin);
    case 'nothing':
  }
}
