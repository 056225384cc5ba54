import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { profileFlags } from './flags';

export interface StartFailure {
  executable: string;
  log: string;
}

/** Draws a blank page, because `--version` answers even where the sandbox cannot start. */
export function failureToStart(executable: string): StartFailure | undefined {
  const profileDir = mkdtempSync(join(tmpdir(), 'cdss-chromium-'));
  const flags = [...profileFlags(profileDir), '--headless', '--disable-gpu', '--dump-dom', 'about:blank'];
  const { status, stderr, error } = spawnSync(executable, flags, { encoding: 'utf8', timeout: 60_000 });
  rmSync(profileDir, { recursive: true, force: true, maxRetries: 5 });
  return status === 0 ? undefined : { executable, log: stderr || (error?.message ?? '') };
}
