import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import Sqlite from 'libsql';
import type { Database } from './schema';

// The review command writes from another process. A transaction that takes the write lock
// at its start waits for that write; one that takes it later fails as busy.
class ImmediateTransactionDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

export function connect(path: string): Database {
  const database = new Sqlite(path);
  database.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma foreign_keys = on');
  return new Kysely({
    dialect: {
      createDriver: () => new ImmediateTransactionDriver({ database }),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
