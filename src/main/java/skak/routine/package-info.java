/** Background chores. */
package skak.routine;
