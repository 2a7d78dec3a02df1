/**
 * The checks of {@code --check}. The ranks tell each other about their calls through a communicator of their own, and
 * end the job with a report where those do not fit. Nothing here is loaded unless checking is on.
 *
 * <p>All state is guarded by the lock of the one {@code Mailbox}. A check that cannot be sure stays silent.
 */
@NullMarked
package org.mpiselect.runtime.mpi.check;

import org.jspecify.annotations.NullMarked;
