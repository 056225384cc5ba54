import { Anchor } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { OfficeDialog } from '@/components/office/office-dialog';
import { missingCodeMessage } from '@/lib/office/missing-code';
import type { CodeRequest } from '@/lib/session/session';

export function MissingCode({ request }: { request: CodeRequest }): ReactNode {
  const t = useTexts();
  const [writing, setWriting] = useState(false);
  return (
    <>
      <Anchor component="button" type="button" size="xs" mih={24} mx="auto" onClick={() => setWriting(true)}>
        {t.office.missingCode.link}
      </Anchor>
      <OfficeDialog opened={writing} message={missingCodeMessage(request, t)} onClose={() => setWriting(false)} />
    </>
  );
}
