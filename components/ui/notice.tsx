import { IconAlertCircle, IconAlertTriangle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './notice.module.css';

const KINDS = {
  error: { tone: 'red', role: 'alert', Icon: IconAlertCircle },
  warning: { tone: 'yellow', role: 'status', Icon: IconAlertTriangle },
  success: { tone: 'green', role: 'status', Icon: IconCircleCheck },
  info: { tone: 'blue', role: 'status', Icon: IconInfoCircle },
};
export type NoticeKind = keyof typeof KINDS;

interface NoticeProps {
  kind: NoticeKind;
  title?: string;
  children?: ReactNode;
  actions?: ReactNode;
}

export function Notice({ kind, title, children, actions }: NoticeProps): ReactNode {
  const { tone, role, Icon } = KINDS[kind];
  return (
    <div className={classes.notice} data-tone={tone} role={role}>
      <Icon size={18} aria-hidden />
      <div className={classes.body}>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
        {actions && <div className={classes.actions}>{actions}</div>}
      </div>
    </div>
  );
}
