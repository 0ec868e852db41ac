import type { Database, Statement } from 'better-sqlite3';

/**
 * For a query with optional filters. SQLite plans before it sees any value, so `:owner IS NULL OR owner = :owner` reads
 * every row. Here each set of conditions that is asked for gets a statement, and so a plan, of its own.
 */
export function filteredStatements<Row>(database: Database) {
  const prepared = new Map<string, Statement<[object], Row>>();
  return (select: string, conditions: readonly (string | false)[], order: string): Statement<[object], Row> => {
    const sql = `${select} WHERE ${conditions.filter(Boolean).join(' AND ') || 'TRUE'} ORDER BY ${order} LIMIT :limit`;
    const statement = prepared.get(sql) ?? database.prepare<[object], Row>(sql);
    prepared.set(sql, statement);
    return statement;
  };
}
