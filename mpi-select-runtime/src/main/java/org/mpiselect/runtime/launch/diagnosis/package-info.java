/** Turns what the ranks report into text for people: where they wait, why one crashed, and where their time went. */
@NullMarked
package org.mpiselect.runtime.launch.diagnosis;

import org.jspecify.annotations.NullMarked;
