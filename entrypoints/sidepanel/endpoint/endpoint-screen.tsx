import { type ReactNode, useCallback } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { EndpointSettings } from '@/components/settings/endpoint-settings';
import { CentredPage } from '@/components/surface/centred-page';
import { BackButton } from '@/components/ui/back-button';
import { ROUTES } from '@/lib/navigation/routes';

export function EndpointScreen(): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const leave = useCallback(() => navigate(ROUTES.dashboard), [navigate]);
  return (
    <CentredPage title={t.endpoint.title} wide footer={<BackButton onClick={leave} />}>
      <EndpointSettings onSaved={leave} />
    </CentredPage>
  );
}
