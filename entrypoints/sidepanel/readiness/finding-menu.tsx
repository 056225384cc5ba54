import { Menu } from '@mantine/core';
import { IconDotsVertical } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import controls from '@/components/todo/row-controls.module.css';
import { MARGIN_MONTHS } from '@/lib/readiness/contract';
import { titleOf } from '@/lib/readiness/describe-finding';
import type { Finding } from '@/lib/readiness/finding';
import { askingAgain, choosingMargin, endingWaiver, needing, waiving } from '@/lib/readiness/plan-changes';
import { useFindings } from './findings-context';

/** A row that moves to another group is made anew, which drops the focus. */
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
        <button
          ref={key === changedKey ? takeLostFocus : undefined}
          type="button"
          className={controls.tool}
          aria-label={words.settingsFor(titleOf(finding, t))}
        >
          <IconDotsVertical size={16} aria-hidden />
        </button>
      </Menu.Target>
      <Menu.Dropdown>
        <NeedItem finding={finding} />
        {requirement && !requirement.own && (
          <Menu.Item onClick={() => pickFor(requirement)}>{words.pick.open}</Menu.Item>
        )}
        {finding.isConfirmed && (
          <Menu.Item onClick={() => change(key, askingAgain(contract, key))}>{words.askAgain}</Menu.Item>
        )}
        {takesMargin && (
          <>
            <Menu.Divider />
            <Menu.Label>{words.margin}</Menu.Label>
            <Menu.RadioGroup
              value={String(held.margin)}
              onChange={(months) => change(key, choosingMargin(contract, held.document.id, Number(months)))}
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
function NeedItem({ finding }: { finding: Finding }): ReactNode {
  const t = useTexts();
  const { contract, job, change } = useFindings();
  const { key, requirement, held, section } = finding;
  if (requirement && !requirement.own) {
    return (
      <Menu.CheckboxItem
        checked={section === 'waived'}
        disabled={section === 'valid'}
        onChange={(waived) => change(key, waived ? waiving(contract, key, held) : endingWaiver(contract, key))}
      >
        {t.todo.sections.waived}
      </Menu.CheckboxItem>
    );
  }
  const isNeeded = job ? requirement !== null : section !== 'notNeeded';
  return (
    <Menu.CheckboxItem
      checked={job ? isNeeded : !isNeeded}
      onChange={() => change(held?.document.id ?? key, needing(contract, finding, !isNeeded))}
    >
      {job ? t.readiness.alsoNeeded : t.todo.sections.notNeeded}
    </Menu.CheckboxItem>
  );
}
