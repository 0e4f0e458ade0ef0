/** Following games and challenges as they change, on whichever instance. A watcher holds no thread or connection. */
package skak.play.watch;
