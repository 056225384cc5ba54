import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { Notice } from '@/components/ui/notice';
import { SideCard } from './side-card';

export function Guidelines(): ReactNode {
  const words = useTexts().form.guidelines;
  return (
    <SideCard title={words.title}>
      <ul>
        {words.hints.map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </ul>
      <Notice kind="info" title={words.tipTitle}>
        {words.tip}
      </Notice>
    </SideCard>
  );
}
