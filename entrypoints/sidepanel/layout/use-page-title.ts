import { useMatches } from 'react-router';
import * as z from 'zod/mini';
import { useTexts } from '@/components/data/use-texts';

const handleSchema = z.object({
  title: z.enum([
    'dashboard',
    'import',
    'readiness',
    'seaService',
    'preferences',
    'account',
    'history',
    'view',
    'create',
    'edit',
    'renew',
  ]),
});
export type TitleHandle = z.infer<typeof handleSchema>;

export function usePageTitle(): { header: string; tab: string } {
  const { titles, account } = useTexts().app;
  const name = handleSchema.safeParse(useMatches().at(-1)?.handle).data?.title ?? 'dashboard';
  return {
    header: name === 'account' ? account.heading : titles[name],
    tab: name === 'create' || name === 'view' ? titles[`${name}Tab`] : titles[name],
  };
}
