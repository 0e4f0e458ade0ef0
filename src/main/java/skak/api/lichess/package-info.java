/** Lichess's bot and board API, translated to players, challenges and games. */
package skak.api.lichess;
