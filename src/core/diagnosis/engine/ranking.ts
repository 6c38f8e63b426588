import { groupBy, uniqueBy } from '../../support/collections.js';
import { subjectKey } from '../observation.js';
import { canProduce, foldSymptoms, isWithinReach, type Attribution } from './folding.js';
import { byCertainty } from './suspects.js';
import { favouredSuspect, type Symptom } from './symptom.js';

export const MOST_POSSIBLE_CAUSES = 5;
/** How much a second, different symptom adds to a cause that the first already suggests. */
const CORROBORATION = 0.5;

/** One cause in one place, with all that speaks for it. The strongest support is first. */
export interface RootCause {
  support: [Attribution, ...Attribution[]];
  folded: Symptom[];
  /** For a guess at an error: the same cause as a sure warning, which is shown within it. */
  backedBy?: RootCause;
}

function supportFrom(symptom: Symptom): Attribution[] {
  const favoured = favouredSuspect(symptom);
  const suspects = favoured?.certainty === 'proven' ? [favoured] : symptom.suspects;
  return suspects.map((suspect) => ({ symptom, suspect }));
}

/** A symptom adds no guesses beside a narrower one that accounts for it, and has its own. */
function withoutBroader(symptoms: Symptom[]): Symptom[] {
  const telling = symptoms.filter(({ severity, suspects }) => severity === 'error' && suspects[0]);
  const byId = groupBy(telling, ({ shows }) => shows);
  const accountedFor = [...byId].flatMap(([id = '', alike]) => {
    const narrower = alike[0].cluster.catalogue
      .narrowerThan(id)
      .flatMap((other) => (other === id ? [] : (byId.get(other) ?? [])));
    return alike.filter(
      (symptom) =>
        symptom.isVague &&
        !symptom.suspect &&
        !favouredSuspect(symptom) &&
        narrower.some((other) => isWithinReach(other, 'node', symptom)),
    );
  });
  const left = new Set(accountedFor);
  return symptoms.filter((symptom) => !left.has(symptom));
}

function isGuess({ support }: RootCause): boolean {
  return support[0].suspect.certainty === 'possible';
}

/** Two independent faults are two findings, but one fault on many nodes is one. */
function findingKey({ symptom, suspect }: Attribution): string {
  const isPossible = suspect.certainty === 'possible';
  const perEndpoint = !isPossible && suspect.known.reach === 'endpoint';
  const endpoint = perEndpoint ? symptom.scope.endpoint : undefined;
  const cluster = symptom.cluster.snapshot.id;
  return JSON.stringify([cluster, suspect.cause, symptom.severity, isPossible, endpoint]);
}

function byStrength(a: Attribution, b: Attribution): number {
  return (
    Number(a.symptom.severity === 'warning') - Number(b.symptom.severity === 'warning') ||
    byCertainty(a.suspect, b.suspect)
  );
}

function weightOf({ symptom, suspect }: Attribution): number {
  return symptom.weight * suspect.weight;
}

/** Repetition is not evidence: each of the catalogue's symptoms counts once. */
function scoreOf({ support }: RootCause): number {
  const heaviestFirst = support.toSorted((a, b) => weightOf(b) - weightOf(a));
  const [best = 0, ...others] = uniqueBy(heaviestFirst, ({ symptom }) => symptom.shows).map(
    weightOf,
  );
  return others.reduce((sum, weight) => sum + weight * CORROBORATION, best);
}

function inOrder(roots: RootCause[]): RootCause[] {
  const scores = new Map(roots.map((root) => [root, scoreOf(root)]));
  return roots.toSorted(
    (a, b) =>
      byStrength(a.support[0], b.support[0]) ||
      (scores.get(b) ?? 0) - (scores.get(a) ?? 0) ||
      a.support[0].suspect.cause.localeCompare(b.support[0].suspect.cause, 'en'),
  );
}

function subjectsOf({ support, folded }: RootCause): string[] {
  const symptoms = [...support.map(({ symptom }) => symptom), ...folded];
  return symptoms.map(({ subject }) => subjectKey(subject));
}

/** Whether two findings of one cause tell of one fault. */
function isSameFault(stronger: RootCause, weaker: RootCause): boolean {
  const [{ symptom: root, suspect }] = stronger.support;
  const isSureOfBoth = !isGuess(stronger) && !isGuess(weaker);
  if (isSureOfBoth && root.severity === weaker.support[0].symptom.severity) return false;
  const subjects = new Set(subjectsOf(stronger));
  if (subjectsOf(weaker).some((subject) => subjects.has(subject))) return true;
  const isInReach = ({ symptom }: Attribution) => isWithinReach(root, suspect.known.reach, symptom);
  return !isSureOfBoth && weaker.support.every(isInReach);
}

/** A cause appears once for one subject, and never as a finding and again as its own rival. */
function withoutRepeats(ranked: RootCause[]): RootCause[] {
  const byCause = groupBy(
    ranked,
    ({ support: [{ symptom, suspect }] }) => `${symptom.cluster.snapshot.id} ${suspect.cause}`,
  );
  return [...byCause.values()].flatMap((alike) => {
    const kept: RootCause[] = [];
    for (const root of alike) {
      const same = kept.find((stronger) => isSameFault(stronger, root));
      if (!same) kept.push(root);
      // A guess adds nothing to a cause that is found.
      if (!same || (isGuess(root) && !isGuess(same))) continue;
      if (isGuess(same) && !isGuess(root)) same.backedBy ??= root;
      same.support.push(...root.support);
      same.folded.push(...root.folded);
    }
    return kept;
  });
}

function withShortLists(ranked: RootCause[]): RootCause[] {
  const perCluster = groupBy(ranked.filter(isGuess), ({ support }) => support[0].symptom.cluster);
  const cut = new Set([...perCluster.values()].flatMap((list) => list.slice(MOST_POSSIBLE_CAUSES)));
  return ranked.flatMap((root) => (cut.has(root) ? (root.backedBy ?? []) : root));
}

/** A vague symptom belongs under whichever possible cause turns out to be true. */
function attachToPossibles(symptom: Symptom, roots: RootCause[]): void {
  const isNear = ({ symptom: held }: Attribution) =>
    held.severity === 'error' && !held.isContained && isWithinReach(held, 'node', symptom);
  const holders = roots.filter(
    ({ support }) => canProduce(support[0].suspect.known, symptom) && support.some(isNear),
  );
  for (const root of holders) root.folded.push(symptom);
}

/** Orders the root causes by severity, certainty, weight and id, with their symptoms beneath them. */
export function rank(symptoms: Symptom[]): RootCause[] {
  const folded = foldSymptoms(symptoms);
  const standing = symptoms.filter((symptom) => !folded.has(symptom));
  const foldedByKey = groupBy(folded, ([, root]) => findingKey(root));
  const candidates = [...groupBy(withoutBroader(standing).flatMap(supportFrom), findingKey)].map(
    ([key, support]): RootCause => ({
      support: support.sort((a, b) => byStrength(a, b) || weightOf(b) - weightOf(a)),
      folded: foldedByKey.get(key)?.map(([symptom]) => symptom) ?? [],
    }),
  );
  const roots = withShortLists(inOrder(withoutRepeats(inOrder(candidates))));

  const shown = new Set(roots.flatMap(({ support }) => support.map(({ symptom }) => symptom)));
  for (const symptom of standing) {
    const isLeftOver = symptom.severity === 'error' && symptom.isVague && !shown.has(symptom);
    if (isLeftOver) attachToPossibles(symptom, roots);
  }
  return roots;
}
