import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Exercise } from './fault.js';

const FOLDER = join(import.meta.dirname, 'faults');

/** Such as "kubelet/stopped": the stage, and the file. */
export async function exerciseNames(): Promise<string[]> {
  const paths = await readdir(FOLDER, { recursive: true });
  return paths.flatMap((path) => /^(.+)\.ts$/.exec(path)?.[1] ?? []).sort();
}

export async function loadExercise(name: string): Promise<Exercise> {
  const file = (await import(join(FOLDER, `${name}.ts`))) as { default: Exercise };
  return file.default;
}
