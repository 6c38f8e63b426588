import { posix } from 'node:path';
import { excerptOf } from '../../../core/signals/excerpt.js';
import { parseLogLine } from '../../../core/signals/log-line.js';
import { keepsUtc, type Clock } from '../../../core/signals/tally.js';
import { NODE_COMPLAINT, runsKubelet } from '../../../core/snapshot/facts/host.js';
import { redactText } from '../../../core/snapshot/redaction.js';
import { sightingSource, type Origin, type Setting } from '../../../core/snapshot/signal.js';
import { formatSize, MIB } from '../../../core/support/sizes.js';
import { bytesOf } from '../../../core/sources/archives/bytes.js';
import type { ClusterRecorder } from '../../../core/sources/recording/cluster-recorder.js';
import { LogScanner } from '../../../core/sources/scanning/scan-log.js';
import { presentComplaints, tellsOfState, type NodeLine } from './complaints.js';
import type { HostFiles } from './files.js';
import { readJournals } from './journal.js';

const LONGEST_TAIL = 8 * MIB;
const SYSTEM_LOGS = ['/var/log/syslog', '/var/log/messages'];
const NODE_PROGRAM = / (?:kubelet|containerd|crio|k3s|rke2|rancher-system-agent)(?:\[\d+\])?: /;
/** Enough for some minutes of the fastest retry loop. */
const MOST_STATE_LINES = 500;
const CLOUD_INIT_OUTPUT = '/var/log/cloud-init-output.log';
const NODE_INSTALLER = /system-agent|CATTLE_[A-Z]|\[INFO\] .{0,500}\b(?:k3s|rke2)\b|\[preflight\]/;
const CONTROL_PLANE_POD =
  /^kube-system_(?:etcd|kube-apiserver|kube-controller-manager|kube-scheduler)-/;
/** The present run, and the one that ended before it. */
const RUNS_OF_A_CONTAINER = 2;

/** An installer that gave up early leaves no other trace. */
export function cloudInitInstalledNode(files: HostFiles): boolean {
  return NODE_INSTALLER.test(files.tail(CLOUD_INIT_OUTPUT, LONGEST_TAIL)?.content.toString() ?? '');
}

interface LogFile {
  path: string;
  origin: Origin;
}

function podLogs(files: HostFiles, folder: string): LogFile[] {
  const [namespace, pod] = posix.basename(folder).split('_');
  return files.list(folder).flatMap((containerFolder) => {
    const runs = files.list(containerFolder, /^\d+\.log$/).sort((a, b) => a.length - b.length);
    const origin = { namespace, pod, container: posix.basename(containerFolder) };
    return runs.slice(-RUNS_OF_A_CONTAINER).map((path) => ({ path, origin }));
  });
}

/** With kube-proxy, whose log shows whether the API server takes the tokens of pods. */
function controlPlanePods(files: HostFiles): string[] {
  const pods = files.list('/var/log/pods', CONTROL_PLANE_POD);
  return pods.length > 0
    ? [...pods, ...files.list('/var/log/pods', /^kube-system_kube-proxy-/)]
    : [];
}

/** Reads the ends of a node's logs into signals. */
export class HostLogs {
  private readonly stateLines: NodeLine[] = [];
  private hasKubeletLog = false;
  /** Stamps without a zone are in the machine's. */
  private readonly clock: Clock = ({ time, timeLacks }, origin) => {
    if (time === undefined || !timeLacks || keepsUtc(origin)) return time;
    return time - this.files.access.zoneOffset(time);
  };

  constructor(
    private readonly files: HostFiles,
    private readonly cluster: ClusterRecorder,
    private readonly node: string,
    private readonly setting: Setting,
  ) {}

  async read(logFiles: string[], isWorking: boolean, furtherUnits: string[]): Promise<void> {
    const { files } = this;
    const journals = await readJournals(files, furtherUnits);
    for (const { unit, text } of journals)
      await this.scan(`journalctl -u ${unit}`, Buffer.from(text), { program: unit });
    if (journals.length === 0) for (const path of SYSTEM_LOGS) await this.readSystemLog(path);

    const tails = await files.settled(() =>
      [
        // Most of its lines have no time, so nothing else could show that they are over.
        ...(isWorking ? [] : [{ path: CLOUD_INIT_OUTPUT, origin: { program: 'cloud-init' } }]),
        ...logFiles.map((path) => ({ path, origin: { program: posix.basename(path, '.log') } })),
        ...controlPlanePods(files).flatMap((pod) => podLogs(files, pod)),
      ].map(({ path, origin }) => ({ tail: this.tail(path), origin })),
    );
    for (const { tail, origin } of tails)
      if (tail) await this.scan(tail.name, tail.content, origin);
    this.cluster.signals.settleTimes(this.clock);
  }

  /** What the node still complains of is its state, and weighs as a failing condition does. */
  recordComplaints(now: number): void {
    if (!this.hasKubeletLog) {
      this.files.noteGap({
        what: `whether ${this.node} is Ready`,
        reason: 'no log of its kubelet was found',
        remedy: 'Add that log as an input, or run unstick diagnose against the cluster.',
      });
    }
    for (const { about, lines } of presentComplaints(this.stateLines, now)) {
      for (const { file, line, record } of lines) {
        const origin = { node: this.node, program: record.program };
        const log = this.cluster.logRecorder({ file, setting: 'status', origin });
        log.add({ ...record, time: undefined, timeLacks: undefined }, line);
      }
      for (const last of lines.slice(-1)) {
        const excerpt = excerptOf(redactText(last.record.text), []);
        const complaint = { node: this.node, about, excerpt };
        this.cluster.addFact(NODE_COMPLAINT, sightingSource(last), complaint);
      }
    }
  }

  private keepStateLines(file: string, content: Buffer, origin: Origin): void {
    this.hasKubeletLog ||= content.length > 0;
    const lines = content.toString().split('\n');
    const telling = [...lines.entries()].filter(([, text]) => tellsOfState(text));
    for (const [index, text] of telling.slice(-MOST_STATE_LINES)) {
      const parsed = parseLogLine(text);
      const record = { ...parsed, program: origin.program ?? parsed.program };
      const time = this.clock(record, origin);
      if (time === undefined || !runsKubelet(record.program)) continue;
      this.stateLines.push({ file, line: index + 1, time, record });
    }
  }

  /** What other programs write there is not about the node. */
  private async readSystemLog(path: string): Promise<void> {
    const tail = await this.files.settled(() => this.tail(path));
    if (!tail) return;
    const log = this.cluster.openLog(this.identity(tail.name, {}));
    const text = tail.content.toString();
    for (const [index, line] of text.split('\n').entries()) {
      if (NODE_PROGRAM.test(line)) log.add(parseLogLine(line), index + 1);
    }
    log.close();
    if (NODE_PROGRAM.test(text)) this.keepStateLines(tail.name, tail.content, {});
  }

  /** The name says from where the lines are counted. */
  private tail(path: string) {
    const tail = this.files.tail(path, LONGEST_TAIL);
    return (
      tail && { ...tail, name: tail.isCut ? `${path} (last ${formatSize(LONGEST_TAIL)})` : path }
    );
  }

  private async scan(file: string, content: Buffer, origin: Origin): Promise<void> {
    const scanner = new LogScanner(this.identity(file, origin), this.cluster, undefined);
    await scanner.scan(bytesOf(content));
    this.cluster.noteActivity(scanner.end.time);
    if (runsKubelet(origin.program)) this.keepStateLines(file, content, origin);
  }

  private identity(file: string, origin: Origin) {
    return { file, setting: this.setting, origin: { ...origin, node: this.node } };
  }
}
