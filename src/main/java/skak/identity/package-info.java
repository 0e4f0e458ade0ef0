/** Partners, players and their tokens: who a caller is, and what it may do. */
package skak.identity;
