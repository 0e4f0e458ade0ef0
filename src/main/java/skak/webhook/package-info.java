/** Tells partners of their finished games, as the Standard Webhooks specification describes. */
package skak.webhook;
