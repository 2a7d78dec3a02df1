/* MPICH 5.0, MVAPICH and Intel MPI leave the error of a persistent request out of the status that MPI_Waitsome and
   MPI_Testsome return for it. Two ranks. */
#include <mpi.h>
#include <stdio.h>

int main(void) {
    int rank, ended, index, values[3] = {0};
    MPI_Request request;
    MPI_Status status;
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    if (rank == 0) {
        MPI_Recv_init(values, 2, MPI_INT, 1, 0, MPI_COMM_WORLD, &request);
        MPI_Start(&request);
        MPI_Barrier(MPI_COMM_WORLD);
        MPI_Waitsome(1, &request, &ended, &index, &status);
        printf("the status has %s, expected an error\n", status.MPI_ERROR ? "an error" : "none");
        MPI_Request_free(&request);
    } else {
        MPI_Barrier(MPI_COMM_WORLD);
        MPI_Send(values, 3, MPI_INT, 0, 0, MPI_COMM_WORLD);
    }
    return MPI_Finalize();
}
