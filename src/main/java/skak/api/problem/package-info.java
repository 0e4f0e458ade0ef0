/** Errors as RFC 9457 problem documents. */
package skak.api.problem;
