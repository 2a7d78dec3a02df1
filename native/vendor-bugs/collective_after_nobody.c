/* MPICH 4.0 and Intel MPI never start a persistent collective that is set up after a persistent message to
   MPI_PROC_NULL was freed. The first hangs, and the second reports success. Two ranks. */
#include <mpi.h>
#include <stdio.h>

int main(void) {
    int sum = 1, ranks;
    MPI_Request request;
    MPI_Init(NULL, NULL);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Send_init(&sum, 1, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD, &request);
    MPI_Request_free(&request);
    MPI_Allreduce_init(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, MPI_INFO_NULL, &request);
    MPI_Start(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    printf("the sum is %d, expected %d\n", sum, ranks);
    MPI_Request_free(&request);
    return MPI_Finalize();
}
