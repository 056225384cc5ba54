import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { EndpointSettings } from '@/components/settings/endpoint-settings';
import { CentredPage } from '@/components/surface/centred-page';
import { Sheet } from '@/components/ui/sheet';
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
