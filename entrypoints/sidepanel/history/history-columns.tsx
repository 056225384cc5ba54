import { orMissing } from '@/components/documents/or-missing';
import { textColumn, versionColumns } from '@/components/documents/version-columns';
import type { Column } from '@/components/table/column';
import type { Version } from '@/lib/documents/document';
import type { Texts } from '@/lib/texts/catalogue';

export function historyColumns(name: string | null, t: Texts): Column<Version>[] {
  return [
    {
      id: 'version',
      label: t.documents.columns.version,
      sortValue: ({ version }) => version,
      cell: ({ version }) =>
        orMissing(version === null ? null : t.documents.versionNumber(version), t.documents.missing.version),
      role: 'title',
    },
    textColumn<Version>('name', () => name, t),
    ...versionColumns<Version>((version) => version, t),
  ];
}
