import { parseLogLine } from '../../signals/log-line.js';
import type { Vocabulary } from '../../signals/vocabulary.js';
import { CRD, EVENT, NAMESPACE, NODE, POD, type ResourceKind } from '../../snapshot/kinds.js';
import { isInfrastructure } from '../../snapshot/objects/infrastructure.js';
import { redactText } from '../../snapshot/redaction.js';
import { encodeUtf8 } from '../../support/bytes.js';
import { shortened } from '../../support/wording.js';
import { contentKindOf } from '../content-kind.js';
import { documentText } from '../text/decode-text.js';
import { deferTable, recordObjects, type BundleFile } from './bundle-file.js';
import type { Resource, Role } from './layout.js';

/** What kubectl prints in place of a list. */
const EMPTY_LIST = /^No resources found|^error: the server doesn't have a resource type/;
/** kubectl dials port 8080 when it has no kubeconfig, as on a worker, which says nothing of the cluster. */
const SERVER_UNREACHABLE =
  /^(?:Unable to connect to the server|The connection to the server)(?!.*:8080\b)/;
/** What the collector's role may not read, or a worker has no kubeconfig for. */
const NOT_ALLOWED = /\bforbidden\b|:8080\b/i;
const HAS_OUTPUT_TOO = /^(?:NAME|NAMESPACE|Name:) {2}/m;
const LONGEST_COMPLAINT = 200;

/** A command's error stands where its output should be, and often says why the cluster is down. */
function recordComplaint(text: string, file: BundleFile): void {
  const complaint = text.trim().split('\n').at(-1) ?? '';
  const reason = complaint ? `the collector got: ${complaint}` : 'it is empty';
  const isExpected = !complaint && file.layout?.leavesListsEmpty;
  // Redacted first: what is left of a secret that was cut short cannot be recognised.
  const brief = shortened(redactText(reason), LONGEST_COMPLAINT);
  file.bundle.cluster.addGap({
    what: file.label,
    reason: brief,
    isDamage: !isExpected && !NOT_ALLOWED.test(text),
  });
  if (HAS_OUTPUT_TOO.test(text)) deferTable(text, file);
  if (!SERVER_UNREACHABLE.test(complaint)) return;
  file.bundle.deferred.push(({ cluster }) => {
    // If it got the nodes, the server was only slow to give the rest.
    if (cluster.objects.ofKind(NODE).length > 0) return;
    cluster.openLog({ file: file.label, setting: 'status' }).add(parseLogLine(complaint));
  });
}

/** kubectl's warnings come first in the file, as both of its outputs went there. */
const LEADING_WARNINGS = /^(?:(?:Warning:|[IWE]\d{4} ).*\n)+/;

const STARTS_AS_DOCUMENT = /^(?:[[{#]|---|- |null\b|[a-z]\w*:\r?\n)/;

/** Returns whether the list is whole. */
function recordList(output: string, file: BundleFile, kind: ResourceKind | undefined): boolean {
  const text = output.replace(LEADING_WARNINGS, '').trimStart();
  const shape = contentKindOf(encodeUtf8(text.slice(0, 256)));
  if (shape === 'objects' || shape === 'dump' || STARTS_AS_DOCUMENT.test(text)) {
    return recordObjects(text, file, kind);
  }
  if (shape === 'table') deferTable(text, file);
  else if (!EMPTY_LIST.test(text)) {
    recordComplaint(text, file);
    return false;
  }
  return true;
}

/** Definitions are large, and matter only for this. */
const CONVERSION_WEBHOOK = /\bstrategy"?: "?Webhook/;

/** These say which cluster it is, where each pod ran, and what went wrong. */
const ALWAYS_READ = [NAMESPACE, NODE, POD, EVENT];

/** The kind of a resource that is worth parsing. `unlisted` is one that only its conditions make so. */
export function wantedKind(
  { plural, group }: Resource,
  vocabulary: Vocabulary,
): ResourceKind | 'unlisted' | undefined {
  const kind = [...ALWAYS_READ, ...vocabulary.kinds].find(
    (candidate) => candidate.plural === plural && (group ?? candidate.group) === candidate.group,
  );
  return kind ?? (isInfrastructure(plural, group ?? '') ? 'unlisted' : undefined);
}

export async function readList(
  file: BundleFile,
  role: Role & { resource: Resource; complete: boolean },
) {
  const { bundle } = file;
  const wanted = wantedKind(role.resource, bundle.cluster.vocabulary);
  const kind = wanted === 'unlisted' ? undefined : wanted;
  const { plural, namespace, copyOf } = role.resource;
  if (kind && copyOf && bundle.cluster.objects.find(kind, copyOf, namespace)) return;
  let isRead = false;
  try {
    const text = await documentText(file.content);
    if (plural === CRD.plural && !CONVERSION_WEBHOOK.test(text)) return;
    isRead = recordList(file.layout?.prepare?.(plural, text) ?? text, file, kind);
  } finally {
    const state = isRead ? 'complete' : 'failed';
    if (kind && role.complete && plural !== CRD.plural)
      bundle.listings.push({ kind, namespace, state });
  }
}
