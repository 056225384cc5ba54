import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { LanguageSelect } from '@/components/settings/language-select';
import { CentredPage } from '@/components/surface/centred-page';
import { useIsTouch } from '@/components/ui/use-is-touch';
import { ROUTES } from '@/lib/navigation/routes';
import { sessionItem } from '@/lib/session/stored';

export function WelcomeScreen(): ReactNode {
  const t = useTexts();
  // The tab often stays open while the user signs in from the panel.
  const session = useStored(sessionItem);
  const { pin, signIn, signedIn } = t.app.welcome;
  const last = session ? signedIn : signIn;
  // A phone has no toolbar to pin the icon to.
  const steps = useIsTouch() ? [last] : [pin, last];
  return (
    <CentredPage title={t.app.name} footer={<LanguageSelect size="xs" />}>
      <Stack component="ol" gap="sm" m={0} mb="md" pl="lg">
        {steps.map(({ title, text }) => (
          <li key={title}>
            <Text size="sm" fw={600}>
              {title}
            </Text>
            <Text size="sm">{text}</Text>
          </li>
        ))}
      </Stack>
      <Button component={Link} to={ROUTES.home} fullWidth>
        {session ? t.app.popup.openPanel : t.app.popup.signIn}
      </Button>
    </CentredPage>
  );
}
