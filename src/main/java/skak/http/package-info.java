/** The HTTP plumbing that all routes share: callers, limits, bodies, parameters, streamed responses and errors. */
package skak.http;
