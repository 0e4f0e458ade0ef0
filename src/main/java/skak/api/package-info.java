/** The HTTP routes. They translate, and decide nothing. */
package skak.api;
