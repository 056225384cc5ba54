import { Stack } from '@mantine/core';
import { type ReactNode, useCallback } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { EndpointSettings } from '@/components/settings/endpoint-settings';
import { NewerDataNotice } from '@/components/surface/newer-data-notice';
import { Sheet } from '@/components/ui/sheet';
import { ROUTES } from '@/lib/navigation/routes';
import { BackButton } from '../layout/back-button';
import { PageFrame } from '../layout/page-frame';

export function EndpointScreen(): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const leave = useCallback(() => navigate(ROUTES.dashboard), [navigate]);
  return (
    <PageFrame title={t.endpoint.title} back={<BackButton onClick={leave} />}>
      <title>{t.endpoint.title}</title>
      <Stack gap="sm" maw="38rem" mx="auto">
        <NewerDataNotice />
        <Sheet>
          <EndpointSettings onSaved={leave} />
        </Sheet>
      </Stack>
    </PageFrame>
  );
}
