import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { useFindings } from './findings-context';

export function InlineButton(props: { onClick(): void; children: string }): ReactNode {
  return <Anchor component="button" type="button" inherit underline="always" ta="start" {...props} />;
}

export function ContactOffice(): ReactNode {
  return <InlineButton onClick={useFindings().writeToOffice}>{useTexts().readiness.contactOffice}</InlineButton>;
}
