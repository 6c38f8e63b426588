import type { Catalogue } from '../catalogue/catalogue.js';
import type { SignalDefinition } from '../signals/definition.js';
import type { Vocabulary } from '../signals/vocabulary.js';
import { EVENT, mergedKinds, NAMESPACE, NODE } from '../snapshot/kinds.js';
import { unique } from '../support/collections.js';
import type { Check } from './check.js';
import { logReads } from './health/index.js';
import { OBJECT_HEALTH_CHECKS } from './health/objects/index.js';
import type { HealthCheck } from './health/sign.js';
import type { LinkSource } from './links/link.js';
import type { Planner } from './planner.js';
import { definitionOf } from './reads.js';
import type { Derivation } from './remedies/remedy.js';

/** The default export of a file in `analyzers/`. The build finds them all. */
export interface Analyzer {
  checks?: readonly Check<string>[];
  /** What works and what fails in one system, whatever the cause. */
  health?: readonly HealthCheck[];
  /** What to ask of a live cluster beyond the kinds that are declared. */
  planners?: readonly Planner[];
  /** Who relies on whose certificate. The engine judges these. */
  links?: readonly LinkSource[];
  /** The computations that its remedies name. */
  derivations?: readonly Derivation[];
}

function inOrderOfId<Part extends { id: string }>(parts: Part[]): Part[] {
  return parts.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** All that the engine knows about the world. The order in which it is given decides nothing. */
export class Knowledge {
  readonly checks: readonly Check<string>[];
  readonly health: readonly HealthCheck[];
  readonly planners: readonly Planner[];
  readonly linkSources: readonly LinkSource[];
  readonly derivations: readonly Derivation[];
  readonly vocabulary: Vocabulary;
  private readonly signalsByKind: Map<string, SignalDefinition>;

  constructor(
    readonly catalogue: Catalogue,
    private readonly analyzers: readonly Analyzer[],
    own?: Vocabulary['own'],
  ) {
    this.checks = inOrderOfId(analyzers.flatMap(({ checks }) => checks ?? []));
    const health = inOrderOfId(analyzers.flatMap((analyzer) => analyzer.health ?? []));
    this.health = [...OBJECT_HEALTH_CHECKS, ...health];
    this.planners = inOrderOfId(analyzers.flatMap(({ planners }) => planners ?? []));
    this.linkSources = inOrderOfId(analyzers.flatMap(({ links }) => links ?? []));
    this.derivations = analyzers.flatMap(({ derivations }) => derivations ?? []);
    const vocabulary = vocabularyOf(catalogue, [
      { reads: logReads(catalogue.programs) },
      ...this.health,
      ...this.checks,
      ...this.linkSources,
      ...this.planners,
      { reads: { signals: catalogue.signals } },
    ]);
    this.vocabulary = { ...vocabulary, own };
    this.signalsByKind = new Map(this.vocabulary.signals.map((signal) => [signal.kind, signal]));
  }

  signal(kind: string): SignalDefinition | undefined {
    return this.signalsByKind.get(kind);
  }

  /** The same, and an analyzer that only one command needs. */
  including(analyzer: Analyzer): Knowledge {
    return new Knowledge(this.catalogue, [...this.analyzers, analyzer], this.vocabulary.own);
  }
}

/** The engine itself reads these, for identity, present health and recent happenings. */
const ENGINE_KINDS = [NAMESPACE, NODE, EVENT];

function vocabularyOf(catalogue: Catalogue, readers: readonly Pick<Check, 'reads'>[]): Vocabulary {
  const declared = readers.map((reader) => reader.reads);
  const facts = unique(declared.flatMap((reads) => reads.facts ?? []));
  const kinds = [
    ...ENGINE_KINDS,
    ...declared.flatMap((reads) => reads.kinds ?? []),
    ...facts.flatMap((fact) => fact.derivedFrom?.kinds ?? []),
  ];
  const signals = unique(declared.flatMap((reads) => reads.signals ?? [])).map((signal) =>
    definitionOf(signal, catalogue),
  );
  return { kinds: mergedKinds(kinds), signals, facts };
}
