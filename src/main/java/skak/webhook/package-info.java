/** Tells partners of their games' events and their challenges, as the Standard Webhooks specification describes. */
package skak.webhook;
