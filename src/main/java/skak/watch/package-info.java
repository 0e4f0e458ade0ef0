/**
 * Streams and long polls that follow changes made on any instance. A watcher holds no thread or database connection.
 */
package skak.watch;
