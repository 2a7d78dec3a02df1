package org.mpiselect.runtime.mpi.gpu;

/** The kinds of message on the private communicator of epochs. Each one's tag is its ordinal. */
enum EpochTag {
    /** A rank has given up on a vote of all ranks. */
    ROLL_CALL,
    /** A rank tells its one partner whether it is ready. */
    PAIR_VOTE,
    /** A rank tells its one partner that the data is there. */
    ARRIVED,
    /** A rank's NCCL has failed. */
    FAILED
}
