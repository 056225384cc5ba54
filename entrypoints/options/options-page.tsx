import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { EndpointSettings } from '@/components/settings/endpoint-settings';
import { CentredPage } from '@/components/surface/centred-page';
import { DeviceSettings } from './device-settings';
import { Diagnostics } from './diagnostics';
import { OfficeSettings } from './office-settings';
import { RequirementsSettings } from './requirements-settings';
import { ServerCheck } from './server-check';

export function OptionsPage(): ReactNode {
  const t = useTexts();
  return (
    <CentredPage
      title={t.endpoint.title}
      wide
      footer={
        <Stack w="100%" gap="sm">
          <ServerCheck />
          <DeviceSettings />
          <RequirementsSettings />
          <OfficeSettings />
          <Diagnostics />
        </Stack>
      }
    >
      <EndpointSettings />
    </CentredPage>
  );
}
