import { IconAdjustmentsHorizontal, IconDotsVertical, IconFileExport } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { CountCards } from '@/components/documents/summary/count-cards';
import { ContractButton } from '@/components/glance/contract-button';
import controls from '@/components/todo/row-controls.module.css';
import { RowButton, RowLink } from '@/components/todo/row-link';
import { GroupHeading, ListTools, TodoRow, TodoRows } from '@/components/todo/todo-row';
import buttons from '@/components/ui/plain-button.module.css';
import type { Glance, GlanceRow } from '@/lib/glance/glance';
import { ROUTES } from '@/lib/navigation/routes';
import { PageFrame } from '../layout/page-frame';
import classes from './dashboard.module.css';
import { NotUpdated } from './not-updated';
import { SearchBox } from './search-box';

const ICON = { size: 16, 'aria-hidden': true };

/** The narrow dashboard's first frame. Nothing in it may use a hook, and each control has the id of the app's own. */
export function DashboardGlance({ glance }: { glance: Glance }): ReactNode {
  const { words, counts, contract, groups, moreRows } = glance;
  return (
    <PageFrame
      title={words.dashboard}
      shared={glance.shared}
      toggle={{ label: words.toggleSidebar, open: false, wide: false }}
      headerEnd={
        words.export && (
          <button id="export" type="button" className={buttons.quiet}>
            <IconFileExport {...ICON} />
            {words.export}
          </button>
        )
      }
    >
      <div className={classes.dashboard}>
        <div className={classes.summary}>
          <CountCards counts={counts} selected={null} />
          {contract && <ContractButton line={contract} />}
        </div>
        {words.keepOpen && <p className={classes.caution}>{words.keepOpen}</p>}
        <div className={classes.toolbar}>
          <SearchBox aria-label={words.search} placeholder={words.searchShort} />
          <a id="create" href={`#${ROUTES.create}`} className={buttons.filled}>
            {words.create}
          </a>
        </div>
        <div className={classes.list}>
          <ListTools>
            {words.notUpdated && <NotUpdated label={words.notUpdated} open={false} />}
            <button id="view" type="button" className={buttons.quiet}>
              <IconAdjustmentsHorizontal {...ICON} />
              {words.view}
            </button>
          </ListTools>
          <section aria-label={words.list}>
            {groups.map(({ heading, rows }) => (
              <Fragment key={heading}>
                <GroupHeading>{heading}</GroupHeading>
                <TodoRows>
                  {rows.map((row) => (
                    <Row key={row.id} row={row} />
                  ))}
                </TodoRows>
              </Fragment>
            ))}
          </section>
          {[...Array(moreRows).keys()].map((place) => (
            <div key={place} className={classes.rowRoom} />
          ))}
        </div>
        <div className={classes.footRoom} />
      </div>
    </PageFrame>
  );
}

function Row({ row }: { row: GlanceRow }): ReactNode {
  const { id, name, route, action, detailsLabel, menuLabel } = row;
  return (
    <TodoRow
      {...{ id, name, route }}
      status={row}
      toggle={detailsLabel ? { label: detailsLabel, open: false } : undefined}
      action={action && ('route' in action ? <RowLink id={id} {...action} /> : <RowButton id={id} {...action} />)}
      menu={
        menuLabel ? (
          <button id={`menu-${id}`} type="button" className={controls.tool} aria-label={menuLabel}>
            <IconDotsVertical {...ICON} />
          </button>
        ) : (
          <span className={controls.room} />
        )
      }
    />
  );
}
