import type { Network } from '../../../probes/tls/index.js';

export interface FileStatus {
  isFile: boolean;
  isFolder: boolean;
  size: number;
  device: bigint;
}

export interface DiskUsage {
  bytes: number;
  freeBytes: number;
  inodes: number;
  freeInodes: number;
}

export interface ProgramOutput {
  ending: 'done' | 'failed' | 'not-installed';
  output: string;
  complaint: string;
}

/** By the machine's own paths. Each throws an error with a system `code`, as Node.js does. */
export interface FileAccess {
  status(path: string): FileStatus;
  names(folder: string): string[];
  content(path: string): Buffer;
  ending(path: string, bytes: number): Buffer;
  /** Cheap enough to ask of every process. */
  firstLine(path: string): string;
  usage(path: string): DiskUsage;
}

/** All that is needed of a machine to read it, here or over ssh. Nothing in it writes. */
export interface Access {
  files: FileAccess;
  network: Network;
  environment: Record<string, string | undefined>;
  /** Set where only its files are at hand, and not the running machine. */
  mountedAt?: string;
  /** Milliseconds by which its clock is ahead of this computer's. */
  clockAhead: number;
  /** Milliseconds by which its zone is ahead of UTC at that time. */
  zoneOffset(time: number): number;
  /** `files` may be used only within `read`, which may be called several times. */
  settle<Result>(read: () => Result): Promise<Result>;
  run(program: string, args: string[]): Promise<ProgramOutput>;
  /** Where this process finds a path, if it can. */
  locate?(path: string): string;
}

export function timeOn({ clockAhead }: Access): number {
  return Date.now() + clockAhead;
}
