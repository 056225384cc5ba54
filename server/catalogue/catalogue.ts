import type { Database, DocumentType, NamedRow } from '../database/schema';

export interface Catalogue {
  categories: Map<number, NamedRow>;
  documentTypes: Map<number, DocumentType>;
  issuers: Map<number, NamedRow>;
  cities: Map<number, NamedRow>;
}

function byId<Row extends NamedRow>(rows: Row[]): Map<number, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

/** A few hundred rows: reading them whole is simpler than joining four tables into every query. */
export async function loadCatalogue(db: Database): Promise<Catalogue> {
  return {
    categories: byId(await db.selectFrom('categories').selectAll().orderBy('id').execute()),
    documentTypes: byId(await db.selectFrom('document_types').selectAll().orderBy('id').execute()),
    issuers: byId(await db.selectFrom('issuers').selectAll().orderBy('name').execute()),
    cities: byId(await db.selectFrom('cities').selectAll().orderBy('name').execute()),
  };
}

/** Follows a foreign key, which the database guarantees to exist. */
export function entry<Row>(rows: Map<number, Row>, id: number): Row {
  const row = rows.get(id);
  if (row === undefined) throw new Error(`The catalogue has no entry ${id}.`);
  return row;
}

export function optionalEntry<Row>(rows: Map<number, Row>, id: number | null): Row | null {
  return id === null ? null : entry(rows, id);
}
