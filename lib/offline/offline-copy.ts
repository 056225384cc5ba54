export type OfflineCopy = 'none' | 'current' | 'outdated';
