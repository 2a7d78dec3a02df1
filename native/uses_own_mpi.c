/* For the tests: a library that calls the MPI that it is linked to, as parallel HDF5 does. */
#include <mpi.h>

int rank_in_world(void) {
    int rank = -1;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank;
}

#ifdef WHEN_LOADED
__attribute__((constructor)) static void loaded(void) { rank_in_world(); }
#endif
