import type { ReactNode } from 'react';
import { CountCards } from '@/components/documents/summary/count-cards';
import { ContractButton } from '@/components/glance/contract-button';
import type { Glance } from '@/lib/glance/glance';
import classes from './popup.module.css';
import { FindField, OpenPanelButton, PopupFrame } from './popup-frame';
import { TodoSummary } from './popup-todo';

/** The popup's first frame. Nothing in it may use a hook. */
export function PopupGlance({ glance: { words, counts, contract, popup } }: { glance: Glance }): ReactNode {
  return (
    <PopupFrame title={words.app}>
      <CountCards counts={counts} />
      {contract && <ContractButton line={contract} />}
      {popup.find && <FindField label={popup.find} />}
      <TodoSummary todo={popup} />
      <OpenPanelButton>{words.openPanel}</OpenPanelButton>
      <div className={classes.freshness} />
    </PopupFrame>
  );
}
