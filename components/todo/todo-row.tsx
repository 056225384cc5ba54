// The rows of the dashboard, Ready to Sail and the popup. First frames draw them too, so nothing here may use a hook.
import { IconChevronDown } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { type Linking, PlainLink } from './row-link';
import { type RowStatus, StatusPhrase } from './status-phrase';
import classes from './todo-row.module.css';

export function GroupHeading({ children }: { children: ReactNode }): ReactNode {
  return (
    <h2 className={classes.heading} data-part="heading">
      {children}
    </h2>
  );
}

/** Goes before the first heading, and shares its line. */
export function ListTools({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={classes.tools} data-part="tools">
      {children}
    </div>
  );
}

export function TodoRows({ label, children }: { label?: string; children: ReactNode }): ReactNode {
  return (
    <ul className={classes.rows} aria-label={label}>
      {children}
    </ul>
  );
}

export interface Toggle {
  label: string;
  open: boolean;
  onClick?(): void;
}

interface TodoRowProps extends ComponentProps<'li'>, Linking {
  /** Its controls' ids are made from it. */
  id: string;
  name: ReactNode;
  /** Where the name leads. */
  route?: string | null;
  status: RowStatus | null;
  action?: ReactNode;
  menu?: ReactNode;
  /** Without it, the children always show. */
  toggle?: Toggle;
}

export function TodoRow(props: TodoRowProps): ReactNode {
  const { id, name, route, link: Link = PlainLink, status, action, menu, toggle, children, ...item } = props;
  const phrase = status && <StatusPhrase status={status} />;
  return (
    <li className={classes.row} {...item}>
      <div className={classes.head} data-part="head">
        <div className={classes.text}>
          <h3 className={classes.name}>
            {route ? (
              <Link id={`name-${id}`} to={route}>
                {name}
              </Link>
            ) : (
              <span>{name}</span>
            )}
          </h3>
          {(status || toggle) && (
            <div className={classes.standing} data-column="status">
              {toggle ? (
                <>
                  <label htmlFor={`details-${id}`}>{phrase}</label>
                  <ToggleButton id={id} toggle={toggle} />
                </>
              ) : (
                <div>{phrase}</div>
              )}
            </div>
          )}
        </div>
        {action}
        {menu}
      </div>
      {children && (
        <div className={classes.opened} hidden={toggle?.open === false || undefined}>
          {children}
        </div>
      )}
    </li>
  );
}

export function ToggleButton({ id, toggle }: { id: string; toggle: Toggle }): ReactNode {
  return (
    <button
      id={`details-${id}`}
      type="button"
      className={classes.toggle}
      aria-label={toggle.label}
      aria-expanded={toggle.open}
      onClick={toggle.onClick}
    >
      <IconChevronDown size={13} aria-hidden />
    </button>
  );
}
