import { join } from 'node:path';

export const DEFAULT_DATA_FOLDER = '.data/server';

export function databasePath(dataFolder: string): string {
  return join(dataFolder, 'cdss.sqlite');
}

export function filesPath(dataFolder: string): string {
  return join(dataFolder, 'files');
}
