/** What can be asked of the referee, one request a file. */
package skak.game.command;
