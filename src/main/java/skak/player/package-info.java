/** Players and their challenges, as values. */
package skak.player;
