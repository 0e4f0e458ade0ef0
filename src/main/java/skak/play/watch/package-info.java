/** Following a game, a group, a player or a challenge as it changes. */
package skak.play.watch;
