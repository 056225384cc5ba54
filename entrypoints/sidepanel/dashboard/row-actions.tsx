import { ActionIcon, Button, Menu } from '@mantine/core';
import {
  IconCopyPlus,
  IconDotsVertical,
  IconDownload,
  IconEye,
  IconHistory,
  IconPencil,
  IconRefresh,
  IconSend,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { useActions } from '@/components/documents/use-actions';
import { useDocumentFile } from '@/components/documents/use-document-file';
import { formatDate } from '@/lib/dates/format-date';
import type { Standing } from '@/lib/documents/standing';
import { ROUTES } from '@/lib/navigation/routes';
import { KeepItems } from './offline/keep-items';
import classes from './row-actions.module.css';
import { useSubmitDraft } from './use-submit-draft';

const ICON = { size: 16, 'aria-hidden': true };
// Out of the table, which would clip the menu, but still in the landmark where screen readers look for it.
const IN_MAIN = { target: 'main' };

export function RowActions({ document }: { document: Standing }): ReactNode {
  const t = useTexts();
  const words = t.documents.actions;
  const file = useDocumentFile();
  const submitDraft = useSubmitDraft(document.name);
  const can = useActions()(document);
  const { latest, inForce, name } = document;

  const forms = latest
    ? [
        { allowed: can.renew, label: words.renew, to: ROUTES.renew(latest.id), Icon: IconRefresh },
        { allowed: can.edit, label: words.edit, to: ROUTES.edit(latest.id), Icon: IconPencil },
        { allowed: can.createAgain, label: words.createAgain, to: ROUTES.createAgain(latest.id), Icon: IconCopyPlus },
      ].filter(({ allowed }) => allowed)
    : [];
  const [nextStep] = forms;

  return (
    <>
      {nextStep && (
        <Button
          component={Link}
          to={nextStep.to}
          variant="light"
          size="compact-xs"
          classNames={{ root: classes.nextStep, label: classes.label }}
        >
          {nextStep.label}
        </Button>
      )}
      <Menu portalProps={IN_MAIN}>
        <Menu.Target>
          <ActionIcon
            variant="subtle"
            size={24}
            aria-label={words.menu(name ?? t.documents.missing.name)}
            loading={submitDraft.running}
          >
            <IconDotsVertical {...ICON} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {forms.map(({ label, to, Icon }) => (
            <Menu.Item key={to} component={Link} to={to} leftSection={<Icon {...ICON} />}>
              {label}
            </Menu.Item>
          ))}
          {latest && can.edit && (
            <Menu.Item leftSection={<IconSend {...ICON} />} onClick={() => submitDraft.run(latest.id)}>
              {words.submit}
            </Menu.Item>
          )}
          {latest && (
            <>
              <Menu.Item leftSection={<IconEye {...ICON} />} onClick={() => file.view(latest)}>
                {words.view}
              </Menu.Item>
              <Menu.Item leftSection={<IconDownload {...ICON} />} onClick={() => file.download(name, latest)}>
                {words.download}
              </Menu.Item>
            </>
          )}
          {inForce && inForce !== latest && (
            <Menu.Item leftSection={<IconEye {...ICON} />} onClick={() => file.view(inForce)}>
              {words.viewInForce}
            </Menu.Item>
          )}
          <Menu.Item component={Link} to={ROUTES.history(document.id)} leftSection={<IconHistory {...ICON} />}>
            {words.history}
          </Menu.Item>
          <KeepItems document={document} />
          {can.renewalOpensOn && (
            <Menu.Item disabled opacity={1} c="dimmed" leftSection={<IconRefresh {...ICON} />}>
              {words.renewalOpens(formatDate(can.renewalOpensOn, t))}
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
    </>
  );
}
