import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { Tool } from '@/components/scans/scan-viewer';
import { useTodoList } from '@/components/todo/use-todo-list';
import type { Dossier } from '@/lib/dossier/dossier';
import { isListed } from '@/lib/dossier/put-away';
import { ROUTES } from '@/lib/navigation/routes';
import { useNavigationMemory } from '../layout/navigation-memory';

/** Through the list that the user came from. Each step takes the place of the last, so that Back leads to that list. */
export function DocumentSteps({ id, documents }: { id: string; documents: Dossier[] }): ReactNode {
  const words = useTexts().viewer;
  const navigate = useNavigate();
  const listed = useNavigationMemory().list.current;
  const viewable = new Set(documents.filter(({ latest }) => latest).map((document) => document.id));
  const rows = useTodoList() ?? [];
  const usual = rows.flatMap(({ document }) => (document && isListed(document) ? document.id : []));
  const order = listed?.includes(id) ? listed : usual;
  // One document can meet two requirements.
  const ids = [...new Set(order)].filter((other) => viewable.has(other));
  const position = ids.indexOf(id);
  const stepTo = (other: string | undefined): (() => void) | false =>
    other !== undefined && (() => navigate(ROUTES.view(other), { replace: true }));
  return (
    <>
      <Tool Icon={IconChevronLeft} label={words.previousDocument} onClick={stepTo(ids[position - 1])} />
      <Tool Icon={IconChevronRight} label={words.nextDocument} onClick={stepTo(ids[position + 1])} />
    </>
  );
}
