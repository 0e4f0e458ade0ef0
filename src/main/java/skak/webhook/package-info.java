/** Tells partners of their games and challenges, as the Standard Webhooks specification describes. */
package skak.webhook;
