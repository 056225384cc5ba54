import { type Migration, Migrator } from 'kysely';
import { connect } from './connect';
import * as createTables from './migrations/001-create-tables';
import type { Database } from './schema';

const MIGRATIONS: Record<string, Migration> = {
  '001-create-tables': createTables,
};

export async function openMigrated(path: string): Promise<Database> {
  const db = connect(path);
  try {
    if (await hasUnknownMigration(db)) {
      throw new Error(
        `${path} was written by a newer version of the server, and has been left untouched. Update, or name another --data folder.`,
      );
    }
    const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
    if (error) throw error;
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

async function hasUnknownMigration(db: Database): Promise<boolean> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return false;
  const log = db.withTables<{ kysely_migration: { name: string } }>().selectFrom('kysely_migration');
  return (await log.select('name').execute()).some(({ name }) => !Object.hasOwn(MIGRATIONS, name));
}
