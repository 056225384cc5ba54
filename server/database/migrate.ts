import { type Migration, Migrator } from 'kysely';
import * as createTables from './migrations/001-create-tables';
import type { Database } from './schema';

const MIGRATIONS: Record<string, Migration> = {
  '001-create-tables': createTables,
};

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
