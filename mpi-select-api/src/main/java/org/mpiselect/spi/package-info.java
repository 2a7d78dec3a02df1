/**
 * The link from the API's static methods to {@code mpi-select-runtime}.
 *
 * <p>It is not for programs, and changes without notice. It has only what a static method or a constant of the API
 * needs.
 */
@NullMarked
package org.mpiselect.spi;

import org.jspecify.annotations.NullMarked;
