import { Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { EndpointSettings } from '@/components/settings/endpoint-settings';
import { NewerDataNotice } from '@/components/surface/newer-data-notice';
import { Logo } from '@/components/ui/logo';
import { DeviceSettings } from './device-settings';
import { Diagnostics } from './diagnostics';
import { OfficeSettings } from './office-settings';
import { RequirementsSettings } from './requirements-settings';
import { Section } from './section';
import { ServerCheck } from './server-check';

export function OptionsPage(): ReactNode {
  const t = useTexts();
  return (
    <Stack component="main" gap="sm" maw="40rem" mx="auto" px="sm" py="lg">
      <title>{`${t.settings.title} | ${t.app.name}`}</title>
      <Group gap="sm" wrap="nowrap">
        <Logo size={36} />
        <div>
          <Title order={1} size="1.125rem">
            {t.settings.title}
          </Title>
          <Text size="xs" c="dimmed">
            {t.app.name}
          </Text>
        </div>
      </Group>
      <NewerDataNotice />
      <Section title={t.endpoint.title}>
        <EndpointSettings />
      </Section>
      <ServerCheck />
      <DeviceSettings />
      <RequirementsSettings />
      <OfficeSettings />
      <Diagnostics />
    </Stack>
  );
}
