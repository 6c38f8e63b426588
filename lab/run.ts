import { execFile } from 'node:child_process';
import { basename } from 'node:path';

interface RunOptions {
  input?: string | Uint8Array;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** Runs a program to its end and gives its output. A failure carries its standard error. */
export function run(program: string, args: string[], options: RunOptions = {}): Promise<string> {
  const { input, cwd, env } = options;
  const settings = { cwd, env: { ...process.env, ...env }, maxBuffer: Infinity };
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, settings, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      reject(new Error(`${basename(program)} ${args.join(' ')}: ${stderr || error.message}`));
    });
    // A program that exits without reading its input is judged by its exit status.
    child.stdin?.on('error', () => {}).end(input);
  });
}
