/** PostgreSQL: entities, repositories and all SQL. */
package skak.store;
