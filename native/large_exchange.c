/* For the tests: each rank passes 4 MiB to the next, and says which world it is in. */
#include <mpi.h>
#include <stdio.h>

enum { COUNT = 1 << 20 };
static int sent[COUNT], received[COUNT];

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int before = (rank + size - 1) % size;
    sent[COUNT - 1] = rank + 1;
    MPI_Sendrecv(sent, COUNT, MPI_INT, (rank + 1) % size, 0, received, COUNT, MPI_INT, before, 0, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
    printf("%d of %d\n", rank, size);
    MPI_Finalize();
    return received[COUNT - 1] != before + 1;
}
