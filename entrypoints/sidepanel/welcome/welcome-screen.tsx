import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CentredPage } from '@/components/centred-page';
import { LanguageSelect } from '@/components/language-select';
import { useTexts } from '@/components/use-texts';
import { ROUTES } from '@/lib/routes';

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
