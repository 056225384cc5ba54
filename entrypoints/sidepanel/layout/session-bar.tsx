import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { useUser } from '@/components/session/use-user';
import classes from './session-bar.module.css';
import { useLogOut } from './use-log-out';

/** On a shared computer, whoever sits down must see whose session this is. */
export function SessionBar(): ReactNode {
  const t = useTexts();
  const name = useUser()?.name;
  const { logOut, question } = useLogOut();
  return (
    <section className={classes.bar} aria-label={t.signIn.sharedComputer}>
      <IconUsers size={14} aria-hidden />
      <span title={name}>
        {t.app.signedInAs} <strong>{name}</strong>
      </span>
      <button type="button" onClick={logOut}>
        {t.app.logOut}
      </button>
      {question}
    </section>
  );
}
