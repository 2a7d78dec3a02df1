/*
 * MVAPICH 4.1 crashes in an MPI_Allreduce of no elements with an operation that is not commutative.
 * Run it on two ranks.
 */
#include <mpi.h>
#include <stdio.h>

static void keep_right(void *in, void *in_out, int *count, MPI_Datatype *type) {}

int main(void) {
    int in, out;
    MPI_Op op;
    MPI_Init(NULL, NULL);
    MPI_Op_create(keep_right, 0, &op);
    MPI_Allreduce(&in, &out, 0, MPI_INT, op, MPI_COMM_WORLD);
    puts("Nothing was reduced");
    MPI_Finalize();
    return 0;
}
