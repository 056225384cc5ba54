import { ActionIcon, Menu } from '@mantine/core';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import type { Standing } from '@/lib/documents/standing';
import { type Contract, MARGIN_MONTHS, marginOf, type Plan } from '@/lib/readiness/contract';

interface DocumentSettingsProps {
  document: Standing;
  contract: Contract;
  justChanged: boolean;
  onChange(change: Partial<Plan>): void;
}

/** A row that moves to another section is made anew, which drops the focus. */
function takeLostFocus(button: HTMLButtonElement | null): void {
  if (document.activeElement === document.body) button?.focus({ preventScroll: true });
}

export function DocumentSettings({ document, contract, justChanged, onChange }: DocumentSettingsProps): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  const { id, name } = document;
  const others = contract.notNeeded.filter((other) => other !== id);
  return (
    <Menu withinPortal={false}>
      <Menu.Target>
        <ActionIcon
          ref={justChanged ? takeLostFocus : undefined}
          variant="subtle"
          size={26}
          aria-label={words.settingsFor(name ?? t.documents.missing.name)}
        >
          <IconAdjustmentsHorizontal size={16} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.CheckboxItem
          checked={contract.notNeeded.includes(id)}
          onChange={(checked) =>
            onChange({ notNeeded: checked ? [...others, id] : others, notNeededUntil: contract.signOff })
          }
        >
          {words.notNeeded}
        </Menu.CheckboxItem>
        <Menu.Divider />
        <Menu.Label>{words.margin}</Menu.Label>
        <Menu.RadioGroup
          value={String(marginOf(document, contract))}
          onChange={(months) => onChange({ marginMonths: { ...contract.marginMonths, [id]: Number(months) } })}
        >
          {MARGIN_MONTHS.map((months) => (
            <Menu.RadioItem key={months} value={String(months)}>
              {months === 0 ? words.noMargin : words.months(months)}
            </Menu.RadioItem>
          ))}
        </Menu.RadioGroup>
      </Menu.Dropdown>
    </Menu>
  );
}
