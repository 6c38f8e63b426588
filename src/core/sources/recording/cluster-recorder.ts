import { inYearNearest } from '../../signals/formats/stamps.js';
import { parseLogLine, type LogLine } from '../../signals/log-line.js';
import type { LogTime } from '../../signals/stream.js';
import type { Tally } from '../../signals/tally.js';
import type { Vocabulary } from '../../signals/vocabulary.js';
import { factsOf, type Fact, type FactDefinition } from '../../snapshot/facts.js';
import { LOG_ENDING } from '../../snapshot/facts/log-ending.js';
import { textAt } from '../../snapshot/fields.js';
import { kindKey, kindOf, POD, type ResourceKind } from '../../snapshot/kinds.js';
import { isBeingDeleted, type KubeObject } from '../../snapshot/objects.js';
import { essentialRoleOf } from '../../snapshot/objects/essentials.js';
import { isNetworkAgent } from '../../snapshot/objects/network-agents.js';
import {
  isCrashing,
  isSettledPod,
  isSystemNamespace,
  podStatus,
} from '../../snapshot/objects/pods.js';
import { redactObject, redactText } from '../../snapshot/redaction.js';
import type { Origin, Setting, Signal } from '../../snapshot/signal.js';
import type { ClusterSnapshot, Coverage, Gap, InputKind } from '../../snapshot/snapshot.js';
import { uniqueBy } from '../../support/collections.js';
import { MINUTE } from '../../support/time.js';
import { anchorIndexOf } from '../scanning/anchor-index.js';
import { LogRecorder, type LogIdentity } from './log-recorder.js';
import { ObjectStore } from './object-store.js';
import { latestTimeIn } from './object-times.js';
import { overflowGaps, SignalStore } from './signal-store.js';
import { statusMessages } from './status-messages.js';

export interface ClusterIdentity {
  id: string;
  name: string;
  input: InputKind;
}

function latestOf(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : Math.max(a, b);
}

/** The end of a crashing container's log is its termination message, printed only once. */
function isLastWords({ setting, last, logEnd }: Signal): boolean {
  if (setting !== 'log' || last.line === undefined) return false;
  return last.time === undefined || logEnd === undefined || logEnd - last.time < MINUTE;
}

/** In older releases, a pod that backs off from a pull gives the reason only in a few events. */
function saysWhyUnpulled({ setting, last }: Signal, pod: KubeObject): boolean {
  const isEvent = setting === 'log' && last.line === undefined;
  const isUnpulled = !isBeingDeleted(pod) && podStatus(pod).endsWith('ImagePullBackOff');
  return isEvent && isUnpulled && /Failed to pull image/.test(last.excerpt);
}

/** The one way into a Snapshot. All that passes here is redacted. */
export class ClusterRecorder {
  readonly aliases = new Set<string>();
  readonly objects = new ObjectStore();
  readonly signals = new SignalStore();
  capturedAt?: number;
  latestActivity?: number;
  logLines = 0;
  /** The latest stamp whose year is a guess, which must not outweigh a dated one. */
  private latestYearless?: number;
  private facts: Fact[] = [];
  private coverage: Coverage[] = [];
  private gaps: Gap[] = [];

  constructor(
    public identity: ClusterIdentity,
    readonly vocabulary: Vocabulary,
  ) {}

  /** An object seen twice counts once, and a whole one replaces a partial one. */
  addObject(object: KubeObject): void {
    this.objects.add({
      facts: this.factsIn(object),
      object: { ...object, body: redactObject(object.body, kindOf(object, this.vocabulary.kinds)) },
      isPasted: this.identity.input === 'paste',
    });
    this.noteActivity(latestTimeIn([object]));
  }

  /** Close it after its last line. */
  openLog(identity: LogIdentity) {
    const log = this.logRecorder(identity);
    return {
      add: (record: LogLine, line?: number) => {
        const recognised = log.add(record, line);
        const isLogLine = recognised || record.time !== undefined || record.level !== undefined;
        if (isLogLine) this.logLines++;
      },
      close: () => {
        this.noteLogEnd(log.end);
        this.keepEndings(log);
      },
    };
  }

  /** For a scanner, which counts the lines and notes the end of the log itself. */
  logRecorder(identity: LogIdentity): LogRecorder {
    return new LogRecorder(identity, anchorIndexOf(this.vocabulary.signals), this.signals);
  }

  /** The state of a pod that is well, or that is someone's application, leaves its log nothing to tell. */
  needsOutcome({ setting, origin }: { setting: Setting; origin?: Origin }): boolean {
    if (setting !== 'log' || !origin?.pod) return true;
    const pod = this.objects.find(POD, origin.pod, origin.namespace);
    const isOutside = origin.namespace !== undefined && !isSystemNamespace(origin.namespace);
    if (isOutside && !(pod && isNetworkAgent(pod))) return false;
    return !pod || !isSettledPod(pod);
  }

  /** So that an error that nothing recognises still survives into a snapshot. */
  keepEndings(log: LogRecorder): void {
    for (const ending of log.endings()) this.addFact(LOG_ENDING, log.log.file, ending);
  }

  addFact<Data>({ type }: FactDefinition<Data>, source: string, data: Data): void {
    this.facts.push({ type, source, data });
  }

  addCoverage(kind: ResourceKind, state: Coverage['state'], namespace?: string): void {
    this.coverage.push({ kind: kindKey(kind), namespace, state });
  }

  addAbsence(kind: ResourceKind, name: string, namespace?: string): void {
    this.coverage.push({ kind: kindKey(kind), namespace, name, state: 'absent' });
  }

  addGap(gap: Gap): void {
    this.gaps.push({ ...gap, what: redactText(gap.what), reason: redactText(gap.reason) });
  }

  noteActivity(time: number | undefined): void {
    this.latestActivity = latestOf(this.latestActivity, time);
  }

  noteLogEnd({ time, timeLacks }: LogTime): void {
    if (timeLacks === 'year') this.latestYearless = latestOf(this.latestYearless, time);
    else this.noteActivity(time);
  }

  /** Gives stamps without a year that of whatever is dated, in any file of the cluster. */
  settleYears(): void {
    const dated = this.capturedAt ?? this.latestActivity;
    if (dated === undefined || this.latestYearless === undefined) return;
    this.signals.settleTimes(({ time, timeLacks }) =>
      time !== undefined && timeLacks === 'year' ? inYearNearest(time, dated) : time,
    );
    this.noteActivity(inYearNearest(this.latestYearless, dated));
    this.latestYearless = undefined;
  }

  /** For a file that was read as a paste, and then turned out to lie in a bundle. */
  weighAsBundle(origin: Origin = {}): void {
    this.signals.weighAsLog(origin);
    for (const stored of this.objects.all()) stored.isPasted = false;
  }

  /** For a recorder of one log, once other files have told who wrote it and how much it weighs. */
  reweighLog(writer: Origin, weigh: (tally: Tally) => Setting | undefined): void {
    this.signals.reweigh(writer, weigh);
    this.facts = factsOf(LOG_ENDING, this.facts).map((ending) => ({
      ...ending,
      data: { ...ending.data, node: writer.node, pod: writer.pod ?? ending.data.pod },
    }));
  }

  /** Takes over all that another recorder of the same cluster holds. */
  absorb(other: ClusterRecorder): void {
    for (const alias of other.aliases) this.aliases.add(alias);
    for (const stored of other.objects.all()) this.objects.add(stored);
    this.signals.absorb(other.signals);
    this.facts = this.facts.concat(other.facts);
    this.coverage = this.coverage.concat(other.coverage);
    this.gaps = this.gaps.concat(other.gaps);
    this.logLines += other.logLines;
    this.capturedAt = latestOf(this.capturedAt, other.capturedAt);
    this.latestYearless = latestOf(this.latestYearless, other.latestYearless);
    this.noteActivity(other.latestActivity);
  }

  toSnapshot(clock: number): ClusterSnapshot {
    const stored = this.objects.all();
    const signals = [...this.statusSignals(), ...this.logSignals()];
    return {
      ...this.identity,
      aliases: [...this.aliases],
      now: this.capturedAt ?? latestOf(this.latestActivity, this.latestYearless) ?? clock,
      objects: stored.map(({ object }) => object),
      signals: signals.map((signal) => this.withPodState(signal)),
      facts: [...stored.flatMap(({ facts }) => facts), ...this.facts],
      coverage: [...this.coverage],
      gaps: uniqueBy(
        [...this.gaps, ...overflowGaps(this.signals)],
        ({ what, reason }) => `${what}: ${reason}`,
      ),
      logLines: this.logLines,
      ownRules: this.vocabulary.own?.slice(),
    };
  }

  private factsIn(object: KubeObject): Fact[] {
    return this.vocabulary.facts.flatMap(({ type, derivedFrom }) => {
      if (!derivedFrom?.kinds.some((kind) => kindKey(kind) === kindKey(object))) return [];
      return derivedFrom.derive(object).map((data) => ({ type, source: object.source, data }));
    });
  }

  private logSignals(): Signal[] {
    return this.signals.toSignals((tally) => !tally.definition.outcome || this.needsOutcome(tally));
  }

  /** Recognised last, so that only the version of each object that was kept has a say. */
  private statusSignals(): Signal[] {
    const anchors = anchorIndexOf(this.vocabulary.signals);
    const stores = new Map<Signal['remark'], SignalStore>();
    for (const { object, isPasted } of this.objects.all()) {
      for (const message of statusMessages(object, isPasted)) {
        const { text, origin, time, repeats, remark } = message;
        const store = stores.get(remark) ?? new SignalStore(Infinity);
        stores.set(remark, store);
        const setting = message.setting === 'log' && isPasted ? 'paste' : message.setting;
        const log = new LogRecorder({ file: object.source, setting, origin }, anchors, store);
        log.add({ text: parseLogLine(text).text, time }, undefined, repeats);
      }
    }
    // An object's message is in no log, so it has no end of one.
    return [...stores].flatMap(([remark, store]) =>
      store.toSignals().map((signal) => ({ ...signal, remark, logEnd: undefined })),
    );
  }

  /** The path of a pod's log says neither where the pod ran nor whether it still fails. */
  private withPodState(signal: Signal): Signal {
    const { origin } = signal;
    const pod = origin.pod ? this.objects.find(POD, origin.pod, origin.namespace) : undefined;
    if (!pod) return signal;
    const holdsNow =
      (isLastWords(signal) && essentialRoleOf(pod) && isCrashing(pod)) ||
      saysWhyUnpulled(signal, pod);
    return {
      ...signal,
      setting: holdsNow ? 'status' : signal.setting,
      origin: { ...origin, node: origin.node ?? textAt(pod.body, 'spec.nodeName') },
    };
  }
}
