import type { ChildProcessWithoutNullStreams } from 'node:child_process';

/** Resolves with the pattern's first group once the child has printed it; rejects with the output if it ends first. */
export function waitForOutput(child: ChildProcessWithoutNullStreams, pattern: RegExp) {
  return new Promise<string>((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output += chunk;
      const found = pattern.exec(output)?.[1];
      if (found) resolve(found);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('error', reject);
    child.on('close', () => reject(new Error(`${child.spawnargs.join(' ')} ended early:\n${output}`)));
  });
}
