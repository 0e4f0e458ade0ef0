/** A game as others see it: JSON records, whose annotations are the OpenAPI schemas, and PGN. */
package skak.view;
