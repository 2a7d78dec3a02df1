/**
 * Times every call for {@code --profile} and for JDK Flight Recorder. A rank only counts; its launcher adds the ranks up,
 * from the lines that each hands it at the end.
 */
@NullMarked
package org.mpiselect.runtime.mpi.profile;

import org.jspecify.annotations.NullMarked;
