import { Button, Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useIsLocked } from '@/components/settings/use-is-locked';
import { Notice } from '@/components/ui/notice';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { emailSchema, whatsAppSchema } from '@/lib/settings/office-contact';
import { officeEmailItem, officeWhatsAppItem } from '@/lib/settings/stored';
import { Section } from './section';

const CHANNELS = ['email', 'whatsApp'] as const;
type Channel = (typeof CHANNELS)[number];

const ITEMS = { email: officeEmailItem, whatsApp: officeWhatsAppItem };
const SCHEMAS = { email: emailSchema, whatsApp: whatsAppSchema };

/** Null for a field that was emptied, and undefined for one that is wrong. */
function read(channel: Channel, text: string): string | null | undefined {
  return text.trim() === '' ? null : SCHEMAS[channel].safeParse(text).data;
}

export function OfficeSettings(): ReactNode {
  const t = useTexts();
  const words = t.settings.office;
  const stored = { email: useStored(officeEmailItem), whatsApp: useStored(officeWhatsAppItem) };
  const locked = { email: useIsLocked('officeEmail'), whatsApp: useIsLocked('officeWhatsApp') };
  const [typed, setTyped] = useState<Partial<Record<Channel, string>>>({});
  // A list file can bring a contact too, and what was typed before must not hide it.
  const [seen, setSeen] = useState(stored);
  const changed = CHANNELS.find((channel) => seen[channel] !== stored[channel]);
  if (changed) {
    setSeen({ ...seen, [changed]: stored[changed] });
    if (seen[changed] !== undefined) setTyped(({ [changed]: _outdated, ...others }) => others);
  }
  const save = useMutation({
    /** Resolves with the fields that are wrong. The others are saved all the same. */
    async mutationFn(): Promise<Channel[]> {
      const wrong: Channel[] = [];
      for (const channel of CHANNELS.filter((open) => !locked[open] && open in typed)) {
        const value = read(channel, typed[channel] ?? '');
        if (value === undefined) wrong.push(channel);
        else await ITEMS[channel].write(value);
      }
      return wrong;
    },
  });

  return (
    <Section title={words.title}>
      <Stack
        component="form"
        gap="sm"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        {CHANNELS.map((channel) => (
          <TextInput
            key={channel}
            label={words[channel]}
            description={locked[channel] ? t.settings.locked : channel === 'email' && words.hint}
            disabled={locked[channel]}
            inputMode={channel === 'email' ? 'email' : 'tel'}
            spellCheck={false}
            value={(locked[channel] ? undefined : typed[channel]) ?? stored[channel] ?? ''}
            error={save.data?.includes(channel) && words.problems[channel]}
            onChange={({ currentTarget: { value } }) => {
              setTyped({ ...typed, [channel]: value });
              save.reset();
            }}
          />
        ))}
        {save.data?.length === 0 && <Notice kind="success">{words.saved}</Notice>}
        {save.error && <Notice kind="error">{describeFailure(failureOf(save.error), t)}</Notice>}
        <Button type="submit" variant="default" me="auto" disabled={locked.email && locked.whatsApp}>
          {words.save}
        </Button>
      </Stack>
    </Section>
  );
}
