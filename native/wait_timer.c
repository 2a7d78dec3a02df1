/* A PMPI profiler that prints how long its process was inside MPI's waits, and how often it polled. */
#include <mpi.h>
#include <stdio.h>

static double waited;
static long polls;

#define TIMED(call)                                                                                                    \
    double start = PMPI_Wtime();                                                                                       \
    int code = call;                                                                                                   \
    waited += PMPI_Wtime() - start;                                                                                    \
    return code

int MPI_Wait(MPI_Request *request, MPI_Status *status) { TIMED(PMPI_Wait(request, status)); }

int MPI_Waitsome(int count, MPI_Request requests[], int *ended, int indices[], MPI_Status statuses[]) {
    TIMED(PMPI_Waitsome(count, requests, ended, indices, statuses));
}

int MPI_Test(MPI_Request *request, int *flag, MPI_Status *status) { return polls++, PMPI_Test(request, flag, status); }

int MPI_Finalize(void) {
    printf("%s with %ld polls\n", waited > 0 ? "waited" : "never waited", polls);
    fflush(stdout);
    return PMPI_Finalize();
}
