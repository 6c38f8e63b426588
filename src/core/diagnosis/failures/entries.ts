import { unique, uniqueBy, uniqueByValue } from '../../support/collections.js';
import { possibleOnNodes } from '../engine/node-steps.js';
import { fillPlaceholders } from '../engine/placeholders.js';
import type { RootCause } from '../engine/ranking.js';
import { nextSteps } from '../health/next-steps.js';
import { placementOf } from '../health/placement.js';
import { searchLink } from '../health/search-link.js';
import { isStated } from '../health/sign.js';
import { originSubject } from '../observation.js';
import {
  quotedPlace,
  type Evidence,
  type Failure,
  type Finding,
  type Unexplained,
} from '../report.js';
import type { Group } from './grouping.js';
import { logLineOf, type Lead } from './leads.js';

const MOST_EVIDENCE = 12;
const ASKS_FOR_LOG = /journalctl|\blogs?\b/;
const UNITS = /(?<= -u '?)[\w.-]+/g;

function evidenceOf(leads: Lead[]): Evidence[] {
  const all = leads.slice(0, MOST_EVIDENCE).flatMap(({ evidence }) => evidence);
  return uniqueBy(all, quotedPlace).slice(0, MOST_EVIDENCE);
}

function subjectsOf(leads: Lead[]) {
  const subjects = leads.flatMap((lead) => {
    const line = logLineOf(lead);
    const writer = line && (line.origin.node ?? line.origin.pod) ? [originSubject(line)] : [];
    return [...writer, lead.subject].map((each) => ({
      cluster: lead.cluster.snapshot.name,
      ...each,
    }));
  });
  return uniqueByValue(subjects);
}

function ownSteps({ next, known, cluster, subject }: Lead): string[] {
  const steps = next ?? known?.next?.map((text) => fillPlaceholders(text, known)) ?? [];
  return possibleOnNodes(steps, { cluster, subject });
}

/** Whether the step asks for the log of the program that fails, and not for that of another. */
function asksForOwnLog(text: string, { component, cluster }: Lead): boolean {
  const asked = text.match(UNITS)?.flatMap((unit) => cluster.programs.find('called', unit) ?? []);
  const isOwn = asked?.some(({ name, restsOn = [] }) => [name, ...restsOn].includes(component));
  return ASKS_FOR_LOG.test(text) && (isOwn || !asked?.length);
}

/** A message of its own, and no wrapper, with which a program gave up. */
function isObstacle(lead: Lead): boolean {
  const wording = lead.cluster.catalogue.signal(logLineOf(lead)?.kind ?? '');
  return !!wording?.lasting && !wording.rank;
}

function nextOf({ leads }: Group): string[] {
  const [lead] = leads;
  const { cluster } = lead;
  const hasOwnLog = leads.some((each) => {
    const line = logLineOf(each);
    return line && each.component === lead.component && !placementOf(line, cluster).isReport;
  });
  const isAlike = (each: Lead) =>
    each.key === lead.key &&
    (!isStated(lead) || each.evidence[0]?.source === lead.evidence[0]?.source);
  // A check knows best where to look next, unless that is the log which was just given.
  const stepsOf = (each: Lead) =>
    ownSteps(each).filter((text) => !hasOwnLog || !asksForOwnLog(text, lead));
  const adviser = leads
    .filter((each) => isAlike(each) || (each.next && each.key === lead.key))
    .find((each) => stepsOf(each).length > 0);
  if (!adviser) return nextSteps(lead, lead.subject, hasOwnLog, cluster);
  // An installer lists several obstacles at once, and each must be removed.
  const kind = logLineOf(adviser)?.kind;
  const isSibling = (each: Lead) =>
    (kind && logLineOf(each)?.kind === kind) || (isObstacle(adviser) && isObstacle(each));
  const siblings = leads.filter((each) => each.key === lead.key && isSibling(each));
  return unique([adviser, ...siblings].flatMap(stepsOf));
}

/** `finding` is its cause, when one is known. */
export function toFailure(group: Group, finding: Finding | undefined): Failure {
  const { leads } = group;
  const [{ stage, component, error, cluster }] = leads;
  const toSettle = finding?.certainty === 'likely' ? finding.confirm.slice(0, 1) : [];
  return {
    stage,
    component,
    subjects: subjectsOf(leads),
    error,
    evidence: evidenceOf(leads),
    cause: finding?.cause,
    next: finding ? [...toSettle, `unstick explain ${finding.cause}`] : nextOf(group),
    search: searchLink(component, error, cluster.programs),
  };
}

/** The failures that no finding speaks of, even as a possibility. */
export function toUnexplained(entries: [Group, Failure][], roots: RootCause[]): Unexplained[] {
  const spokenOf = new Set(
    roots.flatMap(({ support, folded }) => [...support.map(({ symptom }) => symptom), ...folded]),
  );
  return entries
    .filter(([{ leads }]) => !leads.some(({ known }) => known && spokenOf.has(known)))
    .map(([{ leads }, { subjects, evidence, next }]) => {
      const [first] = leads;
      const named =
        leads.find((lead) => lead.known && lead.key === first.key && !logLineOf(lead)) ?? first;
      return { summary: named.symptom, subjects, evidence, next };
    });
}
