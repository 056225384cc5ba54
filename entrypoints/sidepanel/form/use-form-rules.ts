import { useMemo } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { useDocuments } from '@/components/documents/use-documents';
import { renewalOf } from '@/lib/form/renewal';
import type { FormRules } from '@/lib/form/rules';
import type { FormMode, ServerForm } from '@/lib/form/submission';
import type { DocumentType } from '@/lib/pick-lists/pick-list';

export function useFormRules(mode: FormMode, source: ServerForm | null, documentTypes: DocumentType[]): FormRules {
  const t = useTexts();
  const today = useToday();
  const document = useDocuments()?.find(({ latest }) => latest && latest.id === source?.versionId);
  return useMemo(
    () => ({ mode, source, renewal: renewalOf(mode, document), documentTypes, today, t }),
    [mode, source, document, documentTypes, today, t],
  );
}
