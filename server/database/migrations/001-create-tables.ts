import type { CreateTableBuilder, Kysely } from 'kysely';

function entityTable(db: Kysely<unknown>, name: string): CreateTableBuilder<string> {
  return db.schema
    .createTable(name)
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addColumn('updated_at', 'text', (column) => column.notNull());
}

function namedTable(db: Kysely<unknown>, name: string): CreateTableBuilder<string> {
  return entityTable(db, name).addColumn('name', 'text', (column) => column.notNull());
}

async function createCrewTables(db: Kysely<unknown>): Promise<void> {
  await namedTable(db, 'crew_members')
    .addColumn('user_id', 'integer', (column) => column.notNull().unique())
    .addColumn('nip', 'text', (column) => column.notNull().unique())
    .addColumn('seafarer_id', 'text', (column) => column.notNull().unique())
    .addColumn('nik', 'text', (column) => column.notNull())
    .addColumn('email', 'text', (column) => column.notNull())
    .addColumn('phone', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('one_time_codes')
    .addColumn('crew_id', 'integer', (column) => column.primaryKey().references('crew_members.id'))
    .addColumn('code_hash', 'text', (column) => column.notNull())
    .addColumn('expires_at_ms', 'integer', (column) => column.notNull())
    .addColumn('tries_left', 'integer', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('tokens')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('crew_id', 'integer', (column) => column.notNull().references('crew_members.id'))
    .execute();
}

async function createCatalogueTables(db: Kysely<unknown>): Promise<void> {
  for (const name of ['categories', 'issuers', 'cities']) await namedTable(db, name).execute();
  await namedTable(db, 'document_types')
    .addColumn('category_id', 'integer', (column) => column.notNull().references('categories.id'))
    .addColumn('file_type', 'text')
    .addColumn('has_number', 'integer', (column) => column.notNull())
    .addColumn('has_issued_date', 'integer', (column) => column.notNull())
    .addColumn('is_temporary', 'integer', (column) => column.notNull())
    .addColumn('has_issuer_id', 'integer', (column) => column.notNull())
    .addColumn('has_city_id', 'integer', (column) => column.notNull())
    .execute();
}

async function createDocumentTables(db: Kysely<unknown>): Promise<void> {
  await entityTable(db, 'master_records')
    .addColumn('crew_id', 'integer', (column) => column.notNull().references('crew_members.id'))
    .addColumn('document_type_id', 'integer', (column) => column.notNull().references('document_types.id'))
    .execute();
  await entityTable(db, 'versions')
    .addColumn('master_record_id', 'integer', (column) => column.notNull().references('master_records.id'))
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('number', 'text')
    .addColumn('issued_date', 'text')
    .addColumn('expired_date', 'text')
    .addColumn('issuer_id', 'integer', (column) => column.references('issuers.id'))
    .addColumn('city_id', 'integer', (column) => column.references('cities.id'))
    .addColumn('approval_status', 'text', (column) => column.notNull())
    .addColumn('is_void', 'integer', (column) => column.notNull())
    .addColumn('file_name', 'text', (column) => column.notNull())
    .addColumn('file_mime', 'text', (column) => column.notNull())
    .addUniqueConstraint('one_row_per_version', ['master_record_id', 'version'])
    .execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createCrewTables(db);
  await createCatalogueTables(db);
  await createDocumentTables(db);
}
