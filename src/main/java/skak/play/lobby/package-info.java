/** Players, their challenges, and the games that come of them. */
package skak.play.lobby;
