import { isConditional, type KnownCause } from '../../catalogue/catalogue.js';
import type { Cause } from '../../catalogue/cause.js';
import { sightingSource } from '../../snapshot/signal.js';
import { groupBy } from '../../support/collections.js';
import { differ, shortName } from '../health/machines.js';
import { cutsOff, isBeyondWorker } from './across-nodes.js';
import { byCertainty, type Candidate } from './suspects.js';
import { favouredSuspect, type Symptom } from './symptom.js';

/** A symptom, with one cause that it speaks for. */
export interface Attribution {
  symptom: Symptom;
  suspect: Candidate;
}

function shareCluster(a: Symptom, b: Symptom): boolean {
  if (a.cluster === b.cluster) return !differ(a.scope.cluster, b.scope.cluster);
  return (
    a.cluster.isCalled(b.scope.cluster) ||
    b.cluster.isCalled(a.scope.cluster) ||
    (a.scope.cluster !== undefined && a.scope.cluster === b.scope.cluster)
  );
}

export function isWithinReach(root: Symptom, reach: Cause['reach'], other: Symptom): boolean {
  if (!shareCluster(root, other) || isBeyondWorker(root, other)) return false;
  if (reach === 'node')
    return !differ(shortName(root.scope.node), shortName(other.scope.node)) || cutsOff(root, other);
  if (reach === 'endpoint') return !differ(root.scope.endpoint, other.scope.endpoint);
  return true;
}

function isNodeState({ subject, signals }: Symptom): boolean {
  return subject.kind === 'Node' && !signals?.length;
}

function produces(cause: KnownCause, id: string | undefined, { cluster }: Symptom): boolean {
  return cluster.catalogue.producersOf(id).some((producer) => producer.cause === cause);
}

function isListedBy(cause: KnownCause, symptom: Symptom): boolean {
  const { suspects, shows, follows } = symptom;
  const { catalogue } = symptom.cluster;
  return (
    [shows, follows].some((id) => produces(cause, id, symptom)) ||
    suspects.some(({ known }) => known === cause || catalogue.leadsTo(cause.id, known.id))
  );
}

/** For a symptom that favours no cause of its own. */
export function canProduce(cause: KnownCause, symptom: Symptom): boolean {
  return isListedBy(cause, symptom) || symptom.cluster.catalogue.reachesDownTo(cause, symptom.upTo);
}

function accountsFor({ suspect: root, symptom: seen }: Attribution, symptom: Symptom): boolean {
  const own = favouredSuspect(symptom);
  if (!own) return (seen.isContained ? isListedBy : canProduce)(root.known, symptom);
  // Proof of any suspect, the likely one included, ends a guess and its rivals.
  const isSuspected = symptom.suspects.some(({ cause }) => cause === root.cause);
  const overrules = isSuspected && own.certainty === 'likely' && root.certainty === 'proven';
  if (own.cause === root.cause) return overrules;
  return (
    overrules ||
    produces(root.known, symptom.follows, symptom) ||
    symptom.cluster.catalogue.leadsTo(root.cause, own.cause)
  );
}

function lineOf({ signals: [signal] = [] }: Symptom): string | undefined {
  return signal && `${sightingSource(signal.last)} ${signal.last.excerpt}`;
}

function isCorroborated({ symptom: { signals, cluster } }: Attribution): boolean {
  const meaning = cluster.catalogue.meaningOf(signals?.[0]?.kind ?? '');
  return !!meaning && isConditional(meaning, cluster.catalogue.entries);
}

/** A defect, or a rule that other lines bear out, says more of its line than any other reading. */
function ownersOfLines(attributions: Attribution[]): Map<string | undefined, Attribution> {
  const owners = attributions.filter(isCorroborated).reverse();
  return new Map(owners.map((owner) => [lineOf(owner.symptom), owner]));
}

/** Maps each symptom that another's attribution accounts for to the attribution at the root of its chain. */
export function foldSymptoms(symptoms: Symptom[]): Map<Symptom, Attribution> {
  const attributions = symptoms
    .flatMap((symptom) => {
      const suspect = favouredSuspect(symptom);
      return suspect ? [{ symptom, suspect }] : [];
    })
    .sort((a, b) => byCertainty(a.suspect, b.suspect) || b.suspect.weight - a.suspect.weight);
  const sortOf = ({ suspect, symptom }: Attribution) =>
    [suspect.cause, suspect.certainty, symptom.isContained].join();
  const alike = [...groupBy(attributions, sortOf).values()];

  const parents = new Map<Symptom, Attribution>();
  const rootOf = (attribution: Attribution): Attribution => {
    const parent = parents.get(attribution.symptom);
    return parent ? rootOf(parent) : attribution;
  };
  // A fault that shows on each Node that has it says nothing of why another Node is failing.
  const reachOver = (symptom: Symptom, { symptom: root, suspect }: Attribution): Cause['reach'] =>
    symptom.isVague && isNodeState(symptom) && isNodeState(root) ? 'node' : suspect.known.reach;
  const canHold = (
    attribution: Attribution,
    symptom: Symptom,
    reach = reachOver(symptom, attribution),
  ) =>
    // A warning never absorbs an error: that would turn a failure into exit 0.
    (attribution.symptom.severity === 'error' || symptom.severity === 'warning') &&
    isWithinReach(attribution.symptom, reach, symptom) &&
    rootOf(attribution).symptom !== symptom;

  const owners = ownersOfLines(attributions);
  for (const symptom of symptoms) {
    const owner = owners.get(lineOf(symptom));
    const isOtherReading = owner && favouredSuspect(symptom)?.cause !== owner.suspect.cause;
    if (isOtherReading && canHold(owner, symptom)) {
      parents.set(symptom, owner);
      continue;
    }
    const named =
      symptom.followsFrom &&
      attributions.find(
        (root) =>
          canHold(root, symptom, 'cluster') &&
          symptom.followsFrom?.(root.symptom, root.suspect.known),
      );
    if (named) {
      parents.set(symptom, named);
      continue;
    }
    for (const group of alike) {
      if (!accountsFor(group[0], symptom)) continue;
      const parent = group.find((attribution) => canHold(attribution, symptom));
      if (!parent) continue;
      parents.set(symptom, parent);
      break;
    }
  }
  return new Map([...parents].map(([symptom, parent]) => [symptom, rootOf(parent)]));
}
