/*
 * MPICH 4.0 crashes in an in-place MPI_Reduce of more than 2 KiB to a root other than 0.
 * Run it on two ranks.
 */
#include <mpi.h>
#include <stdio.h>

int main(void) {
    static int values[513];
    int rank;
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    values[512] = 1;
    MPI_Reduce(rank == 1 ? MPI_IN_PLACE : values, values, 513, MPI_INT, MPI_SUM, 1, MPI_COMM_WORLD);
    if (rank == 1) printf("The sum is %d\n", values[512]);
    MPI_Finalize();
    return 0;
}
