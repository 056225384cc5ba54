import { type ReactNode, useCallback } from 'react';
import { useNavigate } from 'react-router';
import { BackButton } from '@/components/back-button';
import { CentredPage } from '@/components/centred-page';
import { EndpointSettings } from '@/components/endpoint/endpoint-settings';
import { useTexts } from '@/components/use-texts';
import { ROUTES } from '@/lib/routes';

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
