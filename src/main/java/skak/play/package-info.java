/** Carries requests out: checks the caller, has the referee decide, and stores the ruling before anyone sees it. */
package skak.play;
