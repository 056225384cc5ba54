import { type CrewDocument, knownVerification, type ListedDocument, type Version } from './document';

/** The highest Verified version. A draft, waiting or rejected renewal does not replace it. */
export function versionInForce({ latest, earlier }: CrewDocument): Version | null {
  if (latest?.verification === 'verified') return latest;
  return typeof earlier === 'string' ? null : earlier;
}

/** A freshly listed row, with what the previous snapshot knew about it. */
export function carryOver(listed: ListedDocument, previous: CrewDocument | undefined): CrewDocument {
  const { latest } = listed;
  if (!latest || latest.verification === 'verified' || latest.version === 1) {
    return { ...listed, earlier: 'none', historyChecked: true };
  }

  const sameVersion = previous?.latest?.id === latest.id;
  if (previous && sameVersion && previous.latest?.verification === latest.verification) {
    return { ...listed, earlier: previous.earlier, historyChecked: previous.historyChecked };
  }
  const lastSeenVerified = previous ? versionInForce(previous) : null;
  if (lastSeenVerified && lastSeenVerified.id !== latest.id) {
    return { ...listed, earlier: lastSeenVerified, historyChecked: false };
  }
  const isOnlyVersion = sameVersion && previous?.earlier === 'none' && !lastSeenVerified;
  return { ...listed, earlier: isOnlyVersion ? 'none' : 'unconfirmed', historyChecked: isOnlyVersion };
}

export function withHistory(document: CrewDocument, versions: Version[]): CrewDocument {
  // A real history holds at least the latest version, so an empty one proves nothing.
  if (versions.length === 0) return { ...document, historyChecked: true };
  const older = versions.filter(({ id }) => id !== document.latest?.id).toSorted(newestFirst);
  const decisive = older.find(({ verification }) => verification === 'verified' || !knownVerification(verification));
  if (decisive && decisive.verification !== 'verified') {
    const lastSeenVerified = typeof document.earlier === 'string' ? null : document.earlier;
    return { ...document, earlier: lastSeenVerified ?? 'unconfirmed', historyChecked: true };
  }
  return { ...document, earlier: decisive ?? 'none', historyChecked: true };
}

export function newestFirst(a: Version, b: Version): number {
  return (b.version ?? 0) - (a.version ?? 0) || b.id.localeCompare(a.id, 'en', { numeric: true });
}
