import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { useDocumentFile } from '@/components/documents/actions/use-document-file';
import { usePagePictures } from '@/components/scans/use-page-pictures';
import { describePaper } from '@/lib/dossier/describe-paper';
import type { Paper } from '@/lib/dossier/version-to-view';
import { DocumentScan } from './document-scan';
import { PaperCard } from './paper-card';
import { PaperFacts } from './paper-facts';
import { ShowButton } from './show-button';
import { useScan } from './use-scan';
import type { Subject } from './use-subject';
import { VersionList } from './version-list';
import classes from './viewer-screen.module.css';

export function PaperView({ subject, paper }: { subject: Subject; paper: Paper }): ReactNode {
  const t = useTexts();
  const pictures = usePagePictures();
  const { save } = useDocumentFile();
  const loading = useScan(paper);
  const scan = loading.data;
  const { version } = paper;
  const name = subject.name ?? t.documents.missing.name;
  const card = <PaperCard name={name} number={version.number} words={describePaper(paper, subject.document, t)} />;
  const scanOrReason = <DocumentScan versionId={version.id} {...{ loading, pictures }} />;
  return (
    <div className={classes.columns}>
      <div className={classes.lead}>
        {card}
        <div className={classes.buttons}>
          <ShowButton {...{ name, card, scan, pictures }} noScan={scanOrReason} />
          <Button
            variant="default"
            disabled={!scan}
            leftSection={<IconDownload size={16} aria-hidden />}
            onClick={() => scan && save(subject.name, version, scan.file)}
          >
            {t.documents.actions.download}
          </Button>
        </div>
      </div>
      <div className={classes.scan}>{scanOrReason}</div>
      <VersionList subject={subject} shown={paper} />
      <PaperFacts version={version} />
    </div>
  );
}
