import { Menu } from '@mantine/core';
import {
  IconArchive,
  IconArchiveOff,
  IconCalendarTime,
  IconCopyPlus,
  IconDownload,
  IconEye,
  IconHistory,
  IconPencil,
  IconRefresh,
  IconSend,
} from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { formatDate } from '@/lib/dates/format-date';
import { type Dossier, keptInForce } from '@/lib/dossier/dossier';
import { ROUTES } from '@/lib/navigation/routes';
import { useTexts } from '../../data/use-texts';
import { KeepItems } from '../../offline/keep-items';
import type { MenuOpener } from '../../ui/menu-button';
import { OpenerMenu } from '../../ui/opener-menu';
import { UnsavedEditDialog } from './unsaved-edit-dialog';
import { useDocumentFile } from './use-document-file';
import { usePutAway } from './use-put-away';
import { useSubmitDraft } from './use-submit-draft';

const ICON = { size: 16, 'aria-hidden': true };
const FORM_ICONS = { edit: IconPencil, createAgain: IconCopyPlus, renew: IconRefresh };

export function DocumentMenu({ document, opener }: { document: Dossier; opener: MenuOpener }): ReactNode {
  const t = useTexts();
  const words = t.documents.actions;
  const file = useDocumentFile();
  const [asking, setAsking] = useState(false);
  const submitDraft = useSubmitDraft(document, () => setAsking(true));
  const { latest, inForce, name, actions, links, earlyRenewalRoute, queued, unsavedEdit } = document;

  return (
    <>
      <OpenerMenu opener={opener}>
        {links.map(({ action, route }) => {
          const Icon = FORM_ICONS[action];
          return (
            <Menu.Item key={action} component={Link} to={route} leftSection={<Icon {...ICON} />}>
              {words[action]}
            </Menu.Item>
          );
        })}
        {actions.edit && !queued && (
          <Menu.Item
            disabled={submitDraft.running}
            leftSection={<IconSend {...ICON} />}
            onClick={() => submitDraft.run({ agreed: false })}
          >
            {words.submit}
          </Menu.Item>
        )}
        {latest && (
          <>
            <Menu.Item leftSection={<IconEye {...ICON} />} onClick={() => file.view(document)}>
              {words.view}
            </Menu.Item>
            <Menu.Item
              leftSection={<IconDownload {...ICON} />}
              onClick={() => file.download(name, latest, keptInForce(document))}
            >
              {words.download}
            </Menu.Item>
          </>
        )}
        {inForce && inForce !== latest && (
          <Menu.Item leftSection={<IconEye {...ICON} />} component={Link} to={ROUTES.view(document.id)}>
            {words.viewInForce}
          </Menu.Item>
        )}
        <Menu.Item component={Link} to={ROUTES.history(document.id)} leftSection={<IconHistory {...ICON} />}>
          {words.history}
        </Menu.Item>
        <KeepItems document={document} />
        {earlyRenewalRoute && (
          <Menu.Item component={Link} to={earlyRenewalRoute} leftSection={<IconCalendarTime {...ICON} />}>
            {words.prepareRenewal}
          </Menu.Item>
        )}
        {actions.renewalOpensOn && (
          <Menu.Item disabled opacity={1} c="dimmed" leftSection={<IconRefresh {...ICON} />}>
            {words.renewalOpens(formatDate(actions.renewalOpensOn, t))}
          </Menu.Item>
        )}
        {document.canPutAway && <PutAwayItem document={document} />}
      </OpenerMenu>
      {asking && unsavedEdit && (
        <UnsavedEditDialog
          edit={unsavedEdit}
          onSubmitWithout={() => submitDraft.run({ agreed: true })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function PutAwayItem({ document }: { document: Dossier }): ReactNode {
  const words = useTexts().documents.putAway;
  const { putAway, bringBack } = usePutAway(document);
  return document.putAway ? (
    <Menu.Item leftSection={<IconArchiveOff {...ICON} />} onClick={bringBack}>
      {words.bringBack}
    </Menu.Item>
  ) : (
    <Menu.Item leftSection={<IconArchive {...ICON} />} onClick={putAway}>
      {words.action}
    </Menu.Item>
  );
}
