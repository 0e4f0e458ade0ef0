/** Time controls, and the arithmetic that turns stored timestamps into deadlines. */
package skak.game.clock;
