import { ActionIcon, Menu } from '@mantine/core';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { type Finding, isOwn, ownKeyFor } from '@/lib/readiness/check';
import { leavingOut, MARGIN_MONTHS, marginOf, toggled } from '@/lib/readiness/contract';
import { titleOf } from '@/lib/readiness/describe-check';
import { useFindings } from './findings-context';

/** A row that moves to another section is made anew, which drops the focus. */
function takeLostFocus(button: HTMLButtonElement | null): void {
  if (document.activeElement === document.body) button?.focus({ preventScroll: true });
}

export function FindingMenu({ finding }: { finding: Finding }): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  const { contract, changedKey, change, pickFor } = useFindings();
  const { key, requirement, held, section } = finding;
  const takesMargin = held && held.document.validity !== 'permanent' && section !== 'notNeeded';
  return (
    <Menu withinPortal={false}>
      <Menu.Target>
        <ActionIcon
          ref={key === changedKey ? takeLostFocus : undefined}
          variant="subtle"
          size={26}
          aria-label={words.settingsFor(titleOf(finding, t))}
        >
          <IconAdjustmentsHorizontal size={16} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <NeedItem finding={finding} />
        {requirement && !isOwn(requirement) && (
          <Menu.Item onClick={() => pickFor(requirement)}>{words.pick.open}</Menu.Item>
        )}
        {takesMargin && (
          <>
            <Menu.Divider />
            <Menu.Label>{words.margin}</Menu.Label>
            <Menu.RadioGroup
              value={String(marginOf(held.document, contract))}
              onChange={(months) =>
                change(key, { marginMonths: { ...contract.marginMonths, [held.document.id]: Number(months) } })
              }
            >
              {MARGIN_MONTHS.map((months) => (
                <Menu.RadioItem key={months} value={String(months)}>
                  {months === 0 ? words.noMargin : words.months(months)}
                </Menu.RadioItem>
              ))}
            </Menu.RadioGroup>
          </>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}

/** Whether the row counts: the list's requirement is waived, and any other document is taken in or left out. */
function NeedItem({ finding: { key, requirement, held, section } }: { finding: Finding }): ReactNode {
  const words = useTexts().readiness;
  const { contract, job, change } = useFindings();
  if (!job || (requirement && !isOwn(requirement))) {
    const list = job ? 'waived' : 'notNeeded';
    return (
      <Menu.CheckboxItem
        checked={section === list}
        onChange={(out) => change(key, leavingOut(contract, list, key, out))}
      >
        {words.sections[list]}
      </Menu.CheckboxItem>
    );
  }
  const name = requirement?.name ?? held?.document.name ?? '';
  return (
    <Menu.CheckboxItem
      checked={requirement !== null}
      disabled={name === ''}
      onChange={(needed) =>
        change(needed ? ownKeyFor(name) : (held?.document.id ?? key), {
          alsoNeeded: toggled(contract.alsoNeeded, name, needed),
        })
      }
    >
      {words.alsoNeeded}
    </Menu.CheckboxItem>
  );
}
