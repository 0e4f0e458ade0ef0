/** The state of a game and the referee that changes it. Pure: no I/O, and the time is always an argument. */
package skak.game;
