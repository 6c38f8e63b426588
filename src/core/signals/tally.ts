import { redactText } from '../snapshot/redaction.js';
import {
  isLater,
  type Origin,
  type Setting,
  type Sighting,
  type Signal,
  type SignalValues,
} from '../snapshot/signal.js';
import { MINUTE } from '../support/time.js';
import { isOfWording, type SignalDefinition } from './definition.js';
import { excerptOf } from './excerpt.js';
import type { LogLine } from './log-line.js';
import type { LogTime, Stream } from './stream.js';

export const BUCKET_LENGTH = 5 * MINUTE;
const MOST_BUCKETS = 288;
const FOCUS_LENGTH = 30;

export interface Occurrence {
  record: LogLine;
  values: SignalValues;
  file: string;
  line?: number;
  stream?: Stream;
}

/** Gives a stamp the year and the zone that it lacked, once the whole input has been seen. */
export type Clock = (stamp: LogTime, origin: Origin) => number | undefined;

/** Containers keep UTC whatever their host does, and so does cloud-init. */
export function keepsUtc({ pod, program }: Origin): boolean {
  return pod !== undefined || program === 'cloud-init';
}

function placeOf({ file, line, record }: Occurrence): Omit<Sighting, 'excerpt'> {
  return { file, line, time: record.time };
}

/** Adds up the occurrences of one signal in constant memory. */
export class Tally {
  /** The ends of the logs that held it, which move on while those are read. */
  readonly logEnds = new Set<LogTime>();
  private count = 0;
  private peak?: number;
  private first: Occurrence;
  private last: Occurrence;
  private buckets = new Map<number, number>();

  constructor(
    readonly definition: SignalDefinition,
    public setting: Setting,
    readonly origin: Origin,
    first: Occurrence,
  ) {
    this.first = first;
    this.last = first;
  }

  /** For choosing which tallies to keep. */
  get latest(): number {
    return this.last.record.time ?? Number.MAX_SAFE_INTEGER;
  }

  /** Not yet redacted. */
  get lastText(): string {
    return this.last.record.text;
  }

  add(occurrence: Occurrence, repeats = 1): void {
    const { record } = occurrence;
    this.count += repeats;
    this.widen(occurrence);
    if (record.time !== undefined) this.addToBucket(record.time, repeats);
    this.raisePeak(this.definition.measure?.(record));
  }

  absorb(other: Tally): void {
    const isCopy =
      other.count === this.count &&
      other.last.record.text === this.last.record.text &&
      other.first.record.text === this.first.record.text;
    if (isCopy) return;
    this.count += other.count;
    this.widen(other.first);
    this.widen(other.last);
    for (const [start, count] of other.buckets) this.addToBucket(start, count);
    for (const end of other.logEnds) this.logEnds.add(end);
    this.raisePeak(other.peak);
  }

  settleTimes(clock: Clock): void {
    const settled = (occurrence: Occurrence) => {
      const time = clock(occurrence.record, this.origin);
      return { ...occurrence, record: { ...occurrence.record, time, timeLacks: undefined } };
    };
    for (const end of this.logEnds) {
      Object.assign(end, { time: clock(end, this.origin), timeLacks: undefined });
    }
    const { timeLacks } = this.last.record;
    this.buckets = new Map(
      [...this.buckets].map(([time, count]) => [
        clock({ time, timeLacks }, this.origin) ?? time,
        count,
      ]),
    );
    this.first = settled(this.first);
    this.last = settled(this.last);
  }

  toSignal(): Signal {
    const ends = [...this.logEnds].flatMap(({ time }) => time ?? []);
    const lastText = redactText(this.last.record.text);
    const values = this.redactedValues(lastText);
    const last = this.toSighting(this.last, lastText, values);
    const { stream, line, record } = this.last;
    const isSameText = this.first.record.text === this.last.record.text;
    return {
      kind: this.definition.kind,
      setting: this.setting,
      origin: this.origin,
      values,
      count: this.count,
      first: this.toSighting(
        this.first,
        isSameText ? lastText : redactText(this.first.record.text),
        values,
      ),
      last,
      buckets: this.recentBuckets(),
      peak: this.peak,
      logEnd: ends.length > 0 ? Math.max(...ends) : undefined,
      linesAfter:
        line === undefined ? undefined : stream?.routineAfter(line, record.time !== undefined),
    };
  }

  private widen(occurrence: Occurrence): void {
    const place = placeOf(occurrence);
    if (isLater(placeOf(this.first), place)) this.first = occurrence;
    if (isLater(place, placeOf(this.last))) this.last = occurrence;
  }

  private raisePeak(measured: number | undefined): void {
    if (measured !== undefined) this.peak = Math.max(this.peak ?? measured, measured);
  }

  private addToBucket(time: number, repeats: number): void {
    const start = time - (time % BUCKET_LENGTH);
    this.buckets.set(start, (this.buckets.get(start) ?? 0) + repeats);
    // Trimmed in batches, so that sorting is rare.
    if (this.buckets.size > 2 * MOST_BUCKETS) this.buckets = new Map(this.recentBuckets());
  }

  private recentBuckets(): [number, number][] {
    return [...this.buckets].sort(([a], [b]) => a - b).slice(-MOST_BUCKETS);
  }

  /** Read again from the redacted line: a secret cut out of its context cannot be recognised. */
  private redactedValues(redacted: string): SignalValues {
    const { record, values } = this.last;
    const reread = this.definition.read({ ...record, text: redacted });
    if (reread) return reread;
    // What a catalogue's pattern captured is a piece of the line, and may be the very secret.
    const isCapture = isOfWording(this.definition);
    const entries = Object.entries(values).filter(
      ([, value = '']) => !isCapture || redacted.includes(value),
    );
    return Object.fromEntries(entries.map(([name, value]) => [name, value && redactText(value)]));
  }

  private toSighting(occurrence: Occurrence, redacted: string, values: SignalValues): Sighting {
    const focus = this.definition.focus?.(values)?.slice(0, FOCUS_LENGTH).toLowerCase();
    const excerpt = excerptOf(redacted, focus ? [focus] : this.definition.anchors);
    return { ...placeOf(occurrence), excerpt };
  }
}
