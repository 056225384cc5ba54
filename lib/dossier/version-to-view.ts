import type { Version } from '../documents/document';
import type { Dossier } from './dossier';

export interface Viewed {
  id: string;
  /** Null for an outdated offline copy, of which only the file is known. */
  version: Version | null;
}

/** The version in force is the one to show an inspector, so it comes first unless another is asked for. */
export function versionToView({ inForce, latest, kept }: Dossier, askedId: string | null): Viewed | null {
  const asked = [inForce, latest].find((version) => version?.id === askedId);
  if (!asked && kept?.versionId === askedId) return { id: kept.versionId, version: null };
  const version = asked ?? inForce ?? latest;
  return version && { id: version.id, version };
}
