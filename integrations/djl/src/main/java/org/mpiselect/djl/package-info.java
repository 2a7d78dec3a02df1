/**
 * Data-parallel training of DJL models on the PyTorch engine. Start at {@link org.mpiselect.djl.DataParallel}.
 *
 * <p>This package uses only the public API of mpi-select and of DJL.
 */
@NullMarked
package org.mpiselect.djl;

import org.jspecify.annotations.NullMarked;
