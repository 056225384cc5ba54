import { Button, Checkbox, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { canKeep, type Dossier } from '@/lib/dossier/dossier';
import classes from './pack.module.css';

interface PackChoiceProps {
  documents: Dossier[];
  chosen: Dossier[];
  onLeaveOut(documentIds: string[]): void;
  onPack(): void;
  onClose(): void;
}

export function PackChoice({ documents, chosen, onLeaveOut, onPack, onClose }: PackChoiceProps): ReactNode {
  const t = useTexts();
  const words = t.exporting.pack;
  const available = documents.filter(({ inForce }) => inForce);
  const categories = Map.groupBy(documents, ({ category }) => category ?? t.documents.missing.category);
  const all = chosen.length > 0 && chosen.length === available.length;
  const choose = (next: Dossier[]): void =>
    onLeaveOut(available.filter((document) => !next.includes(document)).map(({ id }) => id));

  function noteOn(document: Dossier): string | undefined {
    if (!document.inForce) return words.noVersion;
    const notes = [document.validity === 'expired' && t.documents.status.expired, !canKeep(document) && t.offline.kept];
    return notes.filter(Boolean).join(' · ') || undefined;
  }

  return (
    <>
      <Text size="sm">{words.intro}</Text>
      <Checkbox
        autoFocus
        label={words.all}
        description={words.toDownload(chosen.filter(canKeep).length)}
        checked={all}
        indeterminate={!all && chosen.length > 0}
        onChange={() => choose(all ? [] : available)}
      />
      <div className={`${classes.scroller} ${classes.choices}`}>
        {[...categories].map(([category, members]) => (
          <fieldset key={category} className={classes.category}>
            <legend>{category}</legend>
            {members.map((document) => (
              <Checkbox
                key={document.id}
                label={document.name ?? t.documents.missing.name}
                description={noteOn(document)}
                disabled={!document.inForce}
                checked={chosen.includes(document)}
                onChange={({ target }) =>
                  choose(target.checked ? [...chosen, document] : chosen.filter((other) => other !== document))
                }
              />
            ))}
          </fieldset>
        ))}
      </div>
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose}>
          {t.app.cancel}
        </Button>
        <Button disabled={chosen.length === 0} onClick={onPack}>
          {words.create(chosen.length)}
        </Button>
      </Group>
    </>
  );
}
