import type { Catalogue } from '../catalogue/catalogue.js';
import type { Programs } from '../catalogue/programs.js';
import { topicOf, type SignalDefinition } from '../signals/definition.js';
import { factsOf, type Fact, type FactDefinition } from '../snapshot/facts.js';
import { isWorking, NODE_SETUP } from '../snapshot/facts/host.js';
import { MACHINE_READINESS } from '../snapshot/facts/machine-readiness.js';
import { kindKey, type ResourceKind } from '../snapshot/kinds.js';
import { dated, objectKey, type KubeObject } from '../snapshot/objects.js';
import type { Signal, SignalValues } from '../snapshot/signal.js';
import type { ClusterSnapshot } from '../snapshot/snapshot.js';
import { groupBy } from '../support/collections.js';

/** One cluster's Snapshot, arranged for look-up, with what is known to read it by. */
export class ClusterIndex {
  readonly programs: Programs;
  private readonly objectsByKind: Map<string, KubeObject[]>;
  private readonly objectsByName: Map<string, KubeObject>;
  private readonly signalsByTopic: Map<string, Signal[]>;
  private readonly factsByType: Map<string, Fact[]>;

  constructor(
    readonly snapshot: ClusterSnapshot,
    readonly catalogue: Catalogue,
  ) {
    this.programs = catalogue.programs;
    const objects = snapshot.objects.map((object) => dated(object, snapshot.now));
    this.objectsByKind = groupBy(objects, kindKey);
    this.objectsByName = new Map(objects.map((object) => [objectKey(object), object]));
    this.signalsByTopic = groupBy(snapshot.signals, ({ kind }) => topicOf(kind));
    this.factsByType = groupBy(snapshot.facts, (fact) => fact.type);
  }

  objects(kind: ResourceKind): readonly KubeObject[] {
    return this.objectsByKind.get(kindKey(kind)) ?? [];
  }

  allObjects(): KubeObject[] {
    return [...this.objectsByName.values()];
  }

  object(kind: ResourceKind, name: string, namespace?: string): KubeObject | undefined {
    return this.objectsByName.get(objectKey({ ...kind, name, namespace }));
  }

  signals(topic: string): readonly Signal[] {
    return this.signalsByTopic.get(topic) ?? [];
  }

  signalsOf<Values extends SignalValues>({
    kind,
  }: SignalDefinition<Values>): readonly Signal<Values>[] {
    // Signals of this kind got their values from this definition's own parser.
    return this.signals(kind) as readonly Signal<Values>[];
  }

  facts<Data>(definition: FactDefinition<Data>): Fact<Data>[] {
    return factsOf(definition, this.factsByType.get(definition.type) ?? []);
  }

  hasAll(kind: ResourceKind, namespace?: string): boolean {
    const key = kindKey(kind);
    return this.snapshot.coverage.some(
      (entry) =>
        entry.kind === key &&
        entry.state === 'complete' &&
        (entry.namespace === undefined || entry.namespace === namespace),
    );
  }

  lacks(kind: ResourceKind, name: string, namespace?: string): boolean {
    if (this.hasAll(kind, namespace)) return !this.object(kind, name, namespace);
    const key = kindKey(kind);
    return this.snapshot.coverage.some(
      (entry) => entry.kind === key && entry.name === name && entry.namespace === namespace,
    );
  }

  /** The machines, read from within, that have joined and whose kubelet runs. */
  workingHosts(): string[] {
    return [
      ...this.facts(NODE_SETUP).flatMap(({ data }) => (isWorking(data) ? data.name : [])),
      ...this.facts(MACHINE_READINESS).flatMap(({ data }) => (data.isReady ? data.node : [])),
    ];
  }

  isCalled(name: string | undefined): boolean {
    return name !== undefined && [this.snapshot.name, ...this.snapshot.aliases].includes(name);
  }
}
