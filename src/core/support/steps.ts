/** A step that can be pasted into a shell whole: a comment, then its commands. */
export function step(purpose: string, ...commands: string[]): string {
  // After a line break in a foreign name, the rest of the comment would run.
  return [`# ${purpose.replace(/[\r\n]+/g, ' ')}`, ...commands].join('\n');
}

/** A step that starts with a comment is a script; any other is prose. */
export function isScript(text: string): boolean {
  return text.startsWith('# ');
}

const TELLS_OF_LOSS =
  /\b(?:deletes|erases|destroys|wipes|loses|replaces every|cannot be undone|(?:only|last) copy|never|do not)\b/i;
const PRECAUTION = /\b(?:back up|keep a copy|take an? (?:etcd )?snapshot)\b/i;

/** Prose that tells of a risk or a precaution, or a script that begins with a precaution. */
export function isWarning(text: string): boolean {
  if (isScript(text)) return text.slice(2).search(PRECAUTION) === 0;
  return TELLS_OF_LOSS.test(text) || PRECAUTION.test(text);
}

/** Advice that ends in a command becomes a script, so that the command is never wrapped. */
export function asPastable(advice: string): string {
  const [words = '', command] = advice.split(/(?<=:) (?=(?:kubectl|journalctl|systemctl) )/);
  return command ? step(words, command) : advice;
}

/** Stands in a step or a sentence for a value of the finding. */
export const PLACEHOLDER = /<([a-zA-Z][\w-]*)>/g;

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}
