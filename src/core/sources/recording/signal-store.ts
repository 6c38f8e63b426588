import type { SignalDefinition } from '../../signals/definition.js';
import { Tally, type Clock, type Occurrence } from '../../signals/tally.js';
import type { Origin, Setting, Signal } from '../../snapshot/signal.js';
import type { Gap } from '../../snapshot/snapshot.js';
import { SIGNALS_OF_ONE_KIND } from '../limits.js';

type Tallies = Map<string, Tally>;

/** The tallies of one cluster. A message whose values never repeat cannot make it grow for ever. */
export class SignalStore {
  /** The kinds of which some were dropped. */
  readonly overflowed = new Set<string>();
  private readonly byKind = new Map<string, Tallies>();

  constructor(private readonly mostOfOneKind = SIGNALS_OF_ONE_KIND) {}

  tallyFor(
    definition: SignalDefinition,
    setting: Setting,
    origin: Origin,
    occurrence: Occurrence,
  ): Tally {
    const { values } = occurrence;
    const identity = definition.identity?.map((name) => values[name]) ?? values;
    const { node, namespace, pod, container, program, object } = origin;
    const key = JSON.stringify([
      setting,
      node,
      namespace,
      pod,
      container,
      program,
      object,
      identity,
      // Two files that name no host may be of two machines.
      (node ?? pod ?? object) ? undefined : occurrence.file,
    ]);
    const tallies = this.talliesOf(definition.kind);
    let tally = tallies.get(key);
    if (!tally) {
      tally = new Tally(definition, setting, origin, occurrence);
      this.insert(tallies, key, tally);
    }
    return tally;
  }

  absorb(other: SignalStore): void {
    for (const kind of other.overflowed) this.overflowed.add(kind);
    for (const [kind, incoming] of other.byKind) {
      const tallies = this.talliesOf(kind);
      for (const [key, tally] of incoming) {
        const known = tallies.get(key);
        if (known) known.absorb(tally);
        else this.insert(tallies, key, tally);
      }
    }
  }

  settleTimes(clock: Clock): void {
    for (const tally of this.all()) tally.settleTimes(clock);
  }

  /** Says on which node the logs that belong to no pod were written. */
  assignHost(node: string): void {
    this.revise(({ origin }) => {
      if (origin.pod || origin.node) return '';
      origin.node = node;
      // The same line from another node's bundle must stay another signal.
      return node;
    });
  }

  /** Leaves what a bundle's log of that origin would have given, in place of a paste. */
  weighAsLog(origin: Origin): void {
    const known = Object.fromEntries(Object.entries(origin).filter(([, value]) => value));
    this.revise((tally) => {
      if (tally.setting === 'paste') tally.setting = 'log';
      Object.assign(tally.origin, known, { program: tally.origin.program ?? origin.program });
      return JSON.stringify(known);
    });
  }

  /** Keeps only the tallies for which `weigh` gives a setting, and says whose they are. */
  reweigh(writer: Origin, weigh: (tally: Tally) => Setting | undefined): void {
    for (const tallies of this.byKind.values()) {
      for (const [key, tally] of tallies) {
        const setting = weigh(tally);
        if (setting) tally.setting = setting;
        else tallies.delete(key);
      }
    }
    this.revise((tally) => JSON.stringify([tally.setting, Object.assign(tally.origin, writer)]));
  }

  oldestFirst(): Tally[] {
    return this.all().sort((a, b) => a.latest - b.latest);
  }

  toSignals(isWanted: (tally: Tally) => boolean = () => true): Signal[] {
    return this.all()
      .filter(isWanted)
      .map((tally) => tally.toSignal());
  }

  /** `change` alters a tally, and gives what its key gains by that. */
  private revise(change: (tally: Tally) => string): void {
    for (const [kind, tallies] of this.byKind) {
      this.byKind.set(
        kind,
        new Map([...tallies].map(([key, tally]) => [change(tally) + key, tally])),
      );
    }
  }

  private all(): Tally[] {
    return [...this.byKind.values()].flatMap((tallies) => [...tallies.values()]);
  }

  private talliesOf(kind: string): Tallies {
    const tallies = this.byKind.get(kind) ?? new Map<string, Tally>();
    this.byKind.set(kind, tallies);
    return tallies;
  }

  /** The oldest are dropped in batches, so that sorting is rare. */
  private insert(tallies: Tallies, key: string, tally: Tally): void {
    if (tallies.size >= 2 * this.mostOfOneKind) {
      this.overflowed.add(tally.definition.kind);
      const oldestFirst = [...tallies].sort(([, a], [, b]) => a.latest - b.latest);
      for (const [old] of oldestFirst.slice(0, -this.mostOfOneKind)) tallies.delete(old);
    }
    tallies.set(key, tally);
  }
}

export function overflowGaps({ overflowed }: SignalStore): Gap[] {
  return [...overflowed].map((kind) => ({
    what: `the oldest messages of the kind ${kind}`,
    reason: `only the latest ${SIGNALS_OF_ONE_KIND} different ones are kept`,
    remedy: 'Diagnose one machine, or one period, at a time.',
  }));
}
