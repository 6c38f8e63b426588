import { inYearBefore } from '../../signals/formats/stamps.js';
import type { LogTime } from '../../signals/stream.js';
import { keepsUtc, type Clock } from '../../signals/tally.js';
import type { Vocabulary } from '../../signals/vocabulary.js';
import { kindKey, NODE, type ResourceKind } from '../../snapshot/kinds.js';
import type { Origin } from '../../snapshot/signal.js';
import { DAY } from '../../support/time.js';
import { ClusterRecorder } from '../recording/cluster-recorder.js';
import type { LogScanner } from '../scanning/scan-log.js';
import type { Layout, LogPlace } from './layout.js';

/** Without a capture time, a stamp gets the year that puts it nearest to the dated ones. */
const HALF_YEAR = 182 * DAY;

interface Listing {
  kind: ResourceKind;
  namespace?: string;
  state: 'complete' | 'failed';
}

/** A log that is kept apart until its layout has weighed it. */
export interface MachineLog extends LogPlace {
  origin: Origin;
  cluster: ClusterRecorder;
  /** The journal of a unit that never ran has only a heading. */
  hasEntries: boolean;
}

export interface Note {
  text: string;
  /** What evidence calls its file. */
  label: string;
  modified?: number;
}

/** What has been read below one root. What depends on other files waits for `conclude`. */
export class Bundle {
  readonly cluster: ClusterRecorder;
  readonly notes = new Map<string, Note>();
  machineLogs: MachineLog[] = [];
  /** Work that needs the capture time or the host. */
  readonly deferred: ((bundle: Bundle) => void)[] = [];
  /** Set once a path has proved it. */
  layout?: Layout;
  /** The node on which it was collected. */
  host?: string;
  /** How far the hosts' clocks are ahead of UTC. */
  zoneOffset?: number;
  readonly listings: Listing[] = [];
  private readonly logEnds: { end: LogTime; origin: Origin }[] = [];

  constructor(
    readonly root: string,
    vocabulary: Vocabulary,
  ) {
    this.cluster = new ClusterRecorder({ id: root, name: root, input: 'bundle' }, vocabulary);
  }

  get isEmpty(): boolean {
    const { cluster, deferred, machineLogs } = this;
    return (
      cluster.logLines + cluster.objects.all().length + deferred.length + machineLogs.length === 0
    );
  }

  noteLog({ end, zoneOffset }: LogScanner, origin: Origin = {}): void {
    this.logEnds.push({ end, origin });
    if (!origin.pod) this.zoneOffset ??= zoneOffset;
  }

  /** Takes in a folder below the root. Its lists prove nothing, as the layout does not know them. */
  absorb(inner: Bundle): void {
    inner.admitMachineLogs();
    this.cluster.absorb(inner.cluster);
    for (const work of inner.deferred) this.deferred.push(work);
    for (const logEnd of inner.logEnds) this.logEnds.push(logEnd);
    this.zoneOffset ??= inner.zoneOffset;
  }

  /** Of an archive that was cut short, no list is known to be complete. */
  conclude(fallbackTime: number, isIntact: boolean): void {
    this.layout?.conclude?.(this);
    this.admitMachineLogs();
    this.settleTimes(fallbackTime);
    for (const work of this.deferred) work(this);
    if (this.host) this.cluster.signals.assignHost(this.host);
    if (this.layout) this.recordCoverage(this.layout, isIntact);
  }

  private admitMachineLogs(): void {
    for (const { cluster } of this.machineLogs.splice(0)) this.cluster.absorb(cluster);
  }

  private settleTimes(fallbackTime: number): void {
    const { cluster } = this;
    for (const { end } of this.logEnds)
      if (end.timeLacks !== 'year') cluster.noteActivity(end.time);
    const latest =
      cluster.capturedAt ??
      (cluster.latestActivity ? cluster.latestActivity + HALF_YEAR : fallbackTime);
    const clock: Clock = ({ time, timeLacks }, origin) => {
      if (time === undefined || !timeLacks) return time;
      const local = timeLacks === 'year' ? inYearBefore(time, latest) : time;
      return keepsUtc(origin) ? local : local - (this.zoneOffset ?? 0);
    };
    const ends = this.logEnds.map(({ end, origin }) => clock(end, origin));
    cluster.signals.settleTimes(clock);
    for (const end of ends) cluster.noteActivity(end);
    cluster.capturedAt ??= cluster.latestActivity;
  }

  private recordCoverage(layout: Layout, isIntact: boolean): void {
    const { cluster, listings } = this;
    const keyOf = ({ kind, namespace }: Listing) => `${kindKey(kind)} ${namespace}`;
    const failed = new Set(listings.filter(({ state }) => state === 'failed').map(keyOf));
    for (const listing of new Map(listings.map((entry) => [keyOf(entry), entry])).values()) {
      const state = failed.has(keyOf(listing)) ? 'failed' : 'complete';
      if (isIntact || state === 'failed')
        cluster.addCoverage(listing.kind, state, listing.namespace);
    }

    const listed = new Set(listings.map(({ kind }) => kindKey(kind)));
    // The nodes show that the collector could reach the cluster and went through all of it.
    const sawAll = isIntact && failed.size === 0 && listed.has(kindKey(NODE));
    for (const kind of cluster.vocabulary.kinds.filter((kind) => !listed.has(kindKey(kind)))) {
      if (layout.neverCollects?.(kind)) cluster.addCoverage(kind, 'never-collected');
      else if (sawAll && layout.omitsWhenEmpty?.(kind)) cluster.addCoverage(kind, 'complete');
    }
  }
}
