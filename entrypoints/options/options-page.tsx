import type { ReactNode } from 'react';
import { CentredPage } from '@/components/centred-page';
import { EndpointSettings } from '@/components/endpoint/endpoint-settings';
import { useTexts } from '@/components/use-texts';

export function OptionsPage(): ReactNode {
  const t = useTexts();
  return (
    <CentredPage title={t.endpoint.title} wide>
      <EndpointSettings />
    </CentredPage>
  );
}
