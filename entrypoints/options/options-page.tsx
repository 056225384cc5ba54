import type { ReactNode } from 'react';
import { CentredPage } from '@/components/centred-page';
import { EndpointSettings } from '@/components/endpoint/endpoint-settings';
import { Sheet } from '@/components/sheet';
import { useTexts } from '@/components/use-texts';
import { DeviceSettings } from './device-settings';

export function OptionsPage(): ReactNode {
  const t = useTexts();
  return (
    <CentredPage
      title={t.endpoint.title}
      wide
      footer={
        <Sheet style={{ alignSelf: 'stretch' }}>
          <DeviceSettings />
        </Sheet>
      }
    >
      <EndpointSettings />
    </CentredPage>
  );
}
