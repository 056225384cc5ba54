import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { LanguageSelect } from '@/components/settings/language-select';
import { CentredPage } from '@/components/surface/centred-page';
import { ROUTES } from '@/lib/navigation/routes';

export function WelcomeScreen(): ReactNode {
  const t = useTexts();
  return (
    <CentredPage title={t.app.name} footer={<LanguageSelect size="xs" />}>
      <Stack component="ol" gap="sm" m={0} mb="md" pl="lg">
        {t.app.welcome.map(({ title, text }) => (
          <li key={title}>
            <Text size="sm" fw={600}>
              {title}
            </Text>
            <Text size="sm">{text}</Text>
          </li>
        ))}
      </Stack>
      <Button component={Link} to={ROUTES.home} fullWidth>
        {t.app.popup.signIn}
      </Button>
    </CentredPage>
  );
}
