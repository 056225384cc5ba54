import type { ReactNode } from 'react';
import { type Status, statusBadge, verificationBadge } from '@/lib/dossier/status-in-words';
import { useTexts } from '../data/use-texts';
import { Badge } from './status-parts';

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge badge={statusBadge(status, useTexts())} />;
}

export function VerificationBadge({ status }: { status: string }): ReactNode {
  return <Badge badge={verificationBadge(status, useTexts())} />;
}
