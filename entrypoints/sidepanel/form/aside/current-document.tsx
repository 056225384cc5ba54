import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { orMissing } from '@/components/documents/or-missing';
import { StatusBadge, UnknownStatusBadge, VerificationBadge } from '@/components/documents/status-badge';
import { useDocumentFile } from '@/components/documents/use-document-file';
import { Notice } from '@/components/ui/notice';
import { plusDays } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import { RENEWAL_NOTICE_DAYS } from '@/lib/documents/actions';
import { knownExpiryStatus, knownVerification } from '@/lib/documents/document';
import type { ServerForm } from '@/lib/form/submission';
import { SideCard } from './side-card';

function statusOf({ status, verification }: ServerForm): ReactNode {
  if (knownVerification(verification) && verification !== 'verified') return <StatusBadge status="pending" />;
  const known = knownExpiryStatus(status);
  return known ? <StatusBadge status={known} /> : status && <UnknownStatusBadge status={status} />;
}

interface CurrentDocumentProps {
  form: ServerForm;
  version: number | null;
}

export function CurrentDocument({ form, version }: CurrentDocumentProps): ReactNode {
  const t = useTexts();
  const file = useDocumentFile();
  const { columns, missing } = t.documents;
  const words = t.form.current;
  const { versionId, names, verification } = form;
  const { number, issuedDate, expiryDate } = form.values;
  const facts: [string, ReactNode][] = [
    [columns.category, orMissing(names.category, missing.category)],
    [words.name, orMissing(names.documentType, missing.name)],
    [words.number, orMissing(number, missing.number)],
    [columns.issuedDate, orMissing(issuedDate && formatDate(issuedDate, t), missing.issuedDate)],
    [columns.expiryDate, orMissing(expiryDate && formatDate(expiryDate, t), missing.expiryDate)],
    [columns.issuer, orMissing(names.issuer, missing.issuer)],
    [columns.place, orMissing(names.place, missing.place)],
    [columns.status, orMissing(statusOf(form), missing.verification)],
    [
      columns.verification,
      orMissing(verification && <VerificationBadge status={verification} />, missing.verification),
    ],
  ];
  return (
    <SideCard title={words.title}>
      <dl>
        {facts.map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      {versionId && (
        <Button
          variant="default"
          size="xs"
          leftSection={<IconDownload size={15} aria-hidden />}
          onClick={() => file.download(names.documentType, { id: versionId, version, expiryDate, expiryStatus: null })}
        >
          {words.download}
        </Button>
      )}
      {expiryDate && (
        <Notice kind="info" title={words.noticeTitle}>
          {words.notice(formatDate(expiryDate, t), formatDate(plusDays(expiryDate, -RENEWAL_NOTICE_DAYS), t))}
        </Notice>
      )}
    </SideCard>
  );
}
